//! The obstacle tokens that come with the program (X-25, X-L42).

use rangeband_core::same_word;
use rangeband_geometry::Point;
use serde::{Deserialize, Serialize};

use super::built_in::shipped;
use crate::Library;

/// From the template's end to the middle of a cargo token.
pub(crate) const CARGO_OFFSET: f64 = 30.0;
/// Its right half, from the template's end (X-L39).
const CARGO: [(f64, f64); 5] = [(15.0, 0.0), (30.0, 17.0), (45.0, 36.0), (37.0, 51.0), (26.0, 60.0)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ObstacleKind {
    #[default]
    Asteroid,
    Debris,
    /// A debris cloud that a ship has dropped.
    Cargo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    /// That of XWS, for all but the cargo.
    pub id: String,
    pub kind: ObstacleKind,
    /// About its own centre.
    pub corners: Vec<Point>,
}

/// A token's outline about its centre, from the right half of it as that is measured from a template's end.
pub(crate) fn mirrored(half: &[(f64, f64)], offset: f64) -> Vec<Point> {
    let side = |sign: f64| half.iter().map(move |&(x, y)| Point::new(sign * x, y - offset));
    side(1.0).chain(side(-1.0).rev()).collect()
}

impl Obstacle {
    pub fn cargo() -> Self {
        Self { id: "cargo".to_owned(), kind: ObstacleKind::Cargo, corners: mirrored(&CARGO, CARGO_OFFSET) }
    }

    pub(super) fn shipped() -> Vec<Self> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Listed {
            id: String,
            kind: ObstacleKind,
            corners: Vec<(f64, f64)>,
        }
        let listed: Vec<Listed> = shipped!("obstacles.ron");
        let obstacle = |Listed { id, kind, corners }| Self {
            id,
            kind,
            corners: corners.into_iter().map(|(x, y)| Point::new(x, y)).collect(),
        };
        listed.into_iter().map(obstacle).chain([Self::cargo()]).collect()
    }
}

impl Library {
    /// The place of the obstacle with this id, which is how a scenario's `asteroid_shapes` names it.
    pub fn obstacle_place(&self, id: &str) -> Option<u8> {
        self.obstacles.iter().position(|it| same_word(&it.id, id)).map(|place| place as u8)
    }

    /// The place of the obstacle with this outline.
    pub fn place_of_outline(&self, corners: &[Point]) -> Option<u8> {
        self.obstacles.iter().position(|it| it.corners == corners).map(|place| place as u8)
    }

    /// The places that a scenario's obstacles take in turn unless it names them: the six asteroids of 2012.
    pub(crate) fn usual_obstacle(&self, nth: usize) -> u8 {
        (nth % self.obstacles.len().clamp(1, 6)) as u8
    }
}
