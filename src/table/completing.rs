//! "Set up for me" and "Place the rest": a short search on other threads for a good way to complete a set-up.

use bevy::prelude::ResMut;
use egui_phosphor::regular as icon;
use rangeband_core::player_rng;
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::Button;

use super::{DuelUi, GameUi, Table};
use crate::window::Job;

pub struct Completing<G: GameUi> {
    /// The search is dropped once the player changes this.
    from: Option<G::Command>,
    best: G::Command,
    job: Job<G::Command>,
}

impl<G: DuelUi> Table<G> {
    /// The gold button of a set-up that lacks pieces.
    pub fn completing_button(&self, label: String) -> Button {
        match self.draft.completing {
            Some(_) => {
                Button::primary(tr!("deploy-searching")).icon(icon::HOURGLASS).help(tr!("deploy-searching-help"))
            }
            None => Button::primary(label).icon(icon::MAGIC_WAND),
        }
    }

    /// Answers that button. The set-up comes as [`Draft::offered`](super::draft::Draft::offered), and keeps all of the
    /// draft unless that `is_untouched`. None comes if the computer is not about, or finds no room, and this says so.
    pub fn complete_setup(&mut self, canvas: &Canvas, is_untouched: bool) -> bool {
        canvas.animate();
        if let Some(completing) = self.draft.completing.take() {
            self.draft.offered = Some(completing.best);
            return true;
        }
        // A lesson goes the same way each time.
        let (from, is_lesson) = (self.draft.setup.clone(), self.is_lesson());
        let Some((setup, seed)) = self.host.to_complete(from.clone().filter(|_| is_lesson || !is_untouched)) else {
            return false;
        };
        let Some(best) = setup.idea(&mut player_rng(seed)) else { return false };
        if is_lesson {
            self.draft.offered = Some(best);
            return true;
        }
        let job = Job::start(canvas, move |reporter| {
            setup.choose(seed, &reporter.workers(), |leader| reporter.report(leader.clone()));
        });
        self.draft.completing = Some(Completing { from, best, job });
        true
    }
}

pub fn follow_search<G: DuelUi>(mut table: ResMut<Table<G>>) {
    let draft = &mut table.draft;
    draft.completing.take_if(|completing| completing.from != draft.setup);
    let Some(Completing { best, job, .. }) = &mut draft.completing else { return };
    job.listen();
    job.latest().into_iter().for_each(|leader| best.clone_from(leader));
    if job.is_done() {
        draft.offered = draft.completing.take().map(|completing| completing.best);
    }
}
