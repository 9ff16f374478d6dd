//! Playing a position on between `quick` players.

use rangeband_core::{Chance, Duel, Events, Horizon, Outcome, STEP_LIMIT, Seat, player_rng};

/// A playout stops once the rules have done this much work in it. A whole real game takes far less.
const MOST_WORK: u32 = 10_000_000;

/// Odd and large, so that no two seeds that are near each other share the dice of a key.
const KEY_SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The first seat's share of a finished game.
pub(crate) fn share(outcome: Outcome) -> f64 {
    match outcome {
        Outcome::Won(Seat(0)) | Outcome::Survived { .. } => 1.0,
        Outcome::Won(_) | Outcome::Perished => 0.0,
        Outcome::Draw => 0.5,
    }
}

/// Turns the first seat's chance into this seat's.
pub(crate) fn for_seat(seat: Seat, chance: f64) -> f64 {
    if seat == Seat(0) { chance } else { 1.0 - chance }
}

/// Plays `plan` and goes on to the horizon. Gives the first seat's chance there, or `None` if a command is refused.
pub fn play_ahead<G: Duel>(game: &mut G, seat: Seat, plan: &[G::Command], horizon: Horizon, seed: u64) -> Option<f64> {
    let (mut chance, mut rng, mut events) = (Chance::seeded(seed), player_rng(seed), Events::ignored());
    let (last_round, plans) = match horizon {
        Horizon::Rounds(rounds) => (game.round().saturating_add(rounds), STEP_LIMIT),
        Horizon::Plans(plans) => (u32::MAX, plans as usize),
        Horizon::End => (u32::MAX, STEP_LIMIT),
    };
    let mut key = 0;
    let mut play = |game: &mut G, seat, plan: &[G::Command]| {
        if std::mem::replace(&mut key, game.dice_key()) != key {
            chance = Chance::seeded(seed ^ key.wrapping_mul(KEY_SPREAD));
        }
        plan.iter().try_for_each(|command| game.apply(seat, command, &mut chance, &mut events).ok())
    };
    let last_work = game.work_done().saturating_add(MOST_WORK);
    play(game, seat, plan)?;
    for _ in 0..plans {
        let Some(seat) = game.due().first().filter(|_| game.round() < last_round && game.work_done() < last_work)
        else {
            break;
        };
        play(game, seat, &game.quick(seat, &mut rng))?;
    }
    Some(game.outcome().map_or_else(|| game.prospects(), share))
}
