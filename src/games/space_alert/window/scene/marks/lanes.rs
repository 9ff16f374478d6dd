//! The four trajectories and the three distances.

use bevy::prelude::{Query, Res};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};
use rangeband_mat::{Canvas, Mat, RangeBand, Token};
use rangeband_space_alert::{Element, Fate, Lane, Trajectory};
use rangeband_text::tr;
use rangeband_ui::paint;
use rangeband_ui::theme::{GOLD, INK, LINE, MUTED, OBJECTIVE, TEXT, WELL, mix};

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
        let occupied = pieces.iter().any(|(.., band)| band.distance() == Some(distance));
        draw_distance(&diagram, distance, occupied);
    }
    let strip = Rect::from_min_max(pos2(diagram::INSIDE, 0.0), diagram::SIZE.to_pos2());
    diagram.plate(strip, 0.0, mix(WELL, OBJECTIVE, 0.07), Stroke::new(1.0, mix(LINE, OBJECTIVE, 0.15)));
    if shown.is_start && table.view().being_planned().is_some() {
        diagram.text(diagram::SPARE_CUBES - vec2(0.0, 26.0), Align2::CENTER_CENTER, &tr!("sa-spare"), 12.0, MUTED);
    }
    for &lane in Lane::ALL.iter() {
        draw_lane(&diagram, lane, mission.trajectory(lane));
    }
    for (piece, token, _) in &pieces {
        let Kind::Threat(id) = piece.kind else { continue };
        let (Some(threat), Some(state)) = (mission.threats().get(id.index()), shown.state.threats.get(id.index()))
        else {
            continue;
        };
        if state.fate == Fate::Active {
            let (at, colour) = (diagram::square(threat.lane, state.square), lane_colour(threat.lane));
            diagram
                .painter
                .line_segment([at, diagram::place(token.pose())].map(|end| diagram.at(end)), Stroke::new(2.0, colour));
            if threat.lane != Lane::Internal {
                let marker = Rect::from_center_size(at, diagram::SQUARE + vec2(6.0, 2.0));
                match mission.trajectory(threat.lane).mark(state.square) {
                    Some(_) => diagram.plate(marker.expand(2.0), 7.0, Color32::TRANSPARENT, Stroke::new(2.0, GOLD)),
                    None => {
                        diagram.plate(marker, 5.0, INK, Stroke::new(2.0, GOLD));
                        diagram.disc(at, 4.0, GOLD, Stroke::NONE);
                    }
                }
            }
            draw_next_move(
                &diagram,
                at,
                diagram::square(threat.lane, state.square.saturating_sub(state.speed).max(1)),
                colour,
            );
        }
    }
}

fn draw_distance(diagram: &Diagram, distance: u8, occupied: bool) {
    let edge = |square| diagram::square(Lane::Red, square).y + diagram::SQUARE_PITCH / 2.0;
    let (top, bottom) = (edge(if distance == 3 { 17 } else { 5 * distance + 1 }), edge(5 * distance - 4));
    let band = Rect::from_x_y_ranges(0.0..=diagram::INSIDE, top..=bottom);
    diagram.plate(band, 0.0, TEXT.gamma_multiply(0.02 * f32::from(3 - distance)), Stroke::NONE);
    paint::dashed(
        &diagram.painter,
        &[diagram.at(band.left_top()), diagram.at(band.right_top())],
        Stroke::new(1.0, LINE),
    );
    let label = tr!("sa-distance", distance = distance).to_uppercase();
    diagram.text(
        band.right_bottom() - vec2(8.0, 12.0),
        Align2::RIGHT_CENTER,
        &label,
        12.0,
        if occupied { TEXT } else { MUTED },
    );
}

fn draw_lane(diagram: &Diagram, lane: Lane, trajectory: Trajectory) {
    let (colour, name) = (lane_colour(lane), tr!("sa-lane", lane = lane.word()));
    let top = diagram::square(lane, trajectory.length());
    match lane {
        Lane::Internal => diagram.text(top - vec2(0.0, 30.0), Align2::CENTER_CENTER, &name, 12.5, colour),
        _ => diagram.text(pos2(top.x, 15.0), Align2::CENTER_CENTER, &name.to_uppercase(), 12.0, colour),
    }
    for square in 1..=trajectory.length() {
        let rect = Rect::from_center_size(diagram::square(lane, square), diagram::SQUARE);
        match trajectory.mark(square) {
            Some(mark) => {
                diagram.plate(rect.expand2(vec2(3.0, 1.0)), 5.0, colour, Stroke::NONE);
                diagram.text(rect.center(), Align2::CENTER_CENTER, &format!("{mark:?}"), 13.0, INK);
            }
            None => diagram.plate(rect, 4.0, mix(INK, colour, 0.16), Stroke::new(1.0, mix(INK, colour, 0.5))),
        }
    }
    let whole = Rect::from_two_pos(top, diagram::square(lane, 1)).expand2(diagram::SQUARE / 2.0);
    let title = tr!("sa-trajectory", lane = name, number = trajectory.number());
    diagram.explain(whole, lane, &title, || tr!("sa-trajectory-help", squares = trajectory.length()));
}

/// A dashed arrow to where the threat's speed will take it.
fn draw_next_move(diagram: &Diagram, from: Pos2, to: Pos2, colour: Color32) {
    let bulge = |share: f32| vec2(19.0 + 44.0 * share * (1.0 - share), 0.0);
    let curve =
        Vec::from_iter((0..=12).map(|step| step as f32 / 12.0).map(|it| diagram.at(from.lerp(to, it) + bulge(it))));
    paint::dashed(&diagram.painter, &curve, Stroke::new(1.3, colour));
    let head = [vec2(-1.0, 3.0), vec2(-1.0, -6.0), vec2(7.0, -2.0)].map(|corner| diagram.at(to + bulge(1.0) + corner));
    diagram.painter.add(Shape::convex_polygon(head.into(), colour, Stroke::NONE));
}
