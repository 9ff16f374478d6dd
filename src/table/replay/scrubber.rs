//! The bar that a replay is steered with.

use egui::{Align2, CursorIcon, Id, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, LINE, MUTED, OBJECTIVE, TEXT};

pub struct Scrubber<'a> {
    pub rounds: &'a [(usize, String)],
    pub face_down_since: Option<usize>,
    pub step: usize,
    pub last: usize,
    /// In a faulty save, the last step that can be played on from.
    pub sound: Option<usize>,
}

impl Scrubber<'_> {
    /// Gives the step that it is held at.
    pub fn show(&self, ui: &mut Ui) -> Option<usize> {
        let room = ui.allocate_space(ui.available_size()).1.shrink2(vec2(14.0, 0.0));
        let (painter, y, last) = (ui.painter(), room.top() + 13.0, self.last.max(1) as f32);
        let x = |step: usize| room.left() + room.width() * step as f32 / last;
        let track = |from: usize, to: usize| Rect::from_x_y_ranges(x(from)..=x(to), y - 3.0..=y + 3.0);
        painter.rect(track(0, self.last.max(1)), 3, INK, Stroke::new(1.0, LINE), egui::StrokeKind::Outside);
        painter.rect_filled(track(0, self.step), 3, GOLD);
        let (mut free, now) = (f32::MIN, self.rounds.iter().rposition(|(first, _)| *first <= self.step));
        for (index, (first, name)) in self.rounds.iter().enumerate() {
            painter.vline(x(*first), y + 5.0..=y + 10.0, Stroke::new(1.0, MUTED));
            let ink = if Some(index) == now { TEXT } else { MUTED };
            let label = paint::line(painter, name, theme::medium(12.0), ink, 120.0);
            let left = (x(*first) - 1.0).min(room.right() + 12.0 - label.size().x);
            if left > free {
                free = paint::put(painter, pos2(left, y + 20.0), Align2::LEFT_CENTER, label).right() + 10.0;
            }
        }
        let secret = self.face_down_since.map(|first| (first.saturating_sub(1), icon::EYE_SLASH, OBJECTIVE));
        for (from, sign, colour) in secret.into_iter().chain(self.sound.map(|sound| (sound, icon::WARNING, DANGER))) {
            painter.rect_filled(track(from, self.last), 3, colour);
            painter.circle(pos2(x(from), y), 10.0, INK, Stroke::new(1.5, colour));
            paint::icon(painter, pos2(x(from), y), sign, 13.0, colour);
        }
        painter.circle(pos2(x(self.step), y), 8.0, GOLD, Stroke::new(2.0, INK));
        let response =
            ui.interact(room.expand2(vec2(12.0, 2.0)), Id::new("replay-scrubber"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, tr!("replay-scrubber")));
        let at = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
        Some((((at.x - room.left()) / room.width() * last).round() as usize).min(self.last))
    }
}
