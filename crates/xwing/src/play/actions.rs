//! Which actions a ship may take, and taking them (X-49, X-50, X-M9, X-M14, X-M36).

use super::task::AbilityRef;
use super::{Play, Question, Task};
use crate::{
    Ability, Action, ActionKind, ActionOption, BarAction, Bearing, Card, CardRef, Colour, Decision, Effect, Event,
    Flank, FreeAction, MoveKind, NoAction, Pick, Refusal, Rule, Ship, ShipId, Token, TokenCause, Trigger, View,
};

/// A ship about to act, with what its cards say about that worked out once.
pub(super) struct Acting<'a> {
    view: &'a View,
    ship: &'a Ship,
    /// The card that grants a free action, and its terms.
    grant: Option<(CardRef, &'a FreeAction)>,
    on_bar: [bool; 5],
    bar_blocked_by: Option<CardRef>,
    too_stressed: bool,
}

impl Ship {
    /// The cards that have an action, with its place among their abilities and whom it picks.
    fn card_actions(&self) -> impl Iterator<Item = (Card, u8, Option<Pick>)> {
        self.abilities().filter_map(|held| match *held.ability {
            Ability::Action { pick, .. } => Some((held.card, held.index, pick)),
            _ => None,
        })
    }
}

impl<'a> Acting<'a> {
    pub fn new(view: &'a View, ship: ShipId, grant: Option<(CardRef, &'a FreeAction)>) -> Self {
        let ship = &view[ship];
        let mut on_bar = [false; 5];
        ship.bar_actions().for_each(|action| on_bar[action as usize] = true);
        let too_stressed = ship.is_stressed() && !ship.has(&Rule::ActsWhileStressed);
        Self { view, ship, grant, on_bar, bar_blocked_by: ship.card_with(&Rule::NoBarActions, None), too_stressed }
    }

    /// `None` if every one is barred.
    pub fn options(&self) -> Option<Vec<ActionOption>> {
        if self.too_stressed && !self.ship.smuggler {
            return None;
        }
        let (view, ship) = (self.view, self.ship);
        let mut options = Vec::with_capacity(16);
        let mut offer = |action| options.push(self.option(action));
        for action in BarAction::ALL.into_iter().filter(|&action| self.has(ActionKind::Bar(action))) {
            match action {
                BarAction::Focus => offer(Action::Focus),
                BarAction::Evade => offer(Action::Evade),
                BarAction::Lock => view.flying(ship.side.other()).for_each(|enemy| offer(Action::Lock(enemy.id))),
                BarAction::BarrelRoll => {
                    Flank::BOTH.into_iter().for_each(|flank| offer(Action::BarrelRoll { flank, offset: 0.0 }));
                }
                BarAction::Boost => Bearing::BOOSTS.into_iter().for_each(|bearing| offer(Action::Boost(bearing))),
            }
        }
        if ship.smuggler {
            view.containers.iter().filter(|it| it.pose.is_some()).for_each(|it| offer(Action::Steal(it.id)));
        }
        ship.card_actions().for_each(|(card, _, pick)| {
            let targets = pick.map(|pick| view.picks(ship.id, pick)).unwrap_or_default();
            if targets.is_empty() {
                offer(Action::Card { card, target: None });
            }
            targets.iter().for_each(|target| offer(Action::Card { card, target: Some(target) }));
        });
        options.iter().any(|option| option.barred.is_none()).then_some(options)
    }

    fn option(&self, action: Action) -> ActionOption {
        let Action::BarrelRoll { flank, .. } = action else {
            return ActionOption { action, barred: self.check(action).err() };
        };
        let offset = self.check_kind(action.kind()).and_then(|()| self.view.some_roll(self.ship.id, flank));
        ActionOption { action: Action::BarrelRoll { flank, offset: offset.unwrap_or(0.0) }, barred: offset.err() }
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        if !self.has(action.kind()) {
            return Err(Refusal::NoSuchAction { action: action.kind() });
        }
        self.check_kind(action.kind())?;
        let (view, ship) = (self.view, self.ship.id);
        let barred = match action {
            Action::Focus | Action::Evade => None,
            Action::Lock(target) => view.check_lock(ship, target).err(),
            Action::BarrelRoll { flank, offset } => {
                view.barrel_roll(ship, flank, offset).ok_or(Refusal::NotANumber)?.barred
            }
            Action::Boost(bearing) => view.boost(ship, bearing).ok_or(Refusal::NotAnOption)?.barred,
            Action::Steal(container) => {
                let range = view.range_to_container(ship, container).ok_or(Refusal::NotAnOption)?.band;
                let limit = view.mission.steal_range;
                (range > limit).then_some(Refusal::StealOutOfRange { container, range, limit })
            }
            Action::Card { card, target } => {
                let (_, index, pick) = self.ship.card_actions().find(|it| it.0 == card).ok_or(Refusal::NotAnOption)?;
                if pick.is_none() {
                    self.check_start(AbilityRef::new(ship, card, index))?;
                }
                let fits = match (pick, target) {
                    (Some(pick), Some(target)) => view.picks(ship, pick).contains(target),
                    (pick, target) => pick.is_none() && target.is_none(),
                };
                (!fits).then_some(Refusal::NoShipToPick { card: self.ship.card_ref(card) })
            }
        };
        barred.map_or(Ok(()), Err)
    }

    /// A card's action cannot be taken unless what it begins with can be done.
    fn check_start(&self, ability: AbilityRef) -> Result<(), Refusal> {
        let ship = self.ship;
        match self.view.effects(ability).first() {
            Some(Effect::Drop(_)) if ship.dropped_bomb => Err(Refusal::OneBomb),
            Some(Effect::Fly(moves))
                if ship.is_stressed() && moves.iter().any(|&it| ship.recoloured(it, Colour::White) == Colour::Red) =>
            {
                Err(Refusal::Stressed { ship: ship.id })
            }
            Some(Effect::FreeAction(terms @ FreeAction::OneOf(only))) if only[..] == [BarAction::BarrelRoll] => {
                let rolling = Acting { grant: Some((ability.card, terms)), ..*self };
                let barred = |flank| rolling.option(Action::BarrelRoll { flank, offset: 0.0 }).barred;
                barred(Flank::Right).and(barred(Flank::Left)).map_or(Ok(()), Err)
            }
            _ => Ok(()),
        }
    }

    fn has(&self, action: ActionKind) -> bool {
        match action {
            ActionKind::Bar(action) => {
                self.on_bar[action as usize]
                    || matches!(self.grant, Some((_, FreeAction::OneOf(granted))) if granted.contains(&action))
            }
            ActionKind::Steal => self.ship.smuggler,
            ActionKind::Card(card) => self.ship.card_actions().any(|held| held.0 == card),
        }
    }

    fn check_kind(&self, action: ActionKind) -> Result<(), Refusal> {
        let bar = if let ActionKind::Bar(action) = action { Some(action) } else { None };
        if let Some((card, terms)) = self.grant {
            let granted = match terms {
                FreeAction::Any => true,
                FreeAction::FromBar => bar.is_some(),
                FreeAction::OneOf(granted) => bar.is_some_and(|action| granted.contains(&action)),
            };
            granted.then_some(()).ok_or(Refusal::NotGranted { action, card })?;
        }
        if self.too_stressed && action != ActionKind::Steal {
            return Err(Refusal::Stressed { ship: self.ship.id });
        }
        if let Some(card) = self.bar_blocked_by.filter(|_| bar.is_some_and(|action| self.on_bar[action as usize])) {
            return Err(Refusal::Forbidden { card });
        }
        if let Some(card) = self.ship.card_with(&Rule::OnlyRepairs, None)
            && !matches!(action, ActionKind::Card(Card::Damage(_)))
        {
            return Err(Refusal::Forbidden { card });
        }
        if self.ship.done.contains(action) { Err(Refusal::AlreadyDone { action }) } else { Ok(()) }
    }
}

impl Play<'_> {
    pub fn action_step(&mut self, ship: ShipId, taken: u8) -> Option<Question> {
        let extra = || self.view[ship].rules(None).filter(|(_, rule)| **rule == Rule::ExtraAction).count();
        if !self.is_flying(ship) || (taken > 0 && usize::from(taken) > extra()) {
            return None;
        }
        let acting = Acting::new(self.view, ship, None);
        let why = match self.progress.action_lost {
            Some(why) => why,
            None => match acting.options() {
                Some(options) => return self.ask(ship, Decision::Act { ship, granted_by: None, options }),
                None if acting.too_stressed => NoAction::Stressed,
                None => NoAction::NonePossible,
            },
        };
        if taken == 0 {
            self.emit(Event::NoAction { ship, why });
        }
        None
    }

    /// The action has been checked.
    pub fn act(&mut self, ship: ShipId, action: Action, free: bool) {
        self.emit(Event::Acted { ship, action, free });
        self.then([Task::Fire(ship, Trigger::AfterAction)]);
        let mut reposition = None;
        match action {
            Action::Focus => {
                let extra = self.view[ship].rules(None).filter(|(_, rule)| **rule == Rule::ExtraFocus).count();
                self.change_tokens(ship, Token::Focus, 1 + extra as i16, TokenCause::Action);
            }
            Action::Evade => self.change_tokens(ship, Token::Evade, 1, TokenCause::Action),
            Action::Lock(target) => self.gain_lock(ship, target),
            Action::BarrelRoll { flank, offset } => {
                reposition = self.view.barrel_roll(ship, flank, offset).zip(Some(MoveKind::BarrelRoll(flank)));
            }
            Action::Boost(bearing) => reposition = self.view.boost(ship, bearing).zip(Some(MoveKind::Boost(bearing))),
            Action::Steal(container) => self.steal(ship, container),
            Action::Card { card, target } => {
                let index = self.view[ship].card_actions().find(|held| held.0 == card).map_or(0, |held| held.1);
                self.start_effects(AbilityRef::new(ship, card, index), target, true);
            }
        }
        if let Some((reposition, how)) = reposition {
            self.emit(Event::Moved { ship, how, flight: reposition.flight });
            self.trip_mines(ship, &reposition.flight);
        }
    }
}
