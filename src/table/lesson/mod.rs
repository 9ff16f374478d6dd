//! A guided game: a small scenario with a fixed seed, a scripted opponent, and steps that the player does one by one.

mod course;
mod finish;
mod guide;
mod marks;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;
pub(super) use course::Course;
use rangeband_core::{Plan, Seat};
use rangeband_geometry::Point;

use super::{Covering, Staged, Table};
use crate::mat::Mat;
use crate::overlay::beacon::Beacon;
use crate::window::{Draw, Pass, Screen};
use crate::words::say;

const LEARNER: Seat = Seat(0);
const SCRIPTED: Seat = Seat(1);

/// Its scenario is `assets/lessons/GAME.ron`, and has two seats. Its last step ends the game.
pub struct Lesson<G: Staged> {
    pub seed: u64,
    pub steps: Vec<Step<G>>,
    /// What the second seat plays whenever it is due. An empty plan waits for the learner.
    pub script: fn(&G::View, &G::Decision) -> Plan<G>,
}

pub struct Step<G: Staged> {
    /// Its message is `learn-GAME-ID`.
    id: &'static str,
    aim: Aim<G>,
    spots: Box<dyn Fn(&Table<G>) -> Vec<Spot> + Send + Sync>,
}

enum Aim<G: Staged> {
    Read,
    /// Something that is no command, such as a zoom.
    Try(fn(&Table<G>, &Mat) -> bool),
    Play(Task<G>),
}

struct Task<G: Staged> {
    example: Box<dyn Fn(&G::View, &G::Decision) -> Option<G::Command> + Send + Sync>,
    allows: Box<dyn Fn(&G::Command) -> bool + Send + Sync>,
    is_done: Box<dyn Fn(&G::View) -> bool + Send + Sync>,
}

/// What the guide points at. The first that is in sight gets a tag.
pub enum Spot {
    Control(Beacon),
    /// A centre and a radius on the table.
    Ring(Point, f64),
    /// A drag, from a piece to a ring.
    Drag(Point, Point, f64),
}

impl Spot {
    pub const GOLD: Self = Self::Control(Beacon::Gold);

    /// Whatever has this label.
    pub fn named(label: String) -> Self {
        Self::Control(Beacon::Named(label))
    }
}

impl<G: Staged> Step<G> {
    pub fn read(id: &'static str) -> Self {
        Self { id, aim: Aim::Read, spots: Box::new(|_| Vec::new()) }
    }

    pub fn try_out(id: &'static str, is_done: fn(&Table<G>, &Mat) -> bool) -> Self {
        Self { aim: Aim::Try(is_done), ..Self::read(id) }
    }

    /// `example` is the next command of one way to do it. `is_done` must also hold whatever the next card says has
    /// happened, since that is how a choice that would change the dice is found out. It points at the gold button.
    pub fn play(
        id: &'static str,
        example: impl Fn(&G::View, &G::Decision) -> Option<G::Command> + Send + Sync + 'static,
        is_done: impl Fn(&G::View) -> bool + Send + Sync + 'static,
    ) -> Self {
        let task = Task { example: Box::new(example), allows: Box::new(|_| false), is_done: Box::new(is_done) };
        Self { id, aim: Aim::Play(task), spots: Box::new(|_| vec![Spot::GOLD]) }
    }

    /// Commands besides the example. Each is still refused if the lesson could not be finished after it.
    pub fn allowing(mut self, allows: impl Fn(&G::Command) -> bool + Send + Sync + 'static) -> Self {
        if let Aim::Play(task) = &mut self.aim {
            task.allows = Box::new(allows);
        }
        self
    }

    pub fn pointing(self, spots: impl Fn(&Table<G>) -> Vec<Spot> + Send + Sync + 'static) -> Self {
        Self { spots: Box::new(spots), ..self }
    }

    fn task(&self) -> Option<&Task<G>> {
        if let Aim::Play(task) = &self.aim { Some(task) } else { None }
    }

    /// Its title and its text.
    fn words(&self) -> (String, String) {
        let message = say!(&format!("learn-{}-{}", G::ID, self.id));
        let (title, text) = message.split_once('\n').unwrap_or((&message, ""));
        (title.to_owned(), text.replace('\n', " "))
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    // The card takes its room, and Enter, before the game's panels do.
    let card = guide::show_guide::<G>.after(Pass::Hand).before(Pass::Decide);
    let on_mat = marks::ring_pieces::<G>.after(Pass::Place).before(Pass::Mark);
    let over_all = (marks::point::<G>, finish::show_finish::<G>).chain().after(Covering).in_set(Pass::Cover);
    app.add_systems(Draw, (card, on_mat, over_all).run_if(is_taught::<G>).run_if(in_state(Screen::Table)));
}

/// A run condition: this game is being played as a lesson.
pub(super) fn is_taught<G: Staged>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some_and(|table| table.is_lesson())
}
