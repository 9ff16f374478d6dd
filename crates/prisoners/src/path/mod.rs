//! Moving. `constraints` is the one judge of a path; the rest only searches for paths to put to it.
//!
//! Start at [`Move`] and `constraints`. `planner` finds a path to the pointer over `graph`, `snap` ends one in contact,
//! and `area` finds all that is in reach. Which action a path allows is for `act` to say.

mod area;
mod constraints;
mod graph;
mod index;
mod planner;
mod snap;

use rangeband_geometry::Point;

pub use self::area::{Area, Areas};
pub(crate) use self::constraints::{Meeting, MoveConstraints};
pub use self::planner::Planner;
pub use self::snap::ContactReach;
use crate::{CageId, Model, ModelId, ModelSet, Place, Refusal, View};

/// The most corners in a path. It keeps a damaged save from being slow to judge.
const MOST_CORNERS: usize = 256;

/// A legal path, measured.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Move {
    /// The corners after the start, as a command takes them.
    pub path: Vec<Point>,
    pub end: Point,
    /// What it takes from the allowance, with difficult ground and leaving a cage.
    pub cost: f64,
    pub length: f64,
    /// How much of the length is in difficult ground.
    pub difficult: f64,
    /// In contact at the end.
    pub enemies: ModelSet,
    /// In contact at the end.
    pub cage: Option<CageId>,
    /// The enemy whose control zone it enters.
    pub zone: Option<ModelId>,
    /// Whether it ends short of where it was asked to go.
    pub short: bool,
}

impl View {
    /// Judges the way that a path takes, however long it is and whatever action it is for.
    pub fn measure_move(&self, model: ModelId, path: &[Point]) -> Result<Move, Refusal> {
        let model = self.mover(model)?;
        if path.len() > MOST_CORNERS {
            return Err(Refusal::TooManyCorners { most: MOST_CORNERS });
        }
        path.iter().try_for_each(|&corner| self.check_on_table(model, corner))?;
        if let Place::OnCage(cage) = model.place {
            let Some(&exit) = path.first() else {
                let model = model.id;
                return Err(if self.is_stuck(model) {
                    Refusal::NoExit { model }
                } else {
                    Refusal::MustLeaveCage { model }
                });
            };
            let (base, bars) = (model.base_at(exit), self.cages[cage.index()].circle);
            if base.overlaps(bars) || !self.in_contact(base, bars) {
                return Err(Refusal::NotAnExit { cage, gap: base.gap(bars) });
            }
            self.check_room(model, exit)?;
        }
        let (walked, stop) = MoveConstraints::new(self, model).follow(path, f64::INFINITY, Meeting::Engage);
        stop.map_or(Ok(walked), Err)
    }

    /// Whether the model is freed, but has no way off its cage (P-M19).
    pub(crate) fn is_stuck(&self, model: ModelId) -> bool {
        self.model(model).is_some_and(|model| model.place != Place::Table && self.exits_of(model).is_empty())
    }

    /// There are none unless the model stands freed on a cage.
    pub(crate) fn exits_of(&self, model: &Model) -> Vec<Point> {
        match model.place {
            Place::OnCage(cage) => self.exit_spots(model, &self.cages[cage.index()]),
            _ => Vec::new(),
        }
    }

    pub(crate) fn mover(&self, id: ModelId) -> Result<&Model, Refusal> {
        let model = self.named(id)?;
        match model.place {
            Place::Table | Place::OnCage(_) => Ok(model),
            Place::Caged(_) => Err(Refusal::Caged { model: id }),
            Place::Undeployed | Place::Late | Place::Eliminated => Err(Refusal::NotWaiting { model: id }),
        }
    }

    pub(crate) fn run_of(&self, model: &Model) -> f64 {
        model.profile.movement * self.rules.run_factor
    }
}
