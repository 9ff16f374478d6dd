//! A duel small enough to know the answers to. Each archer picks a stand, and then they shoot in turn.

use rand::RngExt;
use rangeband_core::{
    Candidates, Chance, Computer, Deployment, Duel, Effort, Events, Fact, FieldFault, Game, Horizon, LabFacts, Outcome,
    Plan, PlayerRng, Search, Seat, Seats, Viewer,
};
use serde::{Deserialize, Serialize};

pub const FIELD: f64 = 10.0;
pub const BEST_STAND: [f64; 2] = [7.0, 3.0];
const ARROWS: u8 = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archery {
    stands: Vec<[f64; 2]>,
    shot: u8,
    hits: [u8; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// Only the lower half of the field may be used.
    Stand([f64; 2]),
    Aim,
    Snatch,
    Fumble,
}

impl Archery {
    fn seat(&self) -> Seat {
        Seat((self.stands.len() as u8 + self.shot) % 2)
    }
}

/// Stands that lie round the best one, so that none is better than another.
pub fn ring() -> impl Iterator<Item = [f64; 2]> {
    (0..20).map(|nth| f64::from(nth).sin_cos()).map(|(x, y)| [BEST_STAND[0] + x, BEST_STAND[1] + y])
}

fn stand(at: [f64; 2]) -> Option<Move> {
    ((0.0..FIELD).contains(&at[0]) && (0.0..FIELD / 2.0).contains(&at[1])).then_some(Move::Stand(at))
}

impl Game for Archery {
    const ID: &'static str = "archery";
    type Scenario = ();
    type Command = Move;
    /// The seat that shot, and whether it hit.
    type Event = (Seat, bool);
    type Refusal = ();
    type View = ();
    type Decision = ();
    type Kind = ();

    fn new(_: &()) -> Result<Self, Vec<FieldFault>> {
        Ok(Self::default())
    }

    fn begin(&mut self, _: &mut Chance, _: &mut Events<Self::Event>) {}

    fn seat_count(&self) -> u8 {
        2
    }

    fn due(&self) -> Seats {
        if self.shot < ARROWS { Seats::only(self.seat()) } else { Seats::NONE }
    }

    fn decision(&self, seat: Seat) -> Option<()> {
        self.due().contains(seat).then_some(())
    }

    fn is_setting_up(&self) -> bool {
        self.stands.len() < 2
    }

    fn decides_in_secret(&self, _: Seat) -> bool {
        false
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: &Move,
        chance: &mut Chance,
        events: &mut Events<Self::Event>,
    ) -> Result<(), ()> {
        self.decision(seat).ok_or(())?;
        let care = match (command, self.is_deploying(seat)) {
            (&Move::Stand(at), true) => {
                stand(at).ok_or(())?;
                // Each stand in the ring uses up dice of its own, so that they do not all have the same luck.
                (0..ring().position(|it| it == at).unwrap_or(0)).for_each(|_| _ = chance.below(2));
                self.stands.push(at);
                return Ok(());
            }
            (Move::Stand(_), false) | (_, true) => return Err(()),
            (Move::Aim, _) => 100.0,
            (Move::Snatch, _) => 60.0,
            (Move::Fumble, _) => 0.0,
        };
        let [x, y] = self.stands[seat.index()];
        let odds = care * (1.0 - (x - BEST_STAND[0]).hypot(y - BEST_STAND[1]) / FIELD);
        let is_hit = f64::from(chance.below(100)) < odds;
        self.hits[seat.index()] += u8::from(is_hit);
        events.push((seat, is_hit));
        self.shot += 1;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let [first, second] = self.hits;
        let outcome = if first == second { Outcome::Draw } else { Outcome::Won(Seat((second > first).into())) };
        (self.shot == ARROWS).then_some(outcome)
    }

    fn view(&self, _: Viewer) {}

    fn witness(_: &Self::Event, _: Viewer) -> Option<Self::Event> {
        None
    }

    fn show(_: &mut (), _: &Self::Event) {}

    fn reveals(_: &Self::Event) -> bool {
        false
    }

    fn kinds(&self, _: Seat, kinds: &mut Vec<()>) {
        kinds.push(());
    }

    fn sample(&self, seat: Seat, _: (), rng: &mut PlayerRng) -> Move {
        match self.is_deploying(seat) {
            true => self.varied(seat, &Move::Aim, rng),
            false => [Move::Aim, Move::Snatch, Move::Fumble][rng.random_range(0..3)].clone(),
        }
    }
}

impl Computer for Archery {
    type Motive = ();

    fn as_known_to(&self, _: Seat) -> Self {
        self.clone()
    }

    fn quick(&self, seat: Seat, _: &mut PlayerRng) -> Plan<Self> {
        vec![if self.is_deploying(seat) { Move::Stand([5.0, 3.0]) } else { Move::Snatch }]
    }

    fn strong(&self, seat: Seat, rng: &mut PlayerRng, search: &impl Search) -> Plan<Self> {
        let plans = [self.quick(seat, rng), vec![Move::Fumble], vec![Move::Aim]];
        plans[search.best_of(self, seat, &plans, Self::REVIEW, rng)].clone()
    }

    fn motive(&self, _: Seat, _: &[Move]) {}
}

impl Duel for Archery {
    const REVIEW: Effort = Effort { playouts: 120, horizon: Horizon::End };

    type Piece = ();

    fn guess(&mut self, _: Seat, _: &mut PlayerRng) {}

    fn round(&self) -> u32 {
        if self.stands.len() < 2 { 0 } else { u32::from(self.shot / 2) + 1 }
    }

    fn prospects(&self) -> f64 {
        0.5 + (f64::from(self.hits[0]) - f64::from(self.hits[1])) / f64::from(ARROWS)
    }

    fn candidates(&self, _: Seat, _: Option<()>, _: &mut PlayerRng) -> Candidates<Self> {
        let shots = [Move::Fumble, Move::Snatch, Move::Fumble, Move::Aim];
        Candidates { subject: None, commands: ring().map(Move::Stand).chain(shots).collect() }
    }
}

impl Deployment for Archery {
    fn is_deploying(&self, seat: Seat) -> bool {
        self.stands.len() == seat.index()
    }

    fn completed(&self, _: Seat, draft: &Move, _: &mut PlayerRng) -> Option<Move> {
        if let Move::Stand(at) = draft { stand(*at) } else { None }
    }

    fn moved(&self, _: Seat, _: &Move, _: (), to: [f64; 2]) -> Option<Move> {
        stand(to)
    }

    fn varied(&self, _: Seat, _: &Move, rng: &mut PlayerRng) -> Move {
        Move::Stand([rng.random_range(0.0..FIELD), rng.random_range(0.0..FIELD / 2.0)])
    }
}

impl LabFacts for Archery {
    fn fact(&self, &(seat, is_hit): &(Seat, bool)) -> Option<Fact> {
        is_hit.then_some(Fact::Damage { to: Seat(1 - seat.0), amount: 1 })
    }

    fn is_move(command: &Move) -> bool {
        !matches!(command, Move::Stand(_))
    }
}
