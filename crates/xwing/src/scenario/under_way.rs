//! How far a game has come, in a position that is past its start.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::script::is_default;
use crate::{Command, Phase, ShipId, Side, Start};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UnderWay {
    pub round: u16,
    pub phase: Phase,
    /// In planning, the side that has yet to lock its dials when the other has.
    #[serde(skip_serializing_if = "is_default")]
    pub to_act: Option<Side>,
    /// The ship whose activation or turn to attack it is. With none, it is the next of those that have not acted.
    #[serde(skip_serializing_if = "is_default")]
    pub active: Option<ShipId>,
    /// That ship has flown its manoeuvre, and its action comes next.
    #[serde(skip_serializing_if = "is_default")]
    pub has_flown: bool,
    /// In the Planning phase, the one ship of the side `to_act` whose dial a card has unlocked.
    #[serde(skip_serializing_if = "is_default")]
    pub redialling: Option<ShipId>,
    /// The match clock has run out, so this round is the last.
    #[serde(skip_serializing_if = "is_default")]
    pub time_called: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub counters: BTreeMap<String, u16>,
    /// The points that each side has for ships that the position does not list.
    #[serde(skip_serializing_if = "is_default")]
    pub points_scored: BySide<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub reinforcements: Vec<(Side, Start)>,
    /// Those that each side may call in this round's End phase.
    #[serde(skip_serializing_if = "is_default")]
    pub reinforcements_due: BySide<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub bombs: Vec<Dropped>,
    #[serde(skip_serializing_if = "is_default")]
    pub decks: BySide<Pile>,
    /// The asteroids that are not on the table, which the list of their positions passes over.
    #[serde(skip_serializing_if = "is_default")]
    pub asteroids_waiting: Vec<u8>,
}

impl Default for UnderWay {
    fn default() -> Self {
        Self {
            round: 1,
            phase: Phase::Planning,
            to_act: None,
            active: None,
            has_flown: false,
            redialling: None,
            time_called: false,
            counters: BTreeMap::new(),
            points_scored: BySide::default(),
            reinforcements: Vec::new(),
            reinforcements_due: BySide::default(),
            bombs: Vec::new(),
            decks: BySide::default(),
            asteroids_waiting: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BySide<T: Default + PartialEq> {
    #[serde(skip_serializing_if = "is_default")]
    pub rebel: T,
    #[serde(skip_serializing_if = "is_default")]
    pub imperial: T,
}

impl<T: Default + PartialEq> BySide<T> {
    pub(super) fn of(each: impl Fn(Side) -> T) -> Self {
        Self { rebel: each(Side::First), imperial: each(Side::Second) }
    }
}

impl<T: Default + PartialEq> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        if side == Side::First { &self.rebel } else { &self.imperial }
    }
}

impl<T: Default + PartialEq> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        if side == Side::First { &mut self.rebel } else { &mut self.imperial }
    }
}

/// A bomb on the table, with the ship and the card that dropped it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dropped {
    pub ship: ShipId,
    pub card: String,
    pub x: f64,
    pub y: f64,
    #[serde(default)]
    pub heading: f64,
    /// Tells it from the other tokens of that card. If it is taken, the next free one serves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: u8,
}

/// What has become of a side's damage deck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pile {
    #[serde(skip_serializing_if = "is_default")]
    pub discards: Vec<String>,
    /// How many cards are left to draw, if that is not all those that are on no ship and are no discards.
    #[serde(skip_serializing_if = "is_default")]
    pub left: Option<u8>,
}

/// A decision as a save has it, with the outcomes of chance that followed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub side: Side,
    pub command: Command,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Vec<u32>,
}
