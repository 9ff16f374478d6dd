//! A ship's four figures, and its action bar.

use egui::{Align2, Color32, Frame, Margin, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOOD, MUTED, SHIELD, TEXT, WELL, hex, mix};
use rangeband_ui::{art, paint};
use rangeband_xwing::{BarAction, Ship};

use crate::games::xwing::text;

pub const HULL: Color32 = hex(0xFFF1D0);
const GAP: f32 = 4.0;

pub fn action_art(action: BarAction) -> &'static str {
    match action {
        BarAction::Focus => "xwing/focus",
        BarAction::Evade => "xwing/evade",
        BarAction::Lock => "xwing/lock",
        BarAction::Cloak => "xwing/cloak",
        BarAction::BarrelRoll => "cards/barrel-roll",
        BarAction::Boost => "cards/boost",
        BarAction::Jam => "cards/jam",
        BarAction::Reinforce => "cards/reinforce",
        BarAction::Coordinate => "cards/coordinate",
        BarAction::Reload => "cards/reload",
        BarAction::Slam => "cards/slam",
        BarAction::RotateArc => "cards/rotate-arc",
    }
}

pub fn show_figures(ui: &mut Ui, ship: &Ship) {
    let left = |now: u8| if ship.is_destroyed() { 0 } else { now };
    let figures = [
        (tr!("xw-card-attack"), "cards/attack", DANGER, ship.attack, None),
        (tr!("xw-card-agility"), "cards/agility", GOOD, ship.agility, None),
        (tr!("xw-card-hull"), "cards/hull", HULL, left(ship.hull), Some(ship.max_hull)),
        (
            tr!("xw-card-shields"),
            "cards/shields",
            SHIELD,
            left(ship.shields),
            Some(ship.max_shields).filter(|&it| it > 0),
        ),
    ];
    let size = vec2((ui.available_width() - 3.0 * GAP) / 4.0, 48.0).floor();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for (name, sign, ink, now, most) in figures {
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            draw_figure(ui, rect, (&name, sign, ink), now, most);
            let figure = most.map_or(now.to_string(), |most| tr!("xw-score", count = now, wanted = most));
            let label = tr!("xw-detail", name = name, text = figure);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
        }
    });
}

fn draw_figure(ui: &Ui, rect: Rect, (name, sign, ink): (&str, &str, Color32), now: u8, most: Option<u8>) {
    const SIGN: f32 = 17.0;
    let painter = ui.painter();
    painter.rect(rect, 8, WELL, Stroke::new(1.0, mix(WELL, ink, 0.35)), StrokeKind::Inside);
    let most = most.map_or(String::new(), |most| format!("/{most}"));
    let most = paint::line(painter, &most, theme::medium(12.0), MUTED, f32::INFINITY);
    let now = paint::line(painter, &now.to_string(), theme::bold(22.0), ink, rect.width() - SIGN - most.size().x - 2.0);
    let left = pos2(rect.center().x - (SIGN + now.size().x + most.size().x) / 2.0, rect.top() + 17.0);
    art::draw_turned(painter, sign, left + vec2(7.0, 0.0), SIGN, 0.0, ink);
    let end = paint::put(painter, left + vec2(SIGN, 0.0), Align2::LEFT_CENTER, now).right_center();
    paint::put(painter, end + vec2(0.0, 3.5), Align2::LEFT_CENTER, most);
    let name = paint::line(painter, name, theme::regular(12.0), MUTED, rect.width() - 2.0);
    paint::put(painter, rect.center_bottom() - vec2(0.0, 11.0), Align2::CENTER_CENTER, name);
}

pub fn show_actions(ui: &mut Ui, ship: &Ship) {
    if ship.bar_actions().next().is_none() {
        return;
    }
    Frame::new().fill(WELL).corner_radius(8).inner_margin(Margin::symmetric(9, 4)).show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(9.0, 1.0);
            for action in ship.bar_actions() {
                let name = text::bar_action_name(action);
                let words = paint::line(ui.painter(), &name, theme::medium(13.0), TEXT, f32::INFINITY);
                let (rect, response) = ui.allocate_exact_size(vec2(words.size().x + 21.0, 20.0), Sense::hover());
                art::draw(ui.painter(), action_art(action), rect.left_center() + vec2(8.5, 0.0), 17.0);
                paint::put(ui.painter(), rect.right_center(), Align2::RIGHT_CENTER, words);
                let label = tr!("xw-detail", name = tr!("xw-act-title"), text = &name);
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
                if response.hovered() {
                    paint::tooltip(&response, &name, &text::bar_action_help(action));
                }
            }
        });
    });
}
