//! In a duel, a hint's win chance and the next best choice. They come after the hint, from whole games.

use egui::Ui;
use rangeband_coach::{Estimate, Question, Weighing};
use rangeband_core::{Duel, Game, Seat};
use rangeband_text::{self as text, tr};
use rangeband_ui::theme::TEXT;
use rangeband_ui::{Button, Text, layout, paint, space};

use crate::workers::ThreadPool;

/// For each of the two figures. It takes a few seconds, and leaves a margin of 5 points at most.
const GAMES: u32 = 400;

/// [`weigh`] for one duel, for code that also serves games which are not duels.
pub type Weigh<G> = fn(&G, Seat, &[<G as Game>::Command], &ThreadPool, &mut dyn FnMut(&Weighing<G>));

pub fn weigh<G: Duel>(
    game: &G,
    seat: Seat,
    plan: &[G::Command],
    workers: &ThreadPool,
    report: &mut dyn FnMut(&Weighing<G>),
) {
    let mut question = Question::new(game, seat);
    question.games = GAMES;
    question.weigh(plan, workers, report);
}

#[derive(Clone, Default)]
pub struct Chances {
    pub estimate: Option<Estimate>,
    /// What the next best choice does otherwise, and its chance.
    pub next_best: Option<(String, Estimate)>,
    pub is_done: bool,
}

impl Chances {
    /// It keeps its height as the figures come, so that no button moves. Says whether the other choice was asked for.
    pub fn show(&self, ui: &mut Ui, shows_next_best: bool) -> bool {
        let figure = |it: Estimate| text::chance_and_margin(it.chance, it.margin);
        let own = self.estimate.map_or_else(|| tr!("hint-weighing"), |it| tr!("hint-chance", chance = figure(it)));
        let next = match (&self.next_best, self.estimate) {
            (Some((says, next)), Some(own)) => {
                let id = match () {
                    _ if next.beats(&own) => "hint-next-better",
                    _ if own.beats(next) => "hint-next",
                    _ => "hint-next-level",
                };
                tr!(id, says = says, chance = figure(*next))
            }
            _ if self.is_done => tr!("hint-next-none"),
            _ => String::new(),
        };
        let words = |ui: &mut Ui| {
            let lines = layout::stack(ui, [Text::label(&own).colour(TEXT), Text::small(next).rows(2)]);
            paint::tooltip(&paint::describe(ui, lines.rect, "hint-chances", &own), &own, &tr!("coach-chance-help"));
        };
        let button = Button::new(tr!("hint-next-show")).help(tr!("hint-next-help")).chosen(shows_next_best);
        let switch = |ui: &mut Ui| self.next_best.is_some() && ui.add(button.height(space::COMPACT_CONTROL)).clicked();
        layout::line(ui, 54.0, |ui| layout::ends(ui, words, switch).1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn the_next_best_is_called_worse_or_better_only_beyond_the_margins_and_can_be_shown() {
        let estimate = |chance| Estimate { chance, margin: 0.04 };
        for (chance, words) in
            [(0.3, "Next best, 30%"), (0.48, "About as good, 48%"), (0.7, "Better in these games, 70%")]
        {
            let next_best = Some(("Evade".to_owned(), estimate(chance)));
            let chances = Chances { estimate: Some(estimate(0.5)), next_best, is_done: true };
            let screen = &mut harness(false, |ui, is_asked| *is_asked |= chances.show(ui, false));
            click(screen, &tr!("hint-next-show"));
            assert!(*screen.state() && [words, "Evade", "50%"].iter().all(|it| shows(screen, it)));
        }
    }
}
