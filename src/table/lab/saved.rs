//! A saved set-up: a named save whose last step confirms it.

use std::path::{Path, PathBuf};

use rangeband_coach::Setup;
use rangeband_core::{Cause, Faults, Loaded, Record, Viewer, game_of_save};
use rangeband_geometry::Point;
use rangeband_host::{Host, second_line};
use rangeband_storage::{self as storage, saves};
use rangeband_text::{self as text, Tone, tr};

use crate::table::sheet::Sheet;
use crate::table::{DuelUi, GameStart, Table};

const FOLDER: &str = "setups";

pub struct SavedSetup<G: DuelUi> {
    pub path: PathBuf,
    pub name: String,
    pub setup: Setup<G>,
    /// The name of the side that it is for.
    pub side: String,
    pub table: Point,
    pub dots: Vec<(Point, Tone)>,
    record: Record<G>,
}

impl<G: DuelUi> SavedSetup<G> {
    /// The set-ups for the scenario of this name, the newest first, and what is wrong with the files that cannot be
    /// used.
    pub fn all(title: &str) -> (Vec<Self>, Vec<String>) {
        let (mut saved, mut faults) = (Vec::new(), Vec::new());
        for file in saves::files_in(&[FOLDER]) {
            match Self::read(&file.path) {
                Ok(found) => saved.extend(found.filter(|it| G::title(it.record.history().scenario()) == title)),
                Err(found) => faults.push(text::faults(&found)),
            }
        }
        (saved, faults)
    }

    /// `None` if it is another game's.
    fn read(path: &Path) -> Result<Option<Self>, Faults> {
        let (file, text) = (path.to_string_lossy(), storage::read_text(path)?);
        if game_of_save(&file, &text)? != G::ID {
            return Ok(None);
        }
        let Loaded { record, save_faults, .. } = Loaded::<G>::from_save(&file, &text)?;
        let saved = Self::of(path, record).filter(|_| save_faults.is_empty());
        saved.map(Some).ok_or_else(|| Faults::of_file(&file, Cause::new("setups-not-a-set-up")))
    }

    fn of(path: &Path, record: Record<G>) -> Option<Self> {
        let (last, before) = record.history().steps().split_last()?;
        let (game, view) = (record.position(before.len()).clone(), record.game().view(Viewer::Public));
        game.is_deploying(last.seat).then_some(())?;
        Some(Self {
            path: path.to_owned(),
            name: text::shortened(&record.notes.name),
            setup: Setup { game, seat: last.seat, draft: Some(last.command.clone()) },
            side: G::seat_name(&view, last.seat),
            table: G::surface(&view).size,
            dots: G::dots(&view),
            record,
        })
    }

    /// Saves a whole set-up for the seat at the screen. `None` if the rules refuse it.
    pub fn write(table: &Table<G>, name: &str, setup: G::Command) -> Result<Option<Self>, Faults> {
        let Some(mut record) = table.host.open_record().cloned() else { return Ok(None) };
        let path = saves::new_file(FOLDER, G::ID);
        name.clone_into(&mut record.notes.name);
        if table.host.seat().is_none_or(|seat| record.play(seat, setup).is_err()) {
            return Ok(None);
        }
        storage::create(&path, record.to_save())?;
        Ok(Self::of(&path, record))
    }

    /// The lab, with this set-up on the mat and not yet confirmed.
    pub fn opening(&self) -> GameStart {
        let mut record = second_line(&self.record, self.record.history().steps().len() - 1, rand::random());
        record.notes.name.clear();
        if let Some(draft) = &self.setup.draft {
            record.set_draft(self.setup.seat, draft.clone());
        }
        GameStart::of_table(Table::new(Host::saved(record).in_lab()))
    }

    pub fn sheet(&self) -> Sheet {
        let title = tr!("sheet-name-with", name = &self.name, more = G::title(self.record.history().scenario()));
        Sheet::of::<G>(&title, &self.record.game().view(Viewer::Public))
    }

    /// Takes it off the list without destroying it.
    pub fn set_aside(&self) -> Result<(), Faults> {
        storage::set_aside(&self.path).map(drop)
    }
}
