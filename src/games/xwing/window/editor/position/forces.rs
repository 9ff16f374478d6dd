//! While nothing is selected: each side's ships, on the table or not, and loading a whole force.

use egui::{Align2, Color32, Rect, Ui, vec2};
use rangeband_text::{name_of, sentence_case, tr};
use rangeband_ui::theme::{self, LINE, MUTED, PANEL, RAISED, TEXT, mix};
use rangeband_ui::{Text, art, clickable, layout, paint, space};
use rangeband_xwing::{Faction, Piece, Role, Ship, Side, Squad};

use super::inspector::whereabouts;
use super::{Board, Item, library};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::roster;
use crate::games::xwing::window::panels::squad_builder::SquadCatalogue;
use crate::games::xwing::window::{colour, number, pictures, tone};
use crate::screens::force_builder::ForceCatalogue;
use crate::table::editor::form;

const ROW: f32 = 28.0;

pub fn show(ui: &mut Ui, board: &mut Board, own: &[Squad]) {
    let view = board.view;
    for side in Side::BOTH {
        let (name, ships) = (text::side_name(view, side), || view.ships.iter().filter(move |ship| ship.side == side));
        let points: u32 = ships().filter(|ship| ship.role == Role::Squad).map(Ship::cost).sum();
        let title = Text::caption(tr!("squad-of-side", side = &name)).colour(colour(side));
        layout::heading(ui, title, Text::small(tr!("xw-points", points = points)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for ship in ships() {
                if show_ship(ui, board, ship) {
                    board.selected = Some(Item::Piece(Piece::Ship(ship.id)));
                }
            }
        });
        let mut ready = Vec::from_iter(library().squads.iter().map(|it| &it.squad));
        ready.sort_by_key(|squad| squad.faction != Some(Faction::usual_on(side)));
        let squads = Vec::from_iter(view.mission.side(side).printed.iter().chain(own).chain(ready));
        let options = squads.iter().enumerate().map(|(place, squad)| (Some(place), SquadCatalogue::title(squad)));
        let mut chosen = None;
        form::drop_down(ui, &tr!("xw-position-load", side = &name), f32::INFINITY, &mut chosen, options);
        if let Some(place) = chosen {
            board.change(|it| it.load_force(side, squads[place].clone()));
        }
        ui.add_space(space::TINY);
    }
}

/// Says whether it was clicked.
fn show_ship(ui: &mut Ui, board: &Board, ship: &Ship) -> bool {
    let (view, rect) = (board.view, layout::row(ui, ROW));
    let response = clickable(ui, rect, &tr!("xw-position-inspect", ship = text::ship_name(view, ship.id)), true);
    let (painter, is_there) = (ui.painter(), ship.pose.is_some());
    painter.rect_filled(rect, 7, if response.hovered() { mix(RAISED, LINE, 0.6) } else { mix(PANEL, RAISED, 0.75) });
    paint::badge(painter, rect.left_center() + vec2(14.0, 0.0), tone(ship.side), &number(ship.id));
    let tint = if is_there { Color32::WHITE } else { Color32::from_gray(90) };
    art::draw_turned(
        painter,
        &pictures::of_ship(view, ship),
        rect.left_center() + vec2(41.0, 0.0),
        ROW - 2.0,
        0.0,
        tint,
    );
    let right = rect.right_center() - vec2(space::SMALL, 0.0);
    let end = if is_there {
        let pips = Rect::from_min_size(right - vec2(56.0, 4.5), vec2(56.0, 9.0));
        paint::pips(painter, pips, &roster::life(ship));
        pips.left()
    } else {
        let words = sentence_case(&whereabouts::of(view, Piece::Ship(ship.id)));
        paint::put(
            painter,
            right,
            Align2::RIGHT_CENTER,
            paint::line(painter, &words, theme::regular(12.0), MUTED, 96.0),
        )
        .left()
    };
    let (at, ink) = (rect.left_center() + vec2(58.0, 0.0), if is_there { TEXT } else { MUTED });
    let name = paint::line(painter, &name_of(&ship.pilot.name), theme::medium(13.5), ink, end - at.x - space::TINY);
    paint::put(painter, at, Align2::LEFT_CENTER, name);
    response.clicked()
}
