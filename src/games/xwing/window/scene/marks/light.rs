//! Glows, streaks, sparks and fireballs, in points on the screen.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2};
use rangeband_ui::theme::{GOLD, SHIELD, WARM, ease_out, hex, mix};

pub const WHITE_HOT: Color32 = hex(0xFFF6E0);
const CORNERS: u32 = 32;
/// Steps of this angle never line up, so what is scattered by it looks random and is the same in every frame.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Rings round a centre, which shade into each other. `colour` is given a ring's index and a direction.
fn rings(painter: &Painter, centre: Pos2, radii: &[f32], colour: impl Fn(usize, Vec2) -> Color32) {
    let mut mesh = Mesh::default();
    for (ring, &radius) in radii.iter().enumerate() {
        for corner in 0..CORNERS {
            let way = Vec2::angled(TAU * corner as f32 / CORNERS as f32);
            mesh.colored_vertex(centre + way * radius, colour(ring, way));
            if ring > 0 {
                let [this, next] = [corner, (corner + 1) % CORNERS].map(|corner| ring as u32 * CORNERS + corner);
                mesh.add_triangle(this, next, this - CORNERS);
                mesh.add_triangle(next, next - CORNERS, this - CORNERS);
            }
        }
    }
    painter.add(mesh);
}

pub fn glow(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let radii = [0.0, 0.3, 0.6, 1.0].map(|share| share * radius);
    rings(painter, centre, &radii, |ring, _| colour.gamma_multiply([1.0, 0.75, 0.28, 0.0][ring]));
}

/// A glow with a white heart.
pub fn flash(painter: &Painter, centre: Pos2, radius: f32, colour: Color32, strength: f32) {
    glow(painter, centre, radius, colour.gamma_multiply(strength));
    glow(painter, centre, radius * 0.5, WHITE_HOT.gamma_multiply(strength));
}

/// A line of light that fades towards its tail and its sides.
pub fn streak(painter: &Painter, tail: Pos2, head: Pos2, width: f32, colour: Color32) {
    let (mut mesh, ahead) = (Mesh::default(), (head - tail).normalized() * width);
    let neck = head.lerp(tail, 0.15);
    mesh.colored_vertex(neck, colour);
    let rim = [
        head + ahead,
        head + ahead.rot90(),
        tail + ahead.rot90() * 0.5,
        tail - ahead.rot90() * 0.5,
        head - ahead.rot90(),
    ];
    for (corner, nth) in rim.into_iter().zip(1..) {
        mesh.colored_vertex(corner, Color32::TRANSPARENT);
        mesh.add_triangle(0, nth, nth % 5 + 1);
    }
    painter.add(mesh);
}

/// Directions of uneven length, from a half to one.
fn scatter(count: u8) -> impl Iterator<Item = (u8, Vec2)> {
    (0..count).map(|nth| (nth, Vec2::angled(f32::from(nth) * GOLDEN_ANGLE) * (0.5 + f32::from(nth * 3 % 7) / 12.0)))
}

pub fn sparks(painter: &Painter, centre: Pos2, reach: f32, progress: f32, colour: Color32) {
    let (out, fade) = (ease_out(progress), (2.0 - 2.0 * progress).clamp(0.0, 1.0));
    for (nth, way) in scatter(18) {
        let ink = if nth % 3 == 0 { WHITE_HOT } else { colour };
        let ends = [0.95 - 0.3 * fade, 1.0].map(|share| centre + way * reach * out * share);
        painter.line_segment(ends, Stroke::new(1.6, ink.gamma_multiply(fade)));
    }
}

/// A wave that spreads to `radius`.
pub fn shock_wave(painter: &Painter, centre: Pos2, radius: f32, progress: f32, colour: Color32) {
    let (out, fade) = (radius * ease_out(progress), 1.0 - progress);
    rings(painter, centre, &[out * 0.7, out * 0.97, out], |ring, _| {
        colour.gamma_multiply([0.0, 0.6 * fade, 0.0][ring])
    });
}

/// A bubble that is brightest on the side that was struck.
pub fn shield(painter: &Painter, centre: Pos2, radius: f32, struck: Vec2, progress: f32) {
    let (radius, fade) = (radius * (0.92 + 0.14 * ease_out(progress)), (1.7 - 1.7 * progress).clamp(0.0, 1.0));
    rings(painter, centre, &[0.0, 0.65, 0.95, 1.0, 1.12].map(|share| share * radius), |ring, way| {
        let facing = if struck == Vec2::ZERO { 0.6 } else { 0.3 + 0.7 * way.dot(struck).max(0.0) };
        mix(SHIELD, Color32::WHITE, facing * 0.5).gamma_multiply([0.15, 0.25, 0.7, 1.0, 0.0][ring] * facing * fade)
    });
}

/// Fireballs that swell one after another and cool, with debris.
pub fn explosion(painter: &Painter, centre: Pos2, radius: f32, progress: f32) {
    // Flames first and then their hearts, so that no heart is dulled.
    for (share, hot, cool) in [(1.0, WARM, hex(0xE0401C)), (0.7, GOLD, WARM), (0.42, WHITE_HOT, GOLD)] {
        for (nth, way) in scatter(9) {
            let age = ((progress - f32::from(nth) * 0.035) / 0.72).clamp(0.0, 1.0);
            let (at, size) = (centre + way * radius * 0.6 * ease_out(age), radius * 0.8 * ease_out(age) * share);
            glow(painter, at, size, mix(hot, cool, age * age).gamma_multiply((3.0 - 3.0 * age).min(1.0)));
        }
    }
    flash(painter, centre, radius * 1.8, GOLD, (1.0 - progress * 3.5).max(0.0));
    for (nth, way) in scatter(12) {
        let at = centre - way * radius * 1.9 * ease_out(progress);
        let corner = |turn: f32| at + Vec2::angled(turn + progress * 7.0 + f32::from(nth)) * radius * 0.08;
        let fill = hex(0xAAB5C8).gamma_multiply((2.0 - 2.0 * progress).clamp(0.0, 1.0));
        painter.add(Shape::convex_polygon([0.0, 1.6, 3.6].map(corner).into(), fill, Stroke::NONE));
    }
    sparks(painter, centre, radius * 2.2, progress, GOLD);
}
