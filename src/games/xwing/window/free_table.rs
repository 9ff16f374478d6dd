//! X-Wing's pieces and templates on the free table.

use bevy::prelude::World;
use egui::Color32;
use rangeband_free_table::{Colour, Ground, MatSurface, Piece, Reach, Shape};
use rangeband_geometry::{Outline, Path, Point, Pose, Template};
use rangeband_mat::{Collage, Token};
use rangeband_text::{name_of, tr};
use rangeband_xwing::{
    self as xwing, Bearing, Faction, FiringArc, Library, Manoeuvre, Marker, ObjectKind, Ship, ShipType, Side, Size,
    Token as ShipToken, View, XWing,
};

use super::panels::decide::bearing_art;
use super::preview::Preview;
use super::scene::bases;

use super::scene::pieces::Shows;
use super::{Table, number, pictures, tone};
use crate::games::free_table::export::{FreeTableExport, TemplateTool, TraySection, figure_label, side_colour};
use crate::games::xwing::text;

const TOKEN: f64 = 19.0;
/// A label hangs below its piece, and would hide the tokens there.
const LABEL_ROOM: f64 = 26.0;
const TOKENS_IN_A_ROW: usize = 3;
const TEMPLATE_WIDTH: f64 = 20.0;
/// The straight 1, which a barrel roll uses.
const ROLL_LENGTH: f64 = 40.0;
/// The sizes of the bomb tokens, in millimetres.
const CHARGE_SIDE: f64 = 31.0;
const MINE_DIAMETER: f64 = 68.0;

const BOMBS: [&str; 3] = ["seismic-charge", "proton-bomb", "proximity-mine"];

fn ship(kind: &ShipType, picture: String, side: Side) -> Piece {
    let degrees = kind.size.arc_degrees();
    let reach = match kind.size {
        Size::Token { .. } => Reach::Plain,
        _ if kind.turret => Reach::Turret(degrees),
        _ if kind.arcs.iter().any(|arc| matches!(arc, FiringArc::Rear | FiringArc::Special)) => {
            Reach::FrontAndRear(degrees)
        }
        _ => Reach::Front(degrees),
    };
    let plain = Piece::new(
        name_of(&kind.name),
        picture,
        Shape::Rectangle { width: kind.size.width(), length: kind.size.length() },
    );
    Piece { colour: side_colour(tone(side)), reach, ..plain }
}

/// It faces down the screen, as in the missions.
fn object(kind: &ObjectKind) -> Piece {
    let width = f64::from(kind.width);
    let shape =
        kind.length.map_or(Shape::Disc { diameter: width }, |length| Shape::Rectangle { width, length: length.into() });
    Piece {
        pose: Pose::new(0.0, 0.0, 180.0),
        ..Piece::new(name_of(&kind.name), pictures::named(&kind.picture, "xwing/object"), shape)
    }
}

fn asteroid(corners: &[Point]) -> Piece {
    Piece::new(tr!("free-asteroid"), "xwing/asteroid", Shape::Outline(corners.to_vec()))
}

fn bomb(id: &str) -> Piece {
    let shape =
        if id == "proximity-mine" { Shape::Disc { diameter: MINE_DIAMETER } } else { Shape::square(CHARGE_SIDE) };
    Piece::new(tr!(&format!("free-{id}")), format!("xwing/{id}"), shape)
}

fn token(name: String, picture: &str) -> Piece {
    Piece::new(name, picture, Shape::Disc { diameter: TOKEN })
}

fn ship_token(kind: ShipToken) -> Piece {
    token(text::token_name(kind), pictures::of_token(kind))
}

fn lock() -> Piece {
    token(tr!("xwing-act-lock"), "xwing/lock")
}

fn marker(marker: &Marker) -> Piece {
    token(name_of(&marker.name), pictures::named(&marker.picture, "xwing/marker"))
}

/// What a ship holds, in rows behind its base.
fn tokens_behind(view: &View, ship: &Ship, pose: Pose, preview: &Preview) -> Vec<Piece> {
    let downwards = (pose.to_table(Point::new(0.0, 1.0)).y - pose.y).max(0.0);
    let rear = (ship.size().length() + TOKEN) / 2.0 + 3.0 + LABEL_ROOM * downwards;
    let markers = preview
        .markers_of(view, ship)
        .into_iter()
        .map(|(id, count)| (marker(&view.mission.markers[id.index()]), count));
    let held = markers.chain(ShipToken::ALL.map(|token| (ship_token(token), ship.tokens[token])));
    let locks = ship.locks.iter().map(|target| Piece { label: number(target), ..lock() });
    let mut tokens =
        Vec::from_iter(held.flat_map(|(piece, count)| std::iter::repeat_n(piece, count.into())).chain(locks));
    for (row, tokens) in tokens.chunks_mut(TOKENS_IN_A_ROW).enumerate() {
        let middle = (tokens.len() - 1) as f64 / 2.0;
        for (column, token) in tokens.iter_mut().enumerate() {
            let at = pose.to_table(Point::new((column as f64 - middle) * TOKEN, -rear - row as f64 * TOKEN));
            token.pose = Pose::new(at.x, at.y, 0.0);
        }
    }
    tokens
}

fn manoeuvre(bearing: Bearing, speed: u8, column: u8) -> Option<TemplateTool> {
    let manoeuvre = Manoeuvre::new(bearing, speed);
    let (path, turn) = (manoeuvre.path()?, if bearing == Bearing::Koiogran { 180.0 } else { 0.0 });
    let lay = Box::new(move |pose, size: Point| {
        let template = Template::ahead_of(pose, size.y, path, TEMPLATE_WIDTH);
        (template, template.base_at(template.full_progress(size.y), size.y).turned(turn))
    });
    let (name, sign) = (text::manoeuvre_name(manoeuvre), (bearing_art(bearing), 0.0));
    Some(TemplateTool { name, sign, speed: Some(speed), cell: (column, 5 - speed), lay })
}

/// `aside` is -1 to the left and 1 to the right. `place` is 0 as far forward as it goes, 1 level and 2 as far back.
fn barrel_roll(aside: f64, place: u8, column: u8) -> TemplateTool {
    let ahead = 1.0 - f64::from(place);
    let lay = Box::new(move |pose: Pose, size: Point| {
        // A large base lays the template side on.
        let is_large = size.x >= Size::Large.length();
        let (length, width) = if is_large { (TEMPLATE_WIDTH, ROLL_LENGTH) } else { (ROLL_LENGTH, TEMPLATE_WIDTH) };
        let offset = ahead * size.y / 2.0;
        let start = pose.then(Pose::new(aside * size.x / 2.0, offset / 2.0, aside * 90.0));
        let end = pose.then(Pose::new(aside * (size.x + length), offset, 0.0));
        (Template { start, path: Path::Straight { length }, width }, end)
    });
    let name = tr!("free-barrel-roll", flank = if aside < 0.0 { "left" } else { "right" }, place = place);
    let sign = (bearing_art(Bearing::Straight), (aside * (90.0 - 30.0 * ahead)) as f32);
    TemplateTool { name, sign, speed: None, cell: (column, 2 + place), lay }
}

impl FreeTableExport for XWing {
    fn tray() -> Option<(String, Vec<TraySection>)> {
        let library = Library::shipped();
        let is_flown = |kind: &ShipType, faction| {
            library.cards.pilots.iter().any(|pilot| pilot.ship == kind.id && pilot.faction == faction)
        };
        // A ship that two factions fly is listed under the first.
        let ships = |faction, is_captured: bool| {
            let side = Side::BOTH[usize::from((faction == Faction::Imperial) != is_captured)];
            let own = library
                .cards
                .ships
                .iter()
                .filter(move |kind| Faction::ALL.into_iter().find(|&it| is_flown(kind, it)) == Some(faction));
            own.map(move |kind| ship(kind, pictures::of_ship_type(kind, faction), side))
        };
        let own = |faction| {
            TraySection::new(tr!("free-section-ships", side = text::faction_name(faction)), ships(faction, false))
        };
        let captured =
            [Faction::Imperial, Faction::Rebel, Faction::Scum].into_iter().flat_map(|faction| ships(faction, true));
        let obstacles = library
            .asteroids
            .iter()
            .map(|corners| asteroid(corners))
            .chain(library.missions.iter().flat_map(|it| &it.objects).map(object));
        let markers = library.missions.iter().flat_map(|it| &it.markers).map(marker);
        let others = ["shield", "damage"].map(|id| token(tr!(&format!("free-token-{id}")), &format!("xwing/{id}")));
        let tokens = ShipToken::ALL.into_iter().map(ship_token).chain([lock()]).chain(markers).chain(others);
        let sections = vec![
            own(Faction::Rebel),
            own(Faction::Imperial),
            own(Faction::Scum),
            TraySection::new(tr!("free-section-obstacles"), obstacles.chain(BOMBS.map(bomb))),
            TraySection::new(tr!("free-section-tokens"), tokens),
            TraySection::new(tr!("free-section-captured"), captured),
        ];
        Some((tr!("free-tray-xwing"), sections))
    }

    fn picture(piece: &Piece) -> Option<Collage> {
        let (source, span) = (piece.picture.as_str(), piece.shape.span());
        Some(match source.split_once('/')? {
            ("ships", _) => {
                let size = if span >= Size::Large.length() { Size::Large } else { Size::Small };
                let side = if piece.colour == Colour::Cool { Side::Second } else { Side::First };
                let arcs: &[FiringArc] =
                    if matches!(piece.reach, Reach::FrontAndRear(_)) { &[FiringArc::Rear] } else { &[] };
                let plate = bases::plate_art(size, side, arcs, matches!(piece.reach, Reach::Turret(_)));
                Collage::new(size.length(), 3.0)
                    .paste(&plate.source, plate.width.into())
                    .paste(source, size.length() * 0.94)
            }
            ("xwing", "asteroid") => {
                let rock = bases::asteroid_art(&Outline::new(piece.shape.corners())?);
                Collage::new(span, 1.0).paste(&rock.source, rock.width.into())
            }
            ("xwing", "container") => Collage::new(span, 1.5).place(source, span + 3.0, "rotate(180)", Color32::WHITE),
            ("xwing", "shuttle" | "squadmate" | "satellite" | "object") => Collage::new(span, 1.0).paste(source, span),
            // A token's picture has this much room round its rim.
            ("xwing", id) => Collage::new(23.3, 1.35).paste(source, if BOMBS.contains(&id) { 23.3 } else { 26.0 }),
            _ => return None,
        })
    }

    fn template_tools() -> Vec<TemplateTool> {
        let columns = Bearing::ALL.into_iter().zip([1, 2, 3, 4, 5, 7]);
        let manoeuvres =
            columns.flat_map(|(bearing, column)| (1..=5).filter_map(move |speed| manoeuvre(bearing, speed, column)));
        manoeuvres.chain((0..3).flat_map(|place| [barrel_roll(-1.0, place, 0), barrel_roll(1.0, place, 6)])).collect()
    }

    fn copy(world: &mut World) -> (MatSurface, Vec<Piece>) {
        let mut shown = world.query::<(&Shows, &Token)>();
        let view = world.resource::<Table>().view();
        let mat = MatSurface { ground: Ground::Space, width: view.table.width, depth: view.table.depth };
        let mut pieces = Vec::new();
        for (&Shows(piece), token) in shown.iter(world) {
            // X-Wing's table is drawn with its origin at the top right, and the free table is not.
            let pose = Pose::new(mat.width, mat.depth, 180.0).then(token.rest());
            let piece = match piece {
                xwing::Piece::Ship(id) => {
                    let flown = &view[id];
                    pieces.extend(tokens_behind(view, flown, pose, world.resource()));
                    let lost = flown.max_hull.saturating_sub(flown.hull);
                    let damage = lost.saturating_add(flown.max_shields.saturating_sub(flown.shields));
                    let label = figure_label(Some(number(id)), damage);
                    Piece {
                        name: name_of(&flown.pilot.name),
                        label,
                        ..ship(&flown.kind, pictures::of_ship(view, flown), flown.side)
                    }
                }
                xwing::Piece::Object(id) => Piece { label: text::object_letter(id), ..object(view.kind_of(id)) },
                xwing::Piece::Asteroid(id) => asteroid(view.asteroids[id.index()].shape.points()),
            };
            pieces.push(Piece { pose, ..piece });
        }
        for dropped in view.bombs.iter() {
            let (pose, art) = (
                Pose::new(mat.width, mat.depth, 180.0).then(dropped.pose),
                super::scene::bombs::picture(view, dropped).0,
            );
            pieces.push(Piece { pose, ..bomb(art.trim_start_matches("xwing/")) });
        }
        (mat, pieces)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn templates_end_where_the_rules_put_a_base() {
        let end = |name: &str, side: f64| {
            let tool = XWing::template_tools().into_iter().find(|tool| tool.name == name).unwrap();
            (tool.lay)(Pose::default(), Point::new(side, side)).1
        };
        assert_eq!(end("straight 2", 40.0), Pose::new(0.0, 120.0, 0.0));
        assert_eq!(end("Koiogran turn 3", 80.0), Pose::new(0.0, 200.0, 180.0));
        assert_eq!(end("left turn 1", 40.0), Pose::new(-55.0, 55.0, 270.0));
        assert_eq!(end("barrel roll left", 40.0), Pose::new(-80.0, 0.0, 0.0));
        assert_eq!(end("barrel roll right and forward", 80.0), Pose::new(100.0, 40.0, 0.0));
    }
}
