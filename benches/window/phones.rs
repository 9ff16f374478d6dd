//! How long a tap takes to show on the desktop, while five phones play Space Alert on the clock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rangeband_space_alert::{BoardSlot, Card, Command, Element, Half, MemberId};

use crate::desktop::phone::Phone;
use crate::desktop::{Desktop, Sight};
use crate::idle;

const MISSION: &str = r#"(game: "space-alert", name: "Five", players: 5, hands: Closed, soundtrack: "mission-1")"#;
const TAPS: usize = 100;
/// Between two taps of one phone.
const PAUSE: Duration = Duration::from_millis(370);
const TIMED_SLOT: &str = "Captain, slot 1: empty";

pub fn measure() {
    let mut desktop = Desktop::new();
    std::fs::write(desktop.home().with_file_name("five.ron"), MISSION).unwrap();
    desktop.start(&["play", "five.ron", "--seed", "1"]);
    let phones = Vec::from_iter(desktop.ask_for_phones().iter().map(|link| Phone::joining(link)));
    let moves = Vec::from_iter((0..).zip(&phones).map(|(seat, phone)| two_moves(phone, seat)));
    let [is_playing, is_over] = [const { AtomicBool::new(false) }; 2];
    let goes_on = || !is_over.load(Ordering::Relaxed);
    std::thread::scope(|threads| {
        for phone in &phones {
            threads.spawn(|| {
                let mut page = phone.look().reply();
                while goes_on() {
                    page = phone.await_news(&page).reply();
                }
            });
        }
        for (nth, (phone, moves)) in (1..).zip(phones.iter().zip(&moves).skip(1)) {
            let (is_playing, goes_on) = (&is_playing, &goes_on);
            threads.spawn(move || {
                let mut moves = moves.iter().cycle();
                while goes_on() {
                    if is_playing.load(Ordering::Relaxed) {
                        assert_eq!(phone.play(moves.next()).status, 200);
                    }
                    sleep(PAUSE + nth * Duration::from_millis(17));
                }
            });
        }
        desktop.click("Back to the game");
        idle::watch(&mut desktop, "five phones joined, the clock stopped");
        desktop.key("Return");
        is_playing.store(true, Ordering::Relaxed);
        let times = Vec::from_iter((0..TAPS).map(|nth| time(&mut desktop, &phones[0], &moves[0][nth % 2])));
        is_over.store(true, Ordering::Relaxed);
        println!("{:<48} median    95%  worst", "Milliseconds from a tap, with five phones playing");
        for (column, name) in
            ["until its frame is made", "until the next frame is made, so it is on screen"].iter().enumerate()
        {
            let mut times = Vec::from_iter(times.iter().map(|pair| pair[column].as_secs_f64() * 1e3));
            times.sort_by(f64::total_cmp);
            let [median, most, worst] = [50, 95, 100].map(|percent| times[(TAPS - 1) * percent / 100]);
            println!("{name:<48} {median:6.0} {most:6.0} {worst:6.0}");
        }
    });
}

/// Laying a card that the seat holds in its first slot, and taking it back.
fn two_moves(phone: &Phone, seat: u8) -> [Command; 2] {
    let spot = BoardSlot { member: MemberId(seat), slot: 1 };
    let mut lays = Card::ALL.iter().map(|&card| Command::Lay { card, half: Half::Action, spot });
    let lay = lays.find(|lay| phone.play(lay).status == 200).unwrap();
    assert_eq!(phone.play(Command::TakeBack(spot)).status, 200);
    [lay, Command::TakeBack(spot)]
}

/// The probe is read every 10 ms, which counts against the program.
fn time(desktop: &mut Desktop, phone: &Phone, command: &Command) -> [Duration; 2] {
    sleep(PAUSE);
    let (page, empties) = (phone.look().reply(), matches!(command, Command::TakeBack(_)));
    desktop.glance();
    assert_ne!(desktop.sight.has(TIMED_SLOT), empties);
    let (started, call) = (Instant::now(), phone.tap(&page, "command", command));
    desktop.wait("the tap", |sight: &Sight| sight.has(TIMED_SLOT) == empties);
    let (made, frame) = (started.elapsed(), desktop.sight.frame);
    desktop.wait("the next frame", |sight| sight.frame > frame || sight.resting);
    let shown = started.elapsed();
    assert_eq!(call.reply().status, 200);
    [made, shown]
}
