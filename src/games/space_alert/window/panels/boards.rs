//! The panel of action boards: where each slot is, and all of it but the cards.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Id, Pos2, Rect, Response, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{BoardSlot, Card, Element, Half, MemberId, Phase, Report, SLOTS, Turn, View};
use rangeband_text::tr;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, DANGER, GOLD, INK, LINE, MUTED, RAISED, TEXT, mix};
use rangeband_ui::{art, clickable, focus, tutorial_targets};

use super::crewmates;
use super::planning::ForecastAid;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::scene::cards::{self, Face};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::{Table, crew_colour};

#[derive(Clone, Copy)]
pub struct Boards {
    pub panel: Rect,
    crew: u8,
}

impl Boards {
    pub const PITCH: f32 = 39.8;
    const HEAD: f32 = 68.0;

    pub fn new(panel_state: &PanelState, shown: &ShownMoment) -> Self {
        Self { panel: panel_state.boards, crew: shown.state.crew.len() as u8 }
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> + use<> {
        (0..self.crew).map(MemberId)
    }

    pub fn spots(&self, slots: Turn) -> impl Iterator<Item = BoardSlot> + use<> {
        self.members().flat_map(move |member| (1..=slots).map(move |slot| BoardSlot { member, slot }))
    }

    pub fn row(&self, member: MemberId) -> Rect {
        let height = (self.panel.height() - Self::HEAD - 6.0) / f32::from(self.crew.max(1));
        let corner = self.panel.min + vec2(8.0, Self::HEAD + height * f32::from(member.0));
        Rect::from_min_size(corner, vec2(self.panel.width() - 16.0, height))
    }

    pub fn name(&self, member: MemberId) -> Rect {
        self.row(member).with_max_y(self.slot(BoardSlot { member, slot: 1 }).top() - 1.0)
    }

    fn column(&self, slot: Turn) -> f32 {
        self.panel.left() + 33.5 + Self::PITCH * (f32::from(slot) - 1.0) + 7.5 * Phase::of(slot).index() as f32
    }

    pub fn slot(&self, spot: BoardSlot) -> Rect {
        let row = self.row(spot.member);
        let height = (row.height() - 27.0).clamp(10.0, 52.0);
        let top = row.center().y - height / 2.0 + 9.0;
        Rect::from_min_size(pos2(self.column(spot.slot) - 17.5, top), vec2(35.0, height))
    }

    pub fn spot_at(&self, at: Pos2) -> Option<BoardSlot> {
        self.spots(SLOTS).find(|&spot| self.slot(spot).expand2(vec2(4.0, 8.0)).contains(at))
    }

    /// Makes a slot answer clicks and drags.
    pub fn feel(&self, ui: &Ui, view: &View, spot: BoardSlot, face: Option<Face>) -> Response {
        let card = match face {
            Some(Face::Up(action)) => text::action(action),
            Some(Face::Down(half)) => tr!("sa-face-down", half = format!("{half:?}")),
            None => tr!("sa-slot-empty"),
        };
        let label = tr!("sa-slot", who = text::Names::of(view).member(spot.member), slot = spot.slot, card = card);
        let response = focus::interact(ui, self.slot(spot), Id::new(("slot", spot)));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        tutorial_targets::name(ui.ctx(), response.rect, &label);
        response
    }

    pub fn outline(&self, ui: &Ui, spot: BoardSlot, colour: Color32) {
        ui.painter().rect_stroke(self.slot(spot).expand(1.0), 6, Stroke::new(2.0, colour), StrokeKind::Outside);
    }
}

pub fn show_boards(
    canvas: Res<Canvas>,
    table: Res<Table>,
    panel_state: Res<PanelState>,
    shown: Res<ShownMoment>,
    mut aid: ResMut<ForecastAid>,
) {
    let (ui, view, boards) = (canvas.ui("boards"), table.view(), Boards::new(&panel_state, &shown));
    let turn = shown.step.as_ref().map(|step| step.moment.turn);
    let phase = view.being_planned().map(|planning| planning.phase).or(turn.map(Phase::of));
    let slots = view.mission.mode.slots();
    let span = phase
        .filter(|it| *it.turns().end() <= slots)
        .map(|it| tr!("sa-boards-phase", phase = it.number(), first = it.turns().start(), last = it.turns().end()));
    let has_odds_panel = view.being_entered().is_some() && !panel_state.editing;
    let note = if has_odds_panel { Some(tr!("sa-lab-turns")) } else { aid.headline(view, &panel_state) };
    let note = note.or(span).unwrap_or_default();
    paint::titled_panel(ui.painter(), boards.panel, &tr!("sa-boards"), &note);
    paint::describe(&ui, boards.panel.with_max_y(boards.panel.top() + 36.0), "boards-note", &note);
    for &each in Phase::ALL.iter().filter(|each| *each.turns().end() <= slots) {
        let across = boards.column(*each.turns().start()) - 17.0..=boards.column(*each.turns().end()) + 17.0;
        ui.painter().hline(
            across,
            boards.panel.top() + 40.0,
            Stroke::new(2.0, if Some(each) == phase { GOLD } else { LINE }),
        );
    }
    for slot in 1..=slots {
        let head = Rect::from_center_size(pos2(boards.column(slot), boards.panel.top() + 55.0), vec2(40.0, 22.0));
        let lit = turn.or(aid.turn) == Some(slot);
        if lit {
            let column = head.with_max_y(boards.panel.bottom() - 6.0).expand2(vec2(1.0, 0.0));
            // A border would run through the crew's names.
            ui.painter().rect_filled(column, 8, GOLD.gamma_multiply(0.2));
            ui.painter().rect_filled(head, 8, GOLD);
        } else if aid.is_ready() {
            ui.painter().rect(head.shrink2(vec2(3.0, 0.0)), 6, RAISED, Stroke::new(1.0, LINE), StrokeKind::Inside);
        }
        let ink = if lit { INK } else { MUTED };
        paint::text(ui.painter(), head.center(), Align2::CENTER_CENTER, &slot.to_string(), theme::bold(13.0), ink);
        if aid.is_ready() {
            let label = tr!("sa-forecast-turn", turn = slot);
            let response = clickable(&ui, head, &label, true);
            paint::tooltip(&response, &label, &tr!("sa-forecast-turn-help"));
            if response.clicked() {
                aid.turn = (!lit).then_some(slot);
                canvas.animate();
            }
        }
    }
    boards.members().for_each(|member| draw_name(&ui, &boards, &table, &panel_state, &shown, member));
    for spot in boards.spots(slots) {
        let open = view
            .being_planned()
            .is_some_and(|it| panel_state.seat.is_some_and(|seat| it.may_reach(seat, spot).is_ok()));
        let border = if open { Stroke::new(1.2, mix(LINE, MUTED, 0.6)) } else { Stroke::new(1.0, RAISED) };
        ui.painter().rect(
            boards.slot(spot),
            5,
            if open { mix(INK, RAISED, 0.6) } else { INK },
            border,
            StrokeKind::Inside,
        );
        if let Some(Face::Up(action)) = cards::face(view, &panel_state, &shown, spot).filter(|_| view.start.is_some()) {
            let response = paint::describe(&ui, boards.slot(spot), ("played", spot), &text::action(action));
            paint::tooltip(&response, &text::action(action), "");
        }
    }
    for report in shown.reports() {
        let Report::Delayed { member, slot, slide, .. } = report else { continue };
        if slide.cards > 0 {
            let gap = boards.slot(BoardSlot { member, slot });
            paint::dashed_outline(ui.painter(), &paint::corners(gap.shrink(1.0)), Stroke::new(1.5, DANGER));
            paint::icon(ui.painter(), gap.center(), icon::CARET_DOUBLE_RIGHT, 20.0, DANGER);
            let words = tr!("sa-chip-delayed", cards = slide.cards, lost = u8::from(slide.lost.is_some()));
            let chip = Chip::bright(words, DANGER).icon(icon::ARROW_RIGHT);
            let latest = boards.panel.right() - 16.0 - chip.size(ui.painter()).x;
            let at = pos2(gap.left().max(boards.panel.left() + 120.0).min(latest), gap.top() - 13.0);
            chip.draw(ui.painter(), at, Align2::LEFT_CENTER);
        }
    }
}

fn draw_name(ui: &Ui, boards: &Boards, table: &Table, panel_state: &PanelState, shown: &ShownMoment, member: MemberId) {
    let (painter, line, view) = (ui.painter(), boards.name(member), table.view());
    let at = pos2(line.left() + 17.0, line.bottom() - 11.0);
    if view.start.is_none() && panel_state.seat.is_some() && panel_state.cursor.member == member {
        painter.rect_filled(boards.row(member), 9, crew_colour(member).gamma_multiply(0.1));
    }
    art::draw_turned(painter, "space-alert/pawn", at, 21.0, 0.0, crew_colour(member));
    let name = text::Names::of(view).member(member);
    let name = paint::text_within(painter, at + vec2(14.0, 0.0), 130.0, &name, theme::bold(13.5), TEXT);
    let (at, is_crewmate) = (name.right_center() + vec2(10.0, 0.0), crewmates::level(table, member).is_some());
    crewmates::show_speech(ui, table, panel_state, boards, member, at);
    let note = match view.being_planned() {
        Some(_) if is_crewmate => None,
        Some(planning) if planning.is_android(member) => planning.heroic[member.index()].map(both_halves),
        Some(planning) => planning.players.get(member.index()).map(|player| {
            let id = if player.done { "sa-is-done" } else { "sa-holds" };
            tr!(id, cards = player.hand.size())
        }),
        None => shown.state.crew[member.index()].knocked_out.then(|| tr!("sa-chip-knocked-out")),
    };
    let at = at + vec2(if is_crewmate { 20.0 } else { 0.0 }, 0.0);
    let note = note.unwrap_or_default();
    let written = paint::text_within(painter, at, line.right() - at.x - 8.0, &note, theme::regular(12.5), MUTED);
    // A replay has no panel for the hand, so this is where a seat's hand can be read.
    let hand = view.being_planned().and_then(|planning| planning.players.get(member.index())).map(|it| it.hand.cards());
    if let Some(hand) = hand.filter(|hand| panel_state.seat.is_none() && !is_crewmate && !hand.is_empty()) {
        let cards = Vec::from_iter(hand.kinds().map(|card| format!("{} × {}", hand.count(card), both_halves(card))));
        let title = tr!("sa-hand-of", who = text::Names::of(view).member(member));
        paint::tooltip(&paint::describe(ui, written, ("hand", member), &title), &title, &cards.join("\n"));
    }
}

fn both_halves(card: Card) -> String {
    let [action, movement] = [Half::Action, Half::Movement].map(|half| text::action(card.action(half)));
    tr!("sa-has-heroic", action = action, movement = movement)
}
