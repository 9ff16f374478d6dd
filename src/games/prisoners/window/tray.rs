//! The dice tray, for the latest fight or the roll for one more turn.

use bevy::prelude::{Res, ResMut};
use rangeband_prisoners::{Event, Roll as Rolled, View};

use super::Table;
use crate::games::prisoners::words;
use crate::overlay::Frame;
use crate::overlay::dice_tray::{self, DiceTray, Die, Roll};
use crate::window::Canvas;
use crate::words::say;

const FACES: &[&str] =
    &["prisoners/die-3", "prisoners/die-6", "prisoners/die-1", "prisoners/die-5", "prisoners/die-2", "prisoners/die-4"];

fn die(value: u8, is_hit: bool, thrown: bool) -> Die {
    let mut face = words::die_face(value, is_hit);
    face.name = if is_hit { say!("pw-tray-hit") } else { String::new() };
    Die { face, faces: FACES, thrown, picked: None }
}

fn length_roll(view: &View, value: u8, thrown: bool) -> Roll {
    let die = Die { face: words::die_face(value, true), ..die(value, true, thrown) };
    let summary = say!("pw-turns-help", turns = view.rules.turns, roll = view.rules.extra_turn_roll);
    Roll { note: say!("pw-tray-length"), pools: [vec![die], Vec::new()], summary }
}

/// `thrown` says whether the last of the rolls is still being watched.
fn fight_roll(view: &View, rolls: &[&Rolled], thrown: bool) -> Option<Roll> {
    let (first, name) = (rolls.first()?, |model| words::model_toned(view, model));
    let mut shown = Roll { note: say!("pw-tray-fight", by = name(first.by), at = name(first.at)), ..Roll::default() };
    for (index, (roll, pool)) in rolls.iter().zip(&mut shown.pools).enumerate() {
        let thrown = thrown && index + 1 == rolls.len();
        pool.extend(roll.dice.iter().map(|&value| die(value, value >= roll.defence, thrown)));
    }
    let line = |roll: &&Rolled| {
        say!("pw-tray-result", by = name(roll.by), hits = roll.hits, damage = roll.damage, protection = roll.protection)
    };
    shown.summary = Vec::from_iter(rolls.iter().map(line)).join("\n");
    Some(shown)
}

pub fn show_rolls(canvas: Res<Canvas>, table: Res<Table>, mut frame: ResMut<Frame>, mut tray: ResMut<DiceTray>) {
    let (view, beat) = (table.view(), table.beat());
    let (roll, thrown_at) = match (beat.map(|beat| (&beat.event, beat)), view.length_die) {
        (Some((Event::Rolled(roll), beat)), _) => {
            (fight_roll(view, &Vec::from_iter(beat.before.rolls.iter().chain([roll])), true), Some(beat.started))
        }
        (Some((&Event::LengthRolled { die, .. }, beat)), _) => (Some(length_roll(view, die, true)), Some(beat.started)),
        (_, Some(die)) => (Some(length_roll(view, die, false)), None),
        (_, None) => (fight_roll(view, &Vec::from_iter(&view.rolls), false), None),
    };
    if let Some(roll) = roll.filter(|_| frame.right.height() > dice_tray::HEIGHT + 130.0) {
        tray.show(&canvas, &canvas.ui("rolls"), frame.take_right(dice_tray::HEIGHT), &roll, thrown_at);
    }
}
