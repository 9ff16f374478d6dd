//! The pictures that are put together as they are needed: figures from the kit, bases with their life, and terrain.

use std::f32::consts::TAU;
use std::fmt::{Debug, Write};
use std::hash::Hash;
use std::sync::{LazyLock, Mutex, PoisonError};

use egui::{Color32, Id, IdMap, Vec2};
use rangeband_assets as assets;
use rangeband_mat::{Art, Collage};
use rangeband_prisoners::{Figure, Library, Profile, Side, TerrainKind, Trait};
use rangeband_ui::theme::{INK, mix};

use crate::games::prisoners::window::colour;

/// The kit is drawn for a base of this width, in a box of that width.
const BASE: f64 = 60.0;
const BOX: f64 = 96.0;
/// More segments than this would blur into a plain ring.
const MOST_SEGMENTS: u8 = 20;

/// Makes a picture once, for a piece that is 1 across, and gives it for one that is `width` across.
fn kept(key: impl Hash + Debug, width: f64, make: impl FnOnce() -> Collage) -> Art {
    static MADE: LazyLock<Mutex<IdMap<Art>>> = LazyLock::new(Mutex::default);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let art = made.entry(Id::new(key)).or_insert_with(|| make().finish(1.0));
    Art { width: art.width * width as f32, ..art.clone() }
}

/// A profile's figure, facing up, for a base of this radius.
pub fn figure_art(profile: &Profile, radius: f64) -> Art {
    kept((&profile.id, &profile.list, profile.icon as u8, &profile.figure), 2.0 * radius, || {
        with_figure(Collage::new(BASE, (BOX - BASE) / 2.0 + 2.0), profile, BASE)
    })
}

/// Adds a profile's figure to a picture in which its base is this wide.
pub fn with_figure(collage: Collage, profile: &Profile, base: f64) -> Collage {
    let figure = Library::figure(profile);
    let width = base * BOX / BASE * f64::from(figure.size.unwrap_or(100)) / 100.0;
    figure.parts().into_iter().fold(collage, |collage, (part, is_mirrored)| {
        let svg = assets::text(&format!("art/prisoners/kit/{part}.svg")).unwrap_or_default();
        let mirror = if is_mirrored { "scale(-1 1)" } else { "" };
        collage.place(&painted(svg, figure.colours()), width, mirror, Color32::WHITE)
    })
}

/// All in one pass, since one paint may be another's key colour.
fn painted(svg: &str, colours: [u32; 6]) -> String {
    let repaint = |run: &str| {
        let paint = |(key, colour)| Some(format!("{colour:06X}{}", run.strip_prefix(&format!("{key:06X}"))?));
        Figure::KEY_COLOURS.into_iter().zip(colours).find_map(paint).unwrap_or_else(|| run.to_owned())
    };
    Vec::from_iter(svg.split('#').map(repaint)).join("#")
}

/// A base with a segment of its rim for each life point, clockwise from the top. Those that are lost are hollow.
/// With 0 for `most`, the rim is plain.
pub fn base_art(side: Side, life: u8, most: u8, radius: f64) -> Art {
    let (segments, full) = rim_segments(life, most);
    kept((side, segments, full), 2.0 * radius, || with_base(Collage::new(BASE, 1.0), side, segments, full))
}

/// A whole model, on its base.
pub fn model_collage(profile: &Profile, side: Side, life: u8, most: u8) -> Collage {
    let (segments, full) = rim_segments(life, most);
    with_figure(with_base(Collage::new(BASE, (BOX - BASE) / 2.0), side, segments, full), profile, BASE)
}

/// How many there are, and how many of them are full.
fn rim_segments(life: u8, most: u8) -> (u8, u32) {
    let segments = most.min(MOST_SEGMENTS);
    (segments, (u32::from(life) * u32::from(segments)).div_ceil(most.max(1).into()))
}

fn with_base(collage: Collage, side: Side, segments: u8, full: u32) -> Collage {
    let (step, lit) = (TAU / f32::from(segments), Collage::ink(colour(side)));
    let mut rim = String::new();
    for segment in 0..segments {
        let mut arc = |radius: f32, inset: f32, ink: &str, width: f32| {
            let corner = |part: u8| {
                let angle = step * f32::from(segment) + inset + (step - 2.0 * inset) * f32::from(part) / 24.0;
                let Vec2 { x, y } = Vec2::angled(angle - TAU / 4.0) * radius;
                format!("{x:.2},{y:.2} ")
            };
            let points = String::from_iter((0..=24).map(corner));
            _ = write!(rim, r#"<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="{width}"/>"#);
        };
        if u32::from(segment) < full {
            arc(27.2, 0.03, &lit, 4.0);
            arc(28.3, 0.07, &Collage::ink(mix(colour(side), Color32::WHITE, 0.45)), 0.8);
        } else {
            arc(27.2, 0.03, &Collage::ink(mix(INK, colour(side), 0.3)), 4.0);
            arc(27.2, 0.06, &Collage::ink(INK), 2.4);
        }
    }
    let plate = if side == Side::South { "prisoners/base-south" } else { "prisoners/base-north" };
    collage.paste(plate, BASE + 2.0).shapes(&rim)
}

/// It has the colour and the shape of the side whose model the cage is for.
pub fn cage_ring(holds: Side) -> &'static str {
    if holds == Side::South { "prisoners/cage/ring-south" } else { "prisoners/cage/ring-north" }
}

/// By its traits, so that a player's own kind gets a fitting picture too. It is cropped to the piece's own circle.
pub fn terrain_picture(kind: &TerrainKind) -> &'static str {
    match [Trait::Impassable, Trait::Opaque, Trait::Difficult, Trait::Cover].map(|what| kind.is(what)) {
        [_, true, ..] => "prisoners/terrain-boulder",
        [true, ..] => "prisoners/terrain-pit",
        [.., true, true] => "prisoners/terrain-rubble",
        [.., true, false] => "prisoners/terrain-mire",
        _ => "prisoners/terrain-bone-field",
    }
}

/// With the shadow and the cracks that lie round it.
pub fn terrain_art(kind: &TerrainKind) -> Art {
    let picture = terrain_picture(kind);
    kept(picture, kind.diameter, || Collage::new(100.0, 40.0).paste(picture, 101.0))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rangeband_core::Document;
    use rangeband_ui::art;

    use super::*;

    #[test]
    fn every_shipped_profile_looks_like_no_other_and_the_whole_kit_is_in_use() {
        let (mut looks, mut parts) = (HashSet::new(), HashSet::new());
        for profile in &Library::shipped().profiles {
            let picture = art::picture(&figure_art(profile, 1.0).source).unwrap();
            let pixels = art::rasterise(&picture, art::WHOLE, Vec2::splat(48.0)).unwrap();
            assert!(pixels.pixel(24, 24).unwrap().is_opaque() && looks.insert(pixels.take()), "{}", profile.id);
            parts.extend(Library::figure(profile).parts().into_iter().map(|(part, _)| part));
        }
        assert_eq!(parts, assets::folder("art/prisoners/kit").iter().map(|(name, _)| name.to_string()).collect());
    }

    #[test]
    fn a_paint_that_is_another_key_colour_is_not_painted_over() {
        let figure: Figure = Document::parse("", r##"(cloth: "#e0b04a", trim: "#010203")"##).unwrap().read().unwrap();
        assert_eq!(painted("#3580D6 #E0B04A url(#o)", figure.colours()), "#E0B04A #010203 url(#o)");
    }
}
