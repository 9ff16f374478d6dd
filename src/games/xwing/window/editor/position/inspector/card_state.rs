//! The side of a dual card, the tokens on an upgrade, and the damage card on a condition.

use egui::Ui;
use rangeband_text::tr;
use rangeband_xwing::{Ability, Assigned, Card, CardSide, CardToken, ConditionCard, Effect, Piece, Ship, View};

use super::super::Board;
use super::super::progress::row;
use crate::games::xwing::text;
use crate::table::editor::form::{self, Number};

const STEPPER: f32 = 92.0;
/// More could be written in a file, but no game has them.
const MOST_TOKENS: f64 = 20.0;

pub fn show_upgrade(ui: &mut Ui, board: &mut Board, ship: &Ship, place: u8) {
    let (view, piece, fitted) = (board.view, Piece::Ship(ship.id), &ship.upgrades[usize::from(place)]);
    let (card, name) = (ship.card_ref(Card::Upgrade(place)), rangeband_text::name_of(&fitted.card.name));
    if let Some(mut side) = ship.side_up(card.card) {
        let options = CardSide::BOTH.map(|side| (side, text::name_of_card_side(&fitted.card, side)));
        let label = tr!("xw-detail", name = &name, text = tr!("xw-side-title"));
        if row(ui, &tr!("xw-side-title"), |ui| form::drop_down(ui, &label, f32::INFINITY, &mut side, options)) {
            let word = view.card_word(card);
            board.change_start(piece, |start| {
                start.flipped.retain(|it| *it != word);
                start.flipped.extend((side == CardSide::Back).then_some(word));
            });
        }
    }
    let stores = |token| fitted.card.abilities.iter().any(|it: &Ability| it.effects().contains(&Effect::Store(token)));
    let can_hold =
        |&token: &CardToken| fitted.tokens(token) > 0 || stores(token) || view.stock_of(ship, place, token) > 0;
    for token in CardToken::ALL.into_iter().filter(can_hold) {
        let (kind, mut now) =
            (tr!("xw-position-card-tokens", token = text::card_token_key(token)), fitted.tokens(token));
        let label = tr!("xw-detail", name = &name, text = &kind);
        if row(ui, &kind, |ui| Number::new(&label, 0.0, MOST_TOKENS).stepper(ui, STEPPER, &mut now)) {
            let word = view.card_word(card);
            board.change_start(piece, |start| {
                start.card_tokens.retain(|it| (&it.0, it.1) != (&word, token));
                start.card_tokens.push((word, token, now));
            });
        }
    }
}

/// The ids of the cards in the ship's deck that this condition could hold.
pub fn holdable<'a>(view: &'a View, ship: &Ship, condition: &ConditionCard) -> Vec<(&'a str, String)> {
    let fits = |card| view.damage_card(card).map(|it| it.kind) == condition.holds();
    let mut deck = Vec::from_iter(view.deck_of(ship.side).filter(|it| fits(it.0)));
    deck.dedup_by_key(|it| it.1);
    deck.into_iter().map(|(card, id)| (id, text::damage_name(view, card))).collect()
}

pub fn show_condition(ui: &mut Ui, board: &mut Board, ship: &Ship, assigned: &Assigned) {
    let (view, title) = (board.view, tr!("xw-position-held"));
    let condition = &view.conditions[assigned.id.index()];
    if condition.holds().is_none() || ship.is_destroyed() {
        return;
    }
    let mut held = assigned.holds.and_then(|it| view.damage_card(it)).map(|it| it.id.as_str());
    let options = holdable(view, ship, condition).into_iter().map(|(id, name)| (Some(id), name));
    if row(ui, &title, |ui| form::drop_down(ui, &title, f32::INFINITY, &mut held, options))
        && let Some(id) = held
        && board.change(|it| it.hold(ship.id, &condition.id, id)).is_none()
    {
        board.refusal = Some(tr!("xw-position-no-copy"));
    }
}
