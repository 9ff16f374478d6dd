//! What cards and ready-made squads are called, and what they do.
//!
//! A card's text is worded from its data, unless the locale files have a written one under its id. Start at `ability`,
//! which makes the sentences. The card's ship is "you" in them. Rust picks the phrases and their order, and the
//! messages, in `xwing-abilities.ftl` and `xwing-effects.ftl`, hold all the grammar.

/// A phrase, with no gap left where one of its values is empty.
macro_rules! say {
    ($($arguments:tt)+) => {
        super::grammar::tidy(&rangeband_text::tr!($($arguments)+))
    };
}

mod ability;
mod building;
mod claims;
mod control;
mod count;
mod dice;
mod effect;
mod grammar;
mod nouns;
mod rule;
mod ships;
mod steps;
#[cfg(test)]
mod tests;
mod upgrades;
mod window;

use rangeband_core::same_word;
use rangeband_text::{Tone, name_of, sentence_case, tr, try_message};
use rangeband_xwing::{
    Ability, Card, CardRef, CardSide, ConditionCard, DamageCard, DamageId, Effect, FiringArc, Mission, Pilot,
    ReadySquad, Role, Ships, Slot, SpecialRule, Token, Upgrade, View,
};

pub use self::control::{branch_label, juncture_prompt};
pub use self::dice::terms_of_change;
pub use self::upgrades::{named_side_text, side_text};
use super::{bar_action_help, bar_action_name, token_help, unknown};

pub fn card_name(view: &View, card: CardRef) -> String {
    if let Card::Token(token) = card.card {
        return sentence_case(&nouns::tokens(token, 1));
    }
    if let Card::Action(action) = card.card {
        return bar_action_name(action);
    }
    view.card(card).map_or_else(unknown, |card| name_of(card.name))
}

/// "rear arc".
pub fn arc_name(arc: FiringArc) -> String {
    tr!("xwing-say-arc", arc = nouns::arc_key(Some(arc)))
}

/// "from the rear arc".
pub fn from_arc(arc: FiringArc) -> String {
    nouns::from_arc(arc)
}

pub fn damage_name(view: &View, card: DamageId) -> String {
    view.damage_card(card).map_or_else(unknown, |card| name_of(&card.name))
}

/// What the card does. Like the other texts, it is empty if the card says nothing.
pub fn card_text(view: &View, card: CardRef) -> String {
    let text = view.ship(card.ship).and_then(|ship| match card.card {
        Card::Pilot if matches!(ship.role, Role::Token(_)) => {
            Some(mission_text(&view.mission, &ship.pilot.id, &ship.pilot.abilities))
        }
        Card::Pilot => Some(pilot_text(&ship.pilot)),
        Card::Borrowed(lender) => Some(card_text(view, CardRef { ship: lender, card: Card::Pilot })),
        Card::Upgrade(_) => ship.upgrade(card.card).map(|fitted| match ship.side_up(card.card) {
            Some(side) => named_side_text(&fitted.card, side),
            None => upgrade_text(&fitted.card),
        }),
        Card::Damage(id) => view.damage_card(id).map(damage_text),
        Card::Condition(id) => view.conditions.get(id.index()).map(|condition| condition_text(condition)),
        Card::Rule(_) => view.special_rule(card.card).map(|rule| special_rule_text(&view.mission, rule)),
        Card::Shared(lender) => {
            let elite = view.ship(lender)?.upgrades.iter().find(|it| it.card.slot == Slot::Elite);
            elite.map(|it| upgrade_text(&it.card))
        }
        Card::Action(action) => Some(bar_action_help(action)),
        Card::Token(token @ (Token::Jam | Token::Tractor)) => Some(token_help(token)),
        Card::Token(token) => Some(token_text(token)),
    });
    text.unwrap_or_default()
}

/// As [`card_text`], without what an upgrade says about building a squad.
pub fn effect_text(view: &View, card: CardRef) -> String {
    let fitted = view.ship(card.ship).and_then(|ship| ship.upgrade(card.card)).filter(|it| it.card.sides.is_none());
    fitted.map_or_else(|| card_text(view, card), |it| side_text(&it.card, CardSide::Front))
}

pub fn pilot_text(pilot: &Pilot) -> String {
    written_or_worded(&pilot_key(pilot), &pilot.abilities, None)
}

/// A weapon's figures come first, and are never written by hand. A dual card gives both its sides.
pub fn upgrade_text(upgrade: &Upgrade) -> String {
    let text = match upgrade.sides {
        Some(_) => grammar::spaced(CardSide::BOTH.map(|side| named_side_text(upgrade, side))),
        None => side_text(upgrade, CardSide::Front),
    };
    grammar::spaced([text, building::building(upgrade)])
}

pub fn damage_text(card: &DamageCard) -> String {
    written_or_worded(&format!("xwing-damage-{}", card.id), &card.abilities, None)
}

pub fn condition_text(card: &ConditionCard) -> String {
    written_or_worded(&format!("xwing-condition-{}", card.id), &card.abilities, None)
}

pub fn special_rule_text(mission: &Mission, rule: &SpecialRule) -> String {
    mission_text(mission, &rule.id, &rule.abilities)
}

/// One line on how the squad plays.
pub fn squad_blurb(ready: &ReadySquad) -> String {
    try_message(&format!("xwing-blurb-{}", ready.id), None).unwrap_or_default()
}

fn pilot_key(pilot: &Pilot) -> String {
    format!("xwing-pilot-{}-{}-{}", pilot.faction.id(), pilot.ship, pilot.id)
}

/// A player's own mission has no id, so it never gets the written text of a shipped one.
fn mission_text(mission: &Mission, id: &str, abilities: &[Ability]) -> String {
    written_or_worded(&format!("xwing-special-{}-{id}", mission.id), abilities, Some(mission))
}

fn token_text(token: Token) -> String {
    let always = |rule: &_| Ability::Always { rule: Clone::clone(rule), on: Ships::default(), only: Vec::new() };
    ability::card(&Vec::from_iter(token.rules().iter().map(always)), None)
}

fn written_or_worded(key: &str, abilities: &[Ability], mission: Option<&Mission>) -> String {
    try_message(key, None).unwrap_or_else(|| ability::card(abilities, mission))
}

/// The name and text of each condition that this card hands out.
pub fn conditions_assigned(view: &View, card: CardRef) -> Vec<String> {
    let effects = Vec::from_iter(view.abilities_of(card).iter().flat_map(Ability::all_effects));
    let is_assigned =
        |condition: &str| effects.iter().any(|it| matches!(it, Effect::Assign(_, id) if same_word(id, condition)));
    let assigned = view.conditions.iter().filter(|condition| is_assigned(&condition.id));
    assigned.map(|it| tr!("xw-detail", name = Tone::Strong.on(name_of(&it.name)), text = condition_text(it))).collect()
}
