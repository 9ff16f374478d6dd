//! How near a side is to freeing each of its prisoners.

use super::threats::Threats;
use crate::computer::estimate::{CageValue, TableEstimate, gap_to};
use crate::computer::learned::POINTS;
use crate::{Model, Side};

const SUMS: usize = 10;
const EACH: usize = 16;
pub(super) const FEATURES: usize = SUMS + 2 * EACH;

/// One side's models, as they stand to a cage.
#[derive(Default)]
struct Party {
    /// How many could touch the cage in time to matter, in this turn and when they next act.
    in_time_now: f64,
    in_time: f64,
    /// The shortest way to it, in Runs.
    runs: f64,
}

impl Party {
    /// A rescuer must get there in a Walk. A guard may Run.
    fn new(field: &TableEstimate, stake: &CageValue, side: Side) -> Self {
        const FAR: f64 = 2.5;
        let mut party = Self { runs: FAR, ..Self::default() };
        for model in field.models(side) {
            let (gap, run) = (gap_to(model, model.at, stake.cage), field.view.run_of(model));

            if model.is_insignificant() || gap > run * party.runs.max(1.0) {
                continue;
            }
            let way = field.way_to(model, model.at, stake.cage);
            let reach = if side == stake.cage.holds { model.profile.movement } else { run };
            let is_in_time =
                way <= field.view.rules.contact + if field.contacts(model).is_empty() { reach } else { 0.0 };
            let acts_now = model.is_waiting() || field.view.active == Some(model.id) && field.view.fight.is_none();
            party.in_time_now += f64::from(is_in_time && acts_now);
            party.in_time += f64::from(is_in_time);
            party.runs = party.runs.min(way / run);
        }
        party
    }
}

/// Sums over all the cages that hold the side's models, and then the two likeliest rescues one by one.
pub(super) fn of(
    field: &TableEstimate,
    threats: &Threats,
    side: Side,
    is_next: bool,
) -> ([f64; SUMS], [[f64; EACH]; 2]) {
    let (mut sums, mut likeliest) = ([0.0; SUMS], [(-1.0, [0.0; EACH]); 2]);
    for stake in field.stakes.iter().filter(|stake| stake.cage.holds == side) {
        let [rescuers, keepers] = [side, side.other()].map(|side| Party::new(field, stake, side));
        let guards = || stake.guards.iter().map(|id| field.model(id));
        let all_fall = |peril: &dyn Fn(&Model) -> f64| guards().map(peril).product::<f64>();
        let (falls_now, falls) = (all_fall(&|it| threats.of(it).peril_now), all_fall(&|it| threats.of(it).peril));
        let (open, unwatched) = (f64::from(stake.guards.is_empty()), f64::from(keepers.in_time_now == 0.0));
        let (door_now, door) = (rescuers.in_time_now.min(1.0), rescuers.in_time.min(1.0) * field.next_turn);
        let [ours, theirs] = [side, side.other()].map(|side| stake.strength[side.index()]);
        let sway = ours / (ours + theirs + 0.1);
        let time = field.turns_left.min(2.0) / 2.0;
        let parts: [f64; SUMS] = [
            time,
            stake.menace,
            stake.menace * open,
            sway * time,
            open * door_now,
            open * door_now * unwatched.max(f64::from(is_next)),
            open * door,
            open * door * unwatched,
            (1.0 - open) * falls_now * (rescuers.in_time_now / 2.0).min(1.0),
            (1.0 - open) * falls * door,
        ];
        let prize = stake.prize * field.urgency / (2.0 * POINTS);
        sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += prize * part);
        let each = [
            stake.prize / (2.0 * POINTS),
            open,
            f64::from(stake.guards.len() > 1),
            guards().map(|it| field.vigour(it)).sum::<f64>() / 2.0,
            (1.0 - open) * falls,
            stake.menace,
            sway,
            ours / 2.0,
            theirs / 2.0,
            rescuers.runs / 2.0,
            keepers.runs / 2.0,
            rescuers.in_time_now / 2.0,
            rescuers.in_time * field.next_turn / 2.0,
            open * unwatched,
            keepers.in_time.min(3.0) / 2.0,
            field.chance_of_turns(rescuers.runs.round() as u32) * sway,
        ];
        let mut rescue = (sway + open * (door_now + stake.menace), each);
        for kept in &mut likeliest {
            if rescue.0 > kept.0 {
                std::mem::swap(kept, &mut rescue);
            }
        }
    }
    (sums, likeliest.map(|(_, each)| each))
}
