//! The answer to put before a player: the coach's, short of harming the player's own ships.

use rangeband_core::player_rng;

use super::choices::{next_up, ranked, wish_for_initiative};
use super::estimate::TableEstimate;
use super::harm::is_harmful;
use super::{cards, standard};
use crate::{About, Command, Decision, Dial, Manoeuvre, Phase, ShipId, Side, View};

/// In mean damage.
const FAR_MORE: f64 = 1.0;

impl View {
    /// The answer that the coach scores highest before it searches, of those that `admits` lets through. It damages
    /// none of the side's ships, unless every answer does. It is `Pass` for a set-up and for dials.
    pub fn recommendation(&self, side: Side, decision: &Decision, admits: impl Fn(&Command) -> bool) -> Command {
        let answers = self.answers_in_order(side, decision);
        let admitted = || answers.iter().filter(|it| admits(it));
        let is_harmless = |answer: &&Command| !is_harmful(self, side, decision, answer);
        let best = admitted().filter(is_harmless).find(|it| !self.is_wasteful(decision, it, &answers));
        best.or(admitted().next()).or(answers.first()).cloned().unwrap_or(Command::Pass)
    }

    /// The manoeuvres that `quick` would dial for a ship, the best first, if the side's other dials stay as they are set.
    pub fn recommended_dials(&self, ship: ShipId) -> Vec<Manoeuvre> {
        let (side, mut scored) = (self[ship].side, Vec::new());
        let friends = self.flying(side).filter(|friend| friend.id != ship);
        let set = friends.filter_map(|it| if let Dial::Known(dial) = it.dial { Some((it.id, dial)) } else { None });
        let no_whim = (0.0, &mut player_rng(0));
        TableEstimate::foreseen(self, side).dials(side, &Vec::from_iter(set), no_whim, |_, flyer, courses, _| {
            if flyer.ship.id == ship {
                scored = courses.to_vec();
            }
        });
        scored.sort_by(|one, other| other.score.total_cmp(&one.score));
        scored.into_iter().map(|course| course.manoeuvre).collect()
    }

    fn answers_in_order(&self, side: Side, decision: &Decision) -> Vec<Command> {
        let is_known = |ship: ShipId| matches!(self[ship].dial, Dial::Known(_));
        let first = match *decision {
            Decision::Initiative => {
                return vec![Command::GiveInitiative(if wish_for_initiative(self, side) < 0 {
                    side.other()
                } else {
                    side
                })];
            }
            Decision::ModifyDice { .. } | Decision::Choose { about: About::Die(_) | About::Guess, .. } => {
                Some(self.suggestion(decision))
            }
            Decision::Order { ships, card: None } if self.phase == Phase::Activation && ships.iter().all(is_known) => {
                next_up(self, ships).map(Command::Pick)
            }
            Decision::Choose { about: About::Edge, ref options, .. } => {
                standard::edge(self, side, options).map(Command::Choose)
            }
            _ => self.obvious(decision),
        };
        let scored = ranked(self, side, decision).into_iter().map(|(command, _)| command);
        let mut answers = Vec::from_iter(first.into_iter().chain(scored).chain([self.suggestion(decision)]));
        if let Decision::UseCard { optional: true, .. } | Decision::Choose { optional: true, .. } = decision {
            answers.push(Command::Pass);
        }
        answers.extend(self.pushed.map(|_| Command::Pass));
        answers
    }

    /// Whether another weapon would do far more damage, or a lasting one as much as one that is used up. The scores go
    /// by rougher odds.
    fn is_wasteful(&self, decision: &Decision, answer: &Command, answers: &[Command]) -> bool {
        let &Decision::Attack { ship, granted_by, .. } = decision else { return false };
        let shot = |command: &Command| match *command {
            Command::Attack { weapon, target } => self.offered_shot(ship, granted_by, weapon, target).ok(),
            _ => None,
        };
        let is_used_up = |weapon| self[ship].secondary(weapon).is_some_and(|it| it.one_use);
        let only_damages = |it: &_| self.fixed_damage(it).is_none() && cards::splashed(self, it).is_empty();
        let Some(fired) = shot(answer).filter(only_damages) else { return false };
        let mut others =
            answers.iter().filter_map(shot).filter(|it| it.target == fired.target && it.weapon != fired.weapon);
        others.any(|other| {
            let more = self.shot_odds(&other).expected - self.shot_odds(&fired).expected;
            (more >= FAR_MORE && only_damages(&other))
                || (more >= 0.0 && is_used_up(fired.weapon) && !is_used_up(other.weapon))
        })
    }
}
