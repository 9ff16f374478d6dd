//! The rules of X-Wing, first edition, for the standard game and the mission Den of Thieves.
//!
//! [`XWing`] is the game. [`View`] is the table as a player knows it, and answers every question that needs no secret:
//! where a manoeuvre ends, whether a set-up is legal, the odds of a shot. Lengths are in millimetres.
//!
//! It knows no window and no wording: events and refusals are plain data. Start at `command` and `event` for what goes
//! in and comes out, then read `play` for the rules in order. `measure` is the ruler, and `computer` the computer
//! players.
//!
//! # Chance
//!
//! A die takes one outcome, which is its place in [`ATTACK_DIE`] or [`DEFENCE_DIE`]. Dice are rolled and rerolled in
//! the order of their places, and a steal rolls its attack dice first. A faceup damage card takes one outcome, its
//! place in its deck, and another each time that the outcome names a card that is not in the deck. A facedown card
//! takes none, since nobody has seen it. The toss for initiative takes one: the seat that wins it. A facedown card that
//! is picked at random takes one for its place among the ship's, and is then drawn like a faceup one.

mod cards;
mod command;
mod computer;
mod decision;
mod dice;
mod event;
mod ids;
mod manoeuvre;
mod measure;
mod odds;
mod play;
mod refusal;
mod scenario;
mod setup;
mod view;
mod xws;

pub use cards::{
    Ability, Arcs, BarAction, Cards, Change, Condition, DamageCard, DamageDeck, DamageTrait, DialTurn, DiceStep,
    Effect, FreeAction, Library, Limit, Moves, Offer, Pick, Pilot, ReadySquad, Rule, SecondaryWeapon, ShipSlot,
    ShipType, Size, Slot, Squad, SquadFault, SquadShip, Stats, Trigger, Upgrade, WeaponCost,
};
pub use command::{Action, ActionKind, Choice, Command, Kind, Setup, Weapon};
pub use computer::{Benefit, Motive, Purpose, Reason};
pub use decision::{ActionOption, AttackOption, Decision, DialChoice, DialOption, DiceOption};
pub use dice::{ATTACK_DIE, DEFENCE_DIE, Dice, Die, Face, MAX_DICE, Source};
pub use event::{Advance, Event, Flight, Forced, MoveKind, NoAction, NoAttack, RollCause, TokenCause, Victory};
pub use ids::{AsteroidId, Card, CardRef, CardSet, ContainerId, DamageId, Piece, ShipId, ShipSet, Side};
pub use manoeuvre::{Bearing, Colour, DialChart, Flank, Manoeuvre};
pub use measure::{BAND_WIDTH, CONTAINER_LENGTH, CONTAINER_WIDTH, Forecast, Range, Reposition, container_shape};
pub use odds::{AttackTokens, DefenceTokens, Odds, attack_odds, steal_chance};
pub use play::XWing;
pub use refusal::Refusal;
pub use scenario::{Dogfight, Force, Mission, Positions, Scenario, ScenarioFile, Start, Table};
pub use setup::{KeepOut, TableEdge, Zones};
pub use view::{
    Asteroid, Attack, Bomb, BombKind, CardName, Container, ContainerState, Dial, Faceup, Fitted, Phase, Roll, Score,
    Ship, Shot, Token, Tokens, View,
};
pub use xws::{Import, xws_id};
