//! The save file: one RON value, with a header, one step a line, and an end marker.

mod stream;
mod write;

use self::stream::{Label, Parts, stream};
use self::write::one_line;
pub(crate) use self::write::{HEADER, assemble, draft_line, start_lines, step_line};
use crate::fault::PathSegment;
use crate::limits::{TextStats, long_text};
use crate::{
    Cause, Decoded, Document, FAULT_LIMIT, Fault, Faults, FieldFault, Game, History, Place, Record, same_word,
};

/// The latest version of the format. This program reads every version up to it.
const SAVE_FORMAT: u32 = 2;
/// Format 2 only adds the draft, so a save with none is still of format 1.
const FIRST_FORMAT: u32 = 1;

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
        let stats = TextStats::of(text);
        if let Some(cause) = stats.save_excess() {
            return Err(Faults::of_file(file, cause));
        }
        let mut parts = Parts::<G>::default();
        let mut damage = stream(file, text, &mut parts).err();
        let (Some(seed), Some(scenario), Some(opening)) = (parts.seed, parts.scenario, parts.opening) else {
            return Err(damage.map_or_else(|| not_a_save(file), |fault| Faults(vec![fault])));
        };
        // In a damaged file, a long text may be only a lost quote.
        if damage.is_none() && stats.long_text.is_some() {
            return Err(Faults::of_file(file, long_text()));
        }
        if damage.is_none() && parts.end != Some(parts.steps.len()) {
            let cause = Cause::new("save-steps-missing").with("found", parts.steps.len());
            damage = Some(Fault { file: file.to_owned(), place: None, cause });
        }

        let opened = Record::<G>::open_with(scenario, seed, opening.chance.clone());
        let mut record = opened.map_err(|field_faults| scenario_faults(file, text, field_faults))?;
        if let Some(cause) = TextStats::of(&one_line(&opening)).oddity() {
            return Err(Faults::of_file(file, cause));
        }
        let mut history = History { opening, steps: parts.steps, ..record.history().clone() };
        let mut save_faults = Vec::from_iter(replay(&mut record, &history).err());
        // The steps that the rules have not vouched for are drawn all the same.
        let mut unvouched = history.steps.iter().enumerate().skip(record.history().steps.len());
        if let Some((sound, cause)) =
            unvouched.find_map(|(nth, it)| Some((nth, TextStats::of(&step_line(it)).oddity()?)))
        {
            history.steps.truncate(sound);
            save_faults.retain(|save_fault| matches!(save_fault, SaveFault::Refused { step, .. } | SaveFault::Differs { step } if *step <= sound));
            damage = Some(Fault { file: file.to_owned(), place: place_of_step(text, sound), cause });
        }
        save_faults.extend(damage.map(SaveFault::Damaged));
        if let Some((seat, command)) = parts.draft.filter(|_| save_faults.is_empty())
            && !record.set_draft(seat, command)
        {
            save_faults.push(SaveFault::Damaged(Fault {
                file: file.to_owned(),
                place: None,
                cause: Cause::new("save-bad-draft"),
            }));
        }
        if parts.practice {
            record.mark_as_practice();
        }
        record.notes = parts.notes;
        Ok(Self { history, record, save_faults })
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
        let today = record.play_with(saved.seat, saved.command.clone(), saved.chance.clone());
        if today.map_err(|refusal| SaveFault::Refused { step, refusal })? != saved {
            record.forget_last_step();
            return Err(SaveFault::Differs { step });
        }
    }
    Ok(())
}

/// Which game a save is of, read from its first two fields alone.
pub fn game_of_save(file: &str, text: &str) -> Result<String, Faults> {
    let mut label = Label::default();
    // The reading stops, with an error, as soon as it has the label.
    let _ = stream(file, text, &mut label);
    match label {
        Label { format: Some(format), .. } if format > SAVE_FORMAT => {
            Err(Faults::of_file(file, Cause::new("save-too-new").with("found", format).with("known", SAVE_FORMAT)))
        }
        Label { format: Some(1..), game: Some(game), .. } => Ok(game),
        _ => Err(not_a_save(file)),
    }
}

/// A save's seed, read from its first fields alone. The copies of one game share it.
pub fn seed_of_save(text: &str) -> Option<u64> {
    let mut label = Label::default();
    let _ = stream("", text, &mut label);
    label.seed
}

/// Whether the text means to be a save, sound or not.
pub fn is_save(text: &str) -> bool {
    let mut label = Label::default();
    let _ = stream("", text, &mut label);
    label.format.is_some()
}

fn not_a_save(file: &str) -> Faults {
    Faults::of_file(file, Cause::new("save-not-a-save"))
}
