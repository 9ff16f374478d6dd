//! What a model might do, before any of it is routed.

use std::f64::consts::FRAC_1_SQRT_2 as D;

use rangeband_geometry::{Circle, Point, TOLERANCE};

use super::{Activations, Choice, INERTIA, Idea, ScoredIdea};
use crate::computer::estimate::gap_to;
use crate::computer::weights as w;
use crate::measure::{clamped, inset};
use crate::{Action, Model};

const COMPASS: [(f64, f64); 8] = [(0.0, 1.0), (D, D), (1.0, 0.0), (D, -D), (0.0, -1.0), (-D, -D), (-1.0, 0.0), (-D, D)];

impl Activations<'_> {
    pub(super) fn think_of_moves(&mut self, may_run: bool) {
        let (field, model, walk) = (self.field, self.model, self.model.profile.movement);
        let run = field.view.run_of(model);
        let cages = field.stakes.iter().map(|stake| stake.cage.circle.grown(model.radius + 0.01));
        let cages = cages.map(|rim| rim.rim_towards(model.at));
        // Just outside the enemy's control zone.
        let berth = |enemy: &Model| enemy.base().grown(model.radius + field.view.rules.control_zone + 0.1);
        let enemies = field.models(model.side.other()).map(berth).filter(|it| !it.contains(model.at));
        let nearest = enemies.min_by(|a, b| a.centre.distance(model.at).total_cmp(&b.centre.distance(model.at)));
        let goals = cages.chain(nearest.map(|berth| berth.rim_towards(model.at)));
        for goal in goals.chain(COMPASS.map(|(x, y)| model.at + Point::new(x, y) * (run + model.radius))) {
            self.think_of_going(goal, walk);
            if may_run && goal.distance(model.at) > walk {
                self.think_of_going(goal, run);
            }
        }
        if model.is_standing() && field.contacts(model).is_empty() {
            self.hope(Idea::Go(model.at, walk), 0.0, self.here + self.reloading(0.0) + INERTIA);
        }
    }

    fn think_of_going(&mut self, goal: Point, allowance: f64) {
        let Some(value) = self.outlook.in_the_open(self.straight(goal, allowance)) else { return };
        if allowance <= self.model.profile.movement {
            self.best_walk = self.best_walk.max(value);
        }
        self.hope(Idea::Go(goal, allowance), 0.0, value + self.reloading(allowance));
    }

    fn straight(&self, goal: Point, allowance: f64) -> Point {
        let (from, bounds) = (self.model.at, inset(self.field.view.rules.table(), self.model.radius));
        let goal = clamped(goal, bounds);
        if goal.distance(from) <= allowance { goal } else { Circle::new(from, allowance).rim_towards(goal) }
    }

    pub(super) fn may_reload(&self, cost: f64) -> bool {
        let model = self.model;
        let is_own_action = self.field.view.active != Some(model.id) && self.field.contacts(model).is_empty();
        !model.loaded && model.profile.ranged.is_some() && cost <= model.profile.movement + TOLERANCE && is_own_action
    }

    pub(super) fn reloading(&self, cost: f64) -> f64 {
        if self.may_reload(cost) { w::LOADED * self.field.next_turn } else { 0.0 }
    }

    pub(super) fn think_of_shots(&mut self) {
        let (field, model) = (self.field, self.model);
        let Some(weapon) = model.profile.ranged.as_ref().filter(|_| model.loaded) else { return };
        let walk = model.profile.movement;
        let enemies = field.models(model.side.other()).filter(|enemy| enemy.is_standing());
        let near = enemies.filter(|enemy| model.base().is_within(weapon.range + walk, enemy.base()));
        let marks = Vec::from_iter(near.map(|enemy| (enemy.base(), self.shot(enemy, false).1)));
        for index in 0..self.ideas.len() {
            let ScoredIdea { idea: Idea::Go(goal, allowance), spot, .. } = self.ideas[index] else { continue };
            let base = model.base_at(self.straight(goal, walk));
            let in_range = marks.iter().filter(|&&(mark, _)| allowance <= walk && base.is_within(weapon.range, mark));
            if let Some(gain) = in_range.map(|&(_, gain)| gain).reduce(f64::max) {
                let spot = if goal == model.at { self.best_walk + INERTIA } else { spot };
                self.hope(Idea::Shoot(goal), gain, spot);
            }
        }
    }

    /// The Push and the gain.
    pub(super) fn shot(&self, enemy: &Model, cover: bool) -> (u8, f64) {
        let harm = |push| self.field.shot(self.model, enemy, cover, push);
        let (push, harm) = self.field.best_push(self.most_push, self.price, harm);
        (push, harm.value - self.price * f64::from(push))
    }

    pub(super) fn think_of_charges(&mut self) {
        let (field, model) = (self.field, self.model);
        let lead = if model.is_standing() { field.view.rules.contact } else { field.view.rules.cage_diameter };
        for enemy in field.models(model.side.other()).filter(|enemy| enemy.is_standing()) {
            let gap = model.at.distance(enemy.at) - model.radius - enemy.radius - lead;
            if gap <= field.view.run_of(model) {
                let action = if gap <= model.profile.movement { Action::Charge } else { Action::Rush };
                let end = enemy.base().grown(model.radius).rim_towards(model.at);
                let Choice { gain, score, .. } = self.exchange(enemy, action(enemy.id), end);
                self.hope(Idea::Engage(enemy), gain, score - gain);
                let posts = field.stakes.iter().filter(|it| it.cage.holds != model.side && !model.is_insignificant());
                let rim = |circle: Circle| circle.grown(model.radius + field.view.rules.contact / 2.0);
                for end in posts.filter_map(|it| rim(it.cage.circle).crossings(rim(enemy.base()))).flatten() {
                    let Choice { gain, score, .. } = self.exchange(enemy, action(enemy.id), end);
                    self.hope(Idea::EngageAt(enemy, end), gain, score - gain);
                }
            }
        }
    }

    pub(super) fn think_of_melee(&mut self) {
        let (field, model) = (self.field, self.model);
        for enemy in field.contacts(model).iter() {
            debug_assert_eq!(
                field.view.one_sided(model.id, enemy).map(|fight| fight.attack.total().into()),
                Some(field.melee_dice(model, field.model(enemy))),
                "the cached contacts give the dice that the rules do"
            );
            self.routed.push(self.exchange(field.model(enemy), Action::Attack(enemy), model.at));
        }
        self.routed.push(self.choice(Action::Hold, Vec::new(), 0.0, self.here));
        self.think_of_moves(false);
        let struck = self.struck().value;
        self.ideas.iter_mut().for_each(|hope| hope.gain -= struck);
    }

    pub(super) fn think_of_cages(&mut self) {
        let (field, model) = (self.field, self.model);
        let is_engaged = !field.contacts(model).is_empty();
        let lead = if model.is_standing() { field.view.rules.contact } else { field.view.rules.cage_diameter };
        for stake in field.stakes.iter().filter(|_| !model.is_insignificant()) {
            let gap = gap_to(model, model.at, stake.cage) - lead;
            let spot = || self.outlook.at(stake.cage.circle.grown(model.radius).rim_towards(model.at));
            if stake.cage.holds != model.side {
                if !is_engaged && gap > 0.0 && gap <= field.view.run_of(model) {
                    self.hope(Idea::Guard(stake), 0.0, spot());
                }
            } else if stake.guards.is_empty() && gap <= if is_engaged { 0.0 } else { model.profile.movement } {
                self.hope(Idea::Free(stake), w::FREEING * stake.prize, spot());
            }
        }
    }
}
