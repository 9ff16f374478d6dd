//! The features of a position, from each side: the score, the time left, the forces, and what they threaten.
//!
//! `threats` finds who can attack whom, and `cages` sizes up each rescue.

mod cages;
mod threats;

use self::threats::Threats;
use super::estimate::TableEstimate;
use super::harm::{Aim, Harm};
use super::learned::{POINTS, features};
use super::might::punch;
use crate::{Decision, Model, Place, Rank, Side, View};

const CLOCK: usize = 9;
const FORCE: usize = 16;
const FIGHTS: usize = 19;
pub(super) const FEATURES: usize = CLOCK + FORCE + FIGHTS + cages::FEATURES;

/// The number of models, or the might, of a usual company once its prisoners are taken.
const COMPANY: f64 = 5.0;

/// `asked` is what the game waits for, once it is past the set-up.
pub(super) fn of(view: &View, asked: Option<&(Side, Decision)>) -> [[f32; FEATURES]; 2] {
    let field = TableEstimate::new(view);
    let threats = Threats::new(&field);
    Side::BOTH.map(|side| {
        let decision = asked.filter(|(due, _)| *due == side).map(|(_, decision)| decision);
        let is_next = matches!(decision, Some(Decision::Activate { .. } | Decision::WhoActivates));
        let (rescues, [first, second]) = cages::of(&field, &threats, side, is_next);
        let fights = fights(&field, &threats, side, decision, coming_blow(&field, side, asked));
        features(&[&clock(&field, side), &force(&field, side), &fights, &rescues, &first, &second])
    })
}

fn clock(field: &TableEstimate, side: Side) -> [f64; CLOCK] {
    let (view, lead, urgency) = (field.view, field.points_ahead(side), field.urgency);
    let [lost, taken] = [side, side.other()].map(|side| view.company(side).losses);
    [
        lead * urgency / POINTS,
        (lead / POINTS).clamp(-1.0, 1.0) * urgency,
        lead.clamp(-1.0, 1.0) * urgency * urgency / POINTS,
        field.turns_left / POINTS,
        1.0 - field.next_turn,
        urgency - 1.0,
        f64::from(view.turn == 0),
        f64::from(view.dominance == side && view.models.iter().all(|it| !it.activated)),
        f64::from(lost < taken || lost == taken && view.dominance == side) * field.next_turn,
    ]
}

fn force(field: &TableEstimate, side: Side) -> [f64; FORCE] {
    let (view, urgency, later) = (field.view, field.urgency, field.turns_left.min(2.0) / 2.0);
    let mut sums = [0.0; FORCE];
    for model in view.models_of(side).filter(|it| !matches!(it.place, Place::Eliminated | Place::Caged(_))) {
        let (vigour, counts) = (field.vigour(model), f64::from(!model.is_insignificant()));
        let health = f64::from(model.life) / f64::from(model.profile.life);
        let shots = if model.profile.ranged.is_some() { punch(model) } else { 0.0 };
        let is_officer = f64::from(model.profile.rank == Rank::Officer);
        let parts: [f64; FORCE] = [
            counts * later / 2.0,
            (1.0 - counts) * later / 2.0,
            vigour * later / 2.0,
            vigour * field.next_turn / COMPANY,
            field.might(model) * health * later / COMPANY,
            field.ransom(model) * (1.0 - health) * urgency / POINTS,
            shots * later / 2.0,
            shots * f64::from(model.loaded && field.contacts(model).is_empty()) / 2.0,
            counts * view.run_of(model) / view.rules.table_depth * later,
            f64::from(model.profile.command) * later / COMPANY,
            is_officer * later,
            is_officer * health,
            f64::from(model.freed) * health,
            f64::from(model.partner.is_some()) / 2.0,
            f64::from(model.place == Place::Late) * vigour,
            f64::from(model.place == Place::Undeployed) * vigour / COMPANY,
        ];
        sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part);
    }
    sums
}

/// What the side's roll in the fight that is under way will do, and the points for its target.
fn coming_blow(field: &TableEstimate, side: Side, asked: Option<&(Side, Decision)>) -> Option<(Harm, f64)> {
    let blow = match asked?.1 {
        Decision::Push { fight, .. } => [Some(fight.attack), fight.riposte],
        Decision::Strike { victim, attackers, .. } => {
            [Some(field.view.one_sided(attackers.first()?, victim)?.attack), None]
        }
        _ => return None,
    };
    let blow = blow.into_iter().flatten().find(|it| field.model(it.by).side == side)?;
    Some((field.harm(Aim::of(&blow), 0), field.ransom(field.model(blow.at))))
}

fn fights(
    field: &TableEstimate,
    threats: &Threats,
    side: Side,
    decision: Option<&Decision>,
    coming: Option<(Harm, f64)>,
) -> [f64; FIGHTS] {
    let (view, urgency, next_turn) = (field.view, field.urgency, field.next_turn);
    let total = |of: &dyn Fn(&Model) -> f64| field.models(side).map(of).sum::<f64>();
    let waits = |model: &Model| f64::from(model.is_waiting());
    let best = field.models(side).map(|it| waits(it) * threats.of(it).gain).fold(0.0, f64::max) / POINTS;
    let (goes, follows) = match decision {
        Some(Decision::Activate { follow: None, .. } | Decision::WhoActivates) => (1.0, 0.0),
        Some(Decision::Activate { .. }) => (0.0, 1.0),
        _ => (0.0, 0.0),
    };
    let orders = f64::from(view.most_push(side).min(1) * view.company(side).command.current) / COMPANY;
    let (coming, ransom) = coming.unwrap_or_default();
    [
        goes,
        follows,
        best * urgency,
        best * goes * urgency,
        best * follows * urgency,
        orders,
        orders * f64::from(field.fights_left.min(4)) / POINTS,
        total(&waits) / COMPANY,
        total(&|it| waits(it) * field.vigour(it)) * urgency / COMPANY,
        total(&|it| waits(it) * threats.of(it).gain) * urgency / POINTS,
        total(&|it| waits(it) * threats.of(it).points) * urgency / 2.0,
        total(&|it| threats.of(it).gain) * next_turn / (2.0 * POINTS),
        total(&|it| threats.of(it).points) * next_turn * urgency / POINTS,
        total(&|it| threats.of(it).peril_now * field.ransom(it)) * urgency / POINTS,
        total(&|it| threats.of(it).peril * field.ransom(it)) * urgency / POINTS,
        total(&|it| threats.of(it).peril * field.worth(it)) / (4.0 * POINTS),
        total(&|it| field.contacts(it).len().saturating_sub(1) as f64) / 2.0,
        coming.value * urgency / POINTS,
        coming.kills * ransom * urgency / 2.0,
    ]
}
