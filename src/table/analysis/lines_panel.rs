//! The tree of the lines that have been tried. A click on a move goes back to it.

use bevy::prelude::{Commands, Res, ResMut};
use egui::{Align2, ScrollArea, Sides, Stroke, Ui, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::Estimate;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{self, LINE, MUTED, TEXT, mix};
use rangeband_ui::{Button, Card, Text, layout, paint, scroll, space};

use super::lines::Node;
use super::trying::{self, Tried};
use super::win_bar::nearest_seat;
use super::{AnalysisUi, shown_chance};
use crate::table::Table;
use crate::table::panels::{Dock, Floating, TableLayout};

const HEADER: f32 = 26.0;
const ROW: f32 = 24.0;
const INDENT: f32 = 12.0;
/// Deeper forks are not indented further, or there would be no room for their words.
const DEEPEST: usize = 6;
/// What the coach must leave of the column.
pub const LEAST_HEIGHT: f32 = HEADER + 3.0 * ROW + 3.0 * space::SNUG;

struct Row<'a> {
    node: Node,
    depth: usize,
    is_branch: bool,
    /// The mover's. The start has none.
    tone: Option<Tone>,
    says: &'a str,
    estimate: Option<Estimate>,
    /// Whether it led to the position on the board.
    is_played: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    GoTo(Node),
    Edit,
}

pub fn show_lines<G: AnalysisUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    tried: Res<Tried<G>>,
    mut table: ResMut<Table<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let Some(lines) = tried.lines() else { return };
    let (own, start) = (nearest_seat::<G>(table.view(), &mat), tr!("lines-start"));
    let played = Vec::from_iter(lines.line_to(lines.current));
    let first =
        Row { node: None, depth: 0, is_branch: false, tone: None, says: &start, estimate: None, is_played: true };
    let rows = lines.outline().into_iter().map(|entry| {
        let (it, seat) = (&lines.moves[entry.place], lines.moves[entry.place].question.seat());
        Row {
            node: Some(entry.place),
            depth: entry.depth,
            is_branch: entry.is_branch,
            tone: Some(G::seat_tone(seat)),
            says: &it.says,
            estimate: it.estimate.map(|estimate| estimate.turned(seat, own)),
            is_played: played.contains(&entry.place),
        }
    });
    let (rows, side) = (Vec::from_iter([first].into_iter().chain(rows)), G::seat_name(table.view(), own));
    let action = layout.show(Floating::new("lines", Dock::TopRight), |ui| show(ui, &rows, lines.current, &side));
    layout.take_right_column();
    match action.flatten() {
        None => return,
        Some(Action::GoTo(node)) => table.show_line(lines.record_at(node)),
        Some(Action::Edit) => commands.queue(trying::edit_here::<G>),
    }
    canvas.animate();
}

/// The chances are those of the side with this name.
fn show(ui: &mut Ui, rows: &[Row], current: Node, side: &str) -> Option<Action> {
    let title = |ui: &mut Ui| {
        let title = tr!("lines-title", seat = side);
        paint::tooltip(&ui.add(Text::caption(&title)), &title, &tr!("lines-help"));
    };
    let edit = Button::new(tr!("lines-edit")).icon(icon::PENCIL_SIMPLE).help(tr!("lines-edit-help")).height(HEADER);
    let edits = Sides::new().height(HEADER).shrink_left().show(ui, title, |ui| ui.add(edit).clicked()).1;
    // The coach's panel may have taken some of the list's room.
    let (id, sight) = (ui.id().with("current"), (current, ui.available_height() as u32));
    let is_new = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), sight)) != sight;
    let mut action = edits.then_some(Action::Edit);
    ui.spacing_mut().scroll.floating_allocated_width = space::SMALL;
    ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in rows {
            let (id, is_current) = (egui::Id::new(("line", row.node)), row.node == current);
            if is_new && is_current {
                ui.scroll_to_rect(egui::Rect::from_min_size(ui.cursor().min, vec2(1.0, ROW)), None);
            }
            scroll::row(ui, id.with("row"), (), |ui| {
                let shown = ui.scope_builder(egui::UiBuilder::new().id(id), |ui| row.show(ui, is_current));
                action = shown.inner.then_some(Action::GoTo(row.node)).or(action);
                shown.response.rect
            });
        }
    });
    action
}

impl Row<'_> {
    /// Says whether it was clicked.
    fn show(&self, ui: &mut Ui, is_current: bool) -> bool {
        let figure = self.estimate.map(|it| text::chance_and_margin(shown_chance(it), it.margin));
        let label = figure.as_ref().map_or(self.says.to_owned(), |it| tr!("summary", progress = self.says, next = it));
        let card = Card::button(&label, true).flat().margin(0.0).chosen(is_current).show(ui, |ui, _| {
            let (row, painter) = (layout::row(ui, ROW).shrink2(vec2(space::TINY, 0.0)), ui.painter());
            let (depth, ink) = (self.depth.min(DEEPEST), if self.is_played { TEXT } else { MUTED });
            let (x, rail) =
                (|depth: usize| row.left() + INDENT * (depth as f32 + 0.6), Stroke::new(1.0, mix(LINE, MUTED, 0.4)));
            (0..depth).for_each(|level| _ = painter.vline(x(level), row.y_range(), rail));
            let sign = pos2(x(depth), row.center().y);
            if self.is_branch {
                painter.hline(sign.x - INDENT..=sign.x, sign.y, rail);
            }
            match self.tone {
                Some(tone) => paint::emblem(painter, sign, 4.5, tone, theme::colour(tone), Stroke::NONE),
                None => paint::icon(painter, sign, icon::FLAG, 14.0, ink),
            }
            let chance = self.estimate.map(|it| text::percent(shown_chance(it))).or(self.tone.map(|_| "…".into()));
            let chance = chance.unwrap_or_default();
            let chance =
                paint::text(painter, row.right_center(), Align2::RIGHT_CENTER, &chance, theme::bold(13.0), ink);
            let says = paint::line(painter, self.says, theme::medium(13.0), ink, chance.left() - sign.x - 16.0);
            paint::put(painter, sign + vec2(11.0, 0.0), Align2::LEFT_CENTER, says);
        });
        if let Some(figure) = &figure {
            paint::tooltip(&card.response, self.says, figure);
        }
        card.response.clicked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness};

    #[test]
    fn a_move_is_named_with_its_chance_and_a_click_goes_to_it() {
        let row = |node, says, chance: Option<f64>| Row {
            node,
            depth: 1,
            is_branch: true,
            tone: node.map(|_| Tone::Warm),
            says,
            estimate: chance.map(|chance| Estimate { chance, margin: 0.03 }),
            is_played: false,
        };
        let rows = [row(None, "Start", None), row(Some(0), "Focus", Some(0.61)), row(Some(1), "Evade", None)];
        let screen = &mut harness(Vec::new(), |ui, actions| actions.extend(show(ui, &rows, Some(1), "Rebel")));
        ["Focus · 61% ± 3", "Start", "Edit here"].into_iter().for_each(|name| click(screen, name));
        assert_eq!(*screen.state(), [Action::GoTo(Some(0)), Action::GoTo(None), Action::Edit]);
    }
}
