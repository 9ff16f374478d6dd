//! The limits on a standing rule, and on the lists of actions, upgrades and manoeuvres that it may name.

use rangeband_core::Cause;

use super::{Checked, MAX_LIST, at_most, figure, short_id};
use crate::{DropRule, FreeAction, Moves, Rule, Upgrades, Which};

pub(super) fn check_rule(rule: &Rule) -> Checked {
    match rule {
        Rule::Add(_, by) => figure(by.unsigned_abs()),
        Rule::MayDeploy(place) => figure(place.bands()),
        Rule::SingledOut | Rule::LendsAbility => Ok(()),
        Rule::Set(_, value) | Rule::MostTokens(_, value) => figure(*value),
        Rule::WhileStressed(actions) | Rule::CannotTake(actions) => check_actions(actions),
        Rule::Stocks(upgrades, _, count) => check_upgrades(upgrades).and(figure(*count)),
        Rule::HoldsDamage(_) => Ok(()),
        Rule::Colour(moves, _) | Rule::CannotDial(moves) => check_moves(moves),
        Rule::Template(..) => Ok(()),
        Rule::Optional(id) => short_id(id),
        Rule::Drops(DropRule::With(template) | DropRule::Launched(template)) => {
            template.path().map(drop).ok_or(Cause::new("xwing-script-no-template"))
        }
        Rule::Drops(DropRule::FromFront | DropRule::Touching) => Ok(()),
        Rule::Cannot(_) | Rule::May(_) | Rule::AddsAction(_) | Rule::AddsSlot(_) | Rule::Guarded => Ok(()),
    }
}

pub(super) fn check_actions(actions: &FreeAction) -> Checked {
    match actions {
        FreeAction::Any | FreeAction::FromBar => Ok(()),
        FreeAction::OneOf(listed) | FreeAction::OnBar(listed) => at_most(listed.len(), MAX_LIST),
        FreeAction::FromUpgrades(slots) => at_most(slots.len(), MAX_LIST),
    }
}

pub(super) fn check_upgrades(upgrades: &Upgrades) -> Checked {
    at_most(upgrades.slots.len(), MAX_LIST)?;
    if let Which::Named(id) = &upgrades.which { short_id(id) } else { Ok(()) }
}

pub(super) fn check_moves(moves: &Moves) -> Checked {
    match moves {
        Moves::Speeds(speeds) => at_most(speeds.len(), MAX_LIST),
        Moves::Bearings(bearings) => at_most(bearings.len(), MAX_LIST),
        Moves::Only(moves) => at_most(moves.len(), MAX_LIST),
    }
}
