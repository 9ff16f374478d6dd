//! Vector art, rasterised at the size that it is shown at.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{
    Color32, ColorImage, Context, CornerRadius, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    pos2, vec2,
};
use rangeband_assets as assets;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

static PARSED: LazyLock<Mutex<HashMap<String, Option<Arc<Tree>>>>> = LazyLock::new(Mutex::default);

/// Parses a picture: the name of one under `assets/art`, such as `ships/xwing`, or SVG text that the program made.
pub fn picture(source: &str) -> Option<Arc<Tree>> {
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = parsed.get(source) {
        return known.clone();
    }
    let svg = if source.starts_with("<svg") { Some(source) } else { assets::text(&format!("art/{source}.svg")) };
    let tree = svg.and_then(|svg| Tree::from_str(svg, &Default::default(), &Default::default()).ok()).map(Arc::new);
    parsed.insert(source.to_owned(), tree.clone());
    tree
}

/// Gives SVG text a short name, which is much quicker to look up in every frame.
pub fn named(svg: &str) -> String {
    let (name, tree) = (format!("#{:x}", Id::new(svg).value()), picture(svg));
    PARSED.lock().unwrap_or_else(PoisonError::into_inner).insert(name.clone(), tree);
    name
}

/// Draws a part of a picture, given in shares of its width and height, to fill this many pixels.
pub fn rasterise(picture: &Tree, part: Rect, pixels: Vec2) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(pixels.x.round().max(1.0) as u32, pixels.y.round().max(1.0) as u32)?;
    let size = vec2(picture.size().width(), picture.size().height());
    let scale = vec2(pixmap.width() as f32, pixmap.height() as f32) / (part.size() * size);
    let transform = Transform::from_scale(scale.x, scale.y).pre_translate(-part.min.x * size.x, -part.min.y * size.y);
    resvg::render(picture, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

/// Rounds a size in pixels up to one of a few steps, so that zooming or resizing reuses most textures.
pub fn stepped(pixels: f32) -> f32 {
    ((pixels.max(8.0).log2() * 2.0).ceil() / 2.0).exp2().round().min(2048.0)
}

pub fn texture(ctx: &Context, source: &str, width: f32) -> Option<TextureHandle> {
    let width = stepped(width * ctx.pixels_per_point());
    let id = Id::new((source, width as u32));
    if let Some(known) = ctx.data(|data| data.get_temp(id)) {
        return Some(known);
    }
    let picture = picture(source)?;
    let pixmap = rasterise(&picture, WHOLE, vec2(width, width * picture.size().height() / picture.size().width()))?;
    let image = ColorImage::from_rgba_premultiplied([pixmap.width() as usize, pixmap.height() as usize], pixmap.data());
    let texture = ctx.load_texture("art", image, TextureOptions::LINEAR);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    Some(texture)
}

pub fn draw(painter: &Painter, source: &str, centre: Pos2, width: f32) {
    draw_turned(painter, source, centre, width, 0.0, Color32::WHITE);
}

/// `turn` is clockwise, in radians. White art takes the tint as its colour.
pub fn draw_turned(painter: &Painter, source: &str, centre: Pos2, width: f32, turn: f32, tint: Color32) {
    let Some(texture) = texture(painter.ctx(), source, width) else { return };
    let mut mesh = Mesh::with_texture(texture.id());
    mesh.add_rect_with_uv(Rect::from_center_size(centre, vec2(width, width / texture.aspect_ratio())), WHOLE, tint);
    mesh.rotate(Rot2::from_angle(turn), centre);
    painter.add(mesh);
}

/// Fills a rectangle with the middle of a picture, cropping what does not fit.
pub fn cover(painter: &Painter, source: &str, rect: Rect, corners: impl Into<CornerRadius>, tint: Color32) {
    let Some(size) = picture(source).map(|picture| vec2(picture.size().width(), picture.size().height())) else {
        return;
    };
    let whole = size * (rect.size() / size).max_elem();
    let Some(texture) = texture(painter.ctx(), source, whole.x) else { return };
    let part = Rect::from_center_size(WHOLE.center(), rect.size() / whole);
    painter.add(RectShape::filled(rect, corners, tint).with_texture(texture.id(), part));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_shipped_art_draws_something() {
        for folder in ["cards", "mats", "menu", "prisoners", "ships", "space-alert", "xwing"] {
            for (name, _) in assets::folder(&format!("art/{folder}")) {
                let pixmap =
                    rasterise(&picture(&format!("{folder}/{name}")).unwrap(), WHOLE, vec2(32.0, 32.0)).unwrap();
                assert!(pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0), "{folder}/{name}");
            }
        }
    }

    #[test]
    fn art_is_never_stretched_below_the_largest_texture() {
        for pixels in [9.0, 40.0, 333.0, 2000.0] {
            assert!((pixels..pixels * 1.42).contains(&stepped(pixels)), "{pixels}");
        }
    }
}
