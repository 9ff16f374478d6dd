//! The save file: one RON value, with a header, one step a line, and an end marker.

mod stream;
mod write;

use self::stream::{Label, Parts, stream};
use self::write::one_line;
pub(crate) use self::write::{HEADER, assemble, draft_line, start_lines, step_line};
use crate::fault::Turn;
use crate::limits::{Extent, long_text};
use crate::{Cause, Decoded, Document, FAULT_LIMIT, Fault, Faults, Game, History, Place, Problem, Record, same_word};

/// The latest version of the format. This program reads every version up to it.
const SAVE_FORMAT: u32 = 2;
/// Format 2 only adds the draft, so a save with none is still of format 1.
const FIRST_FORMAT: u32 = 1;

/// What keeps a save from being played on from its last step. Steps are counted from 1; step 0 is the opening.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw<G: Game> {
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
    pub flaws: Vec<Flaw<G>>,
}

impl<G: Game> Loaded<G> {
    /// As [`Loaded::from_save`]. A bad byte is damage like any other, so the steps before it are kept.
    pub fn from_decoded(file: &str, decoded: &Decoded) -> Result<Self, Faults> {
        let loaded = Self::from_save(file, &decoded.text);
        let Some(fault) = decoded.fault.clone().filter(|_| !decoded.is_at_end) else { return loaded };
        let mut loaded = loaded.map_err(|_| Faults(vec![fault.clone()]))?;
        loaded.flaws.retain(|flaw| !matches!(flaw, Flaw::Damaged(_)));
        loaded.flaws.push(Flaw::Damaged(fault));
        Ok(loaded)
    }

    /// Reads a save and replays it. `file` is only used to name the file in faults.
    pub fn from_save(file: &str, text: &str) -> Result<Self, Faults> {
        let game = game_of_save(file, text)?;
        if !same_word(&game, G::ID) {
            return Err(Faults::of_file(file, Cause::unknown("file-unknown-game", &game, [G::ID])));
        }
        let extent = Extent::of(text);
        if let Some(cause) = extent.save_excess() {
            return Err(Faults::of_file(file, cause));
        }
        let mut parts = Parts::<G>::default();
        let mut damage = stream(file, text, &mut parts).err();
        let (Some(seed), Some(scenario), Some(opening)) = (parts.seed, parts.scenario, parts.opening) else {
            return Err(damage.map_or_else(|| not_a_save(file), |fault| Faults(vec![fault])));
        };
        // In a damaged file, a long text may be only a lost quote.
        if damage.is_none() && extent.long_text.is_some() {
            return Err(Faults::of_file(file, long_text()));
        }
        if damage.is_none() && parts.end != Some(parts.steps.len()) {
            let cause = Cause::new("save-steps-missing").with("found", parts.steps.len());
            damage = Some(Fault { file: file.to_owned(), place: None, cause });
        }

        let opened = Record::<G>::open_with(scenario, seed, opening.chance.clone());
        let mut record = opened.map_err(|problems| scenario_faults(file, text, problems))?;
        if let Some(cause) = Extent::of(&one_line(&opening)).oddity() {
            return Err(Faults::of_file(file, cause));
        }
        let mut history = History { opening, steps: parts.steps, ..record.history().clone() };
        let mut flaws = Vec::from_iter(replay(&mut record, &history).err());
        // The steps that the rules have not vouched for are drawn all the same.
        let mut unvouched = history.steps.iter().enumerate().skip(record.history().steps.len());
        if let Some((sound, cause)) = unvouched.find_map(|(nth, it)| Some((nth, Extent::of(&step_line(it)).oddity()?)))
        {
            history.steps.truncate(sound);
            flaws.retain(|flaw| matches!(flaw, Flaw::Refused { step, .. } | Flaw::Differs { step } if *step <= sound));
            damage = Some(Fault { file: file.to_owned(), place: place_of_step(text, sound), cause });
        }
        flaws.extend(damage.map(Flaw::Damaged));
        if let Some((seat, command)) = parts.draft.filter(|_| flaws.is_empty())
            && !record.set_draft(seat, command)
        {
            flaws.push(Flaw::Damaged(Fault {
                file: file.to_owned(),
                place: None,
                cause: Cause::new("save-bad-draft"),
            }));
        }
        if parts.practice {
            record.mark_as_practice();
        }
        record.notes = parts.notes;
        Ok(Self { history, record, flaws })
    }
}

/// Where a step starts, counted from 0, in a save that still has one a line.
fn place_of_step(text: &str, step: usize) -> Option<Place> {
    let (_, line) = text.lines().zip(1..).filter(|(line, _)| line.starts_with("(seat:")).nth(step)?;
    Some(Place { line, column: 1 })
}

/// Places what is wrong with a save's scenario, unless the rest of the file is too long or too damaged to parse.
fn scenario_faults(file: &str, text: &str, mut problems: Vec<Problem>) -> Faults {
    let Ok(document) = Document::parse(file, text) else {
        let listed = problems.into_iter().take(FAULT_LIMIT);
        return Faults(listed.flat_map(|problem| Faults::of_file(file, problem.cause).0).collect());
    };
    problems.iter_mut().for_each(|problem| problem.route.0.insert(0, Turn::Field("scenario".into())));
    document.faults(problems)
}

fn replay<G: Game>(record: &mut Record<G>, history: &History<G>) -> Result<(), Flaw<G>> {
    if record.history().opening != history.opening {
        return Err(Flaw::Differs { step: 0 });
    }
    for (saved, step) in history.steps.iter().zip(1..) {
        let today = record.play_with(saved.seat, saved.command.clone(), saved.chance.clone());
        if today.map_err(|refusal| Flaw::Refused { step, refusal })? != saved {
            record.forget_last_step();
            return Err(Flaw::Differs { step });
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
