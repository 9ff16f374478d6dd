//! Valuing a card by trying it: the referee plays the answer on a copy of the game, and `position` scores the result.

use rangeband_core::{Chance, Computer};

use super::actions::Actor;
use super::estimate::TableEstimate;
use super::position::Position;
use super::{cards, targets};
use crate::referee::{Attempt, Tried};
use crate::{
    ATTACK_DIE, About, Action, CardUse, Command, DEFENCE_DIE, Decision, Effect, Event, Phase, ShipId, ShipSet, Side,
    View, XWing,
};

/// With more answers than this, trying each is too slow, and the game's suggestion is taken.
const MOST_ANSWERS: usize = 20;
/// It settles a tie for the answer that the game suggests.
const SUGGESTED: f64 = 0.02;
/// What a lasting effect adds to an action. The score cannot see what most of them will do.
const LASTING: f64 = 0.2;
/// What it adds to an answer that the game suggests, once the fight is on.
const LASTING_AND_SUGGESTED: f64 = 0.6;

#[derive(Clone, Copy, Default)]
struct Worth {
    score: f64,
    /// The effects that last, on average.
    lasting: f64,
}

fn is_lasting(event: &Event) -> bool {
    matches!(
        event,
        Event::SwitchedOn { .. } | Event::RuleApplied { .. } | Event::ConditionAssigned { .. } | Event::SkillSet { .. }
    )
}

/// How many faces, from this one on, would have led to the same events.
fn faces_like(face: usize, events: &[Event]) -> usize {
    let die = events.iter().find_map(|event| match event {
        Event::Rolled { defence, .. } => Some(if *defence { DEFENCE_DIE } else { ATTACK_DIE }),
        _ => None,
    });
    die.map_or(1, |die| die[face..].iter().take_while(|&&other| other == die[face]).count())
}

impl TableEstimate<'_> {
    /// The mean over each face of the first die that it rolls.
    fn try_out(&self, side: Side, attempt: Attempt) -> Option<Worth> {
        let (mut sum, mut face) = (Worth::default(), 0);
        while face < ATTACK_DIE.len() {
            let mut chance = Chance::recording(face as u64, 0, vec![face as u32]);
            let tried = attempt.play(&mut chance, |view, side, decision| self.follow_up(view, side, decision))?;
            let Tried { view, events, acts_next, has_fired } = &tried;
            let score =
                Position { before: self, view, events, acts_next: *acts_next, has_fired: *has_fired }.score(side);
            let lasting = events.iter().filter(|it| is_lasting(it)).count() as f64;
            let alike =
                if chance.into_outcomes().is_empty() { ATTACK_DIE.len() - face } else { faces_like(face, events) };
            let share = alike as f64 / ATTACK_DIE.len() as f64;
            sum = Worth { score: sum.score + share * score, lasting: sum.lasting + share * lasting };
            face += alike;
        }
        Some(sum)
    }

    /// Answers a question that comes up in a trial, without trying anything more.
    fn follow_up(&self, view: &View, side: Side, decision: &Decision) -> Command {
        let scored = || match *decision {
            Decision::Act { ship, granted_by, ref options } if view.pushed.is_none() => {
                Actor::new(&self.after(view), ship).map(|it| it.scored(granted_by, options)).unwrap_or_default()
            }
            Decision::Attack { ship, granted_by, ref options, .. } => {
                targets::scored(&TableEstimate::new(view), ship, granted_by, options, &[])
            }
            _ if view.active.is_some_and(|it| view[it].side == side) => cards::ranked_in(&self.after(view), decision),
            _ => Vec::new(),
        };
        let best = || super::tables::best(scored()).map(|(command, _)| command);
        view.quick_on_dice(decision)
            .or_else(|| view.obvious(decision))
            .or_else(best)
            .unwrap_or_else(|| view.suggestion(decision))
    }

    /// What an action would gain. Within a trial, only the plain actions are worth anything.
    pub fn action_worth(&self, ship: ShipId, action: Action) -> f64 {
        if self.is_in_a_trial {
            return 0.0;
        }
        let (side, view) = (self.view[ship].side, self.view);
        let instead = matches!(action, Action::Card { card, .. } | Action::Object { card, .. }
            if matches!(view.action_ability(ship, card), Some(crate::Ability::Action { instead_of_attack: true, .. })));
        let before = *self.untried.get_or_init(|| {
            Position { before: self, view: self.view, events: &[], acts_next: None, has_fired: None }.score(side)
        });

        let tried = self.try_out(side, Attempt::Action { view, ship, action, instead });
        tried.map_or(0.0, |it| it.score - before + LASTING * it.lasting.min(1.0))
    }
}

/// The answers to a card's question, unless what comes of them lies beyond a trial.
fn answers(view: &View, decision: &Decision) -> Option<(ShipId, Vec<Command>)> {
    let picks = |ships: ShipSet| Vec::from_iter(ships.iter().map(Command::Pick));
    let (ship, mut answers, optional) = match *decision {
        Decision::UseCard { card, purpose, ships, optional } => {
            if let CardUse::Ability { index, .. } = purpose {
                let effects = view.abilities_of(card).get(usize::from(index))?.effects();
                let looks_ahead = |it: &Effect| {
                    matches!(
                        it,
                        Effect::NameResult
                            | Effect::GuessEvades
                            | Effect::SeeDial(_)
                            | Effect::GuessDial(_)
                            | Effect::NudgeDial(_)
                            | Effect::Launch(_)
                            | Effect::Summon(_)
                    )
                };
                (!effects.is_empty() && !effects.iter().any(looks_ahead)).then_some(())?;
            }
            (!matches!(purpose, CardUse::Payment | CardUse::Borrow { .. })).then_some(())?;
            (card.ship, if ships.is_empty() { vec![Command::UseCard] } else { picks(ships) }, optional)
        }
        Decision::Choose {
            about: About::Order | About::Result(_) | About::Die(_) | About::Guess | About::DialGuess(_),
            ..
        }
        | Decision::Choose { about: About::Deal(_) | About::Repair(_) | About::Launch(_) | About::Slide(..), .. } => {
            return None;
        }
        Decision::Choose { about: About::LaunchAhead(_), .. } => return None,
        Decision::Choose { about: About::Branch(at), .. }
            if view.ship_at(&at, crate::Who::Chosen).is_some_and(|it| view[it].carrier().is_some()) =>
        {
            return None;
        }
        Decision::Choose { card, about, ref options, optional } => {
            let ship = about.ship().or(card.map(|it| it.ship))?;
            (ship, options.iter().copied().map(Command::Choose).collect(), optional)
        }
        _ => return None,
    };
    answers.extend(optional.then_some(Command::Pass));
    // A mission's token has nothing to weigh but its way, which `cards` scores.
    (view.phase != Phase::Setup && view[ship].has_a_dial() && answers.len() <= MOST_ANSWERS).then_some((ship, answers))
}

/// Each answer to a card's question, with its score. `None` if it is not a question for a trial.
pub fn scored(game: &XWing, side: Side, decision: &Decision) -> Option<Vec<(Command, f64)>> {
    let (ship, answers) = answers(game.table(), decision)?;
    let known = game.as_known_to(side.seat());
    let view = known.table();
    let sketch = TableEstimate::around(view, side, ship);
    let tried = answers.into_iter().filter_map(|it| Some((sketch.try_out(side, Attempt::Answer(&known, &it))?, it)));
    let (tried, suggested) = (Vec::from_iter(tried), view.suggestion(decision));
    let fewest = tried.iter().map(|it| it.0.lasting).fold(f64::MAX, f64::min);
    let is_engaged = || Actor::new(&sketch, ship).is_some_and(|it| it.exchange.given + it.exchange.taken > 0.0);
    let score = |(worth, command): (Worth, Command)| {
        let bonus = match command == suggested {
            true if worth.lasting > fewest && is_engaged() => LASTING_AND_SUGGESTED,
            true => SUGGESTED,
            false => 0.0,
        };
        (command, worth.score + bonus)
    };
    (!tried.is_empty()).then(|| tried.into_iter().map(score).collect())
}
