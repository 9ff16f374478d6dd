//! The computer's seats: the cards that they call out, and what they say.

use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};
use rangeband_space_alert::{Board, MemberId};
use rangeband_text::tr;

use rangeband_ui::theme::{DANGER, GOLD, MUTED, TEXT, mix};

use super::seats::Remark;
use crate::games::space_alert::text;
use crate::games::space_alert::text::talk::promises;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::{Table, crew_colour};
use crate::table::player_choice;

/// How many jobs a crewmate speaks of beside its name.
const SPOKEN: usize = 2;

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

/// What a crewmate says beside its name, while its board is being planned.
pub fn speech(table: &Table, panel_state: &PanelState, member: MemberId) -> Option<Remark> {
    let (level, planning, seat) = (level(table, member)?, table.view().being_planned()?, Seat(member.0));
    let (words, brief, colour) = match promises(table.view(), seat, SPOKEN) {
        _ if panel_state.thinker == Some(seat) => (tr!("sa-crewmate-thinking"), None, GOLD),
        _ if planning.communications_down => (tr!("sa-crewmate-silent"), None, mix(DANGER, MUTED, 0.4)),
        // One whole promise says more than one and a half. The tooltip has both.
        Some(words) => (words, promises(table.view(), seat, 1), mix(TEXT, crew_colour(table.view(), member), 0.45)),
        None if planning.talk.speech(seat).is_none() && panel_state.thinker.is_some_and(|it| it < seat) => {
            (tr!("sa-crewmate-next"), None, MUTED)
        }
        None => (tr!("sa-crewmate-idle"), None, MUTED),
    };
    let who = text::Names::of(table.view()).member(member);
    let title = tr!("computer-playing", seat = who, level = player_choice::level_name(level));
    let help = tr!("sa-crewmate-help", speech = &words, cards = planning.players[seat.index()].hand.size());
    Some(Remark { sign: icon::ROBOT, colour, words, brief, tooltip: Some((title, help)) })
}
