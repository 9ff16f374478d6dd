//! Set-ups: whole ones, the rest of a draft, and the facing for a spot.
//!
//! Start at [`Deployer`]. It places the `objects`, gives out the `roles`, and then places the `ships`, each near its
//! place in `stations`. `vary` makes the changes that the lab and `strong` try, and `case` the hint.

mod case;
mod forward;
mod objects;
mod roles;
mod ships;
mod stations;
mod vary;

use rand::RngExt;
use rand::seq::SliceRandom;
use rangeband_core::PlayerRng;
use rangeband_geometry::Point;

use super::estimate::TableEstimate;
use crate::{Piece, Setup, Ship, Side, View};

/// How often a draft is begun again, if its pieces leave no room for the rest.
const ATTEMPTS: usize = 4;
/// How far the place of a formation varies.
const SCATTER: f64 = 70.0;

/// One side, about to set up.
pub struct Deployer<'a> {
    view: &'a View,
    side: Side,
    sketch: TableEstimate<'a>,
    pieces: Vec<Piece>,
}

fn scatter(reach: f64, rng: &mut PlayerRng) -> Point {
    Point::new(rng.random_range(-reach..=reach), rng.random_range(-reach..=reach))
}

fn middle_of(points: impl Iterator<Item = Point> + Clone) -> Option<Point> {
    let count = points.clone().count() as f64;
    points.map(|point| point * (1.0 / count)).reduce(|sum, part| sum + part)
}

impl<'a> Deployer<'a> {
    pub fn new(view: &'a View, side: Side) -> Self {
        Self { view, side, sketch: TableEstimate::new(view), pieces: view.pieces(side) }
    }

    fn is_legal(&self, setup: &Setup) -> bool {
        self.view.check_setup(self.side, setup).is_ok()
    }

    fn ships(&self) -> impl Iterator<Item = &'a Ship> + Clone + use<'a, '_> {
        self.pieces.iter().filter_map(|piece| piece.ship()).map(|ship| &self.view[ship])
    }

    pub fn fresh(&self, rng: &mut PlayerRng) -> Option<Setup> {
        self.completed(&Setup::default(), rng)
    }

    pub fn completed(&self, draft: &Setup, rng: &mut PlayerRng) -> Option<Setup> {
        let is_sound =
            |&(piece, _): &(Piece, _)| self.pieces.contains(&piece) && self.view.check_piece(draft, piece).is_ok();
        let is_known = |&(marker, ship): &(crate::MarkerId, _)| {
            marker.index() < self.view.mission.markers.len() && self.pieces.contains(&Piece::Ship(ship))
        };
        if !(draft.pieces.iter().all(is_sound) && draft.markers.iter().all(is_known)) {
            return None;
        }
        let found = (0..ATTEMPTS).find_map(|_| self.filled(draft.clone(), rng).filter(|setup| self.is_legal(setup)));
        found.or_else(|| self.packed(draft, rng))
    }

    /// The rest of a draft as tightly as it goes, for zones with little room.
    fn packed(&self, draft: &Setup, rng: &mut PlayerRng) -> Option<Setup> {
        let mut setup = self.view.with_the_rest(draft)?;
        setup.pieces.retain(|placed| self.pieces.contains(&placed.0));
        self.give_roles(&mut setup, rng);
        Some(setup).filter(|setup| self.is_legal(setup))
    }

    fn filled(&self, mut setup: Setup, rng: &mut PlayerRng) -> Option<Setup> {
        self.place_objects(&mut setup, rng)?;
        self.give_roles(&mut setup, rng);
        let waiting = self.ships().filter(|ship| setup.pose(Piece::Ship(ship.id)).is_none());
        let mut berths = Vec::from_iter(waiting.map(|ship| self.berth(ship, &setup)));
        // Those that move first are placed first, and so get the front of a formation.
        berths.shuffle(rng);
        berths.sort_by_key(|it| (it.part, it.ship.skill));
        let shift = scatter(SCATTER, rng);
        for berth in berths {
            let pose = self.place_for(&berth, &setup, shift, rng)?;
            setup.place(berth.piece(), pose);
        }
        Some(setup)
    }
}
