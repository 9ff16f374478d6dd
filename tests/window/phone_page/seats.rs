//! Getting a seat, keeping it, and losing it.

use rangeband_core::{Document, Record, Seat};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::{Command, Identity, Round, Scenario, SeatColour, Seconds, SpaceAlert};

use super::{BIDDING, Desk, mission};
use crate::browser::{Phone, SCREENS};

#[test]
fn a_used_code_a_seat_taken_back_and_a_stopped_game_are_each_put_in_words() {
    let desk = Desk::<Prisoners>::of(BIDDING);
    let (link, first, second) = (desk.link(0), Phone::new(), Phone::speaking("fr-FR"));
    first.join(&link);
    second.open(&link);
    second.await_words("Ce téléphone n’a pas de place");
    second.await_words("autre téléphone");

    desk.with(|host, sitting| {
        sitting.new_code(Seat(0));
        host.take_back(Seat(0));
    });
    first.await_words("This phone has no seat");
    first.await_words("Scan a code on the desktop");
    assert!(first.buttons("").is_empty() && !first.words().contains("sector"));

    first.join(&desk.link(0));
    first.await_words("Seal the bid");
    // Once a later request has been answered, the page's request for news is open too.
    first.run("await fetch('/words')");
    drop(desk);
    first.await_words("The desktop has stopped playing on phones.");
}

#[test]
fn a_phone_that_drops_out_says_so_and_comes_back_to_all_that_has_happened() {
    let desk = Desk::<SpaceAlert>::of(&mission("players: 2"));
    let mut phone = desk.phone(1);
    phone.tap("In hand: Move");
    phone.tap("Comms, slot 2");
    phone.await_words("Comms, slot 2: Move");
    phone.set_offline(true);
    desk.play(0, Command::Wait(Seconds(1)));
    phone.await_words("cannot be reached");
    desk.play(0, Command::Wait(Seconds(3)));
    phone.set_offline(false);
    phone.await_words("T+1 · Fighter");
    let words = phone.words();
    assert!(words.contains("9:57") && words.contains("Comms, slot 2: Move") && !words.contains("reached"), "{words}");
}

#[test]
fn a_name_full_of_markup_stays_text() {
    let names = ["<img id=x>", "<b id=x>&lt;"];
    let mut scenario = Scenario::read(&Document::parse("test.ron", &mission("players: 2")).unwrap()).unwrap();
    let Round::Planned(briefing) = &mut scenario.round else { panic!("it is a mission") };
    let named = names.into_iter().zip([SeatColour::Red, SeatColour::Green]);
    briefing.identities = named.map(|(name, colour)| Identity { name: name.to_owned(), colour }).collect();
    let desk = Desk::<SpaceAlert>::serving(Record::new(scenario, 1).unwrap());
    let mut phone = desk.phone(1);
    desk.play(0, Command::Wait(Seconds(301)));
    phone.await_words("Data transfer");
    phone.tap_element(".half");
    phone.tap(&format!("Give it to {}", names[0]));
    phone.await_words(&format!("Given to {}", names[0]));
    assert_eq!(phone.run("return document.querySelector('h1').textContent"), names[1]);
    assert_eq!(phone.run("return document.querySelectorAll('#x').length"), 0);
    assert_eq!([phone.errors(), phone.layout_faults("markup", &SCREENS[..1])].concat(), [""; 0]);
}
