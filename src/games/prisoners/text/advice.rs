//! The coach's hints: what to do, and why.

use rangeband_core::Seat;
use rangeband_prisoners::{
    Action, CageId, Command, ModelId, ModelSet, Motive, MoveAim, PlanReason, Side, TargetRole, View,
};
use rangeband_text::{percent, tr};

use super::names::terrain_kind_name;
use super::{action_name, cage_name, model_name, sector_name, unknown};

/// A smaller chance to eliminate is not worth a mention.
const LONG_SHOT: f64 = 0.1;

/// One pair for each part of the plan.
pub fn advice(view: &View, seat: Seat, plan: &[Command], motive: &Motive) -> Vec<(String, String)> {
    let Some((side, command)) = Side::of(seat).zip(plan.first()) else { return Vec::new() };
    motive.iter().map(|&case| (what(view, command, case), why(view, side, command, case))).collect()
}

fn what(view: &View, command: &Command, case: PlanReason) -> String {
    let name = |model: ModelId| model_name(view, model);
    let first = |models: ModelSet| models.first().map_or_else(unknown, name);
    let active = || view.active.map_or_else(unknown, name);
    match (case, command) {
        (PlanReason::Bid { sector, points, .. }, _) => {
            tr!("prisoners-coach-bid", points = points, sector = sector_name(view, sector))
        }
        (PlanReason::NoBid, _) => tr!("prisoners-coach-no-bid"),
        (PlanReason::Deploys { first: true }, _) => tr!("prisoners-coach-deploy-first"),
        (PlanReason::Deploys { first: false }, _) => tr!("prisoners-coach-deploy-second"),
        (PlanReason::Activates { first: true }, _) => tr!("prisoners-coach-go-first"),
        (PlanReason::Activates { first: false }, _) => tr!("prisoners-coach-go-second"),
        (PlanReason::Post { models, cage, .. }, _) => {
            tr!("prisoners-coach-post", count = models.len(), model = first(models), cage = cage_name(view, cage))
        }
        (PlanReason::Line { models }, _) => tr!("prisoners-coach-line", count = models.len(), model = first(models)),
        (PlanReason::Push { by, .. }, _) => tr!("prisoners-coach-push", by = by),
        (PlanReason::NoPush { .. }, _) => tr!("prisoners-coach-no-push"),
        (PlanReason::FollowUp { .. }, _) => tr!("prisoners-coach-follow"),
        (PlanReason::Rest { .. }, _) => tr!("prisoners-coach-rest"),
        (PlanReason::Pass { .. }, _) => tr!("prisoners-coach-pass"),
        (PlanReason::Concede, _) => tr!("prisoners-coach-concede"),
        (_, &Command::Terraform { sector, feature: Some(it) }) => {
            tr!("prisoners-coach-terrain", kind = terrain_kind_name(view, it.kind), sector = sector_name(view, sector))
        }
        (_, &Command::Terraform { sector, .. }) => tr!("prisoners-coach-empty", sector = sector_name(view, sector)),
        (_, &Command::Imprison { model, cage }) => {
            tr!("prisoners-coach-imprison", model = name(model), cage = cage_name(view, cage))
        }
        (_, Command::Act { model, action: Action::Walk, path, .. }) if path.is_empty() => {
            tr!("prisoners-coach-stay", model = name(*model))
        }
        (_, &Command::Act { model, action, .. }) => {
            tr!("prisoners-coach-act", model = name(model), action = action_name(view, action))
        }
        (_, &Command::Strike { attacker, .. }) => tr!("prisoners-coach-strike", model = name(attacker)),
        (_, Command::Move(path)) if !path.is_empty() => tr!("prisoners-coach-move", model = active()),
        _ => tr!("prisoners-coach-stay", model = active()),
    }
}

fn why(view: &View, side: Side, command: &Command, case: PlanReason) -> String {
    let (name, cage_of) = (|model: ModelId| model_name(view, model), |cage: CageId| cage_name(view, cage));

    match case {
        PlanReason::Bid { cage: Some(cage), .. } => tr!("prisoners-coach-bid-why", cage = cage_of(cage)),
        PlanReason::Bid { cage: None, .. } => tr!("prisoners-coach-bid-spare-why"),
        PlanReason::NoBid => tr!("prisoners-coach-no-bid-why"),
        PlanReason::Hinders(cage) => tr!("prisoners-coach-hinders-why", cage = cage_of(cage)),
        PlanReason::Shelters(cage) => tr!("prisoners-coach-shelters-why", cage = cage_of(cage)),
        PlanReason::Ground if matches!(command, Command::Terraform { feature: None, .. }) => {
            tr!("prisoners-coach-empty-why")
        }
        PlanReason::Ground => tr!("prisoners-coach-ground-why"),
        PlanReason::Imprison { strongest: true } => tr!("prisoners-coach-strongest-why"),
        PlanReason::Imprison { strongest: false } => tr!("prisoners-coach-imprison-why"),
        PlanReason::Deploys { first: true } => tr!("prisoners-coach-deploy-first-why"),
        PlanReason::Deploys { first: false } => tr!("prisoners-coach-deploy-second-why"),
        PlanReason::Activates { first: true } => tr!("prisoners-coach-go-first-why"),
        PlanReason::Activates { first: false } => tr!("prisoners-coach-go-second-why"),
        PlanReason::Post { models, .. }
            if models.iter().filter_map(|id| view.model(id)).all(|it| it.is_insignificant()) =>
        {
            tr!("prisoners-coach-post-screen-why")
        }
        PlanReason::Post { cage, turn, .. } => tr!(
            if is_own(view, side, cage) { "prisoners-coach-post-rescue-why" } else { "prisoners-coach-post-guard-why" },
            prisoner = prisoner(view, cage),
            points = view.rules.freed_points,
            turn = turn,
        ),
        PlanReason::Line { .. } => tr!("prisoners-coach-line-why"),
        PlanReason::Fight { dealt, eliminates, taken, role } => {
            let mut why = match taken {
                Some(taken) => tr!("prisoners-coach-exchange-why", dealt = tenths(dealt), taken = tenths(taken)),
                None => tr!("prisoners-coach-blow-why", dealt = tenths(dealt)),
            };
            if eliminates >= LONG_SHOT {
                why = tr!("prisoners-coach-and-eliminates", why = why, chance = percent(eliminates));
            }
            match role {
                Some(TargetRole::Guard(cage)) => tr!("prisoners-coach-and-guards", why = why, cage = cage_of(cage)),
                Some(TargetRole::Rescuer(cage)) => tr!("prisoners-coach-and-rescuer", why = why, cage = cage_of(cage)),
                Some(TargetRole::Shooter) => tr!("prisoners-coach-and-shooter", why = why),
                Some(TargetRole::Freed) => tr!("prisoners-coach-and-freed", why = why),
                None => why,
            }
        }
        PlanReason::Push { without, with, .. } => {
            tr!("prisoners-coach-push-why", without = tenths(without), with = tenths(with))
        }
        PlanReason::NoPush { kept } | PlanReason::Rest { kept } => tr!("prisoners-coach-keep-why", kept = kept),
        PlanReason::Free { points, taken } => {
            let why = tr!("prisoners-coach-free-why", points = points, later = view.rules.survivor_points);
            taken.into_iter().fold(why, |why, it| tr!("prisoners-coach-and-struck", why = why, taken = tenths(it)))
        }
        PlanReason::HoldCage(cage) => purpose(view, side, MoveAim::Guard(cage)),
        PlanReason::Move { aim, faces } => {
            let why = purpose(view, side, aim);
            match faces.first() {
                None => tr!("prisoners-coach-and-safe", why = why),
                Some(enemy) => tr!("prisoners-coach-and-faces", why = why, count = faces.len(), enemy = name(enemy)),
            }
        }
        PlanReason::Reload => tr!("prisoners-coach-reload-why"),
        PlanReason::Disengage { taken } => tr!("prisoners-coach-disengage-why", taken = tenths(taken)),
        PlanReason::Hold { dealt, taken } => {
            tr!("prisoners-coach-hold-why", dealt = tenths(dealt), taken = tenths(taken))
        }
        PlanReason::Stuck => tr!("prisoners-coach-stuck-why"),
        PlanReason::FollowUp { cost: 0 } => tr!("prisoners-coach-linked-why"),
        PlanReason::FollowUp { cost } => tr!("prisoners-coach-follow-why", cost = cost),
        PlanReason::Pass { waiting, enemy } => tr!("prisoners-coach-pass-why", waiting = waiting, enemy = enemy),
        PlanReason::Concede => tr!("prisoners-coach-concede-why"),
    }
}

fn purpose(view: &View, side: Side, aim: MoveAim) -> String {
    let (name, cage_of) = (|model: ModelId| model_name(view, model), |cage: CageId| cage_name(view, cage));
    match aim {
        MoveAim::Guard(cage) => tr!("prisoners-coach-guard-why", cage = cage_of(cage), prisoner = prisoner(view, cage)),
        MoveAim::Free(cage) => tr!("prisoners-coach-door-why", cage = cage_of(cage), prisoner = prisoner(view, cage)),
        MoveAim::Block { enemy, cage } => tr!("prisoners-coach-block-why", enemy = name(enemy), cage = cage_of(cage)),
        MoveAim::Screen { enemy, friend } => {
            tr!("prisoners-coach-screen-why", enemy = name(enemy), friend = name(friend))
        }
        MoveAim::Evade(enemy) => tr!("prisoners-coach-evade-why", enemy = name(enemy)),
        MoveAim::Threaten { enemy, guards: None } => tr!("prisoners-coach-threaten-why", enemy = name(enemy)),
        MoveAim::Threaten { enemy, guards: Some(cage) } => {
            tr!("prisoners-coach-storm-why", enemy = name(enemy), cage = cage_of(cage))
        }
        MoveAim::Watch(cage) => tr!("prisoners-coach-watch-why", cage = cage_of(cage)),
        MoveAim::Approach { cage, turn } if is_own(view, side, cage) => {
            tr!("prisoners-coach-rescue-why", cage = cage_of(cage), prisoner = prisoner(view, cage), turn = turn)
        }
        MoveAim::Approach { cage, .. } => tr!("prisoners-coach-defend-why", cage = cage_of(cage)),
        MoveAim::Advance(enemy) => tr!("prisoners-coach-advance-why", enemy = name(enemy)),
        MoveAim::Survive => tr!("prisoners-coach-survive-why", points = view.rules.survivor_points),
        MoveAim::Wait { is_last: true } => tr!("prisoners-coach-last-why"),
        MoveAim::Wait { is_last: false } => tr!("prisoners-coach-wait-why"),
    }
}

fn prisoner(view: &View, cage: CageId) -> String {
    view.cage(cage).and_then(|cage| cage.prisoner).map_or_else(unknown, |model| model_name(view, model))
}

fn is_own(view: &View, side: Side, cage: CageId) -> bool {
    view.cage(cage).is_some_and(|cage| cage.holds == side)
}

fn tenths(damage: f64) -> rangeband_text::FluentNumber {
    rangeband_text::decimals(damage, 1)
}
