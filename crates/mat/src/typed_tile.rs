//! A figure that can be typed over, under its name.

use egui::text::CCursorRange;
use egui::{Align2, Id, Key, Modifiers, Rect, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, vec2};
use rangeband_text::tr;
use rangeband_ui::keys::take_press;
use rangeband_ui::theme::{self, GOLD, LINE, MUTED, WELL};
use rangeband_ui::{clicks, paint};

/// Gives another figure once it has been typed.
pub fn typed_tile(ui: &mut Ui, rect: Rect, name: &str, figure: String, unit: &str) -> Option<f64> {
    let id = Id::new(("gauge-tile", name));
    let had_focus = ui.memory(|memory| memory.had_focus_last_frame(id));
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| had_focus).unwrap_or_else(|| figure.clone());
    let rim = if had_focus {
        GOLD
    } else if ui.rect_contains_pointer(rect) {
        MUTED
    } else {
        LINE
    };
    let (painter, font) = (ui.painter().clone(), theme::bold(18.0));
    painter.rect(rect, 9, WELL, Stroke::new(1.2, rim), StrokeKind::Inside);
    let title = paint::line(&painter, name, theme::regular(12.5), MUTED, rect.width() - 10.0);
    paint::put(&painter, rect.min + vec2(8.0, 6.0), Align2::LEFT_TOP, title);
    let margin = egui::Margin { left: 8, right: 4, top: 21, bottom: 4 };
    let edit = TextEdit::singleline(&mut typed).id(id).char_limit(8).font(font.clone()).text_color(GOLD);
    let edit = edit.frame(egui::Frame::new().inner_margin(margin)).desired_width(rect.width());
    let mut shown = edit.show(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
    let after = shown.galley_pos + vec2(shown.galley.size().x + 3.0, shown.galley.size().y - 2.0);
    paint::text(&painter, after, Align2::LEFT_BOTTOM, unit, theme::regular(13.0), MUTED);
    let response = shown.response.response;
    clicks::take_every_click(&response);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
    paint::tooltip(&response, name, &tr!("gauge-tile-help"));
    // Typing replaces the figure.
    if response.has_focus() && (!had_focus || response.clicked() && typed == figure) {
        shown.state.cursor.set_char_range(Some(CCursorRange::two(shown.galley.begin(), shown.galley.end())));
        shown.state.store(ui.ctx(), id);
    }
    ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    if !response.lost_focus() || ui.input(|input| input.key_pressed(Key::Escape)) {
        return None;
    }
    // The Enter that ends typing must not press the gold button too.
    take_press(ui.ctx(), Modifiers::NONE, Key::Enter);
    typed.trim().replace(',', ".").parse::<f64>().ok().filter(|it| it.is_finite() && typed != figure)
}
