//! What the words of an ability stand for, at the moment that it is used.

use crate::referee::Flown;
use crate::{ActionKind, BarAction, BombId, Card, CardRef, DamageCause, Fight, RollCause, Ship, ShipId, Side, Token};

/// What a window is about.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cue {
    pub subject: Option<ShipId>,
    pub other: Option<ShipId>,
    pub fight: Option<Fight>,
    pub detail: Option<Detail>,
    /// Of an action: its ship was stressed as it took it.
    pub was_stressed: bool,
    /// Of a token: an action on the bar gave it.
    pub is_by_action: bool,
    /// Of a token: another comes with it.
    pub has_more_to_come: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detail {
    Token(Token),
    Action(ActionKind),
    Bomb(BombId),
    /// A place in the subject's upgrades.
    Upgrade(u8),
    Damage(DamageCause),
    /// The ship is destroyed because it has left the table.
    Fled,
    /// What an attack has done to its target. `any_facedown` is of the cards that it dealt, as they lie now.
    Toll {
        suffered: u8,
        any_faceup: bool,
        any_facedown: bool,
    },
    Manoeuvre(Flown),
    /// It has a cause unless it is the roll of an attack.
    Dice {
        count: u8,
        defence: bool,
        cause: Option<RollCause>,
    },
}

impl Detail {
    /// The action that it is about. A SLAM is a manoeuvre too.
    pub(super) fn action(self) -> Option<ActionKind> {
        match self {
            Self::Action(action) => Some(action),
            Self::Manoeuvre(flown) if flown.is_slam => Some(ActionKind::Bar(BarAction::Slam)),
            _ => None,
        }
    }
}

impl Cue {
    pub fn about(subject: ShipId) -> Self {
        Self { subject: Some(subject), ..Self::default() }
    }

    pub fn with(self, detail: Detail) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn and(self, other: ShipId) -> Self {
        Self { other: Some(other), ..self }
    }

    pub fn during(self, fight: Option<Fight>) -> Self {
        Self { fight, ..self }
    }
}

/// What the words of an ability stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scope {
    pub side: Side,
    /// A victory or a score has none.
    pub card: Option<CardRef>,
    pub cue: Cue,
    pub chosen: Option<ShipId>,
}

impl Scope {
    pub fn of_side(side: Side) -> Self {
        Self { side, card: None, cue: Cue::default(), chosen: None }
    }

    pub fn of(ship: &Ship, card: Card, cue: Cue) -> Self {
        Self { side: ship.side, card: Some(ship.card_ref(card)), cue, chosen: None }
    }

    pub fn choosing(self, ship: ShipId) -> Self {
        Self { chosen: Some(ship), ..self }
    }

    pub(super) fn you(&self) -> Option<ShipId> {
        self.card.map(|card| card.ship)
    }
}
