//! The steps that an ability carries out. `docs/reference/cards.md` describes them.

use serde::{Deserialize, Serialize};

use crate::{BarAction, BombKind, DamageTrait, Face, Manoeuvre, Token};

/// One step of an ability. "The subject" is the picked ship, or else the card's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Rolls an attack die, and goes on only if it shows one of these.
    Roll(Vec<Face>),
    /// The subject gains a token.
    Gain(Token),
    /// The card's ship gives up a token.
    Spend(Token),
    AttackerGains(Token),
    /// The subject suffers this much damage.
    Damage(u8),
    RegainShield,
    /// The subject may take a free action. The ability goes on only if it does.
    FreeAction(FreeAction),
    SkipActionStep,
    /// Locks the target of the attack.
    LockTarget,
    /// A primary attack, which is the ship's last of the round.
    AttackAgain,
    /// The subject has the skill of the card's ship for the phase.
    ShareSkill,
    /// The subject has this skill for the phase.
    SetSkill(u8),
    /// Meets [`Condition::SwitchedOn`] for the rest of the round.
    SwitchOn,
    /// Turns this damage card facedown.
    Repair,
    /// Discards this upgrade.
    Discard,
    /// The owner discards one of the ship's secondary weapons.
    DiscardWeapon,
    /// Rolls a defence die, and goes on only if it shows one of these.
    RollDefence(Vec<Face>),
    /// The next effect is left out if the ship's action bar has this action.
    UnlessOnBar(BarAction),
    TargetGains(Token),
    /// The subject rolls this many attack dice, and suffers the hits and crits.
    RollDamage(u8),
    CriticalDamage(u8),
    /// The target of the attack suffers 1 critical damage.
    CritTarget,
    /// Every other ship up to this range from the target suffers 1 damage.
    Splash(u8),
    /// The subject is dealt a faceup card, whatever its shields.
    DealFaceup,
    /// The subject suffers one of the attack's uncancelled crits in the target's place.
    TakeCrit,
    /// Discards the damage card that the ship was about to get.
    DiscardDealt,
    DiscardFacedown,
    /// A random facedown card of the subject turns faceup.
    TurnFaceup,
    /// The owner turns one faceup card of this trait facedown.
    RepairOne(DamageTrait),
    AddAttackDie,
    /// The subject locks an enemy of its choice.
    GainLock,
    /// The card's ship hands one of its locks to the subject, which must have none.
    PassLock,
    /// One enemy loses its lock on the subject.
    ShedLock,
    /// The subject's dial is shown.
    SeeDial,
    /// The owner may change the revealed manoeuvre.
    TurnDial(DialTurn),
    /// The revealed red manoeuvre is white for the phase.
    FlyWhite,
    /// The ship flies one of these as a white manoeuvre.
    Fly(Vec<Manoeuvre>),
    Drop(BombKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DialTurn {
    OtherBank,
    OtherSpeed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FreeAction {
    Any,
    FromBar,
    /// One of these, on the bar or not.
    OneOf(Vec<BarAction>),
}
