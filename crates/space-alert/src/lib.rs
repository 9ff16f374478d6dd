//! The rules of Space Alert: a timed planning round, then a resolution with no decisions left in it.
//!
//! [`SpaceAlert`] is the whole game. [`resolve`] and [`Odds`] stand alone, for whoever has a [`Mission`] and boards,
//! and a [`Solver`] finds the boards.
//!
//! It knows no window and reads no clock: time passes only by command. Start at `game`, then read `planning` for the
//! first round and `resolution` for the second. `crewmate` and `solver` are the computer's, and share `search`.

mod board;
mod campaign;
mod card;
mod crewmate;
mod event;
mod expansion;
pub mod fields;
mod forecast;
mod game;
mod identity;
mod job;
mod mission;
mod numbers;
mod planning;
mod random_mission;
mod resolution;
mod scenario;
mod search;
mod set;
mod ship;
mod solver;
mod table;
mod talk;
mod threat;
mod threat_index;
mod timeline;
mod trajectory;
mod view;

pub use board::{Board, SLOTS, Slide};
pub use campaign::{
    CAMPAIGN_MISSIONS, Campaign, Damage, LogEntry, NextMission, REPAIRS_A_ZONE, Repair, RepairRefusal, Repairs,
};
pub use card::{Action, Card, Cards, Half};
pub use event::{Call, Command, Event, Refusal, Source};
pub use forecast::{Forecast, Mishap, ThreatEnd};
pub use game::{Decision, Kind, Motive, SpaceAlert};
pub use identity::{Identity, SeatColour};
pub use job::{Job, PlannedJob};
pub use mission::{Mission, Mode, Setup, Threat};
use numbers::MOST_THREATS;
pub use numbers::{MOST_CREW, MemberId, Phase, Seconds, ThreatId, Turn};
pub use planning::{BoardSlot, Gift, Hand, Laid, Planning, Player};
pub use resolution::{
    ActionResult, Delay, Ending, Fate, Fraction, Idle, Listener, Loss, Member, Moment, Odds, Piles, Report, Score,
    Ship, Squad, Stage, State, ThreatActionResult, ThreatState, TileOrder, Tiles, Used, Weapon, resolve,
};
pub use scenario::{Clock, Hands, Level, PlanningSettings, Round, Scenario, ScenarioFile};
pub use set::{Element, Set};
pub use ship::{PerZone, Station, Store, System, Tile, Way, Zone};
pub use solver::{Deck, Hint, Puzzle, Solution, Solver};
pub use table::{TableGame, TableThreat};
pub use talk::{Answer, ChangeOfPlan, Deed, Need, Order, Reason, Request, Speech, Talk};
pub use threat::{Amount, Aura, Body, Colour, Doom, Effect, Picture, ThreatCard, Trait, Victims, Zones};
pub use timeline::{Announcement, Cue, Silence, Soundtrack, TRANSFER_SECONDS, ThreatCall, Timeline, Track};
pub use trajectory::{Lane, Mark, Trajectories, Trajectory, distance};
pub use view::{Step, View};
