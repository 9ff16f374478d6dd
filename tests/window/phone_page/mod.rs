//! The phones' page in a real browser. `at_the_table` plays it with the real window, and the rest need none.

mod at_the_table;
mod duels;
mod layout;
mod seats;
mod space_alert;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rangeband::phones::{OnPhone, Sitting};
use rangeband_core::{Document, Record, Seat};
use rangeband_host::Host;

use crate::browser::Phone;

/// A game that is served on loopback, with its clock said to run, until this is dropped.
struct Desk<G: OnPhone>(Arc<Mutex<(Host<G>, Sitting<G>)>>);

impl<G: OnPhone> Desk<G> {
    fn of(scenario: &str) -> Self {
        Self::serving(start(scenario))
    }

    fn serving(record: Record<G>) -> Self {
        // Its messages name its keys.
        rangeband::games::space_alert::register();
        let mut sitting = Sitting::start("127.0.0.1:0".parse().unwrap(), || {}).unwrap();
        let mut host = Host::new(record);
        sitting.serve(&mut host);
        let desk = Self(Arc::new(Mutex::new((host, sitting))));
        let served = Arc::downgrade(&desk.0);
        std::thread::spawn(move || {
            while let Some(desk) = served.upgrade() {
                Self(desk).with(|host, sitting| {
                    sitting.seat_phones(host);
                    sitting.play_taps(host, |_| {});
                    sitting.show_pages(host, true);
                });
                std::thread::sleep(Duration::from_millis(10));
            }
        });
        desk
    }

    fn with<R>(&self, work: impl FnOnce(&mut Host<G>, &mut Sitting<G>) -> R) -> R {
        let (host, sitting) = &mut *self.0.lock().unwrap();
        work(host, sitting)
    }

    fn link(&self, seat: u8) -> String {
        self.with(|_, sitting| sitting.link(Seat(seat)).unwrap())
    }

    fn phone(&self, seat: u8) -> Phone {
        let phone = Phone::new();
        phone.join(&self.link(seat));
        phone
    }

    fn play(&self, seat: u8, command: G::Command) {
        self.with(|host, _| host.play(Seat(seat), command)).unwrap();
    }

    /// What a seat that is on a phone knows.
    fn view(&self, seat: u8) -> G::View {
        self.with(|host, _| host.seen_on_phone(Seat(seat)).unwrap().0)
    }
}

fn start<G: OnPhone>(scenario: &str) -> Record<G> {
    G::start(&Document::parse("test.ron", scenario).unwrap(), 1).unwrap()
}

/// A Fighter is announced at 0:02 and a data transfer at 5:00. The phases end at 10:00, 11:40 and 13:20.
fn mission(fields: &str) -> String {
    format!(
        r#"(game: "space-alert", name: "Drill", {fields}, trajectories: (red: 1, white: 5, blue: 2, internal: 3),
            timeline: (phase_ends: [600, 700, 800], data_transfers: [300],
                threats: [(at: 2, turn: 1, zone: white, card: "E1-07")]))"#
    )
}

/// Each ship is its pilot, and where it starts.
fn dogfight(rebels: &[(&str, &str)], imperials: &[(&str, &str)]) -> String {
    let squad = |ships: &[(&str, &str)]| String::from_iter(ships.iter().map(|it| format!("(pilot: {:?}),", it.0)));
    let starts = |ships: &[(&str, &str)]| String::from_iter(ships.iter().map(|it| format!("({}),", it.1)));
    format!(
        r#"(game: "xwing", name: "Duel", initiative: Rebel, dogfight: (points: 300), asteroids: 0,
            rebel: Squad((ships: [{}])), imperial: Squad((ships: [{}])), positions: (rebel: [{}], imperial: [{}]))"#,
        squad(rebels),
        squad(imperials),
        starts(rebels),
        starts(imperials)
    )
}

const BIDDING: &str = include_str!("../../../assets/scenarios/prisoners-terraforming.ron");
