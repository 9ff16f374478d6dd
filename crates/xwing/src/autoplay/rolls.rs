//! The answers for cards that name a result or guess the evades before a roll.

use super::dice::ModifiableRoll;
use crate::{
    Ability, Attack, AttackStage, Change, Choice, DiceStep, Effect, Face, Roll, RollCause, ShipId, Token, View, Who,
};

impl View {
    /// The most evades that could help, if this ship is about to roll its defence against an attack.
    pub(super) fn evades_wanted(&self, ship: Option<ShipId>) -> Option<u8> {
        let attack =
            self.attack.as_ref().filter(|it| ship == Some(it.shot.target) && it.stage == AttackStage::AttackRolled)?;
        Some(self.hand(attack, DiceStep::Defence, &[]).enough)
    }

    pub(super) fn best_guess(&self, dice: u8) -> u8 {
        let searched = self
            .attack
            .as_ref()
            .filter(|it| it.stage == AttackStage::AttackRolled)
            .and_then(|_| self.best_number_of_evades(dice));
        searched.unwrap_or_else(|| self.quick_guess(dice))
    }

    pub(super) fn quick_guess(&self, dice: u8) -> u8 {
        self.attack.as_ref().map_or(0, |attack| self.hand(attack, DiceStep::Defence, &[]).guess(dice))
    }

    pub(super) fn best_result(&self, cause: Option<RollCause>, options: &[Choice]) -> Option<Choice> {
        options.iter().copied().min_by_key(|&option| match (cause, option) {
            (Some(cause), Choice::Face(face)) => self.harm_of_face(cause, face),
            (None, Choice::Face(face)) => self
                .attack
                .as_ref()
                .map_or(0, |it| (face != self.best_face(&it.shot, it.stage > AttackStage::Declared)).into()),
            _ => 0,
        })
    }

    pub(super) fn best_die(&self, options: &[Choice]) -> Option<Choice> {
        self.searched_die().filter(|it| options.contains(it)).or_else(|| self.quick_die(options))
    }

    fn searched_die(&self) -> Option<Choice> {
        self.best_die_to_fix(self.just_rolled()?.stage == AttackStage::DefenceRolled).map(Choice::Die)
    }

    pub(super) fn quick_die(&self, options: &[Choice]) -> Option<Choice> {
        let Some(Roll::Loose { why, dice, .. }) = self.last_roll.as_ref().filter(|_| self.just_rolled().is_none())
        else {
            return self.with_own_hand(|hand| hand.weakest().first().copied().map(Choice::Die));
        };
        options.iter().copied().max_by_key(|&option| match option {
            Choice::Die(place) => dice.get(usize::from(place)).map(|die| self.harm_of_face(*why, die.face)),
            _ => None,
        })
    }

    pub(super) fn obvious_result(&self, options: &[Choice]) -> Option<Choice> {
        let (attack, best) = (self.attack.as_ref()?, self.best_result(None, options)?);
        let is_safe = matches!(best, Choice::Face(face) if !self.has_a_catch(&attack.shot, Change::Fix(face), face == Face::Evade));
        is_safe.then_some(best)
    }

    /// An attack die that a card would turn anyway leaves a choice between more hits and more crits.
    pub(super) fn obvious_die(&self, named: Face) -> Option<Choice> {
        let shot = self.attack.as_ref().filter(|_| matches!(named, Face::Crit | Face::Evade))?.shot;
        self.with_own_hand(|hand| {
            let (place, is_defence) = (*hand.weakest().first()?, hand.step.is_defence());
            let is_plain = is_defence || !hand.cards_turn_every(hand.dice[usize::from(place)].face);
            (is_plain && !self.has_a_catch(&shot, Change::Fix(named), is_defence))
                .then(|| self.searched_die().unwrap_or(Choice::Die(place)))
        })
    }

    /// The attack that the named die is of, if it is of one.
    fn just_rolled(&self) -> Option<&Attack> {
        self.attack.as_ref().filter(|it| matches!(it.stage, AttackStage::AttackRolled | AttackStage::DefenceRolled))
    }

    /// Looks at that attack's latest roll, with what its roller has to change it.
    fn with_own_hand(&self, look: impl FnOnce(ModifiableRoll) -> Option<Choice>) -> Option<Choice> {
        let attack = self.just_rolled()?;
        let step = if attack.stage == AttackStage::DefenceRolled { DiceStep::Defence } else { DiceStep::Attack };
        let mut modifiers = self.modifiers(&attack.shot, step);
        modifiers.retain(|it| it.barred.is_none());
        look(self.hand(attack, step, &modifiers))
    }

    /// What a face means for the ship that rolls it outside an attack. It is below 0 if it helps.
    fn harm_of_face(&self, cause: RollCause, face: Face) -> i8 {
        let abilities = if let RollCause::Card(card) = cause { &self.abilities_of(card)[..] } else { &[] };
        let hurts = |effect: &Effect| {
            matches!(
                effect,
                Effect::Damage(Who::You, _)
                    | Effect::CriticalDamage(Who::You, _)
                    | Effect::DealFaceup(Who::You)
                    | Effect::TurnFaceup(Who::You)
                    | Effect::Gain(Who::You, Token::Stress | Token::Ion)
                    | Effect::Discard
            )
        };
        let outcome = abilities.iter().flat_map(Ability::all_effects).find_map(|effect| match effect {
            Effect::Roll { on, .. } if !on.contains(&face) => Some(0),
            Effect::Roll { then, .. } => Some(if then.iter().any(hurts) { 1 } else { -1 }),
            _ => None,
        });
        // Any other roll is for damage.
        outcome.unwrap_or(i8::from(face == Face::Hit) + 2 * i8::from(face == Face::Crit))
    }
}
