//! The table sized up once for a decision: who can reach whom, and what each model and each cage is worth.

use rangeband_geometry::Point;

use super::might::might;
use super::weights as w;
use crate::ids::MAX_COMPANY;
use crate::{Cage, Model, ModelId, ModelSet, Place, Rank, Side, View};

const MODELS: usize = 2 * MAX_COMPANY as usize;

pub(super) struct TableEstimate<'a> {
    pub view: &'a View,
    /// One for each cage that holds a prisoner.
    pub stakes: Vec<CageValue<'a>>,
    /// The chance that there is another turn.
    pub next_turn: f64,
    /// How many more turns there will be, on average.
    pub turns_left: f64,
    sure_turns: u32,
    /// The chance of one more than those.
    extra_turn: f64,
    in_play: [ModelSet; 2],
    contacts: [ModelSet; MODELS],
    in_reach: [ModelSet; MODELS],
    might: [f64; MODELS],
    worth: [f64; MODELS],
    /// How many models are near enough to fight and have still to act.
    fights_left: u8,
    /// South's.
    lead: f64,
}

pub(super) struct CageValue<'a> {
    pub cage: &'a Cage,
    /// What freeing the prisoner is worth.
    pub prize: f64,
    pub guards: ModelSet,
    /// From 0 to 1: how soon the prisoner's friends could open the cage, but for its guards.
    pub menace: f64,
}

impl<'a> TableEstimate<'a> {
    pub fn new(view: &'a View) -> Self {
        let sure_turns = u32::from(view.rules.turns.saturating_sub(view.turn));
        let is_extra = view.turn > view.rules.turns;
        let extra_turn = if is_extra { 0.0 } else { f64::from(7 - view.rules.extra_turn_roll) / 6.0 };
        let [south, north] = Side::BOTH.map(|side| f64::from(view.score(side).total() + view.survivors_now(side)));
        let mut field = Self {
            view,
            stakes: Vec::with_capacity(view.cages.len()),
            next_turn: if sure_turns > 0 { 1.0 } else { extra_turn },
            turns_left: f64::from(sure_turns) + extra_turn,
            sure_turns,
            extra_turn,
            in_play: [ModelSet::NONE; 2],
            contacts: [ModelSet::NONE; MODELS],
            in_reach: [ModelSet::NONE; MODELS],
            might: [0.0; MODELS],
            worth: [0.0; MODELS],
            fights_left: 0,
            lead: (south - north) / ((south - north).abs() + CLEAR_LEAD),
        };

        for model in view.models.iter().filter(|model| model.place != Place::Eliminated) {
            field.value(model);
        }
        field.find_fights();
        view.cages.iter().for_each(|cage| field.add_stake(cage));
        field
    }

    fn value(&mut self, model: &Model) {
        let (id, rules) = (model.id.index(), &self.view.rules);
        let time = self.turns_left + if model.is_waiting() { 0.5 } else { 0.0 };
        let survival = if model.freed { f64::from(rules.survivor_points) } else { 0.0 };
        self.might[id] = might(model);
        let a_turn = w::MIGHT * self.might[id] + w::COMMAND * f64::from(model.profile.command);
        let worth = bounty(self.view, model) + survival + time.min(LONGEST_VIEW) * a_turn;
        self.worth[id] = worth * (1.0 + w::LEAD_CAUTION * self.lead(model.side));
        if matches!(model.place, Place::Table | Place::OnCage(_)) {
            self.in_play[model.side.index()] = self.in_play[model.side.index()].with(model.id);
        }
    }

    /// From -1 to 1: how far the side is ahead on points.
    fn lead(&self, side: Side) -> f64 {
        if side == Side::South { self.lead } else { -self.lead }
    }

    fn find_fights(&mut self) {
        for south in self.models(Side::South) {
            for north in self.models(Side::North) {
                for (by, at) in [(south, north), (north, south)] {
                    if by.base().is_within(self.view.run_of(by), at.base()) {
                        self.in_reach[by.id.index()] = self.in_reach(by).with(at.id);
                    }
                }
                if south.is_standing() && north.is_standing() && self.view.in_contact(south.base(), north.base()) {
                    self.contacts[south.id.index()] = self.contacts(south).with(north.id);
                    self.contacts[north.id.index()] = self.contacts(north).with(south.id);
                }
            }
        }
        let ready = self.view.models.iter().filter(|it| it.is_waiting() && !self.in_reach(it).is_empty());
        self.fights_left = ready.count() as u8;
    }

    fn add_stake(&mut self, cage: &'a Cage) {
        let (Some(prisoner), view) = (cage.prisoner, self.view) else { return };
        let points = f64::from(view.rules.freed_points) + f64::from(view.rules.survivor_points) * LIKELY_SURVIVAL;
        let prize =
            w::PRIZE * points + w::PRISONER_MIGHT * self.might[prisoner.index()] * self.turns_left.min(LONGEST_VIEW);
        let is_guard =
            |it: &&Model| it.is_standing() && view.in_contact(it.base(), cage.circle) && !it.is_insignificant();
        let guards: ModelSet = self.models(cage.holds.other()).filter(is_guard).map(|it| it.id).collect();
        let menace = |rescuer: &Model| {
            let actions = self.actions_to_open(rescuer, gap_to(rescuer, rescuer.at, cage));
            let turns = actions - u32::from(rescuer.is_waiting());
            self.chance_of_turns(turns) / (1.0 + w::MENACE_DELAY * f64::from(turns))
        };
        let rescuers = self.models(cage.holds).filter(|it| !it.is_insignificant());
        let menace = rescuers.map(menace).fold(0.0, f64::max);
        for guard in guards.iter() {
            self.worth[guard.index()] += w::KEYHOLDER * prize * menace / (guards.len() * guards.len()) as f64;
        }
        self.stakes.push(CageValue { cage, prize, guards, menace });
    }

    pub fn model(&self, id: ModelId) -> &'a Model {
        &self.view.models[id.index()]
    }

    /// Those that are on the table or on a cage.
    pub fn models(&self, side: Side) -> impl Iterator<Item = &'a Model> + Clone + use<'a> {
        let models = &self.view.models;
        self.in_play[side.index()].iter().map(move |id| &models[id.index()])
    }

    pub fn contacts(&self, model: &Model) -> ModelSet {
        self.contacts[model.id.index()]
    }

    /// The enemies within a Run.
    pub fn in_reach(&self, model: &Model) -> ModelSet {
        self.in_reach[model.id.index()]
    }

    /// What eliminating it, unhurt, is worth to the enemy.
    pub fn worth(&self, model: &Model) -> f64 {
        self.worth[model.id.index()]
    }

    pub fn might(&self, model: &Model) -> f64 {
        self.might[model.id.index()]
    }

    /// Its might, less for its wounds.
    pub fn vigour(&self, model: &Model) -> f64 {
        self.might(model) * (f64::from(model.life) / f64::from(model.profile.life)).sqrt()
    }

    /// The chance that at least this many turns follow the present one (P-41).
    pub fn chance_of_turns(&self, turns: u32) -> f64 {
        [1.0, self.extra_turn, 0.0][turns.saturating_sub(self.sure_turns).min(2) as usize]
    }

    /// Runs, and then the action that frees.
    pub fn actions_to_open(&self, model: &Model, gap: f64) -> u32 {
        let beyond = gap - model.profile.movement;
        if beyond <= 0.0 { 1 } else { 2 + (beyond / self.view.run_of(model)).min(MOST_RUNS) as u32 }
    }

    /// What the side gives up by spending a command point now. Points that no later fight could use cost nothing.
    pub fn order_price(&self, side: Side, acting: bool) -> f64 {
        let later = self.fights_left.saturating_sub(acting.into());
        w::ORDER_PRICE * f64::from(later) / f64::from(self.view.company(side).command.current.max(1))
    }
}

/// In a long game, turns beyond these add nothing to a model's worth.
const LONGEST_VIEW: f64 = 4.0;
/// A side this many points ahead is half way to playing safe.
const CLEAR_LEAD: f64 = 4.0;
const LIKELY_SURVIVAL: f64 = 0.85;
const MOST_RUNS: f64 = 100.0;

/// What the enemy scores for eliminating the model.
pub(super) fn bounty(view: &View, model: &Model) -> f64 {
    f64::from(match model.profile.rank {
        Rank::Officer => view.rules.officer_points,
        Rank::Independent => view.rules.independent_points,
        Rank::Trooper => view.rules.trooper_points,
    })
}

pub(super) fn gap_to(model: &Model, at: Point, cage: &Cage) -> f64 {
    at.distance(cage.circle.centre) - cage.circle.radius - model.radius
}
