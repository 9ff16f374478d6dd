//! A game in motion: the loop that works through the tasks, and the limits that end it.

use rangeband_core::{Chance, Events};

use super::{Deck, Progress, Task};
use crate::work::Work;
use crate::{Decision, Event, Resolving, ShipId, Side, Victory, View};

/// The effects that abilities may carry out in one phase, and in a whole game. Real cards come nowhere near either.
const MOST_EFFECTS: (u16, u16) = (1000, 20_000);
/// The [`Work`] that they may take in one step, and in a whole game.
const MOST_WORK: (u32, u32) = (30_000_000, 300_000_000);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub side: Side,
    pub decision: Decision,
}

pub(crate) struct Play<'a> {
    pub view: &'a mut View,
    pub(super) decks: &'a mut [Deck; 2],
    pub(super) tasks: &'a mut Vec<Task>,
    pub(super) waiting: &'a mut Vec<Resolving>,
    pub progress: &'a mut Progress,
    pub(super) chance: &'a mut Chance,
    pub(super) events: &'a mut Events<Event>,
}

impl Play<'_> {
    /// Works until a player is needed or the game is over. A task that asks a question stays on the stack.
    pub fn run(&mut self) -> Option<Question> {
        self.run_by(Self::perform)
    }

    /// Abilities that take more working out than any real game does draw the game.
    pub(super) fn run_by(&mut self, perform: impl Fn(&mut Self, Task) -> Option<Question>) -> Option<Question> {
        let allowed = MOST_WORK.0.min(MOST_WORK.1.saturating_sub(self.progress.work));
        self.view.work = Work::of(allowed);
        let question = self.work_through(perform);
        let work = std::mem::take(&mut self.view.work);
        self.progress.work += allowed - work.left();
        if work.is_spent() && !self.view.is_over() {
            self.emit(Event::Drawn { how: Victory::Endless });
        }
        if self.view.is_over() {
            self.tasks.clear();
            self.waiting.clear();
            return None;
        }
        question
    }

    fn work_through(&mut self, perform: impl Fn(&mut Self, Task) -> Option<Question>) -> Option<Question> {
        loop {
            if std::mem::take(&mut self.progress.is_worth_judging) {
                self.judge_at_once();
            }
            let task = self.tasks.pop().filter(|_| !self.view.is_over() && !self.view.work.is_spent())?;
            let question = perform(self, task);
            if question.is_some() || (matches!(task, Task::Plan) && self.view.dials_locked != [true; 2]) {
                self.tasks.push(task);
                return question;
            }
        }
    }

    /// Does these in order, before whatever is already waiting.
    pub fn then(&mut self, tasks: impl IntoIterator<Item = Task, IntoIter: DoubleEndedIterator>) {
        self.tasks.extend(tasks.into_iter().rev());
    }

    /// Every change to the table goes through here, so a player's events always draw the table that the rules have.
    pub fn emit(&mut self, event: Event) {
        self.view.show(&event);
        self.progress.follow(self.view, &event);
        self.events.push(event);
    }

    pub fn ask(&self, ship: ShipId, decision: Decision) -> Option<Question> {
        Some(Question { side: self.view[ship].side, decision })
    }

    pub fn is_flying(&self, ship: ShipId) -> bool {
        self.view[ship].pose.is_some()
    }

    /// Says whether one more effect may be carried out. Abilities that set each other off for ever draw the game.
    pub fn count_effect(&mut self) -> bool {
        let (in_phase, in_game) = self.progress.effects;
        self.progress.effects = (in_phase.saturating_add(1), in_game.saturating_add(1));
        let is_endless = in_phase >= MOST_EFFECTS.0 || in_game >= MOST_EFFECTS.1;
        if is_endless {
            self.emit(Event::Drawn { how: Victory::Endless });
        }
        !is_endless
    }
}
