//! The planning round.

mod aid;
mod alarms;
mod boards;
mod carrying;
mod clock;
mod hand;
mod hand_row;
mod hands;
mod key_cursor;
mod keyed_seats;
mod laying;
mod locking;
mod prompt;
mod soundtrack;
mod transfer;

pub use self::aid::{ForecastAid, update_forecast};
pub use self::alarms::sound_alarms;
pub use self::boards::plan_boards;
pub use self::carrying::show_held_card;
pub use self::clock::{Clock, run_clock};
pub use self::key_cursor::KeyCursor;
pub use self::prompt::show_prompt;
pub use self::soundtrack::{show_soundtrack, sign};
