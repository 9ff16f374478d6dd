//! Keys and settings in words.

use rangeband_storage::settings::file::FORMAT;
use rangeband_storage::settings::{Chord, Control, SettingsError};

use crate::{faults, tr, try_message};

pub fn control(control: Control) -> String {
    tr!(&format!("control-{}", control.id))
}

/// As the player's own keyboard has it: "Ctrl+Maj+Z".
pub fn chord(chord: Chord) -> String {
    let name = |key: &str| try_message(&format!("key-{}", key.to_lowercase()), None).unwrap_or(key.to_owned());
    // On a Mac it is Cmd that makes a chord. The file says Ctrl on every system.
    let parts = chord.parts().map(|part| if part == "Ctrl" && cfg!(target_os = "macos") { "Cmd" } else { part });
    Vec::from_iter(parts.map(name)).join("+")
}

pub fn settings_error(error: &SettingsError) -> String {
    match error {
        SettingsError::SetAside(found, path) => {
            tr!("settings-set-aside", file = path.display().to_string(), faults = faults(found))
        }
        SettingsError::Newer(found) => tr!("settings-newer", found = found, known = FORMAT),
        SettingsError::Damaged(found) | SettingsError::OutOfReach(found) => {
            tr!("settings-unkept", faults = faults(found))
        }
    }
}
