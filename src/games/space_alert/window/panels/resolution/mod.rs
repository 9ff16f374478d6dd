//! Stepping through the resolution. Going back only looks back: the record keeps every step that was played.

mod story;
mod transport;

use std::time::Duration;

use bevy::prelude::{Commands, Res, ResMut, Resource};
use egui::{Key, Modifiers};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, SpaceAlert, Turn};
use rangeband_storage::settings;
use rangeband_text::{plain, tr};
use rangeband_ui::Button;

pub use self::story::show_story;
use self::transport::{Move, Transport};
use super::{lab, strip};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::narration::Narrator;
use crate::table::StartError;
use crate::table::panels::{Prompt, TableLayout};

/// In letters. The prompt leaves a longer step to the story beside the boards.
const LONGEST_PROMPT: usize = 150;

#[derive(Resource, Default)]
pub struct ResolutionPlayer {
    /// When the next step plays itself.
    playing: Option<f64>,
    /// The turn of each step that has been played, and of the one to come.
    turns: Vec<Turn>,
    next_turn: Option<Turn>,
    /// The table's revision and its number of steps, when those turns were noted.
    counted: Option<(u64, usize)>,
    /// The turn that the scrubber was last pulled to.
    pulled: Option<Turn>,
    /// The events since the last step, which a campaign has once its crew has gone home.
    afterwards: usize,
}

impl ResolutionPlayer {
    fn steps_behind(&self, table: &Table) -> usize {
        table.looking_back().saturating_sub(self.afterwards)
    }

    fn look_back(&self, table: &mut Table, steps: usize) {
        table.look_back(if steps == 0 { 0 } else { steps + self.afterwards });
    }

    fn step_on(&self, table: &mut Table) {
        match self.steps_behind(table) {
            0 => _ = table.play(Command::Resolve),
            behind => self.look_back(table, behind - 1),
        }
    }

    fn go_to_end_of(&self, table: &mut Table, turn: Turn) {
        if self.next_turn.is_some_and(|next| next <= turn) {
            _ = table.play(Command::ResolveThrough(turn));
        } else {
            self.look_back(table, self.turns.iter().filter(|&&played| played > turn).count());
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
    let view = table.view();
    if view.start.is_none() {
        return replay.playing = None;
    }
    // Finding the next turn plays a step, so it waits for a change.
    let now = Some((table.revision(), view.steps.len()));
    if table.looking_back() == 0 && std::mem::replace(&mut replay.counted, now) != now {
        (replay.turns, replay.next_turn) = (view.steps.iter().map(|step| step.moment.turn).collect(), view.next_turn());
        let last_repairs = view.campaign.as_ref().filter(|it| it.went_home).and_then(|it| it.repairs.last());
        // The ship docked, the crew took its turns, and then it went home.
        replay.afterwards = last_repairs.map_or(0, |repairs| 1 + repairs.done.len() + 1);
    }
    let is_live = !layout.has_prompt() && (panel_state.seat.is_some() || table.outcome().is_some());
    let (shown, turn) = (view.steps.len(), view.steps.last().map_or(0, |step| step.moment.turn));
    let coming = replay.turns.get(shown).copied().or(replay.next_turn);
    let (more, playing) = (coming.is_some(), replay.playing.is_some());
    let again = match (&view.table, table.is_practice()) {
        (Some(_), false) => Some(("sa-enter-again", icon::PENCIL_SIMPLE_LINE)),
        (Some(_), true) => Some(("sa-lab-back", icon::FLASK)),
        (None, _) => table.outcome().map(|_| ("sa-lab-take", icon::FLASK)),
    };
    let transport = Transport {
        turn,
        last: view.mission.mode.slots() + 1,
        can_go_back: is_live && shown > 0,
        can_go_on: is_live && more,
        is_playing: playing,
        again: again.filter(|_| is_live).map(|(id, sign)| Button::new(tr!(id)).icon(sign)),
    };
    let keyed = transport.keyed(&canvas);
    let asked = layout.show(strip("transport"), |ui| transport.show(ui)).flatten().or(keyed);
    if !is_live {
        return replay.playing = None;
    }

    let sentence = match (view.steps.last(), table.outcome().filter(|_| !more)) {
        (_, Some(outcome)) => {
            let (headline, how) = SpaceAlert::result(view, outcome);
            tr!("replay-result", headline = headline, how = how)
        }
        (Some(step), None) => text::Names::of(view).step(step),
        (None, None) => tr!("sa-prompt-resolve"),
    };
    let letters = plain(&sentence).chars().count();
    let text =
        view.steps.last().filter(|_| more && letters > LONGEST_PROMPT).map_or(sentence, |it| story::title(it.moment));
    layout.prompt(Prompt { text, ..Prompt::default() });
    let docks = view.is_due_to_dock();
    let primary = match more {
        true => Button::primary(tr!("sa-replay-next")).icon(icon::SKIP_FORWARD).repeats(true),
        false if docks => Button::primary(tr!("sa-campaign-dock")).icon(icon::WRENCH),
        false => Button::primary(tr!("play-again")),
    };
    let on = layout.primary(primary) || more && canvas.pressed(Modifiers::NONE, Key::ArrowRight);
    if lab::may_retry(&mut table, asked == Some(Move::Again)) {
        let crew = table.view().boards();
        return lab::retry(&mut commands, &mut start_error, &mut table, crew);
    }

    let pulled = if let Some(Move::Pull(turn)) = asked { Some(turn) } else { None };
    let was_pulled = std::mem::replace(&mut replay.pulled, pulled);
    let asked = asked.filter(|_| pulled.is_none() || pulled != was_pulled);
    if asked.is_some() || on || !more || !canvas.has_keys() {
        replay.playing = None;
    }
    let is_due = replay.playing.is_some_and(|due| canvas.now() >= due);
    match asked {
        Some(Move::Pull(turn)) => replay.go_to_end_of(&mut table, turn),
        Some(Move::TurnBack) => replay.go_to_end_of(&mut table, turn.saturating_sub(1)),
        Some(Move::TurnOn) => replay.go_to_end_of(&mut table, coming.unwrap_or(turn)),
        Some(Move::Back) => {
            let behind = replay.steps_behind(&table);
            replay.look_back(&mut table, behind + 1);
        }
        _ if on && !more && !docks => commands.queue(crate::table::play_again::<SpaceAlert>),
        _ if on => replay.step_on(&mut table),
        _ if is_due || asked == Some(Move::Play) && !playing => {
            replay.step_on(&mut table);
            replay.playing = Some(f64::INFINITY);
        }
        _ if replay.playing == Some(f64::INFINITY) => {
            // The step is on show now, and stays for as long as its sentence takes to read.
            let seconds = (0.5 + letters as f64 / 45.0).min(5.0) / f64::from(settings::in_force().tempo());
            replay.playing = Some(canvas.now() + seconds);
            return canvas.wake_after(Duration::from_secs_f64(seconds));
        }
        Some(_) => {}
        None => return,
    }
    canvas.animate();
}
