//! A scenario's table with all its pieces made, and none of them placed.

use std::sync::Arc;

use rangeband_geometry::Outline;

use crate::{
    Asteroid, AsteroidId, DamageDeck, Goals, Object, ObjectId, Phase, Role, Scenario, Ship, ShipId, Side, View,
};

impl Scenario {
    pub(super) fn bare_table(&self) -> View {
        let (cards, mission) = (&self.cards, &self.rules);
        let [older, newer] = [DamageDeck::Core, DamageDeck::Core2].map(|deck| cards.deck_size(deck) as u8);
        let deck =
            |side| if self.squad(side).damage_deck == DamageDeck::Core { (0, older) } else { (older, older + newer) };
        let recruit = |side| {
            let pilot = cards.pilot(&mission.side(side).reinforcements.as_ref()?.pilot)?;
            Some((pilot.clone(), cards.ship(&pilot.ship)?.clone()))
        };
        let kinds = mission.objects.iter().zip(0..).filter_map(|(it, kind)| {
            Some(std::iter::repeat_n((kind, Arc::new(it.shape()?)), mission.whole(&it.count).into()))
        });
        let shapes = self.asteroids.iter().filter_map(|corners| Outline::new(corners.clone()));
        let kind_of = |id: u8| self.obstacle_kinds.get(usize::from(id)).copied().unwrap_or_default();
        let replacements = self.replacements();
        let mut view = View {
            table: self.table,
            mission: Arc::new(mission.clone()),
            goals: Arc::new(Goals::of(mission)),
            judges_every_event: mission.can_end_at_any_event(),
            factions: Side::BOTH.map(|side| self.squad(side).faction(cards)),
            recruits: Arc::new(Side::BOTH.map(recruit)),
            reserves: cards
                .pilots
                .iter()
                .filter(|it| it.not_for_sale)
                .filter_map(|it| Some((it.clone(), cards.ship(&it.ship)?.clone())))
                .collect(),
            tournament: self.tournament,
            is_time_called: false,
            conditions: self.conditions_used(&replacements).into(),
            replacements: replacements.into(),
            decks: Side::BOTH.map(deck),
            damage_deck: cards.damage_copies().cloned().collect(),
            round: 0,
            phase: Phase::Setup,
            initiative: self.initiative,
            dials_locked: [false; 2],
            ships: Vec::new(),
            objects: kinds
                .flatten()
                .zip(0..)
                .map(|((kind, shape), id)| Object::new(ObjectId(id), kind, shape))
                .collect(),
            counters: vec![0; mission.counters.len()],
            asteroids: shapes.zip(0..).map(|(shape, id)| Asteroid::new(AsteroidId(id), kind_of(id), shape)).collect(),
            bombs: Vec::new(),
            turned_up: Vec::new(),
            edges_are_open: false,
            losses: [0; 2],
            calls: [0; 2],
            decloaking: None,
            pushed: None,
            redialling: None,
            named: None,
            guessed: None,
            active: None,
            attack: None,
            interrupted: Vec::new(),
            last_roll: None,
            winner: None,
            draw: None,
            marks: Default::default(),
            work: Default::default(),
        };
        for (side, listed) in
            Side::BOTH.into_iter().flat_map(|side| self.squad(side).ships.iter().map(move |it| (side, it)))
        {
            if let Some((pilot, kind)) = listed.flown(view.factions[side.index()], cards) {
                let upgrades = listed.upgrades.iter().filter_map(|id| cards.upgrade(id).cloned());
                view.add_ship(Ship::new(
                    ShipId(view.ships.len() as u8),
                    side,
                    Role::Squad,
                    (pilot.clone(), kind.clone()),
                    upgrades,
                ));
            }
        }
        for (token, place) in mission.token_ships.iter().zip(0..) {
            let cards = token.cards(mission, view.factions[token.side.index()]);
            view.add_ship(Ship::new(ShipId(view.ships.len() as u8), token.side, Role::Token(place), cards, []));
        }
        view.stock_cards();
        view
    }
}
