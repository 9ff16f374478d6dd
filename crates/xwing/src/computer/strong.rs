//! The `strong` player: `quick` proposes, and playouts over guessed dials choose.

use rand::RngExt;
use rangeband_core::{Computer, Duel, Effort, Horizon, PlayerRng, Search};

use super::choices::tried_or_ranked;
use super::deploy::Deployer;
use super::dials::{Dials, commands};
use super::estimate::TableEstimate;
use super::learned::SCALE;
use crate::{Command, Decision, Phase, Setup, ShipId, Side, XWing};

/// Playouts are counted for a game of this many ships, and are fewer if there are more.
const USUAL_SHIPS: u32 = 10;
/// For all of a side's dials. A ship that the game turns on gets a double share.
const DIALS: Effort = Effort { playouts: 700, horizon: Horizon::Rounds(1) };
const CHOICE: Effort = Effort { playouts: 60, horizon: Horizon::Rounds(1) };
const SETUP: Effort = Effort { playouts: 240, horizon: Horizon::Rounds(2) };

/// How many answers are compared, and how far below the best they may score.
const MANOEUVRES: (usize, f64) = (4, 2.0);
const ANSWERS: (usize, f64) = (3, 0.35);
const ROLES: (usize, f64) = (3, 6.0);
/// How many fresh set-ups are compared, and then how many changes to the best.
const SETUPS: [usize; 2] = [16, 8];

/// An answer's score counts as much as this many playouts of it.
const TRUST: f64 = 12.0;
/// The most that chance adds to a manoeuvre's win chance, so that an opponent cannot count on one of several good ones.
const MIXING: f64 = 0.015;

pub struct Strong<'a, S> {
    pub game: &'a XWing,
    pub side: Side,
    pub search: &'a S,
    pub rng: &'a mut PlayerRng,
}

/// The best few of some answers.
fn shortlist<T>(mut scored: Vec<(T, f64)>, (count, margin): (usize, f64)) -> Vec<(T, f64)> {
    scored.sort_by(|one, other| other.1.total_cmp(&one.1));
    let least = scored.first().map_or(0.0, |best| best.1 - margin);
    scored.into_iter().take(count).filter(|it| it.1 >= least).collect()
}

fn unscored<T>(options: impl IntoIterator<Item = T>) -> Vec<(T, f64)> {
    options.into_iter().map(|option| (option, 0.0)).collect()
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

    fn best<T>(&mut self, mut scored: Vec<(T, f64)>, plan: impl Fn(&T) -> Vec<Command>, effort: Effort) -> Option<T> {
        let ships = self.game.table().ships.iter().filter(|ship| ship.is_in_play()).count() as u32;
        let (crowd, chance) = (ships.max(USUAL_SHIPS), self.game.prospects());
        let effort = Effort { playouts: effort.playouts * USUAL_SHIPS * USUAL_SHIPS / (crowd * crowd), ..effort };
        let plans = Vec::from_iter(scored.iter().map(|it| plan(&it.0)));
        // A plan that reaches the last heat has had about a third of the playouts.
        let mixing = if self.game.question().is_none() { 4.0 * MIXING * f64::from(effort.playouts / 3) } else { 0.0 };
        let lead = |it: &(T, f64)| chance * (1.0 - chance) * (TRUST * SCALE * it.1 + mixing * self.rng.random::<f64>());
        let leads = Vec::from_iter(scored.iter().map(lead));
        let place = self.search.best_with_leads(self.game, self.side.seat(), &plans, &leads, effort, self.rng);
        (place < scored.len()).then(|| scored.swap_remove(place).0)
    }

    fn answer(&mut self, decision: &Decision) -> Option<Command> {
        let mut ranked = tried_or_ranked(self.game, self.side, decision);
        if let Decision::Act { granted_by: None, .. } = decision {
            // An action that costs nothing is never worse than none, whatever a few playouts say.
            ranked.retain(|(command, _)| *command != Command::Pass);
            ranked.first().filter(|best| best.1 > 0.0)?;
        }
        let answers = match decision {
            // These scores are not on the scale of the others.
            Decision::PassRole { .. } => unscored(shortlist(ranked, ROLES).into_iter().map(|it| it.0)),
            _ => shortlist(ranked, ANSWERS),
        };
        self.best(answers, |command| vec![command.clone()], CHOICE)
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
            let mut scored = Vec::new();
            sketch.clone().dials(side, &fixed, (0.0, self.rng), |_, flyer, courses, _| {
                scored.extend(courses.iter().filter(|_| flyer.ship.id == ship).map(|it| (it.manoeuvre, it.score)));
            });

            let share = shares(ship);
            let best_few = shortlist(scored, (MANOEUVRES.0 * share as usize, MANOEUVRES.1 * f64::from(share)));
            let plans = Vec::from_iter(best_few.into_iter().map(|(manoeuvre, score)| {
                let fixed = [&fixed[..], &[(ship, manoeuvre)]].concat();
                (sketch.clone().dials(side, &fixed, (0.0, self.rng), |_, _, _, _| {}), score)
            }));
            let effort = Effort { playouts: DIALS.playouts * share / total, ..DIALS };
            plan = self.best(plans, commands, effort).unwrap_or(plan);
            fixed.extend(plan.iter().find(|dial| dial.0 == ship));
        }
        plan
    }

    fn setup(&mut self) -> Option<Setup> {
        let (view, plan) = (self.game.table(), |setup: &Setup| vec![Command::Deploy(setup.clone())]);
        let deployer = Deployer::new(view, self.side);
        if view.phase != Phase::Setup {
            let places = unscored((0..ANSWERS.0).filter_map(|_| deployer.fresh(self.rng)));
            return self.best(places, plan, Effort { playouts: CHOICE.playouts / 2, ..SETUP });
        }
        // A side that deploys in parts shares its playouts among them.
        let own = view.ships.iter().filter(|it| it.side == self.side).count().max(1) as u32;
        let placed = view.pieces(self.side).len() as u32;
        let effort = Effort { playouts: SETUP.playouts * placed.min(own) / own, ..SETUP };
        let fresh = unscored((0..SETUPS[0]).filter_map(|_| deployer.fresh(self.rng)));
        let best = self.best(fresh, plan, effort)?;
        let changed = Vec::from_iter((1..SETUPS[1]).map(|_| deployer.varied(&best, self.rng)));
        self.best(unscored([best].into_iter().chain(changed)), plan, Effort { playouts: effort.playouts / 2, ..effort })
    }
}
