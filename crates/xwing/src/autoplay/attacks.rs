//! The answers for cards that are used as an attack is declared, or as its dice are counted.

use crate::{
    Ability, Aim, AttackTokens, Ban, CardRef, Choice, Command, Cost, Cue, DefenceTokens, Effect, Fight, Figure,
    MAX_DICE, Rule, Scope, Ship, ShipId, Shot, Test, Token, View, Weapon, Who, Window, attack_odds,
};

/// A third stress token keeps no more from a ship than the second does.
const ENOUGH_STRESS: u8 = 2;

impl Ability {
    pub(super) fn is_free(&self) -> bool {
        self.costs().is_empty() && self.once().is_none()
    }
}

impl Effect {
    /// Whether no other card of the same moment could be the worse for coming after it.
    pub(super) fn can_lead_in_an_attack(&self) -> bool {
        matches!(
            self,
            Self::AddAttackDice(1..)
                | Self::AttackDiceFor(_)
                | Self::AddDefenceDice(1..)
                | Self::Gain(Who::Attacker | Who::Defender, Token::Stress)
                | Self::Assign(Who::Defender, _)
        )
    }
}

impl View {
    /// The arc from which the shot does most.
    pub(super) fn best_arc(&self, aim: Aim, options: &[Choice]) -> Option<Choice> {
        let damage = |choice| {
            let Choice::FiringArc(arc) = choice else { return 0.0 };
            self.measured_shot(aim, Some(arc), None).map_or(0.0, |shot| self.shot_odds(&shot).expected)
        };
        // Of two that are equal, it is the first.
        options.iter().rev().map(|&it| (it, damage(it))).max_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0)
    }

    /// A shot that has yet to be declared, with the dice that its two ships would add for nothing.
    pub fn with_free_dice(&self, shot: Shot) -> Shot {
        if self.marks.windows & (Window::Attacking.bit() | Window::Defending.bit()) == 0 {
            return shot;
        }
        let shot = self.with_dice(shot);
        let more = |ship: ShipId, other, window| {
            let (ship, cue) = (&self[ship], Cue::about(ship).and(other).during(Some(Fight::of(&shot))));
            let gains = ship.abilities().filter_map(|held| {
                let (ability, scope) = (held.ability, Scope::of(ship, held.card, cue));
                let Ability::When { of, .. } = ability else { return None };
                let is_open = ability.window() == Some(window) && ability.is_free() && self.is_among(ship, of, &scope);
                let (attack, defence) =
                    self.dice_of(ability, &scope).filter(|_| is_open && self.can_use(ability, &scope))?;
                let is_taken = attack >= 0 && defence >= 0 && self.beats_a_second_attack(&shot, attack, &scope);
                is_taken.then_some((attack, defence))
            });
            gains.fold((0, 0), |sum, more| (sum.0 + more.0, sum.1 + more.1))
        };
        let own = more(shot.attacker, shot.target, Window::Attacking);
        let theirs = more(shot.target, shot.attacker, Window::Defending);
        let add = |dice: u8, more: i32, ship: ShipId, figure| {
            let is_set = self.setting(&self[ship], figure, Some(Fight::of(&shot))).is_some();
            if is_set { dice } else { (i32::from(dice) + more).min(MAX_DICE.into()) as u8 }
        };
        Shot {
            attack_dice: add(shot.attack_dice, own.0, shot.attacker, Figure::AttackDice),
            defence_dice: add(shot.defence_dice, own.1 + theirs.1, shot.target, Figure::DefenceDice),
            ..shot
        }
    }

    /// The attack dice and the defence dice that an ability adds, if that is all that it does.
    fn dice_of(&self, ability: &Ability, scope: &Scope) -> Option<(i32, i32)> {
        ability.effects().first()?;
        ability.effects().iter().try_fold((0, 0), |sum, effect| {
            self.dice_added(effect, scope).map(|more| (sum.0 + i32::from(more.0), sum.1 + i32::from(more.1)))
        })
    }

    /// The same, as gains to the card's side in the attack in progress.
    fn dice_gained(&self, card: CardRef, ability: &Ability) -> Option<(i32, i32)> {
        let (attack, defence) = self.dice_of(ability, &self.scope_in_attack(card)?)?;
        let is_attacking = self[self.fight()?.attacker].side == self[card.ship].side;
        Some(if is_attacking { (attack, -defence) } else { (-attack, defence) })
    }

    fn scope_in_attack(&self, card: CardRef) -> Option<Scope> {
        let fight = self.fight()?;
        Some(Scope::of(&self[card.ship], card.card, Cue::about(fight.attacker).and(fight.defender).during(Some(fight))))
    }

    /// Dice that cost nothing are taken, unless a miss would earn another attack or the card could grant one instead.
    pub(super) fn obvious_dice_count(&self, card: CardRef, ability: &Ability) -> Option<Command> {
        let (attack, defence) = self.dice_gained(card, ability)?;
        let fight = self.fight()?;
        let attacker = &self[fight.attacker];
        let gains_by_a_miss = attacker.abilities().any(|held| {
            let follows_a_miss = |test: &Test| matches!(test, Test::Not(test) if **test == Test::DidHit);
            held.ability.window() == Some(Window::AttackOver) && held.ability.tests().iter().any(follows_a_miss)
        });
        if gains_by_a_miss && !self.has(attacker, &Rule::Cannot(Ban::Attack))
            || attacker.side == self[fight.defender].side
        {
            return None;
        }
        if attack <= 0 && defence <= 0 {
            return Some(Command::Pass);
        }
        (attack >= 0
            && defence >= 0
            && ability.is_free()
            && self.attack_forgone(&self.scope_in_attack(card)?).is_none())
        .then_some(Command::UseCard)
    }

    /// The best extra attack that the card would grant later, if it were not used now.
    fn attack_forgone(&self, scope: &Scope) -> Option<f64> {
        let (card, unused) = (scope.card?, Test::Not(Box::new(Test::UsedInAttack)));
        let later = self.abilities_of(card).iter().find(|it| it.tests().contains(&unused))?;
        let (ship, grant) = self.grant_of(later.effects().first()?, card, scope)?;
        let shots = self
            .flying(self[ship].side.other())
            .filter_map(|enemy| self.granted_shot(ship, Weapon::Primary, enemy.id, Some(grant)).ok());
        shots.map(|shot| self.plain_damage(&shot, 0, false)).reduce(f64::max)
    }

    /// Whether a card's extra dice do more than the attack that it would grant in their place, if it would grant one.
    fn beats_a_second_attack(&self, shot: &Shot, dice: i32, scope: &Scope) -> bool {
        let gain = || self.plain_damage(shot, dice.unsigned_abs() as u8, true) - self.plain_damage(shot, 0, true);
        self.attack_forgone(scope).is_none_or(|other| gain() > other)
    }

    fn plain_damage(&self, shot: &Shot, more_dice: u8, may_focus: bool) -> f64 {
        let has = |ship: ShipId, token| self[ship].tokens[token] > 0;
        let attacker = AttackTokens { focus: may_focus && has(shot.attacker, Token::Focus), lock: false };
        let defender = DefenceTokens { focus: has(shot.target, Token::Focus), evade: has(shot.target, Token::Evade) };
        attack_odds(shot.attack_dice.saturating_add(more_dice), shot.defence_dice, attacker, defender).expected
    }

    /// Whether to use a card that bears on the attack in progress. `None` if it is no such card.
    pub(super) fn is_worth_in_attack(&self, card: CardRef, ability: &Ability) -> Option<bool> {
        let (ship, shot) = (&self[card.ship], self.attack.as_ref()?.shot);
        let target = &self[shot.target];
        // A token or a lock does more in the ship's own attack than as the price of one die.
        let needs_it = |cost: &Cost| match *cost {
            Cost::Spend(Token::Focus) => ship.tokens[Token::Focus] == 1 && self.has_yet_to_fire(ship),
            Cost::SpendLock(_) => {
                ship.id == shot.attacker || !ship.had_turn && self.shot(ship.id, Weapon::Primary, target.id).is_ok()
            }
            _ => false,
        };
        let is_helpful = match (ability.window()?, ability.effects()) {
            (Window::Declared, [Effect::Gain(Who::Defender, Token::Stress)]) => {
                target.side != ship.side && target.tokens[Token::Stress] < ENOUGH_STRESS
            }
            (Window::Declared, [Effect::Apply(Who::Defender, ..)]) => target.side != ship.side,
            _ => {
                let (attack, defence) = self.dice_gained(card, ability)?;

                // An attack die is worth more than a defence die.
                4 * attack + 3 * defence > 0 && self.beats_a_second_attack(&shot, attack, &self.scope_in_attack(card)?)
            }
        };
        Some(is_helpful && !ability.costs().iter().any(needs_it))
    }

    fn has_yet_to_fire(&self, ship: &Ship) -> bool {
        !ship.had_turn && self.has_a_shot(ship.id)
    }
}
