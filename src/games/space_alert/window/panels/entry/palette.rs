//! One card for each action, to click or drag onto a table game's boards.

use egui::{Id, PointerButton, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Action, Mode};
use rangeband_text::tr;
use rangeband_ui::{Button, Text, focus, layout, paint, space};

use crate::games::space_alert::text;
use crate::games::space_alert::window::keys::Stroke;
use crate::games::space_alert::window::panels::seats::HEADER;
use crate::games::space_alert::window::scene::faces;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Stroke(Stroke),
    Drag(Action),
}

pub fn show(ui: &mut Ui, title: &str, mode: Mode) -> Option<Touch> {
    ui.spacing_mut().item_spacing = vec2(space::TINY, 6.0);
    layout::line(ui, HEADER - 2.0, |ui| ui.add(Text::caption(title)));
    let actions = Action::WORDS.into_iter().map(|(action, _)| action).filter(|&it| mode.allows(it));
    let (plain, heroic): (Vec<_>, Vec<_>) = actions.partition(|action| !action.is_heroic());
    let mut touch = None;
    for (actions, size) in
        [(plain, vec2(46.0, 58.0)), (heroic, vec2(35.0, 48.0))].into_iter().filter(|(it, _)| !it.is_empty())
    {
        let fitting = (ui.available_width() + space::TINY) / actions.len() as f32 - space::TINY;
        let size = vec2(size.x.min(fitting.floor()), size.y);
        layout::line(ui, size.y, |ui| {
            for action in actions {
                let rect = ui.allocate_space(size).1;
                let response = focus::interact(ui, rect, Id::new(("palette", action.word())));
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, text::action(action)));
                faces::draw(ui.painter(), rect.expand(if response.hovered() { 1.5 } else { 0.0 }), action);
                paint::tooltip(&response, &text::action(action), &tr!("sa-enter-note"));
                if response.drag_started_by(PointerButton::Primary) {
                    touch = Some(Touch::Drag(action));
                } else if response.clicked() {
                    touch = Some(Touch::Stroke(Stroke::Lay(action)));
                }
            }
        });
    }
    let buttons = [
        ("sa-enter-empty", icon::SQUARE, Stroke::Skip),
        ("sa-enter-erase", icon::BACKSPACE, Stroke::Erase),
        ("sa-enter-trip", icon::EXCLAMATION_MARK, Stroke::Turn),
    ];
    let buttons =
        buttons.map(|(id, sign, stroke)| (stroke, Button::new(tr!(id)).icon(sign).help(tr!(&format!("{id}-help")))));
    layout::button_row(ui, space::COMPACT_CONTROL, buttons).map(Touch::Stroke).or(touch)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::space_alert::window::panels::tests::within;
    use crate::screens::tests::{can_press, click, harness};

    #[test]
    fn it_has_the_actions_of_the_mode_and_a_click_is_like_a_key() {
        let palette = &mut harness((Mode::Simulation, Vec::new()), |ui, (mode, touches)| {
            touches.extend(within(ui, [348.0, 400.0], |ui| show(ui, "Slot", *mode)));
        });
        assert!(!can_press(palette, "Battlebots") && !can_press(palette, "Heroic A"));
        click(palette, "C");
        palette.state_mut().0 = Mode::Mission;
        palette.run();
        ["Heroic A", "Tripped"].into_iter().for_each(|name| click(palette, name));
        assert_eq!(
            palette.state().1,
            [Stroke::Lay(Action::C), Stroke::Lay(Action::HeroicA), Stroke::Turn].map(Touch::Stroke)
        );
    }
}
