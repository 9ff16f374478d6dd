//! The table's own picture. A coarse copy covers all of it, and a sharp one is drawn in the background. Beyond the
//! table's edges, a dimmed copy fills the window.

use std::sync::mpsc::{self, Receiver};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use egui::emath::Rot2;
use rangeband_ui::art::{self, WHOLE};
use resvg::tiny_skia::Pixmap;

use crate::sprites::to_image;
use crate::{Canvas, Layer, Mat, OnMat};

const COARSE_PIXELS: f32 = 512.0;
/// Up to this size the whole picture is drawn at once, so that the camera can roam without more work.
const LARGEST_WHOLE: f32 = 2048.0;
/// How bright it is beyond the table.
const SURROUND: f32 = 0.66;

/// A part of the picture, in shares of the whole, and its size in pixels.
type Patch = (egui::Rect, egui::Vec2);

#[derive(Resource, Default)]
pub struct Backdrop {
    of: &'static str,
    /// The dimmed copy and the coarse one.
    coarse: Option<[Entity; 2]>,
    sharp: Option<(Patch, Entity)>,
    drawing: Option<(Patch, SyncCell<Receiver<Option<Pixmap>>>)>,
}

/// Where the picture lies on the screen.
#[derive(Clone, Copy)]
struct Spread {
    middle: egui::Pos2,
    /// Along the picture's own sides.
    size: egui::Vec2,
    /// Clockwise, in radians.
    turn: f32,
}

impl Spread {
    fn over_window(window: egui::Rect) -> Self {
        Self { middle: window.center(), size: egui::Vec2::splat(window.size().max_elem()), turn: 0.0 }
    }

    /// The picture is upright until the player turns the view.
    fn over_table(mat: &Mat) -> Self {
        let size = mat.surface.bottom.on_screen(mat.surface.size).abs() * mat.scale();
        Self { middle: mat.whole().center(), size, turn: mat.turn(-mat.surface.bottom.degrees()) }
    }

    fn part_in(self, window: egui::Rect) -> egui::Rect {
        let share = |at: egui::Pos2| WHOLE.center() + Rot2::from_angle(-self.turn) * (at - self.middle) / self.size;
        egui::Rect::from_two_pos(share(window.min), share(window.max)).intersect(WHOLE)
    }

    /// The place of a sprite that is one unit square.
    fn place(self, mat: &Mat, part: egui::Rect, height: f32) -> Transform {
        let middle = self.middle + Rot2::from_angle(self.turn) * ((part.center() - WHOLE.center()) * self.size);
        let (middle, size) = (mat.table(middle), part.size() * self.size / mat.scale());
        let place = Transform::from_xyz(middle.x as f32, middle.y as f32, height);
        let place = place.with_rotation(Quat::from_rotation_z(mat.turn(0.0) - self.turn));
        Layer::Backdrop.transform() * place.with_scale(Vec3::new(size.x, size.y, 1.0))
    }
}

pub fn sharpen_backdrop(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(picture) = art::picture(mat.surface.backdrop) else { return };
    if backdrop.of != mat.surface.backdrop {
        let old = std::mem::replace(&mut *backdrop, Backdrop { of: mat.surface.backdrop, ..default() });
        let old = old.coarse.into_iter().flatten().chain(old.sharp.map(|(_, patch)| patch));
        old.for_each(|old| commands.entity(old).despawn());
    }
    let spawn = |commands: &mut Commands, image, brightness| {
        let color = Color::srgb(brightness, brightness, brightness);
        canvas.animate();
        commands.spawn((Name::new("Backdrop"), OnMat, Sprite { image, color, ..Sprite::sized(Vec2::ONE) })).id()
    };
    if backdrop.coarse.is_none() {
        let image =
            art::rasterise(&picture, WHOLE, egui::Vec2::splat(COARSE_PIXELS)).map(|it| images.add(to_image(it)));
        backdrop.coarse = image.map(|image| [SURROUND, 1.0].map(|light| spawn(&mut commands, image.clone(), light)));
    }
    if let Some((patch, Ok(drawn))) = backdrop.drawing.as_mut().map(|(patch, drawn)| (*patch, drawn.get().try_recv())) {
        let sharp = drawn.map(|pixmap| (patch, spawn(&mut commands, images.add(to_image(pixmap)), 1.0)));
        std::mem::replace(&mut backdrop.sharp, sharp).iter().for_each(|&(_, old)| commands.entity(old).despawn());
        backdrop.drawing = None;
    }

    let (window, has_edges) = (canvas.ctx.viewport_rect(), mat.surface.ruler.is_some());
    let spread = if has_edges { Spread::over_table(&mat) } else { Spread::over_window(window) };
    let (part, pixels) = (spread.part_in(window), spread.size * canvas.ctx.pixels_per_point());
    let covers = backdrop.sharp.is_some_and(|((drawn, _), _)| drawn.expand(1e-4).contains_rect(part));
    let is_sharp = covers && backdrop.sharp.is_some_and(|((drawn, size), _)| size.x / drawn.width() > 0.9 * pixels.x);
    if !is_sharp && backdrop.drawing.is_none() && !mat.is_moving() && part.is_positive() {
        let wanted = match pixels.max_elem() {
            side if side <= LARGEST_WHOLE => (WHOLE, pixels * (art::stepped(side) / side)),
            _ => (part, part.size() * pixels),
        };
        let (ctx, (sender, drawn)) = (canvas.ctx.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let _ = sender.send(art::rasterise(&picture, wanted.0, wanted.1));
            ctx.request_repaint();
        });
        backdrop.drawing = Some((wanted, SyncCell::new(drawn)));
    }

    // Each copy that is drawn under another costs a software driver a windowful of pixels.
    let shown = |is_shown| if is_shown { Visibility::Visible } else { Visibility::Hidden };
    if let Some([surround, coarse]) = backdrop.coarse {
        let has_surround = has_edges && !mat.whole().contains_rect(window);
        commands.entity(surround).insert((Spread::over_window(window).place(&mat, WHOLE, 0.0), shown(has_surround)));
        commands.entity(coarse).insert((spread.place(&mat, WHOLE, 1.0), shown(!covers)));
    }
    if let Some(((drawn, _), sharp)) = backdrop.sharp {
        commands.entity(sharp).insert(spread.place(&mat, drawn, 2.0));
    }
}
