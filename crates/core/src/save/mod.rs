//! The save file: one RON value, with a header, one step a line, and an end marker.

mod stored;
mod stream;
mod write;

use self::stored::Header;
pub use self::stored::{EarlierSave, Stored, StoredStep};
use self::stream::{Label, stream};
use self::write::one_line;
pub(crate) use self::write::{HEADER, assemble, draft_line, start_lines, step_line};
use crate::fault::PathSegment;
use crate::limits::TextStats;
use crate::record::Opening;
use crate::{
    Cause, Decoded, Document, FAULT_LIMIT, Fault, Faults, FieldFault, Game, History, Notes, Place, Record, same_word,
};

/// Format 2 only adds the draft, so a save with none is still of its game's own format.
const DRAFT_FORMAT: u32 = 2;

/// Format 4 only adds the real table, in the same way.
const REAL_TABLE_FORMAT: u32 = 4;
/// Format 5 only adds a real table's guesses.
const GUESSES_FORMAT: u32 = 5;

/// The earliest format that can hold all that a save has, so that as many releases as possible can read it.
fn format_for(of_game: u32, has_draft: bool, is_real_table: bool, has_guesses: bool) -> u32 {
    let added = [(has_draft, DRAFT_FORMAT), (is_real_table, REAL_TABLE_FORMAT), (has_guesses, GUESSES_FORMAT)];
    added.into_iter().filter(|&(is_used, _)| is_used).fold(of_game, |format, (_, needed)| format.max(needed))
}

/// This program reads every format of the game up to this one.
fn latest_format<G: Game>() -> u32 {
    format_for(G::LATEST_SAVE_FORMAT, true, G::HAS_REAL_TABLE, G::HAS_REAL_TABLE)
}

/// What keeps a save from being played on from its last step. Steps are counted from 1; step 0 is the opening.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveFault<G: Game> {
    /// The file is cut or damaged after the steps that were rescued.
    Damaged(Fault),
    /// Today's rules refuse this step.
    Refused { step: usize, refusal: G::Refusal },
    /// This step comes out differently under today's rules.
    Differs { step: usize },
}

/// A save that could be opened, wholly or in part.
#[derive(Clone, Debug)]
pub struct Loaded<G: Game> {
    /// Every step that could be read, as it was played.
    pub history: History<G>,
    /// The game up to the last step that today's rules agree with.
    pub record: Record<G>,
    pub save_faults: Vec<SaveFault<G>>,
    /// It was read from an earlier format, whose file must not be written over.
    pub is_migrated: bool,
}

impl<G: Game> Loaded<G> {
    /// As [`Loaded::from_save`]. A bad byte is damage like any other, so the steps before it are kept.
    pub fn from_decoded(file: &str, decoded: &Decoded) -> Result<Self, Faults> {
        let loaded = Self::from_save(file, &decoded.text);
        let Some(fault) = decoded.fault.clone().filter(|_| !decoded.is_at_end) else { return loaded };
        let mut loaded = loaded.map_err(|_| Faults(vec![fault.clone()]))?;
        loaded.save_faults.retain(|save_fault| !matches!(save_fault, SaveFault::Damaged(_)));
        loaded.save_faults.push(SaveFault::Damaged(fault));
        Ok(loaded)
    }

    /// Reads a save and replays it. `file` is only used to name the file in faults.
    pub fn from_save(file: &str, text: &str) -> Result<Self, Faults> {
        let game = game_of_save(file, text)?;
        if !same_word(&game, G::ID) {
            return Err(Faults::of_file(file, Cause::unknown("file-unknown-game", &game, [G::ID])));
        }
        let (format, save) = (label(text).format.unwrap_or(0), EarlierSave { file, text });
        if format > latest_format::<G>() {
            return Err(
                save.fault(Cause::new("save-too-new").with("found", format).with("known", latest_format::<G>()))
            );
        }
        let is_migrated = format < G::SAVE_FORMAT;
        let stored = if is_migrated { G::migrate(save)? } else { save.read()? };
        let Stored {
            scenario,
            opening_chance: chance,
            opening_events: events,
            steps,
            mut steps_in_file,
            draft,
            header,
        } = stored;
        let (Header { seed, practice, notes, steps: in_file, mut damage }, opening) =
            (header, Opening::<G> { chance, events });
        let opened = Record::<G>::open_with(scenario, seed, opening.chance.clone());
        let mut record = opened.map_err(|field_faults| scenario_faults(file, text, field_faults))?;
        if let Some(cause) = TextStats::of(&one_line(&opening)).oddity() {
            return Err(Faults::of_file(file, cause));
        }
        // The last step stands for the end of the file, even if a migration has dropped what came after it.
        if let Some(last) = steps_in_file.last_mut() {
            *last = in_file;
        }
        let steps = steps.into_iter().map(Into::into).collect();
        let mut history = History { opening, steps, steps_in_file, ..record.history().clone() };
        let mut save_faults = Vec::from_iter(replay(&mut record, &history).err());
        // The steps that the rules have not vouched for are drawn all the same.
        let mut unvouched = history.steps.iter().enumerate().skip(record.history().steps.len());
        if let Some((sound, cause)) =
            unvouched.find_map(|(nth, it)| Some((nth, TextStats::of(&step_line(it)).oddity()?)))
        {
            let place = place_of_step(text, history.step_in_file(sound + 1).saturating_sub(1));
            history.steps.truncate(sound);
            save_faults.retain(|save_fault| matches!(save_fault, SaveFault::Refused { step, .. } | SaveFault::Differs { step } if *step <= sound));
            damage = Some(Fault { file: file.to_owned(), place, cause });
        }
        save_faults.extend(damage.map(SaveFault::Damaged));
        if let Some((seat, command)) = draft.filter(|_| save_faults.is_empty())
            && !record.set_draft(seat, command)
        {
            save_faults.push(SaveFault::Damaged(Fault {
                file: file.to_owned(),
                place: None,
                cause: Cause::new("save-bad-draft"),
            }));
        }
        if practice {
            record.mark_as_practice();
        }
        let real_table = notes.real_table && G::HAS_REAL_TABLE;
        record.notes = Notes { real_table, guesses: if real_table { notes.guesses } else { Vec::new() }, ..notes };
        Ok(Self { history, record, save_faults, is_migrated })
    }
}

/// Where a step starts, counted from 0, in a save that still has one a line.
fn place_of_step(text: &str, step: usize) -> Option<Place> {
    let (_, line) = text.lines().zip(1..).filter(|(line, _)| line.starts_with("(seat:")).nth(step)?;
    Some(Place { line, column: 1 })
}

/// Places what is wrong with a save's scenario, unless the rest of the file is too long or too damaged to parse.
fn scenario_faults(file: &str, text: &str, mut field_faults: Vec<FieldFault>) -> Faults {
    let Ok(document) = Document::parse(file, text) else {
        let listed = field_faults.into_iter().take(FAULT_LIMIT);
        return Faults(listed.flat_map(|fault| Faults::of_file(file, fault.cause).0).collect());
    };
    field_faults.iter_mut().for_each(|fault| fault.field_path.0.insert(0, PathSegment::Field("scenario".into())));
    document.faults(field_faults)
}

fn replay<G: Game>(record: &mut Record<G>, history: &History<G>) -> Result<(), SaveFault<G>> {
    if record.history().opening != history.opening {
        return Err(SaveFault::Differs { step: 0 });
    }
    for (saved, step) in history.steps.iter().zip(1..) {
        if saved.earlier_rules {
            record.go_by_earlier_rules(saved).then_some(()).ok_or(SaveFault::Differs { step })?;
            continue;
        }
        let today = record.play_with(saved.seat, saved.command.clone(), saved.chance.clone());
        if today.map_err(|refusal| SaveFault::Refused { step, refusal })? != saved {
            record.forget_last_step();
            return Err(SaveFault::Differs { step });
        }
    }
    Ok(())
}

fn label(text: &str) -> Label {
    let mut label = Label::default();
    // The reading stops, with an error, as soon as it has the label.
    let _ = stream("", text, &mut label);
    label
}

/// Which game a save is of, read from its first two fields alone.
pub fn game_of_save(file: &str, text: &str) -> Result<String, Faults> {
    match label(text) {
        Label { format: Some(1..), game: Some(game), .. } => Ok(game),
        _ => Err(not_a_save(file)),
    }
}

/// Whether the text is a save that this game has to migrate.
pub fn is_earlier_save<G: Game>(text: &str) -> bool {
    label(text).format.is_some_and(|format| format < G::SAVE_FORMAT)
}

/// A save's seed, read from its first fields alone. The copies of one game share it.
pub fn seed_of_save(text: &str) -> Option<u64> {
    label(text).seed
}

/// Whether the text means to be a save, sound or not.
pub fn is_save(text: &str) -> bool {
    label(text).format.is_some()
}

fn not_a_save(file: &str) -> Faults {
    Faults::of_file(file, Cause::new("save-not-a-save"))
}
