//! What the program says when it panics: where the game is.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_mat::Canvas;
use rangeband_storage::saves::SaveLocation;
use rangeband_storage::{self as storage, KnownFile};
use rangeband_text::{self as text, tr};
use rangeband_ui::Dialog;

/// A program that is started from an icon has no terminal, so the message also waits here for the next start.
const UNREAD: &str = "crash.txt";
const READ: &str = "last-crash.txt";

static WHEREABOUTS: Mutex<SaveLocation> = Mutex::new(SaveLocation::NoGame);

pub fn note(location: SaveLocation) {
    *WHEREABOUTS.lock().unwrap_or_else(PoisonError::into_inner) = location;
}

pub fn install_hook(home: PathBuf) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let location = WHEREABOUTS.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let game = match location {
            SaveLocation::NoGame => tr!("crash-no-game", folder = home.to_string_lossy()),
            SaveLocation::Saved(path) => tr!("crash-saved", file = path.to_string_lossy()),
            SaveLocation::Behind(Some(path)) => tr!("crash-behind", file = path.to_string_lossy()),
            SaveLocation::Behind(None) => tr!("crash-unsaved"),
        };
        _ = writeln!(std::io::stderr(), "\n{}\n{game}", tr!("crash-title"));
        let detail = tr!("crash-detail", detail = text::shortened(&panic.to_string()));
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
    if (Dialog { title: &tr!("crash-last-time"), text, width: 640.0 }).tell(&canvas.ctx) {
        crash.0 = None;
        canvas.animate();
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, player_rng, random_command};
    use rangeband_host::Host;
    use rangeband_storage::saves::{AUTOSAVES, Autosave, load};
    use rangeband_xwing::XWing;
    use tempfile::TempDir;

    use super::*;
    use crate::playable::Playable;
    use crate::scenarios;
    use crate::table::Table;

    /// The test runs itself again, since a panic hook belongs to the whole process.
    #[test]
    fn a_panic_says_where_the_game_is_and_it_is_there() {
        if let Some(home) = std::env::var_os("TEST_PANICS_IN").map(PathBuf::from) {
            install_hook(home.clone());
            let record = XWing::start(&scenarios::find("dogfight".as_ref()).unwrap().document, 1).unwrap();
            let (seat, command) = random_command(record.game(), &mut player_rng(1)).unwrap();
            let mut table = Table::new(Host::saved_as(record, Autosave::fresh_in(home, XWing::ID)));
            table.play_for(seat, command).unwrap();
            table.save_if_due();
            panic!("a bug in drawing");
        }
        let (home, this) = (TempDir::new().unwrap(), std::thread::current());
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output =
            again.args(["--exact", this.name().unwrap(), "--nocapture"]).env("TEST_PANICS_IN", home.path()).output();
        let [save] = storage::files_at(&home.path().join(AUTOSAVES), &["ron"]).try_into().unwrap();
        assert_eq!(load(&save).unwrap().replay::<XWing>().unwrap().history.steps().len(), 1);
        let note = fs::read_to_string(home.path().join("crash.txt")).unwrap();
        for message in [String::from_utf8(output.unwrap().stderr).unwrap(), note] {
            assert!(message.contains(save.to_str().unwrap()) && message.contains("a bug in drawing"), "{message}");
        }
    }
}
