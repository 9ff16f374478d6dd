//! What lies on the mat: the entities that follow the view, and the marks that are drawn over them.

pub mod camera;
pub mod crowd;
pub mod facing;
pub mod kit;
pub mod marks;
pub mod miniature;
pub mod pieces;
pub mod reach;
pub mod snapshot;
pub mod tokens;
