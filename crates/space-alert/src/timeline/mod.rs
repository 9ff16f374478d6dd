//! Soundtracks: what is announced, and when (S-15, S-18 to S-22).

mod editing;
mod tracks;

use std::sync::{Arc, LazyLock};

use rangeband_core::{Cause, Document, FieldFault, FieldPath};
use serde::{Deserialize, Serialize};

pub use self::tracks::{Cue, Track};
use crate::set::is_default;
use crate::{Call, Element, Lane, Mode, Phase, Seconds, ThreatCard, Turn, fields};

/// How long a data transfer stays open (S-21).
pub const TRANSFER_SECONDS: u16 = 5;
/// How long before its end a phase's end is announced. The last is a countdown.
pub(crate) const WARNINGS: [u16; 3] = [60, 20, 5];
pub(crate) const LONGEST: u16 = 3600;
/// Of each kind of announcement.
const MOST: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timeline {
    #[serde(default)]
    pub mode: Mode,
    pub phase_ends: Vec<Seconds>,
    pub threats: Vec<ThreatCall>,
    #[serde(default)]
    pub incoming_data: Vec<Seconds>,
    #[serde(default)]
    pub data_transfers: Vec<Seconds>,
    #[serde(default)]
    pub communications_down: Vec<Silence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThreatCall {
    pub at: Seconds,
    pub turn: Turn,
    pub zone: Lane,
    #[serde(default, skip_serializing_if = "is_default")]
    pub serious: bool,
    /// It counts only for a crew of five (S-19).
    #[serde(default, skip_serializing_if = "is_default")]
    pub unconfirmed: bool,
    /// The card's code, in place of a draw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub card: Option<String>,
}

impl ThreatCall {
    /// Whether the card belongs to the deck that this call draws from.
    pub fn fits(&self, card: &ThreatCard) -> bool {
        card.serious == self.serious && card.is_internal() == (self.zone == Lane::Internal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Silence {
    pub at: Seconds,
    pub seconds: u16,
}

/// A line of the script. A threat's card is only drawn as it is announced.
#[derive(Clone, Debug, PartialEq)]
pub enum Announcement {
    Threat(ThreatCall),
    Other(Call),
}

/// A timeline with a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Soundtrack {
    /// Empty for a scenario's own timeline.
    pub id: String,
    pub timeline: Timeline,
}

static OFFICIAL: LazyLock<Vec<Soundtrack>> = LazyLock::new(|| {
    let file = Document::parse("soundtracks.ron", include_str!("../../../../assets/space-alert/soundtracks.ron"));
    file.and_then(|file| file.read()).expect("the shipped soundtracks are well formed")
});

impl Soundtrack {
    pub fn official() -> &'static [Self] {
        &OFFICIAL
    }
}

pub(crate) fn are_phase_ends(ends: &[Seconds], mode: Mode) -> bool {
    ends.len() == usize::from(mode.last_phase().number())
        && [Seconds(0)].iter().chain(ends).is_sorted_by(|a, b| a < b)
        && ends.iter().all(|end| end.0 <= LONGEST)
}

impl Timeline {
    /// Everything that is announced, in order.
    pub fn script(&self) -> Vec<(Seconds, Announcement)> {
        let mut calls = Vec::new();
        for &Silence { at, seconds } in &self.communications_down {
            calls.extend([(at, Call::CommunicationsDown), (at.plus(seconds), Call::CommunicationsRestored)]);
        }
        for &at in &self.data_transfers {
            calls.extend([(at, Call::DataTransfer), (at.plus(TRANSFER_SECONDS), Call::TransferClosed)]);
        }
        calls.extend(self.incoming_data.iter().map(|&at| (at, Call::IncomingData)));
        let mut start = Seconds(0);
        for (&end, &phase) in self.phase_ends.iter().zip(Phase::ALL) {
            let warnings = WARNINGS.map(|seconds| (end.minus(seconds), Call::PhaseEndsIn { phase, seconds }));
            calls.extend(warnings.into_iter().filter(|&(at, _)| at > start));
            calls.push((end, Call::PhaseEnded(phase)));
            start = end;
        }
        let threats = self.threats.iter().map(|call| (call.at, Announcement::Threat(call.clone())));
        let calls = calls.into_iter().map(|(at, call)| (at, Announcement::Other(call)));
        let mut script = Vec::from_iter(threats.chain(calls).filter(|&(at, _)| at <= start));
        // What ends at the same moment as another begins must end first.
        let closes =
            |line: &_| matches!(line, Announcement::Other(Call::TransferClosed | Call::CommunicationsRestored));
        script.sort_by_key(|(at, line)| (*at, !closes(line)));
        script
    }

    pub(crate) fn check(&self, cards: &[Arc<ThreatCard>], field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) {
        let mut fault = |field_path: FieldPath, cause| field_faults.push(field_path.fault(cause));
        let (phases, end) = (self.mode.last_phase().number(), self.phase_ends.last().map_or(0, |end| end.0));
        if !are_phase_ends(&self.phase_ends, self.mode) {
            let cause = Cause::new("sa-phase-ends").with("phases", phases).with("longest", LONGEST);
            return fault(field_path.field("phase_ends"), cause);
        }
        for &track in Track::ALL.iter().filter(|&&track| track != Track::PhaseEnds) {
            let (field, times) = (track.word(), self.times(track));
            if times.len() > MOST {
                fault(field_path.field(field), Cause::new("sa-too-many").with("most", MOST));
            }
            for (index, _) in times.iter().enumerate().take(MOST).filter(|(_, at)| !(1..end).contains(&at.0)) {
                fault(field_path.field(field).item(index), Cause::new("sa-outside-soundtrack").with("end", end));
            }
        }
        for (index, silence) in self.communications_down.iter().enumerate().take(MOST) {
            // One that outlasts the soundtrack ends with it.
            let (field_path, seconds) =
                (field_path.field("communications_down").item(index), silence.seconds.min(LONGEST));
            if let Some(found) = fields::SILENCE_SECONDS.check(&field_path.field("seconds"), seconds) {
                fault(found.field_path, found.cause);
            }
        }
        for (index, call) in self.threats.iter().enumerate().take(MOST) {
            let (field_path, earlier) = (field_path.field("threats").item(index), &self.threats[..index]);
            if let Some(found) = fields::turn_in(self.mode).check(&field_path.field("turn"), call.turn) {
                fault(found.field_path, found.cause);
            } else if earlier.last().is_some_and(|before| before.turn >= call.turn || before.at > call.at) {
                fault(field_path.field("turn"), Cause::new("sa-threats-out-of-order"));
            }
            if let Some(code) = &call.card {
                let twice =
                    |other: &ThreatCall| other.card.as_ref().is_some_and(|it| rangeband_core::same_word(it, code));
                match ThreatCard::find(cards, code) {
                    Err(cause) => fault(field_path.field("card"), cause),
                    Ok(card) if !call.fits(card) => fault(field_path.field("card"), card.cause("sa-card-wrong-deck")),
                    Ok(card) if earlier.iter().any(twice) => {
                        fault(field_path.field("card"), card.cause("sa-card-twice"))
                    }
                    Ok(_) => {}
                }
            }
        }
    }
}
