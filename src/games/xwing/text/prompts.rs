//! The question that each decision asks.

use rangeband_text::{FluentArgs, message, tr, try_message, values};
use rangeband_xwing::{
    Ability, About, ActionKind, Card, CardRef, CardUse, Decision, DiceStep, ShipId, ShipSet, View, Window,
};

use super::dice::face_key;
use super::*;

/// One sentence that says what to decide, with ships in their tones.
pub fn prompt(view: &View, decision: &Decision) -> String {
    let for_ship = |id, ship| tr!(id, ship = toned_ship(view, ship));
    let by_card = |id, ship, card| tr!(id, ship = toned_ship(view, ship), card = card_name(view, card));
    match *decision {
        Decision::Initiative => tr!("xwing-ask-initiative"),
        Decision::PlaceAsteroid { ref left } => tr!("xwing-ask-asteroid", left = left.len()),
        Decision::Deploy { optional: true, .. } => tr!("xwing-ask-reinforcement"),
        Decision::Deploy { ref pieces, .. } => tr!("xwing-ask-deploy", count = pieces.len()),
        Decision::Plan { .. } => tr!("xwing-ask-plan"),
        Decision::PassRole { marker, holder: Some(ship), .. } => {
            about_marker(view, "xwing-ask-pass-role", marker, values!(ship = toned_ship(view, ship)))
        }
        Decision::PassRole { marker, holder: None, .. } => {
            about_marker(view, "xwing-ask-new-role", marker, FluentArgs::new())
        }
        Decision::Order { card: None, .. } => tr!("xwing-ask-order"),
        Decision::Order { card: Some(CardRef { card: Card::Token(_), .. }), .. } => tr!("xwing-ask-order-decloak"),
        Decision::Order { card: Some(card), .. } => tr!("xwing-ask-order-card", card = card_name(view, card)),
        Decision::Act { ship, .. } if view.decloaking == Some(ship) => for_ship("xwing-ask-decloak", ship),
        Decision::Act { ship, .. } if view.is_pushed(ship) => for_ship("xwing-ask-push", ship),
        Decision::Act { ship, granted_by: None, .. } => for_ship("xwing-ask-action", ship),
        Decision::Act { ship, granted_by: Some(CardRef { ship: friend, card: Card::Action(_) }), .. } => {
            tr!("xwing-ask-coordinated", ship = toned_ship(view, ship), friend = toned_ship(view, friend))
        }
        Decision::Act { ship, granted_by: Some(card), .. } if card == (CardRef { ship, card: Card::Pilot }) => {
            for_ship("xwing-ask-own-free-action", ship)
        }
        Decision::Act { ship, granted_by: Some(card), .. } => by_card("xwing-ask-free-action", ship, card),
        Decision::Attack { ship, ref instead, .. }
            if let Some(option) = instead.iter().find(|it| it.barred.is_none()) =>
        {
            match option.action.kind() {
                ActionKind::Card(card @ Card::Upgrade(_)) => {
                    by_card("xwing-ask-attack-or-use", ship, CardRef { ship, card })
                }
                ActionKind::Card(_) | ActionKind::Bar(_) => for_ship("xwing-ask-attack-or-act", ship),
            }
        }
        Decision::Attack { ship, granted_by: None, .. } => for_ship("xwing-ask-attack", ship),
        Decision::Attack { ship, granted_by: Some(card), .. } if card == (CardRef { ship, card: Card::Pilot }) => {
            for_ship("xwing-ask-own-extra-attack", ship)
        }
        Decision::Attack { ship, granted_by: Some(card), .. } => by_card("xwing-ask-extra-attack", ship, card),
        Decision::ModifyDice { ship, step, .. } => {
            match view.attack.as_ref().and_then(|it| Some((it.nth_of_two?, it.shot))) {
                Some((nth, shot)) => tr!(
                    "xwing-ask-nth-roll",
                    weapon = weapon_name(view, shot.attacker, shot.weapon),
                    nth = nth,
                    question = for_ship(dice_prompt(step), ship)
                ),
                None => for_ship(dice_prompt(step), ship),
            }
        }
        Decision::UseCard { card, purpose, ships, .. } => use_prompt(view, card, purpose, ships),
        Decision::Choose { card, about, optional, .. } => choice_prompt(view, card, about, optional),
    }
}

fn dice_prompt(step: DiceStep) -> &'static str {
    match (step.is_defence(), step.is_hostile()) {
        _ if step >= DiceStep::Compare => "xwing-ask-compared-dice",
        (false, false) => "xwing-ask-attack-dice",
        (false, true) => "xwing-ask-disrupt-dice",
        (true, false) => "xwing-ask-defence-dice",
        (true, true) => "xwing-ask-hinder-dice",
    }
}

fn use_prompt(view: &View, card: CardRef, purpose: CardUse, ships: ShipSet) -> String {
    let is_enemy = |ship| view.ship(ship).map(|it| it.side) != view.ship(card.ship).map(|it| it.side);
    let (id, ship) = match purpose {
        CardUse::Ability { index, subject } => {
            let window = view.abilities_of(card).get(usize::from(index)).and_then(Ability::window);
            let general = match subject.filter(|&it| it != card.ship) {
                _ if window == Some(Window::BeforeAttackDice) && ships.is_empty() && subject.is_some() => {
                    "xwing-ask-card-attack-roll"
                }
                _ if window == Some(Window::BeforeDefenceDice) && ships.is_empty() && subject.is_some() => {
                    "xwing-ask-card-defence-roll"
                }
                _ if ships.iter().any(is_enemy) => "xwing-ask-card-enemy",
                _ if !ships.is_empty() => "xwing-ask-card-target",
                Some(_) => "xwing-ask-card-for",
                None => "xwing-ask-use-card",
            };
            return card_prompt(view, card, Some(index), subject, general);
        }
        CardUse::Step(at) => return juncture_prompt(view, &at),
        CardUse::SecondLock if view.ship(card.ship).is_some_and(|it| it.locks == ships) => {
            ("xwing-ask-double-lock", card.ship)
        }
        CardUse::Lock(ship) => ("xwing-ask-lock", ship),
        CardUse::Ease(ship) => {
            return tr!("xwing-ask-ease", ship = toned_ship(view, ship), card = card_name(view, card));
        }
        CardUse::StressLater(_) => ("xwing-ask-stress-later", card.ship),
        CardUse::SecondLock => ("xwing-ask-second-lock", card.ship),
        CardUse::ShedLock => ("xwing-ask-shed-lock", card.ship),
        CardUse::Spare => return spare_words(view, "xwing-ask-spare", card),
        CardUse::Mine => ("xwing-ask-mine", card.ship),
        CardUse::Borrow { ship, is_lock } => {
            let (ship, lender) = (toned_ship(view, ship), toned_ship(view, card.ship));
            return tr!("xwing-ask-borrow", ship = ship, lender = lender, lock = u8::from(is_lock));
        }
        CardUse::Payment => ("xwing-ask-payment", card.ship),
    };
    tr!(id, ship = toned_ship(view, ship))
}

fn choice_prompt(view: &View, card: Option<CardRef>, about: About, optional: bool) -> String {
    let name = card.map(|card| card_name(view, card)).unwrap_or_default();
    let (id, ship) = match (about, card) {
        (About::Branch(at), _) => return juncture_prompt(view, &at),
        (About::Jam(ship), _) => ("xwing-ask-jam", ship),
        (About::Edge, _) => return tr!("xwing-ask-edge"),
        (About::Order, _) => return tr!("xwing-ask-order-cards"),
        (About::Result(_), _) => return tr!("xwing-ask-result", card = name),
        (About::Die(face), _) => return tr!("xwing-ask-die", card = name, face = face_key(face)),
        (About::Guess, _) => return tr!("xwing-ask-guess", card = name),
        (About::Dial(_), Some(card)) if optional => return card_prompt(view, card, None, None, "xwing-ask-choose"),
        (About::Dial(ship), _) => ("xwing-ask-new-dial", ship),
        (About::Neighbour(ship), _) => ("xwing-ask-neighbour", ship),
        (About::DialGuess(ship), _) => ("xwing-ask-dial-guess", ship),
        (About::Fly(..), Some(card)) if view[card.ship].has_a_dial() => {
            return card_prompt(view, card, None, None, "xwing-ask-fly");
        }
        (About::Fly(ship, _), _) => ("xwing-ask-fly", ship),
        (About::Launch(ship) | About::LaunchAhead(ship), _) => ("xwing-ask-launch", ship),
        (About::Slide(ship, _), _) => ("xwing-ask-slide", ship),
        (About::Drop(ship, placement), _) => return super::bombs::drop_prompt(view, ship, placement, optional),
        (About::Obstacle(ship), _) => ("xwing-ask-obstacle", ship),
        (About::Arc(ship), _) => ("xwing-ask-arc", ship),
        (About::FromArc(aim), _) => {
            return tr!("xwing-ask-from-arc", ship = toned_ship(view, aim.ship), target = toned_ship(view, aim.target));
        }
        (About::Deal(ship), _) => ("xwing-ask-deal", ship),
        (About::Repair(ship), _) => ("xwing-ask-repair", ship),
        (About::Discard(ship), _) => ("xwing-ask-discard", ship),
        (About::Restore(ship), _) => ("xwing-ask-restore", ship),
        (About::Flip(ship), _) => ("xwing-ask-flip", ship),
        (About::Side(ship, _), _) => ("xwing-ask-side", ship),
        (About::Replace(ship), _) => ("xwing-ask-replace", ship),
        (About::Replacement(ship, old), _) => {
            return tr!("xwing-ask-replacement", card = name, old = upgrade_name(view, ship, old));
        }
        (About::Keep(ship), _) => ("xwing-ask-keep", ship),
        (About::Search(ship), _) => ("xwing-ask-search", ship),
        (About::Passed(ship), _) => ("xwing-ask-pass-result", ship),
    };
    tr!(id, ship = toned_ship(view, ship), card = name)
}

/// The question that the locale files give this card, or else the `general` one.
fn card_prompt(view: &View, card: CardRef, index: Option<u8>, subject: Option<ShipId>, general: &str) -> String {
    let name_of = |ship: Option<ShipId>| ship.map(|ship| toned_ship(view, ship)).unwrap_or_default();
    let shot = view.attack.as_ref().map(|attack| attack.shot);
    let values = values!(
        ship = toned_ship(view, card.ship),
        card = own_card(view, card),
        subject = name_of(subject),
        bomb = super::bombs::bomb_going_off(view),
        attacker = name_of(shot.map(|shot| shot.attacker)),
        target = name_of(shot.map(|shot| shot.target)),
        damage = view.turned_up.first().map_or_else(|| tr!("xwing-name-facedown"), |&card| damage_name(view, card)),
    );
    let shipped = view.card(card).filter(|_| !matches!(card.card, Card::Rule(_)));
    // A pilot and an upgrade may have the same id, and a card may have several questions.
    let kind = if matches!(card.card, Card::Upgrade(_)) { "upgrade" } else { "pilot" };
    let nth = index.map_or(0, |it| usize::from(it) + 1);
    let own = shipped.map(|card| card.id).and_then(|id| {
        let ids = [
            format!("xwing-ask-use-{id}-{kind}-{nth}"),
            format!("xwing-ask-use-{id}-{kind}"),
            format!("xwing-ask-use-{id}"),
        ];
        ids.iter().find_map(|id| try_message(id, Some(&values)))
    });
    own.unwrap_or_else(|| message(general, Some(&values)))
}

/// A card in a sentence whose subject is its ship, where the pilot's name would only repeat.
pub(super) fn own_card(view: &View, card: CardRef) -> String {
    if card.card == Card::Pilot { tr!("xwing-name-own-ability") } else { card_name(view, card) }
}
