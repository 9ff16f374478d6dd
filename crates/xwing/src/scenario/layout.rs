//! Puts a scenario's pieces on the table.

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::{Outline, Rect};

use super::check::wrong_length;
use super::fixing::fix_piece;
use super::{Origin, side_route};
use crate::{
    Asteroid, AsteroidId, DamageDeck, Event, Goals, MarkerId, Object, ObjectId, ObjectState, Phase, Piece, Role,
    Scenario, Setup, SetupStep, Ship, ShipId, ShipState, Side, Start, View,
};

fn positions(field: &str) -> FieldPath {
    FieldPath::top().field("positions").field(field)
}

fn unless_any(field_faults: Vec<FieldFault>) -> Result<(), Vec<FieldFault>> {
    if field_faults.is_empty() { Ok(()) } else { Err(field_faults) }
}

/// One list of a scenario's positions, and the pieces that it is for.
struct Listed<'a> {
    field: &'a str,
    pieces: Vec<Piece>,
    starts: &'a [Start],
}

impl Scenario {
    pub(crate) fn lay_out(&self, origin: Origin) -> Result<View, Vec<FieldFault>> {
        unless_any(self.field_faults(origin))?;
        let mut view = self.bare_table();
        unless_any(reinforcement_faults(&view))?;
        let lists = self.lists(&view);
        unless_any(self.list_faults(&view, &lists))?;
        let mut field_faults = self.fix_asteroids(&mut view);
        for Listed { field, pieces, starts } in &lists {
            for (nth, (&piece, start)) in pieces.iter().zip(*starts).enumerate() {
                field_faults.extend(fix_piece(&mut view, piece, start, &positions(field).item(nth)).err());
            }
        }
        unless_any(field_faults)?;
        unless_any(role_faults(&view))?;
        let is_bare = view.all_pieces().all(|piece| view.pose_of(piece).is_none());
        view.edges_are_open = is_bare;
        unless_any(Vec::from_iter(
            crowded_side(&view)
                .map(|side| side_route(side).fault(Cause::new("xwing-no-room").with("side", side.field()))),
        ))?;
        Ok(view)
    }

    fn lists<'a>(&'a self, view: &View) -> Vec<Listed<'a>> {
        let ships = |wanted: &dyn Fn(&Ship) -> bool| {
            view.ships.iter().filter(|ship| wanted(ship)).map(|ship| Piece::Ship(ship.id)).collect()
        };
        let given = |id: &str| self.positions.others.iter().find(|it| same_word(it.0, id)).map_or(&[][..], |it| it.1);
        let squads = Side::BOTH.map(|side| Listed {
            field: side.field(),
            pieces: ships(&|it| (it.side, it.role) == (side, Role::Squad)),
            starts: self.starts(side),
        });
        let tokens = self.rules.token_ships.iter().zip(0..).map(|(it, place)| Listed {
            field: &it.id,
            pieces: ships(&|it| it.role == Role::Token(place)),
            starts: given(&it.id),
        });
        let objects = self.rules.objects.iter().zip(0..).map(|(it, kind)| Listed {
            field: &it.id,
            pieces: view.objects_of(kind).map(|it| Piece::Object(it.id)).collect(),
            starts: given(&it.id),
        });
        objects.chain(squads).chain(tokens).collect()
    }

    fn list_faults(&self, view: &View, lists: &[Listed]) -> Vec<FieldFault> {
        let step =
            |list: &Listed| list.pieces.first().and_then(|&piece| view.assignment(piece)).map(|it| (it.step, it.side));
        let is_begun = |list: &Listed| lists.iter().any(|other| !other.starts.is_empty() && step(other) == step(list));
        let wrong = lists.iter().filter(|list| is_begun(list) && list.starts.len() != list.pieces.len());
        let mut faults =
            Vec::from_iter(wrong.map(|list| wrong_length(positions(list.field), list.pieces.len(), list.starts.len())));
        let (found, wanted) = (self.positions.asteroids.len(), self.asteroids.len());
        faults.extend((found != 0 && found != wanted).then(|| wrong_length(positions("asteroids"), wanted, found)));
        let fields = || lists.iter().map(|list| list.field).chain(["asteroids"]);
        // A list with nothing in it says nothing, whatever the mission.
        let unknown = self
            .positions
            .others
            .iter()
            .filter(|(id, starts)| !starts.is_empty() && !fields().any(|field| same_word(field, id)));
        faults.extend(unknown.map(|(id, _)| positions(id).fault(Cause::unknown("file-unknown-field", id, fields()))));
        faults
    }

    fn bare_table(&self) -> View {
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
        let mut view = View {
            table: self.table,
            mission: Arc::new(mission.clone()),
            goals: Arc::new(Goals::of(mission)),
            judges_every_event: mission.can_end_at_any_event(),
            factions: Side::BOTH.map(|side| self.squad(side).faction(cards)),
            recruits: Arc::new(Side::BOTH.map(recruit)),
            conditions: cards.conditions.iter().cloned().collect(),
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
            asteroids: shapes.zip(0..).map(|(shape, id)| Asteroid::new(AsteroidId(id), shape)).collect(),
            bombs: Vec::new(),
            turned_up: Vec::new(),
            edges_are_open: false,
            losses: [0; 2],
            calls: [0; 2],
            decloaking: None,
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
        view
    }

    fn fix_asteroids(&self, view: &mut View) -> Vec<FieldFault> {
        let mut field_faults = Vec::new();
        for (&pose, nth) in self.positions.asteroids.iter().zip(0..) {
            if !(pose.is_finite() && self.table.rect().contains(&Rect { min: pose.centre(), max: pose.centre() })) {
                field_faults.push(positions("asteroids").item(nth.into()).fault(Cause::new("xwing-start-off-table")));
            }
            view.show(&Event::AsteroidPlaced { asteroid: AsteroidId(nth), pose });
        }
        field_faults
    }
}

/// The first side whose pieces have no room, even on a table that is set up as tightly as can be.
fn crowded_side(view: &View) -> Option<Side> {
    view.with_the_rest(&Setup::default()).is_none().then_some(())?;
    let mut alone = view.clone();
    let first = view.waiting().first()?.2;
    alone
        .ships
        .iter_mut()
        .filter(|ship| ship.side != first && ship.pose.is_none())
        .for_each(|ship| ship.state = ShipState::Declined);
    Some(if alone.with_the_rest(&Setup::default()).is_none() { first } else { first.other() })
}

/// A squad that starts on the table skips the step that gives out its roles. Only some can be given later.
fn role_faults(view: &View) -> Vec<FieldFault> {
    let (mission, mut faults) = (&view.mission, Vec::new());
    for step in &mission.setup {
        let SetupStep::Place { side, markers, .. } = step else { continue };
        let is_fixed = view.flying(*side).any(|ship| ship.role == Role::Squad);
        for (id, _) in markers.iter().filter(|(_, count)| is_fixed && mission.whole(count) > 0) {
            let is_missing = |marker: MarkerId| {
                mission.markers[marker.index()].passes.is_none() && view.ships.iter().all(|it| !it.has_marker(marker))
            };
            if mission.marker(id).is_some_and(is_missing) {
                faults.push(positions(side.field()).fault(Cause::new("xwing-start-role").with("word", id.as_str())));
            }
        }
    }
    faults
}

/// The zones for reinforcements that could never hold one.
fn reinforcement_faults(bare: &View) -> Vec<FieldFault> {
    let has_no_room = |&side: &Side| {
        let (mut view, ship) = (bare.clone(), ShipId(bare.ships.len() as u8));
        view.ships.iter_mut().for_each(|other| other.state = ShipState::Declined);
        view.objects.iter_mut().for_each(|object| object.state = ObjectState::Taken);
        view.show(&Event::ShipCalled { ship, side });
        view.with_the_rest(&Setup::default()).is_none()
    };
    let at = |side: Side| FieldPath::top().field("rules").field(side.field()).field("reinforcements").field("zone");
    let reinforced = Side::BOTH.into_iter().filter(|side| bare.recruits[side.index()].is_some());
    reinforced.filter(has_no_room).map(|side| at(side).fault(Cause::new("xwing-mission-no-room"))).collect()
}
