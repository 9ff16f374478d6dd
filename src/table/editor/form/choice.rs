//! One of several values, chosen from a list that drops down.

use egui::{Align2, Color32, Frame, Key, Modal, Modifiers, ScrollArea, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Field;
use rangeband_text::tr;
use rangeband_ui::keys::take_press;
use rangeband_ui::theme::{self, LINE, MUTED, PANEL, SOFT, TEXT, WELL};
use rangeband_ui::{Button, Text, clickable, layout, paint, space};

use super::{CONTROL, help, lasting_id, row};

/// The share of a row that the chosen value has, and its greatest width.
const SHARE: f32 = 0.58;
const WIDEST: f32 = 260.0;
const TALLEST_LIST: f32 = 420.0;

/// Its name, and a list of the options, each with its words.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    field: &Field,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    row(ui, field.path, |ui| {
        let (name, width) = (tr!(field.message), (ui.available_width() * SHARE).min(WIDEST));
        let label = |ui: &mut Ui| paint::tooltip(&ui.add(Text::label(&name).colour(SOFT).rows(2)), &name, &help(field));
        layout::line(ui, CONTROL, |ui| layout::ends(ui, label, |ui| drop_down(ui, &name, width, value, options)).1)
    })
}

/// Only the chosen value and its list. While no option is the value, it shows its name.
pub fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let (options, id) = (Vec::from_iter(options), lasting_id(ui, name));
    let chosen = options.iter().find(|(option, _)| option == value).map(|(_, words)| words.as_str());
    let rect = ui.allocate_space(vec2(width.min(ui.available_width()), CONTROL)).1;
    let label = chosen.map_or(name.to_owned(), |chosen| tr!("form-chosen", name = name, chosen = chosen));
    let response = clickable(ui, rect, &label, true);
    let (painter, rim) = (ui.painter(), if response.hovered() { MUTED } else { LINE });
    painter.rect(rect, 9, WELL, (1.0, rim), StrokeKind::Inside);
    let ink = if chosen.is_some() { TEXT } else { MUTED };
    let words = paint::line(painter, chosen.unwrap_or(name), theme::medium(14.5), ink, rect.width() - 36.0);
    if words.elided {
        paint::tooltip(&response, &label, "");
    }
    paint::put(painter, rect.left_center() + vec2(space::SNUG, 0.0), Align2::LEFT_CENTER, words);
    paint::icon(painter, rect.right_center() - vec2(15.0, 0.0), icon::CARET_DOWN, 15.0, MUTED);

    drop_list(ui, id, &response, value, options)
}

/// The list that a click on `response` opens under it. Says whether another value was chosen.
pub fn drop_list<T: PartialEq>(
    ui: &Ui,
    id: egui::Id,
    response: &egui::Response,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    // It is open for as long as it has been shown in every frame.
    let pass = ui.ctx().cumulative_pass_nr();
    let was_open = ui.data_mut(|data| data.remove_temp::<u64>(id)).is_some_and(|shown| shown + 1 == pass);
    if !was_open && !response.clicked() {
        return false;
    }
    let (options, painter, rect) = (Vec::from_iter(options), ui.painter(), response.rect);
    let widest = options.iter().map(|(_, it)| paint::line(painter, it, theme::medium(14.5), TEXT, 420.0).size().x);
    let width = (widest.fold(0.0, f32::max) + 2.0 * space::MEDIUM).max(rect.width() - 2.0 * space::TINY);
    let frame = Frame::new().fill(PANEL).stroke((1.0, LINE)).corner_radius(10).inner_margin(space::TINY);
    let area =
        Modal::default_area(id).fade_in(false).anchor(Align2::LEFT_TOP, rect.left_bottom().to_vec2() + vec2(0.0, 2.0));
    // As a modal it keeps the keys, and the click that closes it reaches nothing else.
    let list = Modal::new(id).area(area).frame(frame.shadow(theme::SHADOW)).backdrop_color(Color32::TRANSPARENT);
    let shown = list.show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        let entries = options.into_iter().map(|(option, words)| {
            let button = Button::list_entry(words).chosen(option == *value).height(CONTROL);
            (option, button)
        });
        let area = ScrollArea::vertical().max_height(TALLEST_LIST).min_scrolled_height(TALLEST_LIST);
        area.show(ui, |ui| layout::button_column(ui, entries)).inner
    });
    if shown.inner.is_some()
        || was_open && shown.backdrop_response.clicked()
        || take_press(ui.ctx(), Modifiers::NONE, Key::Escape)
    {
        ui.ctx().request_repaint();
    } else {
        ui.data_mut(|data| data.insert_temp(id, pass));
    }
    shown.inner.filter(|picked| picked != value).map(|picked| *value = picked).is_some()
}
