//! Timing windows: which abilities a moment sets off, and in what order (X-L8, X-L9). They nest.

use super::{Play, Question, Task};
use crate::table::AbilityOnCard;
use crate::work::cost;
use crate::{
    Ability, About, CardRef, CardUse, Choice, Chooser, Colour, Cost, Cue, Decision, Effect, Event, Resolving, Rule,
    Scope, ShipSet, Victory, View, Who, Window,
};

/// Each is tested again whenever one is used. Real cards come nowhere near it.
const MOST_WAITING: usize = 1000;

impl View {
    /// Whether a waiting ability could be used now.
    fn is_ready(&self, waiting: &Resolving) -> bool {
        !self.is_kept_from_a_red_dial(waiting) && self.is_possible(waiting)
    }

    /// A stressed ship that reveals a red manoeuvre may use only the cards that change it.
    fn is_kept_from_a_red_dial(&self, waiting: &Resolving) -> bool {
        let (ship, ability) = (&self[waiting.card.ship], &self.abilities_of(waiting.card)[usize::from(waiting.index)]);
        matches!(ability, Ability::When { window: Window::Reveal, may: true, .. })
            && !matches!(ability.effects(), [Effect::TurnDial(_) | Effect::FlyWhite, ..])
            && self.cannot_fly_red(ship)
            && ship.coming_move().is_some_and(|it| self.colour(ship.id, it) == Some(Colour::Red))
    }

    /// Whether another of the ship's cards lets it decline this one.
    pub(crate) fn may_decline(&self, card: CardRef) -> bool {
        let is_named = |id: &str| self.card(card).is_some_and(|it| rangeband_core::same_word(it.id, id));
        let names_it = |_, rule: &Rule| matches!(rule, Rule::Optional(id) if is_named(id));
        self.find_rule(&self[card.ship], Rule::OPTIONAL, None, names_it).is_some()
    }

    /// Whether its card still works, its tests hold, and it would do something.
    pub(super) fn is_possible(&self, waiting: &Resolving) -> bool {
        let (card, scope, ship) = (waiting.card, &waiting.scope, &self[waiting.card.ship]);
        let is_it = |held: &AbilityOnCard| (held.card, held.index) == (card.card, waiting.index);
        (self.work.spend(cost::WAITING_ABILITY) && ship.is_in_play())
            && ship.abilities().find(is_it).is_some_and(|AbilityOnCard { ability, .. }| {
                self.can_use(ability, scope)
                    && match ability.pick() {
                        Some(_) => !self.picks(ability, card, scope).is_empty(),
                        None => self.does_something(ability, card, scope),
                    }
            })
    }

    /// What is optional has to be able to begin. What is compulsory is done as far as it can be.
    pub(super) fn does_something(&self, ability: &Ability, card: CardRef, scope: &Scope) -> bool {
        let count = if matches!(ability, Ability::When { may: false, .. }) { usize::MAX } else { 1 };
        let can_act = |effect: &Effect| match effect {
            Effect::FreeAction(Who::You, terms) => {
                self.can_act(super::Acting::new(self, card.ship, Some((card, terms))))
            }
            _ => true,
        };
        ability.effects().iter().take(count).any(|effect| !self.is_idle(effect, card, scope) && can_act(effect))
            || self.is_worth_its_token(ability, card)
// The first time is the first time, even for a ship that can hold no more such tokens.
|| matches!((ability, ability.effects()), (Ability::When { may: false, once: Some(_), .. }, [Effect::Gain(Who::You, _)]))
    }

    /// A token may be spent on a shield that is not needed, since spending it may set another card off.
    fn is_worth_its_token(&self, ability: &Ability, card: CardRef) -> bool {
        let (&[Cost::Spend(token)], [Effect::RegainShield(Who::You)]) = (ability.costs(), ability.effects()) else {
            return false;
        };
        if ability.window() == Some(Window::Spent) {
            return false;
        }
        let (ship, cue) = (&self[card.ship], Cue::about(card.ship).with(crate::Detail::Token(token)));
        let mut set_off = ship.abilities().filter(|held| held.ability.window() == Some(Window::Spent));
        set_off.any(|held| self.is_possible(&Resolving::new(ship, held.card, held.index, cue)))
    }

    /// The ships that a triggered ability could pick.
    pub(super) fn picks(&self, ability: &Ability, card: CardRef, scope: &Scope) -> ShipSet {
        let ships = ability.pick().map(|ships| self.select(ships, scope)).unwrap_or_default();
        let is_of_use = |scope: &Scope| {
            self.does_something(ability, card, scope)
                && (!ability.picks_a_ship_to_act() || self.can_begin(ability.effects(), card, scope))
        };
        let ships = ships.iter().filter(|&ship| is_of_use(&scope.choosing(ship))).collect();
        if matches!(ability.effects(), [Effect::Lock(_, Who::Chosen), ..]) { self.drawing_locks(ships) } else { ships }
    }
}

impl Play<'_> {
    #[inline]
    pub fn open(&mut self, window: Window, cue: Cue) {
        if self.view.marks.windows & window.bit() != 0 {
            self.open_together(&[(window, cue)], None);
        }
    }

    /// Opens windows that are one moment, for all cards or for one.
    pub(super) fn open_together(&mut self, windows: &[(Window, Cue)], only: Option<CardRef>) {
        let (view, first, bits) =
            (&*self.view, self.waiting.len(), windows.iter().fold(0, |bits, it| bits | it.0.bit()));
        for side in view.sides_in_order() {
            for ship in view
                .ships
                .iter()
                .filter(|ship| ship.marks.windows & bits != 0 && ship.side == side && ship.is_in_play())
            {
                ship.abilities().for_each(|held| {
                    view.work.spend(cost::ABILITY);
                    let Ability::When { window, of, .. } = held.ability else { return };
                    for (_, cue) in windows.iter().filter(|it| it.0 == *window) {
                        let waiting = Resolving::new(ship, held.card, held.index, *cue);
                        let is_about_it =
                            cue.subject.is_none_or(|subject| view.is_among(&view[subject], of, &waiting.scope));
                        if is_about_it && only.is_none_or(|card| card == waiting.card) {
                            self.waiting.push(waiting);
                        }
                    }
                });
            }
        }
        self.put_off_attacks(first);
        if self.waiting.len() > MOST_WAITING && !self.view.is_over() {
            self.emit(Event::Drawn { how: Victory::Endless });
        } else if self.waiting.len() > first {
            self.then([Task::Window(first)]);
        }
    }

    /// The side with initiative uses all its abilities, in the order that it likes, and then the other.
    pub(super) fn next_ability(&mut self, first: usize) -> Option<Question> {
        let (view, is_open) = (&*self.view, !matches!(self.tasks.last(), Some(Task::Cancelled)));
        let mut ready = self.waiting[first..].iter().filter(|it| is_open && view.is_ready(it));
        let Some(&next) = ready.next() else {
            self.waiting.truncate(first);
            return None;
        };
        let mut options = Vec::new();
        for other in ready.filter(|it| it.scope.side == next.scope.side && it.card != next.card) {
            if !options.contains(&Choice::Card(other.card)) {
                options.push(Choice::Card(other.card));
            }
        }
        if options.is_empty() {
            self.take_ability(first, next.card);
            return None;
        }
        options.insert(0, Choice::Card(next.card));
        self.ask(next.card.ship, Decision::Choose { card: None, about: About::Order, options, optional: false })
    }

    pub(super) fn take_ability(&mut self, first: usize, card: CardRef) {
        let Some(place) = (first..self.waiting.len())
            .find(|&it| self.waiting[it].card == card && self.view.is_ready(&self.waiting[it]))
        else {
            return;
        };
        let taken = self.waiting.remove(place);
        // Once the second side begins, the first has had its chance.
        let passed = self.waiting[first..]
            .iter()
            .take_while(|it| it.scope.side != taken.scope.side && it.scope.side == self.view.sides_in_order()[0])
            .count();
        self.waiting.drain(first..first + passed);
        self.then([Task::Offer(taken), Task::Window(first)]);
    }

    pub(super) fn offer(&mut self, resolving: Resolving) -> Option<Question> {
        let Resolving { card, index, ref scope, .. } = resolving;
        let ability @ &Ability::When { may, ref pick, ref then, .. } =
            &self.view.abilities_of(card)[usize::from(index)]
        else {
            return None;
        };
        let may = may || self.view.may_decline(card);
        let asks_itself = match then.first() {
            Some(Effect::DropAny { .. } | Effect::LayBombs(_) | Effect::Shatter(..)) => true,
            Some(drop @ Effect::Drop(_)) => self.view.drops_for(drop, card, ability.window()).1.len() > 1,
            Some(Effect::OneOf { by: Chooser::You, .. } | Effect::Pick { by: Chooser::You, .. }) => true,
            Some(Effect::FreeAction(..) | Effect::TurnDial(_) | Effect::TurnArc | Effect::Fly(..)) => true,
            Some(effect @ Effect::Attack { .. }) => self
                .view
                .grant_of(effect, card, scope)
                .is_some_and(|(ship, grant)| self.view.has_a_granted_shot(ship, Some(grant))),
            _ => false,
        };
        if may
            && pick.is_none()
            && asks_itself
            && !ability.costs().iter().any(|it| matches!(it, Cost::Stress | Cost::Damage(_)))
        {
            // The player declines by passing when the action, the attack or the manoeuvre is offered.
            self.then([Task::Resolve(resolving)]);
            return None;
        }
        let ships = self.view.picks(ability, card, scope);
        if may || ships.len() > 1 {
            // A game could be filled with offers that are all declined.
            self.count_effect().then_some(())?;
            let purpose = CardUse::Ability { index, subject: scope.cue.subject };
            return self.ask(card.ship, Decision::UseCard { card, purpose, ships, optional: may });
        }
        self.use_card(resolving.choosing(ships.first()));
        None
    }

    pub(super) fn use_card(&mut self, mut resolving: Resolving) {
        resolving.announced = true;
        self.allow_another_pick(resolving, ShipSet::default());
        self.then([Task::Resolve(resolving)]);
        self.announce(resolving);
    }

    /// Keeps the latest such task from being done, and gives it.
    pub(super) fn cancel(&mut self, wanted: impl Fn(&Task) -> bool) -> Option<Task> {
        self.tasks.iter_mut().rfind(|task| wanted(task)).map(|task| std::mem::replace(task, Task::Cancelled))
    }
}
