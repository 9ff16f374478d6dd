//! The table's own picture. A coarse copy covers all of it, and the part in sight is redrawn in the background.

use std::sync::mpsc::{self, Receiver};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use egui::emath::RectTransform;
use rangeband_geometry::Point;
use rangeband_ui::art::{self, WHOLE};
use resvg::tiny_skia::Pixmap;

use crate::sprites::to_image;
use crate::{Canvas, Layer, Mat, OnMat};

const COARSE_PIXELS: f32 = 512.0;

/// A part of the picture, in shares of the whole, and its size in pixels.
type Patch = (egui::Rect, egui::Vec2);

#[derive(Resource, Default)]
pub struct Backdrop {
    /// The picture, and the size of the table that it covers.
    of: (&'static str, Point),
    coarse: Option<Entity>,
    sharp: Option<(Patch, Entity)>,
    drawing: Option<(Patch, SyncCell<Receiver<Option<Pixmap>>>)>,
}

pub fn sharpen_backdrop(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(picture) = art::picture(mat.surface.backdrop) else { return };
    let of = (mat.surface.backdrop, mat.surface.size);
    if backdrop.of != of {
        let old = std::mem::replace(&mut *backdrop, Backdrop { of, ..default() });
        old.coarse.into_iter().chain(old.sharp.map(|(_, patch)| patch)).for_each(|old| commands.entity(old).despawn());
    }
    let to_screen = RectTransform::from_to(WHOLE, mat.whole());
    let mut lay = |commands: &mut Commands, part: egui::Rect, pixmap, height: f32| {
        let shown = to_screen.transform_rect(part);
        let (middle, size) = (mat.table(shown.center()), shown.size() / mat.scale());
        let sprite =
            Sprite { image: images.add(to_image(pixmap)), custom_size: Some(Vec2::new(size.x, size.y)), ..default() };
        let place = Transform::from_xyz(middle.x as f32, middle.y as f32, height);
        let place = Layer::Backdrop.transform() * place.with_rotation(Quat::from_rotation_z(mat.turn(0.0)));
        canvas.animate();
        commands.spawn((Name::new("Backdrop"), OnMat, sprite, place)).id()
    };
    if backdrop.coarse.is_none() {
        let pixmap = art::rasterise(&picture, WHOLE, egui::Vec2::splat(COARSE_PIXELS));
        backdrop.coarse = pixmap.map(|pixmap| lay(&mut commands, WHOLE, pixmap, 0.0));
    }
    if let Some((patch, drawn)) = &mut backdrop.drawing {
        let (patch, Ok(drawn)) = (*patch, drawn.get().try_recv()) else { return };
        backdrop.drawing = None;
        let Some(pixmap) = drawn else { return };
        if let Some((_, old)) = backdrop.sharp.replace((patch, lay(&mut commands, patch.0, pixmap, 1.0))) {
            commands.entity(old).despawn();
        }
    }
    let in_sight = mat.whole().intersect(mat.rect);
    let wanted = (to_screen.inverse().transform_rect(in_sight), in_sight.size() * canvas.ctx.pixels_per_point());
    let is_sharp = backdrop.sharp.is_some_and(|(patch, _)| patch == wanted);
    if !is_sharp {
        let (ctx, (sender, drawn)) = (canvas.ctx.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let _ = sender.send(art::rasterise(&picture, wanted.0, wanted.1));
            ctx.request_repaint();
        });
        backdrop.drawing = Some((wanted, SyncCell::new(drawn)));
    }
    if let Some(coarse) = backdrop.coarse {
        commands.entity(coarse).insert(if is_sharp { Visibility::Hidden } else { Visibility::Visible });
    }
}
