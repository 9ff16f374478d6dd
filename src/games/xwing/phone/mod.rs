//! X-Wing's dials on a phone. `assets/phone/xwing` draws them.

mod dial;
mod map;
mod nicknames;
#[cfg(test)]
mod tests;

use rangeband_core::Seat;
use rangeband_text::{plain, sentence_case, tr};
use rangeband_xwing::{Colour, Command, Decision, DialChoice, Forced, Phase, Side, View, XWing};
use serde::Serialize;

use self::dial::Dial;
use self::map::Table;
use self::nicknames::Nicknames;
use super::text;
use super::window::planning::dialled;
use super::window::planning::friends::{PlannedMove, Warning, planned_moves};
use crate::games::phone::{Finish, Head, Notice, Player, Question};
use crate::narration::Narrator;
use crate::phones::{OnPhone, SeatView};

#[derive(Serialize)]
pub struct Page {
    head: Head,
    planning: Option<Planning>,
    notice: Notice,
}

#[derive(Serialize)]
struct Planning {
    table: Table,
    dials: Vec<Dial>,
    progress: String,
    legend: [(&'static str, String); 3],
    finish: Finish<Command>,
    /// The number of the ship that the question is about.
    at_fault: Option<usize>,
}

impl OnPhone for XWing {
    type Page = Page;

    fn is_for_phone(decision: &Decision) -> bool {
        matches!(decision, Decision::Plan { .. })
    }

    fn allows(command: &Command) -> bool {
        matches!(command, Command::SetDial { .. } | Command::LockDials)
    }

    fn stage(view: &View, _: Seat) -> u32 {
        view.round.into()
    }

    fn page(seen: &SeatView<Self>) -> Page {
        let (view, side) = (&seen.view, Side::of(seen.seat).unwrap_or(Side::First));
        let planning = match &seen.decision {
            Some(Decision::Plan { dials }) => Some(Planning::of(view, side, dials, !seen.is_real_table)),
            _ => None,
        };
        // The desk shows them to nobody, so this is where a player looks them up.
        let hidden = view.flying(side).filter(|ship| !ship.revealed).filter_map(|ship| {
            Some((text::ship_name(view, ship.id), sentence_case(&text::manoeuvre_name(dialled(ship)?))))
        });
        let are_dials_being_set = view.phase == Phase::Planning && view.dials_locked.contains(&false);
        let if_waiting = if are_dials_being_set { "phone-xw-locked" } else { "phone-xw-waiting" };
        Page {
            head: Head { player: Player::of_duel::<Self>(view, seen.seat), note: Self::progress(view) },
            planning,
            notice: Notice::of_duel(seen, if_waiting, hidden.collect()).sparing_the_desk(seen, are_dials_being_set),
        }
    }
}

impl Planning {
    /// A real table lets nothing be measured, so it has no ghost, and warns only of stress.
    fn of(view: &View, side: Side, dials: &[DialChoice], can_measure: bool) -> Self {
        let mut planned = planned_moves(view, side);
        for it in planned.iter_mut().filter(|_| !can_measure) {
            it.warning = (it.forecast.forced == Some(Forced::Stress)).then_some(Warning::Stressed);
        }
        let worst = planned.iter().filter_map(|it| Some((it.warning?, it.ship))).min();
        let question = worst.map(|(warning, ship)| Question {
            title: plain(&warning.in_words(view, ship)),
            text: String::new(),
            yes: tr!("xw-plan-anyway"),
            no: tr!("xw-plan-again"),
        });
        let set = dials.iter().filter(|dial| dialled(&view[dial.ship]).is_some()).count();
        let move_of = |dial: &DialChoice| planned.iter().find(|it: &&PlannedMove| it.ship == dial.ship);
        let nicknames = Nicknames::in_force();
        Self {
            table: Table::of(view),
            dials: dials
                .iter()
                .filter_map(|dial| Dial::of(view, dial, move_of(dial), can_measure, nicknames))
                .collect(),
            progress: tr!("phone-xw-set", set = set, dials = dials.len()),
            legend: [Colour::Green, Colour::White, Colour::Red].map(|it| (dial::look(it), text::colour_help(it))),
            finish: Finish { label: tr!("xwing-option-lock-dials"), command: Some(Command::LockDials), question },
            at_fault: worst.map(|(_, ship)| text::ship_number(ship)),
        }
    }
}
