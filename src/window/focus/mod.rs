//! Play by keyboard alone. The keys steer a pointer of their own, so whatever a mouse can do they can do, with the
//! same previews and tooltips, and no panel has to know.

mod stops;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, DetectChanges, IntoScheduleConfigs, PreUpdate, Res, ResMut, Resource, Single, State, Window};
use bevy_egui::EguiInput;
use bevy_egui::egui::{
    Align2, Context, Event, Id, Key, LayerId, Modifiers, MouseWheelUnit, Order, PointerButton, Pos2, Rect, Stroke,
    StrokeKind, TouchPhase, Vec2, vec2,
};
use stops::Stops;
pub use stops::{offer, offer_mat, stand_back};

use super::{Canvas, Draw, Pass, Screen};
use crate::overlay::paint;
use crate::overlay::theme::{self, INK, TEXT};
use crate::settings::Control;
use crate::words::say;

/// In points. The shorter must pass egui's threshold for a drag.
const STEP: f32 = 8.0;
const LONG_STEP: f32 = 48.0;
const PAGE: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(PreUpdate, steer.in_set(super::canvas::Steering))
        .add_systems(Draw, draw_focus.after(Pass::End));
}

#[derive(Resource, Default)]
struct Focus {
    /// The stop that has the focus.
    on: Option<Rect>,
    /// Where the keys' pointer is, or last was.
    at: Option<Pos2>,
    on_mat: bool,
    /// Enter presses a button only if the focus has just come to it. Otherwise it is for the gold button.
    fresh: bool,
    grabbing: bool,
    /// Which of the mat's pieces it last went to.
    piece: Option<usize>,
    /// A key that has pressed something, and does no more until it is let go.
    spent: Option<Key>,
    /// egui takes in one press or release of the pointer a frame, so quick keys wait their turn.
    waiting: VecDeque<Event>,
}

/// The mouse's pointer, and the keys'.
#[derive(SystemParam)]
pub struct Pointers<'w, 's> {
    focus: ResMut<'w, Focus>,
    window: Single<'w, 's, &'static mut Window>,
}

impl Pointers<'_, '_> {
    /// Moves them off whatever they rest on. A mouse that has just clicked shows only that, and stays where it is.
    pub fn put_away(&mut self, canvas: &Canvas, spot: Pos2) {
        let has_clicked = canvas.ctx.input(|input| input.pointer.time_since_last_click() <= input.unstable_dt + 0.01);
        if has_clicked && self.focus.at.is_none() {
            return;
        }
        if self.window.cursor_position().is_some() {
            let spot = spot * canvas.ctx.zoom_factor();
            self.window.set_cursor_position(Some([spot.x, spot.y].into()));
        }
        (self.focus.on, self.focus.at) = (None, None);
        self.focus.waiting.push_front(Event::PointerGone);
        canvas.animate();
    }
}

fn steer(canvas: Res<Canvas>, mut input: Single<&mut EguiInput>, mut focus: ResMut<Focus>, screen: Res<State<Screen>>) {
    let (ctx, stops, events) = (&canvas.ctx, Stops::take(&canvas.ctx), &mut input.events);
    let is_mouse = |event: &Event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. });
    if events.iter().any(is_mouse) {
        focus.let_go(events);
        (focus.on, focus.at) = (None, None);
    } else if screen.is_changed() && focus.at.is_some() {
        focus.let_go(events);
        (focus.on, focus.at) = (None, None);
        events.push(Event::PointerGone);
    } else if focus.on.is_some_and(|on| !stops.rects.contains(&on)) && !focus.grabbing {
        focus.on = None;
        events.push(Event::PointerGone);
    }
    focus.waiting.extend(events.extract_if(.., |event| matches!(event, Event::Key { .. } | Event::Text(_))));
    while let Some(event) = focus.waiting.pop_front() {
        let sent = events.len();
        let is_taken = match event {
            Event::Key { key, pressed: false, .. } => focus.spent.take_if(|spent| *spent == key).is_some(),
            Event::Key { key, .. } if focus.spent == Some(key) => true,
            Event::Key { key, modifiers, .. } => {
                !stops.standing_back && focus.answer(ctx, &stops, key, modifiers, events)
            }
            // The space that presses a text field must not be typed into it.
            Event::Text(ref text) => text == " " && !ctx.text_edit_focused(),
            _ => false,
        };
        let has_acted = events.len() > sent;
        events.extend((!is_taken).then_some(event));
        // A held arrow repeats faster than a slow machine draws, and must not run on after it is let go.
        let repeats =
            matches!(focus.waiting.front(), Some(&Event::Key { key, pressed: true, .. }) if way(key).is_some());
        if has_acted && !(repeats && matches!(events.last(), Some(Event::PointerMoved(_)))) {
            return canvas.animate();
        }
    }
}

fn way(key: Key) -> Option<Vec2> {
    let ways = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    ways.into_iter().find(|&(arrow, _)| arrow == key).map(|(_, way)| way)
}

impl Focus {
    /// Sends what a mouse would have sent. Says whether the key is used up.
    fn answer(
        &mut self,
        ctx: &Context,
        stops: &Stops,
        key: Key,
        modifiers: Modifiers,
        events: &mut Vec<Event>,
    ) -> bool {
        let is_typing = ctx.text_edit_focused();
        match (key, self.on.zip(self.at), stops.mat) {
            (Key::Tab, ..) if !modifiers.alt => {
                ctx.memory_mut(|memory| memory.stop_text_input());
                stops
                    .next(self.on, self.at, modifiers.shift)
                    .inspect(|&stop| self.go(stops, stop, stop.center(), events));
            }
            (Key::Enter, Some(_), _) if self.grabbing => {
                self.spent = Some(key);
                self.let_go(events);
            }
            (Key::Enter, Some(_), _) if self.fresh && !self.on_mat => {
                self.spent = Some(key);
                self.send(PointerButton::Primary, &[true, false], events);
            }
            _ if is_typing => {
                self.fresh = false;
                return false;
            }
            (Key::Escape, Some(_), _) => {
                // What is carried goes back on Esc, and the button comes up after that.
                self.waiting
                    .extend(self.at.filter(|_| self.grabbing).map(|pos| button(pos, PointerButton::Primary, false)));
                (self.on, self.grabbing) = (None, false);
                events.push(Event::PointerGone);
                return false;
            }
            (_, _, Some(mat)) if Control::NextPiece.is(key, modifiers) && !stops.pieces.is_empty() => {
                let (count, last) = (stops.pieces.len(), self.piece.filter(|_| self.on.is_some()));
                let piece = match modifiers.shift {
                    true => (last.unwrap_or(0) + count - 1) % count,
                    false => last.map_or(0, |last| (last + 1) % count),
                };
                self.go(stops, mat, stops.pieces[piece], events);
                self.piece = Some(piece);
            }
            (Key::PageUp | Key::PageDown, ..) if self.at.is_some() => {
                let delta = vec2(0.0, if key == Key::PageUp { PAGE } else { -PAGE });
                events.extend(self.at.map(Event::PointerMoved));
                events.push(Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    modifiers,
                    phase: TouchPhase::Move,
                });
            }
            (_, None, _) => return false,
            (_, Some(_), _) if key == Key::Space || Control::Grab.is(key, modifiers) => {
                self.spent = Some(key);
                match key {
                    Key::Space if modifiers.shift => self.send(PointerButton::Secondary, &[true, false], events),
                    _ if self.grabbing => self.let_go(events),
                    Key::Space => self.send(PointerButton::Primary, &[true, false], events),
                    _ => {
                        self.send(PointerButton::Primary, &[true], events);
                        self.grabbing = true;
                    }
                }
            }
            (_, Some((on, at)), _) => {
                let Some(way) = way(key) else { return false };
                if self.on_mat {
                    let step = if modifiers.shift { LONG_STEP } else { STEP };
                    self.go(stops, on, on.shrink(1.0).clamp(at + way * step), events);
                } else if let Some(stop) = stops.beside(on, way) {
                    self.go(stops, stop, stop.center(), events);
                }
            }
        }
        true
    }

    fn go(&mut self, stops: &Stops, stop: Rect, at: Pos2, events: &mut Vec<Event>) {
        (self.on, self.at, self.on_mat, self.fresh) = (Some(stop), Some(at), stops.mat == Some(stop), true);
        self.piece = self.piece.filter(|_| self.on_mat);
        events.push(Event::PointerMoved(at));
    }

    fn send(&mut self, which: PointerButton, presses: &[bool], events: &mut Vec<Event>) {
        events.extend(presses.iter().filter_map(|&pressed| Some(button(self.at?, which, pressed))));
        self.fresh = false;
    }

    fn let_go(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.grabbing) {
            self.send(PointerButton::Primary, &[false], events);
        }
    }
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

/// A ring round a button, or a crosshair on the mat. Both are white on ink, to show on anything.
fn draw_focus(canvas: Res<Canvas>, focus: Res<Focus>) {
    let Some((on, at)) = focus.on.zip(focus.at) else { return };
    let painter = canvas.ctx.layer_painter(LayerId::new(Order::Debug, Id::new("focus")));
    for stroke in [Stroke::new(5.5, INK), Stroke::new(2.5, TEXT)] {
        if focus.on_mat {
            painter.circle_stroke(at, if focus.grabbing { 5.0 } else { 10.0 }, stroke);
            for way in [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN] {
                painter.line_segment([at + way * 10.0, at + way * 19.0], stroke);
            }
        } else {
            painter.rect_stroke(on.expand(3.0), 12, stroke, StrokeKind::Middle);
        }
    }
    if focus.on_mat {
        let help =
            paint::paragraph(&painter, &say!("keys-crosshair-how"), theme::medium(12.5), TEXT, on.width() - 40.0);
        // It keeps out of the crosshair's way.
        let edge = if at.y > on.bottom() - 120.0 { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        let chip = edge.align_size_within_rect(help.size() + vec2(20.0, 10.0), on.shrink(8.0));
        painter.rect_filled(chip, 10, INK);
        paint::put(&painter, chip.center(), Align2::CENTER_CENTER, help);
    }
    let mark = Rect::from_center_size(at, Vec2::splat(2.0));
    paint::describe(&canvas.ui("focus"), mark, "focus-mark", &say!("focus"));
}
