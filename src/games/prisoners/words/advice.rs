//! The coach's hints: what to do, and why.

use rangeband_core::Seat;
use rangeband_prisoners::{Action, CageId, Case, Command, ModelId, ModelSet, Motive, Side, View};

use super::names::terrain_kind_name;
use super::{action_name, cage_name, fathoms, model_name, sector_name, unknown};
use crate::words::{percent, say};

/// A smaller chance to eliminate is not worth a mention.
const LONG_SHOT: f64 = 0.1;

/// One pair for each part of the plan.
pub fn advice(view: &View, seat: Seat, plan: &[Command], motive: &Motive) -> Vec<(String, String)> {
    let Some((side, command)) = Side::of(seat).zip(plan.first()) else { return Vec::new() };
    motive.iter().map(|&case| (what(view, command, case), why(view, side, command, case))).collect()
}

fn what(view: &View, command: &Command, case: Case) -> String {
    let name = |model: ModelId| model_name(view, model);
    let first = |models: ModelSet| models.first().map_or_else(unknown, name);
    let active = || view.active.map_or_else(unknown, name);
    match (case, command) {
        (Case::Bid { sector, points, .. }, _) => {
            say!("prisoners-coach-bid", points = points, sector = sector_name(view, sector))
        }
        (Case::NoBid, _) => say!("prisoners-coach-no-bid"),
        (Case::Deploys { first: true }, _) => say!("prisoners-coach-deploy-first"),
        (Case::Deploys { first: false }, _) => say!("prisoners-coach-deploy-second"),
        (Case::Activates { first: true }, _) => say!("prisoners-coach-go-first"),
        (Case::Activates { first: false }, _) => say!("prisoners-coach-go-second"),
        (Case::Post { models, cage, .. }, _) => {
            say!("prisoners-coach-post", count = models.len(), model = first(models), cage = cage_name(view, cage))
        }
        (Case::Line { models }, _) => say!("prisoners-coach-line", count = models.len(), model = first(models)),
        (Case::Push { by, .. }, _) => say!("prisoners-coach-push", by = by),
        (Case::NoPush { .. }, _) => say!("prisoners-coach-no-push"),
        (Case::FollowUp { .. }, _) => say!("prisoners-coach-follow"),
        (Case::Rest { .. }, _) => say!("prisoners-coach-rest"),
        (Case::Pass { .. }, _) => say!("prisoners-coach-pass"),
        (Case::Concede, _) => say!("prisoners-coach-concede"),
        (_, &Command::Terraform { sector, feature: Some(it) }) => {
            say!("prisoners-coach-terrain", kind = terrain_kind_name(view, it.kind), sector = sector_name(view, sector))
        }
        (_, &Command::Terraform { sector, .. }) => say!("prisoners-coach-empty", sector = sector_name(view, sector)),
        (_, &Command::Imprison { model, cage }) => {
            say!("prisoners-coach-imprison", model = name(model), cage = cage_name(view, cage))
        }
        (_, Command::Act { model, action: Action::Walk, path, .. }) if path.is_empty() => {
            say!("prisoners-coach-stay", model = name(*model))
        }
        (_, &Command::Act { model, action, .. }) => {
            say!("prisoners-coach-act", model = name(model), action = action_name(view, action))
        }
        (_, &Command::Strike { attacker, .. }) => say!("prisoners-coach-strike", model = name(attacker)),
        (_, Command::Move(path)) if !path.is_empty() => say!("prisoners-coach-move", model = active()),
        _ => say!("prisoners-coach-stay", model = active()),
    }
}

fn why(view: &View, side: Side, command: &Command, case: Case) -> String {
    let (name, cage_of) = (|model: ModelId| model_name(view, model), |cage: CageId| cage_name(view, cage));
    let prisoner = |cage: CageId| view.cage(cage).and_then(|cage| cage.prisoner).map_or_else(unknown, name);
    let is_own = |cage: CageId| view.cage(cage).is_some_and(|cage| cage.holds == side);
    match case {
        Case::Bid { cage: Some(cage), .. } => say!("prisoners-coach-bid-why", cage = cage_of(cage)),
        Case::Bid { cage: None, .. } => say!("prisoners-coach-bid-spare-why"),
        Case::NoBid => say!("prisoners-coach-no-bid-why"),
        Case::Hinders(cage) => say!("prisoners-coach-hinders-why", cage = cage_of(cage)),
        Case::Shelters(cage) => say!("prisoners-coach-shelters-why", cage = cage_of(cage)),
        Case::Ground if matches!(command, Command::Terraform { feature: None, .. }) => {
            say!("prisoners-coach-empty-why")
        }
        Case::Ground => say!("prisoners-coach-ground-why"),
        Case::Imprison { strongest: true } => say!("prisoners-coach-strongest-why"),
        Case::Imprison { strongest: false } => say!("prisoners-coach-imprison-why"),
        Case::Deploys { first: true } => say!("prisoners-coach-deploy-first-why"),
        Case::Deploys { first: false } => say!("prisoners-coach-deploy-second-why"),
        Case::Activates { first: true } => say!("prisoners-coach-go-first-why"),
        Case::Activates { first: false } => say!("prisoners-coach-go-second-why"),
        Case::Post { models, .. } if models.iter().filter_map(|id| view.model(id)).all(|it| it.is_insignificant()) => {
            say!("prisoners-coach-post-screen-why")
        }
        Case::Post { cage, gap, .. } => say!(
            if is_own(cage) { "prisoners-coach-post-rescue-why" } else { "prisoners-coach-post-guard-why" },
            prisoner = prisoner(cage),
            points = view.rules.freed_points,
            gap = fathoms(gap),
        ),
        Case::Line { .. } => say!("prisoners-coach-line-why"),
        Case::Fight { dealt, eliminates, taken, guards } => {
            let mut why = match taken {
                Some(taken) => say!("prisoners-coach-exchange-why", dealt = tenths(dealt), taken = tenths(taken)),
                None => say!("prisoners-coach-blow-why", dealt = tenths(dealt)),
            };
            if eliminates >= LONG_SHOT {
                why = say!("prisoners-coach-and-eliminates", why = why, chance = percent(eliminates));
            }
            guards.into_iter().fold(why, |why, it| say!("prisoners-coach-and-guards", why = why, cage = cage_of(it)))
        }
        Case::Push { without, with, .. } => {
            say!("prisoners-coach-push-why", without = tenths(without), with = tenths(with))
        }
        Case::NoPush { kept } | Case::Rest { kept } => say!("prisoners-coach-keep-why", kept = kept),
        Case::Free { points, taken } => {
            let why = say!("prisoners-coach-free-why", points = points, later = view.rules.survivor_points);
            taken.into_iter().fold(why, |why, it| say!("prisoners-coach-and-struck", why = why, taken = tenths(it)))
        }
        Case::Guard(cage) => say!("prisoners-coach-guard-why", cage = cage_of(cage), prisoner = prisoner(cage)),
        Case::Approach { cage, gap } => {
            let id = match is_own(cage) {
                true if gap <= view.rules.contact => "prisoners-coach-rescue-there-why",
                true => "prisoners-coach-rescue-why",
                false => "prisoners-coach-defend-why",
            };
            say!(id, gap = fathoms(gap), cage = cage_of(cage), prisoner = prisoner(cage))
        }
        Case::Close { enemy, gap } => say!("prisoners-coach-close-why", enemy = name(enemy), gap = fathoms(gap)),
        Case::Withdraw { enemy, gap } => say!("prisoners-coach-withdraw-why", enemy = name(enemy), gap = fathoms(gap)),
        Case::Stand { enemy: Some((enemy, gap)) } => {
            say!("prisoners-coach-stand-why", enemy = name(enemy), gap = fathoms(gap))
        }
        Case::Stand { enemy: None } => say!("prisoners-coach-alone-why"),
        Case::Reload => say!("prisoners-coach-reload-why"),
        Case::Disengage { taken } => say!("prisoners-coach-disengage-why", taken = tenths(taken)),
        Case::Hold { dealt, taken } => say!("prisoners-coach-hold-why", dealt = tenths(dealt), taken = tenths(taken)),
        Case::Stuck => say!("prisoners-coach-stuck-why"),
        Case::FollowUp { cost: 0 } => say!("prisoners-coach-linked-why"),
        Case::FollowUp { cost } => say!("prisoners-coach-follow-why", cost = cost),
        Case::Pass { waiting, enemy } => say!("prisoners-coach-pass-why", waiting = waiting, enemy = enemy),
        Case::Concede => say!("prisoners-coach-concede-why"),
    }
}

fn tenths(damage: f64) -> fluent_bundle::types::FluentNumber {
    crate::words::decimals(damage, 1)
}
