//! The builder's left column: the recruits, or the cards for one slot, with what each does.

use bevy_egui::egui::{Rect, Ui};
use egui_phosphor::regular as icon;

use super::builder::Builder;
use super::parts::{self, Laid};
use super::{Armoury, Member, Offer};
use crate::overlay::button::clickable;
use crate::overlay::theme::{DANGER, MUTED, RAISED, TEXT};
use crate::overlay::{Button, Field, dialog, paint};
use crate::rulebook::fold;
use crate::words::{self, Tone, say};

const LONGEST_SEARCH: usize = 40;

impl<A: Armoury> Builder<A> {
    /// Gives the force with the offer that was taken.
    pub(super) fn show_catalogue(
        &mut self,
        ui: &mut Ui,
        panel: Rect,
        armoury: &A,
        members: &[Member<A::Force>],
    ) -> Option<A::Force> {
        let open = self.socket.and_then(|(member, socket)| {
            members.get(member).and_then(|member| Some((&member.line.name, member.sockets.get(socket)?)))
        });
        let (title, note, offers) = match open {
            Some((owner, socket)) => (socket.kind.clone(), owner.clone(), (socket.offers)()),
            None => (A::say("recruits"), say!("muster-click-to-add"), armoury.recruits(&self.force, self.seat)),
        };
        let (mut room, mut taken) = (paint::titled_panel(ui.painter(), panel, &title, &note), None);
        Field { label: &say!("muster-search"), text: &mut self.search, longest: LONGEST_SEARCH }
            .show(ui, paint::cut_top(&mut room, 40.0, 10.0));
        if let Some((_, socket)) = open {
            let slots = Vec::from_iter(paint::columns(paint::cut_top(&mut room, 38.0, 10.0), 2, 8.0));
            if Button::new(A::say("back-to-recruits")).icon(icon::ARROW_LEFT).clicked(ui, slots[0]) {
                self.open_socket(None);
            }
            if Button::new(say!("muster-empty-slot"))
                .icon(icon::X)
                .enabled(socket.filled.is_some())
                .clicked(ui, slots[1])
            {
                taken = socket.filled.as_ref().map(|(.., without)| without.clone());
            }
        }
        let found = Vec::from_iter(offers.iter().filter(|offer| is_found(offer, &self.search)));
        parts::scrolling(ui, room, &format!("catalogue-{:?}-{}", self.socket, self.search), |ui| {
            if found.is_empty() {
                parts::note(ui, &if open.is_some() { say!("muster-not-found") } else { A::say("not-found") }, MUTED);
            }
            for group in found.chunk_by(|a, b| a.group == b.group) {
                if !group[0].group.is_empty() {
                    parts::subheading(ui, &group[0].group);
                }
                for offer in group {
                    let too_dear = offer.taken.as_ref().is_ok_and(|force| armoury.points(force) > armoury.limit());
                    if show_offer(ui, offer, too_dear) {
                        taken = offer.taken.clone().ok();
                    }
                }
            }
        });
        taken
    }
}

/// Each word of the search is somewhere on the card, whatever its letter case, accents and punctuation.
fn is_found<F>(offer: &Offer<F>, search: &str) -> bool {
    let letters = |text: &str| String::from_iter(fold(text).chars().filter(|it| it.is_alphanumeric()));
    let card =
        [&offer.line.name, &offer.group, &offer.line.brief, &offer.line.text].map(|part| letters(part)).join(" ");
    search.split_whitespace().all(|word| card.contains(&letters(word)))
}

fn show_offer<F>(ui: &mut Ui, offer: &Offer<F>, too_dear: bool) -> bool {
    let bar = offer.taken.as_ref().err().map(|cause| Tone::Danger.on(words::cause(cause)));
    let text = format!("{}\n{}", offer.line.text, bar.as_deref().unwrap_or_default());
    let laid = Laid::new(ui, &offer.line, text.trim());
    let card = dialog::row(ui, laid.height());
    if !ui.is_rect_visible(card) {
        return false;
    }
    let is_open = bar.is_none();
    let response = clickable(ui, card, &say!("muster-add", name = &offer.line.name), is_open);
    if is_open {
        paint::card(ui.painter(), card, RAISED, response.hovered(), false);
    } else {
        paint::well(ui.painter(), card);
    }
    if too_dear {
        paint::tooltip(&response, "", &say!("muster-too-dear"));
    }
    let ink = if is_open { TEXT } else { MUTED };
    laid.draw(ui, card, 0.0, ink, if too_dear { DANGER } else { ink });
    is_open && response.clicked()
}
