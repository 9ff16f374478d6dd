//! Keeps each token's picture as sharp as the zoom needs.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use egui::{Color32, Id, IdMap, vec2};
use rangeband_ui::art;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::Tree;

use crate::{Canvas, Mat, MatInput, Token};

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
#[require(Sprite = Sprite::sized(Vec2::ZERO))]
pub struct Art {
    pub source: String,
    pub width: f32,
    pub opacity: f32,
    /// What is white in the picture takes this colour.
    pub tint: Color32,
}

impl Art {
    pub fn new(source: impl Into<String>, width: f64) -> Self {
        Self { source: source.into(), width: width as f32, opacity: 1.0, tint: Color32::WHITE }
    }
}

/// All that egui draws covers Bevy's sprites. So the [`Art`] of a token that must stand on shading or on a diagram is
/// left to [`paint_art_over_marks`], which its game runs among its marks.
#[derive(Component, Default, PartialEq)]
pub struct OverMarks {
    /// It is painted under the others, though the pointer still finds it by its layer.
    pub is_underneath: bool,
}

/// Paints by layer, and whatever is being carried last.
pub fn paint_art_over_marks(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    tokens: Query<(Entity, &Token, &Art, &OverMarks, &Transform)>,
) {
    let (painter, mut tokens) = (mat.painter(&canvas), Vec::from_iter(&tokens));
    tokens.sort_by_key(|&(entity, .., over, place)| {
        (mat_input.carries(entity).is_some(), !over.is_underneath, place.translation.z as i32, entity)
    });
    for (_, token, art, ..) in tokens {
        let (centre, turn) = (mat.screen(token.pose().centre()), mat.turn(token.pose().heading));
        art::draw_turned(
            &painter,
            &art.source,
            centre,
            art.width * mat.scale(),
            turn,
            art.tint.gamma_multiply(art.opacity),
        );
    }
}

/// Zooming in on a table of many different pieces blurs them all a little, before it takes more than 100 MB.
const MOST_TEXELS: f32 = 25e6;

/// The latest texture of each picture at each size on the table.
#[derive(Resource, Default)]
pub struct Textures(IdMap<Texture>);

struct Texture {
    picture: Arc<Tree>,
    /// On the table.
    size: Vec2,
    pixels: f32,
    image: Handle<Image>,
}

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
    mut sprites: Query<(Ref<Art>, &mut Sprite), Without<OverMarks>>,
    mut last: Local<(f32, usize)>,
) {
    let now = (mat.scale() * canvas.ctx.pixels_per_point(), sprites.count());
    let has_new_art = sprites.iter().any(|(art, sprite)| art.is_changed() || sprite.custom_size == Some(Vec2::ZERO));
    if std::mem::replace(&mut *last, now) == now && !has_new_art {
        return;
    }
    let key = |art: &Art| Id::new((&art.source, art.width.to_bits()));
    let keys = Vec::from_iter(sprites.iter().map(|(art, _)| key(&art)));
    let in_use = IdMap::from_iter(keys.iter().copied().zip(sprites.iter().map(|(art, _)| art.into_inner())));
    textures.0.retain(|key, _| in_use.contains_key(key));
    for (key, art) in in_use {
        if let Entry::Vacant(entry) = textures.0.entry(key)
            && let Some(picture) = art::picture(&art.source)
        {
            let size = Vec2::new(1.0, picture.size().height() / picture.size().width()) * art.width;
            entry.insert(Texture { picture, size, pixels: 0.0, image: default() });
        }
    }
    // Sprites lie at any angle and between pixels, so they need more texels than they cover.
    let wanted = |texture: &Texture| art::stepped(texture.size.x * mat.scale() * canvas.ctx.pixels_per_point() * 1.3);
    let widest = widest_within_budget(textures.0.values().map(wanted));
    for texture in textures.0.values_mut() {
        let pixels = wanted(texture).min(widest);
        let size = vec2(1.0, texture.size.y / texture.size.x) * pixels;
        if texture.pixels != pixels
            && let Some(pixmap) = art::rasterise(&texture.picture, art::WHOLE, size)
        {
            (texture.pixels, texture.image) = (pixels, images.add(to_image(pixmap)));
            canvas.animate();
        }
    }
    for ((art, mut sprite), key) in sprites.iter_mut().zip(keys) {
        let Some(Texture { size, image, .. }) = textures.0.get(&key) else { continue };
        let colour = Color::srgb_u8(art.tint.r(), art.tint.g(), art.tint.b()).with_alpha(art.opacity);
        if sprite.image != *image || sprite.color != colour {
            (sprite.image, sprite.custom_size) = (image.clone(), Some(*size));
            sprite.color = colour;
            canvas.animate();
        }
    }
}

/// How wide a texture may be, so that square ones of these widths fit in memory together.
fn widest_within_budget(widths: impl Iterator<Item = f32> + Clone) -> f32 {
    let fits = |widest: &f32| widths.clone().map(|width| width.min(*widest).powi(2)).sum::<f32>() <= MOST_TEXELS;
    [2048.0, 1024.0, 512.0, 256.0, 128.0, 64.0].into_iter().find(fits).unwrap_or(32.0)
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use super::*;

    #[test]
    fn only_a_crowd_of_large_textures_is_made_coarser() {
        assert_eq!(widest_within_budget(repeat_n(90.0, 2000).chain([2048.0])), 2048.0);
        assert_eq!(widest_within_budget(repeat_n(2048.0, 20)), 1024.0);
        assert_eq!(widest_within_budget(repeat_n(2048.0, 2000)), 64.0);
    }
}
