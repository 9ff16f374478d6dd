//! The win chance of the set-up on the mat.

use bevy::prelude::{Res, ResMut};
use egui::{CornerRadius, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::{Rating, Rematch, Setup};
use rangeband_core::{Level, Seat};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{self, DANGER, GOOD, LINE, MUTED, TEXT};
use rangeband_ui::{Button, Meter, Text, layout, paint};

use super::{Lab, other_opponent};
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{DuelUi, Table, player_choice};

struct RatingPanel {
    /// Whose chance it is about.
    seat: Seat,
    sides: [(String, Tone); 2],
    /// A rating of no games means that the set-up cannot be completed.
    rating: Option<Rating>,
    is_whole: bool,
    all_games: u32,
}

/// The rating against the opponent that was chosen.
struct RematchPanel {
    seat: Seat,
    rematch: Rematch,
    is_paused: bool,
}

pub fn show_rating<G: DuelUi>(table: Res<Table<G>>, mut lab: ResMut<Lab<G>>, mut layout: ResMut<TableLayout>) {
    let seat = lab.setup.as_ref().map(|setup| setup.seat).or(table.people().first()).unwrap_or(Seat(0));
    let found = lab.setup.as_ref().and_then(|setup| lab.findings.of(setup));
    let panel = RatingPanel {
        seat,
        sides: [Seat(0), Seat(1)].map(|seat| (G::seat_name(table.view(), seat), G::seat_tone(seat))),
        rating: found.filter(|found| found.study.played() > 0).map(|found| found.study.rating),
        is_whole: lab.is_whole,
        all_games: Setup::<G>::GAMES,
    };
    let rematch = lab.setup.as_ref().and_then(|setup| other_opponent(&table, setup)).map(|level| RematchPanel {
        seat,
        rematch: found.and_then(|found| found.rematch(level)).cloned().unwrap_or(Rematch::against(level)),
        is_paused: lab.is_rematch_paused,
    });
    let title = Text::strong(tr!("lab-chance", seat = &panel.sides[seat.index()].0)).rows(2);
    let is_switched = layout.show(Floating::new("rating", Dock::TopRight).titled(title), |ui| {
        layout::column(ui, ui.available_width(), |ui| {
            // What is under it must not jump as each new rating starts.
            ui.set_min_height(150.0);
            panel.show(ui);
        });
        rematch.is_some_and(|rematch| rematch.show(ui))
    });
    lab.is_rematch_paused ^= is_switched.unwrap_or(false);
}

impl RematchPanel {
    /// Says whether it was paused or resumed.
    fn show(&self, ui: &mut Ui) -> bool {
        ui.spacing_mut().item_spacing.y = 4.0;
        layout::rule(ui);
        let (rating, [own, opponent]) =
            (self.rematch.rating(), [self.rematch.own_level(), self.rematch.opponent].map(player_choice::level_name));
        let (players, played) = (tr!("lab-rematch", own = own, opponent = opponent), rating.games + rating.failed);
        let count = match played {
            0 if !self.is_paused => tr!("lab-rematch-waiting"),
            _ => tr!("lab-games", played = rating.games, all = Rematch::GAMES),
        };
        let figure = if rating.games > 0 { text::estimate(&rating, self.seat) } else { String::new() };
        let lines = [Text::small(&players), Text::subheading(&figure), Text::small(count).colour(TEXT)];
        let words = |ui: &mut Ui| {
            let (rect, label) = (layout::stack(ui, lines).rect, tr!("setups-rated", name = &players, chance = &figure));
            paint::tooltip(&paint::describe(ui, rect, "rematch", &label), &players, &tr!("lab-rematch-help"));
        };
        let (sign, id) =
            if self.is_paused { (icon::PLAY, "lab-rematch-resume") } else { (icon::PAUSE, "lab-rematch-pause") };
        let switch =
            |ui: &mut Ui| played < Rematch::GAMES && ui.add(Button::icon_only(sign, tr!(id)).height(30.0)).clicked();
        let is_switched = layout::line(ui, 62.0, |ui| layout::ends(ui, words, switch).1);
        ui.add(Meter::new(f64::from(played) / f64::from(Rematch::GAMES), GOOD));
        is_switched
    }
}

impl RatingPanel {
    fn show(&self, ui: &mut Ui) {
        let (seat, other) = (self.seat, Seat(1 - self.seat.0));
        let Some(rating) = self.rating.filter(|rating| rating.games > 0) else {
            let (id, ink) = if self.rating.is_some() { ("lab-no-room", DANGER) } else { ("lab-starting", MUTED) };
            ui.add(Text::note(tr!(id)).colour(ink));
            return;
        };
        ui.spacing_mut().item_spacing.y = 4.0;
        let figure = layout::line(ui, 40.0, |ui| {
            let chance = ui.add(Text::title(text::percent(rating.chance(seat))));
            chance.rect | ui.add(Text::subheading(text::margin(rating.margin(seat))).colour(MUTED)).rect
        });
        let label = tr!("rate-seat", seat = &self.sides[seat.index()].0, chance = text::estimate(&rating, seat));
        paint::tooltip(&paint::describe(ui, figure, "rating", &label), &label, &tr!("lab-chance-help"));
        self.draw_split(ui, &rating);
        let (name, tone) = &self.sides[other.index()];
        let share = tr!("lab-share", seat = name, chance = text::percent(rating.chance(other)));
        let draws = f64::from(rating.draws) / f64::from(rating.games);
        let draws = if rating.draws > 0 { tr!("lab-draws", chance = text::percent(draws)) } else { String::new() };
        layout::heading(ui, Text::small(draws), Text::small(share).colour(theme::colour(*tone)));
        let level = player_choice::level_name(Level::Quick);
        ui.add(Text::small(tr!(if self.is_whole { "lab-played-by" } else { "lab-partial" }, level = level)));
        let played = rating.games + rating.failed;
        let state = tr!(if played < self.all_games { "lab-playing" } else { "lab-played" });
        let count = tr!("lab-games", played = rating.games, all = self.all_games);
        ui.add(Text::small(count).colour(TEXT));
        ui.add(Meter::new(f64::from(played) / f64::from(self.all_games), GOOD).label(state));
    }

    /// Each side's wins from its own end, with draws between them and the margin as a window.
    fn draw_split(&self, ui: &mut Ui, rating: &Rating) {
        let room = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover()).0;
        let (painter, bar, other) = (ui.painter(), room.shrink2(vec2(0.0, 3.0)), Seat(1 - self.seat.0));
        let x = |share: f64| bar.left() + bar.width() * share.clamp(0.0, 1.0) as f32;
        let colour = |seat: Seat| theme::colour(self.sides[seat.index()].1);
        let (chance, margin) = (rating.chance(self.seat), rating.margin(self.seat));
        painter.rect_filled(bar, 6, LINE);
        painter.rect_filled(bar.with_max_x(x(chance)), CornerRadius { nw: 6, sw: 6, ne: 0, se: 0 }, colour(self.seat));
        let right = CornerRadius { ne: 6, se: 6, nw: 0, sw: 0 };
        painter.rect_filled(bar.with_min_x(x(1.0 - rating.chance(other))), right, colour(other));
        let window = Rect::from_x_y_ranges(x(chance - margin)..=x(chance + margin), room.y_range());
        painter.rect(window, 4, TEXT.gamma_multiply(0.3), Stroke::new(1.0, TEXT), StrokeKind::Inside);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn it_gives_the_chance_of_the_side_that_is_placed_or_says_why_there_is_none() {
        let sides = [("Rebel".into(), Tone::Warm), ("Imperial".into(), Tone::Cool)];
        let rating = Some(Rating { games: 200, wins: [50, 140], draws: 10, failed: 0 });
        let panel = RatingPanel { seat: Seat(1), sides, rating, is_whole: true, all_games: 400 };
        let screen = &mut harness(panel, |ui, panel| panel.show(ui));
        assert!(["70%", "Rebel 25%", "Draw 5%", "200 of 400 games"].iter().all(|words| shows(screen, words)));
        screen.state_mut().rating = Some(Rating::default());
        screen.run();
        assert!(shows(screen, &tr!("lab-no-room")) && !shows(screen, "%"));
    }

    #[test]
    fn the_second_rating_names_its_players_and_can_be_paused() {
        for (level, players) in [(Level::Strong, "Strong against Strong"), (Level::Random, "Quick against Random")] {
            let panel = RematchPanel { seat: Seat(0), rematch: Rematch::against(level), is_paused: false };
            let screen = &mut harness(false, |ui, is_switched| *is_switched |= panel.show(ui));
            click(screen, &tr!("lab-rematch-pause"));
            assert!(*screen.state() && shows(screen, players));
        }
    }
}
