//! Advice, shown on the boards as cards edged in green.

use bevy::prelude::Res;
use egui::Stroke;
use egui_phosphor::regular as icon;

use rangeband_space_alert::{BoardSlot, Card, Command, Half, SpaceAlert, View};
use rangeband_ui::paint;
use rangeband_ui::theme::{GOOD, INK};

use super::faces;
use crate::games::space_alert::window::panel_state::PanelState;

use crate::table::Hint;

/// The slot that a command changes, and what it leaves there.
fn change(command: &Command) -> Option<(BoardSlot, Option<(Card, Half)>)> {
    match *command {
        Command::Lay { card, half, spot } => Some((spot, Some((card, half)))),
        Command::TakeBack(spot) => Some((spot, None)),
        _ => None,
    }
}

/// What the plan leaves in each slot that it touches.
fn changes(plan: &[Command]) -> Vec<(BoardSlot, Option<(Card, Half)>)> {
    let mut changes = Vec::new();
    for (spot, card) in plan.iter().filter_map(change) {
        changes.retain(|&(earlier, _)| earlier != spot);
        changes.push((spot, card));
    }
    changes
}

/// Leaves out what the player has already done by hand.
pub fn rest_of(view: &View, mut plan: Vec<Command>) -> Vec<Command> {
    let wanted = changes(&plan);
    let lying = |spot| view.being_planned()?.at(spot).and_then(|laid| Some((laid.card?, laid.half)));
    plan.retain(|command| {
        change(command)
            .is_none_or(|(spot, card)| !wanted.contains(&(spot, lying(spot))) && card.or(lying(spot)).is_some())
    });
    plan
}

pub fn show_ghosts(panel_state: Res<PanelState>, hint: Res<Hint<SpaceAlert>>) {
    let Some(boards) = &panel_state.boards else { return };
    let hinted = changes(hint.plan().unwrap_or_default()).into_iter();
    let hinted = hinted.map(|(spot, card)| (spot, card.map(|(card, half)| card.action(half))));
    for (spot, action) in hinted.chain(panel_state.ghosts.iter().copied()) {
        if panel_state.known.get(spot.member.index()).is_none_or(|board| board.get(spot.slot) == action) {
            continue;
        }
        let (slot, mut faint) = (boards.slot(spot), boards.painter.clone());
        faint.rect_filled(slot, 5, INK);
        faint.set_opacity(0.8);
        match action {
            Some(action) => faces::draw(&faint, slot.shrink(3.0), action),
            None => paint::icon(&boards.painter, slot.center(), icon::X, 22.0, GOOD),
        }
        paint::dashed_outline(&boards.painter, &paint::corners(slot), Stroke::new(2.5, GOOD));
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Record, Seat, Viewer};
    use rangeband_space_alert::{MemberId, Round, Scenario};

    use super::*;
    use crate::scenarios;

    #[test]
    fn a_hint_that_was_followed_in_part_keeps_only_what_is_left() {
        let mut scenario = Scenario::read(&scenarios::find("space-alert".as_ref()).unwrap().document).unwrap();
        if let Round::Planned(briefing) = &mut scenario.round {
            briefing.players = 1;
        }
        let mut record = Record::<SpaceAlert>::new(scenario, 1).unwrap();
        let spot = |slot| BoardSlot { member: MemberId(0), slot };
        let lay = |slot| Command::Lay { card: Card::ARed, half: Half::Action, spot: spot(slot) };
        record.play(Seat(0), lay(1)).unwrap();
        let plan = vec![Command::TakeBack(spot(1)), Command::TakeBack(spot(2)), lay(1), lay(2)];
        assert_eq!(rest_of(&record.game().view(Viewer::Public), plan), [lay(2)]);
    }
}
