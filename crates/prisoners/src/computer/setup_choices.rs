//! Picking prisoners, deploying, and bringing Latecomers on.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Rect};

use super::estimate::TableEstimate;
use super::might::{might, toughness};
use super::scorer::PositionScorer;
use super::weights as w;
use crate::measure::{clamped, inset};
use crate::path::MoveConstraints;
use crate::{Cage, CageId, Command, Model, ModelId, ModelSet, Place, Placement, PrisonerOption, Rank, Side, View};

/// The most that chance adds to the case for a prisoner, a guard or a cage to storm.
const PICK_WHIM: f64 = 0.15;
const POST_WHIM: f64 = 0.5;
const STORM_WHIM: f64 = 1.0;
/// A model starts at most this far to one side of its cage, on the best of a few spots.
const SPREAD: f64 = 4.0;
const SPOTS_TRIED: usize = 16;
/// How far to one side of a cage an enemy still counts as near it.
const FLANK: f64 = 8.0;
/// The most that a variation shifts a model or a group.
const NUDGE: f64 = 3.0;

pub(super) fn imprison(
    view: &View,
    options: &[PrisonerOption],
    cages: &[CageId],
    rng: &mut PlayerRng,
) -> Option<Command> {
    let loss = |id: ModelId| {
        let model = &view.models[id.index()];
        let shooter = f64::from(model.profile.ranged.is_some());
        might(model) + w::PICK_SHOOTER * shooter + w::PICK_SPEED * model.profile.movement
    };
    let legal = options.iter().filter(|option| option.barred.is_none()).map(|option| option.model);
    // A pair takes two cages, so it counts as its mean.
    let pair = |id: ModelId| (loss(id) + loss(view.models[id.index()].partner.unwrap_or(id))) / 2.0;
    let scored = legal.map(|id| (id, pair(id) + PICK_WHIM * rng.random::<f64>()));
    let (model, _) = scored.max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Command::Imprison { model, cage: *cages.choose(rng)? })
}

pub(super) fn deploy(view: &View, side: Side, rng: &mut PlayerRng) -> Vec<Placement> {
    complete(view, side, &[], rng).unwrap_or_else(|| view.suggest_deployment(side))
}

/// A guard for each cage of enemy prisoners, and the rest together opposite one cage of friends.
pub(super) fn complete(view: &View, side: Side, kept: &[Placement], rng: &mut PlayerRng) -> Option<Vec<Placement>> {
    let models = view.placed(side, Place::Undeployed);
    let mut placements = Vec::from_iter(kept.iter().copied().filter(|it| models.contains(it.model)));
    let unplaced = models.iter().filter(|&id| kept.iter().all(|it| it.model != id));
    let fitness = |model: &Model| {
        let officer = w::POST_OFFICER * f64::from(model.profile.rank == Rank::Officer);
        let shooter = w::POST_SHOOTER * f64::from(model.profile.ranged.is_some());
        w::POST_TOUGHNESS * toughness(model) + w::POST_MIGHT * might(model) + officer + shooter
    };
    let unplaced = unplaced.map(|id| &view.models[id.index()]);
    let mut left = Vec::from_iter(unplaced.map(|it| (it, fitness(it) + POST_WHIM * rng.random::<f64>())));
    left.sort_by(|a, b| b.1.total_cmp(&a.1));

    let held = view.cages.iter().filter(|cage| cage.prisoner.is_some());
    let (own, mut posts): (Vec<&Cage>, Vec<&Cage>) = held.partition(|cage| cage.holds == side);
    posts.retain(|cage| !placements.iter().any(|it| could_guard(view, it, cage)) && rng.random_bool(w::POSTED));
    posts.shuffle(rng);
    if !own.is_empty() {
        // With more cages than it can guard, a company still sends a party for its own.
        posts.truncate((models.len() * 2).div_ceil(3).min(models.len().saturating_sub(1)));
    }
    let appeal = |cage| STORM_WHIM * rng.random::<f64>() - w::SHUN_ENEMY * enemy_near(view, cage);
    let stormed = own.iter().copied().zip(own.iter().copied().map(appeal)).max_by(|a, b| a.1.total_cmp(&b.1));
    for (model, _) in left {
        let post = if model.is_insignificant() { None } else { posts.pop() };
        let stray = own.choose(rng).copied().filter(|_| rng.random_bool(w::STRAY));
        let cage = post.or(stray).or(stormed.map(|(cage, _)| cage));
        let goal = cage.map_or(view.rules.table().centre(), |cage| cage.circle.centre);
        let wish = start_for(view, model, goal, &placements, rng);
        placements = with(view, placements, model.id, wish)?;
    }
    view.check_deployment(side, &placements).ok().map(|()| placements)
}

/// Adds a model as near to a spot as is legal.
fn with(view: &View, placements: Vec<Placement>, model: ModelId, wish: Point) -> Option<Vec<Placement>> {
    let models: ModelSet = placements.iter().map(|it| it.model).chain([model]).collect();
    view.arrange(models, &placements, |_| wish)
}

pub(super) fn could_guard(view: &View, &Placement { model, at }: &Placement, cage: &Cage) -> bool {
    view.model(model).is_some_and(|it| !it.is_insignificant() && it.base_at(at).is_within(view.run_of(it), cage.circle))
}

fn enemy_near(view: &View, cage: &Cage) -> f64 {
    let enemies = view.models_of(cage.holds.other()).filter(|enemy| enemy.is_standing());
    enemies.map(|enemy| might(enemy) * (1.0 - (enemy.at.x - cage.circle.centre.x).abs() / FLANK).max(0.0)).sum()
}

/// A spot at the front of the zone with a short way to the goal.
fn start_for(view: &View, model: &Model, goal: Point, others: &[Placement], rng: &mut PlayerRng) -> Point {
    let (room, course) = (inset(view.deployment_zone(model.side), model.radius), MoveConstraints::new(view, model));
    let cost = |spot: Point| {
        let walls = course.solids.iter().map(|&(_, solid)| solid).filter(|solid| !solid.contains(goal));
        let detours: f64 = walls.filter(|wall| wall.chord(spot, goal).is_some()).map(|wall| wall.radius / 2.0).sum();
        let is_taken =
            others.iter().any(|it| view.models[it.model.index()].base_at(it.at).overlaps(model.base_at(spot)));
        course.ground.cost(spot, goal) + detours + f64::from(is_taken) * model.radius * 2.0
    };
    let offsets = (0..SPOTS_TRIED).map(|step| (step as f64 + rng.random::<f64>()) / SPOTS_TRIED as f64 * 2.0 - 1.0);
    let spots = offsets.map(|aside| clamped(goal + Point::new(aside * SPREAD, 0.0), room)).map(|it| (it, cost(it)));
    spots.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(goal, |(spot, _)| spot)
}

/// One model moved, a group shifted, two models swapped, a few placed afresh, or all of them.
pub(super) fn vary(view: &View, side: Side, setup: &[Placement], rng: &mut PlayerRng) -> Option<Vec<Placement>> {
    view.check_deployment(side, setup).ok()?;
    let (&one, &other) = (setup.choose(rng)?, setup.choose(rng)?);
    let Rect { min, max } = view.deployment_zone(side);
    let front = if side == Side::South { max.y } else { min.y };
    let aside = Point::new(rng.random_range(-NUDGE..=NUDGE), 0.0);
    let to = |it: Placement, at: Point| Placement { at, ..it };
    let moves = match rng.random_range(0..8) {
        0 => vec![to(one, one.at + aside + Point::new(0.0, rng.random_range(-1.0..=1.0)))],
        1 | 2 => vec![to(one, Point::new(rng.random_range(min.x..=max.x), front))],
        3 => setup.iter().filter(|it| it.at.distance(one.at) <= SPREAD).map(|&it| to(it, it.at + aside)).collect(),
        4 | 5 if one != other => vec![to(one, Point::new(other.at.x, front)), to(other, Point::new(one.at.x, front))],
        6 => return complete(view, side, &Vec::from_iter(setup.iter().copied().filter(|_| rng.random())), rng),
        _ => return complete(view, side, &[], rng),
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
