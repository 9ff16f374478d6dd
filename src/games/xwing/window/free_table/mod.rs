//! X-Wing's pieces and squads on the free table.

mod obstacles;
mod sheets;
mod templates;
mod to_board;

use bevy::prelude::World;
use egui::Color32;
use rangeband_free_table::{Colour, Ground, Layout, MatSurface, Piece, PieceId, Pool, Reach, Shape};
use rangeband_geometry::Pose;
use rangeband_mat::{Collage, Token};
use rangeband_text::{name_of, tr};
use rangeband_xwing::{
    self as xwing, DamageDeck, Faction, FiringArc, Library, Marker, ObjectKind, Ship, ShipType, Side, Size, Squad,
    SquadShip, Token as ShipToken, View, XWing,
};

use super::panels::squad_builder::SquadCatalogue;
use super::preview::Preview;
use super::scene::bases;
use super::scene::pieces::Shows;
use super::{Table, number, pictures, tone};
use crate::games::free_table::export::{
    CardFace, FreeTableExport, GameTray, TemplateTool, ToBoard, TraySection, side_colour, stands_for,
};
use crate::games::free_table::forces::{Force, Muster, forces_of};
use crate::games::xwing::text;
use crate::screens::force_builder::ForceCatalogue;

const TOKEN: f64 = 19.0;

fn ship(kind: &ShipType, picture: String, side: Side) -> Piece {
    let degrees = kind.size.arc_degrees();
    let reach = match kind.size {
        Size::Token { .. } => Reach::Plain,
        _ if kind.turret => Reach::Turret(degrees),
        _ if kind.arcs.iter().any(|arc| matches!(arc, FiringArc::Rear | FiringArc::Special)) => {
            Reach::FrontAndRear(degrees)
        }
        _ if kind.arcs.contains(&FiringArc::Sides) => Reach::FrontAndSides(degrees),
        _ if kind.arcs.contains(&FiringArc::Bullseye) => Reach::Bullseye { degrees, width: xwing::BULLSEYE_WIDTH },
        _ => Reach::Front(degrees),
    };
    let plain = Piece::new(
        name_of(&kind.name),
        picture,
        Shape::Rectangle { width: kind.size.width(), length: kind.size.length() },
    );
    let (stands_for, sheet) =
        (stands_for::<XWing>(format!("ship/{}", kind.id), Some(side.seat())), sheets::of_type(kind, kind.stats).into());
    Piece { colour: side_colour(tone(side)), reach, stands_for, sheet, ..plain }
}

fn ship_in_play(view: &View, flown: &Ship) -> Piece {
    Piece {
        name: name_of(&flown.pilot.name),
        label: number(flown.id),
        stands_for: stands_for::<XWing>(sheets::pilot_id(&flown.pilot), Some(flown.side.seat())),
        sheet: sheets::of_ship(view, flown).into(),
        ..ship(&flown.kind, pictures::of_ship(view, flown), flown.side)
    }
}

/// The one that has most pilots for it, or the first of those.
fn usual_faction(kind: &ShipType) -> Faction {
    let pilots = |faction| {
        Library::shipped().cards.pilots.iter().filter(|it| it.ship == kind.id && it.faction == faction).count()
    };
    Faction::ALL.into_iter().min_by_key(|&faction| std::cmp::Reverse(pilots(faction))).unwrap_or(Faction::Rebel)
}

fn side_of(colour: Colour) -> Side {
    if colour == Colour::Cool { Side::Second } else { Side::First }
}

fn muster(squad: &Squad, colour: Colour) -> Muster {
    let (cards, side) = (&Library::shipped().cards, side_of(colour));
    let faction = squad.faction(cards);
    let piece = |(nth, listed): (usize, &SquadShip)| {
        let ((pilot, kind), figures) = (listed.flown(faction, cards)?, squad.figures(nth, cards)?);

        Some(Piece {
            name: name_of(&pilot.name),
            stands_for: stands_for::<XWing>(sheets::pilot_id(pilot), Some(side.seat())),
            sheet: sheets::of_pilot(pilot, kind, figures, listed.fitted(cards)).into(),
            ..ship(kind, pictures::of_ship_type(kind, faction), side)
        })
    };
    Muster {
        pieces: squad.ships.iter().enumerate().filter_map(piece).collect(),
        deck: Some(sheets::deck(cards, squad.damage_deck, colour)),
    }
}

/// It faces down the screen, as in the missions.
fn object(kind: &ObjectKind) -> Piece {
    let width = f64::from(kind.width);
    let shape =
        kind.length.map_or(Shape::Disc { diameter: width }, |length| Shape::Rectangle { width, length: length.into() });
    Piece {
        pose: Pose::new(0.0, 0.0, 180.0),
        stands_for: stands_for::<XWing>(format!("object/{}", kind.id), None),
        ..Piece::new(name_of(&kind.name), pictures::named(&kind.picture, "xwing/object"), shape)
    }
}

fn token(name: String, picture: &str) -> Piece {
    Piece::new(name, picture, Shape::Disc { diameter: TOKEN })
}

fn ship_token(kind: ShipToken) -> Piece {
    let stands_for = stands_for::<XWing>(format!("token/{}", text::token_key(kind)), None);
    Piece { stands_for, ..token(text::token_name(kind), pictures::of_token(kind)) }
}

fn lock() -> Piece {
    Piece {
        stands_for: stands_for::<XWing>("token/lock".to_owned(), None),
        ..token(tr!("xwing-act-lock"), "xwing/lock")
    }
}

fn marker(marker: &Marker) -> Piece {
    let stands_for = stands_for::<XWing>(format!("marker/{}", marker.id), None);
    Piece { stands_for, ..token(name_of(&marker.name), pictures::named(&marker.picture, "xwing/marker")) }
}

fn tokens_of(view: &View, ship: &Ship, preview: &Preview) -> Vec<Piece> {
    let markers = preview
        .markers_of(view, ship)
        .into_iter()
        .map(|(id, count)| (marker(&view.mission.markers[id.index()]), count));
    let held = markers.chain(ShipToken::ALL.map(|token| (ship_token(token), ship.tokens[token])));
    let locks = ship.each_lock().map(|target| Piece { label: number(target), ..lock() });
    held.flat_map(|(piece, count)| std::iter::repeat_n(piece, count.into())).chain(locks).collect()
}

impl FreeTableExport for XWing {
    const TO_BOARD: Option<ToBoard> = Some(to_board::open);

    fn tray() -> Option<GameTray> {
        let library = Library::shipped();

        let ships = |faction, is_captured: bool| {
            let side = Side::BOTH[usize::from((faction == Faction::Imperial) != is_captured)];
            let own = library.cards.ships.iter().filter(|kind| usual_faction(kind) == faction);
            Vec::from_iter(own.map(|kind| ship(kind, pictures::of_ship_type(kind, faction), side)))
        };
        let own = |faction| {
            TraySection::new(tr!("free-section-ships", side = text::faction_name(faction)), ships(faction, false))
        };
        let captured =
            [Faction::Imperial, Faction::Rebel, Faction::Scum].into_iter().flat_map(|faction| ships(faction, true));
        let obstacles = library
            .obstacles
            .iter()
            .map(|it| obstacles::obstacle(it.kind, &it.corners))
            .chain(library.missions.iter().flat_map(|it| &it.objects).map(object));
        let markers = library.missions.iter().flat_map(|it| &it.markers).map(marker);
        let others = ["shield", "damage"].map(|id| token(tr!(&format!("free-token-{id}")), &format!("xwing/{id}")));
        let tokens = ShipToken::ALL.into_iter().map(ship_token).chain([lock()]).chain(markers).chain(others);
        let sections = vec![
            TraySection::new(tr!("free-section-tokens"), tokens),
            own(Faction::Rebel),
            own(Faction::Imperial),
            own(Faction::Scum),
            TraySection::new(tr!("free-section-obstacles"), obstacles.chain(obstacles::bombs())),
            TraySection::new(tr!("free-section-captured"), captured),
        ];
        let decks =
            [DamageDeck::Core, DamageDeck::Core2].map(|deck| sheets::deck(&library.cards, deck, Colour::Plain)).into();
        let (name, load) = (tr!("free-tray-xwing"), Some(tr!("free-load-squad")));
        Some(GameTray { name, sections, decks, load, dice: Pool([3, 2, 0]), ground: Ground::Space })
    }

    fn forces() -> Vec<Force> {
        forces_of(&SquadCatalogue::read(), muster)
    }

    fn card_face(id: &str) -> Option<CardFace> {
        sheets::card_face(id)
    }

    fn picture(piece: &Piece) -> Option<Collage> {
        let (source, span) = (piece.picture.as_str(), piece.shape.span());
        Some(match source.split_once('/')? {
            ("ships", _) => {
                let size = if span >= Size::Large.length() { Size::Large } else { Size::Small };
                let side = side_of(piece.colour);
                let arcs: &[FiringArc] = match piece.reach {
                    Reach::FrontAndRear(_) => &[FiringArc::Rear],
                    Reach::FrontAndSides(_) => &[FiringArc::Sides],
                    Reach::Bullseye { .. } => &[FiringArc::Bullseye],
                    Reach::Plain | Reach::Front(_) | Reach::Turret(_) | Reach::Stride { .. } => &[],
                };
                let plate = bases::plate_art(size, side, arcs, matches!(piece.reach, Reach::Turret(_)));
                let count = |name| piece.sheet.counter(name).map_or((0, 0), |it| (it.value, it.full.max(it.value)));
                let (life, (width, ahead)) =
                    (bases::life_bars(size, count("hull"), count("shields")), bases::figure_place(size));
                let base = Collage::new(size.length(), 3.0)
                    .paste(&plate.source, plate.width.into())
                    .paste(&life.source, life.width.into());
                base.place(source, width, &format!("translate(0 {})", -ahead), Color32::WHITE)
            }
            _ if let Some(picture) = obstacles::picture(piece) => picture,
            ("xwing", "container") => Collage::new(span, 1.5).place(source, span + 3.0, "rotate(180)", Color32::WHITE),
            ("xwing", "shuttle" | "squadmate" | "satellite" | "object") => Collage::new(span, 1.0).paste(source, span),
            // A token's picture has this much room round its rim.
            ("xwing", _) => Collage::new(23.3, 1.35).paste(source, 26.0),
            _ => return None,
        })
    }

    fn portrait(piece: &Piece) -> Option<Collage> {
        piece.picture.starts_with("ships/").then(|| Collage::new(100.0, 0.0).paste(&piece.picture, 100.0))
    }

    fn template_tools() -> Vec<TemplateTool> {
        templates::all()
    }

    fn copy(world: &mut World) -> Layout {
        let mut shown = world.query::<(&Shows, &Token)>();
        let table = world.resource::<Table>();
        let (view, scenario) = (table.view(), table.scenario());
        let mat = MatSurface { ground: Ground::Space, width: view.table.width, depth: view.table.depth };
        let (mut pieces, mut ships) = (Vec::new(), Vec::new());
        for (&Shows(piece), token) in shown.iter(world) {
            // X-Wing's table is drawn with its origin at the top right, and the free table is not.
            let pose = Pose::new(mat.width, mat.depth, 180.0).then(token.rest());
            let piece = match piece {
                xwing::Piece::Ship(id) => {
                    ships.push((PieceId(pieces.len() as u16), &view[id]));
                    ship_in_play(view, &view[id])
                }
                xwing::Piece::Object(id) => Piece { label: text::object_letter(id), ..object(view.kind_of(id)) },
                xwing::Piece::Asteroid(id) => {
                    obstacles::obstacle(view.asteroids[id.index()].kind, view.asteroids[id.index()].shape.points())
                }
            };
            pieces.push(Piece { pose: mat.nearest(pose), ..piece });
        }
        // Nothing docks on the free table, so a docked ship is set beside its carrier.
        for docked in &view.ships {
            let Some(&(carrier, _)) = ships.iter().find(|(_, it)| docked.carrier() == Some(it.id)) else { continue };
            let carrier = &pieces[usize::from(carrier.0)];
            let piece = Piece { pose: carrier.pose, ..ship_in_play(view, docked) };
            let pose = carrier.place_for(&piece, mat, pieces.iter());
            ships.push((PieceId(pieces.len() as u16), docked));
            pieces.push(Piece { pose, ..piece });
        }
        for dropped in view.bombs.iter() {
            let (pose, art) = (
                Pose::new(mat.width, mat.depth, 180.0).then(dropped.pose),
                super::scene::bombs::picture(view, dropped).0,
            );
            pieces.push(Piece { pose, ..obstacles::bomb(art, dropped.kind) });
        }
        for &(id, flown) in &ships {
            for token in tokens_of(view, flown, world.resource()) {
                let pose = pieces[usize::from(id.0)].place_for(&token, mat, pieces.iter());
                let rides = token.can_ride_with(pieces.get(usize::from(id.0))).then_some(id);
                pieces.push(Piece { pose, rides, ..token });
            }
        }
        let decks = Side::BOTH.into_iter().zip([&scenario.rebel, &scenario.imperial]).map(|(side, squad)| {
            let mut deck = sheets::deck(&scenario.cards, squad.damage_deck, side_colour(tone(side)));
            sheets::deal_as_in_game(
                &mut deck,
                &Vec::from_iter(ships.iter().copied().filter(|(_, it)| it.side == side)),
            );
            deck
        });
        Layout { mat, pieces, decks: decks.filter(|deck| !deck.cards.is_empty()).collect(), ..Layout::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_is_filed_under_the_faction_with_most_pilots_for_it() {
        let faction_of = |id| Library::shipped().cards.ships.iter().find(|it| it.id == id).map(|it| usual_faction(it));
        let expected = [Faction::Imperial, Faction::Rebel, Faction::Scum];
        assert_eq!(["tiefighter", "xwing", "aggressor"].map(faction_of), expected.map(Some));
    }
}
