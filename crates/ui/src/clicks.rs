//! Clicks as a person makes them: after a rest, held for long, with an unsteady hand, or two at a time.

use std::collections::VecDeque;

use egui::response::Flags;
use egui::{Context, Event, Id, PointerButton, Pos2, RawInput, Response};

/// A press this many seconds after a release, and this many points from it, is the second of a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const DOUBLE_CLICK_POINTS: f32 = 8.0;

/// The control under the pointer, if it takes every click.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Repeating(Option<Id>);

/// Lets a control take every click of a quick run, as a stepper or a text field must.
pub fn take_every_click(response: &Response) {
    if response.contains_pointer() {
        response.ctx.data_mut(|data| data.insert_temp(Id::NULL, Repeating(Some(response.id))));
    }
}

/// egui drops a click if the pointer slips a few points. On a button, it only has to stay on the button.
pub fn forgive_slip(mut response: Response) -> Response {
    let (ctx, id, now) = (&response.ctx, response.id, response.ctx.cumulative_pass_nr());
    let (is_down, is_released) = ctx.input(|input| (input.pointer.primary_down(), input.pointer.primary_released()));
    if !is_down && !is_released {
        return response;
    }
    let was_held = ctx.data(|data| data.get_temp(id)).is_some_and(|Held(frame)| frame + 1 == now);
    if is_down && (was_held || response.is_pointer_button_down_on()) {
        ctx.data_mut(|data| data.insert_temp(id, Held(now)));
    } else if was_held && response.contains_pointer() {
        response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
    }
    response
}

/// The last frame in which a button was held down.
#[derive(Clone, Copy)]
struct Held(u64);

struct Click {
    button: PointerButton,
    at: Pos2,
    time: f64,
    on: Repeating,
}

/// Stands between the window and egui.
#[derive(Default)]
pub struct Clicks {
    /// Events that egui has yet to get, each with the earliest time at which it may have happened.
    waiting: VecDeque<(Event, f64)>,
    last: Option<Click>,
    /// The second press of a double click. It is passed on only if it turns into a drag.
    held_back: Option<Event>,
    /// When the last frame began, if another had to follow it. What came meanwhile has had to wait.
    busy_since: Option<f64>,
}

impl Clicks {
    /// Call it on each frame's input, before egui gets that.
    pub fn filter(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_default();
        let earliest = self.busy_since.unwrap_or(now);
        self.waiting.extend(input.events.drain(..).map(|event| (event, earliest)));
        let under_pointer = ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        input.events = self.take(now, under_pointer);
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }

    /// Call it once a frame is over.
    pub fn note_whether_busy(&mut self, ctx: &Context) {
        self.busy_since = ctx.has_requested_repaint().then(|| ctx.input(|input| input.time));
    }

    /// This frame's events. They end at a press or a release, since egui takes both to be where the pointer ends up.
    fn take(&mut self, now: f64, under_pointer: Repeating) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some((event, time)) = self.waiting.pop_front() {
            match event {
                Event::PointerMoved(to) if self.last.as_ref().is_some_and(|last| !last.is_near(to)) => {
                    self.last = None;
                    if let Some(press) = self.held_back.take() {
                        self.waiting.push_front((event, time));
                        events.push(press);
                        break;
                    }
                    events.push(event);
                }
                Event::PointerButton { button, pressed: true, .. } if self.is_second(button, time, under_pointer) => {
                    self.held_back = Some(event);
                }
                Event::PointerButton { pos, button, pressed, .. } => {
                    let held_back = self.held_back.take();
                    if !pressed && held_back.is_some() {
                        // A run of clicks on a stepper must not end on whatever takes its place.
                        if let Some(last) = self.last.as_mut().filter(|last| last.on.0.is_some()) {
                            last.time = now;
                        }
                        continue;
                    }
                    self.last = (!pressed).then_some(Click { button, at: pos, time: now, on: under_pointer });
                    events.push(event);
                    break;
                }
                _ => events.push(event),
            }
        }
        events
    }

    fn is_second(&self, button: PointerButton, time: f64, under_pointer: Repeating) -> bool {
        self.last.as_ref().is_some_and(|last| {
            let repeats = last.on.0.is_some() && last.on == under_pointer;
            last.button == button && time - last.time < DOUBLE_CLICK_SECONDS && !repeats
        })
    }
}

impl Click {
    fn is_near(&self, to: Pos2) -> bool {
        self.at.distance(to) <= DOUBLE_CLICK_POINTS
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, pos2};

    use super::*;

    const SPOT: Pos2 = pos2(50.0, 50.0);
    const PLAIN: Repeating = Repeating(None);

    fn button(pressed: bool) -> Event {
        Event::PointerButton { pos: SPOT, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
    }

    /// What egui gets in each frame, of events that all happen at this time.
    fn frames(clicks: &mut Clicks, events: &[Event], time: f64, on: Repeating) -> Vec<Vec<Event>> {
        clicks.waiting.extend(events.iter().map(|event| (event.clone(), time)));
        let frame = || (!clicks.waiting.is_empty()).then(|| clicks.take(time, on));
        std::iter::from_fn(frame).filter(|events| !events.is_empty()).collect()
    }

    fn lands(clicks: &mut Clicks, time: f64, on: Repeating) -> bool {
        let click = [button(true), button(false)];
        let got = frames(clicks, &click, time, on).concat();
        assert!(got.is_empty() || got == click, "half a click: {got:?}");
        got == click
    }

    #[test]
    fn a_double_click_is_one_click_and_steady_clicks_go_on_landing() {
        let clicks = &mut Clicks::default();
        assert_eq!([0.0, 0.2, 0.5, 1.0].map(|time| lands(clicks, time, PLAIN)), [true, false, true, true]);
    }

    #[test]
    fn a_stepper_takes_every_click_and_what_takes_its_place_takes_none_of_the_run() {
        let (clicks, stepper) = (&mut Clicks::default(), Repeating(Some(Id::new("more"))));
        assert_eq!([0.0, 0.2, 0.4].map(|time| lands(clicks, time, stepper)), [true; 3]);
        assert_eq!([0.6, 0.8, 1.0, 1.5].map(|time| lands(clicks, time, PLAIN)), [false, false, false, true]);
        assert!(!lands(clicks, 1.7, stepper), "a stepper that has just appeared");
    }

    #[test]
    fn a_quick_click_elsewhere_lands() {
        let clicks = &mut Clicks::default();
        assert!(lands(clicks, 0.0, PLAIN));
        frames(clicks, &[Event::PointerMoved(pos2(70.0, 50.0))], 0.1, PLAIN);
        assert!(lands(clicks, 0.2, PLAIN));
    }

    #[test]
    fn a_drag_straight_after_a_click_starts_where_it_was_pressed() {
        let (clicks, away) = (&mut Clicks::default(), Event::PointerMoved(pos2(90.0, 50.0)));
        assert!(lands(clicks, 0.0, PLAIN));
        let got = frames(clicks, &[button(true), away.clone(), button(false)], 0.2, PLAIN);
        assert_eq!(got, [vec![button(true)], vec![away, button(false)]]);
    }

    #[test]
    fn a_click_and_the_move_after_it_do_not_share_a_slow_frame() {
        let away = Event::PointerMoved(pos2(300.0, 50.0));
        let got = frames(&mut Clicks::default(), &[button(true), button(false), away.clone()], 0.0, PLAIN);
        assert_eq!(got, [[button(true)], [button(false)], [away]]);
    }
}
