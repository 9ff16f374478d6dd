//! The features of a ship, and of a place where it could be when the shooting starts.

use rangeband_geometry::Point;

use super::{damped, flag};
use crate::computer::dogfight::Dogfight;
use crate::computer::estimate::TableEstimate;
use crate::computer::fast_pose::{FastPose, length, squared};
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{best, moves, ramp};
use crate::{BarAction, Size};

pub const OF_A_SHIP: usize = 18;
pub const OF_A_TASK: usize = 8;
pub const OF_A_PLACE: usize = 9 + 6 * RINGS.len() + 4 + 4 + 6;

/// Enemies are counted in rings of these distances, each fading out over as far again as to the next.
const RINGS: [f64; 3] = [80.0, 280.0, 480.0];
const RING_WIDTH: f64 = 200.0;
/// The cosine of about half a firing arc.
const IN_ARC: f64 = 0.7;
/// About how far a ship flies in a round.
const STRIDE: f64 = 130.0;

/// One ship among the others.
pub struct Surroundings<'a> {
    sketch: &'a TableEstimate<'a>,
    flyer: &'a ShipEstimate<'a>,
    pub fight: Dogfight<'a>,
    /// The enemy that it is most worth damaging.
    prey: Option<&'a ShipEstimate<'a>>,
}

/// How far off the other is, and the cosines by which the two point at each other.
fn bearings(own: FastPose, other: FastPose) -> (f64, f64, f64) {
    let step = other.at - own.at;
    let distance = length(step).max(1.0);
    let way = step * (1.0 / distance);
    (distance, own.ahead.dot(way), -other.ahead.dot(way))
}

impl<'a> Surroundings<'a> {
    pub fn new(sketch: &'a TableEstimate<'a>, flyer: &'a ShipEstimate<'a>) -> Self {
        let enemies = sketch.flyers.iter().filter(|it| it.ship.side != flyer.ship.side);
        let prey = best(enemies.map(|it| (it, it.prize * it.per_damage))).map(|it| it.0);
        Self { sketch, flyer, fight: Dogfight::new(flyer, &sketch.flyers), prey }
    }

    fn enemies(&self) -> impl Iterator<Item = &'a ShipEstimate<'a>> + Clone {
        self.sketch.flyers.iter().filter(|it| it.ship.side != self.flyer.ship.side)
    }

    fn friends(&self) -> impl Iterator<Item = &'a ShipEstimate<'a>> + Clone {
        let ship = self.flyer.ship;
        self.sketch.flyers.iter().filter(move |it| it.ship.side == ship.side && it.ship.id != ship.id)
    }

    pub(super) fn of_ship(&self) -> [f64; OF_A_SHIP] {
        let (flyer, ship, tactics) = (self.flyer, self.flyer.ship, &self.sketch.tactics);
        let enemies = self.enemies().count().max(1) as f64;
        let shifts = ship.bar_actions().filter(|it| matches!(it, BarAction::Boost | BarAction::BarrelRoll));
        [
            f64::from(ship.life()).sqrt() - 2.0,
            (f64::from(flyer.agility) - 2.0) / 2.0,
            (f64::from(ship.attack) - 2.5) / 1.5,
            flag(flyer.fires_all_round()),
            flag(ship.size() == Size::Large),
            self.enemies().filter(|it| it.order < flyer.order).count() as f64 / enemies - 0.5,
            shifts.count() as f64 / 2.0,
            flag(flyer.stress() > 0),
            flag(!flyer.locks.is_empty()),
            flag(flyer.lacks_a_lock_to_fire()),
            damped(flyer.care - 1.0) / 2.0,
            flag(tactics.is_taker(ship)),
            flag(tactics.is_helper(ship)),
            flag(flyer.duty.exit.is_some()),
            flag(tactics.has_quest(ship.side)),
            self.prey.map_or(0.0, |it| damped(it.prize - 1.0) / 2.0),
            (self.friends().count() as f64).sqrt() - 1.3,
            enemies.sqrt() - 1.7,
        ]
    }

    pub(super) fn of_place(&self, spot: FastPose) -> [f64; OF_A_PLACE] {
        let mut features = [0.0; OF_A_PLACE];
        let parts: [&[f64]; 5] =
            [&self.fire(spot), &self.rings(spot), &self.chase(spot), &self.formation(spot), &self.ground(spot)];
        features.iter_mut().zip(parts.into_iter().flatten()).for_each(|(place, feature)| *place = *feature);
        features
    }

    /// What ending a move here does for a ship that takes objects or speeds them up, and where it is beside them.
    pub(super) fn of_task(&self, spot: FastPose, stress: u8, acts: f64) -> [f64; OF_A_TASK] {
        let (flyer, tactics) = (self.flyer, &self.sketch.tactics);
        let takes = tactics.is_taker(flyer.ship) || self.sketch.view.haul_for(flyer.ship).is_some();
        let chase = takes.then(|| tactics.chase(flyer, spot, &moves(self.sketch.view, flyer.ship), stress, acts));
        let (chase, helps) = (chase.unwrap_or_default(), tactics.is_helper(flyer.ship));
        let nearest = best(tactics.cargo().map(|it| (it.pose_after(2), -length(it.after(1) - spot.at))));
        let [ahead, beside, along, pull] = nearest.map_or([0.0; 4], |(object, nearness)| {
            let Point { x, y } = object.to_local(spot.onward(STRIDE).at);
            [damped(y / 150.0), damped(x.abs() / 150.0), spot.ahead.dot(object.ahead), ramp(-nearness, 400.0, 80.0)]
        });
        let helping = if helps { tactics.helping(flyer, spot, 0) } else { 0.0 };
        [2.0 * chase.now, 3.0 * chase.next, 3.0 * chase.later, helping, ahead, beside, along, pull]
    }

    /// This round's fire, beside that which the friends who have their places give and draw.
    fn fire(&self, spot: FastPose) -> [f64; 9] {
        let [mut given, mut covered, mut taken, mut worst, mut drawn, mut shared, mut finish, mut at_prey] =
            [0.0_f64; 8];
        for it in self.fight.duels(spot) {
            let (enemy, life) = (it.enemy, it.enemy.life_worth(it.enemy.prize));
            let finished = |fire: f64| (fire / life).min(1.0) * (fire / life).min(1.0);
            (given, covered) = (given.max(it.given), covered.max(it.covered));
            (taken, worst) = (taken + it.taken, worst.max(it.taken));
            at_prey += flag(self.prey.is_some_and(|prey| prey.ship.id == enemy.ship.id)) * it.given;
            drawn += (it.taken - enemy.fire_elsewhere).max(0.0);
            shared = shared.max(it.given * enemy.fire_of_others.min(1.0));
            finish = finish.max(finished(enemy.fire_of_others + it.given) - finished(enemy.fire_of_others));
        }
        let risk = (taken / self.flyer.life_worth(self.flyer.care)).min(1.5);
        [
            damped(given),
            covered,
            damped(taken),
            damped(worst),
            damped(drawn),
            damped(shared),
            2.0 * finish,
            risk,
            damped(at_prey),
        ]
    }

    /// Who points at whom, and from how far, which decides the next round's fire.
    fn rings(&self, spot: FastPose) -> [f64; 6 * RINGS.len()] {
        let (mut sums, each) = ([0.0; 6 * RINGS.len()], 1.0 / (self.enemies().count().max(1) as f64).sqrt());
        for &(theirs, chance) in self.enemies().flat_map(|it| &it.likely) {
            let (distance, ours, their) = bearings(spot, theirs);
            let terms = [1.0, ours, their, ours * their, ramp(ours, IN_ARC, 1.0), ramp(their, IN_ARC, 1.0)];
            for (ring, sums) in RINGS.iter().zip(sums.as_chunks_mut::<6>().0) {
                let share = each * chance * (1.0 - (distance - ring).abs() * (1.0 / RING_WIDTH));
                if share > 0.0 {
                    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += share * term);
                }
            }
        }
        sums
    }

    fn chase(&self, spot: FastPose) -> [f64; 4] {
        let Some(prey) = self.prey else { return [0.0; 4] };
        let (distance, ours, their) = bearings(spot.onward(STRIDE), prey.likely[0].0.onward(STRIDE));
        let near = ramp(distance, 500.0, 100.0);
        [distance / 400.0 - 1.0, ours, near * ours, near * their]
    }

    fn formation(&self, spot: FastPose) -> [f64; 4] {
        let [mut nearest, mut abreast, mut crossing, mut apart, mut count] = [0.0_f64; 5];
        for (theirs, _) in self.friends().map(|it| it.likely[0]) {
            let (distance, alike) = (length(theirs.at - spot.at), spot.ahead.dot(theirs.ahead));
            let near = ramp(distance, 250.0, 60.0);
            (nearest, abreast, apart, count) =
                (nearest.max(near), abreast + near * alike, apart + distance, count + 1.0);
            crossing += ramp(squared(theirs.onward(STRIDE).at - spot.onward(STRIDE).at), 80.0 * 80.0, 0.0);
        }
        [nearest, abreast / count.max(1.0), crossing.min(2.0), apart / count.max(1.0) / 300.0]
    }

    /// The edges, the obstacles and the mission's objects.
    fn ground(&self, spot: FastPose) -> [f64; 6] {
        let (view, half, next) = (self.sketch.view, self.flyer.half, spot.onward(STRIDE));
        let is_ahead = |at: Point| squared(at - next.at) < (40.0 + half) * (40.0 + half);
        let objects = view.objects.iter().filter_map(|it| Some(it.pose?.centre() - spot.at));
        let object = best(objects.map(|step| (step, -squared(step)))).map(|it| (it.0, length(it.0).max(1.0)));
        [
            ramp(spot.room(half, view.table), 150.0, 0.0),
            ramp(spot.onward(2.0 * STRIDE).room(half, view.table), 50.0, -200.0),
            length(spot.at - view.table.rect().centre()) / 300.0 - 1.0,
            flag(view.rocks().any(|(_, rock)| is_ahead(rock.bounds().centre()))),
            object.map_or(0.0, |it| ramp(it.1, 400.0, 50.0)),
            object.map_or(0.0, |it| spot.ahead.dot(it.0) / it.1),
        ]
    }
}
