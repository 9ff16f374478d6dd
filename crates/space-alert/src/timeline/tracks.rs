//! A timeline's lists of times, so that any announcement can be named, moved, added and removed alike.

use rangeband_core::{Field, FieldPath};

use super::{LONGEST, MOST};
use crate::set::elements;
use crate::{Element, Seconds, Silence, Timeline, fields};

const USUAL_SILENCE: u16 = 15;

elements! {
    /// One kind of announcement.
    pub enum Track { PhaseEnds, Threats, IncomingData, DataTransfers, CommunicationsDown }
}

/// One announcement, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cue(pub Track, pub usize);

impl Track {
    /// As files write it.
    pub(super) fn word(self) -> &'static str {
        ["phase_ends", "threats", "incoming_data", "data_transfers", "communications_down"][self.index()]
    }

    /// The field that holds the time of each of its announcements.
    pub fn field(self) -> Field {
        [fields::PHASE_END, fields::THREAT_AT, fields::INCOMING_DATA, fields::DATA_TRANSFER, fields::SILENCE_AT]
            [self.index()]
    }
}

impl Cue {
    /// Where it stands in a scenario file.
    pub fn field_path(self) -> FieldPath {
        FieldPath::top().field("timeline").field(self.0.word()).item(self.1)
    }

    /// Whether the fault at this path is its own, or that of its whole list.
    pub fn is_at_fault(self, path: &FieldPath) -> bool {
        path.starts_with(&self.field_path()) || self.field_path().starts_with(path)
    }
}

impl Timeline {
    pub fn end(&self) -> Seconds {
        self.phase_ends.last().copied().unwrap_or_default()
    }

    pub fn times(&self, track: Track) -> Vec<Seconds> {
        match track {
            Track::PhaseEnds => self.phase_ends.clone(),
            Track::Threats => self.threats.iter().map(|call| call.at).collect(),
            Track::IncomingData => self.incoming_data.clone(),
            Track::DataTransfers => self.data_transfers.clone(),
            Track::CommunicationsDown => self.communications_down.iter().map(|silence| silence.at).collect(),
        }
    }

    pub fn cues(&self) -> impl Iterator<Item = (Cue, Seconds)> {
        let of =
            |&track: &Track| self.times(track).into_iter().enumerate().map(move |(index, at)| (Cue(track, index), at));
        Track::ALL.iter().flat_map(of)
    }

    pub fn time(&self, Cue(track, index): Cue) -> Option<Seconds> {
        self.times(track).get(index).copied()
    }

    /// The limits of its time. A phase ends between its neighbours, and all else comes before the end.
    pub fn limits(&self, Cue(track, index): Cue) -> Field {
        let end = |index: usize| self.phase_ends.get(index).map(|end| end.0);
        let (least, most) = match track {
            Track::PhaseEnds => (end(index.wrapping_sub(1)).unwrap_or(0), end(index + 1).unwrap_or(LONGEST + 1)),
            _ => (0, self.end().0),
        };
        let field = track.field();
        let least = (f64::from(least) + 1.0).min(field.most);
        field.within(least, (f64::from(most) - 1.0).clamp(least, field.most))
    }

    /// Keeps it within its limits, and its list in order. Gives its new place there.
    pub fn set_time(&mut self, cue @ Cue(track, index): Cue, at: Seconds) -> Cue {
        let Field { least, most, .. } = self.limits(cue);
        let at = Seconds(at.0.clamp(least as u16, most as u16));
        if self.time(cue).is_none_or(|old| old == at) {
            return cue;
        }
        match track {
            Track::PhaseEnds => self.phase_ends[index] = at,
            // Their order is that of their turns.
            Track::Threats => self.threats[index].at = at,
            Track::CommunicationsDown => {
                let seconds = self.communications_down.remove(index).seconds;
                return Cue(track, insert(&mut self.communications_down, Silence { at, seconds }, |it| it.at));
            }
            Track::IncomingData | Track::DataTransfers => {
                let times =
                    if track == Track::IncomingData { &mut self.incoming_data } else { &mut self.data_transfers };
                times.remove(index);
                return Cue(track, insert(times, at, |&it| it));
            }
        }
        cue
    }

    pub fn has_room(&self, track: Track) -> bool {
        match track {
            Track::PhaseEnds => self.phase_ends.len() < self.mode.last_phase().number().into(),
            Track::Threats => self.free_turns().next().is_some(),
            _ => self.times(track).len() < MOST,
        }
    }

    /// Adds one at this time, or else where there is least going on. A threat is a common one, drawn from its deck.
    pub fn add(&mut self, track: Track, at: Option<Seconds>) -> Option<Cue> {
        let time = at.unwrap_or_else(|| self.quiet_time(Seconds(0)..self.end())).max(Seconds(1));
        let index = match track {
            _ if !self.has_room(track) => return None,
            Track::Threats => return self.add_threat(at),
            Track::PhaseEnds => insert(&mut self.phase_ends, time, |&it| it),
            Track::IncomingData => insert(&mut self.incoming_data, time, |&it| it),
            Track::DataTransfers => insert(&mut self.data_transfers, time, |&it| it),
            Track::CommunicationsDown => {
                insert(&mut self.communications_down, Silence { at: time, seconds: USUAL_SILENCE }, |it| it.at)
            }
        };
        Some(Cue(track, index))
    }

    /// The mode says how many phases there are.
    pub fn can_remove(&self, cue: Cue) -> bool {
        self.time(cue).is_some()
            && (cue.0 != Track::PhaseEnds || self.phase_ends.len() > self.mode.last_phase().number().into())
    }

    pub fn remove(&mut self, cue @ Cue(track, index): Cue) {
        match track {
            _ if !self.can_remove(cue) => {}
            Track::PhaseEnds => _ = self.phase_ends.remove(index),
            Track::Threats => _ = self.threats.remove(index),
            Track::IncomingData => _ = self.incoming_data.remove(index),
            Track::DataTransfers => _ = self.data_transfers.remove(index),
            Track::CommunicationsDown => _ = self.communications_down.remove(index),
        }
    }
}

/// After all that come no later. Gives its index.
pub(super) fn insert<T, K: Ord>(list: &mut Vec<T>, item: T, key: impl Fn(&T) -> K) -> usize {
    let index = list.partition_point(|other| key(other) <= key(&item));
    list.insert(index, item);
    index
}
