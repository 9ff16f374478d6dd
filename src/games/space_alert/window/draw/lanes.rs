//! The four trajectories and the three distances.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};
use rangeband_space_alert::{Element, Fate, Lane, Trajectory};

use super::super::chart::{self, Chart};
use super::super::pieces::{Kind, Piece};
use super::super::scene::Scene;
use super::super::{Table, lane_colour};
use crate::mat::{Mat, RangeBand, Token};
use crate::overlay::paint;
use crate::overlay::theme::{GOLD, INK, LINE, MUTED, OBJECTIVE, TEXT, WELL, mix};
use crate::window::Canvas;
use crate::words::say;

pub fn draw_lanes(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    scene: Res<Scene>,
    pieces: Query<(&Piece, &Token, &RangeBand)>,
) {
    let (chart, mission) = (Chart::new(&canvas, &mat), &table.view().mission);
    for distance in 1..=3 {
        let occupied = pieces.iter().any(|(.., band)| band.plain == Some(distance));
        draw_distance(&chart, distance, occupied);
    }
    let strip = Rect::from_min_max(pos2(chart::INSIDE, 0.0), chart::SIZE.to_pos2());
    chart.plate(strip, 0.0, mix(WELL, OBJECTIVE, 0.07), Stroke::new(1.0, mix(LINE, OBJECTIVE, 0.15)));
    if scene.is_start && table.view().being_planned().is_some() {
        chart.text(chart::SPARE_CUBES - vec2(0.0, 26.0), Align2::CENTER_CENTER, &say!("sa-spare"), 12.0, MUTED);
    }
    Lane::ALL.iter().for_each(|&lane| draw_lane(&chart, lane, mission.trajectory(lane)));
    for (piece, token, _) in &pieces {
        let Kind::Threat(id) = piece.kind else { continue };
        let (Some(threat), Some(state)) = (mission.threats().get(id.index()), scene.state.threats.get(id.index()))
        else {
            continue;
        };
        if state.fate == Fate::Active {
            let (at, colour) = (chart::square(threat.lane, state.square), lane_colour(threat.lane));
            chart
                .painter
                .line_segment([at, chart::place(token.pose())].map(|end| chart.at(end)), Stroke::new(2.0, colour));
            if threat.lane != Lane::Internal {
                let marker = Rect::from_center_size(at, chart::SQUARE + vec2(6.0, 2.0));
                match mission.trajectory(threat.lane).mark(state.square) {
                    Some(_) => chart.plate(marker.expand(2.0), 7.0, Color32::TRANSPARENT, Stroke::new(2.0, GOLD)),
                    None => {
                        chart.plate(marker, 5.0, INK, Stroke::new(2.0, GOLD));
                        chart.disc(at, 4.0, GOLD, Stroke::NONE);
                    }
                }
            }
            draw_next_move(
                &chart,
                at,
                chart::square(threat.lane, state.square.saturating_sub(state.speed).max(1)),
                colour,
            );
        }
    }
}

fn draw_distance(chart: &Chart, distance: u8, occupied: bool) {
    let edge = |square| chart::square(Lane::Red, square).y + chart::SQUARE_PITCH / 2.0;
    let (top, bottom) = (edge(if distance == 3 { 17 } else { 5 * distance + 1 }), edge(5 * distance - 4));
    let band = Rect::from_x_y_ranges(0.0..=chart::INSIDE, top..=bottom);
    chart.plate(band, 0.0, TEXT.gamma_multiply(0.02 * f32::from(3 - distance)), Stroke::NONE);
    paint::dashed(&chart.painter, &[chart.at(band.left_top()), chart.at(band.right_top())], Stroke::new(1.0, LINE));
    let label = say!("sa-distance", distance = distance).to_uppercase();
    chart.text(
        band.right_bottom() - vec2(8.0, 12.0),
        Align2::RIGHT_CENTER,
        &label,
        12.0,
        if occupied { TEXT } else { MUTED },
    );
}

fn draw_lane(chart: &Chart, lane: Lane, trajectory: Trajectory) {
    let (colour, name) = (lane_colour(lane), say!("sa-lane", lane = lane.word()));
    let top = chart::square(lane, trajectory.length());
    match lane {
        Lane::Internal => chart.text(top - vec2(0.0, 30.0), Align2::CENTER_CENTER, &name, 12.5, colour),
        _ => chart.text(pos2(top.x, 15.0), Align2::CENTER_CENTER, &name.to_uppercase(), 12.0, colour),
    }
    for square in 1..=trajectory.length() {
        let rect = Rect::from_center_size(chart::square(lane, square), chart::SQUARE);
        match trajectory.mark(square) {
            Some(mark) => {
                chart.plate(rect.expand2(vec2(3.0, 1.0)), 5.0, colour, Stroke::NONE);
                chart.text(rect.center(), Align2::CENTER_CENTER, &format!("{mark:?}"), 13.0, INK);
            }
            None => chart.plate(rect, 4.0, mix(INK, colour, 0.16), Stroke::new(1.0, mix(INK, colour, 0.5))),
        }
    }
    let whole = Rect::from_two_pos(top, chart::square(lane, 1)).expand2(chart::SQUARE / 2.0);
    let title = say!("sa-trajectory", lane = name, number = trajectory.number());
    chart.explain(whole, lane, &title, || say!("sa-trajectory-help", squares = trajectory.length()));
}

/// A dashed arrow to where the threat's speed will take it.
fn draw_next_move(chart: &Chart, from: Pos2, to: Pos2, colour: Color32) {
    let bulge = |share: f32| vec2(19.0 + 44.0 * share * (1.0 - share), 0.0);
    let curve =
        Vec::from_iter((0..=12).map(|step| step as f32 / 12.0).map(|it| chart.at(from.lerp(to, it) + bulge(it))));
    paint::dashed(&chart.painter, &curve, Stroke::new(1.3, colour));
    let head = [vec2(-1.0, 3.0), vec2(-1.0, -6.0), vec2(7.0, -2.0)].map(|corner| chart.at(to + bulge(1.0) + corner));
    chart.painter.add(Shape::convex_polygon(head.into(), colour, Stroke::NONE));
}
