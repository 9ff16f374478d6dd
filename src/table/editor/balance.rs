//! How a sound file's games end between computer players, worked out in the background.

use bevy::prelude::{Res, ResMut};
use egui::{Sense, Ui, vec2};
use rangeband_coach::{Estimate, Match, Rating};
use rangeband_core::{Search, Seat};
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{GOOD, MUTED, TEXT};
use rangeband_ui::{Meter, Text, layout, paint};

use super::chance_bar::draw_chance;
use super::{Editor, EditorUi, Tab, docks};
use crate::table::panels::{Floating, TableLayout};
use crate::table::{Table, player_choice};
use crate::window::Job;

pub(super) struct BalancePanel {
    /// The two sides of a duel, or one line for a crew.
    pub sides: Vec<(String, Tone)>,
    pub rating: Rating,
    pub level: String,
    pub all_games: u32,
}

pub(super) fn show_balance<G: EditorUi>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    mut editor: ResMut<Editor<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let (revision, is_shown) = (editor.revision(), editor.tab() == Tab::Rules && editor.record().is_some());
    editor.balance.take_if(|(rated, job)| *rated != revision || !is_shown && !job.is_done());
    if !is_shown {
        return;
    }
    // A drag changes the file in every frame.
    if editor.balance.is_none() && !canvas.ctx.input(|input| input.pointer.any_down()) {
        editor.balance = editor.record().map(|record| (revision, rate::<G>(&canvas, record.history().scenario())));
    }
    let rating = editor.balance.as_mut().and_then(|(_, job)| {
        job.listen();
        job.latest().copied()
    });
    let sides = match G::IS_DUEL {
        true => [Seat(0), Seat(1)].map(|seat| (G::seat_name(table.view(), seat), G::seat_tone(seat))).into(),
        false => vec![(tr!("editor-survival"), Tone::Good)],
    };
    let (level, all_games) = (player_choice::level_name(G::BALANCE.0), G::BALANCE.1);
    let panel = BalancePanel { sides, rating: rating.unwrap_or_default(), level, all_games };
    let title = Text::caption(tr!("editor-balance"));
    layout.show(Floating::new("editor-balance", docks::<G>().1).titled(title), |ui| panel.show(ui));
}

fn rate<G: EditorUi>(canvas: &Canvas, scenario: &G::Scenario) -> Job<Rating> {
    let (game, (level, games)) = (G::new(scenario).ok(), G::BALANCE);
    Job::start(canvas, move |reporter| {
        // After a change, the rest of a batch would only hold up the next figure.
        let wanted = || game.clone().filter(|_| !reporter.search().is_interrupted());
        let play = |seed: u64| Match::new(wanted()?, &[level], seed).finish().ok();
        Rating::measure_eagerly(0..games.into(), play, &reporter.workers(), |rating| reporter.report(rating));
    })
}

impl BalancePanel {
    pub fn show(&self, ui: &mut Ui) {
        let (rating, played) = (&self.rating, self.rating.games + self.rating.failed);
        if rating.games == 0 && played > 0 {
            ui.add(Text::note(tr!("editor-unrated")));
            return;
        }
        for (seat, (name, tone)) in (0..).map(Seat).zip(&self.sides) {
            self.show_share(ui, seat, name, *tone);
        }
        let draws = f64::from(rating.draws) / f64::from(rating.games.max(1));
        let draws = if rating.draws > 0 { tr!("lab-draws", chance = text::percent(draws)) } else { String::new() };
        layout::heading(ui, Text::small(tr!("lab-played-by", level = &self.level)), Text::small(draws));
        ui.add(Text::small(tr!("lab-games", played = rating.games, all = self.all_games)).colour(TEXT));
        let state = tr!(if played < self.all_games { "lab-playing" } else { "lab-played" });
        ui.add(Meter::new(f64::from(played) / f64::from(self.all_games), GOOD).label(state));
    }

    /// Its figure, over a bar on which the margin is a window.
    fn show_share(&self, ui: &mut Ui, seat: Seat, name: &str, tone: Tone) {
        let (chance, margin, is_known) = (self.rating.chance(seat), self.rating.margin(seat), self.rating.games > 0);
        let figures = |ui: &mut Ui| {
            if is_known {
                ui.add(Text::label(text::margin(margin)).colour(MUTED));
            }
            ui.add(Text::heading(if is_known { text::percent(chance) } else { "…".into() }).rows(1));
        };
        layout::line(ui, 28.0, |ui| layout::ends(ui, |ui| ui.add(Text::strong(tone.on(name))), figures));
        let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
        paint::tooltip(&response, name, &tr!("editor-balance-help"));
        draw_chance(ui, room, is_known.then_some(Estimate { chance, margin }), tone);
    }
}
