//! What the lists of forces and the builder are made of.

use egui::{Color32, Id, Rect, Sides, Tooltip, Ui, vec2};
use rangeband_ui::theme::SOFT;
use rangeband_ui::{Text, layout, space};

use super::Listing;

/// The room that a picture takes at the left of a listing.
pub const INDENT: f32 = 50.0;
const HEAD: f32 = 38.0;

/// A paragraph, unless there is nothing to say.
pub fn note(ui: &mut Ui, text: &str, colour: Color32) {
    if !text.is_empty() {
        ui.add(Text::note(text).colour(colour));
    }
}

pub fn subheading(ui: &mut Ui, text: &str) {
    layout::line(ui, 20.0, |ui| ui.add(Text::caption(text)));
}

/// A listing's picture, in the middle of this much room.
pub fn picture(ui: &mut Ui, listing: &Listing, room: egui::Vec2, width: f32) -> Rect {
    let rect = ui.allocate_space(room).1;
    if ui.is_rect_visible(rect) {
        (listing.picture)(ui.painter(), rect.center(), width);
    }
    rect
}

/// A card or a profile in full. `buttons` adds controls after its cost, from the right.
pub fn show_listing<R>(
    ui: &mut Ui,
    listing: &Listing,
    text: &str,
    [ink, cost_ink]: [Color32; 2],
    buttons: impl FnOnce(&mut Ui) -> R,
) -> R {
    let shown = ui.horizontal_top(|ui| {
        let picture = picture(ui, listing, vec2(INDENT, HEAD), 42.0);
        if let Some(tooltip) = listing.tooltip.as_ref().filter(|_| ui.rect_contains_pointer(picture)) {
            Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), Id::new("listing-picture"), picture)
                .show(|ui| tooltip(ui));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::TINY;
            let name = |ui: &mut Ui| {
                layout::stack(ui, [Text::strong(&listing.name).colour(ink), Text::small(&listing.figures)])
            };
            let cost = |ui: &mut Ui| {
                let answer = buttons(ui);
                ui.add_space(space::TINY);
                ui.add(Text::subheading(listing.cost.to_string()).colour(cost_ink));
                answer
            };
            let answer = Sides::new().height(HEAD).shrink_left().show(ui, name, cost).1;
            note(ui, text, SOFT);
            answer
        })
    });
    shown.inner.inner
}
