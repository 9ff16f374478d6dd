//! The attack in progress, and the latest roll.

use rangeband_geometry::Gap;
use serde::{Deserialize, Serialize};

use crate::{
    Card, CardsUsed, ContestRoll, Dice, DiceStep, DiceTerms, Fight, FiringArc, RollCause, ShipId, Source, TokenTerms,
    View, Weapon,
};

/// A weapon aimed at a target, as measured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub attacker: ShipId,
    pub target: ShipId,
    pub weapon: Weapon,
    /// The card that grants it, if it is an extra attack.
    pub granted_by: Option<Card>,
    pub line: Gap,
    pub range: u8,
    pub obstructed: bool,
    /// The arc that it is from. It is kept only in a game with a card that asks, and a turret has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<FiringArc>,
    pub attack_dice: u8,
    pub defence_dice: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attack {
    pub shot: Shot,
    pub stage: AttackStage,
    /// Empty until they are rolled.
    pub attack: Dice,
    pub defence: Dice,
    /// The tokens and cards that have changed the latest roll, each with whether the other player's dice were changed.
    pub used: Vec<(Source, bool)>,
    /// The hits and crits left uncancelled, once they are compared.
    pub result: Option<(u8, u8)>,
    /// How many of those crits other ships suffer in the target's place.
    pub crits_taken: u8,
    /// And of the hits.
    pub hits_taken: u8,
    /// Which roll this is, 1 or 2, if the weapon attacks twice (X-L47).
    pub nth_of_two: Option<u8>,
    pub(crate) dice_terms: DiceTerms,
    pub(crate) token_terms: TokenTerms,
    #[serde(skip)]
    pub(crate) cards_used: CardsUsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum AttackStage {
    Declared,
    AttackRolled,
    DefenceRolled,
    Compared,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Roll {
    Attack(Attack),
    Contest(ContestRoll),
    Salvo(crate::Salvo),
    Loose { ship: ShipId, why: RollCause, defence: bool, dice: Dice },
}

impl Attack {
    pub fn dice(&self, step: DiceStep) -> &Dice {
        if step.is_defence() { &self.defence } else { &self.attack }
    }

    pub(crate) fn has_used(&self, source: Source, step: DiceStep) -> bool {
        self.used.contains(&(source.shared(), step.is_hostile()))
    }
}

impl View {
    /// The attack in progress, as abilities see it.
    pub(crate) fn fight(&self) -> Option<Fight> {
        let attack = self.attack.as_ref()?;
        let hit = attack.result.is_some_and(|result| self.is_hit(&attack.shot, result));
        Some(Fight { hit, used: attack.cards_used, ..Fight::of(&attack.shot) })
    }

    /// The dice that were rolled last, unless those were a contest's, and whether they are defence dice.
    pub fn latest_dice(&self) -> Option<(&Dice, bool)> {
        match (&self.last_roll, &self.attack) {
            (Some(Roll::Loose { dice, defence, .. }), _) => Some((dice, *defence)),
            (_, Some(attack)) if attack.stage >= AttackStage::DefenceRolled => Some((&attack.defence, true)),
            (_, attack) => attack.as_ref().map(|attack| (&attack.attack, false)),
        }
    }

    /// The latest roll, if it was not that of an attack or a contest.
    pub fn loose_dice(&self) -> Option<&Dice> {
        if let Roll::Loose { dice, .. } = self.last_roll.as_ref()? { Some(dice) } else { None }
    }
}
