//! The builder's middle column: who is in the force, and what fills their slots.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text as text;
use rangeband_text::{Explanation, Tone, tr};
use rangeband_ui::theme::{self, MUTED, TEXT};
use rangeband_ui::{Button, Card, layout, space};

use super::builder::{Builder, Open};
use super::{ForceCatalogue, Member, UpgradeSlot, widgets};

const SLOTS_ACROSS: usize = 2;

impl<A: ForceCatalogue> Builder<A> {
    /// Gives the force with the member that was doubled or removed.
    pub(super) fn show_roster(&mut self, ui: &mut Ui, members: &[Member<A::Force>]) -> Option<A::Force> {
        layout::scrolling(ui, "roster", |ui| {
            if members.is_empty() {
                widgets::note(ui, &A::message("empty"), MUTED);
            }
            let show = |(index, member)| ui.push_id(index, |ui| self.show_member(ui, index, member)).inner;
            members.iter().enumerate().filter_map(show).last()
        })
    }

    fn show_member(&mut self, ui: &mut Ui, index: usize, member: &Member<A::Force>) -> Option<A::Force> {
        let is_open = self.open.member() == Some(index);
        let name = tr!("force-slot-of", slot = tr!("force-all-slots"), name = &member.listing.name);
        let card = if A::HAS_UPGRADES { Card::button(&name, true) } else { Card::default() };
        let card = card.tint(theme::colour(A::side(self.seat).1)).chosen(is_open).show(ui, |ui, _| {
            let changed = widgets::show_listing(ui, &member.listing, &member.listing.text, [TEXT; 2], |ui| {
                show_count(ui, member)
            });
            ui.spacing_mut().item_spacing.y = space::TINY;
            for (row, slots) in member.upgrade_slots.chunks(SLOTS_ACROSS).enumerate() {
                layout::columns(ui, SLOTS_ACROSS, space::TINY, |column, ui| {
                    let this = Open::Slot(index, row * SLOTS_ACROSS + column);
                    if slots
                        .get(column)
                        .is_some_and(|slot| ui.add(slot_button(slot).chosen(self.open == this)).clicked())
                    {
                        self.open(if self.open == this { Open::Member(index) } else { this });
                    }
                });
            }
            changed
        });
        if card.response.clicked() {
            self.open(Open::Member(index));
        }
        card.inner
    }
}

/// The buttons for one fewer and one more, from the right.
fn show_count<F: Clone>(ui: &mut Ui, member: &Member<F>) -> Option<F> {
    let button = |sign, id| {
        Button::icon_only(sign, tr!(id, name = &member.listing.name)).repeats(true).height(space::COMPACT_CONTROL)
    };
    let bar = |cause| Explanation { title: tr!("force-no-more"), text: text::cause(cause), rule: "" };
    let fewer = ui.add(button(icon::MINUS, "force-one-fewer")).clicked();
    let more = ui.add(button(icon::PLUS, "force-one-more").barred(member.one_more.as_ref().err().map(bar))).clicked();
    if fewer { Some(member.one_fewer.clone()) } else { member.one_more.as_ref().ok().filter(|_| more).cloned() }
}

fn slot_button<F>(slot: &UpgradeSlot<F>) -> Button {
    let button = match &slot.filled {
        Some((card, _)) => {
            Button::new(tr!("force-fitted", name = Tone::Good.on(&card.name), cost = card.cost)).help(&card.text)
        }
        None => Button::new(&slot.kind),
    };
    button.art(slot.art).note("").min_width(f32::INFINITY).height(space::COMPACT_CONTROL)
}
