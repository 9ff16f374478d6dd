//! A ship's hull, its shields and its faceup damage cards.

use egui::{Color32, Ui, vec2};
use rangeband_text::{name_of, tr};
use rangeband_ui::paint::Pips;
use rangeband_ui::{Text, layout, paint};
use rangeband_xwing::{Piece, Ship};

use super::super::Board;
use super::super::progress::row;
use super::{card_row, take_off_button};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::roster;
use crate::table::editor::form::{self, Number};

const STEPPER: f32 = 92.0;

pub fn show(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let (view, piece, [hull, shields]) = (board.view, Piece::Ship(ship.id), roster::life(ship));
    let facedown = tr!("xw-position-facedown", count = ship.facedown);
    layout::heading(ui, Text::caption(tr!("xw-position-damage")), Text::small(facedown));
    // Only facedown cards are taken off for more hull.
    if let Some(now) = show_life(ui, &tr!("xw-card-hull"), hull, 1..=ship.hull.saturating_add(ship.facedown)) {
        board.change_start(piece, |start| {
            start.facedown = ship.facedown.saturating_add(ship.hull).saturating_sub(now);
            start.known_facedown.truncate(start.facedown.into());
        });
    }
    if ship.max_shields > 0
        && let Some(now) = show_life(ui, &tr!("xw-card-shields"), shields, 0..=ship.max_shields)
    {
        board.change_start(piece, |start| start.shields_lost = ship.max_shields - now);
    }
    for faceup in &ship.faceup {
        let (name, look) = (name_of(&faceup.card.name), ("xwing/crit", Color32::WHITE));
        if card_row(ui, look, &name, &text::damage_text(&faceup.card), |ui| take_off_button(ui, &name)) {
            let word = view.damage_word(ship.side, faceup.id);
            board.change_start(piece, |start| start.faceup.retain(|it| *it != word));
        }
    }
}

pub fn add_crit(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let (view, piece) = (board.view, Piece::Ship(ship.id));
    let mut deck = Vec::from_iter(view.deck_of(ship.side));
    deck.dedup_by_key(|it| it.1);
    let (mut chosen, options) = (None, deck.iter().map(|&(card, id)| (Some(id), text::damage_name(view, card))));
    form::drop_down(ui, &tr!("xw-position-add-crit"), f32::INFINITY, &mut chosen, options);
    if let Some(id) = chosen {
        // It takes the place of a facedown card, so that a hull which has been set stays as it is.
        let dealt = board.change(|it| {
            it.deal(ship.id, id)?;
            let start = it.start(piece)?;
            start.facedown = start.facedown.saturating_sub(1);
            start.known_facedown.truncate(start.facedown.into());
            Some(())
        });
        if dealt.is_none() {
            board.refusal = Some(tr!("xw-position-no-copy"));
        }
    }
}

/// Gives what is left of it, once that is changed.
fn show_life(ui: &mut Ui, name: &str, pips: Pips, limits: std::ops::RangeInclusive<u8>) -> Option<u8> {
    let (mut left, least) = (pips.left, *limits.start());
    let number = Number::new(name, least.into(), (*limits.end()).max(least).into());
    row(ui, name, |ui| {
        let room = ui.allocate_space(vec2(ui.available_width() - STEPPER - ui.spacing().item_spacing.x, 16.0)).1;
        paint::pips(ui.painter(), room.shrink2(vec2(4.0, 0.0)), &[pips]);
        number.stepper(ui, STEPPER, &mut left).then_some(left)
    })
}
