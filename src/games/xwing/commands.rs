//! `rangeband xwing`

use clap::error::ErrorKind;
use clap::{ArgGroup, ArgMatches, Args, FromArgMatches, Subcommand, value_parser};
use rangeband_text::{decimals, tr};
use rangeband_xwing::{Described, Goals, Library, MAX_DICE, WrongWord};
use serde_json::json;

use crate::cli::{CommandError, GameCommands, Report};

#[derive(Subcommand)]
enum Command {
    /// Work out the exact odds of an attack, or of a theft in Den of Thieves
    Odds(OddsOptions),
}

#[derive(Args)]
#[command(group = ArgGroup::new("roll").args(["attack", "steal"]).required(true), allow_negative_numbers = true)]
struct OddsOptions {
    /// How many attack dice are rolled
    #[arg(long, value_name = "N", requires = "defence", value_parser = value_parser!(u8).range(..=i64::from(MAX_DICE)))]
    attack: Option<u8>,
    /// How many defence dice are rolled
    #[arg(long, alias = "defense", value_name = "N", value_parser = value_parser!(u8).range(..=i64::from(MAX_DICE)))]
    defence: Option<u8>,
    /// What the attacker has: focus, lock, stress, twice, and the ids of cards
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    attacker: Vec<String>,
    /// What the defender has: focus, evade, stress, and the ids of cards
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    defender: Vec<String>,
    /// The chance of a theft with this many tracking tokens
    #[arg(long, value_name = "TRACKING", conflicts_with_all = ["defence", "attacker", "defender"])]
    steal: Option<u8>,
}

/// Finer than the window's whole percentages, as these figures get compared.
fn percent(chance: f64) -> String {
    tr!("percent", number = decimals(chance * 100.0, 2))
}

fn steal(tracking: u8) -> Report {
    let hauls =
        Library::shipped().mission("den-of-thieves").map(|mission| Goals::of(mission).hauls).unwrap_or_default();
    let chance =
        hauls.into_iter().flatten().find_map(|haul| haul.contest).map_or(0.0, |contest| contest.chance(tracking));
    Report {
        text: tr!("xwing-cli-steal", tracking = tracking, chance = percent(chance)),
        json: json!({ "tracking": tracking, "chance": chance }),
    }
}

/// A word that is not known is wrong usage.
fn side(dice: Option<u8>, words: &[String], is_attacker: bool) -> Described {
    let (option, tokens) =
        if is_attacker { ("--attacker", "focus, lock, stress, twice") } else { ("--defender", "focus, evade, stress") };
    Described::read(dice.unwrap_or(0), words, is_attacker, &Library::shipped().cards).unwrap_or_else(|wrong| {
        let message = match wrong {
            WrongWord::Unknown(word, nearest) => {
                let tip = nearest.map(|id| format!("\n  tip: a similar card exists: '{id}'\n")).unwrap_or_default();
                format!(
                    "invalid value '{}' for '{option}'\n  [possible values: {tokens}, or a card's id]\n{tip}",
                    word.escape_debug()
                )
            }
            WrongWord::TooMany(limit) => format!("'{option}' takes at most {limit} cards\n"),
        };
        clap::Error::raw(ErrorKind::InvalidValue, message).exit()
    })
}

fn attack(options: &OddsOptions) -> Report {
    let (attacker, defender) =
        (side(options.attack, &options.attacker, true), side(options.defence, &options.defender, false));
    let odds = attacker.odds_against(&defender, Library::shipped());
    let rows = odds.damage.iter().enumerate().map(|(damage, &chance)| {
        tr!("xwing-cli-damage", damage = format!("{damage:>2}"), chance = format!("{:>7}", percent(chance)))
    });
    let summary = tr!("xwing-cli-expected", damage = decimals(odds.expected, 3), chance = percent(odds.hit));
    Report {
        text: rows
            .chain([summary])
            .chain((!odds.is_exact).then(|| tr!("xwing-cli-estimated")))
            .collect::<Vec<_>>()
            .join("\n"),
        json: json!({ "expected_damage": odds.expected, "odds": odds.damage, "hit_chance": odds.hit, "exact": odds.is_exact }),
    }
}

pub const COMMANDS: GameCommands = GameCommands { parser, run };

fn parser() -> clap::Command {
    let command = Command::augment_subcommands(clap::Command::new("xwing"));
    command.about("Work out X-Wing's odds").subcommand_required(true).arg_required_else_help(true)
}

fn run(matches: &ArgMatches) -> Result<Report, CommandError> {
    let Command::Odds(options) = Command::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    Ok(options.steal.map_or_else(|| attack(&options), steal))
}
