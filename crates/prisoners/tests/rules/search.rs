//! The path search against a plain slow one, on random crowded tables.

use rand::RngExt;
use rangeband_core::{PlayerRng, player_rng};
use rangeband_geometry::Circle;

use crate::scene::*;

const MOVER: ModelId = ModelId(0);

/// The mover is on the table, or freed and still on its cage.
fn crowded_table(rng: &mut PlayerRng, on_cage: bool) -> View {
    let mut taken = vec![Circle::new(at(20.0, 17.0), 1.0), Circle::new(at(20.0, 15.4), 0.6)];
    taken.extend([at(25.0, 13.0), at(10.0, 13.0), at(5.0, 17.0)].map(|cage| Circle::new(cage, 1.0)));
    taken.push(Circle::new(at(29.4, 29.4), 0.6));
    let mut spot = |radius: f64, from_cage: f64| loop {
        let circle = Circle::new(at(rng.random_range(11.0..30.0 - radius), rng.random_range(8.0..26.0)), radius);
        if !taken.iter().any(|other| other.overlaps(circle)) && !taken[0].is_within(from_cage, circle) {
            break taken.push_mut(circle).centre;
        }
    };
    let kinds = [("mire", 2.0), ("rubble", 2.0), ("mire", 2.0), ("boulder", 1.5), ("pit", 1.5)];
    let terrain = kinds.map(|(kind, radius)| (kind, spot(radius, 0.0))).map(|(kind, at)| (kind, at.x, at.y));
    let mut model = |id: &'static str| {
        let at = spot(0.6, 0.9);
        (id, At(at.x, at.y))
    };
    let mover = if on_cage { ("ravager", caged("S2")) } else { model("ravager") };
    let south = [vec![mover, ("swordhand", At(20.0, 15.4))], ["swordhand"; 6].map(&mut model).into()].concat();
    let north = ["pilgrim", "pilgrim", "pilgrim", "pilgrim", "pilgrim", "spark-imp", "spark-imp"].map(model);
    let mut scene = Scene::of(on_terrain(position(&south, &north), &terrain));
    if on_cage {
        scene.dice(&MISSES).act(ModelId(1), Free(S2), &[]).unwrap();
    }
    scene.view()
}

/// Dijkstra's search over every pair of many points, which shares nothing with the planner but the circle.
struct SlowSearch {
    bodies: Vec<Circle>,
    zones: Vec<Circle>,
    mires: Vec<Circle>,
    costs: Vec<(Point, f64)>,
}

impl SlowSearch {
    fn new(view: &View, start: Point, spent: f64) -> Self {
        let is_enemy = |thing| matches!(thing, Blocker::Model(id) if view.model(id).unwrap().side == North);
        let solids = view.solids().filter(|&(thing, _)| thing != Blocker::Model(MOVER));
        let bodies = solids.map(|(thing, it)| it.grown(if is_enemy(thing) { 0.6501 } else { 0.6 })).collect();
        let zones = view.models_of(North).filter_map(|enemy| Some(view.control_zone(enemy.id)?.grown(0.6)));
        let mires = view.terrain.iter().filter(|it| it.kind.is(Trait::Difficult)).map(|it| it.circle).collect();
        let mut search =
            Self { bodies, zones: zones.filter(|it| !it.contains(start)).collect(), mires, costs: Vec::new() };

        let rims = search.bodies.iter().chain(&search.zones).chain(&search.mires);
        let points = rims.flat_map(|rim| (0..90).map(|step| rim.grown(0.002).rim_at(f64::from(step) * 4.0)));
        let points = points.filter(|&it| it.distance(start) < 10.0 - spent && search.is_open(it, it + at(1e-9, 0.0)));
        let mut open = Vec::from_iter(points.map(|point| (point, f64::INFINITY)).chain([(start, spent)]));
        while let Some(next) = (0..open.len()).min_by(|&a, &b| open[a].1.total_cmp(&open[b].1)) {
            let (from, cost) = open.swap_remove(next);
            search.costs.push((from, cost));
            for (to, best) in open.iter_mut().filter(|(to, best)| cost + from.distance(*to) < best.min(10.0)) {
                if search.is_open(from, *to) {
                    *best = best.min(cost + search.cost(from, *to));
                }
            }
        }
        search
    }

    fn is_open(&self, from: Point, to: Point) -> bool {
        let on_table = [to.x, to.y].iter().all(|it| (0.6..=29.4).contains(it));
        on_table && self.bodies.iter().chain(&self.zones).all(|wall| wall.chord(from, to).is_none())
    }

    fn cost(&self, from: Point, to: Point) -> f64 {
        let wet: f64 = self.mires.iter().filter_map(|mire| mire.chord(from, to)).map(|(a, b)| b - a).sum();
        from.distance(to) * (1.0 + wet)
    }

    fn cost_to(&self, spot: Point) -> f64 {
        let in_the_open = |to: Point| {
            let ways = self.costs.iter().filter(|&&(from, _)| self.is_open(from, to));
            ways.map(|&(from, cost)| cost + self.cost(from, to)).fold(f64::INFINITY, f64::min)
        };
        let entries = self.zones.iter().filter(|zone| zone.contains(spot)).map(|zone| zone.rim_towards(spot));
        let entries = entries.filter(|&entry| self.bodies.iter().all(|body| body.chord(entry, spot).is_none()));
        entries.map(|entry| in_the_open(entry) + self.cost(entry, spot)).fold(in_the_open(spot), f64::min)
    }
}

fn pointer_near(start: Point, rng: &mut PlayerRng) -> Point {
    Circle::new(start, rng.random_range(0.1..12.0)).rim_at(rng.random_range(0.0..360.0))
}

/// Far enough from every enemy and cage not to be snapped to it.
fn is_plain(view: &View, pointer: Point) -> bool {
    view.solids().all(|(_, solid)| !solid.grown(0.96).contains(pointer))
}

fn assert_legal(view: &View, walked: &Move, allowance: f64, place: &str) {
    let measured = view.measure_move(MOVER, &walked.path).unwrap_or_else(|it| panic!("{place}: {walked:?}: {it:?}"));
    assert!(measured.cost <= allowance + 1e-6, "{place}: {walked:?}");
    assert_near!(measured.cost, walked.cost, 1e-6);
    assert_eq!((measured.end, measured.enemies, measured.cage), (walked.end, walked.enemies, walked.cage), "{place}");
}

#[test]
fn every_path_is_legal_and_within_two_percent_of_the_shortest() {
    let (mut compared, mut bent, mut worst) = (0, 0, 1.0f64);
    for seed in 0..16 {
        let rng = &mut player_rng(seed);
        let view = crowded_table(rng, false);
        let planner = view.planner(MOVER).unwrap();
        let slow = SlowSearch::new(&view, planner.start(), 0.0);
        for _ in 0..150 {
            let pointer = pointer_near(planner.start(), rng);
            let (walked, shortest) = (planner.to(pointer), slow.cost_to(pointer));
            let place = format!("seed {seed}, {pointer:?}");
            assert_legal(&view, &walked, planner.allowance(), &place);
            if is_plain(&view, pointer) && shortest * 1.02 < planner.allowance() {
                assert!(!walked.short && walked.cost <= shortest * 1.02, "{place}: {walked:?}, not {shortest}");
                (compared, bent) = (compared + 1, bent + usize::from(walked.path.len() > 1));
                worst = worst.max(walked.cost / shortest);
            }
        }
    }
    println!("{compared} paths, {bent} bent, the worst {worst}");
    assert!(compared > 500 && bent > 200, "{compared} paths, {bent} bent");
}

#[test]
fn every_charge_that_the_slow_search_finds_is_found() {
    let mut charges = 0;
    for seed in 100..112 {
        let view = crowded_table(&mut player_rng(seed), false);
        let planner = view.planner(MOVER).unwrap();
        let slow = SlowSearch::new(&view, planner.start(), 0.0);
        // One that has no zone can stand in another's, where the last step could not be made.
        for enemy in view.models_of(North).filter(|it| view.control_zone(it.id).is_some() && !view.is_engaged(MOVER)) {
            let spots = (0..36).map(|step| enemy.base().grown(0.651).rim_at(f64::from(step) * 10.0));
            let shortest = spots.map(|spot| slow.cost_to(spot)).fold(f64::INFINITY, f64::min) + 0.1;
            if shortest * 1.02 < planner.allowance() {
                let charge = planner.to_model(enemy.id).unwrap_or_else(|| panic!("seed {seed}: {:?}", enemy.id));
                assert_legal(&view, &charge, shortest * 1.02, &format!("seed {seed}"));
                assert!(charge.enemies.contains(enemy.id));
                charges += 1;
            }
        }
    }
    assert!(charges > 15, "{charges}");
}

#[test]
fn paths_from_a_cage_and_through_waypoints_are_legal() {
    for seed in 200..230 {
        let rng = &mut player_rng(seed);
        let view = crowded_table(rng, seed % 2 == 0);
        let mut planner = view.planner(MOVER).unwrap();
        for step in 0..200 {
            let pointer = pointer_near(planner.start(), rng);
            assert_legal(&view, &planner.to(pointer), planner.allowance(), &format!("seed {seed}, step {step}"));
            if step % 50 == 49 {
                planner = planner.via(planner.start().lerp(pointer, 0.3)).unwrap_or(planner);
            }
        }
    }
}

#[test]
fn a_path_from_a_cage_takes_the_best_exit() {
    let mut compared = 0;
    for seed in 300..303 {
        let rng = &mut player_rng(seed);
        let view = crowded_table(rng, true);
        let planner = view.planner(MOVER).unwrap();
        let exits = (0..8).map(|step| Circle::new(planner.start(), 1.601).rim_at(f64::from(step) * 45.0));
        let exits = exits.filter(|&exit| view.check_action(MOVER, Walk, &[exit]).is_ok());
        let searches = Vec::from_iter(exits.map(|exit| SlowSearch::new(&view, exit, 2.0)));
        for pointer in (0..100).map(|_| pointer_near(planner.start(), rng)).filter(|&it| is_plain(&view, it)) {
            let shortest = searches.iter().map(|slow| slow.cost_to(pointer)).fold(f64::INFINITY, f64::min);
            let walked = planner.to(pointer);
            if shortest * 1.02 < planner.allowance() {
                assert!(!walked.short && walked.cost <= shortest * 1.02, "seed {seed}: {walked:?}, not {shortest}");
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn the_shaded_areas_are_where_the_paths_reach() {
    let (mut points, mut wrong) = (0, 0);
    for seed in 400..416 {
        let rng = &mut player_rng(seed);
        let view = crowded_table(rng, seed % 4 == 0);
        let planner = view.planner(MOVER).unwrap();
        let Areas { walk, run } = planner.areas();
        for (area, planner) in [(walk, planner.within(planner.walk())), (run, planner.clone())] {
            for spot in (0..150).map(|_| pointer_near(planner.start(), rng)).filter(|&it| is_plain(&view, it)) {
                let covers = |&[a, b, c]: &[Point; 3]| {
                    [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| (q - p).cross(spot - p) > 0.0)
                };
                let is_shaded = area.triangles.iter().any(covers);
                if area.outlines.iter().flatten().all(|corner| corner.distance(spot) > 0.25) {
                    points += 1;
                    wrong += usize::from(is_shaded != (planner.to(spot).end.distance(spot) < 1e-6));
                }
            }
        }
    }
    assert!(points > 2500 && wrong == 0, "{wrong} of {points}");
}
