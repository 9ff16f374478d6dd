//! Poses, shapes, range bands and templates.
