//! `rangeband xwing`

use clap::{ArgGroup, ArgMatches, Args, FromArgMatches, Subcommand, ValueEnum, value_parser};

use rangeband_text::{decimals, tr};
use rangeband_xwing::{AttackTokens, DefenceTokens, Goals, Library, MAX_DICE, attack_odds};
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
    /// The tokens that the attacker may spend
    #[arg(long, value_name = "TOKENS", value_delimiter = ',', ignore_case = true)]
    attacker: Vec<AttackerToken>,
    /// The tokens that the defender may spend
    #[arg(long, value_name = "TOKENS", value_delimiter = ',', ignore_case = true)]
    defender: Vec<DefenderToken>,
    /// The chance of a theft with this many tracking tokens
    #[arg(long, value_name = "TRACKING", conflicts_with_all = ["defence", "attacker", "defender"])]
    steal: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum AttackerToken {
    Focus,
    Lock,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum DefenderToken {
    Focus,
    Evade,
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

fn attack(options: &OddsOptions) -> Report {
    let attacker = AttackTokens {
        focus: options.attacker.contains(&AttackerToken::Focus),
        lock: options.attacker.contains(&AttackerToken::Lock),
    };
    let defender = DefenceTokens {
        focus: options.defender.contains(&DefenderToken::Focus),
        evade: options.defender.contains(&DefenderToken::Evade),
    };
    let odds = attack_odds(options.attack.unwrap_or(0), options.defence.unwrap_or(0), attacker, defender);
    let rows = odds.damage.iter().enumerate().map(|(damage, &chance)| {
        tr!("xwing-cli-damage", damage = format!("{damage:>2}"), chance = format!("{:>7}", percent(chance)))
    });
    let summary = tr!("xwing-cli-expected", damage = decimals(odds.expected, 3), chance = percent(odds.hit));
    Report {
        text: rows.chain([summary]).collect::<Vec<_>>().join("\n"),
        json: json!({ "expected_damage": odds.expected, "odds": odds.damage, "hit_chance": odds.hit }),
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
