//! A ship's firing arcs, and which of them each weapon uses (X-29 to X-31, X-L33, X-L34).

use rangeband_geometry::{Pose, Wedge};
use serde::{Deserialize, Serialize};

use crate::{Permit, Rule, Ship, ShipType, Slot, View, Weapon, WeaponKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FiringArc {
    /// Every ship has it.
    Front,
    /// For the primary weapon.
    Rear,
    /// For the primary weapon, in the quadrant that it has been turned to.
    Mobile,
    /// To the rear, for torpedoes.
    Special,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Quadrant {
    #[default]
    Front,
    Right,
    Rear,
    Left,
}

impl Quadrant {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Front, Self::Right, Self::Rear, Self::Left];
}

/// One arc of one ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArcSpan {
    pub arc: FiringArc,
    /// From the ship's heading to the arc's middle, in degrees.
    pub turn: f64,
    pub degrees: f64,
}

impl ArcSpan {
    pub(super) fn wedge(self, pose: Pose) -> Wedge {
        Wedge { pose: if self.turn == 0.0 { pose } else { pose.turned(self.turn) }, degrees: self.degrees }
    }
}

impl ShipType {
    /// The front one first. A turret is not an arc, and a token has none.
    pub fn arcs(&self, mobile: Quadrant) -> impl Iterator<Item = ArcSpan> + Clone {
        let degrees = self.size.arc_degrees();
        std::iter::once(FiringArc::Front).chain(self.arcs.iter().copied()).filter(move |_| degrees > 0.0).map(
            move |arc| {
                let quadrant = match arc {
                    FiringArc::Front => Quadrant::Front,
                    FiringArc::Rear | FiringArc::Special => Quadrant::Rear,
                    FiringArc::Mobile => mobile,
                };
                let is_flank = matches!(quadrant, Quadrant::Left | Quadrant::Right);
                ArcSpan {
                    arc,
                    turn: 90.0 * f64::from(quadrant as u8),
                    degrees: if is_flank { 180.0 - degrees } else { degrees },
                }
            },
        )
    }
}

impl Ship {
    pub fn arcs(&self) -> impl Iterator<Item = ArcSpan> + Clone {
        self.kind.arcs(self.mobile_arc)
    }

    /// Whether the weapon fires in any direction.
    pub fn is_turret(&self, weapon: Weapon) -> bool {
        self.secondary(weapon).map_or(self.kind.turret, |weapon| weapon.turret)
    }
}

impl View {
    /// The arcs in which a weapon that is no turret fires.
    pub fn arcs_of<'a>(&'a self, ship: &'a Ship, weapon: Weapon) -> impl Iterator<Item = ArcSpan> {
        ship.arcs().filter(move |span| match (span.arc, weapon) {
            (FiringArc::Front, _) => true,
            (FiringArc::Rear | FiringArc::Mobile, _) => weapon == Weapon::Primary,
            (FiringArc::Special, Weapon::Primary) => self.has(ship, &Rule::May(Permit::FireFromSpecialArc)),
            (FiringArc::Special, _) => ship.is_weapon(weapon, WeaponKind::Slot(Slot::Torpedo), None),
        })
    }
}
