//! How a computer crewmate plans.
//!
//! It searches for a plan for the whole crew, and lays its own part. It counts on the crewmates that plan after it to
//! find theirs, and takes everyone else's cards in this phase as they lie.
//!
//! It knows only what its seat can see. Start at [`Crewmate`], then read `evaluator` for what a plan is worth,
//! `card_budget` for the cards that pay for it, and `laying` for the commands. `duty` is its orders, `promises` what it
//! announces, and `requests` what it asks for.

mod card_budget;
mod duty;
mod evaluator;
mod laying;
mod promises;
mod requests;
#[cfg(test)]
mod tests;

use rangeband_core::{PlayerRng, Seat, Seats};

use crate::search::{Changes, Cooling, Crew, Walk};
use crate::{Answer, Command, Deed, Event, Mission, Planning, PlanningSettings, Player};
use duty::Duty;
use evaluator::PlanEvaluator;

/// In the last seconds of a phase, crewmates think hardest, and program the androids.
const LAST_CALL: u16 = 20;
const HEAT: (f32, f32) = (0.8, 0.1);
/// How many times shorter than the others a search's last, cold walk is.
const QUENCH: u32 = 4;
/// While a gift is looked for, the cost of a card that a hand lacks. It is the least that a gift must gain, too.
const GIFT: f32 = 0.6;
/// The same, while a crewmate looks for the card that an order needs. Only an order is worth as much.
const ORDERED_CARD: f32 = 3.5;
/// How often a search looks whether it has been interrupted.
const GLANCE: u32 = 1024;

/// The most that is spent on finding a card to ask for.
const WISH: SearchEffort = SearchEffort { walks: 1, steps: 3_000 };

/// The size of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SearchEffort {
    pub walks: u32,
    pub steps: u32,
}

pub(crate) struct Crewmate<'a> {
    pub mission: &'a Mission,
    pub planning: &'a Planning,
    pub briefing: &'a PlanningSettings,
    pub seat: Seat,
    /// The seats that the computer plays. This one is not among them when a person asks for a hint.
    pub computers: Seats,
}

impl Crewmate<'_> {
    fn people(&self) -> impl Iterator<Item = Seat> {
        self.planning.seats().filter(|&seat| !self.computers.contains(seat))
    }

    /// The people's places at the table.
    fn players(&self) -> impl Iterator<Item = &Player> {
        self.people().map(|seat| &self.planning.players[seat.index()])
    }

    fn is_computer(&self) -> bool {
        self.computers.contains(self.seat)
    }

    /// Whether the phase is about to end, or the people have finished with it.
    pub fn is_last_call(&self) -> bool {
        let (planning, mut people) = (self.planning, self.players().peekable());
        let end = planning.phase_ends.get(planning.phase as usize);
        end.is_some_and(|end| end.minus(LAST_CALL) <= planning.now)
            || people.peek().is_some() && people.all(|player| player.done || player.phase > planning.phase)
    }

    pub fn may_program_androids(&self) -> bool {
        self.planning.is_solo() || self.is_last_call()
    }

    /// A crewmate is done when the people are, so it neither ends their round nor holds it up.
    pub fn finish(&self) -> Option<Command> {
        let mut people = self.players().peekable();
        let follows = people.peek().is_some() && people.all(|player| player.done);
        (follows && self.planning.may_finish(self.seat).is_ok()).then_some(Command::Done)
    }

    pub fn plan(
        &self,
        search_effort: SearchEffort,
        rng: &mut PlayerRng,
        interrupted: &impl Fn() -> bool,
    ) -> Vec<Command> {
        if self.is_computer() && self.has_no_news() && !self.planning.transfer_open && !self.is_last_call() {
            return Vec::new();
        }
        let (mut planning, me) = (self.planning.clone(), self.seat.index());
        let gift = self.gift(search_effort, rng, interrupted);
        if let Some(Command::Give { card, to }) = gift {
            planning.show(&Event::Gave { from: self.seat, to, card: Some(card), secret: false });
        }
        let after_me = self.computers.iter().filter(|other| self.is_computer() && other.0 > self.seat.0).collect();
        let mut evaluator = self.evaluator(&planning, after_me, rng);
        self.take_up_energy(&mut evaluator);
        let mut boards = search(self.mission, &mut evaluator, search_effort, rng, interrupted);

        // Plans as if a card could be had for a price, and says which card the hand lacks for that plan.
        let mut wish = |price: f32| {
            let mut evaluator = self.evaluator(&planning, after_me, rng);
            evaluator.purses[me].lack = price;
            let wished = search(self.mission, &mut evaluator, WISH.min(search_effort), rng, interrupted);
            let slot = evaluator.purses[me].lacking(&wished, me);
            let deed = Deed::all(&wished[me], self.mission.setup.station(me)).find(|deed| Some(deed.slot) == slot);
            (wished, deed)
        };
        let mut missed = None;
        let answer = Duty::of(&planning, self.seat).filter(|_| self.is_computer()).map(|duty| {
            let conduct = duty.conduct(self.mission, &boards);
            conduct.assent().unwrap_or_else(|| match wish(ORDERED_CARD) {
                (wished, _) if !duty.conduct(self.mission, &wished).obeys_now() => conduct.excuse(),
                (_, Some(deed)) => Answer::NoCard(missed.insert(deed).action),
                (wished, None) if evaluator.purses[me].risk(&wished).is_finite() => {
                    boards = wished;
                    Answer::Obeys
                }
                _ => conduct.excuse(),
            })
        });
        let is_heard = self.is_computer() && self.people().next().is_some() && !planning.communications_down;
        let request = is_heard.then(|| {
            let missed = self.givers().next().and_then(|_| missed.or_else(|| wish(2.0 * GIFT).1));
            missed
                .and_then(|deed| self.card_request(deed))
                .or_else(|| self.computer_request(&boards))
                .or_else(|| self.energy_request(&boards, &mut evaluator))
        });

        let laying =
            laying::commands(&planning, self.seat, &evaluator.purses[me], &boards, self.may_program_androids());
        let speech = self.speak(&boards, &laying, answer, request.flatten());
        gift.into_iter().chain(laying).chain(speech).chain(self.finish()).collect()
    }

    fn evaluator(&self, planning: &Planning, helpers: Seats, rng: &mut PlayerRng) -> PlanEvaluator<'_> {
        let helpers = helpers.iter().filter(|seat| planning.players.get(seat.index()).is_some_and(|it| !it.done));
        PlanEvaluator::new((self.mission, planning, self.briefing), (self.seat, helpers.collect(), self.computers), rng)
    }

    /// Plans as if a card could be had for a small price, then gives the one that the plan misses most.
    fn gift(
        &self,
        search_effort: SearchEffort,
        rng: &mut PlayerRng,
        interrupted: &impl Fn() -> bool,
    ) -> Option<Command> {
        let (planning, me) = (self.planning, self.seat);
        let hand = planning.players[me.index()].hand.cards();
        let gifts = hand.kinds().flat_map(|card| planning.seats().map(move |to| (card, to)));
        let gifts = Vec::from_iter(gifts.filter(|&(card, to)| planning.may_give(me, card, to).is_ok()));
        gifts.first()?;
        let mut evaluator = self.evaluator(planning, self.computers, rng);
        for seat in planning.seats().filter(|&seat| seat != me) {
            evaluator.purses[seat.index()].lack = 2.0 * GIFT;
        }
        let boards = search(self.mission, &mut evaluator, search_effort, rng, interrupted);
        let relief = |seat: Seat, card, copies| {
            let mut card_budget = evaluator.purses[seat.index()].clone();
            card_budget.change(card, copies);
            evaluator.purses[seat.index()].risk(&boards) - card_budget.risk(&boards)
        };
        let gains = gifts.into_iter().map(|(card, to)| (relief(to, card, 1) + relief(me, card, -1), card, to));
        let (_, card, to) = gains.filter(|gift| gift.0 >= GIFT).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Command::Give { card, to })
    }
}

fn search(
    mission: &Mission,
    evaluator: &mut PlanEvaluator,
    SearchEffort { walks, steps }: SearchEffort,
    rng: &mut PlayerRng,
    interrupted: &impl Fn() -> bool,
) -> Crew {
    let mut changes = Changes::new(mission, evaluator.allowed_changes.clone());
    evaluator.duties.iter().for_each(|duty| changes.favour(mission, duty.member.index(), duty.order));
    let laid = evaluator.start.clone();
    let mut walk = |start: Crew, cooling: Cooling| {
        let mut walk = Walk::new(start, cooling, evaluator);
        for _ in (0..cooling.steps).take_while(|step| step % GLANCE != 0 || !interrupted()) {
            walk.step(&changes, evaluator, rng);
        }
        walk.best
    };
    let found = (0..walks).map(|_| walk(laid.clone(), Cooling { hot: HEAT.0, cold: HEAT.1, steps }));
    let best = found.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(laid.clone(), |best| best.0);
    // With no heat at all, the last idle cards melt away.
    walk(best, Cooling { hot: 0.0, cold: 0.0, steps: steps / QUENCH }).0
}
