//! Where a player at a real table thinks that a ship will end, and how near that turns out to be.

use bevy::prelude::Resource;
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::{Phase, ShipId, Side, View};

use super::friends::PlannedMove;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub round: u16,
    pub ship: ShipId,
    pub spot: Point,
    from: Option<Pose>,
    /// Where the template of its dial ends. It is not to be shown until the ship has moved.
    end: Option<Point>,
}

/// Those of this sitting. They are no part of the game, and are not saved.
#[derive(Resource, Default)]
pub struct Guesses(Vec<Guess>);

impl Guesses {
    /// With no spot, the ship's guess is taken back.
    pub fn make(&mut self, view: &View, ship: ShipId, spot: Option<Point>) {
        self.0.retain(|it| (it.round, it.ship) != (view.round, ship));
        self.0.extend(spot.map(|spot| Guess { round: view.round, ship, spot, from: view[ship].pose, end: None }));
    }

    /// Call it while the side plans. Guesses that an undo has overtaken are dropped.
    pub fn follow_dials(&mut self, view: &View, side: Side, planned: &[PlannedMove]) {
        let is_now =
            |guess: &Guess| guess.round == view.round && view.ship(guess.ship).is_some_and(|it| it.pose == guess.from);
        self.0.retain(|guess| guess.round < view.round || is_now(guess));
        for guess in self.0.iter_mut().filter(|it| it.round == view.round && view[it.ship].side == side) {
            guess.end = planned.iter().find(|it| it.ship == guess.ship).map(|it| it.forecast.flight.to.centre());
        }
    }

    /// The side's guesses of this round, which are as secret as its dials.
    pub fn open(&self, view: &View, side: Side) -> impl Iterator<Item = &Guess> {
        self.0.iter().filter(move |it| it.round == view.round && view.ship(it.ship).is_some_and(|it| it.side == side))
    }

    /// Those whose ships have moved, each with the true end of its move.
    pub fn judged(&self, view: &View) -> impl Iterator<Item = (&Guess, Point)> {
        let has_moved = |guess: &&Guess| {
            let is_away = || view.ship(guess.ship).is_some_and(|ship| ship.revealed && ship.pose != guess.from);
            match (view.round, view.phase).cmp(&(guess.round, Phase::Activation)) {
                std::cmp::Ordering::Equal => is_away(),
                order => order.is_gt(),
            }
        };
        self.0.iter().filter(has_moved).filter_map(|guess| Some((guess, guess.end?)))
    }
}
