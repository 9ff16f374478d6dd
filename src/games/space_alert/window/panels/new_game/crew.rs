//! How many play, and which of them are people.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};
use rangeband_space_alert::{MOST_CREW, PlanningSettings};
use rangeband_storage::settings;
use rangeband_text::tr;
use rangeband_ui::layout::{button_row, choice_row};
use rangeband_ui::{Button, Panel, Text, space};

use super::players;
use crate::games::space_alert::window::Table;
use crate::table::{PlayMode, Seating, player_choice};

/// The menu seats two sides. This seats a whole crew instead, once.
pub fn fill_seats(seating: &mut Seating, briefing: &mut PlanningSettings) {
    if seating.players.len() != MOST_CREW {
        let crewmate = (seating.mode == PlayMode::Solo).then_some(Level::Strong);
        seating.players = (0..MOST_CREW).map(|seat| crewmate.filter(|_| seat > 0)).collect();
        if crewmate.is_some() {
            briefing.players = briefing.crew;
        }
    }
}

/// The seats of a game in play, for another try. Those that it lacks are like its last.
pub fn seating_like(table: &Table, briefing: &PlanningSettings) -> Seating {
    let players = Vec::from_iter((0..MOST_CREW as u8).map(|seat| table.level(Seat(seat.min(briefing.players - 1)))));
    Seating {
        mode: if players.iter().any(Option::is_some) { PlayMode::Solo } else { PlayMode::HotSeat },
        players,
        real_table: false,
    }
}

pub fn choose_crew(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let mut has_fifth = briefing.crew == 5 && briefing.players < 5;
    let counts = (1..=5).map(|players| {
        let androids = if players == 1 { 4 } else { (4 + u8::from(has_fifth)).saturating_sub(players) };
        (
            players,
            Button::new(tr!("sa-new-players", players = players)).note(tr!("sa-new-androids", androids = androids)),
        )
    });
    let height = (ui.available_height() - space::SMALL) / 2.0;
    choice_row(ui, height, &mut briefing.players, counts);
    let is_possible = (2..=4).contains(&briefing.players);
    let fifth = Button::tick_box(tr!("sa-new-fifth"), has_fifth).note(tr!("sa-new-fifth-note")).enabled(is_possible);
    has_fifth ^= button_row(ui, height, [((), fifth)]).is_some();
    briefing.crew = briefing.players.max(4 + u8::from(has_fifth && is_possible));
}

pub fn choose_seats(ui: &mut Ui, briefing: &mut PlanningSettings, seating: &mut Seating) {
    if briefing.identities.len() != MOST_CREW {
        briefing.identities = players::recall(&settings::in_force().players);
    }
    let count = usize::from(briefing.players);
    let note = match () {
        () if seating.players[..count].iter().all(Option::is_some) => tr!("sa-new-watch"),
        () if briefing.is_solo() => String::new(),
        () => tr!("sa-new-names"),
    };
    Panel::raised().fill().titled(ui, &tr!("players-title"), &note, |ui| {
        ui.spacing_mut().item_spacing.y = space::TINY;
        let height = (ui.available_height() + space::TINY) / count.max(4) as f32 - space::TINY;
        if briefing.is_solo() {
            return player_choice::show_named(ui, height, (&tr!("sa-crew"), 96.0), &mut seating.players[0]);
        }
        (0..count).for_each(|seat| players::show_seat(ui, height, seat, &mut briefing.identities, seating));
    });
}

/// In the lab, one person lays every board.
pub fn choose_size(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let sizes = (4..=5).map(|crew| {
        (
            crew,
            Button::new(tr!("sa-enter-crew", crew = crew)).note(tr!("sa-lab-crew-note", crew = crew)).icon(icon::USERS),
        )
    });
    choice_row(ui, space::TALL_CONTROL, &mut briefing.crew, sizes);
    briefing.players = briefing.players.min(briefing.crew);
    ui.add(Text::note(tr!("sa-lab-crew-help")));
}
