//! The vocabulary in which every card's effect is written. `docs/cards.md` describes it.

use serde::{Deserialize, Serialize};

use crate::{BarAction, Bearing, DamageTrait, Face, Manoeuvre, Slot, Token};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ability {
    /// Bends a rule for as long as its conditions hold.
    Always {
        rule: Rule,
        #[serde(default)]
        only: Vec<Condition>,
    },
    /// Changes dice, once an attack.
    Dice {
        step: DiceStep,
        change: Change,
        #[serde(default)]
        only: Vec<Condition>,
        /// Works for other friends up to this range, in place of the card's own ship.
        #[serde(default)]
        for_friends: Option<u8>,
    },
    When {
        trigger: Trigger,
        #[serde(default)]
        only: Vec<Condition>,
        #[serde(default)]
        may: bool,
        #[serde(default)]
        pick: Option<Pick>,
        then: Vec<Effect>,
    },
    Action {
        #[serde(default)]
        pick: Option<Pick>,
        then: Vec<Effect>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    Skill(i8),
    SkillIs(u8),
    PrimaryWeapon(i8),
    Agility(i8),
    Shields(u8),
    /// The card counts as this much more damage.
    ExtraDamage(u8),
    Green(Moves),
    Red(Moves),
    AddsAction(BarAction),
    NoBarActions,
    ExtraAction,
    ActsWhileStressed,
    /// The focus action gives one more token.
    ExtraFocus,
    KeepsFocus,
    /// The pilot's ability and the elite upgrades stop working.
    NoPilotAbilities,
    AttackDice(i8),
    NoAttackDice,
    TargetAgility(i8),
    TargetSpendsNoEvade,
    AttackerRerollsNothing,
    AttackerSpendsNoFocus,
    /// An attack that hits does 1 damage and gives 1 ion token, and no more.
    Ionises,
    /// Cards of this trait that are dealt faceup are discarded unresolved.
    DiscardsFaceup(DamageTrait),
    /// Cards that are dealt faceup turn facedown unresolved.
    TurnsFaceupDown,
    AddsSlot(Slot),
}

/// Some of the manoeuvres on a dial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Moves {
    Speeds(Vec<u8>),
    Bearings(Vec<Bearing>),
}

impl Moves {
    pub(crate) fn include(&self, manoeuvre: Manoeuvre) -> bool {
        match self {
            Self::Speeds(speeds) => speeds.contains(&manoeuvre.speed),
            Self::Bearings(bearings) => bearings.contains(&manoeuvre.bearing),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    Stressed,
    HasFocus,
    /// This card was switched on this round.
    SwitchedOn,
    NotUsedThisRound,
    /// This damage card was dealt in an earlier round.
    DealtEarlier,
    /// The attack's range is in these bands.
    Range(u8, u8),
    Primary,
    Secondary,
    /// The attack is made with this card.
    ThisWeapon,
    /// The attack was granted by this card.
    ThisExtraAttack,
    /// No part of the attacker is in a printed arc of the target.
    OutsideTargetArcs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// This damage card is dealt faceup.
    Dealt,
    BeforeReveal,
    GreenManoeuvre,
    RedManoeuvre,
    /// A manoeuvre bumped, or ended on an obstacle.
    Collision,
    AfterAction,
    GainedStress,
    CombatStart,
    /// The ship is declared the target of an attack.
    Targeted,
    /// An attack hit the ship.
    WasHit,
    AfterAttack,
    /// The ship's attack did not hit. It comes after the other effects that follow an attack.
    Missed,
}

/// The other friendly ship that an ability's effects go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// The farthest band.
    pub range: u8,
    #[serde(default)]
    pub lower_skill: bool,
}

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FreeAction {
    Any,
    FromBar,
    /// One of these, on the bar or not.
    OneOf(Vec<BarAction>),
}

/// The moments at which dice are changed, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiceStep {
    /// Compulsory, as soon as the attack is rolled.
    FirstRoll,
    /// The defender changes attack dice.
    Disrupt,
    Attack,
    Defence,
}

/// What a token or a card does to dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Change {
    Turn {
        from: Face,
        to: Face,
        /// All of them, if not given.
        #[serde(default)]
        up_to: Option<u8>,
        /// What the other `from` dice turn into.
        #[serde(default)]
        rest: Option<Face>,
        /// The turned dice cannot be rerolled.
        #[serde(default)]
        pins: bool,
    },
    /// The player picks the dice.
    Reroll {
        #[serde(default)]
        up_to: Option<u8>,
        #[serde(default)]
        showing: Option<Face>,
    },
    /// Every die that may still be rerolled.
    RerollAll,
    Add(Face),
}
