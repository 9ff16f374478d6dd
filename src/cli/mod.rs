//! The command line: its parser, a file for each command, and how a report or an error is printed.
//!
//! It knows the games only as [`CliGame`]s, and the window only as a function to call.

mod advise;
pub mod check;
mod completions;
mod game;
mod list;
pub mod options;
mod rate;
mod replay;
mod review;
mod sim;
mod squads;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use rangeband_core::{Cause, Detail, Faults, Level};
use rangeband_storage::settings::SettingsFile;
use rangeband_text::{self as text, Language};
use serde_json::json;

pub use self::game::{CliGame, FileCheck, GameCommands, TextCheck, WithSquads};
use crate::registry::Registry;
use crate::scenarios::{self, ScenarioFile};

const ABOUT: &str = "A tabletop simulator that knows the rules of X-Wing, Space Alert and Hell Dorado's Prisoners.
With no command, it opens the menu.";

const AFTERWORD: &str = "Examples:
  rangeband play den-of-thieves --players person,strong
  rangeband sim prisoners --games 100 --bots quick
  rangeband xwing odds --attack 3 --defence 2 --attacker focus
  rangeband check my-squad.xws
  rangeband sim dogfight --games 10 --bots quick --squads spectre-cell,emperors-aces

RANGEBAND_HOME overrides the folder that holds saves, squads, scenarios and settings.
The exit code is 0 when done, 1 for a bad file or a failed job, and 2 for wrong usage.";

#[derive(Parser)]
#[command(version, about = ABOUT, after_help = AFTERWORD)]
struct Options {
    /// Print one JSON object and nothing else
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on a scenario, with its default forces
    Play {
        /// An id from `list`, or a scenario file
        scenario: PathBuf,
        /// Roll the same dice as any other game with this seed
        #[arg(long)]
        seed: Option<u64>,
        /// Who plays each seat, in order and separated by commas [default: people]
        #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = options::player())]
        players: Vec<options::Player>,
        /// Judge by eye: no previews or odds, and only the measuring that the printed rules allow
        #[arg(long)]
        real_table: bool,
        #[command(flatten)]
        squads: squads::Squads,
    },
    /// Open the window on a saved game
    Open {
        /// A saved game or set-up
        save: PathBuf,
    },
    /// List the scenarios, your own included
    List,
    /// List every fault of a scenario, a save, a squad, a company or a Space Alert game
    Check {
        /// Its kind is told from what is in it, whatever its name
        file: PathBuf,
    },
    /// Replay a saved game, and print its log and result
    Replay {
        /// A saved game, finished or not
        save: PathBuf,
    },
    /// Have computer players play a scenario many times
    Sim(sim::Options),
    /// Rate a set-up by playing it out; quick players place whatever has no position yet
    Rate(rate::Options),
    /// Give the best choices at the next decision of a duel; an unfinished game of yours becomes practice
    Advise(advise::Options),
    /// Review a finished duel: what moved the win chance, and the decisions that cost most
    Review(review::Options),
    /// Print a script that makes a shell complete these commands
    #[command(display_order = 100)]
    Completions(completions::Options),
}

/// What the window opens on.
pub enum Launch {
    Menu,
    Play { scenario: Box<ScenarioFile>, seed: Option<u64>, players: Vec<Option<Level>>, real_table: bool },
    Open(PathBuf),
}

/// What a command prints, with and without `--json`.
pub struct Report {
    pub text: String,
    pub json: serde_json::Value,
}

/// A bad file or a failed job.
pub struct CommandError {
    message: String,
    /// What could be done all the same.
    report: Option<Report>,
}

impl From<String> for CommandError {
    fn from(message: String) -> Self {
        Self { message, report: None }
    }
}

impl From<Faults> for CommandError {
    fn from(faults: Faults) -> Self {
        text::faults(&faults).into()
    }
}

fn parser(games: &Registry<CliGame>) -> clap::Command {
    let own = games.iter().filter_map(|(_, game)| Some((game.commands?.parser)()));
    Command::augment_subcommands(Options::command()).subcommands(own)
}

pub fn run(games: &Registry<CliGame>, open_window: impl FnOnce(Launch) -> Result<(), CommandError>) -> ExitCode {
    // Only the window mends or reports damaged settings.
    SettingsFile::at_home().read().unwrap_or_default().put_in_force();
    let matches = match parser(games).try_get_matches() {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return finish(help.print(), None),
        Err(usage) => usage.exit(),
    };
    let json = matches.get_flag("json");
    // Scripts read the same words on every machine.
    if json {
        text::speak(Language::English);
    }
    let (report, failure) = match dispatch(games, &matches, open_window) {
        Ok(report) => (report, None),
        Err(CommandError { message, report }) => (report, Some(message)),
    };
    let output = match (report, &failure) {
        (Some(report), _) => Some(if json { report.json.to_string() } else { report.text }),
        (None, Some(message)) if json => Some(json!({ "error": message }).to_string()),
        (None, _) => None,
    };
    finish(output.map_or(Ok(()), |output| writeln!(io::stdout(), "{output}")), failure)
}

fn finish(written: io::Result<()>, failure: Option<String>) -> ExitCode {
    // A reader that has gone away, as `head` does, is no failure.
    let lost = written.and_then(|()| io::stdout().flush()).err().filter(|error| error.kind() != ErrorKind::BrokenPipe);
    let lost =
        lost.map(|error| text::cause(&Cause::new("output-unwritable").with("detail", Detail::System(error.kind()))));
    let messages = Vec::from_iter(failure.into_iter().chain(lost));
    if messages.is_empty() {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "{}", messages.join("\n"));
    ExitCode::FAILURE
}

fn dispatch(
    games: &Registry<CliGame>,
    matches: &ArgMatches,
    open_window: impl FnOnce(Launch) -> Result<(), CommandError>,
) -> Result<Option<Report>, CommandError> {
    let window = |launch| open_window(launch).map(|()| None);
    let Some((name, own)) = matches.subcommand() else { return window(Launch::Menu) };
    if let Some(commands) = games.get(name).ok().and_then(|game| game.commands) {
        return (commands.run)(own).map(Some);
    }
    match Command::from_arg_matches(matches).unwrap_or_else(|error| error.exit()) {
        Command::Play { scenario, seed, players, real_table, squads } => {
            let scenario = Box::new(squads.put_in(games, scenarios::find(&scenario)?)?);
            let players = players.iter().map(|player| player.0).collect();
            window(Launch::Play { scenario, seed, players, real_table })
        }
        Command::Open { save } => window(Launch::Open(save)),
        Command::Check { file } => check::run(games, &file).map(Some),
        Command::List => Ok(Some(list::run(games))),
        Command::Replay { save } => replay::run(games, &save).map(Some),
        Command::Sim(options) => sim::run(games, &options).map(Some),
        Command::Rate(options) => rate::run(games, &options).map(Some),
        Command::Advise(options) => advise::run(games, &options).map(Some),
        Command::Review(options) => review::run(games, &options).map(Some),
        Command::Completions(options) => Ok(Some(completions::run(&options, parser(games)))),
    }
}
