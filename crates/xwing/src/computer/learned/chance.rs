//! The features of a position, from each side: its force and its place in the fight, and then its `goals`.

use rangeband_core::Evaluation;

use super::{damped, flag, goals, joined};
use crate::computer::dogfight::Dogfight;
use crate::computer::estimate::TableEstimate;
use crate::computer::fast_pose::length;

use crate::computer::tables::{best, odds, ramp};
use crate::{AttackTokens, DefenceTokens, Phase, Ship, Side, Token, View};

pub const FEATURES: usize = FORCE + FIGHT + goals::FEATURES;
const FORCE: usize = 19;
const FIGHT: usize = 11;

/// The share of its points that a ship is worth for flying at all, however damaged.
const STILL_FLYING: f64 = 0.4;
/// Ships are compared by their fire at a ship of this agility, and by how long they last under this many dice.
const USUAL: (u8, u8) = (2, 3);

pub fn win_chance(view: &View, side: Side, evaluation: &Evaluation) -> f64 {
    match (view.winner, view.draw) {
        (Some((winner, _)), _) => flag(winner == side),
        (None, Some(_)) => 0.5,
        (None, None) if side == Side::First => evaluation.chance(&features(view)),
        (None, None) => 1.0 - evaluation.chance(&features(view)),
    }
}

pub fn features(view: &View) -> [Vec<f32>; 2] {
    let (sketch, forces) = (TableEstimate::new(view), Side::BOTH.map(|side| Force::of(view, side)));
    Side::BOTH.map(|side| {
        let force = force(view, side, &forces[side.index()], &forces[side.other().index()]);
        let (race, convoy) = (goals::race(&sketch, side), goals::convoy(&sketch, side));
        joined(&[
            &force,
            &fight(&sketch, side),
            &goals::progress(view, side),
            &race,
            &convoy,
            &goals::errand(&sketch, side),
        ])
    })
}

/// Sums over a side's ships.
#[derive(Default)]
struct Force {
    ships: f64,
    points: f64,
    /// The points, less for damage.
    worth: f64,
    fire: f64,
    /// How many usual attacks they can take.
    endurance: f64,
}

impl Ship {
    /// The share of its hull and shields that is left.
    pub(super) fn life_share(&self) -> f64 {
        f64::from(self.life()) / (f64::from(self.max_hull) + f64::from(self.max_shields)).max(1.0)
    }
}

fn in_play(view: &View, side: Side) -> impl Iterator<Item = &Ship> + Clone {
    view.ships.iter().filter(move |it| it.side == side && it.is_in_play() && it.has_a_dial())
}

impl Force {
    fn of(view: &View, side: Side) -> Self {
        let damage = |attack, agility| {
            odds(attack, agility, AttackTokens { focus: true, lock: false }, DefenceTokens::default()).expected
        };
        in_play(view, side).fold(Self::default(), |sum, ship| {
            let (points, lasting) =
                (f64::from(ship.cost().max(1)), ship.secondary_weapons().filter(|it| !it.1.one_use));
            let guns = lasting.map(|(_, it)| damage(it.dice, USUAL.0)).fold(damage(ship.attack, USUAL.0), f64::max);
            Self {
                ships: sum.ships + 1.0,
                points: sum.points + points,
                worth: sum.worth + points * (STILL_FLYING + (1.0 - STILL_FLYING) * ship.life_share()),
                fire: sum.fire + guns,
                endurance: sum.endurance + f64::from(ship.life()) / damage(USUAL.1, ship.agility),
            }
        })
    }
}

/// From -2 to 2, and 0 if they are equal.
fn edge(own: f64, other: f64) -> f64 {
    2.0 * (own - other) / (own + other).max(f64::MIN_POSITIVE)
}

fn force(view: &View, side: Side, own: &Force, other: &Force) -> [f64; FORCE] {
    let ships = in_play(view, side);
    // A mean, in which each ship counts by its points.
    let mean = |of: &dyn Fn(&Ship) -> f64| {
        ships.clone().map(|it| f64::from(it.cost()) * of(it)).sum::<f64>() / own.points.max(1.0)
    };
    let upgrades = |ship: &Ship, is_weapon: bool| {
        let left = ship.upgrades.iter().filter(|it| !it.discarded && it.card.weapon.is_some() == is_weapon);
        4.0 * left.map(|it| f64::from(it.card.cost)).sum::<f64>() / f64::from(ship.cost().max(1))
    };
    [
        2.0 * edge(own.worth, other.worth),
        edge(own.points, other.points),
        edge(own.fire, other.fire),
        edge(own.endurance, other.endurance),
        edge(own.ships, other.ships),
        (own.worth / 25.0).sqrt() - 1.5,
        own.fire.sqrt() - 2.0,
        own.endurance.sqrt() / 2.0 - 1.5,
        mean(&|it| f64::from(it.skill) / 3.0 - 1.7),
        mean(&|it| f64::from(it.agility) - 2.0),
        mean(&|it| flag(it.kind.turret)),
        mean(&|it| upgrades(it, true)),
        mean(&|it| upgrades(it, false)),
        mean(&|it| flag(it.life() <= 2)),
        mean(&|it| damped(it.faceup.len() as f64)),
        mean(&|it| damped(it.tokens[Token::Stress].into())),
        mean(&|it| flag(it.is_ionised())),
        mean(&|it| flag(!it.locks.is_empty())),
        mean(&|it| damped(f64::from(it.tokens[Token::Focus]) + f64::from(it.tokens[Token::Evade]))),
    ]
}

fn fight(sketch: &TableEstimate, side: Side) -> [f64; FIGHT] {
    let (view, own) = (sketch.view, sketch.flyers.iter().filter(|it| it.ship.side == side));
    let enemies = sketch.flyers.iter().filter(|it| it.ship.side != side);
    let (count, stake) =
        (own.clone().count().max(1) as f64, enemies.clone().map(|it| it.life_worth(it.prize)).sum::<f64>());
    let [mut given, mut kills, mut near, mut facing, mut behind, mut far, mut cornered, mut key_risk] = [0.0_f64; 8];
    for flyer in own {
        let exchange = Dogfight::new(flyer, &sketch.flyers).exchange(flyer.likely[0].0);
        if !(view.phase == Phase::End || view.phase == Phase::Combat && flyer.ship.had_turn) {
            let target = exchange.target.and_then(|it| sketch.flyer(it.0));
            given += exchange.given;
            kills += target.map_or(0.0, |it| ramp(exchange.given / it.life_worth(it.prize), 0.2, 1.2));
        }
        if sketch.tactics.is_key(flyer) {
            key_risk = key_risk.max((exchange.taken / flyer.life_worth(flyer.care)).min(1.5));
        }
        cornered += ramp(flyer.now.onward(200.0).room(flyer.half, view.table), 0.0, -150.0);
        let Some((enemy, nearness)) =
            best(enemies.clone().map(|it| (it, it.prize - length(it.now.at - flyer.now.at) / 100.0)))
        else {
            continue;
        };
        let (way, distance) = ((enemy.now.at - flyer.now.at).direction(), 100.0 * (enemy.prize - nearness));
        let (close, ours) = (ramp(distance, 550.0, 150.0), flyer.now.ahead.dot(way));
        (near, facing, far) = (near + close, facing + close * ours, far + (1.0 - close) * ours);
        behind += close * ours.max(0.0) * enemy.now.ahead.dot(way);
    }
    let (share, is_firing) = (damped(4.0 * given / stake.max(1.0)), flag(view.phase == Phase::Combat));
    let [near, facing, behind, far, cornered] = [near, facing, behind, far, cornered].map(|sum| sum / count);
    let bombs = damped(sketch.bombs_worth(side));
    [
        share * is_firing,
        share * (1.0 - is_firing),
        damped(kills),
        near,
        facing,
        behind,
        far,
        cornered,
        key_risk,
        is_firing,
        bombs,
    ]
}
