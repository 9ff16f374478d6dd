//! What a seat is played with: the mouse, a group of keys or a phone.

use egui::{Align2, Color32, Id, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::theme::{self, INK, LINE, MUTED, RAISED, SOFT, TEXT, mix};
use rangeband_ui::{Chip, Text, clickable, paint};

use crate::games::space_alert::window::key_groups::KeyGroup;
use crate::table::editor::form;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    /// `None` is the mouse.
    Desk(Option<KeyGroup>),
    Phone,
}

fn name(keys: Option<KeyGroup>) -> String {
    tr!("sa-device", device = keys.map_or("Mouse".to_owned(), |group| format!("{group:?}")))
}

impl Device {
    /// Gives the keys, or the mouse, if another has been chosen for this player.
    pub fn show(self, ui: &mut Ui, who: &str, colour: Color32) -> Option<Option<KeyGroup>> {
        let Self::Desk(mut keys) = self else {
            let badge = ui.add(Chip::bright(tr!("sa-device", device = "Phone"), colour).icon(icon::DEVICE_MOBILE));
            paint::tooltip(&badge, &tr!("sa-on-phone", who = who), "");
            return None;
        };
        let (sign, ink) = if keys.is_some() { (icon::KEYBOARD, colour) } else { (icon::MOUSE_SIMPLE, SOFT) };
        let words = paint::line(ui.painter(), &name(keys), theme::bold(12.0), ink, f32::INFINITY);
        let (id, rect) = ui.allocate_space(vec2(words.size().x + 46.0, 21.0));
        let label = tr!("sa-device-of", who = who, device = name(keys));
        let response = clickable(ui, rect, &label, true);
        let rim = if response.hovered() { MUTED } else { mix(LINE, ink, 0.2) };
        ui.painter().rect(rect, 11, RAISED, Stroke::new(1.0, rim), StrokeKind::Inside);
        paint::icon(ui.painter(), rect.left_center() + vec2(14.0, 0.0), sign, 15.0, ink);
        paint::put(ui.painter(), rect.left_center() + vec2(25.0, 0.0), Align2::LEFT_CENTER, words);
        paint::icon(ui.painter(), rect.right_center() - vec2(11.0, 0.0), icon::CARET_DOWN, 12.0, MUTED);
        if response.hovered() {
            paint::tooltip(&response, &label, &keys.map_or_else(|| tr!("sa-device-help"), help));
        }
        let option = |keys: Option<KeyGroup>| {
            let with_caps = |group: KeyGroup| format!("{}   {}", name(keys), group.caps().join(" "));
            (keys, keys.map_or_else(|| name(None), with_caps))
        };
        let options = [None].into_iter().chain(KeyGroup::ALL.map(Some)).map(option);
        form::drop_list(ui, Id::new(("device", id)), &response, &mut keys, options).then_some(keys)
    }
}

fn help(group: KeyGroup) -> String {
    let [up, left, down, right, take, back] = group.caps();
    tr!("sa-keys-help", up = up, left = left, down = down, right = right, take = take, back = back)
}

/// A group's keys in a line, each with what it does now. Short of room, the keys stand alone.
pub fn show_keys(ui: &mut Ui, group: KeyGroup, uses: Option<[String; 2]>) {
    let (caps, mut whole) = (group.caps(), egui::Rect::NOTHING);
    let uses = uses.map_or([None, None], |uses| uses.map(Some));
    ui.spacing_mut().item_spacing.x = 2.0;
    for (keys, words) in [&caps[..4], &caps[4..5], &caps[5..]].into_iter().zip([None].into_iter().chain(uses)) {
        for cap in keys {
            let rect = ui.allocate_space(vec2(18.0, 18.0)).1;
            ui.painter().rect(rect, 4, INK, Stroke::new(1.0, mix(LINE, MUTED, 0.4)), StrokeKind::Inside);
            paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, cap, theme::bold(12.0), TEXT);
            whole |= rect;
        }
        if let Some(words) = words {
            ui.add_space(2.0);
            ui.add(Text::small(words).colour(SOFT));
        }
        ui.add_space(5.0);
    }
    let label = format!("{} {}", name(Some(group)), caps.join(" "));
    let response = paint::describe(ui, whole, ("keys", group), &label);
    if response.hovered() {
        paint::tooltip(&response, &label, &help(group));
    }
}
