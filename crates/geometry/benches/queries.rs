//! Our shape queries beside Parry's, each over 256 pairs spread across a table: `cargo bench -p rangeband-geometry`.

#[allow(dead_code)]
#[path = "../tests/geometry/samples.rs"]
mod samples;

use divan::{Bencher, black_box};
use parry2d_f64::math::Pose;
use parry2d_f64::query::{distance, intersection_test};
use samples::{Asteroid, Base, Dealer};

fn main() {
    divan::main();
}

fn over_pairs<T, R>(bencher: Bencher, deal: fn(&mut Dealer) -> T, query: impl Fn(&T, &Base) -> R) {
    let mut dealer = Dealer::new(0, 500.0);
    let pairs: Vec<_> = (0..256).map(|_| (deal(&mut dealer), dealer.base())).collect();
    bencher.bench_local(|| {
        for (one, other) in black_box(&pairs) {
            black_box(query(one, other));
        }
    });
}

#[divan::bench]
fn bases_overlap(bencher: Bencher) {
    over_pairs(bencher, Dealer::base, |one, other| one.ours.overlaps(&other.ours));
}

#[divan::bench]
fn bases_overlap_parry(bencher: Bencher) {
    over_pairs(bencher, Dealer::base, |one, other| {
        intersection_test(&one.place, &one.cuboid, &other.place, &other.cuboid)
    });
}

#[divan::bench]
fn bases_gap(bencher: Bencher) {
    over_pairs(bencher, Dealer::base, |one, other| one.ours.gap(&other.ours));
}

#[divan::bench]
fn bases_gap_parry(bencher: Bencher) {
    over_pairs(bencher, Dealer::base, |one, other| distance(&one.place, &one.cuboid, &other.place, &other.cuboid));
}

#[divan::bench]
fn asteroid_overlap(bencher: Bencher) {
    over_pairs(bencher, Dealer::asteroid, |rock: &Asteroid, base| rock.ours.overlaps(&base.ours));
}

#[divan::bench]
fn asteroid_overlap_parry(bencher: Bencher) {
    over_pairs(bencher, Dealer::asteroid, |rock: &Asteroid, base| {
        intersection_test(&Pose::IDENTITY, &rock.triangles, &base.place, &base.cuboid)
    });
}
