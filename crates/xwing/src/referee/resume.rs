//! Picks a game up from its table alone, after a step of the first release that was kept whole, with its events.
//!
//! The migration no longer keeps a step so, since `earlier` can play it. Saves of format 3 that have one replay by this.

use std::sync::Arc;

use rangeband_core::{Chance, Events};

use super::{Flying, Play, Question, Task};
use crate::{Decision, Event, Flight, NoAction, Phase, ShipId, Side, XWing};

impl XWing {
    pub(super) fn resume_after(&mut self, events: &[Event]) {
        for event in events {
            self.decks.iter_mut().zip(Side::BOTH).for_each(|(deck, side)| deck.follow(&self.view, side, event));
            self.view.show(event);
            self.progress.follow(&self.view, event);
            if let Event::Moved { flight: Flight { bumped: true, .. }, .. } | Event::AsteroidHit { .. } = event {
                self.progress.action_lost =
                    Some(if matches!(event, Event::Moved { .. }) { NoAction::Bumped } else { NoAction::Asteroid });
            }
        }
        let dealing = events
            .iter()
            .rev()
            .find_map(|event| if let Event::DamageDrawn { ship, .. } = *event { Some(ship) } else { None });
        let (mut chance, mut ignored) = (Chance::seeded(0), Events::ignored());
        let mut play = self.play(&mut chance, &mut ignored);
        play.rebuild_tasks(dealing);
        self.asked = play.run().map(Arc::new);
    }
}

impl Play<'_> {
    /// What was left of an ability in the middle of being used is lost, since the table does not show it.
    fn rebuild_tasks(&mut self, dealing: Option<ShipId>) {
        self.tasks.clear();
        self.waiting.clear();
        let (phase, has_gone) = (self.view.phase, self.progress.has_gone);
        (self.progress.is_worth_judging, self.progress.open_attacks) = (false, self.view.attack.is_some().into());
        self.queue_rest_of(phase);
        if let Some(ship) = self.view.active {
            self.then([Task::EndTurn(ship)]);
            match phase {
                Phase::Activation if has_gone => self.then([Task::Act(ship)]),
                Phase::Activation if self.view[ship].revealed => {
                    self.then([Task::Fly(ship, Flying::Dial), Task::Act(ship)])
                }
                Phase::Activation => self.then([Task::Reveal(ship), Task::Act(ship)]),
                _ => self.then((!has_gone).then_some(Task::Attack(ship))),
            }
        }
        if let Some(attack) = &self.view.attack {
            // A weapon that attacks twice is taken to be at its last roll.
            self.queue_attack_from(attack.stage, Some(false));
        }
        if let Some((ship, &card)) =
            dealing.filter(|&ship| self.view.ship(ship).is_some()).zip(self.view.turned_up.first())
        {
            self.then([Task::Deal(ship, Some(card))]);
        }
        // Anything else may have to emit or to roll before it comes to a question, which only a step of its own can.
        if phase != Phase::Planning
            || self.view.dials_locked == [true; 2]
            || !matches!(self.tasks.last(), Some(Task::Plan))
        {
            self.then([Task::Resume]);
        }
    }

    pub(super) fn ask_to_resume(&self) -> Question {
        Question { side: self.view.active.map_or(Side::First, |ship| self.view[ship].side), decision: Decision::Resume }
    }
}
