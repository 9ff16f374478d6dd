//! The seats while they are planned, and the buttons that go with laying cards.

use bevy::prelude::{Res, ResMut};
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_space_alert::{BoardSlot, Command, MemberId, Planning, Refusal, SpaceAlert, View};
use rangeband_text::tr;
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Button, Dialog, Text, layout, space};

use super::hands::{Hands, Touch};
use super::laying::{Laying, keep_cursor_in_reach, last_laid};
use super::{Clock, ForecastAid};
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::crewmates;
use crate::games::space_alert::window::panels::seats::{HEADER, Seats};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::narration::Narrator;
use crate::table::PracticeQuestion;
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;

const FORECAST: PracticeQuestion = PracticeQuestion { title: "sa-aid-title", ..PracticeQuestion::about("sa-aid-text") };

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Turn,
    TakeBack,
    Forecast,
}

pub fn plan_boards(
    canvas: Res<Canvas>,
    shown: Res<ShownMoment>,
    mut layout: ResMut<TableLayout>,
    mut aid: ResMut<ForecastAid>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut panel_state: ResMut<PanelState>,
    mut clock: ResMut<Clock>,
) {
    let (view, seat) = (table.view(), panel_state.seat);
    let Some(planning) = view.being_planned().cloned() else { return };
    seat.into_iter().for_each(|seat| keep_cursor_in_reach(&planning, seat, &mut panel_state));
    let (has_hands, footer) = (!planning.is_solo(), aid.headline(view, &panel_state));
    let mut seats = Seats { has_hands, footer, ..Seats::of(&table, &panel_state, &shown, &aid) };
    if let Some((row, seat)) = seat.and_then(|seat| Some((seats.rows.get_mut(seat.index())?, seat))) {
        row.button = Some(onward_button(view, &planning, seat));
    }
    let tools = seat.map(|seat| tools(view, &planning, seat, &panel_state, view.aided && !aid.hidden));
    let hands = Hands {
        view,
        planning: &planning,
        seat,
        crewmates: planning.members().filter(|&member| crewmates::level(&table, member).is_some()).collect(),
        lifted: panel_state.held.filter(|held| held.from.is_none()).map(|held| held.card),
    };
    let title = tr!(if has_hands { "sa-hands" } else { "sa-deck" });
    let beside = |ui: &mut Ui, row| (show_tools(ui, title, tools.into_iter().flatten()), hands.show(ui, row));
    let Some((boards, (tool, touch))) = seats.dock(&mut layout, beside) else { return };
    aid.look_at(&canvas, boards.clicked_turn);

    if let Some(seat) = seat {
        let (toast, table, panel_state) = (&mut *toast, &mut *table, &mut *panel_state);
        let mut laying = Laying { canvas: &canvas, toast, table, panel_state, planning: &planning, seat };
        laying.use_tool(tool, &mut aid);
        laying.go_onward(boards.is_button_pressed);
        match touch.or(boards.clicked_name.map(Touch::Visit)) {
            Some(Touch::Pick(pick)) => laying.pick(pick),
            Some(Touch::Visit(member)) => laying.go_to(member),
            None => {}
        }
        boards.slots.iter().for_each(|(spot, response)| laying.touch(response, &shown, &aid, *spot));
        if let Some(stroke) = laying.panel_state.strokes.pop_front() {
            laying.strike(stroke, &mut clock);
        }
        match laying.panel_state.held {
            Some(held) => laying.carry(&boards, held),
            None => boards.outline(laying.panel_state.cursor, GOLD),
        }
    }
    panel_state.boards = Some(boards);
}

fn explained(view: &View, id: &str, button: impl FnOnce(String) -> Button, refusal: Option<Refusal>) -> Button {
    button(tr!(id)).help(tr!(&format!("{id}-help"))).barred(refusal.map(|it| SpaceAlert::explain(view, &it)))
}

/// It locks the phase or, in the last one, ends the planning.
fn onward_button(view: &View, planning: &Planning, seat: Seat) -> Button {
    if planning.may_move_on(seat).is_err() {
        return explained(view, "sa-done", Button::new, planning.may_finish(seat).err()).icon(icon::CHECK);
    }
    let (first, last) = planning.open_phase(MemberId(seat.0)).turns().into_inner();
    Button::new(tr!("sa-move-on", first = first, last = last)).icon(icon::LOCK_SIMPLE).help(tr!("sa-move-on-help"))
}

fn tools(
    view: &View,
    planning: &Planning,
    seat: Seat,
    panel_state: &PanelState,
    is_aided: bool,
) -> [(Tool, Button); 3] {
    let (spot, flat) = (last_laid(planning, seat, panel_state), |sign| move |label| Button::flat(sign, label));
    [
        (Tool::Forecast, explained(view, "sa-aid", Button::new, None).icon(icon::BINOCULARS).chosen(is_aided)),
        (Tool::TakeBack, explained(view, "sa-take-back", flat(icon::BACKSPACE), planning.may_lift(seat, spot).err())),
        (
            Tool::Turn,
            explained(view, "sa-turn-card", flat(icon::ARROWS_CLOCKWISE), planning.may_turn(seat, spot).err()),
        ),
    ]
}

fn show_tools(ui: &mut Ui, title: String, tools: impl Iterator<Item = (Tool, Button)>) -> Option<Tool> {
    let press = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        tools.filter_map(|(tool, button)| ui.add(button.height(HEADER)).clicked().then_some(tool)).last()
    };
    layout::line(ui, HEADER, |ui| layout::ends(ui, |ui| ui.add(Text::caption(title)), press).1)
}

impl Laying<'_> {
    fn use_tool(&mut self, tool: Option<Tool>, aid: &mut ForecastAid) {
        let is_aided = self.table.view().aided;
        if self.table.grants_help(FORECAST, tool == Some(Tool::Forecast) && !is_aided) {
            aid.hidden = !self.attempt(Command::UseAid);
        }
        match tool {
            Some(Tool::Turn) => _ = self.attempt(Command::Turn(self.last_laid())),
            Some(Tool::TakeBack) => self.take_back(),
            Some(Tool::Forecast) if is_aided => aid.hidden ^= true,
            _ => {}
        }
    }

    /// Slots that are all empty are locked only after a question.
    fn go_onward(&mut self, is_pressed: bool) {
        let member = MemberId(self.seat.0);
        let is_bare =
            self.planning.open_phase(member).turns().all(|slot| self.planning.at(BoardSlot { member, slot }).is_none());
        match self.planning.may_move_on(self.seat) {
            _ if !is_pressed => {}
            Ok(_) if is_bare && !self.table.is_lesson() => self.panel_state.locking = true,
            Ok(_) => _ = self.attempt(Command::MoveOn),
            Err(_) => _ = self.attempt(Command::Done),
        }
        if self.panel_state.locking {
            let dialog = Dialog { title: &tr!("sa-lock-title"), text: &tr!("sa-move-on-help"), width: 480.0 };
            let answer = dialog.ask(&self.canvas.ctx, Button::new(tr!("undo-no")), Button::primary(tr!("sa-lock-yes")));
            self.panel_state.locking = answer.is_none();
            if answer == Some(true) {
                self.attempt(Command::MoveOn);
            }
        }
    }
}
