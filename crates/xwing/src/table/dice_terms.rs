//! What the changes to an attack's dice mean for the rest of its roll.

use serde::{Deserialize, Serialize};

use crate::dice::Uncancellable;
use crate::{Ability, AttackStage, Change, Dice, DiceStep, Face, ShipId, Source, Token, TokenCause, Tokens, View};

/// What a change settles, besides the faces of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiceTerm {
    /// Nothing modifies the latest roll again.
    Sealed,
    CritsFirst,
    AllCancelled,
    /// One such token of the defender's cannot be spent.
    Denied(Token),
}

/// What has been done to the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct DiceTerms {
    pub is_sealed: bool,
    pub crits_first: bool,
    pub all_cancelled: bool,
    /// Whether the latest change was a reroll.
    pub just_rerolled: bool,
    /// The attack dice that the attacker itself has rerolled.
    pub rerolled: u8,
}

/// What has been done to the two ships' tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct TokenTerms {
    pub no_locks: bool,
    /// How many of the defender's cannot be spent.
    pub denied: Tokens,
    /// Whether the attacker, and the defender, have spent a focus token since the weapon was paid for.
    pub spent_focus: [bool; 2],
}

impl Change {
    pub(crate) fn term(self) -> Option<DiceTerm> {
        match self {
            Self::Replace(..) => Some(DiceTerm::Sealed),
            Self::CritsFirst => Some(DiceTerm::CritsFirst),
            Self::CancelAll => Some(DiceTerm::AllCancelled),
            Self::Deny(token) => Some(DiceTerm::Denied(token)),
            Self::Turn { .. }
            | Self::TurnAny { .. }
            | Self::TurnAside
            | Self::Reroll { .. }
            | Self::RerollAll
            | Self::Add(_)
            | Self::AddMatching
            | Self::RollExtra
            | Self::Cancel(_)
            | Self::CancelOne(_)
            | Self::CancelEvery(_)
            | Self::Fix(_) => None,
        }
    }
}

impl DiceTerms {
    pub fn settle(&mut self, term: DiceTerm) {
        match term {
            DiceTerm::Sealed => self.is_sealed = true,
            DiceTerm::CritsFirst => self.crits_first = true,
            DiceTerm::AllCancelled => self.all_cancelled = true,
            DiceTerm::Denied(_) => {}
        }
    }

    /// After any change, which rerolled this many dice.
    pub fn follow(&mut self, rerolled: u8, by_attacker: bool) {
        self.just_rerolled = rerolled > 0;
        self.rerolled = self.rerolled.saturating_add(if by_attacker { rerolled } else { 0 });
    }

    /// The hits and crits that a defence leaves uncancelled. Those that are `sure` cannot be cancelled.
    pub fn piercing(self, attack: &Dice, sure: Uncancellable, defence: &Dice) -> (u8, u8) {
        if self.all_cancelled {
            return (0, 0);
        }
        let ((hits, crits), evades) = (attack.cancellable(sure), defence.count(Face::Evade));
        let cancelled = match self.crits_first {
            true => (hits.min(evades.saturating_sub(crits)), crits.min(evades)),
            false => (hits.min(evades), crits.min(evades.saturating_sub(hits))),
        };
        (attack.count(Face::Hit) - cancelled.0, attack.count(Face::Crit) - cancelled.1)
    }
}

impl View {
    pub(super) fn show_term(&mut self, term: DiceTerm) -> Option<()> {
        let attack = self.attack.as_mut()?;
        attack.dice_terms.settle(term);
        if let DiceTerm::Denied(token) = term {
            attack.token_terms.denied[token] = attack.token_terms.denied[token].saturating_add(1);
        }
        Some(())
    }

    /// How many dice a change rerolled, and whether it was the attacker that rerolled its own.
    pub(super) fn rerolls_in(&self, step: DiceStep, source: Source, before: &Dice, after: &Dice) -> (u8, bool) {
        let itself = match source.card() {
            None => Some(false),
            Some(card) => self.abilities_of(card).iter().find_map(|ability| match *ability {
                Ability::Dice { change, itself, .. } if change.is_reroll() => Some(itself),
                _ => None,
            }),
        };
        let pinned = before.iter().zip(after.iter()).filter(|(was, is)| is.pinned && !is.fixed && !was.pinned);
        itself.map_or((0, false), |itself| (pinned.count() as u8, step == DiceStep::Attack && !itself))
    }

    /// The attacker may spend a friend's token, and one that pays for its weapon does not count.
    pub(super) fn note_spending(&mut self, ship: ShipId, token: Token, why: TokenCause) {
        if let (Token::Focus, TokenCause::Spent, Some(attack)) = (token, why, &mut self.attack) {
            let is_attacking = self.ships[ship.index()].side == self.ships[attack.shot.attacker.index()].side;
            attack.token_terms.spent_focus[0] |= is_attacking && attack.stage > AttackStage::Declared;
            attack.token_terms.spent_focus[1] |= ship == attack.shot.target;
        }
    }
}
