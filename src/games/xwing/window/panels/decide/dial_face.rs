//! A dial as a grid of manoeuvres.

use egui::{Align2, Color32, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, RAISED, TEXT, WELL, mix};
use rangeband_ui::{art, clickable, paint};
use rangeband_xwing::{Bearing, Colour, DialOption, Manoeuvre, ShipId, View};

use crate::games::xwing::text;
use crate::games::xwing::window::preview::{DialPointer, Preview};

const ROW: f32 = 26.0;
const GAP: f32 = 3.0;
const MARGIN: f32 = 5.0;
/// The room for the speeds, at the left.
const SPEEDS: f32 = 20.0;

pub fn bearing_art(bearing: Bearing) -> &'static str {
    match bearing {
        Bearing::TurnLeft => "xwing/move-turn-left",
        Bearing::BankLeft => "xwing/move-bank-left",
        Bearing::Straight => "xwing/move-straight",
        Bearing::BankRight => "xwing/move-bank-right",
        Bearing::TurnRight => "xwing/move-turn-right",
        Bearing::Koiogran => "xwing/move-koiogran",
        Bearing::Stop => "xwing/move-stop",
        Bearing::SegnorLeft | Bearing::TightSegnorLeft => "xwing/move-segnor-left",
        Bearing::SegnorRight | Bearing::TightSegnorRight => "xwing/move-segnor-right",
        Bearing::TallonLeft | Bearing::WideTallonLeft => "xwing/move-tallon-left",
        Bearing::TallonRight | Bearing::WideTallonRight => "xwing/move-tallon-right",
        Bearing::ReverseLeft => "xwing/move-reverse-left",
        Bearing::Reverse => "xwing/move-reverse",
        Bearing::ReverseRight => "xwing/move-reverse-right",
    }
}

pub fn ink(colour: Colour) -> Color32 {
    match colour {
        Colour::Green => GOOD,
        Colour::White => TEXT,
        Colour::Red => DANGER,
    }
}

/// Green is a pill, white a square and red is pointed, so that colour is never alone.
pub fn draw_shape(painter: &Painter, rect: Rect, colour: Colour, fill: Color32, stroke: Stroke) {
    if colour == Colour::Red {
        let inner = rect.shrink2(vec2(rect.height() * 0.3, 0.5));
        let corners = [
            inner.left_top(),
            inner.right_top(),
            rect.right_center(),
            inner.right_bottom(),
            inner.left_bottom(),
            rect.left_center(),
        ];
        painter.add(Shape::convex_polygon(corners.into(), fill, stroke));
    } else {
        let corner = rect.height() / if colour == Colour::Green { 2.0 } else { 7.0 };
        painter.rect(rect, corner, fill, stroke, StrokeKind::Inside);
    }
}

/// Marks a move that would fly off the table.
pub fn strike_out(painter: &Painter, rect: Rect) {
    for stroke in [Stroke::new(4.0, INK), Stroke::new(2.0, DANGER)] {
        painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
    }
}

/// The column that a manoeuvre stands in. A stop stands under the straights, and so does reversing.
fn column(bearing: Bearing) -> Bearing {
    match bearing {
        Bearing::Stop | Bearing::Reverse => Bearing::Straight,
        Bearing::ReverseLeft => Bearing::BankLeft,
        Bearing::ReverseRight => Bearing::BankRight,
        other => other.counts_as(),
    }
}

/// The five plain columns, and any other that the dial has. With none, the Koiogran's stays, so that cells keep their size.
fn columns(options: &[DialOption]) -> Vec<Bearing> {
    use Bearing::*;
    let all = [
        TallonLeft,
        SegnorLeft,
        TurnLeft,
        BankLeft,
        Straight,
        BankRight,
        TurnRight,
        SegnorRight,
        TallonRight,
        Koiogran,
    ];
    let is_used = |it: &Bearing| {
        Bearing::PLAIN.contains(it) || options.iter().any(|option| column(option.manoeuvre.bearing) == *it)
    };
    let mut used = Vec::from_iter(all.into_iter().filter(is_used));
    used.extend((used.len() == Bearing::PLAIN.len()).then_some(Koiogran));
    used
}

/// Below 0 for reversing.
fn row(manoeuvre: Manoeuvre) -> i8 {
    manoeuvre.speed as i8 * if manoeuvre.bearing.is_reversed() { -1 } else { 1 }
}

/// From the top. Only a dial with a stop has a row for speed 0.
fn rows(options: &[DialOption]) -> Vec<i8> {
    let used = options.iter().map(|option| row(option.manoeuvre));
    let all = used.clone().min().unwrap_or(1).min(1)..=used.clone().max().unwrap_or(0);
    all.rev().filter(|&it| it != 0 || used.clone().any(|row| row == 0)).collect()
}

/// It is as wide as its room.
#[derive(Clone, Debug, Default)]
pub struct DialFace {
    pub options: Vec<DialOption>,
    /// Those that would fly off the table.
    pub fleeing: Vec<Manoeuvre>,
    /// What the dial is turned to.
    pub set: Option<Manoeuvre>,
    /// What the gold button would take.
    pub offered: Option<Manoeuvre>,
    /// Whether its manoeuvres are buttons.
    pub is_live: bool,
}

impl DialFace {
    /// A ship's dial in the colours that it has now, which both players may read.
    pub fn of_ship(view: &View, ship: ShipId) -> Self {
        let option = |manoeuvre| {
            let colour = view.colour(ship, manoeuvre)?;
            Some(DialOption {
                manoeuvre,
                colour,
                too_stressed: colour == Colour::Red && view.cannot_fly_red(&view[ship]),
            })
        };
        Self { options: view[ship].kind.dial.manoeuvres().filter_map(option).collect(), ..Self::default() }
    }

    pub fn height(&self) -> f32 {
        if self.options.is_empty() { 0.0 } else { ROW * rows(&self.options).len() as f32 - GAP + 2.0 * MARGIN }
    }

    pub fn show(&self, ui: &mut Ui) -> DialPointer {
        let mut pointer = DialPointer::default();
        if self.options.is_empty() {
            return pointer;
        }
        let (well, _) = ui.allocate_exact_size(vec2(ui.available_width(), self.height()), Sense::hover());
        ui.painter().rect_filled(well, 10, WELL);
        let columns = columns(&self.options);
        let pitch = (well.width() - 2.0 * MARGIN - SPEEDS + GAP) / columns.len() as f32;
        for (speed, down) in rows(&self.options).into_iter().zip(0u8..) {
            let start = well.min + vec2(MARGIN, MARGIN + ROW * f32::from(down));
            let figure = start + vec2(7.0, (ROW - GAP) / 2.0);
            paint::text(
                ui.painter(),
                figure,
                Align2::CENTER_CENTER,
                &speed.abs().to_string(),
                theme::medium(13.0),
                MUTED,
            );
            for (&bearing, across) in columns.iter().zip(0u8..) {
                let cell = Rect::from_min_size(
                    pos2(start.x + SPEEDS + pitch * f32::from(across), start.y),
                    vec2(pitch - GAP, ROW - GAP),
                );
                let is_here = |it: Manoeuvre| (row(it), column(it.bearing)) == (speed, bearing);
                match self.options.iter().find(|option| is_here(option.manoeuvre)) {
                    Some(option) => self.show_cell(ui, cell, option, &mut pointer),
                    None => _ = ui.painter().circle_filled(cell.center(), 1.2, mix(LINE, MUTED, 0.2)),
                }
            }
        }
        pointer
    }

    fn show_cell(&self, ui: &Ui, cell: Rect, option: &DialOption, pointer: &mut DialPointer) {
        let (manoeuvre, mut is_hovered) = (Some(option.manoeuvre), false);
        let flees = self.fleeing.contains(&option.manoeuvre);
        if self.is_live {
            let name = sentence_case(&text::manoeuvre_name(option.manoeuvre));
            let response = clickable(ui, cell, &name, true);
            let help = if flees { tr!("xw-warn-flees") } else { text::colour_help(option.colour) };
            paint::tooltip(&response, &name, &help);
            is_hovered = response.hovered();
            pointer.hovered = pointer.hovered.or(manoeuvre.filter(|_| is_hovered));
            pointer.clicked = pointer.clicked.or(manoeuvre.filter(|_| response.clicked()));
        }
        let bright = ink(option.colour).gamma_multiply(if option.too_stressed { 0.5 } else { 1.0 });
        let (tint, rim) = match option.colour {
            Colour::White => (theme::hex(0x8FA8E0), mix(LINE, MUTED, 0.45)),
            _ => (bright, bright),
        };
        let is_lit = self.set.or(self.offered) == manoeuvre;
        let fill = if is_lit { bright } else { mix(RAISED, tint, if is_hovered { 0.4 } else { 0.13 }) };
        let stroke = if self.offered == manoeuvre { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, rim) };
        draw_shape(ui.painter(), cell, option.colour, fill, stroke);
        let arrow = if is_lit { INK } else { bright };
        art::draw_turned(ui.painter(), bearing_art(option.manoeuvre.bearing), cell.center(), 18.0, 0.0, arrow);
        if flees {
            strike_out(ui.painter(), cell.shrink2(vec2(4.0, 2.0)));
        }
    }
}

/// The dial for a ship's card. It can be turned while that ship is being planned, and is only to be read otherwise.
pub fn dial_of(view: &View, preview: &Preview, ship: ShipId) -> DialFace {
    match &preview.dial {
        Some((planned, face)) if *planned == ship => face.clone(),
        _ => DialFace::of_ship(view, ship),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{can_press, click, harness};

    fn face(is_live: bool) -> DialFace {
        let option = |bearing, speed| DialOption {
            manoeuvre: Manoeuvre::new(bearing, speed),
            colour: Colour::White,
            too_stressed: false,
        };
        let options = vec![option(Bearing::BankLeft, 2), option(Bearing::Straight, 3), option(Bearing::Stop, 0)];
        DialFace { options, is_live, ..DialFace::default() }
    }

    #[test]
    fn a_live_dial_gives_the_manoeuvre_that_is_clicked_and_has_no_other() {
        let mut dial = harness(Vec::new(), |ui, clicked| clicked.extend(face(true).show(ui).clicked));
        click(&mut dial, "Left bank 2");
        assert_eq!(*dial.state(), [Manoeuvre::new(Bearing::BankLeft, 2)]);
        assert!(can_press(&dial, "Straight 3") && !can_press(&dial, "Straight 2"));
    }

    #[test]
    fn every_shipped_dial_gives_each_manoeuvre_a_cell_of_its_own_in_a_grid_of_at_most_eight_by_five() {
        for ship in &rangeband_xwing::Library::shipped().cards.ships {
            let option = |&(manoeuvre, colour): &_| DialOption { manoeuvre, colour, too_stressed: false };
            let options = Vec::from_iter(ship.dial.printed().iter().map(option));
            let (rows, columns) = (rows(&options), columns(&options));
            let cells = options.iter().map(|it| (row(it.manoeuvre), column(it.manoeuvre.bearing)));
            let cells = std::collections::BTreeSet::from_iter(
                cells.filter(|it| rows.contains(&it.0) && columns.contains(&it.1)),
            );
            assert!(cells.len() == options.len() && rows.len() <= 5 && columns.len() <= 8, "{}", ship.id);
        }
    }

    #[test]
    fn a_dial_that_is_only_to_be_read_has_no_buttons() {
        assert!(!can_press(&harness((), |ui, ()| _ = face(false).show(ui)), "Left bank 2"));
    }
}
