//! The coach's review of a finished duel: the win chance over the game, the costliest decisions, and another try.

mod plot;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::{Mistake, Review};
use rangeband_core::{Seat, Seats, Viewer};

use super::dialogs::Open;
use super::{Clearing, Covering, Practised, Table, playing};
use crate::mat::Mat;
use crate::overlay::advice::Advice;
use crate::overlay::button::clickable;
use crate::overlay::frame::Prompt;
use crate::overlay::theme::{self, DANGER, INK, MUTED, RAISED, TEXT};
use crate::overlay::{Button, Frame, paint};
use crate::window::{Canvas, Draw, Job, Pass, Screen};
use crate::words::{self, Tone, say};

const PLOT: f32 = 230.0;
const ROW: f32 = 52.0;
const MOST_MISTAKES: usize = 4;

/// A costly decision, in words.
struct Lesson<G: Practised> {
    mistake: Mistake<G>,
    when: String,
    /// Only the parts in which the two plans differ.
    played: String,
    better: Vec<(String, String)>,
}

#[derive(Resource)]
struct Debrief<G: Practised> {
    job: Option<Job<Review<G>>>,
    lessons: Vec<Lesson<G>>,
    /// How many steps into the game the mat is.
    step: Option<usize>,
}

impl<G: Practised> Default for Debrief<G> {
    fn default() -> Self {
        Self { job: None, lessons: Vec::new(), step: None }
    }
}

impl<G: Practised> Debrief<G> {
    fn lesson(&self) -> Option<&Lesson<G>> {
        self.lessons.iter().find(|lesson| Some(lesson.mistake.step) == self.step)
    }

    fn go_to(&mut self, table: &mut Table<G>, step: usize) {
        self.step = Some(step);
        let seat = self.lesson().map(|lesson| lesson.mistake.seat).or(table.host.solo_seat());
        table.show_step(seat.map_or(Viewer::Public, Viewer::Seat), step);
    }
}

pub fn plugin<G: Practised>(app: &mut App) {
    let close = |mut debrief: ResMut<Debrief<G>>| *debrief = Debrief::default();
    let systems = (
        sketch_lesson::<G>.after(Pass::Mark).before(Pass::Rim),
        show_debrief::<G>.before(Covering).in_set(Pass::Cover),
    );
    app.init_resource::<Debrief<G>>()
        .add_systems(OnExit(Screen::Table), close.in_set(Clearing))
        .add_systems(Draw, systems.run_if(playing::<G>).run_if(in_state(Screen::Table)));
}

fn lesson<G: Practised>(table: &Table<G>, mistake: &Mistake<G>) -> Lesson<G> {
    let (seat, known) = (mistake.seat, table.record().position(mistake.step).as_known_to(mistake.seat));
    let view = known.view(Viewer::Seat(seat));
    let [played, better] =
        [&mistake.played, &mistake.better].map(|plan| G::advice(&view, seat, plan, &known.motive(seat, plan)));
    let apart = |one: &[(String, String)], other: &[(String, String)]| {
        let differing =
            Vec::from_iter(one.iter().filter(|(what, _)| other.iter().all(|(also, _)| also != what)).cloned());
        // Two moves may read alike and end in different places.
        if differing.is_empty() { one.to_vec() } else { differing }
    };
    Lesson {
        mistake: mistake.clone(),
        when: say!("summary", progress = G::progress(&view), next = G::seat_tone(seat).on(G::seat_name(&view, seat))),
        played: words::list(apart(&played, &better).into_iter().map(|(what, _)| words::plain(&what))),
        better: apart(&better, &played),
    }
}

fn sketch_lesson<G: Practised>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, debrief: Res<Debrief<G>>) {
    let Some(Lesson { mistake, .. }) = debrief.lesson().filter(|_| table.debriefing) else { return };
    let Some(decision) = table.record().position(mistake.step).decision(mistake.seat) else { return };
    for (plan, is_advice) in [(&mistake.played, false), (&mistake.better, true)] {
        G::sketch_plan(&mat.sketch(&canvas, is_advice), table.view(), &decision, plan);
    }
}

fn show_debrief<G: Practised>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut debrief: ResMut<Debrief<G>>,
    mut frame: ResMut<Frame>,
) {
    let (table, debrief) = (&mut *table, &mut *debrief);
    if table.record().game().outcome().is_none() {
        return *debrief = Debrief::default();
    } else if !table.debriefing {
        return debrief.step = None;
    }
    let job = debrief.job.get_or_insert_with(|| {
        let seats = if table.people().is_empty() { Seats::only(Seat(0)).with(Seat(1)) } else { table.people() };
        let record = table.record().clone();
        Job::start(&canvas, move |reporter| {
            _ = Review::of(&record, seats, &reporter.workers(), |review| reporter.report(review.clone()))
        })
    });
    let has_news = job.listen();
    let review = job.latest().cloned().unwrap_or(Review { chances: Vec::new(), mistakes: Vec::new(), progress: 0.0 });
    let (last, mut wanted) = (table.record().history().steps().len(), None);
    if has_news && !review.mistakes.is_empty() {
        debrief.lessons = review.mistakes.iter().take(MOST_MISTAKES).map(|mistake| lesson(table, mistake)).collect();
        wanted = debrief.step.is_none().then_some(review.mistakes[0].step);
    }
    let step = debrief.step.unwrap_or(last);

    // The game's own panels know nothing of a review, so they are covered.
    *frame = Frame::new(canvas.ctx.viewport_rect(), G::COLUMNS);
    let ui = canvas.ui("debrief");
    ui.painter().rect_filled(frame.right.expand(8.0), 0, INK);
    let marks = Vec::from_iter(debrief.lessons.iter().map(|lesson| lesson.mistake.step));
    wanted = plot::show(&ui, frame.take_right(PLOT), table, &review.chances, &marks, step).or(wanted);
    wanted = show_lessons(&ui, &mut frame, debrief, review.progress).or(wanted);
    if let Some(lesson) = debrief.lesson() {
        let footnote = say!("debrief-played", played = &lesson.played);
        Advice {
            title: &say!("debrief-better"),
            lines: &lesson.better,
            footnote: &footnote,
            buttons: 0.0,
            on_top: lesson.mistake.seat != Seat(0),
        }
        .show(&ui, frame.left);
    }

    let text = say!(
        if debrief.lesson().is_some() { "debrief-prompt-lesson" } else { "debrief-prompt" },
        played = Tone::Danger.on(say!("debrief-red")),
        better = Tone::Good.on(say!("debrief-green"))
    );
    frame.dock(&ui, &Prompt { who: None, text, hint: String::new() }, 0.0);
    let retry =
        Button::primary(say!("debrief-retry")).icon(icon::ARROW_COUNTER_CLOCKWISE).help(say!("debrief-retry-help"));
    match frame.actions(&ui, Button::new(say!("close")), retry.enabled(step < last)) {
        (true, _) => {
            (table.debriefing, table.open) = (false, Some(Open::Result));
            table.retell(usize::MAX);
        }
        (_, true) => commands.queue(table.retry_from(Some(step))),
        _ => wanted.into_iter().filter(|&wanted| wanted != step).for_each(|step| debrief.go_to(table, step)),
    }
}

/// Gives the step of the one that was clicked.
fn show_lessons<G: Practised>(ui: &Ui, frame: &mut Frame, debrief: &Debrief<G>, progress: f64) -> Option<usize> {
    let (painter, height) = (ui.painter(), 46.0 + (ROW + 5.0) * (debrief.lessons.len() as f32).max(1.2));
    let mut room = paint::titled_panel(
        painter,
        frame.take_right(height),
        &say!("debrief-costliest"),
        &say!("debrief-costliest-note"),
    );
    if debrief.lessons.is_empty() {
        let text = say!(if progress < 1.0 { "debrief-working" } else { "debrief-flawless" });
        let words =
            paint::block(painter, room.min + vec2(4.0, 0.0), room.width() - 8.0, &text, theme::regular(14.0), MUTED);
        paint::describe(ui, words, "lessons", &text);
        if progress < 1.0 {
            paint::progress_bar(
                painter,
                egui::Rect::from_min_size(room.left_bottom() + vec2(4.0, -14.0), vec2(room.width() - 8.0, 8.0)),
                progress,
            );
        }
    }
    debrief.lessons.iter().zip(1..).fold(None, |clicked, (Lesson { mistake, when, played, .. }, rank)| {
        let row = paint::cut_top(&mut room, ROW, 5.0);
        let response = clickable(ui, row, &say!("debrief-lesson", rank = rank, when = when), true);
        paint::card(painter, row, RAISED, response.hovered(), debrief.step == Some(mistake.step));
        paint::badge(painter, row.left_center() + vec2(20.0, 0.0), Tone::Danger, &rank.to_string());
        let at = row.left_center() + vec2(40.0, 0.0);
        paint::text_within(painter, at - vec2(0.0, 10.0), 190.0, when, theme::medium(14.0), TEXT);
        paint::text_within(painter, at + vec2(0.0, 10.0), row.width() - 52.0, played, theme::regular(12.5), MUTED);
        let cost =
            say!("debrief-cost", points = (mistake.cost * 100.0).round(), margin = words::margin(mistake.margin));
        paint::text(
            painter,
            row.right_center() - vec2(12.0, 10.0),
            Align2::RIGHT_CENTER,
            &cost,
            theme::bold(14.0),
            DANGER,
        );
        response.clicked().then_some(mistake.step).or(clicked)
    })
}
