//! Learns which letters the keyboard has under the left hand, for the controls that go by their place.

use bevy::prelude::{App, IntoScheduleConfigs, PreUpdate, Single};
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use egui::{Event, Key, Modifiers};
use rangeband_storage::settings::{self, PLACES};
use rangeband_ui::keys::chord_of;

pub(super) fn plugin(app: &mut App) {
    #[cfg(all(unix, not(target_os = "macos")))]
    ask_for_letters();
    app.add_systems(PreUpdate, learn_letters.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// A press tells both its place and its letter. That works on any system, and follows a change of layout.
fn learn_letters(input: Single<&EguiInput>) {
    for event in &input.events {
        if let Event::Key { key, physical_key: Some(place), pressed: true, modifiers: Modifiers::NONE, .. } = *event {
            learn(place.name(), key);
            // One of AZERTY's swaps gives the others away.
            if [(Key::Q, Key::A), (Key::A, Key::Q), (Key::W, Key::Z), (Key::Z, Key::W)].contains(&(place, key)) {
                for (place, key) in [("Q", Key::A), ("A", Key::Q), ("W", Key::Z)] {
                    learn(place, key);
                }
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
