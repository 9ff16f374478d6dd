//! The pictures and colliders of bases and asteroids, made from the rules' own shapes.

use std::fmt::Write;

use bevy::prelude::Vec2;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Convex, Outline, Point, Pose};
use rangeband_mat::Art;
use rangeband_ui::theme::{INK, mix};
use rangeband_xwing::{FiringArc, ObjectId, Ship, Side, Size, View};

use crate::games::xwing::window::{colour, pictures};

const ORIGIN: Pose = Pose { x: 0.0, y: 0.0, heading: 0.0 };

fn vec2(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

/// SVG has y down.
fn path(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().fold("M".to_owned(), |mut path, point| {
        let _ = write!(path, "{:.2} {:.2} ", point.x, -point.y);
        path
    }) + "Z"
}

fn square_picture(reach: f64, body: &str) -> Art {
    let side = 2.0 * reach;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{reach} -{reach} {side} {side}" stroke-linejoin="round">{body}</svg>"#
    );
    Art::new(svg, side)
}

pub fn base_art(ship: &Ship) -> Art {
    plate_art(ship.size(), ship.side, &ship.kind.arcs, ship.kind.turret)
}

pub fn plate_art(size: Size, side: Side, arcs: &[FiringArc], is_turret: bool) -> Art {
    let half = size.length().max(size.width()) / 2.0;
    let hex = |colour: egui::Color32| colour.to_hex()[..7].to_owned();
    let (bright, dark) = (hex(colour(side)), hex(mix(INK, colour(side), 0.14)));
    let outline = |shape: &Convex| path(shape.points().iter().copied());
    let guides: String = size.guides(ORIGIN).map(|guide| outline(&guide)).collect();
    let plate = outline(&Convex::rectangle(ORIGIN, size.width() - 1.2, size.length() - 1.2));
    let mut body = format!(
        r#"<path d="{guides}" fill="{bright}"/><path d="{plate}" fill="{dark}" fill-opacity="0.92" stroke="{bright}" stroke-width="1.2"/>"#
    );
    if matches!(size, Size::Token { .. }) {
        return square_picture(half + 3.0, &body);
    }

    let spread = half * (size.arc_degrees() / 2.0).to_radians().tan();
    let wedge = |ahead: f64| path([Point::new(0.0, 0.0), Point::new(-spread, ahead), Point::new(spread, ahead)]);
    let _ = write!(
        body,
        r#"<path d="{}" fill="{bright}" fill-opacity="0.38" stroke="{bright}" stroke-width="0.6"/>"#,
        wedge(half)
    );
    let dashed = format!(r#"fill="none" stroke="{bright}" stroke-width="0.8" stroke-dasharray="3 2.5""#);
    if arcs.iter().any(|&arc| arc != FiringArc::Front) {
        let _ = write!(body, r#"<path d="{}" {dashed}/>"#, wedge(-half));
    }
    if is_turret {
        let _ = write!(body, r#"<circle r="{}" {dashed}/>"#, half * 0.9);
    }
    square_picture(half + 3.0, &body)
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

pub fn asteroid_art(shape: &Outline) -> Art {
    let points = shape.points();
    let reach = points.iter().map(|point| point.length()).fold(0.0, f64::max);
    let outline = path(points.iter().copied());
    let top = path(points.iter().map(|&point| point * 0.62 + Point::new(-2.0, 2.0)));
    let mut body = format!(
        r##"<linearGradient id="g" x1="0" y1="0" x2="1" y2="1"><stop offset="0" stop-color="#8D8794"/><stop offset="1" stop-color="#3F3B4D"/></linearGradient><path d="{outline}" fill="url(#g)" stroke="#B9B3C4" stroke-width="0.8"/><path d="{top}" fill="#A9A3B2" fill-opacity="0.4"/>"##
    );
    for (index, point) in points.iter().enumerate().step_by(3) {
        let (at, radius) =
            (*point * (0.3 + 0.1 * (index % 4) as f64), point.length() * (0.09 + 0.03 * (index % 5) as f64));
        let _ = write!(
            body,
            r##"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" fill="#353142" fill-opacity="0.55" stroke="#B9B3C4" stroke-opacity="0.35" stroke-width="0.5"/>"##,
            at.x, -at.y
        );
    }
    square_picture(reach.ceil() + 1.0, &body)
}

pub fn outline_collider(shape: &Outline) -> Collider {
    let corners = Vec::from_iter(shape.points().iter().copied().map(vec2));
    let count = corners.len() as u32;
    Collider::convex_decomposition(&corners, &Vec::from_iter((0..count).map(|corner| [corner, (corner + 1) % count])))
}
