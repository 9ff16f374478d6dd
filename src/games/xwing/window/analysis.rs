//! What the analysis board shows of X-Wing.

use egui::{Rect, Shape, Stroke, Ui};
use rangeband_core::Seat;
use rangeband_geometry::Pose;
use rangeband_mat::marks::{self, LabelPlacer};
use rangeband_mat::{Fan, Mat, PlanPainter};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::theme::{INK, TEXT};
use rangeband_ui::{Text, paint};
use rangeband_xwing::{
    Action, BAND_WIDTH, Colour, Command, Decision, Flight, Manoeuvre, Phase, Piece, ShipId, View, Weapon, XWing,
};

use super::panels::decide::{CHIP, ink, move_chip};
use super::planning::coached_flights;
use super::preview::Preview;
use super::scene::crowd::Crowd;
use super::scene::marks::arcs::reach;
use super::scene::marks::templates::draw_cardboard;
use super::scene::miniature::paint_ghost;
use super::scene::ranges::arcs_of;
use super::scene::templates::cardboard;
use super::{coaching, colour};
use crate::games::xwing::text;
use crate::table::{AnalysisUi, ChoiceMark};

impl AnalysisUi for XWing {
    type Preview = Preview;
    type Crowd = Crowd;

    fn room_for_labels(crowd: &Crowd, _: &Mat) -> LabelPlacer {
        LabelPlacer::clone(crowd)
    }

    fn question(view: &View, decision: &Decision, subject: Option<Piece>) -> Option<String> {
        let (id, ship) = match *decision {
            Decision::Plan { .. } => ("xw-coach-dial", subject?.ship()?),
            Decision::Act { ship, .. } => ("xw-coach-act", ship),
            _ => return Some(text::prompt(view, decision)),
        };
        Some(tr!(id, ship = text::toned_ship(view, ship)))
    }

    fn planner_of(view: &View, piece: Piece) -> Option<Seat> {
        let ship = view.ship(piece.ship()?)?;
        (view.phase == Phase::Planning && ship.has_a_dial() && !ship.is_ionised()).then(|| ship.side.seat())
    }

    fn piece_at_hand(preview: &Preview) -> Option<Piece> {
        preview.dial.as_ref().map(|&(ship, _)| Piece::Ship(ship))
    }

    fn show_choice(ui: &mut Ui, view: &View, command: &Command, says: &str) {
        let &Command::SetDial { ship, manoeuvre } = command else {
            ui.add(Text::strong(says).rows(2));
            return;
        };
        let room = egui::vec2(ui.available_width() - CHIP.x - ui.spacing().item_spacing.x, CHIP.y);
        ui.allocate_ui(room, |ui| ui.add(Text::strong(sentence_case(&text::manoeuvre_name(manoeuvre))).rows(2)));
        move_chip(ui, manoeuvre, view.colour(ship, manoeuvre).unwrap_or(Colour::White));
    }

    fn draw_choice(
        sketch: &PlanPainter,
        view: &View,
        decision: &Decision,
        command: &Command,
        is_chosen: bool,
    ) -> Option<ChoiceMark> {
        if let Some((ship, flight, manoeuvre)) = flight_of(view, decision, command) {
            draw_flight(sketch, view, ship, &flight, manoeuvre, is_chosen);
            return Some(ChoiceMark::Drawn(room(sketch, view, ship, flight.to)));
        }
        let on_table = |ship: ShipId| Some(room(sketch, view, ship, view.ship(ship)?.pose?));
        let mark = match (command, decision) {
            (&(Command::Attack { target, .. } | Command::Pick(target)), _) => ChoiceMark::Drawn(on_table(target)?),
            (Command::Deploy(setup), _) if is_chosen => {
                let first = setup.ships().next().map(|(ship, pose)| room(sketch, view, ship, pose));
                ChoiceMark::Drawn(first.unwrap_or(spot(sketch, setup.pieces.first()?.1)))
            }
            (&Command::PlaceAsteroid { pose, .. }, _) => ChoiceMark::Drawn(spot(sketch, pose)),
            (_, &(Decision::Act { ship, .. } | Decision::Attack { ship, .. } | Decision::ModifyDice { ship, .. })) => {
                ChoiceMark::Named(on_table(ship)?)
            }
            _ => return None,
        };
        let mut sketch = sketch.clone();
        sketch.painter.set_opacity(if is_chosen { 1.0 } else { 0.5 });
        coaching::sketch_command(&sketch, view, decision, command);
        Some(mark)
    }
}

fn corners(sketch: &PlanPainter, view: &View, ship: ShipId, pose: Pose) -> Vec<egui::Pos2> {
    sketch.mat.line(view[ship].size().base(pose).points().iter().copied())
}

fn room(sketch: &PlanPainter, view: &View, ship: ShipId, pose: Pose) -> Rect {
    Rect::from_points(&corners(sketch, view, ship, pose))
}

/// About the room of an asteroid or an object.
fn spot(sketch: &PlanPainter, pose: Pose) -> Rect {
    Rect::from_center_size(sketch.mat.screen(pose.centre()), egui::Vec2::splat(60.0 * sketch.mat.scale()))
}

type Flown = (ShipId, Flight, Option<(Manoeuvre, Colour)>);

/// Where a command takes a ship, if it moves one.
fn flight_of(view: &View, decision: &Decision, command: &Command) -> Option<Flown> {
    let (ship, forecast) = match (command, decision) {
        (Command::SetDial { .. }, _) => coached_flights(view, std::slice::from_ref(command)).pop()?,
        (&Command::Choose(choice), &Decision::Choose { about, .. }) => {
            (about.ship()?, view.forecast_choice(about, choice)?)
        }
        (&Command::Act(Action::Slam(manoeuvre)), &Decision::Act { ship, .. }) => {
            (ship, view.forecast_slam(ship, manoeuvre)?)
        }
        (&Command::Act(action), &Decision::Act { ship, .. }) => {
            return Some((ship, view.reposition(ship, action)?.flight, None));
        }
        _ => return None,
    };
    Some((ship, forecast.flight, Some((forecast.manoeuvre, forecast.colour))))
}

/// The chosen move has its template and its arc at range 1, and any other a ribbon.
fn draw_flight(
    sketch: &PlanPainter,
    view: &View,
    ship: ShipId,
    flight: &Flight,
    flown: Option<(Manoeuvre, Colour)>,
    is_chosen: bool,
) {
    let (painter, mat, (manoeuvre, its_colour)) = (&sketch.painter, sketch.mat, flown.unzip());
    let (tint, corners) = (its_colour.map_or(TEXT, ink), corners(sketch, view, ship, flight.to));
    mat.keep_in_sight(view[ship].size().base(flight.to).points().to_vec());
    if is_chosen {
        draw_nearest_band(sketch, view, ship, flight.to);
    }
    match &flight.template {
        Some(template) if is_chosen => draw_cardboard(painter, mat, template, cardboard(its_colour), manoeuvre),
        Some(template) => marks::template(painter, mat, template, tint.gamma_multiply(0.2)),
        None => {}
    }
    painter.add(Shape::convex_polygon(corners.clone(), INK.gamma_multiply(0.5), Stroke::NONE));
    paint_ghost(painter, mat, view, ship, flight.to, if is_chosen { 0.95 } else { 0.55 });
    paint::dashed_outline(painter, &corners, Stroke::new(if is_chosen { 2.2 } else { 1.6 }, tint));
}

fn draw_nearest_band(sketch: &PlanPainter, view: &View, ship: ShipId, pose: Pose) {
    let (ship, painter) = (&view[ship], &sketch.painter.with_clip_rect(sketch.mat.whole()));
    let arcs = arcs_of(view, ship, Some(Weapon::Primary));
    for (turn, degrees) in arcs.map_or(vec![(0.0, 360.0)], |arcs| arcs.iter().map(|it| (it.turn, it.degrees)).collect())
    {
        let spot = |aside, distance| {
            sketch.mat.screen(pose.turned(turn).to_table(reach(ship.size().length() / 2.0, aside, distance)))
        };
        Fan { painter, colour: colour(ship.side), degrees, strength: 0.6, spot: &spot }.band(0, 0.0, BAND_WIDTH);
    }
}
