//! What a side must decide, with every option: a barred one carries the reason.

use serde::Serialize;

use crate::{
    Action, AsteroidId, CardRef, Change, Choice, Colour, Command, DiceStep, Manoeuvre, Refusal, ShipId, ShipSet,
    Source, Weapon,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Decision {
    /// Answered by `GiveInitiative`.
    Initiative,
    /// Answered by `PlaceAsteroid`, with any of those that are left.
    PlaceAsteroid { left: Vec<AsteroidId> },
    /// Answered by `Deploy`. The Imperial side places `containers` and names `escorts`; the Rebels name a smuggler.
    /// In a dogfight there are none of these, and a side may be asked several times, for a few ships each.
    Deploy { ships: ShipSet, containers: u8, escorts: u8 },
    /// Answered by `SetDial` for each ship, as often as the player likes, and then `LockDials`.
    Plan { dials: Vec<DialChoice> },
    /// Answered by `Pick`, or by `Pass` if a ship holds the token. `suggested` is the holder, if there is one.
    MoveSmuggler { holder: Option<ShipId>, ships: ShipSet, suggested: ShipId },
    /// Which of the side's ships of equal skill goes next. Answered by `Pick`.
    Order { ships: ShipSet, suggested: ShipId },
    /// Answered by `Act` or `Pass`. A free action names the card that grants it.
    Act { ship: ShipId, granted_by: Option<CardRef>, options: Vec<ActionOption> },
    /// Answered by `Attack` or `Pass`. An extra attack names the card that grants it.
    Attack { ship: ShipId, granted_by: Option<CardRef>, options: Vec<AttackOption> },
    /// Answered by `Modify` or `Pass`. The dice are in `View::attack`, and `ship` is the one that changes them.
    ModifyDice { ship: ShipId, step: DiceStep, options: Vec<DiceOption>, suggested: Command },
    /// Answered by `Pick` if `ships` has any, and else by `UseCard`; or by `Pass` if it is optional.
    UseCard { card: CardRef, ships: ShipSet, optional: bool, suggested: Command },
    /// Answered by `Discard`, with one of these places in the ship's upgrades.
    DiscardWeapon { ship: ShipId, because: CardRef, upgrades: Vec<u8> },
    /// Answered by `Pick`, or by `Pass`, which takes the token out of the game.
    HandOverEscort { ships: ShipSet, suggested: ShipId },
    /// Answered by `Choose`, or by `Pass` if it is optional. Only the choice of an edge comes from no card.
    Choose { card: Option<CardRef>, options: Vec<Choice>, optional: bool, suggested: Command },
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

/// There is one for each target, boost bearing and flank. A barrel roll has a legal offset, if any is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActionOption {
    pub action: Action,
    pub barred: Option<Refusal>,
}

/// There is one for each weapon and each enemy on the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AttackOption {
    pub weapon: Weapon,
    pub target: ShipId,
    pub barred: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DiceOption {
    pub source: Source,
    pub change: Change,
    /// The places of the dice that it could change. For `Change::Reroll` the player picks among them.
    pub dice: Vec<u8>,
    pub barred: Option<Refusal>,
}
