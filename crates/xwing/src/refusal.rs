//! Why a command is not allowed.

use rangeband_geometry::Gap;
use serde::Serialize;

use crate::{
    ActionKind, Card, CardRef, Manoeuvre, MarkerId, ObjectId, Piece, RuleNumber, SetupStep, ShipId, Token, View,
    WeaponCost,
};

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
        gap: Gap,
        limit: f64,
        rule: RuleNumber,
    },
    NearEdge {
        piece: Piece,
        gap: Gap,
        limit: f64,
        rule: RuleNumber,
    },
    TooClose {
        piece: Piece,
        other: Piece,
        gap: Gap,
        limit: f64,
        rule: RuleNumber,
    },
    /// `gap` runs to the nearest of the pieces that it has to be near.
    TooFar {
        piece: Piece,
        gap: Gap,
        limit: f64,
        rule: RuleNumber,
    },
    NotCentred {
        piece: Piece,
    },
    Overlaps {
        piece: Piece,
        other: Piece,
    },
    RoleCount {
        marker: MarkerId,
        wanted: u8,
        found: u8,
    },
    /// The pieces that are yet to be placed would not fit.
    NoRoomLeft,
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
    /// The ship that had the role is gone, so it has to go to another.
    RoleNeeded {
        marker: MarkerId,
    },
    HasRole {
        ship: ShipId,
        marker: MarkerId,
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
    /// The card lets the ship lock only what is farther off.
    LockTooNear {
        target: ShipId,
        card: CardRef,
    },
    /// Of a jam action, or with a friend of a coordinate action.
    TargetOutOfRange {
        target: ShipId,
        range: u8,
        limit: u8,
        is_friend: bool,
    },
    /// This card's ship can be locked, so no other may be.
    MustLock {
        card: CardRef,
    },
    /// The ship has dropped a bomb this round.
    OneBomb,
    BombOffTable,
    BombNotTouching,
    BombNearEnemy {
        ship: ShipId,
        range: u8,
    },
    MineUnderShip {
        ship: ShipId,
    },
    /// None is in the arc and the range that the card needs.
    NoObstacle {
        card: CardRef,
    },
    ObjectOutOfRange {
        card: CardRef,
        object: ObjectId,
        range: u8,
        limit: u8,
    },
    /// Neither the ship's base lies on it, nor that of an enemy which it touches.
    NotOnObject {
        card: CardRef,
        object: ObjectId,
    },
    /// What the card's action begins with cannot be done.
    NothingToDo {
        card: CardRef,
    },
    Cloaked {
        ship: ShipId,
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
    /// The card that grants this extra attack names another weapon.
    WrongWeapon {
        card: CardRef,
    },
    /// The card that grants this extra attack names another target.
    WrongTarget {
        card: CardRef,
    },
    /// That token or card has already been used on this roll.
    AlreadyUsed,
    /// A card that has been used keeps it from being, for the rest of the roll.
    RuledOut,
    /// The defender is in the attacker's bullseye arc.
    InBullseye,
    /// The die was rerolled before, or a card has pinned it.
    CannotReroll {
        die: u8,
    },
    /// The player must pick at most `up_to` different dice, of those that the option lists.
    WrongDice {
        up_to: u8,
    },
}

impl Refusal {
    /// The number of the rule that refuses, such as "X-M7".
    pub fn rule_in(&self, view: &View) -> &'static str {
        let mission = &view.mission;
        let or = |rule: Option<RuleNumber>, usual| rule.map(|it| it.0).filter(|it| !it.is_empty()).unwrap_or(usual);
        let of_marker = |marker: MarkerId| or(mission.markers.get(marker.index()).map(|it| it.rule), "X-N2");
        let of_card = |card| or(view.special_rule(card).map(|it| it.rule), "X-49");
        let of_step = |piece| match view.assignment(piece).and_then(|it| mission.setup.get(it.step)) {
            Some(&SetupStep::Place { rule, .. }) => or(Some(rule), "X-N2"),
            Some(SetupStep::Asteroids { .. }) => "X-57",
            Some(_) => "X-58",
            None => "X-N8",
        };
        match *self {
            Self::GameOver => view.winner.map(|it| it.1).or(view.draw).map_or("X-N5", |how| view.rule_of(how)),
            Self::RecordFull => "",
            Self::NotYourTurn | Self::NotNow | Self::NotAnOption => "X-35",
            Self::NotANumber | Self::OffTable { .. } => "X-1",
            Self::NotPlacedOnce { piece } | Self::Overlaps { piece, .. } | Self::NotCentred { piece } => of_step(piece),
            Self::OutsideZone { piece, rule, .. }
            | Self::NearEdge { piece, rule, .. }
            | Self::TooClose { piece, rule, .. }
            | Self::TooFar { piece, rule, .. } => or(Some(rule), of_step(piece)),
            Self::RoleCount { marker, .. } | Self::RoleNeeded { marker } | Self::HasRole { marker, .. } => {
                of_marker(marker)
            }
            Self::NoRoomLeft => "X-N2",
            Self::OneBomb => "X-52",
            Self::BombOffTable | Self::BombNotTouching | Self::BombNearEnemy { .. } | Self::MineUnderShip { .. } => {
                "X-L40"
            }
            Self::NoObstacle { .. } => "X-L37",
            Self::NotOnDial { .. } | Self::DialNotSet { .. } => "X-36",
            Self::Ionised { .. } => "X-51",
            Self::Stressed { .. } => "X-50",
            Self::Forbidden { card: CardRef { card: Card::Token(Token::WeaponsDisabled), .. } } => "X-L27",
            Self::TargetOutOfRange { is_friend: false, .. } => "X-L29",
            Self::TargetOutOfRange { is_friend: true, .. } => "X-L31",
            Self::LockTooNear { .. } => "X-6",
            Self::Cloaked { .. } | Self::Forbidden { card: CardRef { card: Card::Token(_), .. } } => "X-L24",
            Self::ObjectOutOfRange { card, .. }
            | Self::NotOnObject { card, .. }
            | Self::NoShipToPick { card }
            | Self::NothingToDo { card } => of_card(card.card),
            Self::NoSuchAction { action: ActionKind::Card(card) }
            | Self::Forbidden { card: CardRef { card: card @ Card::Rule(_), .. } } => of_card(card),
            Self::NoSuchAction { .. }
            | Self::AlreadyDone { .. }
            | Self::NotGranted { .. }
            | Self::LockOutOfRange { .. } => "X-49",
            Self::Forbidden { .. } | Self::WrongWeapon { .. } | Self::MustLock { .. } | Self::Guarded { .. } => "X-6",
            Self::RollTooFar { .. } => "X-14",
            Self::Blocked { .. } | Self::TemplateOnAsteroid { .. } | Self::WouldLeaveTable => "X-16",
            Self::OnAsteroid { .. } => "X-23",
            Self::Touching { .. } => "X-21",
            Self::WrongTarget { .. } => "X-L50",
            Self::OutOfArc { .. } => "X-29",
            Self::OutOfRange { .. } | Self::WeaponNeeds { .. } => "X-41",
            Self::InBullseye => "X-L35",
            Self::AlreadyUsed | Self::RuledOut | Self::CannotReroll { .. } => "X-45",
            Self::WrongDice { .. } => "X-43",
        }
    }
}
