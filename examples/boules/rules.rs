//! The rules. Two players throw boules at a jack, and the nearest boule wins.

use rand::RngExt;
use rangeband_core::{Cause, Chance, Events, FieldFault, FieldPath, Game, Outcome, PlayerRng, Seat, Seats, Viewer};
use rangeband_geometry::Point;
use serde::{Deserialize, Serialize};

/// Lengths are in centimetres.
pub const PITCH: Point = Point::new(300.0, 400.0);
pub const BOULE_WIDTH: f64 = 16.0;
/// A boule lands up to this far from where it was aimed, both across the pitch and along it.
pub const SCATTER: u32 = 20;
const MOST_BOULES: u8 = 6;

/// What a scenario file holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    game: String,
    pub name: String,
    /// For each player.
    boules: u8,
    jack: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    pub aim: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Landed(Boule),
    KnockedOut(Boule),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Refusal {
    NotYourTurn,
    OffThePitch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boule {
    pub owner: Seat,
    /// How many its owner had left, this one included.
    pub number: u8,
    pub at: Point,
}

/// Nothing is secret, so the game is its own view.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Boules {
    pub jack: Point,
    pub thrown: Vec<Boule>,
    pub left: [u8; 2],
}

impl Boules {
    pub fn nearest(&self) -> Option<&Boule> {
        self.thrown.iter().min_by(|a, b| a.at.distance(self.jack).total_cmp(&b.at.distance(self.jack)))
    }

    /// The player who is losing throws, for as long as they have a boule.
    pub fn thrower(&self) -> Option<Seat> {
        let loser = self.nearest().map_or(0, |boule| u8::from(boule.owner == Seat(0)));
        [Seat(loser), Seat(1 - loser)].into_iter().find(|seat| self.left[seat.index()] > 0)
    }

    /// Why a boule may not be aimed there.
    pub fn check_aim(aim: Point) -> Result<(), Refusal> {
        let is_on_pitch = (0.0..=PITCH.x).contains(&aim.x) && (0.0..=PITCH.y).contains(&aim.y);
        if is_on_pitch { Ok(()) } else { Err(Refusal::OffThePitch) }
    }

    /// Every change goes through an event, so that a replay needs no rules.
    fn happen(&mut self, event: Event, events: &mut Events<Event>) {
        Self::show(self, &event);
        events.push(event);
    }
}

impl Game for Boules {
    const ID: &'static str = "boules";

    type Scenario = Scenario;
    type Command = Throw;
    type Event = Event;
    type Refusal = Refusal;
    type View = Self;
    type Decision = ();
    type Kind = ();

    fn new(scenario: &Scenario) -> Result<Self, Vec<FieldFault>> {
        let mut faults = Vec::new();
        if !(1..=MOST_BOULES).contains(&scenario.boules) {
            let cause = Cause::new("file-out-of-range").with("min", 1).with("max", MOST_BOULES);
            faults.push(FieldPath::top().field("boules").fault(cause));
        }
        if Self::check_aim(scenario.jack).is_err() {
            faults.push(FieldPath::top().field("jack").fault(Cause::new("boules-jack-off-pitch")));
        }
        let game = Self { jack: scenario.jack, thrown: Vec::new(), left: [scenario.boules; 2] };
        if faults.is_empty() { Ok(game) } else { Err(faults) }
    }

    fn begin(&mut self, _: &mut Chance, _: &mut Events<Event>) {}

    fn seat_count(&self) -> u8 {
        2
    }

    fn due(&self) -> Seats {
        self.thrower().map_or(Seats::NONE, Seats::only)
    }

    fn decision(&self, seat: Seat) -> Option<()> {
        self.due().contains(seat).then_some(())
    }

    fn decides_in_secret(&self, _: Seat) -> bool {
        false
    }

    fn apply(
        &mut self,
        seat: Seat,
        throw: &Throw,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        self.decision(seat).ok_or(Refusal::NotYourTurn)?;
        Self::check_aim(throw.aim)?;
        let mut stray =
            |aimed: f64, edge| (aimed + f64::from(chance.below(2 * SCATTER + 1)) - f64::from(SCATTER)).clamp(0.0, edge);
        let at = Point::new(stray(throw.aim.x, PITCH.x), stray(throw.aim.y, PITCH.y));
        let struck = Vec::from_iter(self.thrown.iter().copied().filter(|boule| boule.at.distance(at) < BOULE_WIDTH));
        self.happen(Event::Landed(Boule { owner: seat, number: self.left[seat.index()], at }), events);
        for boule in struck {
            self.happen(Event::KnockedOut(boule), events);
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.nearest().filter(|_| self.thrower().is_none()).map(|boule| Outcome::Won(boule.owner))
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn witness(event: &Event, _: Viewer) -> Option<Event> {
        Some(*event)
    }

    fn show(view: &mut Self, event: &Event) {
        match *event {
            Event::Landed(boule) => {
                // The event may come from a damaged save.
                let Some(left) = view.left.get_mut(boule.owner.index()) else { return };
                *left = left.saturating_sub(1);
                view.thrown.push(boule);
            }
            Event::KnockedOut(boule) => view.thrown.retain(|other| *other != boule),
        }
    }

    fn reveals(_: &Event) -> bool {
        false
    }

    fn kinds(&self, _: Seat, kinds: &mut Vec<()>) {
        kinds.push(());
    }

    fn sample(&self, _: Seat, (): (), rng: &mut PlayerRng) -> Throw {
        Throw { aim: Point::new(rng.random_range(0.0..PITCH.x), rng.random_range(0.0..PITCH.y)) }
    }
}
