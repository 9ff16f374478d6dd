//! The kinds of ability, and the ways in which one changes dice.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{Amount, Count, Effect, Face, FaceSet, Rule, ShipId, Ships, Shot, Test, Token, Who, Window};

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

/// The moments at which dice are changed, in order (X-L46).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DiceStep {
    /// Compulsory, as soon as the attack is rolled.
    FirstRoll,
    /// The defender changes attack dice.
    Disrupt,
    Attack,
    /// Compulsory, as soon as the defence is rolled.
    DefenceRoll,
    /// The attacker changes defence dice.
    Hinder,
    Defence,
    /// The attacker changes defence dice as the results are compared.
    Compare,
}

impl DiceStep {
    /// Whether it is the defence dice that are changed.
    pub fn is_defence(self) -> bool {
        self >= Self::DefenceRoll
    }

    pub fn is_compulsory(self) -> bool {
        matches!(self, Self::FirstRoll | Self::DefenceRoll)
    }

    /// Whether the dice are the other player's.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Disrupt | Self::Hinder | Self::Compare)
    }

    /// The ship whose player changes the dice.
    pub(crate) fn ship(self, shot: &Shot) -> ShipId {
        if self.is_defence() == self.is_hostile() { shot.attacker } else { shot.target }
    }
}

/// What a token or a card does to dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Change {
    Turn {
        from: Face,
        to: Face,
        /// All of them, if not given.
        #[serde(default, skip_serializing_if = "is_default")]
        up_to: Option<u8>,
        /// What the other `from` dice turn into.
        #[serde(default, skip_serializing_if = "is_default")]
        rest: Option<Face>,
        /// The turned dice cannot be rerolled.
        #[serde(default, skip_serializing_if = "is_default")]
        pins: bool,
    },
    /// The player picks the dice.
    Reroll {
        #[serde(default, skip_serializing_if = "is_default")]
        up_to: Option<u8>,
        /// Any face, if none is given.
        #[serde(default, skip_serializing_if = "is_default")]
        showing: FaceSet,
    },
    /// Every die that may still be rerolled.
    RerollAll,
    Add(Face),
    /// Takes away one die that shows this face.
    Cancel(Face),
    /// Turns one die, whatever it shows. Nothing changes that die again.
    Fix(Face),
}

impl Change {
    /// The most dice that a player may pick for it, if there is any picking.
    pub fn most_picked(self) -> Option<u8> {
        match self {
            Self::Turn { up_to, .. } => up_to,
            Self::Reroll { up_to, .. } => Some(up_to.unwrap_or(u8::MAX)),
            Self::Fix(_) => Some(1),
            Self::RerollAll | Self::Add(_) | Self::Cancel(_) => None,
        }
    }

    #[must_use]
    pub fn limited_to(mut self, most: u8) -> Self {
        if let Self::Turn { up_to, .. } | Self::Reroll { up_to, .. } = &mut self {
            *up_to = Some(most);
        }
        self
    }
}

impl Ability {
    pub fn effects(&self) -> &[Effect] {
        match self {
            Self::When { then, .. } | Self::Action { then, .. } => then,
            Self::Always { .. } | Self::Dice { .. } | Self::Borrows(_) => &[],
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
