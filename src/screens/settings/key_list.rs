//! The list of controls in Settings, where a click and a key change one.

use egui::{Context, Event, Key, Sides, Ui};
use rangeband_storage::settings::{Control, Group, Keymap};
use rangeband_text::{self as text, tr};
use rangeband_ui::keys::chord_of;
use rangeband_ui::layout::{self, choice_row};
use rangeband_ui::theme::{DANGER, GOLD, TEXT};
use rangeband_ui::{Button, Text, focus, space};

const KEY_WIDTH: f32 = 170.0;
const ROW: f32 = 32.0;

#[derive(Default)]
pub struct KeyList {
    group: Group,
    /// The control that the next key will go to.
    waiting: Option<Control>,
    refusal: Option<String>,
}

impl KeyList {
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
            None => Some(tr!("settings-key-fixed")),
            Some(chord) => {
                let taken = |other: Control| {
                    tr!("settings-key-taken", key = text::chord(chord), control = text::control(other))
                };
                keys.bind(control, chord).err().map(taken)
            }
        };
        self.waiting = self.waiting.filter(|_| self.refusal.is_some());
    }

    pub fn show(&mut self, ui: &mut Ui, keys: &mut Keymap) {
        let note = match (&self.refusal, self.waiting) {
            (Some(refusal), _) => Text::note(refusal).colour(DANGER),
            (None, Some(_)) => Text::note(tr!("settings-key-waiting")).colour(GOLD),
            (None, None) => Text::note(tr!("settings-keys-note")),
        };
        layout::heading(ui, Text::caption(tr!("settings-keys")), note);

        let controls = Control::all();
        let tabs = controls
            .chunk_by(|one, next| one.group == next.group)
            .map(|group| (group[0].group, Button::new(title(group[0].group))));
        if choice_row(ui, space::PANEL_CONTROL, &mut self.group, tabs) {
            (self.waiting, self.refusal) = (None, None);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for &control in controls.iter().filter(|control| control.group == self.group) {
            let is_waiting = self.waiting == Some(control);
            let key = if is_waiting { tr!("settings-key-press") } else { text::chord(keys.chord(control)) };
            let button = Button::new(key).chosen(is_waiting).min_width(KEY_WIDTH).height(ROW);
            let name = |ui: &mut Ui| ui.add(Text::body(text::control(control)).rows(1).colour(TEXT));
            if Sides::new().height(ROW).shrink_left().show(ui, name, |ui| ui.add(button)).1.clicked() {
                (self.waiting, self.refusal) = (Some(control).filter(|_| !is_waiting), None);
            }
            layout::rule(ui);
        }
    }

    pub fn reset(&mut self, keys: &mut Keymap) {
        (*keys, self.waiting, self.refusal) = (Keymap::default(), None, None);
    }
}

fn title(group: Group) -> String {
    tr!(match group {
        Group::General => "settings-keys-general",
        Group::Mat => "mat",
        Group::Game { title, .. } => title,
    })
}

fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}
