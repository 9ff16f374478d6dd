//! The list of scenarios: the player's files, read again when they change, and the shipped ones to copy from.

use std::path::PathBuf;

use bevy::prelude::*;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_assets as assets;
use rangeband_core::Faults;
use rangeband_mat::Canvas;
use rangeband_storage as storage;
use rangeband_text::{self as text, Tone, name_of, shortened, tr};
use rangeband_ui::theme::DANGER;
use rangeband_ui::{Button, Card, Icon, Panel, Picture, Text, art, layout, space};

use super::show_page;
use super::watch::Watch;
use crate::scenarios;
use crate::scenarios::{ScenarioFile, Trial};
use crate::table::panels::toast::Toast;
use crate::table::{Games, PlayMode, Seating, WindowGame};
use crate::window::{Draw, FrameSet, Screen};

const PICTURE: egui::Vec2 = egui::vec2(82.0, 56.0);
const BUTTON_WIDTH: f32 = 160.0;

struct Row {
    /// `None` for a shipped one.
    path: Option<PathBuf>,
    read: Result<(ScenarioFile, Trial, WindowGame), String>,
    real_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum RowAction {
    Play(PlayMode),
    TickRealTable,
    Copy,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Draw, show_scenarios.in_set(FrameSet::Screen).run_if(in_state(Screen::Scenarios)));
}

impl Row {
    /// Tells it from the others, even once it has been read again.
    fn key(&self) -> (Option<&PathBuf>, Option<&String>) {
        (self.path.as_ref(), self.read.as_ref().ok().map(|(file, ..)| &file.id))
    }

    fn of(games: &Games, path: Option<PathBuf>, file: Result<ScenarioFile, Faults>) -> Self {
        let read = file.and_then(|file| {
            let game = *file.game_in(games)?;
            (game.try_out)(&file.document).map(|trial| (file, trial, game))
        });
        Self { path, read: read.map_err(|faults| text::faults(&faults)), real_table: false }
    }
}

fn show_scenarios(
    mut commands: Commands,
    canvas: Res<Canvas>,
    games: Res<Games>,
    watch: Res<Watch>,
    mut rows: Local<Vec<Row>>,
    mut seen: Local<Option<u64>>,

    mut toast: ResMut<Toast>,

    mut next: ResMut<NextState<Screen>>,
) {
    if watch.has_news(&mut seen) {
        let own = scenarios::own().into_iter().map(|own| Row::of(&games, Some(own.path.clone()), own.read()));
        let fresh = own.chain(scenarios::shipped().into_iter().map(|file| Row::of(&games, None, Ok(file))));
        let is_ticked = |row: &Row| rows.iter().any(|old| old.real_table && old.key() == row.key());
        *rows = Vec::from_iter(fresh.map(|row| Row { real_table: is_ticked(&row), ..row }));
    }
    let folder = storage::home().join(scenarios::FOLDER);
    let subtitle = tr!("scenarios-where", folder = folder.display().to_string());
    let asked = show_page(&canvas, &mut next, &tr!("scenarios"), &subtitle, |ui| show_list(ui, &rows));
    let Some((index, action)) = asked else { return };
    let Row { read: Ok((file, ..)), real_table, .. } = &mut rows[index] else { return };
    match action {
        RowAction::Play(mode) => {
            let (file, seating) = (file.clone(), Seating { real_table: *real_table, ..Seating::of(mode) });
            commands.queue(move |world: &mut World| super::scenario_start::start_scenario(world, &file, seating));
        }
        RowAction::TickRealTable => *real_table ^= true,
        RowAction::Copy => {
            let path = storage::free_path(&folder, &format!("my {}", file.id), "ron");
            match storage::create(&path, assets::text(&format!("scenarios/{}.ron", file.id)).unwrap_or_default()) {
                Ok(()) => toast.show(&canvas, Tone::Good, tr!("saved", file = path.to_string_lossy())),
                Err(faults) => toast.show(&canvas, Tone::Danger, text::faults(&faults)),
            }
            *seen = None;
        }
    }
}

/// Gives the index of a row, and what was asked of it.
fn show_list(ui: &mut Ui, rows: &[Row]) -> Option<(usize, RowAction)> {
    let mut asked = None;
    Panel::raised().fill().show(ui, |ui| {
        layout::scrolling(ui, "scenarios", |ui| {
            for (title, is_own) in [("scenarios-own", true), ("scenarios-shipped", false)] {
                layout::line(ui, 22.0, |ui| {
                    ui.add(Text::caption(tr!(title)));
                    if is_own && rows.iter().all(|row| row.path.is_none()) {
                        ui.add(Text::note(tr!("scenarios-none")).rows(1));
                    }
                });
                for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.path.is_some() == is_own) {
                    asked = show_row(ui, row).map(|action| (index, action)).or(asked);
                }
            }
        })
    });
    asked
}

fn show_row(ui: &mut Ui, row: &Row) -> Option<RowAction> {
    let file_name = row.path.as_ref().and_then(|path| path.file_name()).map(|name| shortened(&name.to_string_lossy()));
    let (file, trial, game) = match &row.read {
        Ok(read) => read,
        Err(faults) => {
            show_faults(ui, &file_name.unwrap_or_default(), faults);
            return None;
        }
    };
    let card = (game.menu_card)();
    let own_art = row.path.is_none().then(|| format!("menu/{}", file.id)).filter(|own| art::picture(own).is_some());
    let facts = format!("{} · {}", card.kind, file_name.unwrap_or_else(|| file.id.clone()));
    let copy = Button::new(tr!("scenarios-copy")).icon(icon::COPY).help(tr!("scenarios-copy-help"));
    let play = |mode: PlayMode, is_possible: bool| {
        (is_possible && game.modes.contains(&mode)).then(|| (RowAction::Play(mode), mode.button()))
    };
    let buttons = [
        row.path.is_none().then_some((RowAction::Copy, copy)),
        trial.has_real_table.then(|| (RowAction::TickRealTable, Seating::real_table_button(row.real_table))),
        play(PlayMode::HotSeat, true),
        play(PlayMode::Solo, true),
        play(PlayMode::Lab, trial.has_set_up),
    ];
    let shown = Card::default().show(ui, |ui, _| {
        layout::line(ui, PICTURE.y, |ui| {
            ui.add(Picture::new(own_art.as_deref().unwrap_or(card.art), PICTURE));
            ui.add_space(space::SMALL);
            // Each kind of button keeps its column, whichever a row has.
            let words = ui.available_width() - buttons.len() as f32 * (BUTTON_WIDTH + space::SMALL);
            let name = Text::subheading(name_of(&text::plain(&file.name)));
            layout::column(ui, words, |ui| {
                layout::line(ui, PICTURE.y, |ui| layout::stack(ui, [name, Text::note(facts).rows(1)]))
            });
            let pressed = buttons.into_iter().filter_map(|button| match button {
                Some((action, button)) => {
                    ui.add_sized([BUTTON_WIDTH, space::CONTROL], button).clicked().then_some(action)
                }
                None => {
                    ui.allocate_space(egui::vec2(BUTTON_WIDTH, 0.0));
                    None
                }
            });
            pressed.last()
        })
    });
    shown.inner
}

fn show_faults(ui: &mut Ui, file_name: &str, faults: &str) {
    Card::default().tint(DANGER).show(ui, |ui, _| {
        ui.horizontal_top(|ui| {
            ui.add_sized(PICTURE, Icon { sign: icon::WARNING, size: 30.0, colour: DANGER });
            ui.add_space(space::SMALL);
            ui.vertical(|ui| {
                ui.add_space(space::TINY);
                ui.add(Text::subheading(file_name));
                ui.add(Text::note(faults).colour(DANGER));
            });
        })
    });
}
