//! Where damage tiles come from (S-6).

use arrayvec::ArrayVec;
use rangeband_core::Chance;

use crate::{PerZone, Set, Tile, Zone};

pub trait Tiles {
    /// Takes `count` of the tiles left in a zone's pile, which has at least as many.
    fn draw(&mut self, zone: Zone, pile: Set<Tile>, count: u8) -> ArrayVec<Tile, 6>;
}

/// The three piles, top first.
pub type TileOrder = PerZone<[Tile; 6]>;

impl Tiles for TileOrder {
    #[inline]
    fn draw(&mut self, zone: Zone, pile: Set<Tile>, count: u8) -> ArrayVec<Tile, 6> {
        let (mut left, mut kept) = (self[zone], 0);
        for tile in self[zone] {
            left[kept] = tile;
            kept += usize::from(pile.has(tile));
        }
        let mut drawn = ArrayVec::from(left);
        drawn.truncate(kept.min(count.into()));
        drawn
    }
}

/// Piles whose top tiles are named. Chance picks each of the rest as it is drawn.
pub struct Piles<'a> {
    pub named: &'a PerZone<Vec<Tile>>,
    pub chance: &'a mut Chance,
}

impl Piles<'_> {
    /// Settles the whole of each pile at once.
    pub fn order(&mut self) -> TileOrder {
        PerZone::from_fn(|zone| {
            let pile = self.draw(zone, Set::ALL, 6);
            std::array::from_fn(|index| pile[index])
        })
    }
}

impl Tiles for Piles<'_> {
    fn draw(&mut self, zone: Zone, mut pile: Set<Tile>, count: u8) -> ArrayVec<Tile, 6> {
        let draw = |_| {
            let named = self.named[zone].iter().copied().find(|&tile| pile.has(tile));
            let tile = named.or_else(|| pile.iter().nth(self.chance.below(pile.len().into()) as usize))?;
            pile.remove(tile);
            Some(tile)
        };
        (0..count).filter_map(draw).collect()
    }
}
