//! A game in play, with no window: its seats, who may see what, undo, saving, the computer's turns and its clock.
//!
//! A client, such as the window, sends a [`Host`] commands. It gets back only [`Witnessed`] views and events, decisions
//! and refusals, all of which can be serialised. The host starts no thread and reads no clock: its client does.
//!
//! A seat's secrets are shown only to the only person at the table, or behind that seat's curtain. Whatever could get
//! round that, or is help that a real table would not give, is refused with [`OnlyInPractice`] until the players have
//! agreed, through [`Host::agree_to_practice`]. A game's copies, replays and exports are held to the same rule.

mod analysis;
mod autoplay;
mod clock;
mod computers;
mod copies;
mod host;
mod match_clock;
mod opening;
mod originals;
mod phones;
mod practice;
mod replay;
mod saving;
mod secrets;
#[cfg(test)]
mod tests;
mod undo;

pub use analysis::RealGames;
pub use clock::Clock;
pub use computers::{ComputerStuck, ComputerTurn, Planned};
pub use copies::{Export, copy_to_show, second_line};
pub use host::{Host, Witnessed};
pub use opening::{Opened, SecondLine};
pub use originals::{is_copy_of_a_game, original_is_practice};
pub use phones::{PhoneRefusal, PhoneRules};
pub use practice::OnlyInPractice;
pub use replay::Replay;
