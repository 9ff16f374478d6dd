//! One model's activations, best first. Ideas are scored as if nothing were in the way, and only the best are routed.
//!
//! Start at [`Activations`]. `ideas` lists what is worth trying. Which model acts is not chosen here, but in `turn`.

mod ideas;

use std::cell::OnceCell;

use rangeband_geometry::{Point, TOLERANCE};

use super::estimate::{CageValue, TableEstimate};
use super::harm::Harm;
use super::route::Router;
use super::scorer::PositionScorer;
use super::weights as w;

use crate::{Action, Command, Model, ModelId, Move};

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
    Guard(&'a CageValue<'a>),
    Free(&'a CageValue<'a>),
    Engage(&'a Model),
    /// From a spot where the model also guards a cage.
    EngageAt(&'a Model, Point),
    /// After walking towards a spot.
    Shoot(Point),
}

/// An idea, with its gain and the worth of its spot if nothing is in the way.
#[derive(Clone, Copy)]
struct ScoredIdea<'a> {
    idea: Idea<'a>,
    gain: f64,
    spot: f64,
}

pub(super) struct Activations<'a> {
    field: &'a TableEstimate<'a>,
    model: &'a Model,
    outlook: PositionScorer<'a>,
    router: OnceCell<Router<'a>>,
    most_push: u8,
    price: f64,
    /// The worth of the spot where it stands, and of the best one that a walk might reach.
    here: f64,
    best_walk: f64,
    ideas: Vec<ScoredIdea<'a>>,
    routed: Vec<Choice>,
}

impl<'a> Activations<'a> {
    /// The action may take a Push of up to `most_push`.
    pub fn new(field: &'a TableEstimate<'a>, model: &'a Model, most_push: u8) -> Self {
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
    pub fn after_shot(field: &'a TableEstimate<'a>, model: &'a Model) -> Self {
        let mut all = Self::empty(field, model, 0);
        all.think_of_moves(false);
        all
    }

    fn empty(field: &'a TableEstimate<'a>, model: &'a Model, most_push: u8) -> Self {
        let (outlook, price) = (PositionScorer::new(field, model), field.order_price(model.side, true));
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
        self.haste_of(choice.gain, choice.score - choice.gain) + kind
    }

    /// What the haste of the best activation is unlikely to be above, before any is routed.
    pub fn hoped_haste(&self) -> f64 {
        let hope = |it: &ScoredIdea| {
            let kind = match it.idea {
                Idea::Engage(_) | Idea::EngageAt(..) => w::HASTE_TO_CHARGE,
                Idea::Shoot(_) => w::HASTE_TO_SHOOT,
                _ => 0.0,
            };
            self.haste_of(it.gain, it.spot) + kind
        };
        self.ideas.iter().map(hope).chain(self.routed.iter().map(|it| self.haste(it))).fold(f64::MIN, f64::max)
    }

    fn haste_of(&self, gain: f64, spot: f64) -> f64 {
        gain + w::HASTE_TO_MOVE * (spot - self.here)
    }

    /// The haste that any activation has because the model may not live to act later.
    pub fn peril(&self) -> f64 {
        w::HASTE_IN_DANGER * self.outlook.peril()
    }

    fn hope(&mut self, idea: Idea<'a>, gain: f64, spot: f64) {
        self.ideas.push(ScoredIdea { idea, gain, spot });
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
        let spot = self.outlook.after_blow(end, enemy.id, dealt.kills).0;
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
            Idea::Engage(enemy) => Some(self.engaging(enemy, router().to_enemy(enemy, run)?)),
            Idea::EngageAt(enemy, spot) => Some(self.engaging(enemy, router().to_enemy_at(enemy, spot, run)?)),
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

    fn engaging(&self, enemy: &Model, Move { path, end, cost, .. }: Move) -> Choice {
        let action = if cost <= self.model.profile.movement + TOLERANCE { Action::Charge } else { Action::Rush };
        Choice { path, ..self.exchange(enemy, action(enemy.id), end) }
    }

    fn going(&self, Move { path, end, cost, enemies, .. }: Move) -> Option<Choice> {
        let spot = self.outlook.at(end) + self.reloading(cost) + if path.is_empty() { INERTIA } else { 0.0 };
        let (action, gain) = if !self.field.contacts(self.model).is_empty() {
            (Action::Disengage, -self.struck().value)
        } else if self.may_reload(cost) {
            (Action::Reload, 0.0)
        } else {
            (if cost <= self.model.profile.movement + TOLERANCE { Action::Walk } else { Action::Run }, 0.0)
        };
        enemies.is_empty().then(|| self.choice(action, path, gain, spot))
    }
}

impl Iterator for Activations<'_> {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        loop {
            let idea = best_place(self.ideas.iter().map(|hope| hope.gain + hope.spot));
            let routed = best_place(self.routed.iter().map(|choice| choice.score));
            match idea {
                Some((place, hope)) if routed.is_none_or(|(_, score)| hope > score + INERTIA / 2.0) => {
                    let ScoredIdea { idea, .. } = self.ideas.swap_remove(place);
                    self.routed.extend(self.route(idea));
                }
                _ => return routed.map(|(place, _)| self.routed.swap_remove(place)),
            }
        }
    }
}

pub(super) fn best_place(scores: impl Iterator<Item = f64>) -> Option<(usize, f64)> {
    scores.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best })
}
