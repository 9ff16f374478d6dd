//! The forms, clicked and typed in.
