//! The vocabulary in which every card's effect is written. `docs/reference/cards.md` describes it.

use serde::{Deserialize, Serialize};

use crate::{BarAction, Bearing, DamageTrait, Effect, Face, Manoeuvre, Slot};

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
        /// Its price is a stress token.
        #[serde(default)]
        stresses: bool,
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
    /// Every card that the ship is dealt comes faceup.
    AllFaceup,
    /// For each faceup card that its attack deals, it picks one of three.
    ChoosesFaceup,
    /// With no hull left, it stays until the Combat phase is over.
    HangsOn,
    CannotDial(Moves),
    /// No actions but those on damage cards.
    OnlyRepairs,
    /// May take the stress of another friend up to this range.
    TakesStress(u8),
    SecondLock,
    LocksAtAnyRange,
    /// An enemy that can lock this ship may lock no other.
    DrawsLocks,
    /// A weapon that could target this ship may not target its other friends up to this range.
    Guards(u8),
    NoAttacks,
    AttacksTouching,
    AttacksTwice,
    /// Secondary weapons reach one band nearer and one farther.
    StretchesRange,
    /// A focus token serves for a weapon that needs a lock.
    FocusForLock,
    /// No hit can be cancelled, so evades go straight to the crits.
    SureHits,
    /// One crit cannot be cancelled.
    SureCrit,
}

impl Rule {
    /// A bit by which a ship can tell at once that none of its cards has this rule. The less common ones share theirs.
    pub(crate) fn mark(&self) -> u32 {
        1 << match self {
            Self::NoPilotAbilities => 1,
            Self::NoBarActions => 2,
            Self::OnlyRepairs => 3,
            Self::NoAttacks => 4,
            Self::Guards(_) => 5,
            Self::DrawsLocks => 6,
            Self::TakesStress(_) => 7,
            Self::CannotDial(_) => 8,
            Self::Green(_) | Self::Red(_) => 9,
            Self::AddsAction(_) => 10,
            Self::SureHits | Self::SureCrit | Self::AttacksTwice | Self::Ionises => 11,
            Self::AllFaceup | Self::ChoosesFaceup | Self::HangsOn => 12,
            Self::SecondLock | Self::LocksAtAnyRange | Self::FocusForLock | Self::StretchesRange => 13,
            _ => 0,
        }
    }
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
    StressAtMost(u8),
    /// This card has not been used in the whole game.
    NeverUsed,
    HasHull,
    TargetHasHull,
    /// The attacker is up to this range from the card's ship.
    AttackerWithin(u8),
    TargetWithin(u8),
    /// The attacker's skill is from one of these to the other.
    AttackerSkill(u8, u8),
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
    ActivationStart,
    Reveal,
    /// The dial is revealed, and no card will turn it any more.
    BeforeMove,
    WhiteManoeuvre,
    /// A manoeuvre left the ship touching another, or on an obstacle.
    Contact,
    /// An enemy's manoeuvre bumped into the ship. That enemy is the subject.
    Rammed,
    /// This card's bomb goes off. Each ship that it catches is the subject in turn.
    Explodes,
    GainedLock,
    SpentLock,
    SpentFocus,
    /// Another friend is about to roll its attack.
    FriendAttacks,
    /// An attack has hit another friend, which has yet to suffer for it.
    FriendHit,
    /// The target cancelled a crit of the ship's attack.
    CritCancelled,
    /// The ship's attack hit, and has dealt its damage.
    Hit,
    /// The ship's turn to attack came, and it had no shot.
    CouldNotAttack,
    /// The ship is about to get a damage card.
    BeingDealt,
    EndPhase,
}

/// The other ship that an ability's effects go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// The farthest band.
    pub range: u8,
    #[serde(default)]
    pub lower_skill: bool,
    /// An enemy, in place of a friend.
    #[serde(default)]
    pub enemy: bool,
}

/// The moments at which dice are changed, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
