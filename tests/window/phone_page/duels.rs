//! X-Wing's warnings, and Prisoners' bid.

use rangeband_core::Seat;
use rangeband_prisoners::{Bid, Phase, Prisoners, Side};
use rangeband_xwing::XWing;

use super::{BIDDING, Desk, dogfight, start};

#[test]
fn a_dial_that_flies_off_is_warned_of_and_a_real_table_shows_no_ghost() {
    let rebels = [("rookiepilot", "x: 400, y: 110, heading: 180, stress: 1, jam: 1")];
    let scenario = dogfight(&rebels, &[("academypilot", "x: 850, y: 850, heading: 180")]);
    let desk = Desk::<XWing>::of(&scenario);
    let mut phone = desk.phone(0);
    phone.tap("Straight 4");
    phone.await_words("Flies off the table");
    phone.await_element(".ghost");
    assert_eq!(phone.run("return document.querySelectorAll('.title .picture').length"), 2);
    phone.tap("Lock dials");
    phone.await_words("Rookie Pilot will fly off the table and be lost.");
    phone.tap("Choose again");
    phone.tap("Left turn 2");
    phone.await_words("Rookie Pilot, Left turn 2");
    phone.tap("Lock dials");
    ["Look away", "Your dials are locked", "Left turn 2"].into_iter().for_each(|words| phone.await_words(words));

    let mut record = start::<XWing>(&scenario);
    record.notes.real_table = true;
    let desk = Desk::serving(record);
    phone.join(&desk.link(0));
    phone.tap("Straight 4");
    phone.await_words("Rookie Pilot, Straight 4");
    assert!(!phone.words().contains("Flies off"));
    assert_eq!(phone.run("return document.querySelectorAll('.ghost, .template, .arc').length"), 0);
    phone.tap("Koiogran");
    phone.await_words("Stressed: flies straight 2");
}

#[test]
fn both_sides_bid_in_secret_and_a_bid_that_is_half_made_outlasts_a_reload() {
    let desk = Desk::<Prisoners>::of(BIDDING);
    let [mut south, mut north] = [0, 1].map(|seat| desk.phone(seat));
    south.tap_times("Bid more: the centre sector", 5);
    south.tap("North-west sector");
    south.tap("Bid more: the north-west sector");
    let draft = || desk.with(|host, _| host.seen_on_phone(Seat(0)).unwrap().2.cloned());
    let bid = vec![0, 0, 0, 0, 4, 0, 1, 0, 0];
    south.wait("the draft", || (draft() == Some(rangeband_prisoners::Command::Bid(bid.clone()))).then_some(()));
    south.reload();
    ["7 of 12 points left", "Centre sector, 4", "North is still bidding"]
        .into_iter()
        .for_each(|it| south.await_words(it));
    south.tap("Seal the bid");
    south.await_words("Your bid is sealed");
    assert!(!south.words().contains("Look away"), "the other bid is on a phone too");
    assert_eq!(desk.view(0).companies[0].bid, Bid::Known(bid));

    north.await_words("South has sealed a bid");
    assert!(north.words().contains("Centre sector, 0"));
    assert_eq!(north.run("return document.querySelector('.sector').ariaLabel"), "South-east sector, 0");
    north.tap("North-west sector");
    north.tap_times("Bid more", 2);
    north.tap("Seal the bid");
    north.await_words("Look at the table");
    let view = desk.view(1);
    assert_eq!(view.phase, Phase::Terraforming);
    assert_eq!([view.sectors[4], view.sectors[6]], [Some((Side::South, 4)), Some((Side::North, 2))]);
}
