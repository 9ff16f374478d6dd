//! The list of saved games.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, ScrollArea, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;

use super::{Trouble, page};
use crate::overlay::button::clickable;
use crate::overlay::paint::{self, Chip};
use crate::overlay::theme::{self, DANGER, MUTED, RAISED, TEXT};
use crate::overlay::{art, dialog};
use crate::table::Opening;
use crate::table::saves::{self, SaveFile, Summary};
use crate::window::{Canvas, Draw, Pass, Screen};
use crate::words::{self, say};

const ROW: f32 = 76.0;

/// A save is read when its row first comes into sight.
#[derive(Resource)]
struct Shelf(Vec<(SaveFile, Option<Result<Summary, String>>)>);

pub fn plugin(app: &mut App) {
    let list = |mut commands: Commands| {
        commands.insert_resource(Shelf(saves::list().into_iter().map(|file| (file, None)).collect()))
    };
    app.add_systems(OnEnter(Screen::SavedGames), list)
        .add_systems(Draw, show_saved_games.in_set(Pass::Screen).run_if(in_state(Screen::SavedGames)));
}

fn show_saved_games(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut shelf: ResMut<Shelf>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let mut ui = canvas.ui("saved-games");
    let subtitle = say!("saves-where", folder = saves::home().display().to_string());
    let room = page(&canvas, &ui, &mut next, &say!("saves-title"), &subtitle);
    paint::panel(ui.painter(), room);
    if shelf.0.is_empty() {
        paint::text(
            ui.painter(),
            room.center(),
            Align2::CENTER_CENTER,
            &say!("saves-none"),
            theme::regular(17.0),
            MUTED,
        );
    }
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.shrink(16.0)));
    ui.spacing_mut().item_spacing.y = 8.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(&mut ui, ROW, shelf.0.len(), |ui, rows| {
        for (file, summary) in &mut shelf.0[rows] {
            let summary = summary.get_or_insert_with(|| file.summary().map_err(|faults| words::faults(&faults)));
            let rect = dialog::row(ui, ROW);
            if show_row(ui, rect, file, summary) {
                trouble.open_or_tell(&mut commands, Opening::of_save(&file.path));
            }
        }
    });
}

fn show_row(ui: &Ui, rect: egui::Rect, file: &SaveFile, summary: &Result<Summary, String>) -> bool {
    let painter = ui.painter();
    let (title, state, colour) = match summary {
        Ok(summary) => (summary.title.clone(), &summary.state, MUTED),
        Err(faults) => (say!("saves-unreadable"), faults, DANGER),
    };
    let kind = say!(if file.automatic { "saves-automatic" } else { "saves-by-hand" });
    let response = clickable(ui, rect, &say!("saves-row", title = &title, state = state, kind = &kind), true);
    paint::card(painter, rect, RAISED, response.hovered(), false);
    let picture = egui::Rect::from_min_size(rect.min + vec2(8.0, 8.0), vec2(82.0, ROW - 16.0));
    match summary {
        Ok(summary) => art::cover(painter, summary.art, picture, 8, Color32::WHITE),
        Err(_) => paint::icon(painter, picture.center(), icon::WARNING, 30.0, DANGER),
    }
    paint::text_within(painter, rect.min + vec2(106.0, 26.0), 1000.0, &title, theme::bold(18.0), TEXT);
    paint::text_within(
        painter,
        rect.min + vec2(106.0, 52.0),
        1100.0,
        &state.replace('\n', " "),
        theme::regular(14.0),
        colour,
    );
    let written = jiff::ZonedDateTime::try_from(file.written).map(|time| time.strftime("%Y-%m-%d  %H:%M").to_string());
    paint::text(
        painter,
        rect.right_top() + vec2(-20.0, 24.0),
        Align2::RIGHT_CENTER,
        &written.unwrap_or_default(),
        theme::medium(14.0),
        TEXT,
    );
    Chip::dark(kind, MUTED).draw(painter, rect.right_top() + vec2(-18.0, 52.0), Align2::RIGHT_CENTER);
    response.clicked()
}
