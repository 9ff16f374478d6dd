//! What the program says when it panics: where the game is.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_storage::{self as storage, KnownFile};

use crate::overlay::dialog::Dialog;
use crate::window::Canvas;
use crate::words::{self, say};

/// A program that is started from an icon has no terminal, so the message also waits here for the next start.
const UNREAD: &str = "crash.txt";
const READ: &str = "last-crash.txt";

#[derive(Clone, Debug, PartialEq)]
pub enum Whereabouts {
    /// There is no game, or it has no decision yet.
    NoGame,
    Saved(PathBuf),
    /// Saving has failed since this file, if any, was written.
    Behind(Option<PathBuf>),
}

static WHEREABOUTS: Mutex<Whereabouts> = Mutex::new(Whereabouts::NoGame);

pub fn note(whereabouts: Whereabouts) {
    *WHEREABOUTS.lock().unwrap_or_else(PoisonError::into_inner) = whereabouts;
}

pub fn install_hook(home: PathBuf) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let whereabouts = WHEREABOUTS.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let game = match whereabouts {
            Whereabouts::NoGame => say!("crash-no-game", folder = home.to_string_lossy()),
            Whereabouts::Saved(path) => say!("crash-saved", file = path.to_string_lossy()),
            Whereabouts::Behind(Some(path)) => say!("crash-behind", file = path.to_string_lossy()),
            Whereabouts::Behind(None) => say!("crash-unsaved"),
        };
        _ = writeln!(std::io::stderr(), "\n{}\n{game}", say!("crash-title"));
        let detail = say!("crash-detail", detail = words::shortened(&panic.to_string()));
        // One panic may bring on others, and the first is the cause.
        _ = storage::create(&home.join(UNREAD), format!("{game}\n\n{detail}\n"));
    }));
}

/// The message from the last run, until the player has read it.
#[derive(Resource)]
pub struct LastCrash(Option<String>);

impl LastCrash {
    pub fn read(home: &Path) -> Self {
        let text = storage::read_text(&home.join(UNREAD)).ok();
        if let Some(text) = &text {
            _ = KnownFile::as_found(home.join(READ)).write(text);
            _ = fs::remove_file(home.join(UNREAD));
        }
        Self(text.map(|text| text.trim().to_owned()))
    }
}

pub fn show_last_crash(canvas: Res<Canvas>, mut crash: ResMut<LastCrash>) {
    let Some(text) = &crash.0 else { return };
    if (Dialog { title: &say!("crash-last-time"), text, width: 640.0 }).tell(&canvas.ctx) {
        crash.0 = None;
        canvas.animate();
    }
}
