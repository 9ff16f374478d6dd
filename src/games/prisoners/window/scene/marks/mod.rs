//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

mod effects;
mod figures;
mod labels;
mod routes;
mod zones;

use bevy::prelude::IntoScheduleConfigs;
use egui::Pos2;
use rangeband_geometry::Circle;
use rangeband_mat::Mat;
use rangeband_ui::paint;

use crate::table::SystemChain;

pub fn systems() -> SystemChain {
    (
        zones::shade_zones,
        zones::mark_sectors,
        zones::draw_edges_and_scale,
        routes::shade_reach,
        routes::hatch_control_zones,
        routes::draw_sight_lines,
        zones::lay_bench,
        routes::lay_route,
        (figures::draw_shadows, rangeband_mat::paint_art_over_marks, figures::mark_cages, figures::draw_badges).chain(),
        labels::label_pieces,
        effects::show_playing_event,
    )
        .chain()
}

/// Its centre and radius on the screen.
fn spot(mat: &Mat, circle: Circle) -> (Pos2, f32) {
    (mat.screen(circle.centre), circle.radius as f32 * mat.scale())
}

fn outline(mat: &Mat, circle: Circle) -> Vec<Pos2> {
    let (centre, radius) = spot(mat, circle);
    paint::polygon_round(centre, radius, 64)
}
