//! `rangeband space-alert`

pub mod resolve;
mod solve;

use std::path::Path;

use clap::{ArgMatches, FromArgMatches, Subcommand};
use rangeband_core::{Document, Faults, Seat};
use rangeband_space_alert::{Scenario, SpaceAlert};
use rangeband_storage as storage;

use crate::cli::{Failure, Report};
use crate::games::Playable;

#[derive(Subcommand)]
enum Command {
    /// Resolve a game from a RON or JSON file, turn by turn
    Resolve(resolve::Options),
    /// Search for the boards with the best mean score
    Solve(solve::Options),
}

impl Playable for SpaceAlert {
    fn read_scenario(file: &Document) -> Result<Scenario, Faults> {
        Scenario::read(file)
    }

    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)> {
        super::words::advice::advice(view, seat, plan, motive)
    }

    fn commands() -> clap::Command {
        Command::augment_subcommands(clap::Command::new("space-alert"))
            .about("Resolve or solve a game of Space Alert")
            .subcommand_required(true)
            .arg_required_else_help(true)
    }

    fn run_command(matches: &ArgMatches) -> Result<Report, Failure> {
        match Command::from_arg_matches(matches).unwrap_or_else(|error| error.exit()) {
            Command::Resolve(options) => resolve::run(&options),
            Command::Solve(options) => solve::run(&options),
        }
    }
}

fn read(file: &Path) -> Result<Document, Failure> {
    Ok(Document::parse(&file.to_string_lossy(), &storage::read_text(file)?)?)
}
