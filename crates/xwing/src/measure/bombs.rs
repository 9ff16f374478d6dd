//! Where a bomb lands, and whom it catches.

use rangeband_geometry::{Pose, TOLERANCE, Template};

use super::BAND_WIDTH;
use crate::{Ability, Bomb, BombKind, CardRef, Effect, Flight, ShipId, ShipSet, Size, View};

impl Bomb {
    /// Whether a base here would be caught: at range 1 of a charge, or on a mine.
    pub fn catches(&self, size: Size, pose: Pose) -> bool {
        let footprint = super::Footprint { size, pose };
        match self.kind {
            BombKind::Mine => footprint.is_on(&self.outline),
            BombKind::Charge => {
                footprint.is_near(&self.outline, BAND_WIDTH + 1.0)
                    && self.outline.gap(&footprint.base()).length <= BAND_WIDTH + TOLERANCE
            }
        }
    }
}

impl View {
    /// The bomb as it would lie if this card dropped it now. `None` if it drops none, or its ship is gone.
    pub fn bomb_of(&self, card: CardRef) -> Option<Bomb> {
        let mut effects = self.abilities_of(card).iter().flat_map(Ability::effects);
        let kind = effects.find_map(|effect| if let Effect::Drop(kind) = *effect { Some(kind) } else { None })?;
        Some(Bomb::new(card, kind, self.landing_of(card.ship, kind)?))
    }

    pub(crate) fn landing_of(&self, ship: ShipId, kind: BombKind) -> Option<Pose> {
        let ship = self.ship(ship)?;
        Some(ship.pose?.then(Pose::new(0.0, -ship.size().length() / 2.0 - kind.trail(), 0.0)))
    }

    /// The ships that a bomb would catch where they are now.
    pub fn caught_by(&self, bomb: &Bomb) -> ShipSet {
        let caught = self.ships.iter().filter(|ship| ship.pose.is_some_and(|pose| bomb.catches(ship.size(), pose)));
        caught.map(|ship| ship.id).collect()
    }

    /// The mines that a manoeuvre, boost or barrel roll sets off.
    pub fn mines_under(&self, ship: ShipId, flight: &Flight) -> impl Iterator<Item = &Bomb> {
        let size = self.ship(ship).map_or(Size::Small, |ship| ship.size());
        let flown = if flight.bumped { flight.progress - size.length() } else { f64::INFINITY };
        self.mines().filter(move |mine| {
            mine.catches(size, flight.to) || flight.template.is_some_and(|it| it.overlaps(&mine.outline, flown))
        })
    }

    pub(super) fn crosses_a_mine(&self, template: &Template) -> bool {
        self.mines().any(|mine| template.overlaps(&mine.outline, f64::INFINITY))
    }

    fn mines(&self) -> impl Iterator<Item = &Bomb> {
        self.bombs.iter().filter(|bomb| bomb.kind == BombKind::Mine)
    }
}
