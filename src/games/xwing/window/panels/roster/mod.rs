//! Each side's ships, in a slim list at its edge of the window.

mod row;
mod status;
#[cfg(test)]
mod tests;

use bevy::prelude::{Commands, Entity, Has, Query, Res, ResMut, Resource};
use egui::{ScrollArea, Sense, Sides, Stroke, Ui, Vec2};
use rangeband_mat::{Canvas, Selected};
use rangeband_text::tr;
use rangeband_ui::{Text, paint};
use rangeband_xwing::{Dial, Phase, Piece, Role, Ship, ShipId, Side, View};

pub use self::row::life;
use crate::games::xwing::text;
use crate::games::xwing::window::preview::{Pinned, PointedAt, Preview};
use crate::games::xwing::window::scene::pieces::Shows;
use crate::games::xwing::window::{Table, colour, tone};
use crate::table::panels::TableLayout;
use crate::table::panels::floating::show_fold_button;
use crate::table::panels::layout::{Dock, Floating};

const WIDTH: f32 = 216.0;
const HEADER: f32 = 22.0;
/// What the rows share, until they are as low as they go.
const USUAL_ROOM: f32 = 192.0;
/// The pilot card needs the rest of the left column.
const TALLEST_AT_LEFT: f32 = 304.0;

/// What the pointer did on a roster. The decisions come first in a frame, so they hear of it in the next.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct RosterPointer {
    hovered: Option<ShipId>,
    clicked: Option<ShipId>,
}

struct Roster<'a> {
    view: &'a View,
    preview: &'a Preview,
    hovered: Option<ShipId>,
    pinned: Option<ShipId>,
    is_real_table: bool,
}

/// A ship's row stands for the ship.
pub fn point_through_rosters(
    mut commands: Commands,
    roster: Res<RosterPointer>,
    mut pointer: ResMut<PointedAt>,
    pieces: Query<(Entity, &Shows, Has<Selected>)>,
) {
    pointer.hovered = roster.hovered.map(Piece::Ship).or(pointer.hovered);
    let Some(clicked) = roster.clicked.map(Piece::Ship) else { return };
    pointer.clicked = Some(clicked);
    for (entity, shows, is_selected) in &pieces {
        match shows.0 == clicked && !is_selected {
            true => commands.entity(entity).insert(Selected),
            false => commands.entity(entity).remove::<Selected>(),
        };
    }
}

/// The lab and the coach have the right column.
fn side_at_left(table: &Table) -> Side {
    table.lab_seat().or(table.analysed_seat()).and_then(Side::of).unwrap_or(Side::First)
}

/// The ships that have a row, and its height.
fn rows(view: &View, side: Side) -> (Vec<&Ship>, f32) {
    // A reinforcement that is gone leaves no row behind, or the list would grow all game.
    let is_listed = |ship: &&Ship| ship.side == side && (ship.role != Role::Reinforcement || ship.is_in_play());
    let ships = Vec::from_iter(view.ships.iter().filter(is_listed));
    let height = row::height_within(USUAL_ROOM / ships.len() as f32 - 2.0);
    (ships, height)
}

/// What the pilot card must leave of the left column.
pub fn height_at_left(table: &Table) -> f32 {
    let (ships, height) = rows(table.view(), side_at_left(table));
    (HEADER + 13.0 + (height + 2.0) * ships.len() as f32).min(TALLEST_AT_LEFT)
}

pub fn show_rosters(
    canvas: Res<Canvas>,
    table: Res<Table>,
    (preview, pointer, pinned): (Res<Preview>, Res<PointedAt>, Res<Pinned>),
    mut layout: ResMut<TableLayout>,
    mut last: ResMut<RosterPointer>,
) {
    let (view, hovered, is_real_table) = (table.view(), pointer.hovered_ship(), table.is_real_table());
    let roster = Roster { view, preview: &preview, hovered, pinned: pinned.0, is_real_table };
    let left = side_at_left(&table);
    let panels = [
        (left, Floating::new("roster-left", Dock::TopLeft).most(TALLEST_AT_LEFT)),
        (left.other(), Floating::new("roster-right", Dock::TopRight)),
    ];
    let mut now = RosterPointer::default();
    for (side, panel) in panels.into_iter().take(if table.is_analysing() { 1 } else { 2 }) {
        layout.show(panel.width(WIDTH).margin(5.0).least(HEADER + 10.0), |ui| roster.show(ui, side, &mut now));
    }
    if std::mem::replace(&mut *last, now) != now {
        canvas.animate();
    }
}

impl Roster<'_> {
    fn show(&self, ui: &mut Ui, side: Side, pointer: &mut RosterPointer) {
        ui.spacing_mut().item_spacing.y = 3.0;
        if !self.show_header(ui, side) {
            return;
        }
        let (ships, height) = rows(self.view, side);
        let in_play = self.preview.focus.or(self.view.active);
        let id = ui.id().with("in-play");
        let is_new = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), in_play)) != in_play;
        ScrollArea::vertical().min_scrolled_height(0.0).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for ship in ships {
                let response = row::show(ui, self, ship, height);
                if is_new && in_play == Some(ship.id) {
                    response.scroll_to_me(None);
                }
                pointer.hovered = pointer.hovered.or(response.hovered().then_some(ship.id));
                pointer.clicked = pointer.clicked.or(response.clicked().then_some(ship.id));
            }
        });
    }

    /// Says whether the roster is open.
    fn show_header(&self, ui: &mut Ui, side: Side) -> bool {
        let (name, (note, help)) = (text::side_name(self.view, side), self.note(side));
        let title = |ui: &mut Ui| {
            ui.add_space(6.0);
            let sign = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover()).0;
            paint::emblem(ui.painter(), sign.center(), 6.0, tone(side), colour(side), Stroke::NONE);
            ui.add(Text::caption(&name).colour(colour(side)));
        };
        let rest = |ui: &mut Ui| {
            let title = tr!("xw-squad", side = &name);
            let is_open = show_fold_button(ui, &format!("roster-{}", side.index()), &title, HEADER);
            paint::tooltip(&ui.add(Text::small(note)), &title, &help);
            is_open
        };
        ui.spacing_mut().item_spacing.x = 5.0;
        Sides::new().height(HEADER).spacing(2.0).shrink_right().show(ui, title, rest).1
    }

    /// A word or two on the side, and the same at length.
    fn note(&self, side: Side) -> (String, String) {
        let view = self.view;
        let squad = view.ships.iter().filter(|ship| (ship.side, ship.role) == (side, Role::Squad));
        let points: u32 = squad.map(Ship::cost).sum();
        let has_initiative = view.initiative == Some(side);
        let help = tr!(if has_initiative { "xw-points-initiative" } else { "xw-points" }, points = points);
        let dialled = view.flying(side).filter(|ship| !ship.is_ionised() && ship.has_a_dial());
        let set = dialled.clone().filter(|ship| ship.dial != Dial::Unset).count();
        let note = match view.phase {
            Phase::Planning if view.dials_locked[side.index()] => tr!("xw-dials-locked"),
            Phase::Planning => tr!("xw-dials-set", set = set, all = dialled.count()),
            _ if has_initiative => tr!("xw-step-initiative"),
            _ => help.clone(),
        };
        (note, help)
    }
}
