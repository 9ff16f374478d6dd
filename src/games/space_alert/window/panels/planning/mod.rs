//! The planning round.

mod aid;
mod carrying;
mod clock;
mod hand;
mod laying;
mod soundtrack;

pub use self::aid::{ForecastAid, update_forecast};
pub use self::carrying::show_held_card;
pub use self::clock::{Clock, run_clock};
pub use self::hand::show_decision_panel;
pub use self::laying::lay_cards;
pub use self::soundtrack::{announce, show_soundtrack};
