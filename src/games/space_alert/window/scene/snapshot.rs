//! The ship and its threats as a picture, for the saved games and the result.

use egui::{Color32, Pos2, Rect, vec2};
use rangeband_mat::{Art, Snapshot};
use rangeband_space_alert::{Element, Fate, Lane, Mode, SpaceAlert, Tile, View, Zone};
use rangeband_ui::theme::{INK, mix};

use super::moment::ShownMoment;
use super::pieces::Kind;
use super::{diagram, pictures, pieces, placement};
use crate::games::space_alert::window::{crew_colour, lane_colour};
use crate::table::GameUi;

/// Each threat that has come is where it ended, and a destroyed one is a wreck in flames.
pub fn of(view: &View) -> Snapshot {
    let (mut snapshot, shown, mission) =
        (Snapshot::of(SpaceAlert::surface(view)), ShownMoment::of(view), &view.mission);
    for &lane in Lane::ALL {
        let (trajectory, colour) = (mission.trajectory(lane), lane_colour(lane));
        for square in 1..=trajectory.length() {
            let fill = mix(INK, colour, if trajectory.mark(square).is_some() { 1.0 } else { 0.2 });
            let rect = Rect::from_center_size(diagram::square(lane, square), diagram::SQUARE - vec2(5.0, 2.0));
            snapshot.plate(diagram::pose(rect.center()).centre(), rect.size(), fill, mix(INK, colour, 0.6));
        }
    }
    let mut place = |name: &str, at: Pos2, width: f32, tint| {
        snapshot.place(Art { tint, ..Art::new(format!("space-alert/{name}"), width.into()) }, diagram::pose(at));
    };
    place("hull", diagram::HULL.center(), diagram::HULL.width(), Color32::WHITE);
    for &zone in Zone::ALL {
        for (index, tile) in shown.state.ship.tiles[zone].iter().enumerate() {
            let face = if mission.mode == Mode::TestRun { Tile::Structure } else { tile };
            let scorched = diagram::room(zone.lower()).center_top() + vec2(index as f32 * 24.0 - 60.0, 0.0);
            place("blast", scorched + vec2(0.0, [-22.0, 44.0, 12.0][index % 3]), 52.0, Color32::WHITE);
            place(&format!("damage-{}", face.word()), diagram::tile(zone, index), 26.0, Color32::WHITE);
        }
    }
    let last_square =
        |id| shown.square(mission, id).or(shown.state.threats.get(Element::index(id)).map(|it| it.square));
    let figures = placement::figures(mission, &shown.state, |id| last_square(id).is_some());
    let cubes = pieces::cubes(&shown.state.ship);
    for (piece, at) in cubes.chain(placement::threats(mission, last_square)).chain(figures) {
        match piece.kind {
            Kind::Cube(..) | Kind::SpareCube(_) => place("cube", at, piece.width, Color32::WHITE),
            Kind::Crew(member) => place("pawn", at, piece.width, crew_colour(view, member)),
            Kind::Threat(id) | Kind::Intruder(id, _) => {
                let threat = mission.threats().get(id.index()).filter(|it| !pictures::is_track_marker(it, &piece));
                let Some(threat) = threat else { continue };
                let is_wreck = shown.fate(id) == Fate::Destroyed;
                let tint = if is_wreck { Color32::from_gray(175) } else { Color32::WHITE };
                place(&pictures::threat_art(&threat.card), at, piece.width, tint);
                if is_wreck {
                    place("blast", at + vec2(0.2, 0.16) * piece.width, piece.width * 0.6, Color32::WHITE);
                }
            }
        }
    }
    snapshot
}
