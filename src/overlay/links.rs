//! Ways into what opens over any screen: Settings, and the reference, which a rule's number opens when it is clicked.

use std::sync::Arc;

use bevy_egui::egui::text::CCursor;
use bevy_egui::egui::{Align2, Context, Galley, Id, Pos2, Rect, Stroke, Ui, pos2};

use super::button::clickable;
use super::paint;
use super::theme::{GOLD, MUTED};
use crate::rulebook;
use crate::words::say;

#[derive(Clone, Default)]
struct Asked(String);

/// Asks for the reference, at a rule's number or at the start of the game with this id.
pub fn ask(ctx: &Context, place: &str) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Asked(place.to_owned())));
    ctx.request_repaint();
}

pub fn take_request(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp::<Asked>(Id::NULL)).map(|asked| asked.0)
}

#[derive(Clone, Default)]
struct AskedForSettings;

pub fn ask_for_settings(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, AskedForSettings));
}

pub fn take_settings_request(ctx: &Context) -> bool {
    ctx.data_mut(|data| data.remove_temp::<AskedForSettings>(Id::NULL)).is_some()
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

fn lay_over(ui: &Ui, corner: Pos2, words: &Galley) {
    for (start, number) in rulebook::cited(words.text()) {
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
    let response = clickable(ui, rect.expand(3.0), &say!("reference-link", rule = number), true);
    let stroke = if response.hovered() { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, MUTED) };
    let y = rect.bottom().min(rect.center().y + 8.0);
    ui.painter().line_segment([pos2(rect.left(), y), pos2(rect.right(), y)], stroke);
    if response.clicked() {
        ask(ui.ctx(), number);
    }
}
