//! How a carried base follows the pointer.

use std::f64::consts::PI;

use rangeband_geometry::Circle;

use crate::scene::*;

const MOVER: ModelId = ModelId(0);

/// For a Swordhand at (15, 4).
fn planner(friends: &[(&str, Start)], north: &[(&str, Start)], terrain: &[(&str, f64, f64)]) -> Planner {
    let south = [&[("swordhand", At(15.0, 4.0))], friends].concat();
    Scene::of(on_terrain(position(&south, north), terrain)).view().planner(MOVER).unwrap()
}

fn size(area: &Area) -> f64 {
    area.triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a) / 2.0).sum()
}

#[test]
fn the_base_stops_at_its_allowance_and_at_the_edge() {
    let planner = planner(&[], &[], &[]);
    assert_eq!(planner.to(at(17.0, 6.0)).path, [at(17.0, 6.0)]);
    assert_eq!(planner.to(at(15.0, 4.0)).path, []);
    let far = planner.to(at(28.0, 4.0));
    assert!(far.short && far.end.distance(at(23.0, 4.0)) < 1e-6);
    assert_near!(planner.within(4.0).to(at(28.0, 4.0)).end.x, 19.0);
    assert_eq!(planner.to(at(15.0, -5.0)).end, at(15.0, 0.6));
    assert!(planner.to(at(f64::NAN, f64::INFINITY)).end.is_finite());
}

#[test]
fn the_path_bends_round_a_boulder_and_slides_along_it() {
    let planner = planner(&[], &[], &[("boulder", 15.0, 7.0)]);
    let (radius, apart): (f64, f64) = (2.1, 3.0);
    let shortest = 2.0 * (apart * apart - radius * radius).sqrt() + radius * (PI - 2.0 * (radius / apart).acos());
    let round = planner.to(at(15.0, 10.0));
    assert!(!round.short && (shortest..shortest * 1.01).contains(&round.cost), "{round:?}");
    assert_near!(planner.to(at(16.0, 7.0)).end.distance(at(17.1, 7.0)), 0.0);
}

#[test]
fn a_path_that_starts_against_a_base_goes_round_it_without_backing_off() {
    for heading in 0..30 {
        let friend = Circle::new(at(15.0, 4.0), 1.2).rim_at(heading.into());
        let goal = Circle::new(friend, 1.2).rim_at(f64::from(heading) + 90.0);
        let cost = planner(&[("swordhand", At(friend.x, friend.y))], &[], &[]).to(goal).cost;
        assert_near!(cost / (1.2 * PI / 2.0), 1.005, 0.005);
    }
}

#[test]
fn the_path_threads_a_gap_that_only_just_fits() {
    let gate = [("swordhand", At(14.31, 7.0)), ("swordhand", At(16.68, 7.4))];
    let through = planner(&gate, &[], &[]).to(at(16.2, 9.0));
    assert!(!through.short && through.cost < 5.5, "{through:?}");
}

#[test]
fn the_path_goes_round_a_mire_when_that_is_cheaper() {
    let planner = planner(&[], &[], &[("mire", 15.0, 7.0)]);
    let round = planner.to(at(15.0, 10.0));
    assert!(!round.short && round.difficult == 0.0);
    assert_near!(planner.to(at(15.0, 6.0)).cost, 3.0);
}

#[test]
fn the_base_snaps_into_contact_on_the_side_of_the_pointer() {
    let planner = planner(&[], &[("pilgrim", At(15.0, 8.0))], &[]);
    let enemy = ModelId(2);
    let head_on = planner.to(at(15.1, 8.2));
    assert_eq!((head_on.enemies.first(), head_on.zone, head_on.short), (Some(enemy), Some(enemy), false));
    assert_near!(head_on.cost, 2.8);
    assert_near!(planner.to(at(16.4, 8.0)).end.distance(at(16.2, 8.0)), 0.0);
    assert!(planner.to(at(16.7, 8.0)).enemies.is_empty());
    assert_eq!(planner.within(4.0).to(at(15.0, 9.3)).enemies.first(), Some(enemy), "as far round as it can get");
}

#[test]
fn the_base_snaps_to_a_cage_even_at_the_very_end_of_its_move() {
    for (y, band) in [
        (15.4, ContactReach::Contact),
        (11.37, ContactReach::Walk),
        (11.3, ContactReach::Run),
        (7.3, ContactReach::Beyond),
    ] {
        let planner = Scene::new(&[("swordhand", At(20.0, y))], &[]).view().planner(MOVER).unwrap();
        assert_eq!(planner.band(Blocker::Cage(S2)), band);
        assert_eq!(planner.to(at(20.0, 15.2)).cage, Some(S2).filter(|_| band != ContactReach::Beyond));
    }
}

#[test]
fn waypoints_override_the_shortest_path() {
    let planner = planner(&[], &[("pilgrim", At(10.0, 4.0))], &[]);
    let via = planner.via(at(18.0, 4.0)).unwrap();
    assert_eq!(via.to(at(18.0, 8.0)).path, path(&[(18.0, 4.0), (18.0, 8.0)]));
    assert_near!(via.to(at(18.0, 12.0)).end.y, 9.0);
    assert!(planner.via(at(25.0, 4.0)).is_none(), "nothing is left of the move");
    assert!(planner.via(at(12.0, 4.0)).is_none(), "a control zone ends it");
}

#[test]
fn the_areas_are_discs_on_open_ground_with_a_hole_for_each_base() {
    let open = Scene::new(&[("swordhand", At(15.0, 15.0))], &[]);
    let mut file = position(&[("swordhand", At(15.0, 15.0))], &[]);
    file.cages = Some(Vec::new());
    let Areas { walk, run } = Scene::of(file).view().planner(MOVER).unwrap().areas();
    assert_near!(size(&walk), PI * 16.0, 0.1);
    assert_near!(size(&run), PI * 64.0, 0.2);
    assert!(
        run.outlines.len() == 1 && run.outlines[0].iter().all(|it| (it.distance(at(15.0, 15.0)) - 8.0).abs() < 0.01)
    );
    assert!(size(&open.view().planner(MOVER).unwrap().areas().run) < PI * (64.0 - 2.0 * 1.6 * 1.6));
    assert_eq!(planner(&[("swordhand", At(17.0, 6.0))], &[], &[]).areas().run.outlines.len(), 2);
}
