//! A ship's upgrades and conditions, and which of its cards are spent.

use std::sync::Arc;

use egui::util::hash;
use egui::{Color32, Id, Ui};
use egui_phosphor::regular as icon;
use rangeband_text::{name_of, tr};
use rangeband_ui::{Button, Text};
use rangeband_xwing::{
    Ability, Card, ConditionCard, Once, Phase, Piece, Role, Ship, ShipSlot, Slot, Spent, Start, Upgrade,
};

use super::super::{Board, library};
use super::{SMALL_BUTTON, card_row, card_state, take_off_button};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::card::look_of;
use crate::table::editor::form;

#[derive(Clone, Copy, PartialEq)]
enum Addition<'a> {
    Upgrade(ShipSlot, &'a Upgrade),
    Condition(&'a ConditionCard),
}

pub fn show(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let (view, piece) = (board.view, Piece::Ship(ship.id));

    if ship.pilot.abilities.iter().any(|it| it.once().is_some()) {
        let (name, help) = (name_of(&ship.pilot.name), text::pilot_text(&ship.pilot));
        card_row(ui, look_of(Slot::Elite), &name, &help, |ui| show_spent(ui, board, ship, Card::Pilot, &name));
    }
    for (fitted, place) in ship.upgrades.iter().zip(0u8..) {
        let (name, help) = (name_of(&fitted.card.name), text::upgrade_text(&fitted.card));
        let is_removed = card_row(ui, look_of(fitted.card.slot), &name, &help, |ui| {
            let is_removed = take_off_button(ui, &name);
            show_spent(ui, board, ship, Card::Upgrade(place), &name);
            is_removed
        });
        card_state::show_upgrade(ui, board, ship, place);
        if is_removed && fitted.brought_in {
            let word = view.card_word(ship.card_ref(Card::Upgrade(place)));
            board.change_start(piece, |start| {
                forget(start, &word);
                start.brought_in.retain(|id| *id != fitted.card.id);
            });
        } else if is_removed {
            fit(board, ship, ShipSlot { slot: fitted.card.slot, upgrade: Some(place.into()) }, None);
        }
    }
    for (place, condition) in ship.conditions.iter().enumerate() {
        let card = &view.conditions[condition.id.index()];
        let (name, look) = (name_of(&card.name), ("xwing/condition", Color32::WHITE));
        if card_row(ui, look, &name, &text::condition_text(card), |ui| take_off_button(ui, &name)) {
            board.change_start(piece, |start| {
                _ = (place < start.conditions.len()).then(|| start.conditions.remove(place));
                start.held_damage.retain(|it| it.0 != card.id);
                start.given_by.retain(|it| it.0 != card.id);
            });
        }
        card_state::show_condition(ui, board, ship, condition);
    }
}

pub fn add(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    // The list is long, and changes only with the side's cards.
    let friends = board.view.ships.iter().filter(|it| it.side == ship.side);
    let held = friends.flat_map(|it| it.upgrades.iter().map(|it| &it.card.id).chain([&it.pilot.id]));
    let key = hash((
        ship.id,
        Vec::from_iter(held),
        Vec::from_iter(ship.conditions.iter().map(|it| it.id)),
        rangeband_text::language().code(),
    ));
    let (id, mut chosen) = (Id::new("card-additions"), None);
    let kept = ui.data(|data| data.get_temp::<(u64, Arc<[(Addition<'static>, String)]>)>(id)).filter(|it| it.0 == key);
    let (_, offered) = kept.unwrap_or_else(|| (key, additions(board, ship).into()));
    ui.data_mut(|data| data.insert_temp(id, (key, offered.clone())));
    let options = offered.iter().map(|(it, words)| (Some(*it), words.clone()));
    form::drop_down(ui, &tr!("xw-position-add-card"), f32::INFINITY, &mut chosen, options);
    match chosen {
        Some(Addition::Upgrade(slot, card)) => fit(board, ship, slot, Some(card)),
        Some(Addition::Condition(card)) => assign(board, ship, card),
        None => {}
    }
}

/// What its empty slots could take, whatever that costs, and the conditions that it lacks.
fn additions(board: &Board, ship: &Ship) -> Vec<(Addition<'static>, String)> {
    let (view, cards) = (board.view, &library().cards);
    let words = |kind: String, name: &str| tr!("xw-detail", name = kind, text = name_of(name));
    let mut additions = Vec::new();
    let (squad, nth) = (
        board.file.force(ship.side).squad(ship.side, &view.mission, library()),
        view.place_in_list(Piece::Ship(ship.id)),
    );
    if let Some(squad) = squad.ok().filter(|squad| ship.role == Role::Squad && nth < squad.ships.len()) {
        let mut slots = squad.slots(nth, cards);
        slots.retain(|slot| slot.upgrade.is_none());
        slots.dedup();
        for slot in slots {
            let offers = squad.upgrade_offers(nth, slot, u32::MAX, cards).into_iter().filter(|it| it.barred.is_none());
            additions.extend(
                offers.map(|it| (Addition::Upgrade(slot, it.card), words(text::slot_name(slot.slot), &it.card.name))),
            );
        }
    }
    let lacking = cards
        .conditions
        .iter()
        .filter(|card| !card.unique || ship.conditions.iter().all(|it| view.conditions[it.id.index()].id != card.id));
    additions.extend(lacking.map(|card| (Addition::Condition(card), words(tr!("xw-kind-condition"), &card.name))));
    additions
}

/// It comes from a ship that could have assigned it, or else from the enemy.
fn assign(board: &mut Board, ship: &Ship, card: &ConditionCard) {
    let view = board.view;
    let giver = view.ships.iter().filter(|it| it.can_assign(&card.id)).min_by_key(|it| it.side == ship.side);
    let by = giver.map_or(ship.side.other(), |it| it.side);
    board.change(|it| {
        it.start(Piece::Ship(ship.id))?.conditions.push((card.id.clone(), by));
        card_state::holdable(view, ship, card).into_iter().find_map(|(id, _)| it.hold(ship.id, &card.id, id));
        Some(())
    });
}

/// For an upgrade that is taken off.
fn forget(start: &mut Start, word: &str) {
    start.discarded.retain(|it| it != word);
    start.flipped.retain(|it| it != word);
    start.card_tokens.retain(|it| it.0 != word);
}

fn fit(board: &mut Board, ship: &Ship, slot: ShipSlot, card: Option<&Upgrade>) {
    let (view, piece) = (board.view, Piece::Ship(ship.id));
    board.change(|it| {
        if let Some(place) = slot.upgrade {
            let word = view.card_word(ship.card_ref(Card::Upgrade(place as u8)));
            forget(it.start(piece)?, &word);
        }
        it.squad(ship.side)?.fit(view.place_in_list(piece), slot, card, &library().cards);
        Some(())
    });
}

/// A card that can be used only so often is spent by using it, and any other by discarding it.
fn show_spent(ui: &mut Ui, board: &mut Board, ship: &Ship, card: Card, name: &str) {
    let (view, card) = (board.view, ship.card_ref(card));
    let is_spent = matches!(view.spent(card), Some(Spent::Discarded | Spent::Used(_)));
    let once = view.abilities_of(card).iter().find_map(Ability::once);
    if once == Some(Once::Round) && view.phase == Phase::Setup {
        return;
    }
    let (sign, label) =
        (if is_spent { icon::CHECK_SQUARE } else { icon::SQUARE }, tr!("xw-position-spent-card", card = name));
    let help = tr!(match once {
        Some(Once::Round) => "xw-spent-round",
        Some(Once::Game) => "xw-spent-game",
        None => "xw-spent-discarded",
    });
    let is_pressed = ui.add(Button::flat(sign, label).help(help).chosen(is_spent).height(SMALL_BUTTON)).clicked();
    ui.add(Text::small(tr!("xw-position-spent")));
    if is_pressed {
        let word = view.card_word(card);
        board.change_start(Piece::Ship(ship.id), |start| {
            let mut lists = [&mut start.this_round.used, &mut start.used_up, &mut start.discarded];
            lists.iter_mut().for_each(|list| list.retain(|it| *it != word));
            lists[once.map_or(2, |once| usize::from(once == Once::Game))].extend((!is_spent).then_some(word));
        });
    }
}
