//! Locking a phase's slots early, and ending the planning.

use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_space_alert::{Command, MemberId, Planning, SpaceAlert, View};
use rangeband_text::{Tone, tr};
use rangeband_ui::Button;

use super::laying::{Laying, open_slots};
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::narration::Narrator;

fn is_bare(planning: &Planning, seat: Seat) -> bool {
    open_slots(planning, MemberId(seat.0)).all(|spot| planning.at(spot).is_none())
}

/// A seat is asked again once it has laid a card or its phase is over.
pub fn forget_questions(planning: &Planning, panel_state: &mut PanelState) {
    panel_state
        .locking
        .retain(|&(seat, phase)| planning.open_phase(MemberId(seat.0)) == phase && is_bare(planning, seat));
}

/// It locks the phase or, in the last one, ends the planning.
pub fn onward_button(view: &View, planning: &Planning, panel_state: &PanelState, seat: Seat) -> Button {
    if planning.may_move_on(seat).is_err() {
        let refusal = planning.may_finish(seat).err().map(|it| SpaceAlert::explain(view, &it));
        return Button::new(tr!("sa-done")).help(tr!("sa-done-help")).barred(refusal).icon(icon::CHECK);
    }
    let (first, last) = planning.open_phase(MemberId(seat.0)).turns().into_inner();
    let is_asking = panel_state.locking.iter().any(|&(asked, _)| asked == seat);
    let words = if is_asking { tr!("sa-lock-yes") } else { tr!("sa-move-on", first = first, last = last) };
    Button::new(words).icon(icon::LOCK_SIMPLE).help(tr!("sa-move-on-help")).chosen(is_asking)
}

impl Laying<'_> {
    /// Slots that are all empty are locked only by a second press. A dialog would hold up the other players.
    pub(super) fn go_onward(&mut self, seat: Seat) {
        let question = (seat, self.planning.open_phase(MemberId(seat.0)));
        let must_ask =
            is_bare(self.planning, seat) && !self.table.is_lesson() && !self.panel_state.locking.contains(&question);
        match self.planning.may_move_on(seat) {
            Ok(_) if must_ask => {
                self.panel_state.locking.push(question);
                let who = text::Names::of(self.table.view()).member(MemberId(seat.0));
                self.toast.show(self.canvas, Tone::Plain, tr!("sa-lock-again", who = who));
            }
            Ok(_) => _ = self.attempt_as(seat, Command::MoveOn),
            Err(_) => _ = self.attempt_as(seat, Command::Done),
        }
    }
}
