//! Labels, padlocks and range chips beside the pieces.

use bevy::prelude::{Entity, Has, Query, Res};
use egui::{Align2, Rect, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::Tier;
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Mat, MatInput, RangeBand, Selected, Token, Tools};
use rangeband_text::{plain, tr};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, GOLD, INK, MUTED, TEXT};

use super::bands::Focus;
use super::pieces::Shows;
use crate::games::free_table::export::ink;
use crate::games::free_table::text;

/// With more pieces than this in sight, the rest show their labels only when pointed at.
const MOST_LABELLED: usize = 150;
/// A label of up to this many letters fits on a side's sign.
pub const BADGE_LETTERS: usize = 2;

pub fn label_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    tools: Res<Tools>,
    focus: Res<Focus>,
    pieces: Query<(Entity, &Shows, &Token, &RangeBand, Has<Selected>)>,
) {
    let (painter, ui, scale) = (mat.painter(&canvas), canvas.ui("pieces"), mat.scale());
    let area = |shows: &Shows, token: &Token| {
        let size = shows.piece.shape.size();
        Rect::from_center_size(mat.screen(token.pose().centre()), vec2(size.x as f32, size.y as f32) * scale)
    };
    let in_sight = pieces.iter().filter(|(_, shows, token, ..)| area(shows, token).intersects(mat.rect));
    let mut ranked = Vec::from_iter(in_sight.map(|(entity, shows, _, bands, _)| {
        let is_passed_over = mat_input.hovered != Some(entity) && bands.range().is_none();
        (is_passed_over, shows.piece.label.is_empty(), shows.id, entity)
    }));
    if ranked.len() > MOST_LABELLED {
        ranked.select_nth_unstable(MOST_LABELLED);
        ranked.truncate(MOST_LABELLED);
    }
    ranked.sort_unstable_by_key(|&(_, _, id, _)| id);
    let labelled = pieces.iter_many(ranked.into_iter().map(|(.., entity)| entity));
    let placed = Vec::from_iter(labelled.map(|(entity, shows, token, bands, is_selected)| {
        (shows, area(shows, token), bands, mat_input.hovered == Some(entity), (is_selected, token.pose()))
    }));

    let bases = Vec::from_iter(placed.iter().filter(|(shows, ..)| shows.piece.tier() >= Tier::Figure).map(|it| it.1));
    let mut taken = Vec::new();
    for &(Shows { id, piece }, area, _, is_hovered, (is_selected, pose)) in &placed {
        let (name, label) = (text::piece_name(piece), plain(&piece.label));
        let response = paint::describe(&ui, area.intersect(mat.rect), id, &name);
        if is_hovered && !is_selected && !tools.bands && !tools.has_the_mouse() {
            paint::tooltip(&response, &name, "");
        }
        let beside = |way: Vec2| area.center() + way * (area.height() / 2.0 + 9.0);
        let is_free = |&way: &Vec2| {
            let covers = |other: &Rect| {
                *other != area && other.center().distance_sq(beside(way)) < (other.height() / 2.0 + 7.0).powi(2)
            };
            label.is_empty() || !bases.iter().any(covers)
        };
        // A ship's marks keep to its rear if they can, clear of its miniature and its template.
        let rear =
            if piece.reach.arcs().is_empty() { Vec2::DOWN } else { -Vec2::angled(mat.turn(pose.heading)).rot90() };
        let back = [rear, rear.rot90(), -rear.rot90(), -rear].into_iter().find(is_free).unwrap_or(rear);
        let behind = beside(back);
        match label.chars().count() {
            0 => {}
            // A lock has room for its number.
            1..=BADGE_LETTERS if piece.rides.is_some() => {
                _ = paint::text(&painter, area.center(), Align2::CENTER_CENTER, &label, theme::bold(12.0), INK)
            }
            1..=BADGE_LETTERS => paint::badge(&painter, behind, text::tone(piece), &label),
            _ => taken.push(Chip::dark(&label, ink(piece.colour)).draw(
                &painter,
                area.center_bottom() + vec2(0.0, 2.0),
                Align2::CENTER_TOP,
            )),
        }
        if let Some(dial) = &piece.sheet.dial {
            let (sign, words) = match dial.face_up {
                true => (icon::ARROW_FAT_UP, tr!("free-dial-up", template = plain(&dial.name))),
                false => (icon::GAUGE, tr!("free-dial-down")),
            };
            let at = behind + back.rot90() * if label.is_empty() { 0.0 } else { 20.0 };
            painter.circle(at, 9.0, GOLD, Stroke::new(1.0, INK));
            paint::icon(&painter, at, sign, 14.0, INK);
            paint::describe(&ui, Rect::from_center_size(at, Vec2::splat(18.0)), ("dial", id), &words);
        }
        if piece.locked {
            let corner = area.center() + vec2(-0.36, -0.36) * area.size();
            painter.circle(corner, 8.0, INK, Stroke::new(1.0, MUTED));
            paint::icon(&painter, corner, icon::LOCK_SIMPLE, 11.0, TEXT);
        }
    }

    let Some((_, names)) = &focus.0 else { return };
    let figures = placed.iter().filter(|(shows, ..)| shows.piece.tier() == Tier::Figure);
    let handle = mat_input.handle().map(|at| Rect::from_center_size(at, Vec2::splat(20.0)));
    let mut labels = LabelPlacer::new(&mat, figures.map(|(_, area, ..)| area.expand(6.0)).chain(taken).chain(handle));
    let name = |band: Option<u8>| Some(names.get(usize::from(band?) - 1)?.name.clone());
    for (shows, area, bands, ..) in placed {
        let aimed =
            name(bands.range_in_arc()).map(|name| (Chip::bright(&name, TEXT).icon(icon::CROSSHAIR_SIMPLE), name));
        if let Some((chip, name)) = aimed.or_else(|| name(bands.range()).map(|name| (Chip::dark(&name, TEXT), name))) {
            paint::describe(&ui, labels.chip(&painter, area.expand(6.0), &chip), ("range", shows.id), &name);
        }
    }
}
