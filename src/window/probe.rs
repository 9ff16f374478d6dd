//! Lets a test see the window as a screen reader would.
//!
//! When `RANGEBAND_PROBE` names a file, each frame's labelled widgets and their places are written to it as JSON.
//! It only reports: a test still acts through the real mouse and keyboard.

use std::collections::HashSet;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiFullOutput, EguiOutput, EguiPostUpdateSet};
use egui::Shape;
use egui::accesskit::Role;
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat};
use serde_json::json;

#[derive(Resource)]
struct Probe(PathBuf);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Reporting;

/// The words that this frame had to cut short.
#[derive(Resource, Default)]
struct Cut(Vec<String>);

pub(super) fn plugin(app: &mut App) {
    if let Some(file) = std::env::var_os("RANGEBAND_PROBE") {
        app.insert_resource(Probe(file.into()))
            .add_systems(PostStartup, |canvas: Res<Canvas>| canvas.ctx.enable_accesskit())
            .init_resource::<Cut>()
            .add_systems(
                PostUpdate,
                note_cut_words.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
            )
            .add_systems(Last, write_probe.in_set(Reporting));
    }
}

fn note_cut_words(output: Single<&EguiFullOutput>, mut cut: ResMut<Cut>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    cut.0 = Vec::from_iter(shapes.filter_map(|clipped| match &clipped.shape {
        Shape::Text(words) if words.galley.elided => Some(words.galley.text().to_owned()),
        _ => None,
    }));
}

fn write_probe(
    cut: Res<Cut>,
    probe: Res<Probe>,
    mat: Option<Res<Mat>>,
    canvas: Res<Canvas>,
    output: Single<&EguiOutput>,
    mut events: MessageReader<WindowEvent>,
    mut frame: Local<u64>,
    mut inputs: Local<usize>,
) {
    let is_input = |event: &&WindowEvent| match event {
        WindowEvent::KeyboardInput(key) => !key.repeat,
        other => matches!(other, WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_)),
    };
    *inputs += events.read().filter(is_input).count();
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let scale = f64::from(canvas.ctx.pixels_per_point());
    let scrolled_away = canvas.ctx.viewport(|it| {
        let all = it.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        let hidden = all.filter(|it| it.rect.is_positive() && !it.interact_rect.contains(it.rect.center()));
        HashSet::<_>::from_iter(hidden.map(|widget| widget.id.accesskit_id()))
    });
    let in_sight = tree.nodes.iter().filter(|(id, node)| node.role() != Role::TextRun && !scrolled_away.contains(id));
    let widgets = in_sight.filter_map(|(_, node)| {
        let (label, bounds) = (node.label().or(node.value())?, node.bounds()?);
        let rect = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|points| points * scale);
        Some(json!({ "label": label, "role": format!("{:?}", node.role()), "enabled": !node.is_disabled(), "rect": rect }))
    });
    *frame += 1;
    let pointer = canvas.ctx.pointer_latest_pos().map(|at| [at.x, at.y].map(|points| f64::from(points) * scale));
    // Where the table's origin is drawn, and the spots one unit along each of its axes.
    let table = mat.map(|mat| {
        let origin = mat.screen(Point::new(0.0, 0.0));
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].map(|(x, y)| {
            let way = mat.bottom().on_screen(Point::new(x, y)) * mat.scale();
            [(origin.x, way.x), (origin.y, way.y)].map(|(origin, way)| (f64::from(origin) + f64::from(way)) * scale)
        })
    });
    let report = json!({
        "frame": *frame,
        "inputs": *inputs,
        "jobs": super::job::running(),
        "resting": !canvas.ctx.has_requested_repaint(),
        "width": (f64::from(canvas.ctx.viewport_rect().width()) * scale).round(),
        "pointer": pointer,
        "table": table,
        "cut": cut.0,
        "widgets": Vec::from_iter(widgets),
    });
    let draft = probe.0.with_extension("part");
    if let Err(error) = std::fs::write(&draft, report.to_string()).and_then(|()| std::fs::rename(&draft, &probe.0)) {
        error!("{}: {error}", probe.0.display());
    }
}
