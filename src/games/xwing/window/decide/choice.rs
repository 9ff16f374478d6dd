//! The short questions: initiative, which ship, whether to use a card, and which weapon to give up.

use rangeband_xwing::{Command, Decision, Piece, ShipId, ShipSet, Side, View};

use super::{Ask, Desk, clicked, grid_height, hovered, ship_button};
use crate::games::xwing::words::{self, Marker};
use crate::overlay::Button;
use crate::words::say;

struct Question {
    ask: Ask,
    choices: Vec<Command>,
    /// What the gold button does.
    usual: Command,
    may_pass: bool,
}

fn question(view: &View, side: Side, decision: &Decision) -> Option<Question> {
    let ask = |title, text, ship| Ask { title, text, ship, ..Ask::default() };
    let picks = |ships: ShipSet| ships.iter().map(Command::Pick).collect();
    let (ask, choices, usual, may_pass) = match *decision {
        Decision::Initiative => {
            let ask = ask(say!("xw-step-initiative"), say!("xw-initiative-help"), None);
            (ask, vec![Command::GiveInitiative(side.other())], Command::GiveInitiative(side), false)
        }
        Decision::Order { ships, suggested } => {
            (ask(say!("xw-order-title"), String::new(), Some(suggested)), picks(ships), Command::Pick(suggested), false)
        }
        Decision::MoveSmuggler { holder: Some(holder), ships, .. } => {
            let text = say!("xw-smuggler-move-help", tracking = view[holder].tokens.tracking);
            let others = picks(ships.iter().filter(|&ship| ship != holder).collect());
            (ask(words::token_name(Marker::Smuggler), text, Some(holder)), others, Command::Pass, true)
        }
        Decision::MoveSmuggler { ships, suggested, .. } => {
            let ask = ask(words::token_name(Marker::Smuggler), words::token_help(Marker::Smuggler), None);
            (ask, picks(ships), Command::Pick(suggested), false)
        }
        Decision::HandOverEscort { ships, suggested } => {
            let ask = ask(words::token_name(Marker::Escort), say!("xw-escort-new-help"), None);
            (ask, picks(ships), Command::Pick(suggested), true)
        }
        Decision::UseCard { card, ships, optional, ref suggested } => {
            let ask = ask(say!("xw-card-title"), words::card_text(view, card).unwrap_or_default(), Some(card.ship));
            let choices =
                if ships.is_empty() && *suggested == Command::Pass { vec![Command::UseCard] } else { picks(ships) };
            (ask, choices, suggested.clone(), optional)
        }
        Decision::DiscardWeapon { ship, because, ref upgrades } => {
            let ask = ask(say!("xw-card-title"), words::card_text(view, because).unwrap_or_default(), Some(ship));
            (ask, upgrades.iter().copied().map(Command::Discard).collect(), Command::Discard(*upgrades.first()?), false)
        }
        _ => return None,
    };
    Some(Question { ask, choices, usual, may_pass })
}

fn ship_of(command: &Command) -> Option<ShipId> {
    if let Command::Pick(ship) = command { Some(*ship) } else { None }
}

pub fn choose(mut desk: Desk) {
    let Some((side, decision)) = desk.decision() else { return };
    let Some(Question { mut ask, choices, usual, may_pass }) = question(desk.view(), side, &decision) else { return };
    let ships = Vec::from_iter(choices.iter().filter_map(ship_of));
    if !ships.is_empty() {
        ask.hint = say!("xw-pick-hint");
    }
    let across = if ships.is_empty() { 1 } else { 2 };
    let mut dock = desk.ask(side, ask, grid_height(choices.len(), across));
    let button = |command| {
        ship_of(command).map_or_else(|| Button::new(desk.label(command)), |ship| ship_button(desk.view(), ship))
    };
    let presses = dock.grid(across, choices.iter().map(button));
    desk.preview.offered = ships.iter().copied().map(Piece::Ship).collect();
    desk.preview.focus = hovered(&presses).and_then(|index| ship_of(&choices[index])).or(desk.preview.focus);

    let on_mat = desk.pointer.clicked_ship().filter(|ship| ships.contains(ship)).map(Command::Pick);
    let taken = desk.offer(&dock, usual, may_pass);
    desk.play_any(taken.or(clicked(&presses).map(|index| choices[index].clone())).or(on_mat));
}
