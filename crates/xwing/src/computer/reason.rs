//! The facts that a hint puts in words.

use super::Benefit;
use crate::{CardRef, ContainerId, Decision, ShipId};

/// The case for a plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Motive {
    /// What the plan answers.
    pub decision: Option<Decision>,
    /// One for each command, except the one that locks dials.
    pub reasons: Vec<Reason>,
}

/// What a manoeuvre, a boost or a barrel roll is for. Whatever it says of an enemy that has yet to move is a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Flees,
    /// A red manoeuvre on a stressed ship.
    TooStressed,
    Reaches(ContainerId),
    Chases(ContainerId),
    /// It is not the smuggler, but could reach this container next round if it had to take over.
    Shadows(ContainerId),
    /// How many containers it is near enough to speed up, and the first of them.
    Escorts(ContainerId, u8),
    Blocks(ShipId),
    Aims {
        target: ShipId,
        range: u8,
    },
    /// It is out of every enemy's fire, where it might not have been.
    Dodges,
    /// It keeps clear of a bomb that flying straight on would meet.
    AvoidsBomb,
    Pursues(ShipId),
    StaysOnTable,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Initiative {
        taken: bool,
    },
    Asteroid {
        central: bool,
    },
    /// The most containers that one escort can be beside after its first move.
    Convoy {
        escorted: u8,
    },
    /// The container that the smuggler can reach with its first manoeuvre.
    Ambush {
        smuggler: ShipId,
        reaches: Option<ContainerId>,
    },
    Formation,
    Dial {
        purpose: Purpose,
        sheds_stress: bool,
    },
    Shift(Purpose),
    /// The ship that has the token afterwards, and the tracking tokens that it keeps.
    Smuggler {
        ship: ShipId,
        tracking: u8,
        reaches: Option<ContainerId>,
    },
    Escort {
        nearest: Option<ContainerId>,
    },
    MovesNext {
        clear: bool,
    },
    FiresNext,
    Steal {
        chance: f64,
    },
    /// The enemy that it expects to fire at, and whether it expects to be fired at.
    Focus {
        target: Option<ShipId>,
        threatened: bool,
    },
    Evade {
        threatened: bool,
    },
    Lock {
        has_shot: bool,
    },
    /// With what the card does for the player, if that is known.
    Card(CardRef, Option<Benefit>),
    /// How many ships of each side the bomb is likely to catch.
    Bomb {
        enemies: u8,
        friends: u8,
    },
    KeepsBomb,
    /// Whether the asteroids lie farther from this edge than from the opposite one.
    Edge {
        open: bool,
    },
    /// The damage card that is dealt to an enemy, or else repaired.
    Damage {
        dealt: bool,
    },
    Attack {
        range: u8,
        expected: f64,
        kill: f64,
    },
    /// The attack's mean damage if the token or card is kept, and if it is used.
    Dice {
        kept: f64,
        used: f64,
    },
    /// The dice are left as they are.
    KeepsTokens,
    Discard {
        cheapest: bool,
    },
    Declines,
}
