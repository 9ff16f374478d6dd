//! Keeps each token's picture as sharp as the zoom needs.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::vec2;
use resvg::tiny_skia::Pixmap;

use super::Mat;
use crate::overlay::art;
use crate::window::Canvas;

/// What is drawn over what, from the bottom up.
#[derive(Clone, Copy)]
pub enum Layer {
    Backdrop,
    Terrain,
    Objective,
    Ghost,
    Miniature,
}

impl Layer {
    /// Leaves room for a token's children just above it.
    pub fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, f32::from(self as u8) * 10.0)
    }
}

/// A picture for [`art::picture`], this wide on the table, with its top towards the token's heading.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Sprite)]
pub struct Art {
    pub source: String,
    pub width: f32,
    pub opacity: f32,
}

impl Art {
    pub fn new(source: impl Into<String>, width: f64) -> Self {
        Self { source: source.into(), width: width as f32, opacity: 1.0 }
    }
}

/// The latest texture of each picture at each size on the table, and its width in pixels.
#[derive(Resource, Default)]
pub struct Textures(HashMap<(String, u32), (f32, Handle<Image>)>);

pub fn to_image(pixmap: Pixmap) -> Image {
    let size = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, pixmap.take_demultiplied(), format, RenderAssetUsages::RENDER_WORLD)
}

pub fn sharpen_art(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(&Art, &mut Sprite)>,
) {
    for (art, mut sprite) in &mut sprites {
        let Some(picture) = art::picture(&art.source) else { continue };
        let shape = vec2(1.0, picture.size().height() / picture.size().width());
        // Sprites lie at any angle and between pixels, so they need more texels than they cover.
        let pixels = art::stepped(art.width * mat.scale() * canvas.ctx.pixels_per_point() * 1.3);
        let (drawn, image) = textures.0.entry((art.source.clone(), art.width.to_bits())).or_default();
        if *drawn != pixels
            && let Some(pixmap) = art::rasterise(&picture, art::WHOLE, shape * pixels)
        {
            (*drawn, *image) = (pixels, images.add(to_image(pixmap)));
        }
        if sprite.image != *image {
            canvas.animate();
        }
        sprite.image = image.clone();
        sprite.custom_size = Some(Vec2::new(shape.x, shape.y) * art.width);
        sprite.color = Color::WHITE.with_alpha(art.opacity);
    }
}
