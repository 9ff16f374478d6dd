//! The coach, tried on a small game of its own. Start at `archery`, which is that game.

mod analysis;
mod archery;
mod pennies;
mod playing;
mod practice;
mod review;
