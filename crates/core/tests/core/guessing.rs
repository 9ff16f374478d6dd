//! A tiny game with a secret and a die: one seat hides a number, and the other rolls until it shows.

use rand::RngExt;
use rangeband_core::{Cause, Chance, Events, FieldFault, FieldPath, Game, Outcome, PlayerRng, Seat, Seats, Viewer};
use serde::{Deserialize, Serialize};

pub const HIDER: Seat = Seat(0);
pub const ROLLER: Seat = Seat(1);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Guessing {
    sides: u32,
    hidden: Option<u32>,
    rolls: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Hide(u32),
    Roll,
    /// Changes nothing.
    Dither,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Hid(u32),
    Rolled(u32),
}

impl Game for Guessing {
    const ID: &'static str = "guessing";
    const RECORD_FULL: Option<()> = Some(());
    type Scenario = u32;
    type Command = Command;
    type Event = Event;
    type Refusal = ();
    type View = Self;
    type Decision = ();
    type Kind = ();

    fn new(&sides: &u32) -> Result<Self, Vec<FieldFault>> {
        match sides {
            0 => Err(vec![FieldPath::top().fault(Cause::new("no-sides"))]),
            _ => Ok(Self { sides, hidden: None, rolls: Vec::new() }),
        }
    }

    fn begin(&mut self, _: &mut Chance, _: &mut Events<Event>) {}

    fn seat_count(&self) -> u8 {
        2
    }

    fn due(&self) -> Seats {
        match (self.outcome(), self.hidden) {
            (Some(_), _) => Seats::NONE,
            (None, None) => Seats::only(HIDER),
            (None, Some(_)) => Seats::only(ROLLER),
        }
    }

    fn decision(&self, seat: Seat) -> Option<()> {
        self.due().contains(seat).then_some(())
    }

    fn decides_in_secret(&self, seat: Seat) -> bool {
        seat == HIDER
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: &Command,
        dice: &mut Chance,
        events: &mut Events<Event>,
    ) -> Result<(), ()> {
        let event = match (self.decision(seat), seat, command) {
            (Some(()), HIDER, &Command::Hide(number)) if number < self.sides => Event::Hid(number),
            (Some(()), ROLLER, Command::Roll) => Event::Rolled(dice.below(self.sides)),
            (Some(()), _, Command::Dither) => return Ok(()),
            _ => return Err(()),
        };
        Self::show(self, &event);
        events.push(event);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.hidden.is_some() && self.rolls.last() == self.hidden.as_ref()).then_some(Outcome::Won(ROLLER))
    }

    fn view(&self, viewer: Viewer) -> Self {
        Self { hidden: self.hidden.filter(|_| viewer == Viewer::Seat(HIDER)), ..self.clone() }
    }

    fn witness(event: &Event, viewer: Viewer) -> Option<Event> {
        (matches!(event, Event::Rolled(_)) || viewer == Viewer::Seat(HIDER)).then(|| event.clone())
    }

    fn show(view: &mut Self, event: &Event) {
        match *event {
            Event::Hid(number) => view.hidden = Some(number),
            Event::Rolled(number) => view.rolls.push(number),
        }
    }

    fn reveals(_: &Event) -> bool {
        false
    }

    fn kinds(&self, _: Seat, kinds: &mut Vec<()>) {
        kinds.push(());
    }

    fn sample(&self, seat: Seat, (): (), rng: &mut PlayerRng) -> Command {
        if seat == HIDER { Command::Hide(rng.random_range(0..self.sides)) } else { Command::Roll }
    }
}

#[test]
fn it_keeps_the_contract_of_a_game() {
    assert_eq!(rangeband_testing::check_random_games::<Guessing>(&20, 0..30).len(), 30);
}
