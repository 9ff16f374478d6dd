//! Scoring manoeuvres, and setting a side's dials one ship at a time in the order that they move.

use rand::RngExt;
use rangeband_core::PlayerRng;

use super::dogfight::{Dogfight, Exchange};
use super::flyer::Flyer;
use super::hazards::{flyable, hits_asteroid, peril, stress_after};
use super::sketch::Sketch;
use super::spot::Spot;
use super::tables::{Move, best, moves, step};
use super::weights::{ACTION_SHARE, ASTEROID, BLOCK, BUMP, SHIELD, STRESS};
use crate::{Ability, Bearing, Colour, Command, Effect, Manoeuvre, Rule, Ship, ShipId, Side, Trigger};

pub type Dials = Vec<(ShipId, Manoeuvre)>;

/// A bumping ship is backed up in this many steps.
const BACKING_STEPS: u8 = 8;

/// A manoeuvre that a ship could fly.
#[derive(Clone, Copy)]
pub struct Course {
    pub manoeuvre: Manoeuvre,
    pub end: Spot,
    pub score: f64,
    /// The chance that it bumps.
    pub blocked: f64,
    pub exchange: Exchange,
}

pub fn commands(dials: &Dials) -> Vec<Command> {
    let set = dials.iter().map(|&(ship, manoeuvre)| Command::SetDial { ship, manoeuvre });
    set.chain([Command::LockDials]).collect()
}

/// What the ship's cards give it for a green manoeuvre.
fn green_reward(flyer: &Flyer) -> f64 {
    let ship = flyer.ship;
    let rewards = ship.abilities().map(|held| match held.ability {
        Ability::When { trigger: Trigger::GreenManoeuvre, then, .. } if then.contains(&Effect::RegainShield) => {
            SHIELD * flyer.per_damage() * f64::from(u8::from(ship.shields < ship.max_shields))
        }
        Ability::When { trigger: Trigger::GreenManoeuvre, .. } => STRESS,
        _ => 0.0,
    });
    rewards.sum()
}

/// What the ship can be made to fly: never nothing.
fn choices(ship: &Ship, dial: &[Move]) -> Vec<Move> {
    let straight = |speed| {
        let manoeuvre = Manoeuvre::new(Bearing::Straight, speed);
        Move { manoeuvre, colour: Colour::White, step: step(ship.size(), manoeuvre) }
    };
    match Vec::from_iter(flyable(dial, ship.tokens.stress).copied()) {
        _ if ship.is_ionised() => vec![straight(1)],
        none if none.is_empty() => vec![Move { manoeuvre: dial[0].manoeuvre, ..straight(2) }],
        some => some,
    }
}

impl Sketch<'_> {
    /// Only a `careful` look sees the asteroids that a template crosses.
    pub fn courses(&self, flyer: &Flyer, careful: bool) -> Vec<Course> {
        let (ship, dial, fight) = (flyer.ship, moves(flyer.ship), Dogfight::new(flyer, &self.flyers));
        let (green, minds_stress) = (green_reward(flyer), !ship.has(&Rule::ActsWhileStressed));
        let course = |Move { manoeuvre, colour, step }| {
            let (aimed, stress) = (flyer.now.then(step), stress_after(ship.tokens.stress, colour));
            let blocked = self.blocked(flyer, aimed);
            let end = if blocked > 0.99 { self.backed_up(flyer, aimed) } else { aimed };
            let (hits, lands) = if careful { hits_asteroid(self.view, flyer, manoeuvre, end) } else { (false, false) };
            let mut exchange = fight.exchange(end);
            if lands {
                (exchange.given, exchange.target) = (0.0, None);
            }
            let acts = if hits { 0.0 } else { 1.0 - blocked };
            let idle = if stress > 0 && minds_stress { 1.0 } else { 1.0 - acts };
            let blocks = self.blocks(flyer, end);

            let mut score = exchange.score() + fight.pursuit(end).map_or(0.0, |(_, score)| score);
            score += self.convoy.errand(flyer, end, &dial, stress, acts);
            score += blocks.map_or(0.0, |(enemy, chance)| chance * (BLOCK + self.convoy.blocking(enemy)));
            score += if colour == Colour::Green { green } else { 0.0 };
            score -= idle * ACTION_SHARE * (exchange.given + exchange.worst) + blocked * BUMP;
            score -= STRESS * f64::from(stress) + if hits { ASTEROID } else { 0.0 };
            // The ship in the way may not be there after all.
            score -= peril(self.view, flyer.half, aimed, &dial, stress);
            Course { manoeuvre, end, score, blocked, exchange }
        };
        choices(ship, &dial).into_iter().map(course).collect()
    }

    /// The chance that another ship is at this spot when the flyer moves.
    fn blocked(&self, flyer: &Flyer, spot: Spot) -> f64 {
        let mut clear = 1.0;
        for other in self.flyers.iter().filter(|other| other.ship.id != flyer.ship.id) {
            if other.order < flyer.order {
                clear *= 1.0 - other.chance_at(spot, flyer.half);
            } else if spot.bumps(flyer.half, other.now, other.half) {
                return 1.0;
            }
        }
        1.0 - clear
    }

    fn backed_up(&self, flyer: &Flyer, aimed: Spot) -> Spot {
        // A Koiogran turn that bumps does not turn round.
        let ahead = if aimed.ahead.dot(flyer.now.ahead) < -0.5 { flyer.now.ahead } else { aimed.ahead };
        let shares = (1..BACKING_STEPS).map(|nth| f64::from(nth) / f64::from(BACKING_STEPS));
        let mut spots = shares.map(|share| Spot {
            at: aimed.at.lerp(flyer.now.at, share),
            ahead: ahead.lerp(flyer.now.ahead, share).direction(),
        });
        spots.find(|&spot| self.blocked(flyer, spot) < 0.99).unwrap_or(flyer.now)
    }

    pub fn blocks(&self, flyer: &Flyer, spot: Spot) -> Option<(ShipId, f64)> {
        let later = self.flyers.iter().filter(|it| it.ship.side != flyer.ship.side && !it.moved);
        let later = later.filter(|it| it.order > flyer.order).map(|it| (it.ship.id, it.chance_at(spot, flyer.half)));
        best(later.filter(|&(_, chance)| chance > 0.0))
    }

    /// Dials for the side's ships that have yet to move, keeping those that are `fixed`.
    /// Chance adds up to `whim` to each score. Each ship's courses are shown to `see`, with the one that it takes.
    pub fn dials(
        mut self,
        side: Side,
        fixed: &[(ShipId, Manoeuvre)],
        (whim, rng): (f64, &mut PlayerRng),
        mut see: impl FnMut(&Self, &Flyer, &[Course], &Course),
    ) -> Dials {
        let mut dials = Dials::new();
        for nth in self.waiting(side) {
            let flyer = &self.flyers[nth];
            let courses = self.courses(flyer, true);
            let kept = courses.iter().find(|course| fixed.contains(&(flyer.ship.id, course.manoeuvre)));
            let scored = courses.iter().map(|course| (course, course.score + whim * rng.random::<f64>()));
            let Some(&course) = kept.or_else(|| best(scored).map(|(course, _)| course)) else { continue };
            see(&self, flyer, &courses, &course);
            if !flyer.ship.is_ionised() {
                dials.push((flyer.ship.id, course.manoeuvre));
            }
            self.flyers[nth].settle(course.end);
        }
        dials
    }
}

impl Flyer<'_> {
    /// The chance that it ends its move in the way of a base at this spot.
    fn chance_at(&self, spot: Spot, half: f64) -> f64 {
        self.likely.iter().filter(|(own, _)| spot.bumps(half, *own, self.half)).map(|(_, chance)| chance).sum()
    }
}
