//! The curtain that is drawn while the screen is passed to a seat with a secret choice.

use bevy::prelude::*;
use egui::{Rect, Stroke, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Viewer;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, INK, MUTED};
use rangeband_ui::{Button, Panel, Text, floating, focus, paint, space};

use super::dialogs::Open;
use super::panels::TableLayout;
use super::{GameUi, Table};
use crate::window::Pointers;

/// Where a player was looking or pointing would give their secret away.
pub fn look_away<G: GameUi>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    mut mat: ResMut<Mat>,
    mut pointers: Pointers,
    mut last: Local<Option<Viewer>>,
) {
    let viewer = table.host.viewer();
    if last.replace(viewer).is_some_and(|last| last != Viewer::Public && last != viewer) && !table.is_analysing() {
        mat.fit_at_once();
        // The top of the mat has no button, on the curtain or behind it.
        pointers.put_away(&canvas, mat.clear.center_top());
    }
}

/// What shows through it is the public view, so it has nothing to hide: it only keeps the next secret from appearing.
pub fn show_curtain<G: GameUi>(canvas: Res<Canvas>, layout: Res<TableLayout>, mut table: ResMut<Table<G>>) {
    let Some(seat) = table.curtain() else { return };
    let (name, tone) = (G::seat_name(table.view(), seat), G::seat_tone(seat));
    let cover = canvas.ctx.viewport_rect().with_min_y(layout.top_bar.bottom() + space::TINY);
    let layer = floating::claim(&canvas.ctx, focus::CURTAIN, cover);
    canvas.ctx.move_to_top(layer);
    canvas.ctx.layer_painter(layer).rect_filled(cover, 0, INK.gamma_multiply(0.72));
    let height = if table.offers_phones() { 368.0 } else { 316.0 };
    let card = UiBuilder::new().layer_id(layer).max_rect(Rect::from_center_size(cover.center(), vec2(520.0, height)));
    let mut ui = Ui::new(canvas.ctx.clone(), layer.id.with("card"), card);
    ui.set_clip_rect(cover);
    match show_card(&mut ui, (&name, G::is_own_name(table.view(), seat)), tone, table.offers_phones()) {
        (true, _) => table.open_curtain(),
        (_, true) => table.open = Some(Open::Phones),
        _ => {}
    }
}

/// Says whether the curtain was opened, and whether phones were asked for.
fn show_card(ui: &mut Ui, (seat, is_own_name): (&str, bool), tone: Tone, offers_phones: bool) -> (bool, bool) {
    let [title, open] =
        if is_own_name { ["curtain-title-named", "curtain-open-named"] } else { ["curtain-title", "curtain-open"] };
    Panel::raised().margin(space::LARGE).fill().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            let sign = ui.allocate_space(egui::Vec2::splat(88.0)).1.center();
            paint::emblem(ui.painter(), sign, 34.0, tone, theme::colour(tone), Stroke::NONE);
            paint::icon(ui.painter(), sign, icon::EYE_SLASH, 36.0, INK);
            ui.add(Text::heading(tr!(title, seat = tone.on(seat))).rows(1));
            ui.add(Text::body(tr!("curtain-text")).colour(MUTED));
            ui.add_space(space::LARGE);
            let open = Button::primary(tr!(open, seat = seat)).icon(icon::EYE);
            let is_opened = ui.add(open.min_width(400.0).height(space::TALL_CONTROL)).clicked();
            (is_opened, offers_phones && ui.add(super::phones::button().min_width(400.0)).clicked())
        })
        .inner
    })
}
