//! The shadows and halos under models, and the badges on them.

use bevy::prelude::{Entity, Query, Res};
use egui::{Align2, Color32, Id, Painter, Pos2, Rect, Shadow, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Art, Canvas, Mat, MatInput, Token};
use rangeband_prisoners::{Model, Place};
use rangeband_ui::theme::{self, GOLD, INK, MUTED, TEXT};
use rangeband_ui::{art, paint};

use super::{outline, spot};
use crate::games::prisoners::window::preview::{Piece, Preview};
use crate::games::prisoners::window::scene::figures::is_done;
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::games::prisoners::window::scene::pieces::Bars;
use crate::games::prisoners::window::{Table, colour};

/// The model that an entity stands for, a painter that fades with it, and its centre and radius on the screen.
fn model_of<'a>(
    canvas: &Canvas,
    mat: &Mat,
    table: &'a Table,
    (piece, token, art): (&Piece, &Token, &Art),
) -> Option<(&'a Model, Painter, (Pos2, f32))> {
    let (model, mut painter) = (table.view().model(piece.model()?)?, mat.painter(canvas));
    painter.set_opacity(art.opacity);
    Some((model, painter, spot(mat, model.base_at(token.pose().centre()))))
}

pub fn draw_shadows(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    mat_input: Res<MatInput>,
    preview: Res<Preview>,
    pieces: Query<(Entity, (&Piece, &Token, &Art))>,
) {
    for (entity, piece) in &pieces {
        let Some((model, painter, (centre, radius))) = model_of(&canvas, &mat, &table, piece) else { continue };
        let base = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        let glow = |shadow: Shadow| painter.add(shadow.as_shape(base, radius.min(255.0) as u8));
        let halo = |color| Shadow { offset: [0, 0], blur: 12, spread: 4, color };
        let lift = canvas.ctx.animate_bool(Id::new(("lift", entity)), mat_input.carries(entity).is_some());
        glow(Shadow { offset: [0, 2 + (5.0 * lift) as i8], blur: 6 + (8.0 * lift) as u8, ..theme::SHADOW });
        if preview.focus.or(table.view().active) == Some(model.id) {
            glow(halo(GOLD.gamma_multiply(0.6)));
        } else if preview.target == Some(model.id) {
            glow(halo(colour(model.side).gamma_multiply(0.8)));
        } else if preview.offered.contains(model.id) && preview.focus.is_none() {
            painter.circle_stroke(centre, radius + 3.0, Stroke::new(1.5, GOLD.gamma_multiply(0.85)));
        }
    }
}

pub fn draw_badges(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, pieces: Query<(&Piece, &Token, &Art)>) {
    for (model, painter, (centre, radius)) in pieces.iter().filter_map(|piece| model_of(&canvas, &mat, &table, piece)) {
        Miniature::of(model).mark_unloaded(&painter, centre, radius);
        let corner = |way: Vec2| centre + way * (radius * 0.72 + 2.0);
        if is_done(table.view(), model) {
            painter.circle(corner(vec2(-1.0, -1.0)), 7.0, INK, Stroke::new(1.0, MUTED));
            paint::icon(&painter, corner(vec2(-1.0, -1.0)), icon::CHECK, 10.0, TEXT);
        }
        if let Some(number) = model.number.filter(|_| !matches!(model.place, Place::Caged(_))) {
            let at = corner(vec2(1.0, 1.0));
            painter.circle(at, 7.0, INK, Stroke::new(1.0, colour(model.side)));
            paint::text(&painter, at, Align2::CENTER_CENTER, &number.to_string(), theme::bold(11.0), TEXT);
        }
    }
}

/// Outlines the cages that can be chosen. The bars of one that is opening fly off towards the eye.
pub fn mark_cages(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    cages: Query<(&Piece, &Bars)>,
) {
    let painter = mat.painter(&canvas);
    for (&piece, &Bars(open)) in &cages {
        let Piece::Cage(id) = piece else { continue };
        let circle = table.view().cages[id.index()].circle;
        if 0.0 < open && open < 1.0 {
            let ((centre, radius), tint) = (spot(&mat, circle), Color32::WHITE.gamma_multiply(1.0 - open));
            art::draw_turned(&painter, "prisoners/cage-shut", centre, 2.0 * radius * (1.0 + 0.6 * open), 0.0, tint);
        }
        if preview.open_cages.contains(&id) {
            paint::dashed_outline(&painter, &outline(&mat, circle.grown(0.3)), Stroke::new(2.0, GOLD));
        }
    }
}
