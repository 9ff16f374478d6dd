use rangeband_core::{Game, Record, Viewer};
use rangeband_space_alert::SpaceAlert;

use super::Press::{Back, Down, Left, Right, Take, Up};
use super::*;
use crate::games::space_alert::window::panels::tests::drill;

/// The second seat, with a group of keys.
struct Keys {
    record: Record<SpaceAlert>,
    cursor: KeyCursor,
}

impl Keys {
    fn new(fields: &str, announcements: usize) -> Self {
        let record = drill(fields, vec![Command::Listen; announcements]);
        let cursor = KeyCursor::new(KeyGroup::Left, Seat(1), &record.game().view(Viewer::Public).planning.unwrap());
        Self { record, cursor }
    }

    fn planning(&self) -> Planning {
        self.record.game().view(Viewer::Public).planning.unwrap()
    }

    fn press(&mut self, presses: &[Press]) {
        for &press in presses {
            let planning = self.planning();
            match self.cursor.press(&planning, press) {
                Some(Request::Play(command)) => _ = self.record.play(Seat(1), command).unwrap(),
                Some(Request::Lock) => _ = self.record.play(Seat(1), Command::MoveOn).unwrap(),
                None => {}
            }
        }
    }

    /// The halves that lie in a board's first three slots.
    fn halves(&self, member: u8) -> [Option<Half>; 3] {
        [1, 2, 3].map(|slot| self.planning().at(BoardSlot { member: MemberId(member), slot }).map(|laid| laid.half))
    }
}

const ACTION: Option<Half> = Some(Half::Action);
const MOVEMENT: Option<Half> = Some(Half::Movement);

#[test]
fn six_keys_lay_either_half_and_turn_move_take_back_and_lock() {
    let keys = &mut Keys::new("players: 4", 0);
    keys.press(&[Take, Take, Down, Take, Right, Take]);
    assert_eq!(keys.halves(1), [ACTION, None, MOVEMENT]);
    keys.press(&[Left, Left, Take, Left, Take]);
    assert_eq!(keys.halves(1), [ACTION, MOVEMENT, None]);
    keys.press(&[Up]);
    assert_eq!(keys.halves(1), [ACTION, ACTION, None]);
    keys.press(&[Left, Back]);
    assert_eq!(keys.halves(1), [None, ACTION, None]);
    keys.press(&[Right, Right, Right, Right, Take, Back]);
    assert_eq!((keys.halves(1), keys.cursor.held), ([None, ACTION, None], None), "a carried card only goes back");
    keys.press(&[Left, Take]);
    assert_eq!(keys.planning().players[1].phase.number(), 2);
}

#[test]
fn a_carried_card_goes_to_an_android_and_an_androids_heroic_card_only_to_its_own_board() {
    let keys = &mut Keys::new("players: 2", 0);
    keys.press(&[Take, Down, Take]);
    assert_eq!(keys.halves(2), [ACTION, None, None]);
    keys.press(&[Right; 12]);
    keys.press(&[Down, Take, Up, Take]);
    assert_eq!((keys.halves(3), keys.planning().heroic[3]), ([MOVEMENT, None, None], None));
    assert_eq!((keys.halves(0), keys.halves(1)), ([None; 3], [None; 3]));
}

#[test]
fn a_card_is_given_in_a_transfer_and_returns_to_the_hand_if_the_transfer_closes_first() {
    let keys = &mut Keys::new("players: 4", 2);
    keys.press(&[Take, Up, Up, Take]);
    assert_eq!(keys.planning().players[1].gift.map(|gift| gift.to), Some(Seat(3)));

    let late = &mut Keys::new("players: 4", 2);
    late.press(&[Take, Up]);
    late.record.play(Seat(0), Command::Listen).unwrap();
    late.press(&[Take]);
    assert_eq!((late.halves(1), late.planning().players[1].hand.size()), ([None; 3], 5));
}

#[test]
fn the_cursor_stays_on_its_card_when_a_gift_comes_before_it_in_the_hand() {
    let keys = &mut Keys::new("players: 4", 2);
    keys.press(&[Right; 4]);
    let (before, card) = (keys.cursor.at, keys.planning().players[0].hand.cards().kinds().next().unwrap());
    keys.record.play(Seat(0), Command::Give { card, to: Seat(1) }).unwrap();
    keys.press(&[Up]);
    assert_eq!(keys.cursor.at, before);
}
