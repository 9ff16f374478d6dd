//! Draws the templates that lie on the mat, and where each would take its piece.

use bevy::prelude::{Query, Res};
use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, vec2};
use rangeband_geometry::{Point, Pose, Template};
use rangeband_mat::{Canvas, Mat, marks};
use rangeband_text::tr;
use rangeband_ui::theme::{self, COOL, DANGER, GOLD, GOOD, INK, OBJECTIVE};
use rangeband_ui::{art, paint};
use rangeband_xwing::{Advance, Manoeuvre, ObjectId, TableEdge, View};

use crate::games::xwing::text;
use crate::games::xwing::window::panels::decide::bearing_art;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::templates::{LaidFor, LaidTemplate, next_moves};
use crate::games::xwing::window::{Table, colour, number};

const MOST_ROUNDS: u8 = 20;

fn draw_template(painter: &Painter, mat: &Mat, template: &Template, fill: Color32, manoeuvre: Option<Manoeuvre>) {
    marks::template(painter, mat, template, fill);
    let Some(manoeuvre) = manoeuvre else { return };
    let (width, ink) = (template.width as f32 * mat.scale(), INK.gamma_multiply(f32::from(fill.a()) / 255.0));
    let spot = |beyond: f64| template.start.then(template.path.at(template.path.length() / 2.0 + beyond));
    art::draw_turned(
        painter,
        bearing_art(manoeuvre.bearing),
        mat.screen(spot(9.0).centre()),
        width * 0.95,
        mat.turn(spot(9.0).heading),
        ink,
    );
    paint::text(
        painter,
        mat.screen(spot(-9.0).centre()),
        Align2::CENTER_CENTER,
        &manoeuvre.speed.to_string(),
        theme::bold((width * 0.8).round().min(48.0)),
        ink,
    );
}

pub fn draw_templates(canvas: Res<Canvas>, mat: Res<Mat>, templates: Query<&LaidTemplate>) {
    let mut templates = Vec::from_iter(&templates);
    templates.sort_by_key(|laid| laid.purpose);
    for laid in templates {
        let whole = if matches!(laid.purpose, LaidFor::NextMove(_)) { mat.whole() } else { mat.rect };
        draw_template(&mat.painter(&canvas).with_clip_rect(whole), &mat, &laid.template, laid.fill, laid.manoeuvre);
    }
}

/// Where the dials that are set would take their ships, and where the ghost stands.
pub fn outline_destinations(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    let outline = |ship, pose: Pose| {
        mat.line(view.ship(ship).into_iter().flat_map(|ship| ship.size().base(pose).points().to_vec()))
    };
    for (ship, flight) in &preview.plans {
        let (tint, centre) = (colour(view[*ship].side), mat.screen(flight.to.centre()));
        paint::dashed_outline(&painter, &outline(*ship, flight.to), Stroke::new(1.2, tint));
        paint::text(&painter, centre, Align2::CENTER_CENTER, &number(*ship), theme::bold(13.0), tint);
    }
    let Some(ghost) = &preview.ghost else { return };
    let half = view[ghost.ship].size().length() / 2.0;
    for [rear, front] in &preview.rails {
        let corners = [(rear, -half, -half), (rear, half, -half), (front, half, half), (front, -half, half)];
        let corners = mat.line(corners.map(|(end, x, y)| end.to_table(Point::new(x, y))));
        painter.add(Shape::convex_polygon(corners, GOOD.gamma_multiply(0.14), Stroke::new(1.2, GOOD)));
    }
    let stroke = Stroke::new(
        1.8,
        match ghost.warning {
            Some(_) => DANGER,
            None if ghost.escapes => GOOD,
            None => GOLD,
        },
    );
    paint::dashed_outline(&painter, &outline(ghost.ship, ghost.flight.to), stroke);
}

/// Where an object stands after each later round, if it keeps its speed.
fn foresee_rounds(painter: &Painter, mat: &Mat, view: &View, preview: &Preview, id: ObjectId, advance: &Advance) {
    let (step, ink) = (advance.to.centre() - advance.from.centre(), OBJECTIVE.gamma_multiply(0.75));
    let after = |round: u8| {
        let Point { x, y } = advance.from.centre() + step * f64::from(round);
        Pose { x, y, ..advance.to }
    };
    let line = mat.line([advance.to.centre(), after(MOST_ROUNDS).centre()]);
    painter.extend(Shape::dotted_line(&line, OBJECTIVE.gamma_multiply(0.4), 7.0, 0.9));
    let is_on_table = |at: Pose| TableEdge::ALL.into_iter().all(|edge| view.table.inside(at.centre(), edge) > 0.0);
    let is_clear = |at: Pose| preview.drafted.iter().all(|(_, piece, _)| piece.centre().distance(at.centre()) > 45.0);
    for (round, pose) in
        (2..=MOST_ROUNDS).map(|round| (round, after(round))).filter(|&(_, pose)| is_on_table(pose) && is_clear(pose))
    {
        let outline = mat.line(view.object_corners(id, pose));
        painter.rect_filled(Rect::from_points(&outline), 2, INK.gamma_multiply(0.6));
        paint::dashed_outline(painter, &outline, Stroke::new(1.0, ink));
        let label = tr!("xw-round-short", round = round);
        paint::text(painter, mat.screen(pose.centre()), Align2::CENTER_CENTER, &label, theme::bold(12.0), OBJECTIVE);
    }
}

pub fn foresee_objects(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let painter = mat.painter(&canvas).with_clip_rect(mat.whole());
    for (id, advance) in next_moves(&table, &preview) {
        for step in 0..advance.speed {
            let along = advance.template.path.length() * (f64::from(step) + 0.5) / f64::from(advance.speed);
            let chevron = [(-5.0, -2.5), (0.0, 2.5), (5.0, -2.5)]
                .map(|(x, y)| advance.template.start.to_table(Point::new(x, along + y)));
            painter.add(Shape::line(mat.line(chevron), Stroke::new(1.5, OBJECTIVE)));
        }
        let outline = mat.line(table.view().object_corners(id, advance.to));
        painter.rect_filled(Rect::from_points(&outline), 2, OBJECTIVE.gamma_multiply(0.14));
        paint::dashed_outline(&painter, &outline, Stroke::new(1.2, OBJECTIVE));
        let at = mat.screen(advance.to.centre()) + vec2(0.0, 0.5);
        paint::text(&painter, at, Align2::CENTER_CENTER, &text::object_letter(id), theme::bold(12.5), OBJECTIVE);
        if table.is_lab() {
            foresee_rounds(&painter, &mat, table.view(), &preview, id, &advance);
        }
        let ghost = |ship| preview.ghost.as_ref().filter(|ghost| ghost.ship == ship).map(|ghost| ghost.flight.to);
        for (ship, pose) in advance
            .helpers
            .iter()
            .filter_map(|ship| Some((&table.view()[ship], ghost(ship).or(table.view()[ship].pose)?)))
        {
            let gap = table.view().objects[id.index()].shape.placed(advance.from).gap(&ship.size().base(pose));
            painter.extend(Shape::dotted_line(&mat.line([gap.from, gap.to]), COOL, 6.0, 1.1));
        }
    }
}
