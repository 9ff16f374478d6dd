//! Turns key presses into the player's controls, on any keyboard layout.

use bevy::prelude::{App, IntoScheduleConfigs, PreUpdate, Single};
use bevy_egui::egui::{Context, Event, Key, Modifiers};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::Canvas;
use crate::settings::{self, Chord, Control, KeyName, PLACES};

pub(super) fn plugin(app: &mut App) {
    #[cfg(all(unix, not(target_os = "macos")))]
    ask_for_letters();
    app.add_systems(PreUpdate, learn_letters.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// `None` for a key that no control can have.
pub fn chord_of(key: Key, modifiers: Modifiers) -> Option<Chord> {
    let key = KeyName::all().find(|name| Key::from_name(name.text()) == Some(key))?;
    Some(Chord { key, ctrl: modifiers.command, shift: modifiers.command && modifiers.shift })
}

impl Control {
    /// Whether this is its key. Alt, and Shift without Ctrl, are left for the caller to read.
    pub fn is(self, key: Key, modifiers: Modifiers) -> bool {
        chord_of(key, modifiers).is_some_and(|chord| settings::in_force().keys.works(self, chord))
    }

    /// Takes a fresh press of its key, even under a dialog.
    pub fn take(self, ctx: &Context) -> bool {
        ctx.input_mut(|input| {
            let found = input.events.iter().position(|event| {
                matches!(*event, Event::Key { key, modifiers, pressed: true, repeat: false, .. }
                    if !modifiers.alt && self.is(key, modifiers))
            });
            found.map(|index| input.events.remove(index)).is_some()
        })
    }
}

impl Canvas {
    /// Takes a fresh press of a control's key, if the screen has the keys.
    pub fn asked(&self, control: Control) -> bool {
        self.has_keys() && control.take(&self.ctx)
    }

    pub fn holds(&self, control: Control) -> bool {
        self.has_keys() && self.ctx.input(|input| input.keys_down.iter().any(|&key| control.is(key, input.modifiers)))
    }
}

/// A press tells both its place and its letter. That works on any system, and follows a change of layout.
fn learn_letters(input: Single<&EguiInput>) {
    for event in &input.events {
        if let Event::Key { key, physical_key: Some(place), pressed: true, modifiers: Modifiers::NONE, .. } = *event {
            learn(place.name(), key);
            // One of AZERTY's swaps gives the others away.
            if [(Key::Q, Key::A), (Key::A, Key::Q), (Key::W, Key::Z), (Key::Z, Key::W)].contains(&(place, key)) {
                [("Q", Key::A), ("A", Key::Q), ("W", Key::Z)].into_iter().for_each(|(place, key)| learn(place, key));
            }
        }
    }
}

fn learn(place: &str, key: Key) {
    if let Some((place, chord)) = PLACES.iter().position(|&it| it == place).zip(chord_of(key, Modifiers::NONE)) {
        settings::learn_letter(place, chord.key);
    }
}

/// X can tell the layout before any key is pressed.
#[cfg(all(unix, not(target_os = "macos")))]
fn ask_for_letters() -> Option<()> {
    use x11rb::protocol::xproto::ConnectionExt;
    const KEY_CODES: [u8; PLACES.len()] = [24, 25, 26, 38, 39, 40];
    let (server, _) = x11rb::connect(None).ok()?;
    for (place, code) in PLACES.into_iter().zip(KEY_CODES) {
        let symbol = *server.get_keyboard_mapping(code, 1).ok()?.reply().ok()?.keysyms.first()?;
        char::from_u32(symbol).and_then(|letter| Key::from_name(&letter.to_string())).inspect(|&key| learn(place, key));
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_a_file_may_name_can_be_pressed() {
        for name in KeyName::all() {
            let pressed = Key::from_name(name.text()).and_then(|key| chord_of(key, Modifiers::SHIFT));
            assert_eq!(pressed, Some(Chord { key: name, ctrl: false, shift: false }), "{}", name.text());
        }
        assert_eq!([Key::Enter, Key::Tab, Key::Num1].map(|key| chord_of(key, Modifiers::NONE)), [None; 3]);
    }
}
