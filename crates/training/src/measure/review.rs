//! How fast the review is, and whether it finds a blunder that is planted in a game.

use std::time::{Duration, Instant};

use rand::seq::{IndexedRandom, SliceRandom};
use rangeband_coach::{DecisionJob, Level, Playouts, Review, Workers, play_ahead};
use rangeband_core::{Duel, Horizon, Plan, PlayerRng, Record, STEP_LIMIT, Seat, player_rng};

use crate::AllCores;
use crate::match_up::MatchUp;

/// The least that a blunder costs, by whole games, which owe nothing to the evaluation that the review goes by.
const BLUNDER: f64 = 0.15;
/// Pairs of games in each look at a choice, which must show that cost in all of them. Each has its own seeds.
const LOOKS: [usize; 3] = [12, 48, 240];
/// The choices that are tried in one game before it is passed over.
const TRIES: usize = 60;

/// Plays on between `quick` players. Gives each decision's step, seat and plan.
fn finish<G: Duel>(record: &mut Record<G>) -> Option<Vec<(usize, Seat, Plan<G>)>> {
    let mut decisions = Vec::new();
    while let Some(seat) = record.game().due().first() {
        let step = Some(record.history().steps().len()).filter(|&steps| steps < STEP_LIMIT)?;
        if let Some(obvious) = record.game().obvious(seat) {
            record.play(seat, obvious).ok()?;
            continue;
        }
        let plan = DecisionJob::new(record.game(), seat, Level::Quick, record.seed(), step).plan(&Playouts::UNTIL_DONE);
        plan.iter().try_for_each(|command| record.play(seat, command.clone()).ok().map(drop))?;
        decisions.push((step, seat, plan));
    }
    Some(decisions)
}

fn new_record<G: Duel>(match_up: &MatchUp<G>, number: usize) -> Option<Record<G>> {
    Record::new(match_up.scenario(number).clone(), match_up.game(number).1).ok()
}

/// Wall times, so the cores must be free.
pub fn times<G: Duel>(match_up: &MatchUp<G>, games: usize) -> String {
    let time = |number| {
        let mut record = new_record(match_up, number)?;
        finish(&mut record)?;
        let (start, mut plot) = (Instant::now(), None);
        Review::of(&record, &AllCores, |_| _ = plot.get_or_insert_with(|| start.elapsed()))?;
        Some([plot?, start.elapsed()])
    };
    let times = Vec::from_iter((0..games).filter_map(time));
    let [plot, whole] = [0, 1].map(|part| {
        let each = times.iter().map(|it| it[part]);
        let mean = each.clone().sum::<Duration>() / times.len().max(1) as u32;
        format!("{mean:.2?} on average and {:.2?} at most", each.max().unwrap_or_default())
    });
    format!("over {} games, the plot takes {plot}, and the whole review {whole}", times.len())
}

/// A random answer, or for a plan that is made piece by piece, a random part in place of one piece's own.
fn another<G: Duel>(known: &G, seat: Seat, plan: &Plan<G>, rng: &mut PlayerRng) -> Option<Plan<G>> {
    let Some(&piece) = Vec::from_iter(plan.iter().filter_map(G::piece_of)).choose(rng) else {
        return Some(known.random(seat, rng));
    };
    let part = known.candidates(seat, Some(piece), rng).commands.choose(rng)?.clone();
    Some(plan.iter().map(|own| if G::piece_of(own) == Some(piece) { part.clone() } else { own.clone() }).collect())
}

/// What the second plan loses against the first, by what the seat knew, if it passes every look.
fn cost_of_blunder<G: Duel>(known: &G, seat: Seat, plans: [&Plan<G>; 2], first_seed: u64) -> Option<f64> {
    let (mut seed, mut cost) = (first_seed, 0.0);
    for pairs in LOOKS {
        let losses = AllCores.each(pairs, |pair| {
            let (mut game, seed) = (known.clone(), seed + pair as u64);
            game.guess(seat, &mut player_rng(!seed));
            let [usual, other] = plans.map(|plan| play_ahead(&mut game.clone(), seat, plan, Horizon::End, seed));
            Some(if seat == Seat(0) { usual? - other? } else { other? - usual? })
        });
        cost = Some(losses.into_iter().sum::<Option<f64>>()? / pairs as f64).filter(|&cost| cost >= BLUNDER)?;
        seed += pairs as u64;
    }
    Some(cost)
}

/// A finished game with a blunder in it, the blunder's step, and its cost.
fn with_blunder<G: Duel>(match_up: &MatchUp<G>, number: usize) -> Option<(Record<G>, usize, f64)> {
    let (mut record, rng) = (new_record(match_up, number)?, &mut player_rng(number as u64));
    let mut decisions = finish(&mut record)?;
    decisions.shuffle(rng);
    decisions.iter().cycle().take(TRIES).zip(0..).find_map(|((step, seat, usual), nth)| {
        let known = record.position(*step).as_known_to(*seat);
        let blunder = another(&known, *seat, usual, rng).filter(|plan| plan != usual)?;
        let cost = cost_of_blunder(&known, *seat, [usual, &blunder], ((number as u64) << 32) + (nth << 16) + 1)?;
        let mut planted = record.branch(*step, record.seed());
        blunder.into_iter().try_for_each(|command| planted.play(*seat, command).ok().map(drop))?;
        finish(&mut planted).map(|_| (planted, *step, cost))
    })
}

pub fn planted_blunders<G: Duel>(match_up: &MatchUp<G>, games: usize) -> String {
    let planted = (0..4 * games).filter_map(|number| with_blunder(match_up, number)).take(games);
    let ranks = Vec::from_iter(planted.filter_map(|(record, step, cost)| {
        let mistakes = Review::of(&record, &AllCores, |_| {})?.mistakes;
        let place = mistakes.iter().position(|mistake| mistake.step == step);
        let seat = record.history().steps()[step].seat;
        let own_place = place.map(|place| mistakes[..place].iter().filter(|it| it.seat == seat).count());
        Some((place, own_place, cost, place.map(|place| mistakes[place].cost)))
    }));
    let is_high = |place: Option<usize>| place.is_some_and(|place| place < 3);
    let listed = Vec::from_iter(ranks.iter().filter_map(|it| Some([it.2, it.3?])));
    let [real, given] =
        [0, 1].map(|part| 100.0 * listed.iter().map(|it| it[part]).sum::<f64>() / listed.len().max(1) as f64);
    format!(
        "of {} planted blunders, {} are among their side's top three, and {} among the game's; the {} that are listed cost {real:.0} points on average, and are given {given:.0}",
        ranks.len(),
        ranks.iter().filter(|it| is_high(it.1)).count(),
        ranks.iter().filter(|it| is_high(it.0)).count(),
        listed.len(),
    )
}
