//! A ship at a glance: its miniature, its figures, its arcs, its action bar and its dial.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2};
use rangeband_text::{name_of, sentence_case, tr};
use rangeband_ui::theme::{self, COOL, INK, MUTED, OBJECTIVE, TEXT, WARM, mix};
use rangeband_ui::{art, layout, paint, space};
use rangeband_xwing::{BarAction, DialOption, Faction, ShipType, Size, Stats};

use super::super::card::action_art;
use super::super::decide::DialFace;
use super::listings::figure_signs;
use crate::games::xwing::text;
use crate::games::xwing::window::pictures;
use crate::screens::force_builder::Drawing;

/// It fills its room, and needs about this much.
pub const WIDTH: f32 = 524.0;
const LEAST_HEIGHT: f32 = 160.0;
const DIAL: f32 = 214.0;
const MINIATURE: f32 = 108.0;
/// Clockwise from straight up, in radians.
const TURN: f32 = 0.6;
const ROW: f32 = 20.0;

fn facts(kind: &ShipType) -> String {
    let size = tr!(if kind.size == Size::Large { "squad-large-ship" } else { "squad-small-ship" });
    let arcs = kind.arcs.iter().map(|&arc| text::arc_name(arc)).chain(kind.turret.then(|| tr!("squad-turret")));
    sentence_case(&Vec::from_iter([size].into_iter().chain(arcs)).join(" · "))
}

pub fn of(kind: &'static ShipType, faction: Faction, stats: Stats, actions: Vec<BarAction>) -> Drawing {
    let printed = kind.dial.printed().iter();
    let options = printed.map(|&(manoeuvre, colour)| DialOption { manoeuvre, colour, too_stressed: false });
    let dial = DialFace { options: options.collect(), ..DialFace::default() };
    let tint = [WARM, COOL, OBJECTIVE][faction as usize];
    Box::new(move |ui| {
        let height = (dial.height() + 2.0 * space::SMALL).max(LEAST_HEIGHT).max(92.0 + ROW * actions.len() as f32);
        let rect = layout::row(ui, height);
        if !ui.is_rect_visible(rect) {
            return;
        }
        ui.painter().rect(rect, 12, mix(INK, tint, 0.1), Stroke::new(1.0, mix(INK, tint, 0.55)), StrokeKind::Inside);
        let corner = pos2(rect.right() - space::SMALL - DIAL, rect.center().y - dial.height() / 2.0);
        dial.show(&mut ui.new_child(UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(DIAL, dial.height())))));
        let left = rect.shrink2(vec2(space::MEDIUM, space::SMALL)).with_max_x(corner.x - space::SMALL);
        draw_ship(ui, left, kind, faction);
        draw_figures(
            ui,
            left.with_min_x(left.left() + MINIATURE + space::SNUG).with_min_y(left.top() + 48.0),
            stats,
            &actions,
        );
    })
}

fn draw_ship(ui: &Ui, room: Rect, kind: &ShipType, faction: Faction) {
    let (painter, name, facts) = (ui.painter(), name_of(&kind.name), facts(kind));
    let centre = pos2(room.left() + MINIATURE / 2.0, room.center().y + 20.0);
    art::draw_turned(painter, &pictures::of_ship_type(kind, faction), centre, MINIATURE, TURN, Color32::WHITE);
    paint::put(painter, room.min, Align2::LEFT_TOP, paint::line(painter, &name, theme::bold(19.0), TEXT, room.width()));
    let line = paint::line(painter, &facts, theme::regular(12.5), MUTED, room.width());
    paint::put(painter, room.min + vec2(0.0, 24.0), Align2::LEFT_TOP, line);
    let label = tr!("xw-detail", name = name, text = facts);
    paint::describe(ui, room.with_max_y(room.top() + 40.0), (ui.id(), "banner"), &label);
}

fn draw_figures(ui: &Ui, room: Rect, stats: Stats, actions: &[BarAction]) {
    let (painter, pitch) = (ui.painter(), room.width() / 4.0);
    for (sign, place) in figure_signs(stats).into_iter().zip(0u8..) {
        let cell = Rect::from_min_size(room.min + vec2(pitch * f32::from(place), 0.0), vec2(pitch, 22.0));
        art::draw_turned(painter, sign.art, cell.left_center() + vec2(8.0, 0.0), 17.0, 0.0, sign.ink);
        paint::text(
            painter,
            cell.left_center() + vec2(18.0, 0.0),
            Align2::LEFT_CENTER,
            &sign.figure,
            theme::bold(17.0),
            sign.ink,
        );
        let label = tr!("xw-detail", name = sign.name, text = sign.figure);
        paint::tooltip(&paint::describe(ui, cell, (ui.id(), sign.art), &label), &label, "");
    }
    for (&action, place) in actions.iter().zip(0u8..) {
        let row = Rect::from_min_size(room.min + vec2(0.0, 28.0 + ROW * f32::from(place)), vec2(room.width(), ROW));
        let name = text::bar_action_name(action);
        art::draw(painter, action_art(action), row.left_center() + vec2(8.0, 0.0), 17.0);
        let words = paint::line(painter, &name, theme::medium(13.0), TEXT, row.width() - 22.0);
        paint::put(painter, row.left_center() + vec2(22.0, 0.0), Align2::LEFT_CENTER, words);
        let response = paint::describe(ui, row, (ui.id(), place), &name);
        if response.hovered() {
            paint::tooltip(&response, &name, &text::bar_action_help(action));
        }
    }
}
