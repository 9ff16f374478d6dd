//! Discarding, restoring, flipping and replacing upgrades, and the tokens on them (X-L10 to X-L12).

use super::{Play, Question, Task};
use crate::{
    About, Card, CardRef, CardSide, CardToken, CardUse, Choice, Cue, Decision, Detail, Event, Fitted, Scope, Ship,
    ShipId, ShipSet, Upgrades, View, Window,
};

impl View {
    /// Those of some upgrades that are `wanted`. Copies that are in the same state are one choice.
    pub(crate) fn upgrade_choices(
        &self,
        ship: &Ship,
        upgrades: &Upgrades,
        scope: &Scope,
        wanted: impl Fn(u8, &Fitted) -> bool,
    ) -> Vec<Choice> {
        let found = Vec::from_iter(upgrades.on(ship, scope).filter(|&(place, it)| wanted(place, it)));
        let is_first = |&(nth, (_, fitted)): &(usize, &(u8, &Fitted))| found[..nth].iter().all(|it| it.1 != *fitted);
        found.iter().enumerate().filter(is_first).map(|(_, it)| Choice::Upgrade(it.0)).collect()
    }

    /// The cards from outside the squad that could take this one's place.
    pub(crate) fn replacements_for(&self, ship: &Ship, upgrade: u8) -> impl Iterator<Item = u8> {
        let old = &ship.upgrades[usize::from(upgrade)].card;
        let has = |ship: &Ship, name: &str| ship.upgrades.iter().any(|it| it.card.name == name);
        let offered = (0..=u8::MAX).zip(self.replacements.iter()).filter(move |(_, (owner, new))| {
            let is_taken = new.limited && has(ship, &new.name)
                || new.unique && self.ships.iter().any(|it| it.side == ship.side && has(it, &new.name));
            *owner == ship.id && new.slot == old.slot && new.cost <= old.cost && new.id != old.id && !is_taken
        });
        offered.map(|it| it.0).filter(|_| !ship.upgrades.is_full())
    }
}

impl Play<'_> {
    /// Every discard comes here, since a token on the card may go in its place (X-L12).
    pub fn discard_upgrade(&mut self, ship: ShipId, upgrade: u8) {
        match &self.view[ship].upgrades[usize::from(upgrade)] {
            fitted if fitted.spares() > 0 && !fitted.discarded => self.then([Task::SpareUpgrade(ship, upgrade)]),
            _ => self.lose_upgrade(ship, upgrade),
        }
    }

    pub(super) fn ask_to_spare(&mut self, ship: ShipId, upgrade: u8) -> Option<Question> {
        let card = CardRef { ship, card: Card::Upgrade(upgrade) };
        self.ask(ship, Decision::UseCard { card, purpose: CardUse::Spare, ships: ShipSet::default(), optional: true })
    }

    pub(super) fn spare_upgrade(&mut self, ship: ShipId, upgrade: u8) {
        if let Some(token) = self.view[ship].upgrades[usize::from(upgrade)].spare_token() {
            self.change_card_tokens(CardRef { ship, card: Card::Upgrade(upgrade) }, token, -1);
        }
    }

    pub(super) fn lose_upgrade(&mut self, ship: ShipId, upgrade: u8) {
        let had_hull = self.view[ship].hull > 0;
        self.emit(Event::UpgradeDiscarded { ship, upgrade });
        self.then((had_hull && self.view[ship].hull == 0).then_some(Task::RemoveWrecks));
        self.open(Window::Discarded, Cue::about(ship).with(Detail::Upgrade(upgrade)));
    }

    pub fn change_card_tokens(&mut self, CardRef { ship, card }: CardRef, token: CardToken, by: i8) {
        if let (Card::Upgrade(upgrade), Some(fitted)) = (card, self.view[ship].upgrade(card)) {
            self.emit(Event::CardTokens { ship, upgrade, token, now: fitted.tokens(token).saturating_add_signed(by) });
        }
    }

    pub fn flip(&mut self, CardRef { ship, card }: CardRef) {
        if let (Card::Upgrade(upgrade), Some(side)) = (card, self.view[ship].side_up(card)) {
            self.emit(Event::UpgradeFlipped { ship, upgrade, side: side.other() });
        }
    }

    /// For a ship that has just been placed (X-L11).
    pub fn choose_sides(&mut self, ship: ShipId) {
        let dual = (0..).zip(&self.view[ship].upgrades).filter(|(_, it)| it.card.sides.is_some() && !it.discarded);
        self.then(Vec::from_iter(dual.map(|(upgrade, _)| Task::ChooseSide(ship, upgrade))));
    }

    pub(super) fn ask_for_side(&mut self, ship: ShipId, upgrade: u8) -> Option<Question> {
        let (card, options) =
            (Some(CardRef { ship, card: Card::Upgrade(upgrade) }), CardSide::BOTH.map(Choice::Side).into());
        self.ask(ship, Decision::Choose { card, about: About::Side(ship, upgrade), options, optional: false })
    }

    pub(super) fn ask_for_replacement(&mut self, card: CardRef, upgrade: u8) -> Option<Question> {
        let options =
            Vec::from_iter(self.view.replacements_for(&self.view[card.ship], upgrade).map(Choice::Replacement));
        options.first()?;
        let about = About::Replacement(card.ship, upgrade);
        self.ask(card.ship, Decision::Choose { card: Some(card), about, options, optional: false })
    }
}
