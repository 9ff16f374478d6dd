//! The dialog that ends a game: who won and how, the final table, what each piece did, and what to do next.

use egui::{Color32, Context, Sense, Stroke, Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Outcome;
use rangeband_mat::Snapshot;
use rangeband_text::{Tone, tr};
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{self, INK, PANEL, TEXT};
use rangeband_ui::{Button, Dialog, Text, paint, space};

use super::dialogs::Answer;
use super::{PieceStatistics, Table, statistics};
use crate::table::GameUi;
use crate::window::Screen;

const WIDTH: f32 = 1040.0;
const PICTURE: f32 = 460.0;
pub(super) const MEDAL: f32 = 32.0;

/// What is too slow to work out in every frame.
pub(super) struct Ending {
    table: Snapshot,
    pieces: Vec<PieceStatistics>,
}

impl Ending {
    pub fn of<G: GameUi>(table: &Table<G>) -> Self {
        let story = table.story();
        let picture = G::final_table(table.view(), &story.first_view, &story.events);
        Self { table: picture, pieces: G::statistics(&story.first_view, &story.events) }
    }
}

pub(super) fn show_result<G: GameUi>(
    ctx: &Context,
    table: &Table<G>,
    ending: &Ending,
    outcome: Outcome,
) -> Option<Answer> {
    let (headline, how) = G::result(table.view(), outcome);
    let (tone, sign) = match outcome {
        Outcome::Won(seat) => (G::seat_tone(seat), icon::TROPHY),
        Outcome::Survived { .. } => (Tone::Good, icon::TROPHY),
        Outcome::Draw => (Tone::Plain, icon::SCALES),
        Outcome::Perished => (Tone::Danger, icon::SKULL),
    };
    let scores = G::status(table.view())
        .scores
        .into_iter()
        .map(|score| format!("{} {}", score.label, score.tone.on(score.figure)));
    let practice = table.is_practice().then(|| tr!("result-practice"));
    let facts = Vec::from_iter([G::progress(table.view())].into_iter().chain(scores).chain(practice)).join("   ·   ");
    let (answer, dismissed) = Dialog { title: "", text: "", width: WIDTH }.show(ctx, |ui| {
        ui.horizontal_top(|ui| {
            let medal = ui.allocate_exact_size(Vec2::splat(2.0 * MEDAL + space::SMALL), Sense::hover()).0;
            draw_medal(ui, medal.center(), (tone, theme::colour(tone)), sign);
            layout::stack(ui, [Text::headline(tone.on(&headline)), Text::body(how).colour(TEXT), Text::note(facts)]);
        });
        ui.add_space(space::TINY);
        layout::line(ui, PICTURE, |ui| {
            let picture = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::hover()).0;
            ending.table.draw(ui.painter(), picture);
            paint::describe(ui, picture, "final-table", &tr!("result-table"));
            ui.add_space(space::SMALL);
            layout::column(ui, ui.available_width(), |ui| {
                layout::scrolling(ui, "figures", |ui| {
                    G::show_final_scores(ui, table.view());
                    statistics::show(ui, &ending.pieces);
                })
            });
        });
        ui.add_space(space::TINY);
        let review = Button::new(tr!("review-short")).icon(icon::CHART_LINE).help(tr!("review-open-help"));
        let buttons = [
            Some((Answer::Replay, Button::new(tr!("replay-open")).icon(icon::FILM_STRIP))),
            Table::<G>::has_review().then_some((Answer::Review, review)),
            Some((Answer::Close, Button::new(tr!("result-look")))),
            Some((Answer::Leave(Screen::Menu), Button::new(tr!("main-menu")))),
            Some((Answer::PlayAgain, Button::primary(tr!("play-again")))),
        ];
        button_row(ui, space::CONTROL, buttons.into_iter().flatten())
    });
    answer.or(dismissed.then_some(Answer::Close))
}

/// It has the shape of a side's sign.
pub(super) fn draw_medal(ui: &Ui, centre: egui::Pos2, (tone, colour): (Tone, Color32), sign: &str) {
    paint::emblem(ui.painter(), centre, MEDAL, tone, colour, Stroke::new(5.0, PANEL));
    paint::icon(ui.painter(), centre, sign, 36.0, INK);
}
