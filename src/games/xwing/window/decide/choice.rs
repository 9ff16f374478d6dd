//! The short questions: initiative, which ship, whether to use a card, and which weapon to give up.

use rangeband_xwing::{Card, CardRef, Command, Decision, Piece, ShipId, ShipSet, Side, View};

use super::{Ask, Desk, clicked, grid_height, hovered, ship_button};
use crate::games::xwing::words;
use crate::overlay::Button;
use crate::words::say;

struct Question {
    ask: Ask,
    choices: Vec<(Button, Command)>,
    /// What the gold button does, if it does not pass.
    offer: Option<(Button, Command)>,
    /// The words for passing, where that is allowed.
    pass: Option<String>,
}

fn ask(id: &str) -> Ask {
    let part = |part: &str| say!(&format!("{id}-{part}"));
    Ask { prompt: say!(id), hint: String::new(), title: part("title"), ship: None, text: part("help") }
}

fn ship_choices(view: &View, ships: ShipSet) -> Vec<(Button, Command)> {
    ships.iter().map(|ship| (ship_button(view, ship), Command::Pick(ship))).collect()
}

fn pick(id: &str, ship: ShipId) -> Option<(Button, Command)> {
    Some((Button::primary(say!(id, number = words::ship_number(ship))), Command::Pick(ship)))
}

fn question(view: &View, side: Side, decision: Decision) -> Option<Question> {
    Some(match decision {
        Decision::Initiative => Question {
            ask: ask("xw-initiative"),
            choices: vec![(Button::new(say!("xw-initiative-give", side = words::side_name(side.other()))), Command::GiveInitiative(side.other()))],
            offer: Some((Button::primary(say!("xw-initiative-take")), Command::GiveInitiative(side))),
            pass: None,
        },
        Decision::Order { ships, suggested } => Question {
            ask: Ask { ship: Some(suggested), text: String::new(), prompt: say!(if view.phase == rangeband_xwing::Phase::Combat { "xw-order-fire" } else { "xw-order-move" }), hint: String::new(), title: say!("xw-order-title") },
            choices: ship_choices(view, ships),
            offer: pick("xw-order-pick", suggested),
            pass: None,
        },
        Decision::MoveSmuggler { holder: Some(holder), ships, .. } => Question {
            ask: Ask { ship: Some(holder), text: say!("xw-smuggler-move-help", tracking = view[holder].tokens.tracking), prompt: say!("xw-smuggler-move"), hint: String::new(), title: say!("xw-smuggler") },
            choices: ship_choices(view, ships.iter().filter(|&ship| ship != holder).collect()),
            offer: None,
            pass: Some(say!("xw-smuggler-keep", number = words::ship_number(holder))),
        },
        Decision::MoveSmuggler { ships, suggested, .. } => {
            Question { ask: ask("xw-smuggler-new"), choices: ship_choices(view, ships), offer: pick("xw-give", suggested), pass: None }
        }
        Decision::HandOverEscort { ships, suggested } => Question {
            ask: ask("xw-escort-new"),
            choices: ship_choices(view, ships),
            offer: pick("xw-give", suggested),
            pass: Some(say!("xw-escort-drop")),
        },
        Decision::UseCard { card, ships, optional, suggested } => {
            let (name, owner) = (words::card_name(view, card), words::ship_name(view, card.ship));
            let using = |button: fn(String) -> Button| (button(say!("xw-use", card = &name)), Command::UseCard);
            let prompt = say!(if ships.is_empty() { "xw-card" } else { "xw-card-pick" }, ship = owner, card = &name);
            Question {
                choices: if ships.is_empty() && suggested == Command::Pass { vec![using(Button::new)] } else { ship_choices(view, ships) },
                offer: match suggested {
                    Command::Pick(ship) => pick("xw-pick", ship),
                    Command::UseCard => Some(using(Button::primary)),
                    _ => None,
                },
                pass: optional.then(|| say!("xw-card-decline")),
                ask: Ask { prompt, hint: String::new(), title: say!("xw-card-title"), ship: Some(card.ship), text: words::card_text(view, card) },
            }
        }
        Decision::DiscardWeapon { ship, because, upgrades } => {
            let name = |slot| words::card_name(view, CardRef { ship, card: Card::Upgrade(slot) });
            let prompt = say!("xw-discard", ship = words::ship_name(view, ship));
            Question {
                ask: Ask { prompt, hint: String::new(), title: words::card_name(view, because), ship: Some(ship), text: words::card_text(view, because) },
                choices: upgrades.iter().map(|&slot| (Button::new(name(slot)), Command::Discard(slot))).collect(),
                offer: upgrades.first().map(|&slot| (Button::primary(say!("xw-discard-pick", card = name(slot))), Command::Discard(slot))),
                pass: None,
            }
        }
        _ => return None,
    })
}

pub fn choose(mut desk: Desk) {
    let Some((side, decision)) = desk.decision() else { return };
    let Some(Question { mut ask, choices, offer, pass }) = question(desk.view(), side, decision) else { return };
    let ship_of = |command: &Command| if let Command::Pick(ship) = command { Some(*ship) } else { None };
    let ships = Vec::from_iter(choices.iter().filter_map(|(_, command)| ship_of(command)));
    if !ships.is_empty() {
        ask.hint = say!("xw-pick-hint");
    }
    let across = choices.len().min(2);
    let mut dock = desk.ask(side, ask, grid_height(choices.len(), across));
    let presses = dock.grid(across, choices.iter().map(|(button, _)| button.clone()));
    desk.preview.offered = ships.iter().copied().map(Piece::Ship).collect();
    desk.preview.focus = hovered(&presses).and_then(|index| ship_of(&choices[index].1)).or(desk.preview.focus);

    let on_mat = desk.pointer.clicked_ship().filter(|ship| ships.contains(ship)).map(Command::Pick);
    if let Some(command) = clicked(&presses).map(|index| choices[index].1.clone()).or(on_mat) {
        desk.play(command);
    }
    match (offer, pass) {
        (offer, Some(pass)) => desk.offer(&dock, offer, pass),
        (Some((button, command)), None) if desk.frame.primary(&dock.ui, button.clone()) => desk.play(command),
        _ => {}
    }
}
