//! What a game's panels work with: the decision panel, and choices that are only half made.

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_text::{Tone, tr};

use super::panels::TableLayout;
use super::panels::toast::Toast;
use super::{GameUi, Table};

/// `Preview` is what the game's panels want drawn on the mat, and `Pointer` is what the player points at.
#[derive(SystemParam)]
pub struct PanelContext<'w, G: GameUi, Preview: Resource<Mutability = Mutable>, Pointer: Resource> {
    pub canvas: Res<'w, Canvas>,
    pub table: ResMut<'w, Table<G>>,
    pub layout: ResMut<'w, TableLayout>,
    pub preview: ResMut<'w, Preview>,
    pub pointer: Res<'w, Pointer>,
    pub toast: ResMut<'w, Toast>,
}

impl<G: GameUi, Preview: Resource<Mutability = Mutable>, Pointer: Resource> PanelContext<'_, G, Preview, Pointer> {
    /// The decision at hand, unless an earlier panel has already had this frame's decision panel.
    pub fn due(&self) -> Option<(Seat, &G::Decision)> {
        self.table.decision().filter(|_| !self.layout.has_prompt())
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
        self.toast.show(&self.canvas, Tone::Danger, reason);
    }

    pub fn play_any(&mut self, command: Option<G::Command>) {
        if let Some(command) = command {
            self.play(command);
        }
    }
}

impl<G: GameUi> Table<G> {
    /// Plays a command, or says why it is refused. Whether it was played.
    pub fn attempt(&mut self, canvas: &Canvas, toast: &mut Toast, command: G::Command) -> bool {
        canvas.animate();
        if self.replay.is_some() {
            toast.show(canvas, Tone::Plain, tr!("replay-only-looks"));
            return false;
        }
        // A learner is expected to try things.
        let tone = if self.is_lesson() { Tone::Plain } else { Tone::Danger };
        self.play(command).map_err(|reason| toast.show(canvas, tone, reason.sentence())).is_ok()
    }
}

/// A half-made choice, which lasts only as long as its decision.
#[derive(Resource)]
pub struct PerDecision<T: Send + Sync + 'static>(Option<(u64, T)>);

impl<T: Send + Sync> Default for PerDecision<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + Sync> PerDecision<T> {
    /// `start` gets what was left of the last decision.
    pub fn get<G: GameUi>(&mut self, table: &Table<G>, start: impl FnOnce(Option<T>) -> T) -> &mut T {
        let stale = self.0.take_if(|(revision, _)| *revision != table.revision()).map(|(_, choice)| choice);
        &mut self.0.get_or_insert_with(|| (table.revision(), start(stale))).1
    }
}
