//! Playing on from a save, a copy or an earlier step, without giving a real game a second line of play.

use rangeband_core::{Faults, Game, Notes, Record};
use rangeband_storage::KnownFile;
use rangeband_storage::saves::{Autosave, SaveFile};

use crate::copies::{CopyKind, is_real_and_unfinished, open_copy, second_line};
use crate::{Host, originals};

pub enum Opened<G: Game> {
    Game(Host<G>),
    /// The players must agree to it first.
    SecondLine(SecondLine<G>),
}

/// A practice game that goes another way from one that is kept here.
pub struct SecondLine<G: Game> {
    host: Host<G>,
    /// The unfinished real games that it would make practice.
    originals: Vec<SaveFile>,
}

impl<G: Game> SecondLine<G> {
    /// Whether a real game would become practice, and not just this copy.
    pub fn marks_a_real_game(&self) -> bool {
        !self.originals.is_empty()
    }

    pub fn agree(self) -> Result<Host<G>, Faults> {
        self.originals.iter().try_for_each(|file| file.amend::<G>(Record::mark_as_practice))?;
        Ok(self.host)
    }
}

impl<G: Game> Opened<G> {
    /// An autosave goes on in its own file. What a copy does depends on the game that it was made from.
    pub fn of_save(mut record: Record<G>, file: &KnownFile) -> Result<Self, Faults> {
        let mut autosave = Autosave::fresh(G::ID).continuing(file.clone());
        let found = if autosave.is_written() { Vec::new() } else { originals::of(&record) };
        let (files, mut games): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        match open_copy(&record, &games) {
            CopyKind::Itself if record.is_practice() && !autosave.is_written() => {
                let real = originals::of_shown(&record);
                if !real.is_empty() {
                    return Ok(Self::going_on(&record, real));
                }
            }
            CopyKind::Itself => {}
            CopyKind::Original(index) => {
                autosave = autosave.continuing(originals::take_up(&files[index])?);
                record = games.swap_remove(index);
            }
            CopyKind::InPlaceOf(index) => {
                autosave = autosave.continuing(originals::take_up(&files[index])?);
                autosave.is_due = true;
                if games[index].is_practice() {
                    record.mark_as_practice();
                }
            }
            CopyKind::SecondLine => return Ok(Self::going_on(&record, files.into_iter().zip(games).collect())),
        }
        autosave.note_as_last_played();
        let is_lab = autosave.is_of_lab() && record.game().is_setting_up();
        let host = Host::saved_as(record, autosave);
        Ok(Self::Game(if is_lab { host.in_lab() } else { host }))
    }

    /// Plays on from where this record stands, though the game itself has gone another way.
    fn going_on(record: &Record<G>, originals: Vec<(SaveFile, Record<G>)>) -> Self {
        let mut line = second_line(record, usize::MAX, rand::random());
        if let Some((seat, draft)) = record.draft() {
            line.set_draft(*seat, draft.clone());
        }
        Self::guarded(Host::saved(line), originals, !record.is_practice())
    }

    /// Asks first if anything would become practice that is not yet.
    /// `is_news` is whether the player has yet to learn that the new line is practice itself.
    fn guarded(host: Host<G>, originals: Vec<(SaveFile, Record<G>)>, is_news: bool) -> Self {
        let is_news = is_news && !originals.iter().any(|(_, record)| record.is_practice());
        let real = originals.into_iter().filter(|(_, record)| is_real_and_unfinished(record));
        let originals = Vec::from_iter(real.map(|(file, _)| file));
        if originals.is_empty() && !is_news {
            Self::Game(host)
        } else {
            Self::SecondLine(SecondLine { host, originals })
        }
    }
}

impl<G: Game> Host<G> {
    /// The way on for a game that [another running copy has played on](Host::is_overtaken).
    pub fn go_on_as_second_line(&self) -> Opened<G> {
        Opened::going_on(&self.record, originals::of(&self.record))
    }

    /// A new practice game with new dice, which takes over up to this many steps, and none that is still face down.
    pub fn retry_from(&self, step: usize) -> Opened<G> {
        let steps = self.start_of_retry(step);
        let mut host = Self::saved(self.retried(steps, rand::random()));
        host.save_again();
        // A new deal tells nothing of this game.
        let originals = if steps.is_some() { originals::of(&self.record) } else { Vec::new() };
        Opened::guarded(host, originals, false)
    }

    pub(crate) fn start_of_retry(&self, step: usize) -> Option<usize> {
        let face_down = crate::secrets::FaceDown::of(self.record.history(), &self.record, self.solo_seat());
        face_down.start_of_branch(step.min(self.steps()))
    }

    /// With no steps at all, it is dealt afresh.
    pub(crate) fn retried(&self, steps: Option<usize>, seed: u64) -> Record<G> {
        let mut players = self.record.notes.players.clone();
        let dealt_afresh =
            || Record::new(self.scenario().clone(), seed).expect("this scenario has been laid out before");
        let mut record = steps.map_or_else(dealt_afresh, |steps| self.record.branch(steps, seed));
        // Whoever only watched takes the seat that is due.
        let due = self.record.history().steps().get(steps.unwrap_or(0)).map(|step| step.seat);
        if let Some(seat) = due.or(record.game().due().first()).filter(|_| self.people().is_empty()) {
            players[seat.index()] = None;
        }
        record.notes = Notes {
            name: String::new(),
            players,
            guesses: Vec::new(),
            seconds: record.notes.seconds,
            ..self.record.notes
        };
        if G::HAS_RULES {
            record.mark_as_practice();
        }
        record
    }
}
