//! The kinds of ability, and the ways in which one changes dice.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{Amount, Change, Count, DiceStep, Effect, FaceSet, Rule, Ships, Test, Token, Who, Window};

/// All that one card says.
pub type Abilities = Arc<[Ability]>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ability {
    /// Bends a rule, for the ships that it is `on`, for as long as its tests hold.
    Always {
        rule: Rule,
        #[serde(default, skip_serializing_if = "is_default")]
        on: Ships,
        #[serde(default, skip_serializing_if = "is_default")]
        only: Vec<Test>,
    },
    /// Changes dice, once in each roll of an attack.
    Dice {
        step: DiceStep,
        change: Change,
        /// The ships whose step it may be used in.
        #[serde(default, skip_serializing_if = "is_default")]
        of: Ships,
        #[serde(default, skip_serializing_if = "is_default")]
        only: Vec<Test>,
        #[serde(default, skip_serializing_if = "is_default")]
        once: Option<Once>,
        #[serde(default, skip_serializing_if = "is_default")]
        pay: Vec<Cost>,
        /// Replaces the change's `up_to` with something that is counted.
        #[serde(default, skip_serializing_if = "is_default")]
        up_to: Option<Count>,
        /// It has to be made, in a step whose changes are optional.
        #[serde(default, skip_serializing_if = "is_default")]
        must: bool,
        /// It is optional, in a step whose changes have to be made.
        #[serde(default, skip_serializing_if = "is_default")]
        may: bool,
        /// The cost is paid once for each die that is picked.
        #[serde(default, skip_serializing_if = "is_default")]
        per_die: bool,
        /// The card's ship does the modifying, whoever's step it is (X-L48).
        #[serde(default, skip_serializing_if = "is_default")]
        itself: bool,
        /// It is offered beside the card's other change of this step, and the player uses one of them.
        #[serde(default, skip_serializing_if = "is_default")]
        instead: bool,
        /// The effects follow only if an attack die shows one of these, if any are given.
        #[serde(default, skip_serializing_if = "is_default")]
        on: FaceSet,
        #[serde(default, skip_serializing_if = "is_default")]
        then: Vec<Effect>,
    },
    When {
        window: Window,
        /// The ships that the window may be about.
        #[serde(default, skip_serializing_if = "is_default")]
        of: Ships,
        #[serde(default, skip_serializing_if = "is_default")]
        only: Vec<Test>,
        #[serde(default, skip_serializing_if = "is_default")]
        may: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        once: Option<Once>,
        #[serde(default, skip_serializing_if = "is_default")]
        pay: Vec<Cost>,
        #[serde(default, skip_serializing_if = "is_default")]
        pick: Option<Ships>,
        then: Vec<Effect>,
    },
    Action {
        #[serde(default, skip_serializing_if = "is_default")]
        only: Vec<Test>,
        /// It is then no action at all, but uses the ship's turn in the Combat phase (X-N10).
        #[serde(default, skip_serializing_if = "is_default")]
        instead_of_attack: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        while_stressed: bool,
        /// It is another action than the one before it on this upgrade, so a ship may take both in a round.
        #[serde(default, skip_serializing_if = "is_default")]
        second: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pay: Vec<Cost>,
        #[serde(default, skip_serializing_if = "is_default")]
        pick: Option<Ships>,
        #[serde(default, skip_serializing_if = "is_default")]
        at: Option<Objects>,
        then: Vec<Effect>,
    },
    /// The ship has the pilot abilities of these ships too (X-L14).
    Borrows(Ships),
}

/// How often a card may be used. All its abilities share the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Once {
    Round,
    Game,
}

/// What the card's ship gives to use an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Spend(Token),
    /// It takes a stress token.
    Stress,
    /// It takes this token.
    Gain(Token),
    /// It spends its lock on this ship.
    SpendLock(Who),
    /// This ship loses a token, which does not count as spent.
    Remove(Who, Token),
    /// It discards this upgrade.
    Discard,
    /// It flips this dual card.
    Flip,
    /// It suffers this much damage.
    Damage(u8),
    /// It gives up a shield, which is no damage.
    Shield,
}

/// The mission's objects that an action may be aimed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objects {
    pub objects: String,
    pub reach: ObjectReach,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ObjectReach {
    Range(Amount),
    /// The ship's base lies on it, or that of an enemy which the ship touches does.
    Overlap,
}

impl Ability {
    pub fn effects(&self) -> &[Effect] {
        match self {
            Self::Dice { then, .. } | Self::When { then, .. } | Self::Action { then, .. } => then,
            Self::Always { .. } | Self::Borrows(_) => &[],
        }
    }

    /// Its effects, with those inside them, in the order that they are written.
    pub fn all_effects(&self) -> Vec<&Effect> {
        fn gather<'a>(effects: &'a [Effect], all: &mut Vec<&'a Effect>) {
            for effect in effects {
                all.push(effect);
                for branch in effect.branches() {
                    gather(branch, all);
                }
            }
        }
        let mut all = Vec::new();
        gather(self.effects(), &mut all);
        all
    }

    pub fn tests(&self) -> &[Test] {
        match self {
            Self::Always { only, .. }
            | Self::Dice { only, .. }
            | Self::When { only, .. }
            | Self::Action { only, .. } => only,
            Self::Borrows(_) => &[],
        }
    }

    pub fn costs(&self) -> &[Cost] {
        match self {
            Self::Dice { pay, .. } | Self::When { pay, .. } | Self::Action { pay, .. } => pay,
            Self::Always { .. } | Self::Borrows(_) => &[],
        }
    }

    pub fn once(&self) -> Option<Once> {
        match self {
            Self::Dice { once, .. } | Self::When { once, .. } => *once,
            Self::Always { .. } | Self::Action { .. } | Self::Borrows(_) => None,
        }
    }

    pub fn pick(&self) -> Option<&Ships> {
        match self {
            Self::When { pick, .. } | Self::Action { pick, .. } => pick.as_ref(),
            Self::Always { .. } | Self::Dice { .. } | Self::Borrows(_) => None,
        }
    }

    pub fn window(&self) -> Option<Window> {
        if let Self::When { window, .. } = self { Some(*window) } else { None }
    }
}
