//! The end of a lesson: what was learnt, and the way to a real game.

use bevy::prelude::{NextState, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;

use super::guide::GUIDE;
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::{self, GOOD, INK, MUTED, PANEL, TEXT};
use crate::overlay::{Button, art, links, paint};
use crate::table::{Purpose, Seating, Staged, Table};
use crate::window::{Canvas, Screen};
use crate::words::say;

const WIDTH: f32 = 640.0;

pub fn show_finish<G: Staged>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    mut seating: ResMut<Seating>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(outcome) = table.outcome() else { return };
    let (headline, how) = G::result(table.view(), outcome);
    let (screen, _) = Dialog { title: "", text: "", width: WIDTH }.show(&canvas.ctx, |ui| {
        show_medal(ui, G::poster().art);
        let result = say!("replay-result", headline = headline, how = how);
        let result = paint::paragraph(ui.painter(), &result, theme::regular(16.0), TEXT, WIDTH);
        let slot = row(ui, result.size().y + 6.0);
        paint::put(ui.painter(), slot.center_top(), Align2::CENTER_TOP, result);
        show_summary(ui, G::ID);

        let slots = Vec::from_iter(paint::columns(row(ui, 46.0), 3, 8.0));
        if Button::new(say!("reference-open")).icon(icon::BOOK_OPEN).clicked(ui, slots[0]) {
            links::ask(ui.ctx(), G::ID);
        }
        let left = Button::new(say!("main-menu")).icon(icon::HOUSE).clicked(ui, slots[1]);
        let plays = Button::primary(say!("learn-play")).clicked(ui, slots[2]);
        left.then_some(Screen::Menu).or(plays.then_some(Screen::NewGame(G::ID)))
    });
    if let Some(screen) = screen {
        *seating = Seating::of(Purpose::Solo);
        next.set(screen);
    }
}

fn show_medal(ui: &mut Ui, poster: &str) {
    let picture = row(ui, 200.0);
    art::cover(ui.painter(), poster, picture, 10, Color32::WHITE);
    let medal = picture.center_bottom() - vec2(0.0, 8.0);
    ui.painter().circle(medal, 38.0, GUIDE, Stroke::new(5.0, PANEL));
    paint::icon(ui.painter(), medal, icon::GRADUATION_CAP, 42.0, INK);
    let (at, title) = (row(ui, 76.0).center_bottom(), say!("learn-finished"));
    let area = paint::text(ui.painter(), at, Align2::CENTER_BOTTOM, &title, theme::bold(36.0), TEXT);
    paint::describe(ui, area, "lesson-finished", &title);
}

fn show_summary(ui: &mut Ui, game: &str) {
    let caption = |ui: &mut Ui, id| {
        let slot = row(ui, 22.0);
        paint::caption(ui.painter(), slot.left_bottom(), Align2::LEFT_BOTTOM, &say!(id), GUIDE);
    };
    caption(ui, "learn-learnt");
    for line in say!(&format!("learn-{game}-learnt")).lines() {
        let (start, painter) = (row(ui, 20.0).left_center(), ui.painter());
        paint::icon(painter, start + vec2(10.0, 0.0), icon::CHECK_CIRCLE, 20.0, GOOD);
        paint::text_within(painter, start + vec2(30.0, 0.0), WIDTH - 30.0, line, theme::medium(15.0), TEXT);
    }
    caption(ui, "learn-ahead");
    ui.label(paint::paragraph(ui.painter(), &say!(&format!("learn-{game}-ahead")), theme::regular(15.0), MUTED, WIDTH));
    ui.add_space(8.0);
}
