//! The editor's two rows of which one part is chosen: the modes and the tabs.

use egui::{Align2, Rect, Response, Stroke, Ui, vec2};
use rangeband_text::Explanation;
use rangeband_ui::theme::{self, INK, LINE, MUTED, TEXT, mix};
use rangeband_ui::{clickable, layout, paint, space};

const SIGN: f32 = 26.0;
const PADDING: f32 = 16.0;

/// One part of the switch between the modes. Says whether it was newly chosen.
pub(super) fn pill(ui: &mut Ui, sign: &str, label: &str, is_chosen: bool, barred: Option<&Explanation>) -> bool {
    let ink = match barred {
        _ if is_chosen => INK,
        Some(_) => mix(MUTED, LINE, 0.4),
        None => MUTED,
    };
    let words = paint::line(ui.painter(), label, theme::medium(15.0), ink, f32::INFINITY);
    let rect = ui.allocate_space(vec2(words.size().x + SIGN + 2.0 * PADDING, space::COMPACT_CONTROL)).1;
    let response = segment(ui, rect, label, is_chosen, barred.is_none());
    if is_chosen || response.hovered() && barred.is_none() {
        ui.painter().rect_filled(rect, rect.height() / 2.0, if is_chosen { TEXT } else { LINE });
    }
    paint::icon(ui.painter(), rect.left_center() + vec2(PADDING + 9.0, 0.0), sign, 18.0, ink);
    paint::put(ui.painter(), rect.left_center() + vec2(PADDING + SIGN, 0.0), Align2::LEFT_CENTER, words);
    if let Some(reason) = barred {
        paint::reason_tooltip(&response, reason);
    }
    response.clicked() && !is_chosen && barred.is_none()
}

/// Gives the tab that was newly chosen.
pub(super) fn tabs<T: PartialEq>(ui: &mut Ui, chosen: T, tabs: [(T, String); 2]) -> Option<T> {
    let row = layout::row(ui, space::COMPACT_CONTROL);
    ui.painter().hline(row.x_range(), row.bottom(), Stroke::new(1.0, LINE));
    let (first, second) = row.split_left_right_at_fraction(0.42);
    let pressed = tabs.into_iter().zip([first, second]).filter(|((tab, label), rect)| {
        let response = segment(ui, *rect, label, *tab == chosen, true);
        let ink = if *tab == chosen || response.hovered() { TEXT } else { MUTED };
        let words = paint::line(ui.painter(), label, theme::medium(15.0), ink, rect.width() - space::SMALL);
        paint::put(ui.painter(), rect.center() - vec2(0.0, 3.0), Align2::CENTER_CENTER, words);
        if *tab == chosen {
            ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 3.0), 1.5, TEXT);
        }
        response.clicked() && *tab != chosen
    });
    let pressed = pressed.last().map(|((tab, _), _)| tab);
    ui.add_space(2.0);
    pressed
}

fn segment(ui: &Ui, rect: Rect, label: &str, is_chosen: bool, enabled: bool) -> Response {
    let response = clickable(ui, rect, label, enabled);
    if is_chosen {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(true.into()));
    }
    response
}
