//! Bombs on the table.

use std::sync::{Arc, LazyLock};

use rangeband_geometry::{Outline, Point, Pose};
use serde::{Deserialize, Serialize};

use crate::CardRef;
use crate::manoeuvre::STRAIGHT_STEP;

const CHARGE_SIDE: f64 = 31.0;
const MINE_RADIUS: f64 = 34.0;
/// From the template's end to a mine's centre.
const MINE_OFFSET: f64 = 33.0;
/// A polygon of this many corners is within 0.1 of a mine's disc.
const MINE_CORNERS: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BombKind {
    /// Goes off when the Activation phase ends, and catches every ship at range 1.
    Charge,
    /// Goes off when a base or a template covers it, and catches that ship.
    Mine,
}

/// A bomb token. It is known by the card that dropped it, whose ship may be gone.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bomb {
    pub card: CardRef,
    pub kind: BombKind,
    pub pose: Pose,
    /// The token where it lies on the table.
    pub outline: Arc<Outline>,
}

impl BombKind {
    /// The token about its own centre.
    pub fn shape(self) -> &'static Outline {
        static SHAPES: LazyLock<[Outline; 2]> = LazyLock::new(|| {
            let square =
                [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| Point::new(x, y) * CHARGE_SIDE);
            let facing = |corner| Pose::new(0.0, 0.0, 360.0 * f64::from(corner) / f64::from(MINE_CORNERS));
            let rim = |corner| facing(corner).to_table(Point::new(0.0, MINE_RADIUS));
            [square.into(), (0..MINE_CORNERS).map(rim).collect()].map(|it| Outline::new(it).expect("a regular polygon"))
        });
        &SHAPES[self as usize]
    }

    /// How far behind the rear edge of its ship the token's centre lands.
    pub(crate) fn trail(self) -> f64 {
        STRAIGHT_STEP + if self == Self::Mine { MINE_OFFSET } else { CHARGE_SIDE / 2.0 }
    }
}

impl Bomb {
    pub(crate) fn new(card: CardRef, kind: BombKind, pose: Pose) -> Self {
        Self { card, kind, pose, outline: Arc::new(kind.shape().placed(pose)) }
    }
}
