//! The short questions: initiative, which ship, whether and how to use a card, and which edge to take.

use rangeband_xwing::{Choice, Command, Decision, Dial, Piece, ShipId, ShipSet, Side, View};

use super::dial::preview_manoeuvre;
use super::{Ask, Desk, bearing_art, clicked, grid_height, hovered, ship_button};
use crate::games::xwing::words::{self, Marker};
use crate::overlay::Button;
use crate::words::{Tone, say};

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
            let turned_up = view.turned_up.iter().filter_map(|&id| {
                let (name, text) = (words::damage_name(view, id), words::damage_text(view.damage_card(id)?)?);
                Some(say!("xw-detail", name = Tone::Danger.on(name), text = text))
            });
            let text = Vec::from_iter(words::card_text(view, card).into_iter().chain(turned_up)).join("\n");
            let ask = ask(say!("xw-card-title"), text, Some(card.ship));
            let choices =
                if ships.is_empty() && *suggested == Command::Pass { vec![Command::UseCard] } else { picks(ships) };
            (ask, choices, suggested.clone(), optional)
        }
        Decision::Choose { card, ref options, optional, ref suggested } => {
            let ask = match card {
                Some(card) => {
                    ask(say!("xw-card-title"), words::card_text(view, card).unwrap_or_default(), Some(card.ship))
                }
                None => ask(say!("xw-edge-title"), say!("xw-edge-help"), None),
            };
            (ask, options.iter().copied().map(Command::Choose).collect(), suggested.clone(), optional)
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

fn button(desk: &Desk, command: &Command) -> Button {
    let (view, plain) = (desk.view(), Button::new(desk.label(command)));
    match *command {
        Command::Pick(ship) => ship_button(view, ship),
        Command::Choose(Choice::Manoeuvre(manoeuvre)) => plain.art(bearing_art(manoeuvre.bearing)),
        Command::Choose(Choice::Damage(id)) => {
            let text = view.damage_card(id).and_then(words::damage_text).unwrap_or_default();
            plain.art("xwing/die-attack-crit").note(&text).help(text)
        }
        _ => plain,
    }
}

/// Shows on the mat what an answer would do.
fn preview(desk: &mut Desk, side: Side, decision: &Decision, answer: &Command) {
    let view = desk.view().clone();
    desk.preview.shot = view.attack.as_ref().filter(|attack| attack.result.is_none()).map(|attack| attack.shot);
    match (decision, answer) {
        (&Decision::UseCard { card, .. }, _) => {
            desk.preview.bomb = view.bomb_of(card).filter(|_| view.bombs.iter().all(|bomb| bomb.card != card));
        }
        (_, &Command::Choose(Choice::Edge(edge))) => desk.preview.edge = Some((edge, side)),
        (&Decision::Choose { card: Some(card), optional, .. }, &Command::Choose(Choice::Manoeuvre(it))) => {
            // One that may be declined replaces the dial's. Any other is flown besides.
            let forecast = if optional { view.forecast(card.ship, it) } else { view.forecast_extra(card.ship, it) };
            preview_manoeuvre(desk, &view, card.ship, forecast);
        }
        (Decision::Choose { card: Some(card), options, .. }, Command::Pass) => {
            if let (Dial::Known(dialled), Some(Choice::Manoeuvre(_))) = (view[card.ship].dial, options.first()) {
                preview_manoeuvre(desk, &view, card.ship, view.forecast(card.ship, dialled));
            }
        }
        _ => {}
    }
}

pub fn choose(mut desk: Desk) {
    let Some((side, decision)) = desk.side_due() else { return };
    let Some(Question { mut ask, choices, usual, may_pass }) = question(desk.view(), side, &decision) else { return };
    let ships = Vec::from_iter(choices.iter().filter_map(ship_of));
    if !ships.is_empty() {
        ask.hint = say!("xw-pick-hint");
    }
    let across = if ships.is_empty() && choices.len() < 4 { 1 } else { 2 };
    let mut dock = desk.open_dock(side, ask, grid_height(choices.len(), across));
    let presses = dock.grid(across, choices.iter().map(|command| button(&desk, command)));
    // The gold button takes whatever the mat is showing.
    let is_previewed = |choice: &Command| matches!(choice, Command::Choose(Choice::Edge(_) | Choice::Manoeuvre(_)));
    let usual = hovered(&presses).map(|index| choices[index].clone()).filter(is_previewed).unwrap_or(usual);
    preview(&mut desk, side, &decision, &usual);
    desk.preview.offered = ships.iter().copied().map(Piece::Ship).collect();
    desk.preview.focus = hovered(&presses).and_then(|index| ship_of(&choices[index])).or(desk.preview.focus);

    let on_mat = desk.pointer.clicked_ship().filter(|ship| ships.contains(ship)).map(Command::Pick);
    let taken = desk.offer(&dock, usual, may_pass);
    desk.play_any(taken.or(clicked(&presses).map(|index| choices[index].clone())).or(on_mat));
}
