//! Keeps each token's `RangeBand` true for the piece in focus.

use std::borrow::Cow;

use bevy::prelude::*;
use rangeband_mat::{RangeBand, Selected, Token, Tools};
use rangeband_xwing::{ArcSpan, BAND_WIDTH, Decision, ObjectId, Phase, Piece, Range, Ship, ShipId, View, Weapon};

use super::pieces::Shows;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::{Ghost, PointedAt, Preview};

pub const FARTHEST_BAND: u8 = 3;

/// The table as it would be with the ship at its ghost.
pub fn with_ghost<'a>(view: &'a View, ghost: Option<&Ghost>) -> Cow<'a, View> {
    let mut view = Cow::Borrowed(view);
    if let Some(ghost) = ghost {
        let ship = &mut view.to_mut().ships[ghost.ship.index()];
        (ship.pose, ship.touching) = (Some(ghost.flight.to), ghost.flight.touching);
    }
    view
}

/// Whether the ship stands where it will when the shooting starts.
pub fn has_moved(view: &View, ship: &Ship) -> bool {
    view.phase > Phase::Activation || view.phase == Phase::Activation && ship.had_turn
}

/// At a real table the bands are laid out only for an attack. The rules measure a declared lock or ability.
fn may_measure(table: &Table, preview: &Preview) -> bool {
    let is_attack = preview.shot.is_some() || matches!(table.decision(), Some((_, Decision::Attack { .. })));
    !table.is_real_table() || is_attack
}

/// The arcs of a weapon, or `None` if it reaches all round, as a range that is measured for no weapon does.
pub fn arcs_of(view: &View, ship: &Ship, weapon: Option<Weapon>) -> Option<Vec<ArcSpan>> {
    weapon.filter(|&weapon| !view.fires_all_round(ship, weapon)).map(|weapon| view.arcs_of(ship, weapon).collect())
}

/// Whether the ship is near enough to an object to do with it what its mission wants.
pub fn can_reach(view: &View, ship: ShipId, object: ObjectId) -> bool {
    let haul = view.haul_for(&view[ship]).filter(|haul| haul.kind == view.objects[object.index()].kind);
    haul.zip(view.range_to_object(ship, object)).is_some_and(|(haul, range)| match haul.reach > 0.0 {
        true => f64::from(range.band) * BAND_WIDTH <= haul.reach,
        false => view.is_on_object(ship, object),
    })
}

/// Measures from the ship that the decision is about, at its ghost if it has one, or from the one that the player asks.
pub fn update_range_bands(
    table: Res<Table>,
    tools: Res<Tools>,
    pointer: Res<PointedAt>,
    mut preview: ResMut<Preview>,
    mut pieces: Query<(&Shows, &Token, &mut RangeBand, Has<Selected>)>,
) {
    let selected = pieces.iter().filter(|piece| piece.3).find_map(|piece| piece.0.0.ship());
    let asked = pointer.hovered_ship().or(selected).or(preview.focus).filter(|_| tools.bands);
    let inspected =
        selected.filter(|_| preview.drafted.is_empty() && preview.measuring.is_none() && !table.is_editing());
    preview.measuring = preview.measuring.filter(|_| may_measure(&table, &preview));
    if let Some(ship) = asked.or(inspected).filter(|_| table.playing_event().is_none() && !table.is_real_table()) {
        let chosen = preview.measuring.and_then(|(_, weapon)| weapon).filter(|_| preview.focus == Some(ship));
        preview.measuring = Some((ship, Some(chosen.unwrap_or(Weapon::Primary))));
    }

    let (from, weapon) = (preview.measuring.map(|(ship, _)| ship), preview.measuring.and_then(|(_, weapon)| weapon));
    let mut view = with_ghost(table.view(), preview.ghost.as_ref().filter(|ghost| Some(ghost.ship) == from));
    if let Some((ship, quadrant)) = preview.mobile_arc {
        view.to_mut().ships[ship.index()].mobile_arc = quadrant;
    }
    for (shows, token, ..) in pieces.iter().filter(|_| from.is_some() && !preview.drafted.is_empty()) {
        match shows.0 {
            Piece::Ship(id) => view.to_mut().ships[id.index()].pose = Some(token.pose()),
            Piece::Object(id) => view.to_mut().objects[id.index()].pose = Some(token.pose()),
            Piece::Asteroid(_) => {}
        }
    }
    let band = |range: Option<Range>| range.map(|range| range.band).filter(|&band| band <= FARTHEST_BAND);
    for (shows, _, mut bands, _) in &mut pieces {
        bands.set_if_neq(match (from, shows.0) {
            (Some(from), Piece::Ship(id)) if id != from => {
                let nearest = view.range(from, id);
                let aimed = weapon.map_or(nearest, |weapon| view.range_for(from, weapon, id));
                // While the dials are set, it says nothing that a ship which has yet to move is in the ghost's arc.
                RangeBand::of_range(band(nearest), band(aimed).filter(|_| preview.fan.is_none()))
            }
            (Some(from), Piece::Object(id)) => RangeBand::of_range(band(view.range_to_object(from, id)), None),
            _ => RangeBand::default(),
        });
    }
}
