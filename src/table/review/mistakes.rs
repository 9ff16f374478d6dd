//! The list of a game's costliest decisions.

use egui::{Sense, Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{DANGER, GOOD, SOFT};
use rangeband_ui::{Button, Card, Meter, Text, layout, paint, space};

pub struct MistakeRow<'a> {
    pub step: usize,
    pub when: &'a str,
    pub played: &'a str,
    pub size: String,
    pub is_missed_chance: bool,
    pub is_only_on_average: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    Step(usize),
    Puzzles,
}

/// `progress` is the review's, from 0 to 1.
pub fn show(ui: &mut Ui, rows: &[MistakeRow], shown: Option<usize>, progress: f64) -> Option<Asked> {
    if rows.is_empty() {
        ui.add(Text::note(tr!(if progress < 1.0 { "review-working" } else { "review-flawless" })));
        if progress < 1.0 {
            ui.add(Meter::new(progress, GOOD));
        }
        return None;
    }
    let learn = Button::new(tr!("puzzle-open")).icon(icon::PUZZLE_PIECE).help(tr!("puzzle-open-help"));
    let learns = ui.add(learn.min_width(f32::INFINITY)).clicked();
    let clicked = rows.iter().zip(1..).filter(|&(row, rank)| row.show(ui, rank, shown == Some(row.step)));
    clicked.last().map(|(row, _)| Asked::Step(row.step)).or(learns.then_some(Asked::Puzzles))
}

impl MistakeRow<'_> {
    fn show(&self, ui: &mut Ui, rank: u8, is_shown: bool) -> bool {
        let (tone, colour) = if self.is_missed_chance { (Tone::Good, GOOD) } else { (Tone::Danger, DANGER) };
        let name = tr!("review-lesson", rank = rank, when = self.when);
        let card = Card::button(&name, true).chosen(is_shown).show(ui, |ui, _| {
            ui.spacing_mut().item_spacing.y = space::TINY;
            layout::line(ui, 20.0, |ui| {
                let badge = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover()).0;
                paint::badge(ui.painter(), badge.center(), tone, &rank.to_string());
                layout::ends(
                    ui,
                    |ui| ui.add(Text::label(self.when)),
                    |ui| ui.add(Text::label(&self.size).colour(colour)),
                );
            });
            let remarks =
                [(self.is_missed_chance, "review-missed-short"), (self.is_only_on_average, "review-on-average-short")];
            let remarks = remarks.into_iter().filter(|it| it.0).map(|(_, id)| Text::small(tr!(id)));
            layout::stack(ui, [Text::small(self.played).colour(SOFT).rows(3)].into_iter().chain(remarks));
        });
        card.response.clicked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn a_click_on_a_decision_leads_to_its_step_and_the_button_to_the_puzzles() {
        let rows = [(40, "Round 3"), (12, "Round 1")].map(|(step, when)| MistakeRow {
            step,
            when,
            played: "Luke Skywalker: Focus",
            size: format!("−{step}%"),
            is_missed_chance: false,
            is_only_on_average: step == 12,
        });
        let screen = &mut harness(None, |ui, asked| *asked = show(ui, &rows, None, 1.0).or(*asked));
        click(screen, "Decision 2: Round 1");
        assert!(*screen.state() == Some(Asked::Step(12)) && shows(screen, "−40%") && shows(screen, "on average"));
        click(screen, "Learn from your mistakes");
        assert_eq!(*screen.state(), Some(Asked::Puzzles));
    }
}
