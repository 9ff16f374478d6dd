//! The panels round the mat, which turn clicks and drops into commands, and the game's new-game screen.

pub mod briefing;
pub mod decide;
pub mod details;
pub mod new_game;
pub mod rolls;
pub mod squad_builder;
pub mod squads;
pub mod status;
