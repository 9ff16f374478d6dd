//! Why a command is not allowed.

use rangeband_geometry::Gap;
use serde::Serialize;

use crate::{ActionKind, CardRef, ContainerId, Manoeuvre, Piece, ShipId, Side, View, WeaponCost};

/// Each `gap` is the measured line, and each `limit` a length in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Refusal {
    GameOver,
    /// The save could not hold another step.
    RecordFull,
    NotYourTurn,
    /// The command does not answer the decision at hand.
    NotNow,
    /// It names a piece, card, weapon or token that is not among the options.
    NotAnOption,
    /// A pose or an offset is not a finite number.
    NotANumber,

    /// The set-up leaves the piece out, or has it twice.
    NotPlacedOnce {
        piece: Piece,
    },
    OffTable {
        piece: Piece,
    },
    /// `gap` runs from the piece's farthest corner to the nearest edge that its side may use.
    OutsideZone {
        piece: Piece,
        side: Side,
        gap: Gap,
        limit: f64,
    },
    NearNeutralEdge {
        piece: Piece,
        gap: Gap,
        limit: f64,
    },
    ContainersTooClose {
        container: ContainerId,
        other: ContainerId,
        gap: Gap,
        limit: f64,
    },
    NearContainer {
        ship: ShipId,
        container: ContainerId,
        gap: Gap,
        limit: f64,
    },
    Overlaps {
        piece: Piece,
        other: Piece,
    },
    EscortCount {
        wanted: u8,
        found: u8,
    },
    NoSmuggler,
    /// The ships that the side has yet to deploy would not fit.
    NoRoomLeft,
    AsteroidNearEdge {
        gap: Gap,
        limit: f64,
    },
    AsteroidsTooClose {
        other: Piece,
        gap: Gap,
        limit: f64,
    },

    NotOnDial {
        ship: ShipId,
        manoeuvre: Manoeuvre,
    },
    Ionised {
        ship: ShipId,
    },
    DialNotSet {
        ship: ShipId,
    },
    /// The smuggler is gone, so the token has to go to another ship.
    SmugglerNeeded,
    AlreadyEscort {
        ship: ShipId,
    },

    Stressed {
        ship: ShipId,
    },
    /// The ship does not have this action.
    NoSuchAction {
        action: ActionKind,
    },
    AlreadyDone {
        action: ActionKind,
    },
    /// The card that grants this free action does not grant that one.
    NotGranted {
        action: ActionKind,
        card: CardRef,
    },
    /// A card forbids it.
    Forbidden {
        card: CardRef,
    },
    LockOutOfRange {
        target: ShipId,
        range: u8,
    },
    /// This card's ship can be locked, so no other may be.
    MustLock {
        card: CardRef,
    },
    /// The ship has dropped a bomb this round.
    OneBomb,
    StealOutOfRange {
        container: ContainerId,
        range: u8,
        limit: u8,
    },
    /// No ship meets the card's terms.
    NoShipToPick {
        card: CardRef,
    },
    RollTooFar {
        offset: f64,
        limit: f64,
    },
    /// A boost or barrel roll would end on a ship or an asteroid.
    Blocked {
        by: Piece,
    },
    TemplateOnAsteroid {
        asteroid: Piece,
    },
    WouldLeaveTable,

    OnAsteroid {
        ship: ShipId,
    },
    Touching {
        target: ShipId,
    },
    OutOfArc {
        target: ShipId,
    },
    /// `reach` is the weapon's nearest and farthest band.
    OutOfRange {
        target: ShipId,
        gap: Gap,
        range: u8,
        reach: (u8, u8),
    },
    WeaponNeeds {
        cost: WeaponCost,
    },
    /// The weapon could target this card's ship, which guards the target.
    Guarded {
        card: CardRef,
    },
    /// An extra attack is made with the primary weapon.
    PrimaryOnly {
        card: CardRef,
    },
    /// That token or card has already been used on this roll.
    AlreadyUsed,
    /// The die was rerolled before, or a card has pinned it.
    CannotReroll {
        die: u8,
    },
    /// The player must pick from 1 to `up_to` different dice, of those that the option lists.
    WrongDice {
        up_to: u8,
    },
}

impl Refusal {
    /// As [`Refusal::rule`], but in a dogfight the standard rule where the mission has one of its own.
    pub fn rule_in(&self, view: &View) -> &'static str {
        match self {
            _ if view.dogfight.is_none() => self.rule(),
            Self::GameOver => "X-59",
            Self::NotPlacedOnce { .. } | Self::OutsideZone { .. } | Self::Overlaps { .. } => "X-58",
            _ => self.rule(),
        }
    }

    /// The number of the rule that refuses, such as "X-M7".
    pub(crate) fn rule(&self) -> &'static str {
        match self {
            Self::GameOver => "X-M25",
            Self::RecordFull => "",
            Self::NotYourTurn | Self::NotNow | Self::NotAnOption => "X-35",
            Self::NotANumber | Self::OffTable { .. } => "X-1",
            Self::NotPlacedOnce { piece: Piece::Container(_) } => "X-M3",
            Self::NotPlacedOnce { .. } => "X-M33",
            Self::OutsideZone { piece: Piece::Container(_), .. } => "X-M3",
            Self::OutsideZone { side: Side::Rebel, .. } => "X-M6",
            Self::NearNeutralEdge { piece: Piece::Container(_), .. } | Self::ContainersTooClose { .. } => "X-M4",
            Self::OutsideZone { .. } | Self::NearNeutralEdge { .. } => "X-M1",
            Self::NearContainer { .. } => "X-M7",
            Self::Overlaps { .. } => "X-M32",
            Self::EscortCount { .. } => "X-M2",
            Self::NoSmuggler => "X-M8",
            Self::NoRoomLeft => "X-58",
            Self::OneBomb => "X-52",
            Self::AsteroidNearEdge { .. } | Self::AsteroidsTooClose { .. } => "X-57",
            Self::NotOnDial { .. } | Self::DialNotSet { .. } => "X-36",
            Self::Ionised { .. } => "X-51",
            Self::SmugglerNeeded => "X-M38",
            Self::AlreadyEscort { .. } => "X-M20",
            Self::Stressed { .. } => "X-50",
            Self::NoSuchAction { action: ActionKind::Steal } | Self::StealOutOfRange { .. } => "X-M9",
            Self::NotGranted { action: ActionKind::Steal, .. } | Self::AlreadyDone { action: ActionKind::Steal } => {
                "X-M36"
            }
            Self::NoSuchAction { .. }
            | Self::AlreadyDone { .. }
            | Self::NotGranted { .. }
            | Self::LockOutOfRange { .. }
            | Self::NoShipToPick { .. } => "X-49",
            Self::Forbidden { .. } | Self::PrimaryOnly { .. } | Self::MustLock { .. } | Self::Guarded { .. } => "X-6",
            Self::RollTooFar { .. } => "X-14",
            Self::Blocked { .. } | Self::TemplateOnAsteroid { .. } | Self::WouldLeaveTable => "X-16",
            Self::OnAsteroid { .. } => "X-23",
            Self::Touching { .. } => "X-21",
            Self::OutOfArc { .. } => "X-29",
            Self::OutOfRange { .. } | Self::WeaponNeeds { .. } => "X-41",
            Self::AlreadyUsed | Self::CannotReroll { .. } => "X-45",
            Self::WrongDice { .. } => "X-43",
        }
    }
}
