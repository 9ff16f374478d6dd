//! The ships that may be in a ship's way, and those whose way it may be in.

use super::estimate::TableEstimate;
use super::fast_pose::{FastPose, squared};
use super::ship_estimate::ShipEstimate;
use super::tables::best;
use super::weights::{BLOCK, BUMP, FRIENDLY_BUMP};
use crate::{Phase, ShipId};

/// No manoeuvre moves a base farther than this and its own length.
const LONGEST_MOVE: f64 = 200.0;
/// A bumping ship is backed up in this many steps.
const BACKING_STEPS: u8 = 8;
/// An enemy can end about this far round a point that is this far ahead of it.
const ENEMY_REACH: f64 = 120.0;
/// The chance that one which could be in the way is, although it is not expected.
const SURPRISE: f64 = 0.1;
/// A bump that is this likely is taken as sure.
pub const SURE: f64 = 0.99;

/// One place where another ship may be.
struct Obstacle {
    ship: ShipId,
    spot: FastPose,
    half: f64,
    chance: f64,
    /// What it is worth that the two bump.
    worth: f64,
    is_friend: bool,
}

/// As one ship sees it.
pub struct Traffic {
    from: FastPose,
    half: f64,
    /// Where the others are when it moves.
    before: Vec<Obstacle>,
    /// Where those that move after it mean to go.
    after: Vec<Obstacle>,
    /// The enemies that move before it and have yet to, which may go where they are not expected.
    unknown: Vec<FastPose>,
}

/// Where a move ends, and what it runs into.
pub struct Arrival {
    pub end: FastPose,
    /// The chance that it bumps.
    pub blocked: f64,
    pub worth: f64,
    /// The part of that which is for being in the way of others.
    pub blocks: f64,
}

impl Traffic {
    pub fn new(sketch: &TableEstimate, flyer: &ShipEstimate) -> Self {
        let (from, half, view) = (flyer.now, flyer.half, sketch.view);
        let reverses = flyer.ship.kind.dial.reverses();
        let is_committed = flyer.moved || (view.phase == Phase::Activation && !flyer.ship.has_a_dial());
        let (mut before, mut after) = (Vec::with_capacity(16), Vec::with_capacity(16));
        for other in sketch.flyers.iter().filter(|other| other.ship.id != flyer.ship.id) {
            let (ship, is_friend) = (other.ship.id, other.ship.side == flyer.ship.side);
            let both = 1.5 * (half + other.half);
            let add = |list: &mut Vec<_>, places: &[(FastPose, f64)], worth| {
                let near = places.iter().filter(|(spot, _)| {
                    let (step, reach) = (spot.at - from.at, LONGEST_MOVE + 2.0 * half + both);
                    (reverses || step.dot(from.ahead) > -both) && squared(step) < reach * reach
                });
                list.extend(near.map(|&(spot, chance)| Obstacle {
                    ship,
                    spot,
                    half: other.half,
                    chance,
                    worth,
                    is_friend,
                }));
            };
            let (bump, block) = (-BUMP - if is_friend { FRIENDLY_BUMP } else { 0.0 }, sketch.tactics.blocking(other));
            if other.moved || other.order < flyer.order {
                add(&mut before, &other.likely, bump);
                continue;
            }
            add(&mut before, &[(other.now, 1.0)], bump);
            if !is_friend {
                add(&mut after, &other.likely, BLOCK + block);
            } else if is_committed || other.ship.is_ionised() {
                // A friend's move is settled by now, so it cannot steer round. An enemy may stop it short.
                add(&mut after, &other.likely, bump - block);
                let (end, enemies) =
                    (other.likely[0].0, sketch.flyers.iter().filter(|it| it.ship.side != flyer.ship.side));
                if enemies
                    .flat_map(|it| [(it.now, it.half), (it.likely[0].0, it.half)])
                    .any(|it| end.bumps(other.half, it.0, it.1))
                {
                    add(&mut after, &[(end.onward(-2.0 * other.half), 0.5)], bump);
                }
            }
        }
        let is_unknown = |it: &&ShipEstimate| it.ship.side != flyer.ship.side && !it.moved && it.order < flyer.order;
        Self { from, half, before, after, unknown: sketch.flyers.iter().filter(is_unknown).map(|it| it.now).collect() }
    }

    fn met<'a>(&self, obstacles: &'a [Obstacle], spot: FastPose) -> impl Iterator<Item = &'a Obstacle> {
        obstacles.iter().filter(move |it| spot.bumps(self.half, it.spot, it.half))
    }

    /// `unturned` is where the move is aimed, but for the turn that it ends with.
    pub fn arrival(&self, aimed: FastPose, unturned: FastPose) -> Arrival {
        let (mut blocked, mut worth) = (0.0, 0.0);
        self.met(&self.before, aimed)
            .for_each(|it| (blocked, worth) = (blocked + it.chance, worth + it.chance * it.worth));
        let end = if blocked > SURE {
            self.backed_up(unturned, |spot| self.met(&self.before, spot).map(|it| it.chance).sum::<f64>() < SURE)
        } else {
            aimed
        };
        let blocks = self.blocking(end);
        Arrival { end, blocked: blocked.min(1.0), worth: worth / blocked.max(1.0) + blocks, blocks }
    }

    /// What it is worth to be in the way here.
    pub fn blocking(&self, spot: FastPose) -> f64 {
        self.met(&self.after, spot).map(|it| it.chance * it.worth).sum()
    }

    /// The enemy that is likeliest to bump a ship here, and the chance.
    pub fn blocks(&self, spot: FastPose) -> Option<(ShipId, f64)> {
        let enemies = || self.met(&self.after, spot).filter(|it| it.worth > 0.0);
        best(enemies().map(|one| (one.ship, enemies().filter(|it| it.ship == one.ship).map(|it| it.chance).sum())))
    }

    /// Where an enemy would stop a move that is so likely to be `blocked`, and the chance of that.
    pub fn stopping_short(&self, aimed: FastPose, blocked: f64) -> Option<(FastPose, f64)> {
        if blocked > 0.0 {
            let enemies =
                |spot| self.met(&self.before, spot).filter(|it| !it.is_friend).map(|it| it.chance).sum::<f64>();
            return Some((self.backed_up(aimed, |spot| enemies(spot) < blocked / 2.0), blocked));
        }
        let could_block =
            |enemy: &&FastPose| squared(enemy.onward(ENEMY_REACH).at - aimed.at) < (ENEMY_REACH + self.half).powi(2);
        let chance = (SURPRISE * self.unknown.iter().filter(could_block).count() as f64).min(0.5);
        let is_clear = |spot: FastPose| squared(spot.at - aimed.at) > 3.0 * self.half * self.half;
        (chance > 0.0).then(|| (self.backed_up(aimed, is_clear), chance))
    }

    /// What it costs that an enemy may stop the move on top of a friend.
    pub fn backing_into_a_friend(&self, aimed: FastPose, blocked: f64) -> f64 {
        let Some((spot, chance)) = self.stopping_short(aimed, blocked) else { return 0.0 };
        chance * FRIENDLY_BUMP * self.met(&self.before, spot).filter(|it| it.is_friend).map(|it| it.chance).sum::<f64>()
    }

    /// A ship that bumps stops at the first place that is clear.
    fn backed_up(&self, aimed: FastPose, is_clear: impl Fn(FastPose) -> bool) -> FastPose {
        let shares = (1..BACKING_STEPS).map(|nth| f64::from(nth) / f64::from(BACKING_STEPS));
        let mut spots = shares.map(|share| FastPose {
            at: aimed.at.lerp(self.from.at, share),
            ahead: aimed.ahead.lerp(self.from.ahead, share).direction(),
        });
        spots.find(|&spot| is_clear(spot)).unwrap_or(self.from)
    }
}
