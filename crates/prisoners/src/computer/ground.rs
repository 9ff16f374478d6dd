//! Bids and terrain. Both are judged by the lanes along which each side will walk from its edge to each cage.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::PlayerRng;
use rangeband_geometry::{Circle, Point};

use super::might::punch;
use crate::measure::clamped;
use crate::{CageId, Command, Feature, SectorId, SectorOption, Side, TerrainKind, Trait, View};

/// What a fathom of a lane is worth when it is difficult, blocked, or in cover from a company that only shoots.
const SLOWED: f64 = 1.0;
const BLOCKED: f64 = 0.6;
const SHELTERED: f64 = 1.0;
/// A guard's lane counts for more than a rescuer's, since a late guard may find the cage open.
const GUARD_LANE: f64 = 1.5;
/// The interest of a sector that no lane crosses, in fathoms of lane.
const IDLE_SECTOR: f64 = 1.0;
const WHIM: f64 = 0.8;
const SPOTS_TRIED: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub side: Side,
    pub cage: CageId,
    from: Point,
    to: Point,
    weight: f64,
}

impl Lane {
    pub fn length_in(&self, piece: Circle) -> f64 {
        piece.chord(self.from, self.to).map_or(0.0, |(enter, leave)| leave - enter) * self.from.distance(self.to)
    }

    /// A lane runs due north or south, so clamping its ends clips it.
    pub fn length_in_sector(&self, view: &View, sector: SectorId) -> f64 {
        let [from, to] = [self.from, self.to].map(|end| clamped(end, view.sector(sector)));
        if from.x == self.from.x { from.distance(to) } else { 0.0 }
    }
}

pub(super) fn lanes(view: &View) -> impl Iterator<Item = Lane> + Clone {
    view.cages.iter().flat_map(move |cage| {
        Side::BOTH.map(|side| {
            let (to, weight) = (cage.circle.centre, if cage.holds == side { 1.0 } else { GUARD_LANE });
            Lane { side, cage: cage.id, from: clamped(to, view.deployment_zone(side)), to, weight }
        })
    })
}

/// Each point goes on a sector drawn by how much of the lanes it holds.
pub(super) fn bid(view: &View, rng: &mut PlayerRng) -> Vec<u8> {
    let interest = |sector| lanes(view).map(|lane| lane.length_in_sector(view, sector)).sum::<f64>() + IDLE_SECTOR;
    let sectors = Vec::from_iter(SectorId::all().map(|sector| (sector.index(), interest(sector))));
    let (mut points, most) = (vec![0; SectorId::COUNT], view.rules.highest_bid);
    for _ in 0..view.rules.bid_points {
        let weight = |&(sector, interest): &(usize, f64)| if points[sector] < most { interest } else { 0.0 };
        let Ok(&(sector, _)) = sectors.choose_weighted(rng, weight) else { break };
        points[sector] += 1;
    }
    points
}

pub(super) fn terraform(view: &View, side: Side, sectors: &[SectorOption], rng: &mut PlayerRng) -> Option<Command> {
    let mut best = (0.0, Command::Terraform { sector: sectors.first()?.sector, feature: None });
    for &SectorOption { sector, ref pieces, .. } in sectors {
        let crossing = Vec::from_iter(lanes(view).filter(|lane| lane.length_in_sector(view, sector) > 0.0));
        for kind in pieces.iter().filter(|piece| piece.barred.is_none()).flat_map(|it| [it.kind; SPOTS_TRIED]) {
            let room = view.sector(sector);
            let x = crossing.choose(rng).map_or_else(|| rng.random_range(room.min.x..=room.max.x), |it| it.to.x);
            let wish = Point::new(x, rng.random_range(room.min.y..=room.max.y));
            let Some(at) = view.terrain_near(sector, kind, wish) else { continue };
            let value = worth(view, side, &view.terrain_kinds[kind.index()], at) + WHIM * rng.random::<f64>();
            if value > best.0 && view.check_terrain(sector, Feature { kind, at }).is_ok() {
                best = (value, Command::Terraform { sector, feature: Some(Feature { kind, at }) });
            }
        }
    }
    Some(best.1)
}

fn worth(view: &View, side: Side, kind: &TerrainKind, at: Point) -> f64 {
    let share = |what: Trait, weight: f64| if kind.is(what) { weight } else { 0.0 };
    let help = Side::BOTH.map(|walker| {
        let shelter = share(Trait::Cover, SHELTERED).max(share(Trait::Opaque, SHELTERED));
        shelter * firepower(view, walker.other()) - share(Trait::Difficult, SLOWED) - share(Trait::Impassable, BLOCKED)
    });
    let value = |lane: Lane| {
        let sign = if lane.side == side { 1.0 } else { -1.0 };
        sign * help[lane.side.index()] * lane.weight * lane.length_in(Circle::new(at, kind.diameter / 2.0))
    };
    lanes(view).map(value).sum()
}

/// The share of a company's punch that its shooters have.
fn firepower(view: &View, side: Side) -> f64 {
    let shooters = view.models_of(side).filter(|model| model.profile.ranged.is_some());
    shooters.map(punch).sum::<f64>() / view.models_of(side).map(punch).sum::<f64>().max(f64::MIN_POSITIVE)
}
