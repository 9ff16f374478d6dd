//! The dice tray, and how many of each die to roll.

use bevy::prelude::ResMut;
use egui::{Align2, Rect, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::limits::MOST_DICE;
use rangeband_free_table::{Die, Event, Face};
use rangeband_text::tr;
use rangeband_ui::theme::{self, MUTED, TEXT};
use rangeband_ui::{Button, art, paint};

use crate::games::free_table::text;
use crate::games::free_table::window::PanelContext;
use crate::table::panels::dice_tray::{self, DiceTray, Roll};

/// The tray has room for this many. Its summary and the log have them all.
const MOST_SHOWN: usize = 12;

fn roll(dice: &[(Die, Face)], thrown: bool) -> Roll {
    let mut pools = [Vec::new(), Vec::new()];
    let kinds = dice.chunk_by(|a, b| a.0 == b.0);
    let share = if dice.len() > MOST_SHOWN { MOST_SHOWN / kinds.clone().count() } else { MOST_SHOWN };
    for &(die, face) in kinds.flat_map(|kind| kind.iter().take(share)) {
        let (face, faces) = (text::die_face((die, face)), text::die_art(die));
        let pool = usize::from(die != Die::Attack && dice.iter().any(|it| it.0 == Die::Defence));
        pools[pool].push(dice_tray::Die { face, faces, thrown, picked: None });
    }
    let shown = pools[0].len() + pools[1].len();
    let note =
        if shown < dice.len() { tr!("free-dice-shown", shown = shown, count = dice.len()) } else { String::new() };
    Roll { note, pools, summary: text::roll_summary(dice) }
}

pub fn show_dice(mut context: PanelContext, mut tray: ResMut<DiceTray>) {
    let ui = context.canvas.ui("dice");
    let (roll, thrown_at) = match context.table.playing_event().map(|playing| (&playing.event, playing.started)) {
        Some((Event::Rolled(dice), started)) => (roll(dice, true), Some(started)),
        _ => (roll(&context.view().last_roll, false), None),
    };
    tray.show(&context.canvas, &mut context.layout, &roll, thrown_at);

    let panel = context.layout.take_right(52.0);
    paint::panel(ui.painter(), panel);
    let slots = paint::columns(panel.shrink2(vec2(8.0, 0.0)), Die::ALL.len(), 8.0);
    for ((die, count), slot) in Die::ALL.into_iter().zip(&mut context.preview.dice.0).zip(slots) {
        let (key, at) = (text::die_key(die), |across: f32| slot.left_center() + vec2(across, 0.0));
        art::draw(ui.painter(), text::die_art(die)[if die == Die::Six { 4 } else { 0 }], at(17.0), 34.0);
        let colour = if *count > 0 { TEXT } else { MUTED };
        paint::text(ui.painter(), at(76.0), Align2::CENTER_CENTER, &count.to_string(), theme::bold(16.0), colour);
        for (sign, name, step, across) in
            [(icon::MINUS, "free-die-fewer", -1, 49.0), (icon::PLUS, "free-die-more", 1, 103.0)]
        {
            let next = count.saturating_add_signed(step).min(MOST_DICE);
            let button = Button::icon_only(sign, tr!(name, die = key)).enabled(next != *count).repeats(true);
            if button.clicked(&ui, Rect::from_center_size(at(across), Vec2::splat(28.0))) {
                *count = next;
            }
        }
    }
}
