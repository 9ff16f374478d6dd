//! Why a command is not allowed: the facts and the rule's number.

use rangeband_geometry::{Gap, Point};
use serde::Serialize;

use crate::{ActionKind, Blocker, CageId, ModelId, SectorId, Side, TerrainKindId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Refusal {
    GameOver,
    /// The save could not hold another step.
    RecordFull,
    NotYourTurn,
    /// The command answers another decision.
    NotNow,
    /// It names something that is not there, or not on offer.
    NotAnOption,
    NotANumber,

    BidTooHigh {
        sector: SectorId,
        bid: u8,
        most: u8,
    },
    BidsTooHigh {
        total: u32,
        most: u8,
    },
    SectorNotWon {
        sector: SectorId,
    },
    TooCostly {
        kind: TerrainKindId,
        cost: u8,
        bid: u8,
    },
    NoRoom {
        kind: TerrainKindId,
        sector: SectorId,
    },
    OutsideSector {
        sector: SectorId,
    },
    TerrainTooClose {
        to: Blocker,
        gap: Gap,
        least: f64,
    },
    TerrainNearEdge {
        gap: Gap,
        least: f64,
    },
    TerrainInZone {
        side: Side,
    },

    OfficerPicked {
        model: ModelId,
    },
    /// A pair needs two empty cages.
    NoCageForPartner {
        model: ModelId,
        partner: ModelId,
    },
    /// The remaining cages could not be filled.
    NoSecondPick {
        model: ModelId,
    },

    NotPlacedOnce {
        model: ModelId,
    },
    /// The gap runs from the zone's boundary to the farthest part of the base.
    OutsideZone {
        model: ModelId,
        gap: Gap,
    },
    Overlaps {
        model: ModelId,
        thing: Blocker,
    },
    PartnerTooFar {
        model: ModelId,
        partner: ModelId,
        gap: Gap,
        most: f64,
    },
    NotAtEdge {
        model: ModelId,
        gap: Gap,
    },
    OutsideHalf {
        model: ModelId,
    },
    ArrivesTooClose {
        model: ModelId,
        to: Blocker,
        gap: Gap,
        least: f64,
    },

    NotWaiting {
        model: ModelId,
    },
    Caged {
        model: ModelId,
    },
    FirstActivation,
    NotOutnumbered {
        waiting: u8,
        enemy: u8,
    },
    NoOfficer,
    TooLittleCommand {
        cost: u8,
        left: u8,
    },
    PushTooHigh {
        most: u8,
    },
    NothingToPush,

    OffTable {
        model: ModelId,
    },
    /// `at` is where the base's centre is stopped.
    Blocked {
        by: Blocker,
        at: Point,
    },
    /// The path enters a control zone, and then neither stops nor heads for its owner.
    ControlZone {
        enemy: ModelId,
        at: Point,
    },
    /// The path goes on after it meets an enemy.
    PastContact {
        enemy: ModelId,
        at: Point,
    },
    TooManyCorners {
        most: usize,
    },
    TooFar {
        cost: f64,
        allowance: f64,
    },
    MustLeaveCage {
        model: ModelId,
    },
    NotAnExit {
        cage: CageId,
        gap: Gap,
    },
    NoExit {
        model: ModelId,
    },

    /// An action of a free model.
    Engaged {
        enemy: ModelId,
    },
    /// An action of an engaged model.
    NotEngaged,
    /// Only a Charge or a Rush may end in contact.
    EndsInContact {
        enemy: ModelId,
    },
    StillInContact {
        enemy: ModelId,
    },
    /// An engaged model makes this action where it stands.
    MayNotMove {
        action: ActionKind,
    },
    NoEnemyInContact,
    NotInContact {
        enemy: ModelId,
        gap: Gap,
    },
    /// A model on a cage.
    Immune {
        model: ModelId,
    },

    NoRangedWeapon,
    NotLoaded,
    NothingToReload,
    NoTarget,
    OutOfRange {
        target: ModelId,
        gap: Gap,
        range: f64,
    },
    OutOfSight {
        target: ModelId,
        behind: Blocker,
    },
    NearerTarget {
        target: ModelId,
        nearer: ModelId,
        gap: Gap,
    },

    Insignificant {
        model: ModelId,
    },
    NoPrisoner,
    EnemyPrisoner {
        cage: CageId,
    },
    CageEmpty {
        cage: CageId,
    },
    NotAtCage {
        cage: CageId,
        gap: Gap,
    },
    CageGuarded {
        cage: CageId,
        guard: ModelId,
    },
}

impl Refusal {
    /// The measurement that decided it, to draw on the mat.
    pub fn gap(&self) -> Option<Gap> {
        match *self {
            Self::TerrainTooClose { gap, .. }
            | Self::TerrainNearEdge { gap, .. }
            | Self::OutsideZone { gap, .. }
            | Self::PartnerTooFar { gap, .. }
            | Self::NotAtEdge { gap, .. }
            | Self::ArrivesTooClose { gap, .. }
            | Self::NotAnExit { gap, .. }
            | Self::NotInContact { gap, .. }
            | Self::OutOfRange { gap, .. }
            | Self::NearerTarget { gap, .. }
            | Self::NotAtCage { gap, .. } => Some(gap),
            _ => None,
        }
    }

    pub fn rule(&self) -> &'static str {
        match self {
            Self::GameOver => "P-M27",
            Self::RecordFull => "",
            Self::NotYourTurn | Self::NotNow | Self::NotAnOption | Self::NotWaiting { .. } => "P-20",
            Self::NotANumber | Self::OffTable { .. } => "P-2",
            Self::BidTooHigh { .. }
            | Self::BidsTooHigh { .. }
            | Self::SectorNotWon { .. }
            | Self::TooCostly { .. }
            | Self::NoRoom { .. }
            | Self::OutsideSector { .. }
            | Self::TerrainTooClose { .. }
            | Self::TerrainNearEdge { .. }
            | Self::TerrainInZone { .. } => "P-16",
            Self::OfficerPicked { .. } => "P-M7",
            Self::NoCageForPartner { .. } | Self::NoSecondPick { .. } => "P-M10",
            Self::NotPlacedOnce { .. } | Self::Overlaps { .. } => "P-19",
            Self::OutsideZone { .. } => "P-M3",
            Self::PartnerTooFar { .. } => "P-11",
            Self::NotAtEdge { .. } | Self::OutsideHalf { .. } | Self::ArrivesTooClose { .. } => "P-10",
            Self::Caged { .. } => "P-M12",
            Self::FirstActivation | Self::NotOutnumbered { .. } => "P-21",
            Self::TooLittleCommand { .. } => "P-22",
            Self::NoOfficer | Self::PushTooHigh { .. } | Self::NothingToPush => "P-23",
            Self::Blocked { by: Blocker::Cage(_), .. } => "P-M21",
            Self::Blocked { .. }
            | Self::PastContact { .. }
            | Self::TooManyCorners { .. }
            | Self::EndsInContact { .. } => "P-25",
            Self::ControlZone { .. } => "P-26",
            Self::TooFar { .. } | Self::NoEnemyInContact | Self::NotInContact { .. } => "P-28",
            Self::MustLeaveCage { .. } | Self::NotAnExit { .. } => "P-M18",
            Self::NoExit { .. } => "P-M19",
            Self::Engaged { .. } | Self::NotEngaged => "P-24",
            Self::StillInContact { .. } | Self::MayNotMove { .. } => "P-29",
            Self::Immune { .. } => "P-M20",
            Self::NoRangedWeapon => "P-40",
            Self::NotLoaded | Self::NothingToReload => "P-12",
            Self::OutOfSight { .. } => "P-37",
            Self::NoTarget | Self::OutOfRange { .. } | Self::NearerTarget { .. } => "P-39",
            Self::EnemyPrisoner { .. } => "P-M16",
            Self::Insignificant { .. }
            | Self::NoPrisoner
            | Self::CageEmpty { .. }
            | Self::NotAtCage { .. }
            | Self::CageGuarded { .. } => "P-M14",
        }
    }
}
