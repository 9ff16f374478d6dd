//! The four trajectories and the three distances.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::{Query, Res};
use egui::epaint::TextShape;
use egui::{Align2, Color32, Mesh, Pos2, Rect, Stroke, pos2, vec2};
use rangeband_mat::{Canvas, Mat, RangeBand, Token};
use rangeband_space_alert::{Element, Fate, Lane, Trajectory};
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, PANEL, TEXT};
use rangeband_ui::{art, paint};

use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pieces::{Kind, Piece};
use crate::games::space_alert::window::{Table, lane_colour};

pub fn draw_lanes(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    shown: Res<ShownMoment>,
    pieces: Query<(&Piece, &Token, &RangeBand)>,
) {
    let (diagram, mission) = (Diagram::new(&canvas, &mat), &table.view().mission);
    for distance in 1..=3 {
        draw_distance(&diagram, distance, pieces.iter().any(|(.., band)| band.distance() == Some(distance)));
    }
    if shown.is_start && table.view().being_planned().is_some() {
        diagram.text(diagram::SPARE_CUBES - vec2(0.0, 18.0), Align2::CENTER_CENTER, &tr!("sa-spare"), 12.0, MUTED);
    }
    for &lane in Lane::ALL {
        draw_lane(&diagram, lane, mission.trajectory(lane));
    }
    for (piece, token, _) in &pieces {
        let Kind::Threat(id) = piece.kind else { continue };
        let Some((threat, square)) = mission.threats().get(id.index()).zip(shown.square(mission, id)) else { continue };
        if shown.fate(id) != Fate::Active {
            continue;
        }
        let (home, stands) = (diagram::square(threat.lane, square), diagram::place(token.pose()));
        let (from, to) = (piece.room(stands).shrink(piece.width * 0.15).clamp(home), plate(threat.lane, square));
        if !to.contains(stands) {
            let tether = [from, to.clamp(from)].map(|end| diagram.at(end));
            paint::dashed(&diagram.painter, &tether, Stroke::new(1.5, lane_colour(threat.lane)));
        }
        let Some(state) = shown.state.threats.get(id.index()) else { continue };
        diagram.plate(to.expand(2.0), 9.0, GOLD.gamma_multiply(0.18), Stroke::new(2.0, GOLD));
        // Where its speed will take it.
        let next = diagram.rect(plate(threat.lane, square.saturating_sub(state.speed)).expand(1.5));
        paint::dashed_outline(&diagram.painter, &paint::corners(next), Stroke::new(1.2, GOLD));
    }
}

/// The room of a square that has a letter.
fn plate(lane: Lane, square: u8) -> Rect {
    let size = if lane == Lane::Internal { vec2(26.0, 20.0) } else { diagram::SQUARE + vec2(10.0, 0.0) };
    Rect::from_center_size(diagram::square(lane, square), size)
}

fn draw_distance(diagram: &Diagram, distance: u8, is_occupied: bool) {
    let edge = |square| diagram::square(Lane::Red, square).y + diagram::SQUARE_PITCH / 2.0;
    let (top, bottom) = (edge(5 * distance + 1), edge(5 * distance - 4));
    if distance < 3 {
        let ends = [0.0, diagram::SIZE.x].map(|x| diagram.at(pos2(x, top)));
        paint::dashed(&diagram.painter, &ends, Stroke::new(1.0, MUTED.gamma_multiply(0.35)));
    }
    let (words, ink) = (tr!("sa-distance", distance = distance), if is_occupied { TEXT } else { MUTED });
    let words = paint::line(&diagram.painter, &words, diagram.font(theme::bold, 13.0), ink, f32::INFINITY);
    let corner = diagram.at(pos2(2.0, (top + bottom) / 2.0)) + vec2(0.0, words.size().x / 2.0);
    diagram.painter.add(TextShape::new(corner, words, ink).with_angle(-FRAC_PI_2));
}

fn draw_lane(diagram: &Diagram, lane: Lane, trajectory: Trajectory) {
    let (colour, name) = (lane_colour(lane), tr!("sa-lane", lane = lane.word()));
    let (top, end) = (diagram::square(lane, trajectory.length()), diagram::square(lane, 1));
    if lane == Lane::Internal {
        diagram.plate(diagram::INSIDE, 15.0, PANEL.gamma_multiply(0.94), Stroke::new(1.0, LINE));
        diagram.text(diagram::INSIDE.left_center() + vec2(16.0, 0.0), Align2::LEFT_CENTER, &name, 13.0, colour);
    } else {
        draw_beam(diagram, top - vec2(0.0, 40.0), end + vec2(0.0, 30.0), colour);
    }
    let (width, turn) = if lane == Lane::Internal { (26.0, -FRAC_PI_2) } else { (36.0, 0.0) };
    for square in 1..=trajectory.length() {
        let rect = plate(lane, square);
        if let Some(mark) = trajectory.mark(square) {
            diagram.glow(rect.center(), rect.size() * vec2(2.0, 2.6), colour.gamma_multiply(0.4));
            diagram.plate(rect, 7.0, colour, Stroke::NONE);
            diagram.text(rect.center(), Align2::CENTER_CENTER, &format!("{mark:?}"), 14.0, INK);
        } else {
            let (at, width) = (diagram.at(rect.center()), width * diagram.scale);
            art::draw_turned(&diagram.painter, "space-alert/square", at, width, turn, colour);
        }
    }
    let whole = Rect::from_two_pos(top, end).expand2(diagram::SQUARE / 2.0);
    let title = tr!("sa-trajectory", lane = name, number = trajectory.number());
    diagram.explain(whole, lane, &title, || tr!("sa-trajectory-help", squares = trajectory.length()));
}

/// A cone of the zone's colour, which narrows and brightens towards the ship.
fn draw_beam(diagram: &Diagram, far: Pos2, near: Pos2, colour: Color32) {
    let mut mesh = Mesh::default();
    for (middle, half, light) in [(far, 62.0, 0.0), (near, 30.0, 0.2)] {
        for side in [-half, half] {
            mesh.colored_vertex(diagram.at(middle + vec2(side, 0.0)), colour.gamma_multiply(light));
        }
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    diagram.painter.add(mesh);
}
