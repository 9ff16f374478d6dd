//! `rangeband free-table`, and reading a free table's scenario file.

use clap::ArgMatches;
use rangeband_core::{Document, Faults, Seat};
use rangeband_free_table::{Command, FreeTable, Layout, View, pictures};
use serde_json::json;

use crate::cli::{Failure, Report};
use crate::games::Playable;

impl Playable for FreeTable {
    fn read_scenario(file: &Document) -> Result<Layout, Faults> {
        Layout::read(file)
    }

    fn advice(_: &View, _: Seat, _: &[Command], (): &()) -> Vec<(String, String)> {
        Vec::new()
    }

    fn commands() -> clap::Command {
        let pictures = clap::Command::new("pictures").about("List the pictures that a scenario file may give a piece");
        let command = clap::Command::new("free-table").subcommand_required(true).arg_required_else_help(true);
        command.subcommand(pictures).about("List what a free table may hold")
    }

    fn run_command(_: &ArgMatches) -> Result<Report, Failure> {
        let pictures = Vec::from_iter(pictures());
        Ok(Report { text: pictures.join("\n"), json: json!({ "pictures": pictures }) })
    }
}
