//! Range bands and firing arcs.

use bevy::prelude::{Query, Res, ResMut};
use egui::{Align2, Rect};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Canvas, Fan, Mat, Token, Tools};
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
fn reach(half: f64, degrees: f64, distance: f64) -> Point {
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

pub fn draw_range_bands(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    tools: Res<Tools>,
    preview: Res<Preview>,
    mut crowd: ResMut<Crowd>,
    pieces: Query<(&Shows, &Token)>,
) {
    let Some((id, weapon)) = preview.measuring else { return };
    let ghost = preview.ghost.as_ref().filter(|ghost| ghost.ship == id).map(|ghost| ghost.flight.to);
    let Some(pose) =
        ghost.or(pieces.iter().find(|(shows, _)| shows.0 == Piece::Ship(id)).map(|(_, token)| token.pose()))
    else {
        return;
    };
    let (view, painter) = (table.view(), mat.painter(&canvas).with_clip_rect(mat.whole()));
    let mut ship = view[id].clone();
    ship.mobile_arc = preview.mobile_arc.filter(|it| it.0 == id).map_or(ship.mobile_arc, |it| it.1);
    // A token that cannot attack has nothing to show unless it is asked.
    if !(ship.has_a_dial() || ship.attack > 0 || tools.bands) {
        return;
    }
    let (arcs, (nearest, farthest)) =
        (arcs_of(view, &ship, weapon), weapon.map_or((1, FARTHEST_BAND), |weapon| view.reach(&ship, weapon)));
    let (taken, in_sight) = (footprints(&mat, view, &preview), mat.clear.intersect(mat.whole()));
    let is_clear = |place: &Rect| in_sight.contains_rect(*place) && !taken.iter().any(|it| it.intersects(*place));
    let mut draw = |pose: Pose, degrees: f64, strength: f32, is_named: bool| {
        let spot = |turn, distance| mat.screen(pose.to_table(reach(ship.size().length() / 2.0, turn, distance)));
        let fan = Fan { painter: &painter, colour: colour(ship.side), degrees, strength, spot: &spot };
        for band in nearest.max(1)..=farthest.min(FARTHEST_BAND) {
            let far = f64::from(band) * BAND_WIDTH;
            fan.band(usize::from(band - 1), far - BAND_WIDTH, far);
            let name = Chip::dark(tr!("xw-range", range = band), colour(ship.side));
            let turns = [0.0, 0.18, -0.18, 0.34, -0.34].map(|share| share * degrees);
            let mut places =
                turns.into_iter().map(|turn| Rect::from_center_size(spot(turn, far - 22.0), name.size(&painter)));
            if let Some(place) = places.find(|place| is_named && is_clear(place) && crowd.is_free(*place)) {
                crowd.take_rect(place);
                name.draw(&painter, place.center(), Align2::CENTER_CENTER);
            }
        }
    };
    if arcs.is_none() || tools.bands && !table.is_real_table() {
        draw(pose, 360.0, if arcs.is_none() { 0.5 } else { 0.2 }, arcs.is_none());
    }
    for span in arcs.into_iter().flatten().filter(|span| span.arc == FiringArc::Front || span.turn != 0.0) {
        let is_front = span.arc == FiringArc::Front;
        draw(pose.turned(span.turn), span.degrees, if is_front { 0.9 } else { 0.65 }, is_front);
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
