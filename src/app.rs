//! The only file that knows every part: it registers the games, and builds the program from them.

use std::process::ExitCode;

use rangeband_text::tr;

use crate::cli::{CommandError, Launch};
use crate::registration::Registration;
use crate::{cli, games};

/// In the order of the menu. A game is added with one line here.
pub fn shipped_games() -> Vec<Registration> {
    vec![
        games::xwing::register(),
        games::space_alert::register(),
        games::prisoners::register(),
        games::free_table::register(),
    ]
}

/// Reads the command line, and runs a command or opens the window.
pub fn run(games: Vec<Registration>) -> ExitCode {
    cli::run(&Registration::for_commands(&games), |launch| open_window(&games, launch))
}

#[cfg(not(feature = "window"))]
fn open_window(_: &[Registration], _: Launch) -> Result<(), CommandError> {
    Err(tr!("window-not-built").into())
}

#[cfg(feature = "window")]
fn open_window(games: &[Registration], launch: Launch) -> Result<(), CommandError> {
    use bevy::prelude::Command;

    use crate::table::{PlayMode, Seating};
    use crate::{screens, table, window};

    let games = Registration::for_window(games);
    // A bad file is reported before any window opens.
    let start = match launch {
        Launch::Menu => None,
        Launch::Open(save) => Some(games.open_save(&save)?),
        Launch::Play { scenario, seed, players, real_table } => {
            let start = games.start_scenario(&scenario, seed)?;
            if players.len() > start.seat_count.into() {
                return Err(tr!("play-too-many-players", seats = start.seat_count).into());
            }
            if real_table && !start.has_real_table {
                return Err(tr!("play-no-real-table").into());
            }
            Some(start.seating(&Seating { players, mode: PlayMode::HotSeat, real_table }))
        }
    };
    let mut app = window::new_app()?;
    app.insert_resource(games.clone()).add_plugins((table::shared_plugin, screens::plugin));
    for (_, game) in games.iter() {
        (game.plugin)(&mut app);
    }
    if let Some(start) = start {
        start.apply(app.world_mut());
    }
    Ok(window::run(app)?)
}
