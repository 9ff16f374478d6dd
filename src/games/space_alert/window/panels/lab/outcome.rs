//! The exact odds of the boards as they lie.

use bevy::prelude::{Commands, Res, ResMut};
use egui::{Color32, Ui};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, BoardSlot, Command, MemberId, Odds, TableGame};
use rangeband_storage::settings::Control;
use rangeband_text::{percent, tr};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, TEXT};
use rangeband_ui::{Button, Icon, Panel, Text, layout, paint, space};

use super::coach::{Coach, Topic};
use super::{mean_if_safe, points, slots};
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::planning::ForecastAid;
use crate::games::space_alert::window::panels::strip;
use crate::games::space_alert::window::{Table, editor};
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;

const HEIGHT: f32 = 56.0;
const FIGURES_SHARE: f32 = 0.48;

struct Figure {
    name: String,
    value: String,
    ink: Color32,
    /// What the last change to the boards did to it.
    change: Option<(f64, String)>,
    help: String,
}

impl Figure {
    fn show(&self, ui: &mut Ui, is_stale: bool) {
        let shown = ui.scope(|ui| {
            Panel::well().margin(6.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing = egui::vec2(space::TINY, 0.0);
                layout::line(ui, 16.0, |ui| ui.add(Text::small(&self.name)));
                ui.multiply_opacity(if is_stale { 0.5 } else { 1.0 });
                layout::line(ui, HEIGHT - 28.0, |ui| {
                    ui.add(Text::heading(&self.value).colour(self.ink).rows(1));
                    if let Some((by, words)) = &self.change {
                        let (sign, colour) =
                            if *by > 0.0 { (icon::TREND_UP, GOOD) } else { (icon::TREND_DOWN, DANGER) };
                        ui.add(Icon { sign, size: 14.0, colour });
                        ui.add(Text::small(words).colour(colour));
                    }
                });
            })
        });
        let label = tr!("sa-score-part", name = &self.name, number = &self.value);
        paint::tooltip(&paint::describe(ui, shown.response.rect, ("figure", &self.name), &label), &label, &self.help);
    }
}

/// From each card's chance of being wasted.
fn waste_figure(chances: &[f64]) -> Figure {
    let sure = chances.iter().filter(|&&chance| chance == 1.0).count();
    let most = chances.iter().filter(|&&chance| chance > 0.0).count();
    Figure {
        name: tr!("sa-lab-wasted"),
        value: if sure == most { sure.to_string() } else { tr!("sa-lab-wasted-between", least = sure, most = most) },
        ink: match (sure, most) {
            (1.., _) => DANGER,
            (0, 1..) => GOLD,
            (0, 0) => TEXT,
        },
        change: None,
        help: tr!("sa-lab-wasted-help"),
    }
}

fn figures(odds: &Odds, before: Option<&Odds>, waste: &[f64]) -> [Figure; 3] {
    let (survival, mean) = (text::decimal(odds.survival()), mean_if_safe(odds));
    let safer = before.map(|before| survival - text::decimal(before.survival())).filter(|by| by.abs() >= 0.005);
    let gain = mean.zip(before.and_then(mean_if_safe)).map(|(now, then)| now - then).filter(|by| by.abs() >= 0.05);
    let spread = odds.scores.iter().map(|&(score, chance)| {
        let score = score.map_or_else(|| tr!("sa-lost"), text::signed);
        tr!("sa-lab-spread", score = score, chance = percent(text::decimal(chance)))
    });
    let is_safe = odds.mean().is_some();
    [
        Figure {
            name: tr!("sa-lab-survival"),
            value: percent(survival),
            ink: match mean {
                _ if is_safe => GOOD,
                Some(_) => GOLD,
                None => DANGER,
            },
            change: safer.map(|by| (by, percent(by.abs()))),
            help: tr!("sa-lab-survival-help"),
        },
        Figure {
            name: tr!(if is_safe || mean.is_none() { "sa-lab-mean" } else { "sa-lab-mean-if-safe" }),
            value: mean.map_or_else(|| tr!("sa-lab-no-mean"), points),
            ink: if mean.is_some() { TEXT } else { MUTED },
            change: gain.map(|by| (by, points(by))),
            help: Vec::from_iter(spread).join("\n"),
        },
        waste_figure(waste),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wish {
    Advice(Topic),
    Clear,
    Keep,
}

pub fn show_outcome(
    mut commands: Commands,
    canvas: Res<Canvas>,
    aid: Res<ForecastAid>,
    mut layout: ResMut<TableLayout>,
    mut panel_state: ResMut<PanelState>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut coach: ResMut<Coach>,
) {
    let Some(game) =
        table.view().being_entered().filter(|_| !panel_state.editing && panel_state.seat.is_some()).cloned()
    else {
        return;
    };
    let waste = Vec::from_iter(slots(&game.crew).filter_map(|(spot, action)| action.map(|_| aid.waste(spot))));
    let figures = aid.odds().map(|odds| figures(odds, aid.odds_before(), &waste));
    let wish = layout.show(strip("outcome"), |ui| show(ui, figures, aid.is_working(), coach.topic, !waste.is_empty()));
    match wish.flatten().or(canvas.asked(Control::HINT).then_some(Wish::Advice(Topic::Hint))) {
        Some(Wish::Advice(topic)) => coach.topic = Some(topic).filter(|&topic| coach.topic != Some(topic)),
        Some(Wish::Clear) => {
            let crew = vec![Board::default(); game.crew.len()];
            table.attempt(&canvas, &mut toast, Command::Enter(Box::new(TableGame { crew, ..game })));
            panel_state.cursor = BoardSlot { member: MemberId(0), slot: 1 };
        }
        Some(Wish::Keep) => editor::keep_as_scenario(&mut commands, &table),
        None => {}
    }
}

fn show(
    ui: &mut Ui,
    figures: Option<[Figure; 3]>,
    is_stale: bool,
    open: Option<Topic>,
    has_cards: bool,
) -> Option<Wish> {
    let button = |id: &str, sign| Button::new(tr!(id)).icon(sign).help(tr!(&format!("{id}-help")));
    let advice = |topic, id, sign| (Wish::Advice(topic), button(id, sign).chosen(open == Some(topic)));
    let buttons = [
        advice(Topic::Hint, "sa-lab-hint", icon::LIGHTBULB),
        advice(Topic::Best, "sa-lab-best", icon::MAGIC_WAND),
        (Wish::Clear, button("sa-lab-clear", icon::ERASER).enabled(has_cards)),
        (Wish::Keep, editor::keep_button()),
    ];
    layout::line(ui, HEIGHT, |ui| {
        layout::column(ui, (ui.available_width() * FIGURES_SHARE).floor(), |ui| match figures {
            Some(figures) => layout::columns(ui, figures.len(), 6.0, |index, ui| figures[index].show(ui, is_stale)),
            None => _ = layout::line(ui, HEIGHT, |ui| ui.add(Text::note(tr!("sa-lab-working")))),
        });
        layout::column(ui, ui.available_width(), |ui| layout::button_row(ui, HEIGHT, buttons))
    })
}

#[cfg(test)]
mod tests {
    use rangeband_space_alert::Fraction;

    use super::*;
    use crate::screens::tests::{can_press, click, harness, shows};

    #[test]
    fn the_strip_gives_the_odds_and_what_the_last_change_did_to_them() {
        let risky = Odds { scores: vec![(Some(2), Fraction::new(3, 4)), (None, Fraction::new(1, 4))] };
        let safe = Odds { scores: vec![(Some(5), 1.into())] };
        let strip = &mut harness(None, |ui, wish| {
            *wish = show(ui, Some(figures(&safe, Some(&risky), &[1.0, 0.5, 0.0])), false, None, false).or(*wish);
        });
        for words in ["Survival 100%", "25%", "Mean score +5", "+3", "Wasted cards 1 to 2"] {
            assert!(shows(strip, words), "{words}");
        }
        assert!(!can_press(strip, "Clear boards"));
        click(strip, "Best plan");
        assert_eq!(*strip.state(), Some(Wish::Advice(Topic::Best)));
    }
}
