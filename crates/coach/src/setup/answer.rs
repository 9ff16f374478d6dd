//! The enemy's best answer to a set-up: its own set-up if that comes afterwards, and otherwise its opening.

use rangeband_core::{Chance, Deployment, Events, LabFacts, Plan, STEP_LIMIT, Search, Seat, Viewer, player_rng};

use super::{SEARCH_SEEDS, Setup};
use crate::{Rating, Workers};

/// The later an opening's move, the more it depends on dice and on moves that the player has yet to choose.
const OPENING_PLANS: usize = 3;
const GAMES: u32 = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Answer<G: Deployment> {
    /// A set-up is one step. There are none if the enemy has nothing to choose in the first round.
    pub steps: Vec<AnswerStep<G>>,
    /// For a set-up, how the games from there end.
    pub rating: Option<Rating>,
}

/// One of the enemy's plans, with the table as the enemy sees it then.
#[derive(Clone, Debug, PartialEq)]
pub struct AnswerStep<G: Deployment> {
    pub view: G::View,
    pub decision: G::Decision,
    pub plan: Plan<G>,
    pub motive: G::Motive,
}

impl<G: Deployment> AnswerStep<G> {
    fn of(known: &G, seat: Seat, plan: Plan<G>) -> Option<Self> {
        let (view, motive) = (known.view(Viewer::Seat(seat)), known.motive(seat, &plan));
        Some(Self { view, decision: known.decision(seat)?, plan, motive })
    }
}

impl<G: LabFacts> Setup<G> {
    /// `quick` makes every other choice on the way. `None` if the draft leaves no room, or if it was interrupted.
    pub fn answer(&self, workers: &impl Workers) -> Option<Answer<G>> {
        let (mut game, enemy, search) = (self.confirmed(self.draft.as_ref(), 0)?, self.enemy(), workers.search());
        let (mut chance, rng, mut steps) = (Chance::seeded(SEARCH_SEEDS), &mut player_rng(SEARCH_SEEDS), Vec::new());
        for _ in 0..STEP_LIMIT {
            let is_open = game.round() <= 1 && steps.len() < OPENING_PLANS && !search.is_interrupted();
            let Some(seat) = game.due().first().filter(|_| is_open) else { break };
            if game.is_setting_up() && game.is_deploying(enemy) {
                return answering_setup(game, enemy, workers);
            }
            let mut plan = game.quick(seat, rng);
            if seat == enemy && plan.iter().any(G::is_move) {
                let known = game.as_known_to(seat);
                plan = known.strong(seat, rng, &search);
                steps.extend(AnswerStep::of(&known, seat, plan.clone()).filter(|_| plan.iter().any(G::is_move)));
            }
            plan.iter().try_for_each(|command| game.apply(seat, command, &mut chance, &mut Events::ignored())).ok()?;
        }
        (!search.is_interrupted()).then_some(Answer { steps, rating: None })
    }
}

fn answering_setup<G: Deployment>(game: G, seat: Seat, workers: &impl Workers) -> Option<Answer<G>> {
    let known = Setup { game: game.as_known_to(seat), seat, draft: None };
    let best = known.choose(SEARCH_SEEDS, workers, |_| {})?;
    let rating = Setup { game, seat, draft: Some(best.clone()) }.rate(GAMES, workers, |_| {});
    let step = AnswerStep::of(&known.game, seat, vec![best])?;
    (!workers.search().is_interrupted()).then(|| Answer { steps: vec![step], rating: Some(rating) })
}
