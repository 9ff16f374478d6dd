//! Painting at a given place: the marks over the mat, the table's panels, and the faces of the widgets.
//!
//! A screen or a dialog uses the widgets instead, and leaves their places to egui.

mod dashes;
mod layout;
mod lettering;
mod signs;
mod surfaces;
mod tooltips;

pub use self::dashes::*;
pub use self::layout::*;
pub use self::lettering::*;
pub use self::signs::*;
pub use self::surfaces::*;
pub use self::tooltips::*;
