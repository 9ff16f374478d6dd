//! The dice tray. Thrown dice tumble as Rapier bodies, then settle in a row on the faces that the rules rolled.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{Collider, Damping, Restitution, RigidBody, Velocity};
use egui::{Align2, Color32, Stroke, Ui, pos2, vec2};
use rand::RngExt;
use rangeband_mat::{Canvas, OnMat};
use rangeband_text::{DieFace, tr};
use rangeband_ui::theme::{self, GOLD, MUTED, TEXT};
use rangeband_ui::{art, clickable, paint};

use crate::window::{Draw, FrameSet, Screen};

pub const HEIGHT: f32 = 170.0;
pub const TUMBLE_SECONDS: f32 = 0.6;
/// The tray's bodies live in the same physics world as the tokens, far from any mat.
const HOME: Vec2 = Vec2::new(-20_000.0, 0.0);
const HALF_SIZE: Vec2 = Vec2::new(180.0, 44.0);
const DIE_RADIUS: f32 = 21.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DiceTray>()
        .add_systems(OnEnter(Screen::Table), build_tray)
        .add_systems(Draw, tumble_dice.in_set(FrameSet::Place));
}

/// What lies in the tray.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roll {
    pub note: String,
    /// The two sides' dice.
    pub pools: [Vec<Die>; 2],
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Die {
    pub face: DieFace,
    /// The pictures of all its faces, which flash by as it tumbles.
    pub faces: &'static [&'static str],
    /// Whether it was just thrown.
    pub thrown: bool,
    /// `Some` while the player may pick it, as for a reroll.
    pub picked: Option<bool>,
}

#[derive(Resource, Default)]
pub struct DiceTray {
    thrown_at: Option<f64>,
    /// Where each tumbling die is, from the middle of the tray, and its turn.
    bodies: Vec<(Vec2, f32)>,
    wanted: usize,
    /// The second pool is thrown from its own side, clear of the first.
    from_right: bool,
    fresh: bool,
}

#[derive(Component)]
struct TumblingDie(usize);

impl DiceTray {
    /// Draws the tray, and gives the pool and place of a die that was clicked.
    /// `thrown_at` is when the dice marked as thrown left the hand, while they are still rolling.
    pub fn show(
        &mut self,
        canvas: &Canvas,
        ui: &Ui,
        rect: egui::Rect,
        roll: &Roll,
        thrown_at: Option<f64>,
    ) -> Option<(usize, usize)> {
        let dice = || roll.pools.iter().flatten();
        if std::mem::replace(&mut self.thrown_at, thrown_at) != thrown_at {
            self.wanted = if thrown_at.is_some() { dice().filter(|die| die.thrown).count() } else { 0 };
            self.from_right = !roll.pools[0].iter().any(|die| die.thrown);
            self.fresh = true;
            self.bodies.clear();
        }
        let progress = thrown_at.map_or(1.0, |started| canvas.progress(started, TUMBLE_SECONDS));

        let painter = ui.painter();
        let room = paint::titled_panel(painter, rect, &tr!("dice-title"), &roll.note);
        let well = room.with_max_y(room.top() + 2.0 * HALF_SIZE.y);
        paint::well(painter, well);
        if dice().next().is_none() && roll.summary.is_empty() {
            paint::text(painter, well.center(), Align2::CENTER_CENTER, &tr!("dice-none"), theme::regular(14.0), MUTED);
        }
        if progress == 1.0 {
            let summary = paint::paragraph(painter, &roll.summary, theme::regular(13.5), TEXT, room.width() - 8.0);
            let at = pos2(room.left() + 4.0, (well.bottom() + rect.bottom()) / 2.0);
            paint::put(&painter.with_clip_rect(rect.with_min_y(well.bottom())), at, Align2::LEFT_CENTER, summary);
        }

        let versus = if roll.pools.iter().all(|pool| !pool.is_empty()) { 24.0 } else { 0.0 };
        let count = dice().count() as f32;
        let pitch = ((well.width() - 16.0 - versus) / count).min(55.0);
        let mut x = well.center().x - (pitch * count + versus) / 2.0;
        let (mut bodies, mut clicked) = (self.bodies.iter(), None);
        for (pool, dice) in roll.pools.iter().enumerate() {
            if pool == 1 && versus > 0.0 {
                let at = pos2(x + versus / 2.0, well.top() + 35.0);
                paint::text(painter, at, Align2::CENTER_CENTER, &tr!("dice-versus"), theme::medium(12.0), MUTED);
                x += versus;
            }
            for (place, die) in dice.iter().enumerate() {
                let slot = egui::Rect::from_min_size(pos2(x, well.top() + 4.0), vec2(pitch, well.height() - 8.0));
                x += pitch;
                if !die.thrown || progress == 1.0 {
                    clicked = die.show_at_rest(ui, slot).then_some((pool, place)).or(clicked);
                } else if let Some(&(at, turn)) = bodies.next() {
                    let settled = theme::ease_out(((progress - 0.6) / 0.4).max(0.0));
                    let flashing = die.faces.iter().cycle().nth(place * 3 + (progress * 14.0) as usize);
                    let face = flashing.filter(|_| settled == 0.0).unwrap_or(&die.face.art);
                    let at = (well.center() + vec2(at.x, -at.y)).lerp(resting_place(slot), settled);
                    art::draw_turned(painter, face, at, pitch, turn * (1.0 - settled), Color32::WHITE);
                }
            }
        }
        clicked
    }
}

fn resting_place(slot: egui::Rect) -> egui::Pos2 {
    slot.center_top() + vec2(0.0, 31.0)
}

impl Die {
    fn show_at_rest(&self, ui: &Ui, slot: egui::Rect) -> bool {
        let painter = ui.painter();
        let response = self.picked.map(|_| clickable(ui, slot, &self.face.name, true));
        if let Some(picked) = self.picked {
            let border = if picked { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, theme::LINE) };
            painter.rect_stroke(slot.shrink(1.0), 8, border, egui::StrokeKind::Inside);
        }
        art::draw(painter, self.face.art, resting_place(slot), slot.width());
        let name = paint::line(painter, &self.face.name, theme::medium(12.0), MUTED, slot.width() - 2.0);
        // The symbol says more than half a word would.
        if !name.elided {
            paint::put(painter, slot.center_bottom() - vec2(0.0, 10.0), Align2::CENTER_CENTER, name);
        }
        response.is_some_and(|response| response.clicked())
    }
}

fn build_tray(mut commands: Commands) {
    commands.insert_resource(DiceTray::default());
    let wall = |side: Vec2| (side * (HALF_SIZE + 200.0), 0.0, Collider::cuboid(200.0, 200.0));
    commands.spawn((
        Name::new("Dice tray"),
        OnMat,
        Transform::from_translation(HOME.extend(0.0)),
        Collider::compound([Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(wall).into()),
    ));
}

fn tumble_dice(mut commands: Commands, mut tray: ResMut<DiceTray>, dice: Query<(Entity, &TumblingDie, &Transform)>) {
    if !std::mem::take(&mut tray.fresh) {
        for (_, die, transform) in &dice {
            if let Some(body) = tray.bodies.get_mut(die.0) {
                *body = (transform.translation.truncate() - HOME, -transform.rotation.to_euler(EulerRot::ZYX).0);
            }
        }
        return;
    }
    for (entity, ..) in dice.iter() {
        commands.entity(entity).despawn();
    }
    // Only the look of the throw comes from this generator.
    let mut rng = rand::rng();
    let pitch = (2.0 * (HALF_SIZE.x - DIE_RADIUS) / tray.wanted as f32).min(2.1 * DIE_RADIUS);
    for index in 0..tray.wanted {
        let (way, place) = if tray.from_right { (-1.0, tray.wanted - 1 - index) } else { (1.0, index) };
        let at = Vec2::new(way * (DIE_RADIUS - HALF_SIZE.x + pitch * place as f32), rng.random_range(-18.0..18.0));
        let throw = Vec2::new(way * rng.random_range(300.0..700.0), rng.random_range(-450.0..450.0));
        tray.bodies.push((at, 0.0));
        commands.spawn((
            Name::new("Die"),
            OnMat,
            TumblingDie(index),
            Transform::from_translation((HOME + at).extend(0.0)),
            (RigidBody::Dynamic, Collider::ball(pitch.min(2.0 * DIE_RADIUS) / 2.0), Restitution::coefficient(0.9)),
            (
                Velocity { linear: throw, angular: rng.random_range(-25.0..25.0) },
                Damping { linear_damping: 2.0, angular_damping: 2.0 },
            ),
        ));
    }
}
