//! The rules of X-Wing and its Den of Thieves mission.
