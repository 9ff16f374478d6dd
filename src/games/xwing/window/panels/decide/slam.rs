//! A SLAM: a second manoeuvre, picked from a row of buttons or by dragging its ghost.

use rangeband_mat::MatInput;
use rangeband_text::{sentence_case, tr};
use rangeband_ui::Button;
use rangeband_xwing::{Action, ActionOption, Forecast};

use super::action::Acting;
use super::dial_ghost::preview_manoeuvre;
use super::{PanelContext, PanelText, bearing_art, buttons};
use crate::games::xwing::text;

/// Gives the manoeuvre that the ghost shows, which is the one pointed at before the one chosen.
pub(super) fn aim(
    context: &mut PanelContext,
    mat_input: &mut MatInput,
    acting: &Acting,
    aimed: &mut Action,
) -> ActionOption {
    let (view, ship) = (context.view().clone(), acting.ship);
    let foresee = |option: &ActionOption| {
        let Action::Slam(manoeuvre) = option.action else { return None };
        Some((option.clone(), view.forecast_slam(ship, manoeuvre)?))
    };
    let ways: Vec<(ActionOption, Forecast)> = acting.options.iter().filter_map(foresee).collect();
    let legal = || ways.iter().filter(|it| it.0.barred.is_none() && !acting.is_real_table);

    let held = mat_input.carried.iter().chain(&mat_input.dropped).next().map(|(_, pose)| pose.centre());
    if let Some(spot) = held.or(mat_input.pointer.filter(|_| mat_input.clicked_mat() && mat_input.clicked.is_none())) {
        let nearest = legal().min_by_key(|it| (it.1.flight.to.centre().distance(spot) as u32, it.0.action != *aimed));
        *aimed = nearest.map_or(*aimed, |it| it.0.action);
    }

    let button = |(option, Forecast { manoeuvre, colour, .. }): &(ActionOption, Forecast)| {
        let button = Button::new(sentence_case(&text::manoeuvre_name(*manoeuvre))).art(bearing_art(manoeuvre.bearing));
        buttons::barred(button.note(text::colour_help(*colour)).chosen(option.action == *aimed), &view, option.barred)
    };
    let prompt = Some(tr!("xw-slam", ship = text::toned_ship(&view, ship)));
    let words = PanelText { prompt, hint: tr!("xw-reposition-hint"), ship: Some(ship), ..PanelText::default() };
    let pressed = context.ask_among(acting.side, words, |ui| buttons::grid(ui, ways.iter().map(button)));
    *aimed = pressed.clicked.map_or(*aimed, |index| ways[index].0.action);
    let shown = pressed.hovered.map(|index| &ways[index]).or(ways.iter().find(|it| it.0.action == *aimed));
    let Some((offer, forecast)) = shown else { return ActionOption { action: *aimed, barred: None } };

    preview_manoeuvre(context, &view, ship, Some(forecast.clone()));
    // The ship will not fire, so its arc and odds would only mislead.
    (context.preview.measuring, context.preview.odds) = (None, None);
    context.preview.plans.extend(legal().filter(|it| it.0 != *offer).map(|it| (ship, it.1.flight)));
    if let Some(ghost) = &mut context.preview.ghost {
        ghost.draggable = true;
        mat_input.carried.iter_mut().for_each(|(_, pose)| *pose = ghost.flight.to);
    }
    offer.clone()
}
