//! One model's activations, best first. Ideas are scored as if nothing were in the way, and only the best are routed.
//!
//! Start at [`Activations`]. `ideas` lists what is worth trying, `routing` finds the paths, and `features` describes an
//! activation to the evaluation. Which model acts is not chosen here, but in `turn`.

mod features;
mod ideas;
mod routing;
mod surroundings;

use std::cell::OnceCell;

use rangeband_core::{Evaluation, Judge, PlayerRng, Weighed};
use rangeband_geometry::Point;

pub(super) use self::features::{FEATURES, HASTE_FEATURES};
use self::surroundings::Surroundings;
use super::estimate::{CageValue, TableEstimate};
use super::harm::{Aim, Harm};
use super::learned::{Lesson, POINTS, best_place};
use super::route::Router;
use super::scorer::PositionScorer;
use super::turn::order_cost;
use super::{push, weights as w};
use crate::{Action, Command, Follow, Model, Prisoners};

/// A model moves only for more than this, so that it does not fidget.
const INERTIA: f64 = 0.02;
/// The evaluation judges this many of the plain moves that the rules of thumb like best, and every other idea.
const MOVES_JUDGED: usize = 10;
/// How many activations self-play draws from.
const EXPLORED: usize = 6;
/// Two activations of one kind that end nearer than this are the same idea.
const ALIKE: f64 = 1.0;

/// What an activation comes to, by the rules of thumb.
#[derive(Clone, Copy)]
struct Outline {
    action: Action,
    end: Point,
    aim: Option<Aim>,
    dealt: Harm,
    taken: Harm,
    /// What the action itself gains, and the worth of the spot where it ends.
    gain: f64,
    spot: f64,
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

#[derive(Clone)]
struct Choice<'a> {
    outline: Outline,
    /// It is `None` once the rules have walked the path.
    idea: Option<Idea<'a>>,
    path: Vec<Point>,
    score: f64,
}

impl Choice<'_> {
    fn is_like(&self, other: &Self) -> bool {
        self.outline.action == other.outline.action && self.outline.end.distance(other.outline.end) < ALIKE
    }
}

pub(super) struct Activations<'a> {
    field: &'a TableEstimate<'a>,
    pub model: &'a Model,
    follow: Option<Follow>,
    outlook: PositionScorer<'a>,
    router: OnceCell<Router<'a>>,
    surroundings: OnceCell<Surroundings<'a>>,
    /// The most that the model can Push once any Follow up is paid for, and the price of a command point.
    most_push: u8,
    price: f64,
    /// The worth of the spot where it stands.
    here: f64,
    /// The best spot that a walk might reach, and its worth. It is `None` until moves have been thought of.
    best_walk: Option<(Point, f64)>,
    choices: Vec<Choice<'a>>,
}

impl<'a> Activations<'a> {
    /// For the model that has just shot, they are the walks that may follow.
    pub fn new(field: &'a TableEstimate<'a>, model: &'a Model, follow: Option<Follow>) -> Self {
        let (view, outlook) = (field.view, PositionScorer::new(field, model));
        let cost = order_cost(model.id, follow);
        let spare = view.company(model.side).command.current.saturating_sub(cost) / view.rules.push_cost;
        let mut all = Self {
            field,
            model,
            follow,
            here: outlook.at(model.at),
            outlook,
            router: OnceCell::new(),
            surroundings: OnceCell::new(),
            most_push: view.most_push(model.side).min(spare),
            price: field.order_price(model.side, true),
            best_walk: None,
            choices: Vec::with_capacity(40),
        };
        // A plain move is seldom worth a Follow up, so those wait until the model is chosen.
        if cost == 0 || model.loaded {
            all.think_of_moves();
        }
        if !all.has_shot() {
            all.think_of_attacks();
            all.think_of_cages();
        }
        all
    }

    /// `None` if the model would cost a Follow up, and has no enemy and no cage in reach.
    pub fn at_a_glance(field: &'a TableEstimate<'a>, model: &'a Model, follow: Option<Follow>) -> Option<Self> {
        let is_near = |stake: &CageValue| model.base().is_within(field.view.run_of(model), stake.cage.circle);
        let has_business = model.loaded || !field.in_reach(model).is_empty() || field.stakes.iter().any(is_near);
        (has_business || order_cost(model.id, follow) == 0).then(|| Self::new(field, model, follow))
    }

    /// How much the rules of thumb lose by leaving the model until later, and the features that bear on that.
    pub fn haste(&mut self) -> Option<(f64, [f32; HASTE_FEATURES])> {
        // A plain move or a shot is much the same once it is routed.
        let best = self.best(None, |choice| matches!(choice.idea, None | Some(Idea::Go(..) | Idea::Shoot(_))))?;
        let outline = self.choices[best].outline;
        let kind = match outline.action {
            Action::Charge(_) | Action::Rush(_) => w::HASTE_TO_CHARGE,
            Action::Attack(_) => w::HASTE_TO_ATTACK,
            Action::Shoot(_) => w::HASTE_TO_SHOOT,
            _ => 0.0,
        };
        let haste = outline.gain + w::HASTE_TO_MOVE * (outline.spot - self.here) + kind;
        Some((haste + w::HASTE_IN_DANGER * self.outlook.peril(), self.haste_features(&outline)))
    }

    /// The best legal activation, with its Push.
    pub fn decide(mut self, judge: &mut Judge, rng: &mut PlayerRng) -> Option<Command> {
        let evaluation = judge.evaluation;
        self.judge(evaluation);
        let mut kept = vec![self.next_unlike(&[], evaluation)?];
        let options = (0..EXPLORED).map_while(|place| {
            if place > 0 {
                kept.push(self.next_unlike(&kept, evaluation)?);
            }
            Some(Weighed { score: kept[place].score, features: self.features(&kept[place].outline).to_vec() })
        });
        let place = judge.draw::<Prisoners>(Lesson::Action as usize, options, rng).unwrap_or(0);
        Some(self.command(kept.swap_remove(place), judge, rng))
    }

    /// Up to `most` legal activations that differ, best first, each with its score less that of the best.
    pub fn shortlist(mut self, most: usize, judge: &mut Judge, rng: &mut PlayerRng) -> Vec<(Command, f64)> {
        self.judge(judge.evaluation);
        let mut kept = Vec::new();
        while kept.len() < most
            && let Some(choice) = self.next_unlike(&kept, judge.evaluation)
        {
            kept.push(choice);
        }
        let best = kept.first().map_or(0.0, |choice| choice.score);
        kept.into_iter()
            .map(|choice| (choice.score - best, choice))
            .map(|(behind, it)| (self.command(it, judge, rng), behind))
            .collect()
    }

    /// Thinks of the rest of its ideas, and has the evaluation score them.
    fn judge(&mut self, evaluation: &Evaluation) {
        if self.best_walk.is_none() {
            self.think_of_moves();
        }
        self.choices.sort_by(|a, b| b.score.total_cmp(&a.score));
        let (mut moves, here) = (0, self.model.at);
        self.choices.retain(|choice| {
            let is_plain = matches!(choice.idea, Some(Idea::Go(goal, _)) if goal != here);
            moves += usize::from(is_plain);
            !is_plain || moves <= MOVES_JUDGED
        });
        self.think_of_stations();
        for place in 0..self.choices.len() {
            self.choices[place].score = self.score(&self.choices[place].outline, Some(evaluation));
        }
    }

    fn score(&self, outline: &Outline, evaluation: Option<&Evaluation>) -> f64 {
        let rule_of_thumb = outline.gain + outline.spot;
        evaluation.map_or(rule_of_thumb / POINTS, |it| Lesson::Action.score(it, rule_of_thumb, &self.features(outline)))
    }

    /// Routes the best ideas until the best of all `is_ready`, and gives its place.
    fn best(&mut self, evaluation: Option<&Evaluation>, is_ready: impl Fn(&Choice) -> bool) -> Option<usize> {
        loop {
            let lead = |choice: &Choice| if choice.idea.is_none() { INERTIA / POINTS / 2.0 } else { 0.0 };
            let (place, _) = best_place(self.choices.iter().map(|choice| choice.score + lead(choice)))?;
            let Some(idea) = self.choices[place].idea.filter(|_| !is_ready(&self.choices[place])) else {
                return Some(place);
            };
            let hoped = self.choices.swap_remove(place);
            if let Some((outline, path)) = self.route(idea) {
                let is_as_hoped = outline.action == hoped.outline.action
                    && (outline.gain + outline.spot - hoped.outline.gain - hoped.outline.spot).abs() < INERTIA / 2.0
                    && outline.end.distance(hoped.outline.end) < self.field.view.rules.contact;
                let score = if is_as_hoped { hoped.score } else { self.score(&outline, evaluation) };
                self.choices.push(Choice { outline, idea: None, path, score });
            }
        }
    }

    fn next_unlike(&mut self, kept: &[Choice], evaluation: &Evaluation) -> Option<Choice<'a>> {
        loop {
            let place = self.best(Some(evaluation), |choice| choice.idea.is_none())?;
            let choice = self.choices.swap_remove(place);
            if !kept.iter().any(|it| it.is_like(&choice)) && self.is_legal(&choice) {
                return Some(choice);
            }
        }
    }

    fn has_shot(&self) -> bool {
        self.field.view.active == Some(self.model.id)
    }

    fn is_legal(&self, Choice { outline, path, .. }: &Choice) -> bool {
        let (view, model) = (self.field.view, self.model.id);
        if self.has_shot() { view.check_move_on(model, path) } else { view.check_action(model, outline.action, path) }
            .is_ok()
    }

    fn command(&self, Choice { outline, path, .. }: Choice, judge: &mut Judge, rng: &mut PlayerRng) -> Command {
        if self.has_shot() {
            return if path.is_empty() { Command::Pass } else { Command::Move(path) };
        }
        let spent = order_cost(self.model.id, self.follow);
        let push = outline.aim.map_or(0, |aim| push::choose(self.field, aim, self.most_push, spent, judge, rng));
        Command::Act { model: self.model.id, action: outline.action, path, push }
    }
}
