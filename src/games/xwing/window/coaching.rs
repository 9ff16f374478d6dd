//! What the coach and the set-up lab show of X-Wing.

use rangeband_geometry::{Point, Pose};
use rangeband_mat::PlanPainter;
use rangeband_text::Tone;
use rangeband_xwing::{Action, Command, Decision, Flight, Piece, ShipId, View, XWing};

use super::scene::pieces::Shows;
use super::{number, tone};
use crate::games::xwing::text;
use crate::table::DuelUi;

impl DuelUi for XWing {
    type Shown = Shows;

    fn piece(shown: &Shows) -> Option<Piece> {
        Some(shown.0)
    }

    fn dots(view: &View) -> Vec<(Point, Tone)> {
        let ships = view.ships.iter().map(|ship| (ship.pose, tone(ship.side)));
        let objects = view.objects.iter().map(|object| (object.pose, Tone::Objective));
        ships.chain(objects).filter_map(|(pose, tone)| Some((pose?.centre(), tone))).collect()
    }
}

pub fn sketch_command(sketch: &PlanPainter, view: &View, decision: &Decision, command: &Command) -> Option<()> {
    let base = |ship: ShipId, pose: Pose| sketch.base(view[ship].size().base(pose).points().to_vec(), &number(ship));
    let fly = |ship: ShipId, flight: Flight, to: Pose| {
        let along = |step: u8| {
            Some(
                flight
                    .template?
                    .start
                    .then(flight.template?.path.at(flight.template?.path.length() * f64::from(step) / 12.0)),
            )
        };
        sketch.arrow((0..=12).filter_map(along).map(Pose::centre));
        base(ship, to);
    };
    let actor = match *decision {
        Decision::Act { ship, .. } | Decision::Attack { ship, .. } => Some(ship),
        _ => None,
    };
    let aim = |at: Pose| actor.and_then(|ship| view[ship].pose).map(|from| sketch.arrow([from.centre(), at.centre()]));
    match *command {
        Command::SetDial { ship, manoeuvre } => {
            view.forecast(ship, manoeuvre).map(|it| fly(ship, it.flight, it.unblocked))
        }
        Command::Act(Action::Boost(bearing)) => {
            Some(view.boost(actor?, bearing)?.flight).zip(actor).map(|(it, ship)| fly(ship, it, it.to))
        }
        Command::Act(Action::BarrelRoll { flank, offset }) => {
            Some(view.barrel_roll(actor?, flank, offset)?.flight).zip(actor).map(|(it, ship)| fly(ship, it, it.to))
        }
        Command::Act(Action::Lock(target) | Action::Card { target: Some(target), .. })
        | Command::Attack { target, .. } => aim(view[target].pose?),
        Command::Act(Action::Object { object, .. }) => aim(view.pose_of(Piece::Object(object))?),
        Command::Choose(choice) => {
            let &Decision::Choose { about, .. } = decision else { return None };
            view.forecast_choice(about, choice).zip(about.ship()).map(|(it, ship)| fly(ship, it.flight, it.flight.to))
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
