//! What a position says of a ship's upgrades and conditions: laying that out, and writing it down.

use rangeband_core::{Cause, same_word};

use super::fixing::Fixing;
use super::ship_state::{MOST_LISTED, at_most};
use crate::ids::MAX_CONDITIONS;
use crate::{Card, CardSide, CardToken, ConditionId, Event, Fitted, Ship, ShipId, Side, Start, View};

impl View {
    /// The ship that a position takes to have assigned a condition, unless it names another.
    fn usual_giver(&self, condition: ConditionId, by: Side) -> Option<ShipId> {
        let card = &self.conditions[condition.index()];
        self.ships.iter().find(|it| card.linked && it.side == by && it.can_assign(&card.id)).map(|it| it.id)
    }

    /// With nothing but the state of the ship's upgrades and conditions.
    pub(super) fn cards_written(&self, ship: &Ship) -> Start {
        let upgrades = || (0..).zip(&ship.upgrades);
        let word = |place| self.card_word(ship.card_ref(Card::Upgrade(place)));
        let words = |wanted: fn(&Fitted) -> bool| upgrades().filter(|it| wanted(it.1)).map(|it| word(it.0)).collect();
        let tokens = upgrades().flat_map(|(place, fitted)| {
            let changed =
                CardToken::ALL.into_iter().filter(move |&it| fitted.tokens(it) != self.stock_of(ship, place, it));
            changed.map(move |token| (word(place), token, fitted.tokens(token)))
        });
        let id = |condition: ConditionId| self.conditions[condition.index()].id.clone();
        let givers = ship.conditions.iter().filter(|it| it.giver != self.usual_giver(it.id, it.by));
        Start {
            brought_in: ship.upgrades.iter().filter(|it| it.brought_in).map(|it| it.card.id.clone()).collect(),
            discarded: words(|it| it.discarded),
            flipped: words(|it| it.flipped),
            card_tokens: tokens.collect(),
            conditions: ship.conditions.iter().map(|it| (id(it.id), it.by)).collect(),
            given_by: givers.filter_map(|it| Some((id(it.id), it.giver?))).collect(),
            held_damage: ship.held_damage().map(|(it, card)| (id(it), self.damage_word(ship.side, card))).collect(),
            ..Start::default()
        }
    }
}

impl Fixing<'_> {
    /// The first upgrade of this name that is `wanted`.
    fn upgrade_named(&self, ship: ShipId, word: &str, wanted: impl Fn(&Fitted) -> bool) -> Result<u8, Cause> {
        let found = self.view.cards_named(ship, word)?.into_iter().find_map(|card| match card {
            Card::Upgrade(place) if wanted(&self.view[ship].upgrades[usize::from(place)]) => Some(place),
            _ => None,
        });
        found.ok_or_else(|| Cause::new("xwing-start-no-card").with("word", word))
    }

    pub(super) fn fix_upgrades(&mut self, ship: ShipId, start: &Start) -> Result<(), Cause> {
        let room = self.view[ship].upgrades.remaining_capacity();
        for word in at_most(&start.brought_in, room)? {
            let offered = || self.view.replacements.iter().filter(|it| it.0 == ship).map(|it| &it.1);
            let card = offered().find(|card| same_word(&card.id, word)).cloned();
            let card = card.ok_or_else(|| Cause::unknown("xwing-start-no-card", word, offered().map(|it| &*it.id)))?;
            self.view.bring_in(ship, card);
        }
        for word in &start.discarded {
            let upgrade = self.upgrade_named(ship, word, |it| !it.discarded)?;
            self.view.show(&Event::UpgradeDiscarded { ship, upgrade });
        }
        for word in &start.flipped {
            self.upgrade_named(ship, word, |_| true)?;
            let upgrade = self.upgrade_named(ship, word, |it| it.card.sides.is_some() && !it.flipped);
            let upgrade = upgrade.map_err(|_| Cause::new("xwing-start-not-dual").with("word", word.as_str()))?;
            self.view.show(&Event::UpgradeFlipped { ship, upgrade, side: CardSide::Back });
        }
        for &(ref word, token, now) in at_most(&start.card_tokens, MOST_LISTED)? {
            let upgrade = self.upgrade_named(ship, word, |_| true)?;
            self.view.show(&Event::CardTokens { ship, upgrade, token, now });
        }
        Ok(())
    }

    pub(super) fn assign_conditions(&mut self, ship: ShipId, start: &Start) -> Result<(), Cause> {
        let named = |view: &View, word: &str| {
            let place = view.conditions.iter().position(|it| same_word(&it.id, word));
            let ids = self.scenario.cards.conditions.iter().map(|it| it.id.as_str());
            place.map(|it| ConditionId(it as u8)).ok_or_else(|| Cause::unknown("xwing-start-no-card", word, ids))
        };
        let lacking = |word: &str| Cause::new("xwing-start-no-card").with("word", word);
        let (givers, held) = (at_most(&start.given_by, MAX_CONDITIONS)?, at_most(&start.held_damage, MAX_CONDITIONS)?);
        for &(ref word, by) in at_most(&start.conditions, MAX_CONDITIONS)? {
            let condition = named(&self.view, word)?;
            let giver = givers.iter().find(|it| same_word(&it.0, word)).map(|it| it.1);
            let giver = giver.or_else(|| self.view.usual_giver(condition, by));
            self.view.show(&Event::ConditionAssigned { ship, condition, by, giver });
        }
        for (word, giver) in givers {
            self.view[ship].condition(Card::Condition(named(&self.view, word)?)).ok_or_else(|| lacking(word))?;
            self.view.ship(*giver).ok_or(Cause::new("xwing-start-no-ship"))?;
        }
        let held = held.iter().map(|(word, damage)| Ok((word, named(&self.view, word)?, damage)));
        for (word, condition, damage) in held.collect::<Result<Vec<_>, Cause>>()? {
            let assigned = *self.view[ship].condition(Card::Condition(condition)).ok_or_else(|| lacking(word))?;
            if self.view[ship].is_destroyed() {
                continue;
            }
            let card = self.draw(self.view[ship].side, damage, Some(ship))?;
            let kind = self.view.conditions[condition.index()].holds().filter(|_| assigned.holds.is_none());
            if kind != Some(self.view.damage_deck[card.index()].kind) {
                return Err(Cause::new("xwing-start-cannot-hold").with("word", damage.as_str()));
            }
            self.view.show(&Event::DamageHeld { ship, condition, card });
        }
        Ok(())
    }
}
