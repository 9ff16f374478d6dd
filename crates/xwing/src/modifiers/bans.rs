//! What keeps a token or a card from being used on dice (X-L35, X-L48).

use super::Modifier;
use crate::{
    Ban, CardRef, Cost, DiceStep, Fight, Figure, FiringArc, Refusal, Rule, Ship, Shot, Source, Token, TokenTerms, View,
    Who,
};

impl View {
    /// The card that keeps this ship from modifying one of the rolls of an attack.
    pub(crate) fn bars_modifying(&self, by: &Ship, defence: bool, fight: Option<Fight>) -> Option<CardRef> {
        let attacker = &self[fight?.attacker];
        let is_unguided = || self.card_with(attacker, &Rule::Cannot(Ban::HaveDiceModified), fight).filter(|_| !defence);
        self.bars_the_ship(by, defence, fight?).or_else(is_unguided)
    }

    fn bars_the_ship(&self, by: &Ship, defence: bool, fight: Fight) -> Option<CardRef> {
        let ban = |ban| self.card_with(by, &Rule::Cannot(ban), Some(fight));
        let are_its_own = by.id == if defence { fight.defender } else { fight.attacker };
        ban(Ban::ModifyDice).or_else(|| ban(Ban::ModifyOwnDice).filter(|_| are_its_own))
    }

    pub(super) fn apply_bans(&self, modifier: &mut Modifier, shot: &Shot, step: DiceStep) {
        let (ship, fight) = (&self[step.ship(shot)], Fight::of(shot));
        let owner = modifier.source.card().map_or(ship, |card| &self[card.ship]);
        let by = if modifier.itself { owner } else { ship };
        let mut card = match modifier.source {
            Source::Focus => self.bars_the_ship(by, step.is_defence(), fight),
            _ if modifier.change.modifies() => self.bars_modifying(by, step.is_defence(), Some(fight)),
            _ => None,
        };
        if modifier.change.is_reroll() && matches!(step, DiceStep::Attack | DiceStep::Defence) && by.id == ship.id {
            card = card.or_else(|| self.card_with(ship, &Rule::Cannot(Ban::Reroll), Some(fight)));
            let limit = self.find_rule(ship, Figure::Rerolls.bit(), Some(fight), |_, _| step == DiceStep::Attack);
            modifier.most_rerolls = limit.map(|card| (self.figure(ship, Figure::Rerolls, u8::MAX, Some(fight)), card));
        }
        let costs = match modifier.source {
            Source::Focus => &[Cost::Spend(Token::Focus)],
            Source::Evade => &[Cost::Spend(Token::Evade)],
            Source::Lock => &[Cost::SpendLock(Who::Defender)],
            Source::Card(card) | Source::Alternative(card, _) => {
                self.abilities_of(card).get(usize::from(modifier.ability)).map_or(&[][..], |it| it.costs())
            }
        };
        let modifies = modifier.change.modifies();
        let unpaid = || costs.iter().find_map(|&cost| self.bars_spending(owner, cost, shot, step, modifies));
        modifier.barred = card.map(|card| Refusal::Forbidden { card }).or_else(unpaid);
    }

    fn bars_spending(&self, ship: &Ship, cost: Cost, shot: &Shot, step: DiceStep, modifies: bool) -> Option<Refusal> {
        let token = match cost {
            Cost::Spend(token) => Some(token),
            Cost::SpendLock(_) | Cost::Shield => None,
            _ => return None,
        };
        let ban = |ban, applies: bool| {
            let card = applies.then(|| self.card_with(ship, &Rule::Cannot(ban), Some(Fight::of(shot))));
            card.flatten().map(|card| Refusal::Forbidden { card })
        };
        let (is_attacker, is_defender, terms) = (ship.id == shot.attacker, ship.id == shot.target, self.terms_of(shot));
        let is_held_back = match token {
            Some(token) => is_defender && terms.denied[token] >= ship.tokens[token],
            None => is_attacker && terms.no_locks && cost != Cost::Shield,
        };
        let is_focus_or_evade = matches!(token, Some(Token::Focus | Token::Evade));
        let is_in_bullseye = || {
            (is_defender && is_focus_or_evade && modifies && step.is_defence())
                && self[shot.attacker].kind.arcs.contains(&FiringArc::Bullseye)
                && self.range_in(shot.attacker, Some(FiringArc::Bullseye), shot.target).is_some()
        };
        ban(Ban::SpendFocus, token == Some(Token::Focus))
            .or_else(|| ban(Ban::SpendEvade, token == Some(Token::Evade)))
            .or_else(|| ban(Ban::SpendOnAttackDice, is_attacker && modifies && !step.is_defence()))
            .or_else(|| is_in_bullseye().then_some(Refusal::InBullseye))
            .or(is_held_back.then_some(Refusal::RuledOut))
    }

    /// Nothing has been settled for a shot that is not under way.
    fn terms_of(&self, shot: &Shot) -> TokenTerms {
        let attack =
            self.attack.as_ref().filter(|it| (it.shot.attacker, it.shot.target) == (shot.attacker, shot.target));
        attack.map(|it| it.token_terms).unwrap_or_default()
    }

    /// The card that makes the ship spend a focus token before this step ends, if it is able to.
    pub fn demands_focus(&self, step: DiceStep) -> Option<CardRef> {
        let attack = self.attack.as_ref().filter(|_| matches!(step, DiceStep::Attack | DiceStep::Defence))?;
        let has_spent = attack.token_terms.spent_focus[usize::from(step.is_defence())];
        self.card_with(&self[step.ship(&attack.shot)], &Rule::Cannot(Ban::SaveFocus), self.fight())
            .filter(|_| !has_spent)
    }
}
