//! The answers that a decision suggests, and those that are so obvious that they can be played for the player.
//!
//! The referee knows none of this: an obvious answer is an ordinary recorded command. Start at [`View::obvious`], then
//! read `advice` for [`View::suggestion`] and `dice` for the order in which tokens and cards are best used. Nothing here
//! looks at a secret.
//!
//! [`View::obvious`]: crate::View::obvious
//! [`View::suggestion`]: crate::View::suggestion

mod advice;
mod attacks;
mod balance;
mod bombs;
mod damage;
mod dice;
mod launch;
mod moves;
mod obvious;
mod obvious_dice;
mod order;
mod push;
mod rolls;
mod stress;

pub(crate) use dice::{ModifiableRoll, with_margin};
