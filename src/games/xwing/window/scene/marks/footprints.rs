//! Where ships could end: the fan of one's own dial, the dials that are set, and the places of the pinned enemy.

use bevy::prelude::Res;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Canvas, Mat, marks};
use rangeband_text::{percent, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, TEXT, mix};
use rangeband_xwing::{Colour, Flight, Size};

use crate::games::xwing::text;
use crate::games::xwing::window::panels::decide::ink;
use crate::games::xwing::window::preview::{Place, Preview};
use crate::games::xwing::window::scene::miniature::paint_ghost;
use crate::games::xwing::window::{Table, colour, number, tone};

pub fn outline(mat: &Mat, size: Size, pose: Pose) -> Vec<Pos2> {
    mat.line(size.base(pose).points().iter().copied())
}

/// A base's true shape, with a bright front edge.
pub fn draw_footprint(painter: &Painter, mat: &Mat, (size, pose): (Size, Pose), ink: Color32, fill: f32) {
    let rim = Stroke::new(1.0, ink.gamma_multiply(0.26 + 1.3 * fill));
    painter.add(Shape::convex_polygon(outline(mat, size, pose), ink.gamma_multiply(fill), rim));
    let front =
        [-0.5, 0.5].map(|aside| pose.to_table(Point::new(aside * (size.width() - 3.0), size.length() / 2.0 - 0.6)));
    painter.line(mat.line(front), Stroke::new(2.5, ink.gamma_multiply(0.8)));
}

/// The middle line of a flight's template.
pub fn path_of(flight: &Flight) -> impl Iterator<Item = Point> {
    const STEPS: u8 = 16;
    flight.template.into_iter().flat_map(|template| {
        let along = move |step| template.path.length() * f64::from(step) / f64::from(STEPS);
        (0..=STEPS).map(move |step| template.start.then(template.path.at(along(step))).centre())
    })
}

fn draw_place(painter: &Painter, mat: &Mat, size: Size, place: &Place, tint: Color32) {
    let (pose, bright) = (place.forecast.flight.to, mix(tint, TEXT, 0.6));
    let fill = place.chance.map_or(if place.is_in_arc { 0.34 } else { 0.18 }, |it| (0.14 + 2.0 * it as f32).min(0.68));
    let stroke = match place.chance {
        _ if place.is_likely => Stroke::new(1.6, bright),
        Some(_) => Stroke::new(1.0, tint.gamma_multiply(0.55)),
        None => Stroke::new(1.2, tint.gamma_multiply(if place.is_in_arc { 1.0 } else { 0.7 })),
    };
    let corners = outline(mat, size, pose);
    painter.add(Shape::convex_polygon(corners.clone(), tint.gamma_multiply(fill), Stroke::NONE));
    paint::dashed_outline(painter, &corners, stroke);
    let nose =
        [(-4.0, -6.5), (0.0, -3.0), (4.0, -6.5)].map(|(x, y)| pose.to_table(Point::new(x, size.length() / 2.0 + y)));
    painter.line(mat.line(nose), stroke);
}

pub fn draw_places(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let Some((enemy, places)) = &preview.places else { return };
    let (painter, ui, enemy) = (mat.painter(&canvas), canvas.ui("places"), &table.view()[*enemy]);
    let (size, tint) = (enemy.size(), colour(enemy.side));
    let likely = || places.iter().filter(|place| place.is_likely);
    for place in likely() {
        let stroke = Stroke::new(1.5 + 4.0 * place.chance.unwrap_or(0.0).min(0.5) as f32, tint.gamma_multiply(0.8));
        paint::dashed(&painter, &mat.line(path_of(&place.forecast.flight)), stroke);
    }
    for place in places.iter().filter(|place| !place.is_likely).chain(likely()) {
        draw_place(&painter, &mat, size, place, tint);
        let (manoeuvre, area) =
            (place.forecast.manoeuvre, Rect::from_points(&outline(&mat, size, place.forecast.flight.to)));
        paint::describe(&ui, area, ("place", manoeuvre), &tr!("xw-place", manoeuvre = text::manoeuvre_name(manoeuvre)));
    }
    let mut written = Vec::new();
    for place in likely() {
        // A straight and a Koiogran turn share a footprint.
        let centre = mat.screen(place.forecast.flight.to.centre());
        let is_taken = written.iter().any(|&other: &Pos2| other.distance(centre) < 14.0);
        let at = centre + if is_taken { vec2(0.0, 15.0) } else { Vec2::ZERO };
        let font = theme::bold(if mat.scale() > 1.2 { 15.0 } else { 12.0 });
        paint::text(&painter, at, Align2::CENTER_CENTER, &percent(place.chance.unwrap_or(0.0)), font, TEXT);
        written.push(at);
    }
}

/// The moves that are settled, kept quiet unless something is wrong with them.
pub fn draw_planned_moves(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, ui, view) = (mat.painter(&canvas), canvas.ui("planned"), table.view());
    for planned in &preview.planned {
        let (ship, flight) = (&view[planned.ship], planned.forecast.flight);
        let (tint, corners) =
            (planned.warning.map_or(colour(ship.side), |_| DANGER), outline(&mat, ship.size(), flight.to));
        if let Some(template) = &flight.template {
            marks::template(&painter, &mat, template, tint.gamma_multiply(0.24));
        }
        paint_ghost(&painter, &mat, view, ship.id, flight.to, 0.55);
        paint::dashed_outline(
            &painter,
            &corners,
            Stroke::new(if planned.warning.is_some() { 2.0 } else { 1.2 }, tint.gamma_multiply(0.8)),
        );
        let mut faint = painter.clone();
        faint.set_opacity(0.85);
        let rear = flight.to.to_table(Point::new(0.0, -ship.size().length() / 2.0));
        paint::badge(&faint, mat.screen(rear), tone(ship.side), &number(ship.id));
        let label = tr!(
            "xw-planned",
            ship = text::ship_name(view, ship.id),
            manoeuvre = text::manoeuvre_name(planned.forecast.manoeuvre)
        );
        paint::describe(&ui, Rect::from_points(&corners), ("planned", ship.id), &label);
    }
}

pub fn draw_fan(canvas: Res<Canvas>, mat: Res<Mat>, preview: Res<Preview>) {
    let (painter, Some(fan)) = (mat.painter(&canvas), &preview.fan) else { return };
    for course in fan.laid_out() {
        let fill = if course.option.colour == Colour::White { 0.13 } else { 0.22 };
        draw_footprint(&painter, &mat, (fan.size, course.forecast.flight.to), ink(course.option.colour), fill);
    }
}
