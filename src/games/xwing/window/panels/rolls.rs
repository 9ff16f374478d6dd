//! The dice tray and the odds, for X-Wing's rolls.

use bevy::prelude::*;
use rangeband_mat::Canvas;
use rangeband_text::{decimals, tr, values};
use rangeband_ui::theme::OBJECTIVE;
use rangeband_xwing::{
    Attack, ContestRoll, Dice, DiceStep, Event, Face, Phase, Roll as Rolled, RollCause, Salvo, ShipId, ShipSet, Shot,
    Side, View,
};

use super::decide::DicePicking;
use crate::games::xwing::text;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::{Table, colour};
use crate::table::panels::dice_tray::{DiceTray, Die, Roll};
use crate::table::panels::odds::{self, Bar, Odds};
use crate::table::panels::{Dock, TableLayout};

const ATTACK: usize = 0;
const DEFENCE: usize = 1;
const FACES: [&[&str]; 2] = [
    &["xwing/die-attack-hit", "xwing/die-attack-blank", "xwing/die-attack-crit", "xwing/die-attack-focus"],
    &["xwing/die-defence-evade", "xwing/die-defence-blank", "xwing/die-defence-focus"],
];

fn pool(which: usize, faces: impl Iterator<Item = Face>) -> Vec<Die> {
    let face = |face| if which == ATTACK { text::attack_face(face) } else { text::defence_face(face) };
    faces.map(|shown| Die { face: face(shown), faces: FACES[which], thrown: false, picked: None }).collect()
}

fn pool_of(step: DiceStep) -> usize {
    if step.is_defence() { DEFENCE } else { ATTACK }
}

fn attack_roll(view: &View, attack: &Attack) -> Roll {
    let summary = match attack.result {
        Some((hits, crits)) => text::shot_result(view, &attack.shot, hits, crits),
        None if !attack.defence.is_empty() => {
            let (hits, crits) = view.uncancelled(attack);
            tr!("xw-tray-so-far", result = text::shot_result(view, &attack.shot, hits, crits))
        }
        None => tr!(
            "xw-tray-shot",
            weapon = text::weapon_name(view, attack.shot.attacker, attack.shot.weapon),
            range = attack.shot.range
        ),
    };
    Roll {
        note: tr!(
            "xw-tray-attack",
            attacker = text::toned_ship(view, attack.shot.attacker),
            target = text::toned_ship(view, attack.shot.target)
        ),
        pools: [pool(ATTACK, attack.attack.faces()), pool(DEFENCE, attack.defence.faces())],
        summary,
    }
}

fn contest_roll(view: &View, roll: &ContestRoll) -> Roll {
    let about = |id, values| text::about_rule(view, id, roll.card.card, values);
    let id = if roll.won { "xw-tray-contest-won" } else { "xw-tray-contest-lost" };
    Roll {
        note: about(
            "xw-tray-contest",
            values!(
                ship = text::toned_ship(view, roll.card.ship),
                letter = roll.object.map(text::object_letter).unwrap_or_default()
            ),
        ),
        pools: [pool(ATTACK, roll.attack.faces()), pool(DEFENCE, roll.defence.faces())],
        summary: about(id, values!(sum = text::contest_result(view, roll))),
    }
}

fn salvo_roll(view: &View, salvo: &Salvo) -> Roll {
    let pools = salvo.0.each_ref().map(|faces| pool(ATTACK, faces.iter().copied()));
    Roll {
        note: tr!("xw-salvo"),
        pools,
        summary: Side::BOTH.map(|side| text::salvo_result(view, salvo, side)).join("\n"),
    }
}

fn loose_roll(view: &View, ship: ShipId, why: RollCause, defence: bool, dice: &Dice) -> Roll {
    let (mut pools, which) = ([Vec::new(), Vec::new()], if defence { DEFENCE } else { ATTACK });
    pools[which] = pool(which, dice.faces());
    let summary = match why {
        RollCause::Asteroid => tr!("xw-tray-asteroid"),
        RollCause::Debris => tr!("xw-tray-debris"),
        RollCause::Card(card) => tr!("xw-tray-card", card = text::card_name(view, card)),
    };
    Roll { note: text::toned_ship(view, ship), pools, summary }
}

fn latest_roll(view: &View, watched: Option<&Event>) -> Option<Roll> {
    // A card's roll in the middle of an attack has the tray while it is watched, or waits for a die to be turned.
    let is_card_roll =
        matches!(watched, Some(Event::Rolled { .. } | Event::RollChanged { .. })) || view.named.is_some();
    Some(match (watched, &view.attack, &view.last_roll) {
        (Some(Event::SalvoRolled { salvo }), ..) | (_, None, Some(Rolled::Salvo(salvo))) => salvo_roll(view, salvo),
        (Some(Event::ContestRolled { roll }), ..) | (_, None, Some(Rolled::Contest(roll))) => contest_roll(view, roll),
        (Some(Event::Rolled { ship, why, defence, dice }), ..) => loose_roll(view, *ship, *why, *defence, dice),
        (_, attack, Some(Rolled::Loose { ship, why, defence, dice })) if is_card_roll || attack.is_none() => {
            loose_roll(view, *ship, *why, *defence, dice)
        }
        (_, Some(attack), _) | (_, _, Some(Rolled::Attack(attack))) => attack_roll(view, attack),
        (_, None, _) => return None,
    })
}

fn is_thrown(event: &Event, which: usize, place: usize) -> bool {
    match event {
        Event::AttackRolled { .. } => which == ATTACK,
        Event::DefenceRolled { .. } => which == DEFENCE,
        Event::Rolled { .. } | Event::ContestRolled { .. } | Event::SalvoRolled { .. } => true,
        Event::DiceModified { step, before, after, .. } => {
            let rerolled =
                before.get(place).zip(after.get(place)).is_some_and(|(was, is)| is.pinned && !was.pinned && !is.fixed);
            which == pool_of(*step) && rerolled
        }
        _ => false,
    }
}

pub fn show_rolls(
    canvas: Res<Canvas>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut picking: ResMut<DicePicking>,
    mut layout: ResMut<TableLayout>,
    mut tray: ResMut<DiceTray>,
) {
    let playing = table.playing_event();
    let (view, odds) = (table.view(), preview.odds.as_ref().filter(|_| !table.is_real_table()));
    // A roll that is over makes way for the odds of the next, for planning and for the review.
    let is_stale = view.attack.is_none()
        && playing.is_none()
        && (odds.is_some() || view.phase == Phase::Planning || table.is_reviewing());
    if let Some(mut roll) = latest_roll(view, playing.map(|playing| &playing.event)).filter(|_| !is_stale) {
        for (which, dice) in roll.pools.iter_mut().enumerate() {
            for (place, die) in dice.iter_mut().enumerate() {
                die.thrown = playing.is_some_and(|playing| is_thrown(&playing.event, which, place));
                die.picked = picking
                    .0
                    .as_ref()
                    .filter(|picking| pool_of(picking.step) == which)
                    .and_then(|picking| picking.state(place as u8));
            }
        }
        let thrown_at =
            playing.filter(|_| roll.pools.iter().flatten().any(|die| die.thrown)).map(|playing| playing.started);
        let dock = if table.is_reviewing() { Dock::OverButtons } else { Dock::BottomRight };
        let clicked = tray.show_in(dock, &canvas, &mut layout, &roll, thrown_at);
        if let Some(((_, place), picking)) = clicked.zip(picking.0.as_mut()) {
            picking.toggle(place as u8);
        }
    }
    if let Some(odds) = odds {
        odds.show(&mut layout);
    }
}

/// The odds of the shots that have been previewed in this decision, which take too long to find in every frame.
#[derive(Default)]
pub struct KnownOdds {
    revision: u64,
    shots: Vec<((Shot, ShipSet), rangeband_xwing::Odds)>,
}

impl KnownOdds {
    /// `view` is the table at that revision, but for the attacker's place and its locks.
    pub fn of(&mut self, revision: u64, view: &View, shot: &Shot, title: String) -> Odds {
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.shots.clear();
        }
        let key = (*shot, view[shot.attacker].locks);
        let place = self.shots.iter().position(|it| it.0 == key).unwrap_or_else(|| {
            self.shots.push((key, view.shot_odds(shot)));
            self.shots.len() - 1
        });
        odds_in_words(view, shot, &self.shots[place].1, title)
    }
}

pub fn odds_in_words(view: &View, shot: &Shot, odds: &rangeband_xwing::Odds, title: String) -> Odds {
    const BARS: usize = 5;
    // Trial rolls cannot show that anything is certain, or impossible.
    let doubted = |chance: f64| if odds.is_exact { chance } else { chance.clamp(0.001, 0.999) };
    let (is_harmless, shot) = (view.hits_without_damage(shot), &view.with_free_dice(*shot));
    let last = odds.damage.iter().rposition(|&chance| chance > 0.0).unwrap_or(0).max(1);
    let bar = |damage: usize| {
        let and_more = damage == BARS - 1 && last > damage;
        Bar {
            label: tr!(if and_more { "xw-odds-damage-or-more" } else { "xw-odds-damage" }, damage = damage),
            chance: doubted(odds.damage.iter().skip(damage).take(if and_more { usize::MAX } else { 1 }).sum()),
            colour: if damage == 0 { odds::DULL } else { colour(view[shot.attacker].side) },
        }
    };
    Odds {
        title,
        note: tr!("xw-odds-note", target = text::toned_ship(view, shot.target), range = shot.range),
        chance: doubted(if is_harmless { odds.hit } else { 1.0 - odds.damage.first().unwrap_or(&1.0) }),
        of_what: tr!(match odds.is_exact {
            _ if is_harmless => "xw-odds-to-hit",
            true => "xw-odds-to-damage",
            false => "xw-odds-to-damage-estimated",
        }),
        dice: tr!("xw-odds-dice", attack = shot.attack_dice, defence = shot.defence_dice),
        help: tr!(
            if odds.is_exact { "xw-odds-help" } else { "xw-odds-help-estimated" },
            expected = decimals(odds.expected, 2)
        ),
        bars: (0..BARS.min(last + 1)).filter(|_| !is_harmless).map(bar).collect(),
    }
}

/// The chance of the ship's contest now, beside what it becomes with each further failure.
pub fn contest_odds(view: &View, ship: ShipId) -> Option<Odds> {
    let (haul, contest) = view.contest_for(ship)?;
    let (bonus, tries) = (contest.bonus_of(&view[ship]), if contest.bonus.is_some() { 4 } else { 1 });
    let about = |id| text::about_rule(view, id, haul.card, values!(bonus = bonus));
    let bar = |more: u8| Bar {
        label: tr!("xw-odds-try", later = more),
        chance: contest.chance(bonus.saturating_add(more)),
        colour: if more == 0 { OBJECTIVE } else { odds::DULL },
    };
    Some(Odds {
        title: about("xw-odds-contest"),
        note: about("xw-odds-bonus"),
        chance: contest.chance(bonus),
        of_what: about("xw-odds-to-win"),
        dice: tr!("xw-odds-dice", attack = contest.attack, defence = contest.defence),
        help: text::card_text(view, view[ship].card_ref(haul.card)),
        bars: (0..tries).map(bar).collect(),
    })
}
