//! Templates on the mat: the move being made or previewed, and each container's next one.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, vec2};
use rangeband_geometry::{Point, Pose, Template};
use rangeband_xwing::{Advance, Colour, Event, Manoeuvre, MoveKind, Phase, View, container_shape};

use crate::games::xwing::window::decide::bearing_art;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::{Table, colour, number};
use crate::games::xwing::words;
use crate::mat::{Mat, marks};
use crate::overlay::theme::{self, COOL, DANGER, GOLD, GOOD, INK, OBJECTIVE, TEXT, mix};
use crate::overlay::{art, paint};
use crate::window::Canvas;
use crate::words::say;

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

fn cardboard(colour: Option<Colour>) -> Color32 {
    match colour {
        Some(Colour::Green) => mix(TEXT, GOOD, 0.55),
        Some(Colour::Red) => mix(TEXT, DANGER, 0.6),
        _ => mix(TEXT, theme::MUTED, 0.2),
    }
}

pub fn lay_manoeuvre_template(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    let outline = |ship, pose: Pose| {
        mat.line(view.ship(ship).into_iter().flat_map(|ship| ship.size().base(pose).points().to_vec()))
    };
    for (ship, flight) in &preview.plans {
        let tint = colour(view[*ship].side);
        flight
            .template
            .iter()
            .for_each(|template| draw_template(&painter, &mat, template, tint.gamma_multiply(0.22), None));
        paint::dashed_outline(&painter, &outline(*ship, flight.to), Stroke::new(1.2, tint));
        paint::text(
            &painter,
            mat.screen(flight.to.centre()),
            Align2::CENTER_CENTER,
            &number(*ship),
            theme::bold(13.0),
            tint,
        );
    }
    if let Some(ghost) = &preview.ghost {
        let half = view[ghost.ship].size().side() / 2.0;
        for [rear, front] in &preview.rails {
            let corners = [(rear, -half, -half), (rear, half, -half), (front, half, half), (front, -half, half)];
            let corners = mat.line(corners.map(|(end, x, y)| end.to_table(Point::new(x, y))));
            painter.add(Shape::convex_polygon(corners, GOOD.gamma_multiply(0.14), Stroke::new(1.2, GOOD)));
        }
        if let Some(template) = &ghost.flight.template {
            let (manoeuvre, colour) = ghost.manoeuvre.unzip();
            draw_template(&painter, &mat, template, cardboard(colour).gamma_multiply(0.92), manoeuvre);
        }
        let stroke = Stroke::new(1.8, if ghost.warning.is_some() { DANGER } else { GOLD });
        paint::dashed_outline(&painter, &outline(ghost.ship, ghost.flight.to), stroke);
    }
    let Some(beat) = table.beat() else { return };
    let shown = (beat.progress * 8.0).min((0.75 - beat.progress) * 2.5).clamp(0.0, 0.9);
    match beat.event {
        Event::Moved { how, flight: rangeband_xwing::Flight { template: Some(template), .. }, .. } => {
            let flown =
                if let MoveKind::Manoeuvre { manoeuvre, colour, .. } = how { Some((manoeuvre, colour)) } else { None };
            draw_template(
                &painter,
                &mat,
                &template,
                cardboard(flown.map(|it| it.1)).gamma_multiply(shown),
                flown.map(|it| it.0),
            );
        }
        Event::ContainerMoved { advance, .. } => {
            draw_template(&painter, &mat, &advance.template, OBJECTIVE.gamma_multiply(shown * 0.7), None)
        }
        _ => {}
    }
}

/// The next move of each container as the escorts now stand, those of a set-up in the making included.
pub fn next_moves(table: &Table, preview: &Preview) -> Vec<(rangeband_xwing::ContainerId, Advance)> {
    let mut view: View = table.view().clone();
    if view.winner.is_some() || view.phase == Phase::End {
        return Vec::new();
    }
    for &(piece, pose, _) in preview.drafted.iter().filter(|(.., placed)| *placed) {
        match piece {
            rangeband_xwing::Piece::Container(id) => view.containers[id.index()].pose = Some(pose),
            rangeband_xwing::Piece::Ship(id) => {
                (view.ships[id.index()].pose, view.ships[id.index()].escort) =
                    (Some(pose), preview.drafted_escorts.contains(&id));
            }
            rangeband_xwing::Piece::Asteroid(_) => {}
        }
    }
    let view = crate::games::xwing::window::ranges::with_ghost(&view, preview.ghost.as_ref());
    view.containers.iter().filter_map(|container| Some((container.id, view.advance(container.id)?))).collect()
}

/// Where a container stands after each later round, if it keeps its speed.
fn foresee_rounds(painter: &Painter, mat: &Mat, view: &View, preview: &Preview, advance: &Advance) {
    let (step, ink) = (advance.to.y - advance.from.y, OBJECTIVE.gamma_multiply(0.75));
    let poses =
        (2..=MOST_ROUNDS).map(|round| (round, Pose { y: advance.from.y + step * f64::from(round), ..advance.to }));
    let end = Point::new(advance.to.x, view.table.depth);
    painter.extend(Shape::dotted_line(&mat.line([advance.to.centre(), end]), OBJECTIVE.gamma_multiply(0.4), 7.0, 0.9));
    let is_clear = |at: Pose| preview.drafted.iter().all(|(_, piece, _)| piece.centre().distance(at.centre()) > 45.0);
    for (round, pose) in poses.filter(|&(_, pose)| pose.y < view.table.depth && is_clear(pose)) {
        let outline = mat.line(container_shape(pose).points().iter().copied());
        painter.rect_filled(Rect::from_points(&outline), 2, INK.gamma_multiply(0.6));
        paint::dashed_outline(painter, &outline, Stroke::new(1.0, ink));
        let label = say!("xw-round-short", round = round);
        paint::text(painter, mat.screen(pose.centre()), Align2::CENTER_CENTER, &label, theme::bold(12.0), OBJECTIVE);
    }
}

pub fn foresee_containers(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let painter = mat.painter(&canvas).with_clip_rect(mat.whole());
    for (id, advance) in next_moves(&table, &preview) {
        draw_template(&painter, &mat, &advance.template, OBJECTIVE.gamma_multiply(0.2), None);
        for step in 0..advance.speed {
            let along = advance.template.path.length() * (f64::from(step) + 0.5) / f64::from(advance.speed);
            let chevron = [(-5.0, -2.5), (0.0, 2.5), (5.0, -2.5)]
                .map(|(x, y)| advance.template.start.to_table(Point::new(x, along + y)));
            painter.add(Shape::line(mat.line(chevron), Stroke::new(1.5, OBJECTIVE)));
        }
        let outline = mat.line(container_shape(advance.to).points().iter().copied());
        painter.rect_filled(Rect::from_points(&outline), 2, OBJECTIVE.gamma_multiply(0.14));
        paint::dashed_outline(&painter, &outline, Stroke::new(1.2, OBJECTIVE));
        let at = mat.screen(advance.to.centre()) + vec2(0.0, 0.5);
        paint::text(&painter, at, Align2::CENTER_CENTER, &words::container_letter(id), theme::bold(12.5), OBJECTIVE);
        if table.is_lab() {
            foresee_rounds(&painter, &mat, table.view(), &preview, &advance);
        }
        let ghost = |ship| preview.ghost.as_ref().filter(|ghost| ghost.ship == ship).map(|ghost| ghost.flight.to);
        for (ship, pose) in advance
            .escorts
            .iter()
            .filter_map(|ship| Some((&table.view()[ship], ghost(ship).or(table.view()[ship].pose)?)))
        {
            let gap = ship.size().base(pose).gap(&container_shape(advance.from));
            painter.extend(Shape::dotted_line(&mat.line([gap.from, gap.to]), COOL, 6.0, 1.1));
        }
    }
}
