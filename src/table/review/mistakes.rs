//! The list of a game's costliest decisions.

use egui::{Sense, Ui, Vec2};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{DANGER, GOOD};
use rangeband_ui::{Card, Meter, Text, layout, paint, space};

pub struct MistakeRow<'a> {
    pub step: usize,
    pub when: &'a str,
    pub played: &'a str,
    /// The win chance that it lost, and the margin of that figure.
    pub cost: (f64, f64),
}

/// Gives the step of the one that was clicked. `progress` is the review's, from 0 to 1.
pub fn show(ui: &mut Ui, rows: &[MistakeRow], shown: Option<usize>, progress: f64) -> Option<usize> {
    if rows.is_empty() {
        ui.add(Text::note(tr!(if progress < 1.0 { "review-working" } else { "review-flawless" })));
        if progress < 1.0 {
            ui.add(Meter::new(progress, GOOD));
        }
        return None;
    }
    ui.add(Text::small(tr!("review-costliest-note")));
    let clicked = rows.iter().zip(1..).filter(|&(row, rank)| row.show(ui, rank, shown == Some(row.step)));
    clicked.last().map(|(row, _)| row.step)
}

impl MistakeRow<'_> {
    fn show(&self, ui: &mut Ui, rank: u8, is_shown: bool) -> bool {
        let name = tr!("review-lesson", rank = rank, when = self.when);
        let card = Card::button(&name, true).chosen(is_shown).show(ui, |ui, _| {
            ui.spacing_mut().item_spacing.y = space::TINY;
            layout::line(ui, 20.0, |ui| {
                let badge = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover()).0;
                paint::badge(ui.painter(), badge.center(), Tone::Danger, &rank.to_string());
                let (points, margin) = ((self.cost.0 * 100.0).round(), text::margin(self.cost.1));
                ui.add(Text::strong(tr!("review-cost", points = points, margin = margin)).colour(DANGER));
            });
            layout::stack(ui, [Text::label(self.when), Text::small(self.played).rows(2)]);
        });
        card.response.clicked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn a_click_on_a_decision_leads_to_its_step() {
        let rows = [(40, "Round 3"), (12, "Round 1")].map(|(step, when)| MistakeRow {
            step,
            when,
            played: "Focus",
            cost: (0.26, 0.04),
        });
        let screen = &mut harness(None, |ui, shown| *shown = show(ui, &rows, *shown, 1.0).or(*shown));
        click(screen, "Decision 2: Round 1");
        assert!(*screen.state() == Some(12) && shows(screen, "−26%"));
    }
}
