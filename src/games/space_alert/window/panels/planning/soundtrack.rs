//! The soundtrack as it is seen and heard: the countdown, the timeline, captions and alarms.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Mat};
use rangeband_space_alert::{Call, Element, Planning, Seconds, ThreatCard, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, SHIELD, TEXT, mix};
use rangeband_ui::{Button, paint};

use super::Clock;
use super::clock::is_real_time;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::scene::diagram::Diagram;
use crate::games::space_alert::window::sound::Alarm;
use crate::games::space_alert::window::{Table, lane_colour};
use crate::window::Speaker;

/// How long an announcement stays over the mat.
const CAPTION_SECONDS: u16 = 8;
const COUNTDOWN: u16 = 5;

fn seconds_left(planning: &Planning) -> Seconds {
    planning.phase_ends.get(planning.phase.index()).map_or(Seconds(0), |end| end.minus(planning.now.0))
}

fn sign(call: &Call) -> (&'static str, Color32) {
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
    canvas: Res<Canvas>,
    table: Res<Table>,
    panel_state: Res<PanelState>,
    mut clock: ResMut<Clock>,
    mut speaker: ResMut<Speaker>,
) {
    let (ui, view) = (canvas.ui("soundtrack"), table.view());
    let Some(planning) = view.being_planned() else { return };
    let (painter, panel) = (ui.painter(), panel_state.other_panel);
    paint::panel(painter, panel);
    let (left, end) = (seconds_left(planning), planning.phase_ends.last().copied().unwrap_or_default());
    let colour = if left.0 <= 20 { DANGER } else { TEXT };
    let figure =
        paint::text_within(painter, panel.min + vec2(16.0, 34.0), 110.0, &left.to_string(), theme::bold(38.0), colour);
    let (until, time) = (
        tr!("sa-left-in-phase", phase = planning.phase.number()),
        tr!("sa-time-of", now = planning.now.to_string(), end = end.to_string()),
    );
    paint::text_within(painter, panel.min + vec2(118.0, 25.0), 230.0, &until, theme::medium(14.5), TEXT);
    paint::text_within(painter, panel.min + vec2(118.0, 44.0), 230.0, &time, theme::regular(13.0), MUTED);
    paint::describe(&ui, figure, "clock", &time);

    let slot = |right: f32, width: f32| Rect::from_min_size(panel.right_top() + vec2(-right, 16.0), vec2(width, 36.0));
    let (sign, id) = if speaker.muted { (icon::SPEAKER_SLASH, "sa-unmute") } else { (icon::SPEAKER_HIGH, "sa-mute") };
    speaker.muted ^= Button::icon_only(sign, tr!(id)).clicked(&ui, slot(56.0, 40.0));
    let speed = Button::new(tr!("sa-clock-speed", speed = clock.time.speed())).help(tr!("sa-clock-speed-help"));
    if is_real_time(&table) && !table.people().is_empty() && speed.clicked(&ui, slot(172.0, 110.0)) {
        clock.time.change_speed();
    }
    draw_timeline(
        &ui,
        view,
        planning,
        Rect::from_min_size(panel.min + vec2(16.0, 88.0), vec2(panel.width() - 32.0, 8.0)),
    );
    let caption = planning.calls.last().map_or_else(|| tr!("sa-no-call-yet"), |(_, call)| text::call(view, call));
    let at = panel.left_bottom() + vec2(16.0, -22.0);
    let line = paint::text_within(painter, at, panel.width() - 32.0, &caption, theme::regular(14.0), TEXT);
    paint::describe(&ui, line, "caption", &caption);
}

/// The three phases, with a sign for each announcement so far.
fn draw_timeline(ui: &Ui, view: &View, planning: &Planning, bar: Rect) {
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
    for (index, (at, call)) in planning.calls.iter().enumerate() {
        if !matches!(
            call,
            Call::PhaseEndsIn { .. } | Call::PhaseEnded(_) | Call::TransferClosed | Call::CommunicationsRestored
        ) {
            let ((sign, colour), middle) = (sign(call), pos2(x(*at), bar.top() - 13.0));
            paint::icon(ui.painter(), middle, sign, 14.0, colour);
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

/// The alarm, and the words to speak. These leave out the card's name, which a file may have given.
fn sound_effect(view: &View, call: &Call) -> (Alarm, Option<String>) {
    let alarm = match *call {
        Call::Threat { ref card, turn, lane } => {
            let serious = ThreatCard::find(&view.cards, card).is_ok_and(|card| card.serious);
            let words = tr!("sa-spoken-threat", turn = turn, serious = u8::from(serious), lane = lane.word());
            return (if serious { Alarm::SeriousThreat } else { Alarm::Threat }, Some(words));
        }
        Call::Unconfirmed { .. } => Alarm::Unconfirmed,
        Call::IncomingData => Alarm::Data,
        Call::DataTransfer => Alarm::Transfer,
        Call::TransferClosed => return (Alarm::Closed, None),
        Call::CommunicationsDown => Alarm::Static,
        Call::CommunicationsRestored => Alarm::Restored,
        Call::PhaseEndsIn { .. } => Alarm::Warning,
        Call::PhaseEnded(_) => Alarm::PhaseEnd,
    };
    (alarm, Some(text::call(view, call)))
}

pub fn announce(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    mut clock: ResMut<Clock>,
    mut speaker: ResMut<Speaker>,
) {
    let view = table.view();
    let Some(planning) = &view.planning else { return };
    let (left, calls) = (seconds_left(planning).0, &planning.calls);
    if let Some((heard, then)) = clock.heard.replace((calls.len(), planning.now)) {
        // What was skipped over is not sounded.
        let fresh = calls.iter().skip(heard).filter(|(at, _)| at.plus(2) >= planning.now);
        for (alarm, words) in fresh.map(|(_, call)| sound_effect(view, call)) {
            speaker.announce(move |rate| alarm.samples(rate), words);
        }
        if clock.running && planning.now > then && (1..COUNTDOWN).contains(&left) {
            speaker.announce(|rate| Alarm::Tick.samples(rate), None);
        }
    }
    if view.start.is_some() {
        return;
    }
    let diagram = Diagram::new(&canvas, &mat);
    if planning.communications_down {
        for line in (0..mat.rect.height() as u16).step_by(6) {
            diagram.painter.hline(
                mat.rect.x_range(),
                mat.rect.top() + f32::from(line),
                Stroke::new(1.5, DANGER.gamma_multiply(0.1)),
            );
        }
    }
    if is_real_time(&table) && (1..=COUNTDOWN).contains(&left) {
        diagram.disc(pos2(322.0, 220.0), 62.0, INK, Stroke::new(3.0, DANGER));
        diagram.text(pos2(322.0, 220.0), Align2::CENTER_CENTER, &left.to_string(), 72.0, TEXT);
    }
    let fresh = calls.last().filter(|(at, _)| at.plus(CAPTION_SECONDS) > planning.now).map(|(_, call)| call);
    let lasting = planning.communications_down.then_some(&Call::CommunicationsDown);
    let Some(call) = fresh.or(lasting) else { return };
    let ((sign, colour), painter) = (sign(call), &diagram.painter);
    let words = paint::two_lines(painter, &text::call(view, call), theme::medium(17.0), TEXT, mat.rect.width() - 150.0);
    let middle = mat.rect.shrink2(vec2(words.size().x / 2.0 + 40.0, 30.0)).clamp(diagram.at(pos2(322.0, 418.0)));
    let banner = Rect::from_center_size(middle, words.size() + vec2(64.0, 20.0));
    painter.add(theme::SHADOW.as_shape(banner, 12));
    painter.rect(banner, 12, mix(INK, colour, 0.14), Stroke::new(2.0, colour), StrokeKind::Inside);
    paint::icon(painter, banner.left_center() + vec2(25.0, 0.0), sign, 22.0, colour);
    paint::put(painter, banner.left_center() + vec2(46.0, 0.0), Align2::LEFT_CENTER, words);
}
