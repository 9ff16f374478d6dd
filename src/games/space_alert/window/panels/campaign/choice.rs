//! The campaign on the new-game screens.

use egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{CAMPAIGN_MISSIONS, PlanningSettings};
use rangeband_text::tr;
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Button, Icon, Picture, Text, layout, space};

use super::log::BACKDROP;

const SWITCH_WIDTH: f32 = 344.0;
const PICTURE_WIDTH: f32 = 344.0;

/// One mission or a campaign, at the head of the soundtracks' panel.
pub fn choose_length(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let lengths = [
        (false, Button::new(tr!("sa-campaign-single")).icon(icon::WAVEFORM)),
        (true, Button::new(tr!("sa-campaign-three")).icon(icon::PATH)),
    ];
    layout::line(ui, space::COMPACT_CONTROL, |ui| {
        layout::column(ui, SWITCH_WIDTH, |ui| {
            layout::choice_row(ui, space::COMPACT_CONTROL, &mut briefing.campaign, lengths)
        });
        let note = if briefing.campaign { "sa-campaign-new-note" } else { "sa-new-soundtrack-note" };
        ui.add(Text::note(tr!(note)).rows(1));
    });
    if briefing.campaign {
        briefing.soundtrack = None;
    }
}

/// What a campaign is, in room of this height.
pub fn show_outline(ui: &mut Ui, height: f32) {
    let points = [(icon::ROCKET_LAUNCH, "fly"), (icon::WRENCH, "repair"), (icon::TROPHY, "score")];
    layout::line(ui, height, |ui| {
        ui.add(Picture::new(BACKDROP, vec2(PICTURE_WIDTH, height)));
        ui.add_space(space::MEDIUM);
        layout::column(ui, ui.available_width(), |ui| {
            let row = ((height + space::SMALL) / points.len() as f32 - space::SMALL).floor();
            for (sign, point) in points {
                layout::line(ui, row, |ui| {
                    ui.add(Icon { sign, size: 34.0, colour: GOLD });
                    ui.add_space(space::SMALL);
                    let title = Text::subheading(tr!(&format!("sa-campaign-new-{point}"), most = CAMPAIGN_MISSIONS));
                    layout::stack(ui, [title, Text::body(tr!(&format!("sa-campaign-new-{point}-how"))).rows(2)]);
                });
            }
        });
    });
}
