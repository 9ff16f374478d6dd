//! The dialog that ends a game: who won, how, and what to do next.

use egui::{Color32, Context, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Outcome;
use rangeband_text::{Tone, tr};
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{self, INK, PANEL, TEXT};
use rangeband_ui::{Button, Dialog, Picture, Text, paint, space};

use super::Table;
use super::dialogs::Answer;
use crate::table::GameUi;
use crate::window::Screen;

const WIDTH: f32 = 560.0;

pub(super) fn show_result<G: GameUi>(ctx: &Context, table: &Table<G>, outcome: Outcome) -> Option<Answer> {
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
    let tint = if outcome == Outcome::Perished { theme::hex(0x8A3A44) } else { Color32::WHITE };
    let (answer, dismissed) = Dialog { title: "", text: "", width: WIDTH }.show(ctx, |ui| {
        show_medal(
            ui,
            Picture { tint, ..Picture::new(G::picture_of(table.view()), vec2(WIDTH, 220.0)) },
            (tone, theme::colour(tone)),
            sign,
        );
        ui.vertical_centered(|ui| {
            ui.add(Text::headline(tone.on(&headline)));
            ui.add(Text::body(how).colour(TEXT));
        });
        G::show_final_scores(ui, table.view());
        layout::line(ui, space::COMPACT_CONTROL, |ui| {
            ui.centered_and_justified(|ui| ui.add(Text::note(facts).rows(1)))
        });
        let replay = Button::new(tr!("replay-open")).icon(icon::FILM_STRIP);
        let review = Button::new(tr!("review-open")).icon(icon::CHART_LINE).help(tr!("review-open-help"));
        let looks =
            [(Answer::Replay, replay)].into_iter().chain(Table::<G>::has_review().then_some((Answer::Review, review)));
        let ways_on = [
            (Answer::Close, Button::new(tr!("result-look"))),
            (Answer::Leave(Screen::Menu), Button::new(tr!("main-menu"))),
            (Answer::PlayAgain, Button::primary(tr!("play-again"))),
        ];
        button_row(ui, space::CONTROL, looks).or(button_row(ui, space::CONTROL, ways_on))
    });
    answer.or(dismissed.then_some(Answer::Close))
}

/// A picture with a medal on its lower edge, in the shape of a side's sign.
pub(super) fn show_medal(ui: &mut Ui, picture: Picture, (tone, colour): (Tone, Color32), sign: &str) {
    const RADIUS: f32 = 38.0;
    let medal = ui.add(picture).rect.center_bottom() - vec2(0.0, space::SMALL);
    paint::emblem(ui.painter(), medal, RADIUS, tone, colour, Stroke::new(5.0, PANEL));
    paint::icon(ui.painter(), medal, sign, 40.0, INK);
    ui.add_space(RADIUS - space::SMALL);
}
