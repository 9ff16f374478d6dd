//! What a crewmate announces, and what it costs to go back on it.

use rangeband_core::{Seat, Seats};

use super::Crewmate;
use crate::job::planned_jobs;
use crate::{
    Answer, Board, ChangeOfPlan, Command, Deed, Half, Job, MemberId, Mission, Phase, PlannedJob, Planning, Reason,
    Request, Speech, Station,
};

// What it costs, in points, to give up one announced card.
const AFTER_THREAT_OR_ORDER: f32 = 0.3;
/// After a person has changed their cards, or a card has come.
const AFTER_CARDS: f32 = 0.6;
const AFTER_CREWMATE: f32 = 0.8;
/// For a shot that a person has supplied with energy.
const SUPPLIED_SHOT: f32 = 4.0;
const WITHOUT_NEWS: f32 = 1000.0;

/// The cards that one crewmate has announced.
#[derive(Clone, Debug)]
pub(super) struct Promise {
    pub member: usize,
    start: Station,
    deeds: Vec<Deed>,
    price: f32,
}

impl Promise {
    /// As the seat that is planning sees it. Its own new cards will be news to any other.
    pub fn of(mission: &Mission, planning: &Planning, seat: Seat, (me, computers): (Seat, Seats)) -> Option<Self> {
        let deeds = planning.talk.speech(seat).filter(|speech| !speech.deeds.is_empty())?.deeds.clone();
        let price = match planning.talk.news(seat).reason(computers) {
            Some(Reason::Order | Reason::Threat(_)) => AFTER_THREAT_OR_ORDER,
            Some(Reason::Cards(other)) if computers.contains(other) => AFTER_CREWMATE,
            Some(Reason::Cards(_) | Reason::NewCard) => AFTER_CARDS,
            None if seat == me => WITHOUT_NEWS,
            None => AFTER_CREWMATE,
        };
        Some(Self { member: seat.index(), start: mission.setup.station(seat.index()), deeds, price })
    }

    /// The shot that a crewmate owes to whoever met its request for energy.
    pub fn of_shot(mission: &Mission, member: usize, shot: Deed) -> Self {
        Self { member, start: mission.setup.station(member), deeds: vec![shot], price: SUPPLIED_SHOT }
    }

    pub fn price(&self, board: &Board) -> f32 {
        let last = self.deeds.last().map_or(0, |deed| deed.slot);
        let deeds = Deed::all(board, self.start).take_while(|deed| deed.slot <= last);
        (self.deeds.len() - deeds.filter(|deed| self.deeds.contains(deed)).count()) as f32 * self.price
    }
}

impl Crewmate<'_> {
    /// Whether it has announced a plan, and nothing has happened since.
    pub(super) fn has_no_news(&self) -> bool {
        let talk = &self.planning.talk;
        talk.speech(self.seat).is_some() && talk.news(self.seat).reason(self.computers).is_none()
    }

    /// The other crewmate that has announced this job, so that nobody else is given as the reason for dropping it.
    fn taker_of(&self, old: &PlannedJob) -> Option<Seat> {
        let is_same = |new: &PlannedJob| (new.job, new.target) == (old.job, old.target);
        let has_it = |seat| self.planning.talk.speech(seat).is_some_and(|speech| speech.jobs.iter().any(is_same));
        self.computers.iter().find(|&seat| seat != self.seat && has_it(seat))
    }

    /// What it says of the crew's boards after laying its part of them, unless it has said all that already.
    pub fn speak(
        &self,
        boards: &[Board],
        laying: &[Command],
        answer: Option<Answer>,
        request: Option<Request>,
    ) -> Option<Command> {
        let (planning, me, silence) = (self.planning, MemberId(self.seat.0), Speech::default());
        (self.is_computer() && !planning.communications_down).then_some(())?;
        let (said, phase) = (planning.talk.speech(self.seat).unwrap_or(&silence), planning.open_phase(me));
        let speaks_for = |member: &MemberId| {
            let lays = |command: &Command| matches!(command, Command::Lay { spot, .. } if spot.member == *member);
            *member == me || laying.iter().any(lays) || said.jobs.iter().any(|job| job.member == *member)
        };
        let jobs = planning.members().filter(speaks_for).flat_map(|member| planned_jobs(self.mission, boards, member));
        let jobs = jobs.filter(|it| Phase::of(it.slot) == phase && !matches!(it.job, Job::Go(_)));
        let jobs = Vec::from_iter(jobs.map(|job| PlannedJob { destroys: false, ..job }));
        let deeds = Deed::all(&boards[me.index()], self.mission.setup.station(me.index()));
        let is_binding = |deed: &Deed| {
            Phase::of(deed.slot) == phase && deed.action.half() == Half::Action && !planning.is_android(me)
        };
        let cards = Vec::from_iter(deeds.filter(is_binding));
        // A job has one card for each of its turns. An idle card promises nothing.
        let does = |job: &PlannedJob, deed: &Deed| {
            let from_here = cards.iter().filter(|it| (deed.slot..=job.slot).contains(&it.slot));
            job.member == me && (1..=job.turns.len()).contains(&from_here.count())
        };
        let deeds = Vec::from_iter(cards.iter().copied().filter(|deed| jobs.iter().any(|job| does(job, deed))));

        let reason = planning.talk.news(self.seat).reason(self.computers);
        let dropped = dropped(said, me, &jobs, &deeds).cloned();
        let change = dropped.zip(reason).map(|(dropped, reason)| {
            let taker = self.taker_of(&dropped).filter(|_| matches!(reason, Reason::Cards(_) | Reason::NewCard));
            ChangeOfPlan { reason: taker.map_or(reason, Reason::Cards), dropped }
        });
        let thanks = said.request.is_some_and(|request| request.is_met(self.seat, self.mission, planning));
        let is_new = (&jobs, &deeds, answer, request) != (&said.jobs, &said.deeds, said.answer, said.request);
        (is_new || thanks).then(|| Command::Say(Box::new(Speech { jobs, deeds, change, answer, request, thanks })))
    }
}

/// The announced job whose loss matters most, of those that have lost a card or that its cards no longer do.
fn dropped<'a>(said: &'a Speech, me: MemberId, jobs: &[PlannedJob], deeds: &[Deed]) -> Option<&'a PlannedJob> {
    let own = said.jobs.iter().filter(|job| job.member == me);
    let lost = said.deeds.iter().filter(|deed| !deeds.contains(deed));
    let short_of_a_card = lost.filter_map(|deed| own.clone().find(|job| job.slot >= deed.slot));
    let is_gone = |old: &&PlannedJob| !jobs.iter().any(|new| (new.member, new.job) == (me, old.job));
    short_of_a_card
        .chain(own.clone().filter(is_gone))
        .min_by_key(|job| (job.target.is_none(), job.job != Job::Computer))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Element, ThreatId, Weapon};

    #[test]
    fn of_two_jobs_that_are_given_up_it_names_the_one_against_a_threat() {
        let member = MemberId(1);
        let job = |job, slot, target| PlannedJob { member, job, turns: vec![slot], target, destroys: false, slot };
        let jobs = vec![job(Job::Squad, 2, None), job(Job::Attack(Weapon::Rocket), 4, Some(ThreatId::ALL[0]))];
        let deeds = [2, 4].map(|slot| Deed { slot, station: Station::LowerBlue, action: Action::C }).to_vec();
        let said = Speech { jobs, deeds, ..Speech::default() };
        assert_eq!(dropped(&said, member, &[], &[]), Some(&said.jobs[1]));
        assert_eq!(dropped(&said, member, &said.jobs[1..], &said.deeds[1..]), Some(&said.jobs[0]));
        assert_eq!(dropped(&said, member, &said.jobs, &said.deeds), None);
    }
}
