//! A game's history, to be looked through from any seat without turning up what is still face down.

use rangeband_core::{Game, History, Viewer};

use crate::secrets::FaceDown;
use crate::{Host, Witnessed};

pub struct Replay<G: Game> {
    history: History<G>,
    face_down: FaceDown,
    /// How many steps today's rules agree with.
    sound_steps: usize,
    is_over: bool,
}

impl<G: Game> Host<G> {
    /// Also draws the curtain, since others may have come to watch by the time the replay is closed.
    pub fn replay(&mut self) -> Replay<G> {
        self.replay_of(self.record.history().clone())
    }

    /// For a save whose history goes further than today's rules can follow.
    pub fn replay_of(&mut self, history: History<G>) -> Replay<G> {
        self.draw_curtain();
        let face_down = FaceDown::of(&history, &self.record, self.solo_seat());
        Replay { history, face_down, sound_steps: self.steps(), is_over: self.outcome().is_some() }
    }
}

impl<G: Game> Replay<G> {
    pub fn last_step(&self) -> usize {
        self.history.steps().len()
    }

    /// The first step after which something is face down that is face down still. 0 is the opening.
    pub fn face_down_since(&self) -> Option<usize> {
        self.face_down.since
    }

    /// What a viewer may be shown of the first `step` steps.
    pub fn witnessed(&self, viewer: Viewer, step: usize) -> Witnessed<G> {
        Witnessed::of(&self.history, self.face_down.eyes(viewer, step), step)
    }

    /// What a viewer may be shown of this one step, counted from 1.
    pub fn events(&self, viewer: Viewer, step: usize) -> impl Iterator<Item = G::Event> {
        let (eyes, played) = (self.face_down.eyes(viewer, step), self.played(step));
        played.into_iter().flat_map(|played| &played.events).filter_map(move |event| G::witness(event, eyes))
    }

    fn played(&self, step: usize) -> Option<&rangeband_core::Step<G>> {
        self.history.steps().get(step.checked_sub(1)?)
    }

    /// Whether there is anything to see at this step. A tick of the clock has only its own event.
    pub fn is_stop(&self, step: usize) -> bool {
        step == self.last_step() || self.played(step).is_none_or(|it| !G::is_tick(&it.command) || it.events.len() > 1)
    }

    /// How many steps [`Host::retry_from`] would take over. `None` if the game has to be dealt afresh.
    pub fn start_of_retry(&self, step: usize) -> Option<usize> {
        self.face_down.start_of_branch(step.min(self.sound_steps))
    }

    /// Whether a new game from this step would have anything left to play.
    pub fn can_retry(&self, step: usize) -> bool {
        !self.is_over || step < self.sound_steps
    }
}
