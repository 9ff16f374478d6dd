//! The reference's chapters, and the rule behind each line of the log.

use rangeband_space_alert::{Call, Event, Report, Source};

use crate::rulebook::Contents;

pub const RULES: &[Contents] = &[
    Contents("ship", &[("S-", 1..=8)]),
    Contents("cards", &[("S-", 9..=14)]),
    Contents("planning", &[("S-", 15..=24)]),
    Contents("actions", &[("S-", 25..=40)]),
    Contents("threats", &[("S-", 41..=53)]),
    Contents("score", &[("S-", 54..=63)]),
    Contents("campaign", &[("S-N", 1..=7)]),
    Contents("faq", &[("S-F", 1..=10)]),
    Contents("external", &[("S-T", 1..=15)]),
    Contents("internal", &[("S-T", 16..=26)]),
    Contents("missions", &[("S-G", 1..=8)]),
];

pub fn rule_behind(event: &Event) -> &'static str {
    match event {
        Event::Briefed { .. } => "S-8",
        Event::Announced(call) => match call {
            Call::Threat { .. } => "S-18",
            Call::Unconfirmed { .. } => "S-19",
            Call::IncomingData => "S-20",
            Call::DataTransfer | Call::TransferClosed => "S-21",
            Call::CommunicationsDown | Call::CommunicationsRestored => "S-22",
            Call::PhaseEndsIn { .. } | Call::PhaseEnded(_) => "S-15",
        },
        Event::Drew { source: Source::Packet(_), .. } | Event::Finished(_) => "S-17",
        Event::Laid { committed: true, .. } => "S-23",
        Event::Gave { .. } => "S-21",
        Event::Docked => "S-N7",
        Event::Repaired(..) => "S-N3",
        Event::FlewOn(_) | Event::WentHome => "S-N1",
        Event::Stepped(step) => step.reports.iter().rev().find_map(rule_of_report).unwrap_or("S-25"),
        _ => "",
    }
}

fn rule_of_report(report: &Report) -> Option<&'static str> {
    Some(match report {
        Report::Delayed { .. } => "S-39",
        Report::KnockedOut { .. } => "S-40",
        Report::Hit { .. } => "S-42",
        Report::Advanced { .. } => "S-45",
        Report::Struck { absorbed: Some(_), .. } => "S-47",
        Report::Struck { .. } => "S-48",
        Report::Checked { .. } => "S-32",
        Report::Lost(_) => "S-58",
        _ => return None,
    })
}
