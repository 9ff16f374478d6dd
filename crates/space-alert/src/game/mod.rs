//! Space Alert as a [`Game`].
//!
//! The state is the view of someone who sees everything, plus what nobody sees: the script and the draw pile. The
//! rules only change the view by showing it events, so the two cannot drift apart.
//!
//! Start at [`SpaceAlert`]. `soundtrack` deals and runs the clock, and `computer` seats the crewmates. What the cards
//! do to the ship is left to `resolution`.

mod between_missions;
mod computer;
mod format;
mod sample;
mod soundtrack;

use std::sync::Arc;

pub use computer::Motive;
use rangeband_core::{Chance, Events, FieldFault, Game, History, Outcome, PlayerRng, Seat, Seats, Viewer};
pub use sample::Kind;
use serde::Serialize;

use crate::{
    Announcement, Call, Cards, Command, Event, Piles, Planning, PlanningSettings, Refusal, Scenario, ScenarioFile,
    Seconds, Soundtrack, Step, Timeline, View,
};

#[derive(Clone, Debug, PartialEq)]
pub struct SpaceAlert {
    scenario: Arc<Scenario>,
    table: View,
    script: Arc<[(Seconds, Announcement)]>,
    /// How many lines of the script have been read out.
    heard: usize,
    draw_pile: Cards,
    /// The seats that the computer plays. Only a crewmate's copy of the game is told.
    computers: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Decision {
    Plan,
    Enter,
    Resolve,
    /// Between two missions: a repair, or else whether to fly on.
    Repair,
}

/// A command being carried out.
struct Play<'a> {
    game: &'a mut SpaceAlert,
    chance: &'a mut Chance,
    events: &'a mut Events<Event>,
}

impl Game for SpaceAlert {
    const ID: &'static str = "space-alert";
    const IS_DUEL: bool = false;
    const LATEST_SAVE_FORMAT: u32 = format::LATEST;
    const RECORD_FULL: Option<Refusal> = Some(Refusal::RecordFull);

    type Scenario = Scenario;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Decision = Decision;
    type Kind = Kind;

    fn new(scenario: &Scenario) -> Result<Self, Vec<FieldFault>> {
        let field_faults = scenario.field_faults();
        if !field_faults.is_empty() {
            return Err(field_faults);
        }
        let table = View::new(scenario);
        Ok(Self {
            scenario: Arc::new(scenario.clone()),
            table,
            script: Arc::new([]),
            heard: 0,
            draw_pile: Cards::DECK,
            computers: Seats::NONE,
        })
    }

    fn begin(&mut self, chance: &mut Chance, events: &mut Events<Event>) {
        if let Some(briefing) = self.scenario.clone().briefing() {
            Play { game: self, chance, events }.set_up(briefing);
        }
    }

    fn seat_count(&self) -> u8 {
        self.scenario.briefing().map_or(1, |briefing| briefing.players)
    }

    fn due(&self) -> Seats {
        match self.repairer() {
            _ if self.outcome().is_some() => Seats::NONE,
            Some(seat) => Seats::only(seat),
            None => (0..self.seat_count()).map(Seat).collect(),
        }
    }

    fn decision(&self, seat: Seat) -> Option<Decision> {
        self.due().contains(seat).then(|| match (self.table.being_planned(), self.table.being_entered()) {
            (Some(_), _) => Decision::Plan,
            (_, Some(_)) => Decision::Enter,
            _ if self.table.repairs().is_some() => Decision::Repair,
            _ => Decision::Resolve,
        })
    }

    fn secrets_matter(view: &View) -> bool {
        view.being_planned().is_some()
    }

    fn foretells(&self) -> bool {
        self.table.being_planned().is_some()
    }

    fn save_format(history: &History<Self>) -> u32 {
        format::of(history)
    }

    fn is_tick(command: &Command) -> bool {
        matches!(command, Command::Wait(_))
    }

    fn is_aided(&self) -> bool {
        self.table.aided
    }

    fn decides_in_secret(&self, _: Seat) -> bool {
        self.table.being_planned().is_some_and(|planning| !planning.hands_are_open)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: &Command,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, command)?;
        Play { game: self, chance, events }.carry_out(seat, command);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.table.clone();
        view.planning.iter_mut().for_each(|planning| planning.hide_from(viewer));
        view
    }

    fn witness(event: &Event, viewer: Viewer) -> Option<Event> {
        let (mut event, is) = (event.clone(), |seat: &Seat| viewer == Viewer::Seat(*seat));
        match &mut event {
            Event::Drew { seat, cards, secret: true, .. } if !is(seat) => cards.fill(None),
            Event::Laid { seat, card, secret: true, .. } if !is(seat) => *card = None,
            Event::Gave { from, to, card, secret: true } if !is(from) && !is(to) => *card = None,
            _ => {}
        }
        Some(event)
    }

    fn show(view: &mut View, event: &Event) {
        if view.admits(event) {
            view.show(event);
        }
    }

    fn reveals(event: &Event) -> bool {
        match event {
            Event::Laid { committed, .. } => *committed,
            Event::Announced(call) => !matches!(call, Call::PhaseEndsIn { .. }),
            Event::Gave { .. } | Event::AidUsed | Event::Revealed(_) => true,
            _ => false,
        }
    }

    fn kinds(&self, seat: Seat, kinds: &mut Vec<Kind>) {
        self.list_kinds(seat, kinds);
    }

    fn sample(&self, seat: Seat, kind: Kind, rng: &mut PlayerRng) -> Command {
        self.sample_kind(seat, kind, rng)
    }
}

impl SpaceAlert {
    /// A planned mission as a scenario file, with the trajectories and the cards that have been drawn. It tells what is
    /// still to be announced, so it is not for a game in progress.
    pub fn to_file(&self) -> Option<ScenarioFile> {
        let (briefing, mission) = (self.scenario.briefing()?, &self.table.mission);
        let mut timeline = briefing
            .soundtrack
            .as_ref()
            .map_or_else(|| Timeline::of_script(mission.mode, &self.script), |it| it.timeline.clone());
        for call in &mut timeline.threats {
            let drawn = mission.threats().iter().find(|threat| threat.turn == call.turn);
            call.card = drawn.map(|threat| threat.card.code.clone()).or(call.card.take());
        }
        let mut file = ScenarioFile::named(self.scenario.name.clone());
        let decks = self.table.campaign.as_ref().map_or(briefing, |campaign| &campaign.settings);
        let soundtrack = Some(Soundtrack { id: String::new(), timeline });
        file.set_briefing(&PlanningSettings {
            soundtrack,
            trajectories: Some(mission.trajectories),
            campaign: false,
            ..decks.clone()
        });
        Some(file)
    }

    /// Whether a command would be accepted.
    pub fn check(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if seat.0 >= self.seat_count() {
            return Err(Refusal::NoSuchSeat);
        }
        let planning = self.table.being_planned().ok_or(Refusal::NotPlanning);
        match *command {
            Command::Lay { card, half, spot } => planning?.may_lay(seat, card, half, spot),
            Command::Turn(spot) => planning?.may_turn(seat, spot),
            Command::Move { from, to } => planning?.may_move(seat, from, to),
            Command::TakeBack(spot) => planning?.may_lift(seat, spot).map(drop),
            Command::Give { card, to } => planning?.may_give(seat, card, to),
            Command::MoveOn => planning?.may_move_on(seat).map(drop),
            Command::Done => planning?.may_finish(seat),
            Command::Order { to, order } => self.table.may_order(seat, to, order),
            Command::Say(ref speech) => self.table.may_say(speech),
            Command::Wait(until) => (until > planning?.now).then_some(()).ok_or(Refusal::ClockRunsForward),
            Command::Listen => planning.map(drop),
            Command::UseAid if self.table.aided => Err(Refusal::AidInUse),
            Command::UseAid => planning.map(drop),
            Command::Enter(ref table) => {
                self.table.being_entered().ok_or(Refusal::NotEntering)?;
                let fault = self.scenario.faults_of(table).into_iter().next();
                fault.map_or(Ok(()), |fault| Err(Refusal::IllegalTable(fault.cause)))
            }
            Command::Resolve | Command::ResolveThrough(_) if self.table.repairs().is_some() => Err(Refusal::GameOver),
            Command::Resolve | Command::ResolveThrough(_) => planning.map_or(Ok(()), |_| Err(Refusal::StillPlanning)),
            Command::Repair(_) | Command::FlyOn(_) | Command::GoHome => {
                self.check_between_missions(seat, command).map_err(Refusal::Repairs)
            }
        }
    }
}

impl Play<'_> {
    fn emit(&mut self, event: Event) {
        self.game.table.show(&event);
        self.events.push(event);
    }

    fn planning(&self) -> &Planning {
        self.game.table.planning.as_ref().expect("only a planned game takes planning commands")
    }

    fn carry_out(&mut self, seat: Seat, command: &Command) {
        match *command {
            Command::Lay { card, half, spot } => {
                if self.planning().at(spot).is_some() {
                    self.emit(Event::TookBack(seat, spot));
                }
                let planning = self.planning();
                let committed = planning.is_android(spot.member) && !planning.is_solo();
                let secret = !planning.hands_are_open && !committed;
                self.emit(Event::Laid { seat, spot, card: Some(card), half, secret, committed });
            }
            Command::Turn(spot) => self.emit(Event::Turned(spot)),
            Command::Move { from, to } => self.emit(Event::Moved { from, to }),
            Command::TakeBack(spot) => self.emit(Event::TookBack(seat, spot)),
            Command::Give { card, to } => {
                self.emit(Event::Gave { from: seat, to, card: Some(card), secret: !self.planning().hands_are_open });
            }
            Command::Order { to, order } => self.emit(Event::Ordered { by: seat, to, order }),
            Command::Say(ref speech) => self.emit(Event::Said(seat, speech.clone())),
            Command::MoveOn => self.move_on(seat),
            Command::Done => {
                self.emit(Event::Finished(seat));
                if self.planning().players.iter().all(|player| player.done) {
                    self.end_early();
                }
            }
            Command::Wait(until) => self.wait(until),
            Command::Listen => self.listen(),
            Command::UseAid => self.emit(Event::AidUsed),
            Command::Enter(ref table) => self.emit(Event::Entered(table.clone())),
            Command::Repair(repair) => self.repair(repair),
            Command::FlyOn(next) => self.fly_on(next),
            Command::GoHome => self.emit(Event::WentHome),
            Command::Resolve if self.game.table.is_due_to_dock() => self.emit(Event::Docked),
            Command::Resolve => self.resolve(),
            Command::ResolveThrough(turn) => {
                while self.game.table.start.is_none() || self.game.table.next_turn().is_some_and(|next| next <= turn) {
                    self.resolve();
                }
            }
        }
    }

    fn reveal_boards(&mut self) {
        self.emit(Event::Revealed(self.game.table.boards()));
    }

    fn resolve(&mut self) {
        let view = &self.game.table;
        let Some(state) = view.state() else { return self.reveal_boards() };
        let unnamed = Default::default();
        let named = view.table.as_ref().map_or(&unnamed, |table| &table.damage_tiles);
        if let Some(step) = Step::after(state, &view.mission, &mut Piles { named, chance: self.chance }) {
            self.emit(Event::Stepped(Arc::new(step)));
        }
    }
}
