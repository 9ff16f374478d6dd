//! Changes to a set-up, for the lab's heat map and its search for a better one.

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom, IteratorRandom};
use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Pose};

use super::{Deployer, scatter};
use crate::{Piece, Setup};

/// How many changes are tried before the set-up is left as it is.
const TRIES: usize = 30;
/// How far a piece or a group is moved, in a small change and in a large one.
const REACHES: [f64; 2] = [40.0, 140.0];
const TURNS: [f64; 4] = [-45.0, -15.0, 15.0, 45.0];

impl Deployer<'_> {
    pub fn moved(&self, setup: &Setup, piece: Piece, to: Point) -> Option<Setup> {
        let view = self.view;
        (to.is_finite() && self.pieces.contains(&piece)).then_some(())?;
        let pose = match piece {
            Piece::Ship(ship) => self.faced(&self.berth(&view[ship], setup), setup, to)?,
            _ => {
                let pose = view.snapped(piece, Pose::new(to.x, to.y, setup.pose(piece).map_or(0.0, |it| it.heading)));
                view.check_spot(setup, piece, pose).ok().map(|()| pose)?
            }
        };
        // A piece that has to be in the middle of the table goes only to the places that it covers there.
        ((pose.x - to.x).abs() <= view.size_of(piece).x / 2.0).then_some(())?;
        let mut setup = setup.clone();
        setup.place(piece, pose);
        // Moving one piece may take it out of reach of another that has to be near it.
        let is_stranded =
            |&(other, _): &(Piece, _)| matches!(view.check_piece(&setup, other), Err(crate::Refusal::TooFar { .. }));
        (!setup.pieces.iter().filter(|it| self.pieces.contains(&it.0)).any(is_stranded)).then_some(setup)
    }

    pub fn varied(&self, setup: &Setup, rng: &mut PlayerRng) -> Setup {
        let is_new = |changed: &Setup| changed != setup && self.is_legal(changed);
        (0..TRIES).find_map(|_| self.changed(setup.clone(), rng).filter(is_new)).unwrap_or_else(|| setup.clone())
    }

    fn changed(&self, mut setup: Setup, rng: &mut PlayerRng) -> Option<Setup> {
        let (piece, reach) = (*self.pieces.choose(rng)?, *REACHES.choose(rng)?);
        let (ship, shift) = (self.ships().choose(rng).map(|it| it.id), scatter(reach, rng));
        match rng.random_range(0..10) {
            0..=2 => return self.moved(&setup, piece, setup.pose(piece)?.centre() + shift),
            3 => {
                let piece = Piece::Ship(ship?);
                setup.place(piece, self.view.snapped(piece, setup.pose(piece)?.turned(*TURNS.choose(rng)?)));
            }
            // The objects and the ships with a role move together, or the other ships do. Zones are narrow, so they
            // move along one axis.
            4 | 5 => {
                let shift = if rng.random() { Point::new(shift.x, 0.0) } else { Point::new(0.0, shift.y) };
                let (roles, Setup { pieces, markers }) = (rng.random::<bool>(), &mut setup);
                let has_role = |piece: Piece| {
                    piece
                        .ship()
                        .is_none_or(|ship| !self.view[ship].has_a_dial() || markers.iter().any(|it| it.1 == ship))
                };
                for (_, pose) in
                    pieces.iter_mut().filter(|placed| self.pieces.contains(&placed.0) && has_role(placed.0) == roles)
                {
                    *pose = Pose::new(pose.x + shift.x, pose.y + shift.y, pose.heading);
                }
            }
            // A role changes hands, and the two ships change places.
            6 | 7 => {
                let (_, holder) = setup.markers.choose_mut(rng)?;
                let pieces = [std::mem::replace(holder, ship?), ship?].map(Piece::Ship);
                let poses = [setup.pose(pieces[1])?, setup.pose(pieces[0])?];
                pieces.into_iter().zip(poses).for_each(|(piece, pose)| setup.place(piece, pose));
            }
            8 => {
                setup.pieces.retain(|placed| placed.0 != piece && (placed.0.ship().is_none() || rng.random()));
                return self.completed(&setup, rng);
            }
            _ => return self.fresh(rng),
        }
        Some(setup)
    }
}
