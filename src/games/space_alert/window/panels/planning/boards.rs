//! The seats while they are planned, and the buttons that go with laying cards.

use bevy::prelude::{Res, ResMut};
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, Planning, Refusal, SpaceAlert, View};
use rangeband_text::tr;
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Button, Text, layout, space};

use super::clock::is_real_time;
use super::hands::{Hands, Touch};
use super::laying::{Laying, keep_cursor_in_reach, last_laid};
use super::{Clock, ForecastAid, keyed_seats, locking};
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::keys::Stroke;
use crate::games::space_alert::window::panel_state::{PanelState, at_screen};

use crate::games::space_alert::window::panels::crewmates;
use crate::games::space_alert::window::panels::seats::{Boards, Device, HEADER, Seats};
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
    locking::forget_questions(&planning, &mut panel_state);

    let (has_hands, footer) = (!planning.is_solo(), aid.headline(view, &panel_state));
    let mut seats = Seats { has_hands, footer, ..Seats::of(&table, &panel_state, &shown, &aid) };
    for seat in panel_state.desk.iter() {
        let row = &mut seats.rows[seat.index()];
        row.button = Some(locking::onward_button(view, &planning, &panel_state, seat));
        let may_have_keys = has_hands && planning.hands_are_open && !table.is_lesson();
        row.device = may_have_keys.then(|| Device::Desk(panel_state.keys_of(seat).map(|cursor| cursor.group)));
    }
    for seat in panel_state.crewmates.iter() {
        seats.rows[seat.index()].button = crewmates::order_button(view, table.people(), seat);
    }
    panel_state.phones.iter().for_each(|seat| seats.rows[seat.index()].device = Some(Device::Phone));
    let tools = seat.map(|seat| tools(view, &planning, seat, &panel_state, view.aided && !aid.hidden));
    let at_screen = at_screen(&table);
    let hidden = planning.seats().filter(|&seat| !at_screen.contains(seat)).collect();
    let hands = Hands { view, planning: &planning, panel_state: &panel_state, hidden };
    let title = tr!(if has_hands { "sa-hands" } else { "sa-deck" });
    let beside = |ui: &mut Ui, row| (show_tools(ui, title, tools.into_iter().flatten()), hands.show(ui, row));
    let Some((boards, (tool, hands))) = seats.dock(&mut layout, beside) else { return };
    keyed_seats::show_cursors(view, &panel_state, &boards, &hands.cards);
    aid.look_at(&canvas, boards.clicked_turn);

    let stroke = panel_state.strokes.pop_front();
    clock.running ^= stroke == Some(Stroke::Pause) && is_real_time(&table);
    if let Some(seat) = seat {
        let (toast, table, panel_state) = (&mut *toast, &mut *table, &mut *panel_state);
        let mut laying = Laying { canvas: &canvas, toast, table, panel_state, planning: &planning, seat };
        laying.use_tool(tool, &mut aid);
        laying.follow_mouse(&boards, hands.touch, &shown, &aid);
        stroke.into_iter().for_each(|stroke| laying.strike(stroke));
        laying.take_presses();
    }
    panel_state.boards = Some(boards);
}

fn explained(view: &View, id: &str, button: impl FnOnce(String) -> Button, refusal: Option<Refusal>) -> Button {
    button(tr!(id)).help(tr!(&format!("{id}-help"))).barred(refusal.map(|it| SpaceAlert::explain(view, &it)))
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

    fn follow_mouse(&mut self, boards: &Boards, touch: Option<Touch>, shown: &ShownMoment, aid: &ForecastAid) {
        let desk = self.panel_state.desk;
        for (member, _) in boards.buttons.iter().filter(|(it, button)| button.clicked() && desk.contains(Seat(it.0))) {
            self.go_onward(Seat(member.0));
        }
        if let Some((member, group)) = boards.chosen_keys {
            self.give_keys(Seat(member.0), group);
        }
        match touch.or(boards.clicked_name.map(Touch::Visit)) {
            Some(Touch::Pick(pick)) => self.pick(pick),
            Some(Touch::Visit(member)) => self.go_to(member),
            None => {}
        }
        boards.slots.iter().for_each(|(spot, response)| self.touch(response, shown, aid, *spot));
        if let Some(held) = self.panel_state.held {
            return self.carry(boards, held);
        }
        // The gold frame goes ahead of the mouse, to the board of the hand that it is over.
        let pointer = self.canvas.ctx.pointer_hover_pos();
        let over = pointer
            .and_then(|at| boards.member_at(at))
            .map(|member| Seat(member.0))
            .filter(|&seat| self.panel_state.desk.contains(seat));
        let in_hand = over.filter(|_| pointer.is_some_and(|at| !boards.panel.contains(at)));
        if over.is_some() || self.panel_state.keys_of(self.seat).is_none() {
            boards.outline(self.aim(in_hand.unwrap_or(self.seat)), GOLD);
        }
    }
}
