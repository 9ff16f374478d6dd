//! The games that the program plays.

use clap::ArgMatches;
use rangeband_core::{Cause, Computer, Document, Faults, Seat};

use crate::cli::{Failure, Report};
use crate::log::Narrator;

mod dice;
mod free_table;
pub mod prisoners;
pub mod space_alert;
mod xwing;

/// Makes an array of one expression for each game, with `$game` standing for its type. A game is registered here.
macro_rules! each_game {
    ($game:ident => $each:expr) => {
        $crate::games::each_game!($game => $each; rangeband_xwing::XWing, rangeband_space_alert::SpaceAlert, rangeband_prisoners::Prisoners, rangeband_free_table::FreeTable)
    };
    ($game:ident => $each:expr; $($type:ty),+) => {
        [$({
            type $game = $type;
            $each
        }),+]
    };
}
pub(crate) use each_game;

/// Evaluates an expression for the game with this id, or gives the cause to report.
macro_rules! with_game {
    ($id:expr, $game:ident => $job:expr) => {
        $crate::games::each_game!($game => rangeband_core::same_word($id, <$game as rangeband_core::Game>::ID).then(|| $job))
            .into_iter()
            .flatten()
            .next()
            .ok_or_else(|| $crate::games::unknown_game($id))
    };
}
pub(crate) use with_game;

pub fn unknown_game(id: &str) -> Cause {
    Cause::unknown("file-unknown-game", id, each_game!(G => <G as rangeband_core::Game>::ID))
}

/// What the program needs of a game, apart from the window.
pub trait Playable: Narrator + Computer {
    /// Reads a scenario file whose `game` field names this game.
    fn read_scenario(file: &Document) -> Result<Self::Scenario, Faults>;

    /// A plan in words: for each of its parts, what to do and why.
    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)>;

    /// The game's own commands, under its id: `rangeband xwing odds`.
    fn commands() -> clap::Command;

    fn run_command(matches: &ArgMatches) -> Result<Report, Failure>;
}
