//! The pictures and colliders of bases and asteroids, made from the rules' own shapes.

use std::fmt::Write;
use std::sync::{Mutex, PoisonError};

use bevy::prelude::Vec2;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Convex, Outline, Point, Pose};
use rangeband_mat::{Art, Collage};
use rangeband_ui::art;
use rangeband_ui::theme::{INK, SHIELD, TEXT, hex, mix};
use rangeband_xwing::{BULLSEYE_WIDTH, FiringArc, ObjectId, Ship, Side, Size, View};

use crate::games::xwing::window::{colour, pictures};

pub const HULL: egui::Color32 = hex(0xFFF3D6);
const ORIGIN: Pose = Pose { x: 0.0, y: 0.0, heading: 0.0 };

fn vec2(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

/// SVG has y down.
pub(super) fn path(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().fold("M".to_owned(), |mut path, point| {
        let _ = write!(path, "{:.2} {:.2} ", point.x, -point.y);
        path
    }) + "Z"
}

pub(super) fn square_picture(reach: f64, body: &str) -> Art {
    let side = 2.0 * reach;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{reach} -{reach} {side} {side}" stroke-linejoin="round">{body}</svg>"#
    );
    Art::new(svg, side)
}

/// The base of a ship in play. It is made once for each kind of base, so it may be asked for in every frame.
pub fn base_art(ship: &Ship) -> Art {
    type Kind = (Size, Side, [bool; 3], bool);
    static MADE: Mutex<Vec<(Kind, Art)>> = Mutex::new(Vec::new());
    let kind = (ship.size(), ship.side, printed_arcs(&ship.kind.arcs), ship.kind.turret);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, art)) = made.iter().find(|known| known.0 == kind) {
        return art.clone();
    }
    let plate = plate_art(ship.size(), ship.side, &ship.kind.arcs, ship.kind.turret);
    let art = Art { source: art::named(&plate.source), ..plate };
    made.push((kind, art.clone()));
    art
}

/// Whether the base has a rear arc, side arcs and a bullseye printed on it.
fn printed_arcs(arcs: &[FiringArc]) -> [bool; 3] {
    let has = |arc| arcs.contains(&arc);
    [has(FiringArc::Rear) || has(FiringArc::Special), has(FiringArc::Sides), has(FiringArc::Bullseye)]
}

/// How much of a base's rear the strip for its number and its life takes.
pub fn strip_depth(size: Size) -> f64 {
    if size == Size::Large { 12.6 } else { (size.length() * 0.28).min(10.9) }
}

/// How wide a miniature's picture is, and how far ahead of the base's centre. It reaches from the strip to the front.
pub fn figure_place(size: Size) -> (f64, f64) {
    /// The share of a picture that the longest miniature fills.
    const FILLED: f64 = 0.88;
    let depth = size.length() - strip_depth(size);
    let length = (depth + 1.0).min(size.width());
    (length / FILLED, (size.length() - length).min(strip_depth(size)) / 2.0)
}

pub fn plate_art(size: Size, side: Side, arcs: &[FiringArc], is_turret: bool) -> Art {
    let (across, half, strip) = (size.width() / 2.0, size.length() / 2.0, strip_depth(size));
    let shade = |towards, share| Collage::ink(mix(colour(side), towards, share));
    let (bright, pale, deep) = (shade(INK, 0.0), shade(TEXT, 0.5), shade(INK, 0.25));
    let (front, rear) = (shade(INK, 0.76), shade(INK, 0.92));
    let guides: String = size.guides(ORIGIN).map(|guide| path(guide.points().iter().copied())).collect();
    let (width, length) = (size.width(), size.length());
    let mut body = format!(
        r#"<linearGradient id="plate" x2="0" y2="1"><stop stop-color="{front}"/><stop offset="1" stop-color="{rear}"/></linearGradient>
<linearGradient id="arc" x2="0" y2="1"><stop stop-color="{bright}" stop-opacity="0.78"/><stop offset="1" stop-color="{bright}" stop-opacity="0.2"/></linearGradient>
<linearGradient id="rim" x2="0" y2="1"><stop stop-color="{pale}"/><stop offset="0.3" stop-color="{bright}"/><stop offset="1" stop-color="{deep}"/></linearGradient>
<path d="{guides}" fill="{bright}"/><rect x="-{across}" y="-{half}" width="{width}" height="{length}" rx="1.7" fill="url(#plate)"/>"#
    );
    let spread = half * (size.arc_degrees() / 2.0).to_radians().tan();
    let wedge = |ahead: f64| path([Point::new(0.0, 0.0), Point::new(-spread, ahead), Point::new(spread, ahead)]);
    let (line, dashes) = (format!(r#"stroke="{bright}" stroke-width="0.7""#), r#"stroke-dasharray="2.9 2.3""#);
    if spread > 0.0 {
        let _ = write!(body, r#"<path d="{}" fill="url(#arc)" {line}/>"#, wedge(half));
    }
    let [has_rear, has_sides, has_bullseye] = printed_arcs(arcs);
    for side in [-1.0, 1.0].into_iter().filter(|_| has_sides) {
        let corners = [(0.0, 0.0), (spread, half), (across, half), (across, 0.0)];
        let arc = path(corners.map(|(x, y)| Point::new(side * x, y)));
        let _ = write!(body, r#"<path d="{arc}" fill="{bright}" fill-opacity="0.3" {line} {dashes}/>"#);
    }
    if has_bullseye {
        let left = BULLSEYE_WIDTH / 2.0;
        let _ = write!(
            body,
            r#"<path d="M-{left} 0V-{half}H{left}V0" fill="{pale}" fill-opacity="0.45" stroke="{pale}" stroke-width="0.9"/>"#
        );
    }
    if has_rear {
        let _ = write!(body, r#"<path d="{}" fill="{bright}" fill-opacity="0.3" {line} {dashes}/>"#, wedge(-half));
    }
    if is_turret && spread > 0.0 {
        let _ = write!(body, r#"<circle r="{}" fill="none" {line} {dashes}/>"#, half * 0.9);
    }
    let _ = write!(
        body,
        r##"<rect x="-{across}" y="{top}" width="{width}" height="{strip}" rx="1.7" fill="#070A12"/>
<path d="M-{across} {top}H{across}" stroke="{bright}" stroke-width="0.4" opacity="0.5"/>
<rect x="{}" y="{}" width="{}" height="{}" rx="1.4" fill="none" stroke="url(#rim)" stroke-width="1.14"/>"##,
        0.57 - across,
        0.57 - half,
        width - 1.14,
        length - 1.14,
        top = half - strip,
    );
    square_picture(half.max(across) + 3.0, &body)
}

/// Bars of hull and shields for a base's strip, where nothing is painted over it.
pub fn life_art(ship: &Ship) -> Art {
    life_bars(ship.size(), (ship.hull, ship.max_hull), (ship.shields, ship.max_shields))
}

/// Each is what is left, and the most.
pub fn life_bars(size: Size, hull: (u8, u8), shields: (u8, u8)) -> Art {
    let mut body = String::new();
    let (width, strip) = (size.width() - 8.0, strip_depth(size));
    let rows = [(hull.0, hull.1, HULL, 0.68), (shields.0, shields.1, SHIELD, 0.32)];
    for (left, most, ink, height) in rows.into_iter().filter(|row| row.1 > 0) {
        let start = format!("M{} {}", -width / 2.0, size.length() / 2.0 - strip * height);
        for (length, opacity) in [(width, 0.25), (width * f64::from(left) / f64::from(most), 1.0)] {
            let ink = Collage::ink(ink);
            let _ =
                write!(body, r#"<path d="{start}h{length}" stroke="{ink}" stroke-width="2.8" opacity="{opacity}"/>"#);
        }
    }
    square_picture(size.length().max(size.width()) / 2.0, &body)
}

pub fn base_collider(size: Size) -> Collider {
    let part = |shape: &Convex| {
        let bounds = shape.bounds();
        let half = vec2(bounds.max - bounds.min) / 2.0;
        (vec2(bounds.centre()), 0.0, Collider::cuboid(half.x, half.y))
    };
    Collider::compound([size.base(ORIGIN)].into_iter().chain(size.guides(ORIGIN)).map(|it| part(&it)).collect())
}

/// A disc's picture fills it. A rectangle's has a margin, which lies outside it.
pub fn object_art(view: &View, object: ObjectId) -> Art {
    let kind = view.kind_of(object);
    Art::new(pictures::of_object(view, object), f64::from(kind.width) + if kind.length.is_some() { 3.0 } else { 0.0 })
}

/// Faces that slope from the true outline up to a cratered top, lit from one corner.
pub fn asteroid_art(shape: &Outline) -> Art {
    let points = shape.points();
    let reach = points.iter().map(|point| point.length()).fold(0.0, f64::max);
    let (outline, light) = (path(points.iter().copied()), Point::new(-0.7, 0.7));
    let mut body = format!(
        r##"<radialGradient id="rock" cx="0.32" cy="0.28" r="0.85"><stop stop-color="#B3AAB4"/><stop offset="0.5" stop-color="#6F687C"/><stop offset="1" stop-color="#2C2939"/></radialGradient>
<linearGradient id="pit" x2="1" y2="1"><stop stop-color="#211E2C" stop-opacity="0.85"/><stop offset="0.65" stop-color="#5B5568" stop-opacity="0.6"/><stop offset="1" stop-color="#D8D2E2" stop-opacity="0.7"/></linearGradient>
<path d="{outline}" fill="url(#rock)"/>"##
    );
    let raised = |index: usize| points[index % points.len()] * (0.6 + 0.06 * (index % points.len() * 7 % 4) as f64);
    for (index, &from) in points.iter().enumerate() {
        let to = points[(index + 1) % points.len()];
        let outwards = (to - from).direction().right();
        let lit = outwards.dot(light) * outwards.dot(from + to).signum();
        let (face, ink) =
            (path([from, to, raised(index + 1), raised(index)]), if lit > 0.0 { "#F2EAE4" } else { "#0A0E18" });
        let _ = write!(body, r#"<path d="{face}" fill="{ink}" opacity="{:.2}"/>"#, 0.04 + lit.abs() * 0.26);
    }
    for (index, point) in points.iter().enumerate().step_by(2) {
        let at = *point * (0.22 + 0.11 * (index * 3 % 5) as f64);
        let radius = point.length() * (0.05 + 0.035 * (index / 2 % 4) as f64);
        let _ = write!(body, r#"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" fill="url(#pit)"/>"#, at.x, -at.y);
    }
    square_picture(reach.ceil() + 1.0, &body)
}

pub fn outline_collider(shape: &Outline) -> Collider {
    let corners = Vec::from_iter(shape.points().iter().copied().map(vec2));
    let count = corners.len() as u32;
    Collider::convex_decomposition(&corners, &Vec::from_iter((0..count).map(|corner| [corner, (corner + 1) % count])))
}
