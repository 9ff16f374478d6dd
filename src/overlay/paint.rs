//! The small things that panels and marks are made of: text, surfaces, chips and badges.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, Context, FontId, Galley, Id, LayerId, Mesh, Order, Painter, Pos2, Rect, Response, Sense, Shape,
    Stroke, StrokeKind, TextFormat, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::theme::{self, INK, LINE, MUTED, PANEL, RAISED, SHADOW, TEXT, WELL, mix};
use super::{art, beacon, links};
use crate::log::Reason;
use crate::words::{self, Tone};

fn job(words: &str, font: &FontId, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (tone, run) in words::runs(words) {
        let (font, colour) = match tone {
            Tone::Plain => (font.clone(), colour),
            tone => (theme::bold(font.size), theme::colour(tone)),
        };
        job.append(run, 0.0, TextFormat::simple(font, colour));
    }
    job
}

/// Words that are too long for their room get type down to this share of its size, or this many points.
const SMALLEST_SHARE: f32 = 0.78;
const SMALLEST_TYPE: f32 = 11.0;

/// Words on one line, with their tones. If they are wider than `width` they get smaller type, and then an ellipsis.
pub fn line(painter: &Painter, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    fitted(painter, words, font, colour, TextWrapping::truncate_at_width(width))
}

/// Like [`line`], but runs to a second line before it is cut short.
pub fn two_lines(painter: &Painter, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let wrap = TextWrapping { max_width: width, max_rows: 2, ..TextWrapping::default() };
    fitted(painter, words, font, colour, wrap)
}

fn fitted(painter: &Painter, words: &str, font: FontId, colour: Color32, wrap: TextWrapping) -> Arc<Galley> {
    let lay = |size| {
        painter.layout_job(LayoutJob { wrap: wrap.clone(), ..job(words, &FontId { size, ..font.clone() }, colour) })
    };
    sizes(font.size).skip(1).fold(lay(font.size), |galley, size| if galley.elided { lay(size) } else { galley })
}

/// A size of type, and then those that may stand in for it. They are whole, to keep the font atlas small.
fn sizes(wanted: f32) -> impl Iterator<Item = f32> {
    let smallest = (wanted * SMALLEST_SHARE).max(SMALLEST_TYPE);
    std::iter::successors(Some(wanted), move |size| Some(size.ceil() - 1.0).filter(|&size| size >= smallest))
}

/// Words with their tones, wrapped to `width`.
pub fn paragraph(painter: &Painter, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = job(words, &font, colour);
    job.wrap.max_width = width;
    job.sections.iter_mut().for_each(|section| section.format.line_height = Some((font.size * 1.36).round()));
    painter.layout_job(job)
}

pub fn put(painter: &Painter, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, TEXT);
    rect
}

pub fn text(painter: &Painter, at: Pos2, anchor: Align2, words: &str, font: FontId, colour: Color32) -> Rect {
    put(painter, at, anchor, line(painter, words, font, colour, f32::INFINITY))
}

/// One line that starts at `at`, centred on it from top to bottom.
pub fn text_within(painter: &Painter, at: Pos2, width: f32, words: &str, font: FontId, colour: Color32) -> Rect {
    put(painter, at, Align2::LEFT_CENTER, line(painter, words, font, colour, width))
}

/// Wrapped text that hangs from `at`.
pub fn block(painter: &Painter, at: Pos2, width: f32, words: &str, font: FontId, colour: Color32) -> Rect {
    put(painter, at, Align2::LEFT_TOP, paragraph(painter, words, font, colour, width))
}

/// Like [`block`], but with smaller type if that keeps it within its room.
pub fn block_within(painter: &Painter, room: Rect, words: &str, font: FontId, colour: Color32) -> Rect {
    let lay = |size| paragraph(painter, words, FontId { size, ..font.clone() }, colour, room.width());
    let fitting = sizes(font.size).find(|&size| lay(size).size().y <= room.height());
    put(painter, room.min, Align2::LEFT_TOP, lay(fitting.or(sizes(font.size).last()).unwrap_or(font.size)))
}

/// Spaced capitals.
pub fn caption(painter: &Painter, at: Pos2, anchor: Align2, words: &str, colour: Color32) -> Rect {
    let format = TextFormat { extra_letter_spacing: 1.0, ..TextFormat::simple(theme::bold(12.0), colour) };
    put(painter, at, anchor, painter.layout_job(LayoutJob::single_section(words.to_uppercase(), format)))
}

pub fn icon(painter: &Painter, centre: Pos2, icon: &str, size: f32, colour: Color32) {
    painter.text(centre, Align2::CENTER_CENTER, icon, theme::icons(size), colour);
}

/// Names painted words or a picture for screen readers and tests. The response can carry a tooltip.
pub fn describe(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, label: &str) -> Response {
    let response = ui.interact(rect, Id::new(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words::plain(label)));
    beacon::name(ui.ctx(), rect, label);
    response
}

pub fn tooltip(response: &Response, title: &str, body: &str) {
    // One whose link was clicked would stay under the pointer, over the reference.
    if response.ctx.memory(|memory| memory.allows_interaction(response.layer_id)) {
        response.clone().on_hover_ui(|ui| titled_text(ui, title, body));
    }
}

/// A tooltip's words.
pub fn titled_text(ui: &mut Ui, title: &str, body: &str) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (words, font, colour) in [(title, theme::bold(14.0), TEXT), (body, theme::regular(14.0), MUTED)] {
        if !words.is_empty() {
            links::label(ui, paragraph(ui.painter(), words, font, colour, 320.0));
        }
    }
}

pub fn reason_tooltip(response: &Response, reason: &Reason) {
    tooltip(response, &reason.title, &format!("{} {}", reason.text, Tone::Danger.on(reason.rule)));
}

/// A rounded rectangle that shades from its top colour to its bottom one, inside a border that smooths its edge.
pub fn surface(painter: &Painter, rect: Rect, radius: f32, [top, bottom]: [Color32; 2], border: Stroke) {
    let inner = rect.shrink(0.6);
    let corner = (radius - 0.3).min(inner.size().min_elem() / 2.0).max(0.0);
    let hubs = inner.shrink(corner);
    let mut mesh = Mesh::default();
    for (quarter, hub) in
        [hubs.right_bottom(), hubs.left_bottom(), hubs.left_top(), hubs.right_top()].iter().enumerate()
    {
        for step in 0..=6 {
            let point = *hub + corner * Vec2::angled((quarter as f32 + step as f32 / 6.0) * TAU / 4.0);
            mesh.colored_vertex(point, mix(top, bottom, ((point.y - rect.top()) / rect.height()).clamp(0.0, 1.0)));
        }
    }
    (2..mesh.vertices.len() as u32).for_each(|next| mesh.add_triangle(0, next - 1, next));
    painter.add(mesh);
    painter.rect_stroke(rect, radius, border, StrokeKind::Inside);
}

pub fn panel(painter: &Painter, rect: Rect) {
    painter.add(SHADOW.as_shape(rect, 14));
    surface(painter, rect, 14.0, [mix(PANEL, RAISED, 0.55), PANEL], Stroke::new(1.0, mix(RAISED, LINE, 0.6)));
}

/// A panel with a caption at its top left and a note at its top right. Gives the room under them.
pub fn titled_panel(painter: &Painter, rect: Rect, title: &str, note: &str) -> Rect {
    panel(painter, rect);
    heading(painter, rect, title, note)
}

pub fn heading(painter: &Painter, rect: Rect, title: &str, note: &str) -> Rect {
    let title = caption(painter, rect.left_top() + vec2(16.0, 22.0), Align2::LEFT_CENTER, title, MUTED);
    let note = line(painter, note, theme::regular(13.0), MUTED, rect.right() - title.right() - 28.0);
    put(painter, rect.right_top() + vec2(-16.0, 22.0), Align2::RIGHT_CENTER, note);
    Rect::from_min_max(rect.min + vec2(12.0, 40.0), rect.max - vec2(12.0, 10.0))
}

pub fn well(painter: &Painter, rect: Rect) {
    surface(painter, rect, 10.0, [INK, WELL], Stroke::new(1.0, RAISED));
}

/// A card in a list, which can be pointed at and chosen.
pub fn card(painter: &Painter, rect: Rect, tint: Color32, hovered: bool, chosen: bool) {
    let fill = mix(mix(RAISED, tint, 0.05), LINE, if hovered { 0.45 } else { 0.0 });
    let border = if chosen { Stroke::new(2.0, theme::GOLD) } else { Stroke::new(1.0, mix(RAISED, LINE, 0.7)) };
    surface(painter, rect, 10.0, [mix(fill, LINE, 0.15), fill], border);
}

pub fn polygon_round(centre: Pos2, radius: f32, corners: u8) -> Vec<Pos2> {
    (0..corners)
        .map(|corner| centre + radius * Vec2::angled(TAU * (f32::from(corner) / f32::from(corners) - 0.25)))
        .collect()
}

/// A side's sign: a hexagon for the cool side and a circle for any other, so that colour is never alone.
pub fn emblem(painter: &Painter, centre: Pos2, radius: f32, tone: Tone, fill: Color32, border: Stroke) {
    painter.add(match tone {
        Tone::Cool => Shape::convex_polygon(polygon_round(centre, radius * 1.12, 6), fill, border),
        _ => Shape::Circle(bevy_egui::egui::epaint::CircleShape { center: centre, radius, fill, stroke: border }),
    });
}

/// A piece's number on its side's sign.
pub fn badge(painter: &Painter, centre: Pos2, tone: Tone, label: &str) {
    emblem(painter, centre, 10.0, tone, theme::colour(tone), Stroke::new(1.0, INK));
    text(painter, centre, Align2::CENTER_CENTER, label, theme::bold(12.5), INK);
}

/// A figure in a small dark square, such as a pilot's skill.
pub fn figure(painter: &Painter, centre: Pos2, label: &str) {
    let rect = Rect::from_center_size(centre, vec2(12.0 + 6.5 * label.len() as f32, 18.0));
    painter.rect(rect, 5, INK, Stroke::new(1.0, MUTED), StrokeKind::Inside);
    text(painter, centre, Align2::CENTER_CENTER, label, theme::bold(12.5), TEXT);
}

/// A short label in a pill.
#[derive(Clone, Debug)]
pub struct Chip {
    words: String,
    fill: Color32,
    ink: Color32,
    art: Option<&'static str>,
    icon: Option<&'static str>,
}

impl Chip {
    pub fn bright(words: impl Into<String>, fill: Color32) -> Self {
        Self { words: words.into(), fill, ink: INK, art: None, icon: None }
    }

    pub fn dark(words: impl Into<String>, ink: Color32) -> Self {
        Self { ink, ..Self::bright(words, INK) }
    }

    pub fn art(self, art: &'static str) -> Self {
        Self { art: Some(art), ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    fn galley(&self, painter: &Painter) -> Arc<Galley> {
        line(painter, &self.words, theme::bold(12.0), self.ink, f32::INFINITY)
    }

    pub fn size(&self, painter: &Painter) -> Vec2 {
        vec2(self.galley(painter).size().x + if self.art.or(self.icon).is_some() { 34.0 } else { 18.0 }, 21.0)
    }

    pub fn draw(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        let rect = anchor.anchor_size(at, self.size(painter));
        let border = if self.fill == INK { LINE } else { self.fill };
        painter.rect(rect, 11, self.fill, Stroke::new(1.0, border), StrokeKind::Inside);
        let sign = pos2(rect.left() + 14.0, rect.center().y);
        if let Some(source) = self.art {
            art::draw(painter, source, sign, 19.0);
        } else if let Some(glyph) = self.icon {
            icon(painter, sign, glyph, 15.0, self.ink);
        }
        put(painter, rect.right_center() - vec2(9.0, 0.0), Align2::RIGHT_CENTER, self.galley(painter));
        rect
    }
}

pub fn dashed(painter: &Painter, points: &[Pos2], stroke: Stroke) {
    painter.extend(Shape::dashed_line(points, stroke, 5.0, 4.0));
}

pub fn dashed_outline(painter: &Painter, corners: &[Pos2], stroke: Stroke) {
    dashed(painter, &Vec::from_iter(corners.iter().chain(corners.first()).copied()), stroke);
}

/// Where something would land: ringed if it may, and dashed with a sign, over what is carried, if not.
pub fn drop_target(ctx: &Context, rect: Rect, is_allowed: bool) {
    let painter = ctx.layer_painter(LayerId::new(Order::Debug, Id::new("drop-target")));
    if is_allowed {
        painter.rect_stroke(rect.expand(1.0), 6, Stroke::new(2.0, theme::GOOD), StrokeKind::Outside);
    } else {
        dashed_outline(&painter, &corners(rect.expand(2.0)), Stroke::new(2.0, theme::DANGER));
        painter.circle_filled(rect.right_top(), 10.0, INK);
        icon(&painter, rect.right_top(), egui_phosphor::regular::PROHIBIT, 18.0, theme::DANGER);
    }
}

pub fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}

/// Splits a rectangle into equal columns with gaps between them.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + gap) / count as f32 - gap;
    (0..count).map(move |index| {
        Rect::from_min_size(rect.min + vec2((width + gap) * index as f32, 0.0), vec2(width, rect.height()))
    })
}

/// Cuts a strip off the top of a rectangle, and a gap after it.
pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y += height + gap;
    strip
}

/// How much of a job is done.
pub fn progress_bar(painter: &Painter, rect: Rect, share: f64) {
    painter.rect(rect, 4, INK, Stroke::new(1.0, LINE), StrokeKind::Inside);
    painter.rect_filled(rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0) as f32), 4, theme::GOOD);
}
