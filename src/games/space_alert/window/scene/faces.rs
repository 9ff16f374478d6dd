//! What action cards look like, face up and face down.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Action, Element, Half, Station};
use rangeband_ui::theme::{self, GOLD, INK, LINE, PANEL, TEXT, hex, mix};
use rangeband_ui::{art, paint};

/// The colours of A, B and C, on the cards and in the ship.
pub const SYSTEMS: [Color32; 3] = [hex(0xFFB49C), hex(0x8CEEC4), hex(0xFFE08A)];
const BATTLEBOTS: Color32 = hex(0xD2C0FF);
const MOVEMENT: Color32 = hex(0xD5DDEE);
/// The zones' colours, dark enough for a pale card.
const RED_INK: Color32 = hex(0xB3243B);
const BLUE_INK: Color32 = hex(0x1360B8);

/// A card on a board, which shows only the half that counts.
pub fn draw(painter: &Painter, rect: Rect, action: Action) {
    draw_half(painter, rect, action);
    if action.is_heroic() {
        draw_star(painter, rect);
    }
}

/// The mark of a heroic card.
pub fn draw_star(painter: &Painter, card: Rect) {
    let at = card.right_top() + vec2(-4.0, 2.0);
    painter.circle(at, 7.0, INK, Stroke::new(1.0, GOLD));
    paint::icon(painter, at, icon::STAR, 11.0, GOLD);
}

pub fn draw_half(painter: &Painter, rect: Rect, action: Action) {
    let (fill, letter, picture, ink) = match action {
        Action::A | Action::HeroicA => (SYSTEMS[0], "A", "a", INK),
        Action::B | Action::HeroicB => (SYSTEMS[1], "B", "b", INK),
        Action::C => (SYSTEMS[2], "C", "c", INK),
        Action::Bots | Action::HeroicBots => (BATTLEBOTS, "", "battlebots", INK),
        Action::Red => (MOVEMENT, "", "red", RED_INK),
        Action::Blue => (MOVEMENT, "", "blue", BLUE_INK),
        Action::Lift | Action::To(_) => (MOVEMENT, "", "lift", INK),
    };
    let border =
        if action.is_heroic() { Stroke::new(2.5, hex(0xE8A317)) } else { Stroke::new(1.0, mix(fill, PANEL, 0.3)) };
    paint::surface(painter, rect, 6.0, [mix(fill, TEXT, 0.55), fill], border);
    let (picture, middle) = (format!("space-alert/action-{picture}"), rect.center());
    let large: f32 = if rect.size().min_elem() >= 42.0 {
        1.25
    } else if rect.height() < 24.0 {
        0.8
    } else {
        1.0
    };
    // From the middle to the picture. The letter is as far the other way.
    let apart = match rect.size() {
        size if size.y >= 46.0 && size.y > size.x => Some(vec2(0.0, 10.5)),
        size if size.x >= 38.0 => Some(vec2(8.5, 0.0)),
        _ => None,
    };
    match action {
        Action::To(station) => draw_destination(painter, rect, station),
        _ if letter.is_empty() => {
            art::draw_turned(painter, &picture, middle, (22.0 * large).min(rect.width() - 3.0), 0.0, ink)
        }
        _ => {
            let at = middle - apart.unwrap_or_default() * large;
            paint::text(painter, at, Align2::CENTER_CENTER, letter, theme::bold((17.0 * large).round()), ink);
            if let Some(apart) = apart {
                art::draw_turned(painter, &picture, middle + apart * large, 15.0 * large, 0.0, ink);
            }
        }
    }
}

/// A back in its seat's colour. On a board it shows which half counts (S-16).
pub fn draw_back(painter: &Painter, rect: Rect, colour: Color32, half: Option<Half>) {
    let rim = Stroke::new(1.0, mix(INK, colour, 0.7));
    paint::surface(painter, rect, 6.0, [mix(INK, colour, 0.42), mix(INK, colour, 0.2)], rim);
    let sign = match half {
        Some(Half::Action) => icon::RADIO_BUTTON,
        Some(Half::Movement) => icon::ARROWS_HORIZONTAL,
        None => {
            painter.rect_stroke(rect.shrink(4.0), 4, Stroke::new(1.0, mix(INK, colour, 0.5)), StrokeKind::Inside);
            icon::PLANET
        }
    };
    paint::icon(painter, rect.center(), sign, if rect.width() < 32.0 { 15.0 } else { 22.0 }, colour);
}

/// A plan of the ship, with one station filled in.
fn draw_destination(painter: &Painter, card: Rect, to: Station) {
    let cell = ((card.size() - vec2(8.0, 6.0)) / vec2(3.0, 2.0)).min(vec2(11.0, 11.0));
    for &station in Station::ALL {
        let place = vec2(station.zone().index() as f32 - 1.0, if station.is_upper() { -0.5 } else { 0.5 });
        let rect = Rect::from_center_size(card.center() + place * cell, cell).shrink(0.5);
        let fill = if station == to { [RED_INK, INK, BLUE_INK][to.zone().index()] } else { Color32::TRANSPARENT };
        painter.rect(rect, 1, fill, Stroke::new(0.8, LINE), StrokeKind::Inside);
    }
}
