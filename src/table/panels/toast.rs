//! A line of news that shows for a moment over the mat.

use std::time::Duration;

use bevy::prelude::*;
use egui::{Align2, Id, LayerId, Order, Stroke, StrokeKind, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Tone};
use rangeband_ui::theme::{self, RAISED, TEXT};
use rangeband_ui::{links, paint};

use super::TableLayout;
use crate::window::{Draw, FrameSet, Screen};

const SECONDS: f64 = 4.0;
/// Time to read a refusal, and then to reach its rule's number.
const SECONDS_WITH_LINK: f64 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_systems(Draw, show_toast.in_set(FrameSet::End));
}

#[derive(Resource, Default)]
pub struct Toast(Option<(Tone, String, f64)>);

impl Toast {
    pub fn show(&mut self, canvas: &Canvas, tone: Tone, text: String) {
        let seconds = if text::cited_rules(&text).next().is_some() { SECONDS_WITH_LINK } else { SECONDS };
        self.0 = Some((tone, text, canvas.now() + seconds));
        canvas.wake_after(Duration::from_secs_f64(seconds));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}

fn show_toast(canvas: Res<Canvas>, toast: Res<Toast>, layout: Res<TableLayout>, screen: Res<State<Screen>>) {
    let Some((tone, text, _)) = toast.0.as_ref().filter(|(.., until)| canvas.now() < *until) else { return };
    // It would cover the rule that it has just opened.
    if canvas.ctx.memory(|memory| memory.top_modal_layer().is_some()) && text::cited_rules(text).next().is_some() {
        return;
    }
    let layer =
        UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, Id::new("toast"))).max_rect(canvas.ctx.viewport_rect());
    let ui = Ui::new(canvas.ctx.clone(), Id::new("toast"), layer);
    let painter = ui.painter();
    let words = paint::paragraph(painter, text, theme::medium(15.0), TEXT, 620.0);
    let top = match screen.get() {
        Screen::Table => layout.top_bar.center_bottom() + vec2(0.0, 12.0),
        // Above the screen's title.
        _ => canvas.ctx.viewport_rect().center_top() + vec2(0.0, 8.0),
    };
    let rect = Align2::CENTER_TOP.anchor_size(top, words.size() + vec2(62.0, 22.0));
    painter.add(theme::SHADOW.as_shape(rect, 12));
    painter.rect(rect, 12, RAISED, Stroke::new(1.5, theme::colour(*tone)), StrokeKind::Inside);
    paint::describe(&canvas.ui("toast-text"), rect, "toast-text", text);
    let sign = match tone {
        Tone::Danger => icon::PROHIBIT,
        Tone::Good => icon::CHECK_CIRCLE,
        _ => icon::INFO,
    };
    paint::icon(painter, rect.left_center() + vec2(24.0, 0.0), sign, 20.0, theme::colour(*tone));
    links::put(&ui, rect.left_center() + vec2(44.0, 0.0), Align2::LEFT_CENTER, words);
}
