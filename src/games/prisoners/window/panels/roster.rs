//! The two companies: command points, and each model's life and whether it has still to act.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_prisoners::{Model, Phase, Place, Side, View};
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, MUTED, TEXT, WELL};
use rangeband_ui::{clickable, paint};

use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::games::prisoners::window::scene::miniature::{BONE, Miniature};
use crate::games::prisoners::window::{Table, colour, tone};
use crate::table::panels::TableLayout;
use crate::table::panels::layout::GAP;

const HEADING: f32 = 40.0;
const FOOT: f32 = 8.0;

pub fn show_rosters(
    canvas: Res<Canvas>,
    layout: Res<TableLayout>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut pointer: ResMut<PointedAt>,
) {
    let (ui, view, mut column) = (canvas.ui("rosters"), table.view(), layout.left);
    let sides = table.lab_seat().and_then(Side::of).map_or(Side::BOTH.to_vec(), |side| vec![side]);
    let count = view.models.iter().filter(|model| sides.contains(&model.side)).count();
    let pitch = ((column.height() + GAP - sides.len() as f32 * (HEADING + FOOT + GAP)) / count as f32).min(48.0);
    for side in sides {
        let panel = paint::cut_top(&mut column, HEADING + FOOT + pitch * view.models_of(side).count() as f32, GAP);
        paint::panel(ui.painter(), panel);
        let mut room = panel.shrink2(vec2(12.0, 0.0));
        show_heading(&ui, paint::cut_top(&mut room, HEADING + 2.0, -2.0), view, side);
        for model in view.models_of(side) {
            let (row, name) = (paint::cut_top(&mut room, pitch - 4.0, 4.0), text::model_name(view, model.id));
            let response = clickable(&ui, row, &name, true);
            if response.hovered() {
                pointer.hovered = Some(Piece::Model(model.id));
            }
            if response.clicked() {
                pointer.clicked = Some(Piece::Model(model.id));
            }
            show_model(&ui, row, view, &preview, model, pointer.hovered_model() == Some(model.id));
        }
    }
}

fn show_heading(ui: &Ui, row: Rect, view: &View, side: Side) {
    let (painter, company) = (ui.painter(), view.company(side));
    let pool = company.command;
    let mut at = row.right_center() - vec2(10.0, 0.0);
    if pool.base > 8 {
        let figure = tr!("pw-out-of", now = pool.current, most = pool.base);
        at.x = paint::text(painter, at, Align2::RIGHT_CENTER, &figure, theme::bold(13.0), GOLD).left() - 8.0;
    } else {
        for point in (0..pool.base).rev() {
            let (fill, rim) = if point < pool.current { (GOLD, GOLD) } else { (Color32::TRANSPARENT, MUTED) };
            painter.add(Shape::convex_polygon(paint::polygon_round(at, 5.0, 4), fill, Stroke::new(1.0, rim)));
            at.x -= 13.0;
        }
    }
    let label = paint::text(painter, at, Align2::RIGHT_CENTER, &tr!("pw-command"), theme::regular(13.0), MUTED);
    let points = tr!("pw-command-points", side = text::side_name(side), now = pool.current, most = pool.base);
    let rules = &view.rules;
    let help = tr!("pw-command-help", push = rules.push_cost, most = rules.most_push, follow = rules.follow_up_cost);
    paint::tooltip(&paint::describe(ui, row.with_min_x(label.left()), ("command", side), &points), &points, &help);

    paint::emblem(painter, row.left_center() + vec2(10.0, 0.0), 6.5, tone(side), colour(side), Stroke::NONE);
    let (start, kept) = (row.left_center() + vec2(26.0, 0.0), if view.dominance == side { 30.0 } else { 10.0 });
    let name = paint::caption_line(painter, &name_of(&company.name), colour(side), label.left() - kept - start.x);
    let name = paint::put(painter, start, Align2::LEFT_CENTER, name);
    if view.dominance == side {
        let sign = pos2(name.right() + 14.0, row.center().y);
        paint::icon(painter, sign, icon::FLAG_BANNER, 16.0, GOLD);
        let title = tr!("pw-dominance", side = text::side_name(side));
        let response = paint::describe(ui, Rect::from_center_size(sign, Vec2::splat(22.0)), "dominance", &title);
        paint::tooltip(&response, &title, &tr!("pw-dominance-help"));
    }
}

fn status(view: &View, preview: &Preview, model: &Model) -> Option<(&'static str, &'static str, Color32)> {
    let is_acting = view.phase == Phase::Activations && preview.focus.or(view.active) == Some(model.id);
    Some(match model.place {
        Place::Eliminated => ("pw-status-lost", icon::X, MUTED),
        Place::Caged(_) => ("pw-status-caged", icon::LOCK_SIMPLE, TEXT),
        Place::Late => ("pw-status-late", icon::HOURGLASS, MUTED),
        _ if view.turn == 0 || view.phase == Phase::Over => return None,
        _ if is_acting => ("pw-status-acting", icon::PLAY, GOLD),
        _ if preview.target == Some(model.id) => ("pw-status-target", icon::SWORD, colour(model.side)),
        _ if model.activated => ("pw-status-done", icon::CHECK, MUTED),
        Place::OnCage(_) => ("pw-status-freed", icon::LOCK_SIMPLE_OPEN, GOOD),
        _ => ("pw-status-ready", "", GOOD),
    })
}

fn show_model(ui: &Ui, row: Rect, view: &View, preview: &Preview, model: &Model, hovered: bool) {
    let (painter, name) = (ui.painter(), text::model_name(view, model.id));
    let is_out = matches!(model.place, Place::Caged(_) | Place::Eliminated | Place::Late);
    let chosen = preview.focus.or(view.active) == Some(model.id);
    if is_out && !hovered && !chosen {
        painter.rect_filled(row, 10, WELL);
    } else {
        paint::card(painter, row, theme::RAISED, hovered, chosen);
    }
    if preview.target == Some(model.id) {
        let tint = colour(model.side);
        painter.rect(row, 10, tint.gamma_multiply(0.15), Stroke::new(2.0, tint), StrokeKind::Inside);
    }
    let spent = model.place == Place::Eliminated
        || model.activated && view.active != Some(model.id) && view.phase == Phase::Activations;
    let at = |across: f32| row.left_center() + vec2(across, 0.0);
    Miniature::of(model).spent(spent).draw(painter, at(22.0), (row.height() / 2.0 - 2.0).min(16.0));
    paint::text_within(painter, at(46.0), 128.0, &name, theme::medium(14.5), if spent { MUTED } else { TEXT });

    let bar = Align2::LEFT_CENTER.anchor_size(at(178.0), vec2(56.0, 8.0));
    painter.rect(bar, 4, INK, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
    if model.life > 0 {
        let share = f32::from(model.life) / f32::from(model.profile.life);
        let fill = if view.is_wounded(model) { DANGER } else { BONE };
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 4, fill);
    }
    let life = tr!("pw-out-of", now = model.life, most = model.profile.life);
    paint::text_within(painter, at(242.0), 48.0, &life, theme::medium(12.5), MUTED);

    if let Some((id, sign, ink)) = status(view, preview, model) {
        let end = row.right_center() - vec2(10.0, 0.0);
        let label = paint::text(painter, end, Align2::RIGHT_CENTER, &tr!(id), theme::medium(13.0), ink);
        paint::icon(painter, label.left_center() - vec2(10.0, 0.0), sign, 14.0, ink);
        paint::describe(ui, label, ("status", model.id), &tr!("pw-status", model = name, status = tr!(id)));
    }
}
