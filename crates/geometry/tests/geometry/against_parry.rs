//! Our queries against Parry's, on seeded shapes.

use parry2d_f64::math::Pose as ParryPose;
use parry2d_f64::query::{distance, intersection_test};
use parry2d_f64::shape::{ConvexPolygon, Segment, Shape, Triangle};
use parry2d_f64::transformation::convex_polygons_intersection_points;
use rand::RngExt;
use rangeband_geometry::{Path, Point, Template, Wedge, all_obstructed};

use crate::assert_near;
use crate::samples::{Dealer, vector};

const CASES: usize = 2000;
const HERE: &ParryPose = &ParryPose::IDENTITY;

fn apart(place: &ParryPose, shape: &dyn Shape, other_place: &ParryPose, other: &dyn Shape) -> f64 {
    distance(place, shape, other_place, other).unwrap().distance
}

fn meet(place: &ParryPose, shape: &dyn Shape, other_place: &ParryPose, other: &dyn Shape) -> bool {
    intersection_test(place, shape, other_place, other).unwrap().intersecting
}

/// Runs a case many times, and requires that it comes out both ways often enough to mean something.
fn both_ways(mut dealer: Dealer, mut case: impl FnMut(&mut Dealer) -> bool) {
    let yes = (0..CASES).filter(|_| case(&mut dealer)).count();
    assert!((CASES / 50..CASES - CASES / 50).contains(&yes), "{yes} of {CASES} cases came out true");
}

#[test]
fn bases_overlap_and_measure_alike() {
    both_ways(Dealer::new(1, 250.0), |dealer| {
        let (one, other) = (dealer.base(), dealer.base());
        let gap = one.ours.gap(&other.ours);
        assert_near(gap.length, apart(&one.place, &one.cuboid, &other.place, &other.cuboid), 1e-4);
        assert_near(gap.from.distance(gap.to), gap.length, 1e-5);
        assert!(one.ours.contains(gap.from) && other.ours.contains(gap.to));
        assert_eq!(one.ours.overlaps(&other.ours), meet(&one.place, &one.cuboid, &other.place, &other.cuboid));
        one.ours.overlaps(&other.ours)
    });
}

#[test]
fn arcs_clip_alike() {
    both_ways(Dealer::new(2, 300.0), |dealer| {
        let (attacker, target) = (dealer.base(), dealer.base());
        let wedge = Wedge { pose: attacker.pose, degrees: 80.9 };
        let far = |degrees| vector(attacker.pose.turned(degrees).to_table(Point::new(0.0, 2000.0)));
        let triangle = [vector(attacker.pose.centre()), far(40.45), far(-40.45)];
        let corners: Vec<_> = target.ours.points().iter().copied().map(vector).collect();
        let mut in_arc = Vec::new();
        convex_polygons_intersection_points(&triangle, &corners, &mut in_arc);

        let clipped = target.ours.clipped(&wedge);
        assert_eq!(clipped.is_some(), meet(HERE, &Triangle::from(triangle), &target.place, &target.cuboid));
        let Some(clipped) = clipped else { return false };
        let theirs = ConvexPolygon::from_convex_hull(&in_arc).unwrap();
        assert_near(attacker.ours.gap(&clipped).length, apart(&attacker.place, &attacker.cuboid, HERE, &theirs), 1e-3);
        true
    });
}

#[test]
fn asteroids_overlap_and_measure_alike() {
    both_ways(Dealer::new(3, 150.0), |dealer| {
        let (rock, other, base) = (dealer.asteroid(), dealer.asteroid(), dealer.base());
        assert_near(rock.ours.gap(&base.ours).length, apart(HERE, &rock.triangles, &base.place, &base.cuboid), 1e-4);
        assert_near(rock.ours.gap_to(&other.ours).length, apart(HERE, &rock.triangles, HERE, &other.triangles), 1e-4);
        assert_eq!(rock.ours.overlaps(&base.ours), meet(HERE, &rock.triangles, &base.place, &base.cuboid));
        rock.ours.overlaps(&base.ours)
    });
}

#[test]
fn lines_cross_asteroids_alike() {
    both_ways(Dealer::new(4, 100.0), |dealer| {
        let (rock, from, to) = (dealer.asteroid(), dealer.point(), dealer.point());
        let crosses = rock.ours.crosses(from, to);
        assert_eq!(crosses, meet(HERE, &rock.triangles, HERE, &Segment::new(vector(from), vector(to))));
        crosses
    });
}

#[test]
fn a_band_of_lines_is_obstructed_as_its_single_lines_are() {
    both_ways(Dealer::new(5, 200.0), |dealer| {
        let (one, other) = (dealer.base(), dealer.base());
        let rocks = [dealer.asteroid(), dealer.asteroid(), dealer.asteroid()];
        let [first, last] = one.ours.shortest_lines(&other.ours);
        let lines = if first == last { 0 } else { 1000 };
        let each_is_crossed = (0..=lines).map(|line| f64::from(line) / 1000.0).all(|share| {
            let line = Segment::new(vector(first.from.lerp(last.from, share)), vector(first.to.lerp(last.to, share)));
            rocks.iter().any(|rock| meet(HERE, &rock.triangles, HERE, &line))
        });
        assert_eq!(all_obstructed([first, last], rocks.iter().map(|rock| &rock.ours)), each_is_crossed);
        each_is_crossed
    });
}

#[test]
fn templates_hit_asteroids_as_a_fine_strip_of_triangles_does() {
    let curves = [(80.0, 45.0), (180.0, -45.0), (35.0, 90.0), (35.0, -90.0), (90.0, 90.0)];
    both_ways(Dealer::new(6, 120.0), |dealer| {
        let (rock, start, share) = (dealer.asteroid(), dealer.pose(), dealer.rng.random_range(0.05..1.0));
        let curve = curves.get(dealer.rng.random_range(0..=curves.len()));
        let cut_to = |share: f64| match curve {
            Some(&(radius, degrees)) => Path::Curve { radius, degrees: degrees * share },
            None => Path::Straight { length: 120.0 * share },
        };
        let [left, right] = Template { start, path: cut_to(share), width: 20.0 }.edges(24);
        let nearest = (0..24)
            .flat_map(|i| [[left[i], right[i], right[i + 1]], [left[i], right[i + 1], left[i + 1]]])
            .map(|corners| apart(HERE, &rock.triangles, HERE, &Triangle::from(corners.map(vector))))
            .fold(f64::INFINITY, f64::min);

        // Chords stray up to 0.06 from the ring, so the strip must lie between a thinner template and a wider one.
        let hits = |width| Template { start, path: cut_to(1.0), width }.overlaps(&rock.ours, cut_to(share).length());
        assert!(if nearest < 1e-9 { hits(20.2) } else { !hits(19.8) }, "{start:?} {curve:?} {share}: {nearest}");
        hits(20.0)
    });
}
