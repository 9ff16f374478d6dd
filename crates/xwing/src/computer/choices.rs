//! The `quick` player: every decision, by scores alone.

use rand::RngExt;
use rangeband_core::PlayerRng;

use super::actions::Actor;
use super::dials::commands;
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::hazards::stress_after;
use super::tables::{moves, odds, step};
use super::weights::{HANDOVER, HANDOVER_TRACKING, ION, KILL, WHIM};
use super::{asteroid_placement, cards, deploy, standard};
use crate::{
    Action, AttackOption, AttackTokens, Change, Colour, Command, Decision, DefenceTokens, Dial, DiceStep, Face, Phase,
    Rule, Ship, ShipId, ShipSet, Shot, Side, View,
};

/// A card that changes dice in some other way than a token would adds this share to an attack.
const OTHER_CARD: f64 = 0.15;
/// The share of its worth that an attack loses by using up its weapon.
const ONE_USE: f64 = 0.2;

/// From this skill up, a pilot would rather see an equal move first.
const ACE: u8 = 7;

/// No decision means planning.
pub fn quick(view: &View, side: Side, decision: Option<&Decision>, rng: &mut PlayerRng) -> Vec<Command> {
    let command = match decision {
        None | Some(Decision::Plan { .. }) => {
            return commands(&TableEstimate::foreseen(view, side).dials(side, &[], (WHIM, rng), |_, _, _, _| {}));
        }
        Some(Decision::Initiative) => Some(Command::GiveInitiative(initiative(view, side, rng))),
        Some(Decision::PlaceAsteroid { left }) => asteroid_placement::asteroid(view, side, left, rng),
        Some(Decision::Deploy { .. }) => deploy::fresh(view, side, rng).map(Command::Deploy),
        Some(&Decision::Order { ships, suggested }) => Some(Command::Pick(next_up(view, ships).unwrap_or(suggested))),
        Some(decision @ Decision::ModifyDice { .. }) => cards::dice(view, decision),
        Some(Decision::Choose { card: None, options, .. }) => standard::edge(view, side, options).map(Command::Choose),
        Some(decision @ (Decision::UseCard { suggested, .. } | Decision::Choose { suggested, .. })) => {
            Some(ranked(view, decision).into_iter().next().map_or_else(|| suggested.clone(), |(command, _)| command))
        }
        Some(Decision::DiscardWeapon { ship, upgrades, .. }) => {
            let cost = |slot: &&u8| view[*ship].upgrades[usize::from(**slot)].card.cost;
            upgrades.iter().min_by_key(cost).map(|&slot| Command::Discard(slot))
        }
        Some(decision) => ranked(view, decision).into_iter().next().map(|(command, _)| command),
    };
    vec![command.unwrap_or(Command::Pass)]
}

/// The answers to a decision that is settled by scores, the best first. Any other decision has none.
pub fn ranked(view: &View, decision: &Decision) -> Vec<(Command, f64)> {
    let mut ranked = match *decision {
        Decision::Act { ship, granted_by, ref options } => {
            let steals = options.iter().any(|it| it.barred.is_none() && matches!(it.action, Action::Steal(_)));
            let sketch = if steals { TableEstimate::new(view) } else { TableEstimate::around(view, ship) };
            Actor::new(&sketch, ship).map(|actor| actor.ranked(granted_by, options)).unwrap_or_default()
        }
        Decision::Attack { ship, granted_by, ref options } => {
            let sketch = TableEstimate::new(view);
            let scored = |&AttackOption { weapon, target, .. }: &AttackOption| {
                let shot = view.granted_shot(ship, weapon, target, granted_by.map(|it| it.card)).ok()?;
                Some((Command::Attack { weapon, target }, shot_worth(&sketch, &shot)))
            };
            options.iter().filter(|it| it.barred.is_none()).filter_map(scored).collect()
        }
        Decision::MoveSmuggler { holder, ships, .. } => smugglers(view, holder, ships),
        Decision::HandOverEscort { ships, .. } => {
            let sketch = TableEstimate::new(view);
            let flyers = ships.iter().filter_map(|ship| sketch.flyer(ship));
            let scored = flyers.map(|flyer| {
                let next =
                    moves(flyer.ship).into_iter().map(|it| sketch.convoy.escorting(flyer, flyer.now.then(it.step), 0));
                (Command::Pick(flyer.ship.id), next.fold(0.0, f64::max))
            });
            scored.collect()
        }
        _ => cards::ranked(view, decision),
    };
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked
}

/// Moving first keeps a smuggler from being blocked and lets a blocker do its work, but aces like to move last.
fn initiative(view: &View, side: Side, rng: &mut PlayerRng) -> Side {
    let has_equal = |ship: &&Ship| view.ships.iter().any(|it| it.side != side && it.skill == ship.skill);
    let tied = view.ships.iter().filter(|ship| ship.side == side).filter(has_equal);
    let wish: i32 = tied.map(|ship| if ship.skill >= ACE && view.containers.is_empty() { -1 } else { 1 }).sum();
    if wish > 0 || (wish == 0 && rng.random()) { side } else { side.other() }
}

/// Where the ship's own dial takes it if nothing is in the way, and in what colour.
fn dialled(ship: &Ship) -> Option<(FastPose, Colour)> {
    let Dial::Known(manoeuvre) = ship.dial else { return None };
    Some((FastPose::of(ship.pose?).then(step(ship.size(), manoeuvre)), ship.colour(manoeuvre)?))
}

/// The first ship that will not run into one of those that wait with it.
fn next_up(view: &View, ships: ShipSet) -> Option<ShipId> {
    let half = |ship: ShipId| view[ship].size().side() / 2.0;
    let is_clear = |&ship: &ShipId| {
        let mut others =
            ships.iter().filter(|&it| it != ship).filter_map(|it| Some((FastPose::of(view[it].pose?), half(it))));
        dialled(&view[ship]).is_none_or(|(end, _)| !others.any(|(other, size)| end.bumps(half(ship), other, size)))
    };
    (view.phase == Phase::Activation).then(|| ships.iter().find(is_clear))?
}

fn smugglers(view: &View, holder: Option<ShipId>, ships: ShipSet) -> Vec<(Command, f64)> {
    let sketch = TableEstimate::new(view);
    let price = holder.map_or(0.0, |ship| HANDOVER + HANDOVER_TRACKING * f64::from(view[ship].tokens.tracking));
    let scored = ships.iter().filter_map(|ship| sketch.flyer(ship)).map(|flyer| {
        let (ship, dial) = (flyer.ship, moves(flyer.ship));
        let (end, colour) = dialled(ship).unwrap_or((flyer.likely[0].0, Colour::White));
        let chase = sketch.convoy.chase(flyer, end, &dial, stress_after(ship.tokens.stress, colour), 1.0);
        let score = chase.score() + sketch.convoy.fitness(ship);
        if holder == Some(ship.id) { (Command::Pass, score) } else { (Command::Pick(ship.id), score - price) }
    });
    scored.collect()
}

/// By the odds of a plain attack with the tokens that come nearest to what both ships have.
fn shot_worth(sketch: &TableEstimate, shot: &Shot) -> f64 {
    let (view, ship) = (sketch.view, &sketch.view[shot.attacker]);
    let Some(target) = sketch.flyer(shot.target) else { return 0.0 };
    let (mut attacker, mut defender, mut scale) = (AttackTokens::default(), DefenceTokens::default(), 1.0);
    for step in [DiceStep::Attack, DiceStep::Defence] {
        for modifier in view.modifiers(shot, step).into_iter().filter(|it| it.forbidden_by.is_none()) {
            match (step, modifier.change) {
                (DiceStep::Attack, Change::Turn { from: Face::Focus, up_to: None, .. }) => attacker.focus = true,
                (DiceStep::Attack, Change::Reroll { up_to: None, showing: None }) => attacker.lock = true,
                (DiceStep::Attack, _) => scale *= 1.0 + OTHER_CARD,
                (_, Change::Turn { from: Face::Focus, up_to: None, .. }) => defender.focus = true,
                (_, Change::Add(_)) => defender.evade = true,
                _ => scale *= 1.0 - OTHER_CARD,
            }
        }
    }
    if ship.secondary(shot.weapon).is_some_and(|weapon| weapon.one_use) {
        scale *= 1.0 - ONE_USE;
    }
    let (odds, health) = (odds(shot.attack_dice, shot.defence_dice, attacker, defender), target.ship.health());
    let exact = cards::is_unusual(view, shot).then(|| view.shot_odds(shot));
    let odds = exact.as_ref().unwrap_or(odds);
    let ionises = ship.card_with(&Rule::Ionises, Some((view, shot))).is_some();
    let worth = |damage: u8| match if ionises { damage.min(1) } else { damage } {
        // A ship that is only waiting to fire back cannot be hurt any more.
        _ if damage == 0 || target.ship.hull == 0 => 0.0,
        damage if damage >= health => f64::from(health) + KILL,
        damage => f64::from(damage) + if ionises && !target.ship.is_ionised() { ION } else { 0.0 },
    };
    scale
        * target.prize
        * target.per_damage
        * odds.damage.iter().zip(0..).map(|(chance, damage)| chance * worth(damage)).sum::<f64>()
        + odds.hit * cards::splash(sketch, shot)
}
