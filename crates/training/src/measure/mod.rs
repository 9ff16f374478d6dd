//! The coach's figures in docs/developer/performance.md. Each function gives one line to print.

pub mod calibration;
pub mod earlier;
pub mod lab;
pub mod players;
pub mod review;
