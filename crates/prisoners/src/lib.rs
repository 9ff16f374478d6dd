//! The rules of Prisoners: a skirmish in which each company starts with two of its models in cages.
//!
//! [`Prisoners`] is the game. [`View`] is the table as a player knows it, and answers every question that needs no
//! secret: where a model can go, whom it may shoot, the odds of an exchange. Lengths are in fathoms, from the
//! south-west corner, with y running north.
//!
//! It knows no window and no wording: events and refusals are plain data. Start at `command` and `event` for what goes
//! in and comes out, then read `play` for the rules in order. `path` judges moves, `fight` rolls the dice, and
//! `computer` holds the computer players.
//!
//! # Chance
//!
//! A die takes one outcome, which is its face less one. The attacker rolls, then rolls misses again from the first
//! on, and then the defender does the same. The toss for dominance takes one: the seat that wins it.

mod act;
mod command;
mod company;
mod computer;
mod decision;
mod event;
pub mod fields;
mod fight;
mod figure;
mod ids;
mod lab_facts;
mod measure;
mod path;
mod play;
mod refusal;
mod rules;
mod scenario;
mod setup;
mod view;

pub use command::{Action, ActionKind, Command, Feature, Kind, Placement};
pub use company::{Company, DamageTable, Icon, Keyword, MAX_DICE, Profile, RangedWeapon, Rank};
pub use computer::{Motive, MoveAim, PlanReason, TargetRole};
pub use decision::{ActionOption, Actions, Decision, Follow, PrisonerOption, SectorOption, TerrainOption};
pub use event::{Activation, DominanceCause, Ending, Event, Roll, Source};
pub use fight::{Blow, Fight, FightKind, Modifier, Modifiers, Odds};
pub use figure::{Back, Body, Both, Coat, Figure, Hand, Head, Legs};
pub use ids::{Blocker, CageId, MAX_COMPANY, ModelId, ModelSet, SectorId, Side, TerrainId, TerrainKindId};
pub use measure::{Sight, SightLine, Target};
pub use path::{Area, Areas, ContactReach, Move, Planner};
pub use play::Prisoners;
pub use refusal::Refusal;
pub use rules::{CageSpot, RuleChanges, Rules, TerrainKind, TerrainSpot, Trait};
pub use scenario::{
    Active, Force, Ground, Library, MOST_CAGES, MOST_PIECES, Positions, Progress, ReadyCompany, Scenario, ScenarioFile,
    Start, UnderWay,
};
pub use view::{Bid, Cage, CompanyState, Model, Phase, Place, Pool, Score, Terrain, View};
