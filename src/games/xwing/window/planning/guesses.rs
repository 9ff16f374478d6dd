//! Where a player at a real table thinks that a ship will end, and how near that turns out to be.

use bevy::prelude::Resource;
use rangeband_core::Guess;
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::{Event, MoveKind, Phase, ShipId, Side, View};

fn spot_of(guess: &Guess) -> Point {
    Point::new(guess.at.0.into(), guess.at.1.into())
}

/// With no spot, the ship's guess is taken back.
pub fn make(all: &mut Vec<Guess>, view: &View, ship: ShipId, spot: Option<Point>) {
    all.retain(|it| (it.round, it.piece) != (view.round, ship.0));
    let guess =
        |spot: Point| Guess { round: view.round, piece: ship.0, at: (spot.x.round() as i16, spot.y.round() as i16) };
    all.extend(spot.map(guess));
}

/// The side's guesses of this round, which are as secret as its dials.
pub fn open(all: &[Guess], view: &View, side: Side) -> impl Iterator<Item = (ShipId, Point)> {
    let now = all.iter().filter(|it| it.round == view.round).map(|it| (ShipId(it.piece), spot_of(it)));
    now.filter(move |&(ship, _)| view.ship(ship).is_some_and(|it| it.side == side))
}

/// A guess whose ship has flown its manoeuvre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub round: u16,
    pub ship: ShipId,
    pub spot: Point,
    /// Where its template ended, even if it bumped.
    pub end: Point,
    from: Pose,
}

#[derive(Resource, Default)]
pub struct JudgedGuesses(Vec<Judged>);

impl JudgedGuesses {
    /// `view` is the table after the events.
    pub fn of(all: &[Guess], view: &View, events: &[Event]) -> Self {
        let (mut round, mut waiting, mut judged) = (0, all.to_vec(), Vec::new());
        for event in events {
            match *event {
                Event::PhaseBegan { round: now, .. } => round = now,
                Event::Moved { ship, how: MoveKind::Manoeuvre { .. }, flight } => {
                    let Some(side) = view.ship(ship).map(|ship| ship.size().length()) else { continue };
                    let whole =
                        flight.template.filter(|_| flight.bumped).map(|it| it.base_at(it.full_progress(side), side));
                    let (end, from) = (whole.unwrap_or(flight.to).centre(), flight.from);
                    let own = waiting.extract_if(.., |it| (it.round, it.piece) == (round, ship.0));
                    judged.extend(own.map(|guess| Judged { round, ship, spot: spot_of(&guess), end, from }));
                }
                _ => {}
            }
        }
        Self(judged)
    }

    /// Those whose moves this view has already shown.
    pub fn shown(&self, view: &View) -> impl Iterator<Item = &Judged> {
        self.0.iter().filter(|guess| match (view.round, view.phase).cmp(&(guess.round, Phase::Activation)) {
            std::cmp::Ordering::Equal => view.ship(guess.ship).is_some_and(|it| it.pose != Some(guess.from)),
            order => order.is_gt(),
        })
    }
}
