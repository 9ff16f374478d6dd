//! Choosing the crew, the clock, the soundtrack and the threats.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use bevy_egui::egui::{Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Faults;
use rangeband_space_alert::{Briefing, Clock, Element, Level, Mode, Round, Scenario, Soundtrack, SpaceAlert};

use super::{SCENARIO, words};
use crate::overlay::theme::{self, MUTED};
use crate::overlay::{Button, paint};
use crate::scenarios;
use crate::screens::{self, Trouble};
use crate::table::Opening;
use crate::window::{Canvas, Screen};
use crate::words::say;

const TABLE_GAME: &str = "space-alert-table";

/// Kept from one game to the next, for another try.
#[derive(Resource)]
pub struct Choices(Briefing);

impl Choices {
    /// All that this screen can choose, and no more.
    pub fn like(briefing: &Briefing) -> Self {
        let soundtrack = briefing.soundtrack.clone().filter(|track| Soundtrack::official().contains(track));
        Self(Briefing { soundtrack, trajectories: None, ..briefing.clone() })
    }
}

impl Default for Choices {
    fn default() -> Self {
        let (common_threats, serious_threats) = (Level::White, Level::White);
        let clock = Clock::RealTime;
        Self(Briefing {
            players: 4,
            crew: 4,
            clock,
            common_threats,
            serious_threats,
            soundtrack: None,
            trajectories: None,
        })
    }
}

pub fn show_new_game(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut choices: ResMut<Choices>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (ui, briefing) = (canvas.ui("new-game"), &mut choices.0);
    let mut room = screens::page(&canvas, &ui, &mut next, &say!("sa-poster-title"), &say!("sa-new-goal"));
    let top = Vec::from_iter(paint::columns(paint::cut_top(&mut room, 186.0, 14.0), 2, 14.0));
    choose_crew(&ui, top[0], briefing);
    let clocks = paint::titled_panel(ui.painter(), top[1], &say!("sa-new-clock"), "");
    for (&clock, slot) in Clock::ALL.iter().zip(paint::columns(clocks, 2, 8.0)) {
        let button = Button::new(say!(&format!("sa-new-{clock:?}"))).chosen(briefing.clock == clock);
        let sign = if clock == Clock::RealTime { icon::TIMER } else { icon::COFFEE };
        if button.icon(sign).clicked(&ui, slot.with_max_y(slot.top() + 56.0)) {
            briefing.clock = clock;
        }
        let help = say!(&format!("sa-new-{clock:?}-help"));
        paint::block(ui.painter(), slot.min + vec2(6.0, 66.0), slot.width() - 12.0, &help, theme::regular(14.0), MUTED);
    }
    choose_soundtrack(&ui, paint::cut_top(&mut room, 300.0, 14.0), briefing);
    let only_white = briefing.mode() == Mode::TestRun;
    let levels = [("sa-new-common", &mut briefing.common_threats), ("sa-new-serious", &mut briefing.serious_threats)];
    for ((id, chosen), panel) in levels.into_iter().zip(paint::columns(paint::cut_top(&mut room, 114.0, 14.0), 2, 14.0))
    {
        let note = if only_white { say!("sa-test-run-is-white") } else { String::new() };
        let row = paint::titled_panel(ui.painter(), panel, &say!(id), &note);
        for (&level, slot) in Level::ALL.iter().zip(paint::columns(row, 3, 8.0)) {
            let button = Button::new(say!(&format!("sa-new-{level:?}"))).note(say!(&format!("sa-new-{level:?}-note")));
            if button.chosen(*chosen == level).enabled(!only_white || level == Level::White).clicked(&ui, slot) {
                *chosen = level;
            }
        }
        if only_white {
            *chosen = Level::White;
        }
    }
    let row = room.with_max_y(room.top() + 56.0);
    let table = Button::new(say!("sa-new-table")).note(say!("sa-new-table-note")).icon(icon::PENCIL_SIMPLE_LINE);
    if table.clicked(&ui, row.with_max_x(row.left() + 480.0)) {
        let opening = scenarios::find(TABLE_GAME.as_ref()).and_then(|file| Opening::of_scenario_file(&file, None));
        trouble.open_or_tell(&mut commands, opening);
    }
    if Button::primary(say!("sa-new-start")).icon(icon::PLAY).clicked(&ui, row.with_min_x(row.right() - 380.0)) {
        trouble.open_or_tell(&mut commands, opening(briefing));
    }
}

fn opening(briefing: &Briefing) -> Result<Opening, Faults> {
    let document = scenarios::find(SCENARIO.as_ref())?.document;
    let scenario = Scenario { round: Round::Planned(briefing.clone()), ..Scenario::read(&document)? };
    Opening::of_scenario::<SpaceAlert>(scenario, None).map_err(|problems| document.faults(problems))
}

fn choose_crew(ui: &Ui, panel: Rect, briefing: &mut Briefing) {
    let mut room = paint::titled_panel(ui.painter(), panel, &say!("sa-crew"), "");
    let mut fifth = briefing.crew == 5 && briefing.players < 5;
    for (players, slot) in (1..=5).zip(paint::columns(paint::cut_top(&mut room, 66.0, 10.0), 5, 8.0)) {
        let androids = if players == 1 { 4 } else { (4 + u8::from(fifth)).saturating_sub(players) };
        let button =
            Button::new(say!("sa-new-players", players = players)).note(say!("sa-new-androids", androids = androids));
        if button.chosen(briefing.players == players).clicked(ui, slot) {
            briefing.players = players;
        }
    }
    let possible = (2..=4).contains(&briefing.players);
    let button = Button::new(say!("sa-new-fifth")).note(say!("sa-new-fifth-note")).enabled(possible);
    fifth ^= button.icon(if fifth { icon::CHECK_SQUARE } else { icon::SQUARE }).chosen(fifth).clicked(ui, room);
    briefing.crew = briefing.players.max(4 + u8::from(fifth && possible));
}

/// A row for each mode, the full game first.
fn choose_soundtrack(ui: &Ui, panel: Rect, briefing: &mut Briefing) {
    let mut room =
        paint::titled_panel(ui.painter(), panel, &say!("sa-new-soundtrack"), &say!("sa-new-soundtrack-note"));
    for &mode in Mode::ALL.iter().rev() {
        let row = paint::cut_top(&mut room, 55.0, 8.0);
        let at = row.left_center() + vec2(4.0, 0.0);
        paint::text_within(
            ui.painter(),
            at - vec2(0.0, 10.0),
            330.0,
            &words::mode(mode),
            theme::bold(16.0),
            theme::TEXT,
        );
        let help = say!("sa-new-mode", mode = format!("{mode:?}"));
        paint::text_within(ui.painter(), at + vec2(0.0, 11.0), 340.0, &help, theme::regular(13.0), MUTED);
        let official = Soundtrack::official().iter().filter(|track| track.timeline.mode == mode);
        let tracks = (mode == Mode::Mission).then_some((0, None)).into_iter().chain((1..).zip(official.map(Some)));
        for ((number, track), slot) in tracks.zip(paint::columns(row.with_min_x(row.left() + 352.0), 9, 6.0)) {
            let button = match track.and_then(|track| track.timeline.phase_ends.last()) {
                Some(length) => Button::new(say!("sa-new-track", mode = format!("{mode:?}"), number = number))
                    .note(length.to_string()),
                None => Button::new(say!("sa-new-random")).note(say!("sa-new-random-note")),
            };
            if button.chosen(briefing.soundtrack.as_ref() == track).clicked(ui, slot) {
                briefing.soundtrack = track.cloned();
            }
        }
    }
}
