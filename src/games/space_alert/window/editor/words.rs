//! What the editor calls an announcement, and the picture of a threat.

use rangeband_space_alert::{Cue, ThreatCall, Timeline, Track};
use rangeband_text::{Tone, name_of, shortened, tr};

use crate::games::space_alert::text;
use crate::games::space_alert::window::scene::pictures::{face_down_art, threat_art};

pub fn card_name(call: &ThreatCall) -> String {
    match (call.named_card(), &call.card) {
        (Some(card), _) => name_of(&card.name),
        (None, Some(code)) => shortened(code),
        (None, None) => text::cards::any_of_deck(call.serious),
    }
}

pub fn card_text(call: &ThreatCall) -> String {
    call.named_card().map_or_else(|| tr!("sa-edit-drawn"), text::cards::text)
}

pub fn picture(call: &ThreatCall) -> String {
    format!("space-alert/{}", call.named_card().map_or_else(|| face_down_art(call.serious).to_owned(), threat_art))
}

pub fn name(timeline: &Timeline, Cue(track, index): Cue) -> String {
    match (track, timeline.threats.get(index)) {
        (Track::Threats, Some(call)) => tr!("sa-threat-with-token", name = card_name(call), turn = call.turn),
        (Track::PhaseEnds, _) => tr!("sa-edit-phase-end", phase = index + 1),
        _ => tr!(track.field().message),
    }
}

/// A tooltip's text, led by any fault.
pub fn help(fault: Option<&str>, text: String) -> String {
    fault.map(|fault| format!("{}\n{text}", Tone::Danger.on(fault))).unwrap_or(text)
}
