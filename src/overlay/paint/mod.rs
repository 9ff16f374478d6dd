//! The small things that panels and marks are made of.

mod dashes;
mod layout;
mod lettering;
mod signs;
mod surfaces;
mod tooltips;

pub use dashes::*;
pub use layout::*;
pub use lettering::*;
pub use signs::*;
pub use surfaces::*;
pub use tooltips::*;
