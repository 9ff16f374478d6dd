//! Whole and partial moves along templates, and what a template covers.

use rangeband_geometry::{Convex, Outline, Path, Point, Pose, Template};

use crate::assert_near;

const SMALL: f64 = 40.0;
const LARGE: f64 = 80.0;
const BANKS: [f64; 3] = [80.0, 130.0, 180.0];
const TURNS: [f64; 3] = [35.0, 62.5, 90.0];

fn laid(side: f64, path: Path) -> Template {
    Template::ahead_of(Pose::default(), side, path, 20.0)
}

/// Checks a row of a table to the right, and its mirror image to the left.
#[track_caller]
fn assert_row(side: f64, radius: f64, degrees: f64, progress: Option<f64>, [x, y, heading]: [f64; 3]) {
    for hand in [1.0, -1.0] {
        let template = laid(side, Path::Curve { radius, degrees: degrees * hand });
        let pose = template.base_at(progress.unwrap_or(template.full_progress(side)), side);
        assert_near(pose.x, x * hand, 0.01);
        assert_near(pose.y, y, 0.01);
        assert_near(pose.heading, (heading * hand).rem_euclid(360.0), if progress.is_some() { 0.01 } else { 0.0 });
    }
}

#[test]
fn x_8_whole_moves_match_the_table() {
    for (side, ends) in [(SMALL, [80.0, 120.0, 160.0, 200.0, 240.0]), (LARGE, [120.0, 160.0, 200.0, 240.0, 280.0])] {
        for (speed, y) in (1..).zip(ends) {
            let template = laid(side, Path::Straight { length: 40.0 * f64::from(speed) });
            assert_eq!(template.base_at(template.full_progress(side), side), Pose::new(0.0, y, 0.0));
        }
    }
    for (radius, degrees, small, large) in [
        (BANKS[0], 45.0, [37.574, 90.711], [51.716, 124.853]),
        (BANKS[1], 45.0, [52.218, 126.066], [66.360, 160.208]),
        (BANKS[2], 45.0, [66.863, 161.421], [81.005, 195.563]),
        (TURNS[0], 90.0, [55.0, 55.0], [75.0, 75.0]),
        (TURNS[1], 90.0, [82.5, 82.5], [102.5, 102.5]),
        (TURNS[2], 90.0, [110.0, 110.0], [130.0, 130.0]),
    ] {
        assert_row(SMALL, radius, degrees, None, [small[0], small[1], degrees]);
        assert_row(LARGE, radius, degrees, None, [large[0], large[1], degrees]);
    }
}

#[test]
fn x_19_part_moves_match_the_table() {
    assert_row(SMALL, BANKS[0], 45.0, Some(26.0), [2.133, 25.886, 6.123]);
    assert_row(SMALL, TURNS[1], 90.0, Some(35.0), [4.950, 34.378, 14.329]);
    assert_row(LARGE, BANKS[1], 45.0, Some(46.0), [4.125, 45.787, 5.919]);
    assert_row(LARGE, TURNS[0], 90.0, Some(68.0), [32.369, 51.500, 54.020]);
}

#[test]
fn x_19_the_closed_form_agrees_with_a_search_along_the_line() {
    let curves = BANKS.map(|radius| (radius, 45.0)).into_iter().chain(TURNS.map(|radius| (radius, -90.0)));
    for (radius, degrees) in curves {
        for side in [SMALL, LARGE] {
            let template =
                Template::ahead_of(Pose::new(70.0, -20.0, 200.0), side, Path::Curve { radius, degrees }, 20.0);
            let on_line = |s| template.start.then(template.path.at(s)).centre();
            for step in 0..=200 {
                let progress = template.full_progress(side) * f64::from(step) / 200.0;
                let rear = on_line(progress - side);
                let (short, _) = (0..50).fold((progress - side, progress + side), |(short, long), _| {
                    let s = (short + long) / 2.0;
                    if on_line(s).distance(rear) < side { (s, long) } else { (short, s) }
                });
                let pose = template.base_at(progress, side);
                assert_near(pose.to_table(Point::new(0.0, -side / 2.0)).distance(rear), 0.0, 1e-6);
                assert_near(pose.to_table(Point::new(0.0, side / 2.0)).distance(on_line(short)), 0.0, 1e-6);
            }
        }
    }
}

#[test]
fn x_19_backing_up_finds_the_furthest_free_place() {
    let template = laid(SMALL, Path::Straight { length: 200.0 });
    let square = |pose| Convex::rectangle(pose, SMALL, SMALL);
    let stop = |ships: &[f64]| {
        template.back_up(SMALL, |pose| ships.iter().all(|&y| !square(pose).overlaps(&square(Pose::new(0.0, y, 0.0)))))
    };
    assert_eq!(stop(&[120.0]), 240.0);
    assert_near(stop(&[230.3, 149.0]), 190.3, 0.001);
    assert_near(stop(&[230.3, 151.0]), 111.0, 0.001);
    assert_eq!(template.back_up(SMALL, |_| false), 0.0);
}

#[test]
fn x_7_a_curve_covers_its_ring_and_no_more() {
    let template = Template { start: Pose::default(), path: Path::Curve { radius: 90.0, degrees: 90.0 }, width: 20.0 };
    let speck = Outline::new(vec![Point::new(0.0, 0.0), Point::new(0.01, 0.0), Point::new(0.0, 0.01)]).unwrap();
    let covers = |radius: f64, degrees: f64, up_to: f64| {
        let place = Pose::new(90.0, 0.0, degrees).then(Pose::new(-radius, 0.0, 0.0));
        template.overlaps(&speck.placed(place), up_to)
    };
    assert!(covers(80.1, 45.0, 999.0) && covers(99.9, 45.0, 999.0) && covers(90.0, 89.9, 999.0));
    assert!(!covers(79.9, 45.0, 999.0) && !covers(100.1, 45.0, 999.0));
    assert!(!covers(90.0, -0.1, 999.0) && !covers(90.0, 90.1, 999.0));
    assert!(covers(90.0, 45.0, 71.0) && !covers(90.0, 45.0, 70.0) && !covers(90.0, 0.1, -5.0));
}
