//! A ship's firing arcs, and which of them each weapon uses (X-29 to X-31, X-L33 to X-L35).

use rangeband_geometry::{Convex, Pose, Wedge};
use serde::{Deserialize, Serialize};

use super::Footprint;
use crate::{Ban, Fight, Permit, Rule, Ship, ShipType, Slot, View, Weapon, WeaponKind};

/// In millimetres.
pub const BULLSEYE_WIDTH: f64 = 14.79;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FiringArc {
    /// Every ship has it.
    Front,
    /// For the primary weapon.
    Rear,
    /// For the primary weapon, on both sides of the front arc, which they widen to a half circle.
    Sides,
    /// A strip straight ahead, inside the front arc. No weapon fires in it alone.
    Bullseye,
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

impl FiringArc {
    pub(crate) fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The wedges that it is made of, on a base whose front arc is this wide.
    fn spans(self, degrees: f64, mobile: Quadrant) -> [Option<ArcSpan>; 2] {
        let span = |turn, degrees| Some(ArcSpan { arc: self, turn, degrees });
        let quadrant = match self {
            Self::Front => Quadrant::Front,
            Self::Rear | Self::Special => Quadrant::Rear,
            Self::Mobile => mobile,
            Self::Sides => return [1.0, -1.0].map(|way| span(way * (45.0 + degrees / 4.0), 90.0 - degrees / 2.0)),
            Self::Bullseye => return [None; 2],
        };
        let is_flank = matches!(quadrant, Quadrant::Left | Quadrant::Right);
        [span(90.0 * f64::from(quadrant as u8), if is_flank { 180.0 - degrees } else { degrees }), None]
    }
}

impl ShipType {
    /// The front one first. A turret is not an arc, a token has none, and the bullseye adds nothing to the front one.
    pub fn arcs(&self, mobile: Quadrant) -> impl Iterator<Item = ArcSpan> + Clone {
        let degrees = self.size.arc_degrees();
        let front = ArcSpan { arc: FiringArc::Front, turn: 0.0, degrees };
        let others = self.arcs.iter().flat_map(move |arc| arc.spans(degrees, mobile)).flatten();
        std::iter::once(front).chain(others).filter(move |_| degrees > 0.0)
    }

    /// The bullseye of a ship that has one and stands there, out to this distance from its front edge.
    pub fn bullseye(&self, pose: Pose, length: f64) -> Option<Convex> {
        let middle = || pose.then(Pose::new(0.0, (self.size.length() + length) / 2.0, 0.0));
        self.arcs.contains(&FiringArc::Bullseye).then(|| Convex::rectangle(middle(), BULLSEYE_WIDTH, length))
    }
}

impl Footprint {
    /// The part of another base that is in the bullseye, which is where two quarters of the plane overlap.
    pub(super) fn in_bullseye(self, base: &Convex) -> Option<Convex> {
        let quarter = |side: f64| Wedge {
            pose: self.pose.then(Pose::new(side * BULLSEYE_WIDTH / 2.0, self.size.length() / 2.0, -side * 45.0)),
            degrees: 90.0,
        };
        base.clipped(&quarter(-1.0))?.clipped(&quarter(1.0))
    }
}

impl Ship {
    pub fn arcs(&self) -> impl Iterator<Item = ArcSpan> + Clone {
        self.kind.arcs(self.mobile_arc)
    }
}

impl View {
    /// Whether the weapon's range is measured from base to base, whichever way the ship faces.
    pub(super) fn is_turret(&self, ship: &Ship, weapon: Weapon) -> bool {
        ship.secondary(weapon).map_or(ship.kind.turret, |weapon| weapon.turret)
            || self.has_for(ship, weapon, &Rule::May(Permit::FireAllRound))
    }

    /// Whether the weapon can fire outside the ship's arcs.
    pub fn fires_all_round(&self, ship: &Ship, weapon: Weapon) -> bool {
        self.is_turret(ship, weapon) && !self.has_for(ship, weapon, &Rule::Cannot(Ban::FireOutsideArc))
    }

    /// The arcs in which a weapon fires, unless it fires all round.
    pub fn arcs_of<'a>(&'a self, ship: &'a Ship, weapon: Weapon) -> impl Iterator<Item = ArcSpan> {
        let may = move |permit| self.has_for(ship, weapon, &Rule::May(permit));
        ship.arcs().filter(move |span| {
            let is_its_own = match (span.arc, weapon) {
                (FiringArc::Front | FiringArc::Bullseye, _) => true,
                (FiringArc::Rear | FiringArc::Sides, _) => {
                    weapon == Weapon::Primary || may(Permit::FireFromAuxiliaryArc)
                }
                (FiringArc::Mobile, _) => weapon == Weapon::Primary,
                (FiringArc::Special, Weapon::Primary) => may(Permit::FireFromSpecialArc),
                (FiringArc::Special, _) => ship.is_weapon(weapon, WeaponKind::Slot(Slot::Torpedo), None),
            };
            is_its_own || self.is_turret(ship, weapon)
        })
    }

    /// Whether a rule is on the ship when it attacks with this weapon.
    #[inline]
    fn has_for(&self, ship: &Ship, weapon: Weapon, rule: &Rule) -> bool {
        self.may_have(ship, rule.bit())
            && self.card_with(ship, rule, Some(Fight::aimed(ship.id, weapon, ship.id))).is_some()
    }
}
