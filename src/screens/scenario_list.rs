//! The list of scenarios: the player's files, read again when they change, and the shipped ones to copy from.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, ScrollArea, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Faults, Game, Level};
use rangeband_storage as storage;

use super::page;
use super::watch::Watch;
use crate::assets;
use crate::games::with_game;
use crate::overlay::theme::{self, DANGER, MUTED, RAISED, TEXT};
use crate::overlay::toast::Toast;
use crate::overlay::{Button, art, dialog, paint};
use crate::scenarios::{self, ScenarioFile, Trial};
use crate::table::{Opening, Purpose, Seating, Staged, Trouble};
use crate::window::{Canvas, Draw, Pass, Screen};
use crate::words::{self, Tone, name_of, say, shortened};

const ROW: f32 = 72.0;

struct Row {
    /// `None` for a shipped one.
    path: Option<PathBuf>,
    read: Result<(ScenarioFile, Trial), String>,
}

enum Wish {
    Play(Purpose),
    Copy,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Draw, show_scenarios.in_set(Pass::Screen).run_if(in_state(Screen::Scenarios)));
}

fn read_rows() -> Vec<Row> {
    let row = |path, file: Result<ScenarioFile, Faults>| {
        let read = file.and_then(|file| file.try_out().map(|trial| (file, trial)));
        Row { path, read: read.map_err(|faults| words::faults(&faults)) }
    };
    let own = scenarios::own().into_iter().map(|own| row(Some(own.path.clone()), own.read()));
    own.chain(scenarios::shipped().into_iter().map(|file| row(None, Ok(file)))).collect()
}

fn show_scenarios(
    mut commands: Commands,
    canvas: Res<Canvas>,
    watch: Res<Watch>,
    mut rows: Local<Vec<Row>>,
    mut seen: Local<Option<u64>>,
    mut seating: ResMut<Seating>,
    mut toast: ResMut<Toast>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    if watch.has_news(&mut seen) {
        *rows = read_rows();
    }
    let (mut ui, folder) = (canvas.ui("scenarios"), storage::home().join(scenarios::FOLDER));
    let subtitle = say!("scenarios-where", folder = folder.display().to_string());
    let room = page(&canvas, &ui, &mut next, &say!("scenarios"), &subtitle);
    paint::panel(ui.painter(), room);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.shrink(16.0)));
    ui.spacing_mut().item_spacing.y = 8.0;
    let mut wish = None;
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        for (title, own) in [("scenarios-own", true), ("scenarios-shipped", false)] {
            let head = dialog::row(ui, 22.0).left_center() + vec2(4.0, 0.0);
            let head = paint::caption(ui.painter(), head, Align2::LEFT_CENTER, &say!(title), MUTED);
            if own && rows.iter().all(|row| row.path.is_none()) {
                let at = head.right_center() + vec2(16.0, 0.0);
                paint::text_within(ui.painter(), at, 1200.0, &say!("scenarios-none"), theme::regular(14.0), MUTED);
            }
            for row in rows.iter().filter(|row| row.path.is_some() == own) {
                if let Some((wished, (file, _))) = show_row(ui, row).zip(row.read.as_ref().ok()) {
                    wish = Some((wished, file.clone()));
                }
            }
        }
    });
    match wish {
        Some((Wish::Play(purpose), file)) => {
            *seating = Seating::of(purpose);
            let seated = |opening: Opening| {
                // As on the new-game screens: a quick opponent, or strong crewmates.
                let level =
                    if with_game!(&file.game, G => G::IS_DUEL) == Ok(true) { Level::Quick } else { Level::Strong };
                let others = (purpose != Purpose::HotSeat).then_some(level);
                let players = (0..opening.seat_count).map(|seat| others.filter(|_| seat > 0)).collect();
                opening.seating(&Seating { purpose, players })
            };
            trouble.open_or_tell(&mut commands, Opening::of_scenario_file(&file, None).map(seated));
        }
        Some((Wish::Copy, file)) => {
            let path = storage::free_path(&folder, &format!("my {}", file.id), "ron");
            match storage::create(&path, assets::text(&format!("scenarios/{}.ron", file.id)).unwrap_or_default()) {
                Ok(()) => toast.say(&canvas, Tone::Good, say!("saved", file = path.to_string_lossy())),
                Err(faults) => toast.say(&canvas, Tone::Danger, words::faults(&faults)),
            }
            *seen = None;
        }
        None => {}
    }
}

fn show_row(ui: &mut Ui, row: &Row) -> Option<Wish> {
    let file_name = row.path.as_ref().and_then(|path| path.file_name()).map(|name| shortened(&name.to_string_lossy()));
    let (file, trial) = match &row.read {
        Ok(read) => read,
        Err(faults) => {
            show_faults(ui, &file_name.unwrap_or_default(), faults);
            return None;
        }
    };
    let (rect, poster) = (dialog::row(ui, ROW), with_game!(trial.game, G => G::poster()).ok()?);
    let (painter, name) = (ui.painter(), name_of(&words::plain(&file.name)));
    paint::card(painter, rect, RAISED, false, false);
    let picture = egui::Rect::from_min_size(rect.min + vec2(8.0, 8.0), vec2(82.0, ROW - 16.0));
    let own_art = row.path.is_none().then(|| format!("menu/{}", file.id)).filter(|own| art::picture(own).is_some());
    art::cover(painter, own_art.as_deref().unwrap_or(poster.art), picture, 8, Color32::WHITE);
    let title = paint::text_within(painter, rect.min + vec2(106.0, 25.0), 640.0, &name, theme::bold(18.0), TEXT);
    paint::describe(ui, title, (&file.id, "scenario"), &name);
    let facts = format!("{} · {}", poster.kind, file_name.unwrap_or_else(|| file.id.clone()));
    paint::text_within(painter, rect.min + vec2(106.0, 49.0), 640.0, &facts, theme::regular(14.0), MUTED);

    let button = |id: &str, sign| Button::new(say!(id)).icon(sign).help(say!(&format!("{id}-help")));
    let buttons = [
        row.path.is_none().then(|| (Wish::Copy, button("scenarios-copy", icon::COPY))),
        Some((Wish::Play(Purpose::HotSeat), button("menu-hot-seat", icon::USERS))),
        trial.has_rules.then(|| (Wish::Play(Purpose::Solo), button("menu-solo", icon::USER))),
        trial.has_set_up.then(|| (Wish::Play(Purpose::Lab), button("menu-lab", icon::FLASK))),
    ];
    let slots = paint::columns(rect.shrink(14.0).with_min_x(rect.right() - 680.0), buttons.len(), 8.0);
    buttons.into_iter().zip(slots).fold(None, |wished, (button, slot)| {
        button.and_then(|(wish, button)| button.clicked(ui, slot).then_some(wish)).or(wished)
    })
}

fn show_faults(ui: &mut Ui, file_name: &str, faults: &str) {
    let lines = paint::paragraph(ui.painter(), faults, theme::regular(14.0), DANGER, ui.available_width() - 126.0);
    let rect = dialog::row(ui, (lines.size().y + 53.0).max(ROW));
    let painter = ui.painter();
    paint::card(painter, rect, DANGER, false, false);
    paint::icon(painter, rect.min + vec2(49.0, ROW / 2.0), icon::WARNING, 30.0, DANGER);
    paint::text_within(painter, rect.min + vec2(106.0, 25.0), 1200.0, file_name, theme::bold(18.0), TEXT);
    let lines = paint::put(painter, rect.min + vec2(106.0, 40.0), Align2::LEFT_TOP, lines);
    paint::describe(ui, lines, (file_name, "faults"), faults);
}
