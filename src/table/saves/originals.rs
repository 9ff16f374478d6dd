//! The autosaves of the game that a copy or a replay comes from, and the question before a second line of it is played.

use std::path::Path;

use bevy::prelude::{Commands, Res, ResMut, Resource};
use rangeband_core::{Faults, Game, Loaded, Record, seed_of_save};
use rangeband_host::{is_real_and_unfinished, shows_a_position_of};
use rangeband_storage::{self as storage, KnownFile};

use super::AUTOSAVES;
use super::earlier::step_lines;
use super::files::{SaveFile, deleted, files_in, load};
use crate::table::{Opening, PracticeQuestion, Trouble};
use crate::window::Canvas;

/// The deleted ones come last, and count since they can be brought back.
fn autosaves() -> impl Iterator<Item = SaveFile> {
    files_in(&[AUTOSAVES]).into_iter().chain(deleted().into_iter().filter(SaveFile::is_automatic))
}

pub fn with_seed(seed: u64) -> impl Iterator<Item = SaveFile> {
    autosaves().filter(move |file| seed_of(&file.path) == Some(seed))
}

pub fn seed_of(path: &Path) -> Option<u64> {
    seed_of_save(&storage::read_text(path).ok()?)
}

fn read<G: Game>(file: SaveFile) -> Option<(SaveFile, Record<G>)> {
    if !G::HAS_RULES {
        return None;
    }
    let Loaded { record, flaws, .. } = load(&file.path).ok()?.replay::<G>().ok()?;
    flaws.is_empty().then_some((file, record))
}

/// Each sound autosave of this game.
pub fn of<G: Game>(game: &Record<G>) -> Vec<(SaveFile, Record<G>)> {
    let found = with_seed(game.seed()).filter_map(read::<G>);
    found.filter(|(_, record)| record.history().scenario() == game.history().scenario()).collect()
}

/// The real games that an export to show may have been made from.
pub fn of_shown<G: Game>(shown: &Record<G>) -> Vec<(SaveFile, Record<G>)> {
    // Replaying every autosave would be slow, so they are sifted by one line first.
    let save = shown.to_save();
    let Some(last) = step_lines(&save).last() else { return Vec::new() };
    let has_step = |file: &SaveFile| storage::read_text(&file.path).is_ok_and(|text| text.contains(last));
    let found = autosaves().filter(has_step).filter_map(read::<G>);
    found.filter(|(_, game)| shows_a_position_of(shown, game)).collect()
}

/// Reads an original to go on with it. A deleted one is brought back.
pub fn take_up(file: &SaveFile) -> Result<KnownFile, Faults> {
    let path = if file.is_deleted() { file.bring_back()? } else { file.path.clone() };
    Ok(load(&path)?.file)
}

/// Insert it to ask.
#[derive(Resource)]
pub struct SecondLine {
    question: PracticeQuestion,
    /// The unfinished real games that it would make practice.
    originals: Vec<SaveFile>,
    opening: Option<Opening>,
}

impl SecondLine {
    /// Gives the way to a second line of a game, which asks first if anything would become practice that is not yet.
    /// `is_news` is whether the player has yet to learn that the new line is practice itself.
    pub fn guard<G: Game>(opening: Opening, originals: Vec<(SaveFile, Record<G>)>, is_news: bool) -> Opening {
        let is_news = is_news && !originals.iter().any(|(_, record)| record.is_practice());
        let real = originals.into_iter().filter(|(_, record)| is_real_and_unfinished(record));
        let originals = Vec::from_iter(real.map(|(file, _)| file));
        let text = match (originals.is_empty(), is_news) {
            (true, false) => return opening,
            (true, true) => "practice-copy",
            (false, _) => "practice-second-line",
        };
        let question = PracticeQuestion { no: "cancel", ..PracticeQuestion::about(text) };
        Opening::of_question(Self { question, originals, opening: Some(opening) })
    }
}

pub fn ask_about_second_line(
    mut commands: Commands,
    canvas: Res<Canvas>,
    line: Option<ResMut<SecondLine>>,
    mut trouble: ResMut<Trouble>,
) {
    let Some(mut line) = line else { return };
    let Some(agreed) = line.question.ask(&canvas.ctx) else { return };
    if let Some(opening) = line.opening.take().filter(|_| agreed) {
        let marked = line.originals.iter().try_for_each(SaveFile::mark_as_practice);
        trouble.open_or_tell(&mut commands, marked.map(|()| opening));
    }
    commands.remove_resource::<SecondLine>();
    canvas.animate();
}
