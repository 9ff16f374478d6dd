//! The verbs of the language.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    ActionKind, Amount, BarAction, BombKind, Card, Chooser, Colour, Count, DamageTrait, DialTurn, Face, FiringArc,
    Manoeuvre, Moment, Rule, Ship, Ships, Slot, Test, Token, WeaponKind, Who,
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
    /// A player picks one of the branches that can begin. An empty one does nothing.
    OneOf {
        #[serde(default, skip_serializing_if = "is_default")]
        by: Chooser,
        of: Vec<Vec<Effect>>,
    },
    /// A player picks different ships one at a time, each as [`Who::Chosen`]. One chosen before is [`Who::Other`].
    Pick {
        #[serde(default, skip_serializing_if = "is_default")]
        by: Chooser,
        ships: Ships,
        #[serde(default = "one")]
        up_to: u8,
        /// The player may stop sooner.
        #[serde(default, skip_serializing_if = "is_default")]
        may: bool,
        then: Vec<Effect>,
    },
    /// The owner may leave these out. The later effects follow either way.
    May(Vec<Effect>),
    Repeat(Count, Vec<Effect>),
    /// The card's ship rolls dice, for [`Count::Showing`] to count.
    RollDice {
        dice: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        defence: bool,
    },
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
    /// As `Lose`, but it is the ship itself that removes the token, and not the card's.
    Shed(Who, Token),
    /// The subject gains this token in place of the one that it was about to.
    GainInstead(Token),
    /// The card's ship gains the token that the subject was about to.
    TakeToken,
    Damage(Who, u8),
    CriticalDamage(Who, u8),
    /// The ship rolls this many attack dice, and suffers the hits and crits.
    RollDamage(Who, u8),
    /// The same, with each crit counting as a hit.
    RollPlainDamage(Who, u8),
    /// Whatever the ship's shields.
    DealFaceup(Who),
    DealFacedown(Who),
    /// The card's ship suffers one of the attack's uncancelled crits in the defender's place.
    TakeCrit,
    /// The card's ship suffers all the uncancelled hits in the defender's place.
    TakeHits,
    /// The ship suffers one uncancelled hit or crit in the defender's place, which the owner picks.
    PassResult(Who),
    /// One that the defence left uncancelled.
    CancelHit,
    /// An uncancelled crit gives way to this many hits.
    SplitCrit(u8),
    RegainShield(Who),
    /// It is no damage.
    LoseShield(Who),
    /// Discards the damage card that the subject was about to get.
    DiscardDealt,
    /// The subject gets that card facedown.
    FlipDealt,
    /// The owner draws a second card for the subject, and picks the one of the two that is dealt.
    DrawAnother,
    DiscardFacedown,
    /// The card's ship discards all its damage cards.
    DiscardDamage,
    /// The facedown cards that the attack dealt to the defender turn faceup.
    TurnUpDealt,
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
    /// The owner picks one of these upgrades of the ship, which is discarded.
    DiscardOne(Who, crate::Upgrades),
    /// The owner turns one of these faceup, which was discarded.
    Restore(crate::Upgrades),
    /// The owner swaps one of these for a card of its slot from outside the squad, which costs no more.
    Replace(crate::Upgrades),
    /// Flips this dual card.
    Flip,
    FlipOne(crate::Upgrades),
    /// Puts a token on this upgrade, or takes one off.
    Store(crate::CardToken),
    Unstore(crate::CardToken),
    /// The card's ship may decloak.
    Decloak,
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
    /// The card's ship hands its locks to this one, and the locks that are on it go there too.
    PassLocks(Who),
    /// The first ship loses a lock on the second.
    BreakLock(Who, Who),
    /// The owner may remove one enemy's lock on the card's ship.
    ShedLock,
    /// No lock can be spent in the rest of this roll.
    HoldLockBack,
    /// For the rest of the phase.
    SetSkill(Who, Count),
    /// For the rest of the game, the first ship has the skill that the second's pilot and upgrades give that now.
    MatchSkill(Who, Who),
    /// With the card's ship, for the rest of the phase.
    SwapSkill(Who),
    /// Meets [`Test::SwitchedOn`] for the rest of the round.
    SwitchOn,
    Apply(Who, Rule, Until),
    SeeDial(Who),
    /// The owner guesses the ship's dial, and then sees it. The effects after it follow only if the guess is right.
    GuessDial(Who),
    /// The ship's dial is seen, and its player turns it by one place. It may fly that while stressed.
    NudgeDial(Who),
    /// In the Planning phase, the owner may set the dial of the card's ship anew.
    Redial,
    /// The owner changes the revealed manoeuvre.
    TurnDial(DialTurn),
    /// The revealed red manoeuvre is white for the phase.
    FlyWhite,
    /// The card's ship flies one of these, in this colour whatever other cards say.
    Fly(Vec<Manoeuvre>, Colour),
    /// The card's ship turns by 180° on the spot.
    TurnAbout,
    /// The owner points the ship's mobile arc another way, which is no action.
    TurnArc,
    /// The ship gains a tractor beam token, and it is the owner of this card who may move it (X-L28).
    Tow(Who),
    /// The effects after it wait for this.
    Await(Moment),
    Drop(BombKind),
    /// The owner drops the bomb of one of the ship's upgrades, and pays what that card asks.
    DropAny {
        /// Those that take an action to drop will do too.
        #[serde(default, skip_serializing_if = "is_default")]
        actions_too: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        from_front: bool,
        /// The card is discarded, whatever it asks.
        #[serde(default, skip_serializing_if = "is_default")]
        discarding: bool,
    },
    /// The owner may discard any of the ship's bombs, and place their tokens beyond this range of every enemy.
    LayBombs(u8),
    /// The bomb that is about to go off does not.
    HoldBomb,
    /// The bomb that has caught the card's ship does nothing to it.
    ShrugOffBomb,
    /// The blank and focus results of the latest roll are rerolled.
    RerollMisses,
    /// It drops a debris cloud (X-L42).
    DropCargo,
    /// The owner removes an obstacle in the ship's front arc within this range. The effects follow for each ship at
    /// range 1 of it, as [`Who::Chosen`].
    Shatter(u8, Vec<Effect>),
    /// The ship is docked with the card's own (X-L44).
    Dock(Who),
    /// A docked ship flies out of its carrier's rear guides (X-L45).
    Launch(Who),
    /// The same, from the front guides.
    LaunchAhead(Who),
    /// Brings this pilot, which no squad may list, into play docked with the card's ship. A side has one of each (X-L43).
    Summon(String),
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

fn one() -> u8 {
    1
}

impl Effect {
    /// The place among the branches of the first that a player may pick.
    pub(super) const FIRST_LISTED: u8 = 2;

    /// The effects inside it: those for success, those for failure, and those that a player picks among.
    pub fn branches(&self) -> impl Iterator<Item = &[Effect]> {
        let listed = if let Self::OneOf { of, .. } = self { &of[..] } else { &[] };
        self.outcomes().into_iter().chain(listed.iter().map(Vec::as_slice))
    }

    fn outcomes(&self) -> [&[Effect]; 2] {
        match self {
            Self::If { then, otherwise, .. } | Self::Contest { then, otherwise, .. } => [then, otherwise],
            Self::Each(_, then) | Self::Shatter(_, then) | Self::Roll { then, .. } => [then, &[]],
            Self::Pick { then, .. } | Self::May(then) | Self::Repeat(_, then) => [then, &[]],
            _ => [&[], &[]],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Until {
    /// Of the roll under way, for a weapon that attacks twice.
    EndOfAttack,
    EndOfPhase,
    EndOfCombat,
    EndOfRound,
    EndOfNextRound,
    EndOfGame,
}

/// Some of a ship's actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FreeAction {
    Any,
    FromBar,
    /// One of these, on the bar or not.
    OneOf(Vec<BarAction>),
    /// One of these, if it is on the bar.
    OnBar(Vec<BarAction>),
    /// That of an upgrade in one of these slots, or with none given in any.
    FromUpgrades(Vec<Slot>),
}

impl FreeAction {
    pub(crate) fn includes(&self, ship: &Ship, action: ActionKind) -> bool {
        match (self, action) {
            (Self::Any, _) => true,
            (Self::FromBar, ActionKind::Bar(action)) => ship.has_on_bar(action),
            (Self::OneOf(listed), ActionKind::Bar(action)) => listed.contains(&action),
            (Self::OnBar(listed), ActionKind::Bar(action)) => listed.contains(&action) && ship.has_on_bar(action),
            (Self::FromUpgrades(slots), ActionKind::Card(Card::Upgrade(slot))) => {
                ship.upgrades.get(usize::from(slot)).is_some_and(|it| slots.is_empty() || slots.contains(&it.card.slot))
            }
            (Self::FromBar | Self::OneOf(_) | Self::OnBar(_) | Self::FromUpgrades(_), _) => false,
        }
    }
}
