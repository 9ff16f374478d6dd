//! The two squads, and who has initiative.

use egui::{Context, Ui};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::theme::DANGER;
use rangeband_ui::{Button, Text, layout, paint, space};
use rangeband_xwing::{Faction, Force, Mission, ScenarioFile, Side, Squad, fields};

use super::library;
use crate::games::xwing::text;
use crate::games::xwing::window::colour;
use crate::games::xwing::window::panels::squad_builder::SquadCatalogue;
use crate::screens::force_builder::{BuilderDialog, ForceCatalogue, show_member};
use crate::table::editor::form;

const MEMBER_HEIGHT: f32 = 40.0;

/// A squad that is open in the builder, and the file as it was before.
pub struct Building(Side, BuilderDialog<SquadCatalogue>, ScenarioFile);

fn squad_of(file: &ScenarioFile, mission: &Mission, side: Side) -> Option<Squad> {
    file.force(side).squad(side, mission, library()).ok()
}

pub fn factions(file: &ScenarioFile, mission: &Mission) -> [Faction; 2] {
    Side::BOTH
        .map(|side| squad_of(file, mission, side).map_or(Faction::usual_on(side), |it| it.faction(&library().cards)))
}

pub fn show(
    ui: &mut Ui,
    file: &mut ScenarioFile,
    mission: &Mission,
    own: &[Squad],
    building: &mut Option<Building>,
) -> bool {
    let names = Side::BOTH.map(|side| text::name_of_side(factions(file, mission), side));
    let usual = tr!(if mission.initiative.is_some() { "xs-initiative-mission" } else { "xs-initiative-cheaper" });
    let options = [(None, usual)].into_iter().chain(Side::BOTH.map(Some).into_iter().zip(names.clone()));
    let mut is_changed = form::choice(ui, &fields::INITIATIVE, &mut file.initiative, options);
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        is_changed |= ui.push_id(side.index(), |ui| show_side(ui, file, mission, (side, &name), own, building)).inner;
    }
    is_changed
}

fn show_side(
    ui: &mut Ui,
    file: &mut ScenarioFile,
    mission: &Mission,
    (side, name): (Side, &str),
    own: &[Squad],
    building: &mut Option<Building>,
) -> bool {
    let (field, title) = ([fields::REBEL, fields::IMPERIAL][side.index()], tr!("squad-of-side", side = name));
    let (squad, catalogue) = (squad_of(file, mission, side), SquadCatalogue::within(mission, [side]));
    let points = squad.as_ref().map_or(0, |squad| catalogue.points(squad));
    let cost = Text::small(tr!("xs-points-of", points = points, limit = catalogue.limit()));
    ui.add_space(space::TINY);
    let heading = ui.scope(|ui| {
        layout::heading(
            ui,
            Text::caption(&title).colour(colour(side)),
            if points > catalogue.limit() { cost.colour(DANGER) } else { cost },
        )
    });
    paint::tooltip(&heading.response, &tr!(field.message), &tr!(&format!("{}-help", field.message)));

    let mut force = file.force(side).clone();
    let (is_changed, builds) = layout::line(ui, form::CONTROL, |ui| {
        let (width, options) =
            (ui.available_width() - form::CONTROL - space::SMALL, offered(&force, mission, side, own));
        let is_changed = form::drop_down(ui, &title, width, &mut force, options);
        let build = Button::icon_only(icon::PENCIL_SIMPLE, tr!("xs-build", side = name)).height(form::CONTROL);
        (is_changed, ui.add(build).clicked())
    });
    form::faults(ui, field.path);
    for member in squad.iter().flat_map(|squad| catalogue.summary(squad, side.seat())) {
        show_member(ui, &member, MEMBER_HEIGHT);
    }
    if builds {
        let squad = squad.unwrap_or_else(|| SquadCatalogue::blank(side.index()));
        *building = Some(Building(side, BuilderDialog::new(catalogue, side.seat(), squad), file.clone()));
    }
    if is_changed {
        file.change_force(library(), side, force);
    }
    is_changed
}

/// What the file has comes first, then the player's own squads, then the ready-made ones of the side's usual faction.
fn offered(now: &Force, mission: &Mission, side: Side, own: &[Squad]) -> Vec<(Force, String)> {
    let mut ready = Vec::from_iter(&library().squads);
    ready.sort_by_key(|it| it.squad.faction != Some(Faction::usual_on(side)));
    let own = own.iter().cloned().map(Force::Squad);
    let mut forces = Vec::from_iter([Force::Printed].into_iter().chain(own));
    forces.extend(ready.into_iter().map(|it| Force::Ready(it.id.clone())));
    if !forces.contains(now) {
        forces.insert(0, now.clone());
    }
    let named = |force: Force| {
        let name = SquadCatalogue::title(&force.squad(side, mission, library()).ok()?);
        let words = if force == Force::Printed { tr!("xs-printed", name = name) } else { name };
        Some((force, words))
    };
    forces.into_iter().filter_map(named).collect()
}

/// A printed squad that is changed leaves the mission's numbers as they were.
fn take_built(file: &mut ScenarioFile, side: Side, squad: Squad) {
    if let Some(mission) =
        file.mission_in_force(library()).filter(|it| squad_of(file, it, side).as_ref() != Some(&squad))
    {
        file.change_force(library(), side, Force::of(squad, library()));
        file.set_mission(library(), mission);
    }
}

/// Each change goes into the file at once, so that none is lost.
pub fn show_builder(ctx: &Context, file: &mut ScenarioFile, building: &mut Option<Building>) -> bool {
    let Some(Building(side, dialog, before)) = building else { return false };
    let (changed, is_closed) = dialog.show(ctx);
    let is_changed = changed.is_some();
    if let Some(squad) = changed {
        // Its first change may have given the file a copy's name.
        *file = ScenarioFile { name: file.name.clone(), ..before.clone() };
        take_built(file, *side, squad);
    }
    building.take_if(|_| is_closed);
    is_changed
}
