//! A rough measure of what lies between two spots. It leaves models out, and is far quicker than a route or a sight line.

use rangeband_geometry::{Circle, Point};

use crate::{Trait, View};

/// What going round something solid adds, as a share of the way through it.
const DETOUR: f64 = 0.6;
/// The share of a shot that is left through cover, and from behind something opaque that the shooter must step round.
const COVERED: f64 = 0.55;
pub(super) const HIDDEN: f64 = 0.35;

/// The cages and the terrain, each with what a fathom through it adds to a move and leaves of a shot.
pub(super) struct Hindrances(Vec<(Circle, f64, f64)>);

#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// What a move costs beyond its length.
    pub extra: f64,
    /// From 0 to 1.
    pub sight: f64,
}

impl Hindrances {
    pub fn new(view: &View) -> Self {
        let terrain = view.terrain.iter().map(|piece| {
            let slowing = if piece.kind.is(Trait::Difficult) { view.rules.difficult_cost - 1.0 } else { 0.0 };
            let cover = if piece.kind.is(Trait::Cover) { COVERED } else { 1.0 };
            let extra = if piece.kind.is(Trait::Impassable) { DETOUR } else { slowing };
            (piece.circle, extra, if piece.kind.is(Trait::Opaque) { HIDDEN } else { cover })
        });
        Self(view.cages.iter().map(|cage| (cage.circle, DETOUR, HIDDEN)).chain(terrain).collect())
    }

    pub fn between(&self, from: Point, to: Point) -> Crossing {
        let (mut share, mut sight) = (0.0, 1.0_f64);
        for &(circle, extra, left) in &self.0 {
            if let Some((enter, leave)) = circle.chord(from, to) {
                (share, sight) = (share + extra * (leave - enter), sight.min(left));
            }
        }
        Crossing { extra: share * from.distance(to), sight }
    }
}
