//! Which standing rules are in force on a ship, from its own cards and from those of others.

use std::ops::ControlFlow;

use crate::work::cost;
use crate::{Ability, Among, Card, CardRef, Cue, Fight, Figure, Phase, Rule, Scope, Ship, Ships, Token, View};

/// What some cards could do, as bits: a quick test that is never wrongly false.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// The kinds of rule that are on the ship itself, and those that may be on any.
    pub own_rules: u128,
    pub other_rules: u128,
    pub windows: u64,
    /// By [`DiceStep`](crate::DiceStep).
    pub dice_steps: u8,
    /// By [`FiringArc`](crate::FiringArc): those of which a card asks whether an attack is from them.
    pub arcs_asked: u8,
    pub has_actions: bool,
    pub borrows: bool,
    /// Whether a figure depends on a test, and so on anything that happens.
    pub varies: bool,
}

impl Marks {
    pub fn and(self, other: Self) -> Self {
        Self {
            own_rules: self.own_rules | other.own_rules,
            other_rules: self.other_rules | other.other_rules,
            windows: self.windows | other.windows,
            dice_steps: self.dice_steps | other.dice_steps,
            arcs_asked: self.arcs_asked | other.arcs_asked,
            has_actions: self.has_actions || other.has_actions,
            borrows: self.borrows || other.borrows,
            varies: self.varies || other.varies,
        }
    }
}

impl Ability {
    /// Whether it is a rule for its own ship alone.
    pub(super) fn is_own_rule(on: &Ships) -> bool {
        on.who == Among::You && on.only.is_empty()
    }
}

impl View {
    /// Visits the rules of these kinds that are in force on the ship, each with its card.
    pub(crate) fn try_each_rule<T>(
        &self,
        ship: &Ship,
        kinds: u128,
        fight: Option<Fight>,
        mut visit: impl FnMut(CardRef, &Rule) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let mut of_cards = |owner: &Ship, is_own: bool| {
            owner.abilities().take_while(|_| self.work.spend(cost::ABILITY)).try_for_each(|held| match held.ability {
                Ability::Always { rule, on, only } if rule.bit() & kinds != 0 && Ability::is_own_rule(on) == is_own => {
                    let scope = Scope::of(owner, held.card, Cue::about(ship.id).during(fight));
                    let holds = self.all_hold(only, &scope) && (is_own || self.is_among(ship, on, &scope));
                    if holds { visit(owner.card_ref(held.card), rule) } else { ControlFlow::Continue(()) }
                }
                _ => ControlFlow::Continue(()),
            })
        };
        if self.marks.other_rules & kinds != 0 {
            let mut owners = self
                .ships
                .iter()
                .filter(|it| it.marks.other_rules & kinds != 0 && (it.pose.is_some() || it.carrier().is_some()));
            owners.try_for_each(|owner| of_cards(owner, false))?;
        }
        if ship.marks.own_rules & kinds != 0 {
            of_cards(ship, true)?;
            ship.rules_without_cards()
                .filter(|(_, rule)| rule.bit() & kinds != 0)
                .filter(|(card, _)| card.card != Card::Token(Token::Tractor) || self.phase == Phase::Combat)
                .try_for_each(|(card, rule)| visit(card, rule))?;
        }
        ControlFlow::Continue(())
    }

    pub(crate) fn each_rule(
        &self,
        ship: &Ship,
        kinds: u128,
        fight: Option<Fight>,
        mut visit: impl FnMut(CardRef, &Rule),
    ) {
        let _ = self.try_each_rule::<()>(ship, kinds, fight, |card, rule| {
            visit(card, rule);
            ControlFlow::Continue(())
        });
    }

    /// The first card that puts such a rule on the ship.
    pub(crate) fn find_rule(
        &self,
        ship: &Ship,
        kinds: u128,
        fight: Option<Fight>,
        wanted: impl Fn(CardRef, &Rule) -> bool,
    ) -> Option<CardRef> {
        self.may_have(ship, kinds).then_some(())?;
        self.try_each_rule(ship, kinds, fight, |card, rule| {
            if wanted(card, rule) { ControlFlow::Break(card) } else { ControlFlow::Continue(()) }
        })
        .break_value()
    }

    #[inline]
    pub(crate) fn may_have(&self, ship: &Ship, kinds: u128) -> bool {
        (ship.marks.own_rules | self.marks.other_rules) & kinds != 0
    }

    /// For a ban or a permit.
    #[inline]
    pub(crate) fn card_with(&self, ship: &Ship, rule: &Rule, fight: Option<Fight>) -> Option<CardRef> {
        self.find_rule(ship, rule.bit(), fight, |_, _| true)
    }

    #[inline]
    pub(crate) fn has(&self, ship: &Ship, rule: &Rule) -> bool {
        self.card_with(ship, rule, None).is_some()
    }

    /// All that cards add to a figure.
    pub(crate) fn added(&self, ship: &Ship, figure: Figure, fight: Option<Fight>) -> i32 {
        let mut sum = 0;
        if self.may_have(ship, figure.bit()) {
            self.each_rule(ship, figure.bit(), fight, |_, rule| {
                if let Rule::Add(_, by) = *rule {
                    sum += i32::from(by);
                }
            });
        }
        sum
    }

    /// What a card sets a figure to, if one does.
    pub(crate) fn setting(&self, ship: &Ship, figure: Figure, fight: Option<Fight>) -> Option<u8> {
        let mut set = None;
        if self.may_have(ship, figure.bit()) {
            self.each_rule(ship, figure.bit(), fight, |_, rule| {
                if let Rule::Set(_, value) = *rule {
                    set = Some(value);
                }
            });
        }
        set
    }

    /// Everything is added up before the sum is floored at 0.
    pub(crate) fn figure(&self, ship: &Ship, figure: Figure, usual: u8, fight: Option<Fight>) -> u8 {
        let sum = || (i32::from(usual) + self.added(ship, figure, fight)).clamp(0, u8::MAX.into()) as u8;
        self.setting(ship, figure, fight).unwrap_or_else(sum)
    }
}

impl Ship {
    /// The rules of its tokens, and those that were applied to it for a time.
    pub(super) fn rules_without_cards(&self) -> impl Iterator<Item = (CardRef, &Rule)> {
        let tokens = [Token::Cloak, Token::WeaponsDisabled].into_iter().filter(|&token| self.tokens[token] > 0);
        let tokens = tokens.chain(std::iter::repeat_n(Token::Tractor, self.tokens[Token::Tractor].into()));
        let of_tokens = tokens
            .flat_map(move |token| token.rules().iter().map(move |rule| (self.card_ref(Card::Token(token)), rule)));
        of_tokens.chain(self.applied.iter().map(|(card, rule, ..)| (*card, rule)))
    }
}
