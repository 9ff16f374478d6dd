//! Playing a command out between `quick` players, to a position that the evaluation judges.
//!
//! The playouts of a set run as one until their dice differ, so a line with no fight in it is played only once.

use rand::{Rng, RngExt};
use rangeband_core::{Chance, Duel, Events, Game, Judge, Learner, PlayerRng, player_rng};

use crate::computer::learned::EVALUATION;
use crate::play::Luck;
use crate::{Command, Prisoners, Side};

pub(super) struct Playout {
    /// It stops when this turn is over, or when it has no activation left.
    pub last_turn: u8,
    /// The share of the choices that may go to a close second, so that no plan relies on one exact line of play.
    pub wavering: f64,
    /// How many choices have been made.
    pub work: u32,
}

impl Playout {
    /// South's mean chance over these playouts, once up to `activations` more have followed the command's own.
    pub fn run(
        &mut self,
        game: Prisoners,
        side: Side,
        command: Command,
        lucks: &[Luck],
        activations: u32,
    ) -> Option<f64> {
        self.line(game, Some((side, command)), lucks, activations, player_rng(lucks.first()?.seed))
    }

    fn line(
        &mut self,
        mut game: Prisoners,
        mut first: Option<(Side, Command)>,
        lucks: &[Luck],
        mut activations: u32,
        mut rng: PlayerRng,
    ) -> Option<f64> {
        while let Some((side, command)) = first.take().or_else(|| self.next_command(&game, &mut activations, &mut rng))
        {
            let played = |mut game: Prisoners, luck: Luck| {
                game.luck = Some(luck);
                game.apply(side.seat(), &command, &mut Chance::seeded(0), &mut Events::ignored()).ok().map(|()| game)
            };
            let before = (lucks.len() > 1).then(|| game.clone());
            game = played(game, lucks[0])?;
            let Some(before) = before.filter(|_| game.luck.is_some_and(|luck| luck.is_used)) else { continue };
            let mut branches = vec![(game, vec![lucks[0]])];
            for &luck in &lucks[1..] {
                let after = played(before.clone(), luck)?;
                match branches.iter_mut().find(|(other, _)| has_same_result(other, &after)) {
                    Some((_, lucks)) => lucks.push(luck),
                    None => branches.push((after, vec![luck])),
                }
            }
            let sums = branches.into_iter().map(|(game, some)| {
                Some(some.len() as f64 * self.line(game, None, &some, activations, player_rng(rng.next_u64()))?)
            });
            return Some(sums.sum::<Option<f64>>()? / lucks.len() as f64);
        }
        Some(game.prospects())
    }

    /// An activation that has begun is always finished.
    fn next_command(
        &mut self,
        game: &Prisoners,
        activations: &mut u32,
        rng: &mut PlayerRng,
    ) -> Option<(Side, Command)> {
        let goes_on = game.view.turn <= self.last_turn && (*activations > 0 || game.view.active.is_some());
        let seat = game.due().first().filter(|_| goes_on)?;
        let judge = if rng.random_bool(self.wavering) { Judge::exploring } else { Judge::new };
        let command = game.quick_by(seat, &mut judge(&EVALUATION), rng).pop()?;
        *activations -= u32::from(matches!(command, Command::Act { .. }));
        self.work += 1;
        Some((Side::of(seat)?, command))
    }
}

fn has_same_result(one: &Prisoners, other: &Prisoners) -> bool {
    let mut models = one.view.models.iter().zip(&other.view.models);
    one.view.turn == other.view.turn && models.all(|(one, other)| one.life == other.life)
}
