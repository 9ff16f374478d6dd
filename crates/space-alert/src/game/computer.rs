//! Space Alert as the computer plays it: what a crewmate knows, when it thinks, and what it says.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IteratorRandom;
use rangeband_core::{Chance, Computer, Events, Game, Plan, PlayerRng, Search, Seat, Seats, Viewer};

use super::SpaceAlert;
use crate::crewmate::{Crewmate, SearchEffort};
use crate::job::planned_jobs;
use crate::timeline::WARNINGS;
use crate::{
    BoardSlot, Call, Card, Cards, Command, Deed, Element, Half, Order, Phase, PlannedJob, Planning, Round, Scenario,
};

const QUICK: SearchEffort = SearchEffort { walks: 1, steps: 1_350 };
/// While there will be another chance to plan, and at the last.
const STRONG: [SearchEffort; 2] = [SearchEffort { walks: 1, steps: 2_700 }, SearchEffort { walks: 3, steps: 10_500 }];
/// A random crewmate fills one empty slot in this many, at each moment.
const RANDOM_PACE: u32 = 6;

/// What a plan is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Motive {
    /// This phase's planned jobs, on the seat's own board and on any other that the plan touches.
    pub planned_jobs: Vec<PlannedJob>,

    pub gift: Option<(Card, Seat)>,
}

impl SpaceAlert {
    /// `None` when there is nothing to plan.
    fn crewmate(&self, seat: Seat) -> Option<Crewmate<'_>> {
        let (planning, briefing) = (self.table.being_planned()?, self.scenario.briefing()?);
        let waits = planning.players.get(seat.index())?.done && self.computers.contains(seat);
        let computers = self.computers.iter().filter(|seat| seat.index() < planning.players.len()).collect();
        (!waits).then_some(Crewmate { mission: &self.table.mission, planning, briefing, seat, computers })
    }

    fn think(&self, seat: Seat, effort: [SearchEffort; 2], rng: &mut PlayerRng, stop: impl Fn() -> bool) -> Plan<Self> {
        if let Some(plan) = self.plan_between_missions(seat, None) {
            return plan;
        }
        let known = self.as_known_to(seat);
        let Some(crewmate) = known.crewmate(seat) else { return Vec::new() };
        let planning = crewmate.planning;
        // Cut off from the others, it keeps to what was agreed, if it has laid anything.
        let is_blind = planning.spots().any(|spot| planning.at(spot).is_some_and(|laid| laid.card.is_none()));
        if is_blind && planning.spots().any(|spot| planning.may_lift(seat, spot).is_ok()) {
            return Vec::from_iter(crewmate.finish());
        }
        let is_final = crewmate.is_last_call() || !self.computers.contains(seat);
        crewmate.plan(effort[usize::from(is_final)], rng, &stop)
    }

    /// A number that changes with the cards that a crewmate listens for: those that meet a request, and its leader's
    /// moves. A request stops counting here just as the thanks for it start to count as an exchange.
    fn overheard(&self, planning: &Planning, seat: Seat) -> u32 {
        let mission = &self.table.mission;
        if planning.communications_down {
            return 0;
        }
        let met = planning.talk.requests().filter(|&(asker, it)| it.is_met(asker, mission, planning)).count() as u32;
        let Some(Order::Follow(leader)) = planning.talk.order(seat) else { return met };
        let board = planning.boards()[leader.index()];
        let moves = Deed::all(&board, mission.setup.station(leader.index()))
            .filter(|deed| Phase::of(deed.slot) == planning.phase && deed.action.half() == Half::Movement);
        // One digit in base 7 for each slot, above any count of news.
        let digit = |deed: Deed| {
            let place = 7u32.pow((deed.slot - planning.phase.turns().start()).into());
            (deed.action.leads_from(deed.station).index() as u32 + 1) * place
        };
        met + (moves.map(digit).sum::<u32>() << 16)
    }

    /// Plays a command that draws no card. Whether it was legal.
    fn suppose(&mut self, seat: Seat, command: &Command) -> bool {
        use Command::{Give, Lay, Move, TakeBack, Turn};
        matches!(command, Lay { .. } | Turn(_) | Move { .. } | TakeBack(_) | Give { .. })
            && self.apply(seat, command, &mut Chance::seeded(0), &mut Events::ignored()).is_ok()
    }
}

impl Computer for SpaceAlert {
    type Motive = Motive;

    /// The seat's view, and the actions that the others call out as they lay them.
    fn as_known_to(&self, seat: Seat) -> Self {
        let mut table = self.view(Viewer::Seat(seat));
        if let (Some(known), Some(whole)) = (&mut table.planning, &self.table.planning) {
            known.overhear(whole);
        }
        let mut scenario = Scenario::clone(&self.scenario);
        if let Round::Planned(briefing) = &mut scenario.round
            && let Some(track) = &mut briefing.soundtrack
        {
            let timeline = &mut track.timeline;
            (track.id, timeline.threats, timeline.communications_down) = Default::default();
            (timeline.incoming_data, timeline.data_transfers) = Default::default();
        }
        let (scenario, computers) = (Arc::new(scenario), self.computers);
        Self { scenario, table, script: Arc::new([]), heard: 0, draw_pile: Cards::default(), computers }
    }

    fn introduce(&mut self, computers: Seats) {
        self.computers = computers;
    }

    fn random(&self, seat: Seat, rng: &mut PlayerRng) -> Plan<Self> {
        if let Some(plan) = self.plan_between_missions(seat, Some(rng)) {
            return plan;
        }
        let Some(crewmate) = self.crewmate(seat) else { return Vec::new() };
        if crewmate.planning.talk.order(seat).is_some() {
            return self.quick(seat, rng);
        }
        let (mut game, mut plan, planning) = (self.clone(), Vec::new(), crewmate.planning);
        let is_due = |spot: &BoardSlot| crewmate.may_program_androids() || !planning.is_android(spot.member);
        for spot in planning.spots().filter(|&spot| planning.at(spot).is_none()).filter(is_due) {
            if planning.may_reach(seat, spot).is_ok() && rng.random_ratio(1, RANDOM_PACE) {
                let lays = Card::ALL.iter().flat_map(|&card| Half::ALL.iter().map(move |&half| (card, half)));
                let lays = lays.map(|(card, half)| Command::Lay { card, half, spot });
                let lay = lays.filter(|lay| game.check(seat, lay).is_ok()).choose(rng);
                plan.extend(lay.filter(|lay| game.suppose(seat, lay)));
            }
        }
        plan.extend(crewmate.speak(&game.table.boards(), &plan, None, None));
        plan.extend(crewmate.finish());
        plan
    }

    fn quick(&self, seat: Seat, rng: &mut PlayerRng) -> Plan<Self> {
        self.think(seat, [QUICK; 2], rng, || false)
    }

    fn strong(&self, seat: Seat, rng: &mut PlayerRng, search: &impl Search) -> Plan<Self> {
        self.think(seat, STRONG, rng, || search.is_interrupted())
    }

    fn motive(&self, seat: Seat, plan: &[Command]) -> Motive {
        let (mut after, mut motive) = (self.as_known_to(seat), Motive::default());
        let before = after.table.boards();
        for command in plan.iter().filter(|command| after.suppose(seat, command)) {
            if let Command::Give { card, to } = *command {
                motive.gift = Some((card, to));
            }
        }
        let Some(planning) = after.table.being_planned() else { return motive };
        let boards = planning.boards();
        for member in planning.members() {
            let changed = boards[member.index()] != before[member.index()];

            if changed || member.0 == seat.0 || planning.is_solo() {
                let all = planned_jobs(&after.table.mission, &boards, member).into_iter();
                motive
                    .planned_jobs
                    .extend(all.filter(|planned_job| Phase::of(planned_job.slot) == planning.open_phase(member)));
            }
        }
        motive
    }

    /// Counts the news so far. News during a silence counts once it ends, unless a phase is ending.
    fn moment(&self, seat: Seat) -> Option<u32> {
        if let Some(moment) = self.moment_between_missions() {
            return Some(moment);
        }
        let planning = self.table.being_planned();
        let Some(planning) = planning.filter(|it| it.players.get(seat.index()).is_some_and(|me| !me.done)) else {
            return Some(u32::MAX);
        };
        let (mut news, mut held, mut silent) = (0, 0, false);
        for (_, call) in &planning.calls {
            match call {
                Call::CommunicationsDown => silent = true,
                Call::CommunicationsRestored => (news, held, silent) = (news + held, 0, false),
                Call::Unconfirmed { .. } => {}
                Call::PhaseEndsIn { seconds, .. } if *seconds != WARNINGS[0] => news += 1,
                _ if silent => held += 1,
                _ => news += 1,
            }
        }
        let moves: u32 = planning.players.iter().map(|player| player.phase as u32 + u32::from(player.done)).sum();
        Some(news + moves + planning.talk.exchanges + self.overheard(planning, seat))
    }

    fn wait(&self) -> Option<(Seat, Command)> {
        let command = if self.table.being_planned().is_some() { Command::Listen } else { Command::Resolve };
        self.outcome().is_none().then_some((Seat(0), command))
    }
}
