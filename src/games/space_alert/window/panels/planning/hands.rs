//! What lies beside the boards while they are planned: each seat's hand or, for one player, the whole deck.

use egui::{Color32, Rect, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_space_alert::{Card, Element, Hand, MemberId, Planning, View};
use rangeband_text::tr;
use rangeband_ui::theme::{GOOD, MUTED, SHIELD, SOFT};
use rangeband_ui::{Chip, Icon, Text, clickable, layout, paint, space};

use super::hand::{self, Pick, Pile};
use crate::games::space_alert::text;
use crate::games::space_alert::window::crew_colour;
use crate::games::space_alert::window::panels::seats::{self, both_halves};
use crate::games::space_alert::window::scene::faces;

/// The most backs that a closed hand shows. Its caption has the count.
const MOST_BACKS: usize = 16;

pub struct Hands<'a> {
    pub view: &'a View,
    pub planning: &'a Planning,
    /// Whose cards can be picked up.
    pub seat: Option<Seat>,
    /// The computer's seats, whose hands are never shown.
    pub crewmates: Vec<MemberId>,
    /// The card that is being carried out of a hand.
    pub lifted: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Pick(Pick),
    /// A click on another player's hand.
    Visit(MemberId),
}

impl Hands<'_> {
    /// `row` is the height of a board's row.
    pub fn show(&self, ui: &mut Ui, row: f32) -> Option<Touch> {
        if self.planning.is_solo() {
            ui.add_enabled_ui(self.seat.is_some(), |ui| self.show_deck(ui)).inner.map(Touch::Pick)
        } else {
            self.planning.members().filter_map(|member| self.show_row(ui, member, row)).last()
        }
    }

    fn heroic(&self, member: MemberId) -> Option<Pile> {
        let (card, who) = (self.planning.heroic[member.index()]?, text::Names::of(self.view).member(member));
        Some(Pile { card, count: 1, is_lifted: self.lifted == Some(card), android: Some((member, who)), giver: None })
    }

    /// A column for each action and a row for each movement, and then the androids' heroic cards.
    fn show_deck(&self, ui: &mut Ui) -> Option<Pick> {
        let (deck, mode, mut pick) = (self.planning.players[0].hand.cards(), self.planning.mode, None);
        ui.spacing_mut().item_spacing = vec2(space::MEDIUM, space::SMALL);
        let height = ((ui.available_height() - 20.0) / 4.0 - space::SMALL).floor().min(92.0);
        let size = vec2(((ui.available_width() - 3.0 * space::MEDIUM - space::SMALL) / 4.0).floor(), height);
        let ordinary = Vec::from_iter(Card::ALL.iter().copied().filter(|card| !card.is_heroic()));
        for movement in 0..3 {
            layout::line(ui, height, |ui| {
                for &card in ordinary.iter().skip(movement).step_by(3) {
                    let pile = Pile {
                        card,
                        count: deck.count(card),
                        is_lifted: self.lifted == Some(card),
                        android: None,
                        giver: None,
                    };
                    pick = pile.show(ui, size, mode).or(pick);
                }
            });
        }
        let crew = self.planning.heroic.len();
        layout::columns(ui, crew, space::MEDIUM, |index, ui| {
            let member = MemberId(index as u8);
            if let Some(pile) = self.heroic(member) {
                ui.spacing_mut().item_spacing.y = space::TINY;
                ui.add(Text::small(text::Names::of(self.view).member(member)).colour(crew_colour(self.view, member)));
                pick = pile.show(ui, vec2(size.x.min(ui.available_width()), height), mode).or(pick);
            }
        });
        pick
    }

    fn show_row(&self, ui: &mut Ui, member: MemberId, height: f32) -> Option<Touch> {
        let shown = ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            ui.set_min_size(vec2(ui.available_width(), height));
            ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
            let (line, cards) = seats::heights(height);
            layout::line(ui, line, |ui| {
                let caption = |ui: &mut Ui| {
                    if let Some((sign, colour, words)) = self.caption(member) {
                        ui.add(Icon { sign, size: 16.0, colour });
                        ui.add(Text::note(words).colour(colour).rows(1));
                    }
                };
                layout::ends(ui, caption, |ui| self.show_givers(ui, member));
            });
            layout::line(ui, cards, |ui| self.show_cards(ui, member))
        });
        if self.takes_gift(member) {
            let target = shown.response.rect.shrink2(vec2(-2.0, 2.0)).translate(vec2(-5.0, 0.0));
            ui.painter().rect_filled(target, 4, SHIELD.gamma_multiply(0.08));
            paint::dashed_outline(ui.painter(), &paint::corners(target), Stroke::new(1.5, SHIELD));
        }
        shown.inner
    }

    /// Who has given this member a card in the transfer that is open, and the card if it was seen.
    fn gifts(&self, member: MemberId) -> impl Iterator<Item = (MemberId, Option<Card>)> {
        let given =
            self.planning.members().zip(&self.planning.players).filter_map(|(giver, it)| Some((giver, it.gift?)));
        given.filter(move |(_, gift)| gift.to.0 == member.0).map(|(giver, gift)| (giver, gift.card))
    }

    fn show_givers(&self, ui: &mut Ui, member: MemberId) {
        let givers = Vec::from_iter(self.gifts(member).map(|(giver, _)| giver));
        ui.add_space(space::TINY);
        for &giver in &givers {
            let words = match givers.len() {
                1 => tr!("sa-gift-from", who = text::Names::of(self.view).member(giver)),
                _ => tr!("sa-member-initials", number = giver.index() + 1),
            };
            ui.add(Chip::bright(words, crew_colour(self.view, giver)));
        }
    }

    fn piles(&self, member: MemberId, hand: Hand, lifted: Option<Card>) -> Vec<Pile> {
        let mut piles = Pile::all(hand.cards(), lifted);
        Pile::mark_gifts(
            &mut piles,
            self.gifts(member).filter_map(|(giver, card)| Some((card?, crew_colour(self.view, giver)))),
        );
        piles
    }

    fn takes_gift(&self, member: MemberId) -> bool {
        self.seat
            .zip(self.lifted)
            .is_some_and(|(seat, card)| self.planning.may_give(seat, card, Seat(member.0)).is_ok())
    }

    fn caption(&self, member: MemberId) -> Option<(&'static str, Color32, String)> {
        let Some(player) = self.planning.players.get(member.index()) else {
            return self.planning.heroic[member.index()].map(|card| (icon::STAR, MUTED, both_halves(card)));
        };
        Some(match () {
            () if self.takes_gift(member) => (icon::CARET_DOWN, SHIELD, tr!("sa-give-here")),
            () if let Some(gift) = player.gift => {
                (icon::CHECK, GOOD, tr!("sa-has-given", who = text::Names::of(self.view).member(MemberId(gift.to.0))))
            }
            () if self.planning.transfer_open => (icon::ARROWS_LEFT_RIGHT, SHIELD, tr!("sa-may-give")),
            () if self.seat == Some(Seat(member.0)) && player.hand.size() > 0 => {
                (icon::HAND_GRABBING, SOFT, tr!("sa-hand-note"))
            }
            () => (icon::CARDS, MUTED, tr!("sa-holds", cards = player.hand.size())),
        })
    }

    fn show_cards(&self, ui: &mut Ui, member: MemberId) -> Option<Touch> {
        let (mode, player) = (self.planning.mode, self.planning.players.get(member.index()));
        let Some(hand) = player.map(|player| player.hand) else {
            let size = hand::fit(ui, 1);
            return self.heroic(member)?.show(ui, size, mode).map(Touch::Pick);
        };
        if self.seat == Some(Seat(member.0)) {
            let piles = self.piles(member, hand, self.lifted);
            let size = hand::fit(ui, piles.len());
            return piles.iter().filter_map(|pile| pile.show(ui, size, mode)).last().map(Touch::Pick);
        }
        // Nothing is shared while communications are down (S-22).
        let is_open =
            matches!(hand, Hand::Seen(_)) && !self.crewmates.contains(&member) && !self.planning.communications_down;
        let piles = if is_open { self.piles(member, hand, None) } else { Vec::new() };
        let count = if is_open { piles.len() } else { hand.size().min(MOST_BACKS) };
        let (size, mut whole) = (hand::fit(ui, count), Rect::NOTHING);
        ui.multiply_opacity(if is_open && self.seat.is_some() { 0.88 } else { 1.0 });
        for index in 0..count {
            let rect = ui.allocate_space(size).1;
            match piles.get(index) {
                Some(pile) => pile.draw(ui, rect, mode),
                None => {
                    let owner = self.gifts(member).nth(count - 1 - index).map_or(member, |(giver, _)| giver);
                    faces::draw_back(ui.painter(), rect, crew_colour(self.view, owner), None);
                }
            }
            whole |= rect;
        }
        let who = text::Names::of(self.view).member(member);
        let label = tr!(if is_open { "sa-hand-of" } else { "sa-hand-closed" }, who = who);
        let response = (count > 0).then(|| clickable(ui, whole, &label, self.seat.is_some()))?;
        if is_open && response.hovered() {
            let cards = piles.iter().map(|pile| format!("{} × {}", pile.count, both_halves(pile.card)));
            paint::tooltip(&response, &label, &Vec::from_iter(cards).join("\n"));
        }
        response.clicked().then_some(Touch::Visit(member))
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::{Action, Command};

    use super::*;
    use crate::games::space_alert::window::panels::tests::{drag, drill, within};
    use crate::screens::tests::{click, harness, shows};

    /// The Captain's sight of the hands, with the third seat the computer's.
    fn hands(fields: &str, announcements: usize) -> Harness<'static, (View, Option<Card>, Option<Touch>)> {
        let view = drill(fields, vec![Command::Listen; announcements]).game().view(Viewer::Seat(Seat(0)));
        harness((view, None, None), |ui, (view, lifted, touch)| {
            let (planning, crewmates) = (view.planning.as_ref().unwrap(), vec![MemberId(2)]);
            let hands = Hands { view, planning, seat: Some(Seat(0)), crewmates, lifted: *lifted };
            *touch = within(ui, [348.0, 440.0], |ui| hands.show(ui, 104.0)).or(*touch);
        })
    }

    #[test]
    fn a_hand_is_face_down_if_it_is_private_or_the_computers_or_while_nobody_may_talk() {
        assert!(shows(&hands("players: 3, clock: Relaxed", 0), "Hand of Comms, face down"));
        let panel = &mut hands("players: 3", 0);
        assert!(shows(panel, "Hand of Security, face down") && shows(panel, "Heroic card of Android 1"));
        click(panel, "Hand of Comms");
        assert_eq!(panel.state().2, Some(Touch::Visit(MemberId(1))));
        panel.state_mut().0.planning.as_mut().unwrap().communications_down = true;
        panel.run();
        assert!(shows(panel, "Hand of Comms, face down") && shows(panel, "In hand: "));
    }

    #[test]
    fn the_half_that_is_clicked_or_dragged_from_the_deck_is_the_one_that_counts() {
        let panel = &mut hands("players: 1", 0);
        let picked = |touch| {
            if let Some(Touch::Pick(it)) = touch { Some((it.card.action(it.half), it.is_dragged)) } else { None }
        };
        click(panel, "In hand: Gravolift");
        assert_eq!(picked(panel.state().2), Some((Action::Lift, false)));
        let from = panel.get_all_by_label("In hand: B").next().unwrap().rect().center();
        drag(panel, from, from + vec2(400.0, 0.0));
        assert_eq!(picked(panel.state().2), Some((Action::B, true)));
    }

    #[test]
    fn a_card_that_was_given_wears_its_givers_colour_until_the_transfer_closes() {
        let mut record = drill("players: 3", [Command::Listen, Command::Listen]);
        let hand = record.game().view(Viewer::Public).planning.unwrap().players[1].hand;
        let card = hand.cards().kinds().find(|card| !card.is_heroic()).unwrap();
        let mut marked_after = |command| {
            record.play(Seat(1), command).unwrap();
            let view = record.game().view(Viewer::Seat(Seat(0)));
            let planning = view.planning.as_ref().unwrap();
            let hands = Hands { view: &view, planning, seat: None, crewmates: Vec::new(), lifted: None };
            let piles = hands.piles(MemberId(0), planning.players[0].hand, None);
            (Vec::from_iter(piles.iter().filter_map(|pile| Some((pile.card, pile.giver?)))), view.clone())
        };
        let (marked, view) = marked_after(Command::Give { card, to: Seat(0) });
        assert_eq!(marked, [(card, crew_colour(&view, MemberId(1)))]);
        assert_eq!(marked_after(Command::Listen).0, []);
        let panel = &mut hands("players: 3", 0);
        panel.state_mut().0 = view;
        panel.run();
        assert!(shows(panel, "from Comms") && shows(panel, "Gave a card to Captain"));
    }

    #[test]
    fn in_a_transfer_the_other_players_hands_take_a_carried_card_unless_it_is_heroic() {
        let panel = &mut hands("players: 3", 2);
        assert_eq!(panel.query_all_by_label("May give one card").count(), 3);
        for (is_heroic, targets) in [(false, 2), (true, 0)] {
            let hand = panel.state().0.planning.as_ref().unwrap().players[0].hand.cards();
            panel.state_mut().1 = Some(hand.kinds().find(|card| card.is_heroic() == is_heroic).unwrap());
            panel.run();
            assert_eq!(panel.query_all_by_label("Drop it here to give it").count(), targets);
        }
    }
}
