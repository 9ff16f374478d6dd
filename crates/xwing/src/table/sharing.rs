//! The cards by which one ship reaches its friends: with the action on its elite card, or from farther off.

use super::AbilityOnCard;
use crate::{Ability, Among, Card, Permit, Rule, Scope, Ship, Ships, Slot, View, Who};

/// The farthest band at which a friend can count as near.
const NEAR_ENOUGH: u8 = 3;

impl Ship {
    /// The place of its elite upgrade, if it has a card that lets other ships use that.
    pub(crate) fn shared_elite(&self) -> Option<u8> {
        let mut printed =
            self.upgrades.iter().flat_map(|it| it.card.abilities.iter()).chain(self.pilot.abilities.iter());
        printed.find(|it| matches!(it, Ability::Always { rule: Rule::May(Permit::UseEliteAction), .. }))?;
        self.upgrades.iter().position(|it| it.card.slot == Slot::Elite).map(|slot| slot as u8)
    }

    /// Whether it has taken the action of a friend's card, and that is in force for the round.
    pub(super) fn has_shared_card_on(&self) -> bool {
        self.switched_on.contains(Card::Shared(self.id))
    }
}

impl View {
    /// The abilities of the friend's card whose action the ship may take just now.
    pub(crate) fn shared_abilities<'a>(&'a self, ship: &'a Ship) -> impl Iterator<Item = AbilityOnCard<'a>> {
        let lender = self.card_with(ship, &Rule::May(Permit::UseEliteAction), None).map(|card| &self[card.ship]);
        // With a copy of its own, it has that action already.
        let is_new = |&(lender, slot): &(&Ship, u8)| !ship.has_card(&lender.upgrades[usize::from(slot)].card.id);
        lender.and_then(|it| Some((it, it.shared_elite()?))).filter(is_new).into_iter().flat_map(|(lender, slot)| {
            let elite = lender.abilities().filter(move |held| held.card == Card::Upgrade(slot));
            elite.map(move |held| AbilityOnCard { card: Card::Shared(lender.id), ..held })
        })
    }

    /// The friend's card that the ship has switched on.
    pub(super) fn shared_card_on(&self, ship: &Ship) -> Option<Card> {
        let mut friends = self.ships.iter().take_while(|_| ship.has_shared_card_on());
        friends
            .find(|it| it.side == ship.side && it.id != ship.id && it.shared_elite().is_some())
            .map(|it| Card::Shared(it.id))
    }

    /// Whether the ship's actions and upgrades may take this friend to be at range 1.
    pub(crate) fn counts_as_near(&self, ship: &Ship, friend: &Ship) -> bool {
        ship.side == friend.side
            && self.has(ship, &Rule::May(Permit::TreatFriendsAsNear))
            && self.is_in_range(ship.id, friend.id, NEAR_ENOUGH)
    }

    /// The same, for the friends that an ability names. One that names any ship may do harm, so it is left as it is.
    pub(crate) fn is_taken_as_near(&self, friend: &Ship, ships: &Ships, scope: &Scope) -> bool {
        let is_action = |it: &Ability| matches!(it, Ability::Action { .. });
        scope.card.is_some_and(|card| {
            matches!(ships.who, Among::Friends | Among::Own)
                && ships.around == Who::You
                && self.counts_as_near(&self[card.ship], friend)
                && (matches!(card.card, Card::Upgrade(_)) || self.abilities_of(card).iter().all(is_action))
        })
    }
}
