//! The kinds of command that answer each decision, and a random legal one of each kind.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::PlayerRng;

use super::round::planning;
use crate::{
    Action, ActionOption, Change, Command, Decision, Dial, DiceOption, Kind, Manoeuvre, Ship, ShipId, Side, View,
};

fn without_dial(view: &View, side: Side) -> Option<&Ship> {
    planning(view, side).find(|ship| ship.dial == Dial::Unset)
}

/// No decision means planning, in which each dial is set once.
pub(super) fn kinds(view: &View, side: Side, decision: Option<&Decision>, kinds: &mut Vec<Kind>) {
    let first = kinds.len();
    let mut add = |kind| {
        if !kinds[first..].contains(&kind) {
            kinds.push(kind);
        }
    };
    let may_pass = match decision {
        Some(Decision::Act { options, .. }) => {
            options.iter().filter(|it| it.barred.is_none()).for_each(|it| add(Kind::Act(it.action.kind())));
            true
        }
        Some(Decision::Attack { options, instead, .. }) => {
            options.iter().filter(|it| it.barred.is_none()).for_each(|it| add(Kind::Attack(it.weapon)));
            instead.iter().filter(|it| it.barred.is_none()).for_each(|it| add(Kind::Act(it.action.kind())));
            true
        }
        Some(Decision::ModifyDice { options, .. }) => {
            options.iter().filter(|it| it.is_usable()).for_each(|it| add(Kind::Modify(it.source)));
            true
        }
        other => {
            let (kind, may_pass) = only_kind(view, side, other);
            add(kind);
            may_pass
        }
    };
    if may_pass {
        add(Kind::Pass);
    }
}

/// The one kind that a decision has besides passing, and whether passing is allowed.
fn only_kind(view: &View, side: Side, decision: Option<&Decision>) -> (Kind, bool) {
    match decision {
        Some(Decision::Initiative) => (Kind::GiveInitiative, false),
        Some(Decision::PlaceAsteroid { .. }) => (Kind::PlaceAsteroid, false),
        Some(&Decision::Deploy { optional, .. }) => (Kind::Deploy, optional),
        Some(&Decision::PassRole { optional, .. }) => (Kind::Pick, optional),
        Some(Decision::Order { .. }) => (Kind::Pick, false),
        Some(&Decision::UseCard { ships, optional, .. }) => {
            (if ships.is_empty() { Kind::UseCard } else { Kind::Pick }, optional)
        }

        Some(&Decision::Choose { optional, .. }) => (Kind::Choose, optional),
        _ if without_dial(view, side).is_some() => (Kind::SetDial, false),
        _ => (Kind::LockDials, false),
    }
}

pub(super) fn sample(
    view: &View,
    side: Side,
    decision: Option<&Decision>,
    kind: Kind,
    rng: &mut PlayerRng,
) -> Option<Command> {
    Some(match (kind, decision) {
        (Kind::Pass, _) => Command::Pass,
        (Kind::UseCard, _) => Command::UseCard,
        (Kind::LockDials, _) => Command::LockDials,
        (Kind::GiveInitiative, _) => Command::GiveInitiative(*Side::BOTH.choose(rng)?),
        (Kind::Deploy, _) => Command::Deploy(view.random_setup(side, rng)?),
        (Kind::SetDial, _) => {
            let ship = without_dial(view, side)?;
            Command::SetDial { ship: ship.id, manoeuvre: manoeuvre(view, ship, rng)? }
        }
        (Kind::PlaceAsteroid, Some(Decision::PlaceAsteroid { left })) => {
            let (asteroid, pose) = view.random_asteroid(left, rng)?;
            Command::PlaceAsteroid { asteroid, pose }
        }
        (
            Kind::Pick,
            Some(Decision::PassRole { ships, .. } | Decision::Order { ships, .. } | Decision::UseCard { ships, .. }),
        ) => Command::Pick(ships.iter().choose(rng)?),

        (Kind::Choose, Some(Decision::Choose { options, .. })) => Command::Choose(*options.choose(rng)?),
        (
            Kind::Act(kind),
            Some(Decision::Act { ship, options, .. } | Decision::Attack { ship, instead: options, .. }),
        ) => {
            let option = options.iter().filter(|it| it.barred.is_none() && it.action.kind() == kind).choose(rng)?;
            Command::Act(action(view, *ship, option, rng))
        }
        (Kind::Attack(weapon), Some(Decision::Attack { options, .. })) => {
            let option = options.iter().filter(|it| it.barred.is_none() && it.weapon == weapon).choose(rng)?;
            Command::Attack { weapon, target: option.target }
        }
        (Kind::Modify(source), Some(Decision::ModifyDice { options, .. })) => {
            Command::Modify { source, dice: dice(options.iter().find(|option| option.source == source)?, rng) }
        }
        _ => return None,
    })
}

fn manoeuvre(view: &View, ship: &Ship, rng: &mut PlayerRng) -> Option<Manoeuvre> {
    // Every dial has at least one manoeuvre that can be set.
    let mut tries = std::iter::from_fn(|| ship.kind.dial.printed().choose(rng).map(|it| it.0));
    tries.find(|&manoeuvre| view.bars_dialling(ship, manoeuvre).is_none())
}

fn action(view: &View, ship: ShipId, option: &ActionOption, rng: &mut PlayerRng) -> Action {
    if let Action::OtherRoll(_) = option.action {
        let mut anywhere = |length: f64| rng.random_range(0.0..length);
        let spot = rangeband_geometry::Point::new(anywhere(view.table.width), anywhere(view.table.depth));
        return view.shift_towards(ship, option.action, spot);
    }
    let Action::BarrelRoll { flank, .. } = option.action else { return option.action };
    let limit = view.roll_limit(ship);
    let mut offsets = std::iter::repeat_with(|| rng.random_range(-limit..=limit)).take(4);
    let legal = offsets.find(|&offset| view.barrel_roll(ship, flank, offset).is_some_and(|it| it.barred.is_none()));
    legal.map_or(option.action, |offset| Action::BarrelRoll { flank, offset })
}

fn dice(option: &DiceOption, rng: &mut PlayerRng) -> Vec<u8> {
    let (Change::Reroll { .. } | Change::TurnAny { .. } | Change::CancelOne(_), Some(most)) =
        (option.change, option.change.most_picked())
    else {
        return Vec::new();
    };
    let most = usize::from(most).min(option.dice.len());
    let count = rng.random_range(most.min(1)..=most);
    option.dice.sample(rng, count).copied().collect()
}
