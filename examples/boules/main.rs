//! Boules, a small fourth game, which `docs/developer/adding-a-game.md` walks through.
//!
//! `cargo run --example boules` opens Rangeband with it on the menu.

mod rules;
mod text;
mod window;

use std::process::ExitCode;

use include_dir::{Dir, include_dir};
use rangeband::app;
use rangeband::playable::Playable;
use rangeband::registration::Registration;
use rangeband_core::{Document, Faults};

use self::rules::{Boules, Scenario};

impl Playable for Boules {
    const ASSETS: Option<&'static Dir<'static>> = Some(&include_dir!("$CARGO_MANIFEST_DIR/examples/boules/assets"));

    fn read_scenario(file: &Document) -> Result<Scenario, Faults> {
        file.read()
    }
}

fn main() -> ExitCode {
    let mut games = app::shipped_games();
    games.push(Registration::of::<Boules>().finish());
    app::run(games)
}
