//! The action cards on the boards, as entities that slide when the rules delay them.

use bevy::prelude::{Component, Query, Res};
use egui::{Stroke, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_geometry::Pose;
use rangeband_mat::{Placed, SceneItem, Token};
use rangeband_space_alert::{Action, BoardSlot, Half, Report, SLOTS, Stage, View};
use rangeband_ui::paint;
use rangeband_ui::theme::{DANGER, GOLD, GOOD, INK, TEXT, ease_out};

use super::faces;
use super::moment::ShownMoment;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::planning::ForecastAid;

use crate::games::space_alert::window::{Table, crew_colour};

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
    let (seat, laid) = (Seat(spot.member.0), planning.at(spot)?);
    if panel_state.phones.contains(seat) && !planning.is_android(spot.member) {
        return Some(Face::Down(laid.half));
    }
    let own = planning.is_android(spot.member) || panel_state.seat == Some(seat) || panel_state.keys_of(seat).is_some();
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
    table: Res<Table>,
    panel_state: Res<PanelState>,
    shown: Res<ShownMoment>,
    aid: Res<ForecastAid>,
    cards: Query<(&ActionCard, &Token)>,
) {
    let (view, Some(boards)) = (table.view(), &panel_state.boards) else { return };
    for report in shown.reports() {
        if let Report::Delayed { member, slot, slide, .. } = report
            && slide.cards > 0
        {
            let gap = boards.slot(BoardSlot { member, slot });
            paint::dashed_outline(&boards.painter, &paint::corners(gap.shrink(1.0)), Stroke::new(1.5, DANGER));
            paint::icon(&boards.painter, gap.center(), icon::CARET_DOUBLE_RIGHT, 20.0, DANGER);
        }
    }
    let now = shown.step.as_ref().map(|step| step.moment);
    for (card, token) in &cards {
        let offset = vec2(token.pose().x as f32 - f32::from(card.spot.slot), token.pose().y as f32);
        let (spot, mut painter) = (card.spot, boards.painter.clone());
        let home = boards.slot(spot);
        let rect = home.translate(offset * vec2(boards.pitch, home.height()));
        let is_spent = match view.being_planned() {
            Some(planning) => spot.slot < *planning.open_phase(spot.member).turns().start(),
            None => now.is_some_and(|now| spot.slot < now.turn),
        };
        let is_lifted = panel_state.carried().any(|(_, held)| held.from == Some(spot));
        painter.set_opacity(if is_lifted {
            0.25
        } else if is_spent {
            0.62
        } else {
            1.0 - offset.y / 1.6
        });
        match card.face {
            Face::Up(action) => faces::draw(&painter, rect, action),
            Face::Down(half) => faces::draw_back(&painter, rect, crew_colour(view, spot.member), Some(half)),
        }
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
            let at = rect.right_bottom() - vec2(6.0, 5.0);
            boards.painter.circle(at, 7.5, colour, Stroke::new(1.0, INK));
            paint::icon(&boards.painter, at, sign, 12.0, INK);
        }
    }
}
