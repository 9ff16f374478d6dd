//! Memory over many games in one run: each of the three in turn, from the menu to the result.

use crate::desktop::Desktop;
use crate::usage;

const GAMES: usize = 21;

pub fn measure() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    println!("Resident memory on the menu: {:.0} MB", usage::megabytes(&desktop)[0]);
    for game in 0..GAMES {
        desktop.choose_on_card(game % 3, "Solo");
        desktop.key("Return");
        desktop.skip();
        give_every_seat_to_the_computer(&mut desktop);
        desktop.wait("the computers", |sight| sight.can_press("Skip to the end"));
        desktop.click_at(desktop.widget("Skip to the end").centre());
        desktop.wait("the result", |sight| sight.resting && sight.can_press("Replay this game"));
        desktop.click("Main menu");
        let [now, peak] = usage::megabytes(&desktop);
        println!("After game {:2}: {now:.0} MB, and at most {peak:.0} MB", game + 1);
    }
}

fn give_every_seat_to_the_computer(desktop: &mut Desktop) {
    desktop.click("Game menu");
    desktop.click("Players");
    for seat in desktop.sight.all("Quick") {
        desktop.click_at(seat.centre());
    }
    desktop.click("Done");
}
