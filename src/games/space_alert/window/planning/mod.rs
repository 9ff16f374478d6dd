//! The planning round.

mod aid;
mod clock;
mod dock;
mod laying;
mod soundtrack;

pub use aid::{Aid, update_forecast};
pub use clock::{Clock, run_clock};
pub use dock::show_dock;
pub use laying::{lay_cards, show_held_card};
pub use soundtrack::{announce, show_soundtrack};
