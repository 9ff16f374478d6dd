//! Making a timeline, and changing one so that its times still make sense.

use std::ops::Range;

use super::tracks::insert;
use crate::{
    Announcement, Call, Cue, Element, Lane, Mode, Phase, Seconds, Silence, ThreatCall, ThreatCard, Timeline, Track,
    Turn, Zone,
};

/// The threats of this many turns are announced in each of the first two phases, as in the official soundtracks.
const TURNS_A_PHASE: Turn = 4;
/// A new threat keeps this far from other announcements, if it can.
const QUIET_SECONDS: u16 = 10;

impl ThreatCall {
    /// Without a card it is a common threat, drawn from its deck. It has no time yet.
    pub fn of(card: Option<&ThreatCard>, turn: Turn, zone: Lane) -> Self {
        let (serious, card) = (card.is_some_and(|card| card.serious), card.map(|card| card.code.clone()));
        Self { at: Seconds(0), turn, zone, serious, unconfirmed: false, card }
    }

    /// `None` if its card is to be drawn, or is unknown.
    pub fn named_card(&self) -> Option<&'static ThreatCard> {
        ThreatCard::with_code(ThreatCard::base_game(), self.card.as_ref()?).map(|card| &**card)
    }

    /// An internal card comes only from inside, and an external one never does.
    pub fn may_come_from(&self, lane: Lane) -> bool {
        self.named_card().is_none_or(|card| card.is_internal() == (lane == Lane::Internal))
    }
}

impl Timeline {
    /// A soundtrack for these threats, with as much data and silence as an official one has.
    pub fn around(mode: Mode, threats: impl IntoIterator<Item = ThreatCall>) -> Self {
        let ends: &[u16] = if mode.last_phase() == Phase::Second { &[240, 420] } else { &[240, 450, 600] };
        let mut timeline = Self { phase_ends: ends.iter().copied().map(Seconds).collect(), ..Self::empty(mode) };
        threats.into_iter().for_each(|call| _ = timeline.place(call));
        for phase in 0..ends.len() {
            let tracks = [
                (Track::DataTransfers, true),
                (Track::IncomingData, phase < 2),
                (Track::CommunicationsDown, phase > 0 && mode != Mode::TestRun),
            ];
            for (track, _) in tracks.into_iter().filter(|&(_, is_wanted)| is_wanted) {
                timeline.add(track, Some(timeline.quiet_time(timeline.phase(phase))));
            }
        }
        timeline
    }

    /// The reverse of [`Timeline::script`].
    pub(crate) fn of_script(mode: Mode, script: &[(Seconds, Announcement)]) -> Self {
        let mut timeline = Self::empty(mode);
        for &(at, ref line) in script {
            match line {
                Announcement::Threat(call) => timeline.threats.push(call.clone()),
                Announcement::Other(Call::PhaseEnded(_)) => timeline.phase_ends.push(at),
                Announcement::Other(Call::IncomingData) => timeline.incoming_data.push(at),
                Announcement::Other(Call::DataTransfer) => timeline.data_transfers.push(at),
                Announcement::Other(Call::CommunicationsDown) => {
                    timeline.communications_down.push(Silence { at, seconds: 1 })
                }
                Announcement::Other(Call::CommunicationsRestored) => {
                    if let Some(silence) = timeline.communications_down.last_mut() {
                        silence.seconds = at.minus(silence.at.0).0;
                    }
                }
                Announcement::Other(_) => {}
            }
        }
        timeline
    }

    fn empty(mode: Mode) -> Self {
        let (incoming_data, data_transfers) = (Vec::new(), Vec::new());
        Self {
            mode,
            phase_ends: Vec::new(),
            threats: Vec::new(),
            incoming_data,
            data_transfers,
            communications_down: Vec::new(),
        }
    }

    /// Counted from 0. One that is missing is the whole soundtrack.
    fn phase(&self, index: usize) -> Range<Seconds> {
        let start = self.phase_ends.get(index.wrapping_sub(1)).copied().unwrap_or_default();
        self.phase_ends.get(index).map_or(Seconds(0)..self.end(), |&end| start..end)
    }

    /// The middle of the longest stretch in which nothing is announced.
    pub(super) fn quiet_time(&self, within: Range<Seconds>) -> Seconds {
        let heard = self.script().into_iter().map(|(at, _)| at).filter(|at| within.contains(at));
        let times = Vec::from_iter([within.start].into_iter().chain(heard).chain([within.end]));
        let longest = times.windows(2).rev().max_by_key(|pair| pair[1].minus(pair[0].0));
        longest.map_or(within.start, |pair| between(pair[0], pair[1], 0.5))
    }

    pub(super) fn free_turns(&self) -> impl Iterator<Item = Turn> + Clone {
        (1..=self.mode.last_token()).filter(|&turn| self.threats.iter().all(|call| call.turn != turn))
    }

    /// The turn and the zone for one more threat: after the last if there is room, and where the fewest are.
    pub fn next_place(&self, card: Option<&ThreatCard>) -> Option<(Turn, Lane)> {
        let last = self.threats.iter().map(|call| call.turn).max().unwrap_or(0);
        let turn = self.free_turns().find(|&turn| turn > last).or(self.free_turns().next())?;
        let crowd = |lane: &Lane| self.threats.iter().filter(|call| call.zone == *lane).count();
        let zone = Zone::ALL.iter().map(|&zone| Lane::from(zone)).min_by_key(crowd)?;
        Some((turn, if card.is_some_and(ThreatCard::is_internal) { Lane::Internal } else { zone }))
    }

    /// It keeps the time asked for only if a turn is free between the threats on either side.
    pub(super) fn add_threat(&mut self, at: Option<Seconds>) -> Option<Cue> {
        let (usual, zone) = self.next_place(None)?;
        let keeps_order =
            |&turn: &Turn| at.is_some_and(|at| self.threats.iter().all(|it| (it.turn < turn) == (it.at <= at)));
        let fitting = self.free_turns().find(keeps_order);
        let cue = self.place(ThreatCall::of(None, fitting.unwrap_or(usual), zone));
        Some(at.filter(|_| fitting.is_some()).map_or(cue, |at| self.set_time(cue, at)))
    }

    /// Gives a threat a time that suits its turn. It takes the place and the time of one that has that turn.
    pub fn place(&mut self, mut call: ThreatCall) -> Cue {
        if let Some(index) = self.threats.iter().position(|other| other.turn == call.turn) {
            self.threats[index] = ThreatCall { at: self.threats[index].at, ..call };
            return Cue(Track::Threats, index);
        }
        let phase = self.phase(usize::from(call.turn > TURNS_A_PHASE));
        let usual =
            between(phase.start, phase.end, 0.04 + 0.18 * f32::from(call.turn.saturating_sub(1) % TURNS_A_PHASE));
        let after = self.threats.iter().filter(|it| it.turn < call.turn).map(|it| it.at).max().unwrap_or_default();
        let before = self.threats.iter().filter(|it| it.turn > call.turn).map(|it| it.at).min().unwrap_or(self.end());
        let is_quiet = |at: &Seconds| self.cues().all(|(_, other)| other.0.abs_diff(at.0) >= QUIET_SECONDS);
        let usual = (0..3).map(|step| usual.plus(step * QUIET_SECONDS)).find(is_quiet).unwrap_or(usual);
        let is_in_order = after < usual && usual < before;
        let latest = if after < phase.end { before.min(phase.end) } else { before };
        call.at = if is_in_order { usual } else { between(after, latest, 0.4) }.max(Seconds(1));
        Cue(Track::Threats, insert(&mut self.threats, call, |it| it.turn))
    }

    /// It changes turns with any threat that has this one.
    pub fn move_threat(&mut self, index: usize, turn: Turn, zone: Lane) -> Cue {
        let Some(old) = self.threats.get(index).cloned() else { return Cue(Track::Threats, index) };
        if old.turn == turn {
            self.threats[index].zone = zone;
            return Cue(Track::Threats, index);
        }
        match self.threats.iter().find(|other| other.turn == turn).cloned() {
            Some(other) => self.threats[index] = ThreatCall { at: old.at, turn: old.turn, ..other },
            None => _ = self.threats.remove(index),
        }
        self.place(ThreatCall { turn, zone, ..old })
    }

    /// A test run and a short mission have one phase fewer. The soundtrack keeps its length.
    pub fn set_mode(&mut self, mode: Mode) {
        let (had, wanted) = (self.phase_ends.len(), usize::from(mode.last_phase().number()));
        if had == wanted + 1 {
            self.phase_ends.remove(had - 2);
        } else if had + 1 == wanted {
            let last = self.phase(had - 1);
            self.phase_ends.insert(had - 1, between(last.start, last.end, 0.6));
        }
        self.mode = mode;
    }

    /// Stretches or squeezes every time, so that the last phase ends here.
    pub fn stretch_to(&mut self, end: Seconds) {
        let factor = f32::from(end.0) / f32::from(self.end().0.max(1));
        let scale = |seconds: &mut u16| *seconds = ((f32::from(*seconds) * factor).round() as u16).max(1);
        let threats = self.threats.iter_mut().map(|call| &mut call.at);
        let lists = [&mut self.phase_ends, &mut self.incoming_data, &mut self.data_transfers];
        lists.into_iter().flatten().chain(threats).for_each(|at| scale(&mut at.0));
        for silence in &mut self.communications_down {
            [&mut silence.at.0, &mut silence.seconds].into_iter().for_each(scale);
        }
    }
}

/// This share of the way, on the official soundtracks' grid of five seconds if there is room for that.
fn between(from: Seconds, to: Seconds, share: f32) -> Seconds {
    let exact = f32::from(from.0) + f32::from(to.minus(from.0).0) * share;
    let round = Seconds(((exact / 5.0).round() * 5.0) as u16);
    if from < round && round < to { round } else { Seconds(exact.round() as u16) }
}
