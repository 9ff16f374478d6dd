//! What the coach and the set-up lab show of X-Wing.

use rangeband_geometry::{Point, Pose};
use rangeband_mat::{PlanPainter, marks};
use rangeband_text::Tone;
use rangeband_ui::paint;
use rangeband_xwing::{Action, Command, Decision, Flight, Forecast, Piece, ShipId, View, XWing};

use super::panels::decide::{CHIP, draw_move_chip};
use super::planning::coached_flights;
use super::scene::pieces::Shows;
use super::{number, tone};
use crate::games::xwing::text;
use crate::table::{DuelUi, SheetContents};

/// With the whole table in sight, the chips of a formation's moves would hide its ships.
const LEAST_SCALE_FOR_CHIPS: f32 = 0.7;

impl DuelUi for XWing {
    const ROUND: &'static str = "round";
    const OBJECTIVE_HELP: &'static str = "xwing-lab-objective";

    type Shown = Shows;

    fn piece(shown: &Shows) -> Option<Piece> {
        Some(shown.0)
    }

    fn sheet(view: &View) -> SheetContents {
        super::sheet::contents(view)
    }

    fn dots(view: &View) -> Vec<(Point, Tone)> {
        let ships = view.ships.iter().map(|ship| (ship.pose, tone(ship.side)));
        let objects = view.objects.iter().map(|object| (object.pose, Tone::Objective));
        ships.chain(objects).filter_map(|(pose, tone)| Some((pose?.centre(), tone))).collect()
    }
}

pub fn sketch_parts(sketch: &PlanPainter, view: &View, decision: &Decision, parts: &[Command], whole: &[Command]) {
    for (ship, forecast) in coached_flights(view, whole) {
        if parts.iter().any(|part| matches!(*part, Command::SetDial { ship: set, .. } if set == ship)) {
            sketch_manoeuvre(sketch, view, ship, &forecast);
        }
    }
    parts.iter().for_each(|command| _ = sketch_command(sketch, view, decision, command));
}

fn sketch_template(sketch: &PlanPainter, flight: &Flight) {
    if let Some(template) = &flight.template {
        marks::template(&sketch.painter, sketch.mat, template, sketch.ink().gamma_multiply(0.3));
    }
}

/// The base is where the ship ends. After a bump, a faint one shows where it was going.
fn sketch_manoeuvre(sketch: &PlanPainter, view: &View, ship: ShipId, forecast: &Forecast) {
    let (painter, mat, size, flight) = (&sketch.painter, sketch.mat, view[ship].size(), &forecast.flight);
    sketch_template(sketch, flight);
    if flight.bumped {
        let corners = mat.line(size.base(forecast.unblocked).points().iter().copied());
        paint::dashed_outline(painter, &corners, egui::Stroke::new(1.0, sketch.ink().gamma_multiply(0.5)));
    }
    let has_chip = mat.scale() >= LEAST_SCALE_FOR_CHIPS;
    sketch.base(size.base(flight.to).points().to_vec(), &if has_chip { String::new() } else { number(ship) });
    if !has_chip {
        return;
    }
    let chip = egui::Rect::from_center_size(mat.screen(flight.to.centre()), CHIP);
    draw_move_chip(painter, chip, forecast.manoeuvre, forecast.colour, mat.turn(flight.from.heading));
    let rear = flight.to.to_table(Point::new(0.0, -size.length() / 2.0));
    paint::badge(painter, mat.screen(rear), tone(view[ship].side), &number(ship));
}

/// Any command but a dial, whose end depends on the other dials.
pub fn sketch_command(sketch: &PlanPainter, view: &View, decision: &Decision, command: &Command) -> Option<()> {
    let base = |ship: ShipId, pose: Pose| sketch.base(view[ship].size().base(pose).points().to_vec(), &number(ship));
    let manoeuvre = |ship, forecast: Forecast| sketch_manoeuvre(sketch, view, ship, &forecast);
    let actor = match *decision {
        Decision::Act { ship, .. } | Decision::Attack { ship, .. } => Some(ship),
        _ => None,
    };
    let aim = |at: Pose| actor.and_then(|ship| view[ship].pose).map(|from| sketch.arrow([from.centre(), at.centre()]));
    match *command {
        Command::Act(Action::Slam(flown)) => {
            view.forecast_slam(actor?, flown).zip(actor).map(|(it, ship)| manoeuvre(ship, it))
        }
        Command::Act(action) if action.is_shift() => view.reposition(actor?, action).zip(actor).map(|(it, ship)| {
            sketch_template(sketch, &it.flight);
            base(ship, it.flight.to);
        }),
        Command::Act(Action::Lock(target) | Action::Card { target: Some(target), .. })
        | Command::Attack { target, .. } => aim(view[target].pose?),
        Command::Act(Action::Object { object, .. }) => aim(view.pose_of(Piece::Object(object))?),
        Command::Choose(rangeband_xwing::Choice::Drop(landing)) => {
            view.tokens_of(landing).iter().for_each(|it| sketch.base(it.outline.points().to_vec(), ""));
            Some(())
        }
        Command::Choose(rangeband_xwing::Choice::Obstacle(id)) => {
            view.asteroids.get(id.index())?.outline.as_ref().map(|it| sketch.base(it.points().to_vec(), ""))
        }
        Command::Choose(choice) => {
            let &Decision::Choose { about, .. } = decision else { return None };
            view.forecast_choice(about, choice).zip(about.ship()).map(|(it, ship)| manoeuvre(ship, it))
        }
        Command::Pick(ship) => view[ship].pose.map(|pose| base(ship, pose)),
        Command::PlaceAsteroid { asteroid, pose } => view
            .asteroids
            .get(asteroid.index())
            .map(|rock| sketch.base(rock.shape.points().iter().map(|&at| pose.to_table(at)), "")),
        Command::Deploy(ref setup) => {
            for (ship, pose) in setup.ships() {
                let nose = view[ship].size().length() / 2.0;
                sketch.arrow([nose, nose + 26.0].map(|ahead| pose.to_table(Point::new(0.0, ahead))));
                base(ship, pose);
            }
            for &(piece, pose) in &setup.pieces {
                if let Piece::Object(id) = piece {
                    sketch.base(view.object_corners(id, pose), &text::object_letter(id));
                }
            }
            Some(())
        }
        _ => None,
    }
}
