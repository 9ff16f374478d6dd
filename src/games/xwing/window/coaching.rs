//! What the coach and the set-up lab show of X-Wing.

use rangeband_geometry::{Point, Pose};
use rangeband_mat::{PlanPainter, marks};
use rangeband_text::Tone;
use rangeband_ui::paint;
use rangeband_xwing::{Action, Colour, Command, Decision, Flight, Forecast, Manoeuvre, Piece, ShipId, View, XWing};

use super::panels::decide::{CHIP, draw_move_chip};
use super::planning::unhindered;
use super::scene::pieces::Shows;
use super::{number, tone};
use crate::games::xwing::text;
use crate::table::{DuelUi, SheetContents};

impl DuelUi for XWing {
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

pub fn sketch_command(sketch: &PlanPainter, view: &View, decision: &Decision, command: &Command) -> Option<()> {
    let base = |ship: ShipId, pose: Pose| sketch.base(view[ship].size().base(pose).points().to_vec(), &number(ship));
    let fly = |ship: ShipId, flight: Flight, manoeuvre: Option<(Manoeuvre, Colour)>| {
        let (painter, mat) = (&sketch.painter, sketch.mat);
        flight
            .template
            .iter()
            .for_each(|template| marks::template(painter, mat, template, sketch.ink().gamma_multiply(0.3)));
        let Some((manoeuvre, colour)) = manoeuvre else { return base(ship, flight.to) };
        let (size, chip) = (view[ship].size(), egui::Rect::from_center_size(mat.screen(flight.to.centre()), CHIP));
        sketch.base(size.base(flight.to).points().to_vec(), "");
        mat.keep_in_sight(size.base(flight.to).points().to_vec());
        draw_move_chip(painter, chip, manoeuvre, colour, mat.turn(flight.from.heading));
        let rear = flight.to.to_table(Point::new(0.0, -size.length() / 2.0));
        paint::badge(painter, mat.screen(rear), tone(view[ship].side), &number(ship));
    };
    let manoeuvre = |ship, it: Forecast| fly(ship, it.flight, Some((it.manoeuvre, it.colour)));
    let actor = match *decision {
        Decision::Act { ship, .. } | Decision::Attack { ship, .. } => Some(ship),
        _ => None,
    };
    let aim = |at: Pose| actor.and_then(|ship| view[ship].pose).map(|from| sketch.arrow([from.centre(), at.centre()]));
    match *command {
        Command::SetDial { ship, manoeuvre: dialled } => unhindered(view, ship, dialled).map(|it| manoeuvre(ship, it)),
        Command::Act(Action::Slam(flown)) => {
            view.forecast_slam(actor?, flown).zip(actor).map(|(it, ship)| manoeuvre(ship, it))
        }
        Command::Act(action) if action.is_shift() => {
            view.reposition(actor?, action).zip(actor).map(|(it, ship)| fly(ship, it.flight, None))
        }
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
