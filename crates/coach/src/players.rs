//! Who sits in each seat, and whose turn it is to think.

use rangeband_core::{Computer, Level, Plan, PlayerRng, Search, Seat, player_rng};

/// The computer players of one game. A seat without a level is a person's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Players {
    levels: [Option<Level>; 8],
    /// The last [`Computer::moment`] for which each seat has planned.
    moments: [Option<u32>; 8],
}

impl Players {
    /// The levels are in seat order.
    pub fn new(levels: impl IntoIterator<Item = Option<Level>>) -> Self {
        let mut levels = levels.into_iter();
        Self { levels: std::array::from_fn(|_| levels.next().flatten()), moments: [None; 8] }
    }

    pub(crate) fn level(&self, seat: Seat) -> Option<Level> {
        self.levels.get(seat.index()).copied().flatten()
    }

    /// The first computer player that has something to decide, after `steps` steps of the game with this seed.
    pub fn next<G: Computer>(&self, game: &G, seed: u64, steps: usize) -> Option<DecisionJob<G>> {
        let is_fresh = |seat: Seat| game.moment(seat).is_none_or(|now| self.moments[seat.index()] != Some(now));
        let mut due = game.due().iter().filter_map(|seat| Some((seat, self.level(seat)?)));
        let (seat, level) = due.find(|&(seat, _)| is_fresh(seat))?;
        let mut decision_job = DecisionJob::new(game, seat, level, seed, steps);
        decision_job.known.introduce((0..game.seat_count()).map(Seat).filter(|&it| self.level(it).is_some()).collect());
        Some(decision_job)
    }

    /// Notes that a thought's plan has been taken up, so that its seat waits for its next moment.
    pub fn note(&mut self, seat: Seat, moment: Option<u32>) {
        self.moments[seat.index()] = moment;
    }
}

/// One decision for the computer to make. It holds no secret of another seat, and can be sent to another thread.
#[derive(Clone, Debug)]
pub struct DecisionJob<G> {
    pub seat: Seat,
    pub moment: Option<u32>,
    known: G,
    level: Level,
    rng: PlayerRng,
}

/// Each step has its own generator, so that an undo or a reload leads to the same choice.
pub(crate) fn step_rng(seed: u64, steps: usize, seat: Seat) -> PlayerRng {
    let turn = steps as u64 * 8 + u64::from(seat.0);
    player_rng(seed.wrapping_add(turn.wrapping_mul(0xd6e8_feb8_6659_fd93)))
}

impl<G: Computer> DecisionJob<G> {
    pub fn new(game: &G, seat: Seat, level: Level, seed: u64, steps: usize) -> Self {
        let rng = step_rng(seed, steps, seat);
        Self { seat, moment: game.moment(seat), known: game.as_known_to(seat), level, rng }
    }

    pub fn plan(&self, search: &impl Search) -> Plan<G> {
        let (known, rng) = (&self.known, &mut self.rng.clone());
        match self.level {
            Level::Random => known.random(self.seat, rng),
            Level::Quick => known.quick(self.seat, rng),
            Level::Strong => known.strong(self.seat, rng, search),
        }
    }

    pub fn motive(&self, plan: &[G::Command]) -> G::Motive {
        self.known.motive(self.seat, plan)
    }
}
