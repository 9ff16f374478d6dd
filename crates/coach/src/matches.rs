//! A whole game between computer players.

use rangeband_core::{Chance, Computer, Events, Outcome, Plan, STEP_LIMIT, Search, Seat, Stuck};

use crate::players::step_rng;
use crate::{Level, Players, Playouts};

#[derive(Clone, Debug)]
pub struct Match<G> {
    game: G,
    players: Players,
    chance: Chance,
    seed: u64,
    steps: usize,
}

impl<G: Computer> Match<G> {
    /// Begins a game from [`Game::new`](rangeband_core::Game::new), as a `Record` with this seed would.
    /// The levels are in seat order, and the last serves any seats left.
    pub fn new(mut game: G, levels: &[Level], seed: u64) -> Self {
        let mut chance = Chance::seeded(seed);
        game.begin(&mut chance, &mut Events::ignored());
        Self { chance, ..Self::from_position(game, levels, seed) }
    }

    /// Plays on in a game that has begun.
    pub fn from_position(game: G, levels: &[Level], seed: u64) -> Self {
        let players = Players::new((0..8).map(|seat| levels.get(seat).or(levels.last()).copied()));
        Self { game, players, chance: Chance::seeded(seed), seed, steps: 0 }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Makes and plays the next plan. `None` once the game is over.
    pub fn advance(&mut self, search: &impl Search) -> Result<Option<(Seat, Plan<G>)>, Stuck<G>> {
        self.advance_telling(search, &mut Events::ignored())
    }

    pub(crate) fn advance_telling(
        &mut self,
        search: &impl Search,
        events: &mut Events<G::Event>,
    ) -> Result<Option<(Seat, Plan<G>)>, Stuck<G>> {
        if self.game.outcome().is_some() {
            return Ok(None);
        }
        let (seat, plan) = match self.plan_at_once() {
            Some(plan) => plan,
            None => self.think(search)?,
        };
        for command in &plan {
            let played = self.game.apply(seat, command, &mut self.chance, events);
            played.map_err(|refusal| Stuck::Refused(command.clone(), refusal))?;
        }
        self.steps += plan.len();
        if self.steps > STEP_LIMIT { Err(Stuck::Endless) } else { Ok(Some((seat, plan))) }
    }

    /// A plan that needs no copy of the game to think on. In a duel, `random` and `quick` look at no secret.
    fn plan_at_once(&self) -> Option<(Seat, Plan<G>)> {
        let seat = self.game.due().first()?;
        let rng = &mut step_rng(self.seed, self.steps, seat);
        let plan = match self.players.level(seat)? {
            Level::Random if G::IS_DUEL => self.game.random(seat, rng),
            Level::Quick if G::IS_DUEL => self.game.quick(seat, rng),
            Level::Random => return None,
            Level::Quick | Level::Strong => vec![self.game.obvious(seat)?],
        };
        (!plan.is_empty()).then_some((seat, plan))
    }

    fn think(&mut self, search: &impl Search) -> Result<(Seat, Plan<G>), Stuck<G>> {
        Ok(match self.players.next(&self.game, self.seed, self.steps) {
            Some(decision_job) => {
                self.players.note(decision_job.seat, decision_job.moment);
                let plan =
                    Some(decision_job.plan(search)).filter(|plan| !plan.is_empty() || decision_job.moment.is_some());
                (decision_job.seat, plan.ok_or(Stuck::NoCommand)?)
            }
            None => self.game.wait().map(|(seat, command)| (seat, vec![command])).ok_or(Stuck::NoCommand)?,
        })
    }

    pub fn finish(&mut self) -> Result<Outcome, Stuck<G>> {
        while self.advance(&Playouts::UNTIL_DONE)?.is_some() {}
        self.game.outcome().ok_or(Stuck::NoCommand)
    }
}
