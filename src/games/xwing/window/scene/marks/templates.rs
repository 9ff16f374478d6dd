//! Draws the templates that lie on the mat, and the ghost at the end of one.

use bevy::prelude::{Query, Res};
use egui::{Align2, Color32, Painter, Shape, Stroke};
use rangeband_geometry::{Point, Template};
use rangeband_mat::{Canvas, Mat, marks};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, MUTED, mix};
use rangeband_ui::{art, paint};
use rangeband_xwing::Manoeuvre;

use super::footprints::{draw_footprint, outline};
use crate::games::xwing::window::panels::decide::bearing_art;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::miniature::paint_ghost;
use crate::games::xwing::window::scene::templates::LaidTemplate;
use crate::games::xwing::window::{Table, colour};

/// A template as it is printed: a rim, a line inside that, chevrons, and the manoeuvre's speed and arrow.
pub fn draw_cardboard(painter: &Painter, mat: &Mat, template: &Template, fill: Color32, manoeuvre: Option<Manoeuvre>) {
    const STEPS: usize = 20;
    let [left, right] = template.edges(STEPS).map(|edge| mat.line(edge));
    let rim = Vec::from_iter(left.iter().chain(right.iter().rev()).copied());
    painter.add(Shape::closed_line(rim.clone(), Stroke::new(5.0, INK.gamma_multiply(0.35))));
    marks::strip(painter, &left, &right, fill);
    painter.add(Shape::closed_line(rim, Stroke::new(1.2, mix(fill, Color32::WHITE, 0.6))));
    let (length, faint) = (template.path.length(), mix(fill, mix(MUTED, INK, 0.5), 0.6));
    for edge in (Template { width: template.width - 4.0, ..*template }).edges(STEPS) {
        painter.line(mat.line(edge), Stroke::new(0.8, mix(fill, faint, 0.5)));
    }
    let spot = |along: f64| template.start.then(template.path.at(along));
    for along in [7.0, 13.0, length - 9.0].into_iter().filter(|along| (along - length / 2.0).abs() > 21.0) {
        let chevron = [(-3.5, -1.8), (0.0, 1.8), (3.5, -1.8)].map(|(x, y)| spot(along).to_table(Point::new(x, y)));
        painter.line(mat.line(chevron), Stroke::new(1.2, faint));
    }
    let Some(manoeuvre) = manoeuvre else { return };
    let (width, [figure, arrow]) = (template.width as f32 * mat.scale(), [-9.0, 9.0].map(|by| spot(length / 2.0 + by)));
    let turn = mat.turn(manoeuvre.bearing.facing(template.start).heading);
    art::draw_turned(painter, bearing_art(manoeuvre.bearing), mat.screen(arrow.centre()), width * 0.72, turn, INK);
    let font = theme::bold((width * 0.56).round().clamp(12.0, 48.0));
    paint::text(painter, mat.screen(figure.centre()), Align2::CENTER_CENTER, &manoeuvre.speed.to_string(), font, INK);
}

/// Also the other moves that could be made, and the stretches that the ghost can slide along.
pub fn draw_templates(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    templates: Query<&LaidTemplate>,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    for (ship, flight) in &preview.plans {
        let (size, tint) = (view[*ship].size(), colour(view[*ship].side));
        flight
            .template
            .iter()
            .for_each(|template| marks::template(&painter, &mat, template, tint.gamma_multiply(0.24)));
        draw_footprint(&painter, &mat, (size, flight.to), tint, 0.2);
    }
    for (ghost, [rear, front]) in preview.ghost.iter().flat_map(|ghost| preview.rails.iter().map(move |it| (ghost, it)))
    {
        let half = view[ghost.ship].size().length() / 2.0;
        let corners = [(rear, -half, -half), (rear, half, -half), (front, half, half), (front, -half, half)];
        let corners = mat.line(corners.map(|(end, x, y)| end.to_table(Point::new(x, y))));
        painter.add(Shape::convex_polygon(corners, GOOD.gamma_multiply(0.2), Stroke::new(1.2, GOOD)));
    }
    for laid in &templates {
        let mut painter = painter.clone();
        painter.set_opacity(laid.opacity);
        draw_cardboard(&painter, &mat, &laid.template, laid.fill, laid.manoeuvre);
    }
}

pub fn draw_ghost(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, view, Some(ghost)) = (mat.painter(&canvas), table.view(), &preview.ghost) else { return };
    let corners = outline(&mat, view[ghost.ship].size(), ghost.flight.to);
    painter.add(Shape::convex_polygon(
        corners.clone(),
        INK.gamma_multiply(0.5),
        Stroke::new(4.0, INK.gamma_multiply(0.6)),
    ));
    paint_ghost(&painter, &mat, view, ghost.ship, ghost.flight.to, 0.92);
    let ink = match ghost.warning {
        Some(_) => DANGER,
        None if ghost.escapes => GOOD,
        None => GOLD,
    };
    paint::dashed_outline(&painter, &corners, Stroke::new(2.2, ink));
}
