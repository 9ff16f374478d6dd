//! Barrel rolls and boosts: a ghost that is dragged along their limits.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_mat::{Mat, MatInput};
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{Action, ActionOption, Flank, Refusal, Reposition, ShipId, View, Weapon, XWing};

use super::action::Acting;
use super::buttons::{self, Pressed};
use super::{PanelContext, PanelText, bearing_art};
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

/// The roll that a player at a real table must now make, or why that flank is impossible.
pub fn possible_roll(view: &View, ship: ShipId, flank: Flank) -> Result<Action, Refusal> {
    let roll = nearest_roll(view, ship, flank, 0.0);
    refusal(view, ship, roll).map_or(Ok(roll), Err)
}

/// `roll` gives the roll for a flank and an offset.
fn shortcuts(
    view: &View,
    mat: &Mat,
    ship: ShipId,
    aimed: Action,
    roll: impl Fn(Flank, f64) -> Action,
) -> Vec<(Button, Action)> {
    let Action::BarrelRoll { flank, offset } = aimed else {
        let name = |bearing| tr!(&format!("xw-boost-{bearing:?}").to_lowercase());
        let boost = |&bearing| (Button::new(name(bearing)).art(bearing_art(bearing)), Action::Boost(bearing));
        return view.boosts(ship).iter().map(boost).collect();
    };
    let (limit, heading) = (view.roll_limit(ship), view[ship].pose.map_or(0.0, |pose| pose.heading));
    let rolls = [
        ("xw-roll-left", -90.0, Flank::Left, offset),
        ("xw-roll-right", 90.0, Flank::Right, offset),
        ("xw-roll-back", 180.0, flank, -limit),
        ("xw-roll-forward", 0.0, flank, limit),
    ];
    let button = |id, turn| Button::new(tr!(id)).icon(arrow(mat.turn(heading + turn)));
    rolls.map(|(id, turn, flank, offset)| (button(id, turn), roll(flank, offset))).into()
}

/// Points this far clockwise from the top of the screen: a ship's left is not always the player's.
fn arrow(radians: f32) -> &'static str {
    use icon::*;
    let arrows = [
        ARROW_UP,
        ARROW_UP_RIGHT,
        ARROW_RIGHT,
        ARROW_DOWN_RIGHT,
        ARROW_DOWN,
        ARROW_DOWN_LEFT,
        ARROW_LEFT,
        ARROW_UP_LEFT,
    ];
    arrows[(radians.to_degrees() / 45.0).round().rem_euclid(8.0) as usize]
}

pub(super) fn show_ghost(context: &mut PanelContext, view: &View, ship: ShipId, way: Action, draggable: bool) {
    context.preview.ghost = foresee(view, ship, way).map(|Reposition { flight, barred }| {
        let warning =
            barred.map(|refusal| XWing::explain(view, &refusal).title).or_else(|| bombs::warning(view, ship, &flight));
        Ghost { ship, flight, manoeuvre: None, warning, escapes: false, draggable }
    });
}

fn show_ways(
    ui: &mut Ui,
    view: &View,
    ways: &[(Button, Action)],
    aimed: Action,
    barred: impl Fn(Action) -> Option<Refusal>,
) -> Pressed {
    let button =
        |(button, way): &(Button, Action)| buttons::barred(button.clone().chosen(*way == aimed), view, barred(*way));
    buttons::grid_of(ui, ways.len(), ways.iter().map(button))
}

/// At a real table, only a direction is named. Gives the one that is chosen.
pub(super) fn declare(context: &mut PanelContext, mat: &Mat, acting: &Acting, aimed: &mut Action) -> ActionOption {
    let (view, ship) = (context.view().clone(), acting.ship);
    let mut ways = shortcuts(&view, mat, ship, *aimed, |flank, _| Action::BarrelRoll { flank, offset: 0.0 });
    if let Action::BarrelRoll { offset, .. } = aimed {
        *offset = 0.0;
        ways.truncate(Flank::BOTH.len());
    }
    let prompt = Some(tr!("xw-declare", action = text::action_name(&view, ship, aimed.kind())));
    let words = PanelText { prompt, hint: tr!("xw-declare-hint"), ship: Some(ship), ..PanelText::default() };
    let pressed = context.ask_among(acting.side, words, |ui| show_ways(ui, &view, &ways, *aimed, |_| None));
    *aimed = pressed.clicked.map_or(*aimed, |index| ways[index].1);
    ActionOption { action: pressed.hovered.map_or(*aimed, |index| ways[index].1), barred: None }
}

/// Gives the move that the ghost shows, which is the one pointed at before the one chosen.
pub(super) fn aim(
    context: &mut PanelContext,
    (mat, mat_input): (&Mat, &mut MatInput),
    acting: &Acting,
    aimed: &mut Action,
) -> ActionOption {
    let (view, ship, before) = (context.view().clone(), acting.ship, *aimed);
    let flank_of = |way| if let Action::BarrelRoll { flank, .. } = way { Some(flank) } else { None };
    // At a real table, the flank has been declared.
    let is_open = |way| !acting.is_real_table || flank_of(way) == flank_of(before);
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

    let prompt = Some(tr!(match (flank_of(before), view.decloaking) {
        (Some(_), _) if acting.is_real_table => "xw-roll-declared",
        (Some(_), _) => "xw-roll",
        (None, Some(_)) => "xw-decloak-ahead",
        (None, None) => "xw-boost",
    }));
    let hint = if acting.is_real_table { String::new() } else { tr!("xw-reposition-hint") };
    let words = PanelText { prompt, hint, ship: Some(ship), ..PanelText::default() };
    let mut ways = shortcuts(&view, mat, ship, *aimed, |flank, offset| nearest_roll(&view, ship, flank, offset));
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
    if flank_of(shown).is_some() {
        let flanks = Flank::BOTH.into_iter().filter(|&flank| is_open(Action::BarrelRoll { flank, offset: 0.0 }));
        let stretches =
            flanks.flat_map(|flank| view.roll_intervals(ship, flank).into_iter().map(move |ends| (flank, ends)));
        let end = |flank, offset| Some(view.barrel_roll(ship, flank, offset)?.flight.to);
        context.preview.rails =
            stretches.filter_map(|(flank, (from, to))| Some([end(flank, from)?, end(flank, to)?])).collect();
    } else {
        let others = ways.iter().filter(|(_, way)| *way != shown).filter_map(|(_, way)| foresee(&view, ship, *way));
        context.preview.plans = others.filter(|it| it.barred.is_none()).map(|it| (ship, it.flight)).collect();
    }
    ActionOption { action: shown, barred: barred(shown) }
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
