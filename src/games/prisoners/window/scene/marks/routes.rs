//! What a model that is picked up can do: where it can go, what would stop it, and what it can see.

use bevy::prelude::Res;
use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke};
use rangeband_mat::{Canvas, Mat, Tools};
use rangeband_prisoners::{Area, Event, Target};
use rangeband_ui::paint;
use rangeband_ui::theme::{DANGER, GOLD, GOOD, INK, TEXT, mix};

use super::outline;
use crate::games::prisoners::window::preview::{PointedAt, Preview};
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::games::prisoners::window::{Table, colour};

/// A path round a base has many corners, and only those that are this many points apart get a dot.
const DOT_SPACING: f32 = 30.0;

fn draw_rim(painter: &Painter, mat: &Mat, area: &Area, rim: Stroke) {
    for outline in &area.outlines {
        let mut line = mat.line(outline.iter().copied());
        // Corners that all but coincide would draw spikes.
        line.dedup_by(|a, b| a.distance(*b) < 1.0);
        painter.add(Shape::closed_line(line, rim));
    }
}

/// Shades the reach of the action that is lit. The other length is only a faint line.
pub fn shade_reach(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let Some(reach) = &preview.reach else { return };
    let (painter, areas) = (mat.painter(&canvas), &reach.areas);
    let tint = mix(colour(table.view().models[reach.model.index()].side), TEXT, 0.35);
    let (lit, other) = if preview.runs { (&areas.run, &areas.walk) } else { (&areas.walk, &areas.run) };
    let strength = if preview.focus == Some(reach.model) { 0.2 } else { 0.12 };
    let mut mesh = Mesh::default();
    lit.triangles
        .iter()
        .flatten()
        .for_each(|&corner| mesh.colored_vertex(mat.screen(corner), tint.gamma_multiply(strength)));
    mesh.indices = (0..mesh.vertices.len() as u32).collect();
    painter.add(mesh);
    draw_rim(&painter, &mat, other, Stroke::new(1.0, tint.gamma_multiply(0.35)));
    draw_rim(&painter, &mat, lit, Stroke::new(1.5, tint.gamma_multiply(0.85)));
}

/// Only those that the path meets or bends round, unless the player has asked for them all.
pub fn outline_control_zones(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    tools: Res<Tools>,
    preview: Res<Preview>,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    let route = preview.route.as_ref().filter(|route| route.words.is_some());
    for model in &view.models {
        let route = route.filter(|route| view.models[route.model.index()].side != model.side);
        let Some(zone) = (tools.bands || route.is_some()).then(|| view.control_zone(model.id)).flatten() else {
            continue;
        };
        let is_met = route.is_some_and(|route| {
            let near = zone.grown(view.models[route.model.index()].radius + 0.15);
            route.way.path.iter().any(|&corner| near.contains(corner))
        });
        if is_met || tools.bands {
            let (Disc { centre, radius }, tint) = (Disc::of(&mat, zone), colour(model.side));
            painter.circle_filled(centre, radius, tint.gamma_multiply(0.1));
            paint::dashed_outline(&painter, &outline(&mat, zone), Stroke::new(1.4, tint.gamma_multiply(0.8)));
        }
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

/// It has a dot at each bend, and an arrowhead at the rim of the base at its end.
fn draw_path(painter: &Painter, mut line: Vec<Pos2>, radius: f32, ink: Color32) {
    line.dedup_by(|a, b| a.distance(*b) < 1.0);
    let Some(&end) = line.last() else { return };
    for stroke in [Stroke::new(7.5, INK.gamma_multiply(0.6)), Stroke::new(4.0, ink)] {
        painter.line(line.clone(), stroke);
    }
    let mut dots = line.clone();
    dots.retain(|dot| dot.distance(end) > radius + 18.0);
    if let Some(&last) = dots.last() {
        let way = (end - last).normalized();
        let (tip, across) = (end - way * (radius + 2.0), way.rot90() * 8.0);
        let corners = vec![tip, tip - way * 16.0 + across, tip - way * 16.0 - across];
        painter.add(Shape::convex_polygon(corners, ink, Stroke::new(1.0, INK)));
    }
    dots.dedup_by(|a, b| a.distance(*b) < DOT_SPACING);
    for dot in dots {
        painter.circle(dot, 4.0, INK, Stroke::new(2.0, ink));
    }
}

pub fn lay_route(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (mut painter, view) = (mat.painter(&canvas), table.view());
    if let Some(route) = &preview.route {
        let (model, ink) = (&view.models[route.model.index()], if route.is_legal { GOLD } else { DANGER });
        let start = Disc::of(&mat, model.base());
        paint::dashed_outline(&painter, &outline(&mat, model.base()), Stroke::new(1.5, ink));
        if route.words.is_some() {
            let line = mat.line([model.at].into_iter().chain(route.way.path.iter().copied()));
            let way = line.get(1).map_or(egui::Vec2::UP, |&next| next - start.centre);
            painter.circle_filled(start.centre, start.radius, INK.gamma_multiply(0.4));
            Miniature::of(model).draw_figure(&painter, start, way.x.atan2(-way.y), Color32::WHITE.gamma_multiply(0.3));
            draw_path(&painter, line, start.radius, ink);
        }
        for &waypoint in &route.waypoints {
            painter.circle(mat.screen(waypoint), 6.5, ink, Stroke::new(2.0, INK));
        }
    } else if let Some(playing) = table.playing_event()
        && let Event::Moved { model, path, .. } = &playing.event
        && let Some(model) = view.model(*model)
    {
        painter.set_opacity(1.0 - playing.progress.powi(2));
        draw_path(&painter, mat.line(path.iter().copied()), Disc::of(&mat, model.base()).radius, GOLD);
    }
}
