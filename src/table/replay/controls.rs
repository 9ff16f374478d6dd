//! The replay's controls, in the place of the prompt and the choices.

use std::time::Duration;

use bevy::prelude::{Commands, CommandsStatesExt};
use egui::{Key, Modifiers, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::{Seat, Viewer};
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::theme::{DANGER, OBJECTIVE, TEXT};
use rangeband_ui::{Button, Text, layout, space};

use super::scrubber::Scrubber;
use super::{Origin, ReplayScreen};
use crate::table::panels::{Prompt, TableLayout};
use crate::table::saves::EarlierAutosaves;
use crate::table::{GameStart, GameUi, Table};
use crate::window::Screen;

/// Seconds between steps, once the last has been watched.
const PAUSE: f64 = 0.4;

impl<G: GameUi> ReplayScreen<G> {
    pub fn show(mut self, commands: &mut Commands, canvas: &Canvas, layout: &mut TableLayout, table: &mut Table<G>) {
        layout.prompt(Prompt::default());

        let (start, sound) = (self.replay.start_of_retry(self.step), table.host.steps());
        let label = start.map_or_else(|| tr!("replay-deal-again"), |step| tr!("replay-branch", step = step));
        let is_open = self.replay.can_retry(self.step);
        let branch = |button: Button| button.icon(icon::GIT_BRANCH).help(tr!("replay-branch-help")).enabled(is_open);
        let other_way = layout.choices("", "", |ui| {
            self.show_heading(ui, table);
            let Origin::Faulty { path, save_faults, has_earlier } = &self.origin else { return false };
            let earlier = Button::new(tr!("earlier-title")).icon(icon::CLOCK_COUNTER_CLOCKWISE).enabled(*has_earlier);
            let pressed =
                layout::button_row(ui, space::PANEL_CONTROL, [(false, earlier), (true, branch(Button::new(&label)))]);
            if pressed == Some(false)
                && let Some(offer) = EarlierAutosaves::of(path, Some(save_faults.clone()))
            {
                commands.insert_resource(offer);
            }
            pressed == Some(true)
        });
        let (closed, branched) = if matches!(self.origin, Origin::Faulty { .. }) {
            let play_on = Button::primary(tr!("replay-play-on", step = sound)).help(tr!("replay-play-on-help"));
            let (left, plays_on) = layout.actions(Button::new(tr!("close")), play_on);
            if left || canvas.pressed(Modifiers::NONE, Key::Escape) {
                commands.set_state(Screen::SavedGames);
            }
            (plays_on, other_way == Some(true))
        } else {
            let (closed, branched) = layout.actions(Button::new(tr!("close")), branch(Button::primary(label)));
            (closed || canvas.pressed(Modifiers::NONE, Key::Escape), branched)
        };
        layout.in_bar(|ui| self.steer(canvas, ui, table));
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

    /// What there is to say of this step, over the choice of whose eyes it is seen through.
    fn show_heading(&mut self, ui: &mut Ui, table: &mut Table<G>) {
        let is_secret = self.replay.face_down_since().is_some_and(|first| self.step >= first);
        let (title, remark) = match &self.origin {
            Origin::Faulty { save_faults, .. } => (
                Text::caption(tr!("replay-title")).colour(DANGER),
                Some(Text::note(tr!("replay-flaws", save_faults = save_faults)).colour(TEXT)),
            ),
            _ => (
                Text::caption(tr!("replay-replay")),
                is_secret.then(|| Text::note(tr!("replay-secret")).colour(OBJECTIVE)),
            ),
        };
        let step = Text::label(tr!("replay-step", step = self.step, steps = self.last()));
        let can_analyse = self.step <= table.host.steps() && self.replay.can_retry(self.step);
        let analyse = table.board_button("board-open").map(|it| it.enabled(can_analyse).height(space::COMPACT_CONTROL));
        let rest = |ui: &mut Ui| (analyse.is_some_and(|button| ui.add(button).clicked()), ui.add(step)).0;
        if layout::line(ui, space::COMPACT_CONTROL, |ui| layout::ends(ui, |ui| ui.add(title), rest).1) {
            table.wants_board = Some(self.step);
        }
        remark.into_iter().for_each(|remark| _ = ui.add(remark));
        let count = table.host.seat_count();
        let choices =
            [Viewer::Public].into_iter().chain((0..count).map(|seat| Viewer::Seat(Seat(seat)))).map(|viewer| {
                let button = match viewer {
                    Viewer::Public => Button::new(tr!("replay-onlooker")).help(tr!("replay-onlooker-help")),
                    Viewer::Seat(seat) => Button::new(G::seat_tone(seat).on(G::seat_name(table.view(), seat)))
                        .help(tr!("replay-seat-help")),
                };
                (viewer, if viewer == self.viewer && count < 4 { button.icon(icon::EYE) } else { button })
            });
        let mut viewer = self.viewer;
        if count > 1 && layout::choice_row(ui, space::COMPACT_CONTROL, &mut viewer, choices) {
            self.viewer = viewer;
            self.go_to(table, self.step);
        }
    }

    fn steer(&mut self, canvas: &Canvas, ui: &mut Ui, table: &mut Table<G>) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut pressed = |sign, id, to: Option<usize>, modifiers, key| {
            let button = Button::flat(sign, tr!(id))
                .height(space::PANEL_CONTROL)
                .repeats(![icon::PLAY, icon::PAUSE].contains(&sign));
            let clicked = ui.add(button.enabled(to.is_some())).clicked();
            let keyed = canvas.pressed(modifiers, key);
            to.filter(|_| clicked || keyed)
        };
        let (back, on, is_playing) = (self.step_back(), self.step_on(), self.playing.is_some());
        let (sign, id) = if is_playing { (icon::PAUSE, "replay-pause") } else { (icon::PLAY, "replay-play") };
        let (first, last) = (back.map(|_| 0), on.map(|_| self.last()));
        let first = pressed(icon::SKIP_BACK, "replay-first", first, Modifiers::SHIFT, Key::ArrowLeft);
        let back = pressed(icon::CARET_LEFT, "replay-back", back, Modifiers::NONE, Key::ArrowLeft);
        let toggled = pressed(sign, id, on, Modifiers::NONE, Key::Space);
        let stepped = pressed(icon::CARET_RIGHT, "replay-next", on, Modifiers::NONE, Key::ArrowRight);
        let last = pressed(icon::SKIP_FORWARD, "replay-last", last, Modifiers::SHIFT, Key::ArrowRight);
        let sound = matches!(self.origin, Origin::Faulty { .. }).then(|| table.host.steps());
        let scrubber = Scrubber {
            rounds: &self.rounds,
            face_down_since: self.replay.face_down_since(),
            step: self.step,
            last: self.last(),
            sound,
        };
        let pulled = scrubber.show(ui).filter(|&step| step != self.step);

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
