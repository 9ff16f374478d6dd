//! The camera's own moves. It frames what the game asks for, and moves as seldom as it can.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::{Res, ResMut};
use egui::{Rect, Vec2, pos2};
use rangeband_geometry::Point;
use rangeband_storage::settings;
use rangeband_ui::theme::ease_out;

use super::{Aim, Mat};
use crate::Canvas;

const GLIDE_SECONDS: f32 = 0.45;
/// Points left free round the action.
const MARGIN: f32 = 24.0;
/// Pieces that are drawn at this share of their largest size are large enough to leave alone.
const LARGE_ENOUGH: f32 = 0.8;
/// The camera does not move to make things larger if they have this share of the size that it could give them.
const SLACK: f32 = 0.97;
/// The panels take this many frames to find their sizes. Until then the camera cuts, and does not glide.
const SETTLING_FRAMES: u8 = 4;

#[derive(Debug)]
pub struct Framing {
    /// Whether the player has taken the camera.
    is_taken: bool,
    /// What has been asked for in this frame, on the table.
    wanted: Mutex<Option<Rect>>,
    was_asked: bool,
    /// Where the camera is, or is going. `None` has it frame the action afresh.
    goal: Option<Aim>,
    /// Where its glide set out from, and when.
    glide: Option<(Aim, f64)>,
    settling: u8,
    /// The mat's rectangle in the last frame.
    rect: Rect,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            is_taken: false,
            wanted: Mutex::default(),
            was_asked: false,
            goal: None,
            glide: None,
            settling: SETTLING_FRAMES,
            rect: Rect::NOTHING,
        }
    }
}

impl Framing {
    pub(super) fn hand_over(&mut self) {
        (self.is_taken, self.goal, self.glide) = (true, None, None);
    }

    pub(super) fn start_over(&mut self) {
        (self.goal, self.glide, self.settling) = (None, None, SETTLING_FRAMES);
    }
}

impl Mat {
    /// Asks the camera to show these spots. Call it in every frame in which they matter. While nothing is asked for,
    /// it shows the whole table.
    pub fn keep_in_sight(&self, points: impl IntoIterator<Item = Point>) {
        let mut wanted = self.framing.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        for point in points.into_iter().map(|point| pos2(point.x as f32, point.y as f32)).filter(|it| it.is_finite()) {
            wanted.get_or_insert(Rect::from_pos(point)).extend_with(point);
        }
    }

    /// The corners of all that has been asked for so far in this frame.
    pub fn asked_for(&self) -> Option<[Point; 2]> {
        let wanted = *self.framing.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        wanted.map(|wanted| [wanted.min, wanted.max].map(|at| Point::new(at.x.into(), at.y.into())))
    }

    /// The points that the camera is sure to give to what it is asked to show, along the table's two axes.
    pub fn room(&self) -> Vec2 {
        self.room_within(MARGIN) * SLACK
    }

    fn room_within(&self, margin: f32) -> Vec2 {
        let room = self.bottom.on_table((self.clear.size() - Vec2::splat(2.0 * margin)).max(Vec2::splat(MARGIN)));
        Vec2::new(room.x.abs() as f32, room.y.abs() as f32)
    }

    /// Whether the camera follows the action by itself.
    pub fn is_fitted(&self) -> bool {
        !self.framing.is_taken
    }

    /// Gives the camera back to the action.
    pub fn fit(&mut self) {
        (self.framing.is_taken, self.framing.goal) = (false, None);
    }

    /// As [`Mat::fit`], and leaves no trace of where the camera was.
    pub fn fit_at_once(&mut self) {
        self.fit();
        self.framing.start_over();
    }

    pub(crate) fn show_whole_table(&mut self) {
        self.aim = self.framed(self.table_bounds(), 0.0);
        self.framing.hand_over();
    }

    /// Whether the camera is on its way, or may be about to cut.
    pub(crate) fn is_moving(&self) -> bool {
        self.is_fitted() && (self.framing.glide.is_some() || self.framing.settling > 0)
    }

    fn table_bounds(&self) -> Rect {
        Rect::from_min_max(pos2(0.0, 0.0), pos2(self.surface.size.x as f32, self.surface.size.y as f32))
    }

    /// The closest aim that shows all of this, with as little as can be of what lies beyond the table.
    fn framed(&self, bounds: Rect, margin: f32) -> Aim {
        let room = self.room_within(margin);
        let scale = (room / bounds.size()).min_elem().min(self.surface.closest);
        let world = self.table_bounds() | bounds;
        let play = ((world.size() - room / scale) / 2.0).max(Vec2::ZERO);
        let middle = world.center() + (bounds.center() - world.center()).clamp(-play, play);
        self.aim_with(Point::new(middle.x.into(), middle.y.into()), self.clear.center(), scale)
    }

    /// Where the camera should go now, unless where it is going will do.
    fn new_goal(&self, wanted: Option<Rect>, keeps_still: bool) -> Option<Aim> {
        let table = self.table_bounds();
        // A damaged save can put a piece anywhere.
        let bounds = wanted.map(|it| it.intersect(table.expand2(table.size()))).filter(|it| !it.is_negative());
        let (bounds, margin) = bounds.map_or((table, 0.0), |bounds| (bounds, MARGIN));
        let best = self.framed(if keeps_still { bounds | table } else { bounds }, margin);
        let Some(goal) = self.framing.goal else { return Some(best) };
        let corner = |at: egui::Pos2| self.screen_with(goal, Point::new(at.x.into(), at.y.into()));
        let shown = Rect::from_two_pos(corner(bounds.min), corner(bounds.max));
        let is_in_sight = self.clear.shrink(margin / 3.0 - 1.0).contains_rect(shown);
        let is_close = goal.scale >= (SLACK * best.scale).min(LARGE_ENOUGH * self.surface.closest);
        (!is_in_sight || !is_close && !keeps_still).then_some(best).filter(|&best| best != goal)
    }
}

/// At the end of a frame, takes up what the game has asked for.
pub fn frame_action(canvas: Res<Canvas>, mut mat: ResMut<Mat>) {
    let (rect, Mat { framing, .. }) = (mat.rect, &mut *mat);
    let wanted = framing.wanted.get_mut().unwrap_or_else(PoisonError::into_inner).take();
    if std::mem::replace(&mut framing.rect, rect) != rect {
        framing.start_over();
    }
    // Between two decisions, a game may ask for nothing for one frame.
    if std::mem::replace(&mut framing.was_asked, wanted.is_some()) && wanted.is_none() {
        return canvas.animate();
    }
    if framing.is_taken || is_held(&canvas) {
        return;
    }
    let is_settling = framing.settling > 0;
    if is_settling {
        (framing.goal, framing.settling) = (None, framing.settling - 1);
    }
    if let Some(goal) = mat.new_goal(wanted, settings::in_force().reduced_motion) {
        mat.framing.glide = (!is_settling).then_some((mat.aim, canvas.now()));
        mat.framing.goal = Some(goal);
        canvas.animate();
    }
}

/// Nothing moves under a hand that holds a button down.
fn is_held(canvas: &Canvas) -> bool {
    canvas.ctx.input(|input| input.pointer.any_down() || input.pointer.any_released())
}

pub fn glide_camera(canvas: Res<Canvas>, mut mat: ResMut<Mat>) {
    let (Some(goal), glide) = (mat.framing.goal, mat.framing.glide) else { return };
    if is_held(&canvas) {
        mat.framing.glide = glide.map(|_| (mat.aim, canvas.now()));
        return;
    }
    let progress = glide.map_or(1.0, |(_, started)| canvas.progress(started, GLIDE_SECONDS));
    mat.framing.glide = glide.filter(|_| progress < 1.0);
    mat.aim = mat.framing.glide.map_or(goal, |(from, _)| {
        let share = ease_out(progress);
        // By the width in sight, so that every spot keeps to a straight line.
        let scale = egui::lerp(from.scale.recip()..=goal.scale.recip(), share).recip();
        Aim { middle: from.middle.lerp(goal.middle, share.into()), scale }
    });
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;
    use egui::{Event, Modifiers, PointerButton, RawInput};

    use super::super::tests::{EDGES, mat};
    use super::{Canvas, Mat, Point, Rect, frame_action, glide_camera, pos2};
    use crate::Edge;

    const FIGHT: [Point; 2] = [Point::new(600.0, 300.0), Point::new(850.0, 520.0)];
    const ELSEWHERE: [Point; 2] = [Point::new(20.0, 20.0), Point::new(120.0, 90.0)];

    fn app(bottom: Edge) -> App {
        let mut app = App::new();
        app.insert_resource(mat(bottom)).insert_resource(Canvas { ctx: default() });
        app.add_systems(Update, (glide_camera, frame_action).chain());
        app
    }

    /// Runs for two seconds, and says whether the spots are then in sight.
    fn ask_for(app: &mut App, spots: &[Point], mut events: Vec<Event>) -> bool {
        let ctx = app.world().resource::<Canvas>().ctx.clone();
        for _ in 0..20 {
            let time = Some(ctx.input(|input| input.time) + 0.1);
            ctx.begin_pass(RawInput { time, events: std::mem::take(&mut events), ..default() });
            app.world().resource::<Mat>().keep_in_sight(spots.iter().copied());
            app.update();
            ctx.end_pass().textures_delta.clear();
        }
        let mat = app.world().resource::<Mat>();
        spots.iter().all(|&spot| mat.clear.contains(mat.screen(spot)))
    }

    fn whole(app: &App) -> Rect {
        app.world().resource::<Mat>().whole()
    }

    #[test]
    fn it_closes_in_on_the_action_clear_of_the_panels_and_else_shows_the_whole_table() {
        for mut app in EDGES.map(app) {
            assert!(ask_for(&mut app, &FIGHT, vec![]));
            assert_eq!(app.world().resource::<Mat>().scale(), 1.75);
            assert!(ask_for(&mut app, &ELSEWHERE, vec![]));
            ask_for(&mut app, &[], vec![]);
            assert!(app.world().resource::<Mat>().clear.expand(0.1).contains_rect(whole(&app)));
        }
    }

    #[test]
    fn it_stays_where_it_is_while_the_action_is_in_sight() {
        let app = &mut app(Edge::South);
        ask_for(app, &FIGHT, vec![]);
        let before = whole(app);
        assert!(ask_for(app, &FIGHT.map(|spot| spot - Point::new(30.0, 20.0)), vec![]));
        assert_eq!(whole(app), before);
    }

    #[test]
    fn it_never_moves_under_a_drag() {
        let (app, button, modifiers) = (&mut app(Edge::South), PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| vec![Event::PointerButton { pos: pos2(800.0, 400.0), button, pressed, modifiers }];
        ask_for(app, &FIGHT, vec![]);
        let before = whole(app);
        assert!(!ask_for(app, &ELSEWHERE, press(true)) && whole(app) == before);
        assert!(ask_for(app, &ELSEWHERE, press(false)));
    }

    #[test]
    fn it_is_the_players_from_their_first_move_until_they_give_it_back() {
        let app = &mut app(Edge::South);
        ask_for(app, &FIGHT, vec![]);
        app.world_mut().resource_mut::<Mat>().look_at(FIGHT[1]);
        assert!(!ask_for(app, &ELSEWHERE, vec![]));
        app.world_mut().resource_mut::<Mat>().fit();
        assert!(ask_for(app, &ELSEWHERE, vec![]));
    }

    #[test]
    fn with_reduced_motion_it_shows_the_whole_table_and_keeps_still() {
        let mut mat = mat(Edge::North);
        let bounds = |[min, max]: [Point; 2]| {
            Some(Rect::from_min_max(pos2(min.x as f32, min.y as f32), pos2(max.x as f32, max.y as f32)))
        };
        mat.framing.goal = mat.new_goal(bounds(FIGHT), true);
        mat.aim = mat.framing.goal.unwrap();
        assert!(mat.clear.contains_rect(mat.whole()));
        assert_eq!([bounds(ELSEWHERE), None].map(|wanted| mat.new_goal(wanted, true)), [None; 2]);
    }
}
