//! Drawing on paper, with the window's own type and art. Words are set as glyphs, so they are never read as markup.

use std::sync::Arc;

use egui::{Align2, Color32, Context, FontId, Galley, LayerId, Painter, Pos2, RawInput, Rect, Vec2};
use rangeband_ui::{art, paint};
use resvg::tiny_skia::{self, ColorU8, FillRule, Paint, PathBuilder, Pixmap, PixmapPaint, StrokeDash, Transform};

pub struct Press {
    paper: Pixmap,
    /// Only for laying words out.
    painter: Painter,
    /// They are printed last, over all else, once every glyph is in the atlas.
    words: Vec<(Pos2, Arc<Galley>)>,
}

fn ink(colour: Color32) -> Paint<'static> {
    let ([red, green, blue, alpha], mut paint) = (colour.to_srgba_unmultiplied(), Paint::default());
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn path(points: &[Pos2], is_closed: bool) -> Option<tiny_skia::Path> {
    let (mut path, (first, rest)) = (PathBuilder::new(), points.split_first()?);
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    if is_closed {
        path.close();
    }
    path.finish()
}

impl Press {
    pub fn new(size: Vec2) -> Option<Self> {
        let (mut paper, ctx) = (Pixmap::new(size.x as u32, size.y as u32)?, Context::default());
        paper.fill(tiny_skia::Color::WHITE);
        rangeband_ui::install(&ctx);
        // Fonts can be used only once there has been a frame.
        ctx.run_ui(RawInput::default(), |_| {}).textures_delta.clear();
        Some(Self { paper, painter: ctx.layer_painter(LayerId::background()), words: Vec::new() })
    }

    fn stroke(&mut self, path: Option<tiny_skia::Path>, (width, colour): (f32, Color32), dash: Option<StrokeDash>) {
        if let Some(path) = path {
            let stroke = tiny_skia::Stroke { width, dash, ..Default::default() };
            self.paper.stroke_path(&path, &ink(colour), &stroke, Transform::identity(), None);
        }
    }

    pub fn line(&mut self, ends: [Pos2; 2], stroke: (f32, Color32)) {
        self.stroke(path(&ends, false), stroke, None);
    }

    pub fn dashed(&mut self, ends: [Pos2; 2], stroke: (f32, Color32)) {
        self.stroke(path(&ends, false), stroke, StrokeDash::new(vec![9.0, 6.0], 0.0));
    }

    pub fn outline(&mut self, corners: &[Pos2], stroke: (f32, Color32)) {
        self.stroke(path(corners, true), stroke, None);
    }

    pub fn fill(&mut self, corners: &[Pos2], colour: Color32) {
        if let Some(path) = path(corners, true) {
            self.paper.fill_path(&path, &ink(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    /// `turn` is clockwise, in degrees.
    pub fn art(&mut self, source: &str, centre: Pos2, width: f32, turn: f32) {
        let Some(picture) = art::picture(source) else { return };
        let (size, scale) = (picture.size(), width / picture.size().width());
        let place = Transform::from_translate(centre.x, centre.y).pre_rotate(turn).pre_scale(scale, scale);
        resvg::render(
            &picture,
            place.pre_translate(-size.width() / 2.0, -size.height() / 2.0),
            &mut self.paper.as_mut(),
        );
    }

    /// One line, in smaller type if it is wider than `width`.
    pub fn set(&self, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
        paint::line(&self.painter, &rangeband_text::plain(words), font, colour, width)
    }

    pub fn put(&mut self, at: Pos2, anchor: Align2, words: Arc<Galley>) -> Rect {
        let rect = anchor.anchor_size(at, words.size());
        self.words.push((rect.min, words));
        rect
    }

    pub fn write(
        &mut self,
        at: Pos2,
        anchor: Align2,
        words: &str,
        (font, colour): (FontId, Color32),
        width: f32,
    ) -> Rect {
        self.put(at, anchor, self.set(words, font, colour, width))
    }

    pub fn finish(mut self) -> Pixmap {
        let atlas = self.painter.ctx().fonts(|fonts| fonts.image());
        for (at, row) in self.words.iter().flat_map(|(at, words)| words.rows.iter().map(move |row| (at, row))) {
            // Each glyph is a rectangle of the atlas, from its first corner to its last.
            for [first, .., last] in row.visuals.mesh.vertices.as_chunks::<4>().0 {
                let size = last.uv - first.uv;
                let Some(mut glyph) = Pixmap::new(size.x as u32, size.y as u32) else { continue };
                let [red, green, blue, _] = first.color.to_array();
                for (nth, pixel) in glyph.pixels_mut().iter_mut().enumerate() {
                    let texel =
                        (first.uv.x as usize + nth % size.x as usize, first.uv.y as usize + nth / size.x as usize);
                    *pixel = ColorU8::from_rgba(red, green, blue, atlas[texel].a()).premultiply();
                }
                let Pos2 { x, y } = at.round() + row.pos.to_vec2() + first.pos.to_vec2();
                let (paint, glyph) = (PixmapPaint::default(), glyph.as_ref());
                self.paper.draw_pixmap(x.round() as i32, y.round() as i32, glyph, &paint, Transform::identity(), None);
            }
        }
        self.paper
    }
}
