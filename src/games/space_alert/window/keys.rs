//! The keys that lay cards.

use bevy::prelude::{ButtonInput, KeyCode, Res, ResMut};
use bevy_egui::egui::{Event, Key};
use rangeband_space_alert::{Action, MemberId};

use super::Table;
use super::desk::Desk;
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

fn stroke(key: Key, shift: bool) -> Option<Stroke> {
    let either = |plain, heroic| Stroke::Lay(if shift { heroic } else { plain });
    Some(match key {
        Key::A => either(Action::A, Action::HeroicA),
        Key::B => either(Action::B, Action::HeroicB),
        Key::C => Stroke::Lay(Action::C),
        Key::R => either(Action::Bots, Action::HeroicBots),
        Key::ArrowLeft => Stroke::Lay(Action::Red),
        Key::ArrowRight => Stroke::Lay(Action::Blue),
        Key::ArrowUp | Key::ArrowDown => Stroke::Lay(Action::Lift),
        Key::M => Stroke::HeroicMove,
        Key::Space => Stroke::Skip,
        Key::Backspace | Key::Delete => Stroke::Erase,
        Key::T => Stroke::Turn,
        Key::P => Stroke::Pause,
        _ => return None,
    })
}

/// Digits go by position, since some layouts need Shift for them.
fn board(key: Key) -> Option<Stroke> {
    let index = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5].iter().position(|&digit| digit == key)?;
    Some(Stroke::Board(MemberId(index as u8)))
}

pub fn take_keys(
    canvas: Res<Canvas>,
    table: Res<Table>,
    mut desk: ResMut<Desk>,
    mut held: ResMut<ButtonInput<KeyCode>>,
) {
    if table.view().start.is_some() || desk.seat.is_none() || !canvas.has_keys() {
        return desk.strokes.clear();
    }
    // A lays a card here, so none of the four pans.
    [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD].into_iter().for_each(|key| held.reset(key));
    canvas.ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else { return true };
            let found = stroke(key, modifiers.shift).or_else(|| board(physical_key.unwrap_or(key)));
            let found = found.filter(|_| !modifiers.command && !modifiers.alt);
            desk.strokes.extend(found.filter(|_| !repeat));
            found.is_none()
        });
    });
    if !desk.strokes.is_empty() {
        canvas.animate();
    }
}
