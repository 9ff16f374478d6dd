//! Where saves live, and when they are written.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bevy::prelude::*;
use rangeband_core::{Faults, Loaded, Viewer, game_of_save};

use super::{Staged, Table};
use crate::games::with_game;
use crate::overlay::toast::Toast;
use crate::settings::Control;
use crate::store;
pub use crate::store::home;
use crate::window::Canvas;
use crate::words::{self, Tone, say};

const AUTOSAVES: &str = "autosaves";
const SAVES: &str = "saves";

/// A name that no other game, or running copy, will pick.
pub(super) fn new_file(folder: &str, game: &str) -> PathBuf {
    let stamp = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
    home().join(folder).join(format!("{game}-{stamp}-{:04x}.ron", rand::random::<u16>()))
}

/// Each game has a file of its own, so that a new game never replaces an old one.
pub struct Autosave {
    path: PathBuf,
    pub is_due: bool,
    failing: bool,
}

impl Autosave {
    pub fn fresh(game: &str) -> Self {
        Self { path: new_file(AUTOSAVES, game), is_due: false, failing: false }
    }

    /// Goes on in the same file if that is an autosave. A save that the player made stays as it is.
    pub fn continuing(game: &str, opened: &Path) -> Self {
        let fresh = Self::fresh(game);
        if opened.parent() == fresh.path.parent() { Self { path: opened.to_owned(), ..fresh } } else { fresh }
    }
}

pub fn save_copy<G: Staged>(canvas: &Canvas, toast: &mut Toast, table: &Table<G>) {
    let path = new_file(SAVES, G::ID);
    match store::write_text(&path, &table.record.to_save()) {
        Ok(()) => toast.say(canvas, Tone::Good, say!("saved", file = path.to_string_lossy())),
        Err(faults) => toast.say(canvas, Tone::Danger, say!("save-failed", cause = words::faults(&faults))),
    }
}

pub fn keep_saved<G: Staged>(canvas: Res<Canvas>, mut toast: ResMut<Toast>, mut table: ResMut<Table<G>>) {
    if table.review.is_none() && canvas.asked(Control::Save) {
        save_copy(&canvas, &mut toast, &table);
    }
    // Set-ups are saved by name, and would crowd the saved games.
    if !table.lab && std::mem::take(&mut table.autosave.is_due) {
        let written = store::write_text(&table.autosave.path, &table.record.to_save());
        if let (Err(faults), false) = (&written, table.autosave.failing) {
            toast.say(&canvas, Tone::Danger, say!("autosave-failed", cause = words::faults(faults)));
        }
        table.autosave.failing = written.is_err();
        canvas.animate();
    }
}

impl<G: Staged> Table<G> {
    pub(super) fn is_unsaved(&self) -> bool {
        self.autosave.failing
    }
}

#[derive(Clone, Debug)]
pub struct SaveFile {
    pub path: PathBuf,
    pub written: SystemTime,
    pub automatic: bool,
}

/// What an onlooker could say of a saved game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub title: String,
    pub state: String,
    pub art: &'static str,
    pub finished: bool,
}

/// Every save in the player's folder, the newest first.
pub fn list() -> Vec<SaveFile> {
    files_in(&[AUTOSAVES, SAVES])
}

pub(super) fn files_in(folders: &[&str]) -> Vec<SaveFile> {
    let in_folder = |&folder: &&str| {
        let automatic = folder == AUTOSAVES;
        let entries = std::fs::read_dir(home().join(folder)).into_iter().flatten().flatten();
        entries.filter_map(move |entry| {
            let path = Some(entry.path())
                .filter(|path| path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("ron")))?;
            Some(SaveFile { path, written: entry.metadata().ok()?.modified().ok()?, automatic })
        })
    };
    let mut files = Vec::from_iter(folders.iter().flat_map(in_folder));
    files.sort_by_key(|file| std::cmp::Reverse(file.written));
    files
}

impl SaveFile {
    pub fn summary(&self) -> Result<Summary, Faults> {
        let (file, text) = (self.path.to_string_lossy(), store::read_text(&self.path)?);
        let game = game_of_save(&file, &text)?;
        with_game!(&game, G => Loaded::<G>::from_save(&file, &text).map(summarise))
            .map_err(|cause| Faults::of_file(&file, cause))?
    }
}

fn summarise<G: Staged>(loaded: Loaded<G>) -> Summary {
    let game = loaded.record.game();
    let view = game.view(Viewer::Public);
    let last = loaded.record.history().steps().last().map(|step| step.seat);
    let progress = match G::HAS_RULES && loaded.record.is_practice() {
        true => say!("progress-practice", progress = G::progress(&view)),
        false => G::progress(&view),
    };
    let next = match (game.outcome(), last.filter(|&seat| game.due().contains(seat)).or(game.due().first())) {
        _ if !loaded.flaws.is_empty() => say!("summary-flawed"),
        _ if !G::HAS_RULES => say!("free-summary"),
        (Some(outcome), _) => G::result(&view, outcome).0,
        (None, seat) => seat.map(|seat| say!("summary-due", seat = G::seat_name(&view, seat))).unwrap_or_default(),
    };
    Summary {
        title: G::title(loaded.history.scenario()),
        state: words::plain(&say!("summary", progress = progress, next = next)),
        art: G::poster().art,
        finished: game.outcome().is_some(),
    }
}
