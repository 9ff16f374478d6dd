//! A pilot's card.

use egui::{Align2, Color32, Rect, ScrollArea, Sense, Shape, Stroke, Ui, UiBuilder, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::{self, DANGER, GOOD, INK, MUTED, TEXT};
use rangeband_ui::{Button, Chip, art, paint};
use rangeband_xwing::{Card, CardRef, Ship, ShipState, Side, View};

use super::attached::Attached;
use super::figures;
use super::surface::{self, MARGIN};
use super::tokens::{self, Held};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::decide::DialFace;
use crate::games::xwing::window::preview::DialPointer;
use crate::games::xwing::window::{colour, number, pictures, tone};

/// The picture gives way to the rest of the card down to this height, with the name on it. Then the rest scrolls.
const SHORTEST_PICTURE: f32 = 108.0;
/// The two lines at the picture's foot.
const NAMES: f32 = 46.0;
const ROW_GAP: f32 = 3.0;
/// What is allowed for each two chips.
const CHIP_ROW: f32 = 27.0;
const WIDEST_SHIP: f32 = 230.0;
/// Clockwise from straight up, in radians.
const SHIP_TURN: f32 = 1.2;

pub struct PilotCard<'a> {
    pub view: &'a View,
    pub ship: &'a Ship,
    pub dial: DialFace,
    pub tokens: Vec<Held>,
    /// Whether it is there because of a click, and can be closed.
    pub is_kept: bool,
    /// The small card that is being read.
    pub read: Option<CardRef>,
}

pub struct Answer {
    pub rect: Rect,
    pub dial: DialPointer,
    pub hovered: Option<CardRef>,
    pub clicked: Option<CardRef>,
    pub is_closed: bool,
}

impl PilotCard<'_> {
    /// It fills its room.
    pub fn show(&self, ui: &mut Ui) -> Answer {
        let (rect, _) = ui.allocate_exact_size(ui.available_size().floor(), Sense::hover());
        ui.painter().add(surface::frame(rect, colour(self.ship.side)));
        let mut answer = Answer { rect, dial: DialPointer::default(), hovered: None, clicked: None, is_closed: false };

        // The height of the rest is known only once it has been laid out.
        let id = ui.id().with(("under-picture", self.ship.id));
        let known = ui.data(|data| data.get_temp(id)).unwrap_or(rect.height() * 0.6);
        let picture = rect.with_max_y(rect.top() + (rect.height() - known - MARGIN).floor().max(SHORTEST_PICTURE));
        self.show_picture(ui, picture);
        if self.is_kept {
            let corner = Rect::from_min_size(rect.right_top() + vec2(-54.0, 10.0), Vec2::splat(28.0));
            let close = Button::icon_only(icon::X, tr!("xw-card-close")).height(corner.height());
            answer.is_closed = ui.new_child(UiBuilder::new().max_rect(corner)).add(close).clicked();
        }

        let room = rect.shrink2(vec2(MARGIN, MARGIN - 2.0)).with_min_y(picture.bottom());
        // A scroll bar lies in the margin.
        let mut rest = ui.new_child(UiBuilder::new().max_rect(room.with_max_x(rect.right() - 4.0)));
        let area = ScrollArea::vertical().id_salt(self.ship.id).min_scrolled_height(0.0).auto_shrink([false, true]);
        let height = area.show(&mut rest, |ui| self.show_rest(ui, room.size(), &mut answer)).content_size.y;
        if (height - known).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, height));
            ui.ctx().request_repaint();
        }
        answer
    }

    fn show_printed(&self, ui: &mut Ui) {
        figures::show_figures(ui, self.ship);
        figures::show_actions(ui, self.ship);
        let pilot = self.ship.card_ref(Card::Pilot);
        let (ability, spent) = (text::card_text(self.view, pilot), self.view.spent(pilot));
        if !ability.is_empty() {
            let words = spent.map(|it| tr!("xw-detail", name = super::attached::spent_name(it), text = &ability));
            surface::show_on_ivory(ui, &words.unwrap_or(ability), spent.is_some());
        }
    }

    fn show_rest(&self, ui: &mut Ui, room: Vec2, answer: &mut Answer) {
        ui.set_max_width(room.x);
        let start = ui.cursor().top();
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        // A dial that is being set comes first if it would not be whole in its usual place.
        let id = ui.id().with("over-dial");
        let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let is_dial_first = self.dial.is_live && known + self.dial.height() > room.y + 1.0;
        if is_dial_first {
            answer.dial = self.dial.show(ui);
        }
        let top = ui.cursor().top();
        self.show_printed(ui);
        let height = ui.cursor().top() - top;
        if (height - known).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, height));
            ui.ctx().request_repaint();
        }
        if !is_dial_first {
            answer.dial = self.dial.show(ui);
        }
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        let (bought, acquired): (Vec<_>, Vec<_>) =
            Attached::all(self.view, self.ship).partition(|it| it.upgrade.is_some());
        let rows: f32 = acquired.iter().chain(&bought).map(|it| it.lay_out(ui, self.view, true).1 + ROW_GAP).sum();
        let above = ui.cursor().top() - start + CHIP_ROW * self.tokens.len().div_ceil(2) as f32;
        let has_room = SHORTEST_PICTURE + above + rows + MARGIN <= answer.rect.height();
        let mut show_rows = |ui: &mut Ui, rows: &[Attached]| {
            for attached in rows {
                let response = attached.show_row(ui, self.view, has_room, self.read == Some(attached.card));
                answer.hovered = answer.hovered.or(response.hovered().then_some(attached.card));
                answer.clicked = answer.clicked.or(response.clicked().then_some(attached.card));
            }
        };
        // What changes in play comes first, since the foot of a crowded card is out of sight.
        show_rows(ui, &acquired);
        tokens::show(ui, &self.tokens);
        show_rows(ui, &bought);
    }

    fn show_picture(&self, ui: &Ui, rect: Rect) {
        let (ship, painter) = (self.ship, ui.painter());
        let sky = if ship.side == Side::First { "cards/space-warm" } else { "cards/space-cool" };
        surface::backdrop(painter, rect, sky, Color32::WHITE);
        self.draw_ship(ui, rect);
        draw_pennant(ui, rect, ship.skill);

        let (line, name) = (rect.shrink2(vec2(MARGIN + 2.0, 0.0)), name_of(&ship.pilot.name));
        let at = line.left_bottom() - vec2(0.0, 34.0);
        paint::badge(painter, at + vec2(10.0, 0.0), tone(ship.side), &number(ship.id));
        let title = paint::line(painter, &name, theme::bold(20.0), TEXT, line.width() - 26.0);
        paint::put(painter, at + vec2(26.0, 0.0), Align2::LEFT_CENTER, title);
        let (kind, points) = match ship.has_a_dial() {
            true => (name_of(&ship.kind.name), tr!("xw-points", points = ship.cost())),
            false => (tr!("xw-token-ship"), String::new()),
        };
        let foot = line.bottom() - 13.0;
        let cost =
            paint::text(painter, pos2(line.right(), foot), Align2::RIGHT_CENTER, &points, theme::regular(13.5), MUTED);
        let kind_line = paint::line(painter, &kind, theme::regular(13.5), MUTED, cost.left() - line.left() - 8.0);
        paint::put(painter, pos2(line.left(), foot), Align2::LEFT_CENTER, kind_line);
        let label = tr!("xw-pilot-card", ship = text::ship_name(self.view, ship.id), kind = kind, skill = ship.skill);
        paint::describe(ui, rect, "pilot-card", &label);
    }

    fn draw_ship(&self, ui: &Ui, picture: Rect) {
        let (ship, painter) = (self.ship, ui.painter().with_clip_rect(picture.shrink(4.0)));
        let sky = picture.with_max_y(picture.bottom() - NAMES);
        let width = (sky.height() * 0.75 + 42.0).min(WIDEST_SHIP);
        // A small picture keeps to the right, clear of the name.
        let centre = sky.center() + vec2(8.0 + (WIDEST_SHIP - width) * 0.22, 4.0);
        if !ship.is_destroyed() {
            let behind = centre - Vec2::angled(SHIP_TURN - std::f32::consts::FRAC_PI_2) * width * 0.6;
            art::draw_turned(&painter, "cards/wake", behind, width, SHIP_TURN, colour(ship.side));
        }
        let tint = if ship.is_destroyed() { Color32::from_gray(90) } else { Color32::WHITE };
        art::draw_turned(&painter, &pictures::of_ship(self.view, ship), centre, width, SHIP_TURN, tint);
        let fate = match ship.state {
            ShipState::Destroyed => Chip::bright(tr!("xw-status-destroyed"), DANGER),
            ShipState::Escaped => Chip::bright(tr!("xw-status-escaped"), GOOD),
            _ => return,
        };
        fate.draw(&painter, centre, Align2::CENTER_CENTER);
    }
}

fn draw_pennant(ui: &Ui, card: Rect, skill: u8) {
    let (painter, top) = (ui.painter(), card.left_top() + vec2(37.0, 0.0));
    let corners = [(-22.0, 0.0), (22.0, 0.0), (22.0, 46.0), (0.0, 57.0), (-22.0, 46.0)];
    painter.add(Shape::convex_polygon(corners.map(|(x, y)| top + vec2(x, y)).into(), TEXT, Stroke::NONE));
    paint::text(painter, top + vec2(0.0, 18.0), Align2::CENTER_CENTER, &skill.to_string(), theme::bold(25.0), INK);
    paint::text(painter, top + vec2(0.0, 39.0), Align2::CENTER_CENTER, &tr!("xw-card-skill"), theme::medium(12.0), INK);
}
