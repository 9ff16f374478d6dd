//! The rules of X-Wing, first edition, with its missions and cards as data.
//!
//! [`XWing`] is the game. [`View`] is the table as a player knows it, and answers every question that needs no secret:
//! where a manoeuvre ends, whether a set-up is legal, the odds of a shot. Lengths are in millimetres.
//!
//! It knows no window and no wording: events and refusals are plain data. Start at `command` and `event` for what goes
//! in and comes out, then read `referee` for the rules in order. `table` is the state, `measure` the ruler, `script` the
//! language of cards and missions, `autoplay` the obvious answers, and `computer` the computer players.
//!
//! # Chance
//!
//! A die takes one outcome, which is its place in [`ATTACK_DIE`] or [`DEFENCE_DIE`]. Dice are rolled and rerolled in
//! the order of their places, and a contest rolls its attack dice first. A faceup damage card takes one outcome, its
//! place in its deck, and another each time that the outcome names a card that is not in the deck. A facedown card
//! takes none, since nobody has seen it. The toss for initiative takes one: the seat that wins it. A facedown card that
//! is picked at random takes one for its place among the ship's, and is then drawn like a faceup one. A Final Salvo
//! rolls the first side's dice first.

mod autoplay;
mod catalogue;
mod command;
mod computer;
mod decision;
mod dice;
mod event;
mod ids;
mod lab_facts;
mod manoeuvre;
mod measure;
mod migrate;
mod mission;
mod modifiers;
mod odds;
mod referee;
mod refusal;
mod rule_number;
mod scenario;
mod script;
mod table;
mod work;

pub use catalogue::OWN_OBSTACLES;
pub use catalogue::{Obstacle, ObstacleKind};
pub use event::Delivered;
pub use measure::{DropWay, Landing, Placement};
pub use script::DropRule;
pub use table::{BombId, BombState};

pub use catalogue::{
    BarAction, Cards, ConditionCard, DamageCard, DamageDeck, DamageTrait, Faction, Fitting, Import, Library, Offer,
    Pilot, ReadySquad, STANDARD_POINTS, SecondaryWeapon, ShipSlot, ShipType, Size, Slot, Squad, SquadFault, SquadShip,
    Stats, Upgrade, WeaponCost, xws_id,
};
pub use catalogue::{Building, Doubt, Erratum, Named, Terms, is_erratum, last_wave};
pub use command::{Action, ActionKind, Choice, Command, Kind, OtherRoll, RollTemplate, Setup, Weapon};
pub use computer::{Benefit, Bump, Motive, Purpose, Reason, Risks};
pub use decision::{About, ActionOption, AttackOption, CardUse, Decision, DialChoice, DialOption, DiceOption};
pub use dice::{ATTACK_DIE, DEFENCE_DIE, Dice, Die, Face, FaceSet, MAX_DICE, Source};
pub use event::{
    Advance, ContestRoll, Event, Flight, Forced, MoveKind, NoAction, NoAttack, RollCause, TokenCause, Victory,
};
pub(crate) use ids::CardSet;
pub use ids::{AsteroidId, Card, CardRef, ConditionId, DamageId, MarkerId, ObjectId, Piece, ShipId, ShipSet, Side};
pub use manoeuvre::{Bearing, Colour, DialChart, DialRows, Flank, Manoeuvre};
pub(crate) use measure::Grant;
pub use measure::{Aim, ArcSpan, BAND_WIDTH, BULLSEYE_WIDTH, FiringArc, Forecast, Quadrant, Range, Reposition};
pub use mission::{Anywhere, SpecialZone};
pub use mission::{
    Bound, BriefingLine, Contest, Delivery, Drift, Exit, Goals, Group, Haul, KeepOut, Limit, MAX_BRIEFING, Marker,
    Mission, MissionSide, Number, ObjectKind, Objective, Passing, Pieces, Placing, Reinforcements, Score, SetupStep,
    SpecialRule, Sum, Table, TableEdge, TokenShip, Value, Zone, ZoneFor, Zones,
};
pub(crate) use modifiers::{BothRolls, Loan, Modifier};
pub use odds::{AttackTokens, DefenceTokens, Described, Odds, WrongWord, attack_odds};
pub use referee::XWing;
pub use refusal::Refusal;
pub use rule_number::RuleNumber;
pub use scenario::{
    Applied, BySide, Dropped, Force, Held, OffTable, Pile, Played, Positions, Rearranging, Rules, Scenario,
    ScenarioFile, Sketch, Start, ThisRound, UnderWay, fields,
};
pub use script::{
    Abilities, Ability, Among, Amount, Ban, Change, Chooser, Cost, Count, DamageCause, DialTurn, DiceStep, Effect,
    Figure, FreeAction, Juncture, Moment, Moves, ObjectReach, Objects, Once, OtherTemplate, Permit, Presence, Rule,
    Ships, TemplateUse, Test, Until, Upgrades, WeaponKind, Which, Who, Window,
};
pub(crate) use script::{CardsUsed, Cue, Detail, Fight, Resolving, Scope, ScriptCheck};
pub use table::{
    Assigned, Asteroid, Attack, AttackStage, Bomb, BombKind, CardName, CardSide, CardToken, Dial, DiceTerm, Faceup,
    Fitted, Object, ObjectState, Phase, Role, Roll, Ship, ShipState, Shot, Spent, Token, Tokens, Treated, View,
};
pub(crate) use table::{DiceTerms, TokenTerms};
pub use table::{Salvo, Tournament};
