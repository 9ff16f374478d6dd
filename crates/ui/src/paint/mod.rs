//! Painting at a given place: the marks over the mat, and the faces of the widgets.
//!
//! A screen, a dialog or a panel uses the widgets instead, and leaves their places to egui.

mod dashes;

mod lettering;
mod pips;
mod signs;
mod surfaces;
mod tooltips;

pub use self::dashes::*;

pub use self::lettering::*;
pub use self::pips::*;
pub use self::signs::*;
pub use self::surfaces::*;
pub use self::tooltips::*;
