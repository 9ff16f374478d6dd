//! The models: all their bases, then all their figures, and later their tokens.

use std::f32::consts::PI;

use bevy::prelude::{Entity, Has, Query, Res, ResMut};
use egui::{Color32, Id, Painter, Stroke, Vec2, vec2};
use rangeband_mat::{Canvas, Mat, MatInput, Selected, Token};
use rangeband_prisoners::{Event, FightKind, Model, ModelSet, Place};
use rangeband_ui::art;
use rangeband_ui::theme::{DANGER, GOLD, TEXT, ease_out, mix};

use super::effects::blow_progress;
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::games::prisoners::window::scene::facing::Facing;
use crate::games::prisoners::window::scene::miniature::{DIMMED, Miniature, draw_stud};
use crate::games::prisoners::window::scene::tokens::{self, has_acted};

/// How a figure stands on its base in this frame.
struct Stance {
    /// In radii of its base.
    forward: f32,
    /// In radians.
    twist: f32,
    tint: Color32,
}

/// It sways as it walks, lunges as it strikes, recoils as it shoots, and reels when it is hurt.
fn stance(table: &Table, model: &Model) -> Stance {
    let view = table.view();
    let still = Stance { forward: 0.0, twist: 0.0, tint: if has_acted(view, model) { DIMMED } else { Color32::WHITE } };
    let Some(playing) = table.playing_event() else { return still };
    let progress = playing.progress;
    match playing.event {
        Event::Moved { model: id, cost, .. } if id == model.id => {
            Stance { twist: 0.16 * (progress * PI * cost.ceil().min(8.0) as f32).sin(), ..still }
        }
        Event::Rolled(ref roll) if roll.by == model.id => {
            let swing = (ease_out(blow_progress(progress)) * PI).sin();
            match view.fight.map(|fight| fight.kind) {
                Some(FightKind::Shot) => Stance { forward: -0.25 * swing, ..still },
                _ => Stance { forward: 0.55 * swing, twist: -0.6 * swing, ..still },
            }
        }
        Event::Hurt { model: id, .. } if id == model.id => {
            let pain = 1.0 - progress;
            Stance {
                forward: -0.25 * pain,
                twist: 0.2 * pain * (progress * 22.0).sin(),
                tint: mix(still.tint, DANGER, pain),
            }
        }
        Event::Eliminated(id) if id == model.id => {
            Stance { forward: -0.3 * ease_out(progress), twist: 1.3 * ease_out(progress), tint: DIMMED }
        }
        _ => still,
    }
}

/// A painter with which the fallen fade.
fn painter_for(canvas: &Canvas, mat: &Mat, table: &Table, piece: Piece) -> Painter {
    let mut painter = mat.painter(canvas);
    if let Some(playing) = table.playing_event()
        && matches!(playing.event, Event::Eliminated(id) if piece == Piece::Model(id))
    {
        painter.set_opacity(1.0 - playing.progress.powi(2));
    }
    painter
}

pub fn draw_models(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    mat_input: Res<MatInput>,
    (preview, pointer): (Res<Preview>, Res<PointedAt>),
    pieces: Query<(Entity, &Piece, &Token, &Facing, Has<Selected>)>,
) {
    let (view, focus) = (table.view(), preview.focus.or(table.view().active));
    let mut models = Vec::from_iter(pieces.iter().filter_map(|(entity, &piece, token, facing, _)| {
        let model = view.model(piece.model()?)?;
        let lift = canvas.ctx.animate_bool(Id::new(("lift", entity)), mat_input.carries(entity).is_some());
        let disc = Disc::of(&mat, model.base_at(token.pose().centre()));
        Some((model, disc, lift, mat.turn(facing.shown), painter_for(&canvas, &mat, &table, piece)))
    }));
    models.sort_by_key(|(model, ..)| (focus == Some(model.id), model.id));

    let selected = ModelSet::from_iter(
        pieces.iter().filter_map(|(_, piece, .., is_selected)| piece.model().filter(|_| is_selected)),
    );
    // Shadows and rings go under every base, and not only under their own.
    for (model, Disc { centre, radius }, lift, _, painter) in &models {
        let glow = |by: Vec2, width: f32, tint| {
            art::draw_turned(painter, "prisoners/marks/glow", *centre + by * *radius, width * radius, 0.0, tint);
        };
        let ring = |width, ink| _ = painter.circle_stroke(*centre, radius + 1.0, Stroke::new(width, ink));
        glow(vec2(0.08, 0.14) * (1.0 + 2.0 * lift), 3.1, Color32::BLACK);
        if focus == Some(model.id) || selected.contains(model.id) {
            glow(Vec2::ZERO, 3.8, GOLD);
            ring(2.5, GOLD);
        } else if preview.target.or(view.fight.map(|fight| fight.attack.at)) == Some(model.id) {
            ring(2.5, TEXT);
        } else if pointer.hovered_model() == Some(model.id) {
            ring(1.5, TEXT);
        } else if preview.offered.contains(model.id) && preview.focus.is_none() {
            glow(Vec2::ZERO, 3.4, GOLD.gamma_multiply(0.5));
            ring(1.5, GOLD);
        }
    }
    for (model, disc, .., painter) in &models {
        let miniature = Miniature::of(model);
        if matches!(model.place, Place::Caged(_)) { miniature.without_life() } else { miniature }
            .draw_base(painter, *disc);
    }
    for (model, disc, lift, turn, painter) in &models {
        let Stance { forward, twist, tint } = stance(&table, model);
        let centre = disc.centre + Vec2::angled(turn - PI / 2.0) * forward * disc.radius;
        let disc = Disc { centre, radius: disc.radius * (1.0 + 0.06 * lift) };
        Miniature::of(model).draw_figure(painter, disc, turn + twist, tint);
    }
}

pub fn draw_tokens(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, mut crowd: ResMut<Crowd>) {
    let view = table.view();
    for (piece, status, disc) in tokens::lay_out(view, &mut crowd, mat.scale()) {
        let painter = painter_for(&canvas, &mat, &table, piece);
        match (status, piece.model().and_then(|id| view.model(id))) {
            // A token's picture has a margin for its shadow.
            (Some(status), _) => art::draw(&painter, status.art(), disc.centre, disc.radius * 2.54),
            (None, Some(model)) => draw_stud(&painter, disc, model.side, model.number),
            (None, None) => {}
        }
    }
}
