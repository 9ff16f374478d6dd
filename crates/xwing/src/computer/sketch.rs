//! The table as one side pictures it. It is built from what is public, and from that side's own dials.

use super::flyer::{Flyer, GUESSES};
use super::mission::Convoy;
use super::spot::Spot;
use super::tables::{growth, step};
use super::weights::DOUBT;
use crate::{Dial, ShipId, Side, View};

#[derive(Clone)]
pub struct Sketch<'a> {
    pub view: &'a View,
    /// The ships on the table, in the order that they move.
    pub flyers: Vec<Flyer<'a>>,
    pub convoy: Convoy<'a>,
}

impl<'a> Sketch<'a> {
    /// With every ship that has yet to move taken to fly straight on.
    pub fn new(view: &'a View) -> Self {
        let mut flyers = Vec::with_capacity(view.ships.len());
        flyers.extend(view.ships.iter().filter_map(|ship| Some(Flyer::new(view, ship, Spot::of(ship.pose?)))));
        flyers.sort_unstable_by_key(|flyer| flyer.order);
        let convoy = Convoy::new(view, &flyers);
        flyers.iter_mut().for_each(|flyer| flyer.prize = convoy.prize(flyer.ship));
        Self { view, flyers, convoy }
    }

    /// With the other side's manoeuvres foreseen, and this side's as they are dialled once it has locked them.
    pub fn foreseen(view: &'a View, side: Side) -> Self {
        let mut sketch = Self::new(view);
        for nth in sketch.waiting(side.other()) {
            let mut courses = sketch.courses(&sketch.flyers[nth], false);
            courses.sort_by(|one, other| other.score.total_cmp(&one.score));
            courses.truncate(GUESSES);
            let weight = |score: f64| growth((score - courses[0].score) / DOUBT);
            let total: f64 = courses.iter().map(|course| weight(course.score)).sum();
            sketch.flyers[nth].likely = courses.iter().map(|it| (it.end, weight(it.score) / total)).collect();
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

    pub fn flyer(&self, ship: ShipId) -> Option<&Flyer<'a>> {
        self.flyers.iter().find(|flyer| flyer.ship.id == ship)
    }
}
