//! The table sized up once for a decision: who can reach whom, and what each model and each cage is worth.

use rangeband_geometry::Point;

use super::might::might;
use super::terrain::Hindrances;
use super::weights as w;
use crate::ids::MAX_COMPANY;
use crate::{Cage, Model, ModelId, ModelSet, Place, Rank, Side, View};

pub(super) const MODELS: usize = 2 * MAX_COMPANY as usize;

pub(super) struct TableEstimate<'a> {
    pub view: &'a View,
    /// One for each cage that holds a prisoner.
    pub stakes: Vec<CageValue<'a>>,
    /// The chance that there is another turn.
    pub next_turn: f64,
    /// How many more turns there will be, on average.
    pub turns_left: f64,
    /// How much more a lead counts as time runs out. It is 1 with about a turn to go.
    pub urgency: f64,
    pub ground: Hindrances,
    /// What a conquest point counts as, so that a scenario that multiplies them all is played as before.
    point: f64,
    sure_turns: u32,
    /// The chance of one more than those.
    extra_turn: f64,
    in_play: [ModelSet; 2],
    contacts: [ModelSet; MODELS],
    in_reach: [ModelSet; MODELS],
    might: [f64; MODELS],
    vigour: [f64; MODELS],
    worth: [f64; MODELS],
    /// How many models are near enough to fight and have still to act.
    pub fights_left: u8,
    /// South's, in points.
    lead: f64,
}

pub(super) struct CageValue<'a> {
    pub cage: &'a Cage,
    /// What freeing the prisoner is worth.
    pub prize: f64,
    pub guards: ModelSet,
    /// From 0 to 1: how soon the prisoner's friends could open the cage, but for its guards.
    pub menace: f64,
    /// The rescuers that are one action from opening it, but for its guards.
    pub at_the_door: ModelSet,
    /// Among those that are free to move.
    pub nearest_rescuer: Option<&'a Model>,
    /// The enemies that could still Run up to guard it in this turn.
    pub watchers: ModelSet,
    /// By side: the vigour of its models, less for being far off.
    pub strength: [f64; 2],
}

impl<'a> TableEstimate<'a> {
    pub fn new(view: &'a View) -> Self {
        // The set-up is judged as the start of the first turn.
        let (rules, sure_turns) = (&view.rules, u32::from(view.rules.turns.saturating_sub(view.turn.max(1))));
        let points = [
            rules.freed_points,
            rules.survivor_points,
            rules.trooper_points,
            rules.independent_points,
            rules.officer_points,
        ];
        let point = USUAL_POINTS / points.into_iter().map(f64::from).sum::<f64>().max(1.0);
        let is_extra = view.turn > view.rules.turns;
        let extra_turn = if is_extra { 0.0 } else { f64::from(7 - view.rules.extra_turn_roll) / 6.0 };
        let [south, north] = Side::BOTH.map(|side| f64::from(view.score(side).total() + view.survivors_now(side)));
        let mut field = Self {
            view,
            stakes: Vec::with_capacity(view.cages.len()),
            next_turn: if sure_turns > 0 { 1.0 } else { extra_turn },
            turns_left: f64::from(sure_turns) + extra_turn,
            urgency: 1.0,
            ground: Hindrances::new(view),
            point,
            sure_turns,
            extra_turn,
            in_play: [ModelSet::NONE; 2],
            contacts: [ModelSet::NONE; MODELS],
            in_reach: [ModelSet::NONE; MODELS],
            might: [0.0; MODELS],
            vigour: [0.0; MODELS],
            worth: [0.0; MODELS],
            fights_left: 0,
            lead: (south - north) * point,
        };

        for model in view.models.iter().filter(|model| model.place != Place::Eliminated) {
            field.value(model);
        }
        let waiting = view.models.iter().filter(|it| it.is_waiting() || it.place == Place::Undeployed).count();
        field.urgency = (field.turns_left + waiting as f64 / USUAL_MODELS + LAST_DOUBT).sqrt().recip();
        field.find_fights();
        view.cages.iter().for_each(|cage| field.add_stake(cage));
        field
    }

    fn value(&mut self, model: &Model) {
        let id = model.id.index();
        let time = self.turns_left + if model.is_waiting() { 0.5 } else { 0.0 };
        self.might[id] = might(model);
        self.vigour[id] = self.might[id] * (f64::from(model.life) / f64::from(model.profile.life)).sqrt();
        let a_turn = w::MIGHT * self.might[id] + w::COMMAND * f64::from(model.profile.command);
        let worth = self.ransom(model) + time.min(LONGEST_VIEW) * a_turn;
        self.worth[id] = worth * (1.0 + w::LEAD_CAUTION * self.lead(model.side));
        if matches!(model.place, Place::Table | Place::OnCage(_)) {
            self.in_play[model.side.index()] = self.in_play[model.side.index()].with(model.id);
        }
    }

    pub fn points_ahead(&self, side: Side) -> f64 {
        if side == Side::South { self.lead } else { -self.lead }
    }

    /// From -1 to 1: how far the side is ahead on points.
    pub fn lead(&self, side: Side) -> f64 {
        self.points_ahead(side) / (self.lead.abs() + CLEAR_LEAD)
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
        let prize = w::PRIZE * points * self.point
            + w::PRISONER_MIGHT * self.might[prisoner.index()] * self.turns_left.min(LONGEST_VIEW);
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
        let (at_the_door, watchers) = (ModelSet::NONE, ModelSet::NONE);
        let mut stake =
            CageValue { cage, prize, guards, menace, at_the_door, nearest_rescuer: None, watchers, strength: [0.0; 2] };
        self.count_parties(&mut stake);
        self.stakes.push(stake);
    }

    fn count_parties(&self, stake: &mut CageValue<'a>) {
        let mut nearest = f64::INFINITY;
        for model in Side::BOTH.into_iter().flat_map(|side| self.models(side)) {
            let (gap, is_free) = (gap_to(model, model.at, stake.cage), self.contacts(model).is_empty());
            stake.strength[model.side.index()] += self.vigour(model) * nearness(gap);
            if model.is_insignificant() {
                continue;
            }
            if model.side != stake.cage.holds {
                if is_free && model.is_waiting() && gap <= self.view.run_of(model) {
                    stake.watchers = stake.watchers.with(model.id);
                }
                continue;
            }
            if gap <= self.view.rules.contact + if is_free { model.profile.movement } else { 0.0 } {
                stake.at_the_door = stake.at_the_door.with(model.id);
            }
            if is_free && gap < nearest {
                (nearest, stake.nearest_rescuer) = (gap, Some(model));
            }
        }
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
        self.vigour[model.id.index()]
    }

    /// The points that the enemy gains on the model's side by eliminating it.
    pub fn ransom(&self, model: &Model) -> f64 {
        let rules = &self.view.rules;
        let bounty = match model.profile.rank {
            Rank::Officer => rules.officer_points,
            Rank::Independent => rules.independent_points,
            Rank::Trooper => rules.trooper_points,
        };
        self.point * (f64::from(bounty) + f64::from(u8::from(model.freed) * rules.survivor_points))
    }

    /// The points for a prisoner who is freed and survives.
    pub fn rescue_points(&self) -> f64 {
        self.point * (f64::from(self.view.rules.freed_points) + f64::from(self.view.rules.survivor_points))
    }

    /// What rests on the model as the only guard of a cage.
    pub fn guarding(&self, model: &Model) -> f64 {
        let kept = self.stakes.iter().filter(|stake| stake.guards == ModelSet::NONE.with(model.id));
        kept.map(|stake| stake.prize * stake.menace).sum()
    }

    /// What a move from a spot to a cage costs, roughly.
    pub fn way_to(&self, model: &Model, from: Point, cage: &Cage) -> f64 {
        gap_to(model, from, cage) + self.ground.between(from, cage.circle.grown(model.radius).rim_towards(from)).extra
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
/// The sum of the five kinds of conquest points in the shipped rules.
const USUAL_POINTS: f64 = 10.0;
/// The activations of a usual turn, and what is left to chance when no activation is, in turns.
const USUAL_MODELS: f64 = 10.0;
const LAST_DOUBT: f64 = 0.1;
/// A model this far from a fight has half its say in it.
const NEIGHBOURHOOD: f64 = 6.0;

/// From 1 in contact, to 0 far off.
pub(super) fn nearness(gap: f64) -> f64 {
    NEIGHBOURHOOD * NEIGHBOURHOOD / (NEIGHBOURHOOD * NEIGHBOURHOOD + gap * gap)
}

pub(super) fn gap_to(model: &Model, at: Point, cage: &Cage) -> f64 {
    at.distance(cage.circle.centre) - cage.circle.radius - model.radius
}
