//! Seats on phones, with a real server on loopback and no window.

mod desk;
mod guards;
mod limits;
#[path = "../../window/desktop/phone.rs"]
pub mod phone;
mod seats;

use rangeband::phones::{OnPhone, Sitting};
use rangeband::scenarios;
use rangeband_core::{Game, Record, Seat, player_rng, random_command};
use rangeband_host::Host;
use rangeband_phones::{Limits, Rate};
use rangeband_xwing::{self as xwing, XWing};

use self::phone::{Call, Phone, Reply};

const FREELY: Rate = Rate { at_once: 100_000, a_second: 100_000 };
/// For tests that tap faster than a thumb, on a machine that may be busy.
pub const UNHURRIED: Limits = Limits {
    requests_of_a_seat: FREELY,
    taps_of_a_seat: FREELY,
    patience: std::time::Duration::from_secs(60),
    poll: std::time::Duration::from_secs(60),
    quiet: std::time::Duration::from_secs(600),
    ..Limits::USUAL
};

pub fn sitting<G: OnPhone>(limits: Limits) -> Sitting<G> {
    Sitting::within(limits, "127.0.0.1:0".parse().unwrap(), || {}).unwrap()
}

/// A shipped scenario, played at random as far as its first decision for a phone.
fn first_secret<G: OnPhone>(id: &str) -> Record<G> {
    let (mut record, rng) = (G::start(&scenarios::find(id.as_ref()).unwrap().document, 1).unwrap(), &mut player_rng(1));
    while !record.game().decision(Seat(0)).is_some_and(|decision| G::is_for_phone(&decision)) {
        let (seat, command) = random_command(record.game(), rng).unwrap();
        record.play(seat, command).unwrap();
    }
    record
}

struct Desk<G: OnPhone> {
    host: Host<G>,
    sitting: Sitting<G>,
}

impl<G: OnPhone> Desk<G> {
    fn of(record: Record<G>, limits: Limits) -> Self {
        let mut desk = Self { host: Host::new(record), sitting: sitting(limits) };
        desk.serve();
        desk
    }

    fn serve(&mut self) {
        self.sitting.serve(&mut self.host);
    }

    fn link(&self, seat: u8) -> String {
        self.sitting.link(Seat(seat)).unwrap()
    }

    fn join(&mut self, seat: u8) -> Phone {
        let phone = Phone::joining(&self.link(seat));
        self.serve();
        phone
    }

    fn answer(&mut self, call: Call) -> Reply {
        call.served(|| self.serve())
    }

    /// Looks at the page, and taps.
    fn tap(&mut self, phone: &Phone, kind: &str, command: impl serde::Serialize) -> Reply {
        self.serve();
        self.answer(phone.tap(&phone.look().reply(), kind, command))
    }

    fn game(&self) -> G {
        self.host.clone().into_record().game().clone()
    }
}

impl Desk<XWing> {
    fn planning(limits: Limits) -> Self {
        Self::of(first_secret("den-of-thieves"), limits)
    }

    /// For each of a side's ships, the manoeuvre at this place on its dial.
    fn dials(&self, seat: u8, place: usize) -> Vec<xwing::Command> {
        let Some(xwing::Decision::Plan { dials }) = self.game().decision(Seat(seat)) else { panic!() };
        dials
            .iter()
            .map(|it| xwing::Command::SetDial { ship: it.ship, manoeuvre: it.options[place].manoeuvre })
            .collect()
    }
}
