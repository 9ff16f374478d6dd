//! Range, arcs and obstruction.

use rangeband_xwing::*;

use crate::scene::*;

/// What a ship at (450, 450), facing +y, measures to an enemy at this offset.
fn aimed(cards: &str, weapon: Weapon, x: f64, y: f64) -> Result<Shot, Refusal> {
    let (attacker, target) = ((cards, at(450.0, 450.0, 0.0)), at(450.0 + x, 450.0 + y, 0.0));
    if cards.starts_with("bountyhunter") {
        let (play, [target, attacker]) = start([("rookiepilot", target), attacker]);
        return play.view().shot(attacker, weapon, target);
    }
    let (play, [attacker, target]) = start([attacker, ("academypilot", target)]);
    play.view().shot(attacker, weapon, target)
}

fn range_of(cards: &str, x: f64, y: f64) -> Result<u8, Refusal> {
    aimed(cards, Weapon::Primary, x, y).map(|shot| shot.range)
}

#[test]
fn x_27_range_is_between_bases_and_a_boundary_goes_to_the_nearer_band() {
    for (gap, band) in [(4.0, 1), (100.0, 1), (100.01, 2), (200.0, 2), (200.01, 3), (300.0, 3)] {
        assert_eq!(range_of("rookiepilot", 0.0, 40.0 + gap), Ok(band), "{gap}");
    }
    refused!(range_of("rookiepilot", 0.0, 340.01), Refusal::OutOfRange { .. });
    let (play, [ship, _]) = start([far_rookie(), far_tie()]);
    assert_eq!(play.view().range(ship, ship).unwrap().band, 1);
}

#[test]
fn x_28_at_range_needs_one_point_but_within_range_needs_the_whole_base() {
    let (mut play, [ship, tie]) =
        start([("rookiepilot", at(450.0, 450.0, 0.0)), ("academypilot", at(450.0, 111.0, 0.0))]);
    assert_eq!(play.until(action_of(ship)).could(Action::Lock(tie)), Ok(()), "1 mm of it is at range 3");

    let (play, [_, tie]) = Scene::unplaced(["rookiepilot", "academypilot"]).start();
    let within = |y| {
        let draft = placed([(tie, rangeband_geometry::Pose::new(450.0, y, 0.0))]);
        play.view().check_piece(&draft, Piece::Ship(tie))
    };
    assert_eq!(within(280.0), Ok(()));
    refused!(within(281.0), Refusal::OutsideZone { .. });
}

#[test]
fn x_29_the_front_arc_is_80_90_degrees_on_a_small_base_and_84_05_on_a_large() {
    for (cards, degrees) in [("rookiepilot", 80.90_f64), ("bountyhunter", 84.05)] {
        // The target's corner that is deepest in the arc lies 220 ahead.
        let on_the_line = 220.0 * (degrees / 2.0).to_radians().tan() + 20.0;
        for side in [1.0, -1.0] {
            assert!(range_of(cards, side * (on_the_line - 0.02), 200.0).is_ok(), "{cards}");
            refused!(range_of(cards, side * (on_the_line + 0.02), 200.0), Refusal::OutOfArc { .. });
        }
    }
    refused!(range_of("rookiepilot", 0.0, -100.0), Refusal::OutOfArc { .. });
}

#[test]
fn x_30_the_firespray_fires_backwards_with_its_primary_weapon_only() {
    assert_eq!(range_of("bountyhunter", 0.0, -200.0), Ok(2));
    let on_the_line = 220.0 * 42.025_f64.to_radians().tan() + 20.0;
    assert!(range_of("bountyhunter", on_the_line - 0.02, -200.0).is_ok());
    refused!(range_of("bountyhunter", on_the_line + 0.02, -200.0), Refusal::OutOfArc { .. });
    assert!(aimed("bountyhunter ioncannon", Weapon::Secondary(0), 0.0, 200.0).is_ok());
    refused!(aimed("bountyhunter ioncannon", Weapon::Secondary(0), 0.0, -200.0), Refusal::OutOfArc { .. });
}

#[test]
fn x_31_a_turret_fires_all_round_at_plain_range() {
    assert_eq!(range_of("outerrimsmuggler", 150.0, 0.0), Ok(1));
    assert_eq!(range_of("outerrimsmuggler", 0.0, -350.0), Ok(3));
    assert_eq!(
        aimed("goldsquadronpilot ioncannonturret", Weapon::Secondary(0), -150.0, -50.0).map(|shot| shot.range),
        Ok(2)
    );
    // Only the far side of this target is in the front arc, at range 2.
    assert_eq!(range_of("bountyhunter", 120.0, 110.0), Ok(1));
    assert_eq!(range_of("bountyhunter", 135.0, 110.0), Ok(2));
    assert_eq!(range_of("outerrimsmuggler", 135.0, 110.0), Ok(1));
}

#[test]
fn x_31_a_turret_ship_fires_its_missiles_from_the_front_arc() {
    for (y, in_arc) in [(650.0, true), (250.0, false)] {
        let locked = Start { lock: Some(0), ..at(450.0, 450.0, 0.0) };
        let (play, [ship, tie]) =
            start([("chewbacca concussionmissiles", locked), ("academypilot", at(450.0, y, 0.0))]);
        assert_eq!(play.view().shot(ship, Weapon::Secondary(0), tie).is_ok(), in_arc);
    }
}

#[test]
fn x_32_range_is_measured_to_the_part_in_arc() {
    // The arc's line meets the target's left edge, x = 95, at y = 111.43; the line starts at the corner (20, 20).
    let shot = aimed("rookiepilot", Weapon::Primary, 115.0, 100.0).unwrap();
    assert_near(shot.line.length, 75.0_f64.hypot(95.0 / 40.45_f64.to_radians().tan() - 20.0));
    assert_eq!((shot.range, shot.attack_dice), (2, 3), "the nearest corner, out of arc, is at range 1");

    // The nearest corner is 288 away, and the nearest point in arc 315.
    refused!(range_of("rookiepilot", 237.0, 240.0 + 10.0), Refusal::OutOfRange { range: 4, .. });
}

#[test]
fn x_33_an_asteroid_on_the_shortest_line_adds_one_defence_die() {
    let fired = |weapon, asteroids: &[(f64, f64)]| {
        let scene = Scene::new([
            ("bluesquadronpilot ioncannon", at(400.0, 300.0, 0.0)),
            ("academypilot", at(460.0, 500.0, 0.0)),
        ]);
        let (mut play, [ship, tie]) = asteroids.iter().fold(scene, |scene, &(x, y)| scene.asteroid(x, y)).start();
        play.declare(ship, weapon, tie, &[]).keep_dice().dice_rolled().1
    };
    // The line runs from (420, 320) to (440, 480). Longer lines are clear, but the attacker cannot pick one.
    assert_eq!(fired(Weapon::Primary, &[(430.0, 400.0)]), 4);
    assert_eq!(fired(Weapon::Secondary(0), &[(430.0, 400.0)]), 4);
    assert_eq!(fired(Weapon::Primary, &[(425.0, 360.0), (435.0, 440.0)]), 4);
    assert_eq!(fired(Weapon::Primary, &[(418.0, 400.0)]), 3);
}

#[test]
fn x_33_between_parallel_edges_every_line_must_be_crossed() {
    let obstructed = |asteroids: &[(f64, f64)]| {
        let scene = Scene::new([("rookiepilot", at(400.0, 300.0, 0.0)), ("academypilot", at(410.0, 500.0, 180.0))]);
        let (play, [ship, tie]) = asteroids.iter().fold(scene, |scene, &(x, y)| scene.asteroid(x, y)).start();
        play.shot(ship, tie).unwrap().obstructed
    };
    assert!(!obstructed(&[(405.0, 400.0)]));
    assert!(!obstructed(&[(394.0, 370.0), (415.0, 430.0)]));
    assert!(obstructed(&[(396.0, 370.0), (415.0, 430.0)]));
}

#[test]
fn x_33_the_line_that_counts_runs_to_the_part_in_arc() {
    // From (470, 470), it runs to (545, 561.4) and not to the nearest corner at (545, 530).
    for (x, y, obstructed) in [(520.0, 540.0, true), (530.0, 510.0, false)] {
        let scene = Scene::new([("rookiepilot", at(450.0, 450.0, 0.0)), ("academypilot", at(565.0, 550.0, 0.0))]);
        let (play, [ship, tie]) = scene.asteroid(x, y).start();
        assert_eq!(play.shot(ship, tie).unwrap().obstructed, obstructed);
    }
}

#[test]
fn x_33_ships_never_obstruct() {
    let (play, [ship, _, tie]) = start([
        ("rookiepilot", at(400.0, 300.0, 0.0)),
        ("outerrimsmuggler", at(400.0, 400.0, 0.0)),
        ("academypilot", at(400.0, 500.0, 0.0)),
    ]);
    assert!(!play.shot(ship, tie).unwrap().obstructed);
}

#[test]
fn x_34_a_preview_while_planning_shows_what_then_happens() {
    let (mut play, [ship, tie]) =
        start([("rookiepilot", at(400.0, 300.0, 0.0)), ("academypilot", at(450.0, 450.0, 10.0))]);
    let bank = Manoeuvre::new(Bearing::BankRight, 2);
    let foreseen = play.view().forecast(ship, bank).unwrap().flight;
    assert_eq!(Vec::from(foreseen.touching), [tie]);
    assert_eq!(play.fly(&[(ship, bank)]).flight(ship), foreseen);
}
