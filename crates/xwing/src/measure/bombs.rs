//! Whom a bomb catches, and what is near one (X-52, X-L39).

use rangeband_geometry::{Outline, Pose, TOLERANCE, Template, all_obstructed};

use super::{BAND_WIDTH, Footprint};
use crate::{Bomb, BombState, Flight, Permit, Rule, Ship, ShipId, ShipSet, Side, Size, View};

impl Footprint {
    /// Whether the base is within this range of a token.
    pub(super) fn is_in_range_of(self, outline: &Outline, range: u8) -> bool {
        let reach = BAND_WIDTH * f64::from(range);
        self.is_near(outline, reach + 1.0) && outline.gap(&self.base()).length <= reach + TOLERANCE
    }
}

impl Bomb {
    /// Whether a base here would be caught: at range 1 of a charge, or on a mine.
    pub fn catches(&self, size: Size, pose: Pose) -> bool {
        let footprint = Footprint { size, pose };
        if self.kind.is_mine() { footprint.is_on(&self.outline) } else { footprint.is_in_range_of(&self.outline, 1) }
    }
}

impl View {
    /// It is friendly to the side that placed it (X-L40).
    pub fn side_of(&self, bomb: &Bomb) -> Side {
        self[bomb.card.ship].side
    }

    /// It can unless the ship ignores its side's bombs.
    pub fn can_harm(&self, bomb: &Bomb, ship: &Ship) -> bool {
        !(self.side_of(bomb) == ship.side && self.has(ship, &Rule::May(Permit::IgnoreOwnBombs)))
    }

    /// The ships that a bomb would catch where they are now.
    pub fn caught_by(&self, bomb: &Bomb) -> ShipSet {
        let is_caught = |ship: &&Ship| ship.pose.is_some_and(|pose| bomb.catches(ship.size(), pose));
        self.ships.iter().filter(is_caught).filter(|ship| self.can_harm(bomb, ship)).map(|ship| ship.id).collect()
    }

    /// The mines that a move of any kind sets off.
    pub fn mines_under(&self, ship: ShipId, flight: &Flight) -> impl Iterator<Item = &Bomb> {
        let ship = self.ship(ship);
        self.mines().filter(move |mine| {
            ship.is_some_and(|ship| {
                let flown = if flight.bumped { flight.progress - ship.size().length() } else { f64::INFINITY };
                let is_crossed = || flight.template.is_some_and(|it| it.overlaps(&mine.outline, flown));
                (mine.catches(ship.size(), flight.to) || is_crossed()) && self.can_harm(mine, ship)
            })
        })
    }

    pub(super) fn crosses_a_mine(&self, template: &Template) -> bool {
        self.mines().any(|mine| template.overlaps(&mine.outline, f64::INFINITY))
    }

    fn mines(&self) -> impl Iterator<Item = &Bomb> {
        self.bombs.iter().filter(|bomb| bomb.kind.is_mine() && bomb.state == BombState::Armed)
    }

    pub(crate) fn bombs_near(&self, ship: &Ship, range: u8) -> impl Iterator<Item = &Bomb> {
        let base = ship.footprint();
        self.bombs.iter().filter(move |bomb| base.is_some_and(|it| it.is_in_range_of(&bomb.outline, range)))
    }

    /// Whether the attack under way is measured through a token of this side. The attacker picks among equal lines.
    pub(crate) fn is_fired_through_a_bomb(&self, side: Side) -> bool {
        let Some(shot) = self.attack.as_ref().map(|attack| attack.shot) else { return false };
        let bases = self.footprint(shot.attacker).zip(self.footprint(shot.target));
        let lines = bases.map(|(from, to)| from.base().shortest_lines(&to.base()));
        let lines = lines.filter(|it| shot.line.length - it[0].length <= TOLERANCE).unwrap_or([shot.line; 2]);
        all_obstructed(lines, self.bombs.iter().filter(|it| self.side_of(it) == side).map(|it| &*it.outline))
    }
}
