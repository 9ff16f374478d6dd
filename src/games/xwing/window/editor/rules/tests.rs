//! The rules tab, clicked and typed in.
