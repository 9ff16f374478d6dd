//! Follows an attack on a copy of the table, as far as costs and simple abilities change what its later rolls have.

use std::borrow::Cow;

use super::count::{Exchange, Outcome, Spent};
use super::rolls::{Chances, Rolls};
use crate::{
    ATTACK_DIE, Ability, Card, CardRef, Cost, Cue, DEFENCE_DIE, Detail, DiceStep, Effect, Event, Fight, Figure,
    MAX_DICE, Resolving, Scope, ShipId, Shot, Source, Token, TokenCause, View, Who, Window,
};

/// The abilities that are followed in one attack. A file could have them set each other off for ever.
const MOST_FOLLOWED: u8 = 20;

#[derive(Clone)]
pub(super) struct Foresight<'a> {
    view: Cow<'a, View>,
    rolls: &'a Rolls,
    shot: Shot,
    followed: u8,
    /// The chance that a lock which has been spent is back for the next roll.
    relock: f64,
}

impl<'a> Foresight<'a> {
    /// The table once the target is declared and the weapon is paid for.
    pub fn declared(view: &'a View, shot: Shot, paid: Option<Source>, rolls: &'a Rolls) -> Self {
        let mut foresight = Self { view: Cow::Borrowed(view), rolls, shot, followed: 0, relock: 0.0 };
        foresight.open(Window::Targeted, Cue::about(shot.target).and(shot.attacker).during(Some(Fight::of(&shot))));
        foresight.use_up(&Vec::from_iter(paid.map(|source| (DiceStep::Attack, source, 0))));
        foresight
    }

    /// The chance of each amount of damage from this many rolls. An amount may come more than once.
    pub fn damage(mut self, left: u8) -> Chances<u8> {
        self.count_dice();
        let mut exchange = self.exchange(left > 1);
        // A card that is paid for as the attack dice are changed may bear on the defence.
        exchange.goes_on |= exchange
            .attack
            .1
            .iter()
            .flat_map(|step| &step.1)
            .any(|it| matches!(it.source, Source::Card(_)) && !it.lasts);
        if !exchange.goes_on {
            return exchange.damage().collect();
        }
        let (mut attacks, mut damage) = (exchange.attacks(), Vec::new());
        while let Some(spent) = attacks.first().map(|it| it.0.spent.clone())
            && !self.rolls.work.is_spent()
        {
            let alike = Vec::from_iter(attacks.extract_if(.., |it| it.0.spent == spent));
            let mut attacked = self.clone();
            attacked.use_up(&spent);
            damage.extend(attacked.and_later(attacked.exchange(left > 1).defended(&alike), left - 1));
        }
        damage
    }

    /// Adds the damage of the rolls that are left to that of each outcome.
    fn and_later(&self, outcomes: Chances<Outcome>, left: u8) -> Chances<u8> {
        let (mut known, mut damage) = (Vec::<(Outcome, Chances<u8>)>::new(), Vec::new());
        for (outcome, chance) in outcomes.into_iter().take_while(|_| !self.rolls.work.is_spent()) {
            let amount = outcome.damage;
            let crit_cancelled = outcome.crit_cancelled && self.view.marks.windows & Window::CritCancelled.bit() != 0;
            let key = Outcome { damage: amount.min(1), crit_cancelled, ..outcome };
            let place = known.iter().position(|it| it.0 == key).unwrap_or_else(|| {
                known.push((key.clone(), if left == 0 { vec![(0, 1.0)] } else { self.after(&key).next_damage(left) }));
                known.len() - 1
            });
            damage.extend(known[place].1.iter().map(|&(more, share)| (amount.saturating_add(more), chance * share)));
        }
        damage
    }

    fn next_damage(mut self, left: u8) -> Chances<u8> {
        let relock = std::mem::take(&mut self.relock);
        if relock == 0.0 {
            return self.damage(left);
        }
        let mut locked = self.clone();
        locked.show(&Event::LockAdded { ship: self.shot.attacker, target: self.shot.target });
        let weighed = |(it, share): (Self, f64)| {
            it.damage(left).into_iter().map(move |(amount, chance)| (amount, chance * share))
        };
        [(locked, relock), (self, 1.0 - relock)].into_iter().flat_map(weighed).collect()
    }

    /// A card may roll a die to bring the lock back.
    fn spend_lock(&mut self) {
        let Shot { attacker: ship, target, .. } = self.shot;
        self.show(&Event::LockSpent { ship, target });
        let abilities = self.view[ship].abilities().filter(|held| held.ability.window() == Some(Window::SpentLock));
        for effect in abilities.flat_map(|held| held.ability.effects()) {
            if let Effect::Roll { defence, on, then } = effect
                && then.contains(&Effect::Lock(Who::You, Who::Other))
            {
                let faces =
                    if *defence { DEFENCE_DIE } else { ATTACK_DIE }.into_iter().filter(|face| on.contains(face));
                self.relock += (1.0 - self.relock) * faces.count() as f64 / 8.0;
            }
        }
    }

    fn exchange(&self, goes_on: bool) -> Exchange<'a> {
        Exchange { goes_on, ..self.view.exchange(&self.shot, self.rolls, |_, _| true) }
    }

    fn count_dice(&mut self) {
        self.open(
            Window::Attacking,
            Cue::about(self.shot.attacker).and(self.shot.target).during(Some(Fight::of(&self.shot))),
        );
    }

    fn after(&self, outcome: &Outcome) -> Self {
        let (mut after, Shot { attacker, target, .. }, hit) = (self.clone(), self.shot, outcome.damage > 0);
        let cue = |subject, other| Cue::about(subject).and(other).during(Some(Fight { hit, ..Fight::of(&self.shot) }));
        after.use_up(&outcome.spent);
        if outcome.crit_cancelled {
            after.open(Window::CritCancelled, cue(attacker, target));
        }
        if hit {
            after.open(Window::WasHit, cue(target, attacker));
        }
        after.open(Window::AfterDamage, cue(attacker, target));
        after.shot = after.view.with_dice(self.shot);
        after
    }

    fn use_up(&mut self, spent: &Spent) {
        for &(step, source, ability) in spent {
            let ship = step.ship(&self.shot);
            match source {
                Source::Focus => self.change_tokens(ship, Token::Focus, -1),
                Source::Evade => self.change_tokens(ship, Token::Evade, -1),
                Source::Lock => self.spend_lock(),
                Source::Card(card) => self.pay(card, ability),
            }
        }
    }

    /// Uses the abilities that are compulsory, and those that just give their side a token or a die.
    fn open(&mut self, window: Window, cue: Cue) {
        if self.view.marks.windows & window.bit() == 0 {
            return;
        }
        let only_gives = |effect: &Effect| {
            matches!(effect, Effect::Gain(Who::You, Token::Focus | Token::Evade) | Effect::AddAttackDice(1..))
        };
        let (view, mut set_off) = (&*self.view, Vec::new());
        for owner in view.ships.iter().filter(|ship| ship.reacts_to(window) && ship.pose.is_some()) {
            for held in owner.abilities() {
                let Ability::When { window: at, of, may, pick: None, then, .. } = held.ability else { continue };
                let scope = Scope::of(owner, held.card, cue);
                let is_about_it =
                    *at == window && cue.subject.is_some_and(|subject| view.is_among(&view[subject], of, &scope));
                if is_about_it && (!may || then.iter().all(only_gives)) && view.can_use(held.ability, &scope) {
                    set_off.push(Resolving::new(owner, held.card, held.index, cue));
                }
            }
        }
        set_off.into_iter().for_each(|resolving| self.follow(resolving));
    }

    /// Carries out the effects that bear on dice, as far as they need no roll.
    fn follow(&mut self, Resolving { card, index, scope, .. }: Resolving) {
        if self.followed == MOST_FOLLOWED {
            return;
        }
        self.followed += 1;
        let (abilities, ship) = (self.view.abilities_of(card).clone(), card.ship);
        if matches!(abilities[usize::from(index)].effects(), [first @ Effect::Restore(_)] if self.view.is_idle(first, card, &scope))
        {
            return;
        }
        let is_set = self.view.setting(&self.view[self.shot.attacker], Figure::AttackDice, scope.cue.fight).is_some();
        let effects = abilities[usize::from(index)].effects();
        if is_set && matches!(effects, [Effect::AddAttackDice(_), ..]) {
            return;
        }
        self.pay(card, index);
        for effect in effects {
            match (effect, card.card) {
                (&Effect::Gain(who, token), _) => {
                    if let Some(ship) = self.view.who(who, &scope).map(|it| it.id) {
                        self.change_tokens(ship, token, 1);
                    }
                }
                (&Effect::AddAttackDice(count), _) => {
                    self.shot.attack_dice = self.shot.attack_dice.saturating_add_signed(count).min(MAX_DICE)
                }
                (Effect::Discard, Card::Upgrade(upgrade)) => self.discard(ship, upgrade),
                (Effect::Restore(upgrades), _) => {
                    let found = upgrades.on(&self.view[ship], &scope).find(|it| it.1.discarded).map(|it| it.0);
                    found.into_iter().for_each(|upgrade| self.show(&Event::UpgradeRestored { ship, upgrade }));
                }
                (Effect::Repair, Card::Damage(card)) => self.show(&Event::Repaired { ship, card }),
                _ => {}
            }
        }
    }

    fn pay(&mut self, card: CardRef, index: u8) {
        let (abilities, ship) = (self.view.abilities_of(card).clone(), card.ship);
        let scope = Scope::of(&self.view[ship], card.card, Cue::default().during(Some(Fight::of(&self.shot))));
        self.show(&Event::CardUsed { card, target: None });
        for cost in abilities[usize::from(index)].costs() {
            match (*cost, card.card) {
                (Cost::Spend(token), _) => self.change_tokens(ship, token, -1),
                (Cost::Gain(token), _) => self.change_tokens(ship, token, 1),
                (Cost::SpendLock(who), _) => {
                    if let Some(target) = self.view.who(who, &scope).map(|it| it.id) {
                        self.show(&Event::LockSpent { ship, target });
                    }
                }
                (Cost::Remove(who, token), _) => {
                    if let Some(holder) = self.view.who(who, &scope).map(|it| it.id) {
                        self.change_tokens(holder, token, -1);
                    }
                }
                (Cost::Stress, _) => self.change_tokens(ship, Token::Stress, 1),
                (Cost::Discard, Card::Upgrade(upgrade)) => self.discard(ship, upgrade),
                (Cost::Shield, _) => {
                    self.show(&Event::ShieldLost { ship, left: self.view[ship].shields.saturating_sub(1) })
                }
                (Cost::Flip | Cost::Damage(_), _) => {}
                (Cost::Discard, _) => {}
            }
        }
    }

    /// A token goes in the card's place if it can, and another card may bring it back.
    fn discard(&mut self, ship: ShipId, upgrade: u8) {
        let fitted = &self.view[ship].upgrades[usize::from(upgrade)];
        if let Some((token, now)) = fitted.spare_token().map(|token| (token, fitted.tokens(token) - 1)) {
            return self.show(&Event::CardTokens { ship, upgrade, token, now });
        }
        self.show(&Event::UpgradeDiscarded { ship, upgrade });
        self.open(Window::Discarded, Cue::about(ship).with(Detail::Upgrade(upgrade)));
    }

    fn change_tokens(&mut self, ship: ShipId, token: Token, by: i8) {
        let now = self.view[ship].tokens[token].saturating_add_signed(by);
        self.show(&Event::Tokens { ship, token, change: by.into(), now, why: TokenCause::Spent });
        if by > 0 {
            self.open(Window::Gained, Cue::about(ship).with(Detail::Token(token)).during(Some(Fight::of(&self.shot))));
        }
    }

    fn show(&mut self, event: &Event) {
        self.view.to_mut().show(event);
    }
}
