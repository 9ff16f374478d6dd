//! What a tournament game adds to the result: the margin of victory, and the dice of a Final Salvo.

use egui::{Sense, Ui, Vec2};
use rangeband_text::tr;
use rangeband_ui::theme::TEXT;
use rangeband_ui::{Text, art, layout, paint, space};
use rangeband_xwing::{Roll, Salvo, Side, View};

use crate::games::xwing::text;
use crate::games::xwing::window::colour;

const DIE: f32 = 30.0;

pub fn show(ui: &mut Ui, view: &View) {
    if let Some(margins) = view.margins_of_victory() {
        paint::tooltip(&ui.add(Text::caption(tr!("xw-margin"))), &tr!("xw-margin"), &tr!("xw-margin-help"));
        for (side, margin) in Side::BOTH.into_iter().zip(margins) {
            let score =
                tr!("xw-margin-score", side = text::side_name(view, side), points = view.points_destroyed(side));
            layout::heading(ui, Text::label(score).colour(colour(side)), Text::subheading(margin.to_string()));
        }
        ui.add_space(space::SMALL);
    }
    if let Some(Roll::Salvo(salvo)) = &view.last_roll {
        ui.add(Text::caption(tr!("xw-salvo")));
        Side::BOTH.into_iter().for_each(|side| show_dice(ui, view, salvo, side));
        ui.add_space(space::SMALL);
    }
}

fn show_dice(ui: &mut Ui, view: &View, salvo: &Salvo, side: Side) {
    ui.add(Text::label(text::salvo_result(view, salvo, side)).colour(TEXT));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for (place, face) in salvo.0[side.index()].iter().copied().map(text::attack_face).enumerate() {
            let slot = ui.allocate_exact_size(Vec2::splat(DIE), Sense::hover()).0;
            art::draw(ui.painter(), face.art, slot.center(), DIE);
            paint::describe(ui, slot, ("salvo", side.index(), place), &face.name);
        }
    });
}
