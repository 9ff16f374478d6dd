//! Rangeband, a desktop tabletop simulator that knows the rules.

// The command line alone uses only some of the words.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod assets;
mod cli;
mod games;
mod log;
mod scenarios;
mod store;
mod words;

fn main() -> std::process::ExitCode {
    cli::run(|_| Err(words::say!("window-not-built").into()))
}
