//! The keys that lay cards.

use bevy::prelude::{Res, ResMut};
use egui::{Event, Key, Modifiers};
use rangeband_mat::Canvas;
use rangeband_space_alert::{Action, MemberId};

use rangeband_ui::focus;

use super::Table;
use super::panel_state::PanelState;
use crate::games::space_alert::controls;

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
        (controls::LAY_A, either(Action::A, Action::HeroicA)),
        (controls::LAY_B, either(Action::B, Action::HeroicB)),
        (controls::LAY_C, Stroke::Lay(Action::C)),
        (controls::LAY_BOTS, either(Action::Bots, Action::HeroicBots)),
        (controls::HEROIC_MOVE, Stroke::HeroicMove),
        (controls::NEXT_SLOT, Stroke::Skip),
        (controls::TURN_CARD, Stroke::Turn),
        (controls::PAUSE, Stroke::Pause),
    ];
    let bound = controls
        .into_iter()
        .find(|(control, _)| rangeband_ui::keys::works(*control, key, modifiers))
        .map(|(_, stroke)| stroke);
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

pub fn take_keys(canvas: Res<Canvas>, table: Res<Table>, mut panel_state: ResMut<PanelState>) {
    let PanelState { strokes, key_cursors, held, is_in_play, .. } = &mut *panel_state;
    if table.view().start.is_some() || !*is_in_play || !canvas.has_keys() {
        key_cursors.iter_mut().for_each(|cursor| cursor.presses.clear());
        return strokes.clear();
    }
    // A stray key must not send the pointer off to a piece while the mouse carries a card.
    if held.is_some() && !focus::has_pointer(&canvas.ctx) {
        focus::stand_back(&canvas.ctx);
    }
    canvas.ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else { return true };
            let place = physical_key.unwrap_or(key);
            for cursor in key_cursors.iter_mut().filter(|_| !modifiers.command && !modifiers.alt) {
                if let Some(press) = cursor.group.press(place) {
                    cursor.presses.extend((!repeat || press.repeats()).then_some(press));
                    return false;
                }
            }
            let found = board(place).filter(|_| !modifiers.command);
            let found = stroke(key, modifiers).or(found).filter(|_| !modifiers.alt);
            // On a shared keyboard, a slip of the finger would lay a card for whoever has the mouse.
            strokes.extend(found.filter(|&it| !repeat && (key_cursors.is_empty() || it == Stroke::Pause)));
            found.is_none()
        });
    });
    if !strokes.is_empty() {
        canvas.animate();
    }
}
