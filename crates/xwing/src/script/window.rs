//! The moments at which abilities are set off.

use serde::{Deserialize, Serialize};

/// Most are about one ship, the subject, and some about another too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Window {
    /// The obstacles are down, and no ship is.
    SetupStart,
    /// The last ship has been set up.
    SetupEnd,
    /// The abilities of that moment are over, and the first ship is about to be placed.
    PlacingStart,
    /// The subject has been placed in the set-up. Only the ships that were placed before it see that.
    Placed,
    PlanningStart,
    /// Both sides have locked their dials.
    PlanningEnd,
    ActivationStart,
    ActivationEnd,
    CombatStart,
    CombatEnd,
    EndStart,
    RoundEnd,
    /// The subject's turn starts, in the Activation or the Combat phase.
    TurnStart,
    BeforeReveal,
    Reveal,
    /// After the move, any mine and its stress, and before any asteroid's roll.
    Manoeuvred,
    /// The other ship's manoeuvre has bumped into the subject.
    Rammed,
    Acted,
    /// The subject is coordinating the other ship, which has yet to take its action.
    Coordinating,
    /// The subject is about to gain a token.
    WouldGain,
    Gained,
    Spent,
    /// The subject has lost or spent a token, which the other ship removed. That may be the subject itself.
    Removed,
    /// A lock of the other ship has come onto the subject.
    Locked,
    /// The subject has locked the other ship.
    GainedLock,
    SpentLock,
    /// The subject is about to roll attack dice, for any reason.
    BeforeAttackDice,
    BeforeDefenceDice,
    /// The other ship has declared the subject its target, and has yet to pay for its weapon.
    Targeted,
    /// The subject has declared the other ship its target, and paid for its weapon. It comes once for both of two rolls.
    Declared,
    /// The subject is about to count its attack dice.
    Attacking,
    /// The subject is about to count its defence dice.
    Defending,
    /// The subject has rolled its attack dice, and nobody has had a step to change them.
    AttackRolled,
    /// The other ship has cancelled a crit of the subject's attack.
    CritCancelled,
    /// The subject's attack has hit. It comes before the abilities of being hit.
    Hitting,
    /// The subject is hit, and has yet to suffer for it.
    WasHit,
    /// One roll of the subject's attack has dealt its damage, if any.
    AfterDamage,
    /// Step 8 of an attack, for the attacker (X-L46).
    Attacked,
    /// Step 8, for the defender.
    Defended,
    /// Step 9, for the attacker, in which further attacks are made.
    AttackOver,
    /// The subject had a chance to attack, and no shot.
    CouldNotAttack,
    /// The subject has lost a shield, in any way.
    LostShield,
    /// The subject has suffered one lot of damage.
    Damaged,
    /// The subject has no hull left. If it has some again afterwards, it is not destroyed.
    WouldBeDestroyed,
    /// The subject is destroyed, and is yet to be removed. One that flees is gone at once, so only others react.
    Destroyed,
    /// The subject has discarded an upgrade.
    Discarded,
    /// The subject is about to get a damage card.
    BeingDealt,
    /// This damage card has come faceup.
    Dealt,
    /// The subject has dropped a bomb.
    DroppedBomb,
    /// A bomb is about to go off.
    WouldExplode,
    /// A bomb has caught the subject, and has yet to harm it.
    Caught,
    /// The subject has rolled attack dice for a bomb.
    BombRolled,
    /// A bomb has done its harm, and its token is yet to be removed.
    Exploded,
    /// This card's bomb goes off. Each ship that it catches is the subject in turn.
    Explodes,
}

impl Window {
    pub(crate) fn bit(self) -> u64 {
        1 << self as u64
    }
}
