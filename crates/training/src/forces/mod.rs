//! The games that each duel learns from. None of them has the forces of a shipped scenario, so those can measure it.

pub mod prisoners;
pub mod xwing;
