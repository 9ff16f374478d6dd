//! The computer's seats: the cards that they call out, their orders, and what they say.

mod orders;
mod speech;

use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};
use rangeband_space_alert::{Answer, Board, MemberId};
use rangeband_text::tr;

use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED};

pub use self::orders::{give_orders, order_button};
pub use self::speech::show_speech;
use super::seats::Remark;
use crate::games::space_alert::text;

use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::table::player_choice;

/// The level at which the computer plays this member. `None` for a person or an android.
pub fn level(table: &Table, member: MemberId) -> Option<Level> {
    table.view().planning.as_ref()?.players.get(member.index()).and(table.level(Seat(member.0)))
}

/// The boards as the screen knows them. A crewmate calls out its face-down cards, unless talk is barred (S-22).
pub fn known_boards(table: &Table) -> Vec<Board> {
    let mut boards = table.view().boards();
    let planning = table.view().being_planned().filter(|it| !it.hands_are_open && !it.communications_down);
    for seat in planning.into_iter().flat_map(|planning| planning.seats()) {
        if let Some(view) = table.crewmates_view(seat) {
            boards[seat.index()] = view.boards()[seat.index()];
        }
    }
    boards
}

/// What stands beside a crewmate's name while its board is being planned: how it takes its order, or else its level.
pub fn remark(table: &Table, panel_state: &PanelState, member: MemberId) -> Option<Remark> {
    let (level, planning, seat) = (level(table, member)?, table.view().being_planned()?, Seat(member.0));
    let answer = planning.talk.speech(seat).and_then(|speech| speech.answer);
    let (words, colour) = match answer {
        _ if panel_state.thinker == Some(seat) => (tr!("sa-crewmate-thinking"), GOLD),
        Some(Answer::Obeys | Answer::Done | Answer::Later(_)) => (tr!("sa-crewmate-obeys"), GOOD),
        Some(_) => (tr!("sa-crewmate-cannot"), DANGER),
        None => (player_choice::level_name(level), MUTED),
    };
    let who = text::Names::of(table.view()).member(member);
    let title = tr!("computer-playing", seat = who, level = player_choice::level_name(level));
    let help = tr!("sa-holds", cards = planning.players[seat.index()].hand.size());
    Some(Remark { tooltip: Some((title, help)), ..Remark::new(icon::ROBOT, colour, words) })
}
