//! The plans that `strong` plays out, each with what the evaluation makes of it.
//!
//! Start at [`choose`]. `search` shares the work among the plans, and `playout` follows one of them.

mod playout;
mod search;

use rangeband_core::{Judge, PlayerRng, Search};

use self::search::Budget;
use super::activation::Activations;
use super::estimate::TableEstimate;
use super::harm::Aim;
use super::learned::{EVALUATION, Lesson, Scored};
use super::turn::{self, Occasion};
use super::{answer, ground, prisoner_choice, push, setup_choices};
use crate::{Command, Decision, ModelSet, Prisoners, Side, View};

/// How many plans are played out at most, and how many of them may be one model's.
const PLANS: usize = 16;
const PLANS_OF_A_MODEL: usize = 5;
/// How many the coach compares.
const COMPARED: usize = 12;
const SET_UPS: usize = 40;
const OTHERS: usize = 4;
/// A plan that the evaluation puts this far behind the best, in log odds, is not worth playing out.
const HOPELESS: f64 = 0.5;
/// Each further plan of a model counts as this much further behind, so that several models get a turn.
const SAME_MODEL: f64 = 0.02;

/// A command, and the log odds that the evaluation expects it to lose against the best.
struct Candidate {
    command: Command,
    behind: f64,
}

/// `None` leaves the decision to `quick`. Before deployment, playouts differ by too much to tell plans apart.
pub(super) fn choose(
    game: &Prisoners,
    side: Side,
    decision: &Decision,
    rng: &mut PlayerRng,
    search: &impl Search,
) -> Option<Command> {
    let budget = match decision {
        Decision::Deploy { .. } => Budget::SET_UP,
        Decision::Activate { .. } | Decision::WhoActivates | Decision::Arrive { .. } => Budget::ACTIVATION,
        Decision::Push { .. } | Decision::MoveOn { .. } => Budget::DETAIL,
        _ => return None,
    };
    let mut all = candidates(&game.view, side, decision, rng);
    all.retain(|it| it.behind < HOPELESS);
    all.truncate(PLANS);
    search::best(game, side, all, budget, rng, search)
}

/// Its candidates, and the answers that it has no need to play out but that a player may wonder about.
pub(super) fn worth_comparing(view: &View, side: Side, decision: &Decision, rng: &mut PlayerRng) -> Vec<Command> {
    let others = match *decision {
        Decision::WhoDeploys => Side::BOTH.map(Command::First).into(),
        Decision::Strike { attackers, most_push, .. } => {
            let strikes = |attacker| (0..=most_push).map(move |push| Command::Strike { attacker, push });
            attackers.iter().flat_map(strikes).chain([Command::Pass]).collect()
        }
        Decision::MoveOn { .. } | Decision::Activate { pass_barred: None, .. } => vec![Command::Pass],
        _ => Vec::new(),
    };
    candidates(view, side, decision, rng).into_iter().take(COMPARED).map(|it| it.command).chain(others).collect()
}

/// Best first.
fn candidates(view: &View, side: Side, decision: &Decision, rng: &mut PlayerRng) -> Vec<Candidate> {
    let (judge, field) = (&mut Judge::new(&EVALUATION), TableEstimate::new(view));
    let mut all: Vec<(Command, f64)> = match *decision {
        Decision::Activate { models, follow, pass_barred } => {
            activations(&field, models, Occasion::new(follow, pass_barred.is_none()), judge, rng)
        }
        Decision::MoveOn { model } => {
            let moves = Activations::new(&field, field.model(model), None).shortlist(OTHERS, judge, rng);
            moves.into_iter().map(|(command, score)| (command, Lesson::Action.log_odds(score))).collect()
        }
        Decision::WhoActivates => {
            let (options, scores) = turn::options(&field, view.waiting(side), Occasion::Opening, judge, rng);
            let firsts = options.iter().map(|it| Command::First(if it.is_some() { side } else { side.other() }));
            rated(Lesson::Order, firsts, &scores)
        }
        Decision::Push { fight, most } => {
            let scores = fight.riposte.map(|blow| push::options(&field, Aim::of(&blow), most, 0, judge));
            rated(Lesson::Push, (0..=most).map(Command::Push), &scores.unwrap_or_default())
        }
        Decision::PickPrisoner { ref options, ref cages } => {
            let (picks, scores) = prisoner_choice::options(view, options, cages, judge, rng);
            rated(Lesson::Prisoner, picks, &scores)
        }
        Decision::Deploy { .. } => {
            let (setups, scores) = setup_choices::options(view, side, &[], SET_UPS, judge, rng);
            rated(Lesson::SetUp, setups.into_iter().map(Command::Deploy), &scores)
        }
        Decision::Bid { .. } => (0..OTHERS).map(|_| (Command::Bid(ground::bid(view, rng)), 0.0)).collect(),
        Decision::Terraform { ref sectors } => {
            (0..OTHERS).filter_map(|_| Some((ground::terraform(view, side, sectors, rng)?, 0.0))).collect()
        }
        Decision::Arrive { models } => {
            setup_choices::arrivals(view, models).into_iter().take(OTHERS).map(|it| (it, 0.0)).collect()
        }
        Decision::WhoDeploys | Decision::Strike { .. } => {
            Vec::from_iter(answer(view, side, decision, judge, rng).map(|it| (it, 0.0)))
        }
    };
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (best, mut kept) = (all.first().map_or(0.0, |it| it.1), Vec::<Candidate>::new());
    for (command, log_odds) in all {
        if kept.iter().all(|it| it.command != command) {
            kept.push(Candidate { command, behind: best - log_odds });
        }
    }
    kept
}

fn rated<const N: usize>(
    lesson: Lesson,
    commands: impl IntoIterator<Item = Command>,
    scores: &[Scored<N>],
) -> Vec<(Command, f64)> {
    commands.into_iter().zip(scores).map(|(command, it)| (command, lesson.log_odds(it.score))).collect()
}

fn activations(
    field: &TableEstimate,
    models: ModelSet,
    occasion: Occasion,
    judge: &mut Judge,
    rng: &mut PlayerRng,
) -> Vec<(Command, f64)> {
    let (options, scores) = turn::options(field, models, occasion, judge, rng);
    let mut all = Vec::new();
    for (option, haste) in options.into_iter().zip(scores.iter().map(|it| Lesson::Order.log_odds(it.score))) {
        let Some(activations) = option else {
            all.push((Command::Pass, haste));
            continue;
        };
        // Where an Insignificant model goes matters too little for playouts to tell, so with more it would only wander.
        let most = if activations.model.is_insignificant() { 2 } else { PLANS_OF_A_MODEL };
        let choices = activations.shortlist(most, judge, rng).into_iter().enumerate();
        all.extend(
            choices
                .map(|(place, (it, score))| (it, haste + Lesson::Action.log_odds(score) - SAME_MODEL * place as f64)),
        );
    }
    all.retain(|(command, _)| !turn::is_wasteful(command, occasion.follow()));
    all
}
