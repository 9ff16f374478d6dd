//! The threats by turn and zone, beside each zone's trajectory.

use egui::{
    Align2, Color32, Id, Painter, PointerButton, Rect, Response, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Cue, Element, Lane, ThreatCall, Track, Trajectories, Trajectory, Turn, fields};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, MUTED, TEXT, WELL, mix};
use rangeband_ui::{Icon, Text, art, focus, layout, paint, space};

use super::carrying::Carried;
use super::{Draft, words};
use crate::games::space_alert::window::lane_colour;
use crate::games::space_alert::window::panels::entry::give_trajectory;
use crate::games::space_alert::window::panels::threats::TimeToken;
use crate::table::editor::form;

const HEAD: f32 = 26.0;
const GAP: f32 = 4.0;
const TURNS: Turn = fields::TURN.most as Turn;
/// A row that is this high has its name over its trajectory, and a threat's time under its picture.
const TALL: f32 = 58.0;

/// Where each turn and zone lies.
pub type Cells = Vec<(Turn, Lane, Rect)>;

pub fn show(ui: &mut Ui, draft: &mut Draft, trajectories: &mut Option<Trajectories>) -> Cells {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let height = ((ui.available_height() - HEAD) / Lane::ALL.len() as f32 - GAP).floor();
    let side = if height < TALL { 148.0 } else { 92.0 };
    let width = ((ui.available_width() - side) / f32::from(TURNS) - GAP).floor();
    layout::line(ui, HEAD, |ui| {
        layout::column(ui, side, |ui| layout::line(ui, HEAD, |ui| ui.add(Text::caption(tr!("sa-edit-threats")))));
        for turn in 1..=TURNS {
            layout::column(ui, width, |ui| {
                ui.multiply_opacity(if turn <= draft.timeline.mode.last_token() { 1.0 } else { 0.3 });
                ui.vertical_centered(|ui| ui.add(TimeToken(turn, HEAD)))
            });
        }
    });
    let mut cells = Cells::new();
    for &lane in Lane::ALL {
        layout::line(ui, height, |ui| {
            layout::column(ui, side, |ui| show_lane(ui, lane, trajectories, height));
            cells.extend((1..=TURNS).map(|turn| (turn, lane, ui.allocate_space(vec2(width, height)).1)));
            cells[cells.len() - usize::from(TURNS)..].iter().for_each(|&cell| show_cell(ui, draft, cell));
        });
    }
    cells
}

fn show_lane(ui: &mut Ui, lane: Lane, trajectories: &mut Option<Trajectories>, height: f32) {
    let name = Text::label(tr!("sa-lane", lane = lane.word())).colour(lane_colour(lane));
    let mut choose = |ui: &mut Ui, width| {
        let Some(boards) = trajectories else {
            let sign = ui.add(Icon { sign: icon::DICE_FIVE, size: 22.0, colour: MUTED });
            return paint::tooltip(&sign, &tr!("sa-edit-random-trajectories"), "");
        };
        let mut board = boards[lane.index()];
        let options = Trajectory::ALL.map(|board| (board, tr!("sa-edit-board", number = board.number())));
        if form::drop_down(ui, &tr!(fields::TRAJECTORY[lane.index()].message), width, &mut board, options) {
            give_trajectory(boards, lane, board);
        }
    };
    if height < TALL {
        layout::line(ui, height, |ui| layout::ends(ui, |ui| ui.add(name), |ui| choose(ui, 60.0)));
    } else {
        ui.add_space((height - 52.0) / 2.0);
        ui.add(name);
        choose(ui, ui.available_width() - space::TINY);
    }
}

fn show_cell(ui: &Ui, draft: &mut Draft, (turn, lane, rect): (Turn, Lane, Rect)) {
    let is_open = turn <= draft.timeline.mode.last_token();
    let fill = if is_open { mix(WELL, lane_colour(lane), 0.07) } else { INK };
    ui.painter().rect(rect, 8, fill, Stroke::new(1.0, mix(fill, lane_colour(lane), 0.16)), StrokeKind::Inside);
    let here = draft.timeline.threats.iter().position(|call| (call.turn, call.zone) == (turn, lane));
    if here.is_none() && !is_open {
        return;
    }
    let response = focus::interact(ui, rect, Id::new(("threat-cell", turn, lane)));
    let label = |card: String| tr!("sa-edit-cell", turn = turn, lane = tr!("sa-lane", lane = lane.word()), card = card);
    let Some(index) = here else {
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label(tr!("sa-slot-empty"))));
        return offer_cell(ui.painter(), &response, draft, turn, lane);
    };
    let (cue, call) = (Cue(Track::Threats, index), draft.timeline.threats[index].clone());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label(words::card_name(&call))));
    let (fault, mut painter) = (draft.fault(cue), ui.painter().clone());
    if matches!(draft.state.carried, Some(Carried::Threat { from, .. }) if from == Some(index)) {
        painter.multiply_opacity(0.3);
    }
    draw_threat(&painter, rect, &call);
    mark(&painter, rect, draft.state.selected == Some(cue), fault.is_some());
    if response.hovered() && draft.state.carried.is_none() {
        paint::tooltip(
            &response,
            &words::name(draft.timeline, cue),
            &words::help(fault.as_deref(), words::card_text(&call)),
        );
        ui.ctx().set_cursor_icon(egui::CursorIcon::Grab);
    }
    if response.drag_started_by(PointerButton::Primary) {
        draft.state.carried = Some(Carried::Threat { call, from: Some(index) });
    } else if response.clicked() {
        draft.state.selected = Some(cue);
    } else if response.secondary_clicked() {
        draft.remove(cue);
    }
}

/// A click on an empty cell brings its turn's threat here, or else one from the deck.
fn offer_cell(painter: &Painter, response: &Response, draft: &mut Draft, turn: Turn, lane: Lane) {
    let own = draft.timeline.threats.iter().position(|call| call.turn == turn);
    let is_allowed = own.is_none_or(|index| draft.timeline.threats[index].may_come_from(lane));
    if response.hovered() && draft.state.carried.is_none() {
        let (sign, id) = match own {
            None => (icon::PLUS, "sa-edit-cell-add"),
            Some(_) if is_allowed => (icon::ARROWS_DOWN_UP, "sa-edit-cell-move"),
            Some(_) => (icon::PROHIBIT, "sa-edit-cell-barred"),
        };
        paint::icon(painter, response.rect.center(), sign, 20.0, MUTED);
        paint::tooltip(response, &tr!(id), "");
    }
    if response.clicked() && is_allowed {
        draft.state.selected = Some(match own {
            Some(index) => draft.timeline.move_threat(index, turn, lane),
            None => draft.timeline.place(ThreatCall::of(None, turn, lane)),
        });
    }
}

fn draw_threat(painter: &Painter, rect: Rect, call: &ThreatCall) {
    let colour = lane_colour(call.zone);
    let rim = if call.unconfirmed { Stroke::new(1.0, WELL) } else { Stroke::new(1.2, mix(WELL, colour, 0.7)) };
    paint::surface(painter, rect, 8.0, [mix(WELL, colour, 0.34), mix(WELL, colour, 0.1)], rim);
    let room = if rect.height() < TALL { rect } else { rect.with_max_y(rect.bottom() - 15.0) };
    art::draw_turned(painter, &words::picture(call), room.center(), room.size().min_elem() - 5.0, 0.0, Color32::WHITE);
    if room != rect {
        let at = rect.center_bottom() - vec2(0.0, 3.0);
        paint::text(painter, at, Align2::CENTER_BOTTOM, &call.at.to_string(), theme::bold(12.0), TEXT);
    }
    if call.unconfirmed {
        paint::dashed_outline(painter, &paint::corners(rect.shrink(1.0)), Stroke::new(1.5, colour));
    }
}

/// Rings an announcement that is selected, and flags one that has a fault.
pub fn mark(painter: &Painter, rect: Rect, is_selected: bool, is_faulty: bool) {
    if is_selected || is_faulty {
        painter.rect_stroke(rect, 8, Stroke::new(2.0, if is_selected { GOLD } else { DANGER }), StrokeKind::Middle);
    }
    if is_faulty {
        let at = rect.right_top() + vec2(-2.0, 3.0);
        painter.circle(at, 8.0, DANGER, Stroke::new(1.5, INK));
        paint::text(painter, at, Align2::CENTER_CENTER, "!", theme::bold(13.0), INK);
    }
}
