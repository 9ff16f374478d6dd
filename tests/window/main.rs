//! The real window, played with real mouse and key events.
#![cfg(feature = "window")]

mod analysis;
mod boules;
mod building;
mod campaign;
mod clicks;
mod den_of_thieves;
mod desktop;
mod desktop_manners;
mod editor;
mod fair_play;
mod flying;
mod free_table;
mod keyboard;
mod kills;
mod later_cards;
mod learn;
mod mat;
mod miniatures;
mod mishaps;
mod missions;
mod monkey;
mod nothing_lost;
mod own_missions;
mod phones;
mod practice;
mod prisoners;
mod saved_games;
mod saves;
mod settings;
mod space_alert;
mod space_alert_solo;
mod starting;
mod true_answers;
mod variants;
mod xwing_position;
