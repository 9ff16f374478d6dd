//! What effects on tokens and locks would do for a side.

use std::iter::Sum;
use std::ops::Add;

use crate::{
    Ability, CardRef, Choice, Chooser, Cost, Detail, Effect, Figure, Once, Permit, Phase, Rule, Scope, Ship, ShipId,
    Side, Test, Token, View, Who, Window,
};

const FOCUS: i32 = 10;
const EVADE: i32 = 8;
const LOCK: i32 = 9;
const STRESS: i32 = 12;
const DAMAGE: i32 = 20;
const CARD: i32 = 5;
const ATTACK_DIE: i32 = 11;
/// From farther off than these bands an enemy cannot come into range in this round, before and after it has moved.
const STRIKING_RANGE: (u8, u8) = (7, 4);

#[derive(Clone, Copy, Default)]
pub(super) struct Balance {
    pub points: i32,
    /// Whether any part of it could be wanted, and whether any could be regretted.
    pub has_gain: bool,
    pub has_loss: bool,
    /// Some part of it is not about tokens or locks, so the points are only a guess.
    pub is_rough: bool,
}

impl Balance {
    pub const ROUGH: Self = Self { points: 0, has_gain: true, has_loss: true, is_rough: true };

    fn of(points: i32) -> Self {
        Self { points, has_gain: points > 0, has_loss: points < 0, is_rough: false }
    }

    /// Something that only the player can judge.
    fn mixed(points: i32) -> Self {
        Self { points, has_gain: true, has_loss: true, is_rough: false }
    }

    fn reversed(self) -> Self {
        Self { points: -self.points, has_gain: self.has_loss, has_loss: self.has_gain, ..self }
    }

    /// Whether it is as bad as a point of damage.
    pub fn is_dear(self) -> bool {
        self.points <= -DAMAGE
    }

    pub fn is_gift(self) -> bool {
        self.has_gain && !self.has_loss
    }
}

impl Add for Balance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            points: self.points.saturating_add(other.points),
            has_gain: self.has_gain || other.has_gain,
            has_loss: self.has_loss || other.has_loss,
            is_rough: self.is_rough || other.is_rough,
        }
    }
}

impl Sum for Balance {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

impl Ship {
    /// The abilities of its own that its gaining this token could set off.
    pub(super) fn triggered_by(&self, token: Token) -> impl Iterator<Item = &Ability> {
        let is_for_another = move |test: &Test| matches!(*test, Test::Token(other) if other != token);
        let all = self.abilities().take_while(|_| self.reacts_to(Window::Gained)).map(|held| held.ability);
        all.filter(move |it| it.window() == Some(Window::Gained) && !it.tests().iter().any(is_for_another))
    }

    /// Whether one of those does it some good.
    pub(super) fn thrives_on(&self, token: Token) -> bool {
        self.triggered_by(token)
            .any(|it| !it.all_effects().iter().any(|it| matches!(it, Effect::Gain(_, Token::Stress))))
    }
}

impl View {
    /// What the ship would miss most, by the option that gives it up to a jam token.
    pub(super) fn jam_harm(&self, ship: &Ship, lost: Choice) -> i64 {
        i64::from(match lost {
            Choice::Token(token) => self.token_balance(ship, token, ship.tokens[token].saturating_sub(1)).points,
            Choice::Lock(target) if self.can_fire_at(ship, target) => LOCK,
            _ => LOCK / 2,
        })
    }

    pub(super) fn price(&self, ability: &Ability, scope: &Scope) -> Balance {
        let Some(card) = scope.card else { return Balance::ROUGH };
        let of = |effect| {
            self.balance(scope.side, &[effect], card, scope) + Balance { has_loss: true, ..Balance::default() }
        };
        let costs = ability.costs().iter().map(|cost| match *cost {
            Cost::Spend(token) => of(Effect::Lose(Who::You, token)),
            Cost::Remove(who, token) => of(Effect::Lose(who, token)),
            Cost::Stress => of(Effect::Gain(Who::You, Token::Stress)),
            Cost::Gain(token) => of(Effect::Gain(Who::You, token)),
            Cost::SpendLock(_) => Balance::of(-LOCK),
            Cost::Discard => Balance::of(-CARD),
            Cost::Flip => Balance::ROUGH,
            Cost::Damage(_) | Cost::Shield => Balance { points: -DAMAGE / 2, ..Balance::ROUGH },
        });
        // A card that takes stress off a friend once a round is kept only for another that has some.
        let is_wanted_later = || self.flying(scope.side).any(|it| it.is_stressed() && Some(it.id) != scope.cue.subject);
        let has_loss = match (ability.once(), ability.effects()) {
            (
                Some(Once::Round),
                [Effect::Shed(Who::Subject, Token::Stress) | Effect::Lose(Who::Subject, Token::Stress)],
            ) => is_wanted_later(),
            (once, _) => once.is_some(),
        };
        costs.sum::<Balance>() + Balance { has_loss, ..Balance::default() }
    }

    pub(super) fn balance(&self, side: Side, effects: &[Effect], card: CardRef, scope: &Scope) -> Balance {
        effects.iter().map(|effect| self.effect_balance(side, effect, card, scope)).sum()
    }

    fn effect_balance(&self, side: Side, effect: &Effect, card: CardRef, scope: &Scope) -> Balance {
        let on = |who, of: &dyn Fn(&Ship) -> Balance| match self.who(who, scope) {
            None => Balance::ROUGH,
            Some(it) if self.is_idle(effect, card, scope) || self.is_finished(it) && it.side != side => {
                Balance::default()
            }
            Some(it) if it.side == side => of(it),
            Some(it) => of(it).reversed(),
        };
        let rough = |who, points: i32| on(who, &|_| Balance { is_rough: true, ..Balance::of(points) });
        let inner = |effects, scope: &Scope| self.balance(side, effects, card, scope);
        // The player can keep to the best of these.
        let best =
            |all: &mut dyn Iterator<Item = Balance>| all.max_by_key(|it| (it.points, it.has_gain)).unwrap_or_default();
        match *effect {
            Effect::Repeat(..) if self.is_idle(effect, card, scope) => Balance::default(),
            _ if let Some(points) = self.set_up_worth(effect, scope) => Balance::mixed(points),
            Effect::If { ref only, ref then, ref otherwise } => {
                inner(if self.all_hold(only, scope) { then } else { otherwise }, scope)
            }
            Effect::Each(ref ships, ref then) => {
                self.select(ships, scope).iter().map(|it| inner(then, &scope.choosing(it))).sum()
            }
            Effect::Repeat(_, ref then) | Effect::May(ref then) => inner(then, scope),
            Effect::OneOf { by: Chooser::You, ref of } => best(
                &mut of
                    .iter()
                    .filter(|it| it.first().is_some_and(|it| !self.is_idle(it, card, scope)))
                    .map(|it| inner(it, scope)),
            ),
            Effect::Pick { by: Chooser::You, ref then, .. } => best(
                &mut self
                    .open_to_pick(effect, card, scope)
                    .iter()
                    .map(|it| inner(then, &scope.for_a_pick().choosing(it))),
            ),
            Effect::Gain(who, token) => on(who, &|it| self.token_balance(it, token, it.tokens[token])),
            Effect::Lose(who, token) | Effect::Shed(who, token) | Effect::LoseAll(who, token) => {
                on(who, &|it| self.token_balance(it, token, it.tokens[token] - 1).reversed())
            }
            Effect::GainInstead(token) => on(Who::Subject, &|it| {
                let of = |token| self.token_balance(it, token, it.tokens[token]);
                of(token)
                    + if let Some(Detail::Token(other)) = scope.cue.detail {
                        of(other).reversed()
                    } else {
                        Balance::ROUGH
                    }
            }),
            Effect::Lock(who, target) => on(who, &|it| self.lock_balance(it, self.who(target, scope))),
            Effect::BreakLock(who, _) => on(who, &|_| Balance::of(-LOCK)),
            Effect::ShedLock => on(Who::You, &|_| Balance::of(LOCK / 2)),
            Effect::PassLocks(who) => on(who, &|_| Balance::mixed(0)),
            Effect::SwapSkill(who) => on(who, &|it| self.swap_balance(&self[card.ship], it)),
            Effect::Apply(who, Rule::Add(Figure::Agility, by @ 1..), _) => on(who, &|it| {
                let threats =
                    self.flying(it.side.other()).filter(|enemy| self.can_fire_at(enemy, it.id)).count() as i32;
                Balance { has_gain: self.is_in_the_fight(it), ..Balance::of(4 * threats * i32::from(by)) }
            }),
            Effect::Damage(who, count) | Effect::CriticalDamage(who, count) => rough(who, -DAMAGE * i32::from(count)),
            Effect::DealFaceup(who) | Effect::TurnFaceup(who) | Effect::RollDamage(who, _) => rough(who, -DAMAGE),
            Effect::LoseShield(who) => rough(who, -DAMAGE),
            Effect::RegainShield(who) => rough(who, DAMAGE),
            Effect::Discard => rough(Who::You, -CARD),
            Effect::AddAttackDice(count) => rough(Who::Attacker, ATTACK_DIE * i32::from(count)),
            Effect::FreeAction(who, _) => on(who, &|_| Balance { points: FOCUS, ..Balance::ROUGH }),
            _ => Balance::ROUGH,
        }
    }

    /// Of one more token, for a ship that has this many.
    fn token_balance(&self, ship: &Ship, token: Token, held: u8) -> Balance {
        let first = |points: i32| if held == 0 { points } else { points / 2 };
        let is_used_late = || ship.abilities().any(|held| super::damage::uses_late(held.ability, token));
        let is_of_use =
            || self.keeps(ship, token) || ship.thrives_on(token) || is_used_late() || self.is_in_the_fight(ship);
        let needs_stress = || {
            held == 0
                && ship.abilities().any(|it| {
                    it.ability.tests().contains(&Test::Has(Who::You, Token::Stress))
                        && it.ability.window() != Some(Window::Acted)
                })
        };
        let is_armed = || !ship.had_turn && self.has_a_shot(ship.id);
        match token {
            Token::Stress if needs_stress() => Balance::mixed(-1),
            Token::Stress | Token::Ion => Balance::of(-first(STRESS)),
            Token::Jam => Balance::of(-first(EVADE)),
            Token::WeaponsDisabled if self.phase == Phase::Planning || self.is_in_the_fight(ship) => {
                Balance::of(-DAMAGE)
            }
            Token::Cloak => Balance::mixed(0),
            _ if !is_of_use() => Balance::default(),
            Token::Focus => Balance::of(first(FOCUS + if is_armed() { 2 } else { 0 })),
            Token::Evade | Token::ReinforceFore | Token::ReinforceAft => Balance::of(first(EVADE)),
            Token::Tractor | Token::WeaponsDisabled => Balance::of(-EVADE),
        }
    }

    fn lock_balance(&self, ship: &Ship, target: Option<&Ship>) -> Balance {
        let Some(target) = target.map(|it| it.id) else { return Balance::ROUGH };
        let aim = if self.can_fire_at(ship, target) { 2 } else { 0 };
        if ship.locks.is_empty() {
            Balance::of(LOCK + aim)
        } else if ship.locks.iter().all(|it| it == target) {
            let is_doubled = ship.locks_on(target) == 1 && self.has(ship, &Rule::May(Permit::DoubleLock));
            Balance::of(
                (is_doubled || ship.reacts_to(Window::GainedLock) || self.may_have(ship, Figure::Locks.bit())).into(),
            )
        } else {
            let is_for_this_roll =
                self.attack.as_ref().is_some_and(|it| it.shot.attacker == ship.id && it.result.is_none());
            Balance::mixed(if !is_for_this_roll && ship.locks.iter().any(|it| self.can_fire_at(ship, it)) {
                -1
            } else {
                1 + aim
            })
        }
    }

    fn swap_balance(&self, one: &Ship, other: &Ship) -> Balance {
        let (lower, higher) = if one.skill < other.skill { (one, other) } else { (other, one) };
        let gain = i32::from(self.has_a_shot(lower.id)) - i32::from(self.has_a_shot(higher.id));
        if self.is_in_the_fight(lower) { Balance::mixed(gain) } else { Balance::default() }
    }

    /// Whether it has no hull, and no attack still to make.
    fn is_finished(&self, ship: &Ship) -> bool {
        let fires_together = !ship.had_turn && self.active.is_some_and(|it| self[it].skill == ship.skill);
        ship.hull == 0
            && !fires_together
            && !ship.reacts_to(Window::AttackOver)
            && !self.has(ship, &Rule::May(Permit::HangOn))
    }

    fn can_fire_at(&self, ship: &Ship, target: ShipId) -> bool {
        ship.weapons().any(|weapon| self.shot(ship.id, weapon, target).is_ok())
    }

    /// Whether the ship could yet attack or be attacked in this round.
    fn is_in_the_fight(&self, ship: &Ship) -> bool {
        let is_to_move = |it: &Ship| self.phase < Phase::Combat && !it.had_turn;
        self.phase == Phase::Setup
            || self.flying(ship.side.other()).any(|enemy| {
                let moves = u8::from(is_to_move(enemy)) + u8::from(is_to_move(ship) && self.active != Some(ship.id));
                self.is_in_range(ship.id, enemy.id, STRIKING_RANGE.1 + moves * (STRIKING_RANGE.0 - STRIKING_RANGE.1))
            })
    }
}
