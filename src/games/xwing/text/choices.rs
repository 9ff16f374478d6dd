//! The label of each answer to a decision.

use rangeband_text::{FluentArgs, tr, values};
use rangeband_xwing::{
    About, Action, ActionKind, BarAction, Card, CardRef, CardUse, Choice, Command, Decision, Face, Phase, RollTemplate,
    ShipId, View, Weapon,
};

use super::dice::face_key;
use super::names::{bearing_key, edge_key, flank_key, quadrant_key, side_key};
use super::*;

pub(super) fn bar_key(action: BarAction) -> &'static str {
    match action {
        BarAction::Focus => "focus",
        BarAction::Evade => "evade",
        BarAction::Lock => "lock",
        BarAction::BarrelRoll => "barrel-roll",
        BarAction::Boost => "boost",
        BarAction::Slam => "slam",
        BarAction::Cloak => "cloak",
        BarAction::RotateArc => "rotate-arc",
        BarAction::Jam => "jam",
        BarAction::Reinforce => "reinforce",
        BarAction::Coordinate => "coordinate",
        BarAction::Reload => "reload",
    }
}

/// "Barrel roll".
pub fn bar_action_name(action: BarAction) -> String {
    tr!(&format!("xwing-act-{}", bar_key(action)))
}

pub fn bar_action_help(action: BarAction) -> String {
    tr!(&format!("xwing-act-{}-help", bar_key(action)))
}

/// One of this ship's actions, whatever it is aimed at: "Target lock", "Marksmanship".
pub fn action_name(view: &View, ship: ShipId, action: ActionKind) -> String {
    match action {
        ActionKind::Bar(action) if view.is_pushed(ship) => tr!("xwing-act-push", way = bar_key(action)),
        ActionKind::Bar(action) if view.decloaking == Some(ship) => tr!("xwing-act-decloak", way = bar_key(action)),
        ActionKind::Bar(action) => bar_action_name(action),
        ActionKind::Card(card @ Card::Condition(_)) => {
            tr!("xwing-act-shake-off", card = card_name(view, CardRef { ship, card }))
        }
        ActionKind::Card(card @ Card::Damage(_)) => {
            tr!("xwing-act-repair", card = card_name(view, CardRef { ship, card }))
        }
        ActionKind::Card(card) => card_name(view, CardRef { ship, card }),
    }
}

pub fn action_help(view: &View, ship: ShipId, action: ActionKind) -> String {
    match action {
        ActionKind::Bar(_) if view.is_pushed(ship) => tr!("xw-push-help"),
        ActionKind::Bar(_) if view.decloaking == Some(ship) => tr!("xwing-act-decloak-help"),
        ActionKind::Bar(action) => bar_action_help(action),
        ActionKind::Card(card) => card_text(view, CardRef { ship, card }),
    }
}

/// An action with its aim: "Lock Darth Vader", "Boost left".
pub fn action_label(view: &View, ship: ShipId, action: Action) -> String {
    let is_decloak = view.decloaking == Some(ship);
    match action {
        Action::Lock(target) => tr!("xwing-option-lock", ship = ship_name(view, target)),
        _ if view.is_pushed(ship) => tr!("xwing-option-push", way = action.flank().map_or("ahead", flank_key)),
        Action::BarrelRoll { flank, .. } if is_decloak => tr!("xwing-option-decloak", way = flank_key(flank)),
        Action::Boost(bearing) if is_decloak => tr!("xwing-option-decloak-ahead", bearing = bearing_key(bearing)),
        Action::OtherRoll(roll) => {
            let plain = action_label(view, ship, Action::BarrelRoll { flank: roll.flank, offset: 0.0 });
            let template = match roll.template {
                RollTemplate::Long => "long",
                RollTemplate::Forward => "forward",
                RollTemplate::Backward => "backward",
            };
            tr!("xwing-option-other-roll", roll = plain, template = template)
        }
        Action::Slam(manoeuvre) => tr!("xwing-option-slam", manoeuvre = manoeuvre_name(manoeuvre)),
        Action::BarrelRoll { flank, .. } => tr!("xwing-option-barrel-roll", flank = flank_key(flank)),
        Action::Boost(bearing) => tr!("xwing-option-boost", bearing = bearing_key(bearing)),
        Action::RotateArc(to) => tr!("xwing-option-arc", quadrant = quadrant_key(to)),
        Action::Jam(target) => tr!("xwing-option-jam", ship = ship_name(view, target)),
        Action::Coordinate(target) => tr!("xwing-option-coordinate", ship = ship_name(view, target)),
        Action::Reinforce { aft } => {
            tr!(if aft { "xwing-option-reinforce-aft" } else { "xwing-option-reinforce-fore" })
        }
        Action::Reload => bar_action_name(BarAction::Reload),
        Action::Object { card, object } => about_rule(
            view,
            "xwing-option-object",
            card,
            values!(object = object_label(view, object), letter = object_letter(object)),
        ),
        Action::Second(upgrade) => one_of_two_actions(view, ship, upgrade, 2),
        Action::Card { card: Card::Upgrade(upgrade), target: None } if has_two_actions(view, ship, upgrade) => {
            one_of_two_actions(view, ship, upgrade, 1)
        }
        Action::Card { card: card @ Card::Rule(_), target: Some(target) } => {
            about_rule(view, "xwing-option-use-on", card, values!(ship = ship_name(view, target)))
        }
        Action::Card { card, target: Some(target) } => {
            tr!("xwing-option-use-on", card = card_name(view, CardRef { ship, card }), ship = ship_name(view, target))
        }
        Action::Focus | Action::Evade | Action::Cloak | Action::Card { target: None, .. } => {
            action_name(view, ship, action.kind())
        }
    }
}

pub fn weapon_name(view: &View, ship: ShipId, weapon: Weapon) -> String {
    match weapon {
        Weapon::Primary => tr!("xwing-name-primary"),
        Weapon::Secondary(slot) => card_name(view, CardRef { ship, card: Card::Upgrade(slot) }),
    }
}

/// The label of the button that answers this decision with this command.
pub fn option_label(view: &View, decision: &Decision, command: &Command) -> String {
    let with_ship = |id, ship| tr!(id, ship = ship_name(view, ship));
    match (command, decision) {
        (&Command::GiveInitiative(side), _) => tr!("xwing-option-initiative", side = side_key(view.factions, side)),
        (Command::PlaceAsteroid { .. }, _) => tr!("xwing-option-asteroid"),
        (Command::Deploy(_), _) => tr!("xwing-option-deploy"),
        (&Command::SetDial { manoeuvre, .. }, _) => tr!("xwing-option-dial", manoeuvre = manoeuvre_name(manoeuvre)),
        (Command::LockDials, _) => tr!("xwing-option-lock-dials"),
        (&Command::Pick(ship), &Decision::PassRole { holder, .. }) if holder == Some(ship) => {
            with_ship("xwing-option-keep-role", ship)
        }
        (&Command::Pick(ship), &Decision::PassRole { marker, .. }) => {
            about_marker(view, "xwing-option-role", marker, values!(ship = ship_name(view, ship)))
        }
        (&Command::Pick(ship), Decision::Order { .. }) => with_ship("xwing-option-next", ship),
        (&Command::Pick(ship), _) => with_ship("xwing-option-pick", ship),
        (&Command::Act(action), &(Decision::Act { ship, .. } | Decision::Attack { ship, .. })) => {
            action_label(view, ship, action)
        }
        (&Command::Attack { weapon: Weapon::Primary, target }, _) => with_ship("xwing-option-attack", target),
        (&Command::Attack { weapon, target }, &Decision::Attack { ship, .. }) => {
            tr!("xwing-option-attack-with", ship = ship_name(view, target), weapon = weapon_name(view, ship, weapon))
        }
        (&Command::Modify { source, .. }, _) => source_label(view, source),
        (Command::UseCard, Decision::UseCard { purpose: CardUse::Step(at), .. }) => branch_label(view, at, 0),
        (Command::UseCard, &Decision::UseCard { card, purpose: rangeband_xwing::CardUse::Spare, .. }) => {
            spare_words(view, "xwing-option-spare", card)
        }
        (Command::UseCard, &Decision::UseCard { card, purpose: CardUse::Borrow { is_lock, .. }, .. }) => {
            tr!("xwing-option-borrow", lender = ship_name(view, card.ship), lock = u8::from(is_lock))
        }
        (Command::UseCard, &Decision::UseCard { card, .. }) => tr!("xwing-option-use", card = card_name(view, card)),
        (&Command::Choose(choice), &Decision::Choose { about, .. }) => choice_label(view, about, choice),
        (Command::Pass, _) => pass_label(view, decision),
        (Command::CallTime, _) => tr!("clock-called"),
        (Command::Concede, _) => tr!("xwing-option-concede"),
        (Command::Act(_) | Command::Attack { .. } | Command::UseCard | Command::Choose(_), _) => unknown(),
    }
}

fn choice_label(view: &View, about: About, choice: Choice) -> String {
    match (choice, about) {
        (Choice::Manoeuvre(it), About::DialGuess(_)) => tr!("xwing-option-dial-guess", manoeuvre = manoeuvre_name(it)),
        (Choice::Treat(to), _) => tr!("xwing-option-fly", manoeuvre = manoeuvre_name(to.manoeuvre)),
        (Choice::Manoeuvre(it), _) => tr!("xwing-option-fly", manoeuvre = manoeuvre_name(it)),
        (Choice::Damage(card), _) => damage_name(view, card),
        (Choice::Edge(edge), _) => tr!("xwing-option-edge", edge = edge_key(edge)),
        (Choice::Upgrade(slot), About::Discard(ship)) => {
            tr!("xwing-option-discard", card = weapon_name(view, ship, Weapon::Secondary(slot)))
        }
        (Choice::Upgrade(slot), _) => about.ship().map_or_else(unknown, |ship| upgrade_name(view, ship, slot)),
        (Choice::Side(side), _) => side_label(view, about, side),
        (Choice::Replacement(place), _) => replacement_name(view, place),
        (Choice::Face(face), About::Passed(_)) => tr!("xwing-option-pass-result", face = face_key(face)),
        (Choice::Branch(nth), About::Branch(at)) => branch_label(view, &at, nth),
        (Choice::Branch(_), _) => unknown(),
        (Choice::Token(token), _) => {
            tr!("xwing-option-lose-token", tokens = tr!("xwing-log-tokens", token = token_key(token), count = 1))
        }
        (Choice::Lock(target), _) => tr!("xwing-option-lose-lock", ship = ship_name(view, target)),
        (Choice::Card(CardRef { ship, card: Card::Pilot }), _) => {
            tr!("xwing-option-first-pilot", ship = ship_name(view, ship))
        }
        (Choice::Card(card), _) => {
            tr!("xwing-option-first", card = card_name(view, card), ship = ship_name(view, card.ship))
        }
        (Choice::Face(face), _) => tr!("xwing-option-face", face = face_key(face)),
        (Choice::Number(count), _) => tr!("xwing-option-guess", count = count),
        (Choice::Die(place), _) => {
            let die = view.latest_dice().and_then(|(dice, _)| dice.get(usize::from(place)));
            tr!("xwing-option-die", face = face_key(die.map_or(Face::Blank, |die| die.face)))
        }
        (Choice::Slide(slide), _) => tr!(
            "xwing-option-slide",
            way = ["back", "middle", "ahead"][(slide.signum() + 1) as usize],
            length = slide.unsigned_abs()
        ),
        (Choice::FiringArc(arc), _) => tr!("xwing-option-from-arc", from = super::cards::from_arc(arc)),
        (Choice::Drop(landing), _) => super::bombs::drop_label(view, landing),
        (Choice::Obstacle(id), _) => super::bombs::obstacle_label(view, about.ship(), id),
        (Choice::Arc(to), _) => tr!("xwing-option-arc", quadrant = quadrant_key(to)),
    }
}

fn pass_label(view: &View, decision: &Decision) -> String {
    tr!(match *decision {
        Decision::PassRole { holder: Some(ship), .. } =>
            return tr!("xwing-option-keep-role", ship = ship_name(view, ship)),
        Decision::PassRole { marker, .. } =>
            return about_marker(view, "xwing-option-no-role", marker, FluentArgs::new()),
        Decision::Deploy { .. } => "xwing-option-no-reinforcement",
        Decision::UseCard { purpose: CardUse::Step(_), ships, .. } =>
            if ships.is_empty() {
                "xwing-option-skip"
            } else {
                "xwing-option-no-ship"
            },
        Decision::UseCard { purpose: rangeband_xwing::CardUse::Spare, .. } => "xwing-option-no-spare",
        Decision::Choose { about: About::Search(_), .. } => "xwing-option-no-search",
        Decision::Act { ship, .. }
            if view.decloaking == Some(ship) && view.phase != rangeband_xwing::Phase::Activation =>
            "xwing-option-no-decloak",
        Decision::Choose { about: About::Dial(_), .. } => "xwing-option-keep-dial",
        Decision::Choose { about: About::Arc(_), .. } => "xwing-option-keep-arc",
        Decision::Choose { about: About::Fly(ship, _), .. } if view[ship].has_a_dial() => "xwing-option-no-extra-move",
        Decision::Choose { about: About::Drop(..), .. } => "xwing-option-no-bomb",
        Decision::Choose { about: About::Fly(..), .. } => "xwing-option-stay",
        Decision::Act { ship, .. } if view.decloaking == Some(ship) && view.phase != Phase::Activation =>
            "xwing-option-stay",
        Decision::Act { ship, .. } if view.decloaking == Some(ship) => "xwing-option-stay-cloaked",
        Decision::Act { ship, .. } if view.is_pushed(ship) => "xwing-option-no-push",
        Decision::Act { .. } => "xwing-option-no-action",
        Decision::Attack { .. } => "xwing-option-hold-fire",
        Decision::ModifyDice { .. } => "xwing-option-keep-dice",
        Decision::UseCard { purpose: CardUse::Borrow { ship, is_lock }, .. } => {
            let has_its_own = |ship: &rangeband_xwing::Ship| match is_lock {
                true => view.attack.as_ref().is_some_and(|attack| ship.locks.contains(attack.shot.target)),
                false => ship.tokens[rangeband_xwing::Token::Focus] > 0,
            };
            if view.ship(ship).is_some_and(has_its_own) { "xwing-option-no-loan" } else { "xwing-option-other-loan" }
        }
        _ => "xwing-option-decline",
    })
}
