//! What a game's panels work with: the dock, and choices that are only half made.

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rangeband_core::Seat;

use super::{Staged, Table};
use crate::overlay::Frame;
use crate::overlay::toast::Toast;
use crate::overlay::top_bar::Wish;
use crate::window::Canvas;
use crate::words::{Tone, say};

/// `Preview` is what the game's panels want drawn on the mat, and `Pointer` is what the player points at.
#[derive(SystemParam)]
pub struct Desk<'w, G: Staged, Preview: Resource<Mutability = Mutable>, Pointer: Resource> {
    pub canvas: Res<'w, Canvas>,
    pub table: ResMut<'w, Table<G>>,
    pub frame: ResMut<'w, Frame>,
    pub preview: ResMut<'w, Preview>,
    pub pointer: Res<'w, Pointer>,
    pub toast: ResMut<'w, Toast>,
}

impl<G: Staged, Preview: Resource<Mutability = Mutable>, Pointer: Resource> Desk<'_, G, Preview, Pointer> {
    /// The decision at hand, unless an earlier panel has already had this frame's dock.
    pub fn due(&self) -> Option<(Seat, &G::Decision)> {
        self.table.decision().filter(|_| !self.frame.is_docked())
    }

    pub fn view(&self) -> &G::View {
        self.table.view()
    }

    pub fn play(&mut self, command: G::Command) {
        self.table.attempt(&self.canvas, &mut self.toast, command);
    }

    /// Says why a click did nothing.
    pub fn refuse(&mut self, refusal: &G::Refusal) {
        let reason = G::explain(self.view(), refusal).sentence();
        self.toast.say(&self.canvas, Tone::Danger, reason);
    }

    pub fn play_any(&mut self, command: Option<G::Command>) {
        command.into_iter().for_each(|command| self.play(command));
    }
}

impl<G: Staged> Table<G> {
    /// Plays a command, or says why it is refused. Whether it was played.
    pub fn attempt(&mut self, canvas: &Canvas, toast: &mut Toast, command: G::Command) -> bool {
        canvas.animate();
        if self.review.is_some() {
            toast.say(canvas, Tone::Plain, say!("review-only-looks"));
            return false;
        }
        // A learner is expected to try things.
        let tone = if self.is_lesson() { Tone::Plain } else { Tone::Danger };
        self.play(command).map_err(|reason| toast.say(canvas, tone, reason.sentence())).is_ok()
    }
}

/// Lets Undo and Redo serve what a game is still drafting, such as a set-up, before they reach the record.
pub struct Draft<G: Staged> {
    pub can_undo: bool,
    pub can_redo: bool,
    pub wish: Option<Wish>,
    /// The set-up as it stands, whole or not, for the lab to rate.
    pub setup: Option<G::Command>,
    /// Whether no set-up comes after it.
    pub(super) ends_setup: bool,
    /// A set-up for the game's panel to take in place of its own.
    pub offered: Option<G::Command>,
}

impl<G: Staged> Default for Draft<G> {
    fn default() -> Self {
        Self { can_undo: false, can_redo: false, wish: None, setup: None, ends_setup: false, offered: None }
    }
}

/// A half-made choice, which lasts only as long as its decision.
#[derive(Resource)]
pub struct Fresh<T: Send + Sync + 'static>(Option<(u64, T)>);

impl<T: Send + Sync> Default for Fresh<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + Sync> Fresh<T> {
    /// `start` gets what was left of the last decision.
    pub fn get<G: Staged>(&mut self, table: &Table<G>, start: impl FnOnce(Option<T>) -> T) -> &mut T {
        let stale = self.0.take_if(|(revision, _)| *revision != table.revision()).map(|(_, choice)| choice);
        &mut self.0.get_or_insert_with(|| (table.revision(), start(stale))).1
    }
}

/// A set-up that is not yet confirmed. Undo and Redo step through its changes before they reach the record.
pub struct Undoable<T> {
    pub setup: T,
    earlier: Vec<T>,
    undone: Vec<T>,
}

impl<T: PartialEq> Undoable<T> {
    pub fn new(setup: T) -> Self {
        Self { setup, earlier: Vec::new(), undone: Vec::new() }
    }

    pub fn change(&mut self, setup: T) {
        if setup != self.setup {
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
            self.undone.clear();
        }
    }

    /// As [`Undoable::serve`], and saves the set-up with the game once the player has touched it.
    pub fn serve_and_save<G: Staged>(&mut self, table: &mut Table<G>, command: impl FnOnce(&T) -> Option<G::Command>) {
        self.serve(table);
        if (table.draft.can_undo || table.draft.can_redo || table.undone().is_some())
            && let Some(command) = command(&self.setup)
        {
            table.keep_unconfirmed(command);
        }
    }

    /// Takes the Undo or Redo that was pressed, and says which of them it can serve next. Call it in every frame.
    pub fn serve<G: Staged>(&mut self, table: &mut Table<G>) {
        let stacks = match table.draft.wish.take() {
            Some(Wish::Undo) => Some((&mut self.earlier, &mut self.undone)),
            Some(Wish::Redo) => Some((&mut self.undone, &mut self.earlier)),
            _ => None,
        };
        if let Some((from, to)) = stacks {
            to.extend(from.pop().map(|setup| std::mem::replace(&mut self.setup, setup)));
        }
        (table.draft.can_undo, table.draft.can_redo) = (!self.earlier.is_empty(), !self.undone.is_empty());
    }
}
