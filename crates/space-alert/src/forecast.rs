//! What boards would do, over every order of the damage tiles: the odds, each threat's end and each card's mishaps.

use crate::resolution::ORDERS;
use crate::view::mildest_first;
use crate::{
    Board, BoardSlot, Element, Ending, Fate, Fraction, MemberId, Mission, Odds, Report, Stage, State, Step, ThreatId,
    Turn,
};

#[derive(Clone, Debug)]
pub struct Forecast {
    pub odds: Odds,
    /// One way that it could go, in which the mildest tiles are drawn first.
    pub steps: Vec<Step>,
    ends: Tally<ThreatId, ThreatEnd>,
    mishaps: Tally<BoardSlot, Mishap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatEnd {
    Destroyed(Turn),
    Survived(Turn),
    /// It destroys the ship.
    Fatal(Turn),
    /// It is still there when the ship jumps.
    Left,
    /// Another threat destroys the ship first.
    Forestalled,
}

/// Something that befalls a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mishap {
    pub report: Report,
    /// The card does nothing: it idles, slides off the board, or its member is knocked out. If not, it is only late.
    pub wastes: bool,
}

impl Forecast {
    pub fn of(mission: &Mission, boards: &[Board]) -> Self {
        let (mut ends, mut mishaps) = (Tally(Vec::new()), Tally(Vec::new()));
        let odds = Odds::watching(mission, boards, |before, after, reports: Vec<Report>, orders| {
            for (threat, _) in mission.numbered() {
                end_of(threat, before, after).into_iter().for_each(|end| ends.add(threat, end, orders));
            }
            for (member, nth, mishap) in mishaps_of(mission, before, after, &reports) {
                // Delays keep cards in order, so a card is known by how many come before it.
                let laid = boards[member.index()].actions().nth(nth);
                laid.into_iter().for_each(|(slot, _)| mishaps.add(BoardSlot { member, slot }, mishap, orders));
            }
        });
        let mut tiles = mildest_first();
        let first = Step::after(&State::new(mission, boards), mission, &mut tiles);
        let steps = std::iter::successors(first, |step| Step::after(&step.state, mission, &mut tiles)).collect();
        Self { odds, steps, ends, mishaps }
    }

    /// The likeliest first. The chances add up to 1.
    pub fn ends(&self, threat: ThreatId) -> Vec<(ThreatEnd, Fraction)> {
        self.ends.chances(threat)
    }

    /// Of the card that was laid there, wherever it slides to. The likeliest first.
    pub fn mishaps(&self, spot: BoardSlot) -> Vec<(Mishap, Fraction)> {
        self.mishaps.chances(spot)
    }

    /// The chance that the card that was laid there does nothing.
    pub fn waste(&self, spot: BoardSlot) -> Fraction {
        self.mishaps(spot).into_iter().filter(|(mishap, _)| mishap.wastes).map(|(_, chance)| chance).sum()
    }
}

/// How a threat ends in this step, if it does.
fn end_of(threat: ThreatId, before: &State, after: &State) -> Option<ThreatEnd> {
    let fate = |state: &State| state.threats.get(threat.index()).map_or(Fate::Active, |it| it.fate);
    let turn = before.moment().turn;
    match (fate(before), fate(after), after.ending) {
        (Fate::Destroyed | Fate::Survived, ..) | (_, Fate::Active, None) => None,
        (.., Some(Ending::Lost(loss))) if loss.threat() == threat => Some(ThreatEnd::Fatal(turn)),
        (_, Fate::Destroyed, _) => Some(ThreatEnd::Destroyed(turn)),
        (_, Fate::Survived, _) => Some(ThreatEnd::Survived(turn)),
        (.., Some(Ending::Jumped)) => Some(ThreatEnd::Left),
        (.., Some(Ending::Lost(_))) => Some(ThreatEnd::Forestalled),
    }
}

/// What one step does to cards. Each is given by its member, and by how many of their cards come before it.
fn mishaps_of(mission: &Mission, before: &State, after: &State, reports: &[Report]) -> Vec<(MemberId, usize, Mishap)> {
    let (now, end, mut found) = (before.moment(), mission.mode.slots() + 1, Vec::new());
    let cards_before = |state: &State, member: MemberId, slot: Turn| {
        state.crew[member.index()].board.actions().take_while(|&(at, _)| at < slot).count()
    };
    for &report in reports {
        let (member, cards, wastes) = match report {
            Report::Idled(member, ..) => {
                let nth = cards_before(after, member, now.turn);
                (member, nth..nth + 1, true)
            }
            Report::KnockedOut { member, .. } => {
                let next = now.turn + u8::from(now.stage >= Stage::Crew(member));
                (member, cards_before(after, member, next)..cards_before(after, member, end), true)
            }
            Report::Delayed { member, slot, slide, .. } if slide.cards > 0 => {
                let (nth, kept) = (cards_before(after, member, slot), cards_before(after, member, end));
                let is_noted = |nth: &usize| found.iter().any(|&(it, card, _)| (it, card) == (member, *nth));
                let pushed_off = (kept..cards_before(before, member, end)).rfind(|nth| !is_noted(nth));
                let pushed_off = pushed_off.filter(|_| slot + slide.cards >= end);
                found.extend(pushed_off.map(|card| (member, card, Mishap { report, wastes: true })));
                (member, nth..kept.min(nth + 1), false)
            }
            _ => continue,
        };
        found.extend(cards.map(|card| (member, card, Mishap { report, wastes })));
    }
    found
}

/// In how many orders of the tiles each thing happens to each subject.
#[derive(Clone, Debug)]
struct Tally<S, T>(Vec<(S, T, i64)>);

impl<S: Copy + PartialEq, T: Copy + PartialEq> Tally<S, T> {
    fn add(&mut self, subject: S, thing: T, orders: i64) {
        match self.0.iter_mut().find(|it| (it.0, it.1) == (subject, thing)) {
            Some((.., sum)) => *sum += orders,
            None => self.0.push((subject, thing, orders)),
        }
    }

    fn chances(&self, subject: S) -> Vec<(T, Fraction)> {
        let own = self.0.iter().filter(|it| it.0 == subject);
        let mut chances = Vec::from_iter(own.map(|&(_, thing, orders)| (thing, Fraction::new(orders, ORDERS))));
        chances.sort_by_key(|&(_, chance)| std::cmp::Reverse(chance));
        chances
    }
}
