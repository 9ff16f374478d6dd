//! The dice tray, for the latest fight or the roll for one more turn.

use bevy::prelude::{Local, Res, ResMut};
use rangeband_mat::Canvas;
use rangeband_prisoners::{Event, Roll as Rolled, View};
use rangeband_text::tr;

use crate::games::prisoners::text;
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::Preview;
use crate::table::panels::TableLayout;
use crate::table::panels::dice_tray::{DiceTray, Die, Roll};

const FACES: &[&str] =
    &["prisoners/die-3", "prisoners/die-6", "prisoners/die-1", "prisoners/die-5", "prisoners/die-2", "prisoners/die-4"];

fn die(value: u8, is_hit: bool, thrown: bool) -> Die {
    let mut face = text::die_face(value, is_hit);
    face.name = if is_hit { tr!("pw-tray-hit") } else { String::new() };
    Die { face, faces: FACES, thrown, picked: None }
}

fn length_roll(view: &View, value: u8, thrown: bool) -> Roll {
    let die = Die { face: text::die_face(value, true), ..die(value, true, thrown) };
    let summary = tr!("pw-turns-help", turns = view.rules.turns, roll = view.rules.extra_turn_roll);
    Roll { note: tr!("pw-tray-length"), pools: [vec![die], Vec::new()], summary }
}

/// `thrown` says whether the last of the rolls is still being watched.
fn fight_roll(view: &View, rolls: &[&Rolled], thrown: bool) -> Option<Roll> {
    let (first, name) = (rolls.first()?, |model| text::model_toned(view, model));
    let mut shown = Roll { note: tr!("pw-tray-fight", by = name(first.by), at = name(first.at)), ..Roll::default() };
    for (index, (roll, pool)) in rolls.iter().zip(&mut shown.pools).enumerate() {
        let thrown = thrown && index + 1 == rolls.len();
        pool.extend(roll.dice.iter().map(|&value| die(value, value >= roll.defence, thrown)));
    }
    let line = |roll: &&Rolled| {
        tr!("pw-tray-result", by = name(roll.by), hits = roll.hits, damage = roll.damage, protection = roll.protection)
    };
    shown.summary = Vec::from_iter(rolls.iter().map(line)).join("\n");
    Some(shown)
}

/// The dice lie there until the player next moves a model.
pub fn show_rolls(
    canvas: Res<Canvas>,
    preview: Res<Preview>,
    mut cleared: Local<(Vec<Rolled>, Option<u8>)>,
    table: Res<Table>,
    mut layout: ResMut<TableLayout>,
    mut tray: ResMut<DiceTray>,
) {
    let (view, playing) = (table.view(), table.playing_event());
    if preview.route.is_some() {
        *cleared = (view.rolls.clone(), view.length_die);
    }
    let is_cleared = playing
        .is_none_or(|playing| !matches!(playing.event, Event::Rolled(_) | Event::LengthRolled { .. }))
        && cleared.0 == view.rolls
        && cleared.1 == view.length_die;
    if is_cleared || preview.has_odds {
        return;
    }
    let (roll, thrown_at) = match (playing.map(|playing| (&playing.event, playing)), view.length_die) {
        (Some((Event::Rolled(roll), playing)), _) => {
            (fight_roll(view, &Vec::from_iter(playing.before.rolls.iter().chain([roll])), true), Some(playing.started))
        }
        (Some((&Event::LengthRolled { die, .. }, playing)), _) => {
            (Some(length_roll(view, die, true)), Some(playing.started))
        }
        (_, Some(die)) => (Some(length_roll(view, die, false)), None),
        (_, None) => (fight_roll(view, &Vec::from_iter(&view.rolls), false), None),
    };
    if let Some(roll) = roll {
        tray.show(&canvas, &mut layout, &roll, thrown_at);
    }
}
