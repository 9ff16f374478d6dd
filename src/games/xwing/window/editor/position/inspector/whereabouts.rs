//! Whether a piece is on the table, and how far a ship has come in its round.

use egui::Ui;
use rangeband_text::{sentence_case, tr};
use rangeband_ui::{Button, layout, space};
use rangeband_xwing::{Dial, FiringArc, ObjectState, OffTable, Phase, Piece, Quadrant, Ship, ShipState, View};

use super::super::Board;
use super::super::progress::row;
use crate::games::xwing::text;
use crate::table::editor::form::{self, CONTROL};

/// `None` while it is on the table.
fn state(view: &View, piece: Piece) -> Option<OffTable> {
    match piece {
        Piece::Ship(id) => match view[id].state {
            ShipState::OnTable => None,
            ShipState::Waiting => Some(OffTable::Waiting),
            ShipState::Docked(carrier) => Some(OffTable::Docked(carrier)),
            ShipState::Destroyed => Some(OffTable::Destroyed),
            ShipState::Escaped => Some(OffTable::Escaped),
            ShipState::Declined => Some(OffTable::Declined),
        },
        Piece::Object(id) => match view.objects[id.index()].state {
            ObjectState::OnTable => None,
            ObjectState::Waiting => Some(OffTable::Waiting),
            ObjectState::Taken => Some(OffTable::Taken),
            ObjectState::Escaped => Some(OffTable::Escaped),
        },
        Piece::Asteroid(_) => None,
    }
}

fn name(view: &View, state: Option<OffTable>) -> String {
    match state {
        None => tr!("xw-position-on-table"),
        Some(OffTable::Waiting) => tr!("xw-position-waiting"),
        Some(OffTable::Destroyed) => tr!("xw-position-destroyed"),
        Some(OffTable::Escaped) => tr!("xw-position-escaped"),
        Some(OffTable::Taken) => tr!("xw-position-taken"),
        Some(OffTable::Declined) => tr!("xw-position-declined"),
        Some(OffTable::Docked(carrier)) => tr!("xw-position-docked", ship = text::ship_name(view, carrier)),
    }
}

/// Where it is, in a few words.
pub fn of(view: &View, piece: Piece) -> String {
    name(view, state(view, piece))
}

/// The ways in which it could be off the table.
fn ways_off(view: &View, piece: Piece) -> Vec<OffTable> {
    match piece {
        _ if view.phase == Phase::Setup => vec![OffTable::Waiting],
        Piece::Ship(id) => {
            let ship = &view[id];
            let carriers = view.flying(ship.side).filter(|it| it.id != id && it.can_carry() && ship.has_a_dial());
            let escapes = view.mission.exits.iter().any(|exit| exit.side == ship.side).then_some(OffTable::Escaped);
            [OffTable::Destroyed].into_iter().chain(escapes).chain(carriers.map(|it| OffTable::Docked(it.id))).collect()
        }
        Piece::Object(id) => {
            [OffTable::Taken].into_iter().chain(view.kind_of(id).drifts.as_ref().map(|_| OffTable::Escaped)).collect()
        }
        Piece::Asteroid(_) => Vec::new(),
    }
}

pub fn show(ui: &mut Ui, board: &mut Board, piece: Piece) {
    let (view, mut now) = (board.view, state(board.view, piece));

    let mut states = Vec::from_iter([None].into_iter().chain(ways_off(view, piece).into_iter().map(Some)));
    states.extend((!states.contains(&now)).then_some(now));
    let options = states.into_iter().map(|state| (state, name(view, state)));
    let title = tr!("xw-position-state");
    if row(ui, &title, |ui| form::drop_down(ui, &title, f32::INFINITY, &mut now, options)) {
        board.change(|it| match now {
            Some(why) => it.take_off(piece, why),
            None => it.bring(piece, None).map(drop),
        });
    }
    let Some(ship) = piece.ship().map(|id| &view[id]).filter(|ship| ship.pose.is_some()) else { return };
    if ship.kind.arcs.contains(&FiringArc::Mobile) {
        let (title, mut arc) = (tr!("xw-position-arc"), ship.mobile_arc);
        let options = Quadrant::ALL.map(|to| (to, tr!("xwing-option-arc", quadrant = text::quadrant_key(to))));
        if row(ui, &title, |ui| form::drop_down(ui, &title, f32::INFINITY, &mut arc, options)) {
            board.change_start(piece, |start| start.mobile_arc = arc);
        }
    }
    if ship.has_a_dial() && matches!(view.phase, Phase::Planning | Phase::Activation) {
        show_dial(ui, board, ship);
    }
    if ship.has_a_dial() && matches!(view.phase, Phase::Activation | Phase::Combat) {
        show_turn(ui, board, ship);
        super::actions::show(ui, board, ship);
    }
}

/// A dial that is not chosen is left to its player, or guessed if play needs it.
fn show_dial(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let (title, piece) = (tr!("xw-position-dial"), Piece::Ship(ship.id));
    let set = if let Dial::Known(manoeuvre) = ship.dial { Some(manoeuvre) } else { None };
    let is_guess = board.file.positions.start(board.view, piece).is_some_and(|start| start.dial_guessed);
    let unknown = match set.filter(|_| is_guess) {
        Some(guess) => tr!("xw-position-dial-guessed", manoeuvre = text::manoeuvre_name(guess)),
        None => tr!("xw-position-dial-unknown"),
    };
    let manoeuvres = ship.kind.dial.manoeuvres().map(|it| (Some(it), sentence_case(&text::manoeuvre_name(it))));
    let (mut chosen, options) = (set.filter(|_| !is_guess), [(None, unknown)].into_iter().chain(manoeuvres));
    if row(ui, &title, |ui| form::drop_down(ui, &title, f32::INFINITY, &mut chosen, options)) {
        board.change_start(piece, |start| (start.dial_set, start.dial_guessed) = (chosen, false));
    }
}

fn show_turn(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let (view, piece) = (board.view, Piece::Ship(ship.id));
    let has_flown =
        view.active == Some(ship.id) && board.file.positions.under_way.as_ref().is_some_and(|it| it.has_flown);
    let tick = |id: &str, is_ticked| Button::tick_box(tr!(id), is_ticked).help(tr!(&format!("{id}-help")));
    let flown = (view.phase == Phase::Activation).then(|| (false, tick("xw-position-flown", has_flown)));
    ui.spacing_mut().item_spacing.x = space::TINY;
    match layout::button_row(ui, CONTROL, flown.into_iter().chain([(true, tick("xw-position-acted", ship.had_turn))])) {
        Some(true) => board.change_start(piece, |start| start.has_acted = !ship.had_turn),
        Some(false) => {
            board.change(|it| it.set_active(ship.id).map(|()| it.under_way().has_flown = !has_flown));
        }
        None => {}
    }
}
