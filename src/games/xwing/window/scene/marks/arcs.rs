//! Range bands and firing arcs.

use std::ops::RangeInclusive;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Query, Res, ResMut};
use egui::{Align2, Color32, Pos2, Rect};
use rangeband_geometry::{Convex, Point, Pose};
use rangeband_mat::{Canvas, Fan, Mat, Token, Tools, lane};
use rangeband_text::tr;
use rangeband_ui::Chip;
use rangeband_xwing::{BAND_WIDTH, FiringArc, Piece, View};

use super::footprints::outline;

use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::crowd::Crowd;
use crate::games::xwing::window::scene::pieces::Shows;
use crate::games::xwing::window::scene::ranges::{FARTHEST_BAND, arcs_of};
use crate::games::xwing::window::{Table, colour};

/// The spot on a ray from a base's centre that is `distance` from the base. Bands follow the base's edge.
pub fn reach(half: f64, degrees: f64, distance: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (major, minor) = (sin.abs().max(cos.abs()), sin.abs().min(cos.abs()));
    let past_side = (half + distance) / major;
    let along = half * (major + minor);
    let past_corner = || along + (along * along - 2.0 * half * half + distance * distance).max(0.0).sqrt();
    Point::new(sin, cos) * if past_side * minor <= half { past_side } else { past_corner() }
}

/// The parts of the screen that footprints take, which a band's name keeps off.
fn footprints(mat: &Mat, view: &View, preview: &Preview) -> Vec<Rect> {
    let of_fan = preview.fan.iter().flat_map(|fan| fan.laid_out().map(|course| (fan.ship, course.forecast.flight.to)));
    let places =
        preview.places.iter().flat_map(|(ship, places)| places.iter().map(|it| (*ship, it.forecast.flight.to)));
    let planned = preview.planned.iter().map(|it| (it.ship, it.forecast.flight.to));
    let all = of_fan.chain(places).chain(planned);
    all.map(|(ship, pose)| Rect::from_points(&outline(mat, view[ship].size(), pose)).shrink(4.0)).collect()
}

/// The bands of one arc, or of the whole circle.
struct Spread {
    pose: Pose,
    /// Half of the base's length.
    half: f64,
    degrees: f64,
    bands: RangeInclusive<u8>,
    colour: Color32,
    strength: f32,
    is_named: bool,
    /// Out to the last band, if it lies in this arc.
    bullseye: Option<Convex>,
}

impl Spread {
    fn spot(&self, mat: &Mat, turn: f64, distance: f64) -> Pos2 {
        mat.screen(self.pose.to_table(reach(self.half, turn, distance)))
    }
}

#[derive(SystemParam)]
pub struct Measuring<'w, 's> {
    table: Res<'w, Table>,
    tools: Res<'w, Tools>,
    preview: Res<'w, Preview>,
    pieces: Query<'w, 's, (&'static Shows, &'static Token)>,
}

impl Measuring<'_, '_> {
    fn spreads(&self) -> Option<Vec<Spread>> {
        let (view, preview, (id, weapon)) = (self.table.view(), &self.preview, self.preview.measuring?);
        let ghost = preview.ghost.as_ref().filter(|ghost| ghost.ship == id).map(|ghost| ghost.flight.to);
        let pose = ghost.or(self
            .pieces
            .iter()
            .find(|(shows, _)| shows.0 == Piece::Ship(id))
            .map(|(_, token)| token.pose()))?;
        let mut ship = view[id].clone();
        ship.mobile_arc = preview.mobile_arc.filter(|it| it.0 == id).map_or(ship.mobile_arc, |it| it.1);
        // A token that cannot attack has nothing to show unless it is asked.
        (ship.has_a_dial() || ship.attack > 0 || self.tools.bands).then_some(())?;
        let (arcs, (nearest, farthest)) =
            (arcs_of(view, &ship, weapon), weapon.map_or((1, FARTHEST_BAND), |weapon| view.reach(&ship, weapon)));
        let spread = |pose, degrees, strength, is_named| Spread {
            pose,
            half: ship.size().length() / 2.0,
            degrees,
            bands: nearest.max(1)..=farthest.min(FARTHEST_BAND),
            colour: colour(ship.side),
            strength,
            is_named,
            bullseye: ship.kind.bullseye(pose, f64::from(FARTHEST_BAND) * BAND_WIDTH).filter(|_| is_named),
        };
        let all_round = (arcs.is_none() || self.tools.bands && !self.table.is_real_table())
            .then(|| spread(pose, 360.0, if arcs.is_none() { 0.5 } else { 0.2 }, arcs.is_none()));
        let spans = arcs.into_iter().flatten().filter(|span| span.arc == FiringArc::Front || span.turn != 0.0);
        let of_arcs = spans.map(|span| {
            let is_front = span.arc == FiringArc::Front;
            spread(pose.turned(span.turn), span.degrees, if is_front { 0.9 } else { 0.65 }, is_front)
        });
        Some(all_round.into_iter().chain(of_arcs).collect())
    }
}

pub fn draw_range_bands(canvas: Res<Canvas>, mat: Res<Mat>, measuring: Measuring) {
    let painter = mat.painter(&canvas).with_clip_rect(mat.whole());
    for spread in measuring.spreads().unwrap_or_default() {
        let Spread { colour, degrees, strength, .. } = spread;
        let fan = Fan { painter: &painter, colour, degrees, strength, spot: &|turn, far| spread.spot(&mat, turn, far) };
        for band in spread.bands.clone() {
            let far = f64::from(band) * BAND_WIDTH;
            fan.band(usize::from(band - 1), far - BAND_WIDTH, far);
        }
        if let Some(strip) = &spread.bullseye {
            lane(&painter, mat.line(strip.points().iter().copied()), colour);
        }
    }
}

/// These words give way to all others.
pub fn name_range_bands(canvas: Res<Canvas>, mat: Res<Mat>, measuring: Measuring, mut crowd: ResMut<Crowd>) {
    let Some(spread) = measuring.spreads().into_iter().flatten().find(|spread| spread.is_named) else { return };
    let (painter, taken) = (mat.painter(&canvas), footprints(&mat, measuring.table.view(), &measuring.preview));
    for band in spread.bands.clone() {
        let name = Chip::dark(tr!("xw-range", range = band), spread.colour);
        let size = name.size(&painter);
        let is_clear = |&spot: &Pos2| {
            let place = Rect::from_center_size(spot, size);
            mat.whole().contains_rect(place) && !taken.iter().any(|it| it.intersects(place))
        };
        let spot = |share| spread.spot(&mat, share * spread.degrees, f64::from(band) * BAND_WIDTH - 22.0);
        if let Some(place) =
            crowd.place_at([0.0, 0.18, -0.18, 0.34, -0.34].map(spot).into_iter().filter(is_clear), size)
        {
            name.draw(&painter, place.center(), Align2::CENTER_CENTER);
        }
    }
}

#[cfg(test)]
mod tests {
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
