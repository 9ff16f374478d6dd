//! The ways in which tokens and cards change dice, and the moments at which they do.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{Face, FaceSet, ShipId, Shot, Token};

/// The moments at which dice are changed, in order (X-L46).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum DiceStep {
    /// As soon as the attack is rolled.
    FirstRoll,
    /// The defender changes attack dice.
    Disrupt,
    Attack,
    /// As soon as the defence is rolled.
    DefenceRoll,
    /// The attacker changes defence dice.
    Hinder,
    Defence,
    /// The attacker changes defence dice as the results are compared.
    Compare,
    /// The defender has the last word as they are compared.
    CompareDefence,
}

impl DiceStep {
    pub(crate) const ALL: [Self; 8] = [
        Self::FirstRoll,
        Self::Disrupt,
        Self::Attack,
        Self::DefenceRoll,
        Self::Hinder,
        Self::Defence,
        Self::Compare,
        Self::CompareDefence,
    ];

    pub(crate) fn as_rolled(defence: bool) -> Self {
        if defence { Self::DefenceRoll } else { Self::FirstRoll }
    }

    /// Whether it is the defence dice that are changed.
    pub fn is_defence(self) -> bool {
        self >= Self::DefenceRoll
    }

    /// Whether its changes have to be made, unless their card says that they may be.
    pub fn is_compulsory(self) -> bool {
        matches!(self, Self::FirstRoll | Self::DefenceRoll)
    }

    /// Whether the dice are the other player's.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Disrupt | Self::Hinder | Self::Compare)
    }

    pub fn is_the_attackers(self) -> bool {
        self.is_defence() == self.is_hostile()
    }

    /// The ship whose player changes the dice.
    pub(crate) fn ship(self, shot: &Shot) -> ShipId {
        if self.is_the_attackers() { shot.attacker } else { shot.target }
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
    /// Turns dice of several faces.
    TurnAny {
        /// Any face, if none is given.
        #[serde(default, skip_serializing_if = "is_default")]
        showing: FaceSet,
        to: Face,
        #[serde(default, skip_serializing_if = "is_default")]
        up_to: Option<u8>,
    },
    /// Turns every focus into a hit, and sets the first aside, where no evade cancels it.
    TurnAside,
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
    /// Adds one more, if the dice have just been rolled or rerolled and all show the same.
    AddMatching,
    /// Rolls one more defence die, if there are more attack dice.
    RollExtra,
    /// Cancels the roll and adds this many of this face. Nothing modifies the roll again.
    Replace(Face, u8),
    /// Takes away one die that shows this face.
    Cancel(Face),
    /// Takes away one die that the player picks, of these faces or of any.
    CancelOne(FaceSet),
    /// Takes away every die of these faces.
    CancelEvery(FaceSet),
    /// Cancels both rolls, so that the attack misses.
    CancelAll,
    /// The evades cancel crits before hits.
    CritsFirst,
    /// One of the defender's tokens cannot be spent in the rest of the roll.
    Deny(Token),
    /// Turns one die, whatever it shows. Nothing changes that die again.
    Fix(Face),
}

impl Change {
    /// The most dice that a player may pick for it, if there is any picking.
    pub fn most_picked(self) -> Option<u8> {
        match self {
            Self::Turn { up_to, .. } | Self::TurnAny { up_to, .. } => up_to,
            Self::Reroll { up_to, .. } => Some(up_to.unwrap_or(u8::MAX)),
            Self::Fix(_) | Self::CancelOne(_) => Some(1),
            Self::TurnAside
            | Self::RerollAll
            | Self::Add(_)
            | Self::AddMatching
            | Self::RollExtra
            | Self::Replace(..)
            | Self::Cancel(_)
            | Self::CancelEvery(_)
            | Self::CancelAll
            | Self::CritsFirst
            | Self::Deny(_) => None,
        }
    }

    #[must_use]
    pub fn limited_to(mut self, most: u8) -> Self {
        if let Self::Turn { up_to, .. } | Self::TurnAny { up_to, .. } | Self::Reroll { up_to, .. } = &mut self {
            *up_to = Some(most);
        }
        self
    }

    pub fn is_reroll(self) -> bool {
        matches!(self, Self::Reroll { .. } | Self::RerollAll)
    }

    /// To add, change or reroll a result is to modify. To cancel one, or to roll another die, is not (X-L48).
    pub(crate) fn modifies(self) -> bool {
        match self {
            Self::Turn { .. }
            | Self::TurnAny { .. }
            | Self::TurnAside
            | Self::Reroll { .. }
            | Self::RerollAll
            | Self::Add(_)
            | Self::AddMatching
            | Self::Replace(..)
            | Self::Fix(_) => true,
            Self::RollExtra
            | Self::Cancel(_)
            | Self::CancelOne(_)
            | Self::CancelEvery(_)
            | Self::CancelAll
            | Self::CritsFirst
            | Self::Deny(_) => false,
        }
    }
}
