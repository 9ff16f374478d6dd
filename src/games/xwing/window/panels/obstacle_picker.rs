//! Choosing the three obstacles that each squad brings to a tournament game.

use egui::{Context, Ui};
use rangeband_text::tr;
use rangeband_ui::{Button, Card, Dialog, Text, art, layout, paint, space};
use rangeband_xwing::{Faction, Library, Side, Squad};

use crate::games::xwing::text;
use crate::games::xwing::window::colour;
use crate::games::xwing::window::scene::debris::shipped_obstacles;

const WIDTH: f32 = 860.0;
const ACROSS: usize = 9;
const PICTURE: f32 = 68.0;
/// In points to a millimetre. All are drawn to it, since size is what a player chooses by.
const SCALE: f32 = 0.66;

/// Changes the squads' obstacles, and says whether it was closed.
pub fn show(ctx: &Context, squads: &mut [Squad; 2]) -> bool {
    ask(ctx, &tr!("xw-obstacles-title"), |ui| show_sides(ui, squads))
}

/// As [`show`], for a squad that has no opponent yet.
pub fn show_for_one(ctx: &Context, squad: &mut Squad) -> bool {
    let faction = squad.faction(&Library::shipped().cards);
    let side = if faction == Faction::Imperial { Side::Second } else { Side::First };
    ask(ctx, &tr!("squad-obstacles-title"), |ui| show_squad(ui, side, &text::faction_name(faction), squad))
}

fn ask(ctx: &Context, title: &str, mut contents: impl FnMut(&mut Ui)) -> bool {
    let text = tr!("xw-obstacles-help");
    let (is_done, is_dismissed) = Dialog { title, text: &text, width: WIDTH }.show(ctx, |ui| {
        contents(ui);
        layout::button_column(ui, [((), Button::primary(tr!("xw-obstacles-done")))]).is_some()
    });
    is_done || is_dismissed
}

fn show_sides(ui: &mut Ui, squads: &mut [Squad; 2]) {
    let factions = squads.each_ref().map(|it| it.faction(&Library::shipped().cards));
    for (side, squad) in Side::BOTH.into_iter().zip(squads) {
        let name = text::name_of_side(factions, side);
        ui.add(Text::caption(tr!("squad-of-side", side = &name)).colour(colour(side)));
        show_squad(ui, side, &name, squad);
    }
}

fn show_squad(ui: &mut Ui, side: Side, name: &str, squad: &mut Squad) {
    let mut chosen = squad.own_obstacles(Library::shipped());
    // There are always three, so the one that was chosen first makes way.
    if let Some(place) = ui.push_id(side.index(), |ui| show_tiles(ui, (side, name), &chosen)).inner {
        chosen.remove(chosen.iter().position(|&it| it == place).unwrap_or(0));
        chosen.push(place);
        squad.set_obstacles(&chosen, Library::shipped());
    }
}

/// Gives the one that is clicked.
fn show_tiles(ui: &mut Ui, (side, name): (Side, &str), chosen: &[u8]) -> Option<u8> {
    let (all, mut clicked) = (Vec::from_iter(Library::shipped().tournament_obstacles()), None);
    ui.spacing_mut().item_spacing.y = space::TINY;
    for row in all.chunks(ACROSS) {
        layout::columns(ui, ACROSS, space::TINY, |nth, ui| {
            let Some(&(place, obstacle)) = row.get(nth) else { return };
            let (label, picture) =
                (text::shipped_obstacle_name(place.into()), &shipped_obstacles()[usize::from(place)]);
            let words = tr!("force-for-side", side = name, name = &label);
            let tile = Card::button(&words, true).tint(colour(side)).chosen(chosen.contains(&place)).margin(3.0);
            let draw = |ui: &mut Ui, _| {
                let middle = layout::row(ui, PICTURE).center();
                art::draw(ui.painter(), &picture.source, middle, picture.width * SCALE);
            };
            let response = ui.push_id(place, |ui| tile.show(ui, draw)).inner.response;
            paint::tooltip(&response, &label, &obstacle.id);
            clicked = clicked.or(response.clicked().then_some(place));
        });
    }
    clicked
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness};

    #[test]
    fn a_click_replaces_the_oldest_of_that_sides_three() {
        let library = Library::shipped();
        let mut squads = ["red-flight", "black-flight"].map(|id| library.squad(id).unwrap().squad.clone());
        squads[1].set_obstacles(&[0, 1, 2], library);
        let (before, screen) = (squads[0].clone(), &mut harness(squads, show_sides));
        for place in [0, 12] {
            click(screen, &tr!("force-for-side", side = "Imperial", name = text::shipped_obstacle_name(place)));
        }
        assert_eq!((&screen.state()[0], screen.state()[1].own_obstacles(library)), (&before, vec![2, 0, 12]));
    }
}
