//! The effects that leave a player to say which effects follow, and for which ships.

use serde::{Deserialize, Serialize};

use crate::referee::{Acting, Play, Question, Task};
use crate::work::cost;
use crate::{About, CardRef, CardUse, Choice, Decision, Effect, Resolving, Scope, ShipId, ShipSet, Side, View, Who};

/// The most times that [`Effect::Repeat`] goes round.
pub(crate) const MOST_REPEATS: u32 = 20;

/// Who makes a choice that an ability leaves open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chooser {
    #[default]
    You,
    Opponent,
    /// That ship's player.
    Of(Who),
}

/// The place in an ability at which it has stopped for a choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Juncture {
    #[serde(skip)]
    pub(crate) resolving: Resolving,
    /// The side that chooses.
    pub side: Side,
    /// How many more ships it may pick.
    pub picks_left: u8,
}

impl Eq for Juncture {}

impl Juncture {
    pub fn card(&self) -> CardRef {
        self.resolving.card
    }
}

impl Scope {
    /// Inside an [`Effect::Pick`], a ship that was chosen before is the other one.
    pub(crate) fn for_a_pick(mut self) -> Self {
        self.cue.other = self.chosen.take().or(self.cue.other);
        self
    }
}

impl View {
    /// The effect that asks.
    pub fn effect_at(&self, juncture: &Juncture) -> Option<&Effect> {
        juncture.resolving.effect(self.abilities_of(juncture.card()))
    }

    /// The ship that a word stands for there.
    pub fn ship_at(&self, juncture: &Juncture, who: Who) -> Option<ShipId> {
        self.who(who, &juncture.resolving.scope).map(|ship| ship.id)
    }

    fn chooser(&self, by: Chooser, scope: &Scope) -> Side {
        match by {
            Chooser::You => scope.side,
            Chooser::Opponent => scope.side.other(),
            Chooser::Of(who) => self.who(who, scope).map_or(scope.side, |ship| ship.side),
        }
    }

    pub(crate) fn can_act(&self, acting: Acting) -> bool {
        self.work.spend(cost::ACTIONS) && acting.has_any()
    }

    /// Whether the first of these effects would do something.
    pub(crate) fn can_begin(&self, effects: &[Effect], card: CardRef, scope: &Scope) -> bool {
        effects.first().is_some_and(|first| match first {
            Effect::FreeAction(who, terms) if !self.is_idle(first, card, scope) => {
                self.who(*who, scope).is_some_and(|it| self.can_act(Acting::new(self, it.id, Some((card, terms)))))
            }
            _ => !self.is_idle(first, card, scope),
        })
    }

    pub(super) fn are_idle(&self, effects: &[Effect], card: CardRef, scope: &Scope) -> bool {
        effects.iter().all(|effect| self.is_idle(effect, card, scope))
    }

    /// The ships for which an [`Effect::Pick`] would do something.
    pub(crate) fn open_to_pick(&self, effect: &Effect, card: CardRef, scope: &Scope) -> ShipSet {
        let (Effect::Pick { ships, then, .. }, scope) = (effect, scope.for_a_pick()) else { return ShipSet::default() };
        self.select(ships, &scope).iter().filter(|&it| !self.are_idle(then, card, &scope.choosing(it))).collect()
    }
}

impl Play<'_> {
    /// `picked` are the ships that the effect has had already.
    pub(crate) fn ask_at_juncture(&mut self, resolving: Resolving, picked: ShipSet) -> Option<Question> {
        let Resolving { card, ref scope, announced, .. } = resolving;
        let (view, abilities) = (&*self.view, self.view.abilities_of(card).clone());
        let at = |by, picks_left| Juncture { resolving, side: view.chooser(by, scope), picks_left };
        let step = |at: Juncture, ships, optional| {
            Some(Question {
                side: at.side,
                decision: Decision::UseCard { card, purpose: CardUse::Step(at), ships, optional },
            })
        };
        let effect = resolving.effect(&abilities)?;
        if let &Effect::OneOf { by, ref of } = effect {
            let open = of.iter().zip(0..).filter(|it| it.0.is_empty() || view.can_begin(it.0, card, scope));
            let (options, at) = (Vec::from_iter(open.map(|it| Choice::Branch(it.1))), at(by, 0));
            if let ([Choice::Branch(only)], true) = (&options[..], announced) {
                self.take_branch(resolving, *only);
                return None;
            }
            let decision =
                Decision::Choose { card: Some(card), about: About::Branch(at), options, optional: !announced };
            return Some(Question { side: at.side, decision });
        }
        let &Effect::Pick { by, up_to, may, .. } = effect else {
            return step(at(Chooser::You, 0), ShipSet::default(), true);
        };
        let ships =
            ShipSet::from_iter(view.open_to_pick(effect, card, scope).iter().filter(|&it| !picked.contains(it)));
        match up_to.saturating_sub(picked.len() as u8) {
            left if left == 0 || ships.is_empty() => self.pass_juncture(resolving),
            left if may || !announced || ships.len() > 1 => return step(at(by, left), ships, may || !announced),
            _ => self.take_step(resolving, picked, ships.first()),
        }
        None
    }

    pub(crate) fn pass_juncture(&mut self, resolving: Resolving) {
        if resolving.announced {
            self.go_on(resolving);
        }
    }

    pub(crate) fn take_branch(&mut self, resolving: Resolving, branch: u8) {
        self.go_on(resolving.begun());
        self.then([Task::Resolve(resolving.into_branch(Effect::FIRST_LISTED + branch))]);
        if !resolving.announced {
            self.announce(resolving);
        }
    }

    /// Goes into an [`Effect::May`], or with a ship into an [`Effect::Pick`].
    pub(crate) fn take_step(&mut self, resolving: Resolving, mut picked: ShipSet, ship: Option<ShipId>) {
        let mut inner = resolving.within(true);
        if let Some(ship) = ship {
            picked.set(ship, true);
            inner.scope = inner.scope.for_a_pick().choosing(ship);
            self.then([Task::Juncture(resolving.begun(), picked)]);
        } else {
            self.go_on(resolving.begun());
        }
        self.then([Task::Resolve(inner)]);
        if !resolving.announced {
            self.announce(resolving.choosing(ship));
        }
    }
}
