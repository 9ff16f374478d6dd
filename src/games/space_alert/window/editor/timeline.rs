//! The announcements along the soundtrack, in a row for each kind.

use egui::{
    Align2, Color32, CursorIcon, Id, Key, Modifiers, PointerButton, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Call, Cue, Phase, Seconds, TRANSFER_SECONDS, Timeline, Track, fields};
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, RAISED, SOFT, TEXT, WARM, WELL, mix};
use rangeband_ui::{Button, Icon, Text, focus, keys, layout, paint, space};

use super::carrying::Carried;
use super::{Draft, grid, words};
use crate::games::space_alert::window::lane_colour;
use crate::games::space_alert::window::panels::planning::sign;

const SIDE: f32 = 208.0;
const RULER: f32 = 18.0;
const FLAG: f32 = 60.0;
/// In one row. It is more than a sound file has.
const MOST_FLAGS: usize = 24;
/// The times on the ruler are the first of these apart that leaves no more than a dozen.
const RULER_STEPS: [u16; 8] = [5, 10, 30, 60, 120, 300, 600, 6000];

/// Unconfirmed reports are threats in a row of their own.
#[derive(Clone, Copy, PartialEq, Hash, Debug)]
struct Row {
    track: Track,
    unconfirmed: bool,
}

const ROWS: [Row; 6] = [
    Row { track: Track::PhaseEnds, unconfirmed: false },
    Row { track: Track::Threats, unconfirmed: false },
    Row { track: Track::Threats, unconfirmed: true },
    Row { track: Track::IncomingData, unconfirmed: false },
    Row { track: Track::DataTransfers, unconfirmed: false },
    Row { track: Track::CommunicationsDown, unconfirmed: false },
];

/// From times to places, and back.
#[derive(Clone, Copy)]
struct Axis {
    left: f32,
    width: f32,
    span: u16,
}

impl Axis {
    fn x(self, at: Seconds) -> f32 {
        self.left + self.width * f32::from(at.0.min(self.span)) / f32::from(self.span)
    }

    /// To the nearest five seconds, unless the soundtrack is short.
    fn time(self, x: f32) -> Seconds {
        let (step, share) = (if self.span > 180 { 5.0 } else { 1.0 }, ((x - self.left) / self.width).clamp(0.0, 1.0));
        Seconds(((share * f32::from(self.span) / step).round() * step) as u16)
    }
}

pub fn height(row: f32) -> f32 {
    RULER + row * ROWS.len() as f32
}

pub fn show(ui: &mut Ui, draft: &mut Draft, row_height: f32) {
    let room = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height(row_height)));
    let last = draft.timeline.cues().map(|(_, at)| at).max().unwrap_or_default();
    let span = match draft.state.carried {
        Some(Carried::Time { span, .. }) => span,
        // The room after the end is for its flag, and for dragging it later.
        _ => last.plus(last.0 / 8).0.max(20),
    };
    let axis = Axis { left: room.left() + SIDE, width: room.width() - SIDE, span };
    carry(ui, draft, axis);
    draw_ground(ui, draft.timeline, axis, room.with_min_x(axis.left), row_height);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::TINY, 0.0);
        layout::line(ui, RULER, |ui| ui.add(Text::caption(tr!("sa-edit-timeline"))));
        for row in ROWS {
            layout::line(ui, row_height, |ui| {
                let rect = ui.max_rect().with_min_x(axis.left);
                layout::column(ui, SIDE - space::TINY, |ui| {
                    layout::line(ui, row_height, |ui| row.show_name(ui, draft))
                });
                row.offer_time(ui, draft, axis, rect);
                row.show_flags(ui, draft, axis, rect);
            });
        }
    });
}

fn carry(ui: &Ui, draft: &mut Draft, axis: Axis) {
    let Some(Carried::Time { cue, was, grip, .. }) = &mut draft.state.carried else { return };
    let (pointer, is_down) = ui.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    let pointer = pointer.filter(|_| !keys::take_press(ui.ctx(), Modifiers::NONE, Key::Escape));
    *cue = draft.timeline.set_time(*cue, pointer.map_or(*was, |at| axis.time(at.x - *grip)));
    draft.state.selected = Some(*cue);
    ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
    if !is_down || pointer.is_none() {
        draft.state.carried = None;
        ui.ctx().request_repaint();
    }
}

/// The ruler and the phases.
fn draw_ground(ui: &Ui, timeline: &Timeline, axis: Axis, room: Rect, row_height: f32) {
    let (painter, rows) = (ui.painter(), room.with_min_y(room.top() + RULER));
    painter.rect(rows, 6, INK, Stroke::new(1.0, RAISED), StrokeKind::Inside);
    let mut start = rows.left();
    for (&end, number) in timeline.phase_ends.iter().zip(1..=3u8) {
        let phase = Rect::from_x_y_ranges(start..=axis.x(end).max(start), rows.y_range()).shrink(1.0);
        painter.rect_filled(phase, 0, mix(WELL, RAISED, if number == 2 { 0.85 } else { 0.45 }));
        if phase.width() > FLAG + 64.0 {
            let at = phase.right_top() + vec2(-space::SMALL, row_height / 2.0);
            paint::text(
                painter,
                at,
                Align2::RIGHT_CENTER,
                &tr!("sa-phase", phase = number),
                theme::medium(12.5),
                MUTED,
            );
        }
        start = phase.right() + 1.0;
    }
    let step = RULER_STEPS.into_iter().find(|step| axis.span / step <= 12).unwrap_or(u16::MAX);
    for at in (0..axis.span).step_by(step.into()).map(Seconds).filter(|&at| axis.x(at) < room.right() - 16.0) {
        painter.vline(axis.x(at), rows.y_range(), Stroke::new(1.0, LINE.gamma_multiply(0.5)));
        let top = pos2(axis.x(at), rows.top() - 2.0);
        paint::text(painter, top, Align2::CENTER_BOTTOM, &at.to_string(), theme::regular(12.0), MUTED);
    }
    for row in 1..ROWS.len() {
        painter.hline(rows.x_range(), rows.top() + row_height * row as f32, Stroke::new(1.0, LINE.gamma_multiply(0.3)));
    }
    for &end in &timeline.phase_ends {
        painter.vline(axis.x(end), rows.y_range(), Stroke::new(1.5, GOLD.gamma_multiply(0.7)));
    }
}

/// The left edges of flags at these places, in order, so that they stand side by side within the row.
fn spread(places: &[f32], row: Rect) -> Vec<f32> {
    let pitch = (FLAG + 1.0).min((row.width() - FLAG) / places.len().max(1) as f32);
    let mut free = f32::NEG_INFINITY;
    let left = |(index, &x): (usize, &f32)| {
        free = x.max(free + pitch).min(row.right() - FLAG - pitch * (places.len() - 1 - index) as f32);
        free
    };
    places.iter().enumerate().map(left).collect()
}

impl Row {
    fn name(self) -> (String, String) {
        let id = if self.unconfirmed { fields::UNCONFIRMED } else { self.track.field() }.message;
        (tr!(id), format!("{id}-help"))
    }

    fn sign(self) -> (&'static str, Color32) {
        match self.track {
            Track::PhaseEnds => sign(&Call::PhaseEnded(Phase::First)),
            Track::Threats if self.unconfirmed => sign(&Call::Unconfirmed { turn: 0 }),
            Track::Threats => (icon::WARNING, WARM),
            Track::IncomingData => sign(&Call::IncomingData),
            Track::DataTransfers => sign(&Call::DataTransfer),
            Track::CommunicationsDown => sign(&Call::CommunicationsDown),
        }
    }

    fn add(self, draft: &mut Draft, at: Option<Seconds>) {
        draft.state.selected = draft.timeline.add(self.track, at);
        if let Some(Cue(Track::Threats, index)) = draft.state.selected {
            draft.timeline.threats[index].unconfirmed = self.unconfirmed;
        }
    }

    fn show_name(self, ui: &mut Ui, draft: &mut Draft) {
        let ((name, help), (sign, colour)) = (self.name(), self.sign());
        let has_room = draft.timeline.has_room(self.track);
        let why_not = match self.track {
            _ if has_room => String::new(),
            Track::PhaseEnds => tr!("sa-edit-phases-fixed"),
            Track::Threats => tr!("sa-edit-no-turn"),
            _ => tr!("sa-edit-row-full"),
        };
        let add = Button::flat(icon::PLUS, tr!("sa-edit-add", name = &name)).help(why_not).enabled(has_room);
        let show_name = |ui: &mut Ui| {
            ui.add(Icon { sign, size: 17.0, colour });
            ui.add(Text::small(&name).colour(SOFT))
        };
        let (label, add) = layout::ends(ui, show_name, |ui| ui.add(add.height(25.0)));
        if label.hovered() {
            paint::tooltip(&label, &name, &tr!(&help));
        }
        if add.clicked() {
            self.add(draft, None);
        }
    }

    /// A click where there is no flag adds one.
    fn offer_time(self, ui: &Ui, draft: &mut Draft, axis: Axis, rect: Rect) {
        let response = ui.interact(rect, Id::new(("timeline-row", self)), Sense::CLICK | Sense::DRAG);
        let is_open = draft.state.carried.is_none() && draft.timeline.has_room(self.track);
        let at = response.hover_pos().filter(|_| is_open && response.hovered()).map(|pointer| axis.time(pointer.x));
        let Some(at) = at.filter(|&at| at.0 > 0 && at < draft.timeline.end()) else { return };
        let flag = Rect::from_min_size(pos2(axis.x(at), rect.top() + 3.0), vec2(FLAG, rect.height() - 6.0));
        paint::dashed_outline(ui.painter(), &paint::corners(flag), Stroke::new(1.0, MUTED));
        paint::text(ui.painter(), flag.center(), Align2::CENTER_CENTER, &format!("+ {at}"), theme::medium(12.0), MUTED);
        if response.clicked() {
            self.add(draft, Some(at));
        }
    }

    fn show_flags(self, ui: &Ui, draft: &mut Draft, axis: Axis, rect: Rect) {
        let is_here = |&(Cue(track, index), _): &(Cue, Seconds)| {
            track == self.track
                && (track != Track::Threats || draft.timeline.threats[index].unconfirmed == self.unconfirmed)
        };
        let mut cues = Vec::from_iter(draft.timeline.cues().filter(is_here).take(MOST_FLAGS));
        cues.sort_by_key(|&(_, at)| at);
        let lefts = spread(&Vec::from_iter(cues.iter().map(|&(_, at)| axis.x(at))), rect);
        let mut removed = None;
        for ((cue, at), left) in cues.into_iter().zip(lefts) {
            let flag = Rect::from_min_size(pos2(left, rect.top() + 2.0), vec2(FLAG, rect.height() - 7.0));
            let (fault, response) = (draft.fault(cue), focus::interact(ui, flag, Id::new(("announcement", cue))));
            let label = || tr!("sa-edit-cue", name = words::name(draft.timeline, cue), time = at.to_string());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
            self.draw_flag(ui, draft.timeline, (cue, at), flag, axis);
            grid::mark(ui.painter(), flag, draft.state.selected == Some(cue), fault.is_some());
            if response.hovered() && draft.state.carried.is_none() {
                paint::tooltip(&response, &label(), &words::help(fault.as_deref(), tr!("sa-edit-cue-help")));
                ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
            }
            if response.drag_started_by(PointerButton::Primary) {
                let grip = ui.input(|input| input.pointer.press_origin()).map_or(0.0, |press| press.x - axis.x(at));
                draft.state.carried = Some(Carried::Time { cue, was: at, grip, span: axis.span });
                ui.ctx().request_repaint();
            } else if response.clicked() {
                draft.state.selected = Some(cue);
            }
            removed = removed.or(response.secondary_clicked().then_some(cue));
        }
        removed.into_iter().for_each(|cue| draft.remove(cue));
    }

    /// The line under it begins at its very time, and is as long as the announcement lasts.
    fn draw_flag(self, ui: &Ui, timeline: &Timeline, (Cue(track, index), at): (Cue, Seconds), flag: Rect, axis: Axis) {
        let (painter, call) = (ui.painter(), timeline.threats.get(index).filter(|_| track == Track::Threats));
        let (sign, colour) = self.sign();
        let colour = call.map_or(colour, |call| lane_colour(call.zone));
        let lasts = match track {
            Track::DataTransfers => TRANSFER_SECONDS,
            Track::CommunicationsDown => timeline.communications_down[index].seconds,
            _ => 0,
        };
        let (start, y) = (axis.x(at), flag.bottom() + 2.5);
        painter.hline(start..=axis.x(at.plus(lasts)).max(start + 4.0), y, Stroke::new(3.0, colour));
        painter.line_segment([pos2(start, y), flag.left_bottom() + vec2(1.0, -5.0)], Stroke::new(1.5, colour));
        painter.rect(flag, 7, mix(INK, colour, 0.26), Stroke::new(1.2, colour), StrokeKind::Inside);
        let badge = flag.left_center() + vec2(12.0, 0.0);
        match call {
            Some(call) => {
                painter.circle_filled(badge, 8.0, GOLD);
                paint::text(painter, badge, Align2::CENTER_CENTER, &call.turn.to_string(), theme::bold(12.0), INK);
            }
            None => paint::icon(painter, badge, sign, 14.0, colour),
        }
        paint::text(
            painter,
            flag.right_center() - vec2(20.0, 0.0),
            Align2::CENTER_CENTER,
            &at.to_string(),
            theme::bold(12.0),
            TEXT,
        );
    }
}
