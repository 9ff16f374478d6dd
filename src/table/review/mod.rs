//! The coach's review of a finished duel: the win chance over the game, the costliest decisions, and another try.

mod mistakes;
mod plot;

use bevy::prelude::*;

use egui_phosphor::regular as icon;
use rangeband_coach::{Mistake, Review};
use rangeband_core::{Record, Seat, Seats, Viewer};
use rangeband_host::Witnessed;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, Tone, tr};

use rangeband_ui::{Button, Text};

use self::mistakes::MistakeRow;
use super::dialogs::Open;
use super::panels::advice::Advice;
use super::panels::layout::Prompt;
use super::panels::{Dock, Floating, TableLayout};
use super::{ClearTable, DuelUi, LayOutTable, Table, is_playing};
use crate::table::{GameStart, GameUi, PlayMode};
use crate::window::{Draw, FrameSet, Job, Screen};

const MOST_MISTAKES: usize = 4;

/// A costly decision, in words.
struct ExplainedMistake<G: DuelUi> {
    mistake: Mistake<G>,
    when: String,
    /// Only the parts in which the two plans differ.
    played: String,
    better: Vec<(String, String)>,
}

#[derive(Resource)]
struct ReviewScreen<G: DuelUi> {
    job: Option<Job<Review<G>>>,
    mistakes: Vec<ExplainedMistake<G>>,
    /// How many steps into the game the mat is.
    step: Option<usize>,
}

impl<G: DuelUi> Default for ReviewScreen<G> {
    fn default() -> Self {
        Self { job: None, mistakes: Vec::new(), step: None }
    }
}

impl<G: DuelUi> ReviewScreen<G> {
    fn explained(&self) -> Option<&ExplainedMistake<G>> {
        self.mistakes.iter().find(|explained| Some(explained.mistake.step) == self.step)
    }

    fn go_to(&mut self, table: &mut Table<G>, step: usize) {
        self.step = Some(step);
        let seat = self.explained().map(|explained| explained.mistake.seat).or(table.host.solo_seat());
        if let Some(record) = table.host.open_record() {
            table.show_earlier(Witnessed::of(record.history(), seat.map_or(Viewer::Public, Viewer::Seat), step));
        }
    }
}

impl<G: GameUi> Table<G> {
    /// A duel that has the lab has the review too.
    pub(super) fn has_review() -> bool {
        G::IS_DUEL && G::MODES.contains(&PlayMode::Lab)
    }
}

pub fn plugin<G: DuelUi>(app: &mut App) {
    let close = |mut screen: ResMut<ReviewScreen<G>>| *screen = ReviewScreen::default();
    let systems = (
        sketch_mistake::<G>.after(FrameSet::Marks).before(FrameSet::MatOverlay),
        show_review::<G>.after(LayOutTable).in_set(FrameSet::Playback),
    );
    app.init_resource::<ReviewScreen<G>>()
        .add_systems(OnExit(Screen::Table), close.in_set(ClearTable))
        .add_systems(Draw, systems.run_if(is_playing::<G>));
}

fn explained<G: DuelUi>(record: &Record<G>, mistake: &Mistake<G>) -> ExplainedMistake<G> {
    let (seat, known) = (mistake.seat, record.position(mistake.step).as_known_to(mistake.seat));
    let view = known.view(Viewer::Seat(seat));
    let [played, better] =
        [&mistake.played, &mistake.better].map(|plan| G::advice(&view, seat, plan, &known.motive(seat, plan)));
    let apart = |one: &[(String, String)], other: &[(String, String)]| {
        let differing =
            Vec::from_iter(one.iter().filter(|(what, _)| other.iter().all(|(also, _)| also != what)).cloned());
        // Two moves may read alike and end in different places.
        if differing.is_empty() { one.to_vec() } else { differing }
    };
    ExplainedMistake {
        mistake: mistake.clone(),
        when: tr!("summary", progress = G::progress(&view), next = G::seat_tone(seat).on(G::seat_name(&view, seat))),
        played: text::list(apart(&played, &better).into_iter().map(|(what, _)| text::plain(&what))),
        better: apart(&better, &played),
    }
}

fn sketch_mistake<G: DuelUi>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, screen: Res<ReviewScreen<G>>) {
    let Some(ExplainedMistake { mistake, .. }) = screen.explained().filter(|_| table.is_reviewing) else { return };
    let Some(decision) = table.host.open_record().and_then(|it| it.position(mistake.step).decision(mistake.seat))
    else {
        return;
    };
    for (plan, is_advice) in [(&mistake.played, false), (&mistake.better, true)] {
        G::sketch_plan(&mat.sketch(&canvas, is_advice), table.view(), &decision, plan);
    }
}

fn show_review<G: DuelUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut screen: ResMut<ReviewScreen<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let (table, screen) = (&mut *table, &mut *screen);
    if table.host.outcome().is_none() {
        return *screen = ReviewScreen::default();
    } else if !table.is_reviewing {
        return screen.step = None;
    }
    let Some(record) = table.host.open_record() else { return };
    let job = screen.job.get_or_insert_with(|| {
        let seats = if table.people().is_empty() { Seats::only(Seat(0)).with(Seat(1)) } else { table.people() };
        let record = record.clone();
        Job::start(&canvas, move |reporter| {
            _ = Review::of(&record, seats, &reporter.workers(), |review| reporter.report(review.clone()))
        })
    });
    let has_news = job.listen();
    let review = job.latest().cloned().unwrap_or(Review { chances: Vec::new(), mistakes: Vec::new(), progress: 0.0 });
    let (last, mut wanted) = (table.host.steps(), None);
    if has_news && !review.mistakes.is_empty() {
        screen.mistakes =
            review.mistakes.iter().take(MOST_MISTAKES).map(|mistake| explained(record, mistake)).collect();
        wanted = screen.step.is_none().then_some(review.mistakes[0].step);
    }
    let step = screen.step.unwrap_or(last);

    let marks = Vec::from_iter(screen.mistakes.iter().map(|explained| explained.mistake.step));
    let plot = |ui: &mut egui::Ui| plot::show(ui, table, record, &review.chances, &marks, step);
    wanted = layout.show(Floating::new("plot", Dock::OverButtons), plot).flatten().or(wanted);
    let rows = Vec::from_iter(screen.mistakes.iter().map(|ExplainedMistake { mistake, when, played, .. }| {
        MistakeRow { step: mistake.step, when, played, cost: (mistake.cost, mistake.margin) }
    }));
    let list = Floating::new("mistakes", Dock::BottomRight).titled(Text::caption(tr!("review-costliest")));
    wanted = layout
        .show(list.most(250.0), |ui| mistakes::show(ui, &rows, screen.step, review.progress))
        .flatten()
        .or(wanted);
    if let Some(explained) = screen.explained() {
        let footnote = tr!("review-played", played = &explained.played);
        Advice { title: &tr!("review-better"), lines: &explained.better, footnote: &footnote }
            .show(&mut layout, |_| ());
    }

    let text = tr!(
        if screen.explained().is_some() { "review-prompt-lesson" } else { "review-prompt" },
        played = Tone::Danger.on(tr!("review-red")),
        better = Tone::Good.on(tr!("review-green"))
    );
    layout.prompt(Prompt { text, ..default() });
    let retry = Button::primary(tr!("review-retry")).icon(icon::ARROW_COUNTER_CLOCKWISE).help(tr!("review-retry-help"));
    let pressed = layout.actions(Button::new(tr!("close")), retry.enabled(step < last));
    if table.board_button("board-menu").is_some_and(|button| layout.lesser(button.enabled(step < last))) {
        table.wants_board = Some(step);
    }
    match pressed {
        (true, _) => {
            (table.is_reviewing, table.open) = (false, Some(Open::Result));
            table.show_latest();
        }
        (_, true) => commands.queue(GameStart::of_opened(table.host.retry_from(step))),
        _ if let Some(wanted) = wanted.filter(|&wanted| wanted != step) => screen.go_to(table, wanted),
        _ => {}
    }
}
