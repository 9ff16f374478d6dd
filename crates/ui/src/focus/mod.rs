//! Play by keyboard alone.
//!
//! egui's own focus goes from widget to widget, and is what a screen reader follows. A pointer is sent after it, so
//! that a focused control shows the previews and the tooltip that a mouse would get. On the mat that pointer is a
//! crosshair.

mod keyboard;
mod ring;

use egui::accesskit::Action;
use egui::response::Flags;
use egui::{Context, Id, Key, Order, Pos2, Rect, Response, Sense, Ui};
pub(crate) use keyboard::Keyboard;

use crate::floating;

/// The name under which a cover floats that the focus must not go behind.
pub const CURTAIN: &str = "curtain";

/// What a control at this place senses. Drags count, or the mat under it would take the press as its own.
pub fn sense(ui: &Ui, rect: Rect) -> Sense {
    // The curtain is no dialog, so egui would let the focus go behind it.
    let top = ui.ctx().layer_id_at(rect.center()).filter(|top| top.order != Order::Tooltip);
    let is_covered = top.is_some_and(|top| top == floating::layer(CURTAIN) && top != ui.layer_id());
    if is_covered { Sense::CLICK | Sense::DRAG } else { Sense::click_and_drag() }
}

/// An area that paints itself, takes clicks and drags, and can have the focus.
pub fn interact(ui: &Ui, rect: Rect, id: Id) -> Response {
    offer(ui.interact(rect, id, sense(ui, rect)))
}

/// Keeps a focused control in sight, and leaves Enter to the gold button unless [`Keyboard`] has made it a click.
pub(crate) fn offer(mut response: Response) -> Response {
    // `gained_focus` misses a move by the arrows, which egui makes between two frames.
    let is_new = |keyboard: &mut Keyboard| keyboard.scrolled_to.replace(response.id) != Some(response.id);
    if response.has_focus() && with_keyboard(&response.ctx, is_new) == Some(true) {
        response.scroll_to_me(None);
    }
    let is_only_enter = |input: &egui::InputState| {
        input.key_pressed(Key::Enter) && !input.has_accesskit_action_request(response.id, Action::Click)
    };
    if response.has_focus() && response.ctx.input(is_only_enter) {
        response.flags.remove(Flags::FAKE_PRIMARY_CLICKED);
    }
    response
}

fn with_keyboard<T>(ctx: &Context, change: impl FnOnce(&mut Keyboard) -> T) -> Option<T> {
    ctx.with_plugin(change)
}

/// Says which widget is the mat, and where its pieces are, in the order to visit them.
pub fn offer_mat(ctx: &Context, mat: Id, pieces: Vec<Pos2>) {
    with_keyboard(ctx, |keyboard| keyboard.mat = Some((mat, pieces)));
}

/// Leaves the next frame's keys as they are.
pub fn stand_back(ctx: &Context) {
    with_keyboard(ctx, |keyboard| keyboard.is_standing_back = true);
}

/// Whether a text field may take the keys unasked: nothing has them, and they are not on their way elsewhere.
pub(crate) fn is_free(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused().is_none())
        && with_keyboard(ctx, |keyboard| keyboard.settling == 0) != Some(false)
}

/// Whether the keys, and not the mouse, have the pointer.
pub fn has_pointer(ctx: &Context) -> bool {
    with_keyboard(ctx, |keyboard| keyboard.at.is_some()) == Some(true)
}

/// Takes the focus and the pointer off whatever they rest on.
pub fn put_away(ctx: &Context) {
    with_keyboard(ctx, |keyboard| keyboard.is_leaving = true);
    ctx.request_repaint();
}
