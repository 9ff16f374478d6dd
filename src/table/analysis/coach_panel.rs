//! The coach's panel: its question, and the best choices with their chances and reasons.

use bevy::prelude::{Res, ResMut};
use egui::{Sides, Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::Estimate;
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{GOOD, SOFT, TEXT};
use rangeband_ui::{Button, Card, Icon, Meter, Text, layout, paint, space};

use super::coach::{Coach, Work};
use super::marks::{RANK, draw_rank};
use super::{AnalysisUi, lines_panel, shown_chance};
use crate::narration::closeness;
use crate::table::Table;
use crate::table::editor::chance_bar::draw_chance;
use crate::table::panels::floating::show_fold_button;
use crate::table::panels::{Dock, Floating, TableLayout};

const HEADER: f32 = 22.0;
const SWITCH: f32 = 28.0;
/// The room of three usual choices, so that what lies under them keeps still as they come and go.
const CHOICES: f32 = 274.0;

struct CoachPanel<'a> {
    question: String,
    tone: Tone,
    rows: Vec<Row<'a>>,
    chosen: usize,
    /// Under the choices, or in their place.
    remark: String,
    /// The playouts so far and in all, and the number of choices that are compared.
    progress: Option<(usize, usize, usize)>,
}

struct Row<'a> {
    says: &'a str,
    why: &'a str,
    estimate: Estimate,
}

/// The places of the choices that the pointer is on, and has clicked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pointer {
    hovered: Option<usize>,
    clicked: Option<usize>,
}

pub fn show_coach<G: AnalysisUi>(
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut coach: ResMut<Coach<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let coach = &mut *coach;
    let seat = coach.work.as_ref().map(|work| work.question.seat());
    let note = seat.map(|seat| tr!("lab-chance", seat = G::seat_name(table.view(), seat))).unwrap_or_default();
    let was_pointing = Pointer { hovered: coach.work.as_ref().and_then(|work| work.pointed), clicked: None };
    let (mut side, mut pointer, was_folded) = (seat, Pointer::default(), coach.is_folded);
    let most = layout.right.height() - if table.is_analysing() { lines_panel::LEAST_HEIGHT } else { 0.0 };
    layout.show(Floating::new("coach", Dock::TopRight).most(most), |ui| {
        coach.is_folded = !show_header(ui, &note);
        match &coach.work {
            _ if coach.is_folded => {}
            Some(work) => {
                if work.question.known().due().iter().count() > 1 {
                    let name = |seat| Button::new(G::seat_name(&work.view, seat)).help(tr!("coach-side-help"));
                    layout::choice_row(ui, SWITCH, &mut side, [Seat(0), Seat(1)].map(|seat| (Some(seat), name(seat))));
                }
                let name = |ui: &mut Ui, place: usize| {
                    let choice = work.analysis().map(|analysis| &analysis.choices[place].command);
                    choice.into_iter().for_each(|it| G::show_choice(ui, &work.view, it, &work.words[place].0));
                };
                pointer = CoachPanel::of(work).show(ui, name);
            }
            None if let Some(outcome) = coach.outcome => {
                let (headline, how) = G::result(table.view(), outcome);
                layout::stack(ui, [Text::strong(headline), Text::note(how)]);
            }
            None => _ = CoachPanel::waiting(tr!("coach-watching")).show(ui, |_, _| {}),
        }
    });
    if let Some(work) = &mut coach.work {
        let clicked = pointer.clicked.zip(work.analysis()).map(|(place, it)| it.choices[place].command.clone());
        (work.pointed, work.clicked) = (pointer.hovered, clicked.or(work.clicked.take()));
    }
    match side.filter(|_| side != seat) {
        Some(side) if table.is_analysing() => table.take_seat(side),
        Some(side) => coach.side = Some(side),
        None if pointer == was_pointing && coach.is_folded == was_folded => return,
        None => {}
    }
    canvas.animate();
}

/// Says whether the panel is open.
fn show_header(ui: &mut Ui, note: &str) -> bool {
    let title = tr!("coach-title");
    let name = |ui: &mut Ui| {
        ui.add(Icon { sign: icon::LIGHTBULB, size: 18.0, colour: GOOD });
        ui.add(Text::caption(&title).colour(GOOD));
    };
    let rest = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        let is_open = show_fold_button(ui, "coach", &title, HEADER);
        paint::tooltip(&ui.add(Text::small(note)), note, &tr!("coach-chance-help"));
        is_open
    };
    Sides::new().height(HEADER).shrink_right().show(ui, name, rest).1
}

impl<'a> CoachPanel<'a> {
    fn waiting(question: String) -> Self {
        Self { question, tone: Tone::Plain, rows: Vec::new(), chosen: 0, remark: String::new(), progress: None }
    }

    fn of<G: AnalysisUi>(work: &'a Work<G>) -> Self {
        let (seat, tone) = (work.question.seat(), G::seat_tone(work.question.seat()));
        let question = G::question(&work.view, &work.decision, work.subject())
            .unwrap_or_else(|| tr!("coach-question", seat = tone.on(G::seat_name(&work.view, seat))));
        let Some(analysis) = work.analysis() else {
            let remark = tr!(if work.has_found_nothing() { "advice-none" } else { "hint-thinking" });
            return Self { remark, ..Self::waiting(question) };
        };
        let rows = analysis.choices.iter().zip(&work.words);
        Self {
            question,
            tone,
            rows: rows.map(|(choice, (says, why))| Row { says, why, estimate: choice.estimate }).collect(),
            chosen: work.chosen(),
            remark: closeness(analysis).unwrap_or_default(),
            progress: Some((analysis.played, analysis.planned, analysis.compared)),
        }
    }

    /// `name` adds the name of the choice at a place to its row.
    fn show(&self, ui: &mut Ui, name: impl Fn(&mut Ui, usize)) -> Pointer {
        let mut pointer = Pointer::default();
        ui.add(Text::strong(&self.question).rows(2));
        ui.vertical(|ui| {
            ui.set_min_height(CHOICES);
            ui.spacing_mut().item_spacing.y = 5.0;
            for (place, row) in self.rows.iter().enumerate() {
                let label = tr!("coach-choice", rank = place + 1, says = row.says);
                let card = Card::button(&label, true).chosen(place == self.chosen);
                let response = card.show(ui, |ui, _| self.show_row(ui, place, &name)).response;
                pointer.hovered = pointer.hovered.or(response.hovered().then_some(place));
                pointer.clicked = pointer.clicked.or(response.clicked().then_some(place));
            }
            ui.add(Text::note(&self.remark).colour(SOFT).rows(2));
        });
        let (played, planned, compared) = self.progress.unwrap_or((0, 1, 0));
        ui.add(Meter::new(played as f64 / planned as f64, GOOD));
        let words = [tr!("lab-games", played = played, all = planned), tr!("coach-compared", count = compared)];
        let [games, compared] = if self.progress.is_some() { words } else { Default::default() };
        layout::heading(ui, Text::small(games), Text::small(compared).colour(TEXT));
        pointer
    }

    fn show_row(&self, ui: &mut Ui, place: usize, name: impl Fn(&mut Ui, usize)) {
        let Row { why, estimate, .. } = self.rows[place];
        ui.spacing_mut().item_spacing = Vec2::new(6.0, 3.0);
        let figure = |ui: &mut Ui| {
            ui.add(Text::small(text::margin(estimate.margin)));
            ui.add(Text::subheading(text::percent(shown_chance(estimate))));
        };
        let ranked = |ui: &mut Ui| {
            let badge = ui.allocate_space(Vec2::splat(RANK)).1;
            draw_rank(ui.painter(), badge.center(), place, place == self.chosen);
            name(ui, place);
        };
        Sides::new().height(RANK).shrink_left().show(ui, ranked, figure);
        ui.add(Text::small(why).colour(SOFT).rows(5));
        let room = layout::row(ui, 10.0);
        draw_chance(ui, room, Some(estimate), self.tone);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn each_choice_has_its_chance_margin_and_reason_and_takes_a_click() {
        let row = |says, why, chance| Row { says, why, estimate: Estimate { chance, margin: 0.03 } };
        let panel = CoachPanel {
            rows: vec![row("Focus", "It has a shot.", 0.61), row("Evade", "It is under fire.", 0.46)],
            progress: Some((300, 400, 14)),
            ..CoachPanel::waiting("What should Wedge do?".into())
        };
        let screen = &mut harness(None, |ui, clicked| {
            *clicked =
                panel.show(ui, |ui, place| _ = ui.add(Text::strong(panel.rows[place].says))).clicked.or(*clicked);
        });
        for words in ["61%", "46%", "± 3", "It is under fire.", "300 of 400 games", "14 choices"] {
            assert!(shows(screen, words), "{words}");
        }
        click(screen, "Move 2: Evade");
        assert_eq!(*screen.state(), Some(1));
    }
}
