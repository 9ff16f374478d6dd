//! Barrel rolls and boosts: a ghost that is dragged along their limits.

use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_mat::MatInput;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{Action, Flank, Refusal, Reposition, ShipId, Side, View, Weapon, XWing};

use super::action::Offer;
use super::{DecisionPanel, PanelContext, PanelText, bearing_art, clicked, grid_height, hovered};
use crate::games::xwing::text;
use crate::games::xwing::window::preview::Ghost;
use crate::games::xwing::window::scene::bombs;
use crate::narration::Narrator;

fn foresee(view: &View, ship: ShipId, action: Action) -> Option<Reposition> {
    match action {
        Action::BarrelRoll { flank, offset } => view.barrel_roll(ship, flank, offset),
        Action::Boost(bearing) => view.boost(ship, bearing),
        _ => None,
    }
}

/// The legal roll on that flank that is nearest to an offset. With none, the barred one, which can say why.
fn nearest_roll(view: &View, ship: ShipId, flank: Flank, wanted: f64) -> Action {
    let offsets = view.roll_intervals(ship, flank).into_iter().map(|(from, to)| wanted.max(from).min(to));
    let offset = offsets.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()));
    Action::BarrelRoll { flank, offset: offset.unwrap_or(0.0) }
}

fn refusal(view: &View, ship: ShipId, action: Action) -> Option<Refusal> {
    foresee(view, ship, action)?.barred
}

/// The moves of the same kind, legal or not, from the one that ends nearest to a spot.
fn nearest_first(view: &View, ship: ShipId, like: Action, spot: Point) -> Vec<Action> {
    let ahead = view[ship].pose.map_or(0.0, |pose| pose.to_local(spot).y);
    let mut ways = match like {
        Action::Boost(_) => view.boosts(ship).iter().copied().map(Action::Boost).collect(),
        _ => Flank::BOTH.map(|flank| nearest_roll(view, ship, flank, (ahead * 10.0).round() / 10.0)).to_vec(),
    };
    let distance = |way| foresee(view, ship, way).map_or(f64::INFINITY, |it| it.flight.to.centre().distance(spot));
    ways.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    ways
}

/// The move that a click on the mat asks for, or why that one is barred.
fn clicked_way(view: &View, ship: ShipId, like: Action, spot: Point) -> Result<Action, Refusal> {
    let way = nearest_first(view, ship, like, spot)[0];
    refusal(view, ship, way).map_or(Ok(way), Err)
}

fn shortcuts(view: &View, ship: ShipId, aimed: Action) -> Vec<(Button, Action)> {
    let Action::BarrelRoll { flank, offset } = aimed else {
        let boost = |bearing| {
            (
                Button::new(tr!(&format!("xw-boost-{bearing:?}").to_lowercase())).art(bearing_art(bearing)),
                Action::Boost(bearing),
            )
        };
        return view.boosts(ship).iter().copied().map(boost).collect();
    };
    let limit = view.roll_limit(ship);
    let heading = view[ship].pose.map_or(0.0, |pose| pose.heading);
    let rolls = [
        ("xw-roll-left", -90.0, Flank::Left, offset),
        ("xw-roll-right", 90.0, Flank::Right, offset),
        ("xw-roll-back", 180.0, flank, -limit),
        ("xw-roll-forward", 0.0, flank, limit),
    ];
    let button = |id, turn| Button::new(tr!(id)).icon(arrow(heading + turn));
    rolls.map(|(id, turn, flank, offset)| (button(id, turn), nearest_roll(view, ship, flank, offset))).into()
}

/// Points as a heading does on the mat, where 0 is down: a ship's left is not always the player's.
fn arrow(heading: f64) -> &'static str {
    use icon::*;
    let arrows = [
        ARROW_DOWN,
        ARROW_DOWN_LEFT,
        ARROW_LEFT,
        ARROW_UP_LEFT,
        ARROW_UP,
        ARROW_UP_RIGHT,
        ARROW_RIGHT,
        ARROW_DOWN_RIGHT,
    ];
    arrows[(heading / 45.0).round().rem_euclid(8.0) as usize]
}

pub(super) fn show_ghost(context: &mut PanelContext, view: &View, ship: ShipId, way: Action, draggable: bool) {
    context.preview.ghost = foresee(view, ship, way).map(|Reposition { flight, barred }| {
        let warning =
            barred.map(|refusal| XWing::explain(view, &refusal).title).or_else(|| bombs::warning(view, ship, &flight));
        Ghost { ship, flight, manoeuvre: None, warning, escapes: false, draggable }
    });
}

/// Gives the move that the ghost shows, which is the one pointed at before the one chosen.
pub(super) fn aim(
    context: &mut PanelContext,
    mat_input: &mut MatInput,
    side: Side,
    ship: ShipId,
    aimed: &mut Action,
) -> (DecisionPanel, Offer) {
    let (view, rolling) = (context.view().clone(), matches!(aimed, Action::BarrelRoll { .. }));
    if let Some((_, held)) = mat_input.carried.iter().chain(&mat_input.dropped).next() {
        let mut ways = nearest_first(&view, ship, *aimed, held.centre()).into_iter();
        *aimed = ways.find(|&way| refusal(&view, ship, way).is_none()).unwrap_or(*aimed);
    } else if let Some(spot) = mat_input.pointer.filter(|_| mat_input.clicked_mat() && mat_input.clicked.is_none()) {
        match clicked_way(&view, ship, *aimed, spot) {
            Ok(way) => *aimed = way,
            Err(refusal) => context.refuse(&refusal),
        }
    }

    let ask = PanelText {
        prompt: Some(tr!(match (rolling, view.decloaking) {
            (true, _) => "xw-roll",
            (false, Some(_)) => "xw-decloak-ahead",
            (false, None) => "xw-boost",
        })),
        hint: tr!("xw-reposition-hint"),
        title: text::action_name(&view, ship, aimed.kind()),
        ship: Some(ship),
        text: String::new(),
    };
    let (ways, across) = (shortcuts(&view, ship, *aimed), if rolling { 2 } else { 3 });
    let mut panel = context.open_panel(side, ask, grid_height(ways.len(), across));
    let barred = |way| refusal(&view, ship, way).map(|refusal| XWing::explain(&view, &refusal));
    let presses =
        panel.grid(across, ways.iter().map(|(button, way)| button.clone().chosen(way == aimed).barred(barred(*way))));
    *aimed = clicked(&presses).map_or(*aimed, |index| ways[index].1);

    let shown = hovered(&presses).map_or(*aimed, |index| ways[index].1);
    show_ghost(context, &view, ship, shown, true);
    if let Some(ghost) = &context.preview.ghost {
        mat_input.carried.iter_mut().for_each(|(_, pose)| *pose = ghost.flight.to);
    }
    context.preview.measuring = Some((ship, Some(Weapon::Primary)));
    if rolling {
        let stretches = Flank::BOTH
            .into_iter()
            .flat_map(|flank| view.roll_intervals(ship, flank).into_iter().map(move |ends| (flank, ends)));
        let end = |flank, offset| Some(view.barrel_roll(ship, flank, offset)?.flight.to);
        context.preview.rails =
            stretches.filter_map(|(flank, (from, to))| Some([end(flank, from)?, end(flank, to)?])).collect();
    } else {
        let others = ways.iter().filter(|(_, way)| *way != shown).filter_map(|(_, way)| foresee(&view, ship, *way));
        context.preview.plans = others.filter(|it| it.barred.is_none()).map(|it| (ship, it.flight)).collect();
    }
    (panel, Offer { action: shown, barred: refusal(&view, ship, shown) })
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};
    use rangeband_geometry::Pose;
    use rangeband_xwing::{Bearing, Library, ScenarioFile};

    use super::*;

    #[test]
    fn a_click_where_a_barred_move_would_end_gives_the_reason_and_no_other_move() {
        let file = r#"(game: "xwing", name: "", rebel: Ready("red-flight"), imperial: Ready("black-flight"))"#;
        let scenario = ron::from_str::<ScenarioFile>(file).unwrap().resolve(Library::shipped()).unwrap();
        let (mut view, ship) = (XWing::new(&scenario).unwrap().view(Viewer::Public), ShipId(0));
        view.ships[0].pose = Some(Pose { x: 25.0, y: 400.0, heading: 0.0 });
        let rolls = Flank::BOTH.map(|flank| Action::BarrelRoll { flank, offset: 0.0 });
        for ways in [Bearing::BOOSTS.map(Action::Boost).to_vec(), rolls.to_vec()] {
            let click = |&way| clicked_way(&view, ship, ways[1], foresee(&view, ship, way).unwrap().flight.to.centre());
            let answers = Vec::from_iter(ways.iter().map(click));
            assert!(answers[0].is_err(), "the left one leaves the table: {answers:?}");
            assert_eq!(answers[1..], Vec::from_iter(ways[1..].iter().copied().map(Ok)));
        }
    }
}
