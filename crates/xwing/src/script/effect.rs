//! The verbs of the language.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    Amount, BarAction, BombKind, Colour, Count, DamageTrait, Face, FiringArc, Manoeuvre, Rule, Ships, Test, Token,
    WeaponKind, Who,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    If {
        only: Vec<Test>,
        then: Vec<Effect>,
        #[serde(default, skip_serializing_if = "is_default")]
        otherwise: Vec<Effect>,
    },
    /// For each ship in turn, as [`Who::Chosen`], in the order that the card's owner likes (X-L9).
    Each(Ships, Vec<Effect>),
    /// The card's ship rolls one die.
    Roll {
        #[serde(default, skip_serializing_if = "is_default")]
        defence: bool,
        on: Vec<Face>,
        then: Vec<Effect>,
    },
    /// Rolls both kinds of dice, which nothing can change. It is won if the attack dice that show `counting`, and one
    /// for each of the ship's `bonus` markers, are more than the evades.
    Contest {
        attack: Amount,
        defence: Amount,
        counting: Face,
        #[serde(default, skip_serializing_if = "is_default")]
        bonus: Option<String>,
        then: Vec<Effect>,
        #[serde(default, skip_serializing_if = "is_default")]
        otherwise: Vec<Effect>,
    },
    Gain(Who, Token),
    /// One token, which does not count as spent.
    Lose(Who, Token),
    LoseAll(Who, Token),
    /// The card's ship gains the token that the subject was about to.
    TakeToken,
    Damage(Who, u8),
    CriticalDamage(Who, u8),
    /// The ship rolls this many attack dice, and suffers the hits and crits.
    RollDamage(Who, u8),
    /// Whatever the ship's shields.
    DealFaceup(Who),
    /// The card's ship suffers one of the attack's uncancelled crits in the defender's place.
    TakeCrit,
    RegainShield(Who),
    /// Discards the damage card that the subject was about to get.
    DiscardDealt,
    /// The subject gets that card facedown.
    FlipDealt,
    DiscardFacedown,
    /// A random facedown card turns faceup.
    TurnFaceup(Who),
    /// Turns this damage card facedown.
    Repair,
    /// The owner turns one faceup card of this trait facedown.
    RepairOne(DamageTrait),
    /// Discards this upgrade.
    Discard,
    /// The owner discards one of the ship's secondary weapons.
    DiscardWeapon,
    /// The effects after it follow only if the action is taken.
    FreeAction(Who, FreeAction),
    SkipActionStep,
    /// The effects after it follow only if the attack is made.
    Attack {
        #[serde(default, skip_serializing_if = "is_default")]
        by: Who,
        #[serde(default, skip_serializing_if = "is_default")]
        with: Option<WeaponKind>,
        /// Its possible targets. With none given, any will do.
        #[serde(default, skip_serializing_if = "is_default")]
        at: Option<Ships>,
        #[serde(default, skip_serializing_if = "is_default")]
        from: Option<FiringArc>,
        /// The ship makes no further attack in this round.
        #[serde(default, skip_serializing_if = "is_default")]
        last: bool,
    },
    AddAttackDice(i8),
    AddDefenceDice(i8),
    /// The attack has one more die for each that is counted.
    AttackDiceFor(Count),
    /// The defender rolls this many dice in place of those of its agility.
    ReplaceAgility(Count),
    /// The owner names a face, which one die of the coming roll is turned to.
    NameResult,
    /// The owner guesses how many evades the coming roll will show, and adds one if right.
    GuessEvades,
    /// The first ship locks the second.
    Lock(Who, Who),
    /// The ship locks an enemy of its choice.
    LockAny(Who),
    /// The card's ship hands one of its locks to this one, which must have none.
    PassLock(Who),
    /// The owner may remove one enemy's lock on the card's ship.
    ShedLock,
    /// No lock can be spent in the rest of this roll.
    HoldLockBack,
    /// For the rest of the phase.
    SetSkill(Who, Count),
    /// Meets [`Test::SwitchedOn`] for the rest of the round.
    SwitchOn,
    Apply(Who, Rule, Until),
    SeeDial(Who),
    /// The owner changes the revealed manoeuvre to another on the dial.
    TurnDial(DialTurn),
    /// The revealed red manoeuvre is white for the phase.
    FlyWhite,
    /// The card's ship flies one of these, in this colour whatever other cards say.
    Fly(Vec<Manoeuvre>, Colour),
    Drop(BombKind),
    /// The ship is docked with the card's own (X-L44).
    Dock(Who),
    /// A docked ship flies out of its carrier's rear guides (X-L45).
    Launch(Who),
    /// Gives the ship a condition, by its id (X-L13).
    Assign(Who, String),
    /// Removes this condition.
    Unassign,
    /// Gives the ship some of the mission's markers, or takes them away.
    Mark(Who, String, i8),
    /// Takes the object that the action is aimed at off the table.
    Take,
    /// Adds to one of the mission's counters.
    Tally(String, i8),
}

impl Effect {
    /// The effects inside it: those for success, and those for failure.
    pub fn branches(&self) -> [&[Effect]; 2] {
        match self {
            Self::If { then, otherwise, .. } | Self::Contest { then, otherwise, .. } => [then, otherwise],
            Self::Each(_, then) | Self::Roll { then, .. } => [then, &[]],
            _ => [&[], &[]],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Until {
    EndOfRound,
    EndOfNextRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DialTurn {
    OtherBank,
    OtherSpeed,
    SameColour,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FreeAction {
    Any,
    FromBar,
    /// One of these, on the bar or not.
    OneOf(Vec<BarAction>),
}
