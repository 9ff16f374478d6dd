//! The campaign's rules.
