//! The strip at the rear of a base, which carries the ship's number, its life and its skill.

use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};
use rangeband_geometry::Point;
use rangeband_ui::paint;
use rangeband_ui::theme::{self, INK, MUTED, SHIELD, TEXT};
use rangeband_xwing::{Ship, Size};

use super::bases::{HULL, strip_depth};
use super::miniature::Placing;
use crate::games::xwing::window::{colour, number, tone};

/// In points. Narrower pips could not be counted, so they give way to a bar.
const NARROWEST_PIP: f32 = 3.6;
/// On a base narrower than this, in points, a number would hide the miniature.
const NARROWEST_NUMBERED: f32 = 22.0;

/// How much a base shows at some zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The number, with tokens as dots.
    Least,
    /// Life as bars, and no skill.
    Bars,
    Full,
}

impl Detail {
    /// The least scale for each: a small base is then 44 and 60 points wide.
    pub const BARS_FROM: f32 = 1.1;
    pub const FULL_FROM: f32 = 1.5;

    pub fn at(scale: f32) -> Self {
        match scale {
            _ if scale >= Self::FULL_FROM => Self::Full,
            _ if scale >= Self::BARS_FROM => Self::Bars,
            _ => Self::Least,
        }
    }
}

/// The radius of the number's sign, in points.
pub fn sign_radius(size: Size, scale: f32) -> f32 {
    (strip_depth(size) as f32 * scale * 0.43).clamp(6.3, 28.0)
}

pub fn paint_strip(painter: &Painter, placing: Placing, ship: &Ship) {
    let (size, scale, detail) = (ship.size(), placing.scale, Detail::at(placing.scale));
    let (width, radius) = (size.width() as f32 * scale, sign_radius(size, scale));
    if width < NARROWEST_NUMBERED {
        return;
    }
    let (depth, inset) = (strip_depth(size) as f32 * scale, radius * 1.12 + 0.5);
    let middle = placing.moved_to(Point::new(0.0, f64::from((depth / 2.0).max(inset) / scale) - size.length() / 2.0));
    let along = |points: f32| middle.moved_to(Point::new((points / scale).into(), 0.0));
    let font = theme::bold((radius * 1.45).round().max(12.0));
    if detail > Detail::Least {
        let left = 2.0 * inset - width / 2.0;
        let right = if detail == Detail::Full { width / 2.0 - 1.9 * inset } else { width / 2.0 - 4.0 };
        paint_life(painter, along((left + right) / 2.0), vec2(right - left, depth), ship, detail);
    }
    if detail == Detail::Full {
        let at = along(width / 2.0 - inset).centre;
        let across = if ship.skill > 9 { 0.98 } else { 0.78 };
        let corners = [(-across, -0.86), (across, -0.86), (across, 0.6), (0.0, 1.04), (-across, 0.6)];
        let pennant = corners.map(|(x, y)| at + vec2(x, y) * radius);
        painter.add(Shape::convex_polygon(pennant.into(), TEXT, Stroke::new(1.0, INK)));
        paint::text(painter, at - vec2(0.0, 0.5), Align2::CENTER_CENTER, &ship.skill.to_string(), font.clone(), INK);
    }
    let at = along(inset - width / 2.0).centre;
    let radius = if number(ship.id).len() > 1 { (radius * 1.12).max(8.4) } else { radius };
    paint::emblem(painter, at, radius, tone(ship.side), colour(ship.side), Stroke::new(1.0, INK));
    paint::text(painter, at, Align2::CENTER_CENTER, &number(ship.id), font, INK);
}

/// Hull over shields, read from the left of the screen whichever way the ship points.
fn paint_life(painter: &Painter, middle: Placing, room: egui::Vec2, ship: &Ship, detail: Detail) {
    let turn = middle.turn + if middle.turn.cos() < -1e-3 { std::f32::consts::PI } else { 0.0 };
    let upright = Placing { turn, scale: 1.0, ..middle };
    let pitch = (room.x / f32::from(ship.max_hull.max(ship.max_shields).max(1))).min(room.y * 0.38);
    let (rise, height) = if ship.max_shields > 0 { (room.y * 0.2, room.y * 0.32) } else { (0.0, room.y * 0.42) };
    let rows = [(ship.hull, ship.max_hull, HULL, rise, false), (ship.shields, ship.max_shields, SHIELD, -rise, true)];
    for (left, most, ink, rise, is_pointed) in rows.into_iter().filter(|row| row.1 > 0) {
        let at = |x: f32, y: f32| upright.at(Point::new(x.into(), (rise + y).into()));
        if detail < Detail::Full || pitch < NARROWEST_PIP {
            let (start, share) = (1.0 - room.x / 2.0, f32::from(left) / f32::from(most));
            for (share, ink) in [(1.0, ink.gamma_multiply(0.25)), (share, ink)] {
                let ends = [at(start, 0.0), at(start + (room.x - 2.0) * share, 0.0)];
                painter.line_segment(ends, Stroke::new(height * 0.8, ink));
            }
            continue;
        }
        for pip in 0..most {
            let (x, across, up) = ((f32::from(pip) - f32::from(most - 1) / 2.0) * pitch, pitch * 0.38, height / 2.0);
            let mut corners = vec![at(x - across, up), at(x + across, up)];
            match is_pointed {
                true => corners.extend([at(x + across, -0.2 * up), at(x, -1.1 * up), at(x - across, -0.2 * up)]),
                false => corners.extend([at(x + across, -up), at(x - across, -up)]),
            }
            painter.add(pip_shape(corners, (pip < left).then_some(ink)));
        }
    }
}

/// One that is lost is hollow.
fn pip_shape(corners: Vec<Pos2>, fill: Option<Color32>) -> Shape {
    match fill {
        Some(fill) => Shape::convex_polygon(corners, fill, Stroke::NONE),
        None => Shape::closed_line(corners, Stroke::new(0.8, MUTED.gamma_multiply(0.8))),
    }
}
