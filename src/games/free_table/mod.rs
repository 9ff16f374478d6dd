//! The free table: the mat with no rules enforced.

mod commands;
#[cfg(feature = "window")]
mod window;
mod words;
