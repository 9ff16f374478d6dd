//! The table as one side pictures it. It is built from what is public, and from that side's own dials.

use std::cell::OnceCell;

use super::bombs::Blast;
use super::fast_pose::{FastPose, length};
use super::mission::Tactics;
use super::ship_estimate::{GUESSES, ShipEstimate};
use super::tables::{growth, step, top};
use super::weights::DOUBT;
use crate::{Dial, ShipId, Side, View};

/// A manoeuvre is not imagined if it is this much less likely than the likeliest.
const UNLIKELY: f64 = 0.15;

/// For an action, this many enemies are foreseen, if they are this near. It halves the cost of a game.
const WATCHED: usize = 2;
const NEARBY: f64 = 350.0;

#[derive(Clone)]
pub struct TableEstimate<'a> {
    pub view: &'a View,
    /// The ships on the table, in the order that they move.
    pub flyers: Vec<ShipEstimate<'a>>,
    pub tactics: Tactics<'a>,
    pub blasts: Vec<Blast>,
    /// Whether it is of a table that trying a card has come to.
    pub is_in_a_trial: bool,
    /// The acting side's score before any action is tried.
    pub untried: OnceCell<f64>,
}

impl<'a> TableEstimate<'a> {
    /// With every ship that has yet to move taken to fly straight on.
    pub fn new(view: &'a View) -> Self {
        let mut flyers = Vec::with_capacity(view.ships.len());
        flyers
            .extend(view.ships.iter().filter_map(|ship| Some(ShipEstimate::new(view, ship, FastPose::of(ship.pose?)))));
        flyers.sort_unstable_by_key(|flyer| flyer.order);
        let tactics = Tactics::new(view, &flyers);
        flyers.iter_mut().for_each(|flyer| (flyer.prize, flyer.care) = tactics.stakes(flyer));
        Self {
            view,
            blasts: Blast::all(view, &flyers),
            flyers,
            tactics,
            is_in_a_trial: false,
            untried: OnceCell::new(),
        }
    }

    /// A table that a trial has come to. The ships that have not moved in it are foreseen as they were.
    pub fn after<'b>(&self, view: &'b View) -> TableEstimate<'b> {
        let mut after = TableEstimate { is_in_a_trial: true, ..TableEstimate::new(view) };
        for flyer in after.flyers.iter_mut().filter(|it| !it.moved) {
            match (self.flyer(flyer.ship.id), flyer.ship.dial) {
                (Some(before), _) if before.ship.pose == flyer.ship.pose => flyer.likely.clone_from(&before.likely),
                (_, Dial::Known(manoeuvre)) => flyer.settle(flyer.now.then(step(flyer.ship.size(), manoeuvre))),
                _ => {}
            }
        }
        after
    }

    /// With the other side's manoeuvres foreseen, and this side's as they are dialled once it has locked them.
    pub fn foreseen(view: &'a View, side: Side) -> Self {
        let sketch = Self::new(view);
        let enemies = sketch.waiting(side.other());
        sketch.foresee(side, &enemies)
    }

    /// As [`TableEstimate::foreseen`], but only for the few enemies that matter most to this ship.
    pub fn around(view: &'a View, side: Side, ship: ShipId) -> Self {
        let sketch = Self::new(view);
        let at = sketch.flyer(ship).map(|flyer| flyer.now.at).unwrap_or_default();
        let enemies = sketch.waiting(side.other()).into_iter().map(|nth| {
            let enemy = &sketch.flyers[nth];
            (nth, NEARBY * enemy.prize.sqrt() - length(enemy.likely[0].0.at - at))
        });
        let enemies = Vec::from_iter(top::<_, WATCHED>(enemies.filter(|it| it.1 > 0.0)).into_iter().map(|it| it.0));
        sketch.foresee(side, &enemies)
    }

    fn foresee(self, side: Side, enemies: &[usize]) -> Self {
        let (view, mut sketch) = (self.view, self);
        for &nth in enemies {
            let enemy = &mut sketch.flyers[nth];
            if let (true, Dial::Known(manoeuvre)) = (enemy.ship.spied, enemy.ship.dial) {
                enemy.settle(enemy.now.then(step(enemy.ship.size(), manoeuvre)));
                continue;
            }
            let courses = sketch.courses(&sketch.flyers[nth], false);
            let mut courses = top::<_, GUESSES>(courses.iter().map(|course| (course.end, course.score)));
            let Some(&(_, best)) = courses.first() else { continue };
            courses.iter_mut().for_each(|(_, score)| *score = growth((*score - best) / DOUBT));
            courses.retain(|(_, weight)| *weight > UNLIKELY);
            let total: f64 = courses.iter().map(|(_, weight)| weight).sum();
            sketch.flyers[nth].likely = courses.iter().map(|&(end, weight)| (end, weight / total)).collect();
        }
        for nth in sketch.waiting(side).into_iter().filter(|_| view.dials_locked[side.index()]) {
            let flyer = &mut sketch.flyers[nth];
            if let Dial::Known(manoeuvre) = flyer.ship.dial {
                flyer.settle(flyer.now.then(step(flyer.ship.size(), manoeuvre)));
            }
        }
        sketch
    }

    /// The places in `flyers` of the side's ships that have yet to move.
    pub fn waiting(&self, side: Side) -> Vec<usize> {
        let waits = |&nth: &usize| self.flyers[nth].ship.side == side && !self.flyers[nth].moved;
        (0..self.flyers.len()).filter(waits).collect()
    }

    /// Whether the game turns on this ship more than on its friends.
    pub fn is_key(&self, ship: ShipId) -> bool {
        self.flyer(ship).is_some_and(|it| self.tactics.is_key(it))
    }

    pub fn flyer(&self, ship: ShipId) -> Option<&ShipEstimate<'a>> {
        self.flyers.iter().find(|flyer| flyer.ship.id == ship)
    }
}
