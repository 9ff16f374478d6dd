//! The effects that leave their owner a choice of enemy, manoeuvre, card or number.

use crate::referee::{Flying, Play, Question, Task};
use crate::{
    About, CardRef, CardUse, Choice, DamageId, Decision, Detail, Dial, Effect, Event, Face, FiringArc, Quadrant,
    Resolving, Scope, ShipId, ShipSet, View,
};

impl View {
    /// For an effect on locks: what it asks, the ship whose player answers, and the enemies to choose among.
    pub(super) fn lock_choice(
        &self,
        effect: &Effect,
        card: CardRef,
        scope: &Scope,
    ) -> Option<(CardUse, ShipId, ShipSet)> {
        let flying = |who| self.who(who, scope).filter(|ship| ship.pose.is_some());
        match *effect {
            Effect::LockAny(who) => flying(who).map(|ship| (CardUse::Lock(ship.id), ship.id, self.lockable(ship.id))),
            Effect::PassLock(who) => flying(who)
                .filter(|ship| ship.locks.is_empty() && ship.side == scope.side)
                .map(|ship| (CardUse::Lock(ship.id), card.ship, self[card.ship].locks)),
            Effect::ShedLock => Some((CardUse::ShedLock, card.ship, self.lockers_of(card.ship))),
            _ => None,
        }
    }

    /// For any other effect that asks: what it is about, and the options.
    pub(super) fn choices_for(&self, effect: &Effect, card: CardRef, scope: &Scope) -> Option<(About, Vec<Choice>)> {
        let (ship, dice) = (&self[card.ship], scope.cue.detail);
        Some(match (effect, dice) {
            (Effect::NameResult | Effect::GuessEvades, Some(Detail::Dice { defence, .. }))
                if self.bars_modifying(ship, defence, scope.cue.fight).is_some() =>
            {
                return None;
            }
            (&Effect::RepairOne(kind), _) => {
                let cards = ship.faceup.iter().filter(|it| it.card.kind == kind).map(|it| it.id);
                (About::Repair(ship.id), self.distinct(cards).into_iter().map(Choice::Damage).collect())
            }
            (Effect::DiscardWeapon, _) => {
                (About::Discard(ship.id), ship.secondary_weapons().map(|(slot, _)| Choice::Upgrade(slot)).collect())
            }
            (Effect::DiscardOne(who, upgrades), _) => {
                let ship = self.who(*who, scope).filter(|it| it.pose.is_some())?;
                (About::Discard(ship.id), self.upgrade_choices(ship, upgrades, scope, |_, it| !it.discarded))
            }
            (Effect::Restore(upgrades), _) => {
                (About::Restore(ship.id), self.upgrade_choices(ship, upgrades, scope, |_, it| it.discarded))
            }
            (Effect::FlipOne(upgrades), _) => {
                let is_dual = |_, it: &crate::Fitted| it.card.sides.is_some() && !it.discarded;
                (About::Flip(ship.id), self.upgrade_choices(ship, upgrades, scope, is_dual))
            }
            (Effect::Replace(upgrades), _) => {
                let has_any =
                    |place, it: &crate::Fitted| !it.discarded && self.replacements_for(ship, place).next().is_some();
                (About::Replace(ship.id), self.upgrade_choices(ship, upgrades, scope, has_any))
            }
            (&Effect::PassResult(who), _) => {
                let faces = [Face::Hit, Face::Crit].into_iter().filter(|&face| self.loose_results(face) > 0);
                (
                    About::Passed(self.who(who, scope).filter(|it| it.pose.is_some())?.id),
                    faces.map(Choice::Face).collect(),
                )
            }
            (Effect::NameResult, Some(Detail::Dice { defence, cause, .. })) => {
                let faces = if defence {
                    &[Face::Evade, Face::Focus, Face::Blank][..]
                } else {
                    &[Face::Crit, Face::Hit, Face::Focus, Face::Blank]
                };
                (About::Result(cause), faces.iter().copied().map(Choice::Face).collect())
            }
            (Effect::GuessEvades, Some(Detail::Dice { count, defence: true, .. })) => {
                (About::Guess, (0..=count).map(Choice::Number).collect())
            }
            (&Effect::TurnDial(turn), _) => (About::Dial(ship.id), self.dial_turns(ship, turn)),
            (&Effect::GuessDial(who), _) => {
                let other = self.who(who, scope).filter(|it| it.dial != Dial::Unset && !it.revealed)?;
                (About::DialGuess(other.id), other.kind.dial.manoeuvres().map(Choice::Manoeuvre).collect())
            }
            (Effect::TurnArc, _) if ship.pose.is_some() && ship.kind.arcs.contains(&FiringArc::Mobile) => {
                let others = Quadrant::ALL.into_iter().filter(|&to| to != ship.mobile_arc);
                (About::Arc(ship.id), others.map(Choice::Arc).collect())
            }
            (Effect::Fly(moves, colour), _) if ship.pose.is_some() => {
                (About::Fly(ship.id, *colour), moves.iter().copied().map(Choice::Manoeuvre).collect())
            }
            _ => return None,
        })
    }

    /// The first copy of each of these damage cards.
    pub(crate) fn distinct(&self, cards: impl Iterator<Item = DamageId>) -> Vec<DamageId> {
        cards.fold(Vec::new(), |mut kept: Vec<DamageId>, card| {
            if kept.iter().all(|other| self.damage_deck[other.index()].id != self.damage_deck[card.index()].id) {
                kept.push(card);
            }
            kept
        })
    }
}

impl Play<'_> {
    pub(super) fn ask_for_enemy(&mut self, resolving: Resolving, effect: &Effect) -> Option<Question> {
        let (card, optional) = (resolving.card, *effect == Effect::ShedLock);
        let (purpose, chooser, ships) = self.view.lock_choice(effect, card, &resolving.scope)?;
        if optional || ships.len() > 1 {
            return self.ask(chooser, Decision::UseCard { card, purpose, ships, optional });
        }
        self.resolve_on(resolving, ships.first()?);
        None
    }

    pub(crate) fn resolve_on(&mut self, resolving: Resolving, enemy: ShipId) {
        let (abilities, you) = (self.view.abilities_of(resolving.card).clone(), resolving.card.ship);
        let named = |who| self.view.who(who, &resolving.scope).map_or(you, |ship| ship.id);
        let effect = resolving.effect(&abilities);
        let ship = if let Some(&(Effect::LockAny(who) | Effect::PassLock(who))) = effect { named(who) } else { you };
        self.go_on(resolving);
        match effect {
            Some(Effect::LockAny(_)) => self.gain_lock(ship, enemy),
            // A lock that is handed over is not a new one, so it sets nothing off.
            Some(Effect::PassLock(_)) => {
                self.emit(Event::LockLost { ship: you, target: enemy });
                self.emit(Event::Locked { ship, target: enemy });
                self.settle_jam(ship);
            }
            _ => self.emit(Event::LockLost { ship: enemy, target: you }),
        }
    }

    pub(super) fn ask_for_choice(&mut self, resolving: Resolving, effect: &Effect) -> Option<Question> {
        let (card, optional) = (resolving.card, !resolving.announced);
        let (about, options) = self.view.choices_for(effect, card, &resolving.scope)?;
        if let ([only], false) = (&options[..], optional) {
            self.resolve_with(resolving, about, *only);
            return None;
        }
        self.ask(card.ship, Decision::Choose { card: Some(card), about, options, optional })
    }

    pub(crate) fn resolve_with(&mut self, resolving: Resolving, about: About, choice: Choice) {
        let card @ CardRef { ship, .. } = resolving.card;
        if let (About::DialGuess(other), Choice::Manoeuvre(guess)) = (about, choice) {
            return self.guess_dial(resolving, other, guess);
        }
        self.go_on(resolving);
        match (about, choice) {
            (About::Fly(_, colour), Choice::Manoeuvre(manoeuvre)) => {
                self.then([Task::Fly(ship, Flying::Ordered(manoeuvre, colour))])
            }
            (_, Choice::Manoeuvre(manoeuvre)) => self.emit(Event::DialTurned { ship, manoeuvre }),
            (_, Choice::Treat(treated)) => self.emit(Event::DialTreated { ship, treated }),
            (_, Choice::Arc(to)) => self.emit(Event::ArcRotated { ship, to }),
            (_, Choice::Damage(card)) => self.emit(Event::Repaired { ship, card }),
            (About::Restore(_), Choice::Upgrade(upgrade)) => self.emit(Event::UpgradeRestored { ship, upgrade }),
            (About::Flip(_), Choice::Upgrade(upgrade)) => {
                self.flip(CardRef { ship, card: crate::Card::Upgrade(upgrade) })
            }
            (About::Replace(_), Choice::Upgrade(upgrade)) => self.then([Task::Replace(card, upgrade)]),
            (_, Choice::Upgrade(upgrade)) => self.discard_upgrade(about.ship().unwrap_or(ship), upgrade),
            (About::Passed(ship), Choice::Face(face)) => self.take_results(ship, face, 1),
            (_, Choice::Side(_) | Choice::Replacement(_)) => {}
            (_, Choice::Face(face)) => self.emit(Event::ResultNamed { card, face }),
            (_, Choice::Number(count)) => self.emit(Event::EvadesGuessed { card, count }),
            (_, Choice::Branch(_) | Choice::Token(_) | Choice::Lock(_)) => {}
            (
                _,
                Choice::Drop(_)
                | Choice::Obstacle(_)
                | Choice::Edge(_)
                | Choice::Card(_)
                | Choice::Slide(_)
                | Choice::FiringArc(_)
                | Choice::Die(_),
            ) => {}
        }
    }
}
