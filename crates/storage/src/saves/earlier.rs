//! A game's earlier autosaves. They are found by the name of its file alone, so a ruined header does not hide them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use rangeband_core::{Game, Record};

use super::AUTOSAVES;
use super::files::SaveFile;
use crate::KnownFile;

const FOLDER: &str = "earlier-autosaves";
/// How many decisions apart the milestones are. A clock's ticks are no decisions.
const MILESTONE_DECISIONS: usize = 10;
/// Besides the latest undos, this many are kept for holding the most steps that the game has lost.
const COSTLIEST_UNDOS: usize = 3;

/// Why an autosave was kept when the next replaced it. Each has its own depth, so that none crowds out another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptBecause {
    Previous,
    Milestone,
    Undo,
    ClearTable,
}

impl KeptBecause {
    const ALL: [Self; 4] = [Self::Previous, Self::Milestone, Self::Undo, Self::ClearTable];

    /// What leads from the old text of a save to the new, which is this record's.
    pub(super) fn of<G: Game>(old: &str, new: &str, record: &Record<G>) -> Self {
        let steps = record.history().steps();
        let (before, added) = steps.split_at(step_lines(old).count().min(steps.len()));
        let milestone = |steps: &[rangeband_core::Step<G>]| {
            steps.iter().filter(|step| !G::is_tick(&step.command)).count() / MILESTONE_DECISIONS
        };
        match () {
            () if steps_lost(old, new) > 0 => Self::Undo,
            () if added.iter().any(|step| G::is_sweeping(&step.command)) => Self::ClearTable,
            () if milestone(before) != milestone(steps) => Self::Milestone,
            () => Self::Previous,
        }
    }

    /// Its part of a file's name, and how many of the latest are kept.
    fn word_and_depth(self) -> (&'static str, usize) {
        [("previous", 1), ("milestone", 5), ("undo", 3), ("clearing", 3)][self as usize]
    }
}

pub struct Earlier {
    pub file: SaveFile,
    pub occasion: KeptBecause,
    /// Counts up through a game, since a clock may be put back.
    number: u64,
}

pub fn step_lines(save: &str) -> impl Iterator<Item = &str> {
    save.lines().filter(|line| line.starts_with("(seat:"))
}

/// How many of the old save's steps the new one lacks.
fn steps_lost(old: &str, new: &str) -> usize {
    step_lines(old).count() - step_lines(old).zip(step_lines(new)).take_while(|(old, new)| old == new).count()
}

fn folder_of(autosave: &Path) -> Option<PathBuf> {
    let home = autosave.parent().filter(|folder| folder.ends_with(AUTOSAVES))?.parent()?;
    Some(home.join(FOLDER).join(autosave.file_stem()?))
}

/// The latest first.
pub fn of(autosave: &Path) -> Vec<Earlier> {
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name();
        let (number, word) = name.to_str()?.strip_suffix(".ron")?.split_once('-')?;
        let occasion = KeptBecause::ALL.into_iter().find(|occasion| occasion.word_and_depth().0 == word)?;
        Some(Earlier { file: SaveFile::at(entry.path())?, occasion, number: number.parse().ok()? })
    };
    let entries = folder_of(autosave).and_then(|folder| fs::read_dir(folder).ok());
    let mut earlier = Vec::from_iter(entries.into_iter().flatten().flatten().filter_map(read));
    earlier.sort_by_key(|earlier| Reverse(earlier.number));
    earlier
}

/// Keeps an autosave that is about to be replaced. A failure here must not keep the game itself from being saved.
pub(super) fn keep(file: &KnownFile, old: &str, new: &str, occasion: KeptBecause) {
    let autosave = file.path();
    let (Some(folder), kept, (word, depth)) = (folder_of(autosave), of(autosave), occasion.word_and_depth()) else {
        return;
    };
    let path = folder.join(format!("{:05}-{word}.ron", kept.first().map_or(1, |last| last.number.saturating_add(1))));
    let text = |earlier: &Earlier| crate::read_text(&earlier.file.path).unwrap_or_default();
    let (alike, others): (Vec<_>, Vec<_>) = kept.into_iter().partition(|earlier| earlier.occasion == occasion);
    if alike.first().is_some_and(|last| last.file.size == old.len() as u64 && text(last) == old) {
        return;
    }
    if crate::keep_as(file, &path).is_err() {
        return;
    }
    let mut surplus = Vec::from_iter(alike.into_iter().skip(depth - 1));
    if occasion == KeptBecause::Undo {
        surplus.sort_by_cached_key(|earlier| Reverse(steps_lost(&text(earlier), new)));
        surplus.drain(..COSTLIEST_UNDOS.min(surplus.len()));
    }
    surplus.extend(others.into_iter().filter(|earlier| earlier.occasion == KeptBecause::Previous));
    surplus.iter().for_each(|earlier| _ = fs::remove_file(&earlier.file.path));
}
