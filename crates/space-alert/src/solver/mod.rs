//! The search for the boards with the best exact mean score, when every threat is known.
//!
//! It anneals in rounds, judging by a few harsh tile orders. Each round's best boards are then scored exactly.
//!
//! It knows no seats, hands or clock. Start at [`Puzzle`] for the question and [`Solver`] for the search. `hint` gives
//! advice one card at a time.

mod hint;
mod puzzle;

use rand::seq::SliceRandom;
use rangeband_core::{PlayerRng, player_rng};

use crate::search::{Changes, Cooling, Crew, Judge, ScoreEstimator, Walk, progress};
use crate::{Board, Element, Fraction, Mission, Odds, PerZone, SLOTS, State, Tile, TileOrder, resolve};
pub use hint::Hint;
use puzzle::Limit;
pub use puzzle::{Deck, Puzzle};

/// What a plan counts for if any tile order loses the ship.
const LOST: i64 = -50;
/// In the search, a lost ship costs these points, and these more for each damage too many.
const LOSS: (f32, f32) = (6.0, 2.0);
/// The cost of a slot that differs from the start, so that idle cards melt away.
const CHANGE: f32 = 0.03;
/// How many random tile orders are tried on a round's best boards, to find one that the gauge should know.
const TRIALS: usize = 48;
/// The work that exact odds count for.
const ODDS_WORK: u64 = 1_000;

/// One kind of round.
#[derive(Clone, Copy, Debug)]
struct Round {
    /// Whether it goes on from the best boards so far.
    polishes: bool,
    hot: f32,
    cold: f32,
    /// Its length, as a multiple of [`Solver::stint`].
    stints: u32,
    /// How much damage to a threat counts, though it scores nothing.
    credit: f32,
}

const EXPLORE: Round = Round { polishes: false, hot: 1.2, cold: 0.3, stints: 4, credit: 0.5 };
const POLISH: Round = Round { polishes: true, hot: 0.7, cold: 0.15, stints: 2, credit: 0.2 };
const ROUNDS: [Round; 3] = [EXPLORE, EXPLORE, POLISH];
/// The steps of a stint in the first rounds, and at most. They double each time the rounds repeat.
const STINTS: (u32, u32) = (4_000, 64_000);

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub boards: Vec<Board>,
    pub odds: Odds,
}

impl Solution {
    fn of(mission: &Mission, boards: &[Board]) -> Self {
        Self { boards: boards.to_vec(), odds: Odds::of(mission, boards) }
    }

    /// The exact mean score, or -50 if any tile order loses the ship.
    pub fn score(&self) -> f64 {
        let (_, mean) = self.rank();
        *mean.numer() as f64 / *mean.denom() as f64
    }

    /// Whether it is likelier to survive or, failing that, scores more.
    pub fn beats(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    fn rank(&self) -> (Fraction, Fraction) {
        (self.odds.survival(), self.odds.mean().unwrap_or(LOST.into()))
    }
}

/// A search that can be run in slices. Its result depends on the seed and on the work in all, not on the slices.
#[derive(Clone, Debug)]
pub struct Solver {
    changes: Changes,
    critic: Critic,
    rng: PlayerRng,
    walk: Walk,
    rounds: usize,
    best: Solution,
    /// The work asked for so far, and the part of the work done that the gauge does not count.
    granted: u64,
    overhead: u64,
}

impl Solver {
    /// Work after which more seldom gains much.
    pub const ENOUGH: u32 = 1_500_000;

    pub fn new(puzzle: Puzzle, seed: u64) -> Self {
        let ((start, limit), changes) = (puzzle.start(), Changes::new(&puzzle.mission, puzzle.allowed_changes()));
        let best = Solution::of(&puzzle.mission, &start);
        let mut critic = Critic::new(puzzle.mission, start, limit);
        let walk = Self::round(0, &best, &mut critic);
        Self { changes, critic, rng: player_rng(seed), walk, rounds: 0, best, granted: 0, overhead: 0 }
    }

    /// Searches on. A unit of work is about one resolution.
    pub fn run(&mut self, work: u32) {
        self.granted += u64::from(work);
        while self.critic.estimator.resolutions + self.overhead < self.granted {
            let before = self.critic.estimator.resolutions;
            self.walk.step(&self.changes, &mut self.critic, &mut self.rng);
            self.overhead += u64::from(self.critic.estimator.resolutions == before);
            if self.walk.is_over() {
                self.end_round();
                self.rounds += 1;
                self.walk = Self::round(self.rounds, &self.best, &mut self.critic);
            }
        }
    }

    /// The best boards so far, which are never worse than the start.
    pub fn best(&self) -> Solution {
        let mut stopped = self.clone();
        stopped.end_round();
        stopped.best
    }

    pub fn plans_tried(&self) -> u64 {
        self.critic.plans
    }

    fn stint(rounds: usize) -> u32 {
        (STINTS.0 << (rounds / ROUNDS.len()).min(8)).min(STINTS.1)
    }

    fn round(number: usize, best: &Solution, critic: &mut Critic) -> Walk {
        let Round { polishes, hot, cold, stints, credit } = ROUNDS[number % ROUNDS.len()];
        critic.credit = credit;
        let start = if polishes { best.boards.iter().copied().collect() } else { critic.start.clone() };
        Walk::new(start, Cooling { hot, cold, steps: stints * Self::stint(number) }, critic)
    }

    fn end_round(&mut self) {
        let boards = self.critic.tidied(self.walk.best.0.clone());
        let mission = &self.critic.mission;
        let score = |mut order: TileOrder| (resolve(mission, &boards, &mut order).score(mission), order);
        let trials = [(); TRIALS].map(|()| score(shuffled(&mut self.rng)));
        let (worst, order) = trials.into_iter().min_by_key(|trial| trial.0).expect("there are trials");
        let highest = trials.iter().filter_map(|trial| trial.0).max();
        if worst.is_none() && highest.is_some() {
            self.critic.estimator.learn(order);
        }
        let may_win = match self.best.odds.mean() {
            Some(mean) => worst.and(highest).is_some_and(|highest| Fraction::from(i64::from(highest)) >= mean),
            None => highest.is_some() || self.best.odds.survival() == 0.into(),
        };
        if may_win {
            self.overhead += ODDS_WORK;
            let found = Solution::of(mission, &boards);
            if found.beats(&self.best) {
                self.best = found;
            }
        }
    }
}

fn shuffled(rng: &mut PlayerRng) -> TileOrder {
    PerZone::from_fn(|_| {
        let mut pile: [Tile; 6] = std::array::from_fn(|index| Tile::ALL[index]);
        pile.shuffle(rng);
        pile
    })
}

#[derive(Clone, Debug)]
struct Critic {
    mission: Mission,
    start: Crew,
    limit: Limit,
    estimator: ScoreEstimator,
    credit: f32,
    plans: u64,
}

impl Critic {
    fn new(mission: Mission, start: Crew, limit: Limit) -> Self {
        Self { mission, start, limit, estimator: ScoreEstimator::new(), credit: 0.0, plans: 0 }
    }

    /// Puts back each slot of the start whose change gains nothing.
    fn tidied(&mut self, mut boards: Crew) -> Crew {
        self.credit = 0.0;
        let mut worth = self.worth(&boards, f32::MIN).unwrap_or(f32::MIN);
        for (slot, member) in
            (1..=SLOTS).rev().flat_map(|slot| (0..self.start.len()).map(move |it| (slot, it))).collect::<Vec<_>>()
        {
            let (mut plainer, first) = (boards.clone(), self.start[member].get(slot));
            plainer[member].set(slot, first, false);
            if first != boards[member].get(slot)
                && !first.is_some_and(|action| action.is_heroic())
                && let Some(better) = self.worth(&plainer, worth)
            {
                (boards, worth) = (plainer, better);
            }
        }
        boards
    }
}

impl Judge for Critic {
    fn worth(&mut self, boards: &Crew, floor: f32) -> Option<f32> {
        self.plans += 1;
        let changed: u8 = boards.iter().zip(&self.start).map(|(board, start)| board.differences(start)).sum();
        let (mission, cost) = (&self.mission, CHANGE * f32::from(changed));
        let value = |state: &State, excess: u8| {
            let loss = if excess == 0 { 0.0 } else { LOSS.0 + LOSS.1 * f32::from(excess) };
            state.tally(mission).total() as f32 + self.credit * progress(state, mission) - loss - cost
        };
        self.estimator.mean(mission, boards, floor, value).filter(|_| self.limit.allows(boards))
    }
}
