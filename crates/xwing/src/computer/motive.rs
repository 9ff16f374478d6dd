//! Finding the facts that speak for a plan, whoever made it.

use rangeband_geometry::{Pose, TOLERANCE};

use super::actions::Actor;
use super::deploy::Deployer;
use super::{asteroid_placement, card_motives, dial_motives};

use super::dogfight::{Dogfight, Exchange};
use super::estimate::TableEstimate;
use super::fast_pose::{FastPose, length};
use super::mission::WayOut;
use super::ship_estimate::ShipEstimate;
use super::traffic::Traffic;
use crate::{
    Action, ActionKind, BAND_WIDTH, Card, CardRef, Command, Decision, Delivery, Dial, Forecast, MarkerId, Motive,
    ObjectId, Odds, Phase, Purpose, Reason, ShipId, Side, View,
};

/// A guess about the enemy is mentioned if it is at least this likely.
pub const LIKELY: f64 = 0.5;
/// A shot that is this likely is still worth a mention.
const POSSIBLE: f64 = 0.2;
/// Fire that is worth less than this is not worth a mention.
const SLIGHT: f64 = 0.05;
/// How far a small ship gets with a straight 2.
const STRAIGHT_ON: f64 = 120.0;

pub fn motive(view: &View, side: Side, decision: Option<Decision>, plan: &[Command]) -> Motive {
    let (reasons, risks) = match &decision {
        Some(Decision::Plan { .. }) => dial_motives::reasons(view, side, plan),
        Some(decision) => {
            (plan.iter().map(|it| reason(view, side, decision, it).unwrap_or(Reason::Declines)).collect(), Vec::new())
        }
        None => (Vec::new(), Vec::new()),
    };
    Motive { decision, reasons, risks }
}

/// The objects of a kind with their gap from a ship at this pose, the nearest first.
fn objects_from(view: &View, kind: u8, ship: ShipId, pose: Pose) -> Vec<(ObjectId, f64)> {
    let base = view[ship].size().base(pose);
    let mut gaps =
        Vec::from_iter(view.objects_of(kind).filter_map(|it| Some((it.id, view.gap_to_object(&base, it.id)?.length))));
    gaps.sort_by(|one, other| one.1.total_cmp(&other.1));
    gaps
}

/// An object that the ship's side wants, and that it would reach from here.
pub fn in_reach(view: &View, ship: ShipId, pose: Pose) -> Option<ObjectId> {
    let haul = view.goals.hauls[view[ship].side.index()].as_ref()?;
    objects_from(view, haul.kind, ship, pose).first().filter(|it| it.1 <= haul.reach + TOLERANCE).map(|it| it.0)
}

/// The objects that a helper would speed up from here.
pub fn sped_up(view: &View, ship: ShipId, pose: Pose) -> Vec<ObjectId> {
    let Some(&Delivery { kind, helpers: Some((_, reach)), .. }) = view.goals.delivery.as_ref() else {
        return Vec::new();
    };
    objects_from(view, kind, ship, pose).into_iter().filter(|it| it.1 <= reach + TOLERANCE).map(|it| it.0).collect()
}

pub fn leaving(forecast: &Forecast) -> Option<Purpose> {
    forecast.escapes.then_some(Purpose::Escapes).or(forecast.flees.then_some(Purpose::Flees))
}

/// `danger` is the fire that the ship might otherwise have faced.
pub fn purpose(sketch: &TableEstimate, flyer: &ShipEstimate, pose: Pose, danger: f64, acts: bool) -> Purpose {
    let (view, ship, spot) = (sketch.view, flyer.ship.id, FastPose::of(pose));
    let takes = sketch.tactics.is_taker(flyer.ship) || view.haul_for(flyer.ship).is_some();
    let tries = takes && (acts || !sketch.tactics.needs_action(flyer.ship.side));
    if let Some(object) = in_reach(view, ship, pose).filter(|_| tries) {
        return Purpose::Reaches(object);
    }
    let is_nearer =
        |exit: &WayOut| exit.wait.is_some() && exit.distance(flyer.half, spot) < exit.distance(flyer.half, flyer.now);
    if let Some(exit) = flyer.duty.exit.filter(is_nearer) {
        return Purpose::NearsExit { open: exit.is_open() };
    }
    if let (true, near @ [first, ..]) = (sketch.tactics.is_helper(flyer.ship), &sped_up(view, ship, pose)[..]) {
        return Purpose::Speeds(*first, near.len() as u8);
    }
    let quarry = sketch.tactics.next_quarry(flyer, spot).filter(|_| flyer.ship.has_a_dial());
    if let Some(object) = quarry.filter(|_| takes) {
        return Purpose::Chases(object);
    }
    if let Some((enemy, _)) = Traffic::new(sketch, flyer).blocks(spot).filter(|it| it.1 >= LIKELY) {
        return Purpose::Blocks(enemy);
    }
    if sketch.bomb_risk(flyer, spot) < SLIGHT && sketch.bomb_risk(flyer, flyer.now.onward(STRAIGHT_ON)) > LIKELY {
        return Purpose::AvoidsBomb;
    }
    let fight = Dogfight::new(flyer, &sketch.flyers);
    let exchange = fight.exchange(spot);
    if let Some(enemy) = exchange.target.filter(|it| it.1 >= LIKELY).and_then(|it| sketch.flyer(it.0)) {
        return Purpose::Aims { target: enemy.ship.id, range: fight.likely_range(spot, enemy) };
    }
    if let Some(object) = quarry {
        return Purpose::Shadows(object);
    }
    if let Some((piece, _)) = sketch.ward_of(flyer, spot).filter(|it| it.1 <= BAND_WIDTH) {
        return Purpose::Guards(piece);
    }
    if exchange.taken < SLIGHT && danger > 4.0 * SLIGHT {
        return Purpose::Dodges;
    }
    if let Some((enemy, _)) = exchange.target.filter(|it| it.1 >= POSSIBLE) {
        return Purpose::Covers(enemy);
    }
    let quarry = fight.pursuit(spot).and_then(|it| sketch.flyer(it.0));
    quarry.map_or(Purpose::StaysOnTable, |enemy| pursuit(flyer.now, spot, enemy))
}

/// What a move that brings no shot does for a later one.
fn pursuit(from: FastPose, to: FastPose, enemy: &ShipEstimate) -> Purpose {
    let (ship, at) = (enemy.ship.id, enemy.likely[0].0.at);
    let way = at - to.at;
    match () {
        _ if to.ahead.dot(way) > 0.0 => Purpose::Pursues(ship),
        _ if to.ahead.dot(way) > from.ahead.dot(way) + TOLERANCE => Purpose::ComesRound(ship),
        _ if length(way) > length(at - from.at) + TOLERANCE => Purpose::DrawsOff(ship),
        _ => Purpose::StaysOnTable,
    }
}

fn reason(view: &View, side: Side, decision: &Decision, command: &Command) -> Option<Reason> {
    Some(match (decision, command) {
        (_, &Command::GiveInitiative(given)) => Reason::Initiative { taken: given == side },
        (_, &Command::PlaceAsteroid { asteroid, pose }) => asteroid_placement::reason(view, side, asteroid, pose)?,
        (_, Command::Deploy(setup)) => Deployer::new(view, side).reason(setup)?,
        (&Decision::PassRole { marker, .. }, &Command::Pick(ship)) => role(view, marker, ship)?,
        (&Decision::PassRole { marker, holder, .. }, _) => role(view, marker, holder?)?,
        (Decision::Order { card: Some(_), .. }, _) => Reason::Usual,
        (Decision::Order { .. }, _) if view.phase == Phase::Combat => Reason::FiresNext,
        (Decision::Order { .. }, &Command::Pick(ship)) => {
            Reason::MovesNext { clear: dialled(view, ship).is_some_and(|it| !it.flight.bumped) }
        }
        (Decision::Act { .. }, _) if view.pushed.is_some() => Reason::Usual,
        (&Decision::Act { ship, .. }, Command::Pass) if view.decloaking == Some(ship) => {
            act(view, side, ship, Action::Cloak)?
        }
        (&(Decision::Act { ship, .. } | Decision::Attack { ship, .. }), &Command::Act(action)) => {
            act(view, side, ship, action)?
        }
        (&Decision::Attack { ship, granted_by, .. }, &Command::Attack { weapon, target }) => {
            let shot = view.offered_shot(ship, granted_by, weapon, target).ok()?;
            let Odds { damage, expected, .. } = view.shot_odds(&shot);
            let kill = damage.iter().skip(view[target].life().into()).fold(0.0, |sum, it| sum + it);
            Reason::Attack { range: shot.range, expected, kill }
        }
        (Decision::ModifyDice { step, options, .. }, Command::Modify { source, dice }) => {
            let [kept, used] = view.damage_around(*step, options.iter().find(|it| it.source == *source)?, dice)?;
            Reason::Dice { kept, used }
        }
        (Decision::ModifyDice { .. }, _) => Reason::KeepsTokens,
        (Decision::UseCard { .. } | Decision::Choose { .. }, _) => card_motives::reason(view, side, decision, command)?,
        _ => Reason::Declines,
    })
}

fn act(view: &View, side: Side, ship: ShipId, action: Action) -> Option<Reason> {
    let sketch = TableEstimate::foreseen(view, side);
    let actor = Actor::new(&sketch, ship)?;
    let likely_target = |exchange: Exchange| exchange.target.filter(|it| it.1 >= LIKELY).map(|it| it.0);
    let (target, threatened) = (likely_target(actor.exchange), actor.exchange.taken > SLIGHT);
    Some(match action {
        Action::Object { object, .. } => Reason::Object {
            object,
            chance: view.contest_for(ship).map_or(1.0, |(_, it)| it.chance(it.bonus_of(&view[ship]))),
        },
        Action::RotateArc(to) => {
            Reason::Arc { target: likely_target(actor.exchange_as(&actor.flyer.with_mobile_arc(to))) }
        }
        Action::Focus => Reason::Focus { target, threatened },
        Action::Evade | Action::Cloak | Action::Reinforce { .. } => Reason::Evade { threatened },
        Action::Jam(_) | Action::Coordinate(_) | Action::Reload => {
            let ActionKind::Bar(action) = action.kind() else { return None };
            Reason::Card(CardRef { ship, card: Card::Action(action) }, None)
        }
        Action::Lock(locked) => Reason::Lock { has_shot: target == Some(locked) },
        Action::Second(upgrade) => card_motives::using(&sketch, CardRef { ship, card: crate::Card::Upgrade(upgrade) }),
        Action::Card { card, .. } => card_motives::using(&sketch, CardRef { ship, card }),
        Action::Slam(manoeuvre) => {
            let end = view.forecast_slam(ship, manoeuvre)?.flight.to;
            Reason::Shift(purpose(&sketch, actor.flyer, end, actor.exchange.taken, false))
        }
        Action::BarrelRoll { .. } | Action::OtherRoll(_) | Action::Boost(_) => {
            // A decloak is judged by where the dial then takes the ship.
            let onward = match view[ship].dial {
                Dial::Known(it) if view.decloaking == Some(ship) => {
                    it.lay(actor.landing(action)?, view[ship].size().length()).map(|it| it.1)
                }
                _ => None,
            };
            Reason::Shift(purpose(&sketch, actor.flyer, onward.or(actor.landing(action))?, actor.exchange.taken, false))
        }
    })
}

fn role(view: &View, marker: MarkerId, ship: ShipId) -> Option<Reason> {
    let pose = view.ship(ship)?.pose?;
    if let Some(delivery) = view.goals.delivery.as_ref().filter(|it| it.helpers.is_some_and(|it| it.0 == marker)) {
        return objects_from(view, delivery.kind, ship, pose).first().map(|it| Reason::Helper(it.0));
    }
    let haul = view.goals.hauls[view[ship].side.index()].as_ref().filter(|it| it.role == Some(marker));
    let bonus = haul.and_then(|it| it.contest.as_ref()).map_or(0, |it| it.bonus_of(&view[ship]));
    Some(Reason::Role {
        marker,
        ship,
        bonus,
        reaches: haul.and_then(|_| in_reach(view, ship, dialled(view, ship)?.unblocked)),
    })
}

fn dialled(view: &View, ship: ShipId) -> Option<Forecast> {
    if let Dial::Known(manoeuvre) = view.ship(ship)?.dial { view.forecast(ship, manoeuvre) } else { None }
}
