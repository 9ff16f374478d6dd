//! Rangeband, a desktop tabletop simulator that knows the rules.

// The command line alone uses only some of the words.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod assets;
mod cli;
mod games;
mod log;
#[cfg(feature = "window")]
mod mat;
#[cfg(any(test, fuzzing))]
#[cfg_attr(test, allow(dead_code))]
pub mod ordeal;
#[cfg(feature = "window")]
mod overlay;
mod rulebook;
mod scenarios;
#[cfg(feature = "window")]
mod screens;
mod settings;
#[cfg(feature = "window")]
mod table;
#[cfg(feature = "window")]
mod window;
mod words;
mod workers;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "window")]
    return cli::run(window::open);
    #[cfg(not(feature = "window"))]
    cli::run(|_| Err(words::say!("window-not-built").into()))
}
