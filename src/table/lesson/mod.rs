//! A guided game: a small scenario with a fixed seed, a scripted opponent, and steps that the player does one by one.

mod finish;
mod guide;
mod marks;
mod progress;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;
use rangeband_core::{Game, Plan, Seat};
use rangeband_geometry::Point;

use rangeband_mat::Mat;
use rangeband_text::tr;
use rangeband_ui::tutorial_targets::TutorialTarget;

pub(super) use self::progress::LessonProgress;
use super::{GameUi, SharedPanels, Table};

use crate::window::{Draw, FrameSet, Screen};

const LEARNER: Seat = Seat(0);
const SCRIPTED: Seat = Seat(1);

/// Its scenario is `assets/lessons/ID.ron`, and has two seats. Its last step ends the game.
pub struct Lesson<G: GameUi> {
    /// The game's id, unless the lesson is named.
    id: &'static str,
    seed: u64,
    steps: Vec<Step<G>>,
    script: Script<G>,
}

/// What the second seat plays whenever it is due. An empty plan waits for the learner.
type Script<G> = fn(&<G as Game>::View, &<G as Game>::Decision) -> Plan<G>;

impl<G: GameUi> Lesson<G> {
    pub fn new(seed: u64, steps: Vec<Step<G>>, script: Script<G>) -> Self {
        Self { id: G::ID, seed, steps, script }
    }

    /// For a lesson after a game's first.
    pub fn named(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    /// A step's title and its text.
    fn words(&self, step: &Step<G>) -> (String, String) {
        let message = tr!(&format!("learn-{}-{}", self.id, step.id));
        let (title, text) = message.split_once('\n').unwrap_or((&message, ""));
        (title.to_owned(), text.replace('\n', " "))
    }
}

pub struct Step<G: GameUi> {
    /// Its message is `learn-LESSON-ID`.
    id: &'static str,
    kind: StepKind<G>,
    spots: Box<dyn Fn(&Table<G>) -> Vec<Highlight> + Send + Sync>,
}

enum StepKind<G: GameUi> {
    Read,
    /// Something that is no command, such as a zoom.
    Try(fn(&Table<G>, &Mat) -> bool),
    Play(Task<G>),
}

struct Task<G: GameUi> {
    example: Box<dyn Fn(&G::View, &G::Decision) -> Option<G::Command> + Send + Sync>,
    allows: Box<dyn Fn(&G::Command) -> bool + Send + Sync>,
    is_done: Box<dyn Fn(&G::View) -> bool + Send + Sync>,
}

/// What the guide points at. The first that is in sight gets a tag.
pub enum Highlight {
    Control(TutorialTarget),
    /// A centre and a radius on the table.
    Ring(Point, f64),
    /// A drag, from a piece to a ring.
    Drag(Point, Point, f64),
}

impl Highlight {
    pub const GOLD: Self = Self::Control(TutorialTarget::Gold);

    /// Whatever has this label.
    pub fn named(label: String) -> Self {
        Self::Control(TutorialTarget::Named(label))
    }
}

impl<G: GameUi> Step<G> {
    pub fn read(id: &'static str) -> Self {
        Self { id, kind: StepKind::Read, spots: Box::new(|_| Vec::new()) }
    }

    pub fn try_out(id: &'static str, is_done: fn(&Table<G>, &Mat) -> bool) -> Self {
        Self { kind: StepKind::Try(is_done), ..Self::read(id) }
    }

    /// `example` is the next command of one way to do it. `is_done` must also hold whatever the next card says has
    /// happened, since that is how a choice that would change the dice is found out. It points at the gold button.
    pub fn play(
        id: &'static str,
        example: impl Fn(&G::View, &G::Decision) -> Option<G::Command> + Send + Sync + 'static,
        is_done: impl Fn(&G::View) -> bool + Send + Sync + 'static,
    ) -> Self {
        let task = Task { example: Box::new(example), allows: Box::new(|_| false), is_done: Box::new(is_done) };
        Self { id, kind: StepKind::Play(task), spots: Box::new(|_| vec![Highlight::GOLD]) }
    }

    /// Commands besides the example. Each is still refused if the lesson could not be finished after it.
    pub fn allowing(mut self, allows: impl Fn(&G::Command) -> bool + Send + Sync + 'static) -> Self {
        if let StepKind::Play(task) = &mut self.kind {
            task.allows = Box::new(allows);
        }
        self
    }

    pub fn pointing(self, spots: impl Fn(&Table<G>) -> Vec<Highlight> + Send + Sync + 'static) -> Self {
        Self { spots: Box::new(spots), ..self }
    }

    fn task(&self) -> Option<&Task<G>> {
        if let StepKind::Play(task) = &self.kind { Some(task) } else { None }
    }
}

pub(super) fn plugin<G: GameUi>(app: &mut App) {
    // The card takes its room, and Enter, before the game's panels do.
    let card = guide::show_guide::<G>.after(FrameSet::Input).before(FrameSet::Panels);
    let on_mat = marks::ring_pieces::<G>.after(FrameSet::Place).before(FrameSet::Marks);
    let over_all = (marks::point::<G>, finish::show_finish::<G>).chain().after(SharedPanels).in_set(FrameSet::Dialogs);
    app.add_systems(Draw, (card, on_mat, over_all).run_if(is_taught::<G>).run_if(in_state(Screen::Table)));
}

/// A run condition: this game is being played as a lesson.
pub(super) fn is_taught<G: GameUi>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some_and(|table| table.is_lesson())
}
