//! The computer's turns: thinking on another thread, and moving at a pace that a person can follow.

use bevy::prelude::IntoScheduleConfigs;
use bevy::prelude::{App, OnExit, Res, ResMut, Resource};
use rangeband_core::Seat;
use rangeband_host::{ComputerTurn, Planned};
use rangeband_mat::Canvas;
use rangeband_storage::settings;
use rangeband_text::{Tone, tr};

use super::{ClearTable, LayOutTable, Table, is_playing};
use crate::table::CoachedUi;
use crate::table::panels::toast::Toast;
use crate::window::{Draw, FrameSet, Job, Screen};

/// Seconds to take in one of the computer's moves before its next.
const PAUSE: f64 = 0.45;
/// When only a clock moves the game on, its news stays for as long as it takes to read, within a limit in seconds.
const LETTERS_A_SECOND: f64 = 60.0;
const LONGEST_PAUSE: f64 = 3.0;

#[derive(Default)]
pub(super) struct ComputerPace {
    /// The computer player that is thinking, or about to.
    pub thinker: Option<Seat>,
    /// How long the log was when it last grew or something moved, and when that was.
    news: (usize, f64),
    pub is_paused: bool,
    /// Whether to leave out every pause and animation until a person is due.
    pub is_hurried: bool,
}

#[derive(Resource)]
pub(super) struct Thinking<G: CoachedUi>(pub Option<(ComputerTurn<G>, Job<Planned<G>>)>);

pub(super) fn plugin<G: CoachedUi>(app: &mut App) {
    let stop = |mut thinking: ResMut<Thinking<G>>| thinking.0 = None;
    let turns = (take_turns::<G>, note_thinker::<G>).chain().before(LayOutTable).in_set(FrameSet::Playback);
    app.insert_resource(Thinking::<G>(None))
        .add_systems(OnExit(Screen::Table), stop.in_set(ClearTable))
        .add_systems(Draw, turns.run_if(is_playing::<G>));
}

impl<G: CoachedUi> Table<G> {
    /// The computer player that is thinking, or about to.
    pub fn thinker(&self) -> Option<Seat> {
        self.pace.thinker
    }

    /// What a computer crewmate sees, so that it can call out its cards.
    pub fn crewmates_view(&self, seat: Seat) -> Option<G::View> {
        self.host.crewmates_view(seat).filter(|_| self.replay.is_none())
    }

    /// In a lesson, a script plays the computer's seat.
    fn computer_turn(&self) -> Option<ComputerTurn<G>> {
        if self.is_lesson() || self.replay.is_some() { None } else { self.host.computer_turn() }
    }
}

fn note_thinker<G: CoachedUi>(mut table: ResMut<Table<G>>, thinking: Res<Thinking<G>>) {
    let under_way = thinking.0.as_ref().map(|(turn, _)| turn.seat());
    table.pace.thinker = under_way.or_else(|| Some(table.computer_turn()?.seat()));
}

fn take_turns<G: CoachedUi>(
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut thinking: ResMut<Thinking<G>>,
    mut toast: ResMut<Toast>,
) {
    let (table, thinking) = (&mut *table, &mut thinking.0);
    if table.pace.is_hurried {
        table.playback.skip();
        table.pace.is_hurried = !table.host.awaits_a_person() && table.host.outcome().is_none();
    }
    let is_held = table.pace.is_paused || table.replay.is_some();
    thinking.take_if(|(turn, _)| is_held || !table.host.is_current(turn));
    if is_held {
        return;
    }
    if table.is_playing_back() || table.log().entries.len() != table.pace.news.0 {
        table.pace.news = (table.log().entries.len(), canvas.now());
    }
    // It thinks while its last move is still being watched.
    if thinking.is_none()
        && let Some(turn) = table.computer_turn()
    {
        let asked = turn.clone();
        *thinking = Some((turn, Job::start(&canvas, move |reporter| reporter.report(asked.think(&reporter.search())))));
    }
    let waiting = if thinking.is_none() { table.host.waiting_command() } else { None };
    let is_ready = waiting.is_some()
        || thinking.as_mut().is_some_and(|(_, job)| {
            job.listen();
            job.is_done()
        });
    if !is_ready || table.is_playing_back() || table.open.is_some() || !canvas.has_keys() {
        return;
    }
    canvas.animate();
    let news = table.log().entries.last().filter(|_| waiting.is_some()).map_or(0, |entry| entry.text.len());
    let pause = (PAUSE + news as f64 / LETTERS_A_SECOND).min(LONGEST_PAUSE) / f64::from(settings::in_force().tempo());
    let is_watched = !table.host.awaits_a_person() && !table.pace.is_hurried && !table.is_lab();
    if is_watched && canvas.now() < table.pace.news.1 + pause {
        return;
    }
    if let Some((seat, command)) = waiting {
        table.pace.is_paused = table.play_for(seat, command).is_err();
    } else if !play_plan(table, thinking.take().and_then(|(_, job)| job.latest().cloned())) {
        table.pace.is_paused = true;
        toast.show(&canvas, Tone::Danger, tr!("computer-stuck"));
    }
}

/// Whether play can go on.
fn play_plan<G: CoachedUi>(table: &mut Table<G>, planned: Option<Planned<G>>) -> bool {
    let (Some(planned), before) = (planned, table.host.steps()) else { return false };
    let played = table.host.play_planned(planned, |host| table.playback.queue_last_step(host));
    if table.host.steps() != before {
        table.follow_host();
    }
    played.is_ok()
}
