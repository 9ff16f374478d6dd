//! What cards and ready-made squads are called, and what they do.

use rangeband_text::{name_of, try_message};
use rangeband_xwing::{Card, CardRef, DamageCard, DamageId, Pilot, ReadySquad, Upgrade, View};

use super::unknown;

pub fn card_name(view: &View, card: CardRef) -> String {
    view.card(card).map_or_else(unknown, |card| name_of(card.name))
}

pub fn damage_name(view: &View, card: DamageId) -> String {
    view.damage_card(card).map_or_else(unknown, |card| name_of(&card.name))
}

/// What the card does. A pilot with no ability has no text, and nor has a card that we do not ship.
pub fn card_text(view: &View, card: CardRef) -> Option<String> {
    let ship = view.ship(card.ship)?;
    match card.card {
        Card::Pilot => pilot_text(&ship.pilot),
        Card::Upgrade(slot) => upgrade_text(&ship.upgrades.get(usize::from(slot))?.card),
        Card::Damage(id) => damage_text(view.damage_card(id)?),
    }
}

pub fn pilot_text(pilot: &Pilot) -> Option<String> {
    try_message(&format!("xwing-pilot-{}", pilot.id), None)
}

pub fn upgrade_text(upgrade: &Upgrade) -> Option<String> {
    try_message(&format!("xwing-upgrade-{}", upgrade.id), None)
}

pub fn damage_text(card: &DamageCard) -> Option<String> {
    try_message(&format!("xwing-damage-{}", card.id), None)
}

/// One line on how the squad plays.
pub fn squad_blurb(ready: &ReadySquad) -> String {
    try_message(&format!("xwing-blurb-{}", ready.id), None).unwrap_or_default()
}
