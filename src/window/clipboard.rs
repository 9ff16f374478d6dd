//! The system's clipboard. bevy_egui's own support would bring in image formats and Wayland.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use egui::{Context, Event, Key, OutputCommand};
use rangeband_mat::Canvas;

use super::{Draw, FrameSet};

pub(super) fn plugin(app: &mut App) {
    let reading = read_chords.after(super::input::InputFixes).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, reading).add_systems(Draw, copy_from_fields.after(FrameSet::End));
}

/// It stays open, since under X11 what we copied lasts only as long as it does.
static OPEN: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

/// Closing it gives what we copied to the desktop's clipboard manager, so that it outlasts the program.
pub(super) fn hand_over() {
    drop(OPEN.lock().unwrap_or_else(PoisonError::into_inner).take());
}

fn with_clipboard<T>(work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    *open = open.take().or_else(|| arboard::Clipboard::new().ok());
    work(open.as_mut()?).ok()
}

pub fn text() -> Option<String> {
    with_clipboard(arboard::Clipboard::get_text).filter(|text| !text.trim().is_empty())
}

/// Whether it worked.
pub fn copy(text: &str) -> bool {
    with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
}

/// Takes what was pasted in this frame, before a text field does.
pub fn take_pasted(ctx: &Context, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    ctx.input_mut(|input| {
        let found = input.events.iter().position(|event| matches!(event, Event::Paste(text) if is_wanted(text)))?;
        if let Event::Paste(text) = input.events.remove(found) { Some(text) } else { None }
    })
}

fn read_chords(mut input: Single<&mut EguiInput>) {
    let meant = Vec::from_iter(input.events.iter().filter_map(|event| match *event {
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } if modifiers.command => match key {
            Key::C => Some(Event::Copy),
            Key::X => Some(Event::Cut),
            Key::V => text().map(Event::Paste),
            _ => None,
        },
        _ => None,
    }));
    input.events.extend(meant);
}

fn copy_from_fields(canvas: Res<Canvas>) {
    for command in canvas.ctx.output(|output| output.commands.clone()) {
        if let OutputCommand::CopyText(text) = command {
            copy(&text);
        }
    }
}
