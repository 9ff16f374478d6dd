//! `rangeband prisoners`, and reading a Prisoners scenario file.

use clap::{ArgMatches, Args, FromArgMatches, Subcommand, value_parser};
use rangeband_core::{Cause, Document, Faults, Seat, same_word};
use rangeband_prisoners::{Blow, Library, MAX_DICE, ModelId, Modifiers, Prisoners, Scenario, ScenarioFile};
use serde_json::json;

use crate::cli::{Failure, Report};
use crate::games::Playable;
use crate::words::{cause, decimals, percent, say};

#[derive(Subcommand)]
enum Command {
    /// Work out the exact odds of one roll in Prisoners
    Odds(OddsOptions),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
struct OddsOptions {
    /// The CBT or SHS, with every modifier
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=30))]
    attack: u8,
    /// The target's DEF
    #[arg(long, alias = "defense", value_name = "N", value_parser = value_parser!(u8).range(2..=6))]
    defence: u8,
    /// The target's PR, with any cover
    #[arg(long, value_name = "N", default_value_t = 0)]
    protection: u8,
    /// The damage table: feeble, light, standard or heavy
    #[arg(long, value_name = "TABLE", default_value = "standard", value_parser = damage_table)]
    table: [u8; MAX_DICE],
}

fn damage_table(id: &str) -> Result<[u8; MAX_DICE], String> {
    let tables = &Library::shipped().damage_tables;
    let table = tables.iter().find(|table| same_word(&table.id, id)).and_then(|it| it.damage[..].try_into().ok());
    table.ok_or_else(|| cause(&Cause::unknown("prisoners-fault-unknown-table", id, tables.iter().map(|it| &*it.id))))
}

impl Playable for Prisoners {
    fn read_scenario(file: &Document) -> Result<Scenario, Faults> {
        file.read_checked(|read: ScenarioFile| read.resolve(Library::shipped()))
    }

    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)> {
        super::words::advice(view, seat, plan, motive)
    }

    fn commands() -> clap::Command {
        let command = clap::Command::new("prisoners").subcommand_required(true).arg_required_else_help(true);
        Command::augment_subcommands(command).about("Work out the odds in Prisoners")
    }

    fn run_command(matches: &ArgMatches) -> Result<Report, Failure> {
        let Command::Odds(options) = Command::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
        let OddsOptions { attack: base, defence, protection, table } = options;
        let (by, at, modifiers) = (ModelId(0), ModelId(1), Modifiers::default());
        let odds = Blow { by, at, base, modifiers, defence, protection, cover: 0, table, life: u8::MAX }.odds();
        let rows = odds.hits.into_iter().zip(odds.loss).enumerate().filter(|&(_, (chance, _))| chance > 0.0);
        let rows = rows.map(|(hits, (chance, damage))| {
            say!("prisoners-cli-odds-row", hits = hits, damage = damage, chance = percent(chance))
        });
        let mean = say!("prisoners-cli-odds-mean", damage = decimals(odds.mean_loss, 2));
        Ok(Report {
            text: Vec::from_iter(rows.chain([mean])).join("\n"),
            json: json!({ "expected_damage": odds.mean_loss, "hits": odds.hits, "damage": odds.loss }),
        })
    }
}
