//! Which actions a ship may take (X-49, X-50, X-N10).

use super::card_actions::CardAction;
use crate::{
    Ability, Action, ActionKind, ActionOption, Ban, BarAction, Card, CardRef, CardSet, Colour, Cue, Effect, FreeAction,
    ObjectId, ObjectReach, Objects, Permit, Quadrant, Refusal, Resolving, Rule, Scope, Ship, ShipId, Token, View, Who,
};

/// A ship about to act, with what its cards say about that worked out once.
#[derive(Clone, Copy)]
pub(crate) struct Acting<'a> {
    view: &'a View,
    ship: &'a Ship,
    /// The card that grants a free action, and its terms.
    grant: Option<(CardRef, &'a FreeAction)>,
    pub(super) too_stressed: bool,
}

impl<'a> Acting<'a> {
    pub fn new(view: &'a View, ship: ShipId, grant: Option<(CardRef, &'a FreeAction)>) -> Self {
        let ship = &view[ship];
        Self {
            view,
            ship,
            grant,
            too_stressed: ship.is_stressed() && !view.has(ship, &Rule::May(Permit::ActWhileStressed)),
        }
    }

    /// `None` if every one is barred.
    pub fn options(&self) -> Option<Vec<ActionOption>> {
        if self.too_stressed && !self.ship.marks.has_actions && !self.view.may_have(self.ship, Rule::WHILE_STRESSED) {
            return None;
        }
        let mut options = Vec::with_capacity(16);
        self.each_bar_action(|action| options.push(self.option(action)));
        self.each_card_action(false, |action| options.push(self.option(action)));
        options.iter().any(|option| option.barred.is_none()).then_some(options)
    }

    pub fn has_any(&self) -> bool {
        let mut found = false;
        self.each_bar_action(|action| found = found || self.option(action).barred.is_none());
        self.each_card_action(false, |action| found = found || self.option(action).barred.is_none());
        found
    }

    /// What the ship could do in place of its attack.
    pub fn instead_of_attack(&self) -> Vec<ActionOption> {
        let mut options = Vec::new();
        self.each_card_action(true, |action| {
            options.push(ActionOption { action, barred: self.check_card(action, true).err() })
        });
        options
    }

    fn each_bar_action(&self, mut offer: impl FnMut(Action)) {
        let (view, ship) = (self.view, self.ship);
        for action in BarAction::ALL.into_iter().filter(|&action| self.has_on_offer(action)) {
            match action {
                BarAction::Focus => offer(Action::Focus),
                BarAction::Evade => offer(Action::Evade),
                BarAction::Lock => view.lock_targets(ship.id).for_each(|target| offer(Action::Lock(target))),
                BarAction::Jam => view.flying(ship.side.other()).for_each(|enemy| offer(Action::Jam(enemy.id))),
                BarAction::Coordinate => view
                    .flying(ship.side)
                    .filter(|it| it.id != ship.id)
                    .for_each(|friend| offer(Action::Coordinate(friend.id))),
                BarAction::Reinforce => [false, true].into_iter().for_each(|aft| offer(Action::Reinforce { aft })),
                BarAction::Reload => offer(Action::Reload),
                BarAction::BarrelRoll | BarAction::Boost => {
                    view.shift_ways(ship.id, action).into_iter().for_each(&mut offer)
                }
                BarAction::Slam => view.slams(ship).for_each(&mut offer),
                BarAction::Cloak => offer(Action::Cloak),
                BarAction::RotateArc => Quadrant::ALL
                    .into_iter()
                    .filter(|&to| to != ship.mobile_arc)
                    .for_each(|to| offer(Action::RotateArc(to))),
            }
        }
    }

    fn each_card_action(&self, instead_of_attack: bool, mut offer: impl FnMut(Action)) {
        let (view, mut offered) = (self.view, CardSet::default());
        view.card_actions(self.ship).filter(|it| it.instead_of_attack == instead_of_attack).for_each(
            |CardAction { resolving, ability, at, second, .. }| {
                let card = resolving.card.card;
                match card {
                    Card::Upgrade(upgrade) if second => return offer(Action::Second(upgrade)),
                    // Copies of a condition have one name between them.
                    Card::Condition(_) if offered.contains(card) => return,
                    _ if second => return,
                    _ => offered.insert(card),
                }
                if let Some(at) = at {
                    return view
                        .objects_named(&at.objects)
                        .filter(|it| it.pose.is_some())
                        .for_each(|it| offer(Action::Object { card, object: it.id }));
                }
                let targets = ability.pick().map(|ships| view.select(ships, &resolving.scope)).unwrap_or_default();
                if targets.is_empty() {
                    offer(Action::Card { card, target: None });
                }
                targets.iter().for_each(|target| offer(Action::Card { card, target: Some(target) }));
            },
        );
    }

    fn option(&self, action: Action) -> ActionOption {
        if action.flank().is_none() {
            return ActionOption { action, barred: self.check(action).err() };
        }
        let found = self.check_kind(action.kind(), false).and_then(|()| self.view.some_shift(self.ship.id, action));
        ActionOption { action: found.unwrap_or(action), barred: found.err() }
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let ActionKind::Bar(kind) = action.kind() else { return self.check_card(action, false) };
        self.has_on_offer(kind).then_some(()).ok_or(Refusal::NoSuchAction { action: action.kind() })?;
        self.check_kind(action.kind(), false)?;
        let (view, ship) = (self.view, self.ship);
        match action {
            Action::Lock(target) => view.check_lock(ship.id, target),
            Action::Jam(target) => view.check_aim(ship.id, target, false),
            Action::Coordinate(target) => view.check_aim(ship.id, target, true),
            Action::Reinforce { .. } | Action::Reload => Ok(()),
            Action::BarrelRoll { .. } | Action::OtherRoll(_) | Action::Boost(_) => {
                view.shift_of(ship.id, action).map(drop)
            }
            Action::Slam(manoeuvre) => view.check_slam(ship, manoeuvre),
            Action::Cloak if ship.tokens[Token::Cloak] > 0 => Err(Refusal::Cloaked { ship: ship.id }),
            Action::RotateArc(to) if to == ship.mobile_arc => Err(Refusal::NotAnOption),
            Action::Focus
            | Action::Evade
            | Action::Cloak
            | Action::RotateArc(_)
            | Action::Card { .. }
            | Action::Second(_)
            | Action::Object { .. } => Ok(()),
        }
    }

    pub fn check_card(&self, action: Action, instead_of_attack: bool) -> Result<(), Refusal> {
        let (view, missing) = (self.view, Refusal::NoSuchAction { action: action.kind() });
        let is_it = |it: &CardAction| it.is(action, instead_of_attack);
        let CardAction { resolving: Resolving { card, scope, .. }, ability, while_stressed, at, .. } =
            view.card_actions(self.ship).find(is_it).ok_or(missing)?;
        if instead_of_attack {
            view.check_instead_of_attack(self.ship, card.card)?
        } else if let Action::Second(upgrade) = action {
            self.check_second(upgrade, while_stressed)?
        } else {
            self.check_kind(action.kind(), while_stressed)?
        }
        match (action, at, ability.pick()) {
            (Action::Object { object, .. }, Some(at), _) => self.check_object(card, object, at),
            (Action::Card { target: Some(target), .. }, None, Some(ships))
                if view.ship(target).is_some_and(|it| view.is_among(it, ships, &scope)) =>
            {
                Ok(())
            }
            (Action::Card { target: None, .. } | Action::Second(_), None, None) => self.check_start(card, ability),
            _ => Err(Refusal::NoShipToPick { card }),
        }
    }

    fn check_second(&self, upgrade: u8, while_stressed: bool) -> Result<(), Refusal> {
        let action = Action::Second(upgrade).kind();
        match self.check_kind(action, while_stressed) {
            Ok(()) | Err(Refusal::AlreadyDone { .. }) if self.ship.done.has_second(upgrade) => {
                Err(Refusal::AlreadyDone { action })
            }
            Err(Refusal::AlreadyDone { .. }) => Ok(()),
            other => other,
        }
    }

    fn check_object(&self, card: CardRef, object: ObjectId, at: &Objects) -> Result<(), Refusal> {
        let (view, ship) = (self.view, self.ship);
        view.objects_named(&at.objects).find(|it| it.id == object && it.pose.is_some()).ok_or(Refusal::NotAnOption)?;
        let refusal = match &at.reach {
            ObjectReach::Range(limit) => {
                let (range, limit) = (
                    view.range_to_object(ship.id, object).ok_or(Refusal::NotAnOption)?.band,
                    view.mission.whole(limit),
                );
                (range > limit).then_some(Refusal::ObjectOutOfRange { card, object, range, limit })
            }
            ObjectReach::Overlap => {
                let mut bases = ship.touching.iter().filter(|&it| view[it].side != ship.side).chain([ship.id]);
                (!bases.any(|it| view.is_on_object(it, object))).then_some(Refusal::NotOnObject { card, object })
            }
        };
        refusal.map_or(Ok(()), Err)
    }

    /// A card's action cannot be taken unless what it begins with can be done.
    fn check_start(&self, card: CardRef, ability: &'a Ability) -> Result<(), Refusal> {
        let ship = self.ship;
        match ability.effects().first() {
            Some(Effect::Drop(_)) if ship.dropped_bomb => Err(Refusal::OneBomb),
            Some(&Effect::Shatter(range, _)) if self.view.obstacles_ahead(ship.id, range).is_empty() => {
                Err(Refusal::NoObstacle { card })
            }
            // What is given up has to buy something.
            Some(Effect::DiscardOne(Who::You, _) | Effect::Unstore(_)) => {
                let scope = Scope::of(ship, card.card, Cue::default());
                let is_idle = ability.effects().iter().any(|it| self.view.is_idle(it, card, &scope));
                if is_idle { Err(Refusal::NothingToDo { card }) } else { Ok(()) }
            }
            Some(Effect::Fly(_, Colour::Red)) if self.view.cannot_fly_red(ship) => {
                Err(Refusal::Stressed { ship: ship.id })
            }
            Some(Effect::FreeAction(
                Who::You,
                terms @ (FreeAction::OneOf(_) | FreeAction::OnBar(_) | FreeAction::FromBar),
            )) => {
                let (granted, mut best) =
                    (Acting { grant: Some((card, terms)), ..*self }, Err(Refusal::NothingToDo { card }));
                granted.each_bar_action(|action| match granted.option(action).barred {
                    None => best = Ok(()),
                    Some(Refusal::NotGranted { .. }) => {}
                    Some(refusal) => best = best.or(Err(refusal)),
                });
                best
            }
            _ => Ok(()),
        }
    }

    fn has_on_offer(&self, action: BarAction) -> bool {
        self.ship.has_on_bar(action)
            || matches!(self.grant, Some((_, FreeAction::OneOf(granted))) if granted.contains(&action))
    }

    fn check_kind(&self, action: ActionKind, while_stressed: bool) -> Result<(), Refusal> {
        let (view, ship, bar) =
            (self.view, self.ship, if let ActionKind::Bar(action) = action { Some(action) } else { None });
        if let Some((card, terms)) = self.grant {
            // A SLAM is never a free action (X-L26).
            (terms.includes(ship, action) && bar != Some(BarAction::Slam))
                .then_some(())
                .ok_or(Refusal::NotGranted { action, card })?;
        }
        let card_for = |kind| {
            view.find_rule(
                ship,
                kind,
                None,
                |_, rule| matches!(rule, Rule::WhileStressed(it) | Rule::CannotTake(it) if it.includes(ship, action)),
            )
        };
        if self.too_stressed && !while_stressed && card_for(Rule::WHILE_STRESSED).is_none() {
            return Err(Refusal::Stressed { ship: ship.id });
        }
        card_for(Rule::CANNOT_TAKE).map_or(Ok(()), |card| Err(Refusal::Forbidden { card }))?;
        let bans = [
            (Ban::Act, true),
            (Ban::UseActionBar, bar.is_some_and(|it| ship.has_on_bar(it))),
            (Ban::ActExceptToRepair, !matches!(action, ActionKind::Card(Card::Damage(_)))),
        ];
        if let Some(card) =
            bans.into_iter().filter(|ban| ban.1).find_map(|(ban, _)| view.card_with(ship, &Rule::Cannot(ban), None))
        {
            return Err(Refusal::Forbidden { card });
        }
        if ship.done.contains(view.same_action(ship, action)) { Err(Refusal::AlreadyDone { action }) } else { Ok(()) }
    }
}
