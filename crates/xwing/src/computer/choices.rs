//! The `quick` player: every decision, by scores alone.

use rand::RngExt;
use rangeband_core::{Evaluation, Judge, PlayerRng};

use super::actions::Actor;

use super::dials::commands;
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::hazards::stress_after;
use super::learned::{self, EVALUATION, Scored};
use super::ship_estimate::ShipEstimate;
use super::tables::{best, moves, step};
use super::weights::{HANDOVER, HANDOVER_BONUS, WHIM};
use super::{asteroid_placement, cards, standard, targets, trying};
use crate::{
    About, Action, Card, CardRef, Colour, Command, Decision, Dial, MarkerId, Phase, Ship, ShipId, ShipSet, Side, Token,
    View, XWing,
};

/// From this skill up, a pilot would rather see an equal move first.
const ACE: u8 = 7;

pub fn quick(game: &XWing, side: Side, rng: &mut PlayerRng) -> Vec<Command> {
    quick_by(game, side, &mut Judge::new(&EVALUATION), rng)
}

pub fn quick_by(game: &XWing, side: Side, judge: &mut Judge, rng: &mut PlayerRng) -> Vec<Command> {
    let view = game.table();
    let Some(decision) = game.question() else {
        return commands(&TableEstimate::foreseen(view, side).dials_by(judge, side, &[], (WHIM, rng), |_, _, _, _| {}));
    };
    let command = match *decision {
        _ if let Some(scored) = learned::focus(view, decision, judge.evaluation) => pick(scored, judge, rng),
        _ if let Some(quick) = view.quick_on_dice(decision) => Some(quick),
        Decision::Initiative => Some(Command::GiveInitiative(initiative(view, side, rng))),
        Decision::PlaceAsteroid { ref left } => asteroid_placement::asteroid(view, side, left, rng),
        Decision::Deploy { .. } => {
            learned::setup(game, side, judge, rng).or_else(|| view.suggest_setup(side).map(Command::Deploy))
        }
        Decision::Order { ships, card: None } if view.phase == Phase::Activation => {
            next_up(view, ships).map(Command::Pick)
        }
        Decision::Choose { about: About::Edge, ref options, .. } => {
            standard::edge(view, side, options).map(Command::Choose)
        }

        _ => view.obvious(decision).or_else(|| {
            let tried = trying::scored(game, side, decision).map(|scored| (scored, None));
            pick(tried.unwrap_or_else(|| scored(view, side, decision, judge.evaluation)), judge, rng)
        }),
    };
    vec![command.unwrap_or_else(|| view.suggestion(decision))]
}

fn pick((mut scored, shortlist): Scored, judge: &mut Judge, rng: &mut PlayerRng) -> Option<Command> {
    let explored = shortlist.and_then(|it| it.explore(judge, rng)).map(|place| scored.swap_remove(place));
    explored.or_else(|| best(scored)).map(|(command, _)| command)
}

/// As [`ranked`], with the answers to a card's question scored by trying them.
pub fn tried_or_ranked(game: &XWing, side: Side, decision: &Decision) -> Vec<(Command, f64)> {
    trying::scored(game, side, decision).map_or_else(|| ranked(game.table(), side, decision), best_first)
}

fn best_first(mut scored: Vec<(Command, f64)>) -> Vec<(Command, f64)> {
    scored.sort_by(|one, other| other.1.total_cmp(&one.1));
    scored
}

/// The answers to a decision that is settled by scores, the best first. Any other decision has none.
pub fn ranked(view: &View, side: Side, decision: &Decision) -> Vec<(Command, f64)> {
    best_first(scored(view, side, decision, &EVALUATION).0)
}

fn scored(view: &View, side: Side, decision: &Decision, evaluation: &Evaluation) -> Scored {
    let mut shortlist = None;
    let scored = match *decision {
        // The game's suggestion knows whose ship it is.
        Decision::Act { .. } if view.pushed.is_some() => Vec::new(),
        Decision::Act { ship, granted_by: Some(CardRef { card: Card::Token(Token::Cloak), .. }), ref options } => {
            Actor::new(&TableEstimate::foreseen(view, side), ship)
                .map(|actor| actor.decloaks(options))
                .unwrap_or_default()
        }
        Decision::Act { ship, granted_by, ref options } => {
            let is_plain = options.iter().any(|it| it.barred.is_none() && matches!(it.action, Action::Object { .. }));
            let sketch = if is_plain { TableEstimate::new(view) } else { TableEstimate::around(view, side, ship) };
            let Some(actor) = Actor::new(&sketch, ship) else { return (Vec::new(), None) };
            let mut scored = actor.scored(granted_by, options);
            // An action that costs nothing is never worse than none.
            let pass = (granted_by.is_none() && scored.iter().any(|it| it.1 > 0.0)).then(|| scored.swap_remove(0));
            if actor.flyer.moved && view.phase == Phase::Activation && scored.len() > 1 {
                shortlist = learned::actions(&actor, &mut scored, evaluation);
            }
            scored.extend(pass);
            scored
        }
        Decision::Attack { ship, granted_by, ref options, ref instead } => {
            let sketch = TableEstimate::new(view);
            let mut scored = targets::scored(&sketch, ship, granted_by, options, instead);
            shortlist = learned::attacks(&sketch, ship, granted_by, &mut scored, evaluation);
            scored
        }
        Decision::ModifyDice { .. } => return learned::focus(view, decision, evaluation).unwrap_or_default(),
        Decision::PassRole { marker, holder, ships, .. } => for_role(view, side, marker, holder, ships),
        _ => cards::ranked(view, side, decision),
    };
    (scored, shortlist)
}

fn initiative(view: &View, side: Side, rng: &mut PlayerRng) -> Side {
    let wish = wish_for_initiative(view, side);
    if wish > 0 || (wish == 0 && rng.random()) { side } else { side.other() }
}

/// Moving first keeps a ship from being blocked on its way to an object, but aces like to move last.
pub fn wish_for_initiative(view: &View, side: Side) -> i32 {
    let has_equal = |ship: &&Ship| view.ships.iter().any(|it| it.side != side && it.skill == ship.skill);
    let tied = view.ships.iter().filter(|ship| ship.side == side).filter(has_equal);
    tied.map(|ship| if ship.skill >= ACE && view.objects.is_empty() { -1 } else { 1 }).sum()
}

/// Where the ship's own dial takes it if nothing is in the way, and in what colour.
fn dialled(view: &View, ship: &Ship) -> Option<(FastPose, Colour)> {
    let Dial::Known(manoeuvre) = ship.dial else { return None };
    Some((FastPose::of(ship.pose?).then(step(ship.size(), manoeuvre)), view.colour(ship.id, manoeuvre)?))
}

/// The first ship that will not run into one of those that wait with it.
pub fn next_up(view: &View, ships: ShipSet) -> Option<ShipId> {
    let half = |ship: ShipId| view[ship].size().length() / 2.0;
    ships.iter().find(|&ship| {
        let mut others =
            ships.iter().filter(|&it| it != ship).filter_map(|it| Some((FastPose::of(view[it].pose?), half(it))));
        dialled(view, &view[ship])
            .is_none_or(|(end, _)| !others.any(|(other, size)| end.bumps(half(ship), other, size)))
    })
}

/// The ships that could have a role which takes objects or speeds them up. Any other role goes as the game suggests.
fn for_role(view: &View, side: Side, role: MarkerId, holder: Option<ShipId>, ships: ShipSet) -> Vec<(Command, f64)> {
    let haul = view.goals.hauls[side.index()].as_ref().filter(|it| it.role == Some(role));
    if haul.is_none() && view.helpers().is_none_or(|it| it.0 != role) {
        return Vec::new();
    }
    let sketch = TableEstimate::new(view);
    let worth = |flyer: &ShipEstimate| {
        let (tactics, dial) = (&sketch.tactics, moves(view, flyer.ship));
        if haul.is_none() {
            return dial.iter().map(|it| tactics.helping(flyer, flyer.now.then(it.step), 0)).fold(0.0, f64::max);
        }
        let (end, colour) = dialled(view, flyer.ship).unwrap_or((flyer.likely[0].0, Colour::White));
        tactics.chase(flyer, end, &dial, stress_after(flyer.stress(), colour), 1.0).score()
            + tactics.fitness(flyer.ship)
    };
    let bonus = |ship| view.contest_for(ship).map_or(0, |(_, contest)| contest.bonus_of(&view[ship]));
    let price = holder.map_or(0.0, |ship| HANDOVER + HANDOVER_BONUS * f64::from(bonus(ship)));
    let kept = holder.and_then(|ship| sketch.flyer(ship)).map(|flyer| (Command::Pass, worth(flyer)));
    let passed = ships.iter().filter_map(|ship| Some((Command::Pick(ship), worth(sketch.flyer(ship)?) - price)));
    kept.into_iter().chain(passed).collect()
}
