//! A piece's printed figures, and its counters.

use egui::{Align, Color32, Layout, Response, Sense, Shape, Stroke, Ui, Widget, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::limits::HIGHEST_COUNT;
use rangeband_free_table::{Counter, SheetChange};
use rangeband_text::{plain, tr};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, SHIELD, TEXT, hex};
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
        let pips = self.counters.iter().flat_map(|it| (0..it.full.max(it.value)).map(move |pip| (it, pip < it.value)));
        let pitch = (area.width() / pips.clone().count().max(1) as f32).min(self.height);
        for (place, (counter, is_full)) in pips.enumerate() {
            let (corner, ink) = (area.min + vec2(pitch * place as f32, 0.0), colour(&counter.name));
            let outline: &[(f32, f32)] = match counter.name.as_str() {
                "shields" => &[(0.0, 0.0), (1.0, 0.0), (1.0, 0.55), (0.5, 1.0), (0.0, 0.55)],
                _ => &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
            };
            let points = outline.iter().map(|&(x, y)| corner + vec2(x * pitch * 0.66, y * self.height)).collect();
            let (fill, rim) = if is_full { (ink, ink) } else { (Color32::TRANSPARENT, MUTED.gamma_multiply(0.7)) };
            ui.painter().add(Shape::convex_polygon(points, fill, Stroke::new(1.0, rim)));
        }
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
