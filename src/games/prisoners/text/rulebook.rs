//! The reference's chapters, and the rule behind each line of the log.

use rangeband_prisoners::{Action, Activation, Ending, Event, Source, View};

use crate::rulebook::Contents;

pub const RULES: &[Contents] = &[
    Contents("scenario", &[("P-M", 1..=12)]),
    Contents("freeing", &[("P-M", 13..=21)]),
    Contents("victory", &[("P-M", 22..=27)]),
    Contents("basics", &[("P-", 1..=6)]),
    Contents("companies", &[("P-", 7..=12), ("P-", 43..=43)]),
    Contents("setup", &[("P-", 13..=19)]),
    Contents("turn", &[("P-", 20..=23)]),
    Contents("moving", &[("P-", 24..=29)]),
    Contents("fighting", &[("P-", 30..=40)]),
    Contents("end", &[("P-", 41..=42)]),
];

pub fn rule_behind(before: &View, event: &Event) -> &'static str {
    match event {
        Event::Dominance { .. } if before.turn == 0 => "P-13",
        Event::Dominance { .. } => "P-14",
        Event::BidsRevealed { .. } | Event::Terraformed { .. } => "P-16",
        Event::Imprisoned { .. } => "P-M7",
        Event::GoesFirst(_) if before.turn == 0 => "P-M4",
        Event::GoesFirst(_) => "P-20",
        Event::Deployed { .. } => "P-19",
        Event::Arrived(_) | Event::Delayed(_) => "P-10",
        Event::Passed(_) => "P-21",
        Event::Activated { how: Activation::Linked, .. } => "P-11",
        Event::Activated { how: Activation::FollowUp, .. } | Event::Pushed { .. } => "P-23",
        Event::Activated { action: Action::Attack(_) | Action::Disengage | Action::Hold, .. } => "P-29",
        Event::Activated { action: Action::Shoot(_), .. } => "P-40",
        Event::Activated { action: Action::Free(_), .. } | Event::Freed { .. } => "P-M14",
        Event::Activated { .. } | Event::Moved { .. } => "P-28",
        Event::FightBegan(_) | Event::Rolled(_) => "P-30",
        Event::Hurt { .. } | Event::Eliminated(_) => "P-33",
        Event::Scored { source, .. } => match source {
            Source::Freed => "P-M22",
            Source::Trooper => "P-M23",
            Source::Independent => "P-M24",
            Source::Survivor => "P-M26",
        },
        Event::LengthRolled { .. } => "P-41",
        Event::Ended(Ending::Conceded(_)) => "P-42",
        Event::Ended(_) => "P-M27",
        _ => "",
    }
}
