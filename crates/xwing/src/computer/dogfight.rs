//! What a place is worth in a plain fight: the fire given and taken there, and the chase that follows.

use rangeband_geometry::{Point, band};

use super::fast_pose::{FastPose, length};
use super::guns::Fire;
use super::ship_estimate::ShipEstimate;
use super::tables::{best, ramp};
use super::weights::{CAUTION, CLOSING, FACING, HUNT, VITAL_PURSUIT};
use crate::{BAND_WIDTH, ShipId};

/// The sine and cosine of half a firing arc.
const ARC: (f64, f64) = (0.649, 0.761);
/// How far a base reaches from its centre on average, in half sides.
const BULK: f64 = 1.2;
/// A base this near the line of an arc, or the end of the ruler, is partly counted.
const BLUR: f64 = 8.0;
/// How far an enemy is expected to fly in the round after this.
const LEAD: f64 = 90.0;
/// There is no need to get nearer to it than this.
const CLOSE_ENOUGH: f64 = 220.0;

/// One ship against all its enemies.
pub struct Dogfight<'a> {
    own: &'a ShipEstimate<'a>,
    /// Each with the fire at it, and the fire from it.
    enemies: Vec<(&'a ShipEstimate<'a>, Fire, Fire)>,
}

/// The worth of the fire at one enemy and from it, and the chance of having a shot at it.
pub struct Duel<'a> {
    pub enemy: &'a ShipEstimate<'a>,
    pub given: f64,
    pub taken: f64,
    pub covered: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Exchange {
    /// The worth of the ship's own attack.
    pub given: f64,
    /// The worth of every attack that could be made on it, and of the worst of them.
    pub taken: f64,
    pub worst: f64,
    /// The best target, and the chance of having a shot at it.
    pub target: Option<(ShipId, f64)>,
}

impl Exchange {
    pub fn score(self) -> f64 {
        self.given - CAUTION * self.taken
    }
}

/// How surely a base at the end of `step` is in the flyer's arcs.
fn in_arc(flyer: &ShipEstimate, ahead: Point, step: Point, half: f64) -> f64 {
    let (along, across) = (ahead.dot(step), ahead.right().dot(step));
    let within =
        |along: f64, across: f64, (sin, cos)| ramp(across.abs() * cos - along * sin - half * BULK, BLUR, -BLUR);
    let front = within(along, across, ARC);
    let Some([_, right, rear, left]) = flyer.arcs else { return front };
    if flyer.has_side_arcs {
        return within(along, across, (1.0, 0.0));
    }
    let flank = (ARC.1, ARC.0);
    let others = [
        (right, within(across, along, flank)),
        (rear, within(-along, across, ARC)),
        (left, within(-across, along, flank)),
    ];
    others.into_iter().filter(|it| it.0).fold(front, |most, it| most.max(it.1))
}

impl Fire {
    fn worth(&self, band: usize, arc: f64, their_arc: f64) -> f64 {
        arc * (self.in_arc[band] + (1.0 - their_arc) * self.flanking[band]) + (1.0 - arc) * self.all_round[band]
    }
}

impl<'a> Dogfight<'a> {
    pub fn new(own: &'a ShipEstimate<'a>, flyers: &'a [ShipEstimate<'a>]) -> Self {
        let enemies = flyers.iter().filter(|it| it.ship.side != own.ship.side);
        Self {
            own,
            enemies: enemies
                .map(|enemy| (enemy, own.fire_at(enemy, enemy.prize), enemy.fire_at(own, own.care)))
                .collect(),
        }
    }

    pub fn duels(&self, spot: FastPose) -> impl Iterator<Item = Duel<'a>> {
        self.enemies.iter().map(move |&(enemy, ref outgoing, ref incoming)| {
            let bulk = (self.own.half + enemy.half) * BULK;
            let reach = 3.0 * BAND_WIDTH + bulk + BLUR;
            let (mut given, mut taken, mut covered) = (0.0, 0.0, 0.0);
            for &(theirs, chance) in &enemy.likely {
                let step = theirs.at - spot.at;
                if step.dot(step) > reach * reach {
                    continue;
                }
                let gap = length(step) - bulk;
                // Ships that bump cannot fire at each other.
                if gap < 0.0 && !(enemy.moved && self.own.moved) && spot.bumps(self.own.half, theirs, enemy.half) {
                    continue;
                }
                let band = usize::from(gap > BAND_WIDTH) + usize::from(gap > 2.0 * BAND_WIDTH);
                let chance = chance * ramp(gap - 3.0 * BAND_WIDTH, BLUR, -BLUR);
                let ours = in_arc(self.own, spot.ahead, step, enemy.half);
                let their_arc = in_arc(enemy, theirs.ahead, -step, self.own.half);
                given += chance * outgoing.worth(band, ours, their_arc);
                taken += chance * incoming.worth(band, their_arc, ours);
                covered += chance * if outgoing.all_round[band] > 0.0 { 1.0 } else { ours };
            }
            Duel { enemy, given, taken, covered }
        })
    }

    pub fn exchange(&self, spot: FastPose) -> Exchange {
        let (mut exchange, mut second_best) = (Exchange::default(), 0.0_f64);
        for Duel { enemy, given, taken, covered } in self.duels(spot) {
            exchange.taken += taken;
            exchange.worst = exchange.worst.max(taken);
            second_best = second_best.max(given.min(exchange.given));
            if given > exchange.given {
                (exchange.given, exchange.target) = (given, Some((enemy.ship.id, covered)));
            }
        }
        exchange.given += exchange.target.map_or(0.0, |(_, covered)| (1.0 - covered) * second_best);
        exchange
    }

    /// The range band to the likeliest place of an enemy that can be fired at.
    pub fn likely_range(&self, spot: FastPose, enemy: &ShipEstimate) -> u8 {
        let steps = enemy.likely.iter().map(|(theirs, _)| theirs.at - spot.at);
        let step =
            steps.clone().find(|&step| in_arc(self.own, spot.ahead, step, enemy.half) > 0.0).or(steps.clone().next());
        band(step.map_or(0.0, length) - (self.own.half + enemy.half) * BULK, BAND_WIDTH).min(3)
    }

    /// The enemy that the ship is best placed to go after next round, and how well.
    pub fn pursuit(&self, spot: FastPose) -> Option<(ShipId, f64)> {
        // While there is a vital enemy no other is worth pursuing, and a ship that is making for its exit pursues none.
        let has_prey = self.enemies.iter().any(|it| it.0.duty.vital);
        let keenness = if has_prey { VITAL_PURSUIT } else { 1.0 };
        let is_running = self.own.duty.exit.is_some_and(|exit| exit.wait.is_some());
        best(self.enemies.iter().filter(|it| !is_running && it.0.duty.vital == has_prey).map(|(enemy, ..)| {
            let step = enemy.likely[0].0.onward(LEAD).at - spot.at;
            let distance = length(step).max(1.0);
            let far = (distance - CLOSE_ENOUGH).max(0.0) / BAND_WIDTH;
            (
                enemy.ship.id,
                keenness * (FACING * spot.ahead.dot(step) / distance - CLOSING * far) + HUNT * (enemy.prize - 1.0),
            )
        }))
    }
}
