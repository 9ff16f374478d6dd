//! What lies on the mat: the entities that follow the view, and the marks that are drawn over them.

pub mod figures;
pub mod kit;
pub mod marks;
pub mod miniature;
pub mod pieces;
pub mod reach;
pub mod snapshot;
