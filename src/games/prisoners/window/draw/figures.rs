//! Models and cages. They are painted, and not sprites, so that they stand on the shading and not under it.

use bevy::prelude::{Entity, Query, Res};
use bevy_egui::egui::{Align2, Color32, Id, Painter, Pos2, Rect, Shadow, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Event, Model, Phase, Place};

use super::{outline, spot};
use crate::games::prisoners::window::miniature::Miniature;
use crate::games::prisoners::window::pieces::Bars;
use crate::games::prisoners::window::preview::{Piece, Preview};
use crate::games::prisoners::window::{Table, colour};
use crate::mat::{Hand, Mat, Token};
use crate::overlay::theme::{self, GOLD, INK, MUTED, TEXT, ease_out};
use crate::overlay::{art, paint};
use crate::window::Canvas;

fn glow(painter: &Painter, centre: Pos2, radius: f32, shadow: Shadow) {
    painter.add(shadow.as_shape(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), radius.min(255.0) as u8));
}

pub fn draw_figures(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    hand: Res<Hand>,
    preview: Res<Preview>,
    pieces: Query<(Entity, &Piece, &Token, Option<&Bars>)>,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    // Prisoners are behind the bars, and whatever is in the hand is above everything.
    let height = |entity, piece: Piece| match piece.model().map(|id| view.models[id.index()].place) {
        _ if hand.carries(entity).is_some() => 4,
        Some(Place::Caged(_)) => 0,
        None => 1,
        Some(_) => 2 + u8::from(piece.model() == preview.focus.or(view.active)),
    };
    let mut pieces = Vec::from_iter(&pieces);
    pieces.sort_by_key(|&(entity, &piece, ..)| (height(entity, piece), entity));
    for (entity, &piece, token, bars) in pieces {
        match (piece, bars) {
            (Piece::Model(id), _) => {
                let lift = canvas.ctx.animate_bool(Id::new(("lift", entity)), hand.carries(entity).is_some());
                let model = &view.models[id.index()];
                draw_model(
                    painter.clone(),
                    &table,
                    &preview,
                    model,
                    spot(&mat, model.base_at(token.pose().centre())),
                    lift,
                );
            }
            (Piece::Cage(id), Some(&Bars(open))) => {
                let circle = view.cages[id.index()].circle;
                let (centre, radius) = spot(&mat, circle);
                for (picture, share) in [("prisoners/cage-open", open), ("prisoners/cage-shut", 1.0 - open)] {
                    // The bars fly off towards the eye.
                    let width = 2.0 * radius * if picture.ends_with("shut") { 1.0 + 0.6 * open } else { 1.0 };
                    art::draw_turned(&painter, picture, centre, width, 0.0, Color32::WHITE.gamma_multiply(share));
                }
                if preview.open_cages.contains(&id) {
                    paint::dashed_outline(&painter, &outline(&mat, circle.grown(0.3)), Stroke::new(2.0, GOLD));
                }
            }
            _ => {}
        }
    }
}

fn draw_model(mut painter: Painter, table: &Table, preview: &Preview, model: &Model, spot: (Pos2, f32), lift: f32) {
    let (view, (centre, mut radius)) = (table.view(), spot);
    match table.beat().map(|beat| (&beat.event, beat.progress)) {
        Some((&Event::Eliminated(id), progress)) if id == model.id => {
            painter.set_opacity(1.0 - progress);
            radius *= 1.0 - 0.4 * progress;
        }
        Some((&Event::Imprisoned { model: id, .. }, progress)) if id == model.id => {
            radius *= 1.3 - 0.3 * ease_out(progress)
        }
        _ => {}
    }
    let is_acting = preview.focus.or(view.active) == Some(model.id);
    let shadow = Shadow { offset: [0, 2 + (5.0 * lift) as i8], blur: 6 + (8.0 * lift) as u8, ..theme::SHADOW };
    glow(&painter, centre, radius, shadow);
    let halo = |color| Shadow { offset: [0, 0], blur: 12, spread: 4, color };
    if is_acting {
        glow(&painter, centre, radius, halo(GOLD.gamma_multiply(0.6)));
    } else if preview.target == Some(model.id) {
        glow(&painter, centre, radius, halo(colour(model.side).gamma_multiply(0.8)));
    } else if preview.offered.contains(model.id) && preview.focus.is_none() {
        painter.circle_stroke(centre, radius + 3.0, Stroke::new(1.5, GOLD.gamma_multiply(0.85)));
    }
    let is_done = model.activated && view.active != Some(model.id) && view.phase == Phase::Activations;
    let is_barred =
        view.phase == Phase::Prisoners && model.place == Place::Undeployed && !preview.offered.contains(model.id);
    Miniature::of(model).spent(is_done || is_barred).draw(&painter, centre, radius);

    let corner = |way: Vec2| centre + way * (radius * 0.72 + 2.0);
    if is_done {
        painter.circle(corner(vec2(-1.0, -1.0)), 7.0, INK, Stroke::new(1.0, MUTED));
        paint::icon(&painter, corner(vec2(-1.0, -1.0)), icon::CHECK, 10.0, TEXT);
    }
    if let Some(number) = model.number.filter(|_| !matches!(model.place, Place::Caged(_))) {
        let at = corner(vec2(1.0, 1.0));
        painter.circle(at, 7.0, INK, Stroke::new(1.0, colour(model.side)));
        paint::text(&painter, at, Align2::CENTER_CENTER, &number.to_string(), theme::bold(11.0), TEXT);
    }
}
