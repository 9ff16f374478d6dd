//! The features of the spot where an activation ends: the attacks that it allows and invites, and the cages.

use rangeband_geometry::{Circle, Point, TOLERANCE};

use super::Outline;
use super::features::CONTEXT;
use crate::computer::estimate::{CageValue, TableEstimate, gap_to, nearness};
use crate::computer::harm::Harm;
use crate::computer::learned::POINTS;
use crate::computer::scorer::{Foe, larger};
use crate::computer::terrain::Crossing;
use crate::computer::weights as w;
use crate::{Model, ModelSet};

pub(super) const ENEMIES: usize = 18;
pub(super) const CAGES: usize = 18;

pub(super) struct Surroundings<'a> {
    field: &'a TableEstimate<'a>,
    model: &'a Model,
    pub context: [f64; CONTEXT],
    cages: Vec<Contest<'a>>,
}

/// A cage as it would be without the model.
struct Contest<'a> {
    stake: &'a CageValue<'a>,
    /// The vigour of its other guards.
    guarded: f64,
    /// The friends' strength round it, and the enemy's.
    friends: f64,
    enemies: f64,
    /// The rescuers that are one action from opening it, and whether any of them has still to act.
    at_the_door: ModelSet,
    is_imminent: bool,
    /// Whether another model could still Run up to guard it.
    is_watched: bool,
    /// Where the enemy's nearest rescuer would come from.
    lane: Option<Point>,
}

/// The attacks that a spot invites.
#[derive(Default)]
struct Danger {
    worst: f64,
    total: f64,
    falls: f64,
}

impl Danger {
    fn add(&mut self, harm: Harm) {
        (self.worst, self.total) = (larger(self.worst, harm.value), self.total + harm.value);
        self.falls += (1.0 - self.falls) * harm.kills;
    }
}

/// The better of a blow and a shot over this gap, with the riposte taken off its value.
fn attack(
    field: &TableEstimate,
    by: &Model,
    gap: f64,
    way: Crossing,
    blows: [Harm; 3],
    riposte: Harm,
    shot: Harm,
) -> Harm {
    let (walk, cost) = (by.profile.movement, gap + way.extra);
    let blow = if cost <= walk { blows[0] } else { blows[1].times(f64::from(cost <= field.view.run_of(by))) };
    let blow = Harm { value: larger(blow.value - w::RIPOSTE * riposte.value, 0.0), ..blow };
    let in_range = by.profile.ranged.as_ref().is_some_and(|weapon| gap <= weapon.range + walk);
    if in_range && shot.value * way.sight > blow.value { shot.times(way.sight) } else { blow }
}

impl<'a> Surroundings<'a> {
    pub fn new(field: &'a TableEstimate<'a>, model: &'a Model, context: [f64; CONTEXT]) -> Self {
        let contest = |stake: &'a CageValue<'a>| {
            let (is_own, at_the_door) = (stake.cage.holds == model.side, stake.at_the_door.without(model.id));
            let own_part = field.vigour(model) * nearness(gap_to(model, model.at, stake.cage));
            Contest {
                stake,
                guarded: stake.guards.without(model.id).iter().map(|id| field.vigour(field.model(id))).sum(),
                friends: stake.strength[model.side.index()] - own_part,
                enemies: stake.strength[model.side.other().index()],
                at_the_door,
                is_imminent: at_the_door.iter().any(|id| field.model(id).is_waiting()),
                is_watched: !stake.watchers.without(model.id).is_empty(),
                lane: stake.nearest_rescuer.filter(|_| !is_own).map(|rescuer| rescuer.at),
            }
        };
        Self { field, model, context, cages: field.stakes.iter().map(contest).collect() }
    }

    /// What a friend could free in this turn if this enemy fell.
    pub fn opens_the_way(&self, enemy: &Model) -> f64 {
        let kept = self.cages.iter().filter(|it| it.stake.guards.len() == 1 && it.stake.guards.contains(enemy.id));
        kept.filter(|it| it.is_imminent).map(|it| it.stake.prize / (2.0 * POINTS)).sum()
    }

    /// What this enemy is one action from freeing.
    pub fn threat_to_cages(&self, enemy: &Model) -> f64 {
        let threatened = self.cages.iter().filter(|it| it.at_the_door.contains(enemy.id));
        threatened.map(|it| it.stake.prize / (2.0 * POINTS) / (1.0 + it.guarded)).sum()
    }

    /// It also gives the chance that the model falls in this turn.
    pub fn enemies(&self, foes: &[Foe], outline: &Outline) -> ([f64; ENEMIES], f64) {
        let (field, model, spot) = (self.field, self.model, outline.end);
        let (mut now, mut next, mut chances) = (Danger::default(), Danger::default(), Danger::default());
        let (mut touching, mut edge, mut silenced, mut pinned, mut near, mut chargers) = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
        let mut nearest = 3.0 * field.view.run_of(model);
        for foe in foes {
            let enemy = foe.model;
            let lives = if outline.aim.is_some_and(|aim| aim.at == enemy.id) { 1.0 - outline.dealt.kills } else { 1.0 };
            let gap = spot.distance(enemy.at) - enemy.radius - model.radius;
            (nearest, near) = (nearest.min(gap), near + field.vigour(enemy) * nearness(gap) * lives);
            let (threat, chance) = if gap <= field.view.rules.contact + TOLERANCE && enemy.is_standing() {
                (touching, edge) = (touching + lives, edge + (foe.dealt[2].value - foe.taken[2].value) * lives);
                silenced += f64::from(enemy.profile.ranged.is_some() && !foe.is_tied) * lives;
                pinned += f64::from(!foe.is_tied) * field.vigour(enemy) * lives;
                let net = |blow: Harm, riposte: Harm| Harm {
                    value: larger(blow.value - w::RIPOSTE * riposte.value, 0.0),
                    ..blow
                };
                (net(foe.taken[2], foe.dealt[2]), net(foe.dealt[2], foe.taken[2]))
            } else if gap <= foe.farthest {
                let way = field.ground.between(enemy.at, spot);
                chargers += f64::from(!foe.is_tied && gap + way.extra <= enemy.profile.movement) * lives;
                let threat = attack(field, enemy, gap, way, foe.taken, foe.dealt[2], foe.shots[1]);
                let chance = attack(field, model, gap, way, foe.dealt, foe.taken[2], foe.shots[0]);
                (threat.times(f64::from(!foe.is_tied)), chance)
            } else {
                continue;
            };
            now.add(threat.times(lives * f64::from(enemy.is_waiting())));
            next.add(threat.times(lives * field.next_turn));
            chances.add(chance.times(lives * field.next_turn));
        }
        let friends = field.models(model.side).filter(|it| it.id != model.id);
        let helpers: f64 = friends.map(|it| field.vigour(it) * nearness(it.at.distance(spot))).sum();
        let stake = field.ransom(model) * field.urgency / 2.0;
        let all = [
            now.worst / POINTS,
            now.total / POINTS,
            now.falls,
            now.falls * stake,
            next.worst / POINTS,
            next.total / POINTS,
            next.falls * stake,
            chances.worst / POINTS,
            chances.falls,
            chargers * field.next_turn / 2.0,
            touching,
            edge / POINTS * field.next_turn,
            silenced,
            pinned,
            nearest / field.view.run_of(model) * field.next_turn,
            near * field.next_turn / 2.0,
            helpers * field.next_turn / 2.0,
            (helpers - near).clamp(-1.0, 1.0) * near.min(1.0),
        ];
        (all, 1.0 - (1.0 - now.falls) * (1.0 - outline.taken.kills))
    }

    /// `falls` is the chance that the model does not last the turn.
    pub fn cages(&self, spot: Point, falls: f64) -> [f64; CAGES] {
        let (field, model, rules) = (self.field, self.model, &self.field.view.rules);
        let (counts, run, next_turn) =
            (f64::from(!model.is_insignificant()), field.view.run_of(model), field.next_turn);
        let (mut rescue, mut guard) = ([0.0; 8], [0.0; CAGES - 8]);
        for it in &self.cages {
            let (stake, gap) = (it.stake, larger(gap_to(model, spot, it.stake.cage), 0.0));
            let (prize, open) = (stake.prize / (2.0 * POINTS), f64::from(it.guarded == 0.0));
            let (near, odds) = (nearness(gap) * next_turn, (it.friends - it.enemies).clamp(-2.0, 2.0));
            if stake.cage.holds == model.side {
                let in_time = counts * field.chance_of_turns(field.actions_to_open(model, gap)) / (1.0 + gap / run);
                let door = counts * next_turn * f64::from(gap <= model.profile.movement);
                let parts = [
                    in_time * open,
                    in_time * (1.0 - open),
                    door * open,
                    door * open * f64::from(!it.is_watched && it.at_the_door.is_empty()),
                    door * (1.0 - open),
                    near * (1.0 - odds.abs() / 2.0),
                    near * larger(odds, 0.0),
                    near * larger(-odds, 0.0),
                ];
                rescue.iter_mut().zip(parts).for_each(|(most, part)| *most = larger(*most, prize * part));
            } else {
                let touches = counts * f64::from(gap <= rules.contact);
                let zone = Circle::new(spot, model.radius * 2.0 + counts * rules.control_zone);
                let blocks = it
                    .lane
                    .is_some_and(|from| gap > rules.contact && zone.chord(from, stake.cage.circle.centre).is_some());
                let parts = [
                    touches * open * next_turn,
                    touches * open * stake.menace,
                    touches * open * f64::from(it.is_imminent),
                    touches * open * f64::from(!it.at_the_door.is_empty()) * next_turn,
                    touches * open * f64::from(it.is_watched) * stake.menace,
                    touches * open * falls * stake.menace,
                    touches * (1.0 - open) * stake.menace / (0.5 + it.guarded),
                    counts * open * f64::from(gap <= run) * next_turn,
                    near * larger(-odds, 0.0),
                    f64::from(blocks) * stake.menace,
                ];
                guard.iter_mut().zip(parts).for_each(|(sum, part)| *sum += prize * part);
            }
        }
        std::array::from_fn(|place| if place < rescue.len() { rescue[place] } else { guard[place - rescue.len()] })
    }
}
