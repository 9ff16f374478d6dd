//! Each numbered rule has a test that names it.
//!
//! Start at `scene`, which lays out a position and scripts the dice.

mod actions;
mod cages;
mod companies;
mod computer;
mod dragging;
mod figures;
mod files;
mod melee;
mod moving;
mod random_games;
mod reasons;
mod scene;
mod scoring;
mod search;
mod setup;
mod shooting;
mod turns;
