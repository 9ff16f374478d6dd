//! The dialog that ends a game: who won, how, and what to do next.

use bevy_egui::egui::{self, Align2, Context, Stroke, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Outcome;

use super::dialogs::Answer;
use super::{Staged, Table};
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::{self, INK, MUTED, TEXT};
use crate::overlay::{Button, art, paint};
use crate::window::Screen;
use crate::words::{Tone, say};

pub(super) fn show_result<G: Staged>(ctx: &Context, table: &Table<G>, outcome: Outcome) -> Option<Answer> {
    let (headline, how) = G::result(table.view(), outcome);
    let (tone, sign) = match outcome {
        Outcome::Won(seat) => (G::seat_tone(seat), icon::TROPHY),
        Outcome::Survived { .. } => (Tone::Good, icon::TROPHY),
        Outcome::Draw => (Tone::Plain, icon::SCALES),
        Outcome::Perished => (Tone::Danger, icon::SKULL),
    };
    let (answer, dismissed) = Dialog { title: "", text: "", width: 560.0 }.show(ctx, |ui| {
        let picture = row(ui, 220.0);
        let tint = if outcome == Outcome::Perished { theme::hex(0x8A3A44) } else { egui::Color32::WHITE };
        art::cover(ui.painter(), G::picture_of(table.view()), picture, 10, tint);
        let medal = picture.center_bottom() - vec2(0.0, 8.0);
        paint::emblem(ui.painter(), medal, 38.0, tone, theme::colour(tone), Stroke::new(5.0, theme::PANEL));
        paint::icon(ui.painter(), medal, sign, 40.0, INK);
        let title = row(ui, 80.0).center_bottom();
        let title =
            paint::text(ui.painter(), title, Align2::CENTER_BOTTOM, &tone.on(&headline), theme::bold(36.0), TEXT);
        paint::describe(ui, title, "result", &headline);
        let words = paint::paragraph(ui.painter(), &how, theme::regular(16.0), TEXT, 520.0);
        let slot = row(ui, words.size().y);
        paint::put(ui.painter(), slot.center(), Align2::CENTER_CENTER, words);
        G::show_tally(ui, table.view());

        let scores = G::standing(table.view())
            .scores
            .into_iter()
            .map(|score| format!("{} {}", score.label, score.tone.on(score.figure)));
        let practice = table.record().is_practice().then(|| say!("result-practice"));
        let facts =
            Vec::from_iter([G::progress(table.view())].into_iter().chain(scores).chain(practice)).join("   ·   ");
        let slot = row(ui, 36.0);
        paint::text(
            ui.painter(),
            slot.center_top() + vec2(0.0, 12.0),
            Align2::CENTER_CENTER,
            &facts,
            theme::regular(14.0),
            MUTED,
        );
        let debrief = Button::new(say!("debrief-open")).icon(icon::CHART_LINE).help(say!("debrief-open-help"));
        let replay = Button::new(say!("review-open")).icon(icon::FILM_STRIP);
        let looks = [(replay, Answer::Replay)].into_iter().chain(G::IS_DUEL.then_some((debrief, Answer::Debrief)));
        let looks = looks.zip(paint::columns(row(ui, 46.0), 1 + usize::from(G::IS_DUEL), 8.0));
        let choices = [
            (Button::new(say!("result-look")), Answer::Close),
            (Button::new(say!("main-menu")), Answer::Leave(Screen::Menu)),
            (Button::primary(say!("play-again")), Answer::PlayAgain),
        ];
        let slots = paint::columns(row(ui, 46.0), 3, 8.0);
        looks
            .chain(choices.into_iter().zip(slots))
            .fold(None, |taken, ((button, answer), slot)| button.clicked(ui, slot).then_some(answer).or(taken))
    });
    answer.or(dismissed.then_some(Answer::Close))
}
