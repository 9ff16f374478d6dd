//! What lies beside the boards while they are planned: each seat's hand or, for one player, the whole deck.

#[cfg(test)]
mod tests;

use egui::{Rect, Ui, vec2};
use rangeband_core::{Seat, Seats};
use rangeband_space_alert::{Card, Element, MemberId, Planning, View};
use rangeband_ui::{Text, layout, space};

use super::hand::{Pick, Pile, Place, Whose};
use crate::games::space_alert::text;
use crate::games::space_alert::window::crew_colour;
use crate::games::space_alert::window::panel_state::PanelState;

pub struct Hands<'a> {
    pub view: &'a View,
    pub planning: &'a Planning,
    pub panel_state: &'a PanelState,
    /// The seats of the computer and those on phones, whose hands are never shown.
    pub hidden: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Pick(Pick),
    /// A click on a hand that is face down.
    Visit(MemberId),
}

/// Where the cards lie in this frame, and what was done to them.
#[derive(Default)]
pub struct ShownHands {
    pub cards: Vec<(Place, Rect)>,
    pub touch: Option<Touch>,
}

impl Hands<'_> {
    /// `row` is the height of a board's row.
    pub fn show(&self, ui: &mut Ui, row: f32) -> ShownHands {
        let mut shown = ShownHands::default();
        if self.planning.is_solo() {
            ui.add_enabled_ui(self.panel_state.seat.is_some(), |ui| self.show_deck(ui, &mut shown));
        } else {
            self.planning.members().for_each(|member| self.show_row(ui, member, row, &mut shown));
        }
        shown
    }

    /// The cards that are being carried out of a hand, and by whom.
    pub(super) fn lifted(&self) -> impl Iterator<Item = (Seat, Card)> {
        self.panel_state.carried().filter(|(_, held)| held.from.is_none()).map(|(seat, held)| (seat, held.card))
    }

    pub(super) fn heroic(&self, owner: MemberId) -> Option<Pile> {
        let (card, who) = (self.planning.heroic[owner.index()]?, text::Names::of(self.view).member(owner));
        let is_lifted = self.lifted().any(|(_, lifted)| lifted == card);
        Some(Pile { is_lifted, whose: Whose::Android(who), ..Pile::new(Place { owner, card, copy: 0 }, 1) })
    }

    /// A column for each action and a row for each movement, and then the androids' heroic cards.
    fn show_deck(&self, ui: &mut Ui, shown: &mut ShownHands) {
        let (deck, mode) = (self.planning.players[0].hand.cards(), self.planning.mode);
        ui.spacing_mut().item_spacing = vec2(space::MEDIUM, space::SMALL);
        let height = ((ui.available_height() - 20.0) / 4.0 - space::SMALL).floor().min(92.0);
        let size = vec2(((ui.available_width() - 3.0 * space::MEDIUM - space::SMALL) / 4.0).floor(), height);
        let ordinary = Vec::from_iter(Card::ALL.iter().copied().filter(|card| !card.is_heroic()));
        for movement in 0..3 {
            layout::line(ui, height, |ui| {
                for &card in ordinary.iter().skip(movement).step_by(3) {
                    let pile = Pile::new(Place { owner: MemberId(0), card, copy: 0 }, deck.count(card));
                    let is_lifted = self.lifted().any(|(_, lifted)| lifted == card);
                    Pile { is_lifted, ..pile }.show(ui, size, mode, shown);
                }
            });
        }
        layout::columns(ui, self.planning.heroic.len(), space::MEDIUM, |index, ui| {
            let member = MemberId(index as u8);
            if let Some(pile) = self.heroic(member) {
                ui.spacing_mut().item_spacing.y = space::TINY;
                ui.add(Text::small(text::Names::of(self.view).member(member)).colour(crew_colour(self.view, member)));
                pile.show(ui, vec2(size.x.min(ui.available_width()), height), mode, shown);
            }
        });
    }
}
