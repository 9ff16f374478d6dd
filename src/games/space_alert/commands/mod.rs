//! `rangeband space-alert`

pub mod resolve;
mod solve;

use std::path::Path;

use clap::{ArgMatches, FromArgMatches, Subcommand};
use rangeband_core::Document;
use rangeband_space_alert::{Deck, Puzzle, TableGame};
use rangeband_storage as storage;

use crate::cli::check::Findings;
use crate::cli::{CommandError, GameCommands, Report};

#[derive(Subcommand)]
enum Command {
    /// Resolve a game from a RON or JSON file, turn by turn
    Resolve(resolve::Options),
    /// Search for the boards with the best mean score
    Solve(solve::Options),
}

fn read(file: &Path) -> Result<Document, CommandError> {
    Ok(Document::parse(&file.to_string_lossy(), &storage::read_text(file)?)?)
}

pub const COMMANDS: GameCommands = GameCommands { parser, run };

fn parser() -> clap::Command {
    Command::augment_subcommands(clap::Command::new("space-alert"))
        .about("Resolve or solve a game of Space Alert")
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn run(matches: &ArgMatches) -> Result<Report, CommandError> {
    match Command::from_arg_matches(matches).unwrap_or_else(|error| error.exit()) {
        Command::Resolve(options) => resolve::run(&options),
        Command::Solve(options) => solve::run(&options),
    }
}

/// Any of these marks a Space Alert game, in a file that names no game.
const OWN_FIELDS: [&str; 3] = ["trajectories", "threats", "crew"];

pub fn check_file(document: &Document) -> Option<Findings> {
    OWN_FIELDS.iter().any(|field| document.has_field(field)).then(|| check_game(document))
}

fn check_game(document: &Document) -> Findings {
    if document.has_field("crew_size") && !document.has_field("crew") {
        return Findings::of(Some("space-alert-game"), Puzzle::read(document, Deck::Legal).err().as_ref());
    }
    let read = TableGame::read(document);
    Findings {
        notes: read.iter().flat_map(|(table, _)| resolve::notes(document, table)).collect(),
        ..Findings::of(Some("space-alert-game"), read.as_ref().err())
    }
}
