//! What boards would do against a mission, over all orders of the damage tiles.

use crate::resolution::each_step;
use crate::view::mildest_first;
use crate::{
    Board, Element, Ending, Fate, Fraction, MemberId, Mission, Odds, Report, Spot, State, Step, ThreatId, Turn,
};

#[derive(Clone, Debug)]
pub struct Forecast {
    pub odds: Odds,
    /// One way that it could go, in which the mildest tiles are drawn first.
    pub steps: Vec<Step>,
    ends: Vec<((ThreatId, ThreatEnd), Fraction)>,
    mishaps: Vec<Mishap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatEnd {
    Destroyed(Turn),
    Survived(Turn),
    /// It loses the ship.
    Fatal(Turn),
    /// It is still out when the ship jumps.
    Left,
}

/// Something that may befall a card.
#[derive(Clone, Debug)]
pub struct Mishap {
    /// Where the card was laid.
    pub spot: Spot,
    /// Whether it does nothing at all. Otherwise it is only late.
    pub is_wasted: bool,
    pub chance: Fraction,
    /// A step in which it happens.
    pub step: Step,
}

impl Forecast {
    pub fn of(mission: &Mission, boards: &[Board]) -> Self {
        let mut tiles = mildest_first();
        let first = Step::after(&State::new(mission, boards), mission, &mut tiles);
        let steps = std::iter::successors(first, |step| Step::after(&step.state, mission, &mut tiles)).collect();
        let mut forecast = Self { odds: Odds::of(mission, boards), steps, ends: Vec::new(), mishaps: Vec::new() };
        each_step(mission, boards, |before, reports: &Vec<Report>, after, chance| {
            forecast.note_threats(before, reports, after, chance);
            forecast.note_cards(boards, before, reports, after, chance);
        });
        forecast
    }

    /// The likeliest way for a threat to end, and its chance. `None` if the ship is always lost before that.
    pub fn end_of(&self, threat: ThreatId) -> Option<(ThreatEnd, Fraction)> {
        let ends = self.ends.iter().filter(|((it, _), _)| *it == threat);
        ends.map(|&((_, end), chance)| (end, chance)).max_by_key(|&(end, chance)| (chance, end))
    }

    /// Being wasted comes before being late.
    pub fn mishap(&self, spot: Spot) -> Option<&Mishap> {
        self.mishaps.iter().filter(|mishap| mishap.spot == spot).max_by_key(|mishap| mishap.is_wasted)
    }

    fn note_threats(&mut self, before: &State, reports: &[Report], after: &State, chance: Fraction) {
        let turn = before.moment().turn;
        let ended = reports.iter().filter_map(|&report| match report {
            Report::Destroyed(threat) => Some((threat, ThreatEnd::Destroyed(turn))),
            Report::Survived(threat) => Some((threat, ThreatEnd::Survived(turn))),
            Report::Lost(loss) => Some((loss.threat(), ThreatEnd::Fatal(turn))),
            _ => None,
        });
        let is_left = |threat: &ThreatId| {
            after.ending == Some(Ending::Jumped) && after.threats[threat.index()].fate == Fate::Active
        };
        let left = ThreatId::ALL.iter().copied().take(after.threats.len()).filter(is_left);
        for end in ended.chain(left.map(|threat| (threat, ThreatEnd::Left))) {
            match self.ends.iter_mut().find(|(noted, _)| *noted == end) {
                Some((_, sum)) => *sum += chance,
                None => self.ends.push((end, chance)),
            }
        }
    }

    fn note_cards(&mut self, boards: &[Board], before: &State, reports: &[Report], after: &State, chance: Fraction) {
        // Delays keep a board's cards in order, so a card is known by how many come before it.
        let laid =
            |member: MemberId, nth: usize| Some(Spot { member, slot: boards[member.index()].actions().nth(nth)?.0 });
        let ahead = |state: &State, member: MemberId, slot: Turn| {
            state.crew[member.index()].board.actions().filter(|&(at, _)| at < slot).count()
        };
        let moment = before.moment();
        let mishaps = reports.iter().flat_map(|&report| match report {
            Report::Idled(member, ..) => [laid(member, ahead(before, member, moment.turn)).map(|it| (it, true)), None],
            Report::Delayed { member, slot, slide, .. } if slide.cards > 0 => {
                let first = ahead(after, member, slot);
                // Only its first delay counts, which is from the slot in which it was laid.
                let late = laid(member, first).filter(|spot| spot.slot == slot).map(|it| (it, false));
                let lost = slide.lost.and_then(|_| laid(member, first + usize::from(slide.cards) - 1));
                [late, lost.map(|it| (it, true))]
            }
            _ => [None, None],
        });
        for (spot, is_wasted) in mishaps.flatten() {
            match self.mishaps.iter_mut().find(|it| (it.spot, it.is_wasted) == (spot, is_wasted)) {
                Some(noted) => noted.chance += chance,
                None => {
                    let step = Step { moment, reports: reports.to_vec(), state: after.clone() };
                    self.mishaps.push(Mishap { spot, is_wasted, chance, step });
                }
            }
        }
    }
}
