//! What a request gets without its seat's key, and what it cannot do with it.

use std::net::{TcpListener, TcpStream};

use rangeband::phones::Sitting;
use rangeband_core::Seat;
use rangeband_phones::CannotListen;
use rangeband_space_alert::{self as alert, SpaceAlert};
use rangeband_xwing::{Command, XWing};
use serde_json::json;

use super::phone::Phone;
use super::{Desk, UNHURRIED, first_secret};

#[test]
fn without_its_seats_key_a_request_gets_nothing_of_the_game() {
    let mut desk = Desk::planning(UNHURRIED);
    let (rebel, steps) = (desk.join(0), desk.host.steps());
    let (page, unjoined) = (rebel.look().reply(), Phone::scanning(&desk.link(1)));
    assert_eq!((page.status, &page.json["game"], &page.json["seat"]), (200, &json!("xwing"), &json!(0)));
    // Not even a code serves in place of the key.
    for key in ["", "0", &rebel.code, &unjoined.code, &unjoined.key, &rebel.key[1..], &format!("{}0", rebel.key)] {
        let stranger = Phone { key: key.into(), ..rebel.clone() };
        assert_eq!(stranger.look().reply().refusal(), "401 no-seat");
        assert_eq!(desk.answer(stranger.tap(&page, "command", &desk.dials(0, 0)[0])).refusal(), "401 no-seat");
    }
    assert_eq!(desk.host.steps(), steps);

    // All that is open to a stranger is the same whichever game is being played.
    let other = Desk::<SpaceAlert>::of(first_secret("space-alert"), UNHURRIED);
    for path in ["/", "/words?", "/art/space-alert/pawn.svg"] {
        let [one, other] = [&unjoined, &Phone::scanning(&other.link(0))].map(|it| it.ask("GET", path, "").reply());
        assert_eq!((one.status, &one), (200, &other), "{path}");
        assert!(one.whole.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    }
}

#[test]
fn a_code_serves_one_seat_one_phone_and_one_sitting() {
    let mut desk = Desk::planning(UNHURRIED);
    let first = desk.join(0);
    assert_eq!(first.join().status, 200, "joining again is harmless");
    let second = Phone { key: "ab".repeat(16), ..first.clone() };
    assert_eq!([second.join(), second.look().reply()].map(|it| it.refusal()), ["403 taken", "401 no-seat"]);
    assert_eq!(Phone { code: "0".repeat(24), ..second.clone() }.join().refusal(), "403 unknown-code");
    for key in [&first.key, "short", &"z".repeat(32)] {
        assert_eq!(Phone { key: key.into(), ..Phone::scanning(&desk.link(1)) }.join().refusal(), "400 malformed");
    }

    let next = Desk::planning(UNHURRIED);
    let late = Phone { address: next.sitting.address(), ..first.clone() };
    assert_eq!([late.join(), late.look().reply()].map(|it| it.refusal()), ["403 unknown-code", "401 no-seat"]);
    assert!(first.code.len() == 24 && !desk.link(1).contains(&first.code));
}

#[test]
fn a_phone_cannot_act_for_another_undo_or_concede() {
    let mut desk = Desk::planning(UNHURRIED);
    let (rebel, own, theirs) = (desk.join(0), desk.dials(0, 0), desk.dials(1, 0));
    assert_eq!(desk.tap(&rebel, "command", &own[0]).status, 200);
    let before = desk.game();
    assert_eq!(desk.tap(&rebel, "command", &theirs[0]).refusal(), "422 rules");
    assert_eq!(desk.tap(&rebel, "command", Command::Concede).refusal(), "403 not-allowed");
    assert_eq!(desk.tap(&rebel, "draft", Command::Concede).refusal(), "403 not-allowed");
    assert_eq!(desk.tap(&rebel, "command", "Undo").refusal(), "400 malformed");
    let named = json!({ "stamp": rebel.look().reply().json["stamp"], "seat": 1, "command": theirs[0] });
    assert_eq!(desk.answer(rebel.ask("POST", "/play", &named.to_string())).refusal(), "400 malformed");
    assert_eq!(rebel.ask("POST", "/undo", "{}").reply().refusal(), "404 not-found");
    assert!(desk.game() == before && !desk.host.is_practice());
}

#[test]
fn a_phone_cannot_run_the_clock_or_call_the_coach() {
    use alert::Command::{Listen, Resolve, UseAid, Wait};
    let mut desk = Desk::<SpaceAlert>::of(first_secret("space-alert"), UNHURRIED);
    let phone = desk.join(0);
    for command in [Wait(alert::Seconds(600)), Listen, UseAid, Resolve] {
        assert_eq!(desk.tap(&phone, "command", command).refusal(), "403 not-allowed");
    }
    assert_eq!(desk.host.steps(), 0);
}

#[test]
fn no_request_reads_or_writes_a_file_but_the_pages_own() {
    let mut desk = Desk::planning(UNHURRIED);
    let paths = ["/../Cargo.toml", "/art/../phone/index.html", "/%2e%2e/index.html", "/art/a.svg/"];
    let phone = desk.join(0);
    for path in paths.into_iter().chain(["/locales/en/phones.ftl", "/scenarios/dogfight.ron", "/art", "/.svg"]) {
        assert_eq!(phone.ask("GET", path, "").reply().refusal(), "404 not-found", "{path}");
    }
    for method in ["PUT", "POST", "DELETE", "OPTIONS"] {
        assert_eq!(phone.ask(method, "/index.html", "").reply().refusal(), "404 not-found", "{method}");
    }
}

#[test]
fn another_host_or_origin_is_refused_even_with_the_key() {
    let mut desk = Desk::planning(UNHURRIED);
    let phone = desk.join(0);
    let tap = json!({ "stamp": phone.look().reply().json["stamp"], "command": desk.dials(0, 0)[0] }).to_string();
    let (host, origin) = (format!("Host: {}\r\n", phone.address), format!("Origin: http://{}\r\n", phone.address));
    let wrong = [
        (&host, "Host: game.example\r\n".to_owned()),
        (&host, "Host: 127.0.0.1\r\n".to_owned()),
        (&host, format!("{host}Host: game.example\r\n")),
        (&host, String::new()),
        (&origin, "Origin: http://game.example\r\n".to_owned()),
        (&origin, "Origin: null\r\n".to_owned()),
        (&origin, origin.replace("\r", ".example\r")),
    ];
    let requests = [("GET", "/", ""), ("GET", "/seat", ""), ("POST", "/play", &*tap)];
    let [file, look, tap] = requests.map(|(method, path, body)| phone.request(method, path, body));
    for request in [&file, &look, &tap] {
        for (own, other) in &wrong {
            assert_eq!(desk.answer(phone.send(&request.replace(*own, other))).refusal(), "403 foreign", "{other}");
        }
    }
    assert_eq!(desk.answer(phone.send(&tap.replace(&origin, ""))).refusal(), "403 foreign");
    assert_eq!(phone.send(&look.replace(&origin, "")).reply().status, 200, "a page's own GET has no Origin");
    assert_eq!(desk.answer(phone.send(&tap)).status, 200);
}

#[test]
fn stopping_tells_the_phones_and_closes_the_port() {
    let mut desk = Desk::planning(UNHURRIED);
    let phone = desk.join(0);
    let waiting = phone.await_news(&phone.look().reply());
    // Connections are taken in turn, so that one is in by the time this is answered.
    phone.look().reply();
    drop(desk);
    assert_eq!(waiting.reply().refusal(), "410 ended");
    assert!(TcpStream::connect(phone.address).is_err());
}

#[test]
fn a_port_that_is_taken_is_reported_and_the_computers_seat_has_no_code() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    assert_eq!(Sitting::<XWing>::start(address, || {}).err(), Some(CannotListen::PortTaken(address)));

    let mut record = first_secret::<XWing>("den-of-thieves");
    record.notes.players = vec![None, Some(rangeband_core::Level::Quick)];
    let desk = Desk::of(record, UNHURRIED);
    assert_eq!([0, 1].map(|seat| desk.sitting.link(Seat(seat)).is_some()), [true, false]);
}
