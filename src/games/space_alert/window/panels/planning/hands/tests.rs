use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rangeband_core::{Game, Viewer};
use rangeband_space_alert::{Action, Command, Half};

use super::super::key_cursor::KeyCursor;
use super::*;
use crate::games::space_alert::window::key_groups::KeyGroup;
use crate::games::space_alert::window::panel_state::Held;
use crate::games::space_alert::window::panels::tests::{drag, drill, within};
use crate::screens::tests::{click, harness, shows};

/// The Captain has the mouse, and the third seat is on a phone.
fn hands(fields: &str, announcements: usize) -> Harness<'static, (View, PanelState, Option<Touch>)> {
    let view = drill(fields, vec![Command::Listen; announcements]).game().view(Viewer::Seat(Seat(0)));
    let planning = view.planning.as_ref().unwrap();
    let desk = planning.seats().take(if planning.hands_are_open { 2 } else { 1 }).collect();
    harness(
        (view, PanelState { seat: Some(Seat(0)), desk, ..Default::default() }, None),
        |ui, (view, panel_state, touch)| {
            let hands =
                Hands { view, planning: view.planning.as_ref().unwrap(), panel_state, hidden: Seats::only(Seat(2)) };
            *touch = within(ui, [348.0, 440.0], |ui| hands.show(ui, 104.0)).touch.or(*touch);
        },
    )
}

fn picked(touch: Option<Touch>) -> Option<(u8, Action, bool)> {
    let Touch::Pick(pick) = touch? else { return None };
    Some((pick.place.owner.0, pick.place.card.action(pick.half), pick.is_dragged))
}

#[test]
fn hands_are_open_or_closed_under_either_clock_and_a_phones_is_always_face_down() {
    for (fields, is_open) in [
        ("clock: RealTime", true),
        ("clock: Relaxed", false),
        ("hands: Closed", false),
        ("clock: Relaxed, hands: Open", true),
    ] {
        let panel = &hands(&format!("players: 3, {fields}"), 0);
        assert_eq!(
            (shows(panel, "(Comms)"), shows(panel, "Hand of Comms, face down")),
            (is_open, !is_open),
            "{fields}"
        );
        assert!(shows(panel, "Hand of Security, face down") && !shows(panel, "(Security)"), "{fields}");
    }
}

#[test]
fn a_card_is_picked_from_any_open_hand_at_the_desk() {
    let panel = &mut hands("players: 3", 0);
    let card = panel.state().0.planning.as_ref().unwrap().players[1].hand.cards().kinds().next().unwrap();
    let action = card.action(Half::Movement);
    click(panel, &format!("In hand: {} (Comms)", text::action(action)));
    assert_eq!(picked(panel.state().2), Some((1, action, false)));
    click(panel, "Hand of Security, face down");
    assert_eq!(panel.state().2, Some(Touch::Visit(MemberId(2))));
}

#[test]
fn the_half_that_is_clicked_or_dragged_from_the_deck_is_the_one_that_counts() {
    let panel = &mut hands("players: 1", 0);
    click(panel, "In hand: Gravolift");
    assert_eq!(picked(panel.state().2), Some((0, Action::Lift, false)));
    let from = panel.get_all_by_label("In hand: B").next().unwrap().rect().center();
    drag(panel, from, from + vec2(400.0, 0.0));
    assert_eq!(picked(panel.state().2), Some((0, Action::B, true)));
}

#[test]
fn a_seat_with_keys_shows_them_in_a_transfer_too() {
    for announcements in [0, 2] {
        let panel = &mut hands("players: 3", announcements);
        let (view, panel_state, _) = panel.state_mut();
        panel_state.key_cursors.push(KeyCursor::new(KeyGroup::Left, Seat(1), view.planning.as_ref().unwrap()));
        panel.run();
        assert!(shows(panel, "Left keys W A S D E Q"));
    }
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
        let hands = Hands { view: &view, planning, panel_state: &PanelState::default(), hidden: Seats::NONE };
        let piles = hands.piles(MemberId(0), planning.players[0].hand);
        (Vec::from_iter(piles.iter().filter_map(|pile| Some((pile.place.card, pile.giver?)))), view.clone())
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
        let card = hand.kinds().find(|card| card.is_heroic() == is_heroic).unwrap();
        panel.state_mut().1.held = Some(Held { card, half: Half::Action, from: None });
        panel.run();
        assert_eq!(panel.query_all_by_label("Drop it here to give it").count(), targets);
    }
}
