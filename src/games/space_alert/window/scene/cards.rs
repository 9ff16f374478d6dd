//! Action cards: their faces, and their entities on the boards.

use bevy::prelude::{Component, Query, Res};
use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::Pose;
use rangeband_mat::{Canvas, Placed, SceneItem, Token};
use rangeband_space_alert::{Action, BoardSlot, Element, Half, Report, SLOTS, Stage, Station, View};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, PANEL, RAISED, TEXT, ease_out, hex, mix};
use rangeband_ui::{art, paint};

use super::moment::ShownMoment;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::boards::Boards;
use crate::games::space_alert::window::panels::planning::ForecastAid;

/// The zones' colours, dark enough for a pale card.
const RED_INK: Color32 = hex(0xB3243B);
const BLUE_INK: Color32 = hex(0x1360B8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Up(Action),
    /// The back shows only which half counts (S-16).
    Down(Half),
}

/// Its token is measured on its board: x is its slot, and y is how many card heights it has fallen.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct ActionCard {
    /// One past the last slot for a card that is falling off.
    pub spot: BoardSlot,
    face: Face,
    trips: bool,
}

impl SceneItem for ActionCard {
    type Id = (u8, u8);

    fn id(&self) -> Self::Id {
        (self.spot.member.0, self.spot.slot)
    }
}

/// What lies in a slot, as the person at the screen may see it. Nothing is shared while communications are down.
pub fn face(view: &View, panel_state: &PanelState, shown: &ShownMoment, spot: BoardSlot) -> Option<Face> {
    let Some(planning) = view.being_planned() else {
        return shown.state.crew.get(spot.member.index())?.board.get(spot.slot).map(Face::Up);
    };
    let own = planning.is_android(spot.member) || panel_state.seat.is_some_and(|seat| seat.0 == spot.member.0);
    let laid = planning.at(spot)?;
    let called = || panel_state.known.get(spot.member.index())?.get(spot.slot);
    Some(
        laid.action()
            .or_else(called)
            .filter(|_| own || !planning.communications_down)
            .map_or(Face::Down(laid.half), Face::Up),
    )
}

pub fn list_cards(table: Res<Table>, panel_state: Res<PanelState>, shown: Res<ShownMoment>) -> Vec<Placed<ActionCard>> {
    let spots = shown.state.members().flat_map(|member| (1..=SLOTS).map(move |slot| BoardSlot { member, slot }));
    let card = |spot: BoardSlot, face| {
        let trips = shown.state.crew.get(spot.member.index()).is_some_and(|member| member.board.trips(spot.slot));
        Placed::at(ActionCard { spot, face, trips }, Pose::new(spot.slot.into(), 0.0, 0.0)).without_gliding()
    };
    let laid = spots.filter_map(|spot| Some(card(spot, face(table.view(), &panel_state, &shown, spot)?)));
    let falling = shown.reports().filter(|_| shown.progress < 1.0).filter_map(|report| match report {
        Report::Delayed { member, slide, .. } => {
            Some(card(BoardSlot { member, slot: SLOTS + 1 }, Face::Up(slide.lost?)))
        }
        _ => None,
    });
    laid.chain(falling).collect()
}

/// Delayed cards slide in from the slots that they left, and one that is pushed off the end falls (S-39).
pub fn shift_action_slots(shown: Res<ShownMoment>, mut cards: Query<(&ActionCard, &mut Token)>) {
    for report in shown.reports() {
        let Report::Delayed { member, slot, slide, .. } = report else { continue };
        let slid = slot.saturating_add(1)..=slot.saturating_add(slide.cards);
        for (card, mut token) in &mut cards {
            if card.spot.member != member || !slid.contains(&card.spot.slot) {
                continue;
            }
            let moved = ease_out(shown.progress);
            let (across, down) =
                if card.spot.slot > SLOTS { (0.65 * moved, 1.6 * shown.progress.powi(3)) } else { (moved, 0.0) };
            token.jump_to(Pose::new(f64::from(card.spot.slot - 1) + f64::from(across), down.into(), 0.0));
        }
    }
}

pub fn show_cards(
    canvas: Res<Canvas>,
    table: Res<Table>,
    panel_state: Res<PanelState>,
    shown: Res<ShownMoment>,
    aid: Res<ForecastAid>,
    cards: Query<(&ActionCard, &Token)>,
) {
    let (ui, view) = (canvas.ui("cards"), table.view());
    let boards = Boards::new(&panel_state, &shown);
    let now = shown.step.as_ref().map(|step| step.moment);
    for (card, token) in &cards {
        let offset = vec2(token.pose().x as f32 - f32::from(card.spot.slot), token.pose().y as f32);
        let (spot, mut painter) = (card.spot, ui.painter().clone());
        let home = boards.slot(spot);
        let rect = home.translate(offset * vec2(Boards::PITCH, home.height()));
        let is_spent = match view.being_planned() {
            Some(planning) => spot.slot < *planning.open_phase(spot.member).turns().start(),
            None => now.is_some_and(|now| spot.slot < now.turn),
        };
        let is_lifted = panel_state.held.is_some_and(|held| held.from == Some(spot));
        painter.set_opacity(if is_lifted {
            0.25
        } else if is_spent {
            0.62
        } else {
            1.0 - offset.y / 1.6
        });
        draw(&painter, rect, card.face);
        let played = now.is_some_and(|now| now.turn == spot.slot && now.stage >= Stage::Crew(spot.member));
        let idled = |report: &Report| matches!(report, Report::Idled(member, ..) if *member == spot.member);
        let this_turn = view.steps.iter().rev().take_while(|step| step.moment.turn == spot.slot);
        let is_out = shown.state.crew.get(spot.member.index()).is_some_and(|member| member.knocked_out);
        let is_covered =
            panel_state.ghosts.iter().any(|&(at, action)| at == spot && action.map(Face::Up) != Some(card.face));
        let badge = match () {
            () if is_covered => None,
            () if played && (is_out || this_turn.flat_map(|step| &step.reports).any(idled)) => Some((icon::X, DANGER)),
            () if played => Some((icon::CHECK, GOOD)),
            () if card.trips || aid.waste(spot) == 1.0 => Some((icon::EXCLAMATION_MARK, DANGER)),
            () if aid.waste(spot) > 0.0 => Some((icon::QUESTION_MARK, GOLD)),
            () if aid.may_be_delayed(spot) => Some((icon::HOURGLASS, TEXT)),
            () => None,
        };
        if let Some((sign, colour)) = badge {
            let at = rect.right_bottom() - vec2(2.0, 4.0);
            ui.painter().circle(at, 7.5, colour, Stroke::new(1.0, INK));
            paint::icon(ui.painter(), at, sign, 12.0, INK);
        }
    }
}

pub fn draw(painter: &Painter, rect: Rect, face: Face) {
    let action = match face {
        Face::Up(action) => action,
        Face::Down(half) => {
            paint::surface(painter, rect, 5.0, [LINE, RAISED], Stroke::new(1.0, mix(LINE, MUTED, 0.5)));
            let sign = if half == Half::Action { icon::HAND_TAP } else { icon::ARROWS_OUT_CARDINAL };
            return paint::icon(painter, rect.center(), sign, 20.0, MUTED);
        }
    };
    let (fill, letter, picture, ink) = match action {
        Action::A | Action::HeroicA => (0xFFC2AE, "A", "a", INK),
        Action::B | Action::HeroicB => (0xA6F0D0, "B", "b", INK),
        Action::C => (0xFFE7A3, "C", "c", INK),
        Action::Bots | Action::HeroicBots => (0xD9CBFF, "", "battlebots", INK),
        Action::Red => (0xDFE6F3, "", "red", RED_INK),
        Action::Blue => (0xDFE6F3, "", "blue", BLUE_INK),
        Action::Lift | Action::To(_) => (0xDFE6F3, "", "lift", INK),
    };
    let border =
        if action.is_heroic() { Stroke::new(2.5, hex(0xE8A317)) } else { Stroke::new(1.0, mix(hex(fill), PANEL, 0.3)) };
    paint::surface(painter, rect, 5.0, [mix(hex(fill), TEXT, 0.35), hex(fill)], border);
    let (picture, middle) = (format!("space-alert/action-{picture}"), rect.center());
    match action {
        Action::To(station) => draw_destination(painter, rect, station),
        _ if letter.is_empty() => art::draw_turned(painter, &picture, middle, 22.0, 0.0, ink),
        _ => {
            let spread = (rect.height() * 0.19).min(9.5);
            paint::text(painter, middle - vec2(0.0, spread), Align2::CENTER_CENTER, letter, theme::bold(16.0), ink);
            art::draw_turned(painter, &picture, middle + vec2(0.0, spread + 1.0), 14.0, 0.0, ink);
        }
    }
    if action.is_heroic() {
        painter.circle_filled(rect.min + vec2(3.0, 3.0), 6.5, INK);
        paint::icon(painter, rect.min + vec2(3.0, 3.0), icon::STAR, 11.0, GOLD);
    }
}

/// A plan of the ship, with one station filled in.
fn draw_destination(painter: &Painter, card: Rect, to: Station) {
    for &station in Station::ALL {
        let across = 8.0 * (station.zone().index() as f32 - 1.0);
        let rect = Rect::from_center_size(
            card.center() + vec2(across, if station.is_upper() { -5.0 } else { 5.0 }),
            vec2(7.0, 9.0),
        );
        let fill = if station == to { [RED_INK, INK, BLUE_INK][to.zone().index()] } else { Color32::TRANSPARENT };
        painter.rect(rect, 1, fill, Stroke::new(0.8, LINE), StrokeKind::Inside);
    }
}
