//! Stepping through the resolution. Going back only looks back: the record keeps every step that was played.

use std::time::Duration;

use bevy::prelude::{Commands, Res, ResMut, Resource};
use egui::{Align2, Id, Key, Modifiers, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, SpaceAlert, Turn};
use rangeband_storage::settings;
use rangeband_text::{Tone, plain, tr};
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, TEXT};
use rangeband_ui::{Button, paint};

use super::lab;
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::{PanelState, RESOLUTION_PANEL_HEIGHT};
use crate::narration::Narrator;
use crate::table::StartError;
use crate::table::panels::TableLayout;
use crate::table::panels::layout::Prompt;

#[derive(Resource, Default)]
pub struct ResolutionPlayer {
    /// When the next step plays itself.
    playing: Option<f64>,
    /// The turn of each step that has been played, and of the one to come.
    turns: Vec<Turn>,
    next_turn: Option<Turn>,
    /// The turn that the scrubber was last pulled to.
    pulled: Option<Turn>,
}

impl ResolutionPlayer {
    fn step_on(&self, table: &mut Table) {
        match table.looking_back() {
            0 => _ = table.play(Command::Resolve),
            behind => table.look_back(behind - 1),
        }
    }

    fn go_to_end_of(&self, table: &mut Table, turn: Turn) {
        if self.next_turn.is_some_and(|next| next <= turn) {
            _ = table.play(Command::ResolveThrough(turn));
        } else {
            table.look_back(self.turns.iter().filter(|&&played| played > turn).count());
        }
    }
}

pub fn show_resolution(
    mut commands: Commands,
    mut start_error: ResMut<StartError>,
    canvas: Res<Canvas>,
    panel_state: Res<PanelState>,
    mut layout: ResMut<TableLayout>,
    mut table: ResMut<Table>,
    mut replay: ResMut<ResolutionPlayer>,
) {
    let (ui, view) = (canvas.ui("replay"), table.view());
    if view.start.is_none() || layout.has_prompt() || panel_state.seat.is_none() && table.outcome().is_none() {
        return replay.playing = None;
    }
    if table.looking_back() == 0 {
        (replay.turns, replay.next_turn) = (view.steps.iter().map(|step| step.moment.turn).collect(), view.next_turn());
    }
    let (shown, turn) = (view.steps.len(), view.steps.last().map_or(0, |step| step.moment.turn));
    let coming = replay.turns.get(shown).copied().or(replay.next_turn);
    let sentence = match (view.steps.last(), table.outcome().filter(|_| coming.is_none())) {
        (_, Some(outcome)) => {
            let (headline, how) = SpaceAlert::result(view, outcome);
            tr!("replay-result", headline = headline, how = how)
        }
        (Some(step), None) => text::Names::of(view).step(step),
        (None, None) => tr!("sa-prompt-resolve"),
    };
    let panel = show_sentence(&ui, &mut layout, &sentence);
    let note = if shown == 0 { String::new() } else { tr!("sa-replay-step", turn = turn) };
    let track = paint::heading(ui.painter(), panel, &tr!("sa-replay"), &note).with_max_y(panel.bottom());
    let pulled = scrubber(&ui, track.shrink2(vec2(12.0, 0.0)), turn, view.mission.mode.slots() + 1);

    let mend = Rect::from_center_size(panel.center_top() + vec2(-20.0, 21.0), vec2(180.0, 28.0));
    let again = match (&view.table, table.is_practice()) {
        (Some(_), false) => Some(("sa-enter-again", icon::PENCIL_SIMPLE_LINE)),
        (Some(_), true) => Some(("sa-lab-back", icon::FLASK)),
        (None, _) => table.outcome().map(|_| ("sa-lab-take", icon::FLASK)),
    };
    let retries = again.is_some_and(|(id, sign)| Button::new(tr!(id)).icon(sign).clicked(&ui, mend));
    if lab::may_retry(&mut table, retries) {
        let crew = table.view().boards();
        return lab::retry(&mut commands, &mut start_error, &mut table, crew);
    }

    let row = layout.action_row();
    let slot = |index: f32| Rect::from_min_size(row.min + vec2(50.0 * index, 0.0), vec2(44.0, row.height()));
    let pressed = |index, sign, id: &str, enabled: bool, modifiers, key| {
        let button = Button::icon_only(sign, tr!(id)).repeats(![icon::PLAY, icon::PAUSE].contains(&sign));
        let clicked = button.enabled(enabled).clicked(&ui, slot(index));
        enabled && (clicked || canvas.pressed(modifiers, key))
    };
    let (more, playing) = (coming.is_some(), replay.playing.is_some());
    let (sign, id) = if playing { (icon::PAUSE, "sa-replay-pause") } else { (icon::PLAY, "sa-replay-play") };
    let turn_back = pressed(0.0, icon::REWIND, "sa-replay-turn-back", shown > 0, Modifiers::SHIFT, Key::ArrowLeft);
    let back = pressed(1.0, icon::SKIP_BACK, "sa-replay-back", shown > 0, Modifiers::NONE, Key::ArrowLeft);
    let toggled = pressed(2.0, sign, id, more, Modifiers::NONE, Key::Space);
    let turn_on = pressed(3.0, icon::FAST_FORWARD, "sa-replay-turn-on", more, Modifiers::SHIFT, Key::ArrowRight);
    let primary = match more {
        true => Button::primary(tr!("sa-replay-next")).icon(icon::SKIP_FORWARD).repeats(true),
        false => Button::primary(tr!("play-again")),
    };
    let on = primary.clicked(&ui, row.with_min_x(slot(4.0).left() + 4.0))
        || more && canvas.pressed(Modifiers::NONE, Key::ArrowRight);

    let pulled_anew = pulled.filter(|_| pulled != replay.pulled);
    replay.pulled = pulled;
    let leap = pulled_anew.or(turn_back.then(|| turn.saturating_sub(1))).or(coming.filter(|_| turn_on));
    if leap.is_some() || back || on || !more || toggled && playing || !canvas.has_keys() {
        replay.playing = None;
    }
    if let Some(turn) = leap {
        replay.go_to_end_of(&mut table, turn);
    } else if back {
        let behind = table.looking_back();
        table.look_back(behind + 1);
    } else if on && !more {
        commands.queue(crate::table::play_again::<SpaceAlert>);
    } else if on {
        replay.step_on(&mut table);
    } else if toggled && !playing {
        replay.step_on(&mut table);
        replay.playing = Some(f64::INFINITY);
    } else if replay.playing == Some(f64::INFINITY) {
        // The step is on show now, and stays for as long as its sentence takes to read.
        let seconds = (0.5 + plain(&sentence).len() as f64 / 45.0).min(5.0) / f64::from(settings::in_force().tempo());
        replay.playing = Some(canvas.now() + seconds);
        return canvas.wake_after(Duration::from_secs_f64(seconds));
    } else if replay.playing.is_some_and(|due| canvas.now() >= due) {
        replay.step_on(&mut table);
        replay.playing = Some(f64::INFINITY);
    } else {
        return;
    }
    canvas.animate();
}

/// Draws the decision panel. A sentence too long for the prompt's one line gets two or three smaller ones.
fn show_sentence(ui: &Ui, layout: &mut TableLayout, sentence: &str) -> Rect {
    let bar = layout.action_row().with_min_x(layout.left.left() + 16.0).with_max_x(layout.right.left() - 12.0);
    let fits =
        paint::line(ui.painter(), sentence, theme::medium(19.0), TEXT, f32::INFINITY).size().x < bar.width() - 110.0;
    let who = fits.then(|| (tr!("sa-crew"), Tone::Strong));
    let text = if fits { sentence.to_owned() } else { String::new() };
    let panel = layout.show_prompt(ui, &Prompt { who, text, hint: String::new() }, RESOLUTION_PANEL_HEIGHT);
    if !fits {
        let sized = |size| paint::paragraph(ui.painter(), sentence, theme::medium(size), TEXT, bar.width());
        let words = [17.0, 15.0, 13.0]
            .into_iter()
            .map(sized)
            .find(|words| words.size().y <= 55.0)
            .unwrap_or_else(|| sized(12.0));
        paint::describe(
            ui,
            paint::put(ui.painter(), bar.left_center(), Align2::LEFT_CENTER, words),
            "sentence",
            sentence,
        );
    }
    panel
}

/// Gives the turn that it is held at.
fn scrubber(ui: &Ui, rect: Rect, turn: Turn, last: Turn) -> Option<Turn> {
    let (painter, y) = (ui.painter(), rect.top() + 9.0);
    let x = |turn: Turn| rect.left() + rect.width() * f32::from(turn.max(1) - 1) / f32::from(last - 1);
    painter.hline(rect.x_range(), y, Stroke::new(4.0, LINE));
    painter.hline(rect.left()..=x(turn), y, Stroke::new(4.0, GOLD));
    for each in 1..=last {
        painter.circle_filled(pos2(x(each), y), 4.0, if each <= turn { GOLD } else { theme::mix(LINE, MUTED, 0.4) });
        let ink = if each == turn { TEXT } else { MUTED };
        paint::text(
            painter,
            pos2(x(each), y + 21.0),
            Align2::CENTER_CENTER,
            &each.to_string(),
            theme::medium(12.0),
            ink,
        );
    }
    if turn > 0 {
        painter.circle(pos2(x(turn), y), 9.0, GOLD, Stroke::new(2.0, INK));
    }
    let response = ui.interact(rect.expand2(vec2(12.0, 2.0)), Id::new("scrubber"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, tr!("sa-replay-scrubber")));
    let at = response.interact_pointer_pos()?;
    (1..=last).min_by(|&a, &b| (x(a) - at.x).abs().total_cmp(&(x(b) - at.x).abs()))
}
