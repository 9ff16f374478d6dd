//! One saved set-up in the lab's list.

use egui::{Rect, Sense, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::Rating;
use rangeband_core::Seat;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{self, GOOD, INK, LINE, MUTED, TEXT};
use rangeband_ui::{Button, Card, Text, layout, paint, space};

const PICTURE: f32 = 40.0;

pub struct SetupRow<'a> {
    pub name: &'a str,
    pub seat: Seat,
    pub side: (&'a str, Tone),
    /// Where its pieces stand, from the middle of the table and in shares of its longer side.
    pub dots: Vec<(Vec2, Tone)>,
    pub rating: Option<Rating>,
    /// That of the set-up on the mat, if it is the same side's.
    pub rival: Option<Rating>,
    pub is_current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowAction {
    Open,
    Export,
    Delete,
}

impl SetupRow<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<RowAction> {
        let card = Card::button(self.name, true).chosen(self.is_current).margin(6.0).show(ui, |ui, _| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
            let bin = Button::flat(icon::TRASH, tr!("setups-delete", name = self.name)).height(28.0);
            let words = |ui: &mut Ui| layout::stack(ui, [Text::strong(self.name), self.verdict()]);
            let is_deleted = layout::line(ui, PICTURE, |ui| {
                self.draw_picture(ui);
                layout::ends(ui, words, |ui| ui.add(bin).clicked()).1
            });
            let export = Button::flat(icon::PRINTER, tr!("setups-export", name = self.name))
                .help(tr!("sheet-help"))
                .height(28.0);
            let rating = |ui: &mut Ui| self.rating.map(|rating| self.show_rating(ui, &rating));
            let is_exported = layout::line(ui, 28.0, |ui| layout::ends(ui, rating, |ui| ui.add(export).clicked()).1);
            is_deleted.then_some(RowAction::Delete).or(is_exported.then_some(RowAction::Export))
        });
        paint::tooltip(&card.response, self.name, &tr!("setups-open-help"));
        card.inner.or(card.response.clicked().then_some(RowAction::Open))
    }

    fn verdict(&self) -> Text {
        let (words, ink) = match self.rating.zip(self.rival) {
            _ if self.is_current => (tr!("setups-current"), MUTED),
            Some((rating, now)) if rating.beats(&now, self.seat) => (tr!("setups-better"), GOOD),
            Some((rating, now)) if now.beats(&rating, self.seat) => (tr!("setups-worse"), MUTED),
            Some(_) => (tr!("setups-level"), MUTED),
            None if self.rating.is_none() => (tr!("setups-waiting"), MUTED),
            None => (self.side.0.to_owned(), theme::colour(self.side.1)),
        };
        Text::small(words).colour(ink).rows(2)
    }

    fn draw_picture(&self, ui: &mut Ui) {
        let picture = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::hover()).0;
        ui.painter().rect_filled(picture, 6, INK);
        for &(at, tone) in &self.dots {
            ui.painter().circle_filled(picture.center() + at * (PICTURE - 8.0), 1.8, theme::colour(tone));
        }
    }

    /// Its figure, and a scale from no chance to certainty with a mark for the set-up on the mat.
    fn show_rating(&self, ui: &mut Ui, rating: &Rating) {
        let (estimate, colour) = (text::estimate(rating, self.seat), theme::colour(self.side.1));
        let figure =
            layout::column(ui, 80.0, |ui| layout::line(ui, 28.0, |ui| ui.add(Text::strong(&estimate).colour(colour))));
        let label = tr!("setups-rated", name = self.name, chance = &estimate);
        paint::describe(ui, figure.rect, figure.id.with("rated"), &label);
        let scale = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover()).0;
        let x = |chance: f64| scale.left() + scale.width() * chance.clamp(0.0, 1.0) as f32;
        let (painter, chance, margin) = (ui.painter(), rating.chance(self.seat), rating.margin(self.seat));
        painter.hline(scale.x_range(), scale.center().y, Stroke::new(1.5, LINE));
        painter.rect_filled(Rect::from_x_y_ranges(x(chance - margin)..=x(chance + margin), scale.y_range()), 2, colour);
        if let Some(now) = self.rival {
            painter.vline(x(now.chance(self.seat)), scale.expand(3.0).y_range(), Stroke::new(1.2, TEXT));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn a_row_is_compared_with_the_mat_and_its_buttons_do_not_open_it() {
        let rating = |wins| Some(Rating { games: 400, wins: [wins, 400 - wins], draws: 0, failed: 0 });
        let (side, dots) = (("Rebel", Tone::Warm), Vec::new());
        let row = SetupRow {
            name: "Wide",
            seat: Seat(0),
            side,
            dots,
            rating: rating(300),
            rival: rating(200),
            is_current: false,
        };
        let screen = &mut harness(Vec::new(), |ui, actions| actions.extend(row.show(ui)));
        assert!(shows(screen, &tr!("setups-better")));
        [&tr!("setups-delete", name = "Wide"), &tr!("setups-export", name = "Wide"), "Wide"]
            .into_iter()
            .for_each(|name| click(screen, name));
        assert_eq!(*screen.state(), [RowAction::Delete, RowAction::Export, RowAction::Open]);
    }
}
