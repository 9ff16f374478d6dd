//! The facts that a hint puts in words.

use super::Benefit;
use crate::{CardRef, Decision, MarkerId, ObjectId, Piece, ShipId, ShipSet};

/// The case for a plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Motive {
    /// What the plan answers.
    pub decision: Option<Decision>,
    /// One for each command, except the one that locks dials.
    pub reasons: Vec<Reason>,
    /// One for each dial.
    pub risks: Vec<Risks>,
}

/// What a dial brings on its own ship.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Risks {
    pub bump: Option<Bump>,
    pub hits_obstacle: bool,
    /// The enemies that are likely to have a shot at it.
    pub attackers: ShipSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bump {
    /// With a friend, or with an enemy that moves later.
    Sure(ShipId),
    /// With an enemy that moves earlier, if it flies as expected.
    Likely(ShipId),
}

/// What a move of any kind is for. Whatever it says of an enemy that has yet to move is a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Flees,
    /// A red manoeuvre on a stressed ship.
    TooStressed,
    /// It leaves by an open exit of the mission.
    Escapes,
    /// It makes for the ship's exit, which may still be shut.
    NearsExit {
        open: bool,
    },
    /// It ends in reach of an object that its side wants.
    Reaches(ObjectId),
    /// It could reach this object next round.
    Chases(ObjectId),
    /// It lacks the role for that, but could reach this object next round if it had to take over.
    Shadows(ObjectId),
    /// How many drifting objects it is near enough to speed up, and the first of them.
    Speeds(ObjectId, u8),
    /// It keeps close to a friend that its side must not lose, or to an object that the enemy wants.
    Guards(Piece),
    Blocks(ShipId),
    Aims {
        target: ShipId,
        range: u8,
    },
    /// It has a shot only if this enemy flies one of its less likely manoeuvres.
    Covers(ShipId),
    /// It is out of every enemy's fire, where it might not have been.
    Dodges,
    /// It keeps clear of a bomb that flying straight on would meet.
    AvoidsBomb,
    Pursues(ShipId),
    /// It turns towards an enemy that is still behind it.
    ComesRound(ShipId),
    /// It flies away from one, which leaves it room to turn.
    DrawsOff(ShipId),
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
    /// The asteroid lies in the way of an enemy that the side has to destroy.
    Hinders(ShipId),
    /// A set-up, with the most drifting objects that one ship can speed up after its first move.
    Convoy {
        sped: u8,
    },
    /// A set-up, with the ship that goes for the objects and one that its first manoeuvre can reach.
    Ambush {
        ship: ShipId,
        reaches: Option<ObjectId>,
    },
    /// A set-up that keeps a ship that the side must not lose, or objects like this one, from the enemy.
    Guard(Piece),
    /// A set-up that goes after a ship that the side has to destroy, or objects like this one.
    Hunt(Piece),
    /// Any other set-up.
    Formation,
    Dial {
        purpose: Purpose,
        sheds_stress: bool,
    },
    /// Any other move, or staying put.
    Shift(Purpose),
    /// The ship that has the role afterwards, the markers that it keeps for its contest, and what its dial reaches.
    Role {
        marker: MarkerId,
        ship: ShipId,
        bonus: u8,
        reaches: Option<ObjectId>,
    },
    /// The role goes to a ship that is well placed to speed up this object.
    Helper(ObjectId),
    MovesNext {
        clear: bool,
    },
    FiresNext,
    /// The mission's action on an object, and the chance that it works, which is 1 if nothing is rolled.
    Object {
        object: ObjectId,
        chance: f64,
    },
    /// The enemy that it expects to fire at, and whether it expects to be fired at.
    Focus {
        target: Option<ShipId>,
        threatened: bool,
    },
    /// An evade or a cloak action, or staying cloaked.
    Evade {
        threatened: bool,
    },
    Lock {
        has_shot: bool,
    },
    /// The enemy that the mobile arc is expected to cover.
    Arc {
        target: Option<ShipId>,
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
    /// It is the answer that the game suggests, for an order, a face or a guess.
    Usual,
    Declines,
}
