//! The limits on what an ability does.

use rangeband_core::Cause;

use super::rules::{check_actions, check_rule, check_upgrades};
use super::{Checked, MAX_LIST, ScriptCheck, at_most, figure};
use crate::Effect;
use crate::script::run::DEEPEST;

const MAX_BRANCHES: usize = 6;
const MAX_CONTEST_DICE: f64 = 8.0;

impl ScriptCheck<'_> {
    pub(super) fn effects(&mut self, effects: &[Effect], depth: usize) -> Checked {
        for effect in effects {
            self.word(1)?;
            self.effect(effect)?;
            let has_branches = matches!(
                effect,
                Effect::If { .. }
                    | Effect::Each(..)
                    | Effect::Shatter(..)
                    | Effect::Roll { .. }
                    | Effect::Contest { .. }
            );
            let is_control =
                matches!(effect, Effect::OneOf { .. } | Effect::Pick { .. } | Effect::May(_) | Effect::Repeat(..));
            if (has_branches || is_control) && depth == DEEPEST {
                return Err(Cause::new("xwing-script-too-deep").with("limit", DEEPEST));
            }
            effect.branches().try_for_each(|branch| self.effects(branch, depth + 1))?;
        }
        Ok(())
    }

    fn effect(&mut self, effect: &Effect) -> Checked {
        match effect {
            Effect::If { only, .. } => self.tests(only),
            Effect::Each(ships, _) => self.ships(ships),
            Effect::Attack { at, .. } => at.as_ref().map_or(Ok(()), |ships| self.ships(ships)),
            Effect::AttackDiceFor(count) | Effect::ReplaceAgility(count) => self.count(count),
            Effect::OneOf { of, .. } => at_most(of.len(), MAX_BRANCHES),
            Effect::Pick { ships, up_to, .. } => self.ships(ships).and(figure(*up_to)),
            Effect::Repeat(count, _) => self.count(count),
            Effect::RollDice { dice, .. } => figure(*dice),
            Effect::May(_)
            | Effect::Shed(..)
            | Effect::GainInstead(_)
            | Effect::PassLocks(_)
            | Effect::BreakLock(..)
            | Effect::SwapSkill(_) => Ok(()),
            Effect::Roll { on, .. } => at_most(on.len(), MAX_LIST),
            Effect::Contest { attack, defence, bonus, .. } => {
                [attack, defence].into_iter().try_for_each(|dice| self.whole_within(dice, 0.0, MAX_CONTEST_DICE))?;
                bonus.as_ref().map_or(Ok(()), |marker| self.marker(marker))
            }
            Effect::Damage(_, count) | Effect::CriticalDamage(_, count) | Effect::RollDamage(_, count) => {
                figure(*count)
            }
            Effect::FreeAction(_, actions) => check_actions(actions),
            Effect::SplitCrit(hits) => figure(*hits),
            Effect::DiscardOne(_, upgrades)
            | Effect::Restore(upgrades)
            | Effect::Replace(upgrades)
            | Effect::FlipOne(upgrades) => check_upgrades(upgrades),
            Effect::SetSkill(_, count) => self.count(count),
            Effect::Apply(_, rule, _) => check_rule(rule),
            Effect::Fly(moves, _) if moves.iter().all(|manoeuvre| manoeuvre.exists()) => at_most(moves.len(), MAX_LIST),
            Effect::Fly(..) => Err(Cause::new("xwing-script-no-template")),
            Effect::RollPlainDamage(_, count) | Effect::LayBombs(count) | Effect::Shatter(count, _) => figure(*count),
            Effect::Assign(_, id) => self.known(id, self.cards.conditions.iter().map(|card| &card.id)),
            Effect::Summon(id) => {
                self.known(id, self.cards.pilots.iter().filter(|it| it.not_for_sale).map(|it| &it.id))
            }
            Effect::Mark(_, marker, _) => self.marker(marker),
            Effect::Tally(counter, _) => self.known(counter, self.mission.counters.iter()),
            Effect::Gain(..)
            | Effect::Lose(..)
            | Effect::LoseAll(..)
            | Effect::TakeToken
            | Effect::DealFaceup(_)
            | Effect::DealFacedown(_)
            | Effect::TakeCrit
            | Effect::TakeHits
            | Effect::PassResult(_)
            | Effect::CancelHit
            | Effect::LoseShield(_)
            | Effect::DrawAnother
            | Effect::DiscardDamage
            | Effect::TurnUpDealt
            | Effect::Flip
            | Effect::Store(_)
            | Effect::Unstore(_)
            | Effect::Decloak
            | Effect::RegainShield(_)
            | Effect::DiscardDealt
            | Effect::FlipDealt
            | Effect::DiscardFacedown
            | Effect::TurnFaceup(_)
            | Effect::Repair
            | Effect::RepairOne(_)
            | Effect::Discard
            | Effect::DiscardWeapon
            | Effect::SkipActionStep
            | Effect::AddAttackDice(_)
            | Effect::AddDefenceDice(_)
            | Effect::NameResult
            | Effect::GuessEvades
            | Effect::Lock(..)
            | Effect::LockAny(_)
            | Effect::PassLock(_)
            | Effect::ShedLock
            | Effect::HoldLockBack
            | Effect::SwitchOn
            | Effect::SeeDial(_)
            | Effect::TurnDial(_)
            | Effect::GuessDial(_)
            | Effect::NudgeDial(_)
            | Effect::Redial
            | Effect::TurnAbout
            | Effect::TurnArc
            | Effect::Tow(_)
            | Effect::Await(_)
            | Effect::FlyWhite
            | Effect::Drop(_)
            | Effect::DropAny { .. }
            | Effect::HoldBomb
            | Effect::ShrugOffBomb
            | Effect::RerollMisses
            | Effect::DropCargo
            | Effect::Dock(_)
            | Effect::Launch(_)
            | Effect::LaunchAhead(_)
            | Effect::MatchSkill(..)
            | Effect::Unassign
            | Effect::Take => Ok(()),
        }
    }
}
