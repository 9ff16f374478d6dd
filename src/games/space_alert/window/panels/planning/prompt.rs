//! The prompt while planning: the latest announcement, what to do, and the buttons that move the clock.

use std::f32::consts::TAU;

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Seats;
use rangeband_space_alert::{Call, MemberId, Planning, Seconds, SpaceAlert, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, INK, LINE, SHIELD, TEXT};
use rangeband_ui::{Button, Icon, paint};

use super::Clock;
use super::clock::{awaited_givers, is_real_time};
use super::soundtrack::{COUNTDOWN, seconds_left, sign};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::key_groups::KeyGroup;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::table::Hint;
use crate::table::panels::{Prompt, TableLayout};

/// How long an announcement has the prompt's first line.
const NEWS_SECONDS: u16 = 8;

pub fn show_prompt(
    hint: Res<Hint<SpaceAlert>>,
    table: Res<Table>,
    panel_state: Res<PanelState>,
    mut layout: ResMut<TableLayout>,
    mut clock: ResMut<Clock>,
) {
    let view = table.view();
    let Some(planning) = view.being_planned().filter(|_| panel_state.is_in_play) else { return };
    let (real_time, member) = (is_real_time(&table), panel_state.cursor.member);
    let player = panel_state.seat.map(|seat| planning.players[seat.index()]);
    let givers = if real_time && clock.running { awaited_givers(&table, &panel_state, &clock) } else { Seats::NONE };
    let may_give = panel_state.desk.iter().any(|seat| planning.players[seat.index()].gift.is_none());
    let last_call = matches!(planning.calls.last(), Some((_, Call::PhaseEndsIn { seconds: ..=5, .. })));
    let awaited = panel_state.thinker.filter(|_| clock.skipping || player.is_some_and(|player| player.done));
    let id = match () {
        () if awaited.is_some() => "sa-prompt-crewmate",
        () if clock.running && hint.plan().is_some() => "sa-prompt-hinted",
        () if planning.transfer_open && may_give => "sa-prompt-give",
        () if real_time && !clock.running && planning.now == Seconds(0) => "sa-prompt-start",
        () if real_time && !clock.running => "sa-prompt-paused",
        () if player.is_none() => "sa-prompt-phones",
        () if last_call && planning.open_phase(member) == planning.phase => "sa-prompt-last-call",
        () if planning.is_android(member) && !planning.is_solo() => "sa-prompt-android",
        () => "sa-prompt-lay",
    };
    let (first, last) = planning.open_phase(member).turns().into_inner();
    let who = text::Names::of(view).member(awaited.map_or(member, |seat| MemberId(seat.0)));
    layout.prompt(match givers.is_empty() {
        true => words(view, planning, tr!(id, first = first, last = last, who = who)),
        false => waiting_for(view, givers),
    });
    let has_enter = panel_state.key_cursors.iter().any(|cursor| cursor.group == KeyGroup::Right);
    let gold = |words, sign| Button::primary(words).icon(sign).leaving_enter(has_enter);

    let (countdown, news) = (countdown(planning).filter(|_| real_time), news(planning).map(sign));
    if let Some(colour) = countdown.map(|(_, colour)| colour).or(news.map(|(_, colour)| colour)) {
        layout.accent_prompt(colour);
    }
    clock.skipping |= if !givers.is_empty() {
        clock.ends_transfer =
            layout.primary(gold(tr!("sa-no-more-gifts"), icon::PLAY).help(tr!("sa-no-more-gifts-help")));
        false
    } else if real_time {
        let (sign, id) = match (clock.running, planning.now) {
            (true, _) => (icon::PAUSE, "sa-pause"),
            (false, Seconds(0)) => (icon::PLAY, "sa-start"),
            (false, _) => (icon::PLAY, "sa-resume"),
        };
        let skip = Button::icon_only(icon::FAST_FORWARD, tr!("sa-skip")).help(tr!("sa-skip-help"));
        let (skipped, toggled) = layout.actions(skip, gold(tr!(id), sign));
        clock.running ^= toggled;
        skipped
    } else {
        let id = match (last_call, planning.phase == planning.mode.last_phase()) {
            (true, true) => "sa-end-planning",
            (true, false) => "sa-end-phase",
            (false, _) => "sa-listen",
        };
        layout.primary(gold(tr!(id, phase = planning.phase.number()), icon::SKIP_FORWARD))
    };
    match (countdown, news) {
        (Some((left, colour)), _) => layout.in_bar(|ui| show_countdown(ui, left, colour)),
        (None, Some((sign, colour))) => _ = layout.in_bar(|ui| ui.add(Icon { sign, size: 30.0, colour })),
        (None, None) => {}
    }
}

fn waiting_for(view: &View, givers: Seats) -> Prompt {
    let who = rangeband_text::list(givers.iter().map(|seat| text::Names::of(view).member(MemberId(seat.0))));
    Prompt { who: None, text: tr!("sa-prompt-transfer-waits"), hint: tr!("sa-prompt-still-to-give", who = who) }
}

/// The announcement that is fresh, or that still holds.
fn news(planning: &Planning) -> Option<&Call> {
    let fresh = planning.calls.last().filter(|(at, _)| at.plus(NEWS_SECONDS) > planning.now).map(|(_, call)| call);
    fresh.or(planning.communications_down.then_some(&Call::CommunicationsDown))
}

/// News comes before the task, and then changes places with it.
fn words(view: &View, planning: &Planning, task: String) -> Prompt {
    let (text, hint) = match (news(planning), planning.calls.last()) {
        (Some(call), _) => (text::call(view, call), task),
        (None, Some((at, call))) => (task, tr!("sa-log-call", time = at.to_string(), call = text::call(view, call))),
        (None, None) => (task, tr!("sa-prompt-hint")),
    };
    Prompt { who: None, text, hint }
}

/// The seconds that are left of a transfer, or the last few of a phase.
fn countdown(planning: &Planning) -> Option<(u16, Color32)> {
    let transfer = planning.transfer_left().map(|left| (left, SHIELD));
    transfer.or(Some((seconds_left(planning).0, DANGER)).filter(|(left, _)| (1..=COUNTDOWN).contains(left)))
}

/// It moves in whole seconds, so that it needs no more frames than the clock does.
fn show_countdown(ui: &mut Ui, left: u16, colour: Color32) {
    let (rect, share) = (ui.allocate_space(Vec2::splat(44.0)).1, f32::from(left) / f32::from(COUNTDOWN));
    ui.painter().circle(rect.center(), 19.0, INK, Stroke::new(4.0, LINE));
    let ring =
        (0..=40u8).map(|step| rect.center() + 21.0 * Vec2::angled(TAU * (share * f32::from(step) / 40.0 - 0.25)));
    ui.painter().line(ring.collect(), Stroke::new(4.0, colour));
    paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, &left.to_string(), theme::bold(24.0), TEXT);
    let bar =
        Rect::from_x_y_ranges(rect.right() + 12.0..=ui.max_rect().right(), rect.bottom() + 1.0..=rect.bottom() + 5.0);
    let width = bar.width() / f32::from(COUNTDOWN);
    for second in 0..COUNTDOWN {
        let part = Rect::from_min_size(bar.min + vec2(width * f32::from(second), 0.0), vec2(width - 3.0, bar.height()));
        ui.painter().rect_filled(part, 2, if second < left { colour } else { LINE });
    }
    paint::describe(ui, rect, "countdown", &tr!("sa-seconds-left", seconds = left));
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::Command;
    use rangeband_text::plain;

    use super::*;
    use crate::games::space_alert::window::panels::tests::drill;

    fn at(second: u16) -> View {
        drill("players: 2", [Command::Wait(Seconds(second))]).game().view(Viewer::Public)
    }

    #[test]
    fn an_announcement_leads_the_prompt_while_it_is_fresh_and_then_stays_under_the_task() {
        let lines = [3, 30].map(at).map(|view| words(&view, view.planning.as_ref().unwrap(), "Task".into()));
        let call = "Time T+1. Common threat, white zone: Fighter.";
        assert_eq!([plain(&lines[0].text), lines[0].hint.clone()], [call, "Task"]);
        assert!(lines[1].text == "Task" && plain(&lines[1].hint).ends_with(call));
    }

    #[test]
    fn a_transfer_and_the_end_of_a_phase_are_counted_down() {
        let left = [299, 300, 304, 305, 594, 597].map(|second| countdown(at(second).planning.as_ref().unwrap()));
        assert_eq!(left, [None, Some((5, SHIELD)), Some((1, SHIELD)), None, None, Some((3, DANGER))]);
    }
}
