//! Messages that are too large, too many or too slow, and the phone that must be served all the same.

use std::time::Duration;

use rangeband_core::Seat;
use rangeband_phones::{Limits, Presence, Rate};

use super::phone::Phone;
use super::{Desk, UNHURRIED};

const IMPATIENT: Limits = Limits { patience: Duration::from_millis(300), ..UNHURRIED };

#[test]
fn a_message_that_is_too_large_is_refused() {
    let mut desk = Desk::planning(UNHURRIED);
    let (phone, most) = (desk.join(0), Limits::USUAL.body);
    let of_size = |size: usize| phone.ask("POST", "/play", &" ".repeat(size)).reply().refusal();
    assert_eq!([most, most + 1].map(of_size), ["400 malformed", "413 too-large"]);
    let head = phone.request("POST", "/play", "");
    assert_eq!(phone.send(&head.replace("Length: 0", "Length: 4000000000")).reply().refusal(), "413 too-large");
    let chunked = head.replace("Content-Length: 0", "Transfer-Encoding: chunked");
    let chunks = format!("400\r\n{}\r\n", " ".repeat(0x400)).repeat(5);
    assert_eq!(phone.send(&(chunked + &chunks)).reply().refusal(), "413 too-large");
    let padding = format!("Cookie: {}\r\nHost", "a".repeat(Limits::USUAL.head));
    assert_eq!(phone.send(&head.replace("Host", &padding)).reply().status, 431);
}

#[test]
fn a_flood_is_refused_and_costs_no_other_phone_anything() {
    let few = Rate { at_once: 5, a_second: 1 };
    let mut desk = Desk::planning(Limits { without_key: few, taps_of_a_seat: few, ..UNHURRIED });
    let (rebel, imperial) = (desk.join(0), desk.join(1));
    let stranger = Phone { key: String::new(), ..rebel.clone() };
    assert!((0..200).any(|_| stranger.look().reply().refusal() == "429 too-fast"));
    let (own, theirs) = (desk.dials(0, 0), desk.dials(1, 0));
    let statuses =
        Vec::from_iter((0..200).map(|_| desk.tap(&rebel, "command", &own[0]).status).take_while(|&it| it != 429));
    assert!((5..200).contains(&statuses.len()) && statuses.iter().all(|&it| it == 200), "{statuses:?}");
    assert_eq!(desk.tap(&imperial, "command", &theirs[0]).status, 200);

    let mut desk = Desk::planning(Limits { requests_of_a_seat: few, ..UNHURRIED });
    let (rebel, imperial) = (desk.join(0), desk.join(1));
    let refused = (0..200).map(|_| rebel.look().reply()).find(|reply| reply.status != 200);
    assert_eq!((refused.unwrap().refusal().as_str(), imperial.look().reply().status), ("429 too-fast", 200));
}

#[test]
fn idle_and_half_sent_connections_keep_no_phone_out() {
    let mut desk = Desk::planning(UNHURRIED);
    let rebel = desk.join(0);
    let waiting = rebel.await_news(&rebel.look().reply());
    rebel.look().reply();
    let beginnings = ["", "GET /seat HTTP/1.1\r\nHo", "POST /join HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"];
    let mut idle = Vec::from_iter((0..Limits::USUAL.connections + 30).map(|nth| rebel.send(beginnings[nth % 3])));

    let (imperial, dials) = (desk.join(1), desk.dials(1, 0));
    assert_eq!(desk.tap(&imperial, "command", &dials[0]).status, 200);
    assert_eq!(desk.tap(&rebel, "command", &desk.dials(0, 0)[0]).status, 200);
    assert_eq!(waiting.reply().status, 200, "the phone that was waiting has kept its connection");
    let open = idle.split_off(32);
    assert!(idle.into_iter().all(|call| call.reply().refusal() == "503 crowded"));
    assert!(open[4..].iter().all(|call| !call.is_answered()));
}

#[test]
fn one_seat_cannot_take_every_connection() {
    let mut desk = Desk::planning(UNHURRIED);
    let rebel = desk.join(0);
    let page = rebel.look().reply();
    let calls = Vec::from_iter((0..Limits::USUAL.connections_of_a_seat + 3).map(|_| rebel.await_news(&page)));
    while calls.iter().filter(|call| call.is_answered()).count() < 3 {
        assert_eq!(rebel.ask("GET", "/words", "").reply().status, 200);
    }
    assert!(calls.into_iter().filter(|call| call.is_answered()).all(|call| call.reply().refusal() == "503 crowded"));
}

#[test]
fn a_message_that_is_never_finished_is_refused_in_the_end() {
    let mut desk = Desk::planning(IMPATIENT);
    let phone = desk.join(0);
    let no_body = phone.request("POST", "/play", "").replace("Length: 0", "Length: 9");
    for call in ["", "GET / HT", &no_body].map(|beginning| phone.send(beginning)) {
        assert_eq!(call.reply().refusal(), "408 too-slow");
    }
}

#[test]
fn a_tap_that_the_desk_does_not_take_in_time_is_never_played() {
    let mut desk = Desk::planning(IMPATIENT);
    let (phone, steps) = (desk.join(0), desk.host.steps());
    assert_eq!(phone.play(&desk.dials(0, 0)[0]).refusal(), "503 busy");
    desk.serve();
    assert_eq!(desk.host.steps(), steps);
}

#[test]
fn a_phone_that_reads_nothing_holds_nobody_up() {
    let mut desk = Desk::planning(UNHURRIED);
    let (rebel, imperial) = (desk.join(0), desk.join(1));
    // Far more than the system will hold for it.
    let _stuck = rebel.send(&rebel.request("GET", "/inter.ttf", "").replace("close", "keep-alive").repeat(50));
    for dial in desk.dials(1, 0) {
        assert_eq!(desk.tap(&imperial, "command", dial).status, 200);
    }
}

#[test]
fn a_phone_goes_quiet_and_comes_back_and_a_wait_with_no_news_ends() {
    let moment = Duration::from_millis(300);
    let mut desk = Desk::planning(Limits { quiet: moment, poll: moment, ..UNHURRIED });
    let phone = desk.join(0);
    let page = phone.look().reply();
    assert_eq!(phone.await_news(&page).reply(), page);
    let comes_to = |wanted| {
        (0..60_000).any(|_| {
            std::thread::sleep(Duration::from_millis(1));
            desk.sitting.presence(Seat(0)) == Some(wanted)
        })
    };
    assert!(comes_to(Presence::Quiet));
    let waiting = phone.await_news(&page);
    assert!(comes_to(Presence::Joined));
    assert_eq!(waiting.reply(), page);
}
