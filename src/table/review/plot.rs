//! The win chance over a game, which is also its scrubber.

use egui::{
    Align2, CursorIcon, Id, Key, Modifiers, Painter, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use rangeband_coach::Review;
use rangeband_core::{Duel, Record, Seat};
use rangeband_mat::marks;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::keys::take_press;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED};
use rangeband_ui::{layout, paint};

const HEIGHT: f32 = 116.0;
/// A choice that moves the chance by less than this is not picked out.
const SLIGHT: f64 = 0.005;

pub struct Plot<'a, G: Duel> {
    pub record: &'a Record<G>,
    pub review: Option<&'a Review<G>>,
    /// Whose chance it shows, and the tones of that seat and of the other.
    pub seat: Seat,
    pub tones: [Tone; 2],
    /// The steps of the listed decisions, in their order. A missed chance has the chance that it would have given.
    pub marks: &'a [(usize, Option<f64>)],
    pub shown: usize,
}

impl<G: Duel> Plot<'_, G> {
    /// Gives the step that was picked.
    pub fn show(&self, ui: &mut Ui) -> Option<usize> {
        let room = layout::row(ui, HEIGHT);
        let area = Rect::from_min_max(room.min + vec2(42.0, 8.0), room.max - vec2(8.0, 20.0));
        self.draw_axes(ui.painter(), area);
        let response = ui.interact(area.expand(8.0), Id::new("plot"), Sense::CLICK | Sense::DRAG);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, tr!("review-plot")));
        paint::tooltip(&response, &tr!("review-plot"), &tr!("review-plot-help"));
        let review = self.review?;
        self.draw_line(ui.painter(), area, review);

        let steps = || review.swings.iter().map(|swing| swing.steps.start).chain([self.last()]);
        if take_press(ui.ctx(), Modifiers::NONE, Key::ArrowLeft) {
            return steps().filter(|&step| step < self.shown).max();
        } else if take_press(ui.ctx(), Modifiers::NONE, Key::ArrowRight) {
            return steps().filter(|&step| step > self.shown).min();
        }
        let pointer = response.interact_pointer_pos()?;
        // A marked decision draws the pointer to it.
        let pull = |step: usize| if self.marks.iter().any(|mark| mark.0 == step) { 8.0 } else { 0.0 };
        let distance = |&step: &usize| (self.place(area, step, 0.0).x - pointer.x).abs() - pull(step);
        steps().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn last(&self) -> usize {
        self.record.history().steps().len()
    }

    fn place(&self, area: Rect, step: usize, chance: f64) -> Pos2 {
        area.lerp_inside(vec2(step as f32 / self.last().max(1) as f32, 1.0 - chance as f32))
    }

    fn draw_axes(&self, painter: &Painter, area: Rect) {
        let write = |at, anchor, words: String| paint::text(painter, at, anchor, &words, theme::regular(12.0), MUTED);
        for chance in [0.0, 0.5, 1.0] {
            let left = self.place(area, 0, chance);
            painter.hline(area.x_range(), left.y, Stroke::new(1.0, LINE));
            write(left - vec2(8.0, 0.0), Align2::RIGHT_CENTER, text::percent(chance));
        }
        let (round, mut free) = (|step| self.record.position(step).round(), area.left() - 1.0);
        for step in (1..self.last()).filter(|&step| round(step) != round(step - 1)) {
            let foot = self.place(area, step, 0.0);
            painter.vline(foot.x, area.y_range(), Stroke::new(1.0, LINE.gamma_multiply(0.5)));
            if foot.x > free {
                free = write(foot + vec2(2.0, 5.0), Align2::LEFT_TOP, round(step).to_string()).right();
            }
        }
    }

    /// Luck is a thin grey line, and a choice a thick one in its side's colour.
    fn draw_line(&self, painter: &Painter, area: Rect, review: &Review<G>) {
        let at = |step: usize| self.place(area, step, review.chance_of(self.seat, step));
        let (mut line, mut choices) = (vec![at(0)], Vec::new());
        for swing in &review.swings {
            let (split, [from, to]) = (swing.split(self.seat), [swing.steps.start, swing.steps.end].map(at));
            let choice = split.own + split.opponent;
            let x = if split.dice == 0.0 { to.x } else { from.x.midpoint(to.x) };
            let chosen = pos2(x, from.y - choice as f32 * area.height());
            line.extend([chosen, to]);
            if choice.abs() >= SLIGHT {
                choices.push(([from, chosen], self.tones[usize::from(swing.seat != Some(self.seat))]));
            }
        }
        line.dedup_by(|a, b| a.distance(*b) < 0.1);
        let feet = Vec::from_iter(line.iter().map(|at| pos2(at.x, area.bottom())));
        marks::strip(painter, &line, &feet, theme::colour(self.tones[0]).gamma_multiply(0.14));
        // A sharp corner of one long line would be drawn as a spike.
        line.windows(2).for_each(|part| _ = painter.line_segment([part[0], part[1]], Stroke::new(1.3, MUTED)));
        for (ends, tone) in choices {
            painter.line_segment(ends, Stroke::new(3.5, theme::colour(tone)));
        }
        painter.vline(at(self.shown).x, area.y_range(), Stroke::new(1.5, GOLD));
        painter.circle(at(self.shown), 3.5, GOLD, Stroke::new(1.0, INK));
        for (rank, &(step, missed)) in self.marks.iter().enumerate().rev() {
            let (spot, tone) = match missed {
                Some(best) => (self.place(area, step, best), Tone::Good),
                None => (at(step), Tone::Danger),
            };
            if missed.is_some() {
                paint::dashed(painter, &[at(step), spot], Stroke::new(1.5, theme::colour(tone)));
            }
            paint::badge(painter, spot - vec2(0.0, 11.0), tone, &(rank + 1).to_string());
        }
    }
}
