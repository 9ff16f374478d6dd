//! The Scenario rules tab: the mission, and a page for each of its parts.

mod briefing;
mod forces;
mod numbers;
mod objects;
mod table;
#[cfg(test)]
mod tests;
mod tournament;
mod victories;
mod zone_form;
mod zone_marks;

use bevy::prelude::{Commands, Res, ResMut, Resource};
use egui::Ui;
use rangeband_core::{FieldFault, FieldPath};
use rangeband_mat::Canvas;
use rangeband_text::{Explanation, tr};
use rangeband_ui::{Text, layout, paint, space};
use rangeband_xwing::{Library, Limit, Mission, Rules, ScenarioFile, Squad, XWing, Zone, fields};

pub use self::zone_marks::{drag_zones, shade_zones};
use crate::games::xwing::window::panels::squad_builder::SquadCatalogue;
use crate::screens::force_builder;
use crate::table::editor::{Editor, Tab, form};
use crate::table::panels::TableLayout;

const MOST_ROWS: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Page {
    #[default]
    Forces,
    Table,
    Numbers,
    Zones,
    Objects,
    Tournament,
    Victories,
    Briefing,
}

#[derive(Resource, Default)]
pub struct RulesTab {
    page: Page,
    /// A place in the mission's zones.
    zone: Option<usize>,
    own_squads: Vec<Squad>,
    building: Option<forces::Building>,
    writing: Option<briefing::Writing>,
    /// Whether the squads' obstacles are being chosen.
    is_picking: bool,
}

/// The tab stays on its page while the scenario is tried out.
pub fn reset(mut commands: Commands, before: Option<Res<RulesTab>>) {
    let (page, own_squads) =
        (before.map(|it| it.page).unwrap_or_default(), force_builder::own_forces::<SquadCatalogue>());
    commands.insert_resource(RulesTab { page, own_squads, ..RulesTab::default() });
}

pub fn show_rules(
    canvas: Res<Canvas>,
    mut editor: ResMut<Editor<XWing>>,
    mut layout: ResMut<TableLayout>,
    mut tab: ResMut<RulesTab>,
) {
    if editor.tab() != Tab::Rules {
        return;
    }
    let mut file = editor.file().clone();
    let is_changed = editor.show_tab(&mut layout, Tab::Rules, |ui| tab.show(ui, &mut file, editor.faults()));
    if tab.show_dialogs(&canvas.ctx, &mut file) || is_changed == Some(true) {
        file.fit_positions(library());
        editor.change(|it| *it = file);
    }
    editor.hint(tr!(&format!("xs-prompt-{}", tab.page.id())));
}

fn library() -> &'static Library {
    Library::shipped()
}

/// The file is not yet checked, and its mission may be far too large to show, or have zones that cannot be worked out.
fn mission_of(file: &ScenarioFile) -> Option<Mission> {
    let is_plain = |zone: &Zone| {
        let strips = zone
            .limits
            .iter()
            .filter_map(|it| if let Limit::Within { edges, .. } = it { Some(edges.len()) } else { None });
        zone.limits.len() <= MOST_ROWS && (1..=MOST_ROWS).contains(&strips.fold(1, usize::saturating_mul))
    };
    file.mission_in_force(library()).filter(|it| {
        let zones = it.zones();
        [it.numbers.len(), it.objects.len(), it.token_ships.len(), it.victories.len(), zones.len()]
            .iter()
            .all(|&rows| rows <= MOST_ROWS)
            && zones.iter().all(is_plain)
    })
}

/// Shows a form of the mission, and takes what it changes into the file.
fn change_mission(file: &mut ScenarioFile, mission: &Mission, change: impl FnOnce(&mut Mission) -> bool) -> bool {
    let mut changed = mission.clone();
    change(&mut changed).then(|| file.set_mission(library(), changed)).is_some()
}

impl Page {
    const ROWS: [&[Self]; 3] = [
        &[Self::Forces, Self::Table, Self::Numbers],
        &[Self::Zones, Self::Objects, Self::Tournament],
        &[Self::Victories, Self::Briefing],
    ];

    fn id(self) -> &'static str {
        ["forces", "table", "numbers", "zones", "objects", "tournament", "victories", "briefing"][self as usize]
    }

    fn has_fault(self, faults: &[FieldFault]) -> bool {
        let paths: &[&str] = match self {
            Self::Forces => &["rebel", "imperial"],
            Self::Table => &["table", "asteroids"],
            Self::Numbers => &["mission", "dogfight", "rules.numbers", "rules.rounds"],
            Self::Zones => &["rules.setup", "rules.rebel.reinforcements", "rules.imperial.reinforcements"],
            Self::Objects => &["rules.objects", "rules.token_ships"],
            Self::Tournament => &["tournament"],
            Self::Victories => &["rules.victories"],
            Self::Briefing => &["rules.briefing"],
        };
        faults.iter().any(|fault| paths.iter().any(|path| fault.field_path.starts_with(&FieldPath::of(path, &[]))))
    }
}

impl RulesTab {
    /// Says whether the file was changed.
    fn show(&mut self, ui: &mut Ui, file: &mut ScenarioFile, faults: &[FieldFault]) -> bool {
        let mission = mission_of(file);
        let mut is_changed = choose_mission(ui, file, mission.as_ref());
        if let Some(mission) = if is_changed { mission_of(file) } else { mission } {
            self.choose_page(ui, &mission, faults);
            is_changed |= ui.push_id(self.page.id(), |ui| self.show_page(ui, file, &mission)).inner;
        }
        is_changed
    }

    fn choose_page(&mut self, ui: &mut Ui, mission: &Mission, faults: &[FieldFault]) {
        let has_objects = !mission.objects.is_empty() || !mission.token_ships.is_empty();
        if self.page == Page::Objects && !has_objects {
            self.page = Page::Numbers;
        }
        let button = |&page: &Page| {
            let name = tr!(&format!("xs-page-{}", page.id()));
            let none = || Explanation { title: name.clone(), text: tr!("xs-no-objects"), rule: "" };
            let button = form::page_button(name.clone(), page.has_fault(faults));
            (page, button.barred((page == Page::Objects && !has_objects).then(none)))
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(space::TINY);
            for row in Page::ROWS {
                layout::choice_row(ui, form::CONTROL, &mut self.page, row.iter().map(button));
            }
        });
    }

    fn show_page(&mut self, ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission) -> bool {
        match self.page {
            Page::Forces => forces::show(ui, file, mission, &self.own_squads, &mut self.building),
            Page::Table => table::show(ui, file, mission),
            Page::Numbers => numbers::show(ui, file, mission),
            Page::Zones => zone_form::show(ui, file, mission, &mut self.zone),
            Page::Objects => objects::show(ui, file, mission),
            Page::Tournament => tournament::show(ui, file, mission, &mut self.is_picking),
            Page::Victories => victories::show(ui, file, mission),
            Page::Briefing => {
                briefing::show(ui, file, mission, &mut self.writing);
                false
            }
        }
    }

    fn show_dialogs(&mut self, ctx: &egui::Context, file: &mut ScenarioFile) -> bool {
        forces::show_builder(ctx, file, &mut self.building)
            | briefing::show_dialog(ctx, file, &mut self.writing)
            | tournament::show_picker(ctx, file, &mut self.is_picking)
    }
}

/// `None` stands for the file's own mission.
fn choose_mission(ui: &mut Ui, file: &mut ScenarioFile, mission: Option<&Mission>) -> bool {
    let name = |mission: &Mission| tr!(&format!("name-{}", mission.id));
    let own = matches!(file.rules, Some(Rules::Own(_))).then(|| match mission.filter(|it| !it.id.is_empty()) {
        Some(shipped) => (None, tr!("xs-variant", name = name(shipped))),
        None => (None, tr!("xs-own-mission")),
    });
    let shipped = &library().missions;
    let mut chosen = shipped.iter().position(|it| own.is_none() && mission.is_some_and(|mission| mission.id == it.id));
    let options = own.into_iter().chain(shipped.iter().enumerate().map(|(place, it)| (Some(place), name(it))));
    let title = tr!(fields::RULES.message);
    let caption = ui.add(Text::caption(&title));
    paint::tooltip(&caption, &title, &tr!("xs-mission-help"));
    let is_changed = form::drop_down(ui, &title, f32::INFINITY, &mut chosen, options);
    if let Some(place) = chosen.filter(|_| is_changed) {
        file.choose_mission(library(), &shipped[place]);
    }
    is_changed
}
