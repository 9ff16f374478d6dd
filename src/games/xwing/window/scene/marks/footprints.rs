//! Where ships could end: the fan of one's own dial, the dials that are set, and the places of the pinned enemy.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Canvas, Mat, marks};
use rangeband_text::{percent, tr};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{DANGER, TEXT, mix};
use rangeband_xwing::{Colour, Flight, Size};

use crate::games::xwing::text;
use crate::games::xwing::window::panels::decide::ink;
use crate::games::xwing::window::preview::{Place, Preview};
use crate::games::xwing::window::scene::crowd::Crowd;
use crate::games::xwing::window::scene::miniature::paint_ghost;
use crate::games::xwing::window::{Table, colour, number, tone};

pub fn outline(mat: &Mat, size: Size, pose: Pose) -> Vec<Pos2> {
    mat.line(size.base(pose).points().iter().copied())
}

/// A base's true shape, with a bright front edge.
pub fn draw_footprint(painter: &Painter, mat: &Mat, (size, pose): (Size, Pose), ink: Color32, fill: f32) {
    let rim = Stroke::new(1.0, ink.gamma_multiply(0.26 + 1.3 * fill));
    painter.add(Shape::convex_polygon(outline(mat, size, pose), ink.gamma_multiply(fill), rim));
    draw_front(painter, mat, (size, pose), ink);
}

fn draw_front(painter: &Painter, mat: &Mat, (size, pose): (Size, Pose), ink: Color32) {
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
    // Many of them lie on each other, so the unlikely ones are little more than a trace.
    let (fill, stroke) = match place.chance {
        Some(chance) if place.is_likely => ((0.3 + 1.45 * chance as f32).min(0.68), Stroke::new(1.8, bright)),
        Some(chance) => {
            (0.03 + 1.45 * chance as f32, Stroke::new(1.0, tint.gamma_multiply((0.22 + 6.0 * chance as f32).min(0.7))))
        }
        None if place.is_in_arc => (0.32, Stroke::new(1.4, tint)),
        None => (0.14, Stroke::new(1.1, tint.gamma_multiply(0.8))),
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
}

/// The chances of the likeliest places, each in its own footprint if any part of that is free.
pub fn write_chances(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut crowd: ResMut<Crowd>,
) {
    let (painter, Some((enemy, places))) = (mat.painter(&canvas), &preview.places) else { return };
    let enemy = &table.view()[*enemy];
    for place in places.iter().filter(|place| place.is_likely) {
        let chip = Chip::bright(percent(place.chance.unwrap_or(0.0)), colour(enemy.side));
        let (centre, corners) =
            (mat.screen(place.forecast.flight.to.centre()), outline(&mat, enemy.size(), place.forecast.flight.to));
        let spots = [0.0, 0.45, 0.9]
            .into_iter()
            .flat_map(|share| corners.iter().map(move |&corner| centre.lerp(corner, share)));
        if let Some(spot) = crowd.place_at(spots, chip.size(&painter)) {
            chip.draw(&painter, spot.center(), Align2::CENTER_CENTER);
        }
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
    let places = preview.places.iter().flat_map(|(_, places)| places);
    let is_shared =
        |end: Pose| places.clone().any(|it| it.forecast.flight.to.centre().distance(end.centre()) < fan.size.length());
    for course in fan.laid_out() {
        let (end, colour) = ((fan.size, course.forecast.flight.to), course.option.colour);
        if course.forecast.flees {
            marks::keep_out(&painter, &outline(&mat, end.0, end.1));
        } else if is_shared(end.1) {
            // Where the two fans meet, the enemy has the shading, and one's own move keeps its chip and its front edge.
            draw_front(&painter, &mat, end, ink(colour).gamma_multiply(0.7));
        } else {
            draw_footprint(&painter, &mat, end, ink(colour), if colour == Colour::White { 0.13 } else { 0.22 });
        }
    }
}
