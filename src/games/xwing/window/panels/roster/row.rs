//! One ship in a roster: on two lines beside its picture, or on one if the squad is large.

use egui::{
    Align, Align2, Color32, Layout, Painter, Pos2, Rect, Response, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2,
};
use egui_phosphor::regular as icon;
use rangeband_text::{name_of, sentence_case, tr};
use rangeband_ui::paint::{PipShape, Pips};
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, PANEL, RAISED, SHIELD, TEXT, mix};
use rangeband_ui::{art, clickable, layout, paint};
use rangeband_xwing::Ship;

use super::Roster;
use super::status::{Sign, Status};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::card::HULL;
use crate::games::xwing::window::panels::decide::move_chip;
use crate::games::xwing::window::{colour, number, pictures, tone};

const TALLEST: f32 = 46.0;
const LOWEST_WITH_TWO_LINES: f32 = 36.0;
const ONE_LINE: f32 = 22.0;

pub fn height_within(room: f32) -> f32 {
    if room >= LOWEST_WITH_TWO_LINES { room.min(TALLEST).floor() } else { room.clamp(ONE_LINE, 28.0).floor() }
}

pub fn show(ui: &mut Ui, roster: &Roster, ship: &Ship, height: f32) -> Response {
    let (view, rect, status) = (roster.view, layout::row(ui, height), roster.status(ship));
    let mut label = tr!("xw-card-of", ship = text::ship_name(view, ship.id));
    if let Some(status) = &status {
        label = tr!("summary", progress = label, next = &status.words);
    }
    let response = clickable(ui, rect, &label, true);
    if !ui.is_rect_visible(rect) {
        return response;
    }

    let is_pointed_at = response.hovered() || roster.hovered == Some(ship.id);
    let rim = match Some(ship.id) {
        id if id == roster.preview.focus.or(view.active) => Stroke::new(2.0, GOLD),
        id if id == roster.pinned => Stroke::new(2.0, TEXT),
        _ => Stroke::NONE,
    };
    let fill = if is_pointed_at { mix(RAISED, LINE, 0.6) } else { mix(PANEL, RAISED, 0.75) };
    ui.painter().rect(rect, height.min(36.0) / 4.0, fill, rim, StrokeKind::Inside);
    if height >= LOWEST_WITH_TWO_LINES {
        draw_two_lines(ui, rect, roster, ship, status);
    } else {
        draw_one_line(ui, rect, ship, status);
    }
    response
}

fn draw_two_lines(ui: &mut Ui, rect: Rect, roster: &Roster, ship: &Ship, status: Option<Status>) {
    let (view, reach) = (roster.view, (rect.height() / 4.0 - 1.0).min(10.0));
    let [top, bottom] = [-reach, reach].map(|down| rect.center().y + down);
    let (left, right) = (rect.left() + rect.height(), rect.right() - 6.0);
    let end = status.map_or(right, |status| draw_status(ui, pos2(right, bottom), &status, true));

    let (painter, picture) = (ui.painter(), pos2(rect.left() + rect.height() / 2.0, rect.center().y));
    let tint = if ship.is_in_play() { Color32::WHITE } else { Color32::from_gray(80) };
    art::draw_turned(painter, &pictures::of_ship(view, ship), picture, rect.height() - 8.0, 0.0, tint);
    if let Some(role) = roster.preview.role_of(view, ship) {
        art::draw(painter, pictures::of_marker(view, role), pos2(left - 12.0, bottom + 1.0), 19.0);
    }
    draw_name(painter, pos2(left, top), right, ship, 14.0);
    paint::pips(painter, Rect::from_x_y_ranges(left..=end - 5.0, bottom - 5.0..=bottom + 5.0), &life(ship));
}

fn draw_one_line(ui: &mut Ui, rect: Rect, ship: &Ship, status: Option<Status>) {
    let right = rect.right_center() - vec2(3.0, 0.0);
    let end = status.map_or(right.x, |status| draw_status(ui, right, &status, false));
    let (painter, left) = (ui.painter(), rect.left_center() + vec2(4.0, -1.5));
    draw_name(painter, left, end - 3.0, ship, 13.0);
    // Its life is a bar under its name, with a part for each point.
    let parts = |kind: Pips| (0..kind.most).map(move |point| if point < kind.left { kind.ink } else { LINE });
    let points = Vec::from_iter(life(ship).into_iter().flat_map(parts));
    let (start, pitch) = (pos2(left.x + 21.0, rect.bottom() - 5.0), (125.0 / points.len() as f32).min(11.0));
    for (ink, place) in points.into_iter().zip(0u16..) {
        let part = Rect::from_min_size(start + vec2(pitch * f32::from(place), 0.0), vec2(pitch * 0.82, 2.5));
        painter.rect_filled(part, 1, ink);
    }
}

fn draw_name(painter: &Painter, left: Pos2, right: f32, ship: &Ship, size: f32) {
    let (sign, is_gone) = (left + vec2(8.5, 0.0), !ship.is_in_play());
    let fill = if is_gone { mix(colour(ship.side), MUTED, 0.7) } else { colour(ship.side) };
    paint::emblem(painter, sign, 8.5, tone(ship.side), fill, Stroke::NONE);
    paint::text(painter, sign, Align2::CENTER_CENTER, &number(ship.id), theme::bold(12.0), INK);
    let (at, ink) = (left + vec2(21.0, 0.0), if is_gone { MUTED } else { TEXT });
    let fits =
        |name: &str| paint::line(painter, name, theme::medium(13.0), ink, f32::INFINITY).size().x <= right - at.x;
    let name =
        paint::line(painter, &shortened(name_of(&ship.pilot.name), fits), theme::medium(size), ink, right - at.x);
    let name = paint::put(painter, at, Align2::LEFT_CENTER, name);
    if ship.is_destroyed() {
        painter.hline(name.x_range(), at.y, Stroke::new(1.0, MUTED));
    }
}

/// "Gold Squadron Pilot" becomes "Gold Squadron", and then "Gold", until it fits.
fn shortened(mut name: String, fits: impl Fn(&str) -> bool) -> String {
    if fits(&name) {
        return name;
    }
    for spare in tr!("xw-spare-words").split('/').map(str::trim) {
        if let Some(rest) = name.strip_prefix(spare).or(name.strip_suffix(spare)).filter(|_| !fits(&name)) {
            name = sentence_case(rest.trim());
        }
    }
    name
}

/// It ends at `right`. Gives where it begins.
fn draw_status(ui: &mut Ui, right: Pos2, status: &Status, has_room: bool) -> f32 {
    let sign_before = |ui: &Ui, x: f32, sign| {
        paint::icon(ui.painter(), pos2(x - 9.0, right.y), sign, 15.0, status.ink);
        x - 18.0
    };
    let words = |ui: &Ui| match has_room {
        true => paint::text(ui.painter(), right, Align2::RIGHT_CENTER, &status.words, theme::medium(12.5), status.ink)
            .left(),
        false => right.x,
    };
    match status.sign {
        Sign::Words if has_room => words(ui),
        Sign::Words => {
            ui.painter().circle_filled(right - vec2(8.0, 0.0), 3.0, status.ink);
            right.x - 13.0
        }
        Sign::Pin => sign_before(ui, words(ui), icon::PUSH_PIN),
        Sign::HiddenDial => sign_before(ui, right.x, icon::EYE_SLASH),
        Sign::Dial(manoeuvre, colour, flees) => {
            let room = Align2::RIGHT_CENTER.anchor_size(right, vec2(60.0, 20.0));
            let mut chip = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Center)));
            move_chip(&mut chip, manoeuvre, colour);
            let left = chip.min_rect().left();
            if flees { sign_before(ui, left, icon::WARNING) } else { left }
        }
    }
}

/// Its hull, and then its shields.
pub fn life(ship: &Ship) -> [Pips; 2] {
    let pips = |shape, ink, left, most| Pips { shape, ink, left: if ship.is_destroyed() { 0 } else { left }, most };
    [
        pips(PipShape::Square, HULL, ship.hull, ship.max_hull),
        pips(PipShape::Shield, SHIELD, ship.shields, ship.max_shields),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_loses_its_plainest_words_first() {
        let within = |letters| shortened("Obsidian Squadron Pilot".into(), |name| name.len() <= letters);
        assert_eq!([30, 20, 10].map(within), ["Obsidian Squadron Pilot", "Obsidian Squadron", "Obsidian"]);
    }
}
