//! Crewmates beside a person: their orders, their requests and their promises.

mod orders;
mod promises;
mod requests;

use rangeband_coach::{Players, Playouts};
use rangeband_core::{Chance, Document, Events, Game, Level, Seat, Viewer};

use crate::{
    Action, Board, BoardSlot, Card, Cards, Command, MemberId, Order, Planning, Scenario, SpaceAlert, Speech, Turn, View,
};

const PERSON: Seat = Seat(0);
const COMMS: Seat = Seat(1);
const FIGHTER: &str = r#"threats: [(at: 10, turn: 2, zone: red, card: "E1-07")]"#;

/// A person in the first seat, and crewmates in the rest.
#[derive(Clone)]
struct Table {
    game: SpaceAlert,
    players: Players,
    chance: Chance,
    seed: u64,
    steps: usize,
}

impl Table {
    fn of(fields: &str, level: Level, seed: u64) -> Self {
        let text = format!(r#"(game: "space-alert", name: "Test", {fields})"#);
        let scenario = Scenario::read(&Document::parse("test", &text).unwrap()).unwrap();
        let (mut game, mut chance) = (SpaceAlert::new(&scenario).unwrap(), Chance::seeded(seed));
        game.begin(&mut chance, &mut Events::ignored());
        Self { game, players: Players::new([None].into_iter().chain([Some(level); 4])), chance, seed, steps: 0 }
    }

    /// Four players, with this on the soundtrack.
    fn new(timeline: &str, seed: u64) -> Self {
        Self::with("players: 4", timeline, seed)
    }

    fn with(fields: &str, timeline: &str, seed: u64) -> Self {
        let trajectories = "trajectories: (red: 1, white: 5, blue: 2, internal: 3)";
        Self::of(
            &format!("{fields}, {trajectories}, timeline: (phase_ends: [200, 400, 600], {timeline})"),
            Level::Quick,
            seed,
        )
    }

    fn view(&self) -> View {
        self.game.view(Viewer::Seat(PERSON))
    }

    fn planning(&self) -> Planning {
        self.view().planning.unwrap()
    }

    fn hand(&self, seat: Seat) -> Cards {
        self.game.view(Viewer::Seat(seat)).planning.unwrap().players[seat.index()].hand.cards()
    }

    fn card(&self, seat: Seat, action: Action) -> Option<Card> {
        self.hand(seat).kinds().find(|card| card.shows(action))
    }

    fn board(&self, seat: Seat) -> Board {
        self.game.view(Viewer::Seat(seat)).boards()[seat.index()]
    }

    fn speech(&self, seat: Seat) -> Speech {
        self.planning().talk.speech(seat).cloned().unwrap_or_default()
    }

    fn play(&mut self, seat: Seat, command: &Command) {
        self.game.apply(seat, command, &mut self.chance, &mut Events::ignored()).unwrap();
        self.steps += 1;
    }

    /// The next crewmate that has cause to plan does so.
    fn think(&mut self) -> Option<(Seat, Vec<Command>)> {
        let job = self.players.next(&self.game, self.seed, self.steps)?;
        self.players.note(job.seat, job.moment);
        let plan = job.plan(&Playouts::UNTIL_DONE);
        plan.iter().for_each(|command| self.play(job.seat, command));
        Some((job.seat, plan))
    }

    /// The person plays, and the crewmates answer.
    fn after(&mut self, command: &Command) {
        self.play(PERSON, command);
        assert!(std::iter::from_fn(|| self.think()).take(20).count() < 20, "the crewmates never stop planning");
    }

    fn order(&mut self, order: Order) {
        self.after(&Command::Order { to: COMMS, order: Some(order) });
    }

    /// Whether the person has the card.
    fn lay(&mut self, slot: Turn, action: Action) -> bool {
        let spot = BoardSlot { member: MemberId(0), slot };
        self.card(PERSON, action).map(|card| self.after(&Command::Lay { card, half: action.half(), spot })).is_some()
    }
}
