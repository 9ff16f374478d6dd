//! A set-up's win chance, round by round.

use egui::{Align2, Color32, Rect, Stroke, Ui, vec2};
use rangeband_coach::{RoundChances, Study};
use rangeband_mat::marks;
use rangeband_text::{self as text, tr};
use rangeband_ui::theme::{self, LINE, MUTED, SOFT};
use rangeband_ui::{Text, layout, paint};

const HEIGHT: f32 = 92.0;

pub struct ByRound<'a> {
    /// [`DuelUi::ROUND`](crate::table::DuelUi::ROUND).
    pub unit: &'static str,
    pub colour: Color32,
    pub study: &'a Study,
    pub other: Option<&'a Study>,
}

impl ByRound<'_> {
    pub fn show(&self, ui: &mut Ui) {
        let title = tr!("lab-rounds", unit = self.unit);
        ui.add(Text::label(&title).colour(SOFT));
        let (room, rounds) = (layout::row(ui, HEIGHT), self.study.rounds());
        let (painter, area) =
            (ui.painter(), Rect::from_min_max(room.min + vec2(40.0, 6.0), room.max - vec2(6.0, 18.0)));
        let last = rounds.len().saturating_sub(1).max(1);
        let place = |round: usize, chance: f64| area.lerp_inside(vec2(round as f32 / last as f32, 1.0 - chance as f32));
        let write = |at, anchor, words: String| paint::text(painter, at, anchor, &words, theme::regular(12.0), MUTED);
        for chance in [0.0, 0.5, 1.0] {
            painter.hline(area.x_range(), place(0, chance).y, Stroke::new(1.0, LINE));
            write(place(0, chance) - vec2(6.0, 0.0), Align2::RIGHT_CENTER, text::percent(chance));
        }
        if self.study.rating.games == 0 {
            return;
        }
        for round in (0..=last).step_by(last.div_ceil(9)) {
            write(place(round, 0.0) + vec2(0.0, 4.0), Align2::CENTER_TOP, round.to_string());
        }
        let line = |rounds: &[RoundChances], of: fn(&RoundChances) -> f64| {
            Vec::from_iter(rounds.iter().take(last + 1).enumerate().map(|(nth, round)| place(nth, of(round))))
        };
        let [low, high] = [line(rounds, |it| it.middle_half()[0]), line(rounds, |it| it.middle_half()[1])];
        marks::strip(painter, &low, &high, self.colour.gamma_multiply(0.2));
        if let Some(other) = self.other.filter(|other| other.rating.games > 0) {
            paint::dashed(painter, &line(other.rounds(), RoundChances::mean), Stroke::new(1.5, SOFT));
        }
        let means = line(rounds, RoundChances::mean);
        means.iter().for_each(|&at| _ = painter.circle_filled(at, 2.5, self.colour));
        painter.line(means, Stroke::new(2.0, self.colour));

        let figures = Vec::from_iter(rounds.iter().map(|round| text::percent(round.mean()))).join(", ");
        let label = tr!("setups-rated", name = &title, chance = figures);
        paint::tooltip(
            &paint::describe(ui, room, "by-round", &label),
            &title,
            &tr!("lab-rounds-help", unit = self.unit),
        );
    }
}
