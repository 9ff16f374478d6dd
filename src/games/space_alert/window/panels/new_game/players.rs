//! The players' names and colours, which the settings keep for the next game.

use egui::{Popup, Stroke, Ui, Vec2};
use rangeband_space_alert::{Element, Identity, MOST_CREW, MemberId, PlanningSettings, SeatColour};
use rangeband_storage::settings::{self, Player, SettingsFile};
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOLD, LINE, RAISED, TEXT};
use rangeband_ui::{Field, Text, art, clickable, layout, paint, space};

use crate::games::space_alert::text;
use crate::table::{Seating, player_choice};

const NAME_WIDTH: f32 = 136.0;
const SWATCH: f32 = 34.0;

/// One for every seat. A colour that is unknown or taken gives way to the first that is free.
pub fn recall(kept: &[Player]) -> Vec<Identity> {
    let mut identities: Vec<Identity> = Vec::new();
    for seat in 0..MOST_CREW {
        let free = Vec::from_iter(
            SeatColour::ALL.iter().copied().filter(|&it| identities.iter().all(|taken| taken.colour != it)),
        );
        let colour = free.iter().find(|it| kept.get(seat).is_some_and(|player| player.colour == format!("{it:?}")));
        let name = kept.get(seat).map(|player| Identity::tidy(&player.name)).unwrap_or_default();
        identities.push(Identity { name, colour: *colour.unwrap_or(&free[0]) });
    }
    identities
}

/// The briefing that a game starts with. The computer goes by its role, and leaves a seat's name to the next person.
pub fn confirm(briefing: &PlanningSettings, seating: &Seating) -> PlanningSettings {
    remember(&briefing.identities);
    let mut briefing = briefing.clone();
    let seats = briefing.identities.iter_mut().zip(&seating.players);
    seats.filter(|(_, level)| level.is_some()).for_each(|(identity, _)| identity.name.clear());
    briefing.simplified()
}

fn remember(identities: &[Identity]) {
    let before = settings::in_force();
    if recall(&before.players) != identities {
        let mut after = before.clone();
        let player = |it: &Identity| Player { name: Identity::tidy(&it.name), colour: format!("{:?}", it.colour) };
        after.players = identities.iter().map(player).collect();
        after.put_in_force();
        // The save has the names in any case, and Settings tells of a file that cannot be written.
        _ = SettingsFile::at_home().change(&before, &after);
    }
}

/// A seat's colour, its name, and who plays it.
pub fn show_seat(ui: &mut Ui, height: f32, seat: usize, identities: &mut [Identity], seating: &mut Seating) {
    let role = text::role(MemberId(seat as u8));
    layout::line(ui, height, |ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        if let Some(colour) = choose_colour(ui, height.min(SWATCH), &role, identities[seat].colour) {
            // Whoever had it gets this seat's in exchange.
            let given_up = identities[seat].colour;
            identities.iter_mut().filter(|it| it.colour == colour).for_each(|it| it.colour = given_up);
            identities[seat].colour = colour;
        }
        layout::column(ui, NAME_WIDTH, |ui| {
            layout::line(ui, height, |ui| {
                if seating.players[seat].is_some() {
                    ui.add_space(space::SMALL);
                    return ui.add(Text::strong(&role));
                }
                let label = tr!("sa-name-of", role = &role);
                let field = Field::new(&label, &mut identities[seat].name, Identity::LONGEST_NAME);
                ui.add(field.hint(role.clone()).icon(egui_phosphor::regular::PENCIL_SIMPLE).compact())
            })
        });
        layout::column(ui, ui.available_width(), |ui| player_choice::show(ui, height, &mut seating.players[seat]));
    });
}

fn colour_name(colour: SeatColour) -> String {
    tr!("sa-colour", colour = format!("{colour:?}"))
}

fn show_pawn(ui: &mut Ui, side: f32, label: &str, colour: SeatColour, is_chosen: bool) -> egui::Response {
    let rect = ui.allocate_space(Vec2::splat(side)).1;
    let response = clickable(ui, rect, label, true);
    let rim =
        if is_chosen { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, if response.hovered() { TEXT } else { LINE }) };
    paint::surface(ui.painter(), rect, 9.0, [RAISED; 2], rim);
    art::draw_turned(ui.painter(), "space-alert/pawn", rect.center(), side - 6.0, 0.0, theme::hex(colour.rgb()));
    paint::tooltip(&response, label, "");
    response
}

fn choose_colour(ui: &mut Ui, side: f32, role: &str, now: SeatColour) -> Option<SeatColour> {
    let button = show_pawn(ui, side, &tr!("sa-colour-of", role = role, colour = colour_name(now)), now, false);
    let swatches = |ui: &mut Ui| {
        let clicked =
            SeatColour::ALL.iter().filter(|&&it| show_pawn(ui, SWATCH, &colour_name(it), it, it == now).clicked());
        clicked.last().copied()
    };
    let chosen = Popup::menu(&button).show(|ui| ui.horizontal(swatches).inner)?.inner;
    chosen.inspect(|_| Popup::close_all(ui.ctx()))
}

#[cfg(test)]
mod tests {
    use rangeband_space_alert::SeatColour::*;

    use super::*;
    use crate::screens::tests::{click, harness, type_into};

    #[test]
    fn a_colour_that_another_has_is_exchanged_and_a_long_name_stops_at_its_limit() {
        let mut seating = Seating { players: vec![None; MOST_CREW], ..Seating::default() };
        let screen = &mut harness(recall(&[]), move |ui, identities| {
            (0..3).for_each(|seat| show_seat(ui, 34.0, seat, identities, &mut seating));
        });
        type_into(screen, "Name for Comms", "Bartholomew the Great");
        click(screen, "Colour for Captain: Red");
        click(screen, "Yellow");
        assert_eq!(
            Vec::from_iter(screen.state().iter().map(|it| it.colour)),
            [Yellow, Green, Red, Purple, Cyan, Orange]
        );
        assert_eq!(screen.state()[1].name, "Bartholomew ");
    }

    #[test]
    fn whatever_the_settings_hold_no_two_seats_are_alike() {
        let kept = [("Ann\n", "Blue"), ("", "Blue"), ("Wolfgang_Amadeus_Mozart", "Plaid")];
        let found = recall(&kept.map(|(name, colour)| Player { name: name.into(), colour: colour.into() }));
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.colour)), [Blue, Red, Green, Yellow, Purple, Cyan]);
        assert_eq!((found[0].name.as_str(), found[2].name.len()), ("Ann", Identity::LONGEST_NAME));
    }
}
