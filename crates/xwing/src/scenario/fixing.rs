//! Puts one piece where a scenario's positions say, in the state that they give it.

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::Pose;

use crate::{DamageId, Event, Faceup, Held, Marker, ObjectId, Passing, Piece, ShipId, Side, Start, Token, View};

pub(super) fn fix_piece(view: &mut View, piece: Piece, start: &Start, at: &FieldPath) -> Result<(), FieldFault> {
    let heading = start
        .heading
        .or(view.fixed_facing(piece))
        .ok_or_else(|| at.fault(Cause::new("file-missing-field").with("field", "heading")))?;
    let pose = Pose::new(start.x, start.y, heading);
    let fixed = match piece {
        _ if !pose.is_finite() => Err(Cause::new("xwing-start-off-table")),
        Piece::Ship(ship) => {
            fix_markers(view, ship, start, at)?;
            fix_ship(view, ship, pose.turned(0.0), start)
        }
        Piece::Object(object) => fix_object(view, object, pose.turned(0.0), start),
        Piece::Asteroid(_) => Ok(()),
    };
    fixed.map_err(|cause| at.fault(cause))
}

fn fix_object(view: &mut View, object: ObjectId, pose: Pose, start: &Start) -> Result<(), Cause> {
    if *start != (Start { x: start.x, y: start.y, heading: start.heading, ..Start::default() }) {
        return Err(Cause::new("xwing-start-token"));
    }
    if view.table.edges_crossed(&view.object_corners(object, pose)).next().is_some() {
        return Err(Cause::new("xwing-start-off-table"));
    }
    view.show(&Event::ObjectPlaced { object, pose });
    Ok(())
}

fn fix_markers(view: &mut View, id: ShipId, start: &Start, at: &FieldPath) -> Result<(), FieldFault> {
    let mission = view.mission.clone();
    let is_given = |role: &String| start.others.iter().any(|(other, held)| same_word(other, role) && held.0 > 0);
    for (name, &Held(now)) in start.others.iter().filter(|(_, held)| held.0 > 0) {
        let unknown = || {
            at.field(name).fault(Cause::unknown("file-unknown-field", name, mission.markers.iter().map(|it| &*it.id)))
        };
        let marker = mission.marker(name).ok_or_else(unknown)?;
        let Marker { side, stacks, with, passes, .. } = &mission.markers[marker.index()];
        let is_taken = *passes == Some(Passing::AfterPlanning) && view.holder(marker).is_some();
        if *side != view[id].side || (now > 1 && !stacks) || is_taken || !with.as_ref().is_none_or(is_given) {
            return Err(at.fault(Cause::new("xwing-start-token")));
        }
        view.show(&Event::Marked { ship: id, marker, now });
    }
    Ok(())
}

fn fix_ship(view: &mut View, id: ShipId, pose: Pose, start: &Start) -> Result<(), Cause> {
    let side = view[id].side;
    if !start.docked {
        if !view.is_on_table(view[id].footprint_at(pose)) {
            return Err(Cause::new("xwing-start-off-table"));
        }
        if !view.is_clear_of_ships(&view[id], pose) {
            return Err(Cause::new("xwing-start-overlap"));
        }
        view.show(&Event::ShipDeployed { ship: id, pose });
    }
    let enemy = |nth: u8| {
        view.ships
            .iter()
            .filter(|ship| ship.side != side)
            .nth(nth.into())
            .map(|it| it.id)
            .ok_or(Cause::new("xwing-start-token"))
    };
    let lock = start.lock.map(enemy).transpose()?;
    for card in &start.faceup {
        let faceup = free_copy(view, side, card)?;
        view.ships[id.index()].faceup.push(faceup);
    }
    let ship = &mut view.ships[id.index()];
    for (token, count) in Token::ALL.into_iter().zip([start.focus, start.evade, start.stress, start.ion, start.cloak]) {
        ship.tokens[token] = count;
    }
    (ship.locks, ship.facedown, ship.mobile_arc) = (lock.into_iter().collect(), start.facedown, start.mobile_arc);
    ship.shields = ship.shields.saturating_sub(start.shields_lost);
    view.refresh(id);
    if view[id].hull == 0 { Err(Cause::new("xwing-start-destroyed")) } else { Ok(()) }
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
