//! The table's trajectories, crew size, mode and damage tiles.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Context, Rect, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, Element, Lane, Mode, PerZone, TableGame, Tile, Trajectory, Zone};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::layout::row;
use rangeband_ui::theme::{self, INK, LINE, RAISED, TEXT};
use rangeband_ui::{Button, Dialog, art, clickable, paint};

use super::OpenDialog;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::{Table, lane_colour};
use crate::table::panels::toast::Toast;

pub fn enter_table(
    canvas: Res<Canvas>,
    panel_state: Res<PanelState>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut asking: ResMut<OpenDialog>,
) {
    let Some(mut draft) = super::draft(&table, &panel_state).filter(|_| panel_state.editing) else { return };
    let ui = canvas.ui("table-settings");
    let mut room =
        paint::titled_panel(ui.painter(), panel_state.other_panel, &tr!("sa-enter-table"), &tr!("sa-enter-table-note"));
    for lanes in Lane::ALL.chunks(2) {
        for (&lane, rect) in lanes.iter().zip(paint::columns(paint::cut_top(&mut room, 27.0, 5.0), 2, 12.0)) {
            choose_trajectory(&ui, rect, &mut draft, lane);
        }
    }
    let slots = Vec::from_iter(paint::columns(room.with_min_y(room.top() + 2.0), 3, 6.0));
    if Button::new(text::mode(draft.mode)).help(tr!("sa-enter-mode-help")).clicked(&ui, slots[0]) {
        draft.mode = Mode::ALL[(draft.mode.index() + Mode::ALL.len() - 1) % Mode::ALL.len()];
    }
    let crew = draft.crew.len();
    if Button::new(tr!("sa-enter-crew", crew = crew))
        .icon(icon::USERS)
        .help(tr!("sa-enter-crew-help"))
        .clicked(&ui, slots[1])
    {
        draft.crew.resize(if crew == 4 { 5 } else { 4 }, Board::default());
    }
    let named: usize = Zone::ALL.iter().map(|&zone| draft.damage_tiles[zone].len()).sum();
    if Button::new(tr!("sa-enter-tiles", named = named)).icon(icon::STACK).clicked(&ui, slots[2]) {
        *asking = OpenDialog::Tiles;
    }
    if *asking == OpenDialog::Tiles && name_tiles(&canvas.ctx, &mut draft.damage_tiles) {
        *asking = OpenDialog::Nothing;
        canvas.animate();
    }
    super::submit(&canvas, &mut toast, &mut table, draft);
}

/// A board that another lane has changes places with this lane's.
fn choose_trajectory(ui: &Ui, rect: Rect, draft: &mut TableGame, lane: Lane) {
    let (colour, name) = (lane_colour(lane), tr!("sa-lane", lane = lane.word()));
    paint::text_within(ui.painter(), rect.left_center() + vec2(4.0, 0.0), 72.0, &name, theme::medium(12.5), colour);
    for (board, slot) in Trajectory::ALL.into_iter().zip(paint::columns(rect.with_min_x(rect.left() + 76.0), 7, 2.0)) {
        let chosen = draft.trajectories[lane.index()] == board;
        let label = tr!("sa-enter-trajectory", lane = &name, number = board.number());
        let response = clickable(ui, slot, &label, true);
        let fill = if chosen {
            colour
        } else if response.hovered() {
            LINE
        } else {
            RAISED
        };
        ui.painter().rect(slot, 6, fill, Stroke::new(1.0, LINE), StrokeKind::Inside);
        let (number, ink) = (board.number().to_string(), if chosen { INK } else { TEXT });
        paint::text(ui.painter(), slot.center(), Align2::CENTER_CENTER, &number, theme::bold(13.0), ink);
        paint::tooltip(&response, &label, &tr!("sa-trajectory-help", squares = board.length()));
        if response.clicked() {
            match draft.trajectories.iter().position(|&other| other == board) {
                Some(other) => draft.trajectories.swap(other, lane.index()),
                None => draft.trajectories[lane.index()] = board,
            }
        }
    }
}

/// Whether the dialog was closed.
fn name_tiles(ctx: &Context, piles: &mut PerZone<Vec<Tile>>) -> bool {
    let dialog = Dialog { title: &tr!("sa-tiles-title"), text: &tr!("sa-tiles-text"), width: 520.0 };
    let (closed, dismissed) = dialog.show(ctx, |ui| {
        for &zone in Zone::ALL {
            let (line, name) = (row(ui, 58.0), tr!("sa-lane", lane = Lane::from(zone).word()));
            paint::text_within(ui.painter(), line.left_center(), 110.0, &name, theme::bold(15.0), lane_colour(zone));
            for (&tile, slot) in Tile::ALL.iter().zip(paint::columns(line.with_min_x(line.left() + 120.0), 6, 8.0)) {
                let (place, effect) =
                    (piles[zone].iter().position(|&it| it == tile), sentence_case(&text::tile(tile, zone)));
                let response = clickable(ui, slot, &tr!("sa-card-mark", mark = &name, effects = &effect), true);
                paint::card(ui.painter(), slot, RAISED, response.hovered(), place.is_some());
                art::draw(ui.painter(), &format!("space-alert/damage-{}", tile.word()), slot.center(), 38.0);
                paint::tooltip(&response, &effect, "");
                place.inspect(|place| paint::figure(ui.painter(), slot.min + vec2(6.0, 6.0), &(place + 1).to_string()));
                match place {
                    _ if !response.clicked() => {}
                    Some(place) => _ = piles[zone].remove(place),
                    None => piles[zone].push(tile),
                }
            }
        }
        let slot = row(ui, 52.0);
        Button::primary(tr!("close")).clicked(ui, slot.with_min_y(slot.top() + 8.0))
    });
    closed || dismissed
}
