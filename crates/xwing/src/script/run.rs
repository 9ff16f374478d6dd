//! The interpreter: it steps through an ability's effects, and has the referee carry each out.

use super::control::MOST_REPEATS;
use crate::referee::{Acting, Play, Question, RollFor, Task};
use crate::{
    Ability, Card, CardRef, Cost, Cue, Decision, Effect, Event, Loan, NoAction, ObjectId, RollCause, Rule, Scope, Ship,
    ShipId, ShipSet, Token, TokenCause, Until, Window,
};

/// Effects may lie this deep inside others.
pub(super) const DEEPEST: usize = 3;

/// An ability part of the way through its effects. It is finished even if its card is lost on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Resolving {
    pub card: CardRef,
    /// Its place among the card's abilities.
    pub index: u8,
    pub scope: Scope,
    /// The object that its action is aimed at.
    pub object: Option<ObjectId>,
    /// An ability that begins by offering something is not announced, paid for or used up until the offer is taken.
    pub announced: bool,
    /// The effects that it is inside, each with the branch taken.
    inside: [(u8, u8); DEEPEST],
    depth: u8,
    next: u8,
}

impl Resolving {
    pub fn new(ship: &Ship, card: Card, index: u8, cue: Cue) -> Self {
        let (scope, card) = (Scope::of(ship, card, cue), ship.card_ref(card));
        Self { card, index, scope, object: None, announced: false, inside: Default::default(), depth: 0, next: 0 }
    }

    pub fn choosing(self, chosen: Option<ShipId>) -> Self {
        Self { scope: Scope { chosen, ..self.scope }, ..self }
    }

    pub fn as_announced(self) -> Self {
        Self { announced: true, ..self }
    }

    /// The effect that it has come to, among its card's abilities.
    pub fn effect(self, abilities: &[Ability]) -> Option<&Effect> {
        let mut effects = abilities.get(usize::from(self.index))?.effects();
        for &(place, branch) in &self.inside[..self.depth.into()] {
            effects = effects[usize::from(place)].branches().nth(branch.into())?;
        }
        effects.get(usize::from(self.next))
    }

    /// For an ability whose announcement is seen to apart.
    pub(super) fn begun(self) -> Self {
        Self { announced: true, ..self }
    }

    /// The start of one branch of the effect that it has come to.
    pub fn within(self, success: bool) -> Self {
        self.into_branch((!success).into())
    }

    pub(super) fn into_branch(mut self, branch: u8) -> Self {
        self.inside[usize::from(self.depth)] = (self.next, branch);
        Self { depth: self.depth + 1, next: 0, announced: true, ..self }
    }
}

impl Play<'_> {
    /// Tells the table that the card is used, and pays for it.
    pub(crate) fn announce(&mut self, resolving: Resolving) {
        self.emit(Event::CardUsed { card: resolving.card, target: resolving.scope.chosen });
        self.pay(resolving.card, resolving.index, &resolving.scope);
    }

    pub(crate) fn pay(&mut self, card: CardRef, index: u8, scope: &Scope) {
        let ship = card.ship;
        for place in 0..self.view.abilities_of(card)[usize::from(index)].costs().len() {
            match (self.view.abilities_of(card)[usize::from(index)].costs()[place], card.card) {
                (Cost::Spend(Token::Focus), _) => self.spend(ship, Loan::Focus),
                (Cost::Spend(token), _) => self.change_tokens(ship, token, -1, TokenCause::Spent),
                (Cost::Stress | Cost::Gain(Token::Stress), _) => self.pay_stress(card),
                (Cost::Gain(token), _) => self.change_tokens(ship, token, 1, TokenCause::Card(card)),
                (Cost::SpendLock(who), _) => {
                    if let Some(target) = self.view.who(who, scope).map(|it| it.id) {
                        self.spend(ship, Loan::Lock(target));
                    }
                }
                (Cost::Remove(who, token), _) => {
                    if let Some(holder) = self.view.who(who, scope).map(|it| it.id) {
                        self.change_tokens(holder, token, -1, TokenCause::Card(card));
                    }
                }
                (Cost::Flip, _) => self.flip(card),
                (Cost::Damage(hits), _) => self.inflict(ship, hits, 0),
                (Cost::Shield, _) => self.lose_shield(ship),
                (Cost::Discard, Card::Upgrade(upgrade)) => self.discard_upgrade(ship, upgrade),
                (Cost::Discard, _) => {}
            }
        }
    }

    /// Leaves the ability's later effects to follow whatever this one sets off.
    pub(crate) fn go_on(&mut self, resolving: Resolving) {
        let next = Resolving { next: resolving.next + 1, announced: true, ..resolving };
        if next.effect(self.view.abilities_of(next.card)).is_some() {
            self.then([Task::Resolve(next)]);
        }
        if !resolving.announced {
            self.announce(resolving);
        }
    }

    pub(crate) fn resolve(&mut self, resolving: Resolving) -> Option<Question> {
        let (card, scope, abilities) =
            (resolving.card, &resolving.scope, self.view.abilities_of(resolving.card).clone());
        let effect = resolving.effect(&abilities).filter(|_| self.count_effect())?;
        if self.view.is_idle(effect, card, scope) {
            let ends_it = matches!(effect, Effect::FreeAction(..) | Effect::GuessDial(_) | Effect::Attack { .. });
            self.then((!ends_it).then_some(Task::Resolve(Resolving { next: resolving.next + 1, ..resolving })));
            return None;
        }
        // An effect that is not idle has the ships that it names.
        let (view, you, why) = (&*self.view, card.ship, TokenCause::Card(card));
        let ship = |play: &Self, who| play.view.who(who, scope).map_or(you, |ship| ship.id);
        match *effect {
            Effect::FreeAction(who, ref terms) => {
                let ship = ship(self, who);
                let options = Acting::new(view, ship, Some((card, terms))).options()?;
                return self.ask(ship, Decision::Act { ship, granted_by: Some(card), options });
            }
            Effect::Attack { .. } => {
                let (ship, grant) = view.grant_of(effect, card, scope)?;
                if let Some(decision) = view.attack_decision(ship, Some(grant)) {
                    return self.ask(ship, decision);
                }
                self.go_on(resolving);
                self.open(Window::CouldNotAttack, Cue::about(ship));
                return None;
            }
            Effect::OneOf { .. } | Effect::Pick { .. } | Effect::May(_) => {
                self.then([Task::Juncture(resolving, ShipSet::default())]);
                return None;
            }
            Effect::LockAny(_) | Effect::PassLock(_) | Effect::ShedLock => {
                return self.ask_for_enemy(resolving, effect);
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
            | Effect::TurnDial(_)
            | Effect::GuessDial(_)
            | Effect::TurnArc
            | Effect::Fly(..) => return self.ask_for_choice(resolving, effect),
            Effect::Await(moment) => self.wait_for(moment, resolving),
            Effect::Drop(_) | Effect::DropAny { .. } | Effect::LayBombs(_) => {
                return self.ask_for_drop(resolving, effect);
            }
            Effect::Shatter(range, _) => return self.ask_for_obstacle(resolving, range),
            _ => self.go_on(resolving),
        }
        match *effect {
            Effect::If { ref only, .. } => {
                self.then([Task::Resolve(resolving.within(self.view.all_hold(only, scope)))])
            }
            Effect::Each(ref ships, _) => {
                self.then([Task::Each(resolving.within(true), self.view.select(ships, scope))])
            }
            Effect::Repeat(ref count, _) => {
                let times = self.view.count(count, scope).min(MOST_REPEATS) as usize;
                self.then(std::iter::repeat_n(Task::Resolve(resolving.within(true)), times));
            }
            Effect::OneOf { .. } | Effect::Pick { .. } | Effect::May(_) => {}
            Effect::RollDice { dice, defence } => self.roll(you, RollFor::Other(RollCause::Card(card)), dice, defence),
            Effect::Roll { defence, .. } => {
                self.then([Task::UseRoll(resolving)]);
                self.roll(you, RollFor::Other(RollCause::Card(card)), 1, defence);
            }
            Effect::Contest { .. } => {
                let won = self.contest(card, resolving.object, effect);
                self.then([Task::Resolve(resolving.within(won))]);
            }
            Effect::Gain(who, token) => self.change_tokens(ship(self, who), token, 1, why),
            Effect::Lose(who, token) => self.change_tokens(ship(self, who), token, -1, why),
            Effect::LoseAll(who, token) => self.remove_all(ship(self, who), token, why),
            Effect::Shed(who, token) => self.shed_token(ship(self, who), token, why),
            Effect::GainInstead(token) => self.gain_instead(token, why),
            Effect::TakeToken => self.take_token(you),
            Effect::Damage(who, hits) => self.inflict_by(card, ship(self, who), hits, 0),
            Effect::CriticalDamage(who, crits) => self.inflict_by(card, ship(self, who), 0, crits),
            Effect::RollDamage(who, count) => self.roll_for_damage(&resolving, ship(self, who), count, false),
            Effect::RollPlainDamage(who, count) => self.roll_for_damage(&resolving, ship(self, who), count, true),
            Effect::DealFaceup(who) | Effect::DealFacedown(who) => {
                self.then([Task::RemoveWrecks]);
                self.deal_by(card, ship(self, who), matches!(effect, Effect::DealFaceup(_)));
            }
            Effect::TakeCrit => self.take_results(you, crate::Face::Crit, 1),
            Effect::TakeHits => self.take_results(you, crate::Face::Hit, self.view.loose_results(crate::Face::Hit)),
            Effect::CancelHit => self.change_results(-1, 0),
            Effect::SplitCrit(hits) => self.change_results(hits.cast_signed(), -1),
            Effect::LoseShield(who) => self.lose_shield(ship(self, who)),
            Effect::DrawAnother => self.draw_another(card),
            Effect::DiscardDamage => self.discard_damage(you),
            Effect::TurnUpDealt => self.turn_up_dealt(),
            Effect::Flip => self.flip(card),
            Effect::Store(token) => self.change_card_tokens(card, token, 1),
            Effect::Unstore(token) => self.change_card_tokens(card, token, -1),
            Effect::Decloak => self.then([Task::Decloaks(ShipSet::from_iter([you]))]),
            Effect::RegainShield(who) => {
                let ship = ship(self, who);
                self.emit(Event::ShieldRegained { ship, left: self.view[ship].shields + 1 });
            }
            Effect::DiscardDealt => self.discard_dealt(),
            Effect::FlipDealt => self.flip_dealt(),
            Effect::DiscardFacedown => self.discard_facedown(you),
            Effect::TurnFaceup(who) => self.turn_faceup(ship(self, who)),
            Effect::Repair | Effect::Discard | Effect::Unassign => self.put_away(card),
            Effect::SkipActionStep => self.progress.action_lost = Some(NoAction::GivenUp),
            Effect::AddAttackDice(_)
            | Effect::AddDefenceDice(_)
            | Effect::AttackDiceFor(_)
            | Effect::ReplaceAgility(_) => self.add_dice(effect, scope),
            Effect::Lock(who, target) => self.gain_lock(ship(self, who), ship(self, target)),
            Effect::PassLocks(who) => self.pass_locks(you, ship(self, who)),
            Effect::BreakLock(who, target) => {
                self.emit(Event::LockLost { ship: ship(self, who), target: ship(self, target) })
            }
            Effect::SwapSkill(who) => {
                let [one, other] = [you, ship(self, who)].map(|it| (it, self.view[it].skill));
                self.emit(Event::SkillSet { ship: one.0, skill: other.1 });
                self.emit(Event::SkillSet { ship: other.0, skill: one.1 });
            }
            Effect::HoldLockBack => self.emit(Event::LockHeldBack),
            Effect::SetSkill(who, ref skill) => {
                let skill = u8::try_from(self.view.count(skill, scope)).unwrap_or(u8::MAX);
                self.emit(Event::SkillSet { ship: ship(self, who), skill });
            }
            Effect::SwitchOn => self.emit(Event::SwitchedOn { card }),
            Effect::Apply(who, ref rule, until) => {
                self.recounting(|play| play.apply(ship(play, who), card, rule.clone(), until))
            }
            Effect::SeeDial(who) => self.see_dial(ship(self, who)),
            Effect::NudgeDial(who) => self.nudge_dial(ship(self, who), card),
            Effect::Redial => self.redial(you),
            Effect::TurnAbout => self.turn_about(you),
            Effect::Tow(who) => self.tow(ship(self, who), card),
            Effect::Await(_) => {}
            Effect::FlyWhite => self.emit(Event::DialEased { ship: you }),
            Effect::HoldBomb => self.hold_bomb(card),
            Effect::ShrugOffBomb => self.spare_from_bomb(you),
            Effect::RerollMisses => self.reroll_misses(card),
            Effect::DropCargo => self.drop_cargo(card),
            Effect::Dock(who) => self.emit(Event::Docked { ship: ship(self, who), carrier: you }),
            Effect::LaunchAhead(who) => self.then([Task::LaunchAhead(ship(self, who), card)]),
            Effect::Summon(ref id) => self.summon(you, id),
            Effect::MatchSkill(who, other) => self.match_skill(ship(self, who), ship(self, other), card),
            Effect::Launch(who) => self.then([Task::Launch(ship(self, who), card)]),
            Effect::Assign(who, ref id) => self.assign(ship(self, who), id, you),
            Effect::Mark(who, ref marker, by) => self.mark(ship(self, who), marker, by),
            Effect::Take => self.take_object(you, resolving.object),
            Effect::Tally(ref counter, by) => self.tally(counter, by),
            // They have asked their question above.
            Effect::Drop(_)
            | Effect::DropAny { .. }
            | Effect::LayBombs(_)
            | Effect::Shatter(..)
            | Effect::FreeAction(..)
            | Effect::Attack { .. }
            | Effect::LockAny(_)
            | Effect::PassLock(_)
            | Effect::ShedLock
            | Effect::RepairOne(_)
            | Effect::DiscardWeapon
            | Effect::DiscardOne(..)
            | Effect::Restore(_)
            | Effect::Replace(_)
            | Effect::FlipOne(_)
            | Effect::PassResult(_)
            | Effect::NameResult
            | Effect::GuessEvades
            | Effect::TurnDial(_)
            | Effect::GuessDial(_)
            | Effect::TurnArc
            | Effect::Fly(..) => {}
        }
        None
    }

    /// Goes on with an [`Effect::Roll`] whose die has come to rest.
    pub(crate) fn use_roll(&mut self, resolving: Resolving) {
        if let Some(Effect::Roll { on, .. }) = resolving.effect(self.view.abilities_of(resolving.card))
            && self.view.loose_dice().is_some_and(|dice| dice.faces().any(|face| on.contains(&face)))
        {
            self.then([Task::Resolve(resolving.within(true))]);
        }
    }

    /// Has the owner of an effect on several ships name the next (X-L9).
    pub(crate) fn ask_for_next_of(&mut self, resolving: Resolving, ships: ShipSet) -> Option<Question> {
        if ships.len() > 1 {
            return self.ask(resolving.card.ship, Decision::Order { ships, card: Some(resolving.card) });
        }
        self.resolve_for(resolving, ships, ships.first()?);
        None
    }

    pub(crate) fn resolve_for(&mut self, resolving: Resolving, mut ships: ShipSet, next: ShipId) {
        ships.set(next, false);
        let mut own = resolving.choosing(Some(next));
        // A bomb's window is about each of its victims in turn.
        own.scope.cue.subject.get_or_insert(next);
        self.then([Task::Resolve(own), Task::Each(resolving, ships)]);
    }

    /// Takes a card out of play in the way of its kind.
    pub(super) fn put_away(&mut self, CardRef { ship, card }: CardRef) {
        match card {
            Card::Damage(card) => self.emit(Event::Repaired { ship, card }),
            Card::Upgrade(upgrade) => self.discard_upgrade(ship, upgrade),
            Card::Condition(condition) => self.unassign(ship, condition),
            Card::Pilot | Card::Borrowed(_) | Card::Rule(_) | Card::Token(_) | Card::Shared(_) | Card::Action(_) => {}
        }
    }

    pub(crate) fn apply(&mut self, ship: ShipId, card: CardRef, rule: Rule, until: Until) {
        let rounds = if until == Until::EndOfGame { u16::MAX } else { (until == Until::EndOfNextRound).into() };
        let last_round = self.view.round.saturating_add(rounds);
        let until =
            Some(until).filter(|it| !matches!(it, Until::EndOfRound | Until::EndOfNextRound | Until::EndOfGame));
        self.emit(Event::RuleApplied { ship, card, rule, last_round, until });
    }
}
