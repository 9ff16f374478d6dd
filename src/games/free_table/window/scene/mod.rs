//! What lies on the mat: the entities that follow the view, and the marks that are drawn over them.

pub mod bands;
pub mod labels;
pub mod looks;
pub mod pieces;
pub mod riders;
pub mod templates;
