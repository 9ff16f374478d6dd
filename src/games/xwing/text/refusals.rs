//! Why something is not allowed: a few words, then the facts.

use rangeband_geometry::Gap;
use rangeband_text::{Explanation, FluentArgs, message, name_of, tr, values};
use rangeband_xwing::{ActionKind, CardRef, Piece, Refusal, View, WeaponCost};

use super::{
    about_marker, about_rule, bar_action_name, card_name, manoeuvre_name, object_label, piece_name, ship_name,
};

pub fn explain(view: &View, refusal: &Refusal) -> Explanation {
    let (id, values) = facts(view, *refusal);
    let [title, text] = [format!("xwing-no-{id}"), format!("xwing-no-{id}-why")].map(|id| {
        let values = FluentArgs::from_iter(values.iter().map(|(name, value)| (name, value.clone())));
        match *refusal {
            Refusal::RoleCount { marker, .. } | Refusal::RoleNeeded { marker } | Refusal::HasRole { marker, .. } => {
                about_marker(view, &id, marker, values)
            }
            Refusal::NoSuchAction { action: ActionKind::Card(card) }
            | Refusal::ObjectOutOfRange { card: CardRef { card, .. }, .. } => about_rule(view, &id, card, values),
            _ => message(&id, Some(&values)),
        }
    });
    Explanation { title, text, rule: refusal.rule_in(view) }
}

/// In whole millimetres, rounded away from the limit, so that a near miss never reads as legal.
fn measured(gap: Gap, limit: f64) -> f64 {
    let rounded = (gap.length * 10.0).round() / 10.0;
    if gap.length > limit + rangeband_geometry::TOLERANCE { rounded.max(limit + 0.1) } else { rounded }
}

fn action_name(view: &View, action: ActionKind) -> String {
    match action {
        ActionKind::Bar(action) => bar_action_name(action),
        ActionKind::Card(card) => {
            view.special_rule(card).map_or_else(|| tr!("xwing-act-on-card"), |rule| name_of(&rule.name))
        }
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
        Refusal::OutsideZone { gap, limit, .. } => of_gap("zone", gap, limit),
        Refusal::NearEdge { gap, limit, .. } => of_gap("edge", gap, limit),
        Refusal::TooClose { other, gap, limit, .. } => and(of_gap("gap", gap, limit), "piece", piece_name(view, other)),
        Refusal::TooFar { gap, limit, .. } => of_gap("apart", gap, limit),
        Refusal::NotCentred { piece } => of_piece("centred", piece),
        Refusal::Overlaps { other, .. } => of_piece("overlap", other),
        Refusal::RoleCount { wanted, found, .. } => ("roles", values!(wanted = wanted, found = found)),
        Refusal::NoRoomLeft => bare("room-left"),

        Refusal::NotOnDial { ship, manoeuvre } => {
            and(of_ship("manoeuvre", ship), "manoeuvre", manoeuvre_name(manoeuvre))
        }
        Refusal::Ionised { ship } => of_ship("ionised", ship),
        Refusal::DialNotSet { ship } => of_ship("dial", ship),
        Refusal::RoleNeeded { .. } => bare("role-lost"),
        Refusal::HasRole { ship, .. } => of_ship("role-twice", ship),
        Refusal::Cloaked { ship } => of_ship("cloaked", ship),
        Refusal::NothingToDo { card } => of_card("start", card),

        Refusal::Stressed { ship } => of_ship("stressed", ship),

        Refusal::NoSuchAction { action } => and(bare("action"), "action", action_name(view, action)),
        Refusal::AlreadyDone { action } => and(bare("repeat"), "action", action_name(view, action)),
        Refusal::NotGranted { card, .. } => of_card("granted", card),
        Refusal::Forbidden { card } => of_card("forbidden", card),
        Refusal::LockOutOfRange { target, .. } => of_ship("lock-range", target),
        Refusal::LockTooNear { target, card } => and(of_ship("lock-near", target), "card", card_name(view, card)),
        Refusal::TargetOutOfRange { target, range, limit, .. } => {
            ("reach", values!(object = ship_name(view, target), range = range, limit = limit))
        }
        Refusal::MustLock { card } => of_ship("other-lock", card.ship),
        Refusal::BombOffTable => bare("bomb-off-table"),
        Refusal::BombNotTouching => bare("bomb-apart"),
        Refusal::BombNearEnemy { ship, range } => and(of_ship("bomb-near", ship), "range", range.to_string()),
        Refusal::MineUnderShip { ship } => of_ship("mine-under", ship),
        Refusal::NoObstacle { card } => of_card("obstacle", card),
        Refusal::OneBomb => bare("second-bomb"),
        Refusal::ObjectOutOfRange { object, range, limit, .. } => {
            ("reach", values!(object = object_label(view, object), range = range, limit = limit))
        }
        Refusal::NotOnObject { object, .. } => and(bare("object"), "piece", piece_name(view, Piece::Object(object))),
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
        Refusal::WeaponNeeds { cost: WeaponCost::HoldFocus | WeaponCost::SpendFocus } => bare("focus"),
        Refusal::Guarded { card } => of_ship("guarded", card.ship),
        Refusal::WrongWeapon { card } => of_card("secondary", card),
        Refusal::WrongTarget { card } => of_card("target", card),
        Refusal::RuledOut => bare("ruled-out"),
        Refusal::InBullseye => bare("bullseye"),
        Refusal::AlreadyUsed => bare("used"),
        Refusal::CannotReroll { .. } => bare("reroll"),
        Refusal::WrongDice { up_to } => ("dice", values!(limit = up_to)),
    }
}
