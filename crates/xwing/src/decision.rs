//! What a side must decide, with every option: a barred one carries the reason.

use serde::Serialize;

use crate::{
    Action, Aim, AsteroidId, CardRef, Change, Choice, Colour, DiceStep, Face, Juncture, Manoeuvre, MarkerId, Piece,
    Refusal, RollCause, ShipId, ShipSet, Source, Weapon,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Decision {
    /// Answered by `GiveInitiative`.
    Initiative,
    /// Answered by `PlaceAsteroid`, with any of those that are left.
    PlaceAsteroid { left: Vec<AsteroidId> },
    /// Answered by `Deploy`, which gives each of the `roles` to that many ships. A reinforcement is optional.
    Deploy { pieces: Vec<Piece>, roles: Vec<(MarkerId, u8)>, optional: bool },
    /// Answered by `SetDial` for each ship, as often as the player likes, and then `LockDials`.
    Plan { dials: Vec<DialChoice> },
    /// Answered by `Pick`, or by `Pass` if it is optional. That leaves the role with its holder, or with none ends it.
    PassRole { marker: MarkerId, holder: Option<ShipId>, ships: ShipSet, optional: bool },
    /// Which of the side's ships of equal skill goes next, or which ship a card works on next. Answered by `Pick`.
    Order { ships: ShipSet, card: Option<CardRef> },
    /// Answered by `Act` or `Pass`. A free action names the card that grants it, and a decloak its token.
    Act { ship: ShipId, granted_by: Option<CardRef>, options: Vec<ActionOption> },
    /// Answered by `Attack`, by `Act` with what may be done `instead`, or by `Pass`. An extra attack names its card.
    Attack { ship: ShipId, granted_by: Option<CardRef>, options: Vec<AttackOption>, instead: Vec<ActionOption> },
    /// Answered by `Modify` or `Pass`. The dice are in `View::attack`, and `ship` is the one that changes them.
    ModifyDice { ship: ShipId, step: DiceStep, options: Vec<DiceOption> },
    /// Answered by `Pick` if `ships` has any, and else by `UseCard`; or by `Pass` if it is optional.
    UseCard { card: CardRef, purpose: CardUse, ships: ShipSet, optional: bool },
    /// Answered by `Choose`, or by `Pass` if it is optional.
    Choose { card: Option<CardRef>, about: About, options: Vec<Choice>, optional: bool },
}

/// What a card asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CardUse {
    /// Whether to use the ability at this place, and on whom. Its window may be about a ship.
    Ability {
        index: u8,
        subject: Option<ShipId>,
    },
    /// The enemy that this ship is to have locked.
    Lock(ShipId),
    SecondLock,
    /// Whether the ability goes on with the effects that it has come to, and for which ship.
    Step(Juncture),
    /// Whether this ship's revealed red manoeuvre is white.
    Ease(ShipId),
    /// Whether the stress of a manoeuvre in this colour waits until the ship has acted.
    StressLater(Colour),
    /// The enemy whose lock is removed.
    ShedLock,
    /// Which of the ships on a mine sets it off.
    Mine,
    /// Whether a token on this card is given up, so that it is not discarded (X-L12).
    Spare,
    /// Whether a focus token pays for the weapon, in place of a lock.
    Payment,
    /// Whether this attacker spends a focus token or a lock of the card's ship, and not another.
    Borrow {
        ship: ShipId,
        is_lock: bool,
    },
}

/// What a [`Choice`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum About {
    Edge,
    /// Which ability or bomb goes next (X-L9).
    Order,
    /// Which of an ability's branches follows.
    Branch(Juncture),
    /// What the ship loses with its jam token (X-L29).
    Jam(ShipId),
    /// The manoeuvre that replaces this ship's revealed one.
    Dial(ShipId),
    /// Which way the ship's own player turns its dial by one place, before it is revealed.
    Neighbour(ShipId),
    /// What an enemy's dial is thought to say.
    DialGuess(ShipId),
    /// A manoeuvre that a card orders, in this colour.
    Fly(ShipId, Colour),
    /// The manoeuvre with which a docked ship flies out.
    Launch(ShipId),
    /// The same, from its carrier's front guides.
    LaunchAhead(ShipId),
    Slide(ShipId, Manoeuvre),
    /// Where the ship's mobile arc starts.
    Arc(ShipId),
    /// Which of the ship's bombs goes where.
    Drop(ShipId, crate::Placement),
    /// The obstacle that the ship shatters.
    Obstacle(ShipId),
    /// The arc that an attack is from (X-L38).
    FromArc(Aim),
    /// The damage card that the ship is dealt.
    Deal(ShipId),
    Repair(ShipId),
    /// The upgrade that the ship loses.
    Discard(ShipId),
    /// The discarded upgrade that is turned faceup.
    Restore(ShipId),
    /// The dual card that is flipped.
    Flip(ShipId),
    /// The side that the ship's dual card at this place starts on.
    Side(ShipId, u8),
    /// The upgrade that gives way to another.
    Replace(ShipId),
    /// The card that takes the place of this upgrade.
    Replacement(ShipId, u8),
    /// Which of the cards that are turned up the ship's own player deals it.
    Keep(ShipId),
    /// The card of the ship's deck that is put on its condition.
    Search(ShipId),
    /// The uncancelled result that the ship suffers in the target's place.
    Passed(ShipId),
    /// The face that one die of the coming roll is turned to. A roll has a cause unless it is that of an attack.
    Result(Option<RollCause>),
    /// The die that is turned to it.
    Die(Face),
    /// How many evades the coming roll will show.
    Guess,
}

impl About {
    /// The ship that moves, or whose cards are chosen among.
    pub fn ship(self) -> Option<ShipId> {
        match self {
            Self::Dial(ship)
            | Self::Neighbour(ship)
            | Self::DialGuess(ship)
            | Self::Fly(ship, _)
            | Self::Launch(ship)
            | Self::LaunchAhead(ship)
            | Self::Slide(ship, _)
            | Self::Arc(ship)
            | Self::Drop(ship, _)
            | Self::Obstacle(ship)
            | Self::FromArc(Aim { ship, .. })
            | Self::Jam(ship)
            | Self::Deal(ship)
            | Self::Repair(ship)
            | Self::Restore(ship)
            | Self::Flip(ship)
            | Self::Side(ship, _)
            | Self::Replace(ship)
            | Self::Replacement(ship, _)
            | Self::Keep(ship)
            | Self::Search(ship)
            | Self::Passed(ship)
            | Self::Discard(ship) => Some(ship),
            Self::Branch(_) => None,
            Self::Edge | Self::Order | Self::Result(_) | Self::Die(_) | Self::Guess => None,
        }
    }
}

/// The dial of one ship. An ionised ship has none to set.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DialChoice {
    pub ship: ShipId,
    pub options: Vec<DialOption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct DialOption {
    pub manoeuvre: Manoeuvre,
    /// With the ship's cards taken into account.
    pub colour: Colour,
    /// Red, on a stressed ship. It may be dialled, but the ship will fly a white straight 2.
    pub too_stressed: bool,
}

/// There is one for each target, manoeuvre, template and flank. A barrel roll has a legal place, if any is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActionOption {
    pub action: Action,
    pub barred: Option<Refusal>,
}

/// There is one for each weapon and each possible target on the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AttackOption {
    pub weapon: Weapon,
    pub target: ShipId,
    pub barred: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DiceOption {
    pub source: Source,
    /// For a card, the place of its ability.
    pub ability: u8,
    pub change: Change,
    /// The places of the dice that it could change. For `Change::Reroll` the player picks among them.
    pub dice: Vec<u8>,
    /// Whether it can be used although it has none of those.
    pub needs_no_dice: bool,
    pub barred: Option<Refusal>,
}
