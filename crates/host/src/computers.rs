//! The computer's turns. The host says who is to think, and plays the plan. Its client finds the thread and the pace.

use rangeband_coach::{DecisionJob, Players, Setup};
use rangeband_core::{Computer, Deployment, Game, Level, Plan, Search, Seat, Viewer};

use crate::Host;

/// A crewmate whose plan a person has just overtaken thinks again, this often at most.
const TRIES: u8 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Computers {
    players: Players,

    refusals: u8,
    /// Counts the undos, redos and changes of players, each of which makes a plan that was under way stale.
    interruptions: u64,
}

impl Computers {
    pub fn new(levels: &[Option<Level>]) -> Self {
        Self { players: Players::new(levels.iter().copied()), refusals: 0, interruptions: 0 }
    }

    pub fn interrupt(&mut self) {
        self.interruptions += 1;
    }

    /// Forgets all that was planned.
    pub fn start_again(&mut self, levels: &[Option<Level>]) {
        *self = Self { interruptions: self.interruptions + 1, ..Self::new(levels) };
    }
}

/// One decision for the computer to make, on any thread.
#[derive(Clone)]
pub struct ComputerTurn<G> {
    decision_job: DecisionJob<G>,
    interruptions: u64,
}

/// What came of a [`ComputerTurn`]. Only the host can read it.
#[derive(Clone)]
pub struct Planned<G: Computer> {
    seat: Seat,
    moment: Option<u32>,
    plan: Plan<G>,

    interruptions: u64,
}

/// The computer found nothing that the rules allow, so play cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerStuck;

impl<G: Computer> ComputerTurn<G> {
    pub fn seat(&self) -> Seat {
        self.decision_job.seat
    }

    pub fn think(&self, search: &impl Search) -> Planned<G> {
        let (DecisionJob { seat, moment, .. }, plan) = (&self.decision_job, self.decision_job.plan(search));

        Planned { seat: *seat, moment: *moment, plan, interruptions: self.interruptions }
    }
}

impl<G: Game> Host<G> {
    /// Whether a person is due, at the screen or on a phone.
    pub fn awaits_a_person(&self) -> bool {
        self.seat.is_some() || !self.awaited_phones().is_empty()
    }

    /// What a computer crewmate sees, so that it can call out its cards. An opponent tells nothing.
    pub fn crewmates_view(&self, seat: Seat) -> Option<G::View> {
        (!G::IS_DUEL && self.level(seat).is_some()).then(|| self.record.game().view(Viewer::Seat(seat)))
    }
}

impl<G: Computer> Host<G> {
    /// When both are due, the computer lets the person finish first. A crewmate works beside them.
    pub fn computer_turn(&self) -> Option<ComputerTurn<G>> {
        let (game, may_think) = (self.record.game(), |moment: Option<u32>| moment.is_some() || !self.awaits_a_person());
        // This is asked in every frame, and a decision job copies the game.
        if !game.due().iter().any(|seat| may_think(game.moment(seat))) {
            return None;
        }
        let decision_job = self.computers.players.next(game, self.record.seed(), self.steps())?;
        may_think(decision_job.moment)
            .then_some(ComputerTurn { decision_job, interruptions: self.computers.interruptions })
    }

    /// Whether the turn is still the game's, so that thinking about it is of any use.
    pub fn is_current(&self, turn: &ComputerTurn<G>) -> bool {
        turn.interruptions == self.computers.interruptions
    }

    /// Plays a plan, unless it is stale. `after_each` is called after each command, so that it can be shown.
    pub fn play_planned(
        &mut self,
        planned: Planned<G>,
        mut after_each: impl FnMut(&Self),
    ) -> Result<(), ComputerStuck> {
        let Planned { seat, moment, plan, interruptions } = planned;
        if interruptions != self.computers.interruptions {
            return Ok(());
        }
        let is_whole = !plan.is_empty() || moment.is_some();
        let mut commands = (0..plan.len()).rev().zip(plan);
        let is_played = is_whole
            && commands
                .all(|(left, command)| self.play_part(seat, command, left == 0).map(|()| after_each(self)).is_ok());
        let computers = &mut self.computers;
        computers.refusals = if is_played { 0 } else { computers.refusals.saturating_add(1) };
        if is_played || computers.refusals >= TRIES {
            computers.players.note(seat, moment);
        }
        if is_played || moment.is_some() { Ok(()) } else { Err(ComputerStuck) }
    }

    /// What moves the game on when only computers play it, and all have planned.
    pub fn waiting_command(&self) -> Option<(Seat, G::Command)> {
        self.record.game().wait().filter(|_| self.people().is_empty())
    }
}

impl<G: Deployment> Host<G> {
    /// With the computer about, what it may know to complete the set-up of the seat at the screen, and a seed for that.
    pub fn to_complete(&self, draft: Option<G::Command>) -> Option<(Setup<G>, u64)> {
        let seat = self.seat.filter(|_| self.is_lab() || self.people().iter().count() == 1)?;
        Some((Setup { game: self.record.game().as_known_to(seat), seat, draft }, self.record.seed()))
    }
}
