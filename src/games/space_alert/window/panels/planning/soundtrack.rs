//! The clock's strip: the time left, the timeline of announcements, the speed and the sound.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Call, Element, Planning, Seconds, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, RAISED, SHIELD, TEXT};
use rangeband_ui::{Button, Text, clickable, layout, paint, space};

use super::Clock;
use super::clock::is_real_time;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panels::strip;
use crate::games::space_alert::window::{Table, lane_colour};
use crate::table::panels::TableLayout;
use crate::window::Speaker;

/// The last seconds of a phase are counted aloud.
pub const COUNTDOWN: u16 = 5;
const HEIGHT: f32 = 38.0;
const SEGMENT: Vec2 = vec2(36.0, 28.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Switch {
    Speed(f64),
    Sound,
}

pub fn seconds_left(planning: &Planning) -> Seconds {
    planning.phase_ends.get(planning.phase.index()).map_or(Seconds(0), |end| end.minus(planning.now.0))
}

pub fn sign(call: &Call) -> (&'static str, Color32) {
    match *call {
        Call::Threat { lane, .. } => (icon::WARNING, lane_colour(lane)),
        Call::Unconfirmed { .. } => (icon::QUESTION, MUTED),
        Call::IncomingData => (icon::DOWNLOAD_SIMPLE, GOOD),
        Call::DataTransfer | Call::TransferClosed => (icon::ARROWS_LEFT_RIGHT, SHIELD),
        Call::CommunicationsDown => (icon::MICROPHONE_SLASH, DANGER),
        Call::CommunicationsRestored => (icon::MICROPHONE, GOOD),
        Call::PhaseEndsIn { .. } | Call::PhaseEnded(_) => (icon::TIMER, GOLD),
    }
}

pub fn show_soundtrack(
    table: Res<Table>,
    mut layout: ResMut<TableLayout>,
    mut clock: ResMut<Clock>,
    mut speaker: ResMut<Speaker>,
) {
    let Some(planning) = table.view().being_planned() else { return };
    let speed = (is_real_time(&table) && !table.people().is_empty()).then(|| clock.time.speed);
    match layout.show(strip("clock"), |ui| show(ui, table.view(), planning, speed, speaker.muted)).flatten() {
        Some(Switch::Speed(speed)) => clock.time.speed = speed,
        Some(Switch::Sound) => speaker.muted ^= true,
        None => {}
    }
}

fn show(ui: &mut Ui, view: &View, planning: &Planning, speed: Option<f64>, is_muted: bool) -> Option<Switch> {
    let (left, end) = (seconds_left(planning), planning.phase_ends.last().copied().unwrap_or_default());
    let (sign, id) = if is_muted { (icon::SPEAKER_SLASH, "sa-unmute") } else { (icon::SPEAKER_HIGH, "sa-mute") };

    let time = |ui: &mut Ui| {
        ui.add_space(space::SMALL);
        // Fixed widths keep the timeline still as the digits change.
        let figure = Text::title(left.to_string()).colour(if left.0 <= 20 { DANGER } else { TEXT });
        layout::column(ui, 84.0, |ui| layout::line(ui, HEIGHT, |ui| ui.add(figure)));
        layout::column(ui, 184.0, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Text::label(tr!("sa-left-in-phase", phase = planning.phase.number())));
            ui.add(Text::small(tr!("sa-time-of", now = planning.now.to_string(), end = end.to_string())));
        });
        show_timeline(ui, view, planning);
    };
    let press = |ui: &mut Ui| {
        let is_switched = ui.add(Button::flat(sign, tr!(id)).height(space::COMPACT_CONTROL)).clicked();
        speed.and_then(|speed| choose_speed(ui, speed)).map(Switch::Speed).or(is_switched.then_some(Switch::Sound))
    };
    layout::line(ui, HEIGHT + 2.0, |ui| layout::ends(ui, time, press).1)
}

/// A segment for each speed.
fn choose_speed(ui: &mut Ui, now: f64) -> Option<f64> {
    let (speeds, mut chosen) = (rangeband_host::Clock::SPEEDS, None);
    let rect = ui.allocate_space(vec2(SEGMENT.x * speeds.len() as f32 + 4.0, SEGMENT.y + 4.0)).1;
    paint::well(ui.painter(), rect);
    for ((speed, figure), place) in speeds.into_iter().zip(["×½", "×¾", "×1", "×1½", "×2"]).zip(0u8..) {
        let segment = Rect::from_min_size(rect.min + vec2(2.0 + SEGMENT.x * f32::from(place), 2.0), SEGMENT);
        let label = tr!("sa-clock-speed", speed = speed);
        let response = clickable(ui, segment, &label, true);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled((speed == now).into()));
        if speed == now || response.hovered() {
            ui.painter().rect_filled(segment, 8, if speed == now { LINE } else { RAISED });
        }
        let ink = if speed == now { TEXT } else { MUTED };
        paint::text(ui.painter(), segment.center(), Align2::CENTER_CENTER, figure, theme::bold(13.0), ink);
        paint::tooltip(&response, &label, "");
        chosen = chosen.or(response.clicked().then_some(speed));
    }
    chosen
}

/// The three phases, with a sign for each announcement so far.
fn show_timeline(ui: &mut Ui, view: &View, planning: &Planning) {
    let room = layout::row(ui, HEIGHT).shrink2(vec2(space::SMALL, 4.0));
    let bar = room.with_min_y(room.bottom() - 7.0);
    let end = planning.phase_ends.last().map_or(1, |end| end.0.max(1));
    let x = |at: Seconds| bar.left() + bar.width() * f32::from(at.0.min(end)) / f32::from(end);
    let mut start = bar.left();
    for &end in &planning.phase_ends {
        let phase = Rect::from_x_y_ranges(start..=x(end) - 3.0, bar.y_range());
        ui.painter().rect_filled(phase, 4, LINE);
        if x(planning.now) > start {
            ui.painter().rect_filled(phase.with_max_x(x(planning.now).min(phase.right())), 4, GOLD);
        }
        start = x(end);
    }
    ui.painter().circle(pos2(x(planning.now), bar.center().y), 7.0, GOLD, Stroke::new(2.0, INK));
    let mut free = f32::NEG_INFINITY;
    for (index, (at, call)) in planning.calls.iter().enumerate() {
        if !matches!(
            call,
            Call::PhaseEndsIn { .. } | Call::PhaseEnded(_) | Call::TransferClosed | Call::CommunicationsRestored
        ) {
            let ((sign, colour), middle) = (sign(call), pos2(x(*at).max(free).min(bar.right()), bar.top() - 15.0));
            // Announcements that come close together stand side by side.
            free = middle.x + 15.0;
            paint::icon(ui.painter(), middle, sign, 16.0, colour);
            let response = paint::describe(
                ui,
                Rect::from_center_size(middle, Vec2::splat(14.0)),
                ("call", index),
                &at.to_string(),
            );
            if response.hovered() {
                paint::tooltip(&response, &at.to_string(), &text::call(view, call));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::Command;

    use super::*;
    use crate::games::space_alert::window::panels::tests::{drill, within};
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn the_strip_gives_the_time_and_each_announcement_so_far_and_each_speed_is_one_click() {
        let view = drill("players: 2", [Command::Wait(Seconds(348))]).game().view(Viewer::Public);
        let strip = &mut harness(Vec::new(), |ui, pressed| {
            pressed.extend(within(ui, [882.0, 60.0], |ui| {
                show(ui, &view, view.planning.as_ref().unwrap(), Some(1.0), false)
            }));
        });
        assert!(shows(strip, "4:12") && shows(strip, "Mission clock 5:48 of 10:08"));
        assert!(strip.get_by_label("0:02").rect().right() < strip.get_by_label("5:00").rect().left());
        ["Speed 0.5×", "Speed 2×", "Turn the sound off"].into_iter().for_each(|name| click(strip, name));
        assert_eq!(*strip.state(), [Switch::Speed(0.5), Switch::Speed(2.0), Switch::Sound]);
    }
}
