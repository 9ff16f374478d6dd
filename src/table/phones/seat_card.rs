//! One seat in "Play on phones": its code, where it is, and what can be done about that.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{Color32, Id, Mesh, Rect, Sense, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use qrcode::{EcLevel, QrCode};
use rangeband_core::Seat;
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, GOLD, GOOD, INK, MUTED, PANEL};
use rangeband_ui::{Button, Panel, Text, art, clickable, layout, paint, space};

use super::dialog::Answer;
use crate::table::SeatLook;

const CODE: f32 = 164.0;
pub(super) const WIDTH: f32 = 222.0;
/// Under its code, each card has two rows: one of this height, and one of a compact control's.
const TWO_LINES: f32 = 38.0;
/// The white modules that a camera needs on each side of a code.
const MARGIN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Whereabouts {
    Desk,
    /// It has a new code, and its secrets stay hidden until a phone brings that.
    BetweenPhones,
    Phone,
    QuietPhone,
}

pub(super) struct SeatCard {
    pub seat: Seat,
    pub name: String,
    pub tone: Tone,
    pub look: SeatLook,
    pub link: String,
    pub whereabouts: Whereabouts,
}

impl SeatCard {
    pub fn is_joined(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Phone | Whereabouts::QuietPhone)
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Answer> {
        let (colour, is_joined) = (self.look.colour, self.is_joined());
        let panel = Panel::raised().margin(space::SNUG).accent(theme::mix(PANEL, colour, 0.45));
        (if is_joined { panel.rim(colour) } else { panel }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::TINY;
            layout::line(ui, 26.0, |ui| self.show_name(ui));
            let code = Rect::from_center_size(layout::row(ui, CODE).center(), Vec2::splat(CODE));
            self.draw_code(ui, code, is_joined);
            if is_joined {
                self.show_presence(ui, code);
                layout::button_row(ui, space::COMPACT_CONTROL, [self.new_code(), self.take_back()])
            } else {
                self.show_link(ui).or(layout::line(ui, TWO_LINES, |ui| self.show_vacancy(ui)))
            }
        })
    }

    fn show_name(&self, ui: &mut Ui) {
        let name = |ui: &mut Ui| {
            let sign = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover()).0.center();
            match self.look.art {
                Some(source) => art::draw_turned(ui.painter(), source, sign, 26.0, 0.0, self.look.colour),
                None => paint::emblem(ui.painter(), sign, 8.0, self.tone, self.look.colour, Stroke::NONE),
            }
            ui.add(Text::strong(&self.name).colour(self.look.colour).without_links());
        };
        layout::ends(ui, name, |ui| (!self.look.role.is_empty()).then(|| ui.add(Text::note(&self.look.role).rows(1))));
    }

    fn draw_code(&self, ui: &Ui, rect: Rect, is_used: bool) {
        let paper = if is_used { theme::mix(PANEL, Color32::WHITE, 0.16) } else { Color32::WHITE };
        ui.painter().rect_filled(rect, 10, paper);
        let modules = modules_of(ui, self.seat, &self.link);
        let (across, pixels) = (modules.len().isqrt(), ui.pixels_per_point());
        let step = rect.width() / (across + 2 * MARGIN) as f32;
        let corner = |x: usize, y: usize| {
            (rect.min + step * vec2((x + MARGIN) as f32, (y + MARGIN) as f32)).round_to_pixels(pixels)
        };
        // A mesh has no soft edges, which would show as lines between the modules.
        let mut mesh = Mesh::default();
        for (x, y) in (0..modules.len()).filter(|&at| modules[at]).map(|at| (at % across, at / across)) {
            mesh.add_colored_rect(
                Rect::from_min_max(corner(x, y), corner(x + 1, y + 1)),
                if is_used { PANEL } else { INK },
            );
        }
        ui.painter().add(mesh);
    }

    /// For a phone with no camera. A click copies it.
    fn show_link(&self, ui: &mut Ui) -> Option<Answer> {
        let rect = layout::row(ui, space::COMPACT_CONTROL);
        let response = clickable(ui, rect, &self.link, true);
        let (site, code) = self.link.split_at(self.link.find('#').map_or(0, |at| at + 1));

        let colour = if response.hovered() { GOLD } else { MUTED };
        for (row, part) in [site, code].into_iter().enumerate() {
            let line = paint::line(ui.painter(), part, theme::regular(12.0), colour, rect.width());
            paint::put(ui.painter(), rect.center_top() + vec2(0.0, 15.0 * row as f32), egui::Align2::CENTER_TOP, line);
        }
        paint::tooltip(&response, &tr!("phones-copy"), &tr!("phones-copy-help"));
        response.clicked().then(|| Answer::Copy(self.link.clone()))
    }

    fn show_presence(&self, ui: &mut Ui, code: Rect) {
        let (state, sign, colour) = match self.whereabouts {
            Whereabouts::QuietPhone => ("quiet", icon::MOON, GOLD),
            _ => ("joined", icon::CHECK, GOOD),
        };
        let (painter, middle) = (ui.painter(), code.center());
        painter.circle(middle, 38.0, INK, Stroke::new(2.5, self.look.colour));
        paint::icon(painter, middle, icon::DEVICE_MOBILE, 46.0, self.look.colour);
        painter.circle(middle + Vec2::splat(27.0), 14.0, colour, Stroke::new(2.5, INK));
        paint::icon(painter, middle + Vec2::splat(27.0), sign, 17.0, INK);
        let lines = [
            Text::strong(tr!(&format!("phones-{state}"))).colour(colour),
            Text::small(tr!(&format!("phones-{state}-note"))),
        ];
        layout::line(ui, TWO_LINES, |ui| layout::stack(ui, lines));
    }

    fn show_vacancy(&self, ui: &mut Ui) -> Option<Answer> {
        if self.whereabouts == Whereabouts::Desk {
            layout::stack(ui, [Text::label(tr!("phones-at-desk")), Text::small(tr!("phones-at-desk-note"))]);
            return None;
        }
        let (answer, button) = self.take_back();
        let press = |ui: &mut Ui| ui.add(button.height(space::COMPACT_CONTROL)).clicked();
        layout::ends(ui, |ui| ui.add(Text::label(tr!("phones-between")).colour(GOLD)), press).1.then_some(answer)
    }

    fn new_code(&self) -> (Answer, Button) {
        (Answer::NewCode(self.seat), Button::new(tr!("phones-new-code")).help(tr!("phones-new-code-help")))
    }

    fn take_back(&self) -> (Answer, Button) {
        (Answer::TakeBack(self.seat), Button::new(tr!("phones-take-back")).help(tr!("phones-take-back-help")))
    }
}

/// Whether each module of a link's code is dark, row by row. It is too slow to work out in every frame.
fn modules_of(ui: &Ui, seat: Seat, link: &str) -> Arc<[bool]> {
    ui.data_mut(|data| {
        let (known, modules) = data.get_temp_mut_or_default::<(String, Arc<[bool]>)>(Id::new(("phone-code", seat.0)));
        if known != link {
            let colours =
                QrCode::with_error_correction_level(link, EcLevel::L).map(QrCode::into_colors).unwrap_or_default();
            (*known, *modules) = (link.to_owned(), colours.iter().map(|&it| it == qrcode::Color::Dark).collect());
        }
        modules.clone()
    })
}
