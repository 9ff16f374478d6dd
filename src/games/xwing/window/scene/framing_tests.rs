//! What the camera is asked to show, over the positions of real games.

use egui::{Rect, Vec2, pos2, vec2};
use rangeband_geometry::Pose;
use rangeband_xwing::{Phase, Piece, ShipId, View};

use super::framing::{Action, TABS, corners_of, frame, front_line, gap, ship_area};
use super::positions;
use super::strip::Detail;

/// What the panels leave of a window of 1600 × 900, with a row of choices open.
const ROOM: Vec2 = vec2(990.0, 560.0);

#[test]
fn a_fight_is_shown_in_full_round_the_ship_in_play_and_with_every_ship_if_they_fit() {
    let (mut whole, mut partial) = (0, 0);
    for view in positions::PLAYED.iter().filter(|view| view.phase == Phase::Combat) {
        let flying = Vec::from_iter(view.ships.iter().filter_map(|ship| Some((ship.id, ship_area(view, ship.id)?))));
        let all = flying.iter().fold(Rect::NOTHING, |all, ship| all | ship.1);
        let fight = front_line(view).filter(|&[one, other]| gap(one, other) <= 300.0);
        for &(ship, area) in flying.iter().filter(|_| fight.is_some()) {
            let shown = frame(view, Action::of_ship(view, ship, []), ROOM, None).unwrap();
            assert!(shown.contains_rect(area) && (ROOM / shown.size()).min_elem() >= Detail::FULL_FROM);
            // A container that is about to escape comes before the other ships.
            let wanted =
                Action::of_ship(view, ship, []).unwrap().wanted.into_iter().fold(all.expand(TABS), Rect::union);
            let all_fit = (ROOM / wanted.size()).min_elem() >= 1.6;
            assert!(!all_fit || shown.contains_rect(all));
            *(if all_fit { &mut whole } else { &mut partial }) += 1;
            assert_eq!(frame(view, Action::of_ship(view, ship, []), ROOM, Some(shown)), Some(shown), "it rests");
        }
    }
    assert!(whole > 0 && partial > 0, "{whole}, {partial}");
}

#[test]
fn a_container_that_is_about_to_escape_is_in_sight_whichever_ship_is_planned() {
    let mut seen = 0;
    for view in positions::PLAYED.iter().filter(|view| view.phase == Phase::Planning) {
        for object in view.objects.iter().filter(|it| view.advance(it.id).is_some_and(|it| it.escapes)) {
            for ship in view.ships.iter().filter(|ship| ship.pose.is_some()) {
                let shown = frame(view, Action::of_ship(view, ship.id, []), ROOM, None).unwrap();
                assert!(
                    corners_of(view, Piece::Object(object.id)).all(|at| shown.contains(pos2(at.x as f32, at.y as f32)))
                );
                seen += 1;
            }
        }
    }
    assert!(seen > 0);
}

#[test]
fn a_target_comes_before_a_nearer_ship() {
    let view = positions::facing_off();
    let [xwing, target, behind] = [0, 1, 2].map(ShipId);
    let shown = frame(&view, Action::of_ship(&view, xwing, [target]), vec2(990.0, 420.0), None).unwrap();
    let is_shown = |ship| shown.contains_rect(ship_area(&view, ship).unwrap());
    assert_eq!([xwing, target, behind].map(is_shown), [true, true, false]);
}

#[test]
fn while_the_sides_are_far_apart_the_camera_draws_back_a_little_to_show_the_nearest_enemy() {
    let mut view = positions::facing_off();
    let shown = |view: &View| frame(view, Action::of_ship(view, ShipId(0), []), ROOM, None).unwrap();
    view.ships[2].pose = Some(Pose::new(400.0, 890.0, 180.0));
    for (y, is_in_sight, least) in [(720.0, true, Detail::BARS_FROM), (840.0, false, Detail::FULL_FROM)] {
        view.ships[1].pose = Some(Pose::new(400.0, y, 180.0));
        assert_eq!(shown(&view).contains_rect(ship_area(&view, ShipId(1)).unwrap()), is_in_sight);
        assert!((ROOM / shown(&view).size()).min_elem() >= least);
    }
}
