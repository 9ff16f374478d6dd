//! The one-word sets, against the standard library's.

use std::collections::BTreeSet;

use rand::RngExt;
use rangeband_core::player_rng;
use rangeband_space_alert::{Element, Set, ThreatId};

#[test]
fn a_one_word_set_does_what_a_plain_one_does() {
    let rng = &mut player_rng(1);
    for _ in 0..500 {
        let mut some = || BTreeSet::from_iter(ThreatId::ALL.iter().copied().filter(|_| rng.random()));
        let (mut plain, other) = (some(), some());
        let [mut set, others] = [&plain, &other].map(|plain| Set::from_iter(plain.iter().copied()));
        assert!(set.or(others).iter().eq(&plain | &other) && set.without(others).iter().eq(&plain - &other));
        let [added, removed] = [(); 2].map(|()| ThreatId::ALL[rng.random_range(0..ThreatId::ALL.len())]);
        assert_eq!((set.insert(added), set.has(removed)), (plain.insert(added), plain.remove(&removed)));
        set.remove(removed);
        assert_eq!((usize::from(set.len()), set.first()), (plain.len(), plain.first().copied()));
    }
}
