//! Checks and suggestions for all that is set down rather than moved.

mod deploy;
mod latecomer;
mod prisoners;
mod terraform;

pub(crate) use self::prisoners::can_fill;
