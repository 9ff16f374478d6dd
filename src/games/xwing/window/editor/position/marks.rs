//! What editing draws over the mat, and the camera, which keeps still for it.

use bevy::prelude::*;
use egui::{Color32, CursorIcon, Id, LayerId, Order, Stroke, StrokeKind};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat, MatInput, Token, marks};
use rangeband_ui::art;
use rangeband_ui::theme::{INK, mix};
use rangeband_xwing::{Phase, XWing};

use super::handling::Items;
use super::{Item, PositionTab, gauge, library};
use crate::games::xwing::window::scene::crowd::Crowd;
use crate::games::xwing::window::scene::miniature::Placing;
use crate::games::xwing::window::{Table, colour};
use crate::table::Coach;
use crate::table::editor::{Editor, Tab};

/// The room that the camera leaves round the pieces, in millimetres.
const ROOM: f64 = 130.0;

pub fn measure(
    (canvas, mat, mut mat_input): (Res<Canvas>, Res<Mat>, ResMut<MatInput>),
    table: Res<Table>,
    mut crowd: ResMut<Crowd>,
    items: Items,
    tokens: Query<&Token>,
) {
    let mut selected = items.iter().filter(|it| it.3);
    if let (Some((entity, _, footprint, _)), None) = (selected.next(), selected.next())
        && let Ok(token) = tokens.get(entity)
    {
        gauge(&mat, table.view()).draw(&canvas, &mat, &mut mat_input, (footprint, token.pose()), &mut crowd);
    }
}

/// A piece that is held shows what would be wrong with it there.
pub fn show_faults(
    (canvas, mat, mat_input): (Res<Canvas>, Res<Mat>, Res<MatInput>),
    (table, editor): (Res<Table>, Res<Editor<XWing>>),
    mut tab: ResMut<PositionTab>,
    items: Items,
    tokens: Query<&Token>,
) {
    tab.faults.take_if(|it| it.0 != editor.revision());
    let (_, faults) = tab.faults.get_or_insert_with(|| {
        let sketch = (!editor.faults().is_empty()).then(|| editor.file().sketch(library())).flatten();
        (editor.revision(), sketch.map(|it| it.faults).unwrap_or_default())
    });
    for (entity, shows, footprint, _) in &items {
        let (Some(Item::Piece(piece)), Ok(token)) = (Item::of(shows), tokens.get(entity)) else { continue };
        let cause = match mat_input.carries(entity) {
            Some(pose) => (mat_input.carried.len() == 1).then(|| table.view().objection(piece, pose)).flatten(),
            None => faults.iter().find(|it| it.0 == piece).map(|it| it.1.clone()),
        };
        let outline = mat.line(footprint.at(token.pose()));
        if let Some(cause) = cause.filter(|_| mat.rect.contains(outline[0])) {
            marks::fault(&canvas, &mat, &outline, &rangeband_text::cause(&cause));
        }
    }
}

/// At the size that it will have on the mat.
pub fn show_held_tile(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, tab: Res<PositionTab>) {
    let Some((tile, at)) = &tab.tray.held else { return };
    let painter = canvas.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("held-tile")));
    let placing = Placing { centre: *at, turn: mat.turn(tile.heading(table.view())), scale: mat.scale() };
    if let Some(side) = tile.side {
        let mut base = placing.slab(tile.size, 1.7, mix(INK, colour(side), 0.25));
        (base.stroke, base.stroke_kind) = (Stroke::new(1.5, colour(side)), StrokeKind::Inside);
        painter.add(base);
    }
    let width = tile.size.x.max(tile.size.y) as f32 * mat.scale();
    art::draw_turned(&painter, &tile.picture, *at, width, placing.turn, Color32::WHITE);
    canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);
}

/// It frames the pieces as the board opens, as the player turns to the coach's choices, or as they ask. Otherwise it
/// only draws back for a piece that comes to lie out of sight.
pub fn hold_camera(
    mat: Res<Mat>,
    table: Res<Table>,
    editor: Res<Editor<XWing>>,
    coach: Res<Coach<XWing>>,
    mut tab: ResMut<PositionTab>,
) {
    let (view, size) = (table.view(), mat.surface.size);
    if !mat.is_fitted() || editor.tab() == Tab::Rules {
        tab.framed = None;
        return;
    }
    let grow = |[low, high]: [Point; 2], at: Point| {
        let [x, y] =
            [(at.x, size.x), (at.y, size.y)].map(|(at, side)| [at - ROOM, at + ROOM].map(|it| it.clamp(0.0, side)));
        [Point::new(low.x.min(x[0]), low.y.min(y[0])), Point::new(high.x.max(x[1]), high.y.max(y[1]))]
    };
    let spots = Vec::from_iter(view.all_pieces().filter_map(|piece| Some(view.pose_of(piece)?.centre())));
    let ships = || view.ships.iter().filter_map(|ship| Some(ship.pose?.centre()));
    let framed = match tab.framed.filter(|_| !coach.is_pointed_at()) {
        Some(framed) => {
            let selected = tab.selected.and_then(|item| item.pose(view)).map(|pose| pose.centre());
            selected.into_iter().chain(ships()).filter(|&at| !mat.clear.contains(mat.screen(at))).fold(framed, grow)
        }

        None if spots.is_empty() || view.phase == Phase::Setup => [Point::default(), size],
        None => spots.into_iter().fold([size, Point::default()], grow),
    };
    tab.framed = Some(framed);
    mat.keep_in_sight(framed);
}
