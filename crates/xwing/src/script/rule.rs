//! The standing rules that a card can bend.

use serde::{Deserialize, Serialize};

use crate::{BarAction, Bearing, Colour, FreeAction, Manoeuvre, OtherTemplate, Slot, TemplateUse, Token};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    Add(Figure, i8),
    /// Replaces the figure, whatever is added to it.
    Set(Figure, u8),
    Cannot(Ban),
    May(Permit),
    /// If cards disagree, the harder colour wins.
    Colour(Moves, Colour),
    CannotDial(Moves),
    Template(OtherTemplate, TemplateUse),
    /// The ship may decline what its card of this id would make it do.
    Optional(String),
    AddsAction(BarAction),
    AddsSlot(Slot),
    /// Stress does not keep the ship from these actions.
    WhileStressed(FreeAction),
    CannotTake(FreeAction),
    /// The ship gains no more of these than this.
    MostTokens(Token, u8),
    /// Each of these upgrades starts the game with that many tokens on it (X-L12).
    Stocks(Box<crate::Upgrades>, crate::CardToken, u8),
    /// Whoever assigns this condition may put a card of this kind from the ship's deck on it. The ship's next critical
    /// damage in an attack is that card, and the condition goes once it holds none.
    HoldsDamage(crate::DamageTrait),
    /// The ship may be set up there too.
    MayDeploy(crate::Anywhere),
    /// It does nothing but meet [`Test::SingledOut`](crate::Test::SingledOut).
    SingledOut,
    /// On a linked condition: its giver has the pilot ability of its ship, wherever that is.
    LendsAbility,
    /// A weapon that could target the card's ship may not target the ships that this is on.
    Guarded,
    /// One more way in which it may put a bomb down (X-L40, X-L41).
    Drops(DropRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DropRule {
    /// This template, in place of the straight 1.
    With(Manoeuvre),
    FromFront,
    /// Along this template from the front guides, if it is dropped as the dial is revealed.
    Launched(Manoeuvre),
    /// Anywhere that touches the ship, if it is dropped then.
    Touching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    Skill,
    PrimaryWeapon,
    Agility,
    Hull,
    Shields,
    /// The damage that the ship counts as having, beyond one for each card.
    DamageTaken,
    /// In its action step.
    Actions,
    /// From one focus action.
    FocusTokens,
    /// That it can hold at once.
    Locks,
    AttackDice,
    DefenceDice,
    /// The most attack dice that it may reroll in one roll.
    Rerolls,
    /// The dice that it gains at range 1 in a primary attack, or at range 3 against one.
    RangeBonus,
    /// The band that its attack counts as being at, once it is measured.
    AttackRange,
    /// The farthest band of its primary weapon.
    PrimaryReach,
    /// Bands that are added to both ends of its secondary weapons' reach.
    SecondaryReach,
    /// From an attack of its that hits. When it is set, the dice deal nothing else (X-L49).
    DamageDealt,
    /// The cards among which it picks each faceup one that its attack deals.
    CardsDrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ban {
    /// With tests of an attack, it bars only the shots that meet them.
    Attack,
    /// Make another attack in the phase, once it has declared this one.
    AttackAgain,
    /// Even with a turret.
    FireOutsideArc,
    /// Count as touching the card's ship.
    Touch,
    Act,
    TakeActionStep,
    UseActionBar,
    /// Take any action but those on damage cards.
    ActExceptToRepair,
    /// Use its pilot's ability or its elite upgrades.
    UsePilotAbilities,
    SpendFocus,
    SpendEvade,
    /// Spend any token, a lock or a shield, to modify its attack dice.
    SpendOnAttackDice,
    /// Leave its dice without having spent a focus token, if it could spend one.
    SaveFocus,
    /// Modify either roll of an attack (X-L48).
    ModifyDice,
    ModifyOwnDice,
    /// Have its attack dice modified by anything but its focus token.
    HaveDiceModified,
    /// Spend a focus or an evade token as the price of a card or a weapon.
    PayWithTokens,
    /// Lock a ship at range 1 or 2.
    LockNear,
    Reroll,
    CancelHits,
    CancelOneCrit,
    /// Crits against it count as hits, and its damage cards all come facedown.
    SufferCrits,
    /// Every damage card that it is dealt comes faceup.
    TakeFacedown,
    /// The first card that it is dealt in an attack on it comes faceup.
    TakeFirstFacedown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Permit {
    ActWhileStressed,
    FlyRedWhileStressed,
    /// Treat a red manoeuvre that it reveals as white.
    RevealRedAsWhite,
    /// Put off the stress of a manoeuvre, or its relief, until after its action step.
    StressAfterAction,
    AttackTouching,
    AttackFriends,
    AttackFromObstacle,
    /// Attack although it has a weapons disabled token (X-L27).
    AttackDisabled,
    /// Fire a weapon as a turret.
    FireAllRound,
    /// Fire a secondary weapon from its rear or side arcs.
    FireFromAuxiliaryArc,
    /// Its attacks are never obstructed.
    IgnoreObstruction,
    /// Its base obstructs the enemy's attacks.
    Obstruct,
    /// Its attacks hit although no result is left.
    AlwaysHit,
    /// Obstacles do nothing to it, and do not obstruct its attacks (X-L23).
    IgnoreObstacles,
    /// They do nothing to its own manoeuvres, boosts, barrel rolls and decloaks.
    FlyThroughObstacles,
    /// Ignore a crit that it rolls for an obstacle.
    IgnoreObstacleCrits,
    /// Boost, barrel roll and decloak over obstacles, and suffer for it (X-L22).
    ShiftOntoObstacles,
    /// Its side's bombs do nothing to it, and it sets none of them off.
    IgnoreOwnBombs,
    LockAtAnyRange,
    LockFriends,
    /// Lock an enemy that any of its friends is in range of.
    LockThroughFriends,
    /// Hold two locks on one ship, and gain both at once.
    DoubleLock,
    /// Take the action on the elite upgrade of the card's ship.
    UseEliteAction,
    /// Take friends at range 2 or 3 to be at range 1, for its actions and upgrades.
    TreatFriendsAsNear,
    /// Use a focus token for a weapon that needs a lock.
    PayWithFocus,
    /// Use the focus tokens of the card's ship as its own, while it attacks.
    BorrowFocus,
    /// The same, for its locks.
    BorrowLocks,
    /// Set aside the first hit that its focus token makes, where no evade cancels it.
    SetAsideHit,
    /// Keep its focus tokens in the End phase.
    KeepFocus,
    KeepEvade,
    KeepTractor,
    /// Keep a weapon that is discarded to fire, unless the attack hits.
    KeepMissedShot,
    /// Stay, with no hull left, until a Combat phase ends.
    HangOn,
    /// An enemy that can lock this ship may lock no other.
    DrawLocks,
    /// Fire its primary weapon from its special arc.
    FireFromSpecialArc,
}

/// Some of the manoeuvres on a dial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Moves {
    Speeds(Vec<u8>),
    Bearings(Vec<Bearing>),
    Only(Vec<Manoeuvre>),
}

impl Moves {
    pub(crate) fn include(&self, manoeuvre: Manoeuvre) -> bool {
        match self {
            Self::Speeds(speeds) => speeds.contains(&manoeuvre.speed),
            Self::Bearings(bearings) => bearings.contains(&manoeuvre.bearing.counts_as()),
            Self::Only(moves) => moves.contains(&manoeuvre.counts_as()),
        }
    }
}

impl Figure {
    pub(crate) const fn bit(self) -> u128 {
        1 << self as u32
    }
}

/// Each kind of rule has a bit, by which a ship can tell at once that none of its cards has it.
impl Rule {
    const FIRST_BAN: u32 = 28;
    const FIRST_PERMIT: u32 = 62;
    pub(crate) const COLOUR: u128 = 1 << 108;
    pub(crate) const TEMPLATE: u128 = 1 << 126;
    pub(crate) const OPTIONAL: u128 = 1 << 127;
    pub(crate) const CANNOT_DIAL: u128 = 1 << 109;
    pub(crate) const DROPS: u128 = 1 << 125;
    pub(crate) const ADDS_ACTION: u128 = 1 << 110;
    /// The rules of set-up abilities, none of which is looked for by its bit alone.
    pub(crate) const SET_UP: u128 = 1 << 118;
    pub(crate) const WHILE_STRESSED: u128 = 1 << 119;
    pub(crate) const CANNOT_TAKE: u128 = 1 << 120;
    pub(crate) const MOST_TOKENS: u128 = 1 << 121;

    pub(crate) const STOCKS: u128 = 1 << 123;

    pub(crate) fn bit(&self) -> u128 {
        match *self {
            Self::Add(figure, _) | Self::Set(figure, _) => figure.bit(),
            Self::Cannot(ban) => 1 << (Self::FIRST_BAN + ban as u32),
            Self::May(permit) => 1 << (Self::FIRST_PERMIT + permit as u32),
            Self::Colour(..) => Self::COLOUR,
            Self::CannotDial(_) => Self::CANNOT_DIAL,
            Self::Template(..) => Self::TEMPLATE,
            Self::Optional(_) => Self::OPTIONAL,
            Self::AddsAction(_) => Self::ADDS_ACTION,
            Self::WhileStressed(_) => Self::WHILE_STRESSED,
            Self::CannotTake(_) => Self::CANNOT_TAKE,
            Self::MostTokens(..) => Self::MOST_TOKENS,
            Self::Stocks(..) => Self::STOCKS,
            Self::HoldsDamage(_) => 1 << 124,
            Self::AddsSlot(_) => 1 << 111,
            Self::Drops(_) => Self::DROPS,
            Self::MayDeploy(_) | Self::SingledOut | Self::LendsAbility => Self::SET_UP,
            Self::Guarded => 1 << 112,
        }
    }
}
