//! The table's trajectories, crew size, mode and damage tiles.

use bevy::prelude::{Commands, Res, ResMut};
use egui::{Context, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, Element, Lane, Mode, PerZone, TableGame, Tile, Trajectories, Trajectory, Zone};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::{Button, Card, Dialog, Picture, Text, layout, paint, space};

use super::{OpenDialog, choice};
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::strip;
use crate::games::space_alert::window::{Table, editor, lane_colour};
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;

pub fn enter_table(
    mut commands: Commands,
    canvas: Res<Canvas>,
    panel_state: Res<PanelState>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut asking: ResMut<OpenDialog>,
) {
    let Some(mut draft) = super::draft(&table, &panel_state).filter(|_| panel_state.editing) else { return };
    let panel = strip("table-settings").margin(space::SNUG);
    if layout.show(panel, |ui| show(ui, &mut draft, &mut asking, editor::keep_button())) == Some(true) {
        editor::keep_as_scenario(&mut commands, &table);
    }
    super::submit(&canvas, &mut toast, &mut table, draft);
}

/// Says whether the `onward` button was pressed.
pub fn show(ui: &mut Ui, draft: &mut TableGame, asking: &mut OpenDialog, onward: Button) -> bool {
    let named: usize = Zone::ALL.iter().map(|&zone| draft.damage_tiles[zone].len()).sum();
    let (crew, height) = (draft.crew.len(), space::COMPACT_CONTROL);
    let is_pressed = layout::line(ui, height, |ui| {
        let buttons = |ui: &mut Ui| {
            if ui.add(Button::new(tr!("sa-enter-tiles", named = named)).icon(icon::STACK).height(height)).clicked() {
                *asking = OpenDialog::Tiles;
            }
            let size = Button::new(tr!("sa-enter-crew", crew = crew)).icon(icon::USERS).help(tr!("sa-enter-crew-help"));
            if ui.add(size.height(height)).clicked() {
                draft.crew.resize(if crew == 4 { 5 } else { 4 }, Board::default());
            }
            let mode = Button::new(text::mode(draft.mode)).help(tr!("sa-enter-mode-help")).min_width(170.0);
            if ui.add(mode.height(height)).clicked() {
                draft.mode = Mode::ALL[(draft.mode.index() + Mode::ALL.len() - 1) % Mode::ALL.len()];
            }
        };
        layout::ends(ui, |ui| ui.add(onward.height(height)).clicked(), buttons).0
    });
    choose_trajectories(ui, &mut draft.trajectories);
    if *asking == OpenDialog::Tiles && name_tiles(ui.ctx(), &mut draft.damage_tiles) {
        *asking = OpenDialog::Nothing;
        ui.ctx().request_repaint();
    }
    is_pressed
}

/// A board that another lane has changes places with this lane's.
pub fn give_trajectory(boards: &mut Trajectories, lane: Lane, board: Trajectory) {
    match boards.iter().position(|&other| other == board) {
        Some(other) => boards.swap(other, lane.index()),
        None => boards[lane.index()] = board,
    }
}

pub fn choose_trajectories(ui: &mut Ui, boards: &mut Trajectories) {
    layout::columns(ui, Lane::ALL.len(), space::MEDIUM, |index, ui| choose_trajectory(ui, boards, Lane::ALL[index]));
}

fn choose_trajectory(ui: &mut Ui, boards: &mut Trajectories, lane: Lane) {
    let (colour, name) = (lane_colour(lane), tr!("sa-lane", lane = lane.word()));
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    ui.add(Text::small(tr!("sa-trajectory", lane = &name, number = boards[lane.index()].number())).colour(colour));
    let size = vec2((ui.available_width() / Trajectory::ALL.len() as f32 - 2.0).floor(), 28.0);
    layout::line(ui, size.y, |ui| {
        for board in Trajectory::ALL {
            let label = tr!("sa-enter-trajectory", lane = &name, number = board.number());
            let is_chosen = boards[lane.index()] == board;
            let response = choice(ui, size, (&board.number().to_string(), &label), colour, is_chosen);
            paint::tooltip(&response, &label, &tr!("sa-trajectory-help", squares = board.length()));
            if response.clicked() {
                give_trajectory(boards, lane, board);
            }
        }
    });
}

/// Whether the dialog was closed.
fn name_tiles(ctx: &Context, piles: &mut PerZone<Vec<Tile>>) -> bool {
    let dialog = Dialog { title: &tr!("sa-tiles-title"), text: &tr!("sa-tiles-text"), width: 440.0 };
    let (closed, dismissed) = dialog.show(ctx, |ui| {
        for &zone in Zone::ALL {
            let name = tr!("sa-lane", lane = Lane::from(zone).word());
            ui.add(Text::strong(&name).colour(lane_colour(zone)));
            layout::columns(ui, Tile::ALL.len(), space::SMALL, |index, ui| {
                let (tile, pile) = (Tile::ALL[index], &mut piles[zone]);
                let (place, effect) = (pile.iter().position(|&it| it == tile), sentence_case(&text::tile(tile, zone)));
                let (label, source) = (
                    tr!("sa-card-mark", mark = &name, effects = &effect),
                    format!("space-alert/damage-{}", tile.word()),
                );
                let picture =
                    |ui: &mut Ui, _| ui.vertical_centered(|ui| ui.add(Picture::new(&source, Vec2::new(39.0, 42.0))));
                let response = Card::button(&label, true).chosen(place.is_some()).show(ui, picture).response;
                paint::tooltip(&response, &effect, "");
                place.inspect(|place| {
                    paint::figure(ui.painter(), response.rect.min + vec2(10.0, 8.0), &(place + 1).to_string())
                });
                match place {
                    _ if !response.clicked() => {}
                    Some(place) => _ = pile.remove(place),
                    None => pile.push(tile),
                }
            });
        }
        ui.add(Button::primary(tr!("close")).min_width(f32::INFINITY)).clicked()
    });
    closed || dismissed
}

#[cfg(test)]
mod tests {
    use super::super::tests::empty_table;
    use super::*;
    use crate::games::space_alert::window::panels::tests::within;
    use crate::screens::tests::{click, harness};

    #[test]
    fn trajectories_change_places_and_tiles_are_named_in_the_order_of_their_clicks() {
        let (table, _) = empty_table();
        let [red, white, ..] = table.trajectories;
        let panel = &mut harness((table, OpenDialog::Nothing), |ui, (draft, asking)| {
            within(ui, [876.0, 200.0], |ui| show(ui, draft, asking, editor::keep_button()));
        });
        let tile = |tile| format!("Blue zone: {}", sentence_case(&text::tile(tile, Zone::Blue)));
        let first = format!("Red zone on T{}", white.number());
        for name in [&first, "Crew of 4", "Random tiles", &tile(Tile::Gravolift), &tile(Tile::Shield), "Close"] {
            click(panel, name);
        }
        let (draft, asking) = panel.state();
        assert_eq!((&draft.trajectories[..2], draft.crew.len()), (&[white, red][..], 5));
        assert!(draft.damage_tiles.blue == [Tile::Gravolift, Tile::Shield] && *asking == OpenDialog::Nothing);
    }
}
