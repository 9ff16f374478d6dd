//! The keys that lay cards.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Event, Key, Modifiers};
use rangeband_space_alert::{Action, MemberId};

use super::Table;
use super::desk::Desk;
use crate::settings::Control;
use crate::window::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Lay(Action),
    HeroicMove,
    /// On to the next slot.
    Skip,
    /// Empties this slot or, if it is empty, the one before.
    Erase,
    Turn,
    Board(MemberId),
    Pause,
}

fn stroke(key: Key, modifiers: Modifiers) -> Option<Stroke> {
    let either = |plain, heroic| Stroke::Lay(if modifiers.shift { heroic } else { plain });
    let controls = [
        (Control::LayA, either(Action::A, Action::HeroicA)),
        (Control::LayB, either(Action::B, Action::HeroicB)),
        (Control::LayC, Stroke::Lay(Action::C)),
        (Control::LayBots, either(Action::Bots, Action::HeroicBots)),
        (Control::HeroicMove, Stroke::HeroicMove),
        (Control::NextSlot, Stroke::Skip),
        (Control::TurnCard, Stroke::Turn),
        (Control::Pause, Stroke::Pause),
    ];
    let bound = controls.into_iter().find(|(control, _)| control.is(key, modifiers)).map(|(_, stroke)| stroke);
    bound.or(match key {
        _ if modifiers.command => None,
        Key::ArrowLeft => Some(Stroke::Lay(Action::Red)),
        Key::ArrowRight => Some(Stroke::Lay(Action::Blue)),
        Key::ArrowUp | Key::ArrowDown => Some(Stroke::Lay(Action::Lift)),
        Key::Backspace | Key::Delete => Some(Stroke::Erase),
        _ => None,
    })
}

/// Digits go by position, since some layouts need Shift for them.
fn board(key: Key) -> Option<Stroke> {
    let index = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5].iter().position(|&digit| digit == key)?;
    Some(Stroke::Board(MemberId(index as u8)))
}

pub fn take_keys(canvas: Res<Canvas>, table: Res<Table>, mut desk: ResMut<Desk>) {
    if table.view().start.is_some() || desk.seat.is_none() || !canvas.has_keys() {
        return desk.strokes.clear();
    }
    canvas.ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else { return true };
            let found = board(physical_key.unwrap_or(key)).filter(|_| !modifiers.command);
            let found = stroke(key, modifiers).or(found).filter(|_| !modifiers.alt);
            desk.strokes.extend(found.filter(|_| !repeat));
            found.is_none()
        });
    });
    if !desk.strokes.is_empty() {
        canvas.animate();
    }
}
