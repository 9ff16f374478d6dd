//! `rangeband prisoners`, and checking companies and profiles.

use clap::{ArgMatches, Args, FromArgMatches, Subcommand, value_parser};
use rangeband_core::{Cause, Document, same_word};
use rangeband_prisoners::{Blow, Library, MAX_DICE, ModelId, Modifiers};
use rangeband_text::{cause, decimals, fault, percent, tr};
use serde::de::IgnoredAny;
use serde_json::json;

use super::companies;
use crate::cli::check::Findings;
use crate::cli::{CommandError, GameCommands, Report};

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

pub const COMMANDS: GameCommands = GameCommands { parser, run };

fn parser() -> clap::Command {
    let command = clap::Command::new("prisoners").subcommand_required(true).arg_required_else_help(true);
    Command::augment_subcommands(command).about("Work out the odds in Prisoners")
}

fn run(matches: &ArgMatches) -> Result<Report, CommandError> {
    let Command::Odds(options) = Command::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    let OddsOptions { attack: base, defence, protection, table } = options;
    let (by, at, modifiers) = (ModelId(0), ModelId(1), Modifiers::default());
    let odds = Blow { by, at, base, modifiers, defence, protection, cover: 0, table, life: u8::MAX }.odds();
    let rows = odds.hits.into_iter().zip(odds.loss).enumerate().filter(|&(_, (chance, _))| chance > 0.0);
    let rows = rows.map(|(hits, (chance, damage))| {
        tr!("prisoners-cli-odds-row", hits = hits, damage = damage, chance = percent(chance))
    });
    let mean = tr!("prisoners-cli-odds-mean", damage = decimals(odds.mean_loss, 2));
    Ok(Report {
        text: Vec::from_iter(rows.chain([mean])).join("\n"),
        json: json!({ "expected_damage": odds.mean_loss, "hits": odds.hits, "damage": odds.loss }),
    })
}

pub fn check_file(document: &Document) -> Option<Findings> {
    if companies::recognises(document) {
        return Some(company(document));
    }
    let has_profiles = document.has_field("rank") || document.read::<Vec<IgnoredAny>>().is_ok();
    has_profiles.then(|| {
        Findings::of(
            Some("profiles"),
            companies::add_profiles(&mut Library::shipped().clone(), document).err().as_ref(),
        )
    })
}

/// It may name the player's own profiles, so their files' faults are noted.
fn company(document: &Document) -> Findings {
    let (library, profile_faults) = companies::library();
    let (company, faults) = document.read_past_faults();
    let faults = document.more_faults(faults, company.map(|it| library.company_faults(&it)).unwrap_or_default());
    Findings { notes: profile_faults.0.iter().map(fault).collect(), ..Findings::of(Some("company"), Some(&faults)) }
}
