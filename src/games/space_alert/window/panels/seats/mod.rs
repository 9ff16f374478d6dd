//! The panel of seats: a row for each of the crew, with the turns aligned down all the boards.

mod device;
mod header;
mod row;

use egui::{Color32, Painter, Pos2, Rect, Response, Stroke, StrokeKind, Ui, vec2};
use rangeband_space_alert::{BoardSlot, MemberId, Phase, SLOTS, Turn};
use rangeband_ui::{Panel, Text, layout, space};

pub use self::device::{Device, show_keys};
pub use self::row::{Remark, Row, both_halves};
use super::planning::ForecastAid;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::key_groups::KeyGroup;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::table::panels::{Dock, Floating, TableLayout};

pub const HEADER: f32 = 28.0;

/// The share of the panel's width that each turn's column has.
const PITCH_SHARE: f32 = 0.0468;
const BETWEEN_SLOTS: f32 = 3.0;
/// What a board's width has besides its twelve columns.
const BOARD_MARGINS: f32 = 32.0;
const INDENT: f32 = 12.0;
const BETWEEN_PHASES: f32 = 7.0;
const FOOTER: f32 = 18.0;
const GAP: f32 = 4.0;
const LOWEST_ROW: f32 = 64.0;

#[derive(Default)]
pub struct Seats {
    pub rows: Vec<Row>,
    /// How many slots a board has.
    pub slots: Turn,
    pub phase: Option<Phase>,
    /// Whether the phases before that one are locked.
    pub is_planning: bool,
    /// The turn that the ship shows.
    pub lit: Option<Turn>,
    /// Whether a turn's number shows its forecast.
    pub has_forecast: bool,
    /// Whether each row goes on across the panel, under its hand.
    pub has_hands: bool,
    pub footer: Option<String>,
}

/// Where the boards lie in this frame, and what was done to them.
pub struct Boards {
    /// Draws on the panel.
    pub painter: Painter,
    /// The boards, without what is beside them.
    pub panel: Rect,
    /// From one slot to the next.
    pub pitch: f32,
    pub rows: Vec<Rect>,
    pub slots: Vec<(BoardSlot, Response)>,
    pub clicked_name: Option<MemberId>,
    pub clicked_turn: Option<Turn>,
    /// Each row's own button.
    pub buttons: Vec<(MemberId, Response)>,
    /// A player who has just been given a group of keys, or the mouse.
    pub chosen_keys: Option<(MemberId, Option<KeyGroup>)>,
}

impl Boards {
    /// A slot past the end of its board is where a card falls off.
    pub fn slot(&self, spot: BoardSlot) -> Rect {
        let nearest = self.slots.iter().rfind(|(it, _)| it.member == spot.member && it.slot <= spot.slot);
        nearest.map_or(Rect::NOTHING, |(it, slot)| {
            slot.rect.translate(vec2(self.pitch * f32::from(spot.slot - it.slot), 0.0))
        })
    }

    pub fn spot_at(&self, at: Pos2) -> Option<BoardSlot> {
        self.slots.iter().find(|(_, slot)| slot.rect.expand2(vec2(4.0, 8.0)).contains(at)).map(|&(spot, _)| spot)
    }

    pub fn member_at(&self, at: Pos2) -> Option<MemberId> {
        self.rows.iter().position(|row| row.contains(at)).map(|index| MemberId(index as u8))
    }

    pub fn outline(&self, spot: BoardSlot, colour: Color32) {
        self.painter.rect_stroke(self.slot(spot), 6, Stroke::new(2.0, colour), StrokeKind::Outside);
    }
}

impl Seats {
    pub fn of(table: &Table, panel_state: &PanelState, shown: &ShownMoment, aid: &ForecastAid) -> Self {
        let (view, turn) = (table.view(), shown.step.as_ref().map(|step| step.moment.turn));
        Self {
            rows: shown.state.members().map(|member| Row::of(table, panel_state, shown, member)).collect(),
            slots: view.mission.mode.slots(),
            phase: view.being_planned().map(|planning| planning.phase).or(turn.map(Phase::of)),
            is_planning: view.being_planned().is_some(),
            lit: turn.or(aid.turn),
            has_forecast: aid.is_ready(),
            ..Self::default()
        }
    }

    /// Takes the rest of the column.
    pub fn dock<R>(self, layout: &mut TableLayout, beside: impl FnOnce(&mut Ui, f32) -> R) -> Option<(Boards, R)> {
        layout.show(Floating::new("seats", Dock::TopRight).bare(), |ui| self.show(ui, beside))
    }

    /// `beside` fills the room to the right of the boards, and is told how high a row is.
    pub fn show<R>(self, ui: &mut Ui, beside: impl FnOnce(&mut Ui, f32) -> R) -> (Boards, R) {
        let (crew, footer) = (self.rows.len().max(1) as f32, self.footer.as_ref().map_or(0.0, |_| FOOTER + GAP));
        let room = ui.available_height().floor() - 2.0 * space::SMALL - 1.0;
        // The footer takes its room from the rows, however low they are.
        let row = (((room - HEADER) / crew - GAP).max(LOWEST_ROW) - footer / crew).floor();
        Panel::raised().margin(space::SMALL).show(ui, |ui| {
            let boards = (ui.available_width() * PITCH_SHARE).floor() * f32::from(SLOTS) + BOARD_MARGINS;
            let width = if self.has_hands { ui.available_width() } else { boards };
            layout::line(ui, room.max(HEADER + footer + (row + GAP) * crew), |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                let boards = layout::column(ui, boards, |ui| self.show_boards(ui, vec2(width, row)));
                (
                    boards,
                    layout::column(ui, ui.available_width(), |ui| {
                        ui.set_min_height(ui.available_height());
                        beside(ui, row)
                    }),
                )
            })
        })
    }

    fn show_boards(self, ui: &mut Ui, row: egui::Vec2) -> Boards {
        ui.set_min_height(ui.available_height());
        let clicked_turn = header::show(ui, &self);
        let mut boards = Boards {
            painter: ui.painter().clone(),
            panel: ui.max_rect().expand(space::SMALL),
            pitch: pitch(ui),
            rows: Vec::new(),
            slots: Vec::new(),
            clicked_name: None,
            clicked_turn,
            buttons: Vec::new(),
            chosen_keys: None,
        };
        self.rows.into_iter().for_each(|each| each.show(ui, row, self.lit, &mut boards));
        if let Some(footer) = self.footer {
            layout::line(ui, FOOTER, |ui| {
                ui.add_space(INDENT);
                ui.add(Text::label(footer));
            });
        }
        boards
    }
}

/// The heights of the line over the cards and of the cards, in a row that is this high.
pub fn heights(row: f32) -> (f32, f32) {
    let line = if row < 92.0 { 23.0 } else { 32.0 };
    (line, (row - line - GAP - 1.0).min(66.0))
}

/// The panel's height with this many rows, when they are as low as they can be.
pub fn least_height(crew: usize) -> f32 {
    2.0 * space::SMALL + 1.0 + HEADER + (LOWEST_ROW + GAP) * crew as f32
}

/// In a `ui` that is as wide as the boards.
fn pitch(ui: &Ui) -> f32 {
    ((ui.available_width() - BOARD_MARGINS) / f32::from(SLOTS)).round()
}

/// A line of cells, one in each turn's column.
fn columns(ui: &mut Ui, height: f32, slots: Turn, mut cell: impl FnMut(&Ui, Turn, Rect)) {
    let width = pitch(ui) - BETWEEN_SLOTS;
    layout::line(ui, height, |ui| {
        ui.spacing_mut().item_spacing.x = BETWEEN_SLOTS;
        for turn in 1..=slots {
            if turn == *Phase::of(turn).turns().start() {
                ui.add_space(if turn == 1 { INDENT } else { BETWEEN_PHASES });
            }
            let rect = ui.allocate_space(vec2(width, height)).1;
            cell(ui, turn, rect);
        }
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;
    use rangeband_host::Host;
    use rangeband_space_alert::Command;

    use super::super::tests::{drill, within};
    use super::*;
    use crate::screens::tests::{click, harness};

    #[test]
    fn the_twelve_turns_are_aligned_down_five_boards_whose_names_and_numbers_take_clicks() {
        let table = Table::new(Host::new(drill("players: 5", [Command::Listen])));
        let panel_state = PanelState { seat: Some(rangeband_core::Seat(0)), ..Default::default() };
        let panel = &mut harness((None, None, Rect::NOTHING), |ui, (name, turn, room)| {
            let seats = Seats::of(&table, &panel_state, &ShownMoment::of(table.view()), &ForecastAid::default());
            let (boards, ()) =
                within(ui, [896.0, 420.0], |ui| Seats { has_forecast: true, ..seats }.show(ui, |_, _| ()));
            (*name, *turn, *room) = (boards.clicked_name.or(*name), boards.clicked_turn.or(*turn), ui.min_rect());
        });
        for turn in 1..=12 {
            let number = panel.get_by_label(&format!("Forecast for turn {turn}")).rect();
            let slots =
                Vec::from_iter(panel.get_all_by_label_contains(&format!(", slot {turn}: ")).map(|it| it.rect()));
            assert_eq!(slots.len(), 5);
            assert!(slots.iter().all(|slot| slot.x_range() == number.x_range() && slot.bottom() < 430.0), "{slots:?}");
        }
        click(panel, "Board of Security");
        click(panel, "Forecast for turn 7");
        assert_eq!((panel.state().0, panel.state().1), (Some(MemberId(2)), Some(7)));
    }
}
