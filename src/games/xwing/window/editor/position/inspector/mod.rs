//! All that can be set of the piece that is selected.

mod actions;
mod card_state;
mod cards;
mod damage;
mod tokens;
pub mod whereabouts;

use egui::{Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Footprint, Gauge};
use rangeband_text::{name_of, sentence_case, tr};
use rangeband_ui::theme::WELL;
use rangeband_ui::{Button, Text, art, layout, paint, space};
use rangeband_xwing::{Piece, Role, Ship, ShipSlot, Slot, View};

use super::{Board, Item, library};
use crate::games::xwing::text;
use crate::games::xwing::window::scene::{bombs, debris, pieces};
use crate::games::xwing::window::{number, pictures, tone};
use crate::table::editor::form::{self, CONTROL};

const PICTURE: f32 = 52.0;
const SMALL_BUTTON: f32 = 24.0;

pub fn show(ui: &mut Ui, board: &mut Board, item: Item, gauge: &Gauge) {
    let view = board.view;
    let Some((name, picture, footprint)) = looks(view, item) else { return };
    ui.spacing_mut().item_spacing.y = space::TINY;
    let ship = if let Item::Piece(Piece::Ship(id)) = item { view.ship(id) } else { None };
    layout::line(ui, PICTURE, |ui| {
        let frame = ui.allocate_space(Vec2::splat(PICTURE)).1;
        ui.painter().rect_filled(frame, 10, WELL);
        art::draw(ui.painter(), &picture, frame.center(), PICTURE - 8.0);
        if let Some(ship) = ship {
            paint::badge(ui.painter(), frame.right_bottom() - Vec2::splat(8.0), tone(ship.side), &number(ship.id));
        }
        layout::column(ui, ui.available_width(), |ui| show_title(ui, board, item, ship, &name));
    });
    if let Some(pose) = item.pose(view) {
        let turns = if let Item::Piece(piece) = item { pieces::turns_freely(view, piece) } else { true };
        if let Some(moved) = gauge.show_fields(ui, &footprint, pose, turns) {
            board.put(&[(item, moved)]);
        }
    }
    if let Some(ship) = ship {
        tokens::show(ui, board, ship);
        if !ship.is_destroyed() {
            damage::show(ui, board, ship);
        }
        cards::show(ui, board, ship);
        if ship.has_a_dial() && !ship.is_destroyed() {
            layout::columns(ui, 2, space::TINY, |place, ui| [damage::add_crit, cards::add][place](ui, board, ship));
        }
    }
    if let Item::Piece(piece @ (Piece::Ship(_) | Piece::Object(_))) = item {
        whereabouts::show(ui, board, piece);
    }
}

/// Its name, its picture and its outline.
fn looks(view: &View, item: Item) -> Option<(String, String, Footprint)> {
    let (name, picture, outline) = match item {
        Item::Piece(piece @ Piece::Ship(id)) => {
            let (ship, size) = (view.ship(id)?, view.ship(id)?.size());
            let outline = Footprint::rectangle(size.width(), size.length());
            return Some((text::piece_name(view, piece), pictures::of_ship(view, ship), outline));
        }
        Item::Piece(Piece::Object(id)) => {
            let shape = &*view.objects.get(id.index())?.shape;
            (text::object_label(view, id), pictures::of_object(view, id).to_owned(), shape)
        }
        Item::Piece(Piece::Asteroid(id)) => {
            let shape = &*view.asteroids.get(id.index())?.shape;
            let place = usize::from(library().place_of_outline(shape.points())?);
            (text::shipped_obstacle_name(place), debris::shipped_obstacles()[place].source.clone(), shape)
        }
        Item::Bomb(id) => {
            let bomb = view.bomb(id)?;
            (text::card_name(view, bomb.card), bombs::picture(view, bomb).0.to_owned(), bomb.kind.shape())
        }
    };
    Some((sentence_case(&name), picture, Footprint(outline.points().to_vec())))
}

fn show_title(ui: &mut Ui, board: &mut Board, item: Item, ship: Option<&Ship>, name: &str) {
    ui.spacing_mut().item_spacing = Vec2::new(2.0, 0.0);
    layout::line(ui, CONTROL, |ui| {
        let width = ui.available_width() - SMALL_BUTTON - 2.0;
        match ship.filter(|ship| ship.role == Role::Squad) {
            Some(ship) => choose_pilot(ui, board, ship, width),
            None => _ = layout::column(ui, width, |ui| layout::line(ui, CONTROL, |ui| ui.add(Text::strong(name)))),
        }
        let close = Button::flat(icon::X, tr!("xw-position-close")).height(SMALL_BUTTON);
        if ui.add(close).clicked() {
            board.selected = None;
        }
    });
    let note = match (ship, item) {
        (Some(ship), _) => tr!("xw-position-ship", ship = name_of(&ship.kind.name), skill = ship.skill),
        (_, Item::Bomb(rangeband_xwing::BombId { card, .. })) => {
            tr!("xw-position-dropped-by", ship = text::ship_name(board.view, card.ship))
        }
        _ => String::new(),
    };
    let remove = Button::flat(icon::TRASH, tr!("xw-position-remove", piece = name)).height(SMALL_BUTTON);
    let ends = |ui: &mut Ui| layout::ends(ui, |ui| ui.add(Text::small(note)), |ui| ui.add(remove).clicked()).1;
    if layout::line(ui, PICTURE - CONTROL, ends) {
        board.remove(item);
    }
}

/// Another pilot of the same ship keeps the upgrades that it has slots for.
fn choose_pilot(ui: &mut Ui, board: &mut Board, ship: &Ship, width: f32) {
    let (cards, faction) = (&library().cards, ship.pilot.faction);
    let mut pilots = Vec::from_iter(cards.pilots.iter().filter(|it| it.ship == ship.kind.id && it.faction == faction));
    pilots.retain(|pilot| !pilot.not_for_sale);
    pilots.sort_by_key(|pilot| (pilot.skill, pilot.cost));
    let (mut chosen, nth) = (ship.pilot.id.as_str(), board.view.place_in_list(Piece::Ship(ship.id)));
    let options = pilots.into_iter().map(|pilot| (pilot.id.as_str(), name_of(&pilot.name)));
    if form::drop_down(ui, &tr!("xw-position-pilot"), width, &mut chosen, options) {
        board.change(|it| {
            let squad = it.squad(ship.side)?;
            let listed = squad.ships.get_mut(nth)?;
            (listed.pilot, listed.ship) = (chosen.to_owned(), ship.kind.id.clone());
            squad.fit(nth, ShipSlot { slot: Slot::Title, upgrade: None }, None, cards);
            Some(())
        });
    }
}

/// A card in a row of its own, with buttons at its right.
fn card_row<R>(
    ui: &mut Ui,
    look: (&str, egui::Color32),
    name: &str,
    help: &str,
    buttons: impl FnOnce(&mut Ui) -> R,
) -> R {
    layout::line(ui, SMALL_BUTTON, |ui| {
        ui.painter().rect_filled(ui.max_rect(), 7, WELL);
        ui.spacing_mut().item_spacing.x = space::TINY;
        let sign = ui.allocate_space(Vec2::splat(SMALL_BUTTON)).1;
        art::draw_turned(ui.painter(), look.0, sign.center(), 18.0, 0.0, look.1);
        let words = |ui: &mut Ui| {
            paint::tooltip(&ui.add(Text::note(name).colour(rangeband_ui::theme::TEXT).rows(1)), name, help)
        };
        layout::ends(ui, words, buttons).1
    })
}

fn take_off_button(ui: &mut Ui, name: &str) -> bool {
    ui.add(Button::flat(icon::X, tr!("xw-position-remove", piece = name)).height(SMALL_BUTTON)).clicked()
}
