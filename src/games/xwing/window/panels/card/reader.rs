//! An upgrade, a condition or a damage card at full size, with all its text.

use egui::{Align2, Context, Frame, Margin, Rect, ScrollArea, Shape, Stroke, Ui, pos2, vec2};
use rangeband_text::tr;
use rangeband_ui::theme::{GOLD, INK, MUTED, TEXT, mix};
use rangeband_ui::{Chip, Text, art, floating, layout, paint};
use rangeband_xwing::View;

use super::attached::{Attached, spent_name};
use super::surface::{self, MARGIN};
use crate::games::xwing::text;
use crate::games::xwing::window::pictures;

const NAME: &str = "small-card";
const WIDTH: f32 = 252.0;
const PICTURE: f32 = 118.0;
/// It ends this far above the pilot card's foot, which leaves the prompt and the log clear.
const CLEARANCE: f32 = 120.0;
const LEAST_ROOM: f32 = 320.0;

pub fn show_beside(ctx: &Context, pilot: Rect, view: &View, card: &Attached) {
    let (left, bottom) = (pilot.right() + 10.0, pilot.bottom().min(ctx.viewport_rect().bottom() - CLEARANCE - 16.0));
    let room = Rect::from_min_max(pos2(left, pilot.top().min(bottom - LEAST_ROOM)), pos2(left + WIDTH, bottom));
    floating::float(ctx, NAME, Align2::LEFT_TOP, room, |ui| show(ui, view, card));
    ctx.move_to_top(floating::layer(NAME));
}

fn show(ui: &mut Ui, view: &View, card: &Attached) {
    let (frame, is_spent) = (ui.painter().add(Shape::Noop), card.spent.is_some());
    let colour = if is_spent { mix(MUTED, INK, 0.3) } else { card.colour };
    ui.spacing_mut().item_spacing.y = 0.0;
    let picture = layout::row(ui, PICTURE);
    surface::backdrop(ui.painter(), picture, "cards/rays", colour);
    let centre = picture.center_bottom() - vec2(0.0, 60.0);
    ui.painter().circle(centre, 37.0, mix(INK, colour, 0.16), Stroke::new(2.0, colour));
    art::draw_turned(ui.painter(), card.art, centre, 52.0, 0.0, if is_spent { MUTED } else { TEXT });
    paint::describe(ui, picture, NAME, &tr!("xw-detail", name = &card.kind, text = &card.name));

    Frame::new().inner_margin(Margin { top: 0, ..Margin::same(MARGIN as i8) }).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.add(Text::subheading(&card.name).rows(2));
        let cost = card.upgrade.map(|upgrade| tr!("xw-points", points = upgrade.cost)).unwrap_or_default();
        layout::heading(ui, Text::caption(&card.kind).colour(card.colour), Text::note(cost));
        if let Some(spent) = card.spent {
            ui.add(Chip::dark(spent_name(spent), TEXT));
        }
        if let Some(side) = card.side_up() {
            ui.add(Chip::dark(side, GOLD));
        }
        for &(token, count) in &card.tokens {
            ui.add(Chip::dark(text::card_tokens(token, count), TEXT).art(pictures::of_card_token(token)));
        }
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            let texts =
                [text::card_text(view, card.card)].into_iter().chain(text::conditions_assigned(view, card.card));
            for words in texts.filter(|words| !words.is_empty()) {
                surface::show_on_ivory(ui, &words, is_spent);
            }
            if let Some((upgrade, side)) = card.upgrade.zip(card.side) {
                surface::show_on_ivory(ui, &text::named_side_text(upgrade, side.other()), true);
            }
            let held = view[card.card.ship].condition(card.card.card).and_then(|it| view.damage_card(it.holds?));
            let tokens = card.tokens.iter().map(|it| text::card_token_help(it.0));
            for words in tokens.chain(text::condition_facts(view, card.card)).chain(held.map(text::damage_text)) {
                ui.add(Text::note(words));
            }
        });
    });
    ui.painter().set(frame, surface::frame(ui.min_rect(), colour));
}
