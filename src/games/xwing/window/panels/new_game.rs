//! Choosing the mission, the squads and the asteroids.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use egui::{Sides, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Document, Faults};
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::layout::{self, choice_row};
use rangeband_ui::{Button, Panel, Picture, Text, space};
use rangeband_xwing::{Faction, Force, Library, Mission, ScenarioFile, Side, Squad, Tournament, XWing};

use super::obstacle_picker;
use super::squad_builder::SquadCatalogue;
use crate::games::xwing::text;
use crate::games::xwing::window::pictures;
use crate::screens::force_builder::ForcePicker;
use crate::table::{GameStart, Seating, StartError};
use crate::window::Screen;
use crate::{scenarios, screens};

const ASTEROIDS: u8 = 6;
const TICK_BOX_WIDTH: f32 = 420.0;

const PICTURE: Vec2 = vec2(440.0, 236.0);
const SIGN: Vec2 = Vec2::splat(40.0);

type Picker = ForcePicker<SquadCatalogue>;

/// Kept from one game to the next, for a rematch.
#[derive(Resource, Default)]
pub struct Choices {
    /// A place in the shipped missions. The one after the last is the tournament game.
    mission: usize,
    /// The missions in which the player has changed whether there are asteroids.
    other_asteroids: Vec<usize>,
    has_no_clock: bool,
    is_picking: bool,
    /// By side: a squad, and the obstacles that have been chosen for it here.
    obstacles: [Option<(Squad, Vec<String>)>; 2],
}

impl Choices {
    fn mission(&self) -> &'static Mission {
        let library = Library::shipped();
        library.missions.get(self.mission).or(library.mission("dogfight")).expect("the standard game is shipped")
    }

    fn is_tournament(&self) -> bool {
        self.mission == Library::shipped().missions.len()
    }

    fn with_obstacles(&self, mut squads: [Squad; 2]) -> [Squad; 2] {
        for (squad, chosen) in squads.iter_mut().zip(&self.obstacles).filter(|_| self.is_tournament()) {
            match chosen {
                Some((listed, obstacles)) if listed == squad => squad.obstacles.clone_from(obstacles),
                _ => squad.set_obstacles(&squad.own_obstacles(Library::shipped()), Library::shipped()),
            }
        }
        squads
    }

    fn show_picker(&mut self, ctx: &egui::Context, listed: [Squad; 2]) {
        let mut squads = self.with_obstacles(listed.clone());
        self.is_picking = !obstacle_picker::show(ctx, &mut squads);
        self.obstacles = [0, 1].map(|side| Some((listed[side].clone(), squads[side].obstacles.clone())));
    }

    /// Each mission has a scenario of its own id, and one that prints its squads has a second for built ones.
    fn document(&self, is_printed: bool) -> Result<Document, Faults> {
        let mission = self.mission();
        let ending = if is_printed || printed(mission).is_none() { "" } else { "-100" };
        let id = if self.is_tournament() { "tournament".to_owned() } else { format!("{}{ending}", mission.id) };
        Ok(scenarios::find(id.as_ref())?.document)
    }

    /// The standard game has them, and so has a mission that is built round them.
    fn has_asteroids(&self) -> bool {
        (self.mission().asteroids > 0 || self.mission().deploys_by_skill())
            != self.other_asteroids.contains(&self.mission)
    }

    /// Where the scenario's own squads are among the ready-made ones.
    fn own_squads(&self) -> Result<[Option<usize>; 2], Faults> {
        let ScenarioFile { rebel, imperial, .. } = self.document(false)?.read()?;
        let ready_made = &Library::shipped().squads;
        Ok([rebel, imperial]
            .map(|force| ready_made.iter().position(|it| matches!(&force, Force::Ready(id) if *id == it.id))))
    }

    fn opening(&self, squads: [Squad; 2], is_printed: bool) -> Result<GameStart, Faults> {
        let document = self.document(is_printed)?;
        let [rebel, imperial] =
            self.with_obstacles(squads).map(|squad| if is_printed { Force::Printed } else { Force::Squad(squad) });
        let asteroids = Some(if self.has_asteroids() { ASTEROIDS } else { 0 });
        let mut file = ScenarioFile { rebel, imperial, asteroids, ..document.read()? };
        if let Some(rules) = file.tournament.as_mut().filter(|_| self.has_no_clock) {
            rules.minutes = 0;
        }
        let scenario = file.resolve(Library::shipped());
        scenario.and_then(GameStart::of_scenario::<XWing>).map_err(|field_faults| document.faults(field_faults))
    }
}

fn printed(mission: &Mission) -> Option<[Squad; 2]> {
    Some([mission.rebel.printed.clone()?, mission.imperial.printed.clone()?])
}

pub fn show_new_game(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut choices: ResMut<Choices>,
    mut picker: ResMut<Picker>,
    mut seating: ResMut<Seating>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
) {
    let factions = picker
        .forces()
        .map_or(Side::BOTH.map(Faction::usual_on), |squads| squads.map(|it| it.faction(&Library::shipped().cards)));
    let goal = if choices.is_tournament() {
        tr!("xw-goal-tournament")
    } else {
        text::mission_goal(choices.mission(), factions)
    };
    let squads = screens::show_page(&canvas, &mut next, &seating.title(&tr!("xw-menu-title")), &goal, |ui| {
        if show_missions(ui, &mut choices.mission) {
            picker.suggest(choices.own_squads().unwrap_or_default());
            picker.use_printed(printed(choices.mission()));
        }
        // The printed squads are small, and leave room to present the mission.
        if picker.uses_printed() {
            show_briefing(ui, choices.mission(), factions);
        }
        picker.show_sides(ui, &mut seating);
        let squads = picker.forces();
        let start = seating.start_button(tr!("force-start")).barred(squads.as_ref().err().cloned());
        let tick_boxes = |ui: &mut Ui| show_tick_boxes(ui, &mut choices, &mut picker);
        let is_started = Sides::new().shrink_left().show(ui, tick_boxes, |ui| seating.show_start(ui, start)).1;
        squads.ok().filter(|_| is_started)
    });
    if let Some(listed) = choices.is_picking.then(|| picker.forces().ok()).flatten() {
        choices.show_picker(&canvas.ctx, listed);
    }
    if let Some(squads) = squads {
        let opening = choices.opening(squads, picker.uses_printed());
        start_error.start_or_report(&mut commands, opening.map(|opening| opening.seating(&seating)));
    }
}

/// Says whether another was chosen.
fn show_missions(ui: &mut Ui, chosen: &mut usize) -> bool {
    let buttons = Library::shipped().missions.iter().map(|mission| {
        let first_line = mission.briefing.first().filter(|_| !mission.special_rules.is_empty());
        let sign = pictures::named(first_line.map_or("", |line| &line.picture), "xwing/lock");
        Button::new(tr!(&format!("name-{}", mission.id))).note(tr!(&format!("xw-new-note-{}", mission.id))).art(sign)
    });
    let tournament = Button::new(tr!("xs-page-tournament")).note(tr!("xw-new-note-tournament")).icon(icon::TROPHY);
    let is_changed = choice_row(ui, space::TALL_CONTROL, chosen, buttons.chain([tournament]).enumerate());
    ui.add_space(space::TINY);
    is_changed
}

fn show_briefing(ui: &mut Ui, mission: &Mission, factions: [Faction; 2]) {
    let mut mission = mission.clone();
    mission.use_printed_numbers();
    Panel::raised().show(ui, |ui| {
        layout::line(ui, PICTURE.y, |ui| {
            ui.add(Picture::new(pictures::of_mission(&mission), PICTURE));
            ui.add_space(space::LARGE);
            layout::column(ui, ui.available_width(), |ui| {
                ui.add(Text::title(tr!(&format!("name-{}", mission.id))));
                for (picture, words) in text::briefing(&mission, factions) {
                    layout::line(ui, space::TALL_CONTROL - space::TINY, |ui| {
                        ui.add(Picture::new(pictures::named(picture, "xwing/marker"), SIGN));
                        ui.add_space(space::SMALL);
                        ui.add(Text::body(words).rows(2));
                    });
                }
            });
        })
    });
    ui.add_space(space::TINY);
}

fn show_tournament_choices(ui: &mut Ui, choices: &mut Choices, picker: &Picker) {
    let mut is_clicked =
        |button: Button| ui.add(button.min_width(TICK_BOX_WIDTH).height(space::TALL_CONTROL)).clicked();
    let clock = Button::tick_box(tr!("xw-new-clock"), !choices.has_no_clock);
    choices.has_no_clock ^= is_clicked(clock.note(tr!("xw-new-clock-note", minutes = Tournament::default().minutes)));
    let obstacles = Button::new(tr!("xw-obstacles-open")).icon(icon::SHAPES).note(tr!("xw-new-obstacles-note"));
    choices.is_picking |= is_clicked(obstacles.barred(picker.forces().err()));
}

fn show_tick_boxes(ui: &mut Ui, choices: &mut Choices, picker: &mut Picker) {
    if choices.is_tournament() {
        return show_tournament_choices(ui, choices, picker);
    }
    let mut is_clicked = |id: &str, note: &str, is_ticked| {
        ui.add(
            Button::tick_box(tr!(id), is_ticked).note(tr!(note)).min_width(TICK_BOX_WIDTH).height(space::TALL_CONTROL),
        )
        .clicked()
    };
    let (mission, place) = (choices.mission(), choices.mission);
    if let Some(squads) = printed(mission)
        && is_clicked("xw-new-printed", "xw-new-printed-note", picker.uses_printed())
    {
        picker.use_printed((!picker.uses_printed()).then_some(squads));
    }
    let note = if mission.deploys_by_skill() { "xw-new-asteroids-standard" } else { "xw-new-asteroids-note" };
    if mission.asteroids == 0 && is_clicked("xw-new-asteroids", note, choices.has_asteroids()) {
        match choices.other_asteroids.iter().position(|&it| it == place) {
            Some(index) => _ = choices.other_asteroids.remove(index),
            None => choices.other_asteroids.push(place),
        }
    }
}
