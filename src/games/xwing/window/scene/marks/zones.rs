//! Whose edge is whose, and where a piece may be set up.

use bevy::prelude::Res;
use egui::{Painter, Rect, Stroke, StrokeKind, pos2};
use rangeband_geometry::{Point, Pose};

use rangeband_mat::{Canvas, Edge, Mat, marks};
use rangeband_text::{tr, values};
use rangeband_ui::paint;
use rangeband_ui::theme::{DANGER, MUTED};
use rangeband_xwing::{Object, Phase, Piece, Setup, SetupStep, Side, TableEdge, View};

use crate::games::xwing::text;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::crowd::Crowd;
use crate::games::xwing::window::{Table, colour};

const OWN_EDGES: [(Edge, Side); 2] = [(Edge::North, Side::First), (Edge::South, Side::Second)];

/// The line at this distance all round an outline.
pub fn surround(outline: &[Point], distance: f64) -> impl Iterator<Item = Point> {
    // Each side is visited twice, from just before its normal and from just after.
    let headings = (0..72).flat_map(|step| [-0.01, 0.01].map(|hair| f64::from(step) * 5.0 + hair));
    headings.filter_map(move |heading| {
        let way = Pose::new(0.0, 0.0, heading).to_table(Point::new(0.0, 1.0));
        Some(*outline.iter().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))? + way * distance)
    })
}

pub fn shade_zones(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (Some(zones), Some((seat, _))) = (&preview.zones, table.decision()) else { return };
    let (painter, tint) = (mat.painter(&canvas), Side::of(seat).map_or(MUTED, colour));
    let mut shaded: Vec<Rect> = Vec::new();
    for zone in zones.allowed.iter().map(|&zone| mat.area(zone)) {
        painter.rect(zone, 0, tint.gamma_multiply(0.15), Stroke::new(1.2, tint), StrokeKind::Inside);
        shaded.push(zone);
    }
    for keep_out in zones.keep_out.iter().filter(|keep_out| keep_out.distance > 0.0) {
        let mut outline = mat.line(surround(&keep_out.outline, keep_out.distance));
        outline.dedup_by(|a, b| a.distance(*b) < 0.5);
        paint::dashed_outline(&painter, &outline, Stroke::new(1.0, DANGER.gamma_multiply(0.45)));
        for &zone in shaded.iter() {
            marks::keep_out(&painter.with_clip_rect(zone), &outline);
        }
    }
}

pub fn colour_edges(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let view = table.view();
    if let Some((edge, side)) = preview.edge {
        let own = view
            .ships
            .iter()
            .find(|ship| ship.side == side)
            .map(|ship| view.zones(&Setup::default(), Piece::Ship(ship.id)));
        let depth = own.and_then(|zones| zones.allowed.first().map(|zone| zone.max.y - zone.min.y));
        let strip = mat.area(view.table.strip(edge, depth.unwrap_or(0.0)));
        let tint = colour(side);
        mat.painter(&canvas).rect(strip, 0, tint.gamma_multiply(0.22), Stroke::new(1.5, tint), StrokeKind::Inside);
    } else if are_edges_owned(view, &preview) {
        marks::colour_edges(&mat.painter(&canvas), &mat, OWN_EDGES.map(|(edge, side)| (edge, colour(side))));
    }
}

/// Where a side chooses its edge, no edge is anyone's while the asteroids go down.
fn are_edges_owned(view: &View, preview: &Preview) -> bool {
    preview.edge.is_none()
        && (!view.mission.setup.contains(&SetupStep::ChooseEdge)
            || view.phase != Phase::Setup
            || view.asteroids.iter().all(|rock| rock.pose.is_some()))
}

pub fn write_captions(painter: &Painter, mat: &Mat, view: &View, preview: &Preview, crowd: &mut Crowd) {
    let waiting = preview.drafted.iter().filter(|(.., placed)| !placed).map(|(_, pose, _)| mat.screen(pose.centre()));
    let rows = Rect::from_points(&Vec::from_iter(waiting));
    if preview.zones.is_some() && rows.is_finite() {
        let clear = 42.0 * mat.scale() + 20.0;
        let heights = [rows.top() - clear, rows.bottom() + clear, rows.top() - clear - 30.0];
        crowd.caption(painter, &heights.map(|y| pos2(rows.center().x, y)), &tr!("xw-waiting"), MUTED);
    }
    let named = |(edge, side)| {
        let name = tr!("xw-edge", side = text::side_name(view, side));
        let leaves_here = |it: &&Object| {
            it.pose
                .zip(view.kind_of(it.id).drifts.as_ref())
                .is_some_and(|(pose, _)| (pose.heading - TableEdge::of(side).inwards()).abs() == 180.0)
        };
        let drifting = view.objects.iter().find(leaves_here).filter(|_| view.phase != Phase::Setup);
        let words =
            drifting.map_or(name.clone(), |it| text::about_object(view, "xw-edge-escape", it.id, values!(edge = name)));
        (edge, words, colour(side))
    };
    if are_edges_owned(view, preview) {
        crowd.name_edges(painter, mat, OWN_EDGES.map(named));
    }
}
