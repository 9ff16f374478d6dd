//! Playing a seat from a phone, and losing it.

use rangeband_core::{Level, Seat, Seats, Viewer};
use rangeband_prisoners::{self as prisoners, Prisoners};
use rangeband_space_alert::{self as alert, SpaceAlert};
use rangeband_xwing::Command::LockDials;

use super::phone::Phone;
use super::{Desk, UNHURRIED, first_secret};

#[test]
fn both_sides_set_their_dials_at_once_with_no_curtain() {
    let mut desk = Desk::planning(UNHURRIED);
    let phones = [desk.join(0), desk.join(1)];
    let (pages, dials) = (phones.each_ref().map(|it| it.look().reply()), [desk.dials(0, 0), desk.dials(1, 0)]);
    // Neither tap makes the other stale.
    for call in [0, 1].map(|seat| phones[seat].tap(&pages[seat], "command", &dials[seat][0])) {
        assert_eq!(desk.answer(call).status, 200);
    }
    for (phone, dials) in phones.iter().zip(dials) {
        assert_eq!((desk.host.seat(), desk.host.curtain(), desk.host.viewer()), (None, None, Viewer::Public));
        for command in dials.into_iter().chain([LockDials]) {
            assert_eq!(desk.tap(phone, "command", command).status, 200);
        }
    }
    assert!(desk.host.awaited_phones().is_empty() && desk.host.decision().is_some(), "play goes on at the desk");
    assert_eq!(desk.tap(&phones[0], "command", LockDials).refusal(), "403 not-allowed");
}

#[test]
fn a_repeated_tap_does_nothing_and_neither_does_one_from_before_an_undo_or_another_game() {
    let mut desk = Desk::planning(UNHURRIED);
    let (phone, dials, steps) = (desk.join(0), desk.dials(0, 0), desk.host.steps());
    let page = phone.look().reply();
    let twice = [0, 1].map(|_| phone.tap(&page, "command", &dials[0]));
    let mut statuses = twice.map(|call| desk.answer(call).status);
    statuses.sort_unstable();
    assert_eq!((statuses, desk.host.steps()), ([200, 409], steps + 1));

    let after = phone.look().reply();
    desk.host.agree_to_practice();
    desk.host.undo().unwrap();
    for old in [&after, &page] {
        assert_eq!(desk.answer(phone.tap(old, "command", &dials[1])).refusal(), "409 stale");
    }
    let undone = phone.look().reply();
    assert_eq!(undone.json["page"], page.json["page"], "the phone follows the undo");

    desk.host = rangeband_host::Host::new(first_secret("den-of-thieves"));
    desk.sitting.begin_next_game();
    assert_eq!(desk.answer(phone.tap(&undone, "command", &dials[1])).refusal(), "409 stale");
    assert_eq!(desk.tap(&phone, "command", &dials[1]).status, 200, "it has kept its seat");
}

#[test]
fn the_clock_makes_no_tap_stale_but_the_end_of_a_phase_does() {
    let record = rangeband_core::Record::new(crate::secrets::relaxed_mission(2), 1).unwrap();
    let mut desk = Desk::<SpaceAlert>::of(record, UNHURRIED);
    let phones = [desk.join(0), desk.join(1)];
    let pages = phones.each_ref().map(|phone| phone.look().reply());
    assert_eq!(desk.host.seat_to_play(&alert::Command::MoveOn), None, "the desk plays no card for a phone");
    let wait = |desk: &mut Desk<SpaceAlert>, until| {
        let command = alert::Command::Wait(until);
        desk.host.play(desk.host.seat_to_play(&command).unwrap(), command).unwrap();
    };
    wait(&mut desk, alert::Seconds(3));
    assert_eq!(desk.answer(phones[0].tap(&pages[0], "command", alert::Command::MoveOn)).status, 200);
    let end = desk.host.witnessed(usize::MAX).view().planning.unwrap().phase_ends[0];
    wait(&mut desk, end.plus(1));
    assert_eq!(desk.answer(phones[1].tap(&pages[1], "command", alert::Command::MoveOn)).refusal(), "409 stale");
}

#[test]
fn a_half_made_bid_outlasts_the_others_bid_a_new_code_and_the_way_back_to_the_desk() {
    let mut desk = Desk::<Prisoners>::of(first_secret("prisoners-terraforming"), UNHURRIED);
    let bid = |first: u8| prisoners::Command::Bid([first, 0, 0, 0, 1, 0, 0, 0, 0].into());
    let south = desk.join(0);
    let (empty, drafted) = (south.look().reply(), desk.tap(&south, "draft", bid(2)));
    assert_ne!(drafted.json["page"], empty.json["page"]);
    assert_eq!(desk.tap(&south, "draft", bid(200)).refusal(), "403 not-allowed");

    desk.sitting.new_code(Seat(0));
    desk.serve();
    assert_eq!((south.look().reply().refusal().as_str(), desk.host.phones()), ("401 no-seat", Seats::only(Seat(0))));
    assert_eq!(desk.join(0).look().reply().json["page"], drafted.json["page"]);

    desk.host.play(Seat(1), bid(3)).unwrap();
    desk.host.take_back(Seat(0));
    assert_eq!((desk.host.curtain(), desk.host.unconfirmed()), (Some(Seat(0)), None));
    desk.host.open_curtain();
    assert_eq!(desk.host.unconfirmed(), Some(&bid(2)));
}

#[test]
fn a_phone_is_told_when_its_seat_goes_to_the_computer_and_is_refused_in_its_own_language() {
    let mut desk = Desk::planning(UNHURRIED);
    let phone = desk.join(1);
    let reasons =
        ["en", "fr", "it"].map(|language| desk.tap(&Phone { language, ..phone.clone() }, "command", LockDials));
    assert!(
        reasons.iter().all(|it| it.refusal() == "422 rules") && reasons[0] != reasons[1] && reasons[1] != reasons[2]
    );

    let waiting = phone.await_news(&phone.look().reply());
    desk.host.agree_to_practice();
    desk.host.set_players(vec![None, Some(Level::Quick)]).unwrap();
    assert_eq!(desk.answer(waiting).refusal(), "401 no-seat");
    assert!(desk.host.phones().is_empty());
}
