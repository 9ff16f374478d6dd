//! The end of a Tallon roll: a ghost that is dragged along the end of the template.

use bevy::prelude::ResMut;
use rangeband_mat::MatInput;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{About, Choice, Command, Decision};

use super::dial_ghost::preview_manoeuvre;
use super::{PanelContext, PanelText, PerDecision, buttons, gold};
use crate::games::xwing::window::preview::Ghost;

pub struct Sliding(Choice);

pub fn slide(mut context: PanelContext, mut mat_input: ResMut<MatInput>, mut sliding: ResMut<PerDecision<Sliding>>) {
    let Some((side, decision)) = context.side_due() else { return };
    let Decision::Choose { about: about @ About::Slide(ship, _), ref options, .. } = decision else { return };
    let view = context.view().clone();
    let start = |_| {
        Sliding(if let Some(Command::Choose(it)) = gold::recommended(&context.table) { it } else { Choice::Slide(0) })
    };
    let chosen = &mut sliding.get(&context.table, start).0;

    let held = mat_input.carried.iter().chain(&mat_input.dropped).next().map(|(_, pose)| pose.centre());
    if let Some(spot) = held.or(mat_input.pointer.filter(|_| mat_input.clicked_mat() && mat_input.clicked.is_none())) {
        let distance = |&choice: &Choice| {
            view.forecast_choice(about, choice).map(|it| it.flight.to.centre().distance(spot).to_bits())
        };
        *chosen = options.iter().copied().min_by_key(distance).unwrap_or(*chosen);
    }

    let middle = options.iter().min_by_key(|choice| if let Choice::Slide(slide) = choice { slide.abs() } else { 0 });
    let mut shortcuts = Vec::from_iter([options.first(), middle, options.last()].into_iter().flatten().copied());
    shortcuts.dedup();
    let ask = PanelText {
        hint: tr!("xw-slide-hint"),
        title: tr!("xw-slide-title"),
        ship: Some(ship),
        ..PanelText::default()
    };
    let ends = Vec::from_iter(
        shortcuts.iter().map(|&it| Button::new(context.label(&Command::Choose(it))).chosen(it == *chosen)),
    );
    let pressed = context.ask_among(side, ask, |ui| buttons::grid(ui, ends));
    *chosen = pressed.clicked.map_or(*chosen, |index| shortcuts[index]);

    let shown = pressed.hovered.map_or(*chosen, |index| shortcuts[index]);
    preview_manoeuvre(&mut context, &view, ship, view.forecast_choice(about, shown));
    if context.table.is_real_table() {
        // The roll is committed, so its ghost is the ship in the player's hand. It measures nothing.
        let flight = view.forecast_choice(about, shown).map(|it| it.flight);
        let ghost = flight.map(|flight| Ghost {
            ship,
            flight,
            manoeuvre: None,
            warning: None,
            escapes: false,
            draggable: true,
        });
        (context.preview.ghost, context.preview.measuring) = (ghost, None);
    }
    if let Some(ghost) = &mut context.preview.ghost {
        ghost.draggable = true;
        mat_input.carried.iter_mut().for_each(|(_, pose)| *pose = ghost.flight.to);
    }
    let end = |choice: Option<&Choice>| Some(view.forecast_choice(about, *choice?)?.flight.to);
    context.preview.rails = Vec::from_iter(end(options.first()).zip(end(options.last())).map(<[_; 2]>::from));
    let taken = context.offer(Command::Choose(shown), false);
    context.play_any(taken);
}
