//! One crew member's row: the name, a remark, and the slots. The cards in those are entities of the scene.

use egui::{Align2, Color32, Id, Rect, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{BoardSlot, Card, Half, MemberId, Report, Turn, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, LINE, MUTED, RAISED, WELL, mix};
use rangeband_ui::{Button, Icon, Picture, Text, clickable, focus, layout, paint, space, tutorial_targets};

use super::{Boards, Device, INDENT, columns, heights};
use crate::games::space_alert::text;
use crate::games::space_alert::window::kept::kept;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::crewmates;
use crate::games::space_alert::window::scene::cards::{self, Face};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::{Table, crew_colour};

pub struct Row {
    pub member: MemberId,
    name: String,
    /// Beside a name that its player chose.
    role: Option<String>,
    colour: Color32,
    /// Whether a click on the name goes to this board.
    is_reachable: bool,
    has_cursor: bool,
    remark: Option<Remark>,
    /// What lies in each slot, and whether it is open.
    slots: Vec<(Option<Face>, bool)>,
    pub button: Option<Button>,
    pub device: Option<Device>,
}

/// What is said beside a name.
pub struct Remark {
    pub sign: &'static str,
    pub colour: Color32,
    pub words: String,

    pub tooltip: Option<(String, String)>,
}

impl Remark {
    pub fn new(sign: &'static str, colour: Color32, words: String) -> Self {
        Self { sign, colour, words, tooltip: None }
    }

    fn of(view: &View, shown: &ShownMoment, member: MemberId) -> Option<Self> {
        let delay = shown.reports().find_map(|report| match report {
            Report::Delayed { member: it, slide, .. } if it == member && slide.cards > 0 => Some(slide),
            _ => None,
        });
        let is_out = shown.state.crew.get(member.index()).is_some_and(|it| it.knocked_out);
        let player = view.being_planned().and_then(|planning| planning.players.get(member.index()));
        match delay {
            Some(slide) => {
                let words = tr!("sa-chip-delayed", cards = slide.cards, lost = u8::from(slide.lost.is_some()));
                Some(Self::new(icon::ARROW_RIGHT, DANGER, words))
            }
            None if is_out => Some(Self::new(icon::X_CIRCLE, DANGER, tr!("sa-chip-knocked-out"))),
            None => player.filter(|it| it.done).map(|_| Self::new(icon::CHECK, theme::GOOD, tr!("sa-is-done"))),
        }
    }

    fn show(self, ui: &mut Ui) {
        ui.add(Icon { sign: self.sign, size: 16.0, colour: self.colour });
        let rows = if ui.available_height() < 30.0 { 1 } else { 2 };
        let response = ui.add(Text::small(self.words).colour(self.colour).rows(rows));
        if let Some((title, help)) = self.tooltip {
            paint::tooltip(&response, &title, &help);
        }
    }
}

impl Row {
    pub fn of(table: &Table, panel_state: &PanelState, shown: &ShownMoment, member: MemberId) -> Self {
        let (view, name) = (table.view(), text::Names::of(table.view()).member(member));
        let is_in_hand = view.start.is_none() && panel_state.seat.is_some();
        let slot = |slot| {
            let is_open = view.being_planned().map_or(is_in_hand, |it| it.open_phase(member).turns().contains(&slot));
            (cards::face(view, panel_state, shown, BoardSlot { member, slot }), is_open)
        };
        Self {
            member,
            is_reachable: is_in_hand && view.planning.is_some(),
            has_cursor: is_in_hand && panel_state.cursor.member == member,
            remark: crewmates::remark(table, panel_state, member).or_else(|| Remark::of(view, shown, member)),
            slots: (1..=view.mission.mode.slots()).map(slot).collect(),
            button: None,
            device: None,
            role: text::Names::of(view).role(member),
            colour: crew_colour(view, member),
            name,
        }
    }

    /// Its surface has this size, which may reach beyond the boards.
    pub(super) fn show(mut self, ui: &mut Ui, size: Vec2, lit: Option<Turn>, boards: &mut Boards) {
        let (colour, surface) = (self.colour, Rect::from_min_size(ui.cursor().min, size));
        let (tint, rim) = if self.has_cursor { (0.12, 0.6) } else { (0.05, 0.2) };
        ui.painter().rect(
            surface,
            10,
            mix(WELL, colour, tint),
            Stroke::new(1.0, mix(WELL, colour, rim)),
            StrokeKind::Inside,
        );
        ui.painter().rect_filled(surface.shrink2(vec2(0.0, 10.0)).with_max_x(surface.left() + 4.0), 2, colour);
        boards.rows.push(surface);
        ui.allocate_ui(vec2(ui.available_width(), size.y), |ui| {
            ui.set_min_height(size.y);
            ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
            let (line, cards) = heights(size.y);
            layout::line(ui, line, |ui| self.show_name(ui, boards));
            let key = (self.name.clone(), self.slots.clone());
            let labels = kept(ui.ctx(), Id::new(("slot-names", self.member)), key, || self.slot_names());
            columns(ui, cards, self.slots.len() as Turn, |ui, slot, rect| {
                let (index, spot) = (usize::from(slot) - 1, BoardSlot { member: self.member, slot });
                let (label, (_, is_open)) = (&labels[index], self.slots[index]);
                draw_slot(ui, rect, slot, is_open, lit == Some(slot));
                let response = focus::interact(ui, rect, Id::new(("slot", spot)));
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
                tutorial_targets::name(ui.ctx(), rect, label);
                boards.slots.push((spot, response));
            });
        });
    }

    fn slot_names(&self) -> Vec<String> {
        let card = |face| match face {
            Some(Face::Up(action)) => text::action(action),
            Some(Face::Down(half)) => tr!("sa-face-down", half = format!("{half:?}")),
            None => tr!("sa-slot-empty"),
        };
        let name = |(&(face, _), slot): (&(Option<Face>, bool), Turn)| {
            tr!("sa-slot", who = &self.name, slot = slot, card = card(face))
        };
        self.slots.iter().zip(1..).map(name).collect()
    }

    fn show_name(&mut self, ui: &mut Ui, boards: &mut Boards) {
        ui.add_space(INDENT - 2.0);
        let colour = self.colour;
        let pawn = ui.add(Picture { tint: colour, ..Picture::new("space-alert/pawn", Vec2::splat(22.0)) });
        let name = ui.add(Text::strong(&self.name).colour(colour));
        if self.is_reachable {
            let label = tr!("sa-board-of", who = &self.name);
            let response = clickable(ui, pawn.rect | name.rect, &label, true);
            paint::tooltip(&response, &label, &tr!("sa-board-help", key = self.member.index() + 1));
            boards.clicked_name = boards.clicked_name.or(response.clicked().then_some(self.member));
        }
        ui.add_space(space::TINY);
        let (remark, button) = (self.remark.take(), self.button.take());
        let height = (ui.available_height() - 3.0).min(25.0);
        let press = |ui: &mut Ui| {
            ui.add_space(space::SMALL);
            button.map(|button| (self.member, ui.add(button.height(height))))
        };
        let about = |ui: &mut Ui| {
            // The role gives way to a long name.
            let role =
                self.role.as_ref().filter(|_| ui.available_width() > if self.device.is_some() { 215.0 } else { 80.0 });
            if let Some(role) = role {
                ui.add(Text::note(role).rows(1));
            }
            let keys = self.device.and_then(|device| device.show(ui, &self.name, colour));
            if let Some(remark) = remark {
                remark.show(ui);
            }
            keys
        };
        let (keys, button) = layout::ends(ui, about, press);
        boards.buttons.extend(button);
        boards.chosen_keys = boards.chosen_keys.or(keys.map(|keys| (self.member, keys)));
    }
}

fn draw_slot(ui: &Ui, rect: Rect, turn: Turn, is_open: bool, is_lit: bool) {
    let painter = ui.painter();
    if is_lit {
        painter.rect_filled(rect.expand(3.0), 8, GOLD.gamma_multiply(0.55));
    }
    let (fill, rim) = if is_open { (mix(INK, RAISED, 0.85), mix(LINE, MUTED, 0.4)) } else { (INK, RAISED) };
    painter.rect(rect, 6, fill, Stroke::new(1.0, rim), StrokeKind::Inside);
    if is_open {
        paint::text(painter, rect.center(), Align2::CENTER_CENTER, &turn.to_string(), theme::medium(13.0), MUTED);
    }
}

pub fn both_halves(card: Card) -> String {
    let [action, movement] = [Half::Action, Half::Movement].map(|half| text::action(card.action(half)));
    tr!("sa-has-heroic", action = action, movement = movement)
}
