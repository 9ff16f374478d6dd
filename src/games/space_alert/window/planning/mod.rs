//! The planning round.

mod aid;
mod carrying;
mod clock;
mod dock;
mod laying;
mod soundtrack;

pub use aid::{Aid, update_forecast};
pub use carrying::show_held_card;
pub use clock::{Clock, run_clock};
pub use dock::show_dock;
pub use laying::lay_cards;
pub use soundtrack::{announce, show_soundtrack};
