//! The geometry, checked against worked examples and against Parry.

mod against_parry;
mod circles;
mod samples;
mod shapes;
mod templates;

#[track_caller]
fn assert_near(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
