//! Who is winning, at a glance: a logistic model of how games between `quick` players end.

use super::estimate::{CageValue, TableEstimate, bounty, gap_to};
use super::harm::Harm;
use super::might::punch;
use crate::{Ending, Model, Place, Side, View};

const SIGNS: usize = 18;

/// The weight of each of a side's [`signs`]. The rows are for the last turn, for one, two, three and more turns that
/// may follow, and for the set-up.
#[rustfmt::skip]
const WEIGHTS: [[f64; SIGNS]; 6] = [
    [0.94, 0.09, 0.02, -0.05, 0.09, 0.11, 0.10, 0.28, -0.22, 0.03, 0.14, 0.03, -0.10, 0.00, 0.44, 0.04, 0.25, 0.13],
    [0.77, -0.14, 0.25, -0.02, 0.05, 0.38, 0.16, 0.21, -0.10, 0.11, 0.18, 0.11, -0.22, 0.10, 0.22, 0.08, 0.51, 0.01],
    [0.52, -0.20, 0.71, -0.04, 0.04, 0.57, 0.17, 0.18, -0.09, 0.18, 0.12, 0.20, -0.24, 0.09, 0.09, 0.03, 0.59, 0.02],
    [0.37, 0.05, 0.93, -0.07, 0.15, 0.71, 0.16, -0.11, 0.01, 0.17, 0.06, 0.25, -0.27, -0.06, 0.16, 0.05, 0.56, -0.08],
    [0.35, 0.37, 0.15, -0.58, 0.39, 0.91, 0.11, -0.11, 0.20, 0.17, 0.05, -0.04, -0.11, 0.03, 0.02, 0.23, 0.47, 0.10],
    [0.00, 0.35, 0.02, 0.00, 0.07, 0.24, 0.04, 0.17, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00],
];
/// What is left to chance when no activation is, in turns.
const LAST_DOUBT: f64 = 0.1;
/// A model this far from a cage has half its say in the fight for it.
const NEIGHBOURHOOD: f64 = 6.0;

pub(super) fn prospects(view: &View) -> f64 {
    match view.ending {
        Some(Ending::Draw) => 0.5,
        Some(Ending::Won(side)) => f64::from(side == Side::South),
        Some(Ending::Conceded(side)) => f64::from(side == Side::North),
        None => {
            let (stage, lead) = lead(view);
            1.0 / (1.0 + libm::exp(-lead.iter().zip(WEIGHTS[stage]).map(|(sign, weight)| sign * weight).sum::<f64>()))
        }
    }
}

/// The row of weights, and South's lead in each sign. A lead counts for more as time runs out.
pub(super) fn lead(view: &View) -> (usize, [f64; SIGNS]) {
    let field = TableEstimate::new(view);
    let in_play = Side::BOTH.into_iter().flat_map(|side| field.models(side));
    let waiting = in_play.clone().filter(|it| it.is_waiting()).count() as f64 / in_play.count().max(1) as f64;
    let doubt = (field.turns_left + waiting + LAST_DOUBT).sqrt();
    let [south, north] = Side::BOTH.map(|side| signs(&field, side));
    let stage = if view.turn == 0 { 5 } else { (field.turns_left.ceil() as usize).min(4) };
    (stage, std::array::from_fn(|sign| (south[sign] - north[sign]) / doubt))
}

fn signs(field: &TableEstimate, side: Side) -> [f64; SIGNS] {
    let view = field.view;
    let at_large = || view.models_of(side).filter(|it| !matches!(it.place, Place::Eliminated | Place::Caged(_)));
    let total = |of: &dyn Fn(&Model) -> f64| at_large().map(of).sum::<f64>();
    let ransom = |it: &Model| bounty(view, it) + f64::from(u8::from(it.freed) * view.rules.survivor_points);
    let in_play = |of: &dyn Fn(&Model) -> f64| if view.turn == 0 { 0.0 } else { field.models(side).map(of).sum() };
    let cages = |of: &dyn Fn(&CageValue) -> f64| {
        let own = field.stakes.iter().filter(|stake| stake.cage.holds == side && view.turn > 0);
        own.map(|stake| stake.prize * of(stake)).sum::<f64>()
    };
    let open = |stake: &CageValue| f64::from(stake.guards.is_empty());
    let storming = |stake: &CageValue| stake.guards.iter().map(|it| peril(field, field.model(it))).product::<f64>();
    [
        f64::from(view.score(side).total() + view.survivors_now(side)),
        total(&|it| f64::from(!it.is_insignificant())),
        total(&|it| field.vigour(it)),
        total(&|it| ransom(it) * (1.0 - f64::from(it.life) / f64::from(it.profile.life))),
        total(&|it| if it.loaded { punch(it) } else { 0.0 }),
        total(&|it| if it.is_insignificant() { 0.0 } else { it.profile.movement / NEIGHBOURHOOD }),
        f64::from(view.most_push(side).min(1) * view.company(side).command.current),
        f64::from(view.dominance == side),
        in_play(&|it| ransom(it) * peril(field, it)),
        in_play(&|it| if it.is_waiting() { field.vigour(it) } else { 0.0 }),
        in_play(&|it| best_attack(field, it)),
        cages(&|_| 1.0),
        cages(&|it| it.menace),
        cages(&|it| it.menace * open(it)),
        cages(&|it| open(it) * at_the_door(field, it)),
        cages(&|it| (1.0 - open(it)) * storming(it) * at_the_door(field, it)),
        cages(&|it| it.menace * sway(field, it)),
        cages(&|it| it.menace * open(it) * f64::from(!is_watched(field, it))),
    ]
}

/// The chance that the model acts again.
fn acts(field: &TableEstimate, model: &Model) -> f64 {
    if model.is_waiting() { 1.0 } else { field.next_turn * 0.7 }
}

/// The best blow or shot that one model could aim at another when it next acts, and what the riposte would cost.
fn attack(field: &TableEstimate, by: &Model, at: &Model) -> Option<(Harm, f64)> {
    let (rules, gap) = (&field.view.rules, by.at.distance(at.at) - by.radius - at.radius);
    let is_free = field.contacts(by).is_empty();
    let range = by.profile.ranged.as_ref().filter(|_| by.loaded && is_free).map(|it| it.range + by.profile.movement);
    let shot = range.filter(|&range| gap <= range).map(|_| (field.shot(by, at, false, 0), 0.0));
    let bonus = match gap {
        _ if !is_free => field.contacts(by).contains(at.id).then_some(0),
        gap if gap <= by.profile.movement => Some(i32::from(rules.charge_bonus)),
        gap => (gap <= field.view.run_of(by)).then_some(-i32::from(rules.rush_penalty)),
    };
    let blow = bonus.map(|bonus| {
        (field.melee(by, at, field.melee_dice(by, at) + bonus), field.melee(at, by, field.melee_dice(at, by)).value)
    });
    shot.into_iter().chain(blow).max_by(|a, b| (a.0.value - a.1).total_cmp(&(b.0.value - b.1)))
}

fn best_attack(field: &TableEstimate, model: &Model) -> f64 {
    let attacks = field.models(model.side.other()).filter_map(|enemy| attack(field, model, enemy));
    attacks.map(|(harm, riposte)| harm.value - riposte).fold(0.0, f64::max) * acts(field, model)
}

/// The chance that one of the enemies in reach eliminates the model.
fn peril(field: &TableEstimate, model: &Model) -> f64 {
    let kills = |enemy: &Model| attack(field, enemy, model).map_or(0.0, |(harm, _)| harm.kills) * acts(field, enemy);
    1.0 - field.models(model.side.other()).map(|enemy| 1.0 - kills(enemy)).product::<f64>()
}

/// The chance that a friend who is one action from opening the cage gets to act.
fn at_the_door(field: &TableEstimate, stake: &CageValue) -> f64 {
    let is_near = |it: &&Model| {
        let reach = if field.contacts(it).is_empty() { it.profile.movement } else { field.view.rules.contact };
        !it.is_insignificant() && gap_to(it, it.at, stake.cage) <= reach
    };
    field.models(stake.cage.holds).filter(is_near).map(|it| acts(field, it)).fold(0.0, f64::max)
}

/// Whether an enemy could still run up to guard the cage.
fn is_watched(field: &TableEstimate, stake: &CageValue) -> bool {
    field.models(stake.cage.holds.other()).any(|it| {
        let is_able = !it.is_insignificant() && field.contacts(it).is_empty() && acts(field, it) > 0.0;
        is_able && gap_to(it, it.at, stake.cage) <= field.view.run_of(it)
    })
}

/// The rescuers' share of the strength round a cage.
fn sway(field: &TableEstimate, stake: &CageValue) -> f64 {
    let [friends, enemies] = [stake.cage.holds, stake.cage.holds.other()].map(|side| {
        let far = |it: &Model| gap_to(it, it.at, stake.cage) / NEIGHBOURHOOD;
        field.models(side).map(|it| field.vigour(it) / (1.0 + far(it) * far(it))).sum::<f64>()
    });
    friends / (friends + enemies).max(f64::MIN_POSITIVE)
}
