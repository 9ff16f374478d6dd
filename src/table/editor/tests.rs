//! The editor's undo, its keeping of files, and its panels.
