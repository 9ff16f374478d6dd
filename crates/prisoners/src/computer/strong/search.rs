//! Playing candidates out between `quick` players, and judging where they lead by the evaluation.
//!
//! Every candidate meets the same dice, spread evenly from bad to good. Playouts run as one until their dice differ.

use rand::Rng;
use rangeband_core::{Chance, Computer, Duel, Events, Game, PlayerRng, Search, player_rng};

use super::Candidate;
use crate::play::Luck;
use crate::{Command, Prisoners, Side};

#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// How many activations a playout lasts.
    activations: u32,
    /// The sets of playouts for each candidate in each heat. The worse half drops out after a heat.
    heats: &'static [u32],
}

impl Depth {
    pub const SET_UP: Self = Self { activations: 18, heats: &[1, 1, 1, 2] };
    pub const ACTIVATION: Self = Self { activations: 4, heats: &[1, 1, 2, 4] };
    /// For a Push, or the move after a shot.
    pub const DETAIL: Self = Self { activations: 2, heats: &[1, 1] };
}

/// What the evaluation makes of a candidate counts as much as this many sets of playouts.
const FIRST_IMPRESSION: f64 = 1.0;

pub(super) fn best(
    game: &Prisoners,
    side: Side,
    candidates: Vec<Candidate>,
    depth: Depth,
    rng: &mut PlayerRng,
    search: &impl Search,
) -> Option<Command> {
    let chance = game.prospects();
    let slope = (chance * (1.0 - chance)).max(0.02);

    let mut running =
        Vec::from_iter(candidates.into_iter().map(|it| (it.command, -FIRST_IMPRESSION * slope * it.behind)));
    for &sets in depth.heats {
        for _ in 0..if running.len() > 1 { sets } else { 0 } {
            let (mut guessed, lucks) = (game.clone(), Luck::set(rng.next_u64()));
            guessed.guess(side.seat(), rng);
            for (command, sum) in running.iter_mut().filter(|_| !search.is_interrupted()) {
                let south = play_out(guessed.clone(), side, command.clone(), &lucks, depth.activations);
                *sum += south.map_or(f64::NEG_INFINITY, |south| if side == Side::South { south } else { 1.0 - south });
            }
        }
        running.sort_by(|a, b| b.1.total_cmp(&a.1));
        running.truncate(running.len().div_ceil(2));
    }
    running.into_iter().next().map(|(command, _)| command)
}

/// South's mean chance over these playouts, once `activations` more have followed the command's own.
fn play_out(
    mut game: Prisoners,
    mut side: Side,
    mut command: Command,
    lucks: &[Luck],
    mut activations: u32,
) -> Option<f64> {
    let mut rng = player_rng(lucks.first()?.seed);
    loop {
        let played = |mut game: Prisoners, luck: Luck| {
            game.luck = Some(luck);
            game.apply(side.seat(), &command, &mut Chance::seeded(luck.seed), &mut Events::ignored())
                .ok()
                .map(|()| game)
        };
        let before = (lucks.len() > 1).then(|| game.clone());
        game = played(game, lucks[0])?;
        if let Some(before) = before.filter(|_| game.luck.is_some_and(|luck| luck.is_used)) {
            let mut branches = vec![(game, vec![lucks[0]])];
            for &luck in &lucks[1..] {
                let after = played(before.clone(), luck)?;
                match branches.iter_mut().find(|(other, _)| has_same_result(other, &after)) {
                    Some((_, lucks)) => lucks.push(luck),
                    None => branches.push((after, vec![luck])),
                }
            }
            let shares = branches.into_iter().map(|(game, some)| {
                let (mut left, share) = (activations, some.len() as f64 / lucks.len() as f64);
                let chance = match next_command(&game, &mut left, &mut rng.clone()) {
                    Some((side, command)) => play_out(game, side, command, &some, left)?,
                    None => game.prospects(),
                };
                Some(share * chance)
            });
            return shares.sum();
        }
        let Some(next) = next_command(&game, &mut activations, &mut rng) else { return Some(game.prospects()) };
        (side, command) = next;
    }
}

/// What `quick` plays next, unless the game is over or there is no activation left.
fn next_command(game: &Prisoners, activations: &mut u32, rng: &mut PlayerRng) -> Option<(Side, Command)> {
    let seat = game.due().first().filter(|_| *activations > 0 || game.view.active.is_some())?;
    let command = game.quick(seat, rng).pop()?;
    *activations -= u32::from(matches!(command, Command::Act { .. }));
    Some((Side::of(seat)?, command))
}

fn has_same_result(one: &Prisoners, other: &Prisoners) -> bool {
    let mut models = one.view.models.iter().zip(&other.view.models);
    one.view.turn == other.view.turn && models.all(|(one, other)| one.life == other.life)
}
