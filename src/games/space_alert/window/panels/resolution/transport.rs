//! The strip that moves through the resolution.

use egui::{Align2, Id, Key, Modifiers, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::Turn;
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, TEXT};
use rangeband_ui::{Button, layout, paint, space};

pub struct Transport {
    /// 0 before the first step.
    pub turn: Turn,
    pub last: Turn,
    pub can_go_back: bool,
    pub can_go_on: bool,
    pub is_playing: bool,
    /// A way back to the boards.
    pub again: Option<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    TurnBack,
    Back,
    /// Starts or stops it.
    Play,
    TurnOn,
    /// The slider is held at this turn.
    Pull(Turn),
    Again,
}

impl Transport {
    pub fn keyed(&self, canvas: &Canvas) -> Option<Move> {
        let keys = [
            (Move::TurnBack, self.can_go_back, Modifiers::SHIFT, Key::ArrowLeft),
            (Move::Back, self.can_go_back, Modifiers::NONE, Key::ArrowLeft),
            (Move::Play, self.can_go_on, Modifiers::NONE, Key::Space),
            (Move::TurnOn, self.can_go_on, Modifiers::SHIFT, Key::ArrowRight),
        ];
        keys.into_iter().find(|&(_, can, modifiers, key)| can && canvas.pressed(modifiers, key)).map(|(it, ..)| it)
    }

    pub fn show(mut self, ui: &mut Ui) -> Option<Move> {
        let (sign, id) =
            if self.is_playing { (icon::PAUSE, "sa-replay-pause") } else { (icon::PLAY, "sa-replay-play") };
        let buttons = [
            (Move::TurnBack, icon::REWIND, "sa-replay-turn-back", self.can_go_back),
            (Move::Back, icon::SKIP_BACK, "sa-replay-back", self.can_go_back),
            (Move::Play, sign, id, self.can_go_on),
            (Move::TurnOn, icon::FAST_FORWARD, "sa-replay-turn-on", self.can_go_on),
        ];
        let again = self.again.take();
        let moves = |ui: &mut Ui| {
            let pressed = buttons.into_iter().filter(|&(it, sign, id, can)| {
                let button = Button::icon_only(sign, tr!(id)).repeats(it != Move::Play).enabled(can);
                ui.add(button.height(space::PANEL_CONTROL)).clicked()
            });
            let pressed = pressed.map(|(it, ..)| it).last();
            self.show_slider(ui).map(Move::Pull).or(pressed)
        };
        let press = |ui: &mut Ui| again.filter(|it| ui.add(it.clone().height(space::PANEL_CONTROL)).clicked());
        let (moved, again) = layout::line(ui, space::PANEL_CONTROL, |ui| layout::ends(ui, moves, press));
        again.map(|_| Move::Again).or(moved)
    }

    /// Gives the turn that it is held at.
    fn show_slider(&self, ui: &mut Ui) -> Option<Turn> {
        let room = ui.allocate_space(vec2(ui.available_width().min(490.0), space::PANEL_CONTROL)).1;
        let (painter, rect, y) = (ui.painter(), room.shrink2(vec2(space::MEDIUM, 0.0)), room.top() + 11.0);
        let x = |turn: Turn| rect.left() + rect.width() * f32::from(turn.max(1) - 1) / f32::from(self.last - 1);
        painter.hline(rect.x_range(), y, Stroke::new(4.0, LINE));
        painter.hline(rect.left()..=x(self.turn), y, Stroke::new(4.0, GOLD));
        for each in 1..=self.last {
            painter.circle_filled(
                pos2(x(each), y),
                4.0,
                if each <= self.turn { GOLD } else { theme::mix(LINE, MUTED, 0.4) },
            );
            let ink = if each == self.turn { TEXT } else { MUTED };
            paint::text(
                painter,
                pos2(x(each), y + 20.0),
                Align2::CENTER_CENTER,
                &each.to_string(),
                theme::medium(12.5),
                ink,
            );
        }
        if self.turn > 0 {
            painter.circle(pos2(x(self.turn), y), 8.0, GOLD, Stroke::new(2.0, INK));
        }
        let response = ui.interact(room, Id::new("scrubber"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, tr!("sa-replay-scrubber")));
        let at = response.interact_pointer_pos()?;
        (1..=self.last).min_by(|&a, &b| (x(a) - at.x).abs().total_cmp(&(x(b) - at.x).abs()))
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::games::space_alert::window::panels::tests::{drag, within};
    use crate::screens::tests::{can_press, click, harness};

    #[test]
    fn at_the_start_it_goes_only_forwards_and_the_slider_reaches_the_last_turn() {
        let strip = &mut harness(None, |ui, asked| {
            let again = Some(Button::new("Again"));
            let transport =
                Transport { turn: 0, last: 13, can_go_back: false, can_go_on: true, is_playing: false, again };
            *asked = within(ui, [882.0, 60.0], |ui| transport.show(ui)).or(*asked);
        });
        assert!(!can_press(strip, "Back a step") && !can_press(strip, "Back a turn"));
        for (name, wanted) in [("Let it play", Move::Play), ("On a turn", Move::TurnOn), ("Again", Move::Again)] {
            click(strip, name);
            assert_eq!(*strip.state(), Some(wanted));
        }
        let slider = strip.get_by_label("Turns").rect();
        drag(strip, slider.center(), slider.right_center());
        assert_eq!(*strip.state(), Some(Move::Pull(13)));
    }
}
