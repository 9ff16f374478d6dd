//! The rows of buttons that the decisions are made with.

use egui::Ui;
use rangeband_text::name_of;
use rangeband_ui::{Button, layout, space};
use rangeband_xwing::{Refusal, ShipId, View, XWing};

use crate::games::xwing::window::{number, tone};
use crate::narration::Narrator;

/// Barred choices are shown only to make up this many.
const TWO_ROWS: usize = 6;

/// Places in a list of buttons.
#[derive(Clone, Copy, Default)]
pub struct Pressed {
    pub hovered: Option<usize>,
    pub clicked: Option<usize>,
}

/// In as few rows as leave room for their words.
pub fn grid(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Pressed {
    let buttons = Vec::from_iter(buttons);
    let across = match buttons.len() {
        4 => 2,
        count @ ..=9 => count.min(3),
        _ => 4,
    };
    grid_of(ui, across, buttons)
}

pub fn grid_of(ui: &mut Ui, across: usize, buttons: impl IntoIterator<Item = Button>) -> Pressed {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(6.0);
    let responses = layout::button_grid(ui, across, buttons.into_iter().map(|it| it.height(space::PANEL_CONTROL)));
    Pressed {
        hovered: responses.iter().position(|it| it.hovered()),
        clicked: responses.iter().position(|it| it.clicked()),
    }
}

pub fn ship_button(view: &View, ship: ShipId) -> Button {
    Button::new(name_of(&view[ship].pilot.name)).badge(tone(view[ship].side), number(ship))
}

pub fn barred(button: Button, view: &View, refusal: Option<Refusal>) -> Button {
    button.barred(refusal.map(|refusal| XWing::explain(view, &refusal)))
}

/// Every legal choice, and as many of the nearest barred ones as keep the list low. They stay in their order.
pub fn worth_listing<T>(
    choices: Vec<T>,
    is_barred: impl Fn(&T) -> bool,
    distance: impl Fn(&T) -> Option<u32>,
) -> Vec<T> {
    let mut barred = Vec::from_iter((0..choices.len()).filter(|&place| is_barred(&choices[place])));
    barred.sort_by_key(|&place| distance(&choices[place]));
    let room = TWO_ROWS.saturating_sub(choices.len() - barred.len()).min(barred.len());
    choices.into_iter().enumerate().filter(|(place, _)| !barred[room..].contains(place)).map(|it| it.1).collect()
}
