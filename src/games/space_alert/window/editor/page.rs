//! The editor's column, for each of the things that a file can hold.

use egui::{Key, Modifiers, Pos2, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::FieldFault;
use rangeband_space_alert::{PlanningSettings, Round, ScenarioFile, TableGame, ThreatCard};
use rangeband_text::tr;
use rangeband_ui::{Button, Panel, Text, keys, layout, space};

use super::{Draft, EditorState, carrying, grid, inspector, settings, timeline, tray};
use crate::games::space_alert::window::panels::entry::{self, OpenDialog};

const TRAY_SHARE: f32 = 0.31;
/// With less height than this, the timeline's rows are lower.
const ROOMY: f32 = 600.0;
const LOWEST_THREATS: f32 = 160.0;

pub struct Page<'a> {
    pub state: &'a mut EditorState,
    pub asking: &'a mut OpenDialog,
    pub faults: &'a [FieldFault],
    /// Where the pointer is on the ship's diagram, while it is over the mat.
    pub on_mat: Option<Pos2>,
}

fn panel() -> Panel {
    Panel::raised().margin(space::SNUG)
}

impl Page<'_> {
    /// Gives what the prompt should say. The file stays as it is written unless something is changed.
    pub fn show(self, ui: &mut Ui, file: &mut ScenarioFile) -> String {
        ui.spacing_mut().item_spacing.y = space::SMALL;
        let before = match file.round() {
            Round::Planned(briefing) => briefing,
            Round::Table(table) => return self.show_table(ui, file, &table),
        };
        let mut briefing = before.clone();
        panel().show(ui, |ui| settings::show(ui, &mut briefing));
        let task = match briefing.soundtrack {
            Some(_) => self.show_soundtrack(ui, &mut briefing),
            None => show_random(ui, &mut briefing),
        };
        if briefing != before {
            // An official soundtrack that is changed becomes the scenario's own.
            if let Some((track, old)) = briefing.soundtrack.as_mut().zip(before.soundtrack)
                && track.id == old.id
                && track.timeline != old.timeline
            {
                track.id.clear();
            }
            file.set_briefing(&briefing);
        }
        task
    }

    fn show_soundtrack(self, ui: &mut Ui, briefing: &mut PlanningSettings) -> String {
        let Some(track) = &mut briefing.soundtrack else { return String::new() };
        // Undo may have taken it away.
        self.state.selected.take_if(|&mut cue| track.timeline.time(cue).is_none());
        let draft = &mut Draft { timeline: &mut track.timeline, state: self.state, faults: self.faults };
        let row = if ui.available_height() < ROOMY { 27.0 } else { 32.0 };
        let below = timeline::height(row) + space::SMALL + inspector::HEIGHT;
        let height =
            (ui.available_height() - below - 4.0 * space::SNUG - space::SMALL - 1.0).floor().max(LOWEST_THREATS);
        let (cells, tray) = panel().show(ui, |ui| {
            layout::line(ui, height, |ui| {
                let width = (ui.available_width() * (1.0 - TRAY_SHARE)).floor() - space::SMALL;
                let cells = layout::column(ui, width, |ui| grid::show(ui, draft, &mut briefing.trajectories));
                (cells, layout::column(ui, ui.available_width(), |ui| tray::show(ui, draft)))
            })
        });
        panel().show(ui, |ui| {
            timeline::show(ui, draft, row);
            inspector::show(ui, draft);
        });
        carrying::carry_threat(ui.ctx(), draft, &cells, tray, self.on_mat);
        if let Some(cue) = draft.state.selected.filter(|_| draft.state.carried.is_none())
            && keys::are_free(ui.ctx())
            && keys::take_press(ui.ctx(), Modifiers::NONE, Key::Delete)
        {
            draft.remove(cue);
        }
        tr!("sa-edit-prompt")
    }

    fn show_table(self, ui: &mut Ui, file: &mut ScenarioFile, before: &TableGame) -> String {
        let (mut table, cards) = (before.clone(), ThreatCard::base_game());
        let onward = Button::new(tr!("sa-edit-add-timeline")).icon(icon::TIMER).help(tr!("sa-edit-add-timeline-help"));
        let wants_timeline = panel().show(ui, |ui| entry::show_settings(ui, &mut table, self.asking, onward));
        entry::show_tokens(ui, cards, &mut table, self.asking);
        panel().show(ui, |ui| ui.add(Text::body(tr!("sa-edit-table-note"))));
        if wants_timeline {
            *file = ScenarioFile::of_mission(file.name.clone(), &table.mission(cards), table.crew.len());
        } else if table != *before {
            file.set_table(&table);
        }
        tr!("sa-edit-prompt-table")
    }
}

fn show_random(ui: &mut Ui, briefing: &mut PlanningSettings) -> String {
    if let Some(boards) = &mut briefing.trajectories {
        panel().show(ui, |ui| entry::choose_trajectories(ui, boards));
    }
    Panel::raised().titled(ui, &tr!("sa-edit-timeline"), "", |ui| {
        ui.add(Text::body(tr!("sa-edit-random-note")));
        if ui.add(Button::new(tr!("sa-edit-deal")).icon(icon::DICE_FIVE)).clicked() {
            briefing.soundtrack = Some(settings::own_soundtrack(briefing));
        }
    });
    tr!("sa-edit-prompt-random")
}
