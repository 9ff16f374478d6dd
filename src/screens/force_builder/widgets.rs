//! What the lists of forces and the builder are made of.

use egui::{Align2, Color32, Id, Rect, Sense, Sides, Tooltip, Ui, WidgetInfo, WidgetType, vec2};
use rangeband_ui::theme::{self, SOFT};
use rangeband_ui::{Text, art, layout, paint, space};

use super::Listing;

/// The room that a picture takes at the left of a listing.
const INDENT: f32 = 50.0;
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

/// One row of small pictures. Those that have no room are left out.
fn show_signs(ui: &mut Ui, listing: &Listing) {
    const SIGN: f32 = 17.0;
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), SIGN), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &listing.figures));
    let mut at = row.left_center();
    for sign in &listing.signs {
        let figure = paint::line(ui.painter(), &sign.figure, theme::bold(14.0), sign.ink, f32::INFINITY);
        let width = SIGN + figure.size().x + if sign.figure.is_empty() { space::TINY } else { space::SNUG };
        if at.x + SIGN > row.right() {
            break;
        }
        art::draw_turned(ui.painter(), sign.art, at + vec2(SIGN / 2.0, 0.0), SIGN, 0.0, sign.ink);
        paint::put(ui.painter(), at + vec2(SIGN + 1.0, 0.0), Align2::LEFT_CENTER, figure);
        let room = row.with_min_x(at.x).with_max_x(at.x + width);
        if ui.rect_contains_pointer(room) {
            Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), Id::new("listing-sign"), room)
                .show(|ui| ui.add(Text::label(&sign.name)));
        }
        at.x += width;
    }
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
                let name = Text::strong(&listing.name).colour(ink);
                if listing.signs.is_empty() {
                    layout::stack(ui, [name, Text::small(&listing.figures)]);
                    return;
                }
                layout::column(ui, ui.available_width(), |ui| {
                    ui.add(name);
                    show_signs(ui, listing);
                });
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
