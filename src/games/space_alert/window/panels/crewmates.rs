//! The computer's seats: the cards that they call out, and what they say.

use egui::{Pos2, RectAlign, Tooltip, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};
use rangeband_space_alert::{Board, MemberId, Motive};
use rangeband_text::tr;
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, GOLD, MUTED, TEXT, mix};

use super::boards::Boards;
use crate::games::space_alert::text;
use crate::games::space_alert::text::advice::SPOKEN;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::{Table, crew_colour};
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

/// A promise stands for as long as its cards do, whether or not the last plan changed them.
fn promise(table: &Table, seat: Seat, most: usize) -> Option<String> {
    let motive = table.motive(seat)?;
    let standing = Motive { is_new: motive.is_new || !motive.planned_jobs.is_empty(), ..motive.clone() };
    text::advice::intent(table.view(), seat, &standing, most)
}

/// Marks the board as the computer's and, while it is being planned, fills the line after its name with speech.
pub fn show_speech(ui: &Ui, table: &Table, panel_state: &PanelState, boards: &Boards, member: MemberId, at: Pos2) {
    let Some(level) = level(table, member) else { return };
    let (painter, line, seat) = (ui.painter(), boards.name(member), Seat(member.0));
    let is_thinking = panel_state.thinker == Some(seat);
    paint::icon(painter, at + vec2(6.0, 0.0), icon::ROBOT, 16.0, if is_thinking { GOLD } else { crew_colour(member) });
    let Some(planning) = table.view().being_planned() else { return };
    let player = planning.players[seat.index()];
    let (speech, ink) = match promise(table, seat, SPOKEN) {
        _ if is_thinking => (tr!("sa-crewmate-thinking"), GOLD),
        _ if planning.communications_down => (tr!("sa-crewmate-silent"), mix(DANGER, MUTED, 0.4)),
        Some(promise) => (promise, mix(TEXT, crew_colour(member), 0.45)),
        None if table.motive(seat).is_none() && panel_state.thinker.is_some() => (tr!("sa-crewmate-next"), MUTED),
        None => (tr!("sa-crewmate-idle"), MUTED),
    };
    let at = at + vec2(20.0, 0.0);
    let (width, font) = (line.right() - at.x - 6.0, theme::regular(12.5));
    // One whole promise says more than one and a half. The tooltip has both.
    let is_long = paint::line(painter, &speech, font.clone(), ink, f32::INFINITY).size().x > width;
    let brief = promise(table, seat, 1).filter(|_| is_long && !is_thinking && !planning.communications_down);
    let said = paint::text_within(painter, at, width, brief.as_ref().unwrap_or(&speech), font, ink);
    let who = text::Names::of(table.view()).member(member);
    paint::describe(ui, said, ("speech", member), &tr!("sa-crewmate-says", who = &who, speech = &speech));
    let response = paint::describe(ui, line, ("crewmate", member), &tr!("sa-board-of", who = &who));
    if panel_state.held.is_none() {
        let title = tr!("computer-playing", seat = who, level = player_choice::level_name(level));
        let help = tr!("sa-crewmate-help", speech = speech, cards = player.hand.size());
        // Its usual place would cover the cards that it speaks of.
        let mut tooltip = Tooltip::for_enabled(&response);
        tooltip.popup = tooltip.popup.align(RectAlign::LEFT_START).gap(14.0);
        tooltip.show(|ui| paint::titled_text(ui, &title, &help));
    }
}
