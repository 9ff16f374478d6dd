//! Everything that a ruler or a template answers. None of it needs a secret, so it all works on a [`View`](crate::View).

mod bombs;
mod flight;
mod locks;
mod range;
mod reposition;
mod shapes;
mod shot;

pub use flight::Forecast;
pub use range::{BAND_WIDTH, Range};
pub use reposition::Reposition;
use shapes::Footprint;
pub use shapes::{CONTAINER_LENGTH, CONTAINER_WIDTH, container_shape};
