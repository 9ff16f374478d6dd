//! The `random` computer player, which is the same for every game.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::{Chance, Events, Game, Outcome, PlayerRng, STEP_LIMIT, Seat};

/// Why a game between computer players could not be finished. Each is a bug in that game's rules.
#[derive(Clone, Debug, PartialEq)]
pub enum Stuck<G: Game> {
    NoCommand,
    Refused(G::Command, G::Refusal),
    Endless,
}

/// The computer players' generator for the game with this seed. It shares no numbers with the dice.
pub fn player_rng(seed: u64) -> PlayerRng {
    PlayerRng::seed_from_u64(seed ^ 0x9e37_79b9_7f4a_7c15)
}

/// Picks a due seat, then a kind of command evenly, then its parameters. `None` once the game is over.
pub fn random_command<G: Game>(game: &G, rng: &mut PlayerRng) -> Option<(Seat, G::Command)> {
    let seat = game.due().iter().choose(rng)?;
    Some((seat, random_answer(game, seat, rng)?))
}

pub(crate) fn random_answer<G: Game>(game: &G, seat: Seat, rng: &mut PlayerRng) -> Option<G::Command> {
    let mut kinds = Vec::new();
    game.kinds(seat, &mut kinds);
    let kind = *kinds.choose(rng)?;
    Some(game.sample(seat, kind, rng))
}

/// Plays a game that has begun to its end, at random.
pub fn play_out<G: Game>(
    game: &mut G,
    chance: &mut Chance,
    rng: &mut PlayerRng,
    events: &mut Events<G::Event>,
) -> Result<Outcome, Stuck<G>> {
    for _ in 0..STEP_LIMIT {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome);
        }
        let (seat, command) = random_command(game, rng).ok_or(Stuck::NoCommand)?;
        game.apply(seat, &command, chance, events).map_err(|refusal| Stuck::Refused(command, refusal))?;
    }
    Err(Stuck::Endless)
}
