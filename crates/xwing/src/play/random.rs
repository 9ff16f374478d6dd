//! The kinds of command that answer each decision, and a random legal one of each kind.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::PlayerRng;

use super::round::planning;
use crate::{
    Action, ActionOption, Bearing, Change, Command, Decision, Dial, DiceOption, Kind, Manoeuvre, Ship, ShipId, Side,
    View,
};

fn without_dial(view: &View, side: Side) -> Option<&Ship> {
    planning(view, side).find(|ship| ship.dial == Dial::Unset)
}

fn is_usable(option: &DiceOption) -> bool {
    option.barred.is_none()
        && !(matches!(option.change, Change::Reroll { up_to, .. } if option.dice.is_empty() || up_to == Some(0)))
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
        Some(Decision::Attack { options, .. }) => {
            options.iter().filter(|it| it.barred.is_none()).for_each(|it| add(Kind::Attack(it.weapon)));
            true
        }
        Some(Decision::ModifyDice { options, .. }) => {
            options.iter().filter(|it| is_usable(it)).for_each(|it| add(Kind::Modify(it.source)));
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
        Some(Decision::Deploy { .. }) => (Kind::Deploy, false),
        Some(Decision::MoveSmuggler { holder, .. }) => (Kind::Pick, holder.is_some()),
        Some(Decision::Order { .. }) => (Kind::Pick, false),
        Some(Decision::HandOverEscort { .. }) => (Kind::Pick, true),
        Some(&Decision::UseCard { ships, optional, .. }) => {
            (if ships.is_empty() { Kind::UseCard } else { Kind::Pick }, optional)
        }
        Some(Decision::DiscardWeapon { .. }) => (Kind::Discard, false),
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
            Command::SetDial { ship: ship.id, manoeuvre: manoeuvre(ship, rng)? }
        }
        (Kind::PlaceAsteroid, Some(Decision::PlaceAsteroid { left })) => {
            let (asteroid, pose) = view.random_asteroid(left, rng)?;
            Command::PlaceAsteroid { asteroid, pose }
        }
        (
            Kind::Pick,
            Some(
                Decision::MoveSmuggler { ships, .. }
                | Decision::Order { ships, .. }
                | Decision::HandOverEscort { ships, .. }
                | Decision::UseCard { ships, .. },
            ),
        ) => Command::Pick(ships.iter().choose(rng)?),
        (Kind::Discard, Some(Decision::DiscardWeapon { upgrades, .. })) => Command::Discard(*upgrades.choose(rng)?),
        (Kind::Choose, Some(Decision::Choose { options, .. })) => Command::Choose(*options.choose(rng)?),
        (Kind::Act(kind), Some(Decision::Act { ship, options, .. })) => {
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

fn manoeuvre(ship: &Ship, rng: &mut PlayerRng) -> Option<Manoeuvre> {
    // Trying squares of the chart is quicker than listing the dial, and every dial has at least one manoeuvre.
    let mut tries = std::iter::repeat_with(|| {
        let square = rng.random_range(0..6 * Bearing::ALL.len());
        Manoeuvre::new(Bearing::ALL[square % Bearing::ALL.len()], (square / Bearing::ALL.len()) as u8)
    });
    tries.find(|&manoeuvre| ship.kind.dial.colour(manoeuvre).is_some() && ship.bars_dialling(manoeuvre).is_none())
}

fn action(view: &View, ship: ShipId, option: &ActionOption, rng: &mut PlayerRng) -> Action {
    let Action::BarrelRoll { flank, .. } = option.action else { return option.action };
    let limit = view[ship].size().roll_limit();
    let mut offsets = std::iter::repeat_with(|| rng.random_range(-limit..=limit)).take(4);
    let legal = offsets.find(|&offset| view.barrel_roll(ship, flank, offset).is_some_and(|it| it.barred.is_none()));
    legal.map_or(option.action, |offset| Action::BarrelRoll { flank, offset })
}

fn dice(option: &DiceOption, rng: &mut PlayerRng) -> Vec<u8> {
    let Change::Reroll { up_to, .. } = option.change else { return Vec::new() };
    let most = up_to.map_or(usize::MAX, usize::from).min(option.dice.len());
    let count = rng.random_range(1..=most.max(1));
    option.dice.sample(rng, count).copied().collect()
}
