//! The commands that the coach compares when it analyses a position.

use rangeband_core::PlayerRng;

use super::choices::{quick, tried_or_ranked};
use super::dials::{Dials, commands};
use super::estimate::TableEstimate;
use crate::{Change, Command, Decision, Dial, DialChoice, DiceOption, Piece, ShipId, ShipSet, Side, View, XWing};

/// How many set-ups, or places for an asteroid, are compared.
const PLACINGS: usize = 8;

/// Every manoeuvre of the ship that is wanted, or else of the first whose dial is unset.
pub fn manoeuvres(
    view: &View,
    dials: &[DialChoice],
    wanted: Option<Piece>,
    rng: &mut PlayerRng,
) -> (Option<ShipId>, Vec<Command>) {
    let picked = dials.iter().find(|dial| Some(Piece::Ship(dial.ship)) == wanted);
    let Some(dial) = picked.or_else(|| dials.iter().find(|dial| view[dial.ship].dial == Dial::Unset)) else {
        return (None, vec![Command::LockDials]);
    };
    // Every red manoeuvre of a stressed ship comes to the same straight 2.
    let flyable = Vec::from_iter(dial.options.iter().filter(|it| !it.too_stressed));
    let options = if flyable.is_empty() { dial.options.iter().take(1).collect() } else { flyable };
    let usual = dials_round(view, view[dial.ship].side, Some(dial.ship), rng);
    let mut options = Vec::from_iter(options.iter().map(|it| (dial.ship, it.manoeuvre)));
    options.sort_by_key(|option| !usual.contains(option));
    (Some(dial.ship), options.into_iter().map(|(ship, manoeuvre)| Command::SetDial { ship, manoeuvre }).collect())
}

/// The dials of `quick`, given those that are set but for that of one `open` ship.
fn dials_round(view: &View, side: Side, open: Option<ShipId>, rng: &mut PlayerRng) -> Dials {
    let set = view.flying(side).filter(|ship| Some(ship.id) != open).filter_map(|ship| match ship.dial {
        Dial::Known(manoeuvre) => Some((ship.id, manoeuvre)),
        _ => None,
    });
    TableEstimate::foreseen(view, side).dials(side, &Vec::from_iter(set), (0.0, rng), |_, _, _, _| {})
}

/// Sets the side's other dials round those that are set, and locks them.
pub fn unset_dials(view: &View, side: Side, rng: &mut PlayerRng) -> Vec<Command> {
    let mut dials = dials_round(view, side, None, rng);
    dials.retain(|&(ship, _)| view[ship].dial == Dial::Unset);
    commands(&dials)
}

/// The answer of `quick` comes first. The coach drops passing where it is refused.
pub fn answers(game: &XWing, side: Side, decision: &Decision, rng: &mut PlayerRng) -> Vec<Command> {
    let view = game.table();
    let picks = |ships: ShipSet| Vec::from_iter(ships.iter().map(Command::Pick));
    let scored = Vec::from_iter(tried_or_ranked(game, side, decision).into_iter().map(|(command, _)| command));
    let others = match *decision {
        Decision::Initiative => Side::BOTH.map(Command::GiveInitiative).into(),
        Decision::PlaceAsteroid { .. } | Decision::Deploy { .. } => {
            (1..PLACINGS).flat_map(|_| quick(game, side, rng)).collect()
        }
        Decision::UseCard { ships, .. } if ships.is_empty() => vec![Command::UseCard],
        Decision::PassRole { ships, .. } | Decision::Order { ships, .. } | Decision::UseCard { ships, .. } => {
            picks(ships)
        }
        Decision::ModifyDice { ship, step, ref options } => {
            let using = |option: &DiceOption| match option.change {
                Change::Reroll { .. } => view
                    .quick_on_dice(&Decision::ModifyDice { ship, step, options: vec![option.clone()] })
                    .unwrap_or(Command::Pass),
                _ => Command::Modify { source: option.source, dice: Vec::new() },
            };
            options.iter().filter(|it| it.is_usable()).map(using).collect()
        }
        Decision::Choose { ref options, .. } if scored.is_empty() => {
            options.iter().copied().map(Command::Choose).collect()
        }
        _ => scored,
    };
    let mut all = [quick(game, side, rng), others, vec![Command::Pass]].concat();
    // An action that costs nothing is never worse than none, whatever the playouts say.
    if matches!(decision, Decision::Act { granted_by: None, .. }) && all[0] != Command::Pass {
        all.retain(|command| *command != Command::Pass);
    }
    all
}
