//! A side that wins by getting something done, and the fire that it has to live through until then.

use crate::computer::estimate::TableEstimate;
use crate::computer::fast_pose::length;
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{best, moves};
use crate::{BAND_WIDTH, Phase, Side};

/// How far a ship is taken to fly in a round.
const PACE: f64 = 190.0;
/// The rounds that it takes to turn a quarter of the way round.
const TURNING: f64 = 0.7;
/// The rounds that one ship needs for each object, once it is among them.
const EACH_OBJECT: f64 = 2.0;
/// An enemy this near can fire.
const GUNSHOT: f64 = 3.0 * BAND_WIDTH;

pub struct Errand {
    /// Until it is done, counting this one if its shooting is still to come.
    pub rounds: f64,
    /// How many light attacks the ships that matter can survive, and how many the enemy could make meanwhile.
    pub endurance: f64,
    pub exposure: f64,
    /// Whether the side has objects to reach first.
    pub gathers: bool,
    /// Whether a ship with a dial has an open exit, which makes it hard to catch.
    pub runs: bool,
}

/// The rounds that a ship needs to come this near to a point.
fn rounds_to(flyer: &ShipEstimate, to: rangeband_geometry::Point, near: f64) -> f64 {
    let step = to - flyer.now.at;
    let distance = length(step).max(1.0);
    (distance - near).max(0.0) / PACE + TURNING * (1.0 - flyer.now.ahead.dot(step) / distance)
}

impl TableEstimate<'_> {
    /// `None` if the side wins only by fighting.
    pub fn errand(&self, side: Side) -> Option<Errand> {
        let gathering = self.rounds_to_gather(side);
        let ways =
            [gathering, self.rounds_to_escape(side), self.rounds_to_deliver(side), self.rounds_to_hold_out(side)];
        let rounds = ways.into_iter().flatten().reduce(f64::min)?;
        let (own, enemies) = (
            self.flyers.iter().filter(|it| it.ship.side == side),
            self.flyers.iter().filter(|it| it.ship.side != side),
        );
        let any_will_do = gathering.is_some() || !own.clone().any(|it| it.duty.vital);
        let runs = own.clone().any(|it| it.ship.has_a_dial() && it.duty.exit.is_some_and(|exit| exit.is_open()));
        let at_stake = own.filter(|it| any_will_do || it.duty.vital);
        let exposure = enemies.filter(|it| it.can_fire).map(|enemy| {
            let arrival =
                at_stake.clone().map(|it| rounds_to(enemy, it.likely[0].0.at, GUNSHOT)).fold(f64::MAX, f64::min);
            (f64::from(enemy.ship.attack) - 1.0).max(0.5) * (rounds - arrival).max(0.0)
        });
        Some(Errand {
            rounds,
            exposure: exposure.sum(),
            endurance: at_stake.map(|it| it.ship.endurance()).sum(),
            runs,
            gathers: gathering.is_some(),
        })
    }

    fn rounds_to_escape(&self, side: Side) -> Option<f64> {
        let rounds = self.flyers.iter().filter(|it| it.ship.side == side).filter_map(|flyer| {
            let (exit, later) = (flyer.duty.exit?, u8::from(flyer.moved));
            let needed = exit.moves_needed(flyer.half, flyer.now, &moves(self.view, flyer.ship), flyer.stress(), later);
            // It leaves before the shooting of its last round.
            let moves = needed.max(f64::from(exit.wait?) + 1.0 - f64::from(later));
            Some(moves - f64::from(u8::from(!flyer.moved || self.view.phase == Phase::End)))
        });
        rounds.reduce(f64::min)
    }

    fn rounds_to_gather(&self, side: Side) -> Option<f64> {
        let (view, quest) = (self.view, self.tactics.quests[side.index()].filter(|it| it.haul.takes)?);
        let takers = self
            .flyers
            .iter()
            .filter(|it| it.ship.side == side && (self.tactics.is_taker(it.ship) || view.haul_for(it.ship).is_some()));
        let nearest = |at| takers.clone().map(|it| rounds_to(it, at, quest.haul.reach)).reduce(f64::min);
        let mut objects =
            Vec::from_iter(self.tactics.wanted_by(&quest).filter_map(|it| Some((it.after(0), nearest(it.after(0))?))));
        objects.sort_by(|one, other| one.1.total_cmp(&other.1));
        objects.truncate(quest.left.into());
        let &(last, arrival) = objects.last()?;
        let work = EACH_OBJECT * objects.len() as f64 / (takers.count() as f64).sqrt() / quest.chance(1).max(0.1);
        let exits =
            view.mission.exits.iter().filter(|it| it.side == side && !view.goals.runners[side.index()].is_empty());
        let home = best(exits.flat_map(|it| &it.edges).map(|&edge| ((), -view.table.inside(last, edge) / PACE)));
        Some(arrival + work - home.map_or(0.0, |it| it.1))
    }

    fn rounds_to_deliver(&self, side: Side) -> Option<f64> {
        self.view.goals.delivery.as_ref().filter(|it| it.side == side)?;
        self.tactics.cargo().filter(|it| it.needed).map(|it| f64::from(it.rounds)).reduce(f64::max)
    }

    fn rounds_to_hold_out(&self, side: Side) -> Option<f64> {
        self.view.goals.hold_out[side.index()].map(|round| f64::from(round.saturating_sub(self.view.round)) + 1.0)
    }
}
