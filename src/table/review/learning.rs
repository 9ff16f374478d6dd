//! Learn from your mistakes: one puzzle after another, and how each try compares.

use bevy::prelude::default;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_coach::{Attempt, Verdict};
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, SOFT, TEXT};
use rangeband_ui::{Button, Meter, Panel, Text, layout, space};

use super::{ReviewScreen, footnote};
use crate::table::panels::layout::Prompt;
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{DuelUi, Table};
use crate::window::Job;

pub struct Learning {
    /// The puzzle's place among the mistakes.
    place: usize,
    judging: Option<Job<Attempt>>,
    pub shows_answer: bool,
}

/// What the puzzle's panel says.
struct Sheet<'a> {
    title: String,
    task: String,
    /// The chances after what was played, and after the coach's choice.
    chances: [f64; 2],
    attempt: Option<Attempt>,
    answer: &'a [(String, String)],
    /// Whether the choice is still being made, so that the bar has the game's own buttons.
    is_trying: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Asked {
    Answer,
    Again,
    Next,
    Leave,
}

impl<G: DuelUi> ReviewScreen<G> {
    pub(super) fn set_puzzle(&mut self, table: &mut Table<G>, place: usize) {
        let Some(explained) = self.mistakes.get(place) else { return self.leave_puzzles(table) };
        table.set_puzzle(&explained.mistake);
        self.step = Some(explained.mistake.step);
        self.learning = Some(Learning { place, judging: None, shows_answer: false });
    }

    fn leave_puzzles(&mut self, table: &mut Table<G>) {
        table.leave_puzzle();
        (self.learning, self.step) = (None, None);
    }

    pub(super) fn show_puzzle(&mut self, canvas: &Canvas, table: &mut Table<G>, layout: &mut TableLayout) {
        let Some(learning) = &mut self.learning else { return self.leave_puzzles(table) };
        let (place, count) = (learning.place, self.mistakes.len());
        let explained = &self.mistakes[place];
        if learning.judging.is_none()
            && let Some((record, plan)) = table.reviewed_record().zip(table.tried())
        {
            let (record, plan, mistake) = (record.clone(), plan.clone(), explained.mistake.clone());
            learning.judging = Some(Job::start(canvas, move |reporter| {
                mistake.attempt(&record, &plan, reporter.search()).into_iter().for_each(|it| reporter.report(it));
            }));
        }
        let attempt = learning.judging.as_mut().and_then(|job| {
            job.listen();
            job.latest().copied()
        });
        let played = Tone::Strong.on(text::list(explained.played.iter().cloned()));
        let sheet = Sheet {
            title: tr!("puzzle-title", number = place + 1, count = count),
            task: match learning.shows_answer {
                true => footnote(explained),
                false => tr!("puzzle-task", when = &explained.when, played = played),
            },
            chances: [explained.mistake.after(), explained.mistake.best()],
            attempt,
            answer: if learning.shows_answer { &explained.better } else { &[] },
            is_trying: !table.is_reviewing,
        };
        let panel = Floating::new("puzzle", Dock::OverLog).on(Panel::raised().accent(GOLD).margin(space::SNUG));
        let mut asked = layout.show(panel.most(420.0), |ui| sheet.show(ui)).flatten();
        if table.is_reviewing {
            asked = show_bar(layout, attempt.map(|it| it.verdict), learning.shows_answer, place + 1 == count).or(asked);
        }
        match asked {
            None => return,
            Some(Asked::Answer) => (learning.shows_answer, table.is_reviewing) = (true, true),
            Some(Asked::Again) => {
                (learning.judging, learning.shows_answer) = (None, false);
                table.try_again();
            }
            Some(Asked::Next) => self.set_puzzle(table, place + 1),
            Some(Asked::Leave) => self.leave_puzzles(table),
        }
        canvas.animate();
    }
}

/// The prompt and its buttons, once a choice is handed in or the answer is shown.
fn show_bar(layout: &mut TableLayout, verdict: Option<Verdict>, shows_answer: bool, is_last: bool) -> Option<Asked> {
    let [played, better] = [Tone::Danger.on(tr!("review-red")), Tone::Good.on(tr!("review-green"))];
    let text = match verdict {
        _ if shows_answer => tr!("review-prompt-lesson", played = played, better = better),
        None => tr!("puzzle-judging"),
        Some(Verdict::Solved) => Tone::Good.on(tr!("puzzle-solved")),
        Some(Verdict::Better) => tr!("puzzle-better"),
        Some(Verdict::Same) => tr!("puzzle-same"),
        Some(Verdict::Worse) => Tone::Danger.on(tr!("puzzle-worse")),
    };
    layout.prompt(Prompt { text, ..default() });
    let again = (Asked::Again, "puzzle-again", icon::ARROW_COUNTER_CLOCKWISE);
    let next = (Asked::Next, if is_last { "puzzle-finish" } else { "puzzle-next" }, icon::ARROW_RIGHT);
    let [main, lesser] = if shows_answer || verdict == Some(Verdict::Solved) { [next, again] } else { [again, next] };
    // Enter must not take back a choice whose verdict has yet to be seen.
    let gold = Button::primary(tr!(main.1)).icon(main.2).enabled(shows_answer || verdict.is_some());
    match layout.actions(Button::new(tr!(lesser.1)), gold) {
        (true, _) => Some(lesser.0),
        (_, is_pressed) => is_pressed.then_some(main.0),
    }
}

impl Sheet<'_> {
    fn show(&self, ui: &mut Ui) -> Option<Asked> {
        let leave = Button::flat(icon::X, tr!("puzzle-leave")).height(space::COMPACT_CONTROL);
        let leaves = layout::line(ui, space::COMPACT_CONTROL, |ui| {
            layout::ends(ui, |ui| ui.add(Text::caption(&self.title).colour(GOLD)), |ui| ui.add(leave).clicked()).1
        });
        for (what, why) in self.answer {
            let why = (!why.is_empty()).then(|| Text::note(why));
            layout::stack(ui, [Text::strong(what).colour(GOOD).rows(4)].into_iter().chain(why));
        }
        ui.add(Text::note(&self.task).colour(SOFT));
        let own = self.attempt.map(|it| ("puzzle-yours", it.chance, GOLD));
        let rows =
            [Some(("puzzle-played", self.chances[0], DANGER)), own, Some(("puzzle-coach", self.chances[1], GOOD))];
        for (name, chance, colour) in rows.into_iter().flatten() {
            layout::line(ui, 18.0, |ui| {
                layout::column(ui, 130.0, |ui| ui.add(Text::note(tr!(name)).rows(1)));
                ui.add(Meter::new(chance, colour).width(ui.available_width() - 56.0));
                ui.add(Text::strong(text::percent(chance)).colour(TEXT));
            });
        }
        let answer = self.answer.is_empty().then(|| (Asked::Answer, Button::new(tr!("puzzle-answer")).icon(icon::EYE)));
        let skip = self.is_trying.then(|| (Asked::Next, Button::new(tr!("puzzle-skip")).icon(icon::ARROW_RIGHT)));
        layout::button_row(ui, space::COMPACT_CONTROL, answer.into_iter().chain(skip))
            .or(leaves.then_some(Asked::Leave))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn a_try_is_shown_between_the_game_and_the_coach_and_the_answer_only_on_request() {
        let sheet = Sheet {
            title: "Puzzle 1 of 2".into(),
            task: String::new(),
            chances: [0.31, 0.52],
            attempt: Some(Attempt { chance: 0.44, verdict: Verdict::Better }),
            answer: &[],
            is_trying: false,
        };
        let screen = &mut harness(None, |ui, asked| *asked = sheet.show(ui).or(*asked));
        assert!(["31%", "44%", "52%"].into_iter().all(|figure| shows(screen, figure)));
        for (button, asked) in [("See the answer", Asked::Answer), ("Back to the review", Asked::Leave)] {
            click(screen, button);
            assert_eq!(*screen.state(), Some(asked));
        }
    }
}
