//! The panels that float on the mat, which turn clicks and drops into commands, and the game's new-game screen.

pub mod briefing;
pub mod company_builder;
pub mod decide;
pub mod new_game;
pub mod odds;
mod own_scenario;
pub mod profile;
pub mod rolls;
pub mod roster;
pub mod tally;
mod widgets;
