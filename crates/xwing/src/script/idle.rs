//! When an effect would do nothing at all. Using it is then no choice, so it is not offered.

use crate::work::cost;
use crate::{
    AttackStage, Ban, Card, CardRef, Colour, Dial, Effect, Phase, Rule, Scope, Ship, ShipState, View, Who, Window,
};

impl View {
    pub(crate) fn is_idle(&self, effect: &Effect, card: CardRef, scope: &Scope) -> bool {
        let (you, attack) = (&self[card.ship], self.attack.as_ref());
        let flying = |who| self.who(who, scope).filter(|ship| ship.pose.is_some());
        let unless = |who, works: &dyn Fn(&Ship) -> bool| !flying(who).is_some_and(works);
        match *effect {
            _ if !self.work.spend(cost::EFFECT) => true,
            Effect::If { ref only, ref then, ref otherwise } => {
                let branch = if self.all_hold(only, scope) { then } else { otherwise };
                branch.iter().all(|effect| self.is_idle(effect, card, scope))
            }
            Effect::Each(ref ships, _) => self.select(ships, scope).is_empty(),
            Effect::OneOf { ref of, .. } => !of.iter().any(|branch| self.can_begin(branch, card, scope)),
            Effect::Pick { up_to, .. } => up_to == 0 || self.open_to_pick(effect, card, scope).is_empty(),
            Effect::May(ref then) => !self.can_begin(then, card, scope),
            Effect::Repeat(ref count, ref then) => self.count(count, scope) == 0 || self.are_idle(then, card, scope),
            // Before it is placed, a ship's skill matters only for the order of placing.
            Effect::SetSkill(who, ref skill)
                if let Some(ship) = self.who(who, scope).filter(|it| it.state == ShipState::Waiting) =>
            {
                !self.is_placed_by_skill(ship) || self.count(skill, scope) == u32::from(ship.skill)
            }
            Effect::MatchSkill(who, other) => self
                .who(who, scope)
                .zip(self.who(other, scope))
                .is_none_or(|(ship, other)| !ship.is_in_play() || ship.skill == self.own_skill(other)),
            Effect::Assign(who, ref id) if self.who(who, scope).is_some_and(|it| self.lends_nothing(it, id)) => true,
            Effect::Summon(ref id) => you.pose.is_none() || self.reserve_for(you.side, id).is_none(),
            Effect::RollDice { .. } | Effect::GainInstead(_) => false,
            Effect::Gain(who, token) => unless(who, &|ship| ship.tokens[token] < self.most_tokens(ship, token)),
            Effect::SwapSkill(who) => unless(who, &|ship| ship.skill != you.skill),
            Effect::BreakLock(who, target) => {
                unless(who, &|ship| flying(target).is_some_and(|it| ship.locks.contains(it.id)))
            }
            Effect::PassLocks(who) => unless(who, &|ship| {
                ship.id != you.id && (!you.locks.is_empty() || self.ships.iter().any(|it| it.locks.contains(you.id)))
            }),
            Effect::Damage(who, _)
            | Effect::CriticalDamage(who, _)
            | Effect::RollDamage(who, _)
            | Effect::RollPlainDamage(who, _)
            | Effect::DealFaceup(who)
            | Effect::DealFacedown(who)
            | Effect::SetSkill(who, _) => flying(who).is_none(),
            Effect::Apply(who, ..) | Effect::Assign(who, _) | Effect::Mark(who, ..) => self.who(who, scope).is_none(),
            Effect::Lose(who, token) | Effect::Shed(who, token) | Effect::LoseAll(who, token) => {
                unless(who, &|ship| ship.tokens[token] > 0)
            }
            Effect::TakeCrit | Effect::SplitCrit(_) => self.loose_results(crate::Face::Crit) == 0,
            Effect::TakeHits | Effect::CancelHit => self.loose_results(crate::Face::Hit) == 0,
            Effect::LoseShield(who) => unless(who, &|ship| ship.shields > 0),
            Effect::DiscardDamage => you.facedown == 0 && you.faceup.is_empty(),
            Effect::DrawAnother => self.turned_up.len() != 1,
            Effect::TurnUpDealt => {
                !matches!(scope.cue.detail, Some(crate::Detail::Toll { any_facedown: true, .. }))
                    || unless(Who::Defender, &|ship| !self.has(ship, &Rule::Cannot(Ban::SufferCrits)))
            }
            Effect::Flip => you.side_up(card.card).is_none(),
            Effect::Store(_) => you.upgrade(card.card).is_none(),
            Effect::Unstore(token) => you.upgrade(card.card).is_none_or(|it| it.tokens(token) == 0),
            Effect::Decloak => unless(Who::You, &|ship| ship.tokens[crate::Token::Cloak] > 0),
            Effect::RegainShield(who) => unless(who, &|ship| ship.shields < ship.max_shields),
            Effect::DiscardFacedown => unless(Who::You, &|ship| ship.facedown > 0),
            Effect::TurnFaceup(who) => {
                unless(who, &|ship| ship.facedown > 0 && !self.has(ship, &Rule::Cannot(Ban::SufferCrits)))
            }
            Effect::Repair => you.faceup.iter().all(|faceup| Card::Damage(faceup.id) != card.card),
            Effect::Discard => !matches!(card.card, Card::Upgrade(slot) if !you.upgrades[usize::from(slot)].discarded),
            Effect::Unassign => you.condition(card.card).is_none(),
            Effect::FreeAction(who, _) => flying(who).is_none(),
            Effect::Attack { by, .. } => unless(by, &|ship| {
                self.grant_of(effect, card, scope)
                    .is_some_and(|(_, grant)| self.has_a_granted_shot(ship.id, Some(grant)))
                    || (ship.reacts_to(Window::CouldNotAttack) && self.has_a_chance_to_attack(ship))
            }),
            Effect::AddAttackDice(_)
            | Effect::AddDefenceDice(_)
            | Effect::AttackDiceFor(_)
            | Effect::ReplaceAgility(_) => !self.changes_dice_count(effect, scope),
            Effect::HoldLockBack => {
                attack.is_none_or(|it| it.shot.attacker != card.ship || it.stage > AttackStage::AttackRolled)
            }
            Effect::Lock(who, target) => {
                unless(who, &|ship| flying(target).is_some_and(|it| self.check_lockable(ship.id, it.id).is_ok()))
            }
            Effect::LockAny(_) | Effect::PassLock(_) | Effect::ShedLock => {
                self.lock_choice(effect, card, scope).is_none_or(|(_, _, enemies)| enemies.is_empty())
            }
            Effect::RepairOne(_)
            | Effect::DiscardWeapon
            | Effect::DiscardOne(..)
            | Effect::Restore(_)
            | Effect::Replace(_)
            | Effect::FlipOne(_)
            | Effect::PassResult(_)
            | Effect::NameResult
            | Effect::GuessEvades
            | Effect::GuessDial(_)
            | Effect::TurnArc
            | Effect::TurnDial(_)
            | Effect::Fly(..) => self.choices_for(effect, card, scope).is_none_or(|(_, options)| options.is_empty()),
            Effect::SeeDial(who) => unless(who, &|ship| !ship.revealed && !ship.spied && ship.dial != Dial::Unset),
            Effect::NudgeDial(who) => unless(who, &|ship| !ship.revealed && ship.dial != Dial::Unset),
            Effect::Redial => self.phase != Phase::Planning || self.dials_locked != [true; 2] || !you.takes_a_dial(),
            Effect::TurnAbout => you.pose.is_none(),
            Effect::Tow(who) => flying(who).is_none(),
            Effect::Await(_) => false,
            Effect::FlyWhite => !you.coming_move().is_some_and(|it| {
                self.colour(you.id, it) == Some(Colour::Red)
                    && self.recoloured(you, it, Colour::White) == Colour::White
                    && !you.treated.is_some_and(|it| it.is_fixed)
            }),
            Effect::Drop(_) => unless(Who::You, &|ship| !ship.dropped_bomb),
            Effect::DropAny { .. } | Effect::LayBombs(_) => self.drops_for(effect, card, None).1.is_empty(),
            Effect::HoldBomb => !self.bombs.iter().any(|it| matches!(it.state, crate::BombState::Triggered(_))),
            Effect::ShrugOffBomb => {
                !matches!(scope.cue.detail, Some(crate::Detail::Bomb(_))) || scope.cue.subject != Some(card.ship)
            }
            Effect::RerollMisses => {
                !matches!(scope.cue.detail, Some(crate::Detail::Bomb(_))) || self.misses().is_empty()
            }
            Effect::DropCargo => you.pose.is_none() || self.asteroids.len() >= crate::ids::MOST_OBSTACLES,
            Effect::Shatter(range, _) => self.obstacles_ahead(card.ship, range).is_empty(),
            Effect::SkipActionStep => self.active != Some(card.ship),
            Effect::Dock(who) => !self
                .who(who, scope)
                .is_some_and(|it| it.state == ShipState::Waiting && it.id != you.id && self.can_dock(it, you)),
            Effect::Launch(who) | Effect::LaunchAhead(who) => {
                self.who(who, scope).and_then(|it| self[it.carrier()?].pose).is_none()
            }
            Effect::Roll { .. }
            | Effect::Contest { .. }
            | Effect::TakeToken
            | Effect::DiscardDealt
            | Effect::FlipDealt
            | Effect::SwitchOn
            | Effect::Take
            | Effect::Tally(..) => false,
        }
    }

    /// Ships dock one deep, and only one that has a dial can fly out again.
    fn can_dock(&self, ship: &Ship, carrier: &Ship) -> bool {
        ship.has_a_dial() && carrier.carrier().is_none() && self.docked_with(ship.id).next().is_none()
    }
}
