//! The answers for cards that deal, pass on or spare damage, and for those that work on upgrades.

use std::cmp::Reverse;

use crate::{
    Ability, About, Card, CardRef, CardSide, CardToken, Choice, Command, Cost, Cue, DamageId, Effect, Face, Fitted,
    Rule, Scope, Ship, ShipId, ShipSet, Test, Token, View, Who, Window,
};

/// An enemy farther than this can neither fire at a ship nor be fired at, even after a boost.
const ALERT_RANGE: u8 = 4;
/// An upgrade of this cost or less is worth less than a point of damage.
const CHEAP: i8 = 1;

fn is_late(ability: &Ability) -> bool {
    matches!(ability.window(), Some(Window::CombatEnd | Window::EndStart))
}

/// Whether the ability has a use for this token once the fighting is over.
pub(super) fn uses_late(ability: &Ability, token: Token) -> bool {
    is_late(ability)
        && (ability.costs().contains(&Cost::Spend(token)) || ability.effects().contains(&Effect::Lose(Who::You, token)))
}

impl View {
    /// What it is worth to its ship, in squad points. One with a token on it loses only that.
    fn worth_of(fitted: &Fitted) -> i64 {
        let is_spent = fitted
            .card
            .abilities
            .iter()
            .all(|it| matches!(it, Ability::Always { rule: Rule::AddsSlot(_) | Rule::Stocks(..), .. }));
        if is_spent && fitted.card.weapon.is_none() && fitted.spares() == 0 { -10 } else { fitted.card.cost.into() }
    }

    /// For the questions that are about upgrades and damage cards. `by` is the card that asks.
    pub(super) fn advise_on_cards(&self, by: Option<CardRef>, about: About, options: &[Choice]) -> Option<Choice> {
        let ship = &self[about.ship()?];
        let cards = Vec::from_iter(
            options.iter().filter_map(|it| if let Choice::Damage(card) = *it { Some(card) } else { None }),
        );
        let worth = |choice: &Choice| match *choice {
            Choice::Upgrade(place) => Self::worth_of(&ship.upgrades[usize::from(place)]),
            Choice::Replacement(place) => self.replacements[usize::from(place)].1.cost.into(),
            _ => 0,
        };
        let is_own = by.is_none_or(|card| self[card.ship].side == ship.side);
        match about {
            About::Search(_) => self.worst_for(ship.id, &cards).map(Choice::Damage),
            About::Keep(_) => self.mildest_for(ship.id, &cards).map(Choice::Damage),
            // A crit does no more than a hit to a shield.
            About::Passed(_)
                if ship.shields > 0
                    || self
                        .attack
                        .as_ref()
                        .is_some_and(|it| self[it.shot.target].shields < it.left(Face::Hit) + it.left(Face::Crit)) =>
            {
                options.last().copied()
            }
            About::Discard(_) if is_own => options.iter().copied().min_by_key(worth),
            _ => options.iter().copied().min_by_key(|it| Reverse(worth(it))),
        }
    }

    fn mildest_for(&self, ship: ShipId, cards: &[DamageId]) -> Option<DamageId> {
        let worst = self.worst_for(ship, cards);
        cards.iter().copied().find(|&card| Some(card) != worst).or(worst)
    }

    /// A dual card starts on its front if its back does nothing but flip it.
    pub(super) fn obvious_side(&self, card: CardRef) -> Option<Choice> {
        let mut back = self.abilities_of(card).iter().filter(|it| !it.tests().contains(&Test::Up(CardSide::Front)));
        back.all(|it| it.effects() == [Effect::Flip] && !it.costs().is_empty()).then_some(Choice::Side(CardSide::Front))
    }

    /// A token goes before its card, unless the card could come back for nothing.
    pub(super) fn obvious_spare(&self, card: CardRef) -> Option<Command> {
        let ship = &self[card.ship];
        let slot = ship.upgrade(card.card)?.card.slot;
        let restores = |it: &Ability| {
            it.costs().is_empty() && matches!(it.effects(), [Effect::Restore(upgrades), ..] if upgrades.has_slot(slot))
        };
        (!ship.abilities().any(|held| restores(held.ability))).then_some(Command::UseCard)
    }

    /// Whether the ship could do nothing more with this token before the End phase takes it.
    fn would_waste(&self, ship: &Ship, card: Card, token: Token) -> bool {
        let attacks = |it: &Ability| is_late(it) && matches!(it.effects(), [Effect::Attack { .. }, ..]);
        !self.keeps(ship, token)
            && !self.ships.iter().any(|it| it.is_in_play() && it.abilities().any(|held| attacks(held.ability)))
            && !ship.abilities().any(|held| held.card != card && uses_late(held.ability, token))
    }

    pub(super) fn is_engaged(&self, ship: &Ship, range: u8) -> bool {
        self.flying(ship.side.other()).any(|it| self.is_in_range(ship.id, it.id, range))
    }

    /// Whether an optional ability is surely worth using, or surely not.
    pub(super) fn obvious_with_damage(&self, card: CardRef, ability: &Ability) -> Option<bool> {
        let (ship, target) = (&self[card.ship], self.attack.as_ref().map(|it| &self[it.shot.target]));
        let is_gone = |ship: &Ship| ship.hull == 0 && ship.had_turn && !ship.reacts_to(Window::AttackOver);
        match (ability.window()?, ability.costs(), ability.effects()) {
            // Only another card could gain by the token's being spent.
            (Window::CombatEnd, &[Cost::Spend(token)], [Effect::RegainShield(Who::You)])
                if ship.shields == ship.max_shields =>
            {
                self.flying(ship.side)
                    .all(|it| it.id == ship.id || self.would_waste(it, Card::Token(token), token))
                    .then_some(false)
            }
            (
                Window::CombatEnd,
                &[Cost::Spend(token @ (Token::Focus | Token::Evade))],
                [Effect::RegainShield(Who::You) | Effect::Flip],
            )
            | (Window::EndStart, [], &[Effect::Lose(Who::You, token), Effect::Store(_)]) => {
                self.would_waste(ship, card.card, token).then_some(true)
            }
            (Window::CombatStart, [], [Effect::Unstore(_), ..]) if !self.is_engaged(ship, ALERT_RANGE) => Some(false),
            (_, [], [Effect::RegainShield(Who::You), Effect::Roll { then, .. }])
                if then[..] == [Effect::TurnFaceup(Who::You)] =>
            {
                (ship.facedown == 0).then_some(true)
            }
            // The target's shields would take the crit as they do a hit.
            (_, [], [Effect::SplitCrit(2..)]) => {
                let (target, results) = (target?, self.loose_results(Face::Hit) + self.loose_results(Face::Crit));
                let is_plain =
                    target.conditions.is_empty() && !self.flying(target.side).any(|it| it.reacts_to(Window::WasHit));
                (is_plain
                    && !target.reacts_to(Window::Defended)
                    && (results <= target.shields || results + 1 >= target.life()))
                .then_some(true)
            }
            (_, _, [Effect::TurnUpDealt | Effect::DiscardOne(Who::Defender, _)]) if target.is_some_and(is_gone) => {
                Some(false)
            }
            _ => None,
        }
    }

    /// The suggested answer for an ability of these kinds. It is `None` for any other.
    pub(super) fn advise_with_damage(&self, card: CardRef, ability: &Ability, picks: ShipSet) -> Option<Command> {
        let (ship, target) = (&self[card.ship], self.attack.as_ref().map(|it| &self[it.shot.target]));
        let (hits, crits) = (self.loose_results(Face::Hit), self.loose_results(Face::Crit));
        let picked = picks.iter().map(|it| &self[it]);
        let pick = |ship: Option<&Ship>| Some(ship.map_or(Command::Pass, |it| Command::Pick(it.id)));
        let is_worth = match (ability.costs(), ability.effects()) {
            (_, [Effect::PassResult(Who::Chosen)]) => {
                let is_dire = hits + crits >= ship.life();
                let friends = picked.filter(|it| it.life() > 1 && (is_dire || it.points_a_hit() < ship.points_a_hit()));
                return pick(friends.min_by_key(|it| (it.shields == 0, it.points_a_hit() as u32)));
            }
            // An enemy that it would destroy, any other enemy, or else the friend that can best bear it.
            ([], [Effect::Damage(Who::Chosen, _)]) if matches!(ability, Ability::When { may: false, .. }) => {
                let rank = |it: &&Ship| {
                    if it.side == ship.side { (1, u8::MAX - it.life()) } else { (0, it.life().wrapping_sub(1)) }
                };
                return pick(picked.min_by_key(rank));
            }
            (_, [Effect::TurnFaceup(Who::Chosen)]) => return pick(picked.max_by_key(|it| it.cost())),
            (_, [Effect::TakeHits]) => {
                let target = target?;
                hits < ship.life()
                    && (hits + crits >= target.life() || hits > 1 && ship.points_a_hit() <= target.points_a_hit())
            }
            (_, [Effect::TurnUpDealt | Effect::DiscardOne(Who::Defender, _)]) => target?.hull > 0,
            ([Cost::Damage(_)], [Effect::Lose(Who::You, _) | Effect::Shed(Who::You, _)]) => {
                ship.shields > 1 && self.is_engaged(ship, ALERT_RANGE)
            }
            (
                _,
                [Effect::Lose(Who::You, Token::Stress) | Effect::Shed(Who::You, Token::Stress), Effect::Roll { .. }],
            ) => ship.hull > 1,
            (_, [Effect::DiscardOne(Who::You, upgrades), Effect::DiscardDealt | Effect::FlipDealt]) => {
                let scope = Scope::of(ship, card.card, Cue::default());
                let cheapest =
                    upgrades.on(ship, &scope).filter(|it| !it.1.discarded).map(|it| Self::worth_of(it.1)).min()?;
                let is_dire = ship.hull <= 1 + u8::from(!self.turned_up.is_empty());
                is_dire || !self.turned_up.is_empty() && cheapest <= (CHEAP + 1).into()
            }
            (_, [Effect::Lose(Who::You, _), Effect::Store(_)]) => true,
            (_, [Effect::Unstore(CardToken::Focus), ..]) => {
                let is_threatened =
                    self.flying(ship.side.other()).any(|it| self.shot(it.id, crate::Weapon::Primary, ship.id).is_ok());
                ship.tokens[Token::Focus] < u8::from(self.has_a_shot(ship.id)) + u8::from(is_threatened)
            }
            ([Cost::Gain(Token::WeaponsDisabled)], [Effect::Restore(_) | Effect::Flip]) => !self.has_a_shot(ship.id),
            ([Cost::Gain(Token::Ion)], [Effect::RegainShield(Who::You)]) => {
                self.forecast_drift(ship).is_some_and(|it| self.harm_of(ship.id, &it) == 0) && !self.is_engaged(ship, 2)
            }
            (_, [Effect::RegainShield(Who::You), Effect::Roll { .. }]) => ship.hull > 1,
            (_, [Effect::Replace(_) | Effect::FlipOne(_)]) => false,
            _ => return None,
        };
        Some(if is_worth { Command::UseCard } else { Command::Pass })
    }
}
