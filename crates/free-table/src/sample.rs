//! Commands picked at random.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rangeband_core::PlayerRng;
use rangeband_geometry::{Path, Pose, Template};

use crate::limits::{MOST_DICE, MOST_PIECES};
use crate::{Command, Flight, Ground, MatSurface, Piece, Pool, RANGE_BAND, Shape, View, pictures};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Add,
    Move,
    Fly,
    Lock,
    Label,
    Remove,
    Spread,
    Roll,
}

pub(crate) fn kinds(view: &View) -> impl Iterator<Item = Kind> {
    let (count, any_loose) = (view.pieces.count(), view.pieces.iter().any(|(_, piece)| !piece.locked));
    let open = [
        (Kind::Add, count < MOST_PIECES),
        (Kind::Move, any_loose),
        (Kind::Fly, any_loose),
        (Kind::Lock, count > 0),
        (Kind::Label, count > 0),
        (Kind::Remove, any_loose),
        (Kind::Spread, true),
        (Kind::Roll, true),
    ];
    open.into_iter().filter_map(|(kind, is_open)| is_open.then_some(kind))
}

pub(crate) fn command(view: &View, kind: Kind, rng: &mut PlayerRng) -> Command {
    let MatSurface { width, depth, .. } = view.mat;
    let to = Pose::new(rng.random_range(0.0..width), rng.random_range(0.0..depth), rng.random_range(0.0..360.0));
    let may_be_locked = matches!(kind, Kind::Lock | Kind::Label);
    let picked = view.pieces.iter().filter(|(_, piece)| may_be_locked || !piece.locked).choose(rng);
    match (kind, picked) {
        (Kind::Add, _) => {
            let (picture, span) = (pictures().choose(rng).unwrap_or_default(), rng.random_range(10.0..RANGE_BAND));
            let shape = if rng.random() { Shape::square(span) } else { Shape::Disc { diameter: span } };
            Command::Add(vec![Piece { pose: to, ..Piece::new(picture, picture, shape) }])
        }
        (Kind::Move, Some((id, _))) => Command::Move(vec![(id, to)]),
        (Kind::Fly, Some((id, piece))) => {
            let (side, path) = (piece.shape.size().y, Path::Curve { radius: RANGE_BAND, degrees: 45.0 });
            let template = Template::ahead_of(piece.pose, side, path, RANGE_BAND / 5.0);
            let to = view.mat.nearest(template.base_at(template.full_progress(side), side));
            Command::Fly { template: String::new(), flights: vec![Flight { piece: id, template, to }] }
        }
        (Kind::Lock, Some((id, piece))) => Command::Lock(vec![id], !piece.locked),
        (Kind::Label, Some((id, _))) => Command::Label(vec![id], rng.random::<u8>().to_string()),
        (Kind::Remove, Some((id, _))) => Command::Remove(vec![id]),
        (Kind::Spread, _) => {
            Command::Spread(MatSurface { ground: if rng.random() { Ground::Space } else { Ground::Earth }, ..view.mat })
        }
        _ => Command::Roll(Pool([1, 0, 0].map(|least| rng.random_range(least..=MOST_DICE)))),
    }
}
