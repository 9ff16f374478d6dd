//! Whether cards can pay for actions, when each card shows two of them.
//!
//! By Hall's theorem they can, unless some group of actions is wanted more often than there are cards that show one of
//! the group. There are seven ordinary actions, so both sides keep a count for each of the 128 groups.

use crate::{Action, Card, Cards, Element, Half};

type Counts = [u8; 128];

/// For each ordinary action, a 1 for each group that has it.
const GROUPS: [Counts; 7] = {
    let (mut groups, mut index) = ([[0; 128]; 7], 0);
    while index < 7 * 128 {
        groups[index / 128][index % 128] = ((index % 128) >> (index / 128) & 1) as u8;
        index += 1;
    }
    groups
};

fn groups(action: Action) -> Option<&'static Counts> {
    GROUPS.get(match action {
        Action::Red => 0,
        Action::Blue => 1,
        Action::Lift => 2,
        Action::A => 3,
        Action::B => 4,
        Action::C => 5,
        Action::Bots => 6,
        Action::HeroicA | Action::HeroicB | Action::HeroicBots | Action::To(_) => return None,
    })
}

/// Actions to be paid for. Heroic ones are not counted.
#[derive(Clone, Debug)]
pub(crate) struct Demand(Counts);

impl Demand {
    pub const NONE: Self = Self([0; 128]);

    pub fn add(&mut self, action: Action) {
        if let Some(groups) = groups(action) {
            self.0.iter_mut().zip(groups).for_each(|(count, more)| *count = count.wrapping_add(*more));
        }
    }

    pub fn of(actions: impl IntoIterator<Item = Action>) -> Self {
        let mut demand = Self::NONE;
        actions.into_iter().for_each(|action| demand.add(action));
        demand
    }
}

/// Cards to pay with. Heroic ones are not counted.
#[derive(Clone, Debug)]
pub(crate) struct Supply(Counts);

impl Supply {
    pub fn of(cards: Cards) -> Self {
        let mut supply = Self([0; 128]);
        cards.iter().for_each(|card| supply.change(card, 1));
        supply
    }

    pub fn change(&mut self, card: Card, copies: i8) {
        if let [Some(first), Some(second)] = [0, 1].map(|half| groups(card.action(Half::ALL[half]))) {
            for (count, (first, second)) in self.0.iter_mut().zip(first.iter().zip(second)) {
                *count = count.wrapping_add_signed(if first | second == 1 { copies } else { 0 });
            }
        }
    }

    /// How many of the actions are left without a card, at best.
    pub fn shortfall(&self, demand: &Demand) -> u8 {
        demand.0.iter().zip(&self.0).fold(0, |most, (wanted, held)| most.max(wanted.saturating_sub(*held)))
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rangeband_core::player_rng;

    use super::*;

    fn most_paid(actions: &[Action], cards: Cards) -> u8 {
        let Some((&action, rest)) = actions.split_first() else { return 0 };
        let paid = cards.kinds().filter(|card| card.action(action.half()) == action).map(|card| {
            let mut left = cards;
            left.remove(card);
            1 + most_paid(rest, left)
        });
        paid.fold(most_paid(rest, cards), u8::max)
    }

    #[test]
    fn the_shortfall_is_that_of_the_best_way_to_pay() {
        let rng = &mut player_rng(1);
        for _ in 0..300 {
            let mut hand = Cards::default();
            Cards::DECK.iter().sample(rng, 5).into_iter().for_each(|card| hand.add(card));
            let actions = [(); 5].map(|()| Action::WORDS[..7].iter().choose(rng).unwrap().0);
            assert_eq!(Supply::of(hand).shortfall(&Demand::of(actions)), 5 - most_paid(&actions, hand));
        }
    }
}
