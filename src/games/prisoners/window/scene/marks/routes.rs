//! What a model that is picked up can do: where it can go, what would stop it, and what it can see.

use bevy::prelude::Res;
use egui::{Color32, Mesh, Painter, Shape, Stroke};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat, Tools, marks};
use rangeband_prisoners::{Area, Event, Target};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, INK, TEXT, mix};
use rangeband_ui::{art, paint};

use super::{outline, spot};
use crate::games::prisoners::window::preview::{PointedAt, Preview};
use crate::games::prisoners::window::scene::miniature::role_art;
use crate::games::prisoners::window::{Table, colour};

fn shade(painter: &Painter, mat: &Mat, area: &Area, fill: Color32, rim: Stroke) {
    let mut mesh = Mesh::default();
    area.triangles.iter().flatten().for_each(|&corner| mesh.colored_vertex(mat.screen(corner), fill));
    mesh.indices = (0..mesh.vertices.len() as u32).collect();
    painter.add(mesh);
    for outline in &area.outlines {
        let mut line = mat.line(outline.iter().copied());
        // Corners that all but coincide would draw spikes.
        line.dedup_by(|a, b| a.distance(*b) < 1.0);
        painter.add(Shape::closed_line(line, rim));
    }
}

pub fn shade_reach(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let Some(reach) = &preview.reach else { return };
    let (mut painter, tint) = (mat.painter(&canvas), colour(table.view().models[reach.model.index()].side));
    if preview.focus != Some(reach.model) {
        painter.set_opacity(0.7);
    }
    let rim = mix(tint, TEXT, 0.35);
    shade(&painter, &mat, &reach.areas.run, rim.gamma_multiply(0.25), Stroke::new(1.8, rim.gamma_multiply(0.85)));
    shade(&painter, &mat, &reach.areas.walk, tint.gamma_multiply(0.36), Stroke::new(1.8, rim));
}

pub fn hatch_control_zones(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    tools: Res<Tools>,
    preview: Res<Preview>,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    let moving = preview.reach.as_ref().map(|reach| view.models[reach.model.index()].side);
    for model in view.models.iter().filter(|model| moving.map_or(tools.bands, |side| side != model.side)) {
        let Some(zone) = view.control_zone(model.id) else { continue };
        let entered = preview.route.as_ref().is_some_and(|route| route.way.zone == Some(model.id));
        let (outline, tint) = (outline(&mat, zone), colour(model.side));
        marks::hatch(&painter, &outline, 9.0, Stroke::new(1.6, tint.gamma_multiply(if entered { 0.8 } else { 0.55 })));
        painter.add(Shape::closed_line(outline, Stroke::new(if entered { 2.2 } else { 1.3 }, tint)));
    }
}

/// All three lines to one target, each red from where it is blocked.
fn draw_sight(painter: &Painter, mat: &Mat, target: &Target) {
    for line in &target.sight.lines {
        let stop = line.blocked.map_or(line.to, |(_, at)| at);
        let clear = if target.barred.is_some() { TEXT.gamma_multiply(0.6) } else { GOLD };
        painter.line(mat.line([line.from, stop]), Stroke::new(1.4, clear));
        if line.blocked.is_some() {
            paint::dashed(painter, &mat.line([stop, line.to]), Stroke::new(1.4, DANGER));
            painter.circle(mat.screen(stop), 3.0, DANGER, Stroke::new(1.0, INK));
        }
    }
}

pub fn draw_sight_lines(canvas: Res<Canvas>, mat: Res<Mat>, pointer: Res<PointedAt>, preview: Res<Preview>) {
    let painter = mat.painter(&canvas);
    for target in &preview.sights {
        if [preview.target, pointer.hovered_model()].contains(&Some(target.model)) {
            draw_sight(&painter, &mat, target);
        } else if target.barred.is_none() {
            paint::dashed(&painter, &mat.line([target.gap.from, target.gap.to]), Stroke::new(1.2, GOOD));
        }
    }
}

fn draw_path(painter: &Painter, mat: &Mat, path: impl IntoIterator<Item = Point>, ink: Color32) {
    let mut line = mat.line(path);
    line.dedup_by(|a, b| a.distance(*b) < 1.0);
    for stroke in [Stroke::new(7.0, INK.gamma_multiply(0.55)), Stroke::new(3.5, ink)] {
        painter.line(line.clone(), stroke);
    }
}

pub fn lay_route(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let mut painter = mat.painter(&canvas);
    if let Some(route) = &preview.route {
        let (model, ink) = (&table.view().models[route.model.index()], if route.is_legal { GOLD } else { DANGER });
        draw_path(&painter, &mat, [model.at].into_iter().chain(route.way.path.iter().copied()), ink);
        let (centre, radius) = spot(&mat, model.base());
        painter.circle_filled(centre, radius, mix(INK, colour(model.side), 0.2));
        paint::dashed_outline(&painter, &outline(&mat, model.base()), Stroke::new(1.5, ink));
        art::draw_turned(&painter, role_art(&model.profile), centre, radius * 1.06, 0.0, colour(model.side));
        for &waypoint in &route.waypoints {
            painter.circle(mat.screen(waypoint), 5.5, INK, Stroke::new(2.5, ink));
        }
    } else if let Some(playing) = table.playing_event()
        && let Event::Moved { path, .. } = &playing.event
    {
        painter.set_opacity(1.0 - playing.progress);
        draw_path(&painter, &mat, path.iter().copied(), GOLD);
    }
}
