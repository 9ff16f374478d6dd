//! The panel of the piece that is selected, or of the forces while none is.

use std::fmt::Debug;

use egui::{ScrollArea, Ui};
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Panel, space};

use crate::table::panels::{Dock, Floating, TableLayout};

pub fn show_inspector(
    layout: &mut TableLayout,
    dock: Dock,
    selected: Option<impl Debug>,
    contents: impl FnOnce(&mut Ui),
) {
    let panel = Floating::new("inspector", dock);
    let panel = if selected.is_some() { panel.on(Panel::raised().margin(space::SNUG).rim(GOLD)) } else { panel };
    layout.show(panel, |ui| {
        // The scroll bar gets room of its own, and each piece starts from the top.
        ui.spacing_mut().scroll.floating_allocated_width = space::SMALL;
        let area = ScrollArea::vertical().id_salt(format!("{selected:?}")).auto_shrink([false, true]);
        area.min_scrolled_height(0.0).show(ui, contents);
    });
}
