//! The dock while planning: the hand, and what can be done besides laying a card.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, CursorIcon, Id, PointerButton, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Call, Command, Element, Half, MemberId, Refusal, Seconds, SpaceAlert, Spot};

use super::super::cards::{self, Face};
use super::super::desk::{Desk, HAND_DOCK, Held};
use super::super::{Table, words};
use super::clock::is_real_time;
use super::laying::{Laying, within_reach};
use super::{Aid, Clock};
use crate::log::Narrator;
use crate::overlay::dialog::Dialog;
use crate::overlay::frame::Prompt;
use crate::overlay::theme::{self, MUTED};
use crate::overlay::toast::Toast;
use crate::overlay::{Button, Frame, beacon, paint};
use crate::table::Hint;
use crate::table::PracticeQuestion;
use crate::window::{Canvas, focus};
use crate::words::{Tone, say};

const FORECAST: PracticeQuestion = PracticeQuestion { title: "sa-aid-title", ..PracticeQuestion::about("sa-aid-text") };

pub fn show_dock(
    hint: Res<Hint<SpaceAlert>>,
    canvas: Res<Canvas>,
    mut frame: ResMut<Frame>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut desk: ResMut<Desk>,
    mut clock: ResMut<Clock>,
    mut aid: ResMut<Aid>,
) {
    let (Some(planning), Some(seat)) = (table.view().being_planned().cloned(), desk.seat) else { return };
    let (ui, real_time, name) = (canvas.ui("hand"), is_real_time(&table), SpaceAlert::seat_name(table.view(), seat));
    let (first, last) = planning.open_phase(desk.cursor.member).turns().into_inner();
    let last_call = matches!(planning.calls.last(), Some((_, Call::PhaseEndsIn { seconds: ..=5, .. })));
    let awaited = desk.thinker.filter(|_| clock.skipping || planning.players[seat.index()].done);
    let id = match () {
        () if awaited.is_some() => "sa-prompt-crewmate",
        () if clock.running && hint.plan().is_some() => "sa-prompt-hinted",
        () if planning.transfer_open && !planning.players[seat.index()].gave => "sa-prompt-give",
        () if real_time && !clock.running && planning.now == Seconds(0) => "sa-prompt-start",
        () if real_time && !clock.running => "sa-prompt-paused",
        () if last_call && planning.open_phase(desk.cursor.member) == planning.phase => "sa-prompt-last-call",
        () if planning.is_android(desk.cursor.member) && !planning.is_solo() => "sa-prompt-android",
        () => "sa-prompt-lay",
    };
    let who = words::Names::of(table.view()).member(awaited.map_or(desk.cursor.member, |seat| MemberId(seat.0)));
    let prompt = Prompt {
        who: Some((name.clone(), Tone::Strong)),
        text: say!(id, first = first, last = last, who = who),
        hint: say!("sa-prompt-hint"),
    };
    let dock = frame.dock(&ui, &prompt, HAND_DOCK);
    let title = if planning.is_solo() { say!("sa-deck") } else { say!("sa-hand-of", who = name) };
    let mut room = paint::heading(ui.painter(), dock, &title, &say!("sa-hand-note")).with_max_y(dock.bottom());
    let mut laying =
        Laying { canvas: &canvas, toast: &mut toast, table: &mut table, desk: &mut desk, planning: &planning, seat };
    show_hand(&ui, paint::cut_top(&mut room, 77.0, 14.0), &mut laying);
    show_buttons(&ui, room.with_max_y(room.top() + 36.0), &mut laying, &mut aid);

    let listen = if real_time {
        let (sign, id) = match (clock.running, planning.now) {
            (true, _) => (icon::PAUSE, "sa-pause"),
            (false, Seconds(0)) => (icon::PLAY, "sa-start"),
            (false, _) => (icon::PLAY, "sa-resume"),
        };
        let skip = Button::new(say!("sa-skip")).help(say!("sa-skip-help"));
        let (skipped, toggled) = frame.actions(&ui, skip, Button::primary(say!(id)).icon(sign));
        clock.running ^= toggled;
        skipped
    } else {
        let id = match (last_call, planning.phase == planning.mode.last_phase()) {
            (true, true) => "sa-end-planning",
            (true, false) => "sa-end-phase",
            (false, _) => "sa-listen",
        };
        frame.primary(&ui, Button::primary(say!(id, phase = planning.phase.number())).icon(icon::SKIP_FORWARD))
    };
    clock.skipping |= listen;
    if laying.desk.locking {
        let dialog = Dialog { title: &say!("sa-lock-title"), text: &say!("sa-move-on-help"), width: 480.0 };
        let answer = dialog.ask(&canvas.ctx, Button::new(say!("undo-no")), Button::primary(say!("sa-lock-yes")));
        laying.desk.locking = answer.is_none();
        if answer == Some(true) {
            laying.attempt(Command::MoveOn);
        }
    }
}

/// Each card shows its action above and its movement below. The half that is picked up is the one that counts.
fn show_hand(ui: &Ui, room: Rect, laying: &mut Laying) {
    let (cursor, painter) = (laying.desk.cursor, ui.painter());
    let hand = within_reach(laying.planning, laying.seat, cursor);
    // A few cards are shown one by one, and many as piles.
    let piled = hand.len() > 12;
    let cards = if piled { Vec::from_iter(hand.kinds()) } else { Vec::from_iter(hand.iter()) };
    if cards.is_empty() {
        paint::text(painter, room.center(), Align2::CENTER_CENTER, &say!("sa-hand-empty"), theme::regular(14.0), MUTED);
    }
    let width = (room.width() / cards.len().max(1) as f32).min(62.0) * cards.len() as f32;
    let slots = paint::columns(
        Rect::from_center_size(room.center(), vec2(width, room.height())),
        cards.len(),
        if cards.len() > 9 { 6.0 } else { 10.0 },
    );
    for (index, (&card, whole)) in cards.iter().zip(slots).enumerate() {
        painter.add(theme::SHADOW.as_shape(whole, 7));
        painter.rect_filled(whole.expand(1.5), 7, theme::TEXT);
        let (top, bottom) = whole.split_top_bottom_at_fraction(0.52);
        for (&half, rect) in Half::ALL.iter().zip([top, bottom]) {
            let action = card.action(half);
            let response =
                focus::offer(ui.interact(rect, Id::new(("hand", index, card, half)), Sense::CLICK | Sense::DRAG));
            let other = say!("sa-other-half", action = words::action(card.action(half.other())));
            let label = say!("sa-in-hand", action = words::action(action));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
            beacon::name(ui.ctx(), rect, &label);
            let mut painter = painter.clone();
            painter.set_opacity(if laying.planning.mode.allows(action) { 1.0 } else { 0.35 });
            let lifted = response.hovered() && laying.desk.held.is_none();
            cards::draw(&painter, rect.expand(if lifted { 1.5 } else { 0.0 }), Face::Up(action));
            if lifted {
                paint::tooltip(&response, &words::action(action), &other);
                ui.ctx().set_cursor_icon(CursorIcon::Grab);
            }
            if response.drag_started_by(PointerButton::Primary) {
                laying.desk.held = Some(Held { card, half, from: None });
                laying.canvas.animate();
            } else if response.clicked() {
                laying.lay(card, half, cursor);
            }
        }
        let foot = whole.center_bottom() + vec2(0.0, 5.0);
        let android = laying.table.view().android_number(cursor.member);
        if let Some(number) = android.filter(|_| laying.planning.heroic[cursor.member.index()] == Some(card)) {
            paint::figure(painter, foot, &say!("sa-android-initials", number = number));
        } else if piled && hand.count(card) > 1 {
            paint::figure(painter, foot, &hand.count(card).to_string());
        }
    }
}

fn show_buttons(ui: &Ui, row: Rect, laying: &mut Laying, aid: &mut Aid) {
    let (planning, seat, spot) = (laying.planning, laying.seat, laying.last_laid());
    let view = laying.table.view();
    let button = |id: &str, sign, refusal: Option<Refusal>| {
        let reason = refusal.map(|refusal| SpaceAlert::explain(view, &refusal));
        Button::new(say!(id)).icon(sign).help(say!(&format!("{id}-help"))).barred(reason)
    };
    let member = MemberId(seat.0);
    let own = planning.open_phase(member).turns();
    let lock = Button::new(say!("sa-move-on", first = own.start(), last = own.end())).icon(icon::LOCK_SIMPLE);
    let has_laid = own.clone().any(|slot| planning.at(Spot { member, slot }).is_some());
    let (onward, command) = match planning.may_move_on(seat) {
        Ok(_) => (lock.help(say!("sa-move-on-help")), Command::MoveOn),
        Err(_) => (button("sa-done", icon::CHECK, planning.may_finish(seat).err()), Command::Done),
    };
    let aided = view.aided;
    let buttons = [
        button("sa-turn-card", icon::ARROWS_CLOCKWISE, planning.may_turn(seat, spot).err()),
        button("sa-take-back", icon::BACKSPACE, planning.may_lift(seat, spot).err()),
        onward,
        button("sa-aid", icon::BINOCULARS, None).chosen(aided && !aid.hidden),
    ];
    let clicked =
        Vec::from_iter(buttons.into_iter().zip(paint::columns(row, 4, 6.0)).map(|(it, slot)| it.clicked(ui, slot)));
    if laying.table.grants_help(FORECAST, clicked[3] && !aided) {
        aid.hidden = !laying.attempt(Command::UseAid);
    }
    match clicked.iter().position(|&clicked| clicked) {
        Some(0) => _ = laying.attempt(Command::Turn(spot)),
        Some(1) => laying.take_back(),
        Some(2) if command == Command::MoveOn && !has_laid && !laying.table.is_lesson() => laying.desk.locking = true,
        Some(2) => _ = laying.attempt(command),
        Some(_) if aided => aid.hidden ^= true,
        _ => {}
    }
}
