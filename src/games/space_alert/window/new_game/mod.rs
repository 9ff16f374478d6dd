//! Choosing the crew, the clock, the soundtrack and the threats.

mod crew;

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use bevy_egui::egui::{Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Document, Faults};
use rangeband_space_alert::{Board, Briefing, Clock, Element, Level, Mode, Round, Scenario, Soundtrack, SpaceAlert};

pub use crew::seating_like;

use super::{SCENARIO, TABLE_GAME, lab, words};
use crate::overlay::theme::{self, MUTED};
use crate::overlay::{Button, paint};
use crate::scenarios;
use crate::screens;
use crate::table::{Opening, Purpose, Seating, Trouble};
use crate::window::{Canvas, Screen};
use crate::words::say;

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
    mut seating: ResMut<Seating>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (ui, briefing) = (canvas.ui("new-game"), &mut choices.0);
    let is_lab = seating.purpose == Purpose::Lab;
    let goal = say!(if is_lab { "sa-lab-goal" } else { "sa-new-goal" });
    let mut room = screens::page(&canvas, &ui, &mut next, &seating.title(&say!("sa-poster-title")), &goal);
    crew::fill_seats(&mut seating, briefing);
    let top = paint::cut_top(&mut room, if is_lab { 160.0 } else { 216.0 }, 14.0);
    if is_lab {
        crew::choose_size(&ui, top, briefing);
    } else {
        let part = |from: f32, to: f32| Rect::from_x_y_ranges(top.left() + from..=top.left() + to, top.y_range());
        crew::choose_crew(&ui, part(0.0, 540.0), briefing);
        crew::choose_seats(&ui, part(554.0, 1094.0), briefing, &mut seating);
        choose_clock(&ui, part(1108.0, top.width()), briefing);
    }
    choose_soundtrack(&ui, paint::cut_top(&mut room, 280.0, 14.0), briefing);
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
    let id = if is_lab { "sa-lab-empty" } else { "sa-new-table" };
    let table = Button::new(say!(id)).note(say!(&format!("{id}-note"))).icon(icon::PENCIL_SIMPLE_LINE);
    if table.clicked(&ui, row.with_max_x(row.left() + 480.0)) {
        let opening = match is_lab {
            true => lab::opening(|table| table.crew.resize(briefing.crew.into(), Board::default())),
            false => scenarios::find(TABLE_GAME.as_ref()).and_then(|file| Opening::of_scenario_file(&file, None)),
        };
        trouble.open_or_tell(&mut commands, opening);
    }
    if seating.start_button(say!("sa-new-start")).clicked(&ui, row.with_min_x(row.right() - 380.0)) {
        let opening = if is_lab { lab::opening_dealt(briefing) } else { opening(briefing, &seating) };
        trouble.open_or_tell(&mut commands, opening);
    }
}

pub fn scenario(briefing: Briefing) -> Result<(Document, Scenario), Faults> {
    let document = scenarios::find(SCENARIO.as_ref())?.document;
    let scenario = Scenario { round: Round::Planned(briefing), ..Scenario::read(&document)? };
    Ok((document, scenario))
}

fn opening(briefing: &Briefing, seating: &Seating) -> Result<Opening, Faults> {
    let (document, scenario) = scenario(briefing.clone())?;
    let opening = Opening::of_scenario::<SpaceAlert>(scenario, None).map_err(|problems| document.faults(problems))?;
    Ok(opening.seating(&Seating { players: seating.players[..briefing.players.into()].to_vec(), ..*seating }))
}

fn choose_clock(ui: &Ui, panel: Rect, briefing: &mut Briefing) {
    let clocks = paint::titled_panel(ui.painter(), panel, &say!("sa-new-clock"), "");
    for (&clock, slot) in Clock::ALL.iter().zip(paint::columns(clocks, 2, 8.0)) {
        let button = Button::new(say!(&format!("sa-new-{clock:?}"))).chosen(briefing.clock == clock);
        let sign = if clock == Clock::RealTime { icon::TIMER } else { icon::COFFEE };
        if button.icon(sign).clicked(ui, slot.with_max_y(slot.top() + 56.0)) {
            briefing.clock = clock;
        }
        let help = say!(&format!("sa-new-{clock:?}-help"));
        paint::block(ui.painter(), slot.min + vec2(6.0, 66.0), slot.width() - 12.0, &help, theme::regular(13.5), MUTED);
    }
}

/// A row for each mode, the full game first.
fn choose_soundtrack(ui: &Ui, panel: Rect, briefing: &mut Briefing) {
    let mut room =
        paint::titled_panel(ui.painter(), panel, &say!("sa-new-soundtrack"), &say!("sa-new-soundtrack-note"));
    for &mode in Mode::ALL.iter().rev() {
        let row = paint::cut_top(&mut room, 51.0, 8.0);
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
