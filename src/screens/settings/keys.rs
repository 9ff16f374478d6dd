//! The list of controls in Settings, where a click and a key change one.

use bevy_egui::egui::{Align2, Context, Event, Key, Rect, Ui};

use crate::overlay::theme::{self, DANGER, GOLD, MUTED, RAISED, TEXT};
use crate::overlay::{Button, paint};
use crate::settings::{Control, Group, Keymap};
use crate::window::{chord_of, focus};
use crate::words::say;

const KEY_WIDTH: f32 = 170.0;

#[derive(Default)]
pub struct KeyPanel {
    group: Group,
    /// The control that the next key will go to.
    waiting: Option<Control>,
    refusal: Option<String>,
}

impl KeyPanel {
    /// Takes the key that is waited for, before anything else can act on it.
    pub fn listen(&mut self, ctx: &Context, keys: &mut Keymap) {
        let Some(control) = self.waiting else { return };
        focus::stand_back(ctx);
        let press = ctx.input_mut(|input| {
            let fresh = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if !is_modifier(*key));
            input.events.iter().position(fresh).map(|index| input.events.remove(index))
        });
        let Some(Event::Key { key, modifiers, .. }) = press else { return };
        self.refusal = match chord_of(key, modifiers).filter(|_| !modifiers.alt) {
            _ if key == Key::Escape => None,
            None => Some(say!("settings-key-fixed")),
            Some(chord) => {
                let taken = |other: Control| say!("settings-key-taken", key = chord.words(), control = other.name());
                keys.bind(control, chord).err().map(taken)
            }
        };
        self.waiting = self.waiting.filter(|_| self.refusal.is_some());
    }

    pub fn show(&mut self, ui: &Ui, mut room: Rect, keys: &mut Keymap) {
        let (painter, head) = (ui.painter(), paint::cut_top(&mut room, 24.0, 2.0));
        let title = paint::caption(painter, head.left_center(), Align2::LEFT_CENTER, &say!("settings-keys"), MUTED);
        let (note, ink) = match (&self.refusal, self.waiting) {
            (Some(refusal), _) => (refusal.clone(), DANGER),
            (None, Some(_)) => (say!("settings-key-waiting"), GOLD),
            (None, None) => (say!("settings-keys-note"), MUTED),
        };
        let line = paint::line(painter, &note, theme::regular(13.0), ink, head.right() - title.right() - 16.0);
        paint::describe(ui, paint::put(painter, head.right_center(), Align2::RIGHT_CENTER, line), "keys-note", &note);

        let names = ["settings-keys-general", "mat", "sa-poster-title", "free-title"];
        let tabs = paint::columns(paint::cut_top(&mut room, 40.0, 8.0), Group::ALL.len(), 6.0);
        for ((group, name), tab) in Group::ALL.into_iter().zip(names).zip(tabs) {
            if Button::new(say!(name)).chosen(group == self.group).clicked(ui, tab) {
                *self = Self { group, ..Self::default() };
            }
        }
        let group = self.group;
        for control in Control::ALL.into_iter().filter(|control| control.group() == group) {
            let (row, name) = (paint::cut_top(&mut room, 32.0, 4.5), control.name());
            let slot = row.with_min_x(row.right() - KEY_WIDTH);
            painter.hline(row.left()..=slot.left() - 8.0, row.bottom() + 2.0, (1.0, RAISED));
            let width = row.width() - KEY_WIDTH - 12.0;
            let line = paint::text_within(painter, row.left_center(), width, &name, theme::regular(14.5), TEXT);
            paint::describe(ui, line, ("control", control as u8), &name);
            let is_waiting = self.waiting == Some(control);
            let key = if is_waiting { say!("settings-key-press") } else { keys.chord(control).words() };
            if Button::new(key).chosen(is_waiting).clicked(ui, slot) {
                (self.waiting, self.refusal) = (Some(control).filter(|_| !is_waiting), None);
            }
        }
    }

    pub fn show_reset(&mut self, ui: &Ui, slot: Rect, keys: &mut Keymap) {
        let usual = Button::new(say!("settings-keys-reset")).enabled(*keys != Keymap::default());
        if usual.clicked(ui, slot) {
            (*keys, self.waiting, self.refusal) = (Keymap::default(), None, None);
        }
    }
}

fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}
