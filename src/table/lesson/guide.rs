//! The guide's card: one step at a time, at the top of the left column.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Galley, Painter, Rect, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOOD, MUTED, PANEL, SHIELD, TEXT, mix};
use rangeband_ui::{Button, links, paint, tutorial_targets};

use super::{Step, StepKind};
use crate::table::dialogs::Open;
use crate::table::panels::TableLayout;
use crate::table::panels::layout::GAP;
use crate::table::panels::toast::Toast;
use crate::table::{GameUi, Table};

/// The guide's own colour, which no side has.
pub const GUIDE: Color32 = SHIELD;
const PADDING: f32 = 16.0;
/// Above the title: the caption and the progress.
const HEAD: f32 = 60.0;
const BUTTON: f32 = 40.0;

pub fn show_guide<G: GameUi>(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut layout: ResMut<TableLayout>,
    mut table: ResMut<Table<G>>,
    mut toast: ResMut<Toast>,
) {
    // The lesson has a finish of its own.
    table.open.take_if(|open| *open == Open::Result);
    let is_watching = table.is_playing_back();
    let Some(lesson_progress) = &mut table.lesson_progress else { return };
    let (lesson, now) = (lesson_progress.lesson.clone(), lesson_progress.step());
    if lesson_progress.shown.is_none_or(|(shown, _)| shown != now && !is_watching) {
        lesson_progress.shown = Some((now, canvas.now()));
        // A refusal would still ask for the step before.
        toast.clear();
    }
    let index = lesson_progress.shown.map_or(now, |(shown, _)| shown).min(lesson.steps.len() - 1);
    let (ui, step, is_done) = (canvas.ui("guide"), &lesson.steps[index], index < now);

    // Every step gets the room of the longest, so that the panels below hold still.
    let width = layout.left.width() - 2.0 * PADDING;
    let tallest = lesson.steps.iter().map(|step| words_height(ui.painter(), step, width)).fold(0.0, f32::max);
    let card = paint::cut_top(&mut layout.left, HEAD + tallest + GAP + BUTTON + PADDING, GAP);
    ui.painter().add(theme::SHADOW.as_shape(card, 14));
    paint::surface(
        ui.painter(),
        card,
        14.0,
        [mix(PANEL, GUIDE, 0.2), mix(PANEL, GUIDE, 0.05)],
        Stroke::new(2.0, GUIDE),
    );
    let room = card.shrink(PADDING);
    draw_progress(&ui, room, index, is_done, lesson.steps.len());
    draw_words(&ui, room.with_min_y(card.top() + HEAD), step);

    tutorial_targets::listen(&canvas.ctx);

    let row = room.with_min_y(room.bottom() - BUTTON);
    let button = match step.kind {
        _ if is_watching => return draw_waiting(ui.painter(), row, is_done),
        _ if is_done => return,
        StepKind::Read => Button::primary(tr!("learn-next")).icon(icon::ARROW_RIGHT),
        StepKind::Try(_) => Button::new(tr!("learn-skip")).icon(icon::SKIP_FORWARD),
        StepKind::Play(_) => Button::new(tr!("learn-help")).icon(icon::MAGIC_WAND),
    };
    if button.clicked(&ui, row) || matches!(step.kind, StepKind::Try(is_done) if is_done(&table, &mat)) {
        table.do_step();
        canvas.animate();
    }
}

fn lay_out<G: GameUi>(painter: &Painter, step: &Step<G>, width: f32) -> [Arc<Galley>; 2] {
    let (title, text) = step.words();
    [
        paint::paragraph(painter, &title, theme::bold(20.0), TEXT, width),
        paint::paragraph(painter, &text, theme::regular(15.5), TEXT, width),
    ]
}

fn words_height<G: GameUi>(painter: &Painter, step: &Step<G>, width: f32) -> f32 {
    lay_out(painter, step, width).iter().map(|words| words.size().y + 4.0).sum()
}

fn draw_words<G: GameUi>(ui: &Ui, room: Rect, step: &Step<G>) {
    let mut at = room.min;
    for (index, words) in lay_out(ui.painter(), step, room.width()).into_iter().enumerate() {
        paint::describe(ui, Rect::from_min_size(at, words.size()), ("guide", index), words.text());
        at.y = links::put(ui, at, Align2::LEFT_TOP, words).bottom() + 4.0;
    }
}

fn draw_progress(ui: &Ui, room: Rect, index: usize, is_done: bool, steps: usize) {
    let (painter, line) = (ui.painter(), room.with_max_y(room.top() + 16.0));
    paint::icon(painter, line.left_center() + vec2(9.0, 0.0), icon::GRADUATION_CAP, 19.0, GUIDE);
    paint::caption(painter, line.left_center() + vec2(26.0, 0.0), Align2::LEFT_CENTER, &tr!("learn-caption"), GUIDE);
    let count = tr!("learn-progress", step = index + 1, steps = steps);
    let label = paint::text(painter, line.right_center(), Align2::RIGHT_CENTER, &count, theme::regular(13.0), MUTED);
    paint::describe(ui, label, "guide-progress", &count);
    let track = Rect::from_min_size(room.min + vec2(0.0, 26.0), vec2(room.width(), 5.0));
    for (each, pip) in paint::columns(track, steps, 3.0).enumerate() {
        match each {
            _ if each == index && !is_done => painter.rect_filled(pip.expand2(vec2(0.0, 1.5)), 4, TEXT),
            _ => painter.rect_filled(pip, 3, if each <= index { GUIDE } else { MUTED.gamma_multiply(0.35) }),
        };
    }
}

fn draw_waiting(painter: &Painter, row: Rect, is_done: bool) {
    let (sign, ink) = if is_done { (icon::CHECK_CIRCLE, GOOD) } else { (icon::EYE, MUTED) };
    paint::icon(painter, row.left_center() + vec2(12.0, 0.0), sign, 24.0, ink);
    let at = row.left_center() + vec2(32.0, 0.0);
    paint::text_within(painter, at, row.right() - at.x, &tr!("learn-watch"), theme::medium(15.0), ink);
}
