//! Writes a table down as a scenario's positions. Laying them out again gives the same table.

use rangeband_core::same_word;
use rangeband_geometry::Pose;

use super::BySide;
use crate::{
    Ability, ActionKind, Applied, BarAction, Card, CardSet, Dial, Dropped, Held, Object, ObjectState, OffTable, Once,
    Permit, Phase, Piece, Pile, Positions, Role, Rule, Ship, ShipState, Side, Start, ThisRound, Token, UnderWay, View,
    XWing,
};

/// The list of the positions that a piece is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum List<'a> {
    Squad(Side),
    Named(&'a str),
    Reinforcements,
}

impl View {
    /// Asteroids have a list of another kind.
    pub(super) fn list_of(&self, piece: Piece) -> Option<List<'_>> {
        Some(match piece {
            Piece::Ship(id) => match self.ship(id)?.role {
                Role::Squad => List::Squad(self[id].side),
                Role::Token(place) => List::Named(&self.mission.token_ships[usize::from(place)].id),
                Role::Reinforcement | Role::Summoned => List::Reinforcements,
            },
            Piece::Object(id) => List::Named(&self.kind_of(self.objects.get(id.index())?.id).id),
            Piece::Asteroid(_) => return None,
        })
    }

    /// Its place in its list.
    pub fn place_in_list(&self, piece: Piece) -> usize {
        let before = self.all_pieces().take_while(|&other| other != piece);
        before.filter(|&other| self.list_of(other) == self.list_of(piece)).count()
    }
}

impl Positions {
    /// Every list is whole. The shapes of the asteroids are left to the caller.
    pub(super) fn of(game: &XWing, is_under_way: bool) -> Self {
        let (view, mut positions) = (game.table(), Self::default());
        let mut under_way = under_way(game);
        for piece in view.all_pieces() {
            let start = match piece {
                Piece::Ship(id) => of_ship(game, &view[id]),
                Piece::Object(id) => of_object(view, &view.objects[id.index()]),
                Piece::Asteroid(id) => {
                    match view.pose_of(piece) {
                        Some(pose) => positions.asteroids.push(pose),
                        None => under_way.asteroids_waiting.push(id.0),
                    }
                    continue;
                }
            };
            match (view.list_of(piece), piece) {
                (Some(List::Squad(side)), _) => positions.squad_mut(side).push(start),
                (Some(List::Named(id)), _) => positions.others.entry(id.to_owned()).or_default().push(start),
                (_, Piece::Ship(id)) => under_way.reinforcements.push((view[id].side, start)),
                _ => {}
            }
        }
        Self { under_way: is_under_way.then_some(under_way), ..positions }
    }

    /// The entry of a piece of the table that these positions have laid out.
    pub fn start(&self, view: &View, piece: Piece) -> Option<&Start> {
        let nth = view.place_in_list(piece);
        match view.list_of(piece)? {
            List::Squad(side) => [&self.rebel, &self.imperial][side.index()].get(nth),
            List::Named(id) => self.others.iter().find(|it| same_word(it.0, id))?.1.get(nth),
            List::Reinforcements => self.under_way.as_ref()?.reinforcements.get(nth).map(|it| &it.1),
        }
    }

    pub(super) fn start_mut(&mut self, view: &View, piece: Piece) -> Option<&mut Start> {
        let nth = view.place_in_list(piece);
        match view.list_of(piece)? {
            List::Squad(side) => self.squad_mut(side).get_mut(nth),
            List::Named(id) => self.others.iter_mut().find(|it| same_word(it.0, id))?.1.get_mut(nth),
            List::Reinforcements => self.under_way.as_mut()?.reinforcements.get_mut(nth).map(|it| &mut it.1),
        }
    }

    /// Leaves out the lists of each step of the set-up that is all still to come.
    pub(super) fn shorten(&mut self, view: &View) {
        let (step, waiting) =
            (|piece| view.assignment(piece).map(|it| (it.step, it.side)), Start::off(OffTable::Waiting));
        let is_begun = |&piece: &Piece| self.start(view, piece).is_some_and(|start| *start != waiting);
        let begun = Vec::from_iter(view.all_pieces().filter(is_begun).map(step));
        for piece in view.all_pieces().filter(|&piece| view.phase == Phase::Setup && !begun.contains(&step(piece))) {
            match view.list_of(piece) {
                Some(List::Squad(side)) => self.squad_mut(side).clear(),
                Some(List::Named(id)) => _ = self.others.remove(id),
                Some(List::Reinforcements) | None => {}
            }
        }
    }
}

fn under_way(game: &XWing) -> UnderWay {
    let view = game.table();
    let is_ahead = |side: &Side| {
        let [own, other] = [*side, side.other()].map(|it| view.dials_locked[it.index()]);
        view.phase == Phase::Planning && other && !own && view.flying(side.other()).any(Ship::takes_a_dial)
    };
    let bombs = view.bombs.iter().map(|bomb| {
        let Pose { x, y, heading } = bomb.pose;
        Dropped { ship: bomb.card.ship, card: view.card_word(bomb.card), x, y, heading, nth: bomb.nth }
    });
    let pile = |side| {
        let (drawn, left) = game.deck(side);
        let discards = Vec::from_iter(drawn.filter(|it| it.1.is_none()).map(|it| view.damage_word(side, it.0)));
        Pile { left: (left != view.usual_deck(side, discards.len())).then_some(left as u8), discards }
    };
    let scored = |side: Side| view.losses[side.other().index()].saturating_sub(view.wrecks_cost(side.other())) as u16;
    let counters = view.mission.counters.iter().cloned().zip(view.counters.iter().copied());
    UnderWay {
        round: view.round,
        phase: view.phase,
        to_act: Side::BOTH.into_iter().find(is_ahead),
        active: view.active,
        has_flown: game.has_flown(),
        redialling: view.redialling,
        time_called: view.is_time_called,
        counters: counters.filter(|it| it.1 > 0).collect(),
        points_scored: BySide::of(scored),
        reinforcements_due: BySide::of(|side| {
            view.recruits[side.index()].as_ref().map_or(0, |_| view.calls[side.index()])
        }),
        bombs: bombs.collect(),
        decks: BySide::of(pile),
        ..UnderWay::default()
    }
}

fn standing(view: &View, piece: Piece, Pose { x, y, heading }: Pose) -> Start {
    Start { x, y, heading: Some(heading).filter(|&it| Some(it) != view.fixed_facing(piece)), ..Start::default() }
}

fn of_object(view: &View, object: &Object) -> Start {
    match (object.pose, object.state) {
        (Some(pose), _) => standing(view, Piece::Object(object.id), pose),
        (_, ObjectState::Taken) => Start::off(OffTable::Taken),
        (_, ObjectState::Escaped) => Start::off(OffTable::Escaped),
        (_, ObjectState::Waiting | ObjectState::OnTable) => Start::off(OffTable::Waiting),
    }
}

/// The words for those of a set of cards that the rules will look for in it.
fn words(view: &View, ship: &Ship, set: CardSet, matters: impl Fn(&Ability) -> bool) -> Vec<String> {
    let cards = view.cards_of(ship.id).filter(|it| set.contains(it.0)).map(|it| ship.card_ref(it.0));
    cards.filter(|&card| view.abilities_of(card).iter().any(&matters)).map(|card| view.card_word(card)).collect()
}

fn is_limited(once: Once) -> impl Fn(&Ability) -> bool {
    move |it| it.once() == Some(once) || matches!(it, Ability::Always { rule: Rule::May(Permit::HangOn), .. })
}

fn of_ship(game: &XWing, ship: &Ship) -> Start {
    let view = game.table();
    let place = match (ship.pose, ship.state) {
        (Some(pose), _) => standing(view, Piece::Ship(ship.id), pose),
        (_, ShipState::Docked(carrier)) => Start::off(OffTable::Docked(carrier)),
        (_, ShipState::Destroyed) => Start::off(OffTable::Destroyed),
        (_, ShipState::Escaped) => Start::off(OffTable::Escaped),
        (_, ShipState::Declined) => Start::off(OffTable::Declined),
        (_, ShipState::Waiting | ShipState::OnTable) => Start::off(OffTable::Waiting),
    };
    let markers = view.mission.markers.iter().zip(ship.markers).filter(|it| it.1 > 0);

    let lasting = Start {
        others: markers.map(|(marker, count)| (marker.id.clone(), Held(count))).collect(),
        forerunners: ship.forerunners,
        summoned_as: (ship.role == Role::Summoned).then(|| ship.pilot.id.clone()),
        x: place.x,
        y: place.y,
        heading: place.heading,
        off_table: place.off_table,
        ..view.cards_written(ship)
    };
    if ship.is_destroyed() {
        return lasting;
    }
    let mut locks =
        view.lock_order(ship.side).zip(0..).flat_map(|it| std::iter::repeat_n(it.1, ship.locks_on(it.0).into()));
    let is_facedown = |&(card, holder): &_| holder == Some(ship.id) && ship.faceup.iter().all(|it| it.id != card);
    let applied = ship.applied.iter().map(|&(card, ref rule, last_round, until)| Applied {
        ship: card.ship,
        card: view.card_word(card),
        rule: rule.clone(),
        last_round,
        until,
    });
    let dial = if let (Dial::Known(manoeuvre), Some(_)) = (ship.dial, ship.pose) { Some(manoeuvre) } else { None };
    let mut start = Start {
        lock: locks.next(),
        second_lock: locks.next(),
        shields_lost: ship.max_shields.saturating_sub(ship.shields),
        facedown: ship.facedown,
        faceup: ship.faceup.iter().map(|it| view.damage_word(ship.side, it.id)).collect(),
        known_facedown: game
            .deck(ship.side)
            .0
            .filter(is_facedown)
            .map(|it| view.damage_word(ship.side, it.0))
            .collect(),
        mobile_arc: ship.mobile_arc,
        touching: ship.touching,
        used_up: words(view, ship, ship.ever_used, is_limited(Once::Game)),
        rules_applied: applied.collect(),
        dial_set: dial,
        dial_seen: dial.is_some() && ship.spied,
        has_acted: ship.had_turn && matches!(view.phase, Phase::Activation | Phase::Combat),
        this_round: this_round(view, ship),
        ..lasting
    };
    Token::ALL.into_iter().for_each(|token| *start.tokens_mut(token) = ship.tokens[token]);
    start
}

fn this_round(view: &View, ship: &Ship) -> ThisRound {
    let speeds = Vec::from_iter(ship.speeds_flown());
    let usual = if let (Dial::Known(dialled), true) = (ship.dial, ship.revealed) { dialled.speed } else { u8::MAX };
    let fresh = ship.faceup.iter().filter(|it| it.fresh).map(|it| Card::Damage(it.id));
    ThisRound {
        actions: BarAction::ALL.into_iter().filter(|&it| ship.done.contains(ActionKind::Bar(it))).collect(),
        card_actions: words(view, ship, ship.done.cards, |_| true),
        second_actions: words(
            view,
            ship,
            (0..ship.upgrades.len() as u8).filter(|&it| ship.done.has_second(it)).map(Card::Upgrade).collect(),
            |_| true,
        ),
        used: words(view, ship, ship.used, is_limited(Once::Round)),
        switched_on: words(view, ship, ship.switched_on, |_| true),
        damage: fresh.map(|card| view.card_word(ship.card_ref(card))).collect(),
        attacked: ship.has_attacked,
        dropped_bomb: ship.dropped_bomb,
        attacks: ship.attacks_made,
        defences: ship.defences_made,
        eased: ship.eased,
        pushed: ship.was_pushed,
        speeds: if speeds == [usual] { Vec::new() } else { speeds },
        skill: ship.skill_set,
        doomed: ship.doomed,
    }
}
