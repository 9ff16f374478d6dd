//! The handles by which the deployment zones and the table are resized on the mat.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Id, Stroke, StrokeKind, vec2};
use rangeband_core::Field;
use rangeband_geometry::{Point, Rect};
use rangeband_mat::{Canvas, Mat};
use rangeband_prisoners::{Prisoners, Rules, Side};
use rangeband_text::{number, tr};
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Chip, paint};

use super::rules::numbers;
use super::{Board, Tabs, hand_in};
use crate::games::prisoners::text;
use crate::games::prisoners::window::{Table, colour};
use crate::table::editor::handle::Handle;
use crate::table::editor::{Editor, Tab};
use crate::table::panels::toast::Toast;

/// A number of the rules, as a line across the table.
struct Line {
    field: Field,
    name: String,
    value: f64,
    /// The line is that far from this spot, in this direction.
    from: Point,
    way: Point,
}

fn lines(rules: &Rules) -> Vec<Line> {
    let (far, [north, east]) = (rules.table().max, [Point::new(0.0, 1.0), Point::new(1.0, 0.0)]);
    let zone = |side| tr!("pe-zone-of", side = text::side_name(side));
    let lines = [
        ("rules.deployment_depth", Some(zone(Side::South)), Point::new(far.x * 0.35, 0.0), north),
        ("rules.deployment_depth", Some(zone(Side::North)), Point::new(far.x * 0.65, far.y), north * -1.0),
        ("rules.table_depth", None, Point::new(far.x / 2.0, 0.0), north),
        ("rules.table_width", None, Point::new(0.0, far.y / 2.0), east),
    ];
    let line = |(path, name, from, way): (&str, Option<String>, Point, Point)| {
        let (field, value) = rules.numbers().find(|it| it.0.path == path)?;
        Some(Line { field: rules.limits(&field), name: name.unwrap_or_else(|| tr!(field.message)), value, from, way })
    };
    lines.into_iter().filter_map(line).collect()
}

/// It runs before the marks, so that the models stand on the shading.
pub fn shade_zones(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, editor: Res<Editor<Prisoners>>) {
    for side in Side::BOTH.into_iter().filter(|_| editor.tab() == Tab::Rules) {
        let (area, tint) = (mat.area(table.view().deployment_zone(side)), colour(side));
        mat.painter(&canvas).rect(area, 0, tint.gamma_multiply(0.14), Stroke::new(1.2, tint), StrokeKind::Inside);
    }
}

/// The file changes only as a handle is let go, since the camera follows the size of the table.
pub fn drag_handles(
    (canvas, mat, table, tabs): (Res<Canvas>, Res<Mat>, Res<Table>, Res<Tabs>),
    mut editor: ResMut<Editor<Prisoners>>,
    mut toast: ResMut<Toast>,
) {
    if editor.tab() != Tab::Rules {
        return;
    }
    let (ui, rules) = (canvas.ui("zones"), &table.view().rules);
    for (nth, Line { field, name, value, from, way }) in lines(rules).into_iter().enumerate() {
        let handle = Handle::new(
            &ui,
            &mat,
            Id::new(("zone-handle", nth)),
            (from + way * value, way),
            &tr!("pe-handle", name = &name),
        );
        let response = &handle.response;
        let pulled = response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped());
        let pulled = pulled.map(|at| (way.dot(mat.table(at) - from) / field.step).round() * field.step);
        let shown = pulled.map_or(value, |it| it.clamp(field.least, field.most));
        if pulled.is_some() {
            let (Rect { max, .. }, at) = (rules.table(), from + way * shown);
            let ends = if way.x == 0.0 {
                [0.0, max.x].map(|x| Point::new(x, at.y))
            } else {
                [0.0, max.y].map(|y| Point::new(at.x, y))
            };
            paint::dashed(ui.painter(), &mat.line(ends), Stroke::new(2.0, GOLD));
        }
        let place = handle.draw(&ui, mat.screen(from + way * shown));
        if handle.is_lit() {
            let chip = Chip::dark(tr!("pw-detail", name = &name, text = number(shown)), GOLD);
            let at = mat.clear.shrink2(chip.size(ui.painter()) / 2.0).clamp(place.center_top() - vec2(0.0, 20.0));
            chip.draw(ui.painter(), at, Align2::CENTER_CENTER);
        }
        if response.drag_stopped() && shown != value {
            let mut board = Board::new(table.view(), editor.file(), &tabs.library, None);
            numbers::set(&mut board.file, &field, shown);
            hand_in(board, &canvas, &mut editor, &mut toast);
            canvas.animate();
        }
    }
}
