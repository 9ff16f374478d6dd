//! X-Wing and its Den of Thieves mission.

mod words;
