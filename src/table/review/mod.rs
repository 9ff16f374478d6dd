//! The replay of a game, from any seat, with a way to play on. A save with a flaw opens here too, with its whole history.

mod course;
mod dock;
mod scrubber;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use rangeband_core::{History, Record, Viewer};

use self::course::Course;
use super::saves::{Autosave, SecondLine, originals};
use super::{Opening, Staged, Table};

/// Where a replay was opened from, which is where closing it leads.
pub enum Origin {
    Table,
    SavedGames,
    /// A save that is damaged, or that today's rules disagree with.
    Flawed {
        path: PathBuf,
        flaws: String,
        has_earlier: bool,
    },
}

pub struct Review<G: Staged> {
    history: History<G>,
    course: Course,
    origin: Origin,
    step: usize,
    viewer: Viewer,
    /// While it plays by itself: when the next step is due.
    playing: Option<f64>,
}

impl<G: Staged> Review<G> {
    pub fn begin(table: &mut Table<G>, history: History<G>, origin: Origin) {
        let (solo, is_over) = (table.host.solo_seat(), table.record().game().outcome().is_some());
        let step = if is_over && !matches!(origin, Origin::Flawed { .. }) { 0 } else { history.steps().len() };
        let (course, viewer) = (Course::of(&history, table.record(), solo), solo.map_or(Viewer::Public, Viewer::Seat));
        let mut review = Self { history, course, origin, step, viewer, playing: None };
        // Others may have come to watch by the time it is closed.
        table.host.draw_curtain();
        review.go_to(table, step);
        (table.review, table.open, table.debriefing) = (Some(review), None, false);
    }

    fn last(&self) -> usize {
        self.history.steps().len()
    }

    fn go_to(&mut self, table: &mut Table<G>, step: usize) {
        self.step = step;
        table.show_history(&self.history, self.course.face_down.eyes(self.viewer, step), step);
    }

    /// Goes to a later step at the pace of play.
    fn play_to(&mut self, table: &mut Table<G>, step: usize) {
        let eyes = self.course.face_down.eyes(self.viewer, step);
        table.show_history(&self.history, eyes, step - 1);
        table.waiting.extend(self.history.steps()[step - 1].events.iter().filter_map(|event| G::witness(event, eyes)));
        self.step = step;
    }

    /// Whether there is anything to see at this step. A tick of the clock has only its own event.
    fn is_stop(&self, step: usize) -> bool {
        let played = step.checked_sub(1).and_then(|index| self.history.steps().get(index));
        step == self.last() || played.is_none_or(|played| !G::is_tick(&played.command) || played.events.len() > 1)
    }

    fn step_back(&self) -> Option<usize> {
        (0..self.step).rfind(|&step| self.is_stop(step))
    }

    fn step_on(&self) -> Option<usize> {
        (self.step + 1..=self.last()).find(|&step| self.is_stop(step))
    }

    /// How many steps a new game would take over from here. `None` if it has to be dealt afresh.
    fn start_of_branch(&self, table: &Table<G>) -> Option<usize> {
        self.course.face_down.start_of_branch(self.step.min(table.record().history().steps().len()))
    }
}

impl<G: Staged> Table<G> {
    pub(super) fn can_replay(&self) -> bool {
        self.review.is_none() && !self.lab && !self.draft.can_undo && !self.host.record().history().steps().is_empty()
    }

    pub(super) fn replay(&mut self) {
        let history = self.host.record().history().clone();
        Review::begin(self, history, Origin::Table);
    }

    /// A new practice game with new dice, which takes over this many steps, or only the scenario.
    pub(super) fn retry_from(&self, steps: Option<usize>) -> Opening {
        let mut table = Self::new(self.branch_record(steps), Autosave::fresh(G::ID));
        table.autosave.is_due = true;
        // A new deal tells nothing of this game.
        let originals = if steps.is_some() { originals::of(self.record()) } else { Vec::new() };
        SecondLine::guard(Opening::of_table(table), originals, false)
    }

    fn branch_record(&self, steps: Option<usize>) -> Record<G> {
        let (seed, mut players) = (rand::random(), self.host.record().notes.players.clone());
        let dealt_afresh =
            || Record::new(self.scenario().clone(), seed).expect("this scenario has been laid out before");
        let mut record = steps.map_or_else(dealt_afresh, |steps| self.host.record().branch(steps, seed));
        // Whoever only watched takes the seat that is due.
        let due = self.host.record().history().steps().get(steps.unwrap_or(0)).map(|step| step.seat);
        if let Some(seat) = due.or(record.game().due().first()).filter(|_| self.people().is_empty()) {
            players[seat.index()] = None;
        }
        (record.notes.name, record.notes.players) = (String::new(), players);
        if G::HAS_RULES {
            record.mark_as_practice();
        }
        record
    }
}
