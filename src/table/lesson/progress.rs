//! Where the learner has got to, and which commands keep the lesson on course.
//!
//! The dice and the script are fixed. So before a command is played, the rest of the lesson is rehearsed from it with
//! the steps' examples, and it is refused if that fails. No position that the learner can reach is a dead end.

use std::sync::Arc;

use rangeband_assets as assets;
use rangeband_core::{Document, Faults, Level, Plan, Record, Viewer};
use rangeband_host::Host;
use rangeband_text::{Explanation, tr};

use super::{LEARNER, Lesson, SCRIPTED, Step};
use crate::table::{GameStart, GameUi, Table};

/// No step takes as many commands as this, so a rehearsal that does has lost its way.
const LONGEST_STEP: usize = 20;

pub struct LessonProgress<G: GameUi> {
    pub(super) lesson: Arc<Lesson<G>>,
    /// The first step that asks for a command and is not done. It follows the record, and so follows undo.
    task: usize,
    /// Steps before this one that ask for no command are not shown again.
    passed: usize,
    /// The step on the card, and since when. It stays while the table plays out.
    pub(super) shown: Option<(usize, f64)>,
}

impl<G: GameUi> LessonProgress<G> {
    /// One past the last when the lesson is over.
    pub(super) fn step(&self) -> usize {
        self.passed.min(self.task)
    }

    pub(super) fn pass(&mut self) {
        self.passed = self.passed.max((self.step() + 1).min(self.task));
    }

    /// Catches up with a record that has gone on or back.
    pub fn follow(&mut self, record: &Record<G>) {
        let (lesson, steps) = (&self.lesson, record.history().steps());
        let learners_turns = (0..=steps.len()).filter(|&at| steps.get(at).is_none_or(|next| next.seat == LEARNER));
        self.task = learners_turns.fold(0, |task, at| lesson.first_undone(task, record.position(at)));
        let last_done = lesson.steps[..self.task].iter().rposition(|step| step.task().is_some());
        self.passed = self.passed.max(last_done.map_or(0, |last| last + 1));
    }

    /// Why a command that the rules allow may not be played.
    fn objection(&self, record: &Record<G>, command: &G::Command) -> Option<Explanation> {
        let (lesson, mut trial) = (&self.lesson, Host::new(record.clone()));
        let step = lesson.steps.get(self.task)?;
        trial.play(LEARNER, command.clone()).ok()?;
        let is_wanted = (step.task()?.allows)(command) || step.example(record.game()).as_ref() == Some(command);
        let (title, text) = match is_wanted {
            true if lesson.rehearse(trial, self.task) => return None,
            true => (tr!("learn-astray"), tr!("learn-astray-why")),
            false if self.step() < self.task => (tr!("learn-not-yet"), tr!("learn-not-yet-card")),
            false => (tr!("learn-not-yet"), tr!("learn-not-yet-task", step = lesson.words(step).0)),
        };
        Some(Explanation { title, text, rule: "" })
    }
}

impl<G: GameUi> Step<G> {
    fn example(&self, game: &G) -> Option<G::Command> {
        (self.task()?.example)(&game.view(Viewer::Seat(LEARNER)), &game.decision(LEARNER)?)
    }
}

impl<G: GameUi> Lesson<G> {
    fn first_undone(&self, from: usize, game: &G) -> usize {
        let view = game.view(Viewer::Seat(LEARNER));
        from + self.steps[from..].iter().take_while(|step| step.task().is_none_or(|task| (task.is_done)(&view))).count()
    }

    fn reply(&self, game: &G) -> Option<Plan<G>> {
        let decision = game.decision(SCRIPTED)?;
        Some((self.script)(&game.view(Viewer::Seat(SCRIPTED)), &decision)).filter(|plan| !plan.is_empty())
    }

    /// Whether the examples lead from here to the lesson's end. The host plays the obvious answers, as it will then.
    fn rehearse(&self, mut host: Host<G>, mut task: usize) -> bool {
        for _ in 0..LONGEST_STEP * self.steps.len() {
            let Some(game) = host.open_record().map(Record::game) else { break };
            let (seat, plan) = match self.reply(game) {
                Some(plan) => (SCRIPTED, plan),
                None => {
                    task = self.first_undone(task, game);
                    let Some(step) = self.steps.get(task) else { return true };
                    (LEARNER, Vec::from_iter(step.example(game)))
                }
            };
            if plan.is_empty() || !plan.into_iter().all(|command| host.play(seat, command).is_ok()) {
                break;
            }
        }
        false
    }
}

impl<G: GameUi> Table<G> {
    pub(super) fn of_lesson(lesson: Lesson<G>) -> Result<Self, Faults> {
        let path = format!("lessons/{}.ron", lesson.id);
        let file = Document::parse(&path, assets::text(&path).unwrap_or_default())?;
        let mut record = G::start(&file, lesson.seed)?;
        // Undo asks no questions in practice.
        record.mark_as_practice();
        record.notes.players = vec![None, Some(Level::Quick)];
        // It is not saved: a lesson would crowd the saved games, and take over Continue.
        let mut table = Self::new(Host::new(record));
        table.lesson_progress = Some(LessonProgress { lesson: Arc::new(lesson), task: 0, passed: 0, shown: None });
        table.follow_host();
        table.play_script();
        Ok(table)
    }

    pub fn is_lesson(&self) -> bool {
        self.lesson_progress.is_some()
    }

    /// What the lesson would play now. A game offers it in place of its own suggestion, which the lesson might refuse.
    pub fn lesson_example(&self) -> Option<G::Command> {
        let progress = self.lesson_progress.as_ref()?;
        progress.lesson.steps.get(progress.task)?.example(self.host.open_record()?.game())
    }

    pub(in crate::table) fn check_lesson(&self, command: &G::Command) -> Result<(), Explanation> {
        self.lesson_progress
            .as_ref()
            .and_then(|progress| progress.objection(self.host.open_record()?, command))
            .map_or(Ok(()), Err)
    }

    /// The other seat answers at once. Its events wait their turn to be watched.
    pub(in crate::table) fn play_script(&mut self) {
        let Some(lesson) = self.lesson_progress.as_ref().map(|progress| progress.lesson.clone()) else { return };
        while let Some(plan) = self.host.open_record().and_then(|record| lesson.reply(record.game())) {
            if !plan.into_iter().all(|command| self.play_for(SCRIPTED, command).is_ok()) {
                return;
            }
        }
    }

    /// Does the step on the card for the learner.
    pub(super) fn do_step(&mut self) {
        let Some(progress) = &mut self.lesson_progress else { return };
        let (lesson, task) = (progress.lesson.clone(), progress.task);
        if progress.step() < task {
            return progress.pass();
        }
        while self.lesson_progress.as_ref().is_some_and(|progress| progress.task == task)
            && let Some(command) = lesson.steps.get(task).and_then(|step| step.example(self.host.open_record()?.game()))
            && self.play_for(LEARNER, command).is_ok()
        {
            self.play_script();
        }
    }
}

impl GameStart {
    pub(in crate::table) fn of_lesson<G: GameUi>(index: usize) -> Result<Self, Faults> {
        Table::of_lesson(G::LESSONS[index]()).map(Self::of_table)
    }
}
