//! Key presses, and the player's controls that they work.

use egui::{Context, Event, Key, Modifiers};
use rangeband_storage::settings::{self, Chord, Control, KeyName};

/// Whether keys belong to the screen, and not to a text field or a dialog over it.
pub fn are_free(ctx: &Context) -> bool {
    !ctx.text_edit_focused() && ctx.memory(|memory| memory.top_modal_layer().is_none())
}

/// Takes a fresh press of a key.
pub fn take_press(ctx: &Context, wanted: Modifiers, wanted_key: Key) -> bool {
    take_fresh(ctx, |key, modifiers| key == wanted_key && modifiers.matches_exact(wanted))
}

/// Takes a fresh press of a control's key, even under a dialog.
pub fn take_control(ctx: &Context, control: Control) -> bool {
    take_fresh(ctx, |key, modifiers| !modifiers.alt && works(control, key, modifiers))
}

/// A key that is held down counts once, or Enter would run through a curtain and the choices behind it.
fn take_fresh(ctx: &Context, is_wanted: impl Fn(Key, Modifiers) -> bool) -> bool {
    ctx.input_mut(|input| {
        let found = input.events.iter().position(|event| {
matches!(*event, Event::Key { key, modifiers, pressed: true, repeat: false, .. } if is_wanted(key, modifiers))
});
        found.map(|index| input.events.remove(index)).is_some()
    })
}

/// Whether this is a control's key. Alt, and Shift without Ctrl, are left for the caller to read.
pub fn works(control: Control, key: Key, modifiers: Modifiers) -> bool {
    chord_of(key, modifiers).is_some_and(|chord| settings::in_force().keys.works(control, chord))
}

/// `None` for a key that no control can have.
pub fn chord_of(key: Key, modifiers: Modifiers) -> Option<Chord> {
    let key = KeyName::all().find(|name| Key::from_name(name.text()) == Some(key))?;
    Some(Chord { key, ctrl: modifiers.command, shift: modifiers.command && modifiers.shift })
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
