//! Poses, shapes, range bands and templates, in any unit of length and with no knowledge of a game.
//!
//! Angles go through `libm`, so a saved game replays to the same bits on any machine. The shape queries are written
//! here rather than taken from Parry because they are the inner loop of every simulated game: `benches/queries.rs`
//! measures the two, and the tests check one against the other.
//!
//! Start at [`Point`] and [`Pose`], then read [`Convex`] for bases and [`Template`] for manoeuvres.

mod circle;
mod convex;
mod gap;
mod outline;
mod point;
mod pose;
mod rect;
mod segment;
mod sight;
mod template;
mod wedge;

pub use circle::Circle;
pub use convex::Convex;
pub use gap::Gap;
pub use outline::Outline;
pub use point::Point;
pub use pose::Pose;
pub use rect::Rect;
pub use sight::all_obstructed;
pub use template::{Path, Template};
pub use wedge::Wedge;

/// Shapes overlap only when they penetrate by more than this, and a point this near a boundary is on it.
pub const TOLERANCE: f64 = 1e-6;

/// The range band that `distance` falls in, counting from 1. A boundary belongs to the nearer band.
pub fn band(distance: f64, band_width: f64) -> u8 {
    ((distance - TOLERANCE) / band_width).ceil().max(1.0) as u8
}
