//! One of a duel's two sides, chosen on a track that has its colour.

use egui::{Align2, Stroke, StrokeKind, Ui, vec2};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, INK, LINE, MUTED, TEXT, WELL};
use rangeband_ui::{clickable, layout, paint};

use super::CONTROL;

/// Takes each side's name and tone, and gives the place of the one that was newly chosen.
pub fn sides(ui: &mut Ui, title: &str, help: &str, sides: [(String, Tone); 2], chosen: usize) -> Option<usize> {
    let track = layout::row(ui, CONTROL);
    ui.painter().rect(track, 9, WELL, (1.0, LINE), StrokeKind::Inside);
    let (left, right) = track.split_left_right_at_fraction(0.5);
    let halves = sides.into_iter().zip([left.shrink(3.0), right.shrink(3.0)]).enumerate();
    let pressed = halves.filter(|(place, ((name, tone), rect))| {
        let (is_chosen, colour) = (*place == chosen, theme::colour(*tone));
        let response = clickable(ui, *rect, &tr!("form-chosen", name = title, chosen = name), true);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_chosen.into()));
        if !help.is_empty() {
            paint::tooltip(&response, name, help);
        }
        let (sign, ink) = if is_chosen { (INK, INK) } else { (colour, if response.hovered() { TEXT } else { MUTED }) };
        if is_chosen {
            ui.painter().rect_filled(*rect, 7, colour);
        }
        let words = paint::line(ui.painter(), name, theme::medium(14.0), ink, rect.width() - 28.0);
        let words = paint::put(ui.painter(), rect.center() + vec2(8.0, 0.0), Align2::CENTER_CENTER, words);
        paint::emblem(ui.painter(), words.left_center() - vec2(11.0, 0.0), 5.5, *tone, sign, Stroke::NONE);
        response.clicked() && !is_chosen
    });
    Vec::from_iter(pressed).pop().map(|(place, _)| place)
}
