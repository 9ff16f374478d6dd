//! Trying an answer on a copy of a game, as far as its own results go, so that the computer can see what a card does.

use std::cell::Cell;
use std::sync::Arc;

use rangeband_core::{Chance, Events, Viewer};

use super::{Play, RollFor, Task};
use crate::{Action, Command, Decision, Dial, Event, Phase, ShipId, Side, View, XWing};

/// No real card asks this many questions. A trial that comes to more is judged as it stands.
const MOST_QUESTIONS: usize = 12;

/// What is tried.
#[derive(Clone, Copy)]
pub(crate) enum Attempt<'a> {
    /// A legal answer to the game's question.
    Answer(&'a XWing, &'a Command),
    /// A legal action, or in the Combat phase what is done `instead` of an attack.
    Action { view: &'a View, ship: ShipId, action: Action, instead: bool },
}

/// Where a trial has stopped.
pub(crate) struct Tried {
    pub view: View,
    pub events: Vec<Event>,
    /// The ship whose action step comes next, if it has not lost it.
    pub acts_next: Option<ShipId>,
    /// The active ship, if it has had its attack.
    pub has_fired: Option<ShipId>,
}

impl Play<'_> {
    /// Whether the task belongs to the game's next step, rolls the dice of an attack, or needs a hidden dial.
    fn ends_a_trial(&self, task: Task) -> bool {
        match task {
            Task::Reveal(ship) => self.view[ship].dial == Dial::FaceDown,
            _ => matches!(
                task,
                Task::Begin(_)
                    | Task::Open(_)
                    | Task::Plan
                    | Task::PassRole(_)
                    | Task::Decloaks(_)
                    | Task::NextShip
                    | Task::EndTurn(_)
                    | Task::Act(_)
                    | Task::Attack(_)
                    | Task::RollAttack
                    | Task::Defending
                    | Task::RollDefence
                    | Task::Throw { purpose: RollFor::Attack, .. }
                    | Task::ModifyDice(_)
                    | Task::Compare
                    | Task::AfterRoll { .. }
                    | Task::EndAttack(_)
                    | Task::CloseAttack
                    | Task::EndCombat
                    | Task::MoveObjects
                    | Task::Reinforce(_)
                    | Task::Judge
            ),
        }
    }
}

impl Attempt<'_> {
    /// `answer` settles the questions that it leads to, for either side. It is `None` if the attempt is refused.
    pub fn play(self, chance: &mut Chance, answer: impl Fn(&View, Side, &Decision) -> Command) -> Option<Tried> {
        let mut game = match self {
            Self::Answer(game, _) => game.clone(),
            Self::Action { view, ship, .. } => {
                let mut known = view.clone();
                known.hide_dials_from(Viewer::Seat(view[ship].side.seat()));
                XWing::bare(known)
            }
        };
        let (asked, mut events, stop) = (game.asked.take(), Events::kept(), Cell::new(None));
        let mut play = game.play(chance, &mut events);
        match self {
            Self::Answer(_, command) => play.answer(&Arc::unwrap_or_clone(asked?), command).ok()?,
            Self::Action { ship, action, instead: true, .. } => play.start_card_action(ship, action, true),
            Self::Action { ship, action, .. } => play.act(ship, action, false),
        }
        let perform = |play: &mut Play, task| {
            if !play.ends_a_trial(task) {
                return play.perform(task);
            }
            stop.set(Some(task));
            play.tasks.clear();
            None
        };
        for _ in 0..MOST_QUESTIONS {
            let Some(question) = play.run_by(perform) else { break };
            let command = answer(play.view, question.side, &question.decision);
            play.answer(&question, &command).ok()?;
        }
        let XWing { view, progress, .. } = game;
        let acts_next = match stop.get() {
            Some(Task::Act(ship)) if progress.action_lost.is_none() && progress.actions_taken == 0 => Some(ship),
            _ => None,
        };
        let has_fired = view.active.filter(|_| view.phase == Phase::Combat && progress.has_gone);
        Some(Tried { view, events: events.into_vec(), acts_next, has_fired })
    }
}
