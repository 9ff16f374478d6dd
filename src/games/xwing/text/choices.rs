//! The question that each decision asks, and the label of each answer.

use rangeband_text::{tr, try_message, values};
use rangeband_xwing::{
    Action, ActionKind, BarAction, Card, CardRef, Choice, Command, Decision, DiceStep, ShipId, View, Weapon,
};

use super::names::{bearing_key, edge_key, flank_key, side_key};
use super::{card_name, card_text, container_letter, damage_name, manoeuvre_name, ship_name, source_label, toned_ship};

fn bar_key(action: BarAction) -> &'static str {
    match action {
        BarAction::Focus => "focus",
        BarAction::Evade => "evade",
        BarAction::Lock => "lock",
        BarAction::BarrelRoll => "barrel-roll",
        BarAction::Boost => "boost",
    }
}

/// "Barrel roll".
pub fn bar_action_name(action: BarAction) -> String {
    tr!(&format!("xwing-act-{}", bar_key(action)))
}

/// One of this ship's actions, whatever it is aimed at: "Target lock", "Marksmanship".
pub fn action_name(view: &View, ship: ShipId, action: ActionKind) -> String {
    match action {
        ActionKind::Bar(action) => bar_action_name(action),
        ActionKind::Steal => tr!("xwing-act-steal"),
        ActionKind::Card(card @ Card::Damage(_)) => {
            tr!("xwing-act-repair", card = card_name(view, CardRef { ship, card }))
        }
        ActionKind::Card(card) => card_name(view, CardRef { ship, card }),
    }
}

pub fn action_help(view: &View, ship: ShipId, action: ActionKind) -> String {
    match action {
        ActionKind::Bar(action) => tr!(&format!("xwing-act-{}-help", bar_key(action))),
        ActionKind::Steal => tr!("xwing-act-steal-help"),
        ActionKind::Card(card) => card_text(view, CardRef { ship, card }).unwrap_or_default(),
    }
}

/// An action with its aim: "Lock Darth Vader", "Boost left".
pub fn action_label(view: &View, ship: ShipId, action: Action) -> String {
    match action {
        Action::Lock(target) => tr!("xwing-option-lock", ship = ship_name(view, target)),
        Action::BarrelRoll { flank, .. } => tr!("xwing-option-barrel-roll", flank = flank_key(flank)),
        Action::Boost(bearing) => tr!("xwing-option-boost", bearing = bearing_key(bearing)),
        Action::Steal(container) => tr!("xwing-option-steal", letter = container_letter(container)),
        Action::Card { card, target: Some(target) } => {
            tr!("xwing-option-use-on", card = card_name(view, CardRef { ship, card }), ship = ship_name(view, target))
        }
        Action::Focus | Action::Evade | Action::Card { target: None, .. } => action_name(view, ship, action.kind()),
    }
}

pub fn weapon_name(view: &View, ship: ShipId, weapon: Weapon) -> String {
    match weapon {
        Weapon::Primary => tr!("xwing-name-primary"),
        Weapon::Secondary(slot) => card_name(view, CardRef { ship, card: Card::Upgrade(slot) }),
    }
}

/// One sentence that says what to decide, with ships in their tones.
pub fn prompt(view: &View, decision: &Decision) -> String {
    let for_ship = |id, ship| tr!(id, ship = toned_ship(view, ship));
    let by_card = |id, ship, card| tr!(id, ship = toned_ship(view, ship), card = card_name(view, card));
    match *decision {
        Decision::Initiative => tr!("xwing-ask-initiative"),
        Decision::PlaceAsteroid { ref left } => tr!("xwing-ask-asteroid", left = left.len()),
        Decision::Deploy { ships, .. } if view.dogfight.is_some() => tr!("xwing-ask-deploy", count = ships.len()),
        Decision::Deploy { containers: 0, .. } => tr!("xwing-ask-deploy-rebel"),
        Decision::Deploy { escorts, .. } => tr!("xwing-ask-deploy-imperial", escorts = escorts),
        Decision::Plan { .. } => tr!("xwing-ask-plan"),
        Decision::MoveSmuggler { holder: Some(ship), .. } => for_ship("xwing-ask-move-smuggler", ship),
        Decision::MoveSmuggler { holder: None, .. } => tr!("xwing-ask-new-smuggler"),
        Decision::Order { .. } => tr!("xwing-ask-order"),
        Decision::Act { ship, granted_by: None, .. } => for_ship("xwing-ask-action", ship),
        Decision::Act { ship, granted_by: Some(card), .. } => by_card("xwing-ask-free-action", ship, card),
        Decision::Attack { ship, granted_by: None, .. } => for_ship("xwing-ask-attack", ship),
        Decision::Attack { ship, granted_by: Some(card), .. } => by_card("xwing-ask-extra-attack", ship, card),
        Decision::ModifyDice { ship, step: DiceStep::Defence, .. } => for_ship("xwing-ask-defence-dice", ship),
        Decision::ModifyDice { ship, step: DiceStep::Disrupt, .. } => for_ship("xwing-ask-disrupt-dice", ship),
        Decision::ModifyDice { ship, .. } => for_ship("xwing-ask-attack-dice", ship),
        Decision::UseCard { card, ships, .. } => {
            let id = if ships.is_empty() { "xwing-ask-use-card" } else { "xwing-ask-card-target" };
            let is_enemy = |ship| view.ship(ship).map(|it| it.side) != view.ship(card.ship).map(|it| it.side);
            match ships.iter().any(is_enemy) {
                true => card_prompt(view, card, "xwing-ask-enemy", "xwing-ask-card-enemy"),
                false => card_prompt(view, card, "xwing-ask-use", id),
            }
        }
        Decision::Choose { card: Some(card), .. } => card_prompt(view, card, "xwing-ask-use", "xwing-ask-choose"),
        Decision::Choose { card: None, .. } => tr!("xwing-ask-edge"),
        Decision::DiscardWeapon { ship, because, .. } => by_card("xwing-ask-discard", ship, because),
        Decision::HandOverEscort { .. } => tr!("xwing-ask-escort"),
    }
}

/// The question that the locale files give this card under `own`, or else the `general` one.
fn card_prompt(view: &View, card: CardRef, own: &str, general: &str) -> String {
    let name_of = |ship: Option<ShipId>| ship.map(|ship| toned_ship(view, ship)).unwrap_or_default();
    let shot = view.attack.as_ref().map(|attack| attack.shot);
    let values = values!(
        ship = toned_ship(view, card.ship),
        card = own_card(view, card),
        attacker = name_of(shot.map(|shot| shot.attacker)),
        target = name_of(shot.map(|shot| shot.target)),
        damage = view.turned_up.first().map_or_else(|| tr!("xwing-name-facedown"), |&card| damage_name(view, card)),
    );
    let own = view.card(card).and_then(|card| try_message(&format!("{own}-{}", card.id), Some(&values)));
    own.unwrap_or_else(|| rangeband_text::message(general, Some(&values)))
}

/// A card in a sentence whose subject is its ship, where the pilot's name would only repeat.
pub(super) fn own_card(view: &View, card: CardRef) -> String {
    if card.card == Card::Pilot { tr!("xwing-name-own-ability") } else { card_name(view, card) }
}

/// The label of the button that answers this decision with this command.
pub fn option_label(view: &View, decision: &Decision, command: &Command) -> String {
    let with_ship = |id, ship| tr!(id, ship = ship_name(view, ship));
    match (command, decision) {
        (&Command::GiveInitiative(side), _) => tr!("xwing-option-initiative", side = side_key(side)),
        (Command::PlaceAsteroid { .. }, _) => tr!("xwing-option-asteroid"),
        (Command::Deploy(_), _) => tr!("xwing-option-deploy"),
        (&Command::SetDial { manoeuvre, .. }, _) => tr!("xwing-option-dial", manoeuvre = manoeuvre_name(manoeuvre)),
        (Command::LockDials, _) => tr!("xwing-option-lock-dials"),

        (&Command::Pick(ship), &Decision::MoveSmuggler { holder, .. }) if holder == Some(ship) => {
            with_ship("xwing-option-keep-smuggler", ship)
        }
        (&Command::Pick(ship), Decision::MoveSmuggler { .. }) => with_ship("xwing-option-smuggler", ship),
        (&Command::Pick(ship), Decision::HandOverEscort { .. }) => with_ship("xwing-option-escort", ship),
        (&Command::Pick(ship), Decision::Order { .. }) => with_ship("xwing-option-next", ship),
        (&Command::Pick(ship), _) => with_ship("xwing-option-pick", ship),

        (&Command::Act(action), &Decision::Act { ship, .. }) => action_label(view, ship, action),
        (&Command::Attack { weapon: Weapon::Primary, target }, _) => with_ship("xwing-option-attack", target),
        (&Command::Attack { weapon, target }, &Decision::Attack { ship, .. }) => {
            tr!("xwing-option-attack-with", ship = ship_name(view, target), weapon = weapon_name(view, ship, weapon))
        }
        (&Command::Modify { source, .. }, _) => source_label(view, source),
        (Command::UseCard, &Decision::UseCard { card, .. }) => tr!("xwing-option-use", card = card_name(view, card)),
        (&Command::Discard(slot), &Decision::DiscardWeapon { ship, .. }) => {
            tr!("xwing-option-discard", card = weapon_name(view, ship, Weapon::Secondary(slot)))
        }
        (&Command::Choose(Choice::Manoeuvre(it)), _) => tr!("xwing-option-fly", manoeuvre = manoeuvre_name(it)),
        (&Command::Choose(Choice::Damage(card)), _) => damage_name(view, card),
        (&Command::Choose(Choice::Edge(edge)), _) => tr!("xwing-option-edge", edge = edge_key(edge)),

        (Command::Pass, Decision::Choose { .. }) => tr!("xwing-option-keep-dial"),
        (Command::Pass, &Decision::MoveSmuggler { holder: Some(ship), .. }) => {
            with_ship("xwing-option-keep-smuggler", ship)
        }
        (Command::Pass, Decision::Act { .. }) => tr!("xwing-option-no-action"),
        (Command::Pass, Decision::Attack { .. }) => tr!("xwing-option-hold-fire"),
        (Command::Pass, Decision::ModifyDice { .. }) => tr!("xwing-option-keep-dice"),
        (Command::Pass, Decision::HandOverEscort { .. }) => tr!("xwing-option-no-escort"),
        (Command::Pass, _) => tr!("xwing-option-decline"),
        (Command::Act(_) | Command::Attack { .. } | Command::UseCard | Command::Discard(_), _) => super::unknown(),
    }
}
