//! The dice tray. Thrown dice tumble as Rapier bodies, then settle in a row on the faces that the rules rolled.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{Collider, Damping, Restitution, RigidBody, Velocity};
use egui::{Color32, Stroke, Ui, vec2};
use rand::RngExt;
use rangeband_mat::{Canvas, OnMat};
use rangeband_text::{DieFace, tr};
use rangeband_ui::theme::{self, GOLD, TEXT};
use rangeband_ui::{Panel, Text, art, clickable, paint, space};

use super::{Dock, Floating, TableLayout};
use crate::window::{Draw, FrameSet, Screen};

/// The least and the most that a die takes of its row.
const DIE_WIDTHS: (f32, f32) = (32.0, 42.0);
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
    /// Shows the tray while it has dice, and gives the pool and place of a die that was clicked.
    /// `thrown_at` is when the dice marked as thrown left the hand, while they are still rolling.
    pub fn show(
        &mut self,
        canvas: &Canvas,
        layout: &mut TableLayout,
        roll: &Roll,
        thrown_at: Option<f64>,
    ) -> Option<(usize, usize)> {
        self.show_in(Dock::BottomRight, canvas, layout, roll, thrown_at)
    }

    /// As [`Self::show`], in another place.
    pub fn show_in(
        &mut self,
        dock: Dock,
        canvas: &Canvas,
        layout: &mut TableLayout,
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
        if dice().next().is_none() && roll.summary.is_empty() {
            return None;
        }
        let progress = thrown_at.map_or(1.0, |started| canvas.progress(started, TUMBLE_SECONDS));
        // Dice that must be picked cannot be folded away.
        let name = if dice().any(|die| die.picked.is_some()) { "dice-to-pick" } else { "dice" };
        let panel = Floating::new(name, dock).width(layout.right.width()).titled(Text::caption(tr!("dice-title")));
        layout.show(panel, |ui| roll.show(ui, progress, &self.bodies)).flatten()
    }
}

impl Roll {
    /// `bodies` are where the thrown dice are, until `progress` is 1.
    fn show(&self, ui: &mut Ui, progress: f32, bodies: &[(Vec2, f32)]) -> Option<(usize, usize)> {
        if !self.note.is_empty() {
            ui.add(Text::small(&self.note).rows(2));
        }
        let clicked = Panel::well().margin(space::TINY).show(ui, |ui| {
            let (slots, mut bodies, mut clicked) = (self.allocate_slots(ui), bodies.iter(), None);
            let well = ui.min_rect();
            for (pool, place, slot) in slots {
                let die = &self.pools[pool][place];
                if !die.thrown || progress == 1.0 {
                    clicked = die.show_at_rest(ui, slot).then_some((pool, place)).or(clicked);
                } else if let Some(&(at, turn)) = bodies.next() {
                    let settled = theme::ease_out(((progress - 0.6) / 0.4).max(0.0));
                    let flashing = die.faces.iter().cycle().nth(place * 3 + (progress * 14.0) as usize);
                    let face = flashing.filter(|_| settled == 0.0).unwrap_or(&die.face.art);
                    let share = at / (HALF_SIZE - DIE_RADIUS);
                    let at = well.center() + vec2(share.x, -share.y) * (well.size() - slot.size()) / 2.0;
                    let at = at.lerp(slot.center(), settled);
                    art::draw_turned(ui.painter(), face, at, slot.width(), turn * (1.0 - settled), Color32::WHITE);
                }
            }
            clicked
        });
        if !self.summary.is_empty() {
            // It has its room while the dice roll, and must not give them away.
            let summary = Text::note(&self.summary).colour(TEXT);
            if progress == 1.0 { _ = ui.add(summary) } else { _ = ui.allocate_space(vec2(0.0, summary.height(ui))) }
        }
        clicked
    }

    /// Each pool has rows of its own.
    fn allocate_slots(&self, ui: &mut Ui) -> Vec<(usize, usize, egui::Rect)> {
        let (width, most) = (ui.available_width(), self.pools.iter().map(Vec::len).max().unwrap_or(0));
        let pitch = (width / most.max(1) as f32).clamp(DIE_WIDTHS.0, DIE_WIDTHS.1);
        let (across, mut slots) = (((width + 0.1) / pitch).max(1.0) as usize, Vec::new());
        ui.spacing_mut().item_spacing.y = 0.0;
        for (pool, dice) in self.pools.iter().enumerate() {
            for first in (0..dice.len()).step_by(across) {
                let (row, count) = (ui.allocate_space(vec2(width, pitch)).1, across.min(dice.len() - first));
                let slot = |index: usize| {
                    let aside = pitch * (index as f32 - (count - 1) as f32 / 2.0);
                    egui::Rect::from_center_size(row.center() + vec2(aside, 0.0), egui::Vec2::splat(pitch))
                };
                slots.extend((0..count).map(|index| (pool, first + index, slot(index))));
            }
        }
        slots
    }
}

impl Die {
    fn show_at_rest(&self, ui: &Ui, slot: egui::Rect) -> bool {
        let response = match self.picked {
            Some(picked) => {
                let border = if picked { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, theme::LINE) };
                ui.painter().rect_stroke(slot.shrink(1.0), 8, border, egui::StrokeKind::Inside);
                clickable(ui, slot, &self.face.name, true)
            }
            None => paint::describe(ui, slot, ("die", slot.min.x as i32, slot.min.y as i32), &self.face.name),
        };
        art::draw(ui.painter(), self.face.art, slot.center(), slot.width());
        paint::tooltip(&response, &self.face.name, "");
        response.clicked()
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
