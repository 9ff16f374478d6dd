//! X-Wing's pieces and templates on the free table.

use bevy::prelude::World;
use egui::Color32;
use rangeband_free_table::{Colour, Ground, MatSurface, Piece, Reach, Shape};
use rangeband_geometry::{Outline, Path, Point, Pose, Template};
use rangeband_mat::{Collage, Token};
use rangeband_text::{name_of, tr};
use rangeband_xwing::{
    self as xwing, Arcs, Bearing, CONTAINER_LENGTH, CONTAINER_WIDTH, Library, Manoeuvre, Ship, ShipType, Side, Size,
    XWing,
};

use super::panels::decide::bearing_art;
use super::preview::Preview;
use super::scene::bases;
use super::scene::markers::mission_markers;
use super::scene::pieces::Shows;
use super::{Table, number, tone};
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

const MARKERS: [&str; 8] = ["focus", "evade", "stress", "ion", "lock", "tracking", "escort", "smuggler"];
const BOMBS: [&str; 3] = ["seismic-charge", "proton-bomb", "proximity-mine"];

fn ship(kind: &ShipType, side: Side) -> Piece {
    let degrees = kind.size.arc_degrees();
    let reach = match kind.arcs {
        Arcs::Front => Reach::Front(degrees),
        Arcs::FrontAndRear => Reach::FrontAndRear(degrees),
        Arcs::Turret => Reach::Turret(degrees),
    };
    let plain = Piece::new(name_of(&kind.name), bases::ship_picture(kind), Shape::square(kind.size.side()));
    Piece { colour: side_colour(tone(side)), reach, ..plain }
}

/// It travels down the screen, as in the mission.
fn container() -> Piece {
    let shape = Shape::Rectangle { width: CONTAINER_WIDTH, length: CONTAINER_LENGTH };
    Piece { pose: Pose::new(0.0, 0.0, 180.0), ..Piece::new(tr!("free-container"), "xwing/container", shape) }
}

fn asteroid(corners: &[Point]) -> Piece {
    Piece::new(tr!("free-asteroid"), "xwing/asteroid", Shape::Outline(corners.to_vec()))
}

fn bomb(id: &str) -> Piece {
    let shape =
        if id == "proximity-mine" { Shape::Disc { diameter: MINE_DIAMETER } } else { Shape::square(CHARGE_SIDE) };
    Piece::new(tr!(&format!("free-{id}")), format!("xwing/{id}"), shape)
}

fn token(id: &str) -> Piece {
    let name = if MARKERS.contains(&id) { format!("xwing-marker-{id}") } else { format!("free-token-{id}") };
    Piece::new(tr!(&name), format!("xwing/{id}"), Shape::Disc { diameter: TOKEN })
}

/// What a ship holds, in rows behind its base.
fn tokens_behind(ship: &Ship, pose: Pose, preview: &Preview) -> Vec<Piece> {
    let downwards = (pose.to_table(Point::new(0.0, 1.0)).y - pose.y).max(0.0);
    let (held, rear) = (ship.tokens, (ship.size().side() + TOKEN) / 2.0 + 3.0 + LABEL_ROOM * downwards);
    let piles = [("focus", held.focus), ("evade", held.evade), ("stress", held.stress), ("ion", held.ion)];
    let counted = mission_markers(ship, preview).into_iter().chain(piles.map(|(art, count)| (art, count.into())));
    let ids = counted.flat_map(|(art, count)| std::iter::repeat_n(art.trim_start_matches("xwing/"), count));
    let locks = ship.locks.iter().map(|target| Piece { label: number(target), ..token("lock") });
    let mut tokens = Vec::from_iter(ids.map(token).chain(locks));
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
        let is_large = size.x >= Size::Large.side();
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
        let ships = |side| library.cards.ships.iter().filter(move |kind| kind.side == side);
        let own = |side| {
            let title = tr!("free-section-ships", side = text::side_name(side));
            TraySection::new(title, ships(side).map(|kind| ship(kind, side)))
        };
        let captured = Side::BOTH.into_iter().flat_map(|side| ships(side.other()).map(move |kind| ship(kind, side)));
        let obstacles = library.asteroids.iter().map(|corners| asteroid(corners)).chain([container()]);
        let sections = vec![
            own(Side::Rebel),
            own(Side::Imperial),
            TraySection::new(tr!("free-section-obstacles"), obstacles.chain(BOMBS.map(bomb))),
            TraySection::new(tr!("free-section-tokens"), MARKERS.into_iter().chain(["shield", "damage"]).map(token)),
            TraySection::new(tr!("free-section-captured"), captured),
        ];
        Some((tr!("free-tray-xwing"), sections))
    }

    fn picture(piece: &Piece) -> Option<Collage> {
        let (source, span) = (piece.picture.as_str(), piece.shape.span());
        Some(match source.split_once('/')? {
            ("ships", _) => {
                let size = if span >= Size::Large.side() { Size::Large } else { Size::Small };
                let side = if piece.colour == Colour::Cool { Side::Imperial } else { Side::Rebel };
                let arcs = match piece.reach {
                    Reach::FrontAndRear(_) => Arcs::FrontAndRear,
                    Reach::Turret(_) => Arcs::Turret,
                    _ => Arcs::Front,
                };
                let plate = bases::plate_art(size, side, arcs);
                Collage::new(size.side(), 3.0)
                    .paste(&plate.source, plate.width.into())
                    .paste(source, size.side() * 0.94)
            }
            ("xwing", "asteroid") => {
                let rock = bases::asteroid_art(&Outline::new(piece.shape.corners())?);
                Collage::new(span, 1.0).paste(&rock.source, rock.width.into())
            }
            ("xwing", "container") => {
                Collage::new(CONTAINER_WIDTH, 1.5).place(source, CONTAINER_WIDTH + 3.0, "rotate(180)", Color32::WHITE)
            }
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
                    pieces.extend(tokens_behind(flown, pose, world.resource()));
                    let lost = flown.max_hull.saturating_sub(flown.hull);
                    let damage = lost.saturating_add(flown.max_shields.saturating_sub(flown.shields));
                    let label = figure_label(Some(number(id)), damage);
                    Piece { name: name_of(&flown.pilot.name), label, ..ship(&flown.kind, flown.side) }
                }
                xwing::Piece::Container(id) => Piece { label: text::container_letter(id), ..container() },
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
