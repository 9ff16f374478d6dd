//! The effects that put down a bomb or remove an obstacle: what each offers, and what comes of the answer.

use crate::measure::Occasion;
use crate::referee::{Play, Question, Task};
use crate::{
    Ability, About, AsteroidId, BombKind, Card, CardRef, Choice, Cue, Decision, Effect, Event, Landing, Placement,
    Resolving, Scope, Ship, View, Window,
};

impl View {
    /// The ship's working upgrades that drop a bomb, each with the place of the ability that does. Copies count once.
    fn bomb_cards<'a>(&'a self, ship: &'a Ship, wanted: impl Fn(CardRef, &Ability) -> bool) -> Vec<(CardRef, u8)> {
        let mut cards = Vec::<(CardRef, u8)>::new();
        for held in ship.abilities().filter(|held| matches!(held.card, Card::Upgrade(_))) {
            let card = ship.card_ref(held.card);
            if matches!(held.ability.effects(), [Effect::Drop(_), ..])
                && wanted(card, held.ability)
                && cards.iter().all(|other| self.card(other.0) != self.card(card))
            {
                cards.push((card, held.index));
            }
        }
        cards
    }

    /// Each way in which an effect could put a bomb down now. `window` is that of its ability.
    pub(crate) fn drops_for(
        &self,
        effect: &Effect,
        card: CardRef,
        window: Option<Window>,
    ) -> (Placement, Vec<Landing>) {
        let ship = &self[card.ship];
        let can_drop = ship.pose.is_some() && !ship.dropped_bomb;
        match *effect {
            Effect::Drop(_) if can_drop => {
                self.ways_to_drop(card, if window == Some(Window::Reveal) { Occasion::Reveal } else { Occasion::Other })
            }
            Effect::DropAny { actions_too, from_front, .. } if can_drop => {
                let cards = self.bomb_cards(ship, |card, ability| {
                    (actions_too || !matches!(ability, Ability::Action { .. }))
                        && self.can_use(ability, &Scope::of(ship, card.card, Cue::about(ship.id)))
                });
                let occasion = if from_front { Occasion::Ahead } else { Occasion::Other };
                (Placement::ByTemplate, cards.into_iter().flat_map(|it| self.ways_to_drop(it.0, occasion).1).collect())
            }
            Effect::LayBombs(range) => {
                let cards = self.bomb_cards(ship, |card, _| self.bombs.iter().all(|bomb| bomb.card != card));
                let placement = Placement::Beyond(range);
                (placement, cards.into_iter().flat_map(|it| self.some_spots(it.0, placement)).collect())
            }
            _ => (Placement::ByTemplate, Vec::new()),
        }
    }

    /// The obstacles that this card could pick now, if it begins by shattering one.
    pub fn obstacles_to_shatter(&self, card: CardRef) -> Vec<AsteroidId> {
        let mut effects = self.abilities_of(card).iter().filter_map(|it| it.effects().first());
        let range = effects.find_map(|it| if let Effect::Shatter(range, _) = *it { Some(range) } else { None });
        range.map(|range| self.obstacles_ahead(card.ship, range)).unwrap_or_default()
    }
}

impl Play<'_> {
    pub(super) fn ask_for_drop(&mut self, resolving: Resolving, effect: &Effect) -> Option<Question> {
        let card = resolving.card;
        let window = self.view.abilities_of(card)[usize::from(resolving.index)].window();
        let (placement, landings) = self.view.drops_for(effect, card, window);
        let optional = !resolving.announced || matches!(effect, Effect::LayBombs(_));
        match landings[..] {
            [] => self.go_on(resolving),
            [only] if !optional && placement == Placement::ByTemplate => self.resolve_drop(resolving, only),
            _ => {
                let (about, options) =
                    (About::Drop(card.ship, placement), landings.into_iter().map(Choice::Drop).collect());
                return self.ask(card.ship, Decision::Choose { card: Some(card), about, options, optional });
            }
        }
        None
    }

    /// The landing has been checked.
    pub(crate) fn resolve_drop(&mut self, resolving: Resolving, landing: Landing) {
        let (abilities, bomb) = (self.view.abilities_of(resolving.card).clone(), landing.card);
        let effect = resolving.effect(&abilities);
        if let Some(Effect::LayBombs(_)) = effect {
            // It is offered again, for the cards that are left.
            self.then([Task::Resolve(resolving.as_announced())]);
            if !resolving.announced {
                self.announce(resolving);
            }
        } else {
            self.go_on(resolving);
        }
        self.drop_bomb(landing);
        let drops = |it: &Ability| BombKind::dropped_by(std::slice::from_ref(it)).is_some();
        match (effect, self.view.abilities_of(bomb).iter().position(drops)) {
            (Some(Effect::DropAny { discarding: true, .. } | Effect::LayBombs(_)), _) => self.put_away(bomb),
            (Some(Effect::DropAny { .. }), Some(index)) => self.pay(bomb, index as u8, &resolving.scope),
            _ => {}
        }
    }

    pub(super) fn ask_for_obstacle(&mut self, resolving: Resolving, range: u8) -> Option<Question> {
        let (card, optional) = (resolving.card, !resolving.announced);
        let obstacles = self.view.obstacles_ahead(card.ship, range);
        if let ([only], false) = (&obstacles[..], optional) {
            self.shatter(resolving, *only);
            return None;
        }
        let options = obstacles.into_iter().map(Choice::Obstacle).collect();
        self.ask(card.ship, Decision::Choose { card: Some(card), about: About::Obstacle(card.ship), options, optional })
    }

    pub(crate) fn shatter(&mut self, resolving: Resolving, asteroid: AsteroidId) {
        self.go_on(resolving);
        let ships = self.view.ships_near_obstacle(asteroid);
        self.emit(Event::ObstacleRemoved { asteroid });
        self.then([Task::Each(resolving.within(true), ships)]);
    }
}
