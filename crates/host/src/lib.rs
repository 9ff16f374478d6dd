//! A game in play, with no window: its seats, who may see what, undo, and when it becomes practice.
//!
//! The policy is in two parts. [`Host`] shows a seat's secrets only to the only person at the table, or behind that
//! seat's curtain. Whatever could get round that, or is help that a real table would not give, is refused with
//! [`OnlyInPractice`] until the players have agreed, through [`Host::agree_to_practice`]. `copies` holds a game's
//! copies, replays and exports to the same rule.

mod copies;
mod host;
mod practice;
mod secrets;
mod undo;

pub use copies::{CopyOpens, copy_to_show, is_real_and_unfinished, open_copy, second_line, shows_a_position_of};
pub use host::Host;
pub use practice::OnlyInPractice;
pub use secrets::FaceDown;
