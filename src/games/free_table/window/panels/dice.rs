//! Rolling dice, and rerolling them, turning them and adding to them.

use bevy::prelude::ResMut;
use egui::{Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::limits::MOST_DICE;
use rangeband_free_table::{Command, Die, Event, Face, Pool};
use rangeband_text::tr;
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{MUTED, TEXT};
use rangeband_ui::{Button, Picture, Text, space};

use super::SLIM;
use crate::games::free_table::text;
use crate::games::free_table::window::PanelContext;
use crate::games::free_table::window::choices::Choices;
use crate::table::panels::dice_tray::{self, DiceTray, Roll};
use crate::table::panels::{Dock, Floating};

const STEP: f32 = 22.0;

pub fn show_dice(mut context: PanelContext, mut tray: ResMut<DiceTray>) {
    let playing = context.table.playing_event();
    let (dice, thrown) = match playing {
        Some(it) => (it.before.after(&it.event).last_roll, thrown(&it.before.last_roll, &it.event)),
        None => (context.view().last_roll.clone(), Vec::new()),
    };
    let thrown_at = playing.filter(|_| !thrown.is_empty()).map(|playing| playing.started);
    let (choices, is_still) = (&mut *context.preview, !context.table.is_playing_back());
    let panel = Floating::new("free-dice", Dock::BottomRight).margin(space::SMALL);
    let command = context.layout.show(panel, |ui| show(ui, &dice, choices)).flatten();
    let roll = roll(&dice, &thrown, &choices.picked);
    if let Some((pool, place)) = tray.show(&context.canvas, &mut context.layout, &roll, thrown_at) {
        toggle(&mut choices.picked, (pool * roll.pools[0].len() + place) as u8);
        context.canvas.animate();
    }
    context.play_any(command.filter(|_| is_still));
}

/// The places of the dice that an event throws. New dice come after the others of their kind.
fn thrown(before: &[(Die, Face)], event: &Event) -> Vec<u8> {
    let earlier = |die: Die| before.iter().filter(|old| old.0 as u8 <= die as u8).count() as u8;
    match event {
        Event::Rolled(dice) => (0..dice.len() as u8).collect(),
        Event::RolledMore(dice) => {
            dice.iter().zip(0..=u8::MAX).map(|(new, nth)| earlier(new.0).saturating_add(nth)).collect()
        }
        Event::Rerolled(faces) => faces.iter().map(|&(place, _)| place).collect(),
        _ => Vec::new(),
    }
}

fn roll(dice: &[(Die, Face)], thrown: &[u8], picked: &[u8]) -> Roll {
    let (mut pools, is_opposed) = ([Vec::new(), Vec::new()], dice.iter().any(|it| it.0 == Die::Defence));
    for (&(die, face), place) in dice.iter().zip(0..) {
        let (face, faces, picked) = (text::die_face((die, face)), text::die_art(die), Some(picked.contains(&place)));
        let pool = usize::from(is_opposed && die != Die::Attack);
        pools[pool].push(dice_tray::Die { face, faces, thrown: thrown.contains(&place), picked });
    }
    Roll { note: String::new(), pools, summary: text::roll_summary(dice) }
}

fn toggle(picked: &mut Vec<u8>, place: u8) {
    match picked.binary_search(&place) {
        Ok(found) => drop(picked.remove(found)),
        Err(gap) => picked.insert(gap, place),
    }
}

fn usual_art(die: Die) -> &'static str {
    text::die_art(die)[if die == Die::Six { 4 } else { 0 }]
}

fn die_button(art: &'static str, label: String) -> Button {
    Button::icon_only(icon::DICE_FIVE, label).art(art).height(SLIM)
}

pub(super) fn show(ui: &mut Ui, dice: &[(Die, Face)], choices: &mut Choices) -> Option<Command> {
    ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);

    let changed =
        if dice.is_empty() { None } else { layout::line(ui, SLIM, |ui| show_changes(ui, dice, &choices.picked)) };
    layout::columns(ui, Die::ALL.len(), space::TINY, |kind, ui| {
        show_count(ui, Die::ALL[kind], &mut choices.dice.0[kind])
    });
    let rerolled = if choices.picked.is_empty() { (0..dice.len() as u8).collect() } else { choices.picked.clone() };
    let reroll = Button::new(tr!("free-reroll", count = choices.picked.len())).help(tr!("free-reroll-help"));
    let roll = Button::new(tr!("free-roll")).icon(icon::DICE_FIVE).enabled(choices.dice.count() > 0);
    let buttons = [(Command::Roll(choices.dice), roll), (Command::Reroll(rerolled), reroll.enabled(!dice.is_empty()))];
    button_row(ui, SLIM, buttons).or(changed)
}

fn show_count(ui: &mut Ui, die: Die, count: &mut u8) {
    layout::line(ui, SLIM, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.add(Picture::new(usual_art(die), Vec2::splat(STEP + 2.0)));
        let step = |ui: &mut Ui, count: &mut u8, sign, id: &str, by| {
            let next = count.saturating_add_signed(by).min(MOST_DICE);
            let button = Button::icon_only(sign, tr!(id, die = text::die_key(die))).height(STEP).repeats(true);
            if ui.add(button.enabled(next != *count)).clicked() {
                *count = next;
            }
        };
        step(ui, count, icon::MINUS, "free-die-fewer", -1);
        ui.add_sized([STEP, STEP], Text::strong(count.to_string()).colour(if *count > 0 { TEXT } else { MUTED }));
        step(ui, count, icon::PLUS, "free-die-more", 1);
    });
}

/// The faces that the picked dice can be turned to, or with none picked, the dice that can be added.
fn show_changes(ui: &mut Ui, dice: &[(Die, Face)], picked: &[u8]) -> Option<Command> {
    let kinds = Vec::from_iter(picked.iter().filter_map(|&place| Some(dice.get(usize::from(place))?.0)));
    let Some(&die) = kinds.first() else {
        ui.add(Text::small(tr!("free-dice-add")));
        let added = Die::ALL.into_iter().filter_map(|die| {
            let one = Pool(Die::ALL.map(|kind| u8::from(kind == die)));
            let button = die_button(usual_art(die), tr!("free-die-roll-one", die = text::die_key(die)));
            ui.add(button.enabled(one.fits_with(Pool::of(dice)))).clicked().then_some(one)
        });
        return added.last().map(Command::RollMore);
    };
    ui.add(Text::small(tr!("free-dice-turn")));
    let mut faces = Vec::from_iter(die.faces().iter().filter(|face| kinds.iter().all(|it| it.faces().contains(face))));
    faces.dedup();
    let turned = faces.into_iter().filter(|&&face| {
        let shown = text::die_face((die, face));
        ui.add(die_button(shown.art, tr!("free-die-turn", face = shown.name))).clicked()
    });
    turned.last().map(|&face| Command::TurnDice(picked.iter().map(|&place| (place, face)).collect()))
}
