//! What the mouse carries, and where a threat may be put down.

use egui::{Context, CursorIcon, Id, Key, LayerId, Modifiers, Order, Pos2, Rect};
use rangeband_space_alert::{Cue, Seconds, ThreatCall, Track};
use rangeband_ui::{art, keys, paint};

use super::grid::Cells;
use super::{Draft, on_mat, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Carried {
    /// From the tray, or from this place among the threats.
    Threat { call: ThreatCall, from: Option<usize> },
    /// Along the timeline, whose length in seconds stays as it was. `grip` is how far from its time it is held.
    Time { cue: Cue, was: Seconds, grip: f32, span: u16 },
}

/// Over the mat it keeps its turn, or takes the next that is free. Back on the tray, it is removed.
pub fn carry_threat(ctx: &Context, draft: &mut Draft, cells: &Cells, tray: Rect, on_mat: Option<Pos2>) {
    let Some(Carried::Threat { call, from }) = draft.state.carried.clone() else { return };
    let (pointer, is_down) = ctx.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    let Some(pointer) = pointer.filter(|_| !keys::take_press(ctx, Modifiers::NONE, Key::Escape)) else {
        return draft.state.carried = None;
    };
    let turn = from.map(|_| call.turn).or(draft.timeline.next_place(None).map(|(turn, _)| turn));
    let by_mat = turn.zip(on_mat.map(|place| on_mat::lane_at(place, call.named_card())));
    let cell =
        cells.iter().find(|&&(turn, lane, rect)| rect.expand(2.0).contains(pointer) || by_mat == Some((turn, lane)));
    let is_allowed =
        cell.is_some_and(|&(turn, lane, _)| turn <= draft.timeline.mode.last_token() && call.may_come_from(lane));
    let removed = from.filter(|_| tray.contains(pointer));
    if is_down {
        if let Some(rect) = cell.map(|&(.., rect)| rect).or(removed.map(|_| tray)) {
            paint::drop_target(ctx, rect, is_allowed || removed.is_some());
        }
        let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("carried-threat")));
        art::draw(&painter, &words::picture(&call), pointer, 64.0);
        return ctx.set_cursor_icon(CursorIcon::Grabbing);
    }
    draft.state.carried = None;
    ctx.request_repaint();
    match (cell.filter(|_| is_allowed), from) {
        (Some(&(turn, zone, _)), Some(index)) => {
            draft.state.selected = Some(draft.timeline.move_threat(index, turn, zone))
        }
        (Some(&(turn, zone, _)), None) => {
            draft.state.selected = Some(draft.timeline.place(ThreatCall { turn, zone, ..call }))
        }
        (None, _) => removed.into_iter().for_each(|index| draft.remove(Cue(Track::Threats, index))),
    }
}
