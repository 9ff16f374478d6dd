//! The features of an action.

use rangeband_core::Evaluation;

use super::place::{OF_A_PLACE, OF_A_SHIP};
use super::{Kind, Shortlist, Surroundings, flag, joined};
use crate::computer::actions::Actor;
use crate::computer::fast_pose::FastPose;
use crate::{Action, Command, Token};

pub const FEATURES: usize = OF_A_PLACE + OF_A_SHIP + 19;

fn is_plain(command: &Command) -> bool {
    match *command {
        Command::Act(action) => action.is_shift() || matches!(action, Action::Focus | Action::Evade | Action::Lock(_)),
        _ => true,
    }
}

fn is_of_a_card(command: &Command) -> bool {
    matches!(command, Command::Act(Action::Card { .. } | Action::Second(_)))
}

/// Corrects the scores of the actions of a ship that has moved.
pub fn actions(actor: &Actor, scored: &mut [(Command, f64)], evaluation: &Evaluation) -> Option<Shortlist> {
    let (flyer, around) = (actor.flyer, Surroundings::new(actor.sketch, actor.flyer));
    let (ship, here) = (around.of_ship(), around.of_place(flyer.now));
    // The features do not say what a card does, so they can only speak against the one that was tried and found best.
    let knows = |option: &Command, best: &Command| is_plain(option) && (is_plain(best) || is_of_a_card(best));
    Shortlist::of(Kind::Action, scored, evaluation, knows, |command, shortfall| {
        let action = if let Command::Act(action) = *command { Some(action) } else { None };
        let landing = action.filter(|it| it.is_shift()).and_then(|it| actor.landing(it));
        let place = landing.map_or(here, |pose| around.of_place(FastPose::of(pose)));
        let [given, _, taken, ..] = place;
        let [focus, evade] = [Action::Focus, Action::Evade].map(|it| flag(action == Some(it)));
        let locked = if let Some(Action::Lock(target)) = action { Some(target) } else { None };
        let (lock, shift) = (flag(locked.is_some()), flag(landing.is_some()));
        let card = flag(is_of_a_card(command));
        let own = [
            2.0 * shortfall,
            flag(action.is_none()),
            focus,
            evade,
            lock,
            shift,
            card,
            focus * given,
            focus * taken,
            evade * taken,
            lock * given,
            lock * taken,
            card * given,
            card * taken,
            flag(locked.is_some() && locked == actor.exchange.target.map(|it| it.0)),
            lock * flag(flyer.lacks_a_lock_to_fire()),
            lock * flag(!flyer.locks.is_empty()),
            flag(flyer.ship.tokens[Token::Focus] > 0),
            flag(flyer.ship.tokens[Token::Evade] > 0),
        ];
        joined(&[&place, &ship, &own])
    })
}
