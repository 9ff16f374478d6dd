//! The orders that a crewmate can be given, and all that it can say.

use rangeband_core::Seat;
use serde::{Deserialize, Serialize};

use crate::set::is_default;
use crate::{Action, Board, MOST_CREW, Phase, PlannedJob, SLOTS, Station, ThreatId, Turn, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Threat(ThreatId),
    /// In every phase.
    Computer,
    /// Once.
    Reactor(Zone),
    /// Go wherever this player goes, no more than a turn behind.
    Follow(Seat),
}

/// What a crewmate makes of its order in this phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Obeys,
    /// It obeyed in an earlier phase, and nothing is left to do.
    Done,
    Later(Phase),
    NoCard(Action),
    TooLate,
    /// Another sees to it first, or the reactor is full.
    Needless,
    /// There is nothing left to charge the reactor with.
    NoEnergy,
}

/// An action in a station, by the slot in which its card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub slot: Turn,
    pub station: Station,
    pub action: Action,
}

impl Deed {
    /// Each card of a board, with the station that it is played in. A heroic A, B or fight counts as a plain one.
    pub(crate) fn all(board: &Board, start: Station) -> impl Iterator<Item = Self> {
        board.actions().scan(start, |here, (slot, action)| {
            let station = std::mem::replace(here, action.leads_from(*here));
            Some(Self { slot, station, action: action.plain() })
        })
    }
}

/// Something that a crewmate asks of a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub of: Seat,
    pub need: Need,
    /// What the person is to do, or what the crewmate would do with the card.
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Need {
    Computer,
    /// For the crewmate's shot in this slot.
    Energy(Turn),
    Card,
}

/// A job that was announced and is now given up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChangeOfPlan {
    pub dropped: PlannedJob,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// One was given or withdrawn.
    Order,
    Threat(ThreatId),
    /// This player's cards have changed.
    Cards(Seat),
    NewCard,
}

/// All that a crewmate stands by. It replaces what the crewmate said before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speech {
    /// Its jobs in this phase, and those of the androids that it has programmed.
    #[serde(skip_serializing_if = "is_default")]
    pub jobs: Vec<PlannedJob>,
    /// The cards of its own by which it does them.
    #[serde(skip_serializing_if = "is_default")]
    pub deeds: Vec<Deed>,
    #[serde(skip_serializing_if = "is_default")]
    pub change: Option<ChangeOfPlan>,
    #[serde(skip_serializing_if = "is_default")]
    pub answer: Option<Answer>,
    #[serde(skip_serializing_if = "is_default")]
    pub request: Option<Request>,
    /// Whether its last request has just been met.
    #[serde(skip_serializing_if = "is_default")]
    pub thanks: bool,
}

impl Speech {
    /// Whether it fits a table with this many players. One from a damaged save may not.
    pub(super) fn is_sound(&self, players: usize) -> bool {
        let slots = usize::from(SLOTS);
        let mut deeds = self.deeds.iter().chain(self.request.iter().map(|request| &request.deed));
        let mut jobs = self.jobs.iter().chain(self.change.iter().map(|change| &change.dropped));
        self.jobs.len() <= MOST_CREW * slots
            && self.deeds.len() <= slots
            && deeds.all(|deed| (1..=SLOTS).contains(&deed.slot))
            && jobs.all(|job| (1..=slots).contains(&job.turns.len()) && job.member.index() < MOST_CREW)
            && self.request.is_none_or(|request| request.of.index() < players)
            && !matches!(self.request, Some(Request { need: Need::Energy(shot), .. }) if !(1..=SLOTS).contains(&shot))
    }
}
