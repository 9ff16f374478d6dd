//! Prisoners, the skirmish round four cages.

mod commands;
pub mod words;
