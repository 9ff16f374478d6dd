//! The coach's hints: what to do, and why.

use rangeband_core::Seat;
use rangeband_prisoners::{Action, CageId, Command, ModelId, ModelSet, Motive, PlanReason, Side, View};
use rangeband_text::{percent, tr};

use super::names::terrain_kind_name;
use super::{action_name, cage_name, fathoms, model_name, sector_name, unknown};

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
    let prisoner = |cage: CageId| view.cage(cage).and_then(|cage| cage.prisoner).map_or_else(unknown, name);
    let is_own = |cage: CageId| view.cage(cage).is_some_and(|cage| cage.holds == side);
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
        PlanReason::Post { cage, gap, .. } => tr!(
            if is_own(cage) { "prisoners-coach-post-rescue-why" } else { "prisoners-coach-post-guard-why" },
            prisoner = prisoner(cage),
            points = view.rules.freed_points,
            gap = fathoms(gap),
        ),
        PlanReason::Line { .. } => tr!("prisoners-coach-line-why"),
        PlanReason::Fight { dealt, eliminates, taken, guards } => {
            let mut why = match taken {
                Some(taken) => tr!("prisoners-coach-exchange-why", dealt = tenths(dealt), taken = tenths(taken)),
                None => tr!("prisoners-coach-blow-why", dealt = tenths(dealt)),
            };
            if eliminates >= LONG_SHOT {
                why = tr!("prisoners-coach-and-eliminates", why = why, chance = percent(eliminates));
            }
            guards.into_iter().fold(why, |why, it| tr!("prisoners-coach-and-guards", why = why, cage = cage_of(it)))
        }
        PlanReason::Push { without, with, .. } => {
            tr!("prisoners-coach-push-why", without = tenths(without), with = tenths(with))
        }
        PlanReason::NoPush { kept } | PlanReason::Rest { kept } => tr!("prisoners-coach-keep-why", kept = kept),
        PlanReason::Free { points, taken } => {
            let why = tr!("prisoners-coach-free-why", points = points, later = view.rules.survivor_points);
            taken.into_iter().fold(why, |why, it| tr!("prisoners-coach-and-struck", why = why, taken = tenths(it)))
        }
        PlanReason::Guard(cage) => tr!("prisoners-coach-guard-why", cage = cage_of(cage), prisoner = prisoner(cage)),
        PlanReason::Approach { cage, gap } => {
            let id = match is_own(cage) {
                true if gap <= view.rules.contact => "prisoners-coach-rescue-there-why",
                true => "prisoners-coach-rescue-why",
                false => "prisoners-coach-defend-why",
            };
            tr!(id, gap = fathoms(gap), cage = cage_of(cage), prisoner = prisoner(cage))
        }
        PlanReason::Close { enemy, gap } => tr!("prisoners-coach-close-why", enemy = name(enemy), gap = fathoms(gap)),
        PlanReason::Withdraw { enemy, gap } => {
            tr!("prisoners-coach-withdraw-why", enemy = name(enemy), gap = fathoms(gap))
        }
        PlanReason::Stand { enemy: Some((enemy, gap)) } => {
            tr!("prisoners-coach-stand-why", enemy = name(enemy), gap = fathoms(gap))
        }
        PlanReason::Stand { enemy: None } => tr!("prisoners-coach-alone-why"),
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

fn tenths(damage: f64) -> rangeband_text::FluentNumber {
    rangeband_text::decimals(damage, 1)
}
