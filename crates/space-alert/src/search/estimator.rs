//! A quick stand-in for exact odds: a few harsh orders of the damage tiles.

use crate::resolution::resolve_past_loss;
use crate::{Board, Fate, Mission, PerZone, State, Tile, TileOrder, Trait};

#[derive(Clone, Debug)]
pub(crate) struct ScoreEstimator {
    orders: Vec<TileOrder>,
    pub resolutions: u64,
}

impl ScoreEstimator {
    /// How many orders it keeps, with those that it has learnt.
    const MOST: usize = 6;

    pub fn new() -> Self {
        use Tile::{Gravolift, LowerWeapon, Reactor, Shield, Structure, UpperWeapon};
        let piles = [
            [UpperWeapon, Gravolift, LowerWeapon, Reactor, Shield, Structure],
            [Gravolift, Reactor, Shield, LowerWeapon, Structure, UpperWeapon],
            [LowerWeapon, Shield, Reactor, Structure, UpperWeapon, Gravolift],
        ];
        Self { orders: piles.map(|pile| PerZone::from_fn(|_| pile)).to_vec(), resolutions: 0 }
    }

    /// Takes on an order that caught a plan out.
    pub fn learn(&mut self, order: TileOrder) {
        if self.orders.len() == Self::MOST {
            self.orders.remove(Self::MOST / 2);
        }
        self.orders.push(order);
    }

    /// The mean value over the orders, where none counts for more than the first. So most boards fall below the
    /// floor after one resolution. `value` is given a rehearsal and its excess damage.
    pub fn mean(
        &mut self,
        mission: &Mission,
        boards: &[Board],
        floor: f32,
        value: impl Fn(&State, u8) -> f32,
    ) -> Option<f32> {
        let share = 1.0 / self.orders.len() as f32;
        let (mut first, mut mean) = (None, 0.0);
        for order in &mut self.orders {
            self.resolutions += 1;
            let (value, is_settled) = resolve_past_loss(mission, boards, order, (), |state, excess| {
                (value(state, excess), excess > 0 || state.ship.tiles == mission.setup.carried_damage)
            });
            mean = first.map_or(value, |first: f32| mean + (value - first).min(0.0) * share);
            if mean < floor {
                return None;
            }
            if first.is_none() && is_settled {
                break;
            }
            first.get_or_insert(value);
        }
        Some(mean)
    }
}

/// The points that damage to the threats still alive would be worth, if it counted in proportion.
pub(crate) fn progress(state: &State, mission: &Mission) -> f32 {
    let wounded = state.threats.iter().zip(mission.threats()).filter(|(it, _)| it.fate != Fate::Destroyed);
    let share = wounded.map(|(state, threat)| {
        let card = &threat.card;
        let broken = card.traits.has(Trait::Cryoshield) && !state.cryoshield;
        let damage = state.damage.saturating_add(broken.into()).min(card.hit_points);
        f32::from(damage) * f32::from(card.points.1) / f32::from(card.hit_points)
    });
    share.sum()
}
