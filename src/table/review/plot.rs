//! The win chance over a game, which is also its scrubber.

use egui::{Align2, CursorIcon, Id, Key, Modifiers, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use rangeband_core::{Record, Seat};
use rangeband_mat::marks;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::keys::take_press;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED};
use rangeband_ui::{Text, layout, paint};

use crate::table::{DuelUi, Table};

const HEIGHT: f32 = 130.0;

/// `chances` are the first seat's, by step, and `mistakes` are steps in order of cost. Gives the step that was picked.
pub fn show<G: DuelUi>(
    ui: &mut Ui,
    table: &Table<G>,
    record: &Record<G>,
    chances: &[(usize, f64)],
    mistakes: &[usize],
    shown: usize,
) -> Option<usize> {
    let seat = table.host.solo_seat().unwrap_or(Seat(0));
    let own = |chance: f64| if seat == Seat(0) { chance } else { 1.0 - chance };
    let at_step = |step: usize| {
        let after = chances.iter().position(|&(at, _)| at >= step)?;
        let ((from, before), (to, chance)) = (chances[after.saturating_sub(1)], chances[after]);
        Some(own(chance + (before - chance) * (to - step) as f64 / (to - from).max(1) as f64))
    };
    let title = tr!("lab-chance", seat = G::seat_name(table.view(), seat));
    let note = at_step(shown).map(|chance| tr!("review-here", chance = text::percent(chance))).unwrap_or_default();
    layout::heading(ui, Text::caption(title), Text::note(note));
    let (room, painter) = (layout::row(ui, HEIGHT), ui.painter());
    let plot = Rect::from_min_max(room.min + vec2(42.0, 10.0), room.max - vec2(8.0, 22.0));
    let last = table.host.steps().max(1);
    let place = |step: usize, chance: f64| plot.lerp_inside(vec2(step as f32 / last as f32, 1.0 - chance as f32));

    for chance in [0.0, 0.5, 1.0] {
        painter.hline(plot.x_range(), place(0, chance).y, Stroke::new(1.0, LINE));
        paint::text(
            painter,
            place(0, chance) - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            &text::percent(chance),
            theme::regular(12.0),
            MUTED,
        );
    }
    let (round, mut free) = (|step| record.position(step).round(), plot.left() - 1.0);
    for step in (1..last).filter(|&step| round(step) != round(step - 1)) {
        let foot = place(step, 0.0);
        painter.vline(foot.x, plot.y_range(), Stroke::new(1.0, LINE.gamma_multiply(0.5)));
        if foot.x > free {
            free = paint::text(
                painter,
                foot + vec2(2.0, 6.0),
                Align2::LEFT_TOP,
                &round(step).to_string(),
                theme::regular(12.0),
                MUTED,
            )
            .right();
        }
    }
    let (line, colour) = (
        Vec::from_iter(chances.iter().map(|&(step, chance)| place(step, own(chance)))),
        theme::colour(G::seat_tone(seat)),
    );
    marks::strip(
        painter,
        &line,
        &Vec::from_iter(line.iter().map(|at| pos2(at.x, plot.bottom()))),
        colour.gamma_multiply(0.16),
    );
    painter.line(line, Stroke::new(2.0, colour));
    painter.vline(place(shown, 0.0).x, plot.y_range(), Stroke::new(1.5, GOLD));
    at_step(shown)
        .iter()
        .for_each(|&chance| _ = painter.circle(place(shown, chance), 4.0, GOLD, Stroke::new(1.0, INK)));
    for (&step, rank) in mistakes.iter().zip(1..) {
        at_step(step)
            .iter()
            .for_each(|&chance| paint::badge(painter, place(step, chance), Tone::Danger, &rank.to_string()));
    }

    let response = ui
        .interact(plot.expand(8.0), Id::new("plot"), Sense::CLICK | Sense::DRAG)
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, tr!("review-plot")));
    paint::tooltip(&response, &tr!("review-plot"), &tr!("review-plot-help"));
    let steps = || chances.iter().map(|&(step, _)| step).chain(mistakes.iter().copied());
    if take_press(ui.ctx(), Modifiers::NONE, Key::ArrowLeft) {
        return steps().filter(|&step| step < shown).max();
    } else if take_press(ui.ctx(), Modifiers::NONE, Key::ArrowRight) {
        return steps().filter(|&step| step > shown).min();
    }
    let pointer = response.interact_pointer_pos()?;
    // A marked decision draws the pointer to it.
    let distance =
        |&step: &usize| (place(step, 0.0).x - pointer.x).abs() - if mistakes.contains(&step) { 8.0 } else { 0.0 };
    steps().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
