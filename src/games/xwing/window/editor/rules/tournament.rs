//! The tournament's rules, which any mission may be played by.

use egui::{Context, Ui};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{Force, Mission, ScenarioFile, Side, Squad, Tournament, fields};

use super::library;
use crate::games::xwing::window::panels::obstacle_picker;
use crate::table::editor::form::{self, wide};

fn squads(file: &ScenarioFile, mission: &Mission) -> Option<[Squad; 2]> {
    let [rebel, imperial] = Side::BOTH.map(|side| file.force(side).squad(side, mission, library()).ok());
    Some([rebel?, imperial?])
}

pub fn show(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission, is_picking: &mut bool) -> bool {
    let (before, mut is_played) = (file.tournament, file.tournament.is_some());
    if form::toggle(ui, &fields::TOURNAMENT, &mut is_played) {
        file.tournament = is_played.then(Tournament::default);
    }
    if let Some(rules) = &mut file.tournament {
        form::number(ui, &fields::MINUTES, &mut rules.minutes);
        form::toggle(ui, &fields::HALF_POINTS, &mut rules.half_points);
        form::toggle(ui, &fields::FINAL_SALVO, &mut rules.final_salvo);
        form::toggle(ui, &fields::OWN_OBSTACLES, &mut rules.obstacles);
    }
    if file.pools_obstacles() {
        let button = Button::new(tr!("xw-obstacles-open")).icon(icon::SHAPES).enabled(squads(file, mission).is_some());
        *is_picking |= ui.add(wide(button)).clicked();
        // A mission that is usually played with none would otherwise leave them all off the table.
        if before.is_none_or(|it| !it.obstacles) && file.positions.asteroids.is_empty() {
            (file.asteroids, file.positions.asteroid_shapes) = (None, Vec::new());
        }
    } else if before.is_some_and(|it| it.obstacles) && file.asteroids.is_none() {
        file.asteroids = Some(ScenarioFile { tournament: before, ..file.clone() }.usual_asteroids(mission));
    }
    file.tournament != before
}

/// Says whether the file was changed.
pub fn show_picker(ctx: &Context, file: &mut ScenarioFile, is_picking: &mut bool) -> bool {
    let mission = is_picking.then(|| file.mission_in_force(library())).flatten();
    let Some((before, mission)) = mission.and_then(|it| Some((squads(file, &it)?, it))) else { return false };
    let mut changed = before.clone();
    *is_picking = !obstacle_picker::show(ctx, &mut changed);
    for side in Side::BOTH.into_iter().filter(|side| changed[side.index()] != before[side.index()]) {
        file.set_force(side, Force::of(changed[side.index()].clone(), library()));
        file.positions.asteroid_shapes.clear();
        // A printed squad that is written out leaves the mission's numbers as they were.
        file.set_mission(library(), mission.clone());
    }
    changed != before
}
