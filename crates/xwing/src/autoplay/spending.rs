//! Whether a token or a lock is worth spending only for the cards that it sets off.

use crate::{Ability, Cue, Detail, Effect, Scope, Ship, Token, View, Who, Window};

impl View {
    /// Whether a card of the ship's side would do something if it spent this token, or with none its lock.
    pub(super) fn spending_sets_off(&self, ship: &Ship, token: Option<Token>) -> bool {
        let cue = Cue::about(ship.id).during(self.fight());
        let (window, cue) = match token {
            Some(token) => (Window::Spent, cue.with(Detail::Token(token))),
            None => (Window::SpentLock, Cue { other: cue.fight.map(|it| it.defender), ..cue }),
        };
        let gives_it_back = |effects: &[Effect]| {
            token.is_some_and(|it| effects == [Effect::Gain(Who::You, it)] && ship.triggered_by(it).next().is_none())
        };
        self.flying(ship.side).filter(|owner| owner.reacts_to(window)).any(|owner| {
            owner.abilities().filter(|held| held.ability.window() == Some(window)).any(|held| {
                let Ability::When { of, pick, then, .. } = held.ability else { return false };
                let (card, scope) = (owner.card_ref(held.card), Scope::of(owner, held.card, cue));
                let does_something = match pick {
                    Some(ships) => !self.select(ships, &scope).is_empty(),
                    None => then.iter().any(|effect| !self.is_idle(effect, card, &scope)),
                };
                self.is_among(ship, of, &scope)
                    && self.can_use(held.ability, &scope)
                    && does_something
                    && !(owner.id == ship.id && gives_it_back(then))
            })
        })
    }
}
