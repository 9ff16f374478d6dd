//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

mod cages;
mod effects;
mod figures;
mod labels;
mod routes;
mod zones;

use bevy::prelude::{IntoScheduleConfigs, Query, Res, ResMut};
use egui::Pos2;
use rangeband_geometry::Circle;
use rangeband_mat::{Mat, Token};
use rangeband_ui::paint;

use super::crowd::{Crowd, Disc};
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::Piece;
use crate::table::SystemChain;

pub fn systems() -> SystemChain {
    (
        count_crowd,
        zones::shade_zones,
        zones::mark_sectors,
        routes::shade_reach,
        routes::outline_control_zones,
        cages::draw_floors,
        routes::draw_sight_lines,
        routes::lay_route,
        figures::draw_models,
        cages::draw_bars,
        figures::draw_tokens,
        effects::show_playing_event,
        labels::name_pieces,
        labels::write_labels,
    )
        .chain()
}

fn count_crowd(mat: Res<Mat>, table: Res<Table>, tokens: Query<(&Piece, &Token)>, mut crowd: ResMut<Crowd>) {
    *crowd = Crowd::new(&mat, table.view(), tokens.iter().map(|(&piece, token)| (piece, token.pose().centre())));
    // Entities come in no fixed order, and tokens must not swap places from frame to frame.
    crowd.pieces.sort_by_key(|&(piece, _)| piece);
}

fn outline(mat: &Mat, circle: Circle) -> Vec<Pos2> {
    let Disc { centre, radius } = Disc::of(mat, circle);
    paint::polygon_round(centre, radius, 64)
}
