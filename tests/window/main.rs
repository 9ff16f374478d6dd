//! The real window, played with real mouse and key events.
#![cfg(feature = "window")]

mod building;
mod den_of_thieves;
mod desktop;
mod free_table;
mod keyboard;
mod mat;
mod monkey;
mod practice;
mod prisoners;
mod saves;
mod settings;
mod space_alert;
mod space_alert_solo;
mod starting;
