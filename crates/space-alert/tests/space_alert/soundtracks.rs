//! The official soundtracks, and random missions.

use rangeband_space_alert::*;

fn random() -> impl Iterator<Item = Timeline> {
    (0..300).map(Timeline::random)
}

fn official(mode: Mode) -> impl Iterator<Item = Timeline> {
    Soundtrack::official().iter().map(|track| track.timeline.clone()).filter(move |timeline| timeline.mode == mode)
}

fn weight<'a>(calls: impl IntoIterator<Item = &'a ThreatCall>) -> u8 {
    calls.into_iter().map(|call| 1 + u8::from(call.serious)).sum()
}

fn inside(call: &&ThreatCall) -> bool {
    call.zone == Lane::Internal
}

fn halves(timeline: &Timeline) -> [Vec<&ThreatCall>; 2] {
    let (early, late) = timeline.threats.iter().partition(|call| call.turn <= 4);
    [early, late]
}

fn by_phase(timeline: &Timeline, times: &[Seconds]) -> [usize; 3] {
    [0, 1, 2]
        .map(|phase| times.iter().filter(|&at| timeline.phase_ends.partition_point(|end| end <= at) == phase).count())
}

#[test]
fn the_sixteen_official_soundtracks_have_their_weights() {
    let weights = |mode| Vec::from_iter(official(mode).map(|timeline| weight(&timeline.threats)));
    assert_eq!(weights(Mode::TestRun), [3; 2]);
    assert_eq!([weights(Mode::Simulation), weights(Mode::AdvancedSimulation)], [[6; 3]; 2]);
    assert_eq!(weights(Mode::Mission), [8; 8]);
}

#[test]
fn s_g1_random_missions_share_what_the_official_ones_do() {
    for it in random().chain(official(Mode::Mission)) {
        let unconfirmed = it.threats.iter().filter(|call| call.unconfirmed);
        assert_eq!((weight(&it.threats), weight(unconfirmed)), (8, 1), "{it:?}");
        assert!((5..=7).contains(&it.threats.len()), "{it:?}");
        assert!(it.threats.is_sorted_by(|a, b| a.turn < b.turn && a.at.plus(25) <= b.at), "{it:?}");
        assert!((1..=3).contains(&weight(it.threats.iter().filter(inside))), "{it:?}");
        let [early, late] = halves(&it);
        let times = Vec::from_iter(it.threats.iter().map(|call| call.at));
        assert_eq!(by_phase(&it, &times), [early.len(), late.len(), 0], "{it:?}");
        assert!((3..=5).contains(&weight(early)), "{it:?}");
        assert!((2..=3).contains(&it.incoming_data.len()) && (3..=4).contains(&it.data_transfers.len()), "{it:?}");
        assert!((45..=65).contains(&it.communications_down.iter().map(|down| down.seconds).sum::<u16>()), "{it:?}");
    }
}

#[test]
fn s_g2_each_kind_of_threat_keeps_to_its_turns() {
    for it in random() {
        for call in &it.threats {
            let turns = match (inside(&call), call.serious) {
                (false, false) => 1..=8,
                (true, true) => 3..=6,
                _ => 2..=7,
            };
            assert!(turns.contains(&call.turn), "{call:?}");
        }
        assert!(it.threats.iter().filter(inside).is_sorted_by(|a, b| b.turn - a.turn > 1), "{it:?}");
    }
}

#[test]
fn s_g3_the_halves_are_balanced_and_zones_change() {
    for it in random() {
        let halves = halves(&it);
        assert!(halves[0].len().abs_diff(halves[1].len()) <= 1, "{it:?}");
        assert!(halves.iter().all(|half| half.iter().copied().filter(inside).count() <= 1), "{it:?}");
        for five in [true, false] {
            let outside = it.threats.iter().filter(|call| !inside(call) && (five || !call.unconfirmed));
            assert!(outside.is_sorted_by(|a, b| a.zone != b.zone), "{it:?}");
        }
    }
}

#[test]
fn s_g4_phases_have_their_lengths() {
    for it in random() {
        let [first, second, third] = [0, 1, 2].map(|phase| it.phase_ends[phase].0);
        assert!((205..=240).contains(&first), "{it:?}");
        assert!((180..=225).contains(&(second - first)) && (140..=155).contains(&(third - second)), "{it:?}");
    }
}

#[test]
fn s_g5_threats_come_early_but_for_one_ambush() {
    let mut ambushes = 0;
    for it in random() {
        let (mut start, mut late) = (0, 0);
        for ((half, end), first_by) in halves(&it).iter().zip(&it.phase_ends).zip([20, 40]) {
            assert!((10..=first_by).contains(&(half[0].at.0 - start)), "{it:?}");
            for call in half.iter().filter(|call| call.at.0 - start > (end.0 - start) * 7 / 10) {
                assert!(call.turn.is_multiple_of(4) && !call.serious && !inside(call), "{it:?}");
                assert!((25..=60).contains(&(end.0 - call.at.0)), "{it:?}");
                late += 1;
            }
            start = end.0;
        }
        assert!(late <= 1, "{it:?}");
        ambushes += late;
    }
    assert!((30..150).contains(&ambushes), "{ambushes}");
}

#[test]
fn s_g6_data_is_spread_over_the_phases() {
    for it in random() {
        let (transfers, incoming) = (by_phase(&it, &it.data_transfers), by_phase(&it, &it.incoming_data));
        assert!(matches!(transfers, [0..=1, 1..=2, 1]) && incoming[0] + incoming[1] >= 1, "{it:?}");
        assert!(matches!([0, 1, 2].map(|phase| transfers[phase] + incoming[phase]), [2..=4, 2..=4, 0..=3]), "{it:?}");
    }
}

#[test]
fn s_g7_communications_go_down_in_short_stretches() {
    for it in random() {
        let stretches = it.communications_down.iter().map(|down| down.seconds);
        assert!(stretches.clone().all(|seconds| (9..=20).contains(&seconds)), "{it:?}");
        assert!((45..=60).contains(&stretches.sum::<u16>()), "{it:?}");
    }
}

#[test]
fn s_g8_announcements_never_overlap() {
    for it in random() {
        let spans = it.script().into_iter().filter_map(|(at, line)| {
            let length = match line {
                Announcement::Threat(_) | Announcement::Other(Call::DataTransfer) => 15,
                Announcement::Other(Call::IncomingData | Call::PhaseEnded(_)) => 10,
                Announcement::Other(Call::PhaseEndsIn { .. }) => 5,
                _ => return None,
            };
            Some((at, at.plus(length)))
        });
        let mut spans =
            Vec::from_iter(spans.chain(it.communications_down.iter().map(|it| (it.at, it.at.plus(it.seconds)))));
        spans.sort();
        assert!(spans.is_sorted_by(|a, b| a.1 <= b.0), "{it:?}");
    }
}

#[test]
fn a_seed_gives_its_own_mission() {
    assert_eq!(Timeline::random(7), Timeline::random(7));
    assert_ne!(Timeline::random(7), Timeline::random(8));
}
