//! Choosing a squad or a company to load, and its side.

use egui::{Context, ScrollArea, Ui};
use rangeband_free_table::View;
use rangeband_text::{Explanation, tr};
use rangeband_ui::layout::{self, button_row, choice_row};
use rangeband_ui::{Button, Dialog, space};

use crate::games::free_table::forces::{Force, Muster, SIDES};

const TALLEST_LIST: f32 = 440.0;

pub struct ForceList {
    title: String,
    forces: Vec<Force>,
    /// A place in [`SIDES`].
    side: usize,
}

impl ForceList {
    /// It offers the side that has fewer pieces in play.
    pub fn new(title: String, forces: Vec<Force>, view: &View) -> Self {
        let count =
            |side| view.pieces.iter().filter(|(_, it)| it.colour == side && !it.sheet.counters.is_empty()).count();
        Self { title, forces, side: usize::from(count(SIDES[1]) < count(SIDES[0])) }
    }

    /// Gives `Some` once it is closed, with the force's name and pieces if one was chosen.
    pub fn ask(&mut self, ctx: &Context) -> Option<Option<(String, Muster)>> {
        let dialog = Dialog { title: &self.title.clone(), text: &tr!("free-force-text"), width: 640.0 };
        let (answer, dismissed) = dialog.show(ctx, |ui| {
            let sides = ["free-force-near", "free-force-far"].map(|id| Button::new(tr!(id)));
            choice_row(ui, space::PANEL_CONTROL, &mut self.side, sides.into_iter().enumerate());
            let list = ScrollArea::vertical().max_height(TALLEST_LIST).min_scrolled_height(TALLEST_LIST);
            let chosen = list.show(ui, |ui| self.show_forces(ui)).inner;
            button_row(ui, space::CONTROL, [(None, Button::new(tr!("cancel")))]).or(chosen.map(Some))
        });
        answer.or(dismissed.then_some(None))
    }

    fn show_forces(&self, ui: &mut Ui) -> Option<(String, Muster)> {
        let mut chosen = None;
        for row in self.forces.chunks(2) {
            layout::columns(ui, 2, space::SMALL, |place, ui| {
                let Some(Force { name, note, musters }) = row.get(place) else { return };
                let reason =
                    |text: &String| Explanation { title: tr!("free-force-faulty"), text: text.clone(), rule: "" };
                let button = Button::new(name).note(note).barred(musters.as_ref().err().map(reason));
                if ui.add(button.height(space::TALL_CONTROL).min_width(f32::INFINITY)).clicked() {
                    chosen = musters.as_ref().ok().map(|musters| (name.clone(), musters[self.side].clone()));
                }
            });
        }
        chosen
    }
}
