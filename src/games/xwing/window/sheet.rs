//! X-Wing's pieces, for the printed picture of a set-up.

use rangeband_mat::{Art, Footprint, Unit};
use rangeband_text::{Tone, list, tr};
use rangeband_xwing::{MarkerId, Ship, View};

use super::{number, pictures, tone};
use crate::games::xwing::text;
use crate::table::{SheetContents, SheetPiece};

/// With the roles that its side has given it.
fn ship_name(view: &View, ship: &Ship) -> String {
    let markers = (0..view.mission.markers.len() as u8).map(MarkerId).filter(|&marker| ship.has_marker(marker));
    let (name, roles) = (text::ship_name(view, ship.id), list(markers.map(|it| text::marker_name(&view.mission, it))));
    if roles.is_empty() { name } else { tr!("sheet-name-with", name = name, more = roles) }
}

pub fn contents(view: &View) -> SheetContents {
    let ships = view.ships.iter().filter_map(|ship| {
        Some(SheetPiece {
            pose: ship.pose?,
            mark: number(ship.id),
            name: ship_name(view, ship),
            tone: tone(ship.side),
            footprint: Footprint::rectangle(ship.size().width(), ship.size().length()),
            has_heading: true,
            art: Some(Art::new(pictures::of_ship(view, ship), ship.size().width())),
        })
    });
    let objects = view.objects.iter().filter_map(|object| {
        Some(SheetPiece {
            pose: object.pose?,
            mark: text::object_letter(object.id),
            name: text::object_label(view, object.id),
            tone: Tone::Objective,
            footprint: Footprint(object.shape.points().to_vec()),
            has_heading: view.kind_of(object.id).length.is_some(),
            art: Some(Art::new(pictures::of_object(view, object.id), 0.8 * f64::from(view.kind_of(object.id).width))),
        })
    });
    let asteroids = view.asteroids.iter().filter_map(|rock| {
        Some(SheetPiece {
            pose: rock.pose?,
            mark: (view.ships.len() + rock.id.index() + 1).to_string(),
            name: text::obstacle_name(rock.kind),
            tone: Tone::Plain,
            footprint: Footprint(rock.shape.points().to_vec()),
            has_heading: true,
            art: None,
        })
    });
    let bombs = view.bombs.iter().zip(view.ships.len() + view.asteroids.len() + 1..).map(|(bomb, mark)| SheetPiece {
        pose: bomb.pose,
        mark: mark.to_string(),
        name: text::card_name(view, bomb.card),
        tone: Tone::Plain,
        footprint: Footprint(bomb.kind.shape().points().to_vec()),
        has_heading: true,
        art: None,
    });
    SheetContents {
        unit: Unit::Millimetres,
        note: String::new(),
        pieces: ships.chain(objects).chain(bombs).chain(asteroids).collect(),
    }
}
