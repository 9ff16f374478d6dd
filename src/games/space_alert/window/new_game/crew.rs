//! How many play, and which of them are people.

use bevy_egui::egui::{Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};
use rangeband_space_alert::{Briefing, MOST_CREW};

use super::super::Table;
use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::{Button, paint, seats};
use crate::table::{Purpose, Seating};
use crate::words::say;

/// The menu seats two sides. This seats a whole crew instead, once.
pub fn fill_seats(seating: &mut Seating, briefing: &mut Briefing) {
    if seating.players.len() != MOST_CREW {
        let crewmate = (seating.purpose == Purpose::Solo).then_some(Level::Strong);
        seating.players = (0..MOST_CREW).map(|seat| crewmate.filter(|_| seat > 0)).collect();
        if crewmate.is_some() {
            briefing.players = briefing.crew;
        }
    }
}

/// The seats of a game in play, for another try. Those that it lacks are like its last.
pub fn seating_like(table: &Table, briefing: &Briefing) -> Seating {
    let players = Vec::from_iter((0..MOST_CREW as u8).map(|seat| table.level(Seat(seat.min(briefing.players - 1)))));
    Seating { purpose: if players.iter().any(Option::is_some) { Purpose::Solo } else { Purpose::HotSeat }, players }
}

pub fn choose_crew(ui: &Ui, panel: Rect, briefing: &mut Briefing) {
    let mut room = paint::titled_panel(ui.painter(), panel, &say!("sa-crew"), "");
    let mut fifth = briefing.crew == 5 && briefing.players < 5;
    for (players, slot) in (1..=5).zip(paint::columns(paint::cut_top(&mut room, 76.0, 10.0), 5, 8.0)) {
        let androids = if players == 1 { 4 } else { (4 + u8::from(fifth)).saturating_sub(players) };
        let button =
            Button::new(say!("sa-new-players", players = players)).note(say!("sa-new-androids", androids = androids));
        if button.chosen(briefing.players == players).clicked(ui, slot) {
            briefing.players = players;
        }
    }
    let possible = (2..=4).contains(&briefing.players);
    let button = Button::new(say!("sa-new-fifth")).note(say!("sa-new-fifth-note")).enabled(possible);
    fifth ^= button.icon(if fifth { icon::CHECK_SQUARE } else { icon::SQUARE }).chosen(fifth).clicked(ui, room);
    briefing.crew = briefing.players.max(4 + u8::from(fifth && possible));
}

pub fn choose_seats(ui: &Ui, panel: Rect, briefing: &Briefing, seating: &mut Seating) {
    let players = &mut seating.players[..briefing.players.into()];
    let note = if players.iter().all(Option::is_some) { say!("sa-new-watch") } else { String::new() };
    let mut room = paint::titled_panel(ui.painter(), panel, &say!("players-title"), &note);
    let height = (room.height() + 4.0) / players.len().max(4) as f32 - 4.0;
    for (player, number) in players.iter_mut().zip(1..) {
        let row = paint::cut_top(&mut room, height, 4.0);
        let name = if briefing.is_solo() { say!("sa-crew") } else { say!("sa-member", number = number) };
        paint::text_within(ui.painter(), row.left_center() + vec2(4.0, 0.0), 72.0, &name, theme::bold(14.5), TEXT);
        seats::choose_player(ui, row.with_min_x(row.left() + 78.0), player);
    }
}

/// In the lab, one person lays every board.
pub fn choose_size(ui: &Ui, panel: Rect, briefing: &mut Briefing) {
    let mut room = paint::titled_panel(ui.painter(), panel, &say!("sa-crew"), "");
    for (crew, slot) in (4..=5).zip(paint::columns(paint::cut_top(&mut room, 66.0, 14.0), 2, 8.0)) {
        let button = Button::new(say!("sa-enter-crew", crew = crew)).note(say!("sa-lab-crew-note", crew = crew));
        if button.icon(icon::USERS).chosen(briefing.crew == crew).clicked(ui, slot) {
            (briefing.crew, briefing.players) = (crew, briefing.players.min(crew));
        }
    }
    let (at, width) = (room.min + vec2(4.0, 0.0), room.width() - 8.0);
    paint::block(ui.painter(), at, width, &say!("sa-lab-crew-help"), theme::regular(14.0), MUTED);
}
