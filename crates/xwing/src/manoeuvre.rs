//! Manoeuvres, dials and their templates.

use rangeband_geometry::{Path, Pose, Template};
use serde::{Deserialize, Serialize};

pub(crate) const TEMPLATE_WIDTH: f64 = 20.0;
/// The length that each point of speed adds to a straight template.
pub(crate) const STRAIGHT_STEP: f64 = 40.0;
/// What an ionised ship flies.
pub(crate) const DRIFT: Manoeuvre = Manoeuvre::new(Bearing::Straight, 1);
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
    SegnorLeft,
    SegnorRight,
    TallonLeft,
    TallonRight,
    /// Backing to the left.
    ReverseLeft,
    Reverse,
    ReverseRight,
    /// A Segnor's loop along a turn. Like those below, it is on no dial (X-L17).
    TightSegnorLeft,
    TightSegnorRight,
    /// A Tallon roll along a bank.
    WideTallonLeft,
    WideTallonRight,
}

impl Bearing {
    pub const ALL: [Self; 18] = [
        Self::TurnLeft,
        Self::BankLeft,
        Self::Straight,
        Self::BankRight,
        Self::TurnRight,
        Self::Koiogran,
        Self::Stop,
        Self::SegnorLeft,
        Self::SegnorRight,
        Self::TallonLeft,
        Self::TallonRight,
        Self::ReverseLeft,
        Self::Reverse,
        Self::ReverseRight,
        Self::TightSegnorLeft,
        Self::TightSegnorRight,
        Self::WideTallonLeft,
        Self::WideTallonRight,
    ];
    pub const PLAIN: [Self; 5] = [Self::TurnLeft, Self::BankLeft, Self::Straight, Self::BankRight, Self::TurnRight];
    pub const BOOSTS: [Self; 3] = [Self::BankLeft, Self::Straight, Self::BankRight];

    /// The plain bearing whose template it uses, and the turn in degrees that it ends with unless it bumps.
    pub fn parts(self) -> (Self, f64) {
        match self {
            Self::TurnLeft | Self::BankLeft | Self::Straight | Self::BankRight | Self::TurnRight | Self::Stop => {
                (self, 0.0)
            }
            Self::Koiogran => (Self::Straight, 180.0),
            Self::SegnorLeft => (Self::BankLeft, 180.0),
            Self::SegnorRight => (Self::BankRight, 180.0),
            Self::TallonLeft => (Self::TurnLeft, -90.0),
            Self::TallonRight => (Self::TurnRight, 90.0),
            Self::TightSegnorLeft => (Self::TurnLeft, 180.0),
            Self::TightSegnorRight => (Self::TurnRight, 180.0),
            Self::WideTallonLeft => (Self::BankLeft, -90.0),
            Self::WideTallonRight => (Self::BankRight, 90.0),
            // Seen from the rear guides, left and right change places.
            Self::ReverseLeft => (Self::BankRight, 0.0),
            Self::Reverse => (Self::Straight, 0.0),
            Self::ReverseRight => (Self::BankLeft, 0.0),
        }
    }

    /// The bearing that cards know it as, whatever template it is flown along.
    #[must_use]
    pub fn counts_as(self) -> Self {
        match self {
            Self::TightSegnorLeft => Self::SegnorLeft,
            Self::TightSegnorRight => Self::SegnorRight,
            Self::WideTallonLeft => Self::TallonLeft,
            Self::WideTallonRight => Self::TallonRight,
            other => other,
        }
    }

    pub fn is_reversed(self) -> bool {
        matches!(self, Self::ReverseLeft | Self::Reverse | Self::ReverseRight)
    }

    /// Whether the player slides the base along the template's end.
    pub fn slides(self) -> bool {
        matches!(self.counts_as(), Self::TallonLeft | Self::TallonRight)
    }

    /// Turns the way that a base travels into the way that it faces, or back.
    pub fn facing(self, pose: Pose) -> Pose {
        if self.is_reversed() { pose.turned(180.0) } else { pose }
    }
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

    /// The same, as cards know it.
    #[must_use]
    pub fn counts_as(self) -> Self {
        Self { bearing: self.bearing.counts_as(), ..self }
    }

    /// Whether there is a template for it, or it needs none.
    pub(crate) fn exists(self) -> bool {
        self.path().is_some() || self == Self::new(Bearing::Stop, 0)
    }

    /// The centre line of its template. A stop has none, and nor has a speed that no template is made for.
    pub fn path(self) -> Option<Path> {
        let step = usize::from(self.speed).checked_sub(1)?;
        let curve = |radii: [f64; 3], degrees| radii.get(step).map(|&radius| Path::Curve { radius, degrees });
        match self.bearing.parts().0 {
            Bearing::Straight => (step < 5).then(|| Path::Straight { length: STRAIGHT_STEP * f64::from(self.speed) }),
            Bearing::BankLeft => curve(BANK_RADII, -45.0),
            Bearing::BankRight => curve(BANK_RADII, 45.0),
            Bearing::TurnLeft => curve(TURN_RADII, -90.0),
            Bearing::TurnRight => curve(TURN_RADII, 90.0),
            _ => None,
        }
    }

    /// Its template in the guides of a base of this length, and where that base ends with nothing in the way.
    pub fn lay(self, from: Pose, length: f64) -> Option<(Template, Pose)> {
        let template = Template::ahead_of(self.bearing.facing(from), length, self.path()?, TEMPLATE_WIDTH);
        let (end, turn) =
            (self.bearing.facing(template.base_at(template.full_progress(length), length)), self.bearing.parts().1);
        Some((template, if turn == 0.0 { end } else { end.turned(turn) }))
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

/// A dial as a file writes it: one letter for each speed from 1 up. `G`, `W` and `R` are colours, and `-` is a gap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DialRows {
    pub straight: String,
    pub bank: String,
    pub turn: String,
    pub koiogran: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub segnor: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tallon: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reverse: String,
    pub stop: Option<Colour>,
    /// Where a dial is not the same on both sides.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except: Vec<(Manoeuvre, Colour)>,
    /// Round the dial, its loops lie on either side of the turns, and not after them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub loops_outside: bool,
}

/// A ship's printed dial.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "DialRows", into = "DialRows")]
pub struct DialChart {
    rows: DialRows,
    printed: Vec<(Manoeuvre, Colour)>,
}

impl DialRows {
    fn colour(&self, manoeuvre: Manoeuvre) -> Option<Colour> {
        if let Some(&(_, colour)) = self.except.iter().find(|it| it.0 == manoeuvre) {
            return Some(colour);
        }
        let row = match manoeuvre.bearing {
            Bearing::Stop => return self.stop,
            Bearing::Straight => &self.straight,
            Bearing::BankLeft | Bearing::BankRight => &self.bank,
            Bearing::TurnLeft | Bearing::TurnRight => &self.turn,
            Bearing::Koiogran => &self.koiogran,
            Bearing::SegnorLeft | Bearing::SegnorRight => &self.segnor,
            Bearing::TallonLeft | Bearing::TallonRight => &self.tallon,
            Bearing::ReverseLeft | Bearing::Reverse | Bearing::ReverseRight => &self.reverse,
            Bearing::TightSegnorLeft
            | Bearing::TightSegnorRight
            | Bearing::WideTallonLeft
            | Bearing::WideTallonRight => return None,
        };
        match row.as_bytes().get(usize::from(manoeuvre.speed).checked_sub(1)?)? {
            b'G' => Some(Colour::Green),
            b'W' => Some(Colour::White),
            b'R' => Some(Colour::Red),
            _ => None,
        }
    }
}

impl From<DialRows> for DialChart {
    fn from(rows: DialRows) -> Self {
        let all =
            (0..=5).flat_map(|speed| Bearing::ALL.map(|bearing| Manoeuvre { bearing, speed })).filter(|it| it.exists());
        Self { printed: all.filter_map(|it| Some((it, rows.colour(it)?))).collect(), rows }
    }
}

impl From<DialChart> for DialRows {
    fn from(chart: DialChart) -> Self {
        chart.rows
    }
}

impl DialChart {
    /// Slowest first, and in the order of [`Bearing::ALL`].
    pub fn printed(&self) -> &[(Manoeuvre, Colour)] {
        &self.printed
    }

    /// The printed colour, or `None` if the manoeuvre is not on the dial.
    pub fn colour(&self, manoeuvre: Manoeuvre) -> Option<Colour> {
        self.printed.iter().find(|it| it.0 == manoeuvre).map(|it| it.1)
    }

    pub(crate) fn reverses(&self) -> bool {
        !self.rows.reverse.is_empty()
    }

    pub fn manoeuvres(&self) -> impl Iterator<Item = Manoeuvre> + Clone {
        self.printed.iter().map(|it| it.0)
    }

    /// The manoeuvres on either side of this one, round the dial.
    pub(crate) fn neighbours(&self, of: Manoeuvre) -> impl Iterator<Item = Manoeuvre> + use<> {
        let part = |bearing: Bearing| match bearing {
            _ if bearing.is_reversed() => 0,
            Bearing::TallonLeft => 1,
            Bearing::SegnorLeft if self.rows.loops_outside => 1,
            Bearing::SegnorLeft => 3,
            Bearing::Koiogran => 4,
            Bearing::SegnorRight | Bearing::TallonRight => 5,
            _ => 2,
        };
        let mut ring = Vec::from_iter(self.manoeuvres());
        ring.sort_by_key(|it| (it.speed, part(it.bearing)));
        let beside = |place: usize| [ring.len() - 1, 1].map(|step| ring[(place + step) % ring.len()]);
        let mut both = Vec::from_iter(ring.iter().position(|&it| it == of).into_iter().flat_map(beside));
        both.dedup();
        both.into_iter().filter(move |&it| it != of)
    }

    pub(crate) fn is_sound(&self) -> bool {
        let DialRows { straight, bank, turn, koiogran, segnor, tallon, reverse, except, .. } = &self.rows;
        let rows = [(straight, 5), (bank, 3), (turn, 3), (koiogran, 5), (segnor, 3), (tallon, 3), (reverse, 3)];
        rows.iter().all(|(row, speeds)| row.len() <= *speeds && row.bytes().all(|letter| b"GWR-".contains(&letter)))
            && except.iter().all(|it| it.0.exists())
            && !self.printed.is_empty()
    }
}
