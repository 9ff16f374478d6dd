//! The curtain that is drawn while the screen is passed to a seat with a secret choice.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Id, Order, Sense, Stroke, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Viewer;

use super::{Staged, Table};
use crate::mat::Mat;
use crate::overlay::theme::{self, INK, MUTED, TEXT};
use crate::overlay::{Button, Frame, paint};
use crate::window::{Canvas, Pointers};
use crate::words::say;

/// Where a player was looking or pointing would give their secret away.
pub fn look_away<G: Staged>(
    canvas: Res<Canvas>,
    frame: Res<Frame>,
    table: Res<Table<G>>,
    mut mat: ResMut<Mat>,
    mut pointers: Pointers,
    mut last: Local<Option<Viewer>>,
) {
    let viewer = table.host.viewer();
    if last.replace(viewer).is_some_and(|last| last != Viewer::Public && last != viewer) {
        mat.fit();
        // The top of the mat has no button, on the curtain or behind it.
        pointers.put_away(&canvas, frame.mat.center_top());
    }
}

/// What shows through it is the public view, so it has nothing to hide: it only keeps the next secret from appearing.
pub fn show_curtain<G: Staged>(canvas: Res<Canvas>, frame: Res<Frame>, mut table: ResMut<Table<G>>) {
    let Some(seat) = table.curtain() else { return };
    let (name, tone) = (G::seat_name(table.view(), seat), G::seat_tone(seat));
    let cloth = canvas.ctx.viewport_rect().with_min_y(frame.top_bar.bottom() + 1.0);
    let area = Area::new(Id::new("curtain")).order(Order::Middle).fixed_pos(cloth.min).fade_in(false).constrain(false);
    let opened = area.show(&canvas.ctx, |ui| {
        ui.allocate_rect(cloth, Sense::CLICK | Sense::DRAG);
        let (painter, card) = (ui.painter(), egui::Rect::from_center_size(frame.mat.center(), vec2(520.0, 316.0)));
        painter.rect_filled(cloth, 0, INK.gamma_multiply(0.72));
        paint::panel(painter, card);
        let at = |down: f32| card.center_top() + vec2(0.0, down);
        paint::emblem(painter, at(68.0), 34.0, tone, theme::colour(tone), Stroke::NONE);
        paint::icon(painter, at(68.0), icon::EYE_SLASH, 36.0, INK);
        let title = say!("curtain-title", seat = tone.on(&name));
        let title_rect = paint::text(painter, at(142.0), Align2::CENTER_CENTER, &title, theme::bold(24.0), TEXT);
        paint::describe(ui, title_rect, "curtain-title", &title);
        paint::text(painter, at(180.0), Align2::CENTER_CENTER, &say!("curtain-text"), theme::regular(15.0), MUTED);
        let button = Button::primary(say!("curtain-open", seat = name)).icon(icon::EYE);
        button.clicked(ui, egui::Rect::from_center_size(at(254.0), vec2(400.0, 52.0)))
    });
    if opened.inner {
        table.open_curtain();
    }
}
