//! One model's activations, best first. Ideas are scored as if nothing were in the way, and only the best are routed.

use std::cell::OnceCell;
use std::f64::consts::FRAC_1_SQRT_2 as D;

use rangeband_geometry::{Circle, Point, TOLERANCE};

use super::field::{Field, Harm, Stake, gap_to};
use super::outlook::Outlook;
use super::route::Router;
use super::weights as w;
use crate::measure::{clamped, inset};
use crate::{Action, Command, Model, ModelId, Move};

const COMPASS: [(f64, f64); 8] = [(0.0, 1.0), (D, D), (1.0, 0.0), (D, -D), (0.0, -1.0), (-D, -D), (-1.0, 0.0), (-D, D)];
/// A model moves only for more than this, so that it does not fidget.
const INERTIA: f64 = 0.02;

/// An activation whose path the rules have walked.
#[derive(Clone)]
pub(super) struct Choice {
    pub model: ModelId,
    pub action: Action,
    pub path: Vec<Point>,
    pub push: u8,
    /// What the action itself gains.
    pub gain: f64,
    /// With the worth of the spot where it ends.
    pub score: f64,
}

impl Choice {
    pub fn command(self) -> Command {
        Command::Act { model: self.model, action: self.action, path: self.path, push: self.push }
    }
}

#[derive(Clone, Copy)]
enum Idea<'a> {
    /// Towards a spot, with this allowance.
    Go(Point, f64),
    Guard(&'a Stake<'a>),
    Free(&'a Stake<'a>),
    Engage(&'a Model),
    /// After walking towards a spot.
    Shoot(Point),
}

pub(super) struct Activations<'a> {
    field: &'a Field<'a>,
    model: &'a Model,
    outlook: Outlook<'a>,
    router: OnceCell<Router<'a>>,
    most_push: u8,
    price: f64,
    /// The worth of the spot where it stands, and of the best one that a walk might reach.
    here: f64,
    best_walk: f64,
    ideas: Vec<(f64, Idea<'a>)>,
    routed: Vec<Choice>,
}

impl<'a> Activations<'a> {
    /// The action may take a Push of up to `most_push`.
    pub fn new(field: &'a Field<'a>, model: &'a Model, most_push: u8) -> Self {
        let mut all = Self::empty(field, model, most_push);
        if field.contacts(model).is_empty() {
            all.think_of_moves(true);
            all.think_of_shots();
            all.think_of_charges();
        } else {
            all.think_of_melee();
        }
        all.think_of_cages();
        all
    }

    /// The walks that may follow a shot.
    pub fn after_shot(field: &'a Field<'a>, model: &'a Model) -> Self {
        let mut all = Self::empty(field, model, 0);
        all.think_of_moves(false);
        all
    }

    fn empty(field: &'a Field<'a>, model: &'a Model, most_push: u8) -> Self {
        let (outlook, price) = (Outlook::new(field, model), field.order_price(model.side, true));
        let (here, ideas, routed) = (outlook.at(model.at), Vec::with_capacity(48), Vec::new());
        Self { field, model, outlook, router: OnceCell::new(), most_push, price, here, best_walk: here, ideas, routed }
    }

    /// How much is lost by leaving this activation until later.
    pub fn haste(&self, choice: &Choice) -> f64 {
        let kind = match choice.action {
            Action::Charge(_) | Action::Rush(_) => w::HASTE_TO_CHARGE,
            Action::Attack(_) => w::HASTE_TO_ATTACK,
            Action::Shoot(_) => w::HASTE_TO_SHOOT,
            _ => 0.0,
        };
        let moving = w::HASTE_TO_MOVE * (choice.score - choice.gain - self.here);
        choice.gain + moving + kind + w::HASTE_IN_DANGER * self.outlook.peril()
    }

    fn think_of_moves(&mut self, may_run: bool) {
        let (Self { field, model, .. }, walk) = (&*self, self.model.profile.movement);
        let (field, model) = (*field, *model);
        let run = field.view.run_of(model);
        let cages = field.stakes.iter().map(|stake| stake.cage.circle.grown(model.radius + 0.01));
        let cages = cages.filter(|_| !model.is_insignificant()).map(|rim| rim.rim_towards(model.at));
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
        if model.is_standing() {
            self.ideas.push((self.here + self.reloading(0.0) + INERTIA, Idea::Go(model.at, walk)));
        }
    }

    fn think_of_going(&mut self, goal: Point, allowance: f64) {
        let end = self.straight(goal, allowance);
        let value = self.outlook.at(end);
        if allowance <= self.model.profile.movement {
            self.best_walk = self.best_walk.max(value);
        }
        self.ideas.push((value + self.reloading(allowance), Idea::Go(goal, allowance)));
    }

    fn straight(&self, goal: Point, allowance: f64) -> Point {
        let (from, bounds) = (self.model.at, inset(self.field.view.rules.table(), self.model.radius));
        let goal = clamped(goal, bounds);
        if goal.distance(from) <= allowance { goal } else { Circle::new(from, allowance).rim_towards(goal) }
    }

    fn may_reload(&self, cost: f64) -> bool {
        let model = self.model;
        let is_own_action = self.field.view.active != Some(model.id) && self.field.contacts(model).is_empty();
        !model.loaded && model.profile.ranged.is_some() && cost <= model.profile.movement + TOLERANCE && is_own_action
    }

    fn reloading(&self, cost: f64) -> f64 {
        if self.may_reload(cost) { w::LOADED * self.field.next_turn } else { 0.0 }
    }

    fn think_of_shots(&mut self) {
        let (field, model) = (self.field, self.model);
        let Some(weapon) = model.profile.ranged.as_ref().filter(|_| model.loaded) else { return };
        let walk = model.profile.movement;
        let enemies = field.models(model.side.other()).filter(|enemy| enemy.is_standing());
        let near = enemies.filter(|enemy| model.base().is_within(weapon.range + walk, enemy.base()));
        let marks = Vec::from_iter(near.map(|enemy| (enemy.base(), self.shot(enemy, false).1)));
        for index in 0..self.ideas.len() {
            let (value, Idea::Go(goal, allowance)) = self.ideas[index] else { continue };
            let base = model.base_at(self.straight(goal, walk));
            let in_range = marks.iter().filter(|&&(mark, _)| allowance <= walk && base.is_within(weapon.range, mark));
            if let Some(gain) = in_range.map(|&(_, gain)| gain).reduce(f64::max) {
                let spot = if goal == model.at { self.best_walk + INERTIA } else { value };
                self.ideas.push((gain + spot, Idea::Shoot(goal)));
            }
        }
    }

    /// The Push and the gain.
    fn shot(&self, enemy: &Model, cover: bool) -> (u8, f64) {
        let harm = |push| self.field.shot(self.model, enemy, cover, push);
        let (push, harm) = self.field.best_push(self.most_push, self.price, harm);
        (push, harm.value - self.price * f64::from(push))
    }

    fn think_of_charges(&mut self) {
        let (field, model) = (self.field, self.model);
        let lead = if model.is_standing() { field.view.rules.contact } else { field.view.rules.cage_diameter };
        for enemy in field.models(model.side.other()).filter(|enemy| enemy.is_standing()) {
            let gap = model.at.distance(enemy.at) - model.radius - enemy.radius - lead;
            if gap <= field.view.run_of(model) {
                let action = if gap <= model.profile.movement { Action::Charge } else { Action::Rush };
                let end = enemy.base().grown(model.radius).rim_towards(model.at);
                self.ideas.push((self.exchange(enemy, action(enemy.id), end).score, Idea::Engage(enemy)));
            }
        }
    }

    fn think_of_melee(&mut self) {
        let (field, model) = (self.field, self.model);
        for enemy in field.contacts(model).iter() {
            self.routed.push(self.exchange(field.model(enemy), Action::Attack(enemy), model.at));
        }
        self.routed.push(self.choice(Action::Hold, Vec::new(), 0.0, self.here));
        self.think_of_moves(false);
        let struck = self.struck().value;
        self.ideas.retain(|(_, idea)| !matches!(idea, Idea::Go(goal, _) if *goal == model.at));
        self.ideas.iter_mut().for_each(|(score, _)| *score -= struck);
    }

    fn think_of_cages(&mut self) {
        let (field, model) = (self.field, self.model);
        let is_engaged = !field.contacts(model).is_empty();
        let lead = if model.is_standing() { field.view.rules.contact } else { field.view.rules.cage_diameter };
        for stake in field.stakes.iter().filter(|_| !model.is_insignificant()) {
            let gap = gap_to(model, model.at, stake.cage) - lead;
            let spot = || self.outlook.at(stake.cage.circle.grown(model.radius).rim_towards(model.at));
            if stake.cage.holds != model.side {
                if !is_engaged && gap > 0.0 && gap <= field.view.run_of(model) {
                    self.ideas.push((spot(), Idea::Guard(stake)));
                }
            } else if stake.guards.is_empty() && gap <= if is_engaged { 0.0 } else { model.profile.movement } {
                self.ideas.push((spot() + w::FREEING * stake.prize, Idea::Free(stake)));
            }
        }
    }

    /// The attack that an engaged model takes for turning its back.
    fn struck(&self) -> Harm {
        let (field, model) = (self.field, self.model);
        let push = i32::from(field.view.most_push(model.side.other()).min(1));
        let enemies = field.contacts(model).iter().map(|id| field.model(id));
        let harms = enemies.map(|enemy| field.melee(enemy, model, field.melee_dice(enemy, model) + push));
        harms.max_by(|a, b| a.value.total_cmp(&b.value)).unwrap_or_default()
    }

    fn exchange(&self, enemy: &Model, action: Action, end: Point) -> Choice {
        let (field, model, rules) = (self.field, self.model, &self.field.view.rules);
        let dice = field.melee_dice(model, enemy)
            + match action {
                Action::Charge(_) => i32::from(rules.charge_bonus),
                Action::Rush(_) => -i32::from(rules.rush_penalty),
                _ => 0,
            };
        let harm = |push: u8| field.melee(model, enemy, dice + i32::from(push));
        let (push, dealt) = field.best_push(self.most_push, self.price, harm);
        let their_push = i32::from(field.view.company(enemy.side).command.current >= rules.push_cost);
        let taken = field.melee(enemy, model, field.melee_dice(enemy, model) + their_push);
        let gain = dealt.value - w::RIPOSTE * taken.value - self.price * f64::from(push);
        let spot = self.outlook.after_blow(end, Some((enemy.id, dealt.kills)));
        Choice { push, ..self.choice(action, Vec::new(), gain, spot) }
    }

    fn choice(&self, action: Action, path: Vec<Point>, gain: f64, spot: f64) -> Choice {
        Choice { model: self.model.id, action, path, push: 0, gain, score: gain + spot }
    }

    fn route(&self, idea: Idea) -> Option<Choice> {
        let (view, model) = (self.field.view, self.model);
        let (walk, run) = (model.profile.movement, view.run_of(model));
        let router = || self.router.get_or_init(|| Router::new(view, model));
        let towards = |goal: Point, allowance: f64| {
            let stays = goal == model.at && model.is_standing();
            if stays { Some(Move { end: goal, ..Move::default() }) } else { router().towards(goal, allowance) }
        };
        match idea {
            Idea::Go(goal, allowance) => self.going(towards(goal, allowance)?),
            Idea::Guard(stake) => self.going(router().to_cage(stake.cage.circle, run)?),
            Idea::Free(stake) => {
                let (Move { path, end, .. }, struck) = (router().to_cage(stake.cage.circle, walk)?, self.struck());
                let gain = w::FREEING * stake.prize * (1.0 - struck.kills) - struck.value;
                Some(self.choice(Action::Free(stake.cage.id), path, gain, self.outlook.at(end)))
            }
            Idea::Engage(enemy) => {
                let Move { path, end, cost, .. } = router().to_enemy(enemy, run)?;
                let action = if cost <= walk + TOLERANCE { Action::Charge } else { Action::Rush };
                Some(Choice { path, ..self.exchange(enemy, action(enemy.id), end) })
            }
            Idea::Shoot(goal) => {
                let Move { path, end, .. } = towards(goal, walk)?;
                let legal = view.targets(model.id, end).into_iter().filter(|target| target.barred.is_none());
                let shots = legal.map(|it| (it.model, self.shot(self.field.model(it.model), it.sight.cover)));
                let (target, (push, gain)) = shots.max_by(|a, b| a.1.1.total_cmp(&b.1.1))?;
                let spot = if path.is_empty() { self.best_walk + INERTIA } else { self.outlook.at(end) };
                Some(Choice { push, ..self.choice(Action::Shoot(target), path, gain, spot) })
            }
        }
    }

    fn going(&self, Move { path, end, cost, enemies, .. }: Move) -> Option<Choice> {
        let spot = self.outlook.at(end) + self.reloading(cost) + if path.is_empty() { INERTIA } else { 0.0 };
        let (action, gain) = match () {
            () if !enemies.is_empty() => return None,
            () if !self.field.contacts(self.model).is_empty() => (Action::Disengage, -self.struck().value),
            () if self.may_reload(cost) => (Action::Reload, 0.0),
            () if cost <= self.model.profile.movement + TOLERANCE => (Action::Walk, 0.0),
            () => (Action::Run, 0.0),
        };
        Some(self.choice(action, path, gain, spot))
    }
}

impl Iterator for Activations<'_> {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        loop {
            let idea = best_place(self.ideas.iter().map(|&(hope, _)| hope));
            let routed = best_place(self.routed.iter().map(|choice| choice.score));
            match idea {
                Some((place, hope)) if routed.is_none_or(|(_, score)| hope > score + INERTIA / 2.0) => {
                    let (_, idea) = self.ideas.swap_remove(place);
                    self.routed.extend(self.route(idea));
                }
                _ => return routed.map(|(place, _)| self.routed.swap_remove(place)),
            }
        }
    }
}

fn best_place(scores: impl Iterator<Item = f64>) -> Option<(usize, f64)> {
    scores.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best })
}
