//! Finding the autosaves of the game that a copy or a replay comes from.

use std::path::Path;

use rangeband_core::{Faults, Game, Loaded, Record, is_earlier_save, seed_of_save};
use rangeband_storage::saves::earlier::step_lines;
use rangeband_storage::saves::{SaveFile, automatic, load};
use rangeband_storage::{self as storage, KnownFile};

use crate::copies::shows_a_position_of;

fn with_seed(seed: u64) -> impl Iterator<Item = SaveFile> {
    automatic().filter(move |file| seed_of(&file.path) == Some(seed))
}

fn seed_of(path: &Path) -> Option<u64> {
    seed_of_save(&storage::read_text(path).ok()?)
}

fn read<G: Game>(file: SaveFile) -> Option<(SaveFile, Record<G>)> {
    if !G::HAS_RULES {
        return None;
    }
    let Loaded { record, save_faults, .. } = load(&file.path).ok()?.replay::<G>().ok()?;
    save_faults.is_empty().then_some((file, record))
}

/// Each sound autosave of this game.
pub fn of<G: Game>(game: &Record<G>) -> Vec<(SaveFile, Record<G>)> {
    let found = with_seed(game.seed()).filter_map(read::<G>);
    found.filter(|(_, record)| record.history().scenario() == game.history().scenario()).collect()
}

/// The real games that an export to show may have been made from.
pub fn of_shown<G: Game>(shown: &Record<G>) -> Vec<(SaveFile, Record<G>)> {
    // Replaying every autosave would be slow, so they are sifted by one line first. An earlier format words it otherwise.
    let save = shown.to_save();
    let Some(last) = step_lines(&save).last() else { return Vec::new() };
    let has_step = |file: &SaveFile| {
        storage::read_text(&file.path).is_ok_and(|text| text.contains(last) || is_earlier_save::<G>(&text))
    };
    let found = automatic().filter(has_step).filter_map(read::<G>);
    found.filter(|(_, game)| shows_a_position_of(shown, game)).collect()
}

/// Reads an original to go on with it. A deleted one is brought back.
pub fn take_up(file: &SaveFile) -> Result<KnownFile, Faults> {
    let path = if file.is_deleted() { file.bring_back()? } else { file.path.clone() };
    Ok(load(&path)?.file)
}

/// Whether the file is a copy of a game that has an autosave here.
pub fn is_copy_of_a_game(file: &SaveFile) -> bool {
    file.is_copy() && seed_of(&file.path).is_some_and(|seed| with_seed(seed).next().is_some())
}

/// Whether the game that this copy was made from has become practice, so that the copy would open as practice.
pub fn original_is_practice<G: Game>(copy: &Record<G>) -> bool {
    of(copy).iter().any(|(_, game)| game.is_practice())
}
