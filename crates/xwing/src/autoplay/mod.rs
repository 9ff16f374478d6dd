//! The answers that a decision suggests, and those that are so obvious that they can be played for the player.
//!
//! The referee knows none of this: an obvious answer is an ordinary recorded command. Start at [`View::obvious`], then
//! read `advice` for [`View::suggestion`] and `obvious_dice` for the answers on dice. Nothing here
//! looks at a secret.
//!
//! [`View::obvious`]: crate::View::obvious
//! [`View::suggestion`]: crate::View::suggestion

mod advice;
mod answers;
mod attacks;
mod balance;
mod bombs;
mod damage;
mod dice;
mod dice_trades;
mod launch;
mod moves;
mod obvious;
mod obvious_dice;
mod order;
mod push;
mod rolls;
mod setting_up;
mod spending;
mod stress;
