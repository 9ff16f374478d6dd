//! The end of a Tallon roll: a ghost that is dragged along the end of the template.

use bevy::prelude::ResMut;
use rangeband_mat::MatInput;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{About, Choice, Command, Decision};

use super::dial::preview_manoeuvre;
use super::{PanelContext, PanelText, PerDecision, clicked, grid_height, hovered};

pub struct Sliding(Choice);

pub fn slide(mut context: PanelContext, mut mat_input: ResMut<MatInput>, mut sliding: ResMut<PerDecision<Sliding>>) {
    let Some((side, decision)) = context.side_due() else { return };
    let Decision::Choose { about: about @ About::Slide(ship, _), ref options, .. } = decision else { return };
    let (view, Command::Choose(suggested)) = (context.view().clone(), context.view().suggestion(&decision)) else {
        return;
    };
    let chosen = &mut sliding.get(&context.table, |_| Sliding(suggested)).0;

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
    let mut panel = context.open_panel(side, ask, grid_height(shortcuts.len(), 1));
    let presses = panel
        .grid(1, shortcuts.iter().map(|&it| Button::new(context.label(&Command::Choose(it))).chosen(it == *chosen)));
    *chosen = clicked(&presses).map_or(*chosen, |index| shortcuts[index]);
    let shown = hovered(&presses).map_or(*chosen, |index| shortcuts[index]);

    preview_manoeuvre(&mut context, &view, ship, view.forecast_choice(about, shown));
    if let Some(ghost) = &mut context.preview.ghost {
        ghost.draggable = true;
        mat_input.carried.iter_mut().for_each(|(_, pose)| *pose = ghost.flight.to);
    }
    let end = |choice: Option<&Choice>| Some(view.forecast_choice(about, *choice?)?.flight.to);
    context.preview.rails = Vec::from_iter(end(options.first()).zip(end(options.last())).map(<[_; 2]>::from));
    let taken = context.offer(&panel, Command::Choose(shown), false);
    context.play_any(taken);
}
