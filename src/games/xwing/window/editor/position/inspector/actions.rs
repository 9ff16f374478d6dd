//! The actions that a ship has taken in this round, and so cannot take again.

use egui::Ui;
use rangeband_text::tr;
use rangeband_ui::{Button, Text, layout};
use rangeband_xwing::{Ability, ActionKind, Card, Piece, Ship, View};

use super::super::Board;
use crate::games::xwing::text;
use crate::table::editor::form::CONTROL;

/// Those of its bar, its cards and the mission. Two copies of a card have one.
fn actions_of(view: &View, ship: &Ship) -> Vec<ActionKind> {
    let is_first = |place: usize| ship.upgrades[..place].iter().all(|it| it.card.id != ship.upgrades[place].card.id);
    let upgrades = (0..ship.upgrades.len()).filter(|&place| is_first(place)).map(|place| Card::Upgrade(place as u8));
    let rules = view.mission.special_rules.iter().zip(0..).filter(|it| it.0.side.is_none_or(|side| side == ship.side));
    let cards = [Card::Pilot].into_iter().chain(upgrades).chain(rules.map(|it| Card::Rule(it.1)));
    let has_action =
        |&card: &Card| view.abilities_of(ship.card_ref(card)).iter().any(|it| matches!(it, Ability::Action { .. }));
    ship.bar_actions().map(ActionKind::Bar).chain(cards.filter(has_action).map(ActionKind::Card)).collect()
}

pub fn show(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let view = board.view;
    ui.add(Text::caption(tr!("xw-position-actions")));

    let tick = |action: ActionKind| {
        let button = Button::tick_box(text::action_name(view, ship.id, action), ship.has_taken(action));
        (action, button.note("").help(tr!("xw-position-actions-help")).height(CONTROL))
    };
    let Some(action) = layout::button_column(ui, actions_of(view, ship).into_iter().map(tick)) else { return };
    let is_taken = !ship.has_taken(action);
    board.change_start(Piece::Ship(ship.id), |start| match action {
        ActionKind::Bar(action) => set(&mut start.this_round.actions, action, is_taken),
        ActionKind::Card(card) => {
            set(&mut start.this_round.card_actions, view.card_word(ship.card_ref(card)), is_taken)
        }
    });
}

fn set<T: PartialEq>(list: &mut Vec<T>, entry: T, is_in: bool) {
    list.retain(|it| *it != entry);
    list.extend(is_in.then_some(entry));
}
