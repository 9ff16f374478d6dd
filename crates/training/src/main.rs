//! `rangeband-training`: `scripts/train` and `scripts/measure-coach` say how it is run.

use std::error::Error;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use rangeband_core::{Deployment, Learner, Level, Seat};
use rangeband_training::match_up::{AnyMatchUp, MatchUp};
use rangeband_training::measure::{calibration, earlier, lab, players, review};
use rangeband_training::{AllCores, Progress, Schedule, forces};

#[derive(Parser)]
enum Command {
    /// Learns a duel's evaluation by self-play
    Train(Training),
    /// Prints one of the coach's figures
    Measure {
        /// The id of a shipped scenario
        scenario: String,
        /// A file of real X-Wing lists, to fly in place of the scenario's forces
        #[arg(long, global = true)]
        lists: Option<PathBuf>,
        #[arg(long, global = true, default_value_t = 200)]
        games: usize,
        /// The players, in seat order
        #[arg(long, global = true, default_value = "quick", value_delimiter = ',', value_parser = level)]
        level: Vec<Level>,
        #[command(subcommand)]
        figure: Figure,
    },
}

#[derive(Args)]
struct Training {
    duel: Duel,
    /// The file to write
    #[arg(long)]
    out: PathBuf,
    /// An evaluation to go on from
    #[arg(long)]
    from: Option<PathBuf>,
    #[command(flatten)]
    schedule: Schedule,
}

#[derive(Clone, Copy, ValueEnum)]
enum Duel {
    Xwing,
    Prisoners,
}

#[derive(Subcommand)]
enum Figure {
    /// Who wins, how fast, and the slowest decision
    Games,
    /// How often today's player beats that of an earlier commit
    Earlier {
        /// That commit's build of `opponent`
        program: PathBuf,
    },
    /// Whether a side wins as often as its chance says
    Calibration,
    /// How long a review takes
    ReviewTimes,
    /// Whether the review finds a blunder that is planted in a game
    Blunders,
    /// How far the lab's first rating of twelve set-ups is from its rating between strong players
    LabRatings {
        /// The seat that sets up, from 0
        #[arg(long, default_value_t = 0)]
        seat: u8,
    },
    /// How far "Set up for me" is behind Suggest
    SetUpForMe {
        /// The seat that sets up, from 0
        #[arg(long, default_value_t = 0)]
        seat: u8,
        /// How many tables to set up on
        #[arg(long, default_value_t = 4)]
        tables: usize,
    },
    /// How often an X-Wing player bumps into its own ships
    Bumps,
}

fn level(id: &str) -> Result<Level, String> {
    Level::ALL.into_iter().find(|level| level.id() == id).ok_or(format!("no player is called {id}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train(training) => match training.duel {
            Duel::Xwing => train(&training, forces::xwing::game),
            Duel::Prisoners => train(&training, forces::prisoners::game),
        },
        Command::Measure { scenario, lists, games, level, figure } => {
            let line = match (AnyMatchUp::read(&scenario, lists.as_deref())?, figure) {
                (AnyMatchUp::XWing(it), Figure::Bumps) => players::bumps_into_friends(&it, level[0], games),
                (AnyMatchUp::XWing(it), figure) => measure(&it, figure, &level, games)?,
                (AnyMatchUp::Prisoners(it), figure) => measure(&it, figure, &level, games)?,
            };
            println!("{line}");
            Ok(())
        }
    }
}

fn train<G: Learner>(training: &Training, new_game: fn(u64) -> Option<G>) -> Result<(), Box<dyn Error>> {
    let start = match &training.from {
        Some(file) => ron::from_str(&std::fs::read_to_string(file)?)?,
        None => training.schedule.untrained::<G>(),
    };
    if !start.fits::<G>() {
        return Err("that evaluation was trained on other features".into());
    }
    let report = |Progress { games, error }| println!("after {games} games, the mean square error is {error:.4}");
    let evaluation = rangeband_training::train(start, &training.schedule, new_game, &AllCores, report);
    let text = ron::ser::to_string_pretty(&evaluation, ron::ser::PrettyConfig::new().depth_limit(2).separator(""))?;
    Ok(std::fs::write(&training.out, format!("// Written by scripts/train.\n{text}\n"))?)
}

fn measure<G: Deployment>(
    match_up: &MatchUp<G>,
    figure: Figure,
    levels: &[Level],
    games: usize,
) -> Result<String, String> {
    Ok(match figure {
        Figure::Games => players::wins_and_times(match_up, levels, games),
        Figure::Earlier { program } => earlier::against_earlier(match_up, &program, levels[0], games)?,
        Figure::Calibration => calibration::calibration(match_up, levels[0], games),
        Figure::ReviewTimes => review::times(match_up, games),
        Figure::Blunders => review::planted_blunders(match_up, games),
        Figure::LabRatings { seat } => lab::first_against_strong(match_up, Seat(seat), games)?,
        Figure::SetUpForMe { seat, tables } => lab::chosen_against_suggested(match_up, Seat(seat), tables, games)?,
        Figure::Bumps => return Err("only X-Wing has bumps".into()),
    })
}
