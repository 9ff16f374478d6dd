//! The chips of the fan. Each keeps to its own footprint, and off the bases, the template and the other chips.

use bevy::prelude::{Res, ResMut};
use egui::{Rect, Vec2, vec2};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::tr;
use rangeband_ui::paint;
use rangeband_xwing::{Command, Manoeuvre, ShipId, XWing};

use super::footprints::path_of;
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::panels::decide::{CHIP, draw_move_chip, strike_out};
use crate::games::xwing::window::planning::coached_flights;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::crowd::Crowd;
use crate::table::Hint;

/// For when a small base is drawn narrower than a chip needs.
const SMALL_CHIP: Vec2 = vec2(27.0, 16.0);
/// In millimetres. A chip that slid farther would be nearer to the middle of another footprint.
const SLIDES: [f32; 3] = [6.0, 11.0, 16.0];

/// The first place that is free, from the wanted one outwards.
fn slide(wanted: Rect, scale: f32, is_free: impl Fn(Rect) -> bool) -> Option<Rect> {
    let ways = || (0..8u8).map(|eighth| Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4));
    let steps = SLIDES.into_iter().flat_map(|far| ways().map(move |way| way * far * scale));
    [Vec2::ZERO].into_iter().chain(steps).map(|step| wanted.translate(step)).find(|&place| is_free(place))
}

/// The dials of the hint that is open. It draws their chips itself, after all the marks.
fn hinted(hint: &Hint<XWing>) -> impl Iterator<Item = (ShipId, Manoeuvre)> {
    let plan = hint.plan().unwrap_or_default().iter();
    plan.filter_map(|it| if let Command::SetDial { ship, manoeuvre } = *it { Some((ship, manoeuvre)) } else { None })
}

/// Keeps all other labels off the chip and the number that a hint puts at the end of each move.
pub fn make_room_for_hint(mat: Res<Mat>, table: Res<Table>, hint: Res<Hint<XWing>>, mut crowd: ResMut<Crowd>) {
    let view = table.view();
    for (ship, forecast) in
        coached_flights(view, hint.plan().filter(|_| table.decision().is_some()).unwrap_or_default())
    {
        let end = forecast.flight.to;
        let rear = end.to_table(Point::new(0.0, -view[ship].size().length() / 2.0));
        crowd.take_rect(Rect::from_center_size(mat.screen(end.centre()), CHIP));
        crowd.take_rect(Rect::from_center_size(mat.screen(rear), Vec2::splat(20.0)));
    }
}

pub fn draw_move_chips(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    (preview, hint): (Res<Preview>, Res<Hint<XWing>>),
    mut crowd: ResMut<Crowd>,
) {
    let Some(fan) = &preview.fan else { return };
    let (painter, ui) = (mat.painter(&canvas), canvas.ui("fan"));
    let size = if mat.scale() > 1.1 { CHIP } else { SMALL_CHIP };
    let turn = table.view()[fan.ship].pose.map_or(0.0, |pose| mat.turn(pose.heading));
    // Circles that cover the template, and the middle of the ghost.
    let covered = Vec::from_iter(preview.ghost.iter().flat_map(|ghost| {
        let half_width = ghost.flight.template.map_or(0.0, |template| template.width / 2.0);
        let template = path_of(&ghost.flight).map(move |at| (at, half_width));
        let circles = template.chain([(ghost.flight.to.centre(), fan.size.length() / 2.0)]);
        circles.map(|(at, radius)| (mat.screen(at), radius as f32 * mat.scale()))
    }));
    let flown = preview.ghost.as_ref().and_then(|ghost| ghost.manoeuvre).map(|it| it.0);
    for course in fan.laid_out() {
        let manoeuvre = course.option.manoeuvre;
        let wanted = Rect::from_center_size(mat.screen(course.spot) + vec2(0.0, course.row * (size.y + 3.0)), size);
        let label = tr!("xw-course", manoeuvre = text::manoeuvre_name(manoeuvre));
        let label =
            if course.forecast.flees { tr!("xw-detail", name = label, text = tr!("xw-warn-flees")) } else { label };
        paint::describe(&ui, wanted, ("course", manoeuvre), &label);
        if flown == Some(manoeuvre) || hinted(&hint).any(|it| it == (fan.ship, manoeuvre)) {
            continue;
        }
        let is_free = |place: Rect| {
            crowd.is_free(place) && covered.iter().all(|&(at, radius)| place.shrink(1.0).distance_to_pos(at) > radius)
        };
        // A move that shares the ghost's footprint would otherwise be hidden just when it is wanted.
        let shares_ghost = flown.and_then(|it| fan.course(it)).is_some_and(|it| it.spot.distance(course.spot) < 1.0);
        let beside = wanted.translate(vec2(0.0, course.row.signum() * fan.size.length() as f32 * 0.5 * mat.scale()));
        if let Some(place) = slide(if shares_ghost { beside } else { wanted }, mat.scale(), is_free) {
            draw_move_chip(&painter, place, manoeuvre, course.option.colour, turn);
            if course.forecast.flees {
                strike_out(&painter, place);
            }
            crowd.take_rect(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_chip_slides_off_a_base_and_is_left_out_if_its_footprint_has_no_room() {
        let wanted = Rect::from_center_size(pos2(100.0, 100.0), CHIP);
        let beside = |edge| slide(wanted, 1.5, |place| place.top() > edge).map(|place| place.center().y.round());
        assert_eq!([80.0, 98.0, 130.0].map(beside), [Some(100.0), Some(109.0), None]);
    }
}
