//! Cards in a hand. Each shows its action above and its movement below, and the half that is picked up counts.

use egui::{Align2, Color32, CursorIcon, PointerButton, Rect, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use rangeband_space_alert::{Card, Cards, Element, Half, MemberId, Mode};
use rangeband_text::tr;
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{focus, paint, tutorial_targets};

use crate::games::space_alert::text;
use crate::games::space_alert::window::scene::faces;

const WIDTH: f32 = 44.0;
/// A few cards are shown one by one, and more than this as piles.
const MOST_UNPILED: usize = 12;

/// A half that was clicked, or that a drag began on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub card: Card,
    pub half: Half,
    pub is_dragged: bool,
    /// The android whose heroic card it is.
    pub android: Option<MemberId>,
}

/// One card, or a pile of the same.
pub struct Pile {
    pub card: Card,
    pub count: u8,
    /// It has been picked up.
    pub is_lifted: bool,
    pub android: Option<(MemberId, String)>,
    /// The colour of whoever gave it, in the transfer that is open.
    pub giver: Option<Color32>,
}

impl Pile {
    pub fn all(cards: Cards, lifted: Option<Card>) -> Vec<Self> {
        let pile = |card, count| Self { card, count, is_lifted: false, android: None, giver: None };
        let mut piles = match cards.len() {
            ..=MOST_UNPILED => Vec::from_iter(cards.iter().map(|card| pile(card, 1))),
            _ => Vec::from_iter(cards.kinds().map(|card| pile(card, cards.count(card)))),
        };
        if let Some(pile) = piles.iter_mut().find(|pile| Some(pile.card) == lifted) {
            pile.is_lifted = true;
        }
        piles
    }

    /// Marks a card of each kind that was given.
    pub fn mark_gifts(piles: &mut [Self], gifts: impl IntoIterator<Item = (Card, Color32)>) {
        for (card, colour) in gifts {
            if let Some(pile) = piles.iter_mut().rfind(|pile| pile.card == card && pile.giver.is_none()) {
                pile.giver = Some(colour);
            }
        }
    }

    fn halves(whole: Rect) -> impl Iterator<Item = (Half, Rect)> {
        let (top, bottom) = whole.split_top_bottom_at_fraction(0.5);
        Half::ALL.iter().copied().zip([top, bottom])
    }

    /// A half that the mode has no use for is faint.
    pub fn draw(&self, ui: &Ui, whole: Rect, mode: Mode) {
        if self.count <= u8::from(self.is_lifted) {
            return paint::dashed_outline(ui.painter(), &paint::corners(whole.shrink(1.0)), Stroke::new(1.2, MUTED));
        }
        ui.painter().add(theme::SHADOW.as_shape(whole, 6));
        ui.painter().rect_filled(whole, 6, theme::MUTED);
        for (half, rect) in Self::halves(whole) {
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if mode.allows(self.card.action(half)) { 1.0 } else { 0.35 });
            faces::draw_half(&painter, rect, self.card.action(half));
        }
        if let Some(colour) = self.giver {
            ui.painter().rect(whole, 6, colour.gamma_multiply(0.2), Stroke::new(3.5, colour), egui::StrokeKind::Middle);
        }
        if self.card.is_heroic() {
            faces::draw_star(ui.painter(), whole);
        }
        if self.count > 1 {
            let at = whole.right_center() - vec2(7.0, 0.0);
            ui.painter().circle_filled(at, 7.5, theme::INK);
            paint::text(
                ui.painter(),
                at,
                Align2::CENTER_CENTER,
                &self.count.to_string(),
                theme::bold(12.0),
                theme::TEXT,
            );
        }
    }

    pub fn show(&self, ui: &mut Ui, size: Vec2, mode: Mode) -> Option<Pick> {
        let ((id, whole), card, mut pick) = (ui.allocate_space(size), self.card, None);
        self.draw(ui, whole, mode);
        for (half, rect) in Self::halves(whole).filter(|_| self.count > 0) {
            let (response, action) =
                (focus::interact(ui, rect, id.with((card, half))), text::action(card.action(half)));
            let label = match &self.android {
                Some((_, who)) => tr!("sa-heroic-of", who = who, action = &action),
                None => tr!("sa-in-hand", action = &action),
            };
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
            tutorial_targets::name(ui.ctx(), rect, &label);
            if response.hovered() && ui.ctx().dragged_id().is_none() {
                ui.painter().rect_stroke(rect, 6, Stroke::new(2.0, theme::GOLD), egui::StrokeKind::Outside);
                paint::tooltip(
                    &response,
                    &action,
                    &tr!("sa-other-half", action = text::action(card.action(half.other()))),
                );
                ui.ctx().set_cursor_icon(CursorIcon::Grab);
            }
            let is_dragged = response.drag_started_by(PointerButton::Primary);
            if is_dragged || response.clicked() {
                pick = Some(Pick { card, half, is_dragged, android: self.android.as_ref().map(|&(member, _)| member) });
            }
        }
        pick
    }
}

/// Spaces a line for this many cards, and gives the size of one. They get narrower rather than hide each other.
pub fn fit(ui: &mut Ui, cards: usize) -> Vec2 {
    let gap = if cards > 7 { 2.0 } else { 4.0 };
    ui.spacing_mut().item_spacing.x = gap;
    let each = (ui.available_width() - 8.0 + gap) / cards.max(1) as f32 - gap;
    vec2(each.floor().clamp(1.0, WIDTH), ui.available_height())
}
