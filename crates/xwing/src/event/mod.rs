//! What happens, with the resulting poses and values.

mod details;

use rangeband_geometry::Pose;
use serde::{Deserialize, Serialize};

use crate::{
    Action, AsteroidId, BombId, BombKind, CardRef, CardSide, CardToken, ConditionId, DamageId, Dice, DiceStep,
    DiceTerm, Face, Manoeuvre, MarkerId, ObjectId, Phase, Quadrant, Rule, Salvo, ShipId, ShipSet, Shot, Side, Source,
    TableEdge, Token, Treated, Until,
};

pub use details::{
    Advance, ContestRoll, Delivered, Flight, Forced, MoveKind, NoAction, NoAttack, RollCause, TokenCause, Victory,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// This side will say who has initiative: it has the cheaper squad, or else it won the toss.
    InitiativeOffered {
        side: Side,
        by_toss: bool,
    },
    InitiativeGiven {
        side: Side,
    },
    AsteroidPlaced {
        asteroid: AsteroidId,
        pose: Pose,
    },
    /// The side takes this edge, and the table is turned to bring it round to that side's seat.
    EdgeChosen {
        side: Side,
        edge: TableEdge,
        asteroids: Vec<(AsteroidId, Pose)>,
    },
    ShipDeployed {
        ship: ShipId,
        pose: Pose,
    },
    ObjectPlaced {
        object: ObjectId,
        pose: Pose,
    },
    /// A role is given out, changes hands, or with no ship to go `to` leaves the game. What goes with it is lost.
    RolePassed {
        marker: MarkerId,
        from: Option<ShipId>,
        to: Option<ShipId>,
    },
    /// The ship now carries this many of these markers.
    Marked {
        ship: ShipId,
        marker: MarkerId,
        now: u8,
    },
    /// One of the mission's counters, by its place.
    Counted {
        counter: u8,
        now: u16,
    },
    /// A reinforcement waits to be placed. It takes a new id, or that of one which has left the game.
    ShipCalled {
        ship: ShipId,
        side: Side,
    },
    CallDeclined {
        ship: ShipId,
    },
    Docked {
        ship: ShipId,
        carrier: ShipId,
    },
    /// A card of the carrier brings one of the game's reserves into play, docked with it. It takes the next id.
    ShipSummoned {
        carrier: ShipId,
        reserve: u8,
    },
    /// It stands on its carrier, for the move that follows.
    Undocked {
        ship: ShipId,
        pose: Pose,
    },
    ArcRotated {
        ship: ShipId,
        to: Quadrant,
    },
    /// Its boosts and barrel rolls use the straight 2 until it has moved or declined (X-L25).
    DecloakOffered {
        ship: ShipId,
    },
    DecloakDeclined {
        ship: ShipId,
    },
    /// This side may move the ship by its tractor beam token (X-L28).
    PushOffered {
        ship: ShipId,
        by: Side,
    },
    PushDeclined {
        ship: ShipId,
    },
    ConditionAssigned {
        ship: ShipId,
        condition: ConditionId,
        by: Side,
        /// Only for a condition that remembers it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        giver: Option<ShipId>,
    },
    /// The card is taken from the ship's deck, and lies faceup on its condition.
    DamageHeld {
        ship: ShipId,
        condition: ConditionId,
        card: DamageId,
    },
    ConditionRemoved {
        ship: ShipId,
        condition: ConditionId,
    },
    RuleApplied {
        ship: ShipId,
        card: CardRef,
        rule: Rule,
        last_round: u16,
        /// Given if it ends before that round does.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        until: Option<Until>,
    },

    PhaseBegan {
        round: u16,
        phase: Phase,
    },
    /// The other side and onlookers see no manoeuvre.
    DialSet {
        side: Side,
        ship: ShipId,
        manoeuvre: Option<Manoeuvre>,
    },
    DialsLocked {
        side: Side,
    },
    /// The ship's activation or its turn to attack.
    TurnBegan {
        ship: ShipId,
    },
    TurnEnded {
        ship: ShipId,
    },
    DialRevealed {
        ship: ShipId,
        manoeuvre: Manoeuvre,
    },
    /// Both sides' dials are locked by now, and its owner knows it, so this is no secret from anyone.
    DialSeen {
        ship: ShipId,
        manoeuvre: Manoeuvre,
    },
    /// A card changed the revealed manoeuvre to this one.
    DialTurned {
        ship: ShipId,
        manoeuvre: Manoeuvre,
    },
    /// A card has the ship fly this in place of the revealed manoeuvre.
    DialTreated {
        ship: ShipId,
        treated: Treated,
    },
    /// The card's player says what an enemy's dial will show, and then looks.
    DialGuessed {
        card: CardRef,
        manoeuvre: Manoeuvre,
    },
    /// Its side may set this one dial anew, and has to lock its dials again.
    DialUnlocked {
        ship: ShipId,
    },
    /// The revealed red manoeuvre is white for the phase.
    DialEased {
        ship: ShipId,
    },
    BombDropped {
        card: CardRef,
        kind: BombKind,
        /// That of the middle token, for a cluster.
        pose: Pose,
        #[serde(default, skip_serializing_if = "crate::script::is_default")]
        how: Delivered,
    },
    /// It is about to go off. This is told only if some card has a say in that.
    BombTriggered {
        bomb: BombId,
        ships: ShipSet,
    },
    /// A card has kept it from going off.
    BombHeld {
        bomb: BombId,
        by: CardRef,
    },
    /// It leaves the table, unless it was triggered first. What it does to `ships` follows as events of their own.
    BombExploded {
        card: CardRef,
        /// Which of the card's tokens it is, for [`View::exploding`](crate::View::exploding).
        #[serde(default, skip_serializing_if = "crate::script::is_default")]
        nth: u8,
        ships: ShipSet,
    },
    /// A token that was triggered has done its harm.
    BombRemoved {
        bomb: BombId,
    },
    /// It is one more obstacle.
    CargoDropped {
        card: CardRef,
        pose: Pose,
    },
    ObstacleRemoved {
        asteroid: AsteroidId,
    },
    Moved {
        ship: ShipId,
        how: MoveKind,
        flight: Flight,
    },
    AsteroidHit {
        ship: ShipId,
        asteroid: AsteroidId,
    },

    /// Its results follow as events of their own.
    Acted {
        ship: ShipId,
        action: Action,
        free: bool,
    },
    NoAction {
        ship: ShipId,
        why: NoAction,
    },
    /// The ship now has `now` of these tokens. `change` is how many it gained, or lost if negative.
    Tokens {
        ship: ShipId,
        token: Token,
        change: i16,
        now: u8,
        why: TokenCause,
    },
    /// It replaces any lock that the ship had.
    Locked {
        ship: ShipId,
        target: ShipId,
    },
    /// The ship keeps its other lock, which may be on the same target.
    LockAdded {
        ship: ShipId,
        target: ShipId,
    },
    /// A card took the lock away, or passed it on.
    LockLost {
        ship: ShipId,
        target: ShipId,
    },
    LockSpent {
        ship: ShipId,
        target: ShipId,
    },
    /// Its results follow as events of their own.
    CardUsed {
        card: CardRef,
        target: Option<ShipId>,
    },
    SwitchedOn {
        card: CardRef,
    },
    /// For the rest of the phase.
    SkillSet {
        ship: ShipId,
        skill: u8,
    },
    UpgradeDiscarded {
        ship: ShipId,
        upgrade: u8,
    },
    /// A discarded upgrade is turned faceup, and works as new (X-L10).
    UpgradeRestored {
        ship: ShipId,
        upgrade: u8,
    },
    /// A dual card now has this side up (X-L11).
    UpgradeFlipped {
        ship: ShipId,
        upgrade: u8,
        side: CardSide,
    },
    /// It is discarded, and the ship gains the card at this place in `View::replacements`.
    UpgradeReplaced {
        ship: ShipId,
        upgrade: u8,
        by: u8,
    },
    /// The upgrade now has this many of these tokens on it (X-L12).
    CardTokens {
        ship: ShipId,
        upgrade: u8,
        token: CardToken,
        now: u8,
    },
    /// Dice that are not those of an attack.
    Rolled {
        ship: ShipId,
        why: RollCause,
        defence: bool,
        dice: Dice,
    },
    /// A card has changed such a roll.
    RollChanged {
        card: CardRef,
        dice: Dice,
    },
    /// For the coming roll.
    ResultNamed {
        card: CardRef,
        face: Face,
    },
    EvadesGuessed {
        card: CardRef,
        count: u8,
    },
    GuessMissed,
    /// No lock can be spent in the rest of this roll.
    LockHeldBack,
    /// It follows the change that brings it about.
    DiceSettled {
        term: DiceTerm,
    },

    NoAttack {
        ship: ShipId,
        why: NoAttack,
    },
    AttackDeclared {
        shot: Shot,
    },
    AttackDiceAdded {
        count: i8,
    },
    DefenceDiceAdded {
        count: i8,
    },
    AttackRolled {
        dice: Dice,
    },
    DefenceRolled {
        dice: Dice,
    },
    /// `ship` made the change. `changed` are the places of the dice that were turned, rerolled or added.
    DiceModified {
        ship: ShipId,
        step: DiceStep,
        source: Source,
        before: Dice,
        after: Dice,
        changed: Vec<u8>,
    },
    /// What the defence left uncancelled. The attack hit if there is any.
    AttackResolved {
        attacker: ShipId,
        target: ShipId,
        hits: u8,
        crits: u8,
    },
    /// The ship will suffer one of the uncancelled crits in the target's place.
    CritTaken {
        ship: ShipId,
    },
    /// The same, for some of the hits.
    HitsTaken {
        ship: ShipId,
        count: u8,
    },
    /// A card has changed what is left uncancelled.
    ResultsChanged {
        hits: u8,
        crits: u8,
    },
    AttackEnded,

    ShieldLost {
        ship: ShipId,
        left: u8,
    },
    ShieldRegained {
        ship: ShipId,
        left: u8,
    },
    /// `card` is `None` for a facedown card. `hull` is what the ship has left.
    DamageDealt {
        ship: ShipId,
        card: Option<DamageId>,
        hull: u8,
    },
    /// A card that would have been dealt faceup was discarded.
    DamageDiscarded {
        ship: ShipId,
        card: DamageId,
    },
    /// These cards are turned up for a player to decide on, before the ship is dealt one.
    DamageDrawn {
        ship: ShipId,
        cards: Vec<DamageId>,
    },
    /// A card that would have been dealt facedown was discarded.
    DamageAvoided {
        ship: ShipId,
    },
    /// The ship is rid of one of its facedown cards.
    FacedownDiscarded {
        ship: ShipId,
    },
    /// The ship is rid of all its damage cards.
    DamageCleared {
        ship: ShipId,
    },
    /// One of the ship's facedown cards turned out to be this, and takes effect.
    TurnedFaceup {
        ship: ShipId,
        card: DamageId,
    },
    /// A faceup card was turned facedown.
    Repaired {
        ship: ShipId,
        card: DamageId,
    },
    /// The side's discards became its damage deck.
    DeckShuffled {
        side: Side,
    },
    /// The ship has no hull left, but stays for its turn to attack.
    Doomed {
        ship: ShipId,
    },
    /// The card's ship has no hull left, but the card keeps it on the table until Combat is over.
    HangsOn {
        card: CardRef,
    },
    /// Its tokens, cards and locks go with it.
    Destroyed {
        ship: ShipId,
        fled: bool,
    },

    /// It has left by an exit of the mission (X-N7).
    Escaped {
        ship: ShipId,
    },
    ContestRolled {
        roll: ContestRoll,
    },
    ObjectTaken {
        object: ObjectId,
        ship: ShipId,
    },
    ObjectMoved {
        object: ObjectId,
        advance: Advance,
    },
    ObjectEscaped {
        object: ObjectId,
    },
    /// This round is the last.
    TimeCalled,
    SalvoRolled {
        salvo: Salvo,
    },
    Won {
        side: Side,
        how: Victory,
    },

    Drawn {
        how: Victory,
    },
}
