//! The page's own words, which need no seat.

pub fn words() -> serde_json::Value {
    serde_json::json!({})
}
