//! Random missions in the mould of the official ones (S-G1 to S-G8).

use std::ops::{Range, RangeInclusive};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rangeband_core::PlayerRng;

use crate::timeline::WARNINGS;
use crate::{Element, Lane, Mode, Seconds, Silence, ThreatCall, Timeline, Zone};

/// The seconds that each announcement keeps free (S-G8).
const THREAT: u16 = 15;
const TRANSFER: u16 = 15;
const INCOMING: u16 = 10;
const PHASE_CHANGE: u16 = 10;
const WARNING: u16 = 5;
const THREAT_GAP: u16 = 25;

impl Timeline {
    pub fn random(seed: u64) -> Self {
        let rng = &mut PlayerRng::seed_from_u64(seed);
        let threats = retry(|| threats(rng));
        let is_late = |call: &&ThreatCall| call.turn.is_multiple_of(4) && !call.serious && call.zone != Lane::Internal;
        let ambush = threats.iter().filter(is_late).find(|_| rng.random_bool(0.4)).map(|call| call.turn);
        retry(|| schedule(threats.clone(), ambush, rng))
    }
}

fn retry<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}

/// Draws 5 to 7 threats that weigh 8 in all, or `None` if they are ill timed or out of balance (S-G1 to S-G3).
fn threats(rng: &mut PlayerRng) -> Option<Vec<ThreatCall>> {
    let count = rng.random_range(5..=7);
    let mut turns = (1..=8).sample(rng, count);
    turns.sort_unstable();
    let serious = (0..count).sample(rng, 8 - count);
    let internals = rng.random_range(1..=2);
    let internal = (0..count).sample(rng, internals);
    let unconfirmed = (0..count).filter(|index| !serious.contains(index)).choose(rng)?;

    let mut calls: Vec<ThreatCall> = Vec::new();
    for (index, turn) in turns.into_iter().enumerate() {
        let (serious, internal) = (serious.contains(&index), internal.contains(&index));
        let margin = u8::from(serious) + u8::from(internal);
        (1 + margin..=8 - margin).contains(&turn).then_some(())?;
        // A crew of four skips the unconfirmed report, so the zone before that one is barred too.
        let outside = calls.iter().rev().filter(|call| call.zone != Lane::Internal);
        let barred = [outside.clone().next(), outside.clone().find(|call| !call.unconfirmed)];
        let free = |zone: &Lane| barred.iter().flatten().all(|call| call.zone != *zone);
        let zone = Zone::ALL.iter().map(|&zone| Lane::from(zone)).filter(free).choose(rng)?;
        let zone = if internal { Lane::Internal } else { zone };
        calls.push(ThreatCall { at: Seconds(0), turn, zone, serious, unconfirmed: index == unconfirmed, card: None });
    }

    let weight = |call: &ThreatCall| 1 + u8::from(call.serious);
    let inside = |call: &&ThreatCall| call.zone == Lane::Internal;
    let (early, late) = calls.split_at(calls.partition_point(|call| call.turn <= 4));
    let sound = early.len().abs_diff(late.len()) <= 1
        && (3..=5).contains(&early.iter().map(weight).sum::<u8>())
        && [early, late].iter().all(|half| half.iter().filter(inside).count() <= 1)
        && calls.iter().filter(inside).map(weight).sum::<u8>() <= 3
        && calls.iter().filter(inside).is_sorted_by(|a, b| a.turn + 1 < b.turn);
    sound.then_some(calls)
}

/// The stretches of the soundtrack that are spoken for.
struct Airtime(Vec<Range<u16>>);

impl Airtime {
    fn book(&mut self, starts: RangeInclusive<u16>, length: u16, rng: &mut PlayerRng) -> Option<Seconds> {
        let free = |&at: &u16| self.0.iter().all(|taken| at + length <= taken.start || taken.end <= at);
        let at = *Vec::from_iter(starts.step_by(5).filter(free)).choose(rng)?;
        self.0.push(at..at + length);
        Some(Seconds(at))
    }
}

/// Times the phases, threats, data and silences so that no announcements overlap (S-G4 to S-G8).
/// All fall on a grid of five seconds, as in the official soundtracks.
fn schedule(mut threats: Vec<ThreatCall>, ambush: Option<u8>, rng: &mut PlayerRng) -> Option<Timeline> {
    let mut end = 0;
    let phases = [41..=48, 36..=45, 28..=31].map(|fives| {
        let start = end;
        end += 5 * rng.random_range(fives);
        start..end
    });
    let mut air = Airtime(vec![Range { start: 0, end: PHASE_CHANGE }]);
    for phase in &phases {
        air.0.extend(WARNINGS.map(|ahead| phase.end - ahead..phase.end - ahead + WARNING));
        air.0.push(phase.end..phase.end + PHASE_CHANGE);
    }

    for (half, (phase, first_by)) in
        threats.chunk_by_mut(|a, b| (a.turn <= 4) == (b.turn <= 4)).zip(phases.iter().zip([20, 40]))
    {
        let mut times = Vec::new();
        for (index, call) in half.iter().enumerate() {
            let starts = match index {
                0 => phase.start + 10..=phase.start + first_by,
                _ if ambush == Some(call.turn) => phase.end - 60..=phase.end - 25,
                _ => phase.start + first_by..=phase.start + (phase.end - phase.start) * 7 / 10,
            };
            times.push(air.book(starts, THREAT, rng)?);
        }
        times.sort_unstable();
        half.iter_mut().zip(times).for_each(|(call, at)| call.at = at);
    }
    threats.is_sorted_by(|a, b| a.at.plus(THREAT_GAP) <= b.at).then_some(())?;

    let (transfers, incoming) = retry(|| data_counts(rng));
    let mut book_all = |counts: [u8; 3], length| {
        let each = phases.iter().zip(counts).flat_map(|(phase, count)| std::iter::repeat_n(phase, count.into()));
        let mut times: Vec<_> =
            each.map(|phase| air.book(phase.start..=phase.end - 30, length, rng)).collect::<Option<_>>()?;
        times.sort_unstable();
        Some(times)
    };
    let (data_transfers, incoming_data) = (book_all(transfers, TRANSFER)?, book_all(incoming, INCOMING)?);

    let mut communications_down: Vec<Silence> = Vec::new();
    let mut left = 5 * rng.random_range(9..=12);
    while left > 0 {
        let seconds = [10, 15, 20].into_iter().filter(|&it| it == left || it + 10 <= left).choose(rng)?;
        communications_down.push(Silence { at: air.book(30..=end - 30, seconds + WARNING, rng)?, seconds });
        left -= seconds;
    }
    communications_down.sort_unstable_by_key(|silence| silence.at);
    let phase_ends = phases.iter().map(|phase| Seconds(phase.end)).collect();
    Some(Timeline { mode: Mode::Mission, phase_ends, threats, incoming_data, data_transfers, communications_down })
}

/// Transfers and incoming data, by phase (S-G1, S-G6).
fn data_counts(rng: &mut PlayerRng) -> Option<([u8; 3], [u8; 3])> {
    let transfers = [rng.random_range(0..=1), rng.random_range(1..=2), 1];
    let incoming = [(); 3].map(|()| rng.random_range(0..=2));
    let sound = transfers.iter().sum::<u8>() >= 3
        && (2..=3).contains(&incoming.iter().sum::<u8>())
        && (0..2).all(|phase| transfers[phase] + incoming[phase] >= 2);
    sound.then_some((transfers, incoming))
}
