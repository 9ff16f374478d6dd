//! Poses, contact, range bands, arcs and obstruction, with their boundary cases.

use rangeband_geometry::{Convex, Outline, Point, Pose, Rect, Wedge, all_obstructed, band};

use crate::assert_near;

fn base(x: f64, y: f64, heading: f64) -> Convex {
    Convex::rectangle(Pose::new(x, y, heading), 40.0, 40.0)
}

fn outline(corners: &[(f64, f64)]) -> Option<Outline> {
    Outline::new(corners.iter().map(|&(x, y)| Point::new(x, y)).collect())
}

fn block(x0: f64, y0: f64, x1: f64, y1: f64) -> Outline {
    outline(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)]).unwrap()
}

#[test]
fn quarter_turns_are_exact_and_headings_stay_in_range() {
    let east = Pose::new(10.0, 20.0, 90.0);
    assert_eq!(east.then(Pose::new(1.0, 5.0, 315.0)), Pose::new(15.0, 19.0, 45.0));
    assert_eq!(east.to_local(Point::new(15.0, 19.0)), Point::new(1.0, 5.0));
    assert_eq!(east.turned(-180.0).heading, 270.0);
    assert_eq!(Pose::default().turned(-1e-20).heading, 0.0);
    assert!(!Pose::new(0.0, 0.0, f64::NAN).is_finite());
}

#[test]
fn x_4_contact_is_not_overlap() {
    for heading in [0.0, 17.0, 45.0] {
        let pose = Pose::new(300.0, 300.0, heading);
        let beside = |x| Convex::rectangle(pose.then(Pose::new(x, 7.0, 0.0)), 40.0, 40.0);
        let (ours, rock) = (Convex::rectangle(pose, 40.0, 40.0), block(-20.0, -20.0, 20.0, 20.0).placed(pose));
        assert!(!ours.overlaps(&beside(40.0 - 5e-7)) && !rock.overlaps(&beside(40.0 - 5e-7)));
        assert!(ours.overlaps(&beside(40.0 - 2e-6)) && rock.overlaps(&beside(40.0 - 2e-6)));
        assert!(ours.overlaps(&ours) && rock.overlaps(&ours));
        assert_near(ours.gap(&beside(40.0)).length, 0.0, 1e-9);
        assert_near(ours.gap(&ours).length, 0.0, 1e-9);
    }
}

#[test]
fn x_4_a_boundary_is_inside() {
    let table = Rect::new(0.0, 0.0, 100.0, 100.0);
    assert!(table.contains(&base(20.0, 80.0, 90.0).bounds()));
    assert!(!table.contains(&base(19.999, 80.0, 90.0).bounds()));

    let arc = Wedge { pose: Pose::default(), degrees: 90.0 };
    assert!(arc.contains(Point::new(50.0, 50.0)) && !arc.contains(Point::new(50.001, 50.0)));
    assert!(!arc.contains(Point::new(0.0, -1.0)));
    let corner = base(120.0, 80.0, 0.0).clipped(&arc).expect("its corner is on the line");
    assert_near(base(0.0, 0.0, 0.0).gap(&corner).length, 80.0 * 2.0_f64.sqrt(), 1e-5);
    assert_eq!(base(120.001, 80.0, 0.0).clipped(&arc), None);
}

#[test]
fn x_27_a_boundary_goes_to_the_nearer_band() {
    let distances = [0.0, 100.0, 100.000_000_5, 100.001, 200.0, 300.0, 300.001, 1e9];
    assert_eq!(distances.map(|distance| band(distance, 100.0)), [1, 1, 1, 2, 2, 3, 4, 255]);
}

#[test]
fn x_29_a_base_can_be_in_arc_with_no_corner_in_it() {
    let arc = Wedge { pose: Pose::default(), degrees: 80.9 };
    let close = Convex::rectangle(Pose::new(0.0, 30.0, 0.0), 80.0, 20.0);
    assert!(!close.points().iter().any(|&corner| arc.contains(corner)));
    assert!(close.clipped(&arc).is_some());
}

#[test]
fn parallel_edges_give_a_band_of_lines_and_the_gap_is_its_middle() {
    let (near, far) = (base(0.0, 0.0, 0.0), base(10.0, 140.0, 180.0));
    let [left, right] = near.shortest_lines(&far);
    assert_eq!((left.from, right.to), (Point::new(-10.0, 20.0), Point::new(20.0, 120.0)));
    let gap = near.gap(&far);
    assert_eq!((gap.from, gap.to, gap.length), (Point::new(5.0, 20.0), Point::new(5.0, 120.0), 100.0));
}

#[test]
fn x_33_one_clear_line_among_equals_is_enough() {
    let lines = base(0.0, 0.0, 0.0).shortest_lines(&base(0.0, 200.0, 0.0));
    let left = block(-30.0, 50.0, 5.0, 60.0);
    assert!(!all_obstructed(lines, [&left].into_iter()));
    assert!(!all_obstructed(lines, [&left, &block(5.01, 90.0, 30.0, 99.0)].into_iter()), "a slit between them");
    assert!(all_obstructed(lines, [&left, &block(4.99, 90.0, 30.0, 99.0)].into_iter()));
}

#[test]
fn a_line_crosses_the_inside_but_not_the_rim() {
    let rock = block(0.0, 0.0, 10.0, 10.0);
    let crosses = |x0, y0, x1, y1| rock.crosses(Point::new(x0, y0), Point::new(x1, y1));
    assert!(crosses(-5.0, -5.0, 50.0, 50.0), "through two corners");
    assert!(crosses(2.0, 2.0, 3.0, 3.0), "wholly inside");
    assert!(!crosses(-5.0, 0.0, 15.0, 0.0), "along an edge");
    assert!(!crosses(-5.0, 5.0, 5.0, -5.0), "past a corner");
    assert!(!crosses(-5.0, 5.0, 0.0, 5.0), "up to an edge");
}

#[test]
fn an_outline_must_be_a_simple_polygon() {
    assert!(outline(&[(0.0, 0.0), (9.0, 0.0), (3.0, 3.0), (0.0, 9.0)]).is_some());
    for corners in [
        &[][..],
        &[(0.0, 0.0), (9.0, 0.0)],
        &[(0.0, 0.0), (5.0, 0.0), (9.0, 0.0)],
        &[(0.0, 0.0), (9.0, 0.0), (9.0, 0.0), (0.0, 9.0)],
        &[(0.0, 0.0), (9.0, 9.0), (9.0, 0.0), (0.0, 9.0)],
        &[(0.0, 0.0), (9.0, 0.0), (0.0, f64::NAN)],
    ] {
        assert_eq!(outline(corners), None, "{corners:?}");
    }
}
