//! The builder's left column: the recruits, or the cards for one slot, with what each does.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text::{self as text, Tone, fold, tr};
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{DANGER, MUTED, TEXT};
use rangeband_ui::{Button, Card, Field, Panel, paint, space};

use super::builder::Builder;
use super::{ForceCatalogue, Member, Offer, widgets};

const LONGEST_SEARCH: usize = 40;

impl<A: ForceCatalogue> Builder<A> {
    /// Gives the force with the offer that was taken.
    pub(super) fn show_offers(&mut self, ui: &mut Ui, catalogue: &A, members: &[Member<A::Force>]) -> Option<A::Force> {
        let open = self.upgrade_slot.and_then(|(member, slot)| {
            members.get(member).and_then(|member| Some((&member.listing.name, member.upgrade_slots.get(slot)?)))
        });
        let (title, note, offers) = match open {
            Some((owner, slot)) => (slot.kind.clone(), owner.clone(), (slot.offers)()),
            None => (A::message("recruits"), tr!("force-click-to-add"), catalogue.recruits(&self.force, self.seat)),
        };
        Panel::raised().fill().titled(ui, &title, &note, |ui| {
            ui.add(Field::new(&tr!("force-search"), &mut self.search, LONGEST_SEARCH));
            let mut taken = None;
            if let Some((_, slot)) = open {
                let without = slot.filled.as_ref().map(|(.., without)| without);
                let back = Button::new(A::message("back-to-recruits")).icon(icon::ARROW_LEFT);
                let empty = Button::new(tr!("force-empty-slot")).icon(icon::X).enabled(without.is_some());
                match button_row(ui, space::PANEL_CONTROL, [(None, back), (without, empty)]) {
                    Some(None) => self.open_slot(None),
                    emptied => taken = emptied.flatten().cloned(),
                }
            }
            let found = Vec::from_iter(offers.iter().filter(|offer| is_found(offer, &self.search)));
            layout::scrolling(ui, &format!("offers-{:?}-{}", self.upgrade_slot, self.search), |ui| {
                if found.is_empty() {
                    widgets::note(
                        ui,
                        &if open.is_some() { tr!("force-not-found") } else { A::message("not-found") },
                        MUTED,
                    );
                }
                for group in found.chunk_by(|a, b| a.group == b.group) {
                    if !group[0].group.is_empty() {
                        widgets::subheading(ui, &group[0].group);
                    }
                    for offer in group {
                        let is_too_dear =
                            offer.taken.as_ref().is_ok_and(|force| catalogue.points(force) > catalogue.limit());
                        if show_offer(ui, offer, is_too_dear) {
                            taken = offer.taken.clone().ok();
                        }
                    }
                }
            });
            taken
        })
    }
}

/// Each word of the search is somewhere on the card, whatever its letter case, accents and punctuation.
fn is_found<F>(offer: &Offer<F>, search: &str) -> bool {
    let letters = |text: &str| String::from_iter(fold(text).chars().filter(|it| it.is_alphanumeric()));
    let card = [&offer.listing.name, &offer.group, &offer.listing.brief, &offer.listing.text]
        .map(|part| letters(part))
        .join(" ");
    search.split_whitespace().all(|word| card.contains(&letters(word)))
}

fn show_offer<F>(ui: &mut Ui, offer: &Offer<F>, is_too_dear: bool) -> bool {
    let bar = offer.taken.as_ref().err().map(|cause| Tone::Danger.on(text::cause(cause)));
    let text = format!("{}\n{}", offer.listing.text, bar.as_deref().unwrap_or_default());
    let (name, ink) = (tr!("force-add", name = &offer.listing.name), if bar.is_none() { TEXT } else { MUTED });
    let inks = [ink, if is_too_dear { DANGER } else { ink }];
    let card = Card::button(&name, bar.is_none())
        .show(ui, |ui, _| widgets::show_listing(ui, &offer.listing, text.trim(), inks, |_| ()));
    if is_too_dear {
        paint::tooltip(&card.response, "", &tr!("force-too-dear"));
    }
    bar.is_none() && card.response.clicked()
}
