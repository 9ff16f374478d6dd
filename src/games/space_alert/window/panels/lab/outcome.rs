//! The exact odds of the boards as they lie.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, BoardSlot, Command, MemberId, Odds, TableGame};
use rangeband_storage::settings::Control;
use rangeband_text::{percent, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, MUTED, TEXT};
use rangeband_ui::{Button, paint};

use super::coach::{Coach, Topic};
use super::{mean_if_safe, points, slots};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::planning::ForecastAid;
use crate::table::panels::toast::Toast;

struct Figure {
    name: String,
    value: String,
    ink: Color32,
    /// What the last change to the boards did to it.
    change: Option<(f64, String)>,
    help: String,
}

impl Figure {
    fn show(&self, ui: &Ui, rect: Rect, is_stale: bool) {
        let mut painter = ui.painter().clone();
        paint::well(&painter, rect);
        paint::text_within(&painter, rect.min + vec2(11.0, 14.0), 140.0, &self.name, theme::regular(12.5), MUTED);
        painter.set_opacity(if is_stale { 0.5 } else { 1.0 });
        paint::text_within(&painter, rect.min + vec2(11.0, 39.0), 100.0, &self.value, theme::bold(26.0), self.ink);
        if let Some((by, words)) = &self.change {
            let (sign, ink) = if *by > 0.0 { (icon::TREND_UP, GOOD) } else { (icon::TREND_DOWN, DANGER) };
            let at = rect.right_top() + vec2(-9.0, 41.0);
            let words = paint::text(&painter, at, Align2::RIGHT_CENTER, words, theme::medium(12.5), ink);
            paint::icon(&painter, words.left_center() - vec2(9.0, 0.0), sign, 13.0, ink);
        }
        let label = tr!("sa-score-part", name = &self.name, number = &self.value);
        paint::tooltip(&paint::describe(ui, rect, ("figure", &self.name), &label), &label, &self.help);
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

pub fn show_outcome(
    canvas: Res<Canvas>,
    aid: Res<ForecastAid>,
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
    let ui = canvas.ui("outcome");
    let mut room =
        paint::titled_panel(ui.painter(), panel_state.other_panel, &tr!("sa-lab-outcome"), &tr!("sa-lab-exact"));
    let row = paint::cut_top(&mut room, 60.0, 6.0);
    let laid = Vec::from_iter(slots(&game.crew).filter_map(|(spot, action)| action.and(Some(spot))));
    match aid.odds() {
        Some(odds) => {
            let waste = Vec::from_iter(laid.iter().map(|&spot| aid.waste(spot)));
            for (figure, slot) in figures(odds, aid.odds_before(), &waste).iter().zip(paint::columns(row, 3, 6.0)) {
                figure.show(&ui, slot, aid.is_working());
            }
        }
        None => {
            let words = tr!("sa-lab-working");
            paint::text(ui.painter(), row.center(), Align2::CENTER_CENTER, &words, theme::regular(14.0), MUTED);
        }
    }

    let buttons = Vec::from_iter(paint::columns(room, 3, 6.0));
    let topics = [(Topic::Hint, "sa-lab-hint", icon::LIGHTBULB), (Topic::Best, "sa-lab-best", icon::MAGIC_WAND)];
    for ((topic, id, sign), &slot) in topics.into_iter().zip(&buttons) {
        let button = Button::new(tr!(id)).icon(sign).help(tr!(&format!("{id}-help")));
        let keyed = topic == Topic::Hint && canvas.asked(Control::HINT);
        if button.chosen(coach.topic == Some(topic)).clicked(&ui, slot) || keyed {
            coach.topic = Some(topic).filter(|&topic| coach.topic != Some(topic));
        }
    }
    let clear = Button::new(tr!("sa-lab-clear")).icon(icon::ERASER).help(tr!("sa-lab-clear-help"));
    if clear.enabled(!laid.is_empty()).clicked(&ui, buttons[2]) {
        let crew = vec![Board::default(); game.crew.len()];
        table.attempt(&canvas, &mut toast, Command::Enter(Box::new(TableGame { crew, ..game })));
        panel_state.cursor = BoardSlot { member: MemberId(0), slot: 1 };
    }
}
