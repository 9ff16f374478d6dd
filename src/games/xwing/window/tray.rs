//! The dice tray and the odds, for X-Wing's rolls.

use bevy::prelude::*;
use rangeband_xwing::{Attack, CardRef, ContainerId, Dice, DiceStep, Event, Face, Roll as Rolled, ShipId, Shot, View};

use super::decide::Reroll;
use super::preview::Preview;
use super::{Table, colour, tone};
use crate::games::xwing::words;
use crate::overlay::Frame;
use crate::overlay::dice_tray::{self, DiceTray, Die, Roll};
use crate::overlay::odds::{self, Bar, Odds};
use crate::overlay::theme::OBJECTIVE;
use crate::window::Canvas;
use crate::words::{decimals, say};

const ATTACK: usize = 0;
const DEFENCE: usize = 1;
const FACES: [&[&str]; 2] = [
    &["xwing/die-attack-hit", "xwing/die-attack-blank", "xwing/die-attack-crit", "xwing/die-attack-focus"],
    &["xwing/die-defence-evade", "xwing/die-defence-blank", "xwing/die-defence-focus"],
];

fn pool(which: usize, faces: impl Iterator<Item = Face>) -> Vec<Die> {
    let face = |face| if which == ATTACK { words::attack_face(face) } else { words::defence_face(face) };
    faces.map(|shown| Die { face: face(shown), faces: FACES[which], thrown: false, picked: None }).collect()
}

fn pool_of(step: DiceStep) -> usize {
    if step == DiceStep::Defence { DEFENCE } else { ATTACK }
}

fn number(view: &View, ship: ShipId) -> String {
    view.ship(ship).map(|ship| tone(ship.side).on(super::number(ship.id))).unwrap_or_default()
}

fn attack_roll(view: &View, attack: &Attack) -> Roll {
    let summary = match attack.result {
        Some((hits, crits)) => words::attack_result(hits, crits),
        None if !attack.defence.is_empty() => {
            let (hits, crits) = view.uncancelled(attack);
            say!("xw-tray-so-far", result = words::attack_result(hits, crits))
        }
        None => say!(
            "xw-tray-shot",
            weapon = words::weapon_name(view, attack.shot.attacker, attack.shot.weapon),
            range = attack.shot.range
        ),
    };
    Roll {
        note: say!(
            "xw-tray-attack",
            attacker = number(view, attack.shot.attacker),
            target = number(view, attack.shot.target)
        ),
        pools: [pool(ATTACK, attack.attack.faces()), pool(DEFENCE, attack.defence.faces())],
        summary,
    }
}

fn steal_roll(
    view: &View,
    ship: ShipId,
    container: ContainerId,
    [attack, defence]: [&Dice; 2],
    tracking: u8,
    stolen: bool,
) -> Roll {
    let id = if stolen { "xw-tray-stolen" } else { "xw-tray-not-stolen" };
    Roll {
        note: say!("xw-tray-steal", ship = number(view, ship), container = words::container_letter(container)),
        pools: [pool(ATTACK, attack.faces()), pool(DEFENCE, defence.faces())],
        summary: say!(id, sum = words::steal_result(attack, defence, tracking)),
    }
}

fn die_roll(view: &View, ship: ShipId, why: rangeband_xwing::RollCause, face: Face) -> Roll {
    let summary = match why {
        rangeband_xwing::RollCause::Asteroid => say!("xw-tray-asteroid"),
        rangeband_xwing::RollCause::Card(card) => say!("xw-tray-card", card = words::card_name(view, card)),
    };
    Roll {
        note: say!("xw-tray-die", ship = number(view, ship)),
        pools: [pool(ATTACK, [face].into_iter()), Vec::new()],
        summary,
    }
}

fn card_roll(view: &View, ship: ShipId, card: CardRef, defence: bool, dice: &Dice) -> Roll {
    let (mut pools, which) = ([Vec::new(), Vec::new()], if defence { DEFENCE } else { ATTACK });
    pools[which] = pool(which, dice.faces());
    let summary = say!("xw-tray-card", card = words::card_name(view, card));
    Roll { note: say!("xw-tray-die", ship = number(view, ship)), pools, summary }
}

fn latest_roll(view: &View, watched: Option<&Event>) -> Option<Roll> {
    Some(match (watched, &view.attack, &view.last_roll) {
        (Some(&Event::DieRolled { ship, why, face }), ..) => die_roll(view, ship, why, face),
        (Some(Event::StealRolled { ship, container, attack, defence, tracking, stolen }), ..)
        | (_, None, Some(Rolled::Steal { ship, container, attack, defence, tracking, stolen })) => {
            steal_roll(view, *ship, *container, [attack, defence], *tracking, *stolen)
        }
        (Some(Event::CardRolled { ship, card, defence, dice }), ..)
        | (_, None, Some(Rolled::Card { ship, card, defence, dice })) => card_roll(view, *ship, *card, *defence, dice),
        (_, Some(attack), _) | (_, _, Some(Rolled::Attack(attack))) => attack_roll(view, attack),
        (_, _, Some(Rolled::Die { ship, why, face })) => die_roll(view, *ship, *why, *face),
        (_, None, None) => return None,
    })
}

fn is_thrown(event: &Event, which: usize, place: usize) -> bool {
    match event {
        Event::AttackRolled { .. } => which == ATTACK,
        Event::DefenceRolled { .. } => which == DEFENCE,
        Event::DieRolled { .. } | Event::StealRolled { .. } | Event::CardRolled { .. } => true,
        Event::DiceModified { step, before, after, .. } => {
            let rerolled = before.get(place).zip(after.get(place)).is_some_and(|(was, is)| is.pinned && !was.pinned);
            which == pool_of(*step) && rerolled
        }
        _ => false,
    }
}

pub fn show_rolls(
    canvas: Res<Canvas>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut reroll: ResMut<Reroll>,
    mut frame: ResMut<Frame>,
    mut tray: ResMut<DiceTray>,
) {
    let (ui, beat) = (canvas.ui("rolls"), table.beat());
    let odds_room = if preview.odds.is_some() { odds::HEIGHT } else { 0.0 };
    let has_room = frame.right.height() > dice_tray::HEIGHT + odds_room + 110.0 || table.view().attack.is_some();
    if let Some(mut roll) = latest_roll(table.view(), beat.map(|beat| &beat.event)).filter(|_| has_room) {
        for (which, dice) in roll.pools.iter_mut().enumerate() {
            for (place, die) in dice.iter_mut().enumerate() {
                die.thrown = beat.is_some_and(|beat| is_thrown(&beat.event, which, place));
                die.picked = reroll
                    .0
                    .as_ref()
                    .filter(|reroll| pool_of(reroll.step) == which)
                    .and_then(|reroll| reroll.state(place as u8));
            }
        }
        let thrown_at = beat.filter(|_| roll.pools.iter().flatten().any(|die| die.thrown)).map(|beat| beat.started);
        let clicked = tray.show(&canvas, &ui, frame.take_right(dice_tray::HEIGHT), &roll, thrown_at);
        if let Some(((_, place), reroll)) = clicked.zip(reroll.0.as_mut()) {
            reroll.toggle(place as u8);
        }
    }
    if let Some(odds) = &preview.odds {
        odds.show(&ui, frame.take_right(odds::HEIGHT));
    }
}

pub fn shot_odds(view: &View, shot: &Shot, title: String) -> Odds {
    const BARS: usize = 5;
    let odds = view.shot_odds(shot);
    let last = odds.damage.iter().rposition(|&chance| chance > 0.0).unwrap_or(0).max(1);
    let bar = |damage: usize| {
        let and_more = damage == BARS - 1 && last > damage;
        Bar {
            label: say!(if and_more { "xw-odds-damage-or-more" } else { "xw-odds-damage" }, damage = damage),
            chance: odds.damage.iter().skip(damage).take(if and_more { usize::MAX } else { 1 }).sum(),
            colour: if damage == 0 { odds::DULL } else { colour(view[shot.attacker].side) },
        }
    };
    Odds {
        title,
        note: say!("xw-odds-note", target = number(view, shot.target), range = shot.range),
        chance: 1.0 - odds.damage.first().unwrap_or(&1.0),
        of_what: say!("xw-odds-to-damage"),
        dice: say!("xw-odds-dice", attack = shot.attack_dice, defence = shot.defence_dice),
        help: say!("xw-odds-help", expected = decimals(odds.expected, 2)),
        bars: (0..BARS.min(last + 1)).map(bar).collect(),
    }
}

/// The chance now, beside what it becomes with each further failure.
pub fn steal_odds(view: &View, ship: ShipId) -> Odds {
    let (mission, tracking) = (&view.mission, view[ship].tokens.tracking);
    let bar = |more: u8| Bar {
        label: say!("xw-odds-try", later = more),
        chance: rangeband_xwing::steal_chance(mission, tracking.saturating_add(more)),
        colour: if more == 0 { OBJECTIVE } else { odds::DULL },
    };
    Odds {
        title: say!("xw-odds-steal"),
        note: say!("xw-odds-tracking", tracking = tracking),
        chance: view.steal_chance(ship),
        of_what: say!("xw-odds-to-steal"),
        dice: say!("xw-odds-dice", attack = mission.steal_attack_dice, defence = mission.steal_defence_dice),
        help: say!("xw-odds-steal-help"),
        bars: (0..4).map(bar).collect(),
    }
}
