//! The first screen: the last game, and a card for each game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, CornerRadius, Stroke, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Game;
use rangeband_free_table::FreeTable;

use super::backdrop;
use crate::games::{each_game, with_game};
use crate::overlay::paint::{self, Chip};
use crate::overlay::theme::{self, LINE, MUTED, PANEL, TEXT};
use crate::overlay::{Button, art, links};
use crate::scenarios;
use crate::table::saves::{self, SaveFile, Summary};
use crate::table::{Opening, Poster, Purpose, Seating, Staged, Trouble};
use crate::window::{Canvas, Draw, Job, Pass, Screen, language_changed};
use crate::words::say;

/// Each look replays a save, so the menu waits for only this many.
const LOOKS_AT_ONCE: usize = 5;

#[derive(Resource)]
struct LastGame {
    found: Option<(SaveFile, Summary)>,
    /// Those that are yet to be searched, on another thread.
    older: Vec<SaveFile>,
    search: Option<Job<(SaveFile, Summary)>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), find_last_game)
        .add_systems(Update, find_last_game.run_if(language_changed).run_if(in_state(Screen::Menu)))
        .add_systems(Draw, show_menu.in_set(Pass::Screen).run_if(in_state(Screen::Menu)));
}

fn find_last_game(mut commands: Commands) {
    let mut games = saves::games_to_continue();
    let older = games.split_off(games.len().min(LOOKS_AT_ONCE));
    let found = saves::first_unfinished(&games);
    let older = if found.is_some() { Vec::new() } else { older };
    commands.insert_resource(LastGame { found, older, search: None });
}

impl LastGame {
    fn search_on(&mut self, canvas: &Canvas) {
        let older = std::mem::take(&mut self.older);
        if !older.is_empty() {
            self.search = Some(Job::start(canvas, move |reporter| {
                if let Some(game) = saves::first_unfinished(&older) {
                    reporter.report(game);
                }
            }));
        }
        if let Some(search) = &mut self.search
            && search.listen()
        {
            self.found = search.latest().cloned();
        }
    }
}

fn show_menu(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut last: ResMut<LastGame>,
    mut seating: ResMut<Seating>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    last.search_on(&canvas);
    let ui = canvas.ui("menu");
    let mut room = backdrop(&ui);
    let head = paint::cut_top(&mut room, 106.0, 40.0);
    paint::text_within(
        ui.painter(),
        head.min + vec2(-2.0, 36.0),
        800.0,
        &say!("program-name"),
        theme::bold(62.0),
        TEXT,
    );
    paint::text_within(
        ui.painter(),
        head.min + vec2(0.0, 90.0),
        800.0,
        &say!("menu-tagline"),
        theme::regular(19.0),
        theme::mix(TEXT, MUTED, 0.5),
    );
    if let Some((file, summary)) = &last.found
        && show_last_game(&ui, head.with_min_x(head.right() - 580.0), summary)
    {
        trouble.open_or_tell(&mut commands, Opening::of_save(&file.path));
    }

    let posters = Vec::from_iter(each_game!(G => G::HAS_RULES.then(|| (G::ID, G::poster()))).into_iter().flatten());
    let cards = paint::columns(paint::cut_top(&mut room, 578.0, 32.0), posters.len(), 24.0);
    for (index, ((game, poster), card)) in posters.iter().zip(cards).enumerate() {
        let row = show_poster(&ui, card, poster);
        let learning = if index == 0 && last.found.is_none() { Button::primary } else { Button::new };
        let buttons = [
            (Some(Purpose::HotSeat), Button::new(say!("menu-hot-seat")).icon(icon::USERS), "menu-hot-seat-help"),
            (Some(Purpose::Solo), Button::new(say!("menu-solo")).icon(icon::USER), "menu-solo-help"),
            (Some(Purpose::Lab), Button::new(say!("menu-lab")).icon(icon::FLASK), "menu-lab-help"),
            (None, learning(say!("menu-learn")).icon(icon::GRADUATION_CAP), "menu-learn-help"),
        ];
        let rows = [row.with_max_y(row.top() + 44.0), row.with_min_y(row.bottom() - 44.0)];
        for ((purpose, button, help), slot) in
            buttons.into_iter().zip(rows.into_iter().flat_map(|row| paint::columns(row, 2, 8.0)))
        {
            if !button.help(say!(help)).clicked(&ui, slot) {
                continue;
            }
            *seating = Seating::of(purpose.unwrap_or_default());
            if purpose.is_some() {
                next.set(Screen::NewGame(game));
            } else if let Ok(Some(lesson)) = with_game!(game, G => Opening::of_lesson::<G>()) {
                trouble.open_or_tell(&mut commands, lesson);
            }
        }
    }

    let slot = |index: f32| egui::Rect::from_min_size(room.min + vec2(158.0 * index, 0.0), vec2(150.0, 44.0));
    let free = FreeTable::poster();
    if Button::new(free.title).icon(icon::GRID_FOUR).help(free.blurb).clicked(&ui, slot(0.0)) {
        let file = scenarios::find(FreeTable::ID.as_ref());
        trouble.open_or_tell(&mut commands, file.and_then(|file| Opening::of_scenario_file(&file, None)));
    }
    if Button::new(say!("load")).icon(icon::FOLDER_OPEN).clicked(&ui, slot(1.0)) {
        next.set(Screen::SavedGames);
    }
    if Button::new(say!("scenarios")).icon(icon::SCROLL).help(say!("scenarios-help")).clicked(&ui, slot(2.0)) {
        next.set(Screen::Scenarios);
    }
    if Button::new(say!("reference-open"))
        .icon(icon::BOOK_OPEN)
        .help(say!("reference-open-help"))
        .clicked(&ui, slot(3.0))
    {
        links::ask(&canvas.ctx, posters[0].0);
    }
    if Button::new(say!("settings")).icon(icon::GEAR).clicked(&ui, slot(4.0)) {
        links::ask_for_settings(&canvas.ctx);
    }
    if Button::new(say!("quit")).icon(icon::SIGN_OUT).clicked(&ui, slot(5.0)) {
        exit.write(AppExit::Success);
    }
    paint::text(
        ui.painter(),
        room.right_center(),
        Align2::RIGHT_CENTER,
        &say!("menu-unofficial"),
        theme::regular(13.0),
        MUTED,
    );
}

fn show_last_game(ui: &Ui, card: egui::Rect, summary: &Summary) -> bool {
    let painter = ui.painter();
    paint::panel(painter, card);
    summary.draw(painter, egui::Rect::from_min_size(card.min + vec2(13.0, 13.0), vec2(80.0, 80.0)));
    let at = |down: f32| card.min + vec2(108.0, down);
    paint::caption(painter, at(27.0), Align2::LEFT_CENTER, &say!("menu-last-game"), MUTED);
    paint::text_within(painter, at(53.0), 250.0, &summary.title, theme::bold(20.0), TEXT);
    // Why a save cannot be read is too long for the card. Continue tells it.
    let line = if summary.is_readable() { &summary.state } else { &summary.scenario };
    paint::text_within(painter, at(79.0), 250.0, line, theme::regular(14.0), MUTED);
    let slot = Align2::RIGHT_CENTER.anchor_size(card.right_center() - vec2(20.0, 0.0), vec2(188.0, 56.0));
    Button::primary(say!("menu-continue")).icon(icon::PLAY).clicked(ui, slot)
}

/// Gives the room for its buttons.
fn show_poster(ui: &Ui, card: egui::Rect, poster: &Poster) -> egui::Rect {
    let painter = ui.painter();
    painter.add(theme::SHADOW.as_shape(card, 16));
    painter.rect_filled(card, 16, PANEL);
    let picture = card.with_max_y(card.bottom() - 250.0);
    art::cover(painter, poster.art, picture, CornerRadius { nw: 16, ne: 16, sw: 0, se: 0 }, Color32::WHITE);
    let words = card.with_min_y(picture.bottom() - 12.0).shrink(24.0);
    painter.rect_stroke(card, 16, Stroke::new(1.0, theme::mix(LINE, MUTED, 0.15)), StrokeKind::Inside);
    paint::caption(painter, words.min + vec2(0.0, 8.0), Align2::LEFT_CENTER, &poster.kind, poster.colour);
    paint::text_within(
        painter,
        words.min + vec2(0.0, 40.0),
        words.width() - 120.0,
        &poster.title,
        theme::bold(31.0),
        TEXT,
    );
    Chip::dark(&poster.players, MUTED).icon(icon::USERS).draw(
        painter,
        pos2(words.right(), words.top() + 40.0),
        Align2::RIGHT_CENTER,
    );
    paint::block_within(
        painter,
        words.with_min_y(words.top() + 66.0).with_max_y(words.bottom() - 100.0),
        &poster.blurb,
        theme::regular(15.5),
        theme::mix(TEXT, MUTED, 0.4),
    );
    words.with_min_y(words.bottom() - 96.0)
}
