//! The coach's review of a finished duel: the win chance over the game and what moved it, the costliest decisions, and
//! each of those again as a puzzle.

mod learning;
mod mistakes;
mod plot;
mod puzzle;
mod totals;

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_coach::{Review, only_player};
use rangeband_core::{Record, Seat, Viewer};
use rangeband_host::Witnessed;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, Language, Tone, tr};
use rangeband_ui::{Button, Text};

use self::learning::Learning;
use self::mistakes::{Asked, MistakeRow};
use self::plot::Plot;
pub(super) use self::puzzle::Puzzle;
use super::dialogs::Open;
use super::panels::advice::Advice;
use super::panels::layout::Prompt;
use super::panels::{Dock, Floating, TableLayout};
use super::{ClearTable, DuelUi, LayOutTable, Table, is_playing};
use crate::reviewing::{Account, ExplainedMistake, headings, other};
use crate::table::{GameStart, GameUi, PlayMode};
use crate::window::{Draw, FrameSet, Job, Screen};

#[derive(Resource)]
struct OpenReview<G: DuelUi>(Option<ReviewScreen<G>>);

struct ReviewScreen<G: DuelUi> {
    job: Job<Review<G>>,
    /// The seat of the only person who played, and the one whose side is shown.
    player: Option<Seat>,
    seat: Seat,
    /// That seat's, and the seat and the language for which they were put in words.
    mistakes: Vec<ExplainedMistake<G>>,
    worded: Option<(Seat, Language)>,
    /// How many steps into the game the mat is.
    step: Option<usize>,
    learning: Option<Learning>,
}

impl<G: DuelUi> ReviewScreen<G> {
    fn begin(canvas: &Canvas, table: &Table<G>, record: &Record<G>) -> Self {
        let (player, record) = (table.host.last_lone_seat().or_else(|| only_player(record)), record.clone());
        let job = Job::start(canvas, move |reporter| {
            _ = Review::of(&record, &reporter.workers(), |review| reporter.report(review.clone()));
        });
        let seat = player.unwrap_or(Seat(0));
        Self { job, player, seat, mistakes: Vec::new(), worded: None, step: None, learning: None }
    }

    fn listen(&mut self, record: &Record<G>) {
        self.job.listen();
        let wanted = Some((self.seat, text::language()));
        if let Some(review) = self.job.latest().filter(|review| review.is_done() && self.worded != wanted) {
            (self.mistakes, self.worded) = (ExplainedMistake::all(record, review, Some(self.seat)), wanted);
        }
    }

    fn explained(&self) -> Option<&ExplainedMistake<G>> {
        self.mistakes.iter().find(|explained| Some(explained.mistake.step) == self.step)
    }

    fn go_to(&mut self, table: &mut Table<G>, step: usize) {
        self.step = Some(step);
        if let Some(record) = table.host.open_record() {
            table.show_earlier(Witnessed::of(record.history(), Viewer::Seat(self.seat), step));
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
    let close = |mut review: ResMut<OpenReview<G>>| review.0 = None;
    let systems = (
        sketch_mistake::<G>.after(FrameSet::Marks).before(FrameSet::MatOverlay),
        show_review::<G>.after(LayOutTable).in_set(FrameSet::Playback),
    );
    app.insert_resource(OpenReview::<G>(None))
        .add_systems(OnExit(Screen::Table), close.in_set(ClearTable))
        .add_systems(Draw, systems.run_if(is_playing::<G>));
}

fn sketch_mistake<G: DuelUi>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, review: Res<OpenReview<G>>) {
    let Some((screen, explained)) = review.0.as_ref().and_then(|screen| Some((screen, screen.explained()?))) else {
        return;
    };
    let (mistake, [played, better]) = (&explained.mistake, explained.differences());
    let Some(decision) = table.reviewed_record().and_then(|it| it.position(mistake.step).decision(mistake.seat)) else {
        return;
    };
    let (advice, whole) = match (&screen.learning, table.tried()) {
        (Some(learning), Some(tried)) if !learning.shows_answer => {
            (tried.iter().filter(|it| !mistake.played.contains(it)).cloned().collect(), &tried[..])
        }
        (Some(learning), None) if !learning.shows_answer => (Vec::new(), &[][..]),
        _ => (better, &mistake.better[..]),
    };
    // The game's own marks have the mat while a choice is being made.
    if table.is_reviewing {
        for (parts, whole, is_advice) in [(&played, &mistake.played[..], false), (&advice, whole, true)] {
            G::sketch_parts(&mat.sketch(&canvas, is_advice), table.view(), &decision, parts, whole);
        }
    }
}

fn show_review<G: DuelUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut review: ResMut<OpenReview<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let (table, layout) = (&mut *table, &mut *layout);
    let Some(record) = table.reviewed_record() else { return review.0 = None };
    if !table.is_reviewing && !table.is_puzzle() {
        return review.0.iter_mut().for_each(|screen| screen.step = None);
    }
    let screen = review.0.get_or_insert_with(|| ReviewScreen::begin(&canvas, table, record));
    screen.listen(record);
    if table.is_puzzle() {
        return screen.show_puzzle(&canvas, table, layout);
    }
    screen.learning = None;
    let (last, seat) = (table.host.steps(), screen.seat);
    let step = screen.step.unwrap_or(last);
    let wanted = show_plot(screen, table, record, layout, step);
    let asked = show_mistakes(screen, layout);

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
    match (pressed, asked) {
        ((true, _), _) => {
            (table.is_reviewing, table.open) = (false, Some(Open::Result));
            table.show_latest();
        }
        ((_, true), _) => commands.queue(GameStart::of_opened(table.host.retry_from(step))),
        (_, Some(Asked::Puzzles)) => screen.set_puzzle(table, 0),
        (_, Some(Asked::Step(step))) => screen.go_to(table, step),
        _ if let Some(wanted) = wanted.filter(|&wanted| wanted != step) => screen.go_to(table, wanted),
        _ if screen.seat != seat => screen.go_to(table, step),
        _ => return,
    }
    canvas.animate();
}

/// Gives the step that was picked.
fn show_plot<G: DuelUi>(
    screen: &mut ReviewScreen<G>,
    table: &Table<G>,
    record: &Record<G>,
    layout: &mut TableLayout,
    shown: usize,
) -> Option<usize> {
    let (seat, review, view) = (screen.seat, screen.job.latest(), table.view());
    let mark = |it: &ExplainedMistake<G>| (it.mistake.step, it.is_missed_chance.then(|| it.mistake.best()));
    let marks = Vec::from_iter(screen.mistakes.iter().map(mark));
    let names = [seat, other(seat)].map(|seat| G::seat_name(view, seat));
    let tones = [seat, other(seat)].map(G::seat_tone);
    let (switches, wanted) = layout.show(Floating::new("plot", Dock::OverButtons), |ui| {
        let switches = totals::show_heading(ui, &names);
        let wanted = Plot { record, review, seat, tones, marks: &marks, shown }.show(ui);
        let Some(review) = review else { return (switches, wanted) };
        let headings = headings::<G>(view, seat, screen.player);
        let swing = review.swings.iter().find(|swing| swing.steps.start == shown && review.is_done());
        let chance = review.chance_of(seat, shown);
        totals::show_swing(ui, chance, swing.map(|it| Account::of_swing(chance, it.split(seat))), &headings);
        if review.is_done() {
            let margins = [seat, other(seat)].map(|seat| review.margin(seat));
            totals::show(ui, Account::of(review, seat, 0..table.host.steps()), &headings, tones, margins);
        }
        (switches, wanted)
    })?;
    if switches {
        screen.seat = other(seat);
    }
    wanted
}

fn show_mistakes<G: DuelUi>(screen: &ReviewScreen<G>, layout: &mut TableLayout) -> Option<Asked> {
    let rows = Vec::from_iter(screen.mistakes.iter().map(|it| MistakeRow {
        step: it.mistake.step,
        when: &it.when,
        played: &it.played[0],
        size: it.size(),
        is_missed_chance: it.is_missed_chance,
        is_only_on_average: it.mistake.is_only_on_average,
    }));
    let progress = screen.job.latest().map_or(0.0, |review| review.progress);
    let list = Floating::new("mistakes", Dock::BottomRight).titled(Text::caption(tr!("review-costliest")));
    let asked = layout.show(list.most(330.0), |ui| mistakes::show(ui, &rows, screen.step, progress));
    if let Some(explained) = screen.explained() {
        Advice { title: &tr!("review-better"), lines: &explained.better, footnote: &footnote(explained) }
            .show(layout, |_| ());
    }
    asked.flatten()
}

/// What goes under the better choice.
fn footnote<G: DuelUi>(explained: &ExplainedMistake<G>) -> String {
    let [after, best] = [explained.mistake.after(), explained.mistake.best()].map(text::percent);
    let played =
        tr!("review-played", played = text::list(explained.played.iter().cloned()), after = after, best = best);
    let average = explained.mistake.is_only_on_average.then(|| tr!("review-on-average"));
    Vec::from_iter([played].into_iter().chain(average)).join("\n")
}
