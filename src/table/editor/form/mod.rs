//! The rows of an editor's form. Each takes its name, its limits and its help from a [`Field`], shows that field's
//! faults under it, and says whether it changed its value.

mod choice;
mod number;
#[cfg(test)]
mod reference;
mod sides;
pub mod stacked;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use choice::{choice, drop_down, drop_list};
use egui::emath::Numeric;
use egui::{Context, Id, Ui};
pub use number::Number;
use rangeband_core::{Field, FieldFault, FieldPath};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{DANGER, SOFT};
use rangeband_ui::{Button, Text, layout, paint, space};
#[cfg(test)]
pub use reference::assert_documented;
pub use sides::sides;

/// The height of a form's controls.
pub const CONTROL: f32 = 30.0;
const LONGEST_TEXT: usize = 60;

/// Its name, its limits, and a figure that can be typed or stepped.
pub fn number<N: Numeric>(ui: &mut Ui, field: &Field, value: &mut N) -> bool {
    Number::of(field).show(ui, value)
}

pub fn toggle(ui: &mut Ui, field: &Field, value: &mut bool) -> bool {
    row(ui, field.path, |ui| {
        let is_pressed = tick(ui, field.message, *value);
        *value ^= is_pressed;
        is_pressed
    })
}

/// A tick box as wide as the form, with a message and its help. Says whether it was pressed.
pub fn tick(ui: &mut Ui, id: &str, is_ticked: bool) -> bool {
    ui.add(wide(Button::tick_box(tr!(id), is_ticked).note("").help(tr!(&format!("{id}-help"))))).clicked()
}

pub fn wide(button: Button) -> Button {
    button.min_width(f32::INFINITY).height(CONTROL)
}

/// The button of one of a form's pages, which is marked if that page has a fault.
pub fn page_button(name: String, has_fault: bool) -> Button {
    Button::new(if has_fault { Tone::Danger.on(format!("{name} !")) } else { name })
}

/// A field that has limits takes at most its `most` letters.
pub fn text(ui: &mut Ui, field: &Field, value: &mut String) -> bool {
    row(ui, field.path, |ui| {
        let name = tr!(field.message);
        paint::tooltip(&ui.add(Text::label(&name).colour(SOFT)), &name, &help(field));
        // No two text fields in sight may share a label.
        let number = items(ui).last().map(|index| tr!("editor-field-of-item", field = &name, number = index + 1));
        let longest = if field.has_limits() { field.most as usize } else { LONGEST_TEXT };
        ui.add(rangeband_ui::Field::new(number.as_ref().unwrap_or(&name), value, longest)).changed()
    })
}

/// A caption over the rows that follow.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(space::TINY);
    layout::line(ui, 16.0, |ui| {
        ui.add(Text::caption(title));
        layout::rule(ui);
    });
}

/// The rows of one item of a list. Inside it, the next `[]` of a path stands for that item.
pub fn item<R>(ui: &mut Ui, index: usize, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let outer = items(ui);
    ui.data_mut(|data| data.insert_temp(Id::new("form-items"), [&outer[..], &[index]].concat()));
    let inner = ui.push_id(index, contents).inner;
    ui.data_mut(|data| data.insert_temp(Id::new("form-items"), outer));
    inner
}

/// Shows the faults of the value at this path and of its parts.
pub fn faults(ui: &mut Ui, path: &str) {
    show_faults(ui, field_path(ui, path).as_ref());
}

/// Whether anything is wrong with the file.
pub fn has_faults(ui: &Ui) -> bool {
    !faults_under(ui, Some(&FieldPath::top())).is_empty()
}

/// Tells the forms what is wrong with the file.
pub fn set_faults(ctx: &Context, faults: &[FieldFault]) {
    ctx.data_mut(|data| data.insert_temp(Id::new("form-faults"), Arc::<[FieldFault]>::from(faults)));
}

fn faults_under(ui: &Ui, path: Option<&FieldPath>) -> Vec<String> {
    let all: Arc<[FieldFault]> = ui.data(|data| data.get_temp(Id::new("form-faults"))).unwrap_or_default();
    let own = all.iter().filter(|fault| path.is_some_and(|path| fault.field_path.starts_with(path)));
    own.map(|fault| rangeband_text::cause(&fault.cause)).collect()
}

fn show_faults(ui: &mut Ui, path: Option<&FieldPath>) {
    for words in faults_under(ui, path) {
        ui.add(Text::note(words).colour(DANGER));
    }
}

fn items(ui: &Ui) -> Vec<usize> {
    ui.data(|data| data.get_temp(Id::new("form-items"))).unwrap_or_default()
}

/// `None` outside the item that the path needs.
fn field_path(ui: &Ui, path: &str) -> Option<FieldPath> {
    let items = items(ui);
    (!path.is_empty() && path.matches("[]").count() <= items.len()).then(|| FieldPath::of(path, &items))
}

fn help(field: &Field) -> String {
    let id = field.message;
    tr!(&format!("{id}-help"))
}

/// A control with its faults, as one widget, so that a fault that appears renumbers none of the rows below.
fn row<R>(ui: &mut Ui, path: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let inner = control(ui);
        faults(ui, path);
        inner
    });
    shown.inner
}

/// An id that lasts from frame to frame whatever comes and goes round it, even for two controls of one name.
fn lasting_id(ui: &Ui, name: &str) -> Id {
    let (id, pass) = (ui.id().with(name), ui.ctx().cumulative_pass_nr());
    ui.data_mut(|data| {
        let (counted_in, count) = data.get_temp_mut_or(id, (u64::MAX, 0_u32));
        *count = if std::mem::replace(counted_in, pass) == pass { *count + 1 } else { 0 };
        id.with(*count)
    })
}
