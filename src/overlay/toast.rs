//! A line of news that shows for a moment over the mat.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, LayerId, Order, Stroke, StrokeKind, vec2};
use egui_phosphor::regular as icon;

use super::theme::{self, RAISED, TEXT};
use super::{Frame, paint};
use crate::window::{Canvas, Draw, Pass};
use crate::words::Tone;

const SECONDS: f64 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_systems(Draw, show_toast.in_set(Pass::End));
}

#[derive(Resource, Default)]
pub struct Toast(Option<(Tone, String, f64)>);

impl Toast {
    pub fn say(&mut self, canvas: &Canvas, tone: Tone, text: String) {
        self.0 = Some((tone, text, canvas.now() + SECONDS));
        canvas.wake_after(Duration::from_secs_f64(SECONDS));
    }
}

fn show_toast(canvas: Res<Canvas>, toast: Res<Toast>, frame: Res<Frame>) {
    let Some((tone, text, _)) = toast.0.as_ref().filter(|(.., until)| canvas.now() < *until) else { return };
    let painter = canvas.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("toast")));
    let words = paint::paragraph(&painter, text, theme::medium(15.0), TEXT, frame.mat.width() - 170.0);
    let top = frame.mat.center_top() + vec2(0.0, 36.0);
    let rect = Align2::CENTER_TOP.anchor_size(top, words.size() + vec2(62.0, 22.0));
    painter.add(theme::SHADOW.as_shape(rect, 12));
    painter.rect(rect, 12, RAISED, Stroke::new(1.5, theme::colour(*tone)), StrokeKind::Inside);
    let sign = match tone {
        Tone::Danger => icon::PROHIBIT,
        Tone::Good => icon::CHECK_CIRCLE,
        _ => icon::INFO,
    };
    paint::icon(&painter, rect.left_center() + vec2(24.0, 0.0), sign, 20.0, theme::colour(*tone));
    paint::put(&painter, rect.left_center() + vec2(44.0, 0.0), Align2::LEFT_CENTER, words);
    paint::describe(&canvas.ui("toast"), rect, "toast-text", text);
}
