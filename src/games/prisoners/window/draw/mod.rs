//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

mod effects;
mod figures;
mod labels;
mod routes;
mod zones;

use bevy::prelude::IntoScheduleConfigs;
use bevy_egui::egui::Pos2;
use rangeband_geometry::Circle;

use crate::mat::Mat;
use crate::overlay::paint;
use crate::table::Chain;

pub fn systems() -> Chain {
    (
        zones::shade_zones,
        zones::mark_sectors,
        zones::draw_edges_and_scale,
        routes::shade_reach,
        routes::hatch_control_zones,
        routes::draw_sight_lines,
        zones::lay_bench,
        routes::lay_route,
        figures::draw_figures,
        labels::label_pieces,
        effects::show_beat,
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
