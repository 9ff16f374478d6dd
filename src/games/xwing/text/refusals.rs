//! Why something is not allowed: a few words, then the facts.

use rangeband_geometry::Gap;
use rangeband_text::{Explanation, FluentArgs, message, tr, values};
use rangeband_xwing::{ActionKind, Refusal, View, WeaponCost};

use super::names::side_key;
use super::{bar_action_name, card_name, container_letter, manoeuvre_name, piece_name, ship_name};

pub fn explain(view: &View, refusal: &Refusal) -> Explanation {
    let (id, values) = facts(view, *refusal);
    Explanation {
        title: message(&format!("xwing-no-{id}"), Some(&values)),
        text: message(&format!("xwing-no-{id}-why"), Some(&values)),
        rule: refusal.rule_in(view),
    }
}

/// In whole millimetres, rounded away from the limit, so that a near miss never reads as legal.
fn measured(gap: Gap, limit: f64) -> f64 {
    let rounded = (gap.length * 10.0).round() / 10.0;
    if gap.length > limit + rangeband_geometry::TOLERANCE { rounded.max(limit + 0.1) } else { rounded }
}

fn action_name(action: ActionKind) -> String {
    match action {
        ActionKind::Bar(action) => bar_action_name(action),
        ActionKind::Steal => tr!("xwing-act-steal"),
        ActionKind::Card(_) => tr!("xwing-act-on-card"),
    }
}

fn facts(view: &View, refusal: Refusal) -> (&'static str, FluentArgs<'static>) {
    let bare = |id| (id, FluentArgs::new());
    let of_ship = |id, ship| (id, values!(ship = ship_name(view, ship)));
    let of_card = |id, card| (id, values!(card = card_name(view, card)));
    let of_piece = |id, piece| (id, values!(piece = piece_name(view, piece)));
    let of_gap = |id, gap, limit: f64| (id, values!(gap = measured(gap, limit), limit = limit));
    let and = |(id, mut values): (&'static str, FluentArgs<'static>), name: &'static str, text: String| {
        values.set(name, text);
        (id, values)
    };
    match refusal {
        Refusal::GameOver => bare("game-over"),
        Refusal::RecordFull => bare("record"),
        Refusal::NotYourTurn => bare("turn"),
        Refusal::NotNow => bare("not-now"),
        Refusal::NotAnOption => bare("option"),
        Refusal::NotANumber => bare("number"),

        Refusal::NotPlacedOnce { piece } => of_piece("placed", piece),
        Refusal::OffTable { piece } => of_piece("off-table", piece),
        Refusal::OutsideZone { gap, limit, .. } if view.dogfight.is_some() => of_gap("strip", gap, limit),
        Refusal::OutsideZone { side, gap, limit, .. } => and(of_gap("zone", gap, limit), "side", side_key(side).into()),
        Refusal::NearNeutralEdge { gap, limit, .. } => of_gap("neutral-edge", gap, limit),
        Refusal::ContainersTooClose { other, gap, limit, .. } => {
            and(of_gap("container-gap", gap, limit), "letter", container_letter(other))
        }
        Refusal::NearContainer { container, gap, limit, .. } => {
            and(of_gap("near-container", gap, limit), "letter", container_letter(container))
        }
        Refusal::Overlaps { other, .. } => of_piece("overlap", other),
        Refusal::EscortCount { wanted, found } => ("escorts", values!(wanted = wanted, found = found)),
        Refusal::NoSmuggler => bare("smuggler"),
        Refusal::NoRoomLeft => bare("room-left"),
        Refusal::AsteroidNearEdge { gap, limit } => of_gap("asteroid-edge", gap, limit),
        Refusal::AsteroidsTooClose { gap, limit, .. } => of_gap("asteroid-gap", gap, limit),

        Refusal::NotOnDial { ship, manoeuvre } => {
            and(of_ship("manoeuvre", ship), "manoeuvre", manoeuvre_name(manoeuvre))
        }
        Refusal::Ionised { ship } => of_ship("ionised", ship),
        Refusal::DialNotSet { ship } => of_ship("dial", ship),
        Refusal::SmugglerNeeded => bare("smuggler-lost"),
        Refusal::AlreadyEscort { ship } => of_ship("already-escort", ship),

        Refusal::Stressed { ship } => of_ship("stressed", ship),
        Refusal::NoSuchAction { action: ActionKind::Steal } => bare("steal"),
        Refusal::NoSuchAction { action } => and(bare("action"), "action", action_name(action)),
        Refusal::AlreadyDone { action } => and(bare("repeat"), "action", action_name(action)),
        Refusal::NotGranted { card, .. } => of_card("granted", card),
        Refusal::Forbidden { card } => of_card("forbidden", card),
        Refusal::LockOutOfRange { target, .. } => of_ship("lock-range", target),
        Refusal::MustLock { card } => of_ship("other-lock", card.ship),
        Refusal::OneBomb => bare("second-bomb"),
        Refusal::StealOutOfRange { container, range, limit } => {
            ("steal-range", values!(letter = container_letter(container), range = range, limit = limit))
        }
        Refusal::NoShipToPick { card } => of_card("pick", card),
        Refusal::RollTooFar { offset, limit } => ("roll-far", values!(offset = offset.abs().ceil(), limit = limit)),
        Refusal::Blocked { by } => of_piece("blocked", by),
        Refusal::TemplateOnAsteroid { .. } => bare("template"),
        Refusal::WouldLeaveTable => bare("leave"),

        Refusal::OnAsteroid { ship } => of_ship("on-asteroid", ship),
        Refusal::Touching { target } => of_ship("touching", target),
        Refusal::OutOfArc { target } => of_ship("arc", target),
        Refusal::OutOfRange { target, gap, range, reach: (nearest, farthest) } => {
            let reach = match nearest == farthest {
                true => nearest.to_string(),
                false => tr!("xwing-name-bands", nearest = nearest, farthest = farthest),
            };
            let values = values!(
                ship = ship_name(view, target),
                gap = (gap.length - 1e-6).ceil().max(0.0),
                range = range,
                reach = reach,
            );
            (if range < nearest { "too-near" } else { "too-far" }, values)
        }
        Refusal::WeaponNeeds { cost: WeaponCost::HoldLock | WeaponCost::SpendLock } => bare("lock"),
        Refusal::WeaponNeeds { cost: WeaponCost::SpendFocus } => bare("focus"),
        Refusal::Guarded { card } => of_ship("guarded", card.ship),
        Refusal::PrimaryOnly { card } => of_card("secondary", card),
        Refusal::AlreadyUsed => bare("used"),
        Refusal::CannotReroll { .. } => bare("reroll"),
        Refusal::WrongDice { up_to } => ("dice", values!(limit = up_to)),
    }
}
