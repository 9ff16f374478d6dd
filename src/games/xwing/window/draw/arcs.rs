//! Range bands and firing arcs.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::{Align2, Color32, Painter, Shape, Stroke};
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::{Arcs, BAND_WIDTH, Piece, Ship, Weapon};

use crate::games::xwing::window::pieces::Shows;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::ranges::FARTHEST_BAND;
use crate::games::xwing::window::{Table, colour};
use crate::mat::{Mat, Token, Tools, marks};
use crate::overlay::paint;
use crate::overlay::theme::{self, TEXT, mix};
use crate::window::Canvas;

/// The spot on a ray from a base's centre that is `distance` from the base. Bands follow the base's edge.
fn reach(half: f64, degrees: f64, distance: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (major, minor) = (sin.abs().max(cos.abs()), sin.abs().min(cos.abs()));
    let past_side = (half + distance) / major;
    let along = half * (major + minor);
    let past_corner = || along + (along * along - 2.0 * half * half + distance * distance).max(0.0).sqrt();
    Point::new(sin, cos) * if past_side * minor <= half { past_side } else { past_corner() }
}

struct Fan {
    half: f64,
    pose: Pose,
    colour: Color32,
}

impl Fan {
    fn draw(&self, painter: &Painter, mat: &Mat, degrees: f64, (nearest, farthest): (u8, u8), strength: f32) {
        let steps = (degrees / 3.0) as u32;
        let spot = |turn: f64, band: f64| mat.screen(self.pose.to_table(reach(self.half, turn, band * BAND_WIDTH)));
        let ring = |band: u8| {
            Vec::from_iter(
                (0..=steps).map(|step| spot(degrees * (f64::from(step) / f64::from(steps) - 0.5), band.into())),
            )
        };
        let line = Stroke::new(1.0, self.colour.gamma_multiply(0.35 + 0.55 * strength));
        for band in nearest.max(1)..=farthest.min(FARTHEST_BAND) {
            let (inner, outer) = (ring(band - 1), ring(band));
            marks::strip(
                painter,
                &inner,
                &outer,
                self.colour.gamma_multiply(strength * (0.34 - 0.08 * f32::from(band))),
            );
            if degrees < 360.0 {
                [0, steps as usize]
                    .into_iter()
                    .for_each(|end| _ = painter.line_segment([inner[end], outer[end]], line));
            }
            painter.add(Shape::line(outer, line));
            let at = spot(degrees.min(90.0) / 2.0 - 12.0 / f64::from(band), f64::from(band) - 0.25);
            if strength > 0.3 {
                paint::text(
                    painter,
                    at,
                    Align2::CENTER_CENTER,
                    &band.to_string(),
                    theme::bold(17.0),
                    mix(self.colour, TEXT, 0.7),
                );
            }
        }
    }
}

fn arcs_of(ship: &Ship, weapon: Option<Weapon>) -> (Arcs, (u8, u8)) {
    let secondary = ship.secondary_weapons().find(|&(slot, _)| weapon == Some(Weapon::Secondary(slot)));
    match secondary {
        Some((slot, weapon)) => {
            (if weapon.turret { Arcs::Turret } else { Arcs::Front }, ship.reach(Weapon::Secondary(slot)))
        }
        None => (if weapon.is_some() { ship.kind.arcs } else { Arcs::Turret }, (1, FARTHEST_BAND)),
    }
}

pub fn draw_range_bands(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    tools: Res<Tools>,
    preview: Res<Preview>,
    pieces: Query<(&Shows, &Token)>,
) {
    let Some((id, weapon)) = preview.measuring else { return };
    let ghost = preview.ghost.as_ref().filter(|ghost| ghost.ship == id).map(|ghost| ghost.flight.to);
    let Some(pose) =
        ghost.or(pieces.iter().find(|(shows, _)| shows.0 == Piece::Ship(id)).map(|(_, token)| token.pose()))
    else {
        return;
    };
    let (ship, painter) = (&table.view()[id], mat.painter(&canvas).with_clip_rect(mat.whole()));
    let (arcs, bands) = arcs_of(ship, weapon);
    let fan = Fan { half: ship.size().side() / 2.0, pose, colour: colour(ship.side) };
    if arcs == Arcs::Turret || tools.bands {
        fan.draw(&painter, &mat, 360.0, bands, if arcs == Arcs::Turret { 0.5 } else { 0.2 });
    }
    if arcs != Arcs::Turret {
        fan.draw(&painter, &mat, ship.size().arc_degrees(), bands, 1.0);
    }
    if arcs == Arcs::FrontAndRear {
        Fan { pose: pose.turned(180.0), ..fan }.draw(&painter, &mat, ship.size().arc_degrees(), bands, 0.7);
    }
}

#[cfg(test)]
mod tests {
    use rangeband_geometry::Convex;

    use super::*;

    #[test]
    fn a_drawn_band_is_where_the_rules_measure_it() {
        let base = Convex::rectangle(Pose::new(0.0, 0.0, 0.0), 80.0, 80.0);
        for degrees in 0..360 {
            let spot = reach(40.0, degrees.into(), 200.0);
            let gap = base.gap(&Convex::rectangle(Pose::new(spot.x, spot.y, 0.0), 1e-4, 1e-4));
            assert!((gap.length - 200.0).abs() < 1e-3, "{degrees}: {gap:?}");
        }
    }
}
