//! A card that hands a free action to one of several ships goes to another if the first takes none.

use super::{Play, Question, Task};
use crate::{Ability, CardUse, Decision, Effect, Resolving, ShipId, ShipSet, Test, Who};

impl Ability {
    /// Whether all that it does is to give a free action to one of the ships that can act.
    pub(super) fn picks_a_ship_to_act(&self) -> bool {
        matches!(self.effects(), [Effect::FreeAction(Who::Chosen, _)])
            && self.pick().is_some_and(|ships| ships.only.contains(&Test::CanAct(Who::Chosen)))
    }
}

impl Play<'_> {
    /// For an ability that is about to be used, and has had these ships before. A pick that is paid for is final.
    pub(super) fn allow_another_pick(&mut self, resolving: Resolving, mut tried: ShipSet) {
        let ability = &self.view.abilities_of(resolving.card)[usize::from(resolving.index)];
        if let Some(ship) =
            resolving.scope.chosen.filter(|_| ability.picks_a_ship_to_act() && ability.costs().is_empty())
        {
            tried.set(ship, true);
            self.then([Task::PickAgain(resolving, tried)]);
        }
    }

    /// The ship that was picked takes its action.
    pub(super) fn settle_pick(&mut self, resolving: Resolving) {
        self.tasks.pop_if(|task| matches!(task, Task::PickAgain(it, _) if *it == resolving));
    }

    pub(super) fn ask_to_pick_again(&mut self, resolving: Resolving, tried: ShipSet) -> Option<Question> {
        let Resolving { card, index, ref scope, .. } = resolving;
        let ships = self.view.picks(&self.view.abilities_of(card)[usize::from(index)], card, scope);
        let ships = ShipSet::from_iter(ships.iter().filter(|&ship| !tried.contains(ship)));
        ships.first()?;
        let purpose = CardUse::Ability { index, subject: scope.cue.subject };
        self.ask(card.ship, Decision::UseCard { card, purpose, ships, optional: true })
    }

    pub(super) fn pick_again(&mut self, resolving: Resolving, tried: ShipSet, ship: ShipId) {
        let resolving = resolving.choosing(Some(ship));
        self.allow_another_pick(resolving, tried);
        self.then([Task::Resolve(resolving)]);
        self.announce(resolving);
    }
}
