//! The keys that lay cards.

use bevy::prelude::{Res, ResMut};
use egui::{Event, Key, Modifiers};
use rangeband_mat::Canvas;
use rangeband_space_alert::{Action, MemberId};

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
    if table.view().start.is_some() || panel_state.seat.is_none() || !canvas.has_keys() {
        return panel_state.strokes.clear();
    }
    canvas.ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else { return true };
            let found = board(physical_key.unwrap_or(key)).filter(|_| !modifiers.command);
            let found = stroke(key, modifiers).or(found).filter(|_| !modifiers.alt);
            panel_state.strokes.extend(found.filter(|_| !repeat));
            found.is_none()
        });
    });
    if !panel_state.strokes.is_empty() {
        canvas.animate();
    }
}
