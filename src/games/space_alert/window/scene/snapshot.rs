//! The ship and its threats in small, for the saved games.

use super::pictures;
use egui::{Color32, Rect};
use rangeband_mat::{Art, Snapshot};
use rangeband_space_alert::{Element, Lane, SpaceAlert, State, Station, View};
use rangeband_ui::theme::{INK, WELL, mix};

use super::moment::ShownMoment;
use super::pieces::Kind;
use super::{diagram, pieces};
use crate::games::space_alert::window::{crew_colour, lane_colour};
use crate::table::GameUi;

/// A threat of true size would be a speck.
const ENLARGED: f32 = 1.6;

pub fn of(view: &View) -> Snapshot {
    let mut snapshot = Snapshot::of(SpaceAlert::surface(view));
    snapshot.place(Art::new("space-alert/hull", diagram::HULL.width().into()), diagram::pose(diagram::HULL.center()));
    let mut plate = |rect: Rect, colour, light| {
        snapshot.plate(
            diagram::pose(rect.center()).centre(),
            rect.size(),
            mix(WELL, colour, light),
            mix(INK, colour, 0.6),
        )
    };
    for &station in Station::ALL.iter() {
        plate(diagram::room(station), lane_colour(station.zone()), 0.2);
    }
    for &lane in Lane::ALL {
        let trajectory = view.mission.trajectory(lane);
        for square in 1..=trajectory.length() {
            let light = if trajectory.mark(square).is_some() { 1.0 } else { 0.15 };
            plate(Rect::from_center_size(diagram::square(lane, square), diagram::SQUARE), lane_colour(lane), light);
        }
    }
    let mut shown = ShownMoment::default();
    shown.is_start = view.state().is_none();
    shown.state = view.state().cloned().unwrap_or_else(|| State::new(&view.mission, &view.boards()));
    for (piece, at) in pieces::wanted(view, &shown) {
        let (name, width, tint) = match piece.kind {
            Kind::SpareCube(_) => continue,
            Kind::Cube(..) => ("cube".to_owned(), piece.width, Color32::WHITE),
            Kind::Crew(member) => ("pawn".to_owned(), piece.width * ENLARGED, crew_colour(member)),
            Kind::Threat(id) | Kind::Intruder(id, _) => {
                let Some(threat) = view.mission.threats().get(id.index()) else { continue };
                (pictures::threat_art(&threat.card), piece.width * ENLARGED, Color32::WHITE)
            }
        };
        snapshot.place(Art { tint, ..Art::new(format!("space-alert/{name}"), width.into()) }, diagram::pose(at));
    }
    snapshot
}
