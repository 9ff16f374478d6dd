//! What touches what, and where there is room.
//!
//! Contact and control zones come first, in this file. `sight` adds sight lines and targets, and `room` finds a free
//! spot. Nothing here needs a secret or judges a move: that is for `path`.

mod room;
mod sight;

use rangeband_geometry::{Circle, Point};

pub(crate) use self::room::{MARGIN, clamped, inset, nearest_room, rim_on_edges};
pub use self::sight::{Sight, SightLine, Target};
use crate::{Blocker, Cage, CageId, Model, ModelId, ModelSet, Refusal, Trait, View};

/// How many evenly spaced spots stand in for the whole rim of a cage or a base.
pub(crate) const BEARINGS: usize = 72;

pub(crate) fn rim_spots(rim: Circle) -> impl Iterator<Item = Point> {
    (0..BEARINGS).map(move |step| rim.rim_at(step as f64 * 360.0 / BEARINGS as f64))
}

impl View {
    /// The enemies whose bases touch this one, or all but touch it (P-5). A model on a cage is in contact with nothing.
    pub(crate) fn enemies_in_contact(&self, model: ModelId) -> ModelSet {
        let model = self.model(model).filter(|model| model.is_standing());
        model.map_or(ModelSet::NONE, |model| self.enemies_touching(model, model.at))
    }

    pub fn is_engaged(&self, model: ModelId) -> bool {
        !self.enemies_in_contact(model).is_empty()
    }

    /// The circle in which an enemy must stop or head for this model (P-26).
    /// An enemy enters it when any part of its base does.
    pub fn control_zone(&self, model: ModelId) -> Option<Circle> {
        let model = self.model(model)?;
        let has_one = model.is_standing() && !model.is_insignificant() && !self.is_engaged(model.id);
        has_one.then(|| model.base().grown(self.rules.control_zone))
    }

    /// An enemy that stops the cage's prisoner from being freed (P-M14).
    pub fn guard(&self, cage: CageId) -> Option<ModelId> {
        let cage = self.cage(cage)?;
        let guards = |model: &&Model| {
            model.is_standing() && !model.is_insignificant() && self.in_contact(model.base(), cage.circle)
        };
        self.models_of(cage.holds.other()).find(guards).map(|model| model.id)
    }

    /// Every base on the table itself, every cage and every impassable piece (P-17).
    pub fn solids(&self) -> impl Iterator<Item = (Blocker, Circle)> + Clone {
        self.obstacles(Trait::Impassable)
    }

    pub(crate) fn in_contact(&self, one: Circle, other: Circle) -> bool {
        one.is_within(self.rules.contact, other)
    }

    pub(crate) fn enemies_of(&self, model: &Model) -> impl Iterator<Item = &Model> + Clone {
        self.models_of(model.side.other()).filter(|enemy| enemy.is_standing())
    }

    pub(crate) fn enemies_touching(&self, model: &Model, at: Point) -> ModelSet {
        self.enemies_of(model)
            .filter(|enemy| self.in_contact(model.base_at(at), enemy.base()))
            .map(|it| it.id)
            .collect()
    }

    /// Whether a base may be set down here, whatever the way to it.
    pub(crate) fn check_room(&self, model: &Model, at: Point) -> Result<(), Refusal> {
        self.check_on_table(model, at)?;
        let overlaps = |&(thing, solid): &_| thing != Blocker::Model(model.id) && model.base_at(at).overlaps(solid);
        self.solids().find(overlaps).map_or(Ok(()), |(thing, _)| Err(Refusal::Overlaps { model: model.id, thing }))
    }

    pub(crate) fn check_on_table(&self, model: &Model, at: Point) -> Result<(), Refusal> {
        if !at.is_finite() {
            return Err(Refusal::NotANumber);
        }
        let on_table = self.rules.table().contains(&model.base_at(at).bounds());
        if on_table { Ok(()) } else { Err(Refusal::OffTable { model: model.id }) }
    }

    /// Exit spots all round a cage, with at least one in every opening that the model fits (P-M18).
    pub(crate) fn exit_spots(&self, model: &Model, cage: &Cage) -> Vec<Point> {
        let rims = [MARGIN, self.rules.contact - MARGIN].map(|gap| cage.circle.grown(model.radius + gap));
        let solids = self.solids().map(|(_, solid)| solid.grown(model.radius + MARGIN));
        let enemies = self.enemies_of(model).map(|it| it.base().grown(model.radius + self.rules.contact + MARGIN));
        let ends = solids.chain(enemies).flat_map(|wall| rims.map(|rim| rim.crossings(wall))).flatten().flatten();
        rim_spots(rims[0]).chain(ends).filter(|&spot| self.check_room(model, spot).is_ok()).collect()
    }

    /// Bases, cages, and the terrain that has this trait.
    fn obstacles(&self, what: Trait) -> impl Iterator<Item = (Blocker, Circle)> + Clone {
        let models = self.models.iter().filter(|it| it.is_standing()).map(|it| (Blocker::Model(it.id), it.base()));
        let cages = self.cages.iter().map(|cage| (Blocker::Cage(cage.id), cage.circle));
        let terrain = self.terrain.iter().filter(move |piece| piece.kind.is(what));
        models.chain(cages).chain(terrain.map(|piece| (Blocker::Terrain(piece.id), piece.circle)))
    }
}
