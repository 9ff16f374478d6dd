//! The answers to a card's question, each with what it would do for the side that gives it.

use super::balance::Balance;
use crate::{
    Ability, CardRef, Choice, Command, Cue, Detail, Effect, Fight, Juncture, Roll, Scope, ShipId, ShipSet, Test, View,
    Window,
};

/// The windows whose two ships are the attacker and the defender.
const OF_AN_ATTACK: [Window; 7] = [
    Window::Targeted,
    Window::Attacking,
    Window::AttackRolled,
    Window::WasHit,
    Window::Attacked,
    Window::Defended,
    Window::AttackOver,
];

/// The answers to one question, each with its balance.
pub(super) struct Answers {
    all: Vec<(Command, Balance)>,
    optional: bool,
    /// How many of them can be taken, one after another.
    room: usize,
}

impl Answers {
    pub fn is_rough(&self) -> bool {
        self.all.iter().any(|it| it.1.is_rough)
    }

    pub fn best(self) -> Command {
        let best = self.all.into_iter().min_by_key(|it| -it.1.points);
        // What is rough, and not known to be bad, is what the card was bought for.
        best.filter(|it| !self.optional || it.1.points > 0 || it.1.is_rough && it.1.points == 0)
            .map_or(Command::Pass, |it| it.0)
    }

    pub fn obvious(self) -> Option<Command> {
        let wanted = Vec::from_iter(self.all.iter().filter(|it| it.1.has_gain));
        match wanted.first() {
            None if self.optional => Some(Command::Pass),
            None => self.all.iter().find(|it| !it.1.has_loss).map(|it| it.0.clone()),
            Some(first) => {
                (wanted.len() <= self.room && wanted.iter().all(|it| it.1.is_gift())).then(|| first.0.clone())
            }
        }
    }
}

impl View {
    /// The answers to an offer of a triggered ability.
    pub(super) fn answers_to_offer(
        &self,
        card: CardRef,
        ability: &Ability,
        subject: Option<ShipId>,
        ships: ShipSet,
        optional: bool,
    ) -> Answers {
        let scope = self.likely_scope(card, ability, subject);
        let price = if optional { self.price(ability, &scope) } else { Balance::default() };
        let of = |scope: &Scope| match ability.effects().iter().all(|it| self.is_idle(it, card, scope)) {
            // The referee found that it does something, so that turns on a part of the window which is not known here.
            true => Balance::ROUGH,
            false => price + self.balance(scope.side, ability.effects(), card, scope),
        };
        Answers { all: self.with_each(ships, &scope, of), optional, room: 1 }
    }

    /// The answers to a `May` or a `Pick`.
    pub(super) fn answers_to_step(&self, at: &Juncture, ships: ShipSet, optional: bool) -> Answers {
        let effects = self.effect_at(at).and_then(|it| it.branches().next()).unwrap_or_default();
        let scope = if ships.is_empty() { at.resolving.scope } else { at.resolving.scope.for_a_pick() };
        let of = |scope: &Scope| self.price_at(at) + self.balance(at.side, effects, at.card(), scope);
        Answers { all: self.with_each(ships, &scope, of), optional, room: at.picks_left.max(1).into() }
    }

    pub(super) fn answers_to_branches(&self, at: &Juncture, options: &[Choice], optional: bool) -> Answers {
        let answer = |&choice| match (choice, self.effect_at(at)?) {
            (Choice::Branch(nth), Effect::OneOf { of, .. }) => {
                let balance = self.balance(at.side, of.get(usize::from(nth))?, at.card(), &at.resolving.scope);
                Some((Command::Choose(choice), self.price_at(at) + balance))
            }
            _ => None,
        };
        Answers { all: options.iter().filter_map(answer).collect(), optional, room: 1 }
    }

    fn with_each(&self, ships: ShipSet, scope: &Scope, of: impl Fn(&Scope) -> Balance) -> Vec<(Command, Balance)> {
        let picks = ships.iter().map(|ship| (Command::Pick(ship), of(&scope.choosing(ship))));
        picks.chain(ships.is_empty().then(|| (Command::UseCard, of(scope)))).collect()
    }

    /// A decision names only the subject of its window. The rest is read from the table and the ability.
    pub(super) fn likely_scope(&self, card: CardRef, ability: &Ability, subject: Option<ShipId>) -> Scope {
        let ended =
            || if let Some(Roll::Attack(attack)) = &self.last_roll { Some(Fight::of(&attack.shot)) } else { None };
        let is_in_attack = ability.window().is_some_and(|it| OF_AN_ATTACK.contains(&it));
        let fight = self.fight().or_else(|| ended().filter(|_| is_in_attack));
        let other = fight.map(|it| if subject == Some(it.attacker) { it.defender } else { it.attacker });
        let detail = ability
            .tests()
            .iter()
            .find_map(|it| if let Test::Token(token) = *it { Some(Detail::Token(token)) } else { None });
        let cue = Cue { subject, other: other.filter(|_| is_in_attack), fight, detail, ..Cue::default() };
        Scope::of(&self[card.ship], card.card, cue)
    }

    /// That of an ability which has yet to be paid for.
    fn price_at(&self, at: &Juncture) -> Balance {
        let ability = self.abilities_of(at.card()).get(usize::from(at.resolving.index));
        ability
            .filter(|_| !at.resolving.announced)
            .map_or_else(Balance::default, |it| self.price(it, &at.resolving.scope))
    }
}
