//! Where each drifting object will go next.

use std::borrow::Cow;

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Painter, Rect, Shape, Stroke, vec2};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Canvas, Mat};
use rangeband_text::tr;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, COOL, INK, OBJECTIVE};
use rangeband_xwing::{Advance, ObjectId, Phase, Piece, TableEdge, View};

use super::labels::paint_chip;
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::crowd::{Crowd, NEAR};
use crate::games::xwing::window::scene::ranges::with_ghost;

const MOST_ROUNDS: u8 = 20;

/// The table with the ghost and the dials that are set, and with a set-up that is in the making.
fn foreseen<'a>(view: &'a View, preview: &Preview) -> Cow<'a, View> {
    let mut view = with_ghost(view, preview.ghost.as_ref());
    for planned in preview.planned.iter().filter(|it| preview.focus != Some(it.ship)) {
        view.to_mut().ships[planned.ship.index()].pose = Some(planned.forecast.flight.to);
    }
    for &(piece, pose, _) in preview.drafted.iter().filter(|(.., placed)| *placed) {
        match piece {
            Piece::Object(id) => view.to_mut().objects[id.index()].pose = Some(pose),
            Piece::Ship(id) => view.to_mut().ships[id.index()].pose = Some(pose),
            Piece::Asteroid(_) => {}
        }
    }
    for &(marker, ship) in &preview.drafted_roles {
        view.to_mut().ships[ship.index()].markers[marker.index()] = 1;
    }
    view
}

/// Where an object stands after each later round, if it keeps its speed.
fn foresee_rounds(painter: &Painter, mat: &Mat, view: &View, crowd: &Crowd, id: ObjectId, advance: &Advance) {
    let step = advance.to.centre() - advance.from.centre();
    let after = |round: u8| {
        let Point { x, y } = advance.from.centre() + step * f64::from(round);
        (round, Pose { x, y, ..advance.to })
    };
    let is_on_table = |at: Pose| TableEdge::ALL.into_iter().all(|edge| view.table.inside(at.centre(), edge) > 0.0);
    for (round, pose) in (2..=MOST_ROUNDS).map(after).filter(|&(_, pose)| is_on_table(pose)) {
        let outline = mat.line(view.object_corners(id, pose));
        let area = Rect::from_points(&outline);
        if crowd.is_free(area) {
            painter.add(Shape::convex_polygon(outline.clone(), INK.gamma_multiply(0.6), Stroke::NONE));
            paint::dashed_outline(painter, &outline, Stroke::new(1.0, OBJECTIVE.gamma_multiply(0.75)));
            let label = tr!("xw-round-short", round = round);
            paint::text(painter, area.center(), Align2::CENTER_CENTER, &label, theme::bold(12.0), OBJECTIVE);
        }
    }
}

/// Its letter and its speed, in as many words as its footprint has room for.
fn write_inside(painter: &Painter, crowd: &Crowd, area: Rect, id: ObjectId, speed: u8) {
    let line = |words: &str, font| paint::line(painter, words, font, OBJECTIVE, f32::INFINITY);
    let letter = line(&text::object_letter(id), theme::bold(13.0));
    let speed = [tr!("xw-object-moves", speed = speed), format!("+{speed}")]
        .map(|words| line(&words, theme::medium(12.0)))
        .into_iter()
        .find(|words| words.size().x + 4.0 <= area.width() && area.height() >= 32.0);
    let rise = vec2(0.0, if speed.is_some() { 7.5 } else { 0.0 });
    for (words, at) in [(letter, area.center() - rise)].into_iter().chain(speed.map(|it| (it, area.center() + rise))) {
        if crowd.is_free(Rect::from_center_size(at, words.size())) {
            paint::put(painter, at, Align2::CENTER_CENTER, words);
        }
    }
}

/// The table that the forecasts are made on, while there are any.
fn drifting<'a>(table: &'a Table, preview: &Preview) -> Option<Cow<'a, View>> {
    let view = table.view();
    let drifts = view.mission.objects.iter().any(|kind| kind.drifts.is_some());
    (drifts && !view.is_over() && view.phase != Phase::End).then(|| foreseen(view, preview))
}

pub fn foresee_objects(
    (canvas, mat): (Res<Canvas>, Res<Mat>),
    table: Res<Table>,
    preview: Res<Preview>,
    crowd: Res<Crowd>,
) {
    let (Some(view), painter) = (drifting(&table, &preview), mat.painter(&canvas)) else { return };
    for (object, advance) in view.objects.iter().filter_map(|object| Some((object, view.advance(object.id)?))) {
        let outline = mat.line(view.object_corners(object.id, advance.to));
        let way = mat.line([advance.from.centre(), advance.to.to_table(Point::new(0.0, object.shape.bounds().min.y))]);
        painter.extend(Shape::dotted_line(&way, OBJECTIVE.gamma_multiply(0.7), 7.0, 1.1));
        painter.add(Shape::convex_polygon(outline.clone(), OBJECTIVE.gamma_multiply(0.1), Stroke::NONE));
        paint::dashed_outline(&painter, &outline, Stroke::new(1.2, OBJECTIVE.gamma_multiply(0.85)));
        if table.is_lab() {
            foresee_rounds(&painter, &mat, &view, &crowd, object.id, &advance);
        }
        for (ship, pose) in advance.helpers.iter().filter_map(|ship| Some((&view[ship], view[ship].pose?))) {
            let gap = object.shape.placed(advance.from).gap(&ship.size().base(pose));
            painter.extend(Shape::dotted_line(&mat.line([gap.from, gap.to]), COOL, 6.0, 1.1));
        }
    }
}

pub fn label_forecasts(
    (canvas, mat): (Res<Canvas>, Res<Mat>),
    table: Res<Table>,
    preview: Res<Preview>,
    mut crowd: ResMut<Crowd>,
) {
    let Some(view) = drifting(&table, &preview) else { return };
    let (painter, ui) = (mat.painter(&canvas), canvas.ui("forecasts"));
    for (id, advance) in view.objects.iter().filter_map(|object| Some((object.id, view.advance(object.id)?))) {
        let [from, to] = [advance.from, advance.to].map(|at| Rect::from_points(&mat.line(view.object_corners(id, at))));
        write_inside(&painter, &crowd, to, id, advance.speed);
        let words = tr!(if advance.escapes { "xw-object-escapes" } else { "xw-object-moves" }, speed = advance.speed);
        let label = tr!("xw-detail", name = text::object_letter(id), text = words.as_str());
        paint::describe(&ui, to.intersect(mat.rect), ("forecast", id), &label);
        let chip = Chip::bright(words, OBJECTIVE);
        if advance.escapes
            && let Some(place) = crowd.place_beside(from, chip.size(&painter), from.center() - to.center(), NEAR)
        {
            paint_chip(&painter, &chip, place, from);
        }
    }
}
