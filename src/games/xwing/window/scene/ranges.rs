//! Keeps each token's `RangeBand` true for the piece in focus.

use std::borrow::Cow;

use bevy::prelude::*;
use rangeband_mat::{RangeBand, Selected, Token, Tools};
use rangeband_xwing::{Arcs, Piece, Range, Ship, View, Weapon};

use super::pieces::Shows;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::{self, Ghost, PointedAt, Preview};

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

/// The arcs of a weapon, and its nearest and farthest band. With no weapon, range is measured all round.
pub fn arcs_of(ship: &Ship, weapon: Option<Weapon>) -> (Arcs, (u8, u8)) {
    let secondary = ship.secondary_weapons().find(|&(slot, _)| weapon == Some(Weapon::Secondary(slot)));
    match secondary {
        Some((slot, weapon)) => {
            (if weapon.turret { Arcs::Turret } else { Arcs::Front }, ship.reach(Weapon::Secondary(slot)))
        }
        None => (if weapon.is_some() { ship.kind.arcs } else { Arcs::Turret }, (1, FARTHEST_BAND)),
    }
}

/// Measures from the ship that the decision is about, at its ghost if it has one, or from the one that the player asks.
pub fn update_range_bands(
    table: Res<Table>,
    tools: Res<Tools>,
    pointer: Res<PointedAt>,
    mut preview: ResMut<Preview>,
    mut pieces: Query<(&Shows, &Token, &mut RangeBand, Has<Selected>)>,
) {
    let selected = pieces.iter().filter(|piece| piece.3).find_map(|piece| preview::ship(Some(piece.0.0)));
    let asked = pointer.hovered_ship().or(selected).or(preview.focus).filter(|_| tools.bands);
    let inspected = selected.filter(|_| preview.drafted.is_empty() && preview.measuring.is_none());
    if let Some(ship) = asked.or(inspected).filter(|_| table.playing_event().is_none()) {
        let chosen = preview.measuring.and_then(|(_, weapon)| weapon).filter(|_| preview.focus == Some(ship));
        preview.measuring = Some((ship, Some(chosen.unwrap_or(Weapon::Primary))));
    }

    let (from, weapon) = (preview.measuring.map(|(ship, _)| ship), preview.measuring.and_then(|(_, weapon)| weapon));
    let mut view = with_ghost(table.view(), preview.ghost.as_ref().filter(|ghost| Some(ghost.ship) == from));
    for (shows, token, ..) in pieces.iter().filter(|_| from.is_some() && !preview.drafted.is_empty()) {
        match shows.0 {
            Piece::Ship(id) => view.to_mut().ships[id.index()].pose = Some(token.pose()),
            Piece::Container(id) => view.to_mut().containers[id.index()].pose = Some(token.pose()),
            Piece::Asteroid(_) => {}
        }
    }
    let band = |range: Option<Range>| range.map(|range| range.band).filter(|&band| band <= FARTHEST_BAND);
    for (shows, _, mut bands, _) in &mut pieces {
        bands.set_if_neq(match (from, shows.0) {
            (Some(from), Piece::Ship(id)) if id != from => {
                let nearest = view.range(from, id);
                let aimed =
                    if arcs_of(&view[from], weapon).0 == Arcs::Turret { nearest } else { view.range_in_arc(from, id) };
                RangeBand::of_range(band(nearest), band(aimed))
            }
            (Some(from), Piece::Container(id)) => RangeBand::of_range(band(view.range_to_container(from, id)), None),
            _ => RangeBand::default(),
        });
    }
}
