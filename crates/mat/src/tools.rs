//! The buttons that give a one-button mouse all that the keys and the other buttons do.

use bevy::prelude::{Res, ResMut, Resource};
use egui::{Key, Modifiers, Ui};
use egui_phosphor::regular as icon;
use rangeband_storage::settings::Control;
use rangeband_text::{Explanation, tr};
use rangeband_ui::Button;

use crate::camera::ZOOM_STEP;
use crate::{Canvas, Mat};

#[derive(Resource, Default)]
pub struct Tools {
    /// Whether the game should draw range bands and arcs.
    pub bands: bool,
    /// Why nothing may be measured just now.
    pub barred: Option<Explanation>,
    pub(super) ruler: bool,
}

impl Tools {
    /// Whether a click on the mat is for the ruler, and not for the game.
    pub fn has_the_mouse(&self) -> bool {
        self.ruler
    }

    /// Adds square buttons of this size to a row.
    pub fn show(&mut self, ui: &mut Ui, mat: &mut Mat, side: f32) {
        let tool = |sign, name: &str| Button::flat(sign, tr!(name)).help(tr!(&format!("{name}-help"))).height(side);
        let zooms = [(icon::MINUS, "tool-zoom-out", 1.0 / ZOOM_STEP), (icon::PLUS, "tool-zoom-in", ZOOM_STEP)];
        for (sign, name, factor) in zooms {
            if ui.add(tool(sign, name).repeats(true)).clicked() {
                mat.zoom_at(mat.clear.center(), factor);
            }
        }
        let measures = mat.surface.ruler.is_some();
        if measures && mat.is_fitted() {
            if ui.add(tool(icon::CORNERS_OUT, "tool-whole")).clicked() {
                mat.show_whole_table();
            }
        } else if ui.add(tool(icon::SCAN, "tool-fit").chosen(!mat.is_fitted()).enabled(!mat.is_fitted())).clicked() {
            mat.fit();
        }
        if !measures {
            return;
        }
        if ui.add(tool(icon::ARROW_CLOCKWISE, "tool-turn").repeats(true)).clicked() {
            mat.turn_to(mat.bottom().next());
        }
        let switches = [(icon::RULER, "tool-ruler", &mut self.ruler), (icon::TARGET, "tool-bands", &mut self.bands)];
        for (sign, name, is_on) in switches {
            *is_on ^= ui.add(tool(sign, name).chosen(*is_on).barred(self.barred.clone())).clicked();
        }
    }
}

pub fn read_tool_keys(canvas: Res<Canvas>, mat: Res<Mat>, mut tools: ResMut<Tools>) {
    tools.bands ^= mat.surface.ruler.is_some() && canvas.asked(Control::BANDS);
    if tools.ruler && canvas.pressed(Modifiers::NONE, Key::Escape) {
        tools.ruler = false;
    }
    if tools.barred.is_some() {
        (tools.bands, tools.ruler) = (false, false);
    }
}
