//! Space Alert's pieces on the free table. The game has no scale, so one unit of its diagram is a millimetre.

use std::fmt::Write;

use std::sync::Arc;

use bevy::prelude::World;
use egui::{Color32, Pos2, Rect, pos2, vec2};
use rangeband_free_table::{Colour, Counter, Ground, Layout, MatSurface, Piece, Pool, Shape, Sheet};
use rangeband_mat::{Collage, Token};
use rangeband_space_alert::{
    Action, Element, Lane, Mark, Mode, SpaceAlert, Station, Store, System, ThreatCard, Tile, Trajectory, View, Zone,
};
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::{INK, LINE, RAISED, TEXT, WELL, mix};

use super::scene::diagram;
use super::scene::pictures::threat_art;
use super::scene::pieces::{self, DamageTile, Kind};
use super::{Table, lane_colour};
use crate::games::free_table::export::{FreeTableExport, GameTray, TraySection, ink, stands_for};
use crate::games::space_alert::text;

/// The ship without its flames.
const HULL: Rect = Rect::from_min_max(pos2(6.0, 386.0), pos2(650.0, 722.0));
const LANES: [Colour; 4] = [Colour::Red, Colour::Plain, Colour::Cool, Colour::Violet];
const CREW: [Colour; 5] = [Colour::Warm, Colour::Green, Colour::Violet, Colour::Pink, Colour::Cyan];
const ACTIONS: [(Action, &str); 7] = [
    (Action::A, "a"),
    (Action::B, "b"),
    (Action::C, "c"),
    (Action::Bots, "battlebots"),
    (Action::Red, "red"),
    (Action::Blue, "blue"),
    (Action::Lift, "lift"),
];

fn piece(name: String, picture: &str, shape: Shape) -> Piece {
    Piece::new(name, format!("space-alert/{picture}"), shape)
}

fn hull() -> Piece {
    piece(tr!("free-hull"), "hull", Shape::Rectangle { width: HULL.width().into(), length: HULL.height().into() })
}

fn track_length(trajectory: Trajectory) -> f64 {
    f64::from(diagram::SQUARE_PITCH) * f64::from(trajectory.length())
}

fn track(trajectory: Trajectory) -> Piece {
    let (number, shape) = (trajectory.number(), Shape::Rectangle { width: 34.0, length: track_length(trajectory) });
    piece(tr!("free-trajectory", number = number), &format!("trajectory-{number}"), shape)
}

fn pawn(index: usize) -> Piece {
    let plain = piece(tr!("sa-member", number = index + 1), "pawn", Shape::Disc { diameter: 36.0 });
    Piece { colour: CREW[index % CREW.len()], ..plain }
}

fn cube() -> Piece {
    piece(tr!("free-cube"), "cube", Shape::Disc { diameter: 16.0 })
}

fn tile(tile: Tile) -> Piece {
    let shape = Shape::Rectangle { width: 24.0, length: 26.0 };
    piece(tr!("free-tile", tile = tile.word()), &format!("damage-{}", tile.word()), shape)
}

fn threat(card: &ThreatCard, lane: Lane) -> Piece {
    let shape = Shape::Disc { diameter: if lane == Lane::Internal { 36.0 } else { 50.0 } };
    let figures = vec![("shields".to_owned(), card.shield.to_string()), ("speed".to_owned(), card.speed.to_string())];
    let sheet =
        Sheet { figures, counters: vec![Counter::new("life", card.hit_points, card.hit_points)], ..Sheet::default() };
    let stands_for = stands_for::<SpaceAlert>(format!("threat/{}", card.code), None);
    Piece {
        colour: LANES[lane.index()],
        stands_for,
        sheet: sheet.into(),
        ..piece(name_of(&card.name), &threat_art(card), shape)
    }
}

fn plate(rect: Rect, corner: f32, fill: Color32, border: Color32) -> String {
    let (Pos2 { x, y }, width, height) = (rect.min, rect.width(), rect.height());
    let (fill, border) = (Collage::ink(fill), Collage::ink(border));
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}" stroke="{border}"/>"#
    )
}

fn draw_hull() -> Collage {
    let shift = -HULL.center().to_vec2();
    let at = |place: Pos2| format!("translate({} {})", place.x + shift.x, place.y + shift.y);
    let mut ship = Collage::new(HULL.width().into(), 6.0);
    ship = ship.place("space-alert/hull", diagram::HULL.width().into(), &at(diagram::HULL.center()), Color32::WHITE);
    for &station in Station::ALL {
        let (zone, colour) = (station.zone(), lane_colour(station.zone()));
        ship = ship.shapes(&plate(diagram::room(station).translate(shift), 10.0, mix(WELL, colour, 0.15), colour));
        let store = if station.is_upper() { Store::Shield } else { Store::Reactor };
        let sign = if station.is_upper() { "space-alert/system-shield" } else { "space-alert/action-b" };
        ship = ship.place(sign, 20.0, &at(diagram::cube(store, zone, 0) - vec2(0.0, 36.0)), colour);
        for (&system, letter) in System::ALL.iter().zip(["a", "b", "c"]) {
            let button = diagram::button(station, system);
            ship = ship.shapes(&plate(button.translate(shift), 6.0, INK, INK));
            ship = ship.place(&format!("space-alert/action-{letter}"), 16.0, &at(button.center()), TEXT);
        }
    }
    let slots = Zone::ALL.iter().flat_map(|&zone| (0..Tile::ALL.len()).map(move |index| diagram::tile(zone, index)));
    let slot = |place| plate(Rect::from_center_size(place + shift, vec2(24.0, 26.0)), 5.0, RAISED, LINE);
    ship.shapes(&slots.map(slot).collect::<String>())
}

fn draw_track(trajectory: Trajectory, colour: Color32) -> Collage {
    let mut squares = String::new();
    for square in 1..=trajectory.length() {
        let y = diagram::SQUARE_PITCH * (f32::from(trajectory.length() + 1) / 2.0 - f32::from(square));
        let rect = Rect::from_center_size(pos2(0.0, y), diagram::SQUARE);
        let Some(mark) = trajectory.mark(square) else {
            squares += &plate(rect, 4.0, mix(INK, colour, 0.16), mix(INK, colour, 0.5));
            continue;
        };
        // Pictures have no type, so the letters are strokes.
        let letter = match mark {
            Mark::X => "M-4 -5L4 5M4 -5L-4 5",
            Mark::Y => "M-4 -5L0 0L4 -5M0 0V5",
            Mark::Z => "M-4 -5H4L-4 5H4",
        };
        let (plate, ink) = (plate(rect.expand2(vec2(2.5, 0.5)), 5.0, colour, colour), Collage::ink(INK));
        let _ = write!(
            squares,
            r#"{plate}<path transform="translate(0 {y})" d="{letter}" fill="none" stroke="{ink}" stroke-width="2"/>"#
        );
    }
    Collage::new(track_length(trajectory), 1.0).shapes(&squares)
}

fn figure(view: &View, shown: &pieces::Piece) -> Option<Piece> {
    Some(match shown.kind {
        Kind::Cube(..) | Kind::SpareCube(_) => cube(),
        Kind::Crew(member) => Piece { name: text::Names::of(view).member(member), ..pawn(member.index()) },
        Kind::Threat(id) | Kind::Intruder(id, _) => {
            let it = view.mission.threats().get(id.index())?;
            let mut piece = threat(&it.card, it.lane);
            if let Some(state) = view.state() {
                Arc::make_mut(&mut piece.sheet).counters =
                    vec![Counter::new("life", state.hit_points_left(id, &it.card), it.card.hit_points)];
            }
            Piece { label: it.turn.to_string(), ..piece }
        }
    })
}

impl FreeTableExport for SpaceAlert {
    fn tray() -> Option<GameTray> {
        let threats = |lane| {
            let cards = ThreatCard::base_game().iter().filter(move |it| it.is_internal() == (lane == Lane::Internal));
            cards.map(move |card| threat(card, lane))
        };
        let craft = |id| piece(tr!(&format!("free-{id}")), &format!("system-{id}"), Shape::Disc { diameter: 28.0 });
        let card = |(action, id)| {
            piece(text::action(action), &format!("action-{id}"), Shape::Rectangle { width: 28.0, length: 40.0 })
        };
        let crew = (0..CREW.len()).map(pawn).chain([cube()]).chain(["interceptors", "rocket"].map(craft));
        let sections = vec![
            TraySection::new(tr!("free-section-ship"), [hull()].into_iter().chain(Trajectory::ALL.map(track))),
            TraySection::new(tr!("free-section-crew"), crew),
            TraySection::new(tr!("free-section-tiles"), Tile::ALL.iter().copied().map(tile)),
            TraySection::new(tr!("free-section-actions"), ACTIONS.map(card)),
            TraySection::new(tr!("free-section-external"), threats(Lane::Red)),
            TraySection::new(tr!("free-section-internal"), threats(Lane::Internal)),
        ];
        Some(GameTray {
            name: tr!("sa-menu-title"),
            sections,
            decks: Vec::new(),
            load: None,
            dice: Pool([0, 0, 1]),
            ground: Ground::Space,
        })
    }

    fn picture(piece: &Piece) -> Option<Collage> {
        let (source, colour) = (piece.picture.as_str(), ink(piece.colour));
        let name = source.strip_prefix("space-alert/")?;
        let ring = plate(Rect::from_center_size(Pos2::ZERO, vec2(24.0, 24.0)), 12.0, mix(WELL, colour, 0.12), colour);
        let card = plate(Rect::from_center_size(Pos2::ZERO, vec2(27.0, 39.0)), 5.0, TEXT, LINE);
        Some(match name.split_once('-').unwrap_or((name, "")) {
            ("hull", _) => draw_hull(),
            ("trajectory", number) => draw_track(Trajectory::try_from(number.parse::<u8>().ok()?).ok()?, colour),
            ("pawn", _) => Collage::new(36.0, 6.0).place(source, 48.0, "", colour),
            ("cube", _) => Collage::new(16.0, 7.0).paste(source, 30.0),
            ("damage", _) => Collage::new(26.0, 1.0).paste(source, 26.0),
            ("action", _) => Collage::new(40.0, 1.0).shapes(&card).place(source, 22.0, "", INK),
            (kind, _) => Collage::new(25.0, 0.5)
                .shapes(&ring)
                .paste(source, if kind.starts_with("threat") { 20.0 } else { 16.0 }),
        })
    }

    fn copy(world: &mut World) -> Layout {
        let (mut figures, mut tiles) =
            (world.query::<(&pieces::Piece, &Token)>(), world.query::<(&DamageTile, &Token)>());
        let view = world.resource::<Table>().view();
        let fixed = |piece, at| Piece { pose: diagram::pose(at), locked: true, ..piece };
        let lanes = Lane::ALL.iter().map(|&lane| {
            let trajectory = view.mission.trajectory(lane);
            let middle = diagram::square(lane, 1).lerp(diagram::square(lane, trajectory.length()), 0.5);
            let mut piece = fixed(Piece { colour: LANES[lane.index()], ..track(trajectory) }, middle);
            if lane == Lane::Internal {
                // It lies across the table, and its squares are further apart.
                let scale =
                    f64::from(diagram::square(lane, 1).distance(diagram::square(lane, 2)) / diagram::SQUARE_PITCH);
                piece.shape = Shape::Rectangle { width: 34.0 * scale, length: track_length(trajectory) * scale };
                piece.pose.heading = 270.0;
            }
            piece
        });
        let figures =
            figures.iter(world).filter_map(|(shown, token)| Some(Piece { pose: token.rest(), ..figure(view, shown)? }));
        // A test run's tiles are only counted.
        let face = |drawn| if view.mission.mode == Mode::TestRun { Tile::Structure } else { drawn };
        let tiles = tiles.iter(world).map(|(drawn, token)| Piece { pose: token.rest(), ..tile(face(drawn.1)) });
        let mat = MatSurface { ground: Ground::Space, width: diagram::SIZE.x.into(), depth: diagram::SIZE.y.into() };
        let pieces = [fixed(hull(), HULL.center())].into_iter().chain(lanes).chain(figures).chain(tiles).collect();
        Layout { mat, pieces, ..Layout::default() }
    }
}
