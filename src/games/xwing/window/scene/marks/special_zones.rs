//! Where a card lets a ship be set up, besides its own zone.

use bevy::prelude::Res;
use egui::{Pos2, Shape, Stroke};
use rangeband_mat::{Canvas, Mat, marks};
use rangeband_ui::paint;
use rangeband_xwing::KeepOut;

use super::surround;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::{Table, colour};

pub fn shade_special_zones(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let Some(zones) = &preview.zones else { return };
    let (view, whole) = (table.view(), mat.area(table.view().table.rect()));
    let painter = mat.painter(&canvas).with_clip_rect(whole);
    let line_round = |it: &KeepOut| {
        let mut line: Vec<Pos2> = mat.line(surround(&it.outline, it.distance));
        line.dedup_by(|a, b| a.distance(*b) < 0.5);
        line
    };
    for (zone, owner) in zones.special.iter().filter_map(|zone| Some((zone, view.ship(zone.card.ship)?))) {
        let tint = colour(owner.side);
        let line = zone.near.as_ref().map_or_else(|| paint::corners(whole.shrink(1.0)).to_vec(), line_round);
        painter.add(Shape::convex_polygon(line.clone(), tint.gamma_multiply(0.1), Stroke::NONE));
        paint::dashed_outline(&painter, &line, Stroke::new(1.2, tint));
        zone.keep_out.iter().for_each(|it| marks::keep_out(&painter, &line_round(it)));
    }
}
