//! When a data transfer's five seconds wait.

use rangeband_core::Seats;
use rangeband_space_alert::{Hand, Planning};

use crate::games::space_alert::window::panel_state::PanelState;

/// Those who have yet to give, of two or more people who must take turns with the mouse.
pub fn awaited(planning: &Planning, at_screen: Seats, panel_state: &PanelState) -> Seats {
    let sharing = at_screen.iter().filter(|&seat| panel_state.keys_of(seat).is_none());
    let has_gift = |hand: Hand| hand.size() > hand.cards().iter().filter(|card| card.is_heroic()).count();
    let may_give = sharing
        .clone()
        .filter(|seat| planning.players.get(seat.index()).is_some_and(|it| it.gift.is_none() && has_gift(it.hand)));
    if planning.transfer_open && sharing.count() > 1 { may_give.collect() } else { Seats::NONE }
}

/// Whether the last second must wait for the mouse to put down a card that could be given.
pub fn is_gift_on_its_way(planning: &Planning, panel_state: &PanelState) -> bool {
    let carried = panel_state.seat.zip(panel_state.held.filter(|held| held.from.is_none()));
    let could_be_given =
        carried.is_some_and(|(seat, held)| planning.seats().any(|to| planning.may_give(seat, held.card, to).is_ok()));
    could_be_given && planning.transfer_left().is_some_and(|left| left <= 1)
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Seat, Viewer};
    use rangeband_space_alert::{Command, Half, Seconds};

    use super::super::key_cursor::KeyCursor;
    use super::*;
    use crate::games::space_alert::window::key_groups::KeyGroup;
    use crate::games::space_alert::window::panel_state::Held;
    use crate::games::space_alert::window::panels::tests::drill;

    fn at(second: u16) -> Planning {
        drill("players: 4", [Command::Wait(Seconds(second))]).game().view(Viewer::Public).planning.unwrap()
    }

    #[test]
    fn it_waits_for_each_who_shares_the_mouse_and_for_nobody_who_has_it_alone() {
        let (mut planning, mut panel_state) = (at(300), PanelState::default());
        let seats = |seats: &[u8]| Seats::from_iter(seats.iter().map(|&seat| Seat(seat)));
        assert_eq!(awaited(&at(299), seats(&[0, 1, 2]), &panel_state), Seats::NONE);
        assert_eq!(awaited(&planning, seats(&[0, 1, 2]), &panel_state), seats(&[0, 1, 2]));
        planning.players[0].gift = Some(rangeband_space_alert::Gift { to: Seat(3), card: None });
        panel_state.key_cursors.push(KeyCursor::new(KeyGroup::Left, Seat(2), &planning));
        assert_eq!(awaited(&planning, seats(&[0, 1, 2]), &panel_state), seats(&[1]));
        assert_eq!(awaited(&planning, seats(&[1, 2]), &panel_state), Seats::NONE);
    }

    #[test]
    fn only_the_last_second_waits_for_a_card_that_is_carried() {
        let card = at(300).players[0].hand.cards().kinds().next().unwrap();
        let held = Some(Held { card, half: Half::Action, from: None });
        let panel_state = PanelState { seat: Some(Seat(0)), held, ..Default::default() };
        assert_eq!([303, 304, 305].map(|second| is_gift_on_its_way(&at(second), &panel_state)), [false, true, false]);
    }
}
