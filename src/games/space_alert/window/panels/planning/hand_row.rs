//! The hand's side of one row: its cards, and over them how the seat stands in a data transfer or which keys it has.

use egui::{Color32, Rect, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Seat, Seats};
use rangeband_space_alert::{Card, Hand, MemberId};
use rangeband_text::tr;
use rangeband_ui::theme::{GOOD, MUTED, SHIELD, SOFT};
use rangeband_ui::{Chip, Icon, Text, clickable, layout, paint, space};

use super::hand::{self, Pile, Whose};
use super::hands::{Hands, ShownHands, Touch};
use super::key_cursor::{KeyCursor, Stop};
use crate::games::space_alert::text;
use crate::games::space_alert::window::crew_colour;
use crate::games::space_alert::window::panels::crewmates;
use crate::games::space_alert::window::panels::seats::{self, both_halves};
use crate::games::space_alert::window::scene::faces;

/// The most backs that a closed hand shows. Its caption has the count.
const MOST_BACKS: usize = 16;
/// Of a group's six keys, with no words.
const KEYS_WIDTH: f32 = 136.0;

impl Hands<'_> {
    pub(super) fn show_row(&self, ui: &mut Ui, member: MemberId, height: f32, shown: &mut ShownHands) {
        let row = ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            ui.set_min_size(vec2(ui.available_width(), height));
            ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
            let (line, cards) = seats::heights(height);
            let (seat, is_crewmate) = (Seat(member.0), self.panel_state.crewmates.contains(Seat(member.0)));
            // A crewmate's hand would show only backs, so its words have the room.
            if !is_crewmate || self.planning.transfer_open {
                layout::line(ui, line, |ui| self.show_caption(ui, member));
            }
            if is_crewmate {
                crewmates::show_speech(ui, self.view, seat);
            } else {
                layout::line(ui, cards, |ui| self.show_cards(ui, member, shown));
            }
        });
        // Any player's hand can take a gift, and it lights up under a card that it could take now.
        if self.planning.transfer_open && !self.planning.is_android(member) {
            let target = row.response.rect.shrink2(vec2(-2.0, 2.0)).translate(vec2(-5.0, 0.0));
            let (fill, rim) = if self.takes_gift(member) { (0.1, 1.0) } else { (0.0, 0.55) };
            ui.painter().rect_filled(target, 4, SHIELD.gamma_multiply(fill));
            paint::dashed_outline(ui.painter(), &paint::corners(target), Stroke::new(1.5, SHIELD.gamma_multiply(rim)));
        }
    }

    fn show_caption(&self, ui: &mut Ui, member: MemberId) {
        let keys = self.panel_state.keys_of(Seat(member.0));
        if let Some(cursor) = keys.filter(|_| !self.planning.transfer_open) {
            return seats::show_keys(ui, cursor.group, Some(uses(cursor)));
        }
        let caption = |ui: &mut Ui| {
            if let Some((sign, colour, words)) = self.caption(member) {
                ui.add(Icon { sign, size: 16.0, colour });
                ui.add(Text::note(words).colour(colour).rows(1));
            }
        };
        let aside = |ui: &mut Ui| match keys {
            Some(cursor)
                if self.gifts(member).next().is_none() && self.planning.players[member.index()].gift.is_none() =>
            {
                let height = ui.available_height();
                layout::column(ui, KEYS_WIDTH, |ui| {
                    layout::line(ui, height, |ui| seats::show_keys(ui, cursor.group, None))
                });
            }
            _ => self.show_givers(ui, member),
        };
        layout::ends(ui, caption, aside);
    }

    /// Who has given this member a card in the transfer that is open, and the card if it was seen.
    fn gifts(&self, member: MemberId) -> impl Iterator<Item = (MemberId, Option<Card>)> {
        let given =
            self.planning.members().zip(&self.planning.players).filter_map(|(giver, it)| Some((giver, it.gift?)));
        given.filter(move |(_, gift)| gift.to.0 == member.0).map(|(giver, gift)| (giver, gift.card))
    }

    fn show_givers(&self, ui: &mut Ui, member: MemberId) {
        let (names, givers) = (text::Names::of(self.view), Vec::from_iter(self.gifts(member).map(|(giver, _)| giver)));
        ui.add_space(space::SMALL);
        ui.spacing_mut().item_spacing.x = 2.0;
        for &giver in &givers {
            let from = tr!("sa-gift-from", who = names.member(giver));
            let words = if givers.len() == 1 { from.clone() } else { names.initials(giver) };
            paint::tooltip(&ui.add(Chip::bright(words, crew_colour(self.view, giver))), &from, "");
        }
    }

    pub(super) fn piles(&self, member: MemberId, hand: Hand) -> Vec<Pile> {
        let mut piles = Pile::all(member, hand.cards());
        for (_, card) in self.lifted().filter(|(seat, _)| seat.0 == member.0) {
            if let Some(pile) = piles.iter_mut().find(|pile| pile.place.card == card && !pile.is_lifted) {
                pile.is_lifted = true;
            }
        }
        let colour = |giver| crew_colour(self.view, giver);
        Pile::mark_gifts(&mut piles, self.gifts(member).filter_map(|(giver, card)| Some((card?, colour(giver)))));
        piles
    }

    fn takes_gift(&self, member: MemberId) -> bool {
        self.lifted().any(|(seat, card)| self.planning.may_give(seat, card, Seat(member.0)).is_ok())
    }

    /// A card that keys carry on their own board may not be meant as a gift, so it leaves the captions as they are.
    fn is_offered_gift(&self, member: MemberId) -> bool {
        let (state, to) = (self.panel_state, Seat(member.0));
        let carried = state.seat.zip(state.held.filter(|held| held.from.is_none()));
        carried.is_some_and(|(seat, held)| self.planning.may_give(seat, held.card, to).is_ok())
            || state.key_cursors.iter().any(|cursor| cursor.at == Stop::Hand(to))
    }

    fn caption(&self, member: MemberId) -> Option<(&'static str, Color32, String)> {
        let Some(player) = self.planning.players.get(member.index()) else {
            return self.planning.heroic[member.index()].map(|_| (icon::STAR, MUTED, tr!("sa-androids-heroic")));
        };
        let seat = Seat(member.0);
        Some(match () {
            () if self.is_offered_gift(member) => (icon::CARET_DOWN, SHIELD, tr!("sa-give-here")),
            () if let Some(gift) = player.gift => {
                (icon::CHECK, GOOD, tr!("sa-has-given", who = text::Names::of(self.view).member(MemberId(gift.to.0))))
            }
            () if self.planning.transfer_open => (icon::ARROWS_LEFT_RIGHT, SHIELD, tr!("sa-may-give")),
            () if self.panel_state.seat == Some(seat) && player.hand.size() > 0 => {
                (icon::HAND_GRABBING, SOFT, tr!("sa-hand-note"))
            }
            () => (icon::CARDS, MUTED, tr!("sa-holds", cards = player.hand.size())),
        })
    }

    fn show_cards(&self, ui: &mut Ui, member: MemberId, shown: &mut ShownHands) {
        let (mode, seat, desk) = (self.planning.mode, Seat(member.0), self.panel_state.desk);
        let Some(hand) = self.planning.players.get(member.index()).map(|player| player.hand) else {
            let size = hand::fit(ui, 1);
            if let Some(pile) = self.heroic(member) {
                ui.add_enabled_ui(!desk.is_empty(), |ui| pile.show(ui, size, mode, shown));
                ui.add_space(space::SMALL);
                layout::stack(ui, [Text::note(both_halves(pile.place.card))]);
            }
            return;
        };
        let who = text::Names::of(self.view).member(member);
        if !matches!(hand, Hand::Seen(_)) || self.hidden.contains(seat) {
            return self.show_backs(ui, member, &who, shown);
        }
        let piles = self.piles(member, hand);
        let size = hand::fit(ui, piles.len());
        paint::describe(ui, ui.max_rect(), ("hand", member), &tr!("sa-hand-of", who = &who));
        let whose = if desk == Seats::only(seat) { Whose::Own } else { Whose::Player(who) };
        for pile in piles {
            if desk.contains(seat) {
                Pile { whose: whose.clone(), ..pile }.show(ui, size, mode, shown);
            } else {
                let rect = ui.allocate_space(size).1;
                pile.draw(ui, rect, mode);
            }
        }
    }

    fn show_backs(&self, ui: &mut Ui, member: MemberId, who: &str, shown: &mut ShownHands) {
        let count = self.planning.players[member.index()].hand.size().min(MOST_BACKS);
        let (size, mut whole) = (hand::fit(ui, count), Rect::NOTHING);
        for index in 0..count {
            let rect = ui.allocate_space(size).1;
            let owner = self.gifts(member).nth(count - 1 - index).map_or(member, |(giver, _)| giver);
            faces::draw_back(ui.painter(), rect, crew_colour(self.view, owner), None);
            whole |= rect;
        }
        if count > 0
            && clickable(ui, whole, &tr!("sa-hand-closed", who = who), self.panel_state.seat.is_some()).clicked()
        {
            shown.touch = Some(Touch::Visit(member));
        }
    }
}

/// What a group's two buttons would do now.
fn uses(cursor: &KeyCursor) -> [String; 2] {
    let ids = match (cursor.held, cursor.at) {
        (Some(_), _) => ["sa-key-lay", "cancel"],
        (None, Stop::Lock) => ["sa-key-press", "sa-take-back"],
        (None, _) => ["sa-key-pick", "sa-take-back"],
    };
    ids.map(|id| tr!(id))
}
