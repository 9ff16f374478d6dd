//! Manoeuvres, dials and their templates.

use rangeband_geometry::Path;
use serde::{Deserialize, Serialize};

pub(crate) const TEMPLATE_WIDTH: f64 = 20.0;
/// The length that each point of speed adds to a straight template.
pub(crate) const STRAIGHT_STEP: f64 = 40.0;
const BANK_RADII: [f64; 3] = [80.0, 130.0, 180.0];
const TURN_RADII: [f64; 3] = [35.0, 62.5, 90.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Bearing {
    TurnLeft,
    BankLeft,
    Straight,
    BankRight,
    TurnRight,
    Koiogran,
    Stop,
}

impl Bearing {
    /// In the order of a dial chart's columns.
    pub const ALL: [Self; 7] =
        [Self::TurnLeft, Self::BankLeft, Self::Straight, Self::BankRight, Self::TurnRight, Self::Koiogran, Self::Stop];
    pub const BOOSTS: [Self; 3] = [Self::BankLeft, Self::Straight, Self::BankRight];
}

/// A stop has speed 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Manoeuvre {
    pub bearing: Bearing,
    pub speed: u8,
}

impl Manoeuvre {
    pub const fn new(bearing: Bearing, speed: u8) -> Self {
        Self { bearing, speed }
    }

    /// Whether any dial could have it.
    pub(crate) fn exists(self) -> bool {
        self.path().is_some() || self == Self::new(Bearing::Stop, 0)
    }

    /// The centre line of its template. A stop has none, and nor has a speed that no template is made for.
    pub fn path(self) -> Option<Path> {
        let step = usize::from(self.speed).checked_sub(1)?;
        let curve = |radii: [f64; 3], degrees| radii.get(step).map(|&radius| Path::Curve { radius, degrees });
        match self.bearing {
            Bearing::Stop => None,
            Bearing::Straight | Bearing::Koiogran => {
                (step < 5).then(|| Path::Straight { length: STRAIGHT_STEP * f64::from(self.speed) })
            }
            Bearing::BankLeft => curve(BANK_RADII, -45.0),
            Bearing::BankRight => curve(BANK_RADII, 45.0),
            Bearing::TurnLeft => curve(TURN_RADII, -90.0),
            Bearing::TurnRight => curve(TURN_RADII, 90.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Colour {
    Green,
    White,
    Red,
}

/// The way that a barrel roll goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Flank {
    Left,
    Right,
}

impl Flank {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// A ship's printed dial: one letter for each speed from 1 up. `G`, `W` and `R` are colours, and `-` is a gap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DialChart {
    pub straight: String,
    pub bank: String,
    pub turn: String,
    pub koiogran: String,
    pub stop: Option<Colour>,
}

impl DialChart {
    /// The printed colour, or `None` if the manoeuvre is not on the dial.
    pub fn colour(&self, manoeuvre: Manoeuvre) -> Option<Colour> {
        let row = match manoeuvre.bearing {
            Bearing::Stop => return self.stop.filter(|_| manoeuvre.speed == 0),
            Bearing::Straight => &self.straight,
            Bearing::BankLeft | Bearing::BankRight => &self.bank,
            Bearing::TurnLeft | Bearing::TurnRight => &self.turn,
            Bearing::Koiogran => &self.koiogran,
        };
        match row.as_bytes().get(usize::from(manoeuvre.speed).checked_sub(1)?)? {
            b'G' => Some(Colour::Green),
            b'W' => Some(Colour::White),
            b'R' => Some(Colour::Red),
            _ => None,
        }
    }

    /// Slowest first, and from left to right.
    pub fn manoeuvres(&self) -> impl Iterator<Item = Manoeuvre> + Clone {
        let all = (0..=5).flat_map(|speed| Bearing::ALL.map(|bearing| Manoeuvre { bearing, speed }));
        all.filter(|&manoeuvre| self.colour(manoeuvre).is_some())
    }

    pub(crate) fn is_sound(&self) -> bool {
        let rows = [(&self.straight, 5), (&self.bank, 3), (&self.turn, 3), (&self.koiogran, 5)];
        rows.iter().all(|(row, speeds)| row.len() <= *speeds && row.bytes().all(|letter| b"GWR-".contains(&letter)))
            && self.manoeuvres().next().is_some()
    }
}
