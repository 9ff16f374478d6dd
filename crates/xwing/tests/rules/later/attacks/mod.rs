//! The cards that bear on weapons, arcs, targets and the number of dice, and those that grant or follow an attack.
//!
//! This file holds what the tests share. `dice_counts` is a good first read.

mod aftermath;
mod dice_counts;
mod extra;
mod more_arcs;
mod targets;
mod weapons;

use rangeband_xwing::*;

use super::*;

/// Every pilot has a slot for each of the upgrades that are named.
fn fitted<const N: usize>(ships: [(&str, Start); N]) -> Scene<N> {
    let ids = Vec::from_iter(ships.iter().flat_map(|it| it.0.split(' ').skip(1)));
    let slots = ids.into_iter().map(|id| Library::shipped().cards.upgrade(id).unwrap().slot);
    slots.filter(|slot| !matches!(slot, Slot::Title | Slot::Modification)).fold(Scene::new(ships), Scene::slot)
}

fn duel(one: (&str, Start), other: (&str, Start)) -> (Play, [ShipId; 2]) {
    fitted([one, other]).start()
}

/// The dice that the first ship's primary attack on the second rolls, with every obvious card used.
fn dice_of(attacker: (&str, Start), defender: (&str, Start)) -> (usize, usize) {
    let (mut play, [attacker, defender]) = duel(attacker, defender);
    play.attack(attacker, defender, &[]).dice_rolled()
}

fn hurt(shields_lost: u8, facedown: u8, start: Start) -> Start {
    Start { shields_lost, facedown, ..start }
}

fn focused(start: Start) -> Start {
    Start { focus: 1, ..start }
}

/// Just ahead of [`rebel`], so that a small ship's straight 1 bumps it.
fn in_the_way(heading: f64) -> Start {
    at(400.0, 380.0, heading)
}

impl Play {
    fn fire(&self, weapon: Weapon, target: ShipId) -> Result<(), Refusal> {
        self.ask(Command::Attack { weapon, target })
    }

    /// The attacker and the target of each roll so far.
    fn shots(&self) -> Vec<(ShipId, ShipId)> {
        seen!(self, Event::AttackDeclared { shot } => (shot.attacker, shot.target))
    }

    fn life(&self, ship: ShipId) -> u8 {
        self.ship(ship).life()
    }

    #[track_caller]
    fn follow_advice(&mut self) -> &mut Self {
        self.answer(self.suggestion())
    }
}
