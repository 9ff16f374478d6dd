//! A hand and its boards.

use rangeband_core::Seat;
use rangeband_space_alert::{BoardSlot, Command, Half, MemberId, Phase, Seconds, SpaceAlert};

use super::{Desk, mission};

#[test]
fn a_card_is_laid_turned_moved_and_taken_back_and_an_android_plays_its_heroic_card() {
    let desk = Desk::<SpaceAlert>::of(&mission("players: 2, hands: Closed"));
    let mut phone = desk.phone(1);
    let planning = || desk.view(1).planning.unwrap();
    let laid = |member, slot| planning().at(BoardSlot { member: MemberId(member), slot });
    let held = planning().players[1].hand;

    phone.tap("In hand: Move");
    phone.tap("Comms, slot 1");
    phone.await_words("Comms, slot 1: Move");
    phone.tap_times("Turn", 2);
    phone.wait("the other half", || phone.buttons("Comms, slot 1: Move").is_empty().then_some(()));
    phone.tap("Comms, slot 1");
    phone.tap("Comms, slot 3");
    phone.await_words("Comms, slot 1: empty");
    assert_eq!(laid(1, 3).unwrap().half, Half::Action, "a double tap turns it once");
    phone.tap("Take back");
    phone.await_words("Comms, slot 3: empty");
    assert_eq!(planning().players[1].hand, held);

    phone.tap("Android 2");
    phone.await_words("Cards laid here stay");
    assert!(phone.buttons("In hand: Heroic").is_empty(), "the player's own is not for an android");
    let last = phone.run("return [...document.querySelectorAll('.half')].pop().ariaLabel");
    assert!(last.as_str().unwrap().starts_with("Heroic card of Android 2"), "{last}");
    phone.tap("Heroic card of Android 2: Heroic move");
    phone.tap("Android 2, slot 2");
    phone.await_words("Android 2, slot 2: Heroic move");
    assert!(laid(3, 2).unwrap().card.unwrap().is_heroic() && phone.buttons("Take back").is_empty());
    assert_eq!(phone.errors(), [""; 0]);
}

#[test]
fn a_transfer_counts_down_over_the_threats_and_one_tap_locks_one_phase() {
    let desk = Desk::<SpaceAlert>::of(&mission("players: 3"));
    let mut phone = desk.phone(1);
    let player = |seat: usize| desk.view(1).planning.unwrap().players[seat];
    desk.play(0, Command::Wait(Seconds(3)));
    phone.tap("1 threat");
    ["White zone", "Speed 3", "Attack 3"].into_iter().for_each(|words| phone.await_words(words));

    desk.play(0, Command::Wait(Seconds(302)));
    phone.await_words("3\nData transfer");
    phone.tap("In hand: Heroic");
    assert!(phone.buttons("Give it to").is_empty());
    phone.tap("In hand: Move");
    phone.tap("Give it to Security");
    phone.await_words("Given to Security");
    assert_eq!(player(1).gift.unwrap().to, Seat(2));

    phone.tap("In hand: Heroic");
    phone.tap("Comms, slot 1");
    phone.await_words("Comms, slot 1: Heroic");
    phone.tap_times("Lock turns 1 to 3", 2);
    phone.tap("Lock turns 4 to 7");
    phone.await_words("Lock your slots with no card in them?");
    assert_eq!(player(1).phase, Phase::Second);

    // The question goes with the phase that it was about.
    desk.play(0, Command::Wait(Seconds(700)));
    phone.tap("I’m done");
    phone.await_words("Waiting for the others");
    assert!(player(1).done);
}
