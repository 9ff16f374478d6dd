//! Rules' numbers as links to the reference.

use std::sync::Arc;

use egui::text::CCursor;
use egui::{Align2, Context, Galley, OpenUrl, OutputCommand, Pos2, Rect, Stroke, Ui, pos2};
use rangeband_text::{self as text, tr};

use crate::theme::{GOLD, MUTED};
use crate::{clickable, paint};

/// Takes the number of the rule whose link was clicked in this frame. Call it at the frame's end.
pub fn take_clicked(ctx: &Context) -> Option<String> {
    ctx.output_mut(|output| {
        let mut links = output.commands.extract_if(.., |command| matches!(command, OutputCommand::OpenUrl(_)));
        if let OutputCommand::OpenUrl(link) = links.next()? { Some(link.url) } else { None }
    })
}

/// As [`paint::put`], with a link on each rule's number.
pub fn put(ui: &Ui, at: Pos2, anchor: Align2, words: Arc<Galley>) -> Rect {
    let rect = paint::put(ui.painter(), at, anchor, words.clone());
    lay_over(ui, rect.min, &words);
    rect
}

/// As [`Ui::label`], with a link on each rule's number.
pub fn label(ui: &mut Ui, words: Arc<Galley>) {
    let corner = ui.label(words.clone()).rect.min;
    lay_over(ui, corner, &words);
}

pub(crate) fn lay_over(ui: &Ui, corner: Pos2, words: &Galley) {
    for (start, number) in text::cited_rules(words.text()) {
        let first = words.text()[..start].chars().count();
        let letter = |index: usize| {
            let edge =
                |index, prefer_next_row| words.pos_from_cursor(CCursor { prefer_next_row, ..CCursor::new(index) });
            (edge(index, true) | edge(index + 1, false)).translate(corner.to_vec2())
        };
        // A number may be broken over two lines at its hyphen.
        let letters = Vec::from_iter((first..first + number.len()).map(letter));
        for part in letters.chunk_by(|a, b| a.top() == b.top()) {
            link(ui, part[0] | part[part.len() - 1], number);
        }
    }
}

fn link(ui: &Ui, rect: Rect, number: &str) {
    let response = clickable(ui, rect.expand(3.0), &tr!("reference-link", rule = number), true);
    let stroke = if response.hovered() { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, MUTED) };
    let y = rect.bottom().min(rect.center().y + 8.0);
    ui.painter().line_segment([pos2(rect.left(), y), pos2(rect.right(), y)], stroke);
    if response.clicked() {
        ui.ctx().open_url(OpenUrl::same_tab(number));
    }
}
