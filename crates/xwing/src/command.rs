//! What a player can ask to do.

use rangeband_geometry::Pose;
use serde::{Deserialize, Serialize};

use crate::{
    AsteroidId, BarAction, Bearing, Card, CardRef, DamageId, Face, FiringArc, Flank, Manoeuvre, MarkerId, ObjectId,
    Piece, Quadrant, ShipId, Side, Source, TableEdge, Token, Treated,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    GiveInitiative(Side),
    PlaceAsteroid {
        asteroid: AsteroidId,
        pose: Pose,
    },
    Deploy(Setup),
    SetDial {
        ship: ShipId,
        manoeuvre: Manoeuvre,
    },
    LockDials,
    /// Names the ship that goes next, takes a role, or receives a card's effect.
    Pick(ShipId),
    Act(Action),
    Attack {
        weapon: Weapon,
        target: ShipId,
    },
    /// Spends a token or uses a card on the dice. `dice` are the places of those to change, if the player picks them.
    Modify {
        source: Source,
        dice: Vec<u8>,
    },
    /// Uses an optional card effect that needs no ship picked.
    UseCard,

    Choose(Choice),
    /// Takes no action, holds fire, leaves the dice, declines a card, or leaves a token where it is.
    Pass,
    /// Gives up the game. It answers any decision, and is of no [`Kind`], so the `random` player never picks it.
    Concede,
    /// Makes this round the last, when the match clock has run out. It is of no [`Kind`], and answers no decision.
    CallTime,
}

/// One answer to [`Decision::Choose`](crate::Decision::Choose).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// To fly in place of the revealed one, or as a card's action.
    Manoeuvre(Manoeuvre),
    /// To fly in place of the revealed one, though it may not be on the dial.
    Treat(Treated),
    /// To deal to the target, or to repair.
    Damage(DamageId),
    /// To deploy on.
    Edge(TableEdge),
    /// A place in the ship's upgrades.
    Upgrade(u8),
    /// Of a dual card.
    Side(crate::CardSide),
    /// A place in `View::replacements`.
    Replacement(u8),
    /// The card whose ability, or whose bomb, goes next.
    Card(CardRef),
    /// A place among the branches that a card leaves to a player.
    Branch(u8),
    /// To lose to a jam token.
    Token(Token),
    /// The lock on this ship, to lose to a jam token.
    Lock(ShipId),
    Face(Face),
    Number(u8),
    /// A place in the roll.
    Die(u8),
    /// How far ahead of the template's middle a Tallon roll ends, in millimetres.
    Slide(i8),
    Arc(Quadrant),
    /// A token that may be placed by hand need not be one of the options.
    Drop(crate::Landing),
    Obstacle(AsteroidId),
    /// That an attack is from.
    FiringArc(FiringArc),
}

impl Choice {
    pub fn manoeuvre(self) -> Option<Manoeuvre> {
        if let Self::Manoeuvre(manoeuvre) | Self::Treat(Treated { manoeuvre, .. }) = self {
            Some(manoeuvre)
        } else {
            None
        }
    }
}

/// One side's whole set-up, or a draft of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub pieces: Vec<(Piece, Pose)>,
    /// The roles that it gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub markers: Vec<(MarkerId, ShipId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Focus,
    Evade,
    Lock(ShipId),
    /// `offset` is how far ahead of its old place the ship ends, in millimetres; behind is negative.
    BarrelRoll {
        flank: Flank,
        offset: f64,
    },
    OtherRoll(OtherRoll),
    Boost(Bearing),
    Slam(Manoeuvre),
    Cloak,
    RotateArc(Quadrant),
    Jam(ShipId),
    Reinforce {
        aft: bool,
    },
    Coordinate(ShipId),
    Reload,
    /// The action on one of the ship's cards that is aimed at an object.
    Object {
        card: Card,
        object: ObjectId,
    },
    /// The action on one of the ship's cards, and the ship that it picks, if it picks one.
    Card {
        card: Card,
        target: Option<ShipId>,
    },
    /// The second action of the upgrade at this place.
    Second(u8),
}

/// A barrel roll along a template that a card gives (X-L20).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherRoll {
    pub flank: Flank,
    pub template: RollTemplate,
    /// How far ahead of the middle of the ship's side the template starts, in millimetres.
    pub start: i8,
    /// How far ahead of the template's far end the middle of the ship's side ends.
    pub end: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RollTemplate {
    /// The straight 2.
    Long,
    /// A bank that curves towards the ship's front.
    Forward,
    Backward,
}

/// An action, whatever it is aimed at. A ship does each at most once a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum ActionKind {
    Bar(BarAction),
    Card(Card),
}

impl Action {
    pub fn kind(self) -> ActionKind {
        match self {
            Self::Focus => ActionKind::Bar(BarAction::Focus),
            Self::Evade => ActionKind::Bar(BarAction::Evade),
            Self::Lock(_) => ActionKind::Bar(BarAction::Lock),
            Self::BarrelRoll { .. } | Self::OtherRoll(_) => ActionKind::Bar(BarAction::BarrelRoll),
            Self::Boost(_) => ActionKind::Bar(BarAction::Boost),
            Self::Slam(_) => ActionKind::Bar(BarAction::Slam),
            Self::Cloak => ActionKind::Bar(BarAction::Cloak),
            Self::RotateArc(_) => ActionKind::Bar(BarAction::RotateArc),
            Self::Jam(_) => ActionKind::Bar(BarAction::Jam),
            Self::Reinforce { .. } => ActionKind::Bar(BarAction::Reinforce),
            Self::Coordinate(_) => ActionKind::Bar(BarAction::Coordinate),
            Self::Reload => ActionKind::Bar(BarAction::Reload),
            Self::Second(upgrade) => ActionKind::Card(Card::Upgrade(upgrade)),
            Self::Card { card, .. } | Self::Object { card, .. } => ActionKind::Card(card),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Weapon {
    Primary,
    /// A place in `Ship::upgrades`.
    Secondary(u8),
}

/// A family of commands, from which the `random` player picks evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    GiveInitiative,
    PlaceAsteroid,
    Deploy,
    SetDial,
    LockDials,
    Pick,
    Act(ActionKind),
    Attack(Weapon),
    Modify(Source),
    UseCard,
    Choose,
    Pass,
}
