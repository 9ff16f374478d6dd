//! Cards in a hand. Each shows its action above and its movement below, and the half that is picked up counts.

use egui::{
    Align2, Color32, CursorIcon, Id, Painter, PointerButton, Rect, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use rangeband_space_alert::{Card, Cards, Element, Half, MemberId, Mode};
use rangeband_text::tr;
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{focus, paint, tutorial_targets};

use super::hands::{ShownHands, Touch};
use crate::games::space_alert::text;
use crate::games::space_alert::window::scene::faces;

const WIDTH: f32 = 44.0;
/// A few cards are shown one by one, and more than this as piles.
const MOST_UNPILED: usize = 12;

/// A card in a hand, which stays the same while others come and go round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The player who holds it, or the android whose heroic card it is.
    pub owner: MemberId,
    pub card: Card,
    pub copy: u8,
}

/// A half that was clicked, or that a drag began on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub place: Place,
    pub half: Half,
    pub is_dragged: bool,
}

/// What a card's label says of its owner.
#[derive(Clone)]
pub enum Whose {
    /// Only one hand is in play.
    Own,
    Player(String),
    Android(String),
}

/// One card, or a pile of the same.
pub struct Pile {
    pub place: Place,
    pub count: u8,
    /// It has been picked up.
    pub is_lifted: bool,
    pub whose: Whose,
    /// The colour of whoever gave it, in the transfer that is open.
    pub giver: Option<Color32>,
}

impl Pile {
    pub fn new(place: Place, count: u8) -> Self {
        Self { place, count, is_lifted: false, whose: Whose::Own, giver: None }
    }

    pub fn all(owner: MemberId, cards: Cards) -> Vec<Self> {
        let of_kind = |card| {
            let (piles, each) =
                if cards.len() > MOST_UNPILED { (1, cards.count(card)) } else { (cards.count(card), 1) };
            (0..piles).map(move |copy| Self::new(Place { owner, card, copy }, each))
        };
        cards.kinds().flat_map(of_kind).collect()
    }

    /// Marks a card of each kind that was given.
    pub fn mark_gifts(piles: &mut [Self], gifts: impl IntoIterator<Item = (Card, Color32)>) {
        for (card, colour) in gifts {
            if let Some(pile) = piles.iter_mut().rfind(|pile| pile.place.card == card && pile.giver.is_none()) {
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
            painter.multiply_opacity(if mode.allows(self.place.card.action(half)) { 1.0 } else { 0.35 });
            faces::draw_half(&painter, rect, self.place.card.action(half));
        }
        if let Some(colour) = self.giver {
            ui.painter().rect(whole, 6, colour.gamma_multiply(0.2), Stroke::new(3.5, colour), egui::StrokeKind::Middle);
        }
        if self.place.card.is_heroic() {
            faces::draw_star(ui.painter(), whole);
        }
        self.draw_count(ui.painter(), whole);
    }

    pub fn draw_count(&self, painter: &Painter, whole: Rect) {
        if self.count > 1 {
            let at = whole.right_center() - vec2(7.0, 0.0);
            painter.circle_filled(at, 7.5, theme::INK);
            paint::text(painter, at, Align2::CENTER_CENTER, &self.count.to_string(), theme::bold(12.0), theme::TEXT);
        }
    }

    fn label(&self, half: Half) -> String {
        let action = text::action(self.place.card.action(half));
        match &self.whose {
            Whose::Own => tr!("sa-in-hand", action = action),
            Whose::Player(who) => tr!("sa-in-hand-of", who = who, action = action),
            Whose::Android(who) => tr!("sa-heroic-of", who = who, action = action),
        }
    }

    pub fn show(&self, ui: &mut Ui, size: Vec2, mode: Mode, shown: &mut ShownHands) {
        let (whole, place) = (ui.allocate_space(size).1, self.place);
        self.draw(ui, whole, mode);
        shown.cards.push((place, whole));
        for (half, rect) in Self::halves(whole).filter(|_| self.count > 0) {
            let response = focus::interact(ui, rect, Id::new((place, half)));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.label(half)));
            // A lesson has one hand in play, and five hands are too many to word in every frame.
            if !matches!(self.whose, Whose::Player(_)) {
                tutorial_targets::name(ui.ctx(), rect, &self.label(half));
            }
            if response.hovered() && ui.ctx().dragged_id().is_none() {
                ui.painter().rect_stroke(rect, 6, Stroke::new(2.0, theme::GOLD), egui::StrokeKind::Outside);
                let [action, other] = [half, half.other()].map(|half| text::action(place.card.action(half)));
                paint::tooltip(&response, &action, &tr!("sa-other-half", action = other));
                ui.ctx().set_cursor_icon(CursorIcon::Grab);
            }
            let is_dragged = response.drag_started_by(PointerButton::Primary);
            if is_dragged || response.clicked() {
                shown.touch = Some(Touch::Pick(Pick { place, half, is_dragged }));
            }
        }
    }
}

/// Spaces a line for this many cards, and gives the size of one. They get narrower rather than hide each other.
pub fn fit(ui: &mut Ui, cards: usize) -> Vec2 {
    let gap = if cards > 7 { 2.0 } else { 4.0 };
    ui.spacing_mut().item_spacing.x = gap;
    let each = (ui.available_width() - 8.0 + gap) / cards.max(1) as f32 - gap;
    vec2(each.floor().clamp(1.0, WIDTH), ui.available_height())
}
