//! Which of the abilities that share a moment can go first without loss (X-L9).
//!
//! It lists what each reads and changes. A word that it does not know is taken to change everything, and so is asked.

use crate::{
    Ability, Among, BarAction, CardRef, Cost, Count, Cue, Effect, Figure, FreeAction, Rule, Scope, Ship, ShipSet,
    Ships, Test, Token, View, Who, Window,
};

#[derive(Clone, Copy, PartialEq)]
enum Aspect {
    Token(Token),
    Locks,
    Place,
    Skill,
    Agility,
    Life,
    Actions,
    Everything,
}

/// Two reads are alike in either order, and so are two additions.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Reads,
    Adds,
    Changes,
}

/// All that one card could do at this moment.
struct Touches<'a> {
    view: &'a View,
    scope: Scope,
    subject: ShipSet,
    list: Vec<(Use, Aspect, ShipSet)>,
    /// Whether it leaves the player a choice, and whether it shows something that a choice could go by.
    asks: bool,
    tells: bool,
}

impl Touches<'_> {
    fn all_ships(&self) -> ShipSet {
        self.view.ships.iter().map(|it| it.id).collect()
    }

    fn add(&mut self, how: Use, aspect: Aspect, who: Who, chosen: ShipSet) {
        let ships = match who {
            Who::Chosen => chosen,
            Who::Subject => self.subject,
            _ => self.view.who(who, &self.scope).map_or(self.all_ships(), |it| ShipSet::from_iter([it.id])),
        };
        self.list.push((how, aspect, ships));
    }

    /// Those of the latest entry.
    fn last_ships(&self) -> impl Iterator<Item = &Ship> {
        self.list.last().into_iter().flat_map(|it| it.2.iter()).map(|it| &self.view[it])
    }

    fn anything(&mut self, how: Use) {
        self.list.push((how, Aspect::Everything, self.all_ships()));
    }

    /// Gives those that they could be, whatever their tests come to.
    fn ships(&mut self, ships: &Ships) -> ShipSet {
        let range = ships.range.filter(|_| ships.around == Who::You);
        let found = self.view.select(&Ships { range, only: Vec::new(), ..ships.clone() }, &self.scope);
        let found = if ships.around == Who::You { found } else { self.all_ships() };
        if ships.who != Among::You {
            self.list.push((Use::Reads, Aspect::Place, self.all_ships()));
        }
        self.tests(&ships.only, found);
        found
    }

    fn tests(&mut self, tests: &[Test], chosen: ShipSet) {
        for test in tests {
            match *test {
                Test::All(ref tests) | Test::Any(ref tests) => self.tests(tests, chosen),
                Test::Not(ref test) => self.tests(std::slice::from_ref(test), chosen),
                Test::AtLeast(ref count, _) | Test::AtMost(ref count, _) => self.count(count, chosen),
                Test::Below(ref one, ref other) => [one, other].into_iter().for_each(|it| self.count(it, chosen)),
                Test::Exists(ref ships) => _ = self.ships(ships),
                Test::Has(who, token) => self.add(Use::Reads, Aspect::Token(token), who, chosen),
                Test::Locked(who, _) => self.add(Use::Reads, Aspect::Locks, who, chosen),
                Test::CanAct(who) => self.add(Use::Reads, Aspect::Everything, who, chosen),
                Test::InArc { of: one, ship: other, .. }
                | Test::Touches(one, other)
                | Test::InRange(one, other, ..) => {
                    [one, other].into_iter().for_each(|who| self.add(Use::Reads, Aspect::Place, who, chosen))
                }
                Test::Touching(who) | Test::OnObstacle(who) => self.add(Use::Reads, Aspect::Place, who, chosen),
                // No ability of the moment can change these.
                Test::Is(..)
                | Test::Friendly(_)
                | Test::Unique(_)
                | Test::Flies(..)
                | Test::HasCard(..)
                | Test::Phase(_)
                | Test::Range(..)
                | Test::Weapon(_)
                | Test::DidHit
                | Test::DiceRolled
                | Test::Flew(_)
                | Test::Bumped
                | Test::Token(_)
                | Test::Did(_)
                | Test::Took(_)
                | Test::WasStressed
                | Test::ByAction
                | Test::ThisExtraAttack
                | Test::DealtEarlier
                | Test::SwitchedOn
                | Test::Docked => {}
                _ => self.anything(Use::Reads),
            }
        }
    }

    fn count(&mut self, count: &Count, chosen: ShipSet) {
        match *count {
            Count::Number(_) | Count::Round => {}
            Count::Tokens(who, token) => self.add(Use::Reads, Aspect::Token(token), who, chosen),
            Count::Skill(who) => self.add(Use::Reads, Aspect::Skill, who, chosen),
            Count::Hull(who) | Count::Shields(who) | Count::DamageCards(who) => {
                self.add(Use::Reads, Aspect::Life, who, chosen)
            }
            Count::Ships(ref ships) => _ = self.ships(ships),
            _ => self.anything(Use::Reads),
        }
    }

    fn gain(&mut self, who: Who, token: Token, chosen: ShipSet) {
        self.add(Use::Adds, Aspect::Token(token), who, chosen);
        // The token may set other cards off, or move a small ship.
        let sets_off = |it: &Ship| it.triggered_by(token).next().is_some() || it.tokens[Token::Jam] > 0;
        if matches!(token, Token::Tractor | Token::Jam) || self.last_ships().any(sets_off) {
            self.anything(Use::Changes);
        }
    }

    fn effects(&mut self, effects: &[Effect], chosen: ShipSet) {
        for effect in effects {
            let mut inner = chosen;
            match *effect {
                Effect::If { ref only, .. } => self.tests(only, chosen),
                Effect::Each(ref ships, _) => inner = self.ships(ships),
                Effect::Pick { ref ships, .. } => (inner, self.asks) = (self.ships(ships), true),
                Effect::OneOf { .. } | Effect::May(_) => self.asks = true,
                Effect::Repeat(ref count, _) => self.count(count, chosen),
                Effect::Roll { .. } | Effect::SeeDial(_) => self.tells = true,
                Effect::Gain(who, token) => self.gain(who, token, chosen),
                Effect::Lose(who, token) | Effect::LoseAll(who, token) | Effect::Shed(who, token) => {
                    self.add(Use::Changes, Aspect::Token(token), who, chosen)
                }
                Effect::BreakLock(who, _) => self.add(Use::Changes, Aspect::Locks, who, chosen),
                Effect::Lock(who, _) | Effect::LockAny(who) => {
                    self.add(Use::Changes, Aspect::Locks, who, chosen);
                    if self.last_ships().any(|it| it.reacts_to(Window::GainedLock) || it.tokens[Token::Jam] > 0) {
                        self.anything(Use::Changes);
                    }
                }
                Effect::ShedLock | Effect::PassLock(_) | Effect::PassLocks(_) => {
                    self.list.push((Use::Changes, Aspect::Locks, self.all_ships()))
                }
                Effect::SetSkill(who, ref count) => {
                    self.count(count, chosen);
                    self.add(Use::Changes, Aspect::Skill, who, chosen);
                }
                Effect::SwapSkill(who) => {
                    [Who::You, who].into_iter().for_each(|it| self.add(Use::Changes, Aspect::Skill, it, chosen))
                }
                Effect::Apply(who, Rule::Set(Figure::Skill, _), _) => {
                    self.add(Use::Changes, Aspect::Skill, who, chosen)
                }
                Effect::Apply(who, Rule::Add(Figure::Agility, _), _) => {
                    self.add(Use::Adds, Aspect::Agility, who, chosen)
                }
                Effect::RegainShield(who) => self.add(Use::Changes, Aspect::Life, who, chosen),
                Effect::FreeAction(who, FreeAction::OneOf(ref only))
                    if matches!(only[..], [BarAction::Focus | BarAction::Evade]) =>
                {
                    self.add(Use::Reads, Aspect::Token(Token::Stress), who, chosen);
                    self.add(Use::Changes, Aspect::Actions, who, chosen);
                    self.gain(who, if only[0] == BarAction::Focus { Token::Focus } else { Token::Evade }, chosen);
                }
                Effect::Damage(who, _)
                | Effect::CriticalDamage(who, _)
                | Effect::DealFaceup(who)
                | Effect::Apply(who, ..)
                | Effect::Assign(who, _) => self.add(Use::Changes, Aspect::Everything, who, chosen),
                Effect::SwitchOn | Effect::Discard => {}
                _ => self.anything(Use::Changes),
            }
            effect.branches().for_each(|branch| self.effects(branch, inner));
        }
    }

    fn ability(&mut self, ability: &Ability) {
        let Ability::When { of, may, pick, .. } = ability else { return };
        self.subject = if of.who == Among::You { self.view.select(of, &self.scope) } else { self.all_ships() };
        self.asks |= *may || pick.is_some();
        let chosen = pick.as_ref().map(|ships| self.ships(ships)).unwrap_or_default();
        self.add(Use::Reads, Aspect::Life, Who::You, chosen);
        self.tests(ability.tests(), chosen);
        for &cost in ability.costs() {
            match cost {
                Cost::Stress => self.gain(Who::You, Token::Stress, chosen),
                Cost::Gain(token) => self.gain(Who::You, token, chosen),
                Cost::Spend(token) => self.add(Use::Changes, Aspect::Token(token), Who::You, chosen),
                Cost::Remove(who, token) => self.add(Use::Changes, Aspect::Token(token), who, chosen),
                Cost::Discard => {}
                _ => self.add(Use::Changes, Aspect::Everything, Who::You, chosen),
            }
        }
        self.effects(ability.effects(), chosen);
    }

    fn clashes_with(&self, other: &Self) -> bool {
        self.list.iter().any(|&(how, aspect, ships)| {
            other.list.iter().any(|&(their_how, theirs, others)| {
                (how != their_how || how == Use::Changes)
                    && (aspect == theirs || [aspect, theirs].contains(&Aspect::Everything))
                    && ships.iter().any(|it| others.contains(it))
            })
        })
    }
}

impl View {
    /// A decision does not name its window, but it is one that all its cards have, unless two were opened together.
    fn waiting_on<'a>(&'a self, card: CardRef, cards: &'a [CardRef]) -> Vec<&'a Ability> {
        let has = |other: CardRef, window| self.abilities_of(other).iter().any(|it| it.window() == window);
        let triggered = self.abilities_of(card).iter().filter(|it| it.window().is_some());
        let shared = Vec::from_iter(triggered.clone().filter(|it| cards.iter().all(|&other| has(other, it.window()))));
        if shared.is_empty() { triggered.collect() } else { shared }
    }

    /// A card that no other bears on, and that bears on none. What is left to choose waits for any roll of the others.
    pub(super) fn independent_card(&self, cards: &[CardRef]) -> Option<CardRef> {
        let all = Vec::from_iter(cards.iter().map(|&card| {
            let scope = Scope::of(&self[card.ship], card.card, Cue::default().during(self.fight()));
            let mut touches =
                Touches { view: self, scope, subject: ShipSet::default(), list: Vec::new(), asks: false, tells: false };
            self.waiting_on(card, cards).into_iter().for_each(|ability| touches.ability(ability));
            (card, touches)
        }));
        let is_free = |(card, own): &&(CardRef, Touches)| {
            all.iter()
                .filter(|it| it.0 != *card)
                .all(|(_, other)| !own.clashes_with(other) && (own.tells || !own.asks || !other.tells))
        };
        all.iter().filter(is_free).min_by_key(|it| it.1.asks).map(|it| it.0)
    }

    /// A card that does nothing but good, with no choice to make, can only add to what the others have to work with.
    pub(super) fn is_plain_gift(&self, card: CardRef, cards: &[CardRef]) -> bool {
        self.waiting_on(card, cards).into_iter().all(|ability| {
            let is_plain =
                |it: &&Effect| matches!(it, Effect::Each(..) | Effect::Gain(..) | Effect::Lose(_, Token::Stress));
            let is_own = matches!(ability, Ability::When { of, pick: None, .. } if of.who == Among::You);
            is_own && ability.all_effects().iter().all(is_plain) && {
                let scope = self.likely_scope(card, ability, Some(card.ship));
                (self.price(ability, &scope) + self.balance(scope.side, ability.effects(), card, &scope)).is_gift()
            }
        })
    }
}
