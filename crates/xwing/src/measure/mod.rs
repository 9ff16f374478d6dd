//! Everything that a ruler or a template answers. None of it needs a secret, so it all works on a
//! [`View`](crate::View).
//!
//! Measuring moves nothing and rolls no dice. Start at `shapes` for the bases, then read `flight` for moves, and
//! `range` and `shot` for attacks.

mod arcs;
mod bomb_spots;
mod bombs;
mod dice_count;
mod drops;
mod flight;
mod flight_order;
mod locks;
mod objects;
mod obstacles;
mod other_rolls;
mod planned;
mod range;
mod reposition;
mod shapes;
mod shifts;
mod shot;
mod targets;

pub use arcs::{ArcSpan, BULLSEYE_WIDTH, FiringArc, Quadrant};
pub use bomb_spots::Placement;
pub(crate) use drops::Occasion;
pub use drops::{DropWay, Landing};
pub use flight::Forecast;
pub use range::{BAND_WIDTH, Range};
pub use reposition::Reposition;
use shapes::Footprint;
pub use shot::Aim;
pub(crate) use targets::Grant;
