//! Going home with the score so far, or choosing the next mission.

use egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Element, Level, NextMission, Ship, View};
use rangeband_text::tr;
use rangeband_ui::theme::{GOLD, SOFT};
use rangeband_ui::{Button, Panel, Text, layout, space};

use crate::games::space_alert::text::{self, campaign as words};

const HEIGHT: f32 = 160.0;
const CHOICE: f32 = 32.0;
const NAME_WIDTH: f32 = 150.0;

/// Says whether the crew goes home.
pub fn show(ui: &mut Ui, view: &View, next: &mut NextMission, can_act: bool) -> bool {
    let (Some(campaign), Some(repairs)) = (&view.campaign, view.repairs()) else { return false };
    let panel = || Panel::raised().margin(12.0).fill();
    layout::line(ui, HEIGHT, |ui| {
        ui.spacing_mut().item_spacing = vec2(space::SNUG, 6.0);
        let third = (ui.available_width() - 2.0 * space::SNUG) / 3.0;
        let goes_home = layout::column(ui, third, |ui| {
            panel().titled(ui, &tr!("sa-score-so-far"), "", |ui| show_home(ui, view, can_act))
        });
        layout::column(ui, ui.available_width(), |ui| {
            panel().titled(ui, &words::mission(campaign.number + 1), &tr!("sa-campaign-next-note"), |ui| {
                for (id, level) in
                    [("sa-new-common", &mut next.common_threats), ("sa-new-serious", &mut next.serious_threats)]
                {
                    let levels = Level::ALL.iter().map(|&level| {
                        let button = Button::new(tr!(&format!("sa-new-{level:?}")));
                        (level, button.help(tr!(&format!("sa-new-{level:?}-note"))).enabled(can_act))
                    });
                    choose(ui, tr!(id), level, levels);
                }
                if repairs.left().disabled_squads == 1 {
                    let lockers =
                        Ship::LOCKERS.map(|it| (it, Button::new(tr!("sa-room", station = it.word())).enabled(can_act)));
                    choose(ui, tr!("sa-campaign-lone-squad"), &mut next.lone_squad, lockers);
                } else {
                    let id = if repairs.left().disabled_squads == 0 {
                        "sa-campaign-both-squads"
                    } else {
                        "sa-campaign-no-squad"
                    };
                    layout::line(ui, CHOICE, |ui| ui.add(Text::note(tr!(id)).rows(1)));
                }
            });
        });
        goes_home
    })
}

fn choose<T: PartialEq>(ui: &mut Ui, name: String, chosen: &mut T, choices: impl IntoIterator<Item = (T, Button)>) {
    layout::line(ui, CHOICE, |ui| {
        layout::column(ui, NAME_WIDTH, |ui| layout::line(ui, CHOICE, |ui| ui.add(Text::label(name))));
        layout::column(ui, ui.available_width(), |ui| layout::choice_row(ui, CHOICE, chosen, choices));
    });
}

fn show_home(ui: &mut Ui, view: &View, can_act: bool) -> bool {
    let score = view.campaign.as_ref().and_then(|campaign| campaign.score()).unwrap_or_default();
    let (threats, total) = (score.destroyed + score.survived, text::signed(score.total()));
    let parts = [
        ("sa-campaign-sum-threats", threats),
        ("sa-campaign-sum-window", score.window),
        ("sa-campaign-sum-penalties", score.total() - threats - score.window),
    ];
    layout::line(ui, 2.0 * CHOICE + 6.0, |ui| {
        ui.add(Text::headline(&total).colour(GOLD));
        ui.add_space(space::TINY);
        layout::stack(
            ui,
            parts.map(|(id, points)| Text::note(tr!(id, points = text::signed(points))).colour(SOFT).rows(1)),
        );
    });
    let home =
        Button::new(tr!("sa-campaign-go-home", score = total)).icon(icon::HOUSE).help(tr!("sa-campaign-go-home-help"));
    ui.add(home.enabled(can_act).min_width(f32::INFINITY).height(CHOICE)).clicked()
}
