//! What a move is for: the cages, the attacks that it prepares or avoids, and whose way it bars.

use rangeband_geometry::Point;

use super::PlanReason;
use super::reach::{Attack, attack, gets_to, walks_to};
use crate::computer::estimate::gap_to;
use crate::{Cage, CageId, Model, ModelId, ModelSet, View};

/// The first of these that holds is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveAim {
    /// It ends in contact with a cage of the enemy's prisoners.
    Guard(CageId),
    /// It could open this cage with its next action.
    Free(CageId),
    /// The enemy could have walked to this cage, and now cannot.
    Block { enemy: ModelId, cage: CageId },
    /// The enemy could have charged this friend, and now cannot.
    Screen { enemy: ModelId, friend: ModelId },
    /// This enemy could have attacked it, and now cannot.
    Evade(ModelId),
    /// It could attack this enemy with its next action. `guards` is a cage that the enemy keeps shut.
    Threaten { enemy: ModelId, guards: Option<CageId> },
    /// It could Run to guard this cage with its next action.
    Watch(CageId),
    /// It heads for a cage that it could guard or open in `turn` at the earliest.
    Approach { cage: CageId, turn: u32 },
    /// It heads for an enemy that is still out of its reach.
    Advance(ModelId),
    /// It is a freed prisoner, who scores by staying alive.
    Survive,
    /// None of those. `is_last` says that the model will not act again.
    Wait { is_last: bool },
}

/// A gap that changes by less than this has not changed.
const STEP: f64 = 0.5;

pub(super) fn guarded_cage(view: &View, model: &Model, at: Point) -> Option<CageId> {
    let mut held = view.cages.iter().filter(|cage| cage.prisoner.is_some() && cage.holds != model.side);
    held.find(|cage| view.in_contact(model.base_at(at), cage.circle) && !model.is_insignificant()).map(|cage| cage.id)
}

/// When a model that next acts in turn `next` could guard or open the cage, by the straight way from a spot.
pub(super) fn earliest_turn(view: &View, model: &Model, from: Point, cage: &Cage, next: u8) -> u32 {
    let run = view.run_of(model);
    let last_move = if cage.holds == model.side { model.profile.movement } else { run };
    u32::from(next) + ((gap_to(model, from, cage) - view.rules.contact - last_move) / run).ceil() as u32
}

pub(super) fn moving(view: &View, model: &Model, path: &[Point]) -> PlanReason {
    let mut after = view.clone();
    if let Some(&end) = path.last() {
        after.stand(model.id, end);
    }
    after.active = None;
    let step = Step { before: view, after: &after, was: model, model: &after.models[model.id.index()] };
    let faces = step.attackers(&after, step.model);
    let aim = (guarded_cage(view, model, step.model.at).map(MoveAim::Guard))
        .or_else(|| step.freeing())
        .or_else(|| step.blocking())
        .or_else(|| step.evading(faces))
        .or_else(|| step.threatening())
        .or_else(|| step.heading());
    PlanReason::Move { aim: aim.unwrap_or(MoveAim::Wait { is_last: !step.goes_on() }), faces }
}

/// The table and the model, before a move and after it.
struct Step<'a> {
    before: &'a View,
    after: &'a View,
    was: &'a Model,
    model: &'a Model,
}

impl Step<'_> {
    fn goes_on(&self) -> bool {
        self.after.turn < self.after.rules.last_turn()
    }

    /// Those that may act again.
    fn enemies(&self) -> impl Iterator<Item = &Model> {
        let is_to_act = |it: &&Model| it.is_waiting() || it.is_standing() && self.goes_on();
        self.after.models_of(self.model.side.other()).filter(is_to_act)
    }

    fn cages(&self, is_own: bool) -> impl Iterator<Item = &Cage> {
        self.after.cages.iter().filter(move |it| it.prisoner.is_some() && (it.holds == self.model.side) == is_own)
    }

    fn attackers(&self, view: &View, target: &Model) -> ModelSet {
        self.enemies().filter(|enemy| attack(view, enemy, target, false).is_some()).map(|enemy| enemy.id).collect()
    }

    fn freeing(&self) -> Option<MoveAim> {
        let mut open = self.cages(true).filter(|cage| self.goes_on() && self.after.guard(cage.id).is_none());
        open.find(|cage| walks_to(self.after, self.model, cage)).map(|cage| MoveAim::Free(cage.id))
    }

    fn blocking(&self) -> Option<MoveAim> {
        let is_near = |enemy: &&Model| self.model.base().is_within(enemy.profile.movement, enemy.base());
        let mut near = self.enemies().filter(is_near).filter(|_| self.was.at != self.model.at);
        near.find_map(|enemy| {
            let is_barred = |cage: &&Cage| walks_to(self.before, enemy, cage) && !walks_to(self.after, enemy, cage);
            let block = self.cages(false).find(is_barred).map(|cage| MoveAim::Block { enemy: enemy.id, cage: cage.id });
            let charges = |view: &View, friend: &Model| attack(view, enemy, friend, true) == Some(Attack::Charge);
            let friends = self.after.models_of(self.model.side).filter(|it| it.id != self.model.id);
            let mut screened = friends.filter(|friend| charges(self.before, friend) && !charges(self.after, friend));
            block.or_else(|| screened.next().map(|friend| MoveAim::Screen { enemy: enemy.id, friend: friend.id }))
        })
    }

    fn evading(&self, faces: ModelSet) -> Option<MoveAim> {
        let faced = Some(self.attackers(self.before, self.was)).filter(|faced| faced.len() > faces.len())?;
        faced.iter().find(|&enemy| !faces.contains(enemy)).map(MoveAim::Evade)
    }

    fn threatening(&self) -> Option<MoveAim> {
        let targets = self.after.enemies_of(self.model).filter(|_| self.goes_on());
        let attacks = targets.filter_map(|enemy| Some((enemy, attack(self.after, self.model, enemy, true)?)));
        let aims = attacks.map(|(enemy, attack)| (enemy.id, guarded_cage(self.after, enemy, enemy.at), attack));
        let (enemy, guards, _) =
            aims.min_by_key(|&(_, guards, attack)| (attack == Attack::Rush, guards.is_none(), attack))?;
        Some(MoveAim::Threaten { enemy, guards })
    }

    fn heading(&self) -> Option<MoveAim> {
        let (view, model, run) = (self.after, self.model, self.after.run_of(self.model));
        let headway = (self.was.at.distance(model.at) / 2.0).max(STEP);
        let nears = |goal: Point| self.goes_on() && model.at.distance(goal) + headway < self.was.at.distance(goal);
        let mut open = self.cages(false).filter(|cage| self.goes_on() && view.guard(cage.id).is_none());
        let watch = open.find(|cage| gets_to(view, model, cage, run)).map(|cage| MoveAim::Watch(cage.id));
        let neared =
            self.cages(true).chain(self.cages(false)).filter(|it| !model.is_insignificant() && nears(it.circle.centre));
        let turns = neared.map(|cage| (cage.id, earliest_turn(view, model, model.at, cage, view.turn + 1)));
        let in_time = turns.filter(|&(_, turn)| turn <= view.rules.last_turn().into()).min_by_key(|&(_, turn)| turn);
        let enemies = view.enemies_of(model).filter(|enemy| nears(enemy.at));
        let enemy = enemies.min_by(|a, b| a.at.distance(model.at).total_cmp(&b.at.distance(model.at)));
        (watch.or(in_time.map(|(cage, turn)| MoveAim::Approach { cage, turn })))
            .or(enemy.map(|enemy| MoveAim::Advance(enemy.id)))
            .or((model.freed && view.rules.survivor_points > 0).then_some(MoveAim::Survive))
    }
}
