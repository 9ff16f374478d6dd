//! The names by which commands and events point at things on the table.

use rangeband_core::{ids, two_sides};
use serde::Serialize;

two_sides!(South, North);

ids! {
    /// A place in `View::models`: the South company in its order, then the North one.
    ModelId
    /// A place in `View::cages`.
    CageId
    /// A place in `View::terrain`.
    TerrainId
    /// A place in `View::terrain_kinds`.
    TerrainKindId
    /// A ninth of the table, counted along each row from the south-west corner.
    SectorId
}

impl SectorId {
    /// How many sectors lie along each edge.
    pub(crate) const ACROSS: u8 = 3;
    pub const COUNT: usize = (Self::ACROSS * Self::ACROSS) as usize;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }
}

/// Anything that can be in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Blocker {
    Model(ModelId),
    Cage(CageId),
    Terrain(TerrainId),
}

/// Both companies must fit in a [`ModelSet`].
pub const MAX_COMPANY: u8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct ModelSet(u32);

impl ModelSet {
    pub const NONE: Self = Self(0);

    #[must_use]
    pub fn with(self, model: ModelId) -> Self {
        Self(self.0 | Self::bit(model))
    }

    #[must_use]
    pub(crate) fn without(self, model: ModelId) -> Self {
        Self(self.0 & !Self::bit(model))
    }

    pub fn contains(self, model: ModelId) -> bool {
        self.0 & Self::bit(model) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<ModelId> {
        (self.0 != 0).then(|| ModelId(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = ModelId> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&model| self = self.without(model)))
    }

    /// An id from a damaged save is simply in no set.
    fn bit(model: ModelId) -> u32 {
        1u32.checked_shl(model.0.into()).unwrap_or(0)
    }
}

impl FromIterator<ModelId> for ModelSet {
    fn from_iter<I: IntoIterator<Item = ModelId>>(models: I) -> Self {
        models.into_iter().fold(Self::NONE, Self::with)
    }
}
