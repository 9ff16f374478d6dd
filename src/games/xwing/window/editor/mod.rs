//! X-Wing in the editor: a tab for the position, and a tab for the scenario's rules.

pub mod position;
mod rules;

use bevy::prelude::IntoScheduleConfigs;
use rangeband_core::FieldPath;
use rangeband_xwing::{ScenarioFile, XWing};

use crate::table::editor::{EditorSystems, EditorUi};

impl EditorUi for XWing {
    fn name_part(file: &ScenarioFile, path: &FieldPath) -> Option<String> {
        position::name_part(file, path)
    }

    fn editor_systems() -> EditorSystems {
        EditorSystems {
            on_start: Some((position::on_start(), rules::reset).chain()),
            panels: (position::panels(), rules::show_rules, rules::shade_zones).chain(),
            marks: Some((rules::drag_zones, position::marks()).chain()),
        }
    }
}
