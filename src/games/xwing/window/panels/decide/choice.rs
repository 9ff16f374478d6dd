//! The short questions: initiative, which ship, whether and how to use a card, and which edge to take.

use rangeband_text::{Tone, tr};
use rangeband_ui::Button;
use rangeband_xwing::{Choice, Command, Decision, Dial, Piece, ShipId, ShipSet, Side, View};

use super::dial::preview_manoeuvre;
use super::{PanelContext, PanelText, bearing_art, clicked, grid_height, hovered, ship_button};
use crate::games::xwing::text::{self, Marker};

struct Question {
    ask: PanelText,
    choices: Vec<Command>,
    /// What the gold button does.
    usual: Command,
    may_pass: bool,
}

fn question(view: &View, side: Side, decision: &Decision) -> Option<Question> {
    let ask = |title, text, ship| PanelText { title, text, ship, ..PanelText::default() };
    let picks = |ships: ShipSet| ships.iter().map(Command::Pick).collect();
    let (ask, choices, usual, may_pass) = match *decision {
        Decision::Initiative => {
            let ask = ask(tr!("xw-step-initiative"), tr!("xw-initiative-help"), None);
            (ask, vec![Command::GiveInitiative(side.other())], Command::GiveInitiative(side), false)
        }
        Decision::Order { ships, suggested } => {
            (ask(tr!("xw-order-title"), String::new(), Some(suggested)), picks(ships), Command::Pick(suggested), false)
        }
        Decision::MoveSmuggler { holder: Some(holder), ships, .. } => {
            let text = tr!("xw-smuggler-move-help", tracking = view[holder].tokens.tracking);
            let others = picks(ships.iter().filter(|&ship| ship != holder).collect());
            (ask(text::token_name(Marker::Smuggler), text, Some(holder)), others, Command::Pass, true)
        }
        Decision::MoveSmuggler { ships, suggested, .. } => {
            let ask = ask(text::token_name(Marker::Smuggler), text::token_help(Marker::Smuggler), None);
            (ask, picks(ships), Command::Pick(suggested), false)
        }
        Decision::HandOverEscort { ships, suggested } => {
            let ask = ask(text::token_name(Marker::Escort), tr!("xw-escort-new-help"), None);
            (ask, picks(ships), Command::Pick(suggested), true)
        }
        Decision::UseCard { card, ships, optional, ref suggested } => {
            let turned_up = view.turned_up.iter().filter_map(|&id| {
                let (name, text) = (text::damage_name(view, id), text::damage_text(view.damage_card(id)?)?);
                Some(tr!("xw-detail", name = Tone::Danger.on(name), text = text))
            });
            let text = Vec::from_iter(text::card_text(view, card).into_iter().chain(turned_up)).join("\n");
            let ask = ask(tr!("xw-card-title"), text, Some(card.ship));
            let choices =
                if ships.is_empty() && *suggested == Command::Pass { vec![Command::UseCard] } else { picks(ships) };
            (ask, choices, suggested.clone(), optional)
        }
        Decision::Choose { card, ref options, optional, ref suggested } => {
            let ask = match card {
                Some(card) => {
                    ask(tr!("xw-card-title"), text::card_text(view, card).unwrap_or_default(), Some(card.ship))
                }
                None => ask(tr!("xw-edge-title"), tr!("xw-edge-help"), None),
            };
            (ask, options.iter().copied().map(Command::Choose).collect(), suggested.clone(), optional)
        }
        Decision::DiscardWeapon { ship, because, ref upgrades } => {
            let ask = ask(tr!("xw-card-title"), text::card_text(view, because).unwrap_or_default(), Some(ship));
            (ask, upgrades.iter().copied().map(Command::Discard).collect(), Command::Discard(*upgrades.first()?), false)
        }
        _ => return None,
    };
    Some(Question { ask, choices, usual, may_pass })
}

fn ship_of(command: &Command) -> Option<ShipId> {
    if let Command::Pick(ship) = command { Some(*ship) } else { None }
}

fn button(context: &PanelContext, command: &Command) -> Button {
    let (view, plain) = (context.view(), Button::new(context.label(command)));
    match *command {
        Command::Pick(ship) => ship_button(view, ship),
        Command::Choose(Choice::Manoeuvre(manoeuvre)) => plain.art(bearing_art(manoeuvre.bearing)),
        Command::Choose(Choice::Damage(id)) => {
            let text = view.damage_card(id).and_then(text::damage_text).unwrap_or_default();
            plain.art("xwing/die-attack-crit").note(&text).help(text)
        }
        _ => plain,
    }
}

/// Shows on the mat what an answer would do.
fn preview(context: &mut PanelContext, side: Side, decision: &Decision, answer: &Command) {
    let view = context.view().clone();
    context.preview.shot = view.attack.as_ref().filter(|attack| attack.result.is_none()).map(|attack| attack.shot);
    match (decision, answer) {
        (&Decision::UseCard { card, .. }, _) => {
            context.preview.bomb = view.bomb_of(card).filter(|_| view.bombs.iter().all(|bomb| bomb.card != card));
        }
        (_, &Command::Choose(Choice::Edge(edge))) => context.preview.edge = Some((edge, side)),
        (&Decision::Choose { card: Some(card), optional, .. }, &Command::Choose(Choice::Manoeuvre(it))) => {
            // One that may be declined replaces the dial's. Any other is flown besides.
            let forecast = if optional { view.forecast(card.ship, it) } else { view.forecast_extra(card.ship, it) };
            preview_manoeuvre(context, &view, card.ship, forecast);
        }
        (Decision::Choose { card: Some(card), options, .. }, Command::Pass) => {
            if let (Dial::Known(dialled), Some(Choice::Manoeuvre(_))) = (view[card.ship].dial, options.first()) {
                preview_manoeuvre(context, &view, card.ship, view.forecast(card.ship, dialled));
            }
        }
        _ => {}
    }
}

pub fn choose(mut context: PanelContext) {
    let Some((side, decision)) = context.side_due() else { return };
    let Some(Question { mut ask, choices, usual, may_pass }) = question(context.view(), side, &decision) else {
        return;
    };
    let ships = Vec::from_iter(choices.iter().filter_map(ship_of));
    if !ships.is_empty() {
        ask.hint = tr!("xw-pick-hint");
    }
    let across = if ships.is_empty() && choices.len() < 4 { 1 } else { 2 };
    let mut panel = context.open_panel(side, ask, grid_height(choices.len(), across));
    let presses = panel.grid(across, choices.iter().map(|command| button(&context, command)));
    // The gold button takes whatever the mat is showing.
    let is_previewed = |choice: &Command| matches!(choice, Command::Choose(Choice::Edge(_) | Choice::Manoeuvre(_)));
    let usual = hovered(&presses).map(|index| choices[index].clone()).filter(is_previewed).unwrap_or(usual);
    preview(&mut context, side, &decision, &usual);
    context.preview.offered = ships.iter().copied().map(Piece::Ship).collect();
    context.preview.focus = hovered(&presses).and_then(|index| ship_of(&choices[index])).or(context.preview.focus);

    let on_mat = context.pointer.clicked_ship().filter(|ship| ships.contains(ship)).map(Command::Pick);
    let taken = context.offer(&panel, usual, may_pass);
    context.play_any(taken.or(clicked(&presses).map(|index| choices[index].clone())).or(on_mat));
}
