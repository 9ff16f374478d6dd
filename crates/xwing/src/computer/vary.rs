//! Changes to a set-up, for the lab's heat map and its search for a better one.

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom, IteratorRandom};
use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Pose};

use super::deploy::{Deployer, scatter};
use crate::{Piece, Setup, Side, View};

/// How many changes are tried before the set-up is left as it is.
const TRIES: usize = 30;
/// How far a piece or a group is moved, in a small change and in a large one.
const REACHES: [f64; 2] = [40.0, 140.0];
const TURNS: [f64; 4] = [-45.0, -15.0, 15.0, 45.0];

pub fn moved(view: &View, side: Side, setup: &Setup, piece: Piece, to: Point) -> Option<Setup> {
    if !(to.is_finite() && view.pieces(side).any(|own| own == piece)) {
        return None;
    }
    let pose = match piece {
        Piece::Ship(ship) => Deployer::new(view, side).faced(&view[ship], setup, to)?,
        _ => Some(Pose::new(to.x, to.y, 0.0)).filter(|&pose| view.check_spot(setup, piece, pose).is_ok())?,
    };
    let mut setup = setup.clone();
    setup.place(piece, pose);
    Some(setup)
}

pub fn varied(view: &View, side: Side, setup: &Setup, rng: &mut PlayerRng) -> Setup {
    let deployer = Deployer::new(view, side);
    let is_new = |changed: &Setup| changed != setup && deployer.is_legal(changed);
    (0..TRIES).find_map(|_| changed(view, side, &deployer, setup.clone(), rng).filter(is_new)).unwrap_or(setup.clone())
}

fn changed(view: &View, side: Side, deployer: &Deployer, mut setup: Setup, rng: &mut PlayerRng) -> Option<Setup> {
    let (ship, reach) = (deployer.ships().choose(rng)?.id, *REACHES.choose(rng)?);
    let shift = scatter(reach, rng);
    match rng.random_range(0..10) {
        0..=2 => {
            let piece = view.pieces(side).choose(rng)?;
            return moved(view, side, &setup, piece, setup.pose(piece)?.centre() + shift);
        }
        3 => setup.place(Piece::Ship(ship), setup.pose(Piece::Ship(ship))?.turned(*TURNS.choose(rng)?)),
        // The ships with a role move together, or those without one do. Zones are narrow, so they move along one axis.
        4 | 5 => {
            let shift = if rng.random() { Point::new(shift.x, 0.0) } else { Point::new(0.0, shift.y) };
            let (roles, has_role) = (rng.random(), |it| setup.escorts.contains(&it) || setup.smuggler == Some(it));
            for (_, pose) in setup.ships.iter_mut().filter(|placed| has_role(placed.0) == roles) {
                *pose = Pose::new(pose.x + shift.x, pose.y + shift.y, pose.heading);
            }
            setup.containers.iter_mut().filter(|_| roles).for_each(|placed| placed.1.x += shift.x);
        }
        // A role changes hands, and the two ships change places.
        6 | 7 => {
            let holder = setup.smuggler.as_mut().or(setup.escorts.choose_mut(rng))?;
            let pieces = [std::mem::replace(holder, ship), ship].map(Piece::Ship);
            let poses = [setup.pose(pieces[1])?, setup.pose(pieces[0])?];
            pieces.into_iter().zip(poses).for_each(|(piece, pose)| setup.place(piece, pose));
        }
        8 => {
            setup.ships.retain(|placed| placed.0 != ship && rng.random());
            return deployer.completed(&setup, rng);
        }
        _ => return deployer.completed(&Setup::default(), rng),
    }
    Some(setup)
}
