//! Puts a scenario's pieces on the table.

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::{Outline, Point, Pose, Rect};

use super::check::wrong_length;
use super::{side_field, side_route};
use crate::{
    Asteroid, AsteroidId, Container, ContainerId, ContainerState, DamageDeck, DamageId, Event, Faceup, Mission, Phase,
    Scenario, Score, Ship, ShipId, Side, Start, Tokens, View, container_shape,
};

fn positions(field: &str) -> FieldPath {
    FieldPath::top().field("positions").field(field)
}

fn unless_any(field_faults: Vec<FieldFault>) -> Result<(), Vec<FieldFault>> {
    if field_faults.is_empty() { Ok(()) } else { Err(field_faults) }
}

impl Scenario {
    pub(crate) fn lay_out(&self) -> Result<View, Vec<FieldFault>> {
        unless_any(self.field_faults())?;
        unless_any(self.list_faults())?;
        let mut view = self.bare_table();
        let mut field_faults = self.fix_scenery(&mut view);
        for side in Side::BOTH {
            let first = if side == Side::Rebel { 0 } else { self.rebel.ships.len() };
            for (nth, start) in self.starts(side).iter().enumerate() {
                let fixed = fix_ship(&mut view, ShipId((first + nth) as u8), start);
                field_faults.extend(fixed.err().map(|cause| positions(side_field(side)).item(nth).fault(cause)));
            }
        }
        unless_any(field_faults)?;
        let crowded = Side::BOTH.into_iter().filter(|&side| self.starts(side).is_empty() && !has_room(&view, side));
        let no_room = |side| side_route(side).fault(Cause::new("xwing-no-room").with("side", side_field(side)));
        unless_any(crowded.map(no_room).collect())?;
        Ok(view)
    }

    fn list_faults(&self) -> Vec<FieldFault> {
        let fixed = &self.positions;
        let imperial = !(fixed.imperial.is_empty() && fixed.containers.is_empty());
        let lists = [
            ("rebel", !fixed.rebel.is_empty(), fixed.rebel.len(), self.rebel.ships.len()),
            ("imperial", imperial, fixed.imperial.len(), self.imperial.ships.len()),
            ("containers", imperial, fixed.containers.len(), self.mission_in_force().containers.into()),
            ("asteroids", !fixed.asteroids.is_empty(), fixed.asteroids.len(), self.asteroids.len()),
        ];
        let wrong = lists.into_iter().filter(|&(_, given, found, wanted)| given && found != wanted);
        wrong.map(|(field, _, found, wanted)| wrong_length(positions(field), wanted, found)).collect()
    }

    fn mission_in_force(&self) -> Mission {
        match self.dogfight {
            Some(dogfight) => Mission { points: dogfight.points, containers: 0, escorts: 0, ..Mission::default() },
            None => self.mission.clone(),
        }
    }

    fn bare_table(&self) -> View {
        let [older, newer] = [DamageDeck::Core, DamageDeck::Core2].map(|deck| self.cards.deck_size(deck) as u8);
        let deck =
            |side| if self.squad(side).damage_deck == DamageDeck::Core { (0, older) } else { (older, older + newer) };
        let mission = Arc::new(self.mission_in_force());
        let squads = Side::BOTH.into_iter().flat_map(|side| self.squad(side).ships.iter().map(move |it| (side, it)));
        let ships = squads.zip(0..).filter_map(|((side, listed), id)| {
            let pilot = self.cards.pilot(&listed.pilot)?;
            let upgrades = listed.upgrades.iter().filter_map(|id| self.cards.upgrade(id).cloned());
            Some(Ship::new(ShipId(id), side, pilot.clone(), self.cards.ship(&pilot.ship)?.clone(), upgrades))
        });
        let shapes = self.asteroids.iter().filter_map(|corners| Outline::new(corners.clone())).map(Arc::new);
        let unplaced = |id| Container { id: ContainerId(id), pose: None, state: ContainerState::Unplaced };
        let asteroid = |(shape, id)| Asteroid { id: AsteroidId(id), shape, pose: None, outline: None };
        View {
            table: self.table,
            dogfight: self.dogfight,
            decks: Side::BOTH.map(deck),
            damage_deck: self.cards.damage_copies().cloned().collect(),
            round: 0,
            phase: Phase::Setup,
            initiative: self.initiative,
            dials_locked: [false; 2],
            ships: ships.collect(),
            containers: (0..mission.containers).map(unplaced).collect(),
            mission,
            asteroids: shapes.zip(0..).map(asteroid).collect(),
            bombs: Vec::new(),
            turned_up: Vec::new(),
            loose_escorts: 0,
            score: Score::default(),
            active: None,
            attack: None,
            last_roll: None,
            winner: None,
            draw: None,
        }
    }

    fn fix_scenery(&self, view: &mut View) -> Vec<FieldFault> {
        let (table, mut field_faults) = (self.table.rect(), Vec::new());
        let mut off_table = |field, nth: u8| {
            field_faults.push(positions(field).item(nth.into()).fault(Cause::new("xwing-start-off-table")));
        };
        for (&pose, nth) in self.positions.asteroids.iter().zip(0..) {
            if !(pose.is_finite() && table.contains(&Rect { min: pose.centre(), max: pose.centre() })) {
                off_table("asteroids", nth);
            }
            view.show(&Event::AsteroidPlaced { asteroid: AsteroidId(nth), pose });
        }
        for (&centre, nth) in self.positions.containers.iter().zip(0..) {
            let pose = Pose::new(centre.x, centre.y, 0.0);
            if !(pose.is_finite() && table.contains(&container_shape(pose).bounds())) {
                off_table("containers", nth);
            }
            view.show(&Event::ContainerPlaced { container: ContainerId(nth), centre });
        }
        field_faults
    }
}

fn fix_ship(view: &mut View, id: ShipId, start: &Start) -> Result<(), Cause> {
    let (side, footprint) = (view[id].side, view[id].footprint_at(start.pose().turned(0.0)));
    if !(start.pose().is_finite() && view.is_on_table(footprint)) {
        return Err(Cause::new("xwing-start-off-table"));
    }
    if view.others(id).any(|(_, other)| footprint.overlaps(other)) {
        return Err(Cause::new("xwing-start-overlap"));
    }
    let lock = start.lock.map(|nth| view.ships.iter().filter(|ship| ship.side != side).nth(nth.into()).map(|it| it.id));
    if (start.escort && side == Side::Rebel)
        || (start.smuggler && (side == Side::Imperial || view.smuggler().is_some()))
        || ((start.escort || start.smuggler) && view.dogfight.is_some())
        || (start.tracking > 0 && !start.smuggler)
        || lock == Some(None)
    {
        return Err(Cause::new("xwing-start-token"));
    }
    for card in &start.faceup {
        let faceup = free_copy(view, side, card)?;
        view.ships[id.index()].faceup.push(faceup);
    }

    let ship = &mut view.ships[id.index()];
    let Start { focus, evade, stress, ion, tracking, .. } = *start;
    ship.pose = Some(footprint.pose);
    ship.tokens = Tokens { focus, evade, stress, ion, tracking };
    ship.locks = lock.flatten().into_iter().collect();
    (ship.escort, ship.smuggler, ship.facedown) = (start.escort, start.smuggler, start.facedown);
    ship.shields = ship.shields.saturating_sub(start.shields_lost);
    ship.refresh();
    if ship.hull == 0 { Err(Cause::new("xwing-start-destroyed")) } else { Ok(()) }
}

fn free_copy(view: &View, side: Side, id: &str) -> Result<Faceup, Cause> {
    let (first, end) = view.decks[side.index()];
    let deck = &view.damage_deck[first.into()..end.into()];
    let mut copies = deck.iter().zip(first..).filter(|(card, _)| same_word(&card.id, id)).peekable();
    let Some(&(first, _)) = copies.peek() else {
        return Err(Cause::unknown("xwing-unknown-damage-card", id, deck.iter().map(|it| it.id.as_str())));
    };
    let held = || view.ships.iter().filter(|ship| ship.side == side).flat_map(|ship| &ship.faceup);
    let free = copies.find(|&(_, nth)| held().all(|faceup| faceup.id != DamageId(nth)));
    free.map(|(card, nth)| Faceup { id: DamageId(nth), card: card.clone(), fresh: false })
        .ok_or_else(|| Cause::new("xwing-start-no-copy").with("card", &*first.name))
}

/// Whether the side can deploy wherever the pieces that come before its own are put.
fn has_room(view: &View, side: Side) -> bool {
    let mut taken = Vec::new();
    if view.asteroids.iter().any(|asteroid| asteroid.pose.is_none()) {
        taken.push(view.asteroid_field());
    }
    if side == Side::Rebel && view.dogfight.is_none() && view.flying(Side::Imperial).next().is_none() {
        let (zone, out) = (view.allowed(Side::Imperial)[0], view.mission.rebel_keep_out + 1.0);
        taken.push(Rect::new(zone.min.x - out, -out, zone.max.x + out, zone.max.y + out));
    }
    // Each region that might be taken stands in as one great asteroid.
    let mut worst = view.clone();
    for Rect { min, max } in taken {
        let corners = vec![min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
        worst.asteroids.extend(Outline::new(corners).map(Arc::new).map(|shape| Asteroid {
            id: AsteroidId(u8::MAX),
            pose: Some(Pose::default()),
            outline: Some(shape.clone()),
            shape,
        }));
    }
    worst.suggest_setup(side).is_some()
}
