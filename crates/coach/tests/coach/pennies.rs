//! A duel of one secret choice each, with no dice. The first seat wins by calling the side that the second shows.

use rand::RngExt;
use rangeband_core::{
    Candidates, Chance, Computer, Duel, Effort, Events, FieldFault, Game, Horizon, Outcome, Plan, PlayerRng, Search,
    Seat, Seats, Viewer,
};

/// How often the second seat is expected to show heads.
const HEADS: f64 = 0.8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pennies {
    heads: [Option<bool>; 2],
}

impl Game for Pennies {
    const ID: &'static str = "pennies";
    type Scenario = ();
    type Command = bool;
    type Event = ();
    type Refusal = ();
    type View = [Option<bool>; 2];
    type Decision = ();
    type Kind = ();

    fn new(_: &()) -> Result<Self, Vec<FieldFault>> {
        Ok(Self::default())
    }

    fn begin(&mut self, _: &mut Chance, _: &mut Events<()>) {}

    fn seat_count(&self) -> u8 {
        2
    }

    fn due(&self) -> Seats {
        [Seat(0), Seat(1)].into_iter().filter(|seat| self.heads[seat.index()].is_none()).collect()
    }

    fn decision(&self, seat: Seat) -> Option<()> {
        self.due().contains(seat).then_some(())
    }

    fn decides_in_secret(&self, seat: Seat) -> bool {
        self.due().contains(seat)
    }

    fn apply(&mut self, seat: Seat, &heads: &bool, _: &mut Chance, _: &mut Events<()>) -> Result<(), ()> {
        self.decision(seat).map(|()| self.heads[seat.index()] = Some(heads)).ok_or(())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Won(Seat((self.heads[0]? != self.heads[1]?).into())))
    }

    fn view(&self, viewer: Viewer) -> Self::View {
        [0, 1].map(|seat| self.heads[usize::from(seat)].filter(|_| viewer == Viewer::Seat(Seat(seat))))
    }

    fn witness(_: &(), _: Viewer) -> Option<()> {
        None
    }

    fn show(_: &mut Self::View, _: &()) {}

    fn reveals(_: &()) -> bool {
        false
    }

    fn kinds(&self, _: Seat, kinds: &mut Vec<()>) {
        kinds.push(());
    }

    fn sample(&self, _: Seat, _: (), rng: &mut PlayerRng) -> bool {
        rng.random()
    }
}

impl Computer for Pennies {
    type Motive = ();

    fn as_known_to(&self, seat: Seat) -> Self {
        Self { heads: self.view(Viewer::Seat(seat)) }
    }

    fn quick(&self, seat: Seat, rng: &mut PlayerRng) -> Plan<Self> {
        vec![seat == Seat(0) || rng.random_bool(HEADS)]
    }

    fn strong(&self, seat: Seat, rng: &mut PlayerRng, _: &impl Search) -> Plan<Self> {
        self.quick(seat, rng)
    }

    fn motive(&self, _: Seat, _: &[bool]) {}
}

impl Duel for Pennies {
    const REVIEW: Effort = Effort { playouts: 200, horizon: Horizon::End };
    type Piece = ();

    fn guess(&mut self, seat: Seat, rng: &mut PlayerRng) {
        // The second seat has no idea what will be called.
        self.heads[1 - seat.index()] = Some(rng.random_bool(if seat == Seat(0) { HEADS } else { 0.5 }));
    }

    fn round(&self) -> u32 {
        1
    }

    fn prospects(&self) -> f64 {
        0.5
    }

    fn candidates(&self, _: Seat, _: Option<()>, _: &mut PlayerRng) -> Candidates<Self> {
        Candidates { subject: None, commands: vec![true, false] }
    }
}
