//! Obstacles, and the objects of a mission.

use std::sync::Arc;

use rangeband_geometry::{Outline, Pose};
use serde::{Deserialize, Serialize};

use crate::{AsteroidId, ObjectId, ObjectKind, ObstacleKind, View};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Object {
    pub id: ObjectId,
    /// A place in the mission's objects.
    pub kind: u8,
    /// About its own centre.
    pub shape: Arc<Outline>,
    pub(crate) radius: f64,
    /// `None` unless it is on the table.
    pub pose: Option<Pose>,
    pub state: ObjectState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ObjectState {
    Waiting,
    OnTable,
    Taken,
    Escaped,
}

/// An obstacle of any kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Asteroid {
    pub id: AsteroidId,
    pub kind: ObstacleKind,
    /// About its own centre.
    pub shape: Arc<Outline>,
    pub(crate) radius: f64,
    pub pose: Option<Pose>,
    /// The shape where it lies on the table.
    pub outline: Option<Arc<Outline>>,
}

/// From its centre to its farthest corner.
fn radius(shape: &Outline) -> f64 {
    shape.points().iter().map(|corner| corner.length()).fold(0.0, f64::max)
}

impl Object {
    pub(crate) fn new(id: ObjectId, kind: u8, shape: Arc<Outline>) -> Self {
        Self { id, kind, radius: radius(&shape), shape, pose: None, state: ObjectState::Waiting }
    }
}

impl Asteroid {
    pub(crate) fn new(id: AsteroidId, kind: ObstacleKind, shape: Outline) -> Self {
        Self { id, kind, radius: radius(&shape), shape: Arc::new(shape), pose: None, outline: None }
    }
}

impl View {
    pub fn kind_of(&self, object: ObjectId) -> &ObjectKind {
        &self.mission.objects[usize::from(self.objects[object.index()].kind)]
    }

    pub fn objects_of(&self, kind: u8) -> impl Iterator<Item = &Object> + Clone {
        self.objects.iter().filter(move |it| it.kind == kind)
    }

    pub(crate) fn objects_named(&self, id: &str) -> impl Iterator<Item = &Object> + use<'_> {
        self.objects_of(self.mission.object_kind(id).unwrap_or(u8::MAX))
    }

    /// How many objects of a kind are in this state.
    pub fn objects_in(&self, kind: u8, state: ObjectState) -> u8 {
        self.objects_of(kind).filter(|it| it.state == state).count() as u8
    }
}
