//! The choices of a turn: who goes first, which model acts, and when to pass or follow up.

use rand::Rng;
use rangeband_core::{Judge, PlayerRng};

use super::activation::{self, Activations};
use super::estimate::TableEstimate;
use super::learned::{Lesson, POINTS, Scored, features};
use super::weights as w;
use crate::{Action, Command, Follow, ModelId, ModelSet, Side, View};

const OCCASION: usize = 7;
pub(super) const FEATURES: usize = OCCASION + activation::HASTE_FEATURES;

/// The most that chance adds to an activation's haste, so that games from one set-up differ.
const WHIM: f64 = 0.1;

/// The terms on which a side may activate.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Due {
        may_pass: bool,
    },
    Following(Follow),
    /// The side says who begins the turn.
    Opening,
}

impl Occasion {
    pub fn new(follow: Option<Follow>, may_pass: bool) -> Self {
        follow.map_or(Self::Due { may_pass }, Self::Following)
    }

    pub fn follow(self) -> Option<Follow> {
        if let Self::Following(follow) = self { Some(follow) } else { None }
    }

    /// The haste above which the rules of thumb would rather act than wait, if the side may wait.
    fn patience(self) -> Option<f64> {
        match self {
            Self::Due { may_pass } => may_pass.then_some(w::PASS_BELOW),
            Self::Following(_) => Some(WHIM),
            Self::Opening => Some(w::FIRST_ABOVE),
        }
    }
}

pub(super) fn order_cost(model: ModelId, follow: Option<Follow>) -> u8 {
    follow.filter(|follow| follow.partner != Some(model)).map_or(0, |follow| follow.cost)
}

/// Each model that might act next, and `None` for waiting, with how pressing each is.
pub(super) fn options<'a>(
    field: &'a TableEstimate<'a>,
    models: ModelSet,
    occasion: Occasion,
    judge: &Judge,
    rng: &mut PlayerRng,
) -> (Vec<Option<Activations<'a>>>, Vec<Scored<FEATURES>>) {
    // One draw serves every model, so that a model's whim does not depend on who else is waiting.
    let whims = rng.next_u64();
    let (mut all, mut scores) = (Vec::with_capacity(models.len() + 1), Vec::with_capacity(models.len() + 1));
    for model in models.iter().map(|id| field.model(id)) {
        let Some(mut activations) = Activations::at_a_glance(field, model, occasion.follow()) else { continue };
        let Some((haste, facts)) = activations.haste() else { continue };
        let cost = f64::from(order_cost(model.id, occasion.follow()));
        let price = if cost > 0.0 {
            w::FOLLOW_ABOVE + w::FOLLOW_PRICE * cost * field.order_price(model.side, true)
        } else {
            0.0
        };
        let whim = WHIM * (whims >> (2 * model.id.0) & 3) as f64 / 3.0;
        let terms: [f64; OCCASION] = [
            1.0,
            f64::from(matches!(occasion, Occasion::Due { may_pass: true })),
            f64::from(matches!(occasion, Occasion::Following(_))),
            f64::from(matches!(occasion, Occasion::Opening)),
            cost / 2.0,
            cost * f64::from(field.fights_left) / (2.0 * POINTS),
            cost / f64::from(field.view.company(model.side).command.current.max(1)),
        ];
        let mut all_features: [f32; FEATURES] = features(&[&terms]);
        all_features[OCCASION..].copy_from_slice(&facts);
        scores.push(Lesson::Order.scored(judge.evaluation, haste + whim - price, all_features));
        all.push(Some(activations));
    }
    if let Some(patience) = occasion.patience() {
        scores.push(Lesson::Order.scored(judge.evaluation, patience, [0.0; FEATURES]));
        all.push(None);
    }
    (all, scores)
}

pub(super) fn activate(
    view: &View,
    models: ModelSet,
    occasion: Occasion,
    judge: &mut Judge,
    rng: &mut PlayerRng,
) -> Option<Command> {
    let field = TableEstimate::new(view);
    let (mut all, mut scores) = options(&field, models, occasion, judge, rng);
    while let Some(place) = Lesson::Order.choose(&scores, judge, rng) {
        scores.swap_remove(place);
        let Some(activations) = all.swap_remove(place) else { return Some(Command::Pass) };
        if let Some(command) = activations.decide(judge, rng).filter(|it| !is_wasteful(it, occasion.follow())) {
            return Some(command);
        }
    }
    let hold = |model| Command::Act { model, action: Action::Hold, path: Vec::new(), push: 0 };
    models.iter().find(|&model| view.is_stuck(model)).map(hold).or_else(|| view.suggest_activation(models))
}

/// Whether it pays for a Follow up, and then does nothing.
pub(super) fn is_wasteful(command: &Command, follow: Option<Follow>) -> bool {
    matches!(command, Command::Act { model, action: Action::Walk | Action::Hold, path, .. }
        if path.is_empty() && order_cost(*model, follow) > 0)
}

/// The best that this model can do, whether or not it is the best one to activate.
pub(super) fn activate_model(
    view: &View,
    model: ModelId,
    follow: Option<Follow>,
    judge: &mut Judge,
    rng: &mut PlayerRng,
) -> Option<Command> {
    let field = TableEstimate::new(view);
    let mut activations = Activations::new(&field, field.model(model), follow);
    activations.haste();
    activations.decide(judge, rng)
}

pub(super) fn who_activates(view: &View, side: Side, judge: &mut Judge, rng: &mut PlayerRng) -> Side {
    let field = TableEstimate::new(view);
    let (all, scores) = options(&field, view.waiting(side), Occasion::Opening, judge, rng);
    if Lesson::Order.choose(&scores, judge, rng).is_some_and(|place| all[place].is_some()) {
        side
    } else {
        side.other()
    }
}

/// The move after a shot.
pub(super) fn move_on(view: &View, model: ModelId, judge: &mut Judge, rng: &mut PlayerRng) -> Command {
    let field = TableEstimate::new(view);
    Activations::new(&field, field.model(model), None).decide(judge, rng).unwrap_or(Command::Pass)
}
