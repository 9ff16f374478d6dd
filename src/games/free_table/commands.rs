//! `rangeband free-table`.

use clap::ArgMatches;
use rangeband_free_table::pictures;
use serde_json::json;

use crate::cli::{CommandError, GameCommands, Report};

pub const COMMANDS: GameCommands = GameCommands { parser, run };

fn parser() -> clap::Command {
    let pictures = clap::Command::new("pictures").about("List the pictures that a scenario file may give a piece");
    let command = clap::Command::new("free-table").subcommand_required(true).arg_required_else_help(true);
    command.subcommand(pictures).about("List what a free table may hold")
}

fn run(_: &ArgMatches) -> Result<Report, CommandError> {
    let pictures = Vec::from_iter(pictures());
    Ok(Report { text: pictures.join("\n"), json: json!({ "pictures": pictures }) })
}
