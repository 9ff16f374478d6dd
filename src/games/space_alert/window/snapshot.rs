//! The ship and its threats in small, for the saved games.

use bevy_egui::egui::{Color32, Rect};
use rangeband_space_alert::{Element, Lane, SpaceAlert, State, Station, View};

use super::pieces::{self, Kind};
use super::scene::Scene;
use super::{chart, crew_colour, draw, lane_colour};
use crate::mat::{Art, Snapshot};
use crate::overlay::theme::{INK, WELL, mix};
use crate::table::Staged;

/// A threat of true size would be a speck.
const ENLARGED: f32 = 1.6;

pub fn of(view: &View) -> Snapshot {
    let mut snapshot = Snapshot::of(SpaceAlert::surface(view));
    snapshot.place(Art::new("space-alert/hull", chart::HULL.width().into()), chart::pose(chart::HULL.center()));
    let mut plate = |rect: Rect, colour, light| {
        snapshot.plate(
            chart::pose(rect.center()).centre(),
            rect.size(),
            mix(WELL, colour, light),
            mix(INK, colour, 0.6),
        )
    };
    Station::ALL.iter().for_each(|&station| plate(chart::room(station), lane_colour(station.zone()), 0.2));
    for &lane in Lane::ALL {
        let trajectory = view.mission.trajectory(lane);
        for square in 1..=trajectory.length() {
            let light = if trajectory.mark(square).is_some() { 1.0 } else { 0.15 };
            plate(Rect::from_center_size(chart::square(lane, square), chart::SQUARE), lane_colour(lane), light);
        }
    }
    let mut scene = Scene::default();
    scene.is_start = view.state().is_none();
    scene.state = view.state().cloned().unwrap_or_else(|| State::new(&view.mission, &view.boards()));
    for (piece, at) in pieces::wanted(view, &scene) {
        let (name, width, tint) = match piece.kind {
            Kind::SpareCube(_) => continue,
            Kind::Cube(..) => ("cube".to_owned(), piece.width, Color32::WHITE),
            Kind::Crew(member) => ("pawn".to_owned(), piece.width * ENLARGED, crew_colour(member)),
            Kind::Threat(id) | Kind::Intruder(id, _) => {
                let Some(threat) = view.mission.threats().get(id.index()) else { continue };
                (draw::threat_art(&threat.card), piece.width * ENLARGED, Color32::WHITE)
            }
        };
        snapshot.place_tinted(Art::new(format!("space-alert/{name}"), width.into()), chart::pose(at), tint);
    }
    snapshot
}
