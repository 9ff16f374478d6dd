//! The referee. What is still to happen is a stack of tasks, so a card can interrupt anything, and play can stop
//! for a decision at any point and go on from there.
//!
//! Start at [`XWing`], then read the loop in `play` and the phases in `round`. `answer` takes each command. It asks
//! `measure` for distances and `script` for what cards say, and knows no mission, card or advice. It offers every legal
//! choice, and plays by itself only what has no other answer.

mod acting;
mod actions;
mod activation;
mod aiming;
mod answer;
mod attack;
mod bombs;
mod card_actions;
mod conditions;
mod damage;
mod deck;
mod decloak;
mod docking;
mod earlier;
mod extra_attacks;
mod jam;
mod loans;
mod locks;
mod mission;
mod modify;
mod obstacles;
mod peeking;
mod perform;
mod picking_again;
mod placing;
mod play;
mod progress;
mod random;
mod rehearsal;
mod rejoin;
mod rolls;
mod round;
mod setup;
mod shifts;
mod slam;
mod strain;
mod support_actions;
mod task;
mod tokens;
mod toll;
mod tournament;
mod tractor;
mod trial;
mod upgrades;
mod windows;
mod wrecks;

use std::sync::Arc;

use rangeband_core::{
    Chance, EarlierSave, Events, Faults, FieldFault, Game, History, Outcome, PlayerRng, Seat, Seats, Stored, Viewer,
};

pub(crate) use acting::Acting;
pub(crate) use activation::Flying;
use deck::Deck;
use earlier::Ruling;
pub(crate) use play::{Play, Question};
use progress::Progress;
pub(crate) use rehearsal::{Part, Rehearsed};
pub(crate) use rolls::RollFor;
pub(crate) use strain::Flown;
pub(crate) use task::Task;
pub(crate) use trial::{Attempt, Tried};

use crate::{Command, Decision, Event, Kind, Phase, Refusal, Resolving, Scenario, Side, Victory, View};

/// One game of any mission. Seat 0 is [`Side::First`].
#[derive(Clone, Debug, PartialEq)]
pub struct XWing {
    /// The table with every dial known.
    view: View,
    /// By seat.
    decks: [Deck; 2],
    /// The last is done first.
    tasks: Vec<Task>,
    /// The abilities that the open windows have set off, those of the innermost last.
    waiting: Vec<Resolving>,
    progress: Progress,
    /// What the last task is waiting for. Planning asks both sides, and is not kept here.
    asked: Option<Arc<Question>>,
    ruling: Ruling,
    /// Until it begins, if it starts from a position that is past the start of the set-up.
    opening: Option<Arc<rejoin::Opening>>,
}

impl XWing {
    pub(crate) fn is_planning(&self) -> bool {
        self.tasks.last() == Some(&Task::Plan)
    }

    /// The table with every dial that this copy of the game knows.
    pub(crate) fn table(&self) -> &View {
        &self.view
    }

    /// All that the referee has had to work out in this game.
    pub(crate) fn work(&self) -> u32 {
        self.progress.work
    }

    pub(crate) fn forget_facedown_cards(&mut self) {
        self.decks.iter_mut().for_each(Deck::forget_secrets);
    }

    /// For hiding dials and guessing them. Nothing else changes the table except by an event.
    pub(crate) fn table_mut(&mut self) -> &mut View {
        &mut self.view
    }

    /// The decision that is due, unless it is planning.
    pub(crate) fn question(&self) -> Option<&Decision> {
        self.asked.as_ref().map(|question| &question.decision)
    }

    /// Whether the two would go on alike under the same rules.
    pub(crate) fn stands_as(&self, other: &Self) -> bool {
        (&self.view, &self.tasks, &self.waiting, &self.asked)
            == (&other.view, &other.tasks, &other.waiting, &other.asked)
    }

    pub(crate) fn due_side(&self, seat: Seat) -> Option<Side> {
        Side::of(seat).filter(|_| self.due().contains(seat))
    }

    fn play<'a>(&'a mut self, chance: &'a mut Chance, events: &'a mut Events<Event>) -> Play<'a> {
        let Self { view, decks, tasks, waiting, progress, .. } = self;
        Play { view, decks, tasks, waiting, progress, chance, events }
    }
}

impl Game for XWing {
    const ID: &'static str = "xwing";
    const HAS_REAL_TABLE: bool = true;
    const SAVE_FORMAT: u32 = 3;
    const LATEST_SAVE_FORMAT: u32 = 6;
    const RECORD_FULL: Option<Refusal> = Some(Refusal::RecordFull);

    type Scenario = Scenario;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Decision = Decision;
    type Kind = Kind;

    fn new(scenario: &Scenario) -> Result<Self, Vec<FieldFault>> {
        scenario.lay_out(crate::scenario::Origin::Save)
    }

    fn begin(&mut self, chance: &mut Chance, events: &mut Events<Event>) {
        // What its positions play on by was tried when they were laid out.
        _ = self.open(chance, events);
    }

    fn save_format(history: &History<Self>) -> u32 {
        if history.scenario().positions.is_a_set_up() { Self::SAVE_FORMAT } else { Self::LATEST_SAVE_FORMAT }
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn due(&self) -> Seats {
        match &self.asked {
            Some(question) => Seats::only(question.side.seat()),
            None if self.is_planning() => {
                Side::BOTH.into_iter().filter(|side| !self.view.dials_locked[side.index()]).map(Side::seat).collect()
            }
            None => Seats::NONE,
        }
    }

    fn decision(&self, seat: Seat) -> Option<Decision> {
        let side = self.due_side(seat)?;
        Some(self.asked.as_ref().map_or_else(|| round::plan(&self.view, side), |question| question.decision.clone()))
    }

    fn decides_in_secret(&self, seat: Seat) -> bool {
        self.is_planning() && self.due().contains(seat)
    }

    fn is_setting_up(&self) -> bool {
        self.view.phase == Phase::Setup
    }

    fn accepts_draft(&self, seat: Seat, draft: &Command) -> bool {
        match (draft, self.due_side(seat), self.decision(seat)) {
            (Command::Deploy(setup), Some(side), Some(Decision::Deploy { .. })) => self.view.is_draft(side, setup),
            _ => self.accepts(seat, draft),
        }
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: &Command,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        if self.view.is_over() {
            return Err(Refusal::GameOver);
        }
        let side = self.due_side(seat).ok_or(Refusal::NotYourTurn)?;
        if *command == Command::CallTime {
            return self.play(chance, events).call_time();
        }
        let (asked, ruling) = (self.asked.take(), self.ruling);
        let mut play = self.play(chance, events);
        let answered = match &asked {
            _ if *command == Command::Concede => {
                play.emit(Event::Won { side: side.other(), how: Victory::Conceded });
                Ok(())
            }
            Some(question) if ruling == Ruling::Today => play.answer(question, command),
            Some(question) => play.answer_as_earlier(question, command),
            None => play.plan(side, command),
        };
        if answered.is_err() {
            self.asked = asked;
            return answered;
        }
        let (next, ruling) = match ruling {
            Ruling::Earlier => (play.run_by(Play::perform_as_earlier), Ruling::AskedEarlier),
            Ruling::Today | Ruling::AskedEarlier => (play.run(), Ruling::Today),
        };
        (self.asked, self.ruling) = (next.map(Arc::new), ruling);
        Ok(())
    }

    fn is_tick(command: &Command) -> bool {
        *command == Command::CallTime
    }

    fn obvious(&self, seat: Seat) -> Option<Command> {
        self.due_side(seat).and(self.view.obvious(self.question()?))
    }

    fn migrate(save: EarlierSave) -> Result<Stored<Scenario, Command, Event>, Faults> {
        crate::migrate::from_first_release(save)
    }

    fn go_by_earlier_rules(&mut self) -> bool {
        self.ruling = Ruling::Earlier;
        true
    }

    fn outcome(&self) -> Option<Outcome> {
        self.view.winner.map(|(side, _)| Outcome::Won(side.seat())).or(self.view.draw.map(|_| Outcome::Draw))
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.view.clone();
        view.hide_dials_from(viewer);
        view
    }

    fn witness(event: &Event, viewer: Viewer) -> Option<Event> {
        Some(match *event {
            Event::DialSet { side, ship, .. } if viewer != Viewer::Seat(side.seat()) => {
                Event::DialSet { side, ship, manoeuvre: None }
            }
            _ => event.clone(),
        })
    }

    fn show(view: &mut View, event: &Event) {
        view.show(event);
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::DialRevealed { .. } | Event::DialSeen { .. })
    }

    fn kinds(&self, seat: Seat, kinds: &mut Vec<Kind>) {
        if let Some(side) = self.due_side(seat) {
            random::kinds(&self.view, side, self.asked.as_ref().map(|question| &question.decision), kinds);
        }
    }

    fn sample(&self, seat: Seat, kind: Kind, rng: &mut PlayerRng) -> Command {
        let decision = self.asked.as_ref().map(|question| &question.decision);
        let sampled = Side::of(seat).and_then(|side| random::sample(&self.view, side, decision, kind, rng));
        sampled.unwrap_or(Command::Pass)
    }
}
