//! The `strong` player: `quick` proposes, and playouts over guessed dials choose.

use rangeband_core::{Computer, Effort, Horizon, PlayerRng, Search};

use super::choices::tried_or_ranked;
use super::deploy::Deployer;
use super::dials::{Dials, commands};
use super::estimate::TableEstimate;

use crate::{Command, Decision, Phase, Setup, ShipId, Side, XWing};

/// Playouts are counted for a game of this many ships, and are fewer if there are more.
const USUAL_SHIPS: u32 = 10;
/// For all of a side's dials. A ship that the game turns on gets a double share.
const DIALS: Effort = Effort { playouts: 440, horizon: Horizon::Rounds(2) };
const CHOICE: Effort = Effort { playouts: 24, horizon: Horizon::Rounds(2) };
const SETUP: Effort = Effort { playouts: 120, horizon: Horizon::Rounds(3) };
/// How many answers are compared, and how far below the best they may score.
const MANOEUVRES: (usize, f64) = (4, 3.0);
const ANSWERS: (usize, f64) = (3, 0.25);
const ROLES: (usize, f64) = (3, 6.0);
/// How many fresh set-ups are compared, and then how many changes to the best.
const SETUPS: [usize; 2] = [8, 4];

pub struct Strong<'a, S> {
    pub game: &'a XWing,
    pub side: Side,
    pub search: &'a S,
    pub rng: &'a mut PlayerRng,
}

/// The best few of some answers that are in order of score.
fn shortlist<T>(ranked: Vec<(T, f64)>, (count, margin): (usize, f64)) -> impl Iterator<Item = T> {
    let least = ranked.first().map_or(0.0, |best| best.1 - margin);
    ranked.into_iter().take(count).filter(move |it| it.1 >= least).map(|it| it.0)
}

impl<S: Search> Strong<'_, S> {
    pub fn plan(&mut self) -> Vec<Command> {
        let searched = match self.game.question() {
            None => Some(commands(&self.dials())),
            Some(Decision::Deploy { .. }) => self.setup().map(|setup| vec![Command::Deploy(setup)]),
            Some(decision) if self.game.table().obvious(decision).is_some() => None,
            Some(decision) => self.answer(decision).map(|command| vec![command]),
        };
        searched.unwrap_or_else(|| self.game.quick(self.side.seat(), self.rng))
    }

    fn best<T>(&mut self, mut options: Vec<T>, plan: impl Fn(&T) -> Vec<Command>, effort: Effort) -> Option<T> {
        let ships = self.game.table().ships.iter().filter(|ship| ship.is_in_play()).count() as u32;
        let crowd = ships.max(USUAL_SHIPS);
        let effort = Effort { playouts: effort.playouts * USUAL_SHIPS * USUAL_SHIPS / (crowd * crowd), ..effort };
        let plans = Vec::from_iter(options.iter().map(plan));
        let place = self.search.best_of(self.game, self.side.seat(), &plans, effort, self.rng);
        (place < options.len()).then(|| options.swap_remove(place))
    }

    fn answer(&mut self, decision: &Decision) -> Option<Command> {
        let mut ranked = tried_or_ranked(self.game, self.side, decision);
        if let Decision::Act { granted_by: None, .. } = decision {
            // An action that costs nothing is never worse than none, whatever a few playouts say.
            ranked.retain(|(_, score)| *score > 0.0);
        }
        let limits = if matches!(decision, Decision::PassRole { .. }) { ROLES } else { ANSWERS };
        self.best(shortlist(ranked, limits).collect(), |command| vec![command.clone()], CHOICE)
    }

    /// One ship at a time, with the ships that are still to be settled flying as `quick` would round it.
    fn dials(&mut self) -> Dials {
        let (side, sketch) = (self.side, TableEstimate::foreseen(self.game.table(), self.side));
        let shares = |ship: ShipId| 1 + u32::from(sketch.is_key(ship));
        let mut plan = sketch.clone().dials(side, &[], (0.0, self.rng), |_, _, _, _| {});
        let mut ships = Vec::from_iter(plan.iter().map(|dial| dial.0));
        ships.sort_by_key(|&ship| std::cmp::Reverse(shares(ship)));
        let (total, mut fixed) = (ships.iter().copied().map(shares).sum::<u32>(), Dials::new());
        for ship in ships {
            let mut ranked = Vec::new();
            sketch.clone().dials(side, &fixed, (0.0, self.rng), |_, flyer, courses, _| {
                ranked.extend(courses.iter().filter(|_| flyer.ship.id == ship).map(|it| (it.manoeuvre, it.score)));
            });
            ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
            let share = shares(ship);
            let plans = shortlist(ranked, (MANOEUVRES.0 * share as usize, MANOEUVRES.1 * f64::from(share))).map(|it| {
                let fixed = [&fixed[..], &[(ship, it)]].concat();
                sketch.clone().dials(side, &fixed, (0.0, self.rng), |_, _, _, _| {})
            });
            let plans = plans.collect();
            plan = self
                .best(plans, commands, Effort { playouts: DIALS.playouts * share / total, ..DIALS })
                .unwrap_or(plan);
            fixed.extend(plan.iter().find(|dial| dial.0 == ship));
        }
        plan
    }

    fn setup(&mut self) -> Option<Setup> {
        let (view, plan) = (self.game.table(), |setup: &Setup| vec![Command::Deploy(setup.clone())]);
        let deployer = Deployer::new(view, self.side);
        if view.phase != Phase::Setup {
            let places = (0..ANSWERS.0).filter_map(|_| deployer.fresh(self.rng)).collect();
            return self.best(places, plan, CHOICE);
        }
        let fresh = (0..SETUPS[0]).filter_map(|_| deployer.fresh(self.rng)).collect();
        let best = self.best(fresh, plan, SETUP)?;
        let changed = Vec::from_iter((1..SETUPS[1]).map(|_| deployer.varied(&best, self.rng)));
        self.best([vec![best], changed].concat(), plan, Effort { playouts: SETUP.playouts / 2, ..SETUP })
    }
}
