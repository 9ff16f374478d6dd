//! A profile's figure: a part of the kit for each layer, and its paints.

use egui::{Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use rangeband_prisoners::{Back, Body, Both, Coat, Figure, Hand, Head, Legs, Library, Profile, Side, fields};
use rangeband_text::tr;
use rangeband_ui::theme::{LINE, SOFT, TEXT, WELL, hex};
use rangeband_ui::{Text, clickable, layout, space};

use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::table::editor::form::{self, CONTROL, Number};

const PORTRAIT: f32 = 100.0;
const SWATCH: f32 = 20.0;

/// The paints on offer for each of [`Figure::KEY_COLOURS`]. A file may have any other.
const PAINTS: [(&str, [u32; 8]); 6] = [
    ("cloth", [0x3580D6, 0x2A4E80, 0x3E8E5A, 0xB23A34, 0x7A4BA8, 0xD98A2B, 0xE6DFCC, 0x34363F]),
    ("trim", [0xE0B04A, 0xEAD9A8, 0xC7CDD6, 0xB23A34, 0x3E8E5A, 0x3580D6, 0x7A4BA8, 0x26262C]),
    ("metal", [0xB8C2CF, 0xE4E9F0, 0x7C8694, 0x454A55, 0xD4A84A, 0xA8703C, 0x8A4A32, 0x5E9488]),
    ("skin", [0xF0C9A8, 0xD9A37E, 0xA8704A, 0x6B432B, 0xB8452F, 0x7F9A5C, 0x9AA3AD, 0x4A3F4F]),
    ("leather", [0xC79A62, 0x94602F, 0x5E3B1E, 0x2E2622, 0x7A2E26, 0x4E5A38, 0x77726B, 0xD9CDB4]),
    ("glow", [0xFFB347, 0xFF5A36, 0xFFF0A8, 0x7DF09A, 0x62D8FF, 0x6C8CFF, 0xC48BFF, 0xFFFFFF]),
];

/// With every layer named, so that none comes from the figure that it would start from.
pub fn in_full(figure: Figure) -> Figure {
    Figure {
        legs: figure.legs.or(Some(Legs::Empty)),
        back: figure.back.or(Some(Back::Empty)),
        right: figure.right.or(Some(Hand::Empty)),
        left: figure.left.or(Some(Hand::Empty)),
        both: figure.both.or(Some(Both::Empty)),
        coat: figure.coat.or(Some(Coat::Empty)),
        ..figure
    }
}

/// On the base of each side.
pub fn show_portrait(ui: &mut Ui, profile: &Profile) {
    let row = layout::row(ui, PORTRAIT);
    ui.painter().rect_filled(row, 10, WELL);
    let (left, right) = row.split_left_right_at_fraction(0.5);
    for (side, half) in Side::BOTH.into_iter().zip([left, right]) {
        let miniature = Miniature { profile, side, life: Some(profile.life) };
        miniature.draw(ui.painter(), Disc::within(half.shrink(PORTRAIT * 0.19)), Color32::WHITE);
    }
}

pub fn show(ui: &mut Ui, profile: &mut Profile) {
    let before = in_full(Library::figure(profile));
    let mut figure = before.clone();
    ui.spacing_mut().item_spacing.y = space::TINY;
    show_part(ui, "body", &mut figure.body, Body::ALL);
    show_part(ui, "head", &mut figure.head, Head::ALL);
    let right = show_part(ui, "right", &mut figure.right, Hand::ALL);
    if right | show_part(ui, "left", &mut figure.left, Hand::ALL) {
        figure.both = Some(Both::Empty);
    }
    if show_part(ui, "both", &mut figure.both, Both::ALL) {
        let hand = Some(if figure.both == Some(Both::Empty) { Hand::Fist } else { Hand::Empty });
        (figure.right, figure.left) = (hand, hand);
    }
    show_part(ui, "back", &mut figure.back, Back::ALL);
    show_part(ui, "coat", &mut figure.coat, Coat::ALL);
    show_part(ui, "legs", &mut figure.legs, Legs::ALL);
    let mut size = figure.size.unwrap_or(100);
    if form::number(ui, &fields::FIGURE_SIZE, &mut size) {
        figure.size = Some(size);
    }
    let (colours, Figure { cloth, trim, metal, skin, leather, glow, .. }) = (figure.colours(), &mut figure);
    for ((paint, now), (id, offered)) in [cloth, trim, metal, skin, leather, glow].into_iter().zip(colours).zip(PAINTS)
    {
        if let Some(colour) = show_paint(ui, &tr!(&format!("pe-paint-{id}")), now, offered) {
            *paint = Some(format!("#{colour:06X}"));
        }
    }
    if figure != before {
        profile.figure = Some(figure.into());
    }
}

/// It steps through the parts, since the figure above shows them better than names would.
fn show_part<T: Copy + PartialEq>(ui: &mut Ui, id: &str, part: &mut Option<T>, all: &[T]) -> bool {
    let (name, mut number) =
        (tr!(&format!("pe-layer-{id}")), 1 + all.iter().position(|&it| Some(it) == *part).unwrap_or(0));
    let stepper = |ui: &mut Ui| Number::new(&name, 1.0, all.len() as f64).stepper(ui, 112.0, &mut number);
    let label = |ui: &mut Ui| ui.add(Text::label(&name).colour(SOFT));
    let is_changed = layout::line(ui, CONTROL, |ui| layout::ends(ui, label, stepper).1);
    if is_changed {
        *part = Some(all[number - 1]);
    }
    is_changed
}

fn show_paint(ui: &mut Ui, name: &str, now: u32, offered: [u32; 8]) -> Option<u32> {
    let swatches = |ui: &mut Ui| {
        let row = ui.allocate_space(vec2((SWATCH + 3.0) * offered.len() as f32, SWATCH)).1;
        let pressed = offered.into_iter().zip(0u8..).filter(|&(colour, nth)| {
            let rect =
                Rect::from_min_size(row.min + vec2(3.0 + (SWATCH + 3.0) * f32::from(nth), 0.0), [SWATCH; 2].into());
            let response = clickable(ui, rect, &tr!("editor-field-of-item", field = name, number = nth + 1), true);
            let rim = if colour == now || response.hovered() { Stroke::new(2.0, TEXT) } else { Stroke::new(1.0, LINE) };
            ui.painter().rect(rect, 6, hex(colour), rim, StrokeKind::Middle);
            response.clicked()
        });
        pressed.last().map(|(colour, _)| colour)
    };
    layout::line(ui, SWATCH + 2.0, |ui| layout::ends(ui, |ui| ui.add(Text::label(name).colour(SOFT)), swatches).1)
}
