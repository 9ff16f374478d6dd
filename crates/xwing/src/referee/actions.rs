//! The action step, and carrying an action out (X-49, X-50, X-N10).

use super::card_actions::CardAction;
use super::{Acting, Flying, Play, Question, Task};
use crate::{Action, Ban, Cue, Decision, Detail, Event, Figure, NoAction, Rule, ShipId, Token, TokenCause, Window};

impl Play<'_> {
    pub(super) fn action_step(&mut self, ship: ShipId) -> Option<Question> {
        let taken = self.progress.actions_taken;
        if !self.is_flying(ship) || taken >= self.view.figure(&self.view[ship], Figure::Actions, 1, None) {
            return None;
        }
        let acting = Acting::new(self.view, ship, None);
        let why = match self.progress.action_lost {
            Some(why) => why,
            None if self.view.has(&self.view[ship], &Rule::Cannot(Ban::TakeActionStep)) => NoAction::Skipped,
            None => match acting.options() {
                Some(options) => return self.ask(ship, Decision::Act { ship, granted_by: None, options }),
                None if acting.too_stressed => NoAction::Stressed,
                None => NoAction::NonePossible,
            },
        };
        if taken == 0 {
            self.emit(Event::NoAction { ship, why });
        }
        None
    }

    /// The action has been checked.
    pub(super) fn act(&mut self, ship: ShipId, action: Action, free: bool) {
        self.emit(Event::Acted { ship, action, free });
        let other = if let Action::Jam(target) | Action::Coordinate(target) = action { Some(target) } else { None };
        let cue = Cue { other, was_stressed: self.view[ship].is_stressed(), ..Cue::about(ship) };
        // What follows a SLAM comes with what follows its manoeuvre.
        if !matches!(action, Action::Slam(_)) {
            self.open(Window::Acted, cue.with(Detail::Action(action.kind())));
        }
        match action {
            Action::BarrelRoll { .. } | Action::OtherRoll(_) | Action::Boost(_) => self.boost_or_roll(ship, action),
            Action::Slam(manoeuvre) => self.then([Task::Fly(ship, Flying::Slam(manoeuvre))]),
            Action::Focus => self.change_tokens(
                ship,
                Token::Focus,
                self.view.figure(&self.view[ship], Figure::FocusTokens, 1, None).into(),
                TokenCause::Action,
            ),
            Action::Evade => self.change_tokens(ship, Token::Evade, 1, TokenCause::Action),
            Action::Cloak => self.change_tokens(ship, Token::Cloak, 1, TokenCause::Action),
            Action::RotateArc(to) => self.emit(Event::ArcRotated { ship, to }),
            Action::Lock(target) => self.gain_lock(ship, target),
            Action::Jam(target) => self.change_tokens(target, Token::Jam, 1, TokenCause::Action),
            Action::Reinforce { aft } => self.change_tokens(
                ship,
                if aft { Token::ReinforceAft } else { Token::ReinforceFore },
                1,
                TokenCause::Action,
            ),
            Action::Coordinate(friend) => self.coordinate(ship, friend),
            Action::Reload => self.reload(ship),
            Action::Card { .. } | Action::Second(_) | Action::Object { .. } => {
                self.start_card_action(ship, action, false)
            }
        }
    }

    pub(super) fn start_card_action(&mut self, ship: ShipId, action: Action, instead_of_attack: bool) {
        let is_it = |it: &CardAction| it.is(action, instead_of_attack);
        let Some(mut resolving) = self.view.card_actions(&self.view[ship]).find(is_it).map(|it| it.resolving) else {
            return;
        };
        match action {
            Action::Object { object, .. } => resolving.object = Some(object),
            Action::Card { target, .. } => resolving = resolving.choosing(target),
            _ => {}
        }
        resolving.announced = true;
        self.then([Task::Resolve(resolving)]);
        if instead_of_attack {
            self.announce(resolving)
        } else {
            self.pay(resolving.card, resolving.index, &resolving.scope)
        }
    }
}
