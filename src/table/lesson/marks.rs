//! The guide's marks: rings round the controls and pieces that a step is about.

use std::sync::Arc;

use bevy::prelude::Res;
use egui::{Align2, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat, MatInput};
use rangeband_ui::theme::{self, INK, ease_out};
use rangeband_ui::{floating, paint, tutorial_targets};

use super::guide::GUIDE;
use super::{Highlight, Step, StepKind};
use crate::table::panels::TableLayout;
use crate::table::{GameUi, Table};

/// A new ring closes in on its spot to catch the eye, and then lets the window rest.
const CLOSING_SECONDS: f32 = 0.45;
const CLOSING_FROM: f32 = 36.0;
const TAIL: f32 = 8.0;

/// The step to point at, and how far its rings still have to close.
fn pointed<'a, G: GameUi>(canvas: &Canvas, table: &'a Table<G>) -> Option<(&'a Step<G>, f32)> {
    let lesson_progress = table.lesson_progress.as_ref().filter(|_| table.decision().is_some())?;
    let (index, since) = lesson_progress.shown.filter(|&(shown, _)| shown == lesson_progress.step())?;
    Some((
        lesson_progress.lesson.steps.get(index)?,
        CLOSING_FROM * (1.0 - ease_out(canvas.progress(since, CLOSING_SECONDS))),
    ))
}

fn circle(mat: &Mat, centre: Point, radius: f64) -> Rect {
    Rect::from_center_size(mat.screen(centre), Vec2::splat(2.0 * radius as f32 * mat.scale()))
}

/// These lie under the game's own marks, so that its chips can still be read.
pub fn ring_pieces<G: GameUi>(canvas: Res<Canvas>, mat: Res<Mat>, mat_input: Res<MatInput>, table: Res<Table<G>>) {
    let (painter, Some((step, slack))) = (mat.painter(&canvas), pointed(&canvas, &table)) else { return };
    for spot in (step.spots)(&table) {
        let (Highlight::Ring(centre, radius) | Highlight::Drag(_, centre, radius)) = spot else { continue };
        let area = circle(&mat, centre, radius);
        ring(&painter, area.expand(slack), area.width() + slack);
        if let Highlight::Drag(from, ..) = spot
            && mat_input.carried.is_empty()
        {
            arrow(&painter, mat.screen(from), area.center(), area.width() / 2.0);
        }
    }
}

pub fn point<G: GameUi>(
    canvas: Res<Canvas>,
    layout: Res<TableLayout>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    table: Res<Table<G>>,
) {
    let (beacons, painter) =
        (tutorial_targets::heard(&canvas.ctx), canvas.ctx.layer_painter(floating::layer("guide-marks")));
    let Some((step, slack)) = pointed(&canvas, &table) else { return };
    if let StepKind::Read = step.kind {
        // Enter belongs to the card just now.
        layout.dim_prompt();
    }
    let mut is_tagged = !mat_input.carried.is_empty();
    for spot in (step.spots)(&table) {
        let area = match spot {
            Highlight::Control(wanted) => {
                for (_, area) in beacons.iter().filter(|(beacon, _)| *beacon == wanted) {
                    ring(&painter, area.expand(3.0 + slack), 12.0 + slack);
                    if !std::mem::replace(&mut is_tagged, true) {
                        finger(&painter, area.left_top());
                    }
                }
                continue;
            }
            // The tag must not lie on the arrow.
            Highlight::Drag(from, to, radius) if mat.screen(from).y < mat.screen(to).y => circle(&mat, from, radius),
            Highlight::Ring(centre, radius) | Highlight::Drag(_, centre, radius) => circle(&mat, centre, radius),
        };
        if mat.clear.contains(area.center()) && !std::mem::replace(&mut is_tagged, true) {
            let title = table.lesson_progress.as_ref().map(|progress| progress.lesson.words(step).0);
            tag(&painter, area, paint::line(&painter, &title.unwrap_or_default(), theme::bold(14.0), INK, 320.0));
        }
    }
}

/// Words would hide the controls round a control, so it gets only a hand on its corner.
fn finger(painter: &Painter, corner: Pos2) {
    painter.circle(corner, 13.0, GUIDE, Stroke::new(1.5, INK));
    paint::icon(painter, corner, icon::HAND_POINTING, 18.0, INK);
}

fn ring(painter: &Painter, area: Rect, corner: f32) {
    for (width, colour) in [(9.0, GUIDE.gamma_multiply(0.22)), (4.5, INK), (3.0, GUIDE)] {
        painter.rect_stroke(area, corner.min(255.0), Stroke::new(width, colour), StrokeKind::Outside);
    }
}

/// It starts clear of the piece, and stops at the ring.
fn arrow(painter: &Painter, from: Pos2, to: Pos2, radius: f32) {
    const CLEAR: f32 = 26.0;
    const HEAD: f32 = 14.0;
    if from.distance(to) < radius + CLEAR + 2.0 * HEAD {
        return;
    }
    let way = (to - from).normalized();
    let tip = to - way * (radius + 6.0);
    let (neck, across) = (tip - way * HEAD, way.rot90() * HEAD * 0.6);
    painter.extend(Shape::dashed_line(&[from + way * CLEAR, neck], Stroke::new(3.5, GUIDE), 9.0, 6.0));
    painter.add(Shape::convex_polygon(vec![tip, neck + across, neck - across], GUIDE, Stroke::NONE));
}

/// A bubble above the spot, or below it at the top of the window.
fn tag(painter: &Painter, spot: Rect, words: Arc<Galley>) {
    let (size, window) = (words.size() + vec2(18.0, 10.0), painter.clip_rect().shrink(6.0));
    let is_above = spot.top() - size.y - 2.0 * TAIL > window.top();
    let (edge, out) = if is_above { (spot.center_top(), Vec2::UP) } else { (spot.center_bottom(), Vec2::DOWN) };
    let (tip, root) = (edge + out * 4.0, edge + out * (5.0 + TAIL));
    let bubble = Rect::from_center_size(window.shrink2(size / 2.0).clamp(root + out * (size.y / 2.0 - 1.0)), size);
    painter.add(theme::SHADOW.as_shape(bubble, 9));
    painter.rect_filled(bubble, 9, GUIDE);
    painter.add(Shape::convex_polygon(
        vec![tip, root + out.rot90() * TAIL, root - out.rot90() * TAIL],
        GUIDE,
        Stroke::NONE,
    ));
    paint::put(painter, bubble.center(), Align2::CENTER_CENTER, words);
}
