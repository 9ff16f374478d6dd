//! Finding the facts that speak for a plan, whoever made it.

use rangeband_core::player_rng;
use rangeband_geometry::Pose;

use super::actions::Actor;
use super::card_motives;

use super::dogfight::Dogfight;
use super::estimate::TableEstimate;
use super::fast_pose::{FastPose, length};
use super::ship_estimate::ShipEstimate;
use super::traffic::Traffic;
use crate::{
    Action, CardRef, Colour, Command, ContainerId, Decision, Dial, Forced, Manoeuvre, Motive, Odds, Phase, Purpose,
    Range, Reason, Setup, ShipId, Side, View, container_shape,
};

/// A guess about the enemy is mentioned if it is at least this likely.
pub const LIKELY: f64 = 0.5;
/// Fire that is worth less than this is not worth a mention.
const SLIGHT: f64 = 0.05;
/// How far a small ship gets with a straight 2.
const STRAIGHT_ON: f64 = 120.0;

pub fn motive(view: &View, side: Side, decision: Option<Decision>, plan: &[Command]) -> Motive {
    let reasons = match &decision {
        Some(Decision::Plan { .. }) => dials(view, side, plan),
        Some(decision) => plan.iter().map(|it| reason(view, side, decision, it).unwrap_or(Reason::Declines)).collect(),
        None => Vec::new(),
    };
    Motive { decision, reasons }
}

fn dials(view: &View, side: Side, plan: &[Command]) -> Vec<Reason> {
    let dials = Vec::from_iter(plan.iter().filter_map(|command| match *command {
        Command::SetDial { ship, manoeuvre } => Some((ship, manoeuvre)),
        _ => None,
    }));
    let mut purposes = Vec::new();
    TableEstimate::foreseen(view, side).dials(
        side,
        &dials,
        (0.0, &mut player_rng(0)),
        |sketch, flyer, courses, course| {
            let Some(forecast) = view.forecast(flyer.ship.id, course.manoeuvre) else { return };
            let danger = courses.iter().map(|it| it.fire).fold(0.0, f64::max);
            let acts = course.blocked < LIKELY && forecast.asteroids.is_empty();
            purposes.push((flyer.ship.id, purpose(sketch, flyer, forecast.unblocked, danger, acts)));
        },
    );
    let reason = |&(ship, manoeuvre): &(ShipId, Manoeuvre)| {
        let Some(forecast) = view.forecast(ship, manoeuvre) else { return Reason::Declines };
        let purpose = match purposes.iter().find(|it| it.0 == ship) {
            _ if forecast.flees => Purpose::Flees,
            _ if forecast.forced == Some(Forced::Stress) => Purpose::TooStressed,
            found => found.map_or(Purpose::StaysOnTable, |it| it.1),
        };
        Reason::Dial { purpose, sheds_stress: forecast.colour == Colour::Green && view[ship].is_stressed() }
    };
    dials.iter().map(reason).collect()
}

/// The containers with their range from a ship at this pose, the nearest first.
fn containers_from(view: &View, ship: ShipId, pose: Pose) -> Vec<(ContainerId, u8)> {
    let gap = |at| view[ship].size().base(pose).gap(&container_shape(at));
    let mut gaps = Vec::from_iter(view.containers.iter().filter_map(|it| Some((it.id, gap(it.pose?)))));
    gaps.sort_by(|one, other| one.1.length.total_cmp(&other.1.length));
    gaps.into_iter().map(|(id, gap)| (id, Range::from(gap).band)).collect()
}

fn in_reach(view: &View, ship: ShipId, pose: Pose) -> Option<ContainerId> {
    containers_from(view, ship, pose).first().filter(|it| it.1 <= view.mission.steal_range).map(|it| it.0)
}

fn escorted(view: &View, ship: ShipId, pose: Pose) -> Vec<ContainerId> {
    containers_from(view, ship, pose)
        .into_iter()
        .filter(|it| it.1 <= view.mission.escort_range)
        .map(|it| it.0)
        .collect()
}

/// `danger` is the fire that the ship might otherwise have faced.
pub fn purpose(sketch: &TableEstimate, flyer: &ShipEstimate, pose: Pose, danger: f64, acts: bool) -> Purpose {
    let (view, ship, spot) = (sketch.view, flyer.ship.id, FastPose::of(pose));
    let smuggles = sketch.convoy.smuggler == Some(ship);
    if let Some(container) = in_reach(view, ship, pose).filter(|_| smuggles && acts) {
        return Purpose::Reaches(container);
    }
    if let (true, near @ [first, ..]) = (flyer.ship.escort, &escorted(view, ship, pose)[..]) {
        return Purpose::Escorts(*first, near.len() as u8);
    }
    let quarry = sketch.convoy.next_quarry(flyer, spot).filter(|_| flyer.ship.side == Side::Rebel);
    if let Some(container) = quarry.filter(|_| smuggles) {
        return Purpose::Chases(container);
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
    if let Some(container) = quarry {
        return Purpose::Shadows(container);
    }
    if exchange.taken < SLIGHT && danger > 4.0 * SLIGHT {
        return Purpose::Dodges;
    }
    let is_ahead = |enemy: &&ShipEstimate| spot.ahead.dot(enemy.likely[0].0.at - spot.at) > 0.0;
    let quarry = fight.pursuit(spot).and_then(|it| sketch.flyer(it.0)).filter(is_ahead);
    quarry.map_or(Purpose::StaysOnTable, |enemy| Purpose::Pursues(enemy.ship.id))
}

fn reason(view: &View, side: Side, decision: &Decision, command: &Command) -> Option<Reason> {
    let dialled = |ship: ShipId| match view.ship(ship)?.dial {
        Dial::Known(manoeuvre) => view.forecast(ship, manoeuvre),
        _ => None,
    };
    let smuggler = |ship: ShipId| {
        let reaches = dialled(ship).and_then(|it| in_reach(view, ship, it.unblocked));
        Some(Reason::Smuggler { ship, tracking: view.ship(ship)?.tokens.tracking, reaches })
    };
    Some(match (decision, command) {
        (_, &Command::GiveInitiative(given)) => Reason::Initiative { taken: given == side },
        (_, Command::PlaceAsteroid { pose, .. }) => {
            let field = view.asteroid_field();
            Reason::Asteroid { central: length(pose.centre() - field.centre()) < length(field.max - field.min) / 4.0 }
        }
        (_, Command::Deploy(setup)) => set_up(view, side, setup)?,
        (Decision::MoveSmuggler { .. }, &Command::Pick(ship)) => smuggler(ship)?,
        (&Decision::MoveSmuggler { holder, .. }, _) => smuggler(holder?)?,
        (Decision::HandOverEscort { .. }, &Command::Pick(ship)) => {
            Reason::Escort { nearest: containers_from(view, ship, view.ship(ship)?.pose?).first().map(|it| it.0) }
        }
        (Decision::Order { .. }, _) if view.phase == Phase::Combat => Reason::FiresNext,
        (Decision::Order { .. }, &Command::Pick(ship)) => {
            Reason::MovesNext { clear: dialled(ship).is_some_and(|it| !it.flight.bumped) }
        }
        (&Decision::Act { ship, .. }, &Command::Act(action)) => act(view, side, ship, action)?,
        (&Decision::Attack { ship, granted_by, .. }, &Command::Attack { weapon, target }) => {
            let shot = view.granted_shot(ship, weapon, target, granted_by.map(|it| it.card)).ok()?;
            let Odds { damage, expected, .. } = view.shot_odds(&shot);
            let health = usize::from(view[target].hull) + usize::from(view[target].shields);
            Reason::Attack {
                range: shot.range,
                expected,
                kill: damage.iter().skip(health).fold(0.0, |sum, it| sum + it),
            }
        }
        (Decision::ModifyDice { step, options, .. }, Command::Modify { source, dice }) => {
            let [kept, used] = view.damage_around(*step, options.iter().find(|it| it.source == *source)?, dice)?;
            Reason::Dice { kept, used }
        }
        (Decision::ModifyDice { .. }, _) => Reason::KeepsTokens,
        (Decision::UseCard { .. } | Decision::Choose { .. }, _) => card_motives::reason(view, side, decision, command)?,
        (Decision::DiscardWeapon { ship, upgrades, .. }, &Command::Discard(slot)) => {
            let cost = |slot: u8| view[*ship].upgrades.get(usize::from(slot)).map(|it| it.card.cost);
            Reason::Discard { cheapest: upgrades.iter().all(|&other| cost(slot) <= cost(other)) }
        }
        _ => Reason::Declines,
    })
}

fn act(view: &View, side: Side, ship: ShipId, action: Action) -> Option<Reason> {
    let sketch = TableEstimate::foreseen(view, side);
    let actor = Actor::new(&sketch, ship)?;
    let (target, threatened) =
        (actor.exchange.target.filter(|it| it.1 >= LIKELY).map(|it| it.0), actor.exchange.taken > SLIGHT);
    Some(match action {
        Action::Steal(_) => Reason::Steal { chance: view.steal_chance(ship) },
        Action::Focus => Reason::Focus { target, threatened },
        Action::Evade => Reason::Evade { threatened },
        Action::Lock(locked) => Reason::Lock { has_shot: target == Some(locked) },
        Action::Card { card, .. } => card_motives::using(&sketch, CardRef { ship, card }),
        Action::BarrelRoll { .. } | Action::Boost(_) => {
            Reason::Shift(purpose(&sketch, sketch.flyer(ship)?, actor.landing(action)?, actor.exchange.taken, false))
        }
    })
}

fn set_up(view: &View, side: Side, setup: &Setup) -> Option<Reason> {
    view.check_setup(side, setup).ok()?;
    let mut view = view.clone();
    setup.ships.iter().for_each(|&(ship, pose)| view.ships[ship.index()].pose = Some(pose));
    setup.containers.iter().for_each(|&(id, at)| view.containers[id.index()].pose = Some(Pose::new(at.x, at.y, 0.0)));
    let view = &view;
    let ends =
        |ship: ShipId| view[ship].kind.dial.manoeuvres().filter_map(move |it| Some(view.forecast(ship, it)?.unblocked));
    Some(match setup.smuggler {
        _ if view.containers.is_empty() => Reason::Formation,
        Some(smuggler) => {
            Reason::Ambush { smuggler, reaches: ends(smuggler).find_map(|end| in_reach(view, smuggler, end)) }
        }
        None => {
            let counts =
                setup.escorts.iter().flat_map(|&ship| ends(ship).map(move |end| escorted(view, ship, end).len()));
            Reason::Convoy { escorted: counts.max().unwrap_or(0) as u8 }
        }
    })
}
