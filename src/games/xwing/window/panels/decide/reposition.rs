//! Barrel rolls and boosts: a ghost that is dragged along their limits.

use egui::Ui;
use rangeband_geometry::Point;
use rangeband_mat::{Mat, MatInput};
use rangeband_text::tr;
use rangeband_xwing::{Action, ActionOption, Refusal, Reposition, ShipId, View, Weapon, XWing};

use super::action::Acting;
use super::buttons::{self, Pressed};
use super::dial_ghost::outline_dial;
use super::shift_buttons::{Shortcut, directions, shortcuts, ways_like};
use super::{PanelContext, PanelText};
use crate::games::xwing::text;
use crate::games::xwing::window::preview::Ghost;
use crate::games::xwing::window::scene::bombs;
use crate::narration::Narrator;

fn refusal(view: &View, ship: ShipId, action: Action) -> Option<Refusal> {
    view.reposition(ship, action)?.barred
}

/// The moves of the same kind, legal or not, from the one that ends nearest to a spot.
fn nearest_first(view: &View, ship: ShipId, like: Action, spot: Point) -> Vec<Action> {
    let mut ways = Vec::from_iter(ways_like(view, ship, like).map(|way| view.shift_towards(ship, way, spot)));
    let distance = |way| view.reposition(ship, way).map_or(f64::INFINITY, |it| it.flight.to.centre().distance(spot));
    ways.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    ways
}

/// The move that a click on the mat asks for, or why that one is barred.
fn clicked_way(view: &View, ship: ShipId, like: Action, spot: Point) -> Result<Action, Refusal> {
    let way = nearest_first(view, ship, like, spot).first().copied().unwrap_or(like);
    refusal(view, ship, way).map_or(Ok(way), Err)
}

pub(super) fn show_ghost(context: &mut PanelContext, view: &View, ship: ShipId, way: Action, draggable: bool) {
    context.preview.ghost = view.reposition(ship, way).map(|Reposition { flight, barred }| {
        let on_obstacle = || (!view.obstacles_met(ship, &flight).is_empty()).then(|| tr!("xw-warn-obstacle"));
        let refused = barred.map(|refusal| XWing::explain(view, &refusal).title);
        let warning = refused.or_else(|| bombs::warning(view, ship, &flight)).or_else(on_obstacle);
        Ghost { ship, flight, manoeuvre: None, warning, escapes: false, draggable }
    });
    outline_dial(context, view);
}

fn show_ways(
    ui: &mut Ui,
    view: &View,
    ways: &[Shortcut],
    aimed: Action,
    barred: impl Fn(Action) -> Option<Refusal>,
) -> Pressed {
    let button = |(button, way): &Shortcut| buttons::barred(button.clone().chosen(*way == aimed), view, barred(*way));
    let across = if ways[0].1.flank().is_some() { 4 } else { 5 };
    buttons::grid_of(ui, ways.len().min(across), ways.iter().map(button))
}

/// The card that gives this way its template, if one does.
fn card_text(view: &View, ship: ShipId, way: Action) -> String {
    view.card_for_shift(ship, way).map(|(card, _)| text::card_text(view, card)).unwrap_or_default()
}

/// At a real table, only a direction is named. Gives the one that is chosen.
pub(super) fn declare(context: &mut PanelContext, mat: &Mat, acting: &Acting, aimed: &mut Action) -> ActionOption {
    let (view, ship) = (context.view().clone(), acting.ship);
    *aimed = aimed.way();
    let ways = directions(&view, mat, ship, *aimed);
    let prompt = Some(tr!("xw-declare", action = text::action_name(&view, ship, aimed.kind())));
    let words = PanelText { prompt, hint: tr!("xw-declare-hint"), ship: Some(ship), ..PanelText::default() };
    let pressed = context.ask_among(acting.side, words, |ui| show_ways(ui, &view, &ways, *aimed, |_| None));
    *aimed = pressed.clicked.map_or(*aimed, |index| ways[index].1);
    ActionOption { action: pressed.hovered.map_or(*aimed, |index| ways[index].1), barred: None }
}

fn prompt(view: &View, acting: &Acting, aimed: Action) -> String {
    let has_one_way = ways_like(view, acting.ship, aimed).count() == 1;
    tr!(match aimed.flank() {
        Some(_) if acting.is_real_table => "xw-roll-declared",
        Some(_) => "xw-roll",
        None if has_one_way => "xw-shift-ahead",
        None => "xw-boost",
    })
}

/// Gives the move that the ghost shows, which is the one pointed at before the one chosen.
pub(super) fn aim(
    context: &mut PanelContext,
    (mat, mat_input): (&Mat, &mut MatInput),
    acting: &Acting,
    aimed: &mut Action,
) -> ActionOption {
    let (view, ship, before) = (context.view().clone(), acting.ship, *aimed);
    // At a real table, the flank and the template have been declared.
    let is_open = |way: Action| !acting.is_real_table || way.way() == before.way();
    if let Some((_, held)) = mat_input.carried.iter().chain(&mat_input.dropped).next() {
        let mut ways = nearest_first(&view, ship, before, held.centre()).into_iter();
        *aimed = ways.find(|&way| is_open(way) && refusal(&view, ship, way).is_none()).unwrap_or(before);
    } else if let Some(spot) = mat_input.pointer.filter(|_| mat_input.clicked_mat() && mat_input.clicked.is_none()) {
        match clicked_way(&view, ship, before, spot) {
            Ok(way) if is_open(way) => *aimed = way,
            Err(refusal) if !acting.is_real_table => context.refuse(&refusal),
            _ => {}
        }
    }

    let hint = if acting.is_real_table { String::new() } else { tr!("xw-reposition-hint") };
    // It is the same for every way, so that the buttons stay under the pointer.
    let text = ways_like(&view, ship, before).map(|way| card_text(&view, ship, way)).find(|it| !it.is_empty());
    let (prompt, text) = (Some(prompt(&view, acting, before)), text.unwrap_or_default());
    let words = PanelText { prompt, hint, text, ship: Some(ship), ..PanelText::default() };
    let mut ways = shortcuts(&view, mat, ship, *aimed);
    ways.retain(|(_, way)| is_open(*way));
    let barred = |way| refusal(&view, ship, way);
    let pressed = context.ask_among(acting.side, words, |ui| show_ways(ui, &view, &ways, *aimed, barred));
    *aimed = pressed.clicked.map_or(*aimed, |index| ways[index].1);
    let shown = pressed.hovered.map_or(*aimed, |index| ways[index].1);

    show_ghost(context, &view, ship, shown, true);
    if let Some(ghost) = &context.preview.ghost {
        mat_input.carried.iter_mut().for_each(|(_, pose)| *pose = ghost.flight.to);
    }
    context.preview.measuring = Some((ship, Some(Weapon::Primary))).filter(|_| !acting.is_real_table);
    for way in ways_like(&view, ship, shown).filter(|&way| is_open(way)) {
        show_other_way(context, &view, ship, way, shown);
    }
    ActionOption { action: shown, barred: barred(shown) }
}

/// The stretches that a plain roll can end in, or the outline of any other move that the ghost does not show.
fn show_other_way(context: &mut PanelContext, view: &View, ship: ShipId, way: Action, shown: Action) {
    if let Action::BarrelRoll { flank, .. } = way {
        let end = |offset| Some(view.barrel_roll(ship, flank, offset)?.flight.to);
        let stretches = view.roll_intervals(ship, flank).into_iter();
        context.preview.rails.extend(stretches.filter_map(|(from, to)| Some([end(from)?, end(to)?])));
    } else if way != shown.way() {
        let other = view.some_shift(ship, way).ok().and_then(|way| view.reposition(ship, way));
        context.preview.plans.extend(other.map(|it| (ship, it.flight)));
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};
    use rangeband_geometry::Pose;
    use rangeband_xwing::{Bearing, Flank, Library, ScenarioFile};

    use super::*;

    #[test]
    fn a_click_where_a_barred_move_would_end_gives_the_reason_and_no_other_move() {
        let file = r#"(game: "xwing", name: "", rebel: Ready("red-flight"), imperial: Ready("black-flight"))"#;
        let scenario = ron::from_str::<ScenarioFile>(file).unwrap().resolve(Library::shipped()).unwrap();
        let (mut view, ship) = (XWing::new(&scenario).unwrap().view(Viewer::Public), ShipId(0));
        view.ships[0].pose = Some(Pose { x: 25.0, y: 400.0, heading: 0.0 });
        let rolls = Flank::BOTH.map(|flank| Action::BarrelRoll { flank, offset: 0.0 });
        for ways in [Bearing::BOOSTS.map(Action::Boost).to_vec(), rolls.to_vec()] {
            let click =
                |&way| clicked_way(&view, ship, ways[1], view.reposition(ship, way).unwrap().flight.to.centre());
            let answers = Vec::from_iter(ways.iter().map(click));
            assert!(answers[0].is_err(), "the left one leaves the table: {answers:?}");
            assert_eq!(answers[1..], Vec::from_iter(ways[1..].iter().copied().map(Ok)));
        }
    }
}
