//! Scoring manoeuvres, and setting a side's dials one ship at a time in the order that they move.

use rand::RngExt;
use rangeband_core::{Judge, PlayerRng};

use super::dogfight::Dogfight;
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::hazards::{flyable, leaving, obstacles_hit, peril, stress_after};
use super::learned::{self, EVALUATION, Surroundings};
use super::ship_estimate::ShipEstimate;
use super::tables::{Move, best, moves};
use super::traffic::{Arrival, SURE, Traffic};
use super::weights::{ACTION_SHARE, SHIELD, STRESS};
use crate::{Bearing, Colour, Command, Effect, Manoeuvre, Permit, Rule, ShipId, Side, Test, Who, Window};

pub type Dials = Vec<(ShipId, Manoeuvre)>;

/// No chance of a shot makes up for a score that is this much lower.
const PLAINLY_WORSE: f64 = 2.5;

/// A manoeuvre that a ship could fly.
#[derive(Clone, Copy)]
pub struct ScoredManoeuvre {
    pub manoeuvre: Manoeuvre,
    pub end: FastPose,
    pub score: f64,
    /// The chance that it bumps.
    pub blocked: f64,
    /// The worth of the fire that it faces.
    pub fire: f64,
    /// The chance that it leaves the ship without an ordinary action.
    pub idle: f64,
    /// The stress that it leaves.
    pub stress: u8,
    /// The parts of its score that are for the mission and for being in the way, and what obstacles, edges and bombs take.
    pub mission: f64,
    pub blocks: f64,
    pub hazard: f64,
    pub bombs: f64,
    /// Whether it ends on an asteroid, from which it cannot fire.
    pub lands: bool,
}

pub fn commands(dials: &Dials) -> Vec<Command> {
    let set = dials.iter().map(|&(ship, manoeuvre)| Command::SetDial { ship, manoeuvre });
    set.chain([Command::LockDials]).collect()
}

/// What the ship's cards give it for some manoeuvres and not for others, each with the card's tests.
fn rewards<'a>(flyer: &ShipEstimate<'a>) -> Vec<(&'a [Test], f64)> {
    let ship = flyer.ship;
    let abilities = ship.abilities().take(if ship.reacts_to(Window::Manoeuvred) { usize::MAX } else { 0 });
    let rewards = abilities.filter(|held| held.ability.window() == Some(Window::Manoeuvred)).filter_map(|held| {
        let tests = held.ability.tests();
        tests.iter().find(|it| matches!(it, Test::Flew(_) | Test::FlewOne(_)))?;
        let worth = match held.ability.effects() {
            [Effect::RegainShield(Who::You), ..] => {
                SHIELD * flyer.care * flyer.per_damage * f64::from(u8::from(ship.shields < ship.max_shields))
            }
            [Effect::TurnAbout, ..] => 0.0,
            _ => STRESS,
        };
        Some((tests, worth))
    });
    rewards.collect()
}

/// A test of anything but the manoeuvre is taken to hold.
fn suits(test: &Test, manoeuvre: Manoeuvre, colour: Colour) -> bool {
    match test {
        Test::Flew(wanted) => colour == *wanted,
        Test::FlewOne(moves) => moves.include(manoeuvre),
        _ => true,
    }
}

/// What the ship will fly if it has no choice: it is ionised, stressed with nothing but red, or a token that lies still.
fn forced(flyer: &ShipEstimate, dial: &[Move]) -> Option<Move> {
    let white = |bearing, speed| Move::new(flyer.ship.size(), Manoeuvre::new(bearing, speed), Colour::White);
    match dial.first() {
        None => Some(white(Bearing::Stop, 0)),
        Some(_) if flyer.ship.is_ionised() => Some(white(Bearing::Straight, 1)),
        Some(first) => flyable(dial, flyer.stress())
            .next()
            .is_none()
            .then(|| Move { manoeuvre: first.manoeuvre, ..white(Bearing::Straight, 2) }),
    }
}

impl TableEstimate<'_> {
    /// A look that is not `careful` is for guessing at the enemy. It sees no asteroid and no trouble beyond this
    /// round, and leaves out what is plainly bad for the mission.
    pub fn courses(&self, flyer: &ShipEstimate, careful: bool) -> Vec<ScoredManoeuvre> {
        let (ship, dial, traffic) = (flyer.ship, moves(self.view, flyer.ship), Traffic::new(self, flyer));
        let minds_stress = !self.view.has(ship, &Rule::May(Permit::ActWhileStressed));
        let (fight, rewards) = (Dogfight::new(flyer, &self.flyers), rewards(flyer));
        let from =
            self.view.opening_move(ship).and_then(|_| self.view.start_of_dial(ship)).map_or(flyer.now, FastPose::of);
        let course = |it @ &Move { manoeuvre, colour, step }: &Move| {
            let (aimed, stress) = (from.then(step), stress_after(flyer.stress(), colour));
            let unturned = from.then(it.plain_step(ship.size()));
            let Arrival { end, blocked, worth, blocks } = traffic.arrival(aimed, unturned);
            let (obstacles, lands) =
                if careful { obstacles_hit(self.view, ship, from, manoeuvre, end) } else { (0.0, false) };
            let acts = if obstacles > 0.0 { 0.0 } else { 1.0 - blocked };
            let idle = if stress > 0 && minds_stress { 1.0 } else { 1.0 - acts };

            let mission = self.mission_value(flyer, end, &dial, stress, acts);
            let mut score =
                worth + mission - if careful { traffic.backing_into_a_friend(unturned, blocked) } else { 0.0 };
            let bombs = if self.blasts.is_empty() { 0.0 } else { self.bomb_risk(flyer, end) };
            score += rewards
                .iter()
                .filter(|it| it.0.iter().all(|test| suits(test, manoeuvre, colour)))
                .map(|it| it.1)
                .sum::<f64>();
            score -= STRESS * f64::from(stress);
            // The ship in the way may not be there after all. If it is, the turn at the end is not made.
            let bumped =
                if manoeuvre.bearing.parts().1 == 0.0 { end } else { FastPose { ahead: unturned.ahead, ..end } };
            let peril = |spot| peril(self.view, flyer.half, flyer.duty, spot, &dial, stress);
            let hazard = obstacles
                + match careful {
                    true => peril(aimed) + if blocked > 0.0 { blocked * peril(bumped) } else { 0.0 },
                    false => leaving(self.view.table, flyer.half, flyer.duty, aimed).unwrap_or(0.0),
                };
            ScoredManoeuvre {
                manoeuvre,
                end,
                score: score - hazard - bombs,
                bombs,
                blocked,
                idle,
                stress,
                mission,
                blocks,
                hazard,
                lands,
                fire: 0.0,
            }
        };
        let mut courses = match forced(flyer, &dial) {
            Some(forced) => vec![course(&forced)],
            None => {
                let mut courses = Vec::with_capacity(dial.len());
                courses.extend(flyable(&dial, flyer.stress()).map(course));
                courses
            }
        };
        if !careful {
            let best = courses.iter().map(|it| it.score).fold(f64::MIN, f64::max);
            courses.retain(|it| it.score > best - PLAINLY_WORSE);
        }
        for course in &mut courses {
            let mut exchange = fight.exchange(course.end);
            exchange.given = if course.lands { 0.0 } else { exchange.given };
            course.score += exchange.score() - course.idle * ACTION_SHARE * (exchange.given + exchange.worst);
            course.score += fight.pursuit(course.end).map_or(0.0, |(_, score)| score);
            course.fire = exchange.taken;
        }
        courses
    }

    /// Dials for the side's ships that have yet to move, keeping those that are `fixed`.
    /// Chance adds up to `whim` to each score. Each ship's courses are shown to `see`, with the one that it takes.
    pub fn dials(
        self,
        side: Side,
        fixed: &[(ShipId, Manoeuvre)],
        whim: (f64, &mut PlayerRng),
        see: impl FnMut(&Self, &ShipEstimate, &[ScoredManoeuvre], &ScoredManoeuvre),
    ) -> Dials {
        self.dials_by(&mut Judge::new(&EVALUATION), side, fixed, whim, see)
    }

    pub fn dials_by(
        mut self,
        judge: &mut Judge,
        side: Side,
        fixed: &[(ShipId, Manoeuvre)],
        (whim, rng): (f64, &mut PlayerRng),
        mut see: impl FnMut(&Self, &ShipEstimate, &[ScoredManoeuvre], &ScoredManoeuvre),
    ) -> Dials {
        let (mut dials, chance) = (Dials::new(), learned::win_chance(self.view, side, judge.evaluation));
        for nth in self.waiting(side) {
            let flyer = &self.flyers[nth];
            let (mut courses, around) = (self.courses(flyer, true), Surroundings::new(&self, flyer));
            let shortlist = learned::courses(&around, flyer.now, &mut courses, chance, judge.evaluation);
            // A card may have unlocked another ship's dial alone.
            let stays = self.view.redialling.is_some_and(|it| it != flyer.ship.id && self.view[it].side == side);
            let locked = flyer.ship.coming_move().filter(|_| stays);
            let is_fixed = |it| locked == Some(it) || fixed.contains(&(flyer.ship.id, it));
            let kept = courses.iter().find(|course| is_fixed(course.manoeuvre));
            let kept = kept.or_else(|| courses.get(shortlist?.explore(judge, rng)?));
            let scored = courses.iter().map(|course| (course, course.score + whim * rng.random::<f64>()));
            let Some(&course) = kept.or_else(|| best(scored).map(|(course, _)| course)) else { continue };
            see(&self, flyer, &courses, &course);
            if flyer.ship.has_a_dial() && !flyer.ship.is_ionised() && locked.is_none() {
                dials.push((flyer.ship.id, course.manoeuvre));
            }
            let fire = Vec::from_iter(around.fight.duels(course.end).map(|it| (it.given, it.taken)));
            self.note_fire(side, &fire);
            self.settle(nth, &course);
        }
        // A hint lists them in this order.
        dials.sort_by_key(|&(ship, _)| (!self.is_key(ship), ship));
        dials
    }

    /// The fire that a ship of this side gives to each enemy, and takes from it.
    fn note_fire(&mut self, side: Side, fire: &[(f64, f64)]) {
        let most = fire.iter().map(|it| it.0).fold(0.0, f64::max);
        for (enemy, &(given, taken)) in self.flyers.iter_mut().filter(|it| it.ship.side != side).zip(fire) {
            enemy.fire_of_others += if given == most { given } else { 0.0 };
            enemy.fire_elsewhere = enemy.fire_elsewhere.max(taken);
        }
    }

    /// A ship that may be blocked may stop short, and its friends have to allow for that.
    fn settle(&mut self, nth: usize, course: &ScoredManoeuvre) {
        self.tactics.claim(&self.flyers[nth], course.end);
        let short = Traffic::new(self, &self.flyers[nth]).stopping_short(course.end, course.blocked);
        let Some((short, chance)) = short.filter(|_| course.blocked <= SURE) else {
            return self.flyers[nth].settle(course.end);
        };
        let mut places = [(course.end, 1.0 - chance), (short, chance)];
        places.sort_by(|one, other| other.1.total_cmp(&one.1));
        self.flyers[nth].likely = places.into_iter().collect();
    }
}
