//! The few arrangements that many screens share.

use egui::{Align, Layout, Rect, Response, ScrollArea, Sense, Sides, Stroke, Ui, vec2};

use crate::theme::LINE;
use crate::{Button, Text, space};

/// Buttons of equal width, side by side. Gives the value of the one that was pressed.
pub fn button_row<T>(ui: &mut Ui, height: f32, buttons: impl IntoIterator<Item = (T, Button)>) -> Option<T> {
    let buttons = Vec::from_iter(buttons);
    ui.columns(buttons.len().max(1), |columns| {
        let pressed = columns
            .iter_mut()
            .zip(buttons)
            .filter_map(|(ui, (value, button))| ui.add(button.height(height)).clicked().then_some(value));
        pressed.last()
    })
}

/// Buttons as wide as the room, one under another. Gives the value of the one that was pressed.
pub fn button_column<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (T, Button)>) -> Option<T> {
    let pressed = buttons
        .into_iter()
        .filter_map(|(value, button)| ui.add(button.min_width(f32::INFINITY)).clicked().then_some(value));
    pressed.last()
}

/// Buttons of equal width, so many to a row.
pub fn button_grid(ui: &mut Ui, across: usize, buttons: impl IntoIterator<Item = Button>) -> Vec<Response> {
    let (mut buttons, mut responses) = (buttons.into_iter().peekable(), Vec::new());
    while buttons.peek().is_some() {
        ui.columns(across.max(1), |columns| {
            responses.extend(columns.iter_mut().zip(&mut buttons).map(|(ui, button)| ui.add(button)))
        });
    }
    responses
}

/// A row of buttons of which one is chosen. Says whether the choice has changed.
pub fn choice_row<T: PartialEq>(
    ui: &mut Ui,
    height: f32,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, Button)>,
) -> bool {
    let buttons = choices.into_iter().map(|(value, button)| {
        let is_chosen = value == *chosen;
        (value, button.chosen(is_chosen))
    });
    let Some(new) = button_row(ui, height, buttons).filter(|new| new != chosen) else { return false };
    *chosen = new;
    true
}

/// Columns of equal width, with this gap between them. `contents` gets each with its index.
pub fn columns(ui: &mut Ui, count: usize, gap: f32, mut contents: impl FnMut(usize, &mut Ui)) {
    let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, gap);
    ui.columns(count, |columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            ui.spacing_mut().item_spacing.x = usual;
            ui.vertical(|ui| contents(index, ui));
        }
    });
    ui.spacing_mut().item_spacing.x = usual;
}

/// A title at the left, and a note that gets the room left at the right.
pub fn heading(ui: &mut Ui, title: Text, note: Text) {
    Sides::new().height(18.0).shrink_right().show(ui, |ui| ui.add(title), |ui| ui.add(note.rows(1)));
}

/// A line across the rest of a row, as after a caption.
pub fn rule(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 1.0), Sense::hover());
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(1.0, LINE));
}

/// A row of this height, whose widgets are centred from top to bottom.
pub fn line<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui)
    })
    .inner
}

/// As [`line`], but only as wide as its widgets.
pub fn run<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_height(height);
        contents(ui)
    })
    .inner
}

/// The rest of a [`line`]. `right` adds widgets from its right end, and `left` gets the room that they leave.
pub fn ends<L, R>(ui: &mut Ui, left: impl FnOnce(&mut Ui) -> L, right: impl FnOnce(&mut Ui) -> R) -> (L, R) {
    Sides::new().height(ui.available_height()).shrink_left().show(ui, left, right)
}

/// A part of a row that is this wide, and lays its widgets out from the top down.
pub fn column<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(width, ui.available_height()), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        contents(ui)
    })
    .inner
}

/// The rest of the room, but for this height and a gap at its foot.
pub fn above<R>(ui: &mut Ui, foot: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = ui.available_size() - vec2(0.0, foot + ui.spacing().item_spacing.y);
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.set_min_size(size);
        contents(ui)
    })
    .inner
}

/// Lines of text that belong together, centred from top to bottom in a [`line`].
pub fn stack(ui: &mut Ui, lines: impl IntoIterator<Item = Text>) -> Response {
    let lines = Vec::from_iter(lines);
    let height = lines.iter().map(|line| line.height(ui) + space::TINY).sum::<f32>() - space::TINY;
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = space::TINY;
        for line in lines {
            ui.add(line);
        }
    })
    .response
}

/// The rest of the room, scrolling. `name` keeps its place from frame to frame.
pub fn scrolling<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    // The bar gets room of its own, so that it does not lie on the rows.
    ui.spacing_mut().scroll.floating_allocated_width = space::SMALL;
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
}

/// The next row, for something that paints itself.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}
