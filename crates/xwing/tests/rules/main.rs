//! The rules, one by one, as a judge would check them at the table. Each test is named after its rule's number.
//!
//! Start at `scene`, which lays out a position and scripts the dice.

mod actions;
mod attacks;
mod bombs;
mod builder;
mod bumps;
mod cards;
mod damage;
mod dogfight;
mod later;
mod lists;
mod mission_convoy;
mod mission_setup;
mod mission_theft;
mod missions;
mod movement;
mod odds;
mod ranges;
mod round;
mod rulings;
mod scene;
mod secrets;
mod squads;
mod xws;
