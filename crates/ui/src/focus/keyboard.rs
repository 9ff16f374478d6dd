//! Reads the keys before egui does, and keeps the pointer on whatever has the focus.

use std::collections::VecDeque;

use egui::accesskit::{Action, ActionRequest, TreeId};
use egui::{
    Context, Event, FocusDirection, Id, Key, Modifiers, MouseWheelUnit, Plugin, PointerButton, Pos2, RawInput, Rect,
    TouchPhase, Ui, Vec2, WidgetRect, vec2,
};
use rangeband_storage::settings::Control;

use super::ring;
use crate::keys;

/// In points. The shorter must pass egui's threshold for a drag.
const STEP: f32 = 8.0;
const LONG_STEP: f32 = 48.0;
const PAGE: f32 = 240.0;
/// egui takes up to this many frames to move the focus, so the next key waits for as long.
const SETTLING_FRAMES: u8 = 2;

#[derive(Default)]
pub struct Keyboard {
    /// The mat's widget and its pieces.
    pub(super) mat: Option<(Id, Vec<Pos2>)>,
    pub(super) is_standing_back: bool,
    pub(super) is_leaving: bool,
    /// Where the keys' pointer is, or last was.
    pub(super) at: Option<Pos2>,
    pub(super) settling: u8,
    /// Whether the keys have moved the focus since the mouse last stirred. A text field may have it without that.
    is_steering: bool,
    /// The widget that the pointer is on.
    on: Option<(Id, Rect)>,
    /// Enter presses a control only if the focus has just come to it. Otherwise it is for the gold button.
    is_fresh: bool,
    is_grabbing: bool,
    /// Which of the mat's pieces it last went to.
    piece: Option<usize>,
    direction: Option<FocusDirection>,
    /// The widget that an arrow was pressed on, and the way that it pointed.
    arrow_from: Option<(Id, Vec2)>,
    /// The focused widget that was last scrolled into sight.
    pub(super) scrolled_to: Option<Id>,
    /// A key that has pressed something, and does no more until it is let go.
    spent: Option<Key>,
    /// egui takes in one press or release of the pointer a frame, so quick keys wait their turn.
    waiting: VecDeque<Event>,
}

impl Plugin for Keyboard {
    fn debug_name(&self) -> &'static str {
        "keyboard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let events = &mut input.events;
        let is_mouse = |event: &Event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. });
        let is_reader =
            |event: &Event| matches!(event, Event::AccessKitActionRequest(it) if it.action == Action::Focus);
        if std::mem::take(&mut self.is_leaving) {
            self.leave(ctx, events);
            events.insert(0, Event::PointerGone);
        } else if events.iter().any(is_mouse) {
            self.leave(ctx, events);
        }
        self.is_steering |= events.iter().any(is_reader);
        self.settling = self.settling.saturating_sub(1);
        if let Some((from, way)) = self.arrow_from.take_if(|_| self.settling == 0) {
            look_wider(ctx, from, way);
        }
        if self.is_steering {
            self.follow_focus(ctx, events);
        }
        for event in events.extract_if(.., |event| matches!(event, Event::Key { .. } | Event::Text(_))) {
            // A held key repeats faster than a slow machine draws, and must not run on after it is let go.
            if !matches!(event, Event::Key { pressed: true, .. }) || self.waiting.back() != Some(&event) {
                self.waiting.push_back(event);
            }
        }
        self.pass_on_keys(ctx, events);
        (self.is_standing_back, self.mat) = (false, None);
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        if let Some(direction) = self.direction.take() {
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let (ctx, focused) = (ui.ctx(), ui.memory(|memory| memory.focused()));
        let has_moved = self.is_steering && focused != self.on.map(|(id, _)| id);
        if has_moved || self.settling > 0 || !self.waiting.is_empty() {
            ctx.request_repaint();
        }
        let shown = self.on.and_then(|(id, _)| ctx.viewport(|it| it.this_pass.widgets.get(id).copied()));
        match shown.zip(self.at) {
            Some((mat, at)) if self.is_on_mat() => ring::draw_crosshair(ctx, mat.rect, at, self.is_grabbing),
            Some((control, _)) => ring::draw_ring(ctx, control.interact_rect),
            None => {}
        }
    }
}

/// The last frame's widgets that could take the focus.
fn focusable(ctx: &Context) -> Vec<WidgetRect> {
    let all = ctx.viewport(|it| Vec::from_iter(it.prev_pass.widgets.layers().flat_map(|(_, all)| all).copied()));
    let is_open =
        |it: &WidgetRect| it.sense.is_focusable() && ctx.memory(|memory| memory.allows_interaction(it.layer_id));
    all.into_iter().filter(is_open).collect()
}

/// egui looks only within 45° of an arrow. If it found nothing there, this takes the nearest widget on that side.
fn look_wider(ctx: &Context, from: Id, way: Vec2) {
    let widgets = focusable(ctx);
    let is_stuck = ctx.memory(|memory| memory.has_focus(from));
    let Some(here) = widgets.iter().find(|widget| is_stuck && widget.id == from).map(|widget| widget.rect) else {
        return;
    };
    let is_beyond =
        |rect: Rect| (rect.center() - here.center()).dot(way) >= (rect.size() + here.size()).dot(way.abs()) / 2.0;
    let distance = |widget: &&WidgetRect| widget.rect.distance_to_pos(here.center()) as u32;
    if let Some(nearest) = widgets.iter().filter(|widget| is_beyond(widget.rect)).min_by_key(distance) {
        ctx.memory_mut(|memory| memory.request_focus(nearest.id));
    }
}

fn arrow(key: Key) -> Option<(FocusDirection, Vec2)> {
    match key {
        Key::ArrowLeft => Some((FocusDirection::Left, Vec2::LEFT)),
        Key::ArrowRight => Some((FocusDirection::Right, Vec2::RIGHT)),
        Key::ArrowUp => Some((FocusDirection::Up, Vec2::UP)),
        Key::ArrowDown => Some((FocusDirection::Down, Vec2::DOWN)),
        _ => None,
    }
}

fn pointer_button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

impl Keyboard {
    fn is_on_mat(&self) -> bool {
        self.on.zip(self.mat.as_ref()).is_some_and(|((on, _), (mat, _))| on == *mat)
    }

    fn leave(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        self.let_go(events);
        if !ctx.text_edit_focused() {
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        (self.on, self.at, self.is_steering) = (None, None, false);
    }

    fn follow_focus(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let (widgets, focused) = (focusable(ctx), ctx.memory(|memory| memory.focused()));
        if let Some(widget) = widgets.iter().find(|widget| Some(widget.id) == focused) {
            let is_new = self.on.replace((widget.id, widget.rect)).is_none_or(|(on, _)| on != widget.id);
            self.is_fresh |= is_new;
            if is_new || !self.is_on_mat() && self.at != Some(widget.rect.center()) {
                self.piece = None;
                self.point(widget.rect.center(), events);
            }
        } else if let Some((_, rect)) = self.on.filter(|_| self.settling == 0 && !self.is_grabbing) {
            // A button whose words have changed is a new widget in the same place.
            self.on = widgets.iter().find(|widget| widget.rect == rect).map(|widget| (widget.id, rect));
            match self.on {
                Some((id, _)) => ctx.memory_mut(|memory| memory.request_focus(id)),
                None => events.push(Event::PointerGone),
            }
        }
    }

    fn pass_on_keys(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let sent = |events: &[Event]| {
            events.iter().any(|it| matches!(it, Event::PointerButton { .. } | Event::AccessKitActionRequest(_)))
        };
        let mut has_acted = false;
        while !has_acted
            && self.settling == 0
            && let Some(event) = self.waiting.pop_front()
        {
            let before = events.len();
            let is_taken = match event {
                Event::Key { key, pressed: false, .. } => self.spent.take_if(|spent| *spent == key).is_some(),
                Event::Key { key, .. } if self.spent == Some(key) => true,
                Event::Key { key, modifiers, .. } => !self.is_standing_back && self.answer(ctx, key, modifiers, events),
                _ => false,
            };
            has_acted = sent(&events[before..]) || matches!(events[before..], [Event::PointerMoved(_)]);
            events.extend((!is_taken).then_some(event));
        }
    }

    /// Says whether the key is used up.
    fn answer(&mut self, ctx: &Context, key: Key, modifiers: Modifiers, events: &mut Vec<Event>) -> bool {
        match (key, self.on.zip(self.at)) {
            (Key::Tab, _) if !modifiers.alt => self.tab(ctx, modifiers.shift),
            _ if ctx.text_edit_focused() => return false,
            (Key::Escape, Some((_, at))) => {
                // What is carried goes back on Esc, and the button comes up after that.
                if std::mem::take(&mut self.is_grabbing) {
                    self.waiting.push_front(pointer_button(at, PointerButton::Primary, false));
                }
                self.on = None;
                events.push(Event::PointerGone);
                return false;
            }
            _ if keys::works(Control::NEXT_PIECE, key, modifiers) => {
                return self.go_to_piece(ctx, modifiers.shift, events);
            }
            (Key::PageUp | Key::PageDown, _) if self.at.is_some() => {
                let (delta, phase) = (vec2(0.0, if key == Key::PageUp { PAGE } else { -PAGE }), TouchPhase::Move);
                events.extend(self.at.map(Event::PointerMoved));
                events.push(Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, phase });
            }
            (_, None) => return false,
            (Key::Enter, _) if !self.is_grabbing && (!self.is_fresh || self.is_on_mat()) => return false,
            (_, Some(((id, _), at)))
                if matches!(key, Key::Enter | Key::Space) || keys::works(Control::GRAB, key, modifiers) =>
            {
                self.press(id, at, key, modifiers, events);
            }
            (_, Some(((id, rect), at))) => {
                let Some((direction, way)) = arrow(key) else { return false };
                if self.is_on_mat() {
                    let step = if modifiers.shift { LONG_STEP } else { STEP };
                    self.point(rect.shrink(1.0).clamp(at + way * step), events);
                } else {
                    (self.direction, self.settling) = (Some(direction), SETTLING_FRAMES);
                    self.arrow_from = Some((id, way));
                }
            }
        }
        true
    }

    /// With no focus, it takes up near where it last was, since the choices come and go with each decision.
    fn tab(&mut self, ctx: &Context, is_backwards: bool) {
        (self.is_steering, self.settling) = (true, SETTLING_FRAMES);
        let last = self.at.filter(|_| ctx.memory(|memory| memory.focused().is_none()));
        let nearest = last.and_then(|last| {
            let distance = |widget: &WidgetRect| widget.rect.center().distance(last);
            focusable(ctx).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
        });
        match nearest {
            Some(widget) => ctx.memory_mut(|memory| memory.request_focus(widget.id)),
            None => self.direction = Some(if is_backwards { FocusDirection::Previous } else { FocusDirection::Next }),
        }
    }

    fn go_to_piece(&mut self, ctx: &Context, is_backwards: bool, events: &mut Vec<Event>) -> bool {
        let Some((mat, pieces)) = self.mat.clone().filter(|(_, pieces)| !pieces.is_empty()) else { return false };
        let Some(mat) = focusable(ctx).into_iter().find(|widget| widget.id == mat) else { return false };
        let (count, last) = (pieces.len(), self.piece.filter(|_| self.is_on_mat()));
        let piece = match is_backwards {
            true => (last.unwrap_or(0) + count - 1) % count,
            false => last.map_or(0, |last| (last + 1) % count),
        };
        ctx.memory_mut(|memory| memory.request_focus(mat.id));
        (self.on, self.piece, self.is_steering) = (Some((mat.id, mat.rect)), Some(piece), true);
        self.point(pieces[piece], events);
        true
    }

    /// Space or Enter clicks, Space with Shift is the other button, and the remaining key takes hold.
    fn press(&mut self, id: Id, at: Pos2, key: Key, modifiers: Modifiers, events: &mut Vec<Event>) {
        (self.spent, self.is_fresh) = (Some(key), false);
        let click = |button| [true, false].map(|pressed| pointer_button(at, button, pressed));
        match key {
            Key::Space if modifiers.shift => events.extend(click(PointerButton::Secondary)),
            _ if self.is_grabbing => self.let_go(events),
            Key::Space if self.is_on_mat() => events.extend(click(PointerButton::Primary)),
            Key::Space | Key::Enter => events.push(Event::AccessKitActionRequest(ActionRequest {
                action: Action::Click,
                target_tree: TreeId::ROOT,
                target_node: id.accesskit_id(),
                data: None,
            })),
            _ => {
                events.push(pointer_button(at, PointerButton::Primary, true));
                self.is_grabbing = true;
            }
        }
    }

    fn point(&mut self, at: Pos2, events: &mut Vec<Event>) {
        self.at = Some(at);
        events.push(Event::PointerMoved(at));
    }

    fn let_go(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.is_grabbing) {
            events.extend(self.at.map(|at| pointer_button(at, PointerButton::Primary, false)));
        }
    }
}
