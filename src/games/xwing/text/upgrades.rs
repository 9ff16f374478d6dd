//! The sides of dual cards and the tokens on cards, by name and in the log.

use rangeband_text::{Tone, name_of, tr, try_message, values};
use rangeband_xwing::{Ability, About, Card, CardRef, CardSide, CardToken, Effect, Fitted, ShipId, Upgrade, View};

use super::narration::EventNarration;
use super::*;

pub fn card_token_key(token: CardToken) -> &'static str {
    match token {
        CardToken::Ordnance => "ordnance",
        CardToken::Illicit => "illicit",
        CardToken::Shield => "shield",
        CardToken::Focus => "focus",
    }
}

/// "2 ordnance tokens".
pub fn card_tokens(token: CardToken, count: u8) -> String {
    tr!("xwing-card-tokens", token = card_token_key(token), count = count)
}

pub fn card_token_help(token: CardToken) -> String {
    tr!(if token.spares_its_card() { "xwing-card-token-spares" } else { "xwing-card-token-kept" })
}

/// What one side of a dual card is called.
pub fn name_of_card_side(upgrade: &Upgrade, side: CardSide) -> String {
    upgrade.sides.as_ref().map_or_else(unknown, |(front, back)| name_of([front, back][side as usize]))
}

fn fitted(view: &View, ship: ShipId, upgrade: u8) -> Option<&Fitted> {
    view.ship(ship)?.upgrade(Card::Upgrade(upgrade))
}

pub(super) fn upgrade_name(view: &View, ship: ShipId, upgrade: u8) -> String {
    card_name(view, CardRef { ship, card: Card::Upgrade(upgrade) })
}

pub(super) fn replacement_name(view: &View, place: u8) -> String {
    view.replacements.get(usize::from(place)).map_or_else(unknown, |it| name_of(&it.1.name))
}

pub(super) fn side_label(view: &View, about: About, side: CardSide) -> String {
    let About::Side(ship, upgrade) = about else { return unknown() };
    fitted(view, ship, upgrade)
        .map_or_else(unknown, |it| tr!("xwing-option-side", side = name_of_card_side(&it.card, side)))
}

/// Whether a token on this card goes in its place.
pub(super) fn spare_words(view: &View, id: &str, card: CardRef) -> String {
    let held = view.ship(card.ship).and_then(|ship| ship.upgrade(card.card)?.spare_token());
    let tokens = card_tokens(held.unwrap_or(CardToken::Ordnance), 1);
    tr!(id, ship = toned_ship(view, card.ship), card = card_name(view, card), tokens = tokens)
}

pub(super) fn has_two_actions(view: &View, ship: ShipId, upgrade: u8) -> bool {
    let is_second = |it: &Ability| matches!(it, Ability::Action { second: true, .. });
    fitted(view, ship, upgrade).is_some_and(|it| it.card.abilities.iter().any(is_second))
}

/// The first or the second.
pub(super) fn one_of_two_actions(view: &View, ship: ShipId, upgrade: u8, nth: u8) -> String {
    let own =
        fitted(view, ship, upgrade).and_then(|it| try_message(&format!("xwing-action-{}-{nth}", it.card.id), None));
    own.unwrap_or_else(|| tr!("xwing-name-numbered", name = upgrade_name(view, ship, upgrade), number = nth))
}

/// What lies on a ship's condition, and which ship assigned it, if it remembers that.
pub fn condition_facts(view: &View, card: CardRef) -> impl Iterator<Item = String> {
    let assigned = view.ship(card.ship).and_then(|ship| ship.condition(card.card));
    let held = assigned.and_then(|it| it.holds).map(|it| tr!("xwing-condition-holds", card = damage_name(view, it)));
    let giver = assigned.and_then(|it| it.giver).map(|it| tr!("xwing-condition-giver", ship = ship_name(view, it)));
    held.into_iter().chain(giver)
}

impl EventNarration<'_> {
    pub(super) fn upgrade(&mut self, id: &str, ship: ShipId, upgrade: u8) {
        self.ship_with(id, ship, values!(card = upgrade_name(self.view, ship, upgrade)));
    }

    /// Whether the log's last sentence names one of the ship's cards that discards another.
    pub(super) fn has_just_chosen_to_discard(&self, ship: ShipId) -> bool {
        let last = self.log.entries.last().and_then(|entry| entry.text.rsplit(". ").next()).unwrap_or_default();
        let discards = |it: &Ability| it.effects().iter().any(|effect| matches!(effect, Effect::DiscardOne(..)));
        let mut upgrades = self.view.ship(ship).into_iter().flat_map(|it| it.upgrades.iter());
        upgrades.any(|it| it.card.abilities.iter().any(discards) && last.contains(&name_of(&it.card.name)))
    }

    pub(super) fn flipped(&mut self, ship: ShipId, upgrade: u8, side: CardSide) {
        let side = fitted(self.view, ship, upgrade).map_or_else(unknown, |it| name_of_card_side(&it.card, side));
        self.ship_with("xwing-log-flips", ship, values!(card = upgrade_name(self.view, ship, upgrade), side = side));
    }

    pub(super) fn replaced(&mut self, ship: ShipId, upgrade: u8, by: u8) {
        let (card, new) = (upgrade_name(self.view, ship, upgrade), replacement_name(self.view, by));
        self.ship_with("xwing-log-replaces", ship, values!(card = card, new = new));
    }

    pub(super) fn card_tokens(&mut self, ship: ShipId, upgrade: u8, token: CardToken, now: u8) {
        let id = match fitted(self.view, ship, upgrade) {
            Some(before) if before.tokens(token) < now => "xwing-log-stores",
            _ if token.spares_its_card() => "xwing-log-spares",
            _ => "xwing-log-unstores",
        };
        let card = upgrade_name(self.view, ship, upgrade);
        self.ship_with(id, ship, values!(card = card, tokens = card_tokens(token, 1), now = now));
    }

    pub(super) fn held(&mut self, condition: CardRef, damage: String) {
        let values = values!(card = card_name(self.view, condition), damage = Tone::Danger.on(damage));
        self.ship_with("xwing-log-holds", condition.ship, values);
    }
}
