//! The plans that `strong` plays out, and how hard. The first is always the one that `quick` would play.

use rangeband_core::{Effort, Horizon, PlayerRng};

use super::activation::{Activations, Choice};
use super::estimate::TableEstimate;
use super::{ground, setup_choices, turn};
use crate::{Command, Decision, Follow, ModelId, ModelSet, Side, View};

/// How many plans are tried, besides that of `quick`.
const ACTIVATIONS: usize = 12;
const FOLLOW_UPS: usize = 4;
const SET_UPS: usize = 12;
const OTHERS: usize = 4;
/// The playouts for each of them, and how many turns must begin before a playout stops.
const PLAYOUTS: f64 = 16.0;
const TURNS_AHEAD: u32 = 1;
const SET_UP_PLAYOUTS: f64 = 12.0;
const SET_UP_TURNS_AHEAD: u32 = 3;
/// A playout costs about the cube of the number of models, so a game with more than these gets fewer.
const USUAL_MODELS: f64 = 15.0;
/// A Follow up that `quick` finds less pressing than this is not worth playing out.
const IDLE_FOLLOW_UP: f64 = 2.0;
/// Two activations of one kind that end nearer than this are the same idea.
const ALIKE: f64 = 2.0;
/// An activation that `quick` puts this many points behind the model's best is not worth playing out.
const HOPELESS: f64 = 4.0;
/// Each of a model's activations counts as this much further behind, so that every model gets a few.
const DEPTH: f64 = 0.4;

pub(super) fn effort(view: &View, plans: usize) -> Effort {
    let (each, turns) = if view.turn == 0 { (SET_UP_PLAYOUTS, SET_UP_TURNS_AHEAD) } else { (PLAYOUTS, TURNS_AHEAD) };
    let share = (USUAL_MODELS / view.models.len() as f64).min(1.0);
    Effort { playouts: (each * plans as f64 * share * share * share) as u32, horizon: Horizon::Rounds(turns) }
}

pub(super) fn alternatives(view: &View, side: Side, decision: &Decision, rng: &mut PlayerRng) -> Vec<Command> {
    match *decision {
        Decision::Bid { .. } => (0..OTHERS).map(|_| Command::Bid(ground::bid(view, rng))).collect(),
        Decision::Terraform { ref sectors } => {
            (0..OTHERS).filter_map(|_| ground::terraform(view, side, sectors, rng)).collect()
        }
        Decision::PickPrisoner { ref options, ref cages } => {
            let legal = options.iter().filter(|option| option.barred.is_none()).map(|option| option.model);
            let profile = |id: ModelId| &view.models[id.index()].profile;
            let firsts = legal.clone().filter(|&id| legal.clone().find(|&it| profile(it) == profile(id)) == Some(id));
            let picks = firsts.flat_map(|model| cages.iter().map(move |&cage| Command::Imprison { model, cage }));
            picks.take(SET_UPS).collect()
        }
        Decision::WhoDeploys | Decision::Strike { .. } => Vec::new(),
        Decision::WhoActivates => Side::BOTH.map(Command::First).into(),
        Decision::Deploy { .. } => {
            (0..SET_UPS).map(|_| Command::Deploy(setup_choices::deploy(view, side, rng))).collect()
        }
        Decision::Arrive { models } => setup_choices::arrivals(view, models).into_iter().take(OTHERS).collect(),
        Decision::Activate { models, follow, pass_barred } => pass_barred
            .is_none()
            .then_some(Command::Pass)
            .into_iter()
            .chain(activations(view, models, follow))
            .collect(),
        Decision::Push { most, .. } => (0..=most).map(Command::Push).collect(),
        Decision::MoveOn { model } => turn::moves_on(view, model, OTHERS),
    }
}

/// Its [`alternatives`], and the answers that it has no need to play out but that a player may wonder about.
pub(super) fn candidates(view: &View, side: Side, decision: &Decision, rng: &mut PlayerRng) -> Vec<Command> {
    let others = match *decision {
        Decision::WhoDeploys => Side::BOTH.map(Command::First).into(),
        Decision::Strike { attackers, most_push, .. } => {
            let strikes = |attacker| (0..=most_push).map(move |push| Command::Strike { attacker, push });
            attackers.iter().flat_map(strikes).chain([Command::Pass]).collect()
        }
        Decision::Activate { models, follow: Some(_), .. } => activations(view, models, None),
        Decision::MoveOn { .. } => vec![Command::Pass],
        _ => Vec::new(),
    };
    [alternatives(view, side, decision, rng), others].concat()
}

/// Each model's best activation, and then those that are least far behind it and differ from it.
fn activations(view: &View, models: ModelSet, follow: Option<Follow>) -> Vec<Command> {
    let (field, mut all) = (TableEstimate::new(view), Vec::new());
    for model in models.iter().map(|id| field.model(id)) {
        let end = |choice: &Choice| choice.path.last().copied().unwrap_or(model.at);
        // Where an Insignificant model goes matters too little for playouts to tell, so it would only wander.
        let most = if model.is_insignificant() { 1 } else { ACTIVATIONS };
        let mut kept: Vec<Choice> = Vec::new();
        let mut choices = Activations::new(&field, model, turn::spare_push(view, model.id, follow));
        for choice in &mut choices {
            if kept.len() == most || kept.first().is_some_and(|best| best.score - choice.score > HOPELESS) {
                break;
            }
            let is_alike = |it: &Choice| end(it).distance(end(&choice)) < ALIKE && it.action == choice.action;
            if !kept.iter().any(is_alike) && turn::is_legal(view, &choice) {
                kept.push(choice);
            }
        }
        let best = kept.first().map_or(0.0, |best| best.score);
        kept.retain(|it| turn::order_cost(model.id, follow) == 0 || choices.haste(it) > IDLE_FOLLOW_UP);
        let behind = |it: &Choice| if follow.is_some() { -choices.haste(it) } else { best - it.score };
        all.extend(kept.into_iter().enumerate().map(|(place, it)| (behind(&it) + DEPTH * place as f64, it)));
    }
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    let count = if follow.is_some() { FOLLOW_UPS } else { ACTIVATIONS };
    all.into_iter().take(count).map(|(_, choice)| choice.command()).collect()
}
