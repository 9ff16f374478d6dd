//! Deploying, and bringing Latecomers on.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rangeband_core::{Judge, PlayerRng};
use rangeband_geometry::{Circle, Point, Rect};

use super::estimate::TableEstimate;
use super::learned::{EVALUATION, Lesson, Scored};
use super::might::toughness;
use super::scorer::PositionScorer;
use super::terrain::Hindrances;
use super::{position, weights as w};
use crate::measure::{clamped, inset};
use crate::{Cage, Command, Model, ModelId, ModelSet, Place, Placement, Rank, Side, View};

const SET_UPS_TRIED: usize = 10;
/// The most that chance adds to the case for a guard.
const POST_WHIM: f64 = 3.0;
/// A model starts at most this far to one side of its cage, on the best of a few spots.
const SPREAD: f64 = 4.0;
const SPOTS_TRIED: usize = 16;

/// The most that a variation shifts a model or a group.
const NUDGE: f64 = 3.0;

pub(super) fn deploy(view: &View, side: Side, judge: &mut Judge, rng: &mut PlayerRng) -> Vec<Placement> {
    complete(view, side, &[], judge, rng).unwrap_or_else(|| view.suggest_deployment(side))
}

/// The best of a few ways to place the models that are not `kept`.
pub(super) fn complete(
    view: &View,
    side: Side,
    kept: &[Placement],
    judge: &mut Judge,
    rng: &mut PlayerRng,
) -> Option<Vec<Placement>> {
    let (mut setups, scores) = options(view, side, kept, SET_UPS_TRIED, judge, rng);
    Some(setups.swap_remove(Lesson::SetUp.choose(&scores, judge, rng)?))
}

/// Up to `count` legal set-ups, each judged by the position that it makes.
pub(super) fn options(
    view: &View,
    side: Side,
    kept: &[Placement],
    count: usize,
    judge: &Judge,
    rng: &mut PlayerRng,
) -> (Vec<Vec<Placement>>, Vec<Scored<{ 2 * position::FEATURES }>>) {
    let (starts, mut after) = (starts(view, side, rng), view.clone());
    let setups = (0..count).filter_map(|_| sketch(view, side, kept, &starts, rng));
    let judged = |setup: Vec<Placement>| {
        for it in &setup {
            after.stand(it.model, it.at);
        }
        let sides = position::of(&after, None);
        let (own, other) = (sides[side.index()], sides[side.other().index()]);
        let features =
            std::array::from_fn(|place| if place < own.len() { own[place] } else { other[place - own.len()] });
        (setup, Lesson::SetUp.scored(judge.evaluation, 0.0, features))
    };
    setups.map(judged).unzip()
}

/// A guard for each cage of enemy prisoners. The rest go together opposite one cage, and a few opposite others.
fn sketch(
    view: &View,
    side: Side,
    kept: &[Placement],
    starts: &[Vec<Point>],
    rng: &mut PlayerRng,
) -> Option<Vec<Placement>> {
    let models = view.placed(side, Place::Undeployed);
    let mut placements = Vec::from_iter(kept.iter().copied().filter(|it| models.contains(it.model)));
    let unplaced = models.iter().filter(|&id| kept.iter().all(|it| it.model != id));
    let fitness = |model: &Model| {
        let officer = w::POST_OFFICER * f64::from(model.profile.rank == Rank::Officer);
        let shooter = w::POST_SHOOTER * f64::from(model.profile.ranged.is_some());
        w::POST_TOUGHNESS * toughness(model) + officer + shooter
    };
    let unplaced = unplaced.map(|id| &view.models[id.index()]);
    let mut left = Vec::from_iter(unplaced.map(|it| (it, fitness(it) + POST_WHIM * rng.random::<f64>())));
    left.sort_by(|a, b| b.1.total_cmp(&a.1));

    let held = Vec::from_iter(view.cages.iter().filter(|cage| cage.prisoner.is_some()));
    let (own, mut posts): (Vec<&Cage>, Vec<&Cage>) = held.iter().partition(|cage| cage.holds == side);
    posts.retain(|cage| !placements.iter().any(|it| could_guard(view, it, cage)));
    posts.shuffle(rng);
    if !own.is_empty() {
        // With more cages than it can guard, a company still sends a party for its own.
        posts.truncate((models.len() * 2).div_ceil(3).min(models.len().saturating_sub(1)));
    }
    let rally =
        if own.is_empty() || rng.random_bool(w::DEFENSIVE) { held.choose(rng) } else { own.choose(rng) }.copied();
    for (model, _) in left {
        let post = if model.is_insignificant() { None } else { posts.pop() };
        let stray = held.choose(rng).copied().filter(|_| rng.random_bool(w::STRAY));
        let spots = &starts[post.or(stray).or(rally).map_or(view.cages.len(), |cage| cage.id.index())];
        let room = inset(view.deployment_zone(side), model.radius);
        let is_free = |&spot: &Point| {
            placements.iter().all(|it| !view.models[it.model.index()].base_at(it.at).overlaps(model.base_at(spot)))
        };
        let wish = spots.iter().map(|&spot| clamped(spot, room)).find(is_free).or(spots.first().copied())?;
        placements = with(view, placements, model.id, wish)?;
    }
    view.check_deployment(side, &placements).ok().map(|()| placements)
}

/// Adds a model as near to a spot as is legal.
fn with(view: &View, placements: Vec<Placement>, model: ModelId, wish: Point) -> Option<Vec<Placement>> {
    let models: ModelSet = placements.iter().map(|it| it.model).chain([model]).collect();
    view.arrange(models, &placements, |_| wish)
}

fn could_guard(view: &View, &Placement { model, at }: &Placement, cage: &Cage) -> bool {
    view.model(model).is_some_and(|it| !it.is_insignificant() && it.base_at(at).is_within(view.run_of(it), cage.circle))
}

/// For each cage, and then for the middle of the table: spots at the front of the zone, shortest way first.
fn starts(view: &View, side: Side, rng: &mut PlayerRng) -> Vec<Vec<Point>> {
    let (room, ground) = (inset(view.deployment_zone(side), view.rules.normal_base / 2.0), Hindrances::new(view));
    let goals = view.cages.iter().map(|cage| cage.circle).chain([Circle::new(view.rules.table().centre(), 0.0)]);
    let spots_for = |goal: Circle| {
        let offsets = (0..SPOTS_TRIED).map(|step| (step as f64 + rng.random::<f64>()) / SPOTS_TRIED as f64 * 2.0 - 1.0);
        let spots = offsets.map(|aside| clamped(goal.centre + Point::new(aside * SPREAD, 0.0), room));
        let cost = |spot: Point| spot.distance(goal.centre) + ground.between(spot, goal.rim_towards(spot)).extra;
        let mut spots = Vec::from_iter(spots.map(|spot| (spot, cost(spot))));
        spots.sort_by(|a, b| a.1.total_cmp(&b.1));
        spots.into_iter().map(|(spot, _)| spot).collect()
    };
    goals.map(spots_for).collect()
}

/// One model moved, a group shifted, two models swapped, a few placed afresh, or all of them.
pub(super) fn vary(view: &View, side: Side, setup: &[Placement], rng: &mut PlayerRng) -> Option<Vec<Placement>> {
    view.check_deployment(side, setup).ok()?;
    let (&one, &other) = (setup.choose(rng)?, setup.choose(rng)?);
    let Rect { min, max } = view.deployment_zone(side);
    let front = if side == Side::South { max.y } else { min.y };
    let aside = Point::new(rng.random_range(-NUDGE..=NUDGE), 0.0);
    let to = |it: Placement, at: Point| Placement { at, ..it };
    let judge = &mut Judge::new(&EVALUATION);
    let moves = match rng.random_range(0..8) {
        0 => vec![to(one, one.at + aside + Point::new(0.0, rng.random_range(-1.0..=1.0)))],
        1 | 2 => vec![to(one, Point::new(rng.random_range(min.x..=max.x), front))],
        3 => setup.iter().filter(|it| it.at.distance(one.at) <= SPREAD).map(|&it| to(it, it.at + aside)).collect(),
        4 | 5 if one != other => vec![to(one, Point::new(other.at.x, front)), to(other, Point::new(one.at.x, front))],
        6 => return complete(view, side, &Vec::from_iter(setup.iter().copied().filter(|_| rng.random())), judge, rng),
        _ => return complete(view, side, &[], judge, rng),
    };
    let kept = Vec::from_iter(setup.iter().copied().filter(|it| moves.iter().all(|moved| moved.model != it.model)));
    let varied = moves.iter().try_fold(kept, |placements, moved| with(view, placements, moved.model, moved.at))?;
    view.check_deployment(side, &varied).ok().map(|()| varied)
}

/// The spots where a Latecomer could arrive, best first: by each cage, and by each enemy.
pub(super) fn arrivals(view: &View, models: ModelSet) -> Vec<Command> {
    let (field, Some(id)) = (TableEstimate::new(view), models.first()) else { return Vec::new() };
    let (model, outlook) = (field.model(id), PositionScorer::new(&field, field.model(id)));
    let cages = field.stakes.iter().map(|stake| stake.cage.circle.centre);
    let goals = cages.chain(field.models(model.side.other()).map(|enemy| enemy.at));
    let spots = goals.chain([view.rules.table().centre()]).filter_map(|goal| view.legal_arrival(model, goal));
    let mut spots = Vec::from_iter(spots.map(|at| (at, outlook.at(at))));
    spots.sort_by(|a, b| b.1.total_cmp(&a.1));
    spots.into_iter().map(|(at, _)| Command::Arrive(Placement { model: id, at })).collect()
}
