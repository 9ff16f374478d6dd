//! One piece on the mat, and the distances from it to others.

use std::sync::Arc;

use rangeband_geometry::{Convex, Outline, Pose, Wedge};
use serde::{Deserialize, Serialize};

use crate::limits::{LENGTHS, is_fit_text, text_bytes};
use crate::{MatSurface, PieceId, Refusal, Shape, Sheet, StandsFor, Tier, pictures};

/// Anything that lies on the mat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub name: String,
    /// One of [`pictures`](crate::pictures()).
    pub picture: String,
    pub shape: Shape,
    pub pose: Pose,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colour: Colour,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Reach,
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    /// It cannot be moved or removed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    /// The figure that this token moves with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rides: Option<PieceId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stands_for: Option<Arc<StandsFor>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sheet: Arc<Sheet>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// `Warm` and `Cool` are the two sides of a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    #[default]
    Plain,
    Warm,
    Cool,
    Red,
    Green,
    Violet,
    Pink,
    Cyan,
}

/// What is drawn round a piece when bands are shown. An arc is given by its whole width, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Reach {
    /// The mat's own bands.
    #[default]
    Plain,
    Front(f64),
    FrontAndRear(f64),
    /// Two side arcs widen the front one to a half circle.
    FrontAndSides(f64),
    /// A front arc, with a strip of this width straight ahead.
    Bullseye {
        degrees: f64,
        width: f64,
    },
    /// It fires all round, and has a front arc too.
    Turret(f64),
    Stride {
        walk: f64,
        run: f64,
    },
}

impl Reach {
    /// The heading and the width of each arc, in the piece's own frame.
    pub fn arcs(self) -> Vec<(f64, f64)> {
        match self {
            Self::Plain | Self::Stride { .. } => Vec::new(),
            Self::Front(degrees) | Self::Turret(degrees) | Self::Bullseye { degrees, .. } => vec![(0.0, degrees)],
            Self::FrontAndSides(degrees) => {
                let (turn, side) = (45.0 + degrees / 4.0, 90.0 - degrees / 2.0);
                vec![(0.0, degrees), (turn, side), (-turn, side)]
            }
            Self::FrontAndRear(degrees) => vec![(0.0, degrees), (180.0, degrees)],
        }
    }

    fn is_sound(self) -> bool {
        match self {
            Self::Stride { walk, run } => LENGTHS.contains(&walk) && LENGTHS.contains(&run) && walk <= run,
            Self::Bullseye { width, .. } if !LENGTHS.contains(&width) => false,
            _ => self.arcs().iter().all(|(_, degrees)| (1.0..=180.0).contains(degrees)),
        }
    }
}

impl Piece {
    /// A plain piece at the origin.
    pub fn new(name: impl Into<String>, picture: impl Into<String>, shape: Shape) -> Self {
        Self {
            name: name.into(),
            picture: picture.into(),
            shape,
            pose: Pose::default(),
            colour: Colour::Plain,
            reach: Reach::Plain,
            label: String::new(),
            locked: false,
            rides: None,
            stands_for: None,
            sheet: Arc::default(),
        }
    }

    pub fn tier(&self) -> Tier {
        pictures::tier(&self.picture).unwrap_or(Tier::Marker)
    }

    /// The distance from edge to edge.
    pub fn gap(&self, other: &Self) -> f64 {
        let from_disc = |disc: &Self, diameter: f64, to: &Self| {
            (to.shape.distance(to.pose.to_local(disc.pose.centre())) - diameter / 2.0).max(0.0)
        };
        match (&self.shape, &other.shape) {
            (&Shape::Disc { diameter }, Shape::Disc { .. } | Shape::Rectangle { .. }) => {
                from_disc(self, diameter, other)
            }
            (Shape::Rectangle { .. }, &Shape::Disc { diameter }) => from_disc(other, diameter, self),
            _ => self.outline().zip(other.outline()).map_or(f64::INFINITY, |(own, other)| own.gap_to(&other).length),
        }
    }

    /// A quick test, which passes all that are within this distance and some that are not.
    pub fn is_near(&self, other: &Self, distance: f64) -> bool {
        let (step, reach) =
            (other.pose.centre() - self.pose.centre(), 0.71 * (self.shape.span() + other.shape.span()) + distance);
        step.dot(step) <= reach * reach
    }

    /// Rectangles may touch without overlapping.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_near(other, 0.0)
            && self
                .rectangle()
                .zip(other.rectangle())
                .map_or_else(|| self.gap(other) <= 0.0, |(own, other)| own.overlaps(&other))
    }

    /// The distance to the part of another base that is in an arc. Only rectangles are measured so.
    pub fn gap_in_arc(&self, other: &Self) -> Option<f64> {
        let (own, target) = (self.rectangle()?, other.rectangle()?);
        let in_arc = |(heading, degrees)| target.clipped(&Wedge { pose: self.pose.turned(heading), degrees });
        self.reach.arcs().into_iter().filter_map(in_arc).map(|part| own.gap(&part).length).min_by(f64::total_cmp)
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline::new(self.shape.corners())?.placed(self.pose))
    }

    fn rectangle(&self) -> Option<Convex> {
        let Shape::Rectangle { width, length } = self.shape else { return None };
        Some(Convex::rectangle(self.pose, width, length))
    }

    /// Each field that is at fault, and why, but for those of its sheet. `figure` is the piece that `rides` names.
    pub(crate) fn faults(
        &self,
        mat: MatSurface,
        figure: Option<&Self>,
    ) -> impl Iterator<Item = (&'static str, Refusal)> + use<> {
        let unknown = || Refusal::UnknownPicture(self.picture.clone());
        let checks = [
            ("name", Refusal::BadText.unless(is_fit_text(&self.name))),
            ("picture", pictures::tier(&self.picture).map(drop).ok_or_else(unknown)),
            ("shape", Refusal::BadShape.unless(self.shape.is_sound())),
            ("pose", mat.check(self.pose)),
            ("reach", Refusal::BadReach.unless(self.reach.is_sound())),
            ("label", Refusal::BadText.unless(is_fit_text(&self.label))),
            ("rides", Refusal::CannotRide.unless(self.rides.is_none() || self.can_ride_with(figure))),
            ("stands_for", Refusal::BadText.unless(self.stands_for.iter().all(|it| it.is_sound()))),
        ];
        checks.into_iter().filter_map(|(field, check)| Some((field, check.err()?)))
    }

    /// The most bytes that it takes in a save.
    pub(crate) fn bytes(&self) -> usize {
        let corners = if let Shape::Outline(corners) = &self.shape { corners.len() } else { 0 };
        let origin = self.stands_for.as_ref().map_or(0, |it| 60 + text_bytes(&it.game) + text_bytes(&it.id));
        400 + text_bytes(&self.name) + text_bytes(&self.label) + 60 * corners + origin + self.sheet.bytes()
    }
}
