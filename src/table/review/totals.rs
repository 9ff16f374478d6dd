//! The words and figures round the plot: whose it is, the swing at hand, and the totals of the game.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{self, MUTED, TEXT};
use rangeband_ui::{Button, Text, layout, paint, space};

use crate::reviewing::{Account, signed};

/// `names` are those of the side that is shown and of the other. Says whether the other was asked for.
pub fn show_heading(ui: &mut Ui, [own, other]: &[String; 2]) -> bool {
    let switch = Button::new(tr!("review-switch", seat = other)).icon(icon::ARROWS_LEFT_RIGHT).without_surface();
    layout::line(ui, 24.0, |ui| {
        let title = |ui: &mut Ui| ui.add(Text::caption(tr!("lab-chance", seat = own)));
        layout::ends(ui, title, |ui| ui.add(switch.height(24.0)).clicked()).1
    })
}

/// The chance at the point that is shown, and what the swing that begins there does to it.
pub fn show_swing(ui: &mut Ui, chance: f64, swing: Option<Account>, headings: &[String; 5]) {
    let chance = Tone::Strong.on(text::percent(chance));
    let words = match swing {
        None => tr!("review-here", chance = chance),
        Some(Account { own, opponent, dice, to, .. }) => {
            let parts = headings[1..].iter().zip([own, opponent, dice]);
            let parts = parts.map(|(name, points)| format!("{name} {}", Tone::Strong.on(signed(points))));
            let after = Tone::Strong.on(text::percent(to));
            tr!("review-swing", before = chance, after = after, parts = Vec::from_iter(parts).join("  ·  "))
        }
    };
    ui.add(Text::note(words).rows(1));
}

/// The parts have the colours of their lines in the plot. `tones` and `margins` are those of the two sides' choices.
pub fn show(ui: &mut Ui, account: Account, headings: &[String; 5], tones: [Tone; 2], margins: [f64; 2]) {
    let (figures, [own, opponent]) = (account.figures(), tones.map(theme::colour));
    let help = [
        tr!("review-start-help"),
        tr!("review-choices-help", margin = text::margin(margins[0])),
        tr!("review-choices-help", margin = text::margin(margins[1])),
        tr!("review-dice-help"),
        tr!("review-result-help"),
    ];
    layout::rule(ui);
    let width = ui.available_width() - 4.0 * space::SMALL;
    layout::line(ui, 40.0, |ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        for (place, colour) in [TEXT, own, opponent, MUTED, TEXT].into_iter().enumerate() {
            layout::column(ui, width * if place % 4 == 0 { 0.125 } else { 0.25 }, |ui| {
                let cell = [Text::small(&headings[place]), Text::subheading(&figures[place]).colour(colour)];
                paint::tooltip(&layout::stack(ui, cell), &headings[place], &help[place]);
            });
        }
    });
}
