//! The keys that turn and nudge what is selected.

use egui::{Event, Key, Vec2};
use rangeband_storage::settings::Control;
use rangeband_ui::keys;

use super::TURN_STEP;
use crate::Canvas;

pub enum Press {
    Turn(f64),
    /// In nudges, along the screen's axes.
    Nudge(Vec2),
}

pub fn key_presses(canvas: &Canvas) -> Vec<Press> {
    let press = |event: &Event| {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
        let (degrees, units) = (if modifiers.alt { 1.0 } else { TURN_STEP }, if modifiers.shift { 10.0 } else { 1.0 });
        Some(match key {
            _ if keys::works(Control::TURN_LEFT, key, modifiers) => Press::Turn(-degrees),
            _ if keys::works(Control::TURN_RIGHT, key, modifiers) => Press::Turn(degrees),
            _ if modifiers.command => return None,
            Key::ArrowLeft => Press::Nudge(Vec2::LEFT * units),
            Key::ArrowRight => Press::Nudge(Vec2::RIGHT * units),
            Key::ArrowUp => Press::Nudge(Vec2::UP * units),
            Key::ArrowDown => Press::Nudge(Vec2::DOWN * units),
            _ => return None,
        })
    };
    if canvas.has_keys() {
        canvas.ctx.input(|input| input.events.iter().filter_map(press).collect())
    } else {
        Vec::new()
    }
}
