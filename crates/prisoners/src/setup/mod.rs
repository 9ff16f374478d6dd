//! Checks and suggestions for all that is set down rather than moved.
//!
//! Read them in the order of play: `terraform`, `prisoners`, `deploy` and `latecomer`. They change nothing, and `play`
//! decides whose turn it is to place.

mod deploy;
mod latecomer;
mod prisoners;
mod terraform;

pub(crate) use self::prisoners::can_fill;
