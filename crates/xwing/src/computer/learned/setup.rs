//! Choosing among a few set-ups by the win chance that each leaves.

use rangeband_core::{Chance, Events, Game, Judge, PlayerRng};

use super::win_chance;
use crate::computer::deploy::Deployer;
use crate::computer::tables::best;
use crate::{Command, Goals, Phase, Side, XWing};

/// How many are compared in a mission, once the enemy is there to be seen. Before that, and in a plain fight, the
/// features cannot tell one formation from another.
const COMPARED: usize = 7;

pub fn setup(game: &XWing, side: Side, judge: &Judge, rng: &mut PlayerRng) -> Option<Command> {
    let (view, deployer) = (game.table(), Deployer::new(game.table(), side));
    let mut fresh = std::iter::from_fn(|| deployer.fresh(rng).map(Command::Deploy));
    let answers_the_enemy = view.phase == Phase::Setup && view.flying(side.other()).next().is_some();
    if judge.is_exploring() || !answers_the_enemy || *view.goals == Goals::default() {
        return fresh.next();
    }
    let chance = |setup: &Command| {
        let mut after = game.clone();
        after.apply(side.seat(), setup, &mut Chance::seeded(0), &mut Events::ignored()).ok()?;
        Some(win_chance(after.table(), side, judge.evaluation))
    };
    best(fresh.take(COMPARED).filter_map(|setup| chance(&setup).map(|chance| (setup, chance)))).map(|it| it.0)
}
