//! The replay's controls, in the place of the prompt and the choices.

use std::time::Duration;

use bevy::prelude::{Commands, CommandsStatesExt};
use egui::{Align2, Key, Modifiers, Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Seat, Viewer};
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, MUTED, OBJECTIVE, TEXT};
use rangeband_ui::{Button, paint};

use super::scrubber::Scrubber;
use super::{Origin, ReplayScreen};
use crate::table::panels::TableLayout;
use crate::table::panels::layout::Prompt;
use crate::table::saves::EarlierAutosaves;
use crate::table::{GameStart, GameUi, Table};
use crate::window::Screen;

/// Seconds between steps, once the last has been watched.
const PAUSE: f64 = 0.4;
const HEADING: f32 = 40.0;
const ROW: f32 = 40.0;
const SPACING: f32 = 8.0;

impl<G: GameUi> ReplayScreen<G> {
    pub fn show(mut self, commands: &mut Commands, canvas: &Canvas, layout: &mut TableLayout, table: &mut Table<G>) {
        let ui = canvas.ui("decision");
        let mut room = self.show_heading(&ui, layout, table);
        if table.host.seat_count() > 1 {
            self.choose_viewer(&ui, paint::cut_top(&mut room, ROW, SPACING), table);
        }
        let bar = layout.action_row().with_min_x(layout.left.left() + 12.0).with_max_x(layout.right.left() - 16.0);
        self.steer(canvas, &ui, bar, table);

        let (start, sound) = (self.replay.start_of_retry(self.step), table.host.steps());
        let label = start.map_or_else(|| tr!("replay-deal-again"), |step| tr!("replay-branch", step = step));
        let is_open = self.replay.can_retry(self.step);
        let branch = |button: Button| button.icon(icon::GIT_BRANCH).help(tr!("replay-branch-help")).enabled(is_open);
        let (closed, branched) = match &self.origin {
            Origin::Faulty { path, save_faults, has_earlier } => {
                let slots = Vec::from_iter(paint::columns(paint::cut_top(&mut room, ROW, 0.0), 2, SPACING));
                let earlier = Button::new(tr!("earlier-title")).icon(icon::CLOCK_COUNTER_CLOCKWISE);
                if earlier.enabled(*has_earlier).clicked(&ui, slots[0])
                    && let Some(offer) = EarlierAutosaves::of(path, Some(save_faults.clone()))
                {
                    commands.insert_resource(offer);
                }
                let play_on = Button::primary(tr!("replay-play-on", step = sound)).help(tr!("replay-play-on-help"));
                let (left, plays_on) = layout.actions(&ui, Button::new(tr!("close")), play_on);
                if left || canvas.pressed(Modifiers::NONE, Key::Escape) {
                    commands.set_state(Screen::SavedGames);
                }
                (plays_on, branch(Button::new(label)).clicked(&ui, slots[1]))
            }
            _ => {
                let (closed, branched) = layout.actions(&ui, Button::new(tr!("close")), branch(Button::primary(label)));
                (closed || canvas.pressed(Modifiers::NONE, Key::Escape), branched)
            }
        };
        match self.origin {
            _ if branched => commands.queue(GameStart::of_opened(table.host.retry_from(self.step))),
            Origin::SavedGames if closed => commands.set_state(Screen::SavedGames),
            Origin::Table | Origin::Faulty { .. } if closed => {
                if matches!(self.origin, Origin::Faulty { .. }) {
                    table.host.save_again();
                }
                table.follow_host();
                table.show_latest();
                return canvas.animate();
            }
            _ => {}
        }
        table.replay = Some(self);
    }

    /// Gives the room for the rows of buttons.
    fn show_heading(&self, ui: &Ui, layout: &mut TableLayout, table: &Table<G>) -> Rect {
        let is_secret = self.replay.face_down_since().is_some_and(|first| self.step >= first);
        let (title, colour, text, ink) = match &self.origin {
            Origin::Faulty { save_faults, .. } => {
                ("replay-title", DANGER, tr!("replay-flaws", save_faults = save_faults), TEXT)
            }
            _ if is_secret => ("replay-replay", MUTED, tr!("replay-secret"), OBJECTIVE),
            _ => ("replay-replay", MUTED, String::new(), MUTED),
        };
        let words = paint::paragraph(ui.painter(), &text, theme::regular(13.5), ink, layout.right.width() - 32.0);
        let top = HEADING + if text.is_empty() { 0.0 } else { words.size().y + SPACING };
        let rows = u8::from(table.host.seat_count() > 1) + u8::from(matches!(self.origin, Origin::Faulty { .. }));
        let prompt = Prompt { who: None, text: String::new(), hint: String::new() };
        let panel = layout.show_prompt(ui, &prompt, top + (ROW + SPACING) * f32::from(rows) - 4.0);
        let (painter, place) = (ui.painter(), tr!("replay-step", step = self.step, steps = self.last()));
        paint::caption(painter, panel.min + vec2(16.0, 22.0), Align2::LEFT_CENTER, &tr!(title), colour);
        let corner = panel.right_top() + vec2(-16.0, 22.0);
        let count = paint::text(painter, corner, Align2::RIGHT_CENTER, &place, theme::medium(14.0), TEXT);
        paint::describe(ui, count, "replay-step", &place);
        let words = paint::put(painter, panel.min + vec2(16.0, HEADING), Align2::LEFT_TOP, words);
        paint::describe(ui, words, "replay-words", &text);
        panel.shrink2(vec2(12.0, 0.0)).with_min_y(panel.top() + top)
    }

    fn choose_viewer(&mut self, ui: &Ui, row: Rect, table: &mut Table<G>) {
        let count = table.host.seat_count();
        let viewers = [Viewer::Public].into_iter().chain((0..count).map(|seat| Viewer::Seat(Seat(seat))));
        for (viewer, slot) in viewers.zip(paint::columns(row, usize::from(count) + 1, 6.0)) {
            let button = match viewer {
                Viewer::Public => Button::new(tr!("replay-onlooker")).help(tr!("replay-onlooker-help")),
                Viewer::Seat(seat) => {
                    Button::new(G::seat_tone(seat).on(G::seat_name(table.view(), seat))).help(tr!("replay-seat-help"))
                }
            };
            let button = if viewer == self.viewer && count < 4 { button.icon(icon::EYE) } else { button };
            if button.chosen(viewer == self.viewer).clicked(ui, slot) {
                self.viewer = viewer;
                self.go_to(table, self.step);
            }
        }
    }

    fn steer(&mut self, canvas: &Canvas, ui: &Ui, bar: Rect, table: &mut Table<G>) {
        let slot = |index: u8| Rect::from_min_size(bar.min + vec2(50.0 * f32::from(index), 0.0), vec2(44.0, 44.0));
        let pressed = |index, sign, id, to: Option<usize>, modifiers, key| {
            let button = Button::icon_only(sign, tr!(id)).repeats(![icon::PLAY, icon::PAUSE].contains(&sign));
            let clicked = button.enabled(to.is_some()).clicked(ui, slot(index));
            let keyed = canvas.pressed(modifiers, key);
            to.filter(|_| clicked || keyed)
        };
        let (back, on, is_playing) = (self.step_back(), self.step_on(), self.playing.is_some());
        let (sign, id) = if is_playing { (icon::PAUSE, "replay-pause") } else { (icon::PLAY, "replay-play") };
        let (first, last) = (back.map(|_| 0), on.map(|_| self.last()));
        let first = pressed(0, icon::SKIP_BACK, "replay-first", first, Modifiers::SHIFT, Key::ArrowLeft);
        let back = pressed(1, icon::CARET_LEFT, "replay-back", back, Modifiers::NONE, Key::ArrowLeft);
        let toggled = pressed(2, sign, id, on, Modifiers::NONE, Key::Space);
        let stepped = pressed(3, icon::CARET_RIGHT, "replay-next", on, Modifiers::NONE, Key::ArrowRight);
        let last = pressed(4, icon::SKIP_FORWARD, "replay-last", last, Modifiers::SHIFT, Key::ArrowRight);
        let sound = matches!(self.origin, Origin::Faulty { .. }).then(|| table.host.steps());
        let scrubber = Scrubber {
            rounds: &self.rounds,
            face_down_since: self.replay.face_down_since(),
            step: self.step,
            last: self.last(),
            sound,
        };
        let pulled = scrubber.show(ui, bar.with_min_x(slot(5).left() + 18.0)).filter(|&step| step != self.step);

        let leap = first.or(back).or(last).or(pulled);
        if leap.or(stepped).is_some() || on.is_none() || toggled.is_some() && is_playing || !canvas.has_keys() {
            self.playing = None;
        } else if toggled.is_some() {
            self.playing = Some(canvas.now());
        }
        let due = on.filter(|_| self.playing.is_some_and(|due| canvas.now() >= due));
        if let Some(step) = leap {
            self.go_to(table, step);
        } else if let Some(step) = stepped.or(due) {
            self.play_to(table, step);
            self.playing = self.playing.and(Some(f64::INFINITY));
        } else {
            if self.playing == Some(f64::INFINITY) && !table.is_playing_back() {
                self.playing = Some(canvas.now() + PAUSE);
                canvas.wake_after(Duration::from_secs_f64(PAUSE));
            }
            return;
        }
        canvas.animate();
    }
}
