//! The builder over another screen, for a force that is kept in something other than a file of its own.

use egui::{Context, Frame, Id, Key, Modal, Modifiers};
use rangeband_core::Seat;
use rangeband_storage::settings::Control;
use rangeband_ui::keys::{take_control, take_press};

use super::ForceCatalogue;
use super::builder::{Builder, Open};
use super::builder_panel::BuilderAction;

pub struct BuilderDialog<A: ForceCatalogue> {
    builder: Builder<A>,
    catalogue: A,
}

impl<A: ForceCatalogue> BuilderDialog<A> {
    pub fn new(catalogue: A, seat: Seat, force: A::Force) -> Self {
        let mut builder = Builder::new(&catalogue, seat, force, None);
        builder.is_kept = false;
        Self { builder, catalogue }
    }

    /// Gives the force if it was changed, and whether the builder was left.
    pub fn show(&mut self, ctx: &Context) -> (Option<A::Force>, bool) {
        let (Self { builder, catalogue }, is_typing) = (self, ctx.text_edit_focused());
        let (before, escaped) =
            (builder.force.clone(), !builder.is_asking && take_press(ctx, Modifiers::NONE, Key::Escape));
        let shown = Modal::new(Id::new("builder")).frame(Frame::NONE).show(ctx, |ui| {
            ui.set_min_size(ctx.viewport_rect().size());
            builder.show(ui, catalogue)
        });
        let undo = (!is_typing && take_control(ctx, Control::UNDO)).then_some(BuilderAction::Undo);
        let action = shown.inner.or(undo);
        if action.is_none() && !escaped {
            return (None, false);
        }
        ctx.request_repaint();
        // Esc shuts an open slot first. It counts even in a frame that has a change of its own.
        let mut is_left = escaped && builder.open == Open::Recruits;
        is_left |= action.and_then(|action| builder.carry_out(catalogue, action)).is_some();
        if escaped {
            builder.open(Open::Recruits);
        }
        (Some(builder.force.clone()).filter(|force| *force != before), is_left)
    }
}
