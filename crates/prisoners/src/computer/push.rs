//! How much command to spend on a roll.

use rangeband_core::{Judge, PlayerRng};

use super::estimate::TableEstimate;
use super::harm::Aim;
use super::learned::{Lesson, POINTS, Scored, features};
use crate::{Command, Fight, ModelId, ModelSet, View};

pub(super) const FEATURES: usize = 15;

/// Each Push from 0 to `most`. `spent` is the command that a Follow up takes first.
pub(super) fn options(field: &TableEstimate, aim: Aim, most: u8, spent: u8, judge: &Judge) -> Vec<Scored<FEATURES>> {
    let (view, target) = (field.view, field.model(aim.at));
    let (side, plain) = (target.side.other(), field.harm(aim, 0));
    let is_acting = view.active.is_none();
    let price = field.order_price(side, is_acting);
    let pool = view.company(side).command.current.saturating_sub(spent);
    let [waiting, enemies] = [side, target.side].map(|side| view.waiting(side).len() as f64 / POINTS);
    let option = |push: u8| {
        let (harm, cost) = (field.harm(aim, push), push * view.rules.push_cost);
        let (gain, kills, left) = (harm.value - plain.value, harm.kills - plain.kills, pool.saturating_sub(cost));
        let (fights, spends) = (f64::from(field.fights_left) / POINTS, f64::from(cost) / 2.0);
        let parts: [f64; FEATURES] = [
            spends,
            gain,
            kills * POINTS,
            kills * field.ransom(target) * field.urgency,
            kills * field.guarding(target),
            kills * f64::from(target.is_waiting()) * POINTS,
            spends * fights,
            spends * waiting,
            spends * enemies,
            spends * f64::from(is_acting),
            spends / f64::from(pool.max(1)),
            f64::from(left >= view.rules.follow_up_cost) * waiting.min(0.5) * 2.0,
            f64::from(left.min(6)).sqrt() * fights,
            spends * field.lead(side).abs(),
            spends * field.turns_left / POINTS,
        ];
        Lesson::Push.scored(judge.evaluation, gain - price * f64::from(cost), features(&[&parts]))
    };
    (0..=most).map(option).collect()
}

pub(super) fn choose(
    field: &TableEstimate,
    aim: Aim,
    most: u8,
    spent: u8,
    judge: &mut Judge,
    rng: &mut PlayerRng,
) -> u8 {
    if most == 0 {
        return 0;
    }
    Lesson::Push.choose(&options(field, aim, most, spent, judge), judge, rng).unwrap_or(0) as u8
}

pub(super) fn riposte(view: &View, fight: &Fight, most: u8, judge: &mut Judge, rng: &mut PlayerRng) -> Command {
    let field = TableEstimate::new(view);
    Command::Push(fight.riposte.map_or(0, |blow| choose(&field, Aim::of(&blow), most, 0, judge, rng)))
}

/// The attack on a model that turns its back.
pub(super) fn strike(
    view: &View,
    victim: ModelId,
    attackers: ModelSet,
    most: u8,
    judge: &mut Judge,
    rng: &mut PlayerRng,
) -> Option<Command> {
    let field = TableEstimate::new(view);
    let blows =
        attackers.iter().filter_map(|attacker| Some((attacker, Aim::of(&view.one_sided(attacker, victim)?.attack))));
    let (attacker, aim) = blows.max_by(|a, b| field.harm(a.1, 0).value.total_cmp(&field.harm(b.1, 0).value))?;
    Some(Command::Strike { attacker, push: choose(&field, aim, most, 0, judge, rng) })
}
