//! The decision panel while planning: the hand, and what can be done besides laying a card.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, CursorIcon, Id, PointerButton, Rect, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{BoardSlot, Call, Command, Element, Half, MemberId, Refusal, Seconds, SpaceAlert};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{Button, Dialog, focus, paint, tutorial_targets};

use super::clock::is_real_time;
use super::laying::{Laying, within_reach};
use super::{Clock, ForecastAid};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::{HAND_PANEL_HEIGHT, Held, PanelState};
use crate::games::space_alert::window::scene::cards::{self, Face};
use crate::narration::Narrator;
use crate::table::panels::TableLayout;
use crate::table::panels::layout::Prompt;
use crate::table::panels::toast::Toast;
use crate::table::{Hint, PracticeQuestion};

const FORECAST: PracticeQuestion = PracticeQuestion { title: "sa-aid-title", ..PracticeQuestion::about("sa-aid-text") };

pub fn show_decision_panel(
    hint: Res<Hint<SpaceAlert>>,
    canvas: Res<Canvas>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut panel_state: ResMut<PanelState>,
    mut clock: ResMut<Clock>,
    mut aid: ResMut<ForecastAid>,
) {
    let (Some(planning), Some(seat)) = (table.view().being_planned().cloned(), panel_state.seat) else { return };
    let (ui, real_time, name) = (canvas.ui("hand"), is_real_time(&table), SpaceAlert::seat_name(table.view(), seat));
    let (first, last) = planning.open_phase(panel_state.cursor.member).turns().into_inner();
    let last_call = matches!(planning.calls.last(), Some((_, Call::PhaseEndsIn { seconds: ..=5, .. })));
    let awaited = panel_state.thinker.filter(|_| clock.skipping || planning.players[seat.index()].done);
    let id = match () {
        () if awaited.is_some() => "sa-prompt-crewmate",
        () if clock.running && hint.plan().is_some() => "sa-prompt-hinted",
        () if planning.transfer_open && !planning.players[seat.index()].gave => "sa-prompt-give",
        () if real_time && !clock.running && planning.now == Seconds(0) => "sa-prompt-start",
        () if real_time && !clock.running => "sa-prompt-paused",
        () if last_call && planning.open_phase(panel_state.cursor.member) == planning.phase => "sa-prompt-last-call",
        () if planning.is_android(panel_state.cursor.member) && !planning.is_solo() => "sa-prompt-android",
        () => "sa-prompt-lay",
    };
    let who = text::Names::of(table.view()).member(awaited.map_or(panel_state.cursor.member, |seat| MemberId(seat.0)));
    let prompt = Prompt {
        who: Some((name.clone(), Tone::Strong)),
        text: tr!(id, first = first, last = last, who = who),
        hint: tr!("sa-prompt-hint"),
    };
    let panel = layout.show_prompt(&ui, &prompt, HAND_PANEL_HEIGHT);
    let title = if planning.is_solo() { tr!("sa-deck") } else { tr!("sa-hand-of", who = name) };
    let mut room = paint::heading(ui.painter(), panel, &title, &tr!("sa-hand-note")).with_max_y(panel.bottom());
    let mut laying = Laying {
        canvas: &canvas,
        toast: &mut toast,
        table: &mut table,
        panel_state: &mut panel_state,
        planning: &planning,
        seat,
    };
    show_hand(&ui, paint::cut_top(&mut room, 77.0, 14.0), &mut laying);
    show_buttons(&ui, room.with_max_y(room.top() + 36.0), &mut laying, &mut aid);

    let listen = if real_time {
        let (sign, id) = match (clock.running, planning.now) {
            (true, _) => (icon::PAUSE, "sa-pause"),
            (false, Seconds(0)) => (icon::PLAY, "sa-start"),
            (false, _) => (icon::PLAY, "sa-resume"),
        };
        let skip = Button::new(tr!("sa-skip")).help(tr!("sa-skip-help"));
        let (skipped, toggled) = layout.actions(skip, Button::primary(tr!(id)).icon(sign));
        clock.running ^= toggled;
        skipped
    } else {
        let id = match (last_call, planning.phase == planning.mode.last_phase()) {
            (true, true) => "sa-end-planning",
            (true, false) => "sa-end-phase",
            (false, _) => "sa-listen",
        };
        layout.primary(Button::primary(tr!(id, phase = planning.phase.number())).icon(icon::SKIP_FORWARD))
    };
    clock.skipping |= listen;
    if laying.panel_state.locking {
        let dialog = Dialog { title: &tr!("sa-lock-title"), text: &tr!("sa-move-on-help"), width: 480.0 };
        let answer = dialog.ask(&canvas.ctx, Button::new(tr!("undo-no")), Button::primary(tr!("sa-lock-yes")));
        laying.panel_state.locking = answer.is_none();
        if answer == Some(true) {
            laying.attempt(Command::MoveOn);
        }
    }
}

/// Each card shows its action above and its movement below. The half that is picked up is the one that counts.
fn show_hand(ui: &Ui, room: Rect, laying: &mut Laying) {
    let (cursor, painter) = (laying.panel_state.cursor, ui.painter());
    let hand = within_reach(laying.planning, laying.seat, cursor);
    // A few cards are shown one by one, and many as piles.
    let piled = hand.len() > 12;
    let cards = if piled { Vec::from_iter(hand.kinds()) } else { Vec::from_iter(hand.iter()) };
    if cards.is_empty() {
        paint::text(painter, room.center(), Align2::CENTER_CENTER, &tr!("sa-hand-empty"), theme::regular(14.0), MUTED);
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
            let response = focus::interact(ui, rect, Id::new(("hand", index, card, half)));
            let other = tr!("sa-other-half", action = text::action(card.action(half.other())));
            let label = tr!("sa-in-hand", action = text::action(action));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
            tutorial_targets::name(ui.ctx(), rect, &label);
            let mut painter = painter.clone();
            painter.set_opacity(if laying.planning.mode.allows(action) { 1.0 } else { 0.35 });
            let lifted = response.hovered() && laying.panel_state.held.is_none();
            cards::draw(&painter, rect.expand(if lifted { 1.5 } else { 0.0 }), Face::Up(action));
            if lifted {
                paint::tooltip(&response, &text::action(action), &other);
                ui.ctx().set_cursor_icon(CursorIcon::Grab);
            }
            if response.drag_started_by(PointerButton::Primary) {
                laying.panel_state.held = Some(Held { card, half, from: None });
                laying.canvas.animate();
            } else if response.clicked() {
                laying.lay(card, half, cursor);
            }
        }
        let foot = whole.center_bottom() + vec2(0.0, 5.0);
        let android = laying.table.view().android_number(cursor.member);
        if let Some(number) = android.filter(|_| laying.planning.heroic[cursor.member.index()] == Some(card)) {
            paint::figure(painter, foot, &tr!("sa-android-initials", number = number));
        } else if piled && hand.count(card) > 1 {
            paint::figure(painter, foot, &hand.count(card).to_string());
        }
    }
}

fn show_buttons(ui: &Ui, row: Rect, laying: &mut Laying, aid: &mut ForecastAid) {
    let (planning, seat, spot) = (laying.planning, laying.seat, laying.last_laid());
    let view = laying.table.view();
    let button = |id: &str, sign, refusal: Option<Refusal>| {
        let reason = refusal.map(|refusal| SpaceAlert::explain(view, &refusal));
        Button::new(tr!(id)).icon(sign).help(tr!(&format!("{id}-help"))).barred(reason)
    };
    let member = MemberId(seat.0);
    let own = planning.open_phase(member).turns();
    let lock = Button::new(tr!("sa-move-on", first = own.start(), last = own.end())).icon(icon::LOCK_SIMPLE);
    let has_laid = own.clone().any(|slot| planning.at(BoardSlot { member, slot }).is_some());
    let (onward, command) = match planning.may_move_on(seat) {
        Ok(_) => (lock.help(tr!("sa-move-on-help")), Command::MoveOn),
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
        Some(2) if command == Command::MoveOn && !has_laid && !laying.table.is_lesson() => {
            laying.panel_state.locking = true
        }
        Some(2) => _ = laying.attempt(command),
        Some(_) if aided => aid.hidden ^= true,
        _ => {}
    }
}
