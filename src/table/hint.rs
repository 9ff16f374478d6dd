//! A hint: what `strong` would do in the player's place, and why. In a duel, `hint_chances` follow it.

use crate::window::language_changed;
use bevy::prelude::IntoScheduleConfigs;
use bevy::prelude::{App, OnExit, Res, ResMut, Resource, Update};
use egui_phosphor::regular as icon;
use rangeband_coach::DecisionJob;
use rangeband_core::{Level, Plan, Record, Search, Seat, Seats, Viewer};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat};
use rangeband_storage::settings::Control;
use rangeband_text::{Tone, tr};
use rangeband_ui::{Button, space};

use super::hint_chances::{Chances, Weigh};
use super::panels::TableLayout;
use super::panels::advice::Advice;
use super::panels::toast::Toast;
use super::{ClearTable, LayOutTable, PracticeQuestion, SharedPanels, Table, is_playing};
use crate::table::CoachedUi;
use crate::window::{Draw, FrameSet, Job, Screen};

pub(super) fn plugin<G: CoachedUi>(app: &mut App) {
    let close = || |mut hint: ResMut<Hint<G>>| hint.open = None;
    let offer = |table: Res<Table<G>>, mut hint: ResMut<Hint<G>>| hint.is_offered = table.hint_seat().is_some();
    let systems = (
        offer.after(LayOutTable).in_set(FrameSet::Playback),
        sketch_hint::<G>.after(FrameSet::Marks).before(FrameSet::MatOverlay),
        show_hint::<G>.before(SharedPanels).in_set(FrameSet::Dialogs),
    );
    app.init_resource::<Hint<G>>()
        .add_systems(Update, close().run_if(language_changed))
        .add_systems(OnExit(Screen::Table), close().in_set(ClearTable))
        .add_systems(Draw, systems.run_if(is_playing::<G>));
}

#[derive(Resource)]
pub struct Hint<G: CoachedUi> {
    open: Option<HintRequest<G>>,
    /// Whether one could be asked for as this frame began.
    is_offered: bool,
    weigh: Option<Weigh<G>>,
}

impl<G: CoachedUi> Default for Hint<G> {
    fn default() -> Self {
        Self { open: None, is_offered: false, weigh: None }
    }
}

impl<G: CoachedUi> Hint<G> {
    pub(super) fn weighed_by(weigh: Weigh<G>) -> Self {
        Self { weigh: Some(weigh), ..Self::default() }
    }

    /// The plan of the hint that is open. It is empty until the coach has found it.
    pub fn plan(&self) -> Option<&[G::Command]> {
        self.open.as_ref().map(|asked| asked.shown().map_or(&[][..], |shown| &shown.plan))
    }
}

struct HintRequest<G: CoachedUi> {
    seat: Seat,
    /// The game's seed and length at the time.
    at: (u64, usize),
    job: Job<Found<G>>,
    shows_next_best: bool,
}

struct Found<G: CoachedUi> {
    best: Worded<G>,
    next_best: Option<Worded<G>>,
    chances: Chances,
}

#[derive(Clone)]
struct Worded<G: CoachedUi> {
    plan: Plan<G>,
    /// What to do, and why.
    lines: Vec<(String, String)>,
    /// Where the pieces are that those words name.
    named: Vec<Point>,
}

impl<G: CoachedUi> Worded<G> {
    /// Its first line that the other plan lacks. Two moves may read alike and end in different places.
    fn unlike(&self, other: &Self) -> String {
        let mut whats = self.lines.iter().map(|line| &line.0);
        let first = whats.clone().next().cloned().unwrap_or_default();
        let own = whats.find(|&what| other.lines.iter().all(|line| line.0 != *what));
        own.cloned().unwrap_or_else(|| tr!("review-elsewhere", says = first))
    }
}

impl<G: CoachedUi> HintRequest<G> {
    fn of(canvas: &Canvas, record: &Record<G>, seat: Seat, weigh: Option<Weigh<G>>) -> Self {
        let (game, at) = (record.game(), (record.seed(), record.history().steps().len()));
        let (decision_job, known) = (DecisionJob::new(game, seat, Level::Strong, at.0, at.1), game.as_known_to(seat));
        let job = Job::start(canvas, move |reporter| {
            let view = known.view(Viewer::Seat(seat));
            let worded = |plan: Plan<G>| {
                let motive = decision_job.motive(&plan);
                Worded::<G> {
                    lines: G::advice(&view, seat, &plan, &motive),
                    named: G::named_by_hint(&view, &plan, &motive),
                    plan,
                }
            };
            let best = worded(decision_job.plan(&reporter.search()));
            reporter.report(Found { best: best.clone(), next_best: None, chances: Chances::default() });
            let Some(weigh) = weigh.filter(|_| !reporter.search().is_interrupted()) else { return };
            let mut next_best = None;
            weigh(&known, seat, &best.plan, &reporter.workers(), &mut |weighing| {
                let next = weighing.next_best.as_ref().map(|(plan, estimate)| {
                    (next_best.get_or_insert_with(|| worded(plan.clone())).unlike(&best), *estimate)
                });
                let chances = Chances { estimate: Some(weighing.estimate), next_best: next, is_done: weighing.is_done };
                reporter.report(Found { best: best.clone(), next_best: next_best.clone(), chances });
            });
        });
        Self { seat, at, job, shows_next_best: false }
    }

    fn shown(&self) -> Option<&Worded<G>> {
        let found = self.job.latest()?;
        Some(found.next_best.as_ref().filter(|_| self.shows_next_best).unwrap_or(&found.best))
    }

    /// It lasts while the player follows it part by part.
    fn holds(&self, table: &Table<G>) -> bool {
        let record = table.host.open_record().filter(|record| record.seed() == self.at.0);
        let since = record.and_then(|record| record.history().steps().get(self.at.1..));
        table.host.seat() == Some(self.seat)
            && since.is_some_and(|steps| steps.iter().all(|step| G::keeps_hint(&step.command)))
    }
}

impl<G: CoachedUi> Table<G> {
    /// For a set-up, the lab has Suggest in its place. In Analyse, the coach has a panel.
    pub(super) fn hint_seat(&self) -> Option<Seat> {
        self.decision()
            .filter(|(_, decision)| {
                self.lab_seat().is_none()
                    && !self.is_analysing()
                    && !self.is_puzzle()
                    && !self.is_lesson()
                    && G::has_hint(self.view(), decision)
            })
            .map(|(seat, _)| seat)
            // A hint rests on the seat's secrets, and the other players read this screen.
            .filter(|&seat| !self.phones().contains(seat) || self.people() == Seats::only(seat))
    }
}

fn sketch_hint<G: CoachedUi>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, mut hint: ResMut<Hint<G>>) {
    hint.open.take_if(|asked| !asked.holds(&table));
    let (Some(asked), Some((_, decision))) = (&mut hint.open, table.decision()) else { return };
    asked.job.listen();
    if let Some(Worded { plan, named, .. }) = asked.shown() {
        mat.keep_in_sight(named.iter().copied());
        G::sketch_plan(&mat.sketch(&canvas, true), table.view(), decision, plan);
    }
}

fn show_hint<G: CoachedUi>(
    canvas: Res<Canvas>,
    mut layout: ResMut<TableLayout>,
    mut table: ResMut<Table<G>>,
    mut hint: ResMut<Hint<G>>,
    mut toast: ResMut<Toast>,
) {
    // A clock's tick leaves no decision for the rest of its frame, so the button goes by the frame's start.
    let Some(seat) = table.host.seat().filter(|_| hint.is_offered) else { return };
    let button = Button::new(tr!("hint")).icon(icon::LIGHTBULB).help(tr!("hint-help")).chosen(hint.open.is_some());
    let is_pressed = layout.lesser(button) || canvas.asked(Control::HINT);
    if table.grants_help(PracticeQuestion::about("practice-hint"), is_pressed) {
        hint.open = table
            .host
            .open_record()
            .filter(|_| hint.open.is_none())
            .map(|record| HintRequest::of(&canvas, record, seat, hint.weigh));
    }
    let is_weighed = hint.weigh.is_some();
    let Some(asked) = &mut hint.open else { return };
    let (plan, lines) = asked.shown().map(|shown| (shown.plan.clone(), shown.lines.clone())).unwrap_or_default();
    let plan = G::rest_of_hint(table.view(), plan);
    let footnote = match (asked.job.latest(), lines.is_empty()) {
        (None, _) => tr!("hint-thinking"),
        (_, true) => tr!("hint-none"),
        _ => String::new(),
    };
    let (title, mut is_switched) = (tr!(if asked.shows_next_best { "hint-next-title" } else { "hint-title" }), false);
    let buttons = |ui: &mut egui::Ui| {
        let close = Button::flat(icon::X, tr!("hint-close"));
        let follow = Button::new(tr!("hint-follow")).icon(icon::CHECK).enabled(!plan.is_empty());
        [close, follow].map(|button| ui.add(button.height(space::COMPACT_CONTROL)).clicked())
    };
    let chances = |ui: &mut egui::Ui| {
        if let Some(found) = asked.job.latest().filter(|_| is_weighed) {
            is_switched = found.chances.show(ui, asked.shows_next_best);
        }
    };
    let advice = Advice { title: &title, lines: &lines, footnote: &footnote };
    let [closed, followed] = advice.show_with(&mut layout, buttons, chances).unwrap_or_default();
    asked.shows_next_best ^= is_switched;
    if followed && let Err(reason) = plan.into_iter().try_for_each(|command| table.play(command)) {
        toast.show(&canvas, Tone::Danger, reason.sentence());
    }
    if closed || followed {
        hint.open = None;
    }
}
