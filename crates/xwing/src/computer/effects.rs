//! What the action on a card is worth, read from its effects.

use super::actions::Actor;
use super::bombs::{ATTACK_DIE_DAMAGE, FACEUP_CARD};
use super::ship_estimate::ShipEstimate;
use super::weights::{CAUTION, ION, LOCK_KEEPS, REPAIR, REPOSITION, STRESS};
use crate::{
    ATTACK_DIE, Action, BarAction, Bearing, Card, Contest, Cost, Cue, DEFENCE_DIE, Effect, Flank, FreeAction, Scope,
    ShipId, Token, Who,
};

/// Turning a facedown card up, in damage.
const TURNED_CARD: f64 = 0.7;
/// Being rid of an enemy's lock, in damage.
const LOCK_SHED: f64 = 0.3;
/// A condition or a rule that a card puts on a ship. Its owner is taken to gain by it.
const LASTING_EFFECT: f64 = 0.2;
/// A step towards one of the mission's victories.
const PROGRESS: f64 = 5.0;

impl Actor<'_> {
    pub fn card_worth(&self, card: Card, target: Option<ShipId>) -> f64 {
        let ship = self.flyer.ship;
        let Some(ability) = self.sketch.view.action_ability(ship.id, card) else { return 0.0 };
        let price = if ability.costs().contains(&Cost::Stress) { STRESS } else { 0.0 };
        self.effects_worth(ability.effects(), &Scope { chosen: target, ..Scope::of(ship, card, Cue::default()) })
            - price
    }

    fn effects_worth(&self, effects: &[Effect], scope: &Scope) -> f64 {
        effects.iter().map(|effect| self.effect_worth(effect, scope)).sum()
    }

    fn effect_worth(&self, effect: &Effect, scope: &Scope) -> f64 {
        let (view, ship) = (self.sketch.view, self.flyer.ship);
        let Some(card) = scope.card else { return 0.0 };
        let flyer = |who| view.who(who, scope).and_then(|it| self.sketch.flyer(it.id));
        let harm = |who| flyer(who).map_or(0.0, |it| it.harm_for(ship.side));
        let for_friend = |who, worth: &dyn Fn(&Actor) -> f64| match flyer(who).filter(|it| it.ship.side == ship.side) {
            Some(friend) if friend.ship.id == ship.id => worth(self),
            friend => friend.and_then(|it| Actor::new(self.sketch, it.ship.id)).map_or(0.0, |it| worth(&it)),
        };
        match *effect {
            Effect::If { ref only, ref then, ref otherwise } => {
                self.effects_worth(if view.all_hold(only, scope) { then } else { otherwise }, scope)
            }
            Effect::Each(ref ships, ref then) => {
                view.select(ships, scope).iter().map(|it| self.effects_worth(then, &scope.choosing(it))).sum()
            }
            Effect::Roll { defence, ref on, ref then } => {
                let faces = if defence { DEFENCE_DIE } else { ATTACK_DIE };
                faces.iter().filter(|face| on.contains(face)).count() as f64 / 8.0 * self.effects_worth(then, scope)
            }
            Effect::Contest { ref then, .. } => {
                Contest::of(effect, &view.mission).map_or(0.0, |it| it.chance(it.bonus_of(ship)))
                    * self.effects_worth(then, scope)
            }
            _ if view.is_idle(effect, card, scope) => 0.0,
            Effect::Gain(who, Token::Focus) => for_friend(who, &|it| it.token_worth(Action::Focus)),
            Effect::Gain(who, Token::Evade) => for_friend(who, &|it| it.token_worth(Action::Evade)),
            Effect::Gain(who, Token::Cloak) => for_friend(who, &|it| it.token_worth(Action::Cloak)),
            Effect::Gain(who, Token::Stress) => STRESS * harm(who).signum(),
            Effect::Gain(who, Token::Ion) => ION * harm(who),
            Effect::Lose(who, token) | Effect::LoseAll(who, token) => {
                STRESS * harm(who).signum() * if matches!(token, Token::Stress | Token::Ion) { -1.0 } else { 1.0 }
            }
            Effect::Damage(who, hits) | Effect::CriticalDamage(who, hits) => f64::from(hits) * harm(who),
            Effect::RollDamage(who, dice) => ATTACK_DIE_DAMAGE * f64::from(dice) * harm(who),
            Effect::DealFaceup(who) => FACEUP_CARD * harm(who),
            Effect::TurnFaceup(who) => TURNED_CARD * harm(who),
            Effect::RegainShield(who) => -CAUTION * harm(who),
            Effect::DiscardFacedown => -harm(Who::You),
            Effect::ShedLock => -LOCK_SHED * harm(Who::You),
            Effect::Repair | Effect::RepairOne(_) | Effect::Unassign => REPAIR,
            Effect::FreeAction(who, ref terms) => for_friend(who, &|it| it.free_action_worth(terms)),
            Effect::Lock(..) | Effect::LockAny(_) => LOCK_KEEPS,
            Effect::SwitchOn => self.switched_on(card.card),
            Effect::Drop(_) => self.sketch.drop_worth(card),
            Effect::Fly(ref moves, colour) => self.gain_by_moving(
                moves.iter().filter_map(|&it| view.forecast_extra(ship.id, it, colour)).map(|it| self.after(&it)),
            ),
            Effect::Attack { by, .. } => for_friend(by, &|it| it.exchange.given),
            Effect::Apply(..) | Effect::Assign(..) | Effect::Launch(_) => LASTING_EFFECT,
            Effect::Mark(..) | Effect::Take | Effect::Tally(..) => PROGRESS,
            // These are prices, or answer a moment that an action is not.
            Effect::TakeToken
            | Effect::TakeCrit
            | Effect::DiscardDealt
            | Effect::FlipDealt
            | Effect::Discard
            | Effect::DiscardWeapon
            | Effect::SkipActionStep
            | Effect::AddAttackDice(_)
            | Effect::NameResult
            | Effect::GuessEvades
            | Effect::PassLock(_)
            | Effect::HoldLockBack
            | Effect::SetSkill(..)
            | Effect::SeeDial(_)
            | Effect::TurnDial(_)
            | Effect::FlyWhite
            | Effect::Dock(_) => 0.0,
        }
    }

    /// The best of these scores, over staying put. Before its manoeuvre, a move would spoil what the dial was set for.
    fn gain_by_moving(&self, scores: impl Iterator<Item = f64>) -> f64 {
        let best = if self.flyer.moved { scores.reduce(f64::max) } else { None };
        best.map_or(f64::from(f32::MIN), |best| best - self.standing(self.flyer.now) - REPOSITION)
    }

    fn free_action_worth(&self, terms: &FreeAction) -> f64 {
        let (view, ship) = (self.sketch.view, self.flyer.ship);
        let shifts: Vec<Action> = match terms {
            FreeAction::OneOf(only) if only[..] == [BarAction::Boost] => Bearing::BOOSTS.map(Action::Boost).into(),
            FreeAction::OneOf(only) if only.contains(&BarAction::BarrelRoll) => Flank::BOTH
                .into_iter()
                .filter_map(|flank| Some(Action::BarrelRoll { flank, offset: view.some_roll(ship.id, flank).ok()? }))
                .collect(),
            _ if ship.is_stressed() || !ship.has_a_dial() => return 0.0,
            _ => return self.token_worth(Action::Focus).max(self.token_worth(Action::Evade)),
        };
        self.gain_by_moving(
            shifts
                .into_iter()
                .filter_map(|it| self.landing(it))
                .map(|end| self.standing(super::fast_pose::FastPose::of(end))),
        )
    }

    /// By trying it on a copy of the table.
    fn switched_on(&self, card: Card) -> f64 {
        let (mut view, id) = (self.sketch.view.clone(), self.flyer.ship.id);
        view.show(&crate::Event::SwitchedOn { card: self.flyer.ship.card_ref(card) });
        let fresh = ShipEstimate::new(&view, &view[id], self.flyer.now);
        let (attack, defence) =
            self.gains(&ShipEstimate { care: self.flyer.care, likely: self.flyer.likely.clone(), ..fresh });
        attack + defence
    }
}
