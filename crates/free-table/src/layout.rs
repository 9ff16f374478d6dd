//! The mat, and what lies on it at the start.

use rangeband_core::{Document, Faults, FieldFault, FieldPath, same_word};
use rangeband_geometry::{Point, Pose};
use serde::{Deserialize, Serialize};

use crate::limits::{MAT_SIDES, MOST_DECKS, MOST_PIECES, is_fit_text};
use crate::{Deck, Piece, Refusal, pictures};

/// The length of each unit that a mat is measured in.
pub const FATHOM: f64 = 25.0;
pub const RANGE_BAND: f64 = 100.0;
const YARD: f64 = 914.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    /// Measured in millimetres and range bands.
    #[default]
    Space,
    /// Measured in fathoms.
    Earth,
}

/// The mat. Its origin is its bottom left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatSurface {
    pub ground: Ground,
    pub width: f64,
    pub depth: f64,
}

impl Default for MatSurface {
    fn default() -> Self {
        Self::usual(Ground::default())
    }
}

impl MatSurface {
    /// At the size that its games are played on.
    pub fn usual(ground: Ground) -> Self {
        let side = if ground == Ground::Space { YARD } else { 30.0 * FATHOM };
        Self { ground, width: side, depth: side }
    }

    /// The nearest pose whose centre is on the mat.
    pub fn nearest(self, pose: Pose) -> Pose {
        Pose::new(pose.x.min(self.width).max(0.0), pose.y.min(self.depth).max(0.0), pose.heading).turned(0.0)
    }

    pub fn holds(self, at: Point) -> bool {
        (0.0..=self.width).contains(&at.x) && (0.0..=self.depth).contains(&at.y)
    }

    /// A piece may hang over the edge, but never be lost beyond it.
    pub(crate) fn check(self, pose: Pose) -> Result<(), Refusal> {
        Refusal::OffTheMat.unless(self.holds(pose.centre()))?;
        Refusal::BadHeading.unless(pose.heading.abs() <= 360.0)
    }

    pub(crate) fn is_sound(self) -> bool {
        MAT_SIDES.contains(&self.width) && MAT_SIDES.contains(&self.depth)
    }
}

/// The free table's scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub name: String,
    pub mat: MatSurface,
    /// Each one's id is its place here.
    pub pieces: Vec<Piece>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decks: Vec<Deck>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LayoutFile {
    #[serde(rename = "game")]
    _game: String,
    name: String,
    #[serde(default)]
    mat: MatSurface,
    #[serde(default)]
    pieces: Vec<Piece>,
    #[serde(default)]
    decks: Vec<Deck>,
}

impl Layout {
    /// Reads a scenario file, in which a picture's name may have any letter case and stray spaces.
    pub fn read(file: &Document) -> Result<Self, Faults> {
        file.read_checked(|LayoutFile { name, mat, mut pieces, decks, .. }| {
            for piece in pieces.iter_mut().take(MOST_PIECES) {
                if let Some(picture) = pictures().find(|picture| same_word(picture, &piece.picture)) {
                    picture.clone_into(&mut piece.picture);
                }
            }
            let layout = Self { name, mat, pieces, decks };
            Some(layout.field_faults()).filter(|field_faults| !field_faults.is_empty()).map_or(Ok(layout), Err)
        })
    }

    pub(crate) fn field_faults(&self) -> Vec<FieldFault> {
        let (top, list) = (FieldPath::top(), FieldPath::top().field("pieces"));
        let own = [
            ("name", Refusal::BadText.unless(is_fit_text(&self.name))),
            ("mat", Refusal::BadMat.unless(self.mat.is_sound())),
            ("pieces", Refusal::TooManyPieces.unless(self.pieces.len() <= MOST_PIECES)),
            ("decks", Refusal::BadDeck.unless(self.decks.len() <= MOST_DECKS)),
        ];
        let own = own.into_iter().filter_map(|(field, check)| Some(top.field(field).fault(check.err()?.cause())));
        let mut field_faults = Vec::from_iter(own);
        for (index, piece) in self.pieces.iter().take(MOST_PIECES).enumerate() {
            let (at, figure) = (list.item(index), piece.rides.and_then(|id| self.pieces.get(usize::from(id.0))));
            field_faults
                .extend(piece.faults(self.mat, figure).map(|(field, fault)| at.field(field).fault(fault.cause())));
            field_faults
                .extend(piece.sheet.faults().map(|(field, fault)| at.field("sheet").field(field).fault(fault.cause())));
        }
        for (index, deck) in self.decks.iter().take(MOST_DECKS).enumerate() {
            let fault = deck.check(|id| usize::from(id.0) < self.pieces.len()).err();
            field_faults.extend(fault.map(|fault| top.field("decks").item(index).fault(fault.cause())));
        }
        field_faults
    }
}
