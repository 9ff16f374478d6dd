//! A piece's printed figures, and its counters.

use egui::{Align, Color32, Layout, Response, Sense, Ui, Widget, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::limits::HIGHEST_COUNT;
use rangeband_free_table::{Counter, SheetChange};
use rangeband_text::{plain, tr};
use rangeband_ui::paint::{self, PipShape};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, SHIELD, TEXT, hex};
use rangeband_ui::{Button, Panel, Text, layout, space};

use crate::games::free_table::text::figure_name;

const ROW: f32 = 26.0;
const FIGURES_ACROSS: usize = 3;

fn colour(name: &str) -> Color32 {
    match name {
        "attack" | "combat" | "shooting" => DANGER,
        "agility" | "defence" => GOOD,
        "shields" | "protection" => SHIELD,
        "hull" | "life" => hex(0xF3E9D2),
        "skill" | "move" | "speed" => TEXT,
        _ => GOLD,
    }
}

/// Counters as pips, of which the lost ones are hollow. They narrow to fit their room.
pub struct Pips<'a> {
    pub counters: &'a [Counter],
    pub height: f32,
}

impl Widget for Pips<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), self.height), Sense::hover());
        let pips = |counter: &Counter| paint::Pips {
            shape: if counter.name == "shields" { PipShape::Shield } else { PipShape::Square },
            ink: colour(&counter.name),
            left: counter.value,
            most: counter.full,
        };
        paint::pips(ui.painter(), area, &Vec::from_iter(self.counters.iter().map(pips)));
        response.widget_info(|| {
            let each = self.counters.iter().map(|it| format!("{} {}", figure_name(&it.name), reading(it)));
            WidgetInfo::labeled(WidgetType::Label, true, rangeband_text::list(each))
        });
        response
    }
}

fn reading(&Counter { value, full, .. }: &Counter) -> String {
    if full > 0 { format!("{value}/{full}") } else { value.to_string() }
}

pub fn show_figures(ui: &mut Ui, figures: &[(String, String)]) {
    for row in figures.chunks(FIGURES_ACROSS) {
        layout::columns(ui, FIGURES_ACROSS, space::TINY, |place, ui| {
            let Some((name, value)) = row.get(place) else { return };
            Panel::well().margin(3.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.vertical_centered(|ui| {
                    ui.add(Text::subheading(plain(value)).colour(colour(name)));
                    ui.add(Text::small(figure_name(name)));
                });
            });
        });
    }
}

pub fn show(ui: &mut Ui, counters: &[Counter]) -> Option<SheetChange> {
    counters.iter().filter_map(|counter| layout::line(ui, ROW, |ui| show_counter(ui, counter))).last()
}

/// One that only counts can be taken away once it shows nothing.
fn show_counter(ui: &mut Ui, counter: &Counter) -> Option<SheetChange> {
    let (name, value) = (figure_name(&counter.name), counter.value);
    let slot = |ui: &mut Ui, width, layout, text: Text| {
        ui.allocate_ui_with_layout(vec2(width, ROW), layout, |ui| {
            ui.set_min_size(vec2(width, ROW));
            ui.add(text)
        });
    };
    slot(ui, 72.0, Layout::left_to_right(Align::Center), Text::label(&name));
    let changed = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let step = |sign, id: &str| Button::icon_only(sign, tr!(id, counter = &name)).height(ROW).repeats(true);
        let more = ui.add(step(icon::PLUS, "free-counter-more").enabled(value < HIGHEST_COUNT)).clicked();
        let middle = Layout::centered_and_justified(egui::Direction::LeftToRight);
        slot(ui, 40.0, middle, Text::strong(reading(counter)).colour(colour(&counter.name)));
        let fewer = match (value, counter.full) {
            (0, 0) => step(icon::X, "free-counter-remove").repeats(false),
            _ => step(icon::MINUS, "free-counter-fewer").enabled(value > 0),
        };
        let fewer = ui.add(fewer).clicked();
        ui.add(Pips { counters: std::slice::from_ref(counter), height: 12.0 });
        (more || fewer).then(|| if more { Some(value + 1) } else { value.checked_sub(1) })
    });
    changed.inner.map(|value| SheetChange::Counter(counter.name.clone(), value))
}
