//! The rules that the first release had wrong. A step that today's referee cannot play is damage unless one of them
//! bears on it.

use super::steps::Played;
use crate::{
    ATTACK_DIE, Action, BombKind, Card, CardRef, Colour, DEFENCE_DIE, Dial, Dice, Event, Face, Manoeuvre, MoveKind,
    Phase, RollCause, Ship, ShipId, Shot, Side, Source, View, Weapon, Window,
};

/// Each says whether an event, on the table as it was just before, could have gone by the old rule.
const CORRECTIONS: [fn(&View, &Event) -> bool; 13] = [
    two_rolls_were_two_attacks,
    daredevil_took_other_colours,
    a_wreck_set_off_no_more_mines,
    a_blinded_pilot_recovered_on_an_asteroid,
    a_red_dial_on_a_stressed_ship_allowed_any_card,
    a_shaken_pilot_flew_straight,
    a_wreck_could_not_be_locked,
    fels_wrath_left_in_the_end_phase,
    a_weapon_was_paid_for_before_the_captive,
    a_barrel_roll_kept_touching,
    each_copy_of_a_card_had_its_own_action,
    an_added_die_could_not_be_rerolled,
    a_win_left_wrecks_on_the_table,
];

pub(super) fn is_corrected(table: &View, step: &Played) -> bool {
    let mut table = table.clone();
    for event in &step.events {
        if CORRECTIONS.iter().any(|applies| applies(&table, event)) {
            return true;
        }
        table.show(event);
    }
    // The old engine may have stopped here to ask what it should not.
    step.events.last().is_some_and(|event| CORRECTIONS.iter().any(|applies| applies(&table, event)))
}

fn is_card(table: &View, card: CardRef, id: &str) -> bool {
    table.card(card).is_some_and(|it| it.id == id)
}

fn shot(table: &View) -> Option<Shot> {
    table.attack.as_ref().map(|it| it.shot)
}

/// The active ship's manoeuvre, once it is revealed.
fn revealed(table: &View) -> Option<(&Ship, Manoeuvre)> {
    let ship = table.ship(table.active?).filter(|it| it.revealed && table.phase == Phase::Activation)?;
    if let Dial::Known(manoeuvre) = ship.dial { Some((ship, manoeuvre)) } else { None }
}

/// Either could miss for Gunner, and the second was not made at a ship with no hull (X-L47).
fn two_rolls_were_two_attacks(table: &View, event: &Event) -> bool {
    let is_over = matches!(event, Event::AttackResolved { .. } | Event::AttackEnded);
    is_over && shot(table).and_then(|it| table[it.attacker].secondary(it.weapon)).is_some_and(|it| it.twice)
}

fn daredevil_took_other_colours(table: &View, event: &Event) -> bool {
    let &Event::Moved { ship, how: MoveKind::Manoeuvre { manoeuvre, colour, .. }, .. } = event else { return false };
    colour != Colour::White && manoeuvre.speed == 1 && table.ship(ship).is_some_and(|it| it.has_card("daredevil"))
}

fn a_wreck_set_off_no_more_mines(table: &View, event: &Event) -> bool {
    let is_mine = |card| table.bombs.iter().any(|it| it.card == card && it.kind == BombKind::Mine);
    table.bombs.len() > 1 && matches!(*event, Event::BombExploded { card, .. } if is_mine(card))
}

fn a_blinded_pilot_recovered_on_an_asteroid(table: &View, event: &Event) -> bool {
    let &Event::Repaired { ship, card } = event else { return false };
    is_card(table, CardRef { ship, card: Card::Damage(card) }, "blindedpilot2015") && table.is_on_asteroid(ship)
}

fn a_red_dial_on_a_stressed_ship_allowed_any_card(table: &View, _: &Event) -> bool {
    revealed(table).is_some_and(|(ship, manoeuvre)| {
        ship.is_stressed() && ship.reacts_to(Window::Reveal) && table.colour(ship.id, manoeuvre) == Some(Colour::Red)
    })
}

fn a_shaken_pilot_flew_straight(table: &View, _: &Event) -> bool {
    revealed(table).is_some_and(|(ship, manoeuvre)| table.bars_dialling(ship, manoeuvre).is_some())
}

/// Nor could a ship that was locked already, which only R5-K6 cannot decline.
fn a_wreck_could_not_be_locked(table: &View, event: &Event) -> bool {
    matches!(*event, Event::Rolled { why: RollCause::Card(card), .. } if is_card(table, card, "r5k6"))
}

fn fels_wrath_left_in_the_end_phase(table: &View, event: &Event) -> bool {
    matches!(*event, Event::Destroyed { ship, fled: false } if table.ship(ship).is_some_and(|it| it.has_card("felswrath")))
}

fn a_weapon_was_paid_for_before_the_captive(table: &View, event: &Event) -> bool {
    let is_secondary = shot(table).is_some_and(|it| it.weapon != Weapon::Primary);
    is_secondary && matches!(*event, Event::CardUsed { card, .. } if is_card(table, card, "rebelcaptive"))
}

fn a_barrel_roll_kept_touching(_: &View, event: &Event) -> bool {
    matches!(event, Event::Moved { how: MoveKind::BarrelRoll(_), flight, .. } if !flight.touching.is_empty())
}

/// The old engine may also have stopped to offer the second copy's.
fn each_copy_of_a_card_had_its_own_action(table: &View, event: &Event) -> bool {
    let &Event::Acted { ship, action: Action::Card { card, .. }, .. } = event else { return false };
    let Some(ship) = table.ship(ship) else { return false };
    let held =
        (0..ship.upgrades.len() as u8).map(Card::Upgrade).chain(ship.faceup.iter().map(|it| Card::Damage(it.id)));
    let id = |card| table.card(ship.card_ref(card)).map(|it| it.id);
    table.first_copy(ship, card) != card || held.filter(|&it| id(it) == id(card)).count() > 1
}

/// Only a card that rerolls every die that it can is bound to take it now.
fn an_added_die_could_not_be_rerolled(table: &View, event: &Event) -> bool {
    let Event::DiceModified { source: Source::Card(card), before, .. } = event else { return false };
    is_card(table, *card, "hansolo") && before.iter().any(|die| die.pinned)
}

fn a_win_left_wrecks_on_the_table(table: &View, event: &Event) -> bool {
    matches!(event, Event::Won { .. }) && table.ships.iter().any(|ship| ship.pose.is_some() && ship.hull == 0)
}

/// Whether a step keeps to what no release has ruled otherwise: its seat, the ruler, and the dice as they fell.
pub(super) fn is_possible(table: &View, step: &Played) -> bool {
    let (mut table, mut outcomes) = (table.clone(), step.chance.iter());
    let mut fell =
        |die: &[Face; 8], dice: &Dice| dice.faces().all(|face| outcomes.any(|&it| die.get(it as usize) == Some(&face)));
    let has_a_seat = step.command.as_ref().is_none_or(|&(seat, _)| Side::of(seat).is_some());
    has_a_seat
        && step.events.iter().all(|event| {
            let count = |wanted: fn(Shot) -> u8, dice: &Dice| {
                shot(&table).is_some_and(|it| usize::from(wanted(it)) == dice.len())
            };
            let is_possible = match *event {
                Event::Moved { ship, how: MoveKind::Manoeuvre { manoeuvre, colour, .. }, flight } => {
                    table.forecast_extra(ship, manoeuvre, colour).is_some_and(|it| it.flight == flight)
                }
                Event::ObjectMoved { object, advance } => table.advance(object) == Some(advance),
                Event::AttackRolled { ref dice } => count(|it| it.attack_dice, dice) && fell(&ATTACK_DIE, dice),
                Event::DefenceRolled { ref dice } => count(|it| it.defence_dice, dice) && fell(&DEFENCE_DIE, dice),
                Event::Rolled { defence, ref dice, .. } => fell(if defence { &DEFENCE_DIE } else { &ATTACK_DIE }, dice),
                Event::AttackResolved { hits, crits, .. } => {
                    table.attack.as_ref().is_some_and(|it| table.uncancelled(it) == (hits, crits))
                }
                _ => true,
            };
            table.show(event);
            is_possible && leaves_its_hull(&table, event)
        })
}

/// `table` is the one after the event.
fn leaves_its_hull(table: &View, event: &Event) -> bool {
    let hull_of = |ship: ShipId| table.ship(ship).map(|it| it.hull);
    !matches!(*event, Event::DamageDealt { ship, hull, .. } if hull_of(ship) != Some(hull))
}
