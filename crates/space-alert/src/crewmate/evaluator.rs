//! How one crewmate sees the mission: which slots it counts on being able to change, and what a plan is worth.

use rangeband_core::{PlayerRng, Seat, Seats};

use super::card_budget::CardBudget;
use super::duty::Duty;
use super::promises::Promise;
use crate::search::{AllowedChanges, Crew, Judge, ScoreEstimator, progress};
use crate::{
    BoardSlot, Element, MOST_CREW, Mission, PerZone, Phase, Planning, PlanningSettings, SLOTS, Set, Squad, State, Zone,
};

// All in points.
/// A lost ship, and each damage too many.
const LOSS: (f32, f32) = (12.0, 3.0);
/// How much damage to a threat counts, though it scores nothing.
const CREDIT: f32 = 0.45;
/// For the square of a zone's tiles, since something may yet go wrong.
const FRAILTY: f32 = 0.15;
/// A failed computer check, which would upset the plans that a person has in mind.
const COMPUTER: f32 = 4.0;
/// A card and a heroic card, by phase. What is not spent early is there for the threats to come.
const CARD: [f32; 3] = [0.25, 0.15, 0.05];
const HEROIC: [f32; 3] = [1.2, 0.5, 0.05];
/// More for a card in a later phase, and more again if a person would have to lay it.
const LATER: f32 = 0.15;
const PERSON: f32 = 0.5;
/// Changing a slot of one's own, and counting on a crewmate to change one.
const CHANGE: (f32, f32) = (0.02, 0.08);
/// While more threats are to come: a capsule, a cube in a reactor, a cube in a shield, a rocket, and a squad in hand.
const READINESS: [f32; 5] = [0.8, 0.25, 0.45, 0.4, 1.2];
/// The share of the window's points that counts, by phase.
const WINDOW: [f32; 3] = [0.3, 0.6, 1.0];

/// The price of each slot of one board.
#[derive(Clone, Copy, Debug, Default)]
struct Prices {
    card: [f32; SLOTS as usize],
    change: [f32; SLOTS as usize],
}

pub(super) struct PlanEvaluator<'a> {
    mission: &'a Mission,
    phase: Phase,
    pub laid: Crew,
    /// Where a search sets out from.
    pub start: Crew,
    pub allowed_changes: Vec<AllowedChanges>,
    /// By seat.
    pub purses: Vec<CardBudget>,
    /// Every crewmate's order, so that none spoils what another was told to do.
    pub duties: Vec<Duty>,
    /// Those of the crewmates that are yet to plan.
    promises: Vec<Promise>,
    /// One that the cards as they lie do not yet keep.
    pub owed: Option<Promise>,
    prices: Vec<Prices>,
    estimator: ScoreEstimator,
    /// The last boards that passed, and each purse's risk for them. A change seldom touches more than one purse.
    held: (Crew, [f32; MOST_CREW]),
}

impl<'a> PlanEvaluator<'a> {
    /// `helpers` are the seats that will lay their cards anew after this one has. Anyone may help in later phases.
    pub fn new(
        (mission, planning, briefing): (&'a Mission, &Planning, &PlanningSettings),
        (me, helpers, computers): (Seat, Seats, Seats),
        rng: &mut PlayerRng,
    ) -> Self {
        let (crew, planners) = (planning.members().count(), Vec::from_iter(helpers.with(me).iter()));
        let (mut allowed_changes, mut prices) = (vec![AllowedChanges::default(); crew], vec![Prices::default(); crew]);
        let mut pays = vec![allowed_changes.clone(); planning.players.len()];
        for spot @ BoardSlot { member, slot } in planning.spots() {
            let (android, index) = (planning.is_android(member), member.index());
            let payer = if android { planners[index % planners.len()] } else { Seat(member.0) };
            let (phase, later) = (Phase::of(slot), Phase::of(slot) > planning.open_phase(member));
            let free = planning.may_reach(payer, spot).is_ok()
                && (planning.at(spot).is_none() || planning.may_lift(payer, spot).is_ok());
            if later || free && planners.contains(&payer) {
                allowed_changes[index].open(slot);
                pays[payer.index()][index].open(slot);
                let heroic = planning.at(spot).and_then(|laid| laid.card).filter(|card| card.is_heroic());
                if let Some(card) = heroic.or(planning.unplayed_heroic(member)) {
                    allowed_changes[index].heroic = Set::only(card);
                }
                let person = if payer == me || computers.contains(payer) { 0.0 } else { PERSON };
                let (prices, slot) = (&mut prices[index], usize::from(slot) - 1);
                prices.card[slot] = CARD[stage(mission, phase)] + if later { LATER + person } else { 0.0 };
                prices.change[slot] = if later {
                    0.0
                } else if payer == me {
                    CHANGE.0
                } else {
                    CHANGE.1
                };
            }
        }
        let purses =
            planning.seats().zip(pays).map(|(seat, pays)| CardBudget::new(planning, briefing, seat, pays, rng));
        let laid: Crew = planning.boards().into_iter().collect();
        let crewmates = planners.iter().copied().filter(|&seat| computers.contains(seat));
        Self {
            mission,
            phase: planning.phase,
            start: laid.clone(),
            owed: None,
            laid,
            allowed_changes,
            purses: purses.collect(),
            duties: computers.iter().filter_map(|seat| Duty::of(planning, seat)).collect(),
            promises: crewmates.filter_map(|seat| Promise::of(mission, planning, seat, (me, computers))).collect(),
            prices,
            estimator: ScoreEstimator::new(),
            held: Default::default(),
        }
    }

    /// What the boards would come to, whatever their cards cost.
    pub fn outcome(&mut self, boards: &Crew) -> f32 {
        let (mission, phase) = (self.mission, self.phase);
        let mean = self.estimator.mean(mission, boards, f32::MIN, |state, excess| value(state, excess, mission, phase));
        mean.unwrap_or(f32::MIN)
    }

    fn price(&self, boards: &Crew) -> f32 {
        let changed = self.promises.iter().filter(|it| boards[it.member] != self.laid[it.member]);
        let mut price: f32 = changed.chain(&self.owed).map(|promise| promise.price(&boards[promise.member])).sum();
        price -= self.duties.iter().map(|duty| duty.conduct(self.mission, boards).worth()).sum::<f32>();
        for ((board, laid), prices) in boards.iter().zip(&self.laid).zip(&self.prices) {
            for (slot, (action, laid)) in board.row().iter().zip(laid.row()).enumerate() {
                price += if action == laid { 0.0 } else { prices.change[slot] };
                if let Some(action) = action {
                    price += prices.card[slot];
                    price +=
                        if action.is_heroic() { HEROIC[stage(self.mission, Phase::of(slot as u8 + 1))] } else { 0.0 };
                }
            }
        }
        price
    }
}

impl Judge for PlanEvaluator<'_> {
    fn worth(&mut self, boards: &Crew, floor: f32) -> Option<f32> {
        let mut risks = self.held.1;
        for (card_budget, risk) in self.purses.iter().zip(&mut risks) {
            let mut changed = (0..boards.len()).filter(|&member| self.held.0.get(member) != Some(&boards[member]));
            if changed.any(|member| card_budget.pays[member].has_open_slots()) {
                *risk = Some(card_budget.risk(boards)).filter(|risk| risk.is_finite())?;
            }
        }
        let (mission, phase, cost) = (self.mission, self.phase, self.price(boards) + risks.iter().sum::<f32>());
        let worth =
            self.estimator.mean(mission, boards, floor, |state, excess| value(state, excess, mission, phase) - cost)?;
        self.held = (boards.clone(), risks);
        Some(worth)
    }
}

/// A phase's place in the tables above. The last phase of a short mission has nothing to save cards for.
fn stage(mission: &Mission, phase: Phase) -> usize {
    if phase >= mission.mode.last_phase() { Phase::Third } else { phase }.index()
}

fn value(state: &State, excess: u8, mission: &Mission, phase: Phase) -> f32 {
    let (score, ship) = (state.tally(mission), &state.ship);
    let frailty: f32 = Zone::ALL.iter().map(|&zone| f32::from(ship.tiles[zone].len().pow(2))).sum();
    let mut value = (score.total() - score.window) as f32
        + WINDOW[stage(mission, phase)] * score.window as f32
        + CREDIT * progress(state, mission)
        - FRAILTY * frailty
        - COMPUTER * f32::from(state.checks_failed);
    if excess > 0 {
        value -= LOSS.0 + LOSS.1 * f32::from(excess);
    }
    if phase == Phase::First {
        let cubes = |store: &PerZone<u8>| store.red + store.white + store.blue;
        let squad = state.crew.iter().any(|member| member.squad == Squad::Active);
        let stock = [ship.fuel, cubes(&ship.reactor), cubes(&ship.shield), ship.rockets, squad.into()];
        value += stock.into_iter().zip(READINESS).map(|(count, each)| f32::from(count) * each).sum::<f32>();
    }
    value
}
