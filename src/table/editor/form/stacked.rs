//! The same controls under their names, for a form that is laid out in columns. Their faults are left to the caller.

use egui::Ui;
use egui::emath::Numeric;
use rangeband_core::Field;
use rangeband_text::tr;
use rangeband_ui::theme::SOFT;
use rangeband_ui::{Text, layout, paint};

use super::{Number, drop_down, help};

/// A control under its name and its limits.
pub fn labelled<R>(ui: &mut Ui, field: &Field, limits: &str, control: impl FnOnce(&mut Ui, &str) -> R) -> R {
    let name = tr!(field.message);
    ui.spacing_mut().item_spacing.y = 1.0;
    layout::line(ui, 17.0, |ui| {
        let label = ui.add(Text::small(&name).colour(SOFT));
        if label.hovered() {
            paint::tooltip(&label, &name, &help(field));
        }
        if !limits.is_empty() {
            ui.add(Text::small(limits));
        }
    });
    control(ui, &name)
}

fn figure<N: Numeric>(ui: &mut Ui, field: &Field, number: &Number, value: &mut N) -> bool {
    labelled(ui, field, &number.limits(), |ui, _| number.stepper(ui, ui.available_width(), value))
}

pub fn number<N: Numeric>(ui: &mut Ui, field: &Field, value: &mut N) -> bool {
    figure(ui, field, &Number::of(field), value)
}

pub fn time(ui: &mut Ui, field: &Field, seconds: &mut u16) -> bool {
    figure(ui, field, &Number::of(field).time(), seconds)
}

pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    field: &Field,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    labelled(ui, field, "", |ui, name| drop_down(ui, name, ui.available_width(), value, options))
}
