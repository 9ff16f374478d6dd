//! The game in play, as the person at the screen may see it.

use bevy::prelude::Resource;
use rangeband_core::{Guess, Level, Outcome, Seat, Seats};
use rangeband_host::{Host, Witnessed};
use rangeband_text::{Explanation, Log};

use super::computer::ComputerPace;
use super::dialogs::Open;
use super::draft::Draft;
use super::editor::Mode;
use super::lesson::LessonProgress;
use super::match_clock::MatchClock;
use super::panels::top_bar::TopBarAction;
use super::playback::{Playback, PlayingEvent};
use super::replay::ReplayScreen;
use super::review::Puzzle;
use crate::table::{GameUi, PracticeQuestion, TableFrame};

/// The host's client. A game's systems get the view and the decision from it, and give it commands.
#[derive(Resource)]
pub struct Table<G: GameUi> {
    pub(super) host: Host<G>,
    pub(super) decision: Option<G::Decision>,
    pub(super) playback: Playback<G>,
    revision: u64,
    pub draft: Draft<G>,
    pub(super) pace: ComputerPace,
    pub(super) match_clock: MatchClock,
    /// Whether this was the set-up lab when the host was last heard from.
    was_lab: bool,
    /// Whether the coach's review of a finished game has the screen.
    pub(super) is_reviewing: bool,
    pub(super) puzzle: Option<Puzzle<G>>,
    /// Whether it began from a scenario file, and not from the new-game screen.
    pub(super) from_file: bool,
    pub(super) skipping: bool,
    pub(super) open: Option<Open>,
    /// The question that has just been answered with yes, until what it asked about has been done.
    pub(super) agreed: Option<PracticeQuestion>,
    /// Set when a decision was held back, since another running copy has played this game on.
    pub(super) is_overtaken: bool,
    pub(super) replay: Option<ReplayScreen<G>>,
    pub(super) lesson_progress: Option<LessonProgress<G>>,
    /// The analysis board has been asked for, on the position after this many steps.
    pub(super) wants_board: Option<usize>,
    pub(super) frame: TableFrame,
    /// `None` unless the editor is open behind this table.
    pub(super) editor_mode: Option<Mode>,
    /// What was pressed in the editor's top bar in this frame.
    pub(super) bar_action: Option<TopBarAction>,
    /// Whether the phones' server listens. `None` in a game that has no phones.
    pub(super) is_listening: Option<bool>,
    /// A real-time game sets it in each frame, for the phones to show.
    pub is_clock_running: bool,
}

impl<G: GameUi> Table<G> {
    pub fn new(host: Host<G>) -> Self {
        let mut table = Self {
            playback: Playback::of_latest(&host),
            host,
            decision: None,
            revision: 0,
            draft: Draft::default(),
            pace: ComputerPace::default(),
            match_clock: MatchClock::default(),
            was_lab: false,
            is_reviewing: false,
            puzzle: None,
            from_file: false,
            skipping: false,
            open: None,
            agreed: None,
            is_overtaken: false,
            replay: None,
            lesson_progress: None,
            wants_board: None,
            frame: G::FRAME,
            editor_mode: None,
            bar_action: None,
            is_listening: None,
            is_clock_running: false,
        };
        table.follow_host();
        table
    }

    pub fn view(&self) -> &G::View {
        &self.playback.narrated.view
    }

    pub fn log(&self) -> &Log {
        &self.playback.narrated.log
    }

    pub fn scenario(&self) -> &G::Scenario {
        self.host.scenario()
    }

    pub fn playing_event(&self) -> Option<&PlayingEvent<G>> {
        self.playback.playing.as_ref()
    }

    /// What the seat at the screen must decide, once the curtain is open and nothing is moving.
    pub fn decision(&self) -> Option<(Seat, &G::Decision)> {
        self.host.seat().zip(self.decision.as_ref()).filter(|_| self.is_still())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.host.outcome().filter(|_| self.is_still())
    }

    /// Changes whenever the decision may have, so that a panel knows to drop its half-made choices.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The whole game, once it is practice or over.
    pub fn open_record(&self) -> Option<&rangeband_core::Record<G>> {
        self.host.open_record()
    }

    /// The command that was just taken back, for a panel to start from.
    pub fn undone(&self) -> Option<&G::Command> {
        self.host.undone()
    }

    /// The set-up that was begun and saved, or else just taken back, for a panel to start from.
    pub fn unconfirmed(&self) -> Option<&G::Command> {
        self.host.unconfirmed()
    }

    /// Saves a half-made set-up with the game.
    pub fn keep_unconfirmed(&mut self, command: G::Command) {
        self.host.keep_draft(command);
    }

    /// All that the screen may show of the game so far, even what is still to be played back.
    pub fn story(&self) -> Witnessed<G> {
        self.host.witnessed(usize::MAX)
    }

    /// See [`Host::guesses`].
    pub fn guesses(&self) -> &[Guess] {
        self.host.guesses()
    }

    pub fn keep_guesses(&mut self, guesses: Vec<Guess>) {
        self.host.keep_guesses(guesses);
    }

    /// Plays a command for the seat at the screen.
    pub fn play(&mut self, command: G::Command) -> Result<(), Explanation> {
        let Some(seat) = self.host.seat_to_play(&command).filter(|_| self.is_live()) else { return Ok(()) };
        self.is_overtaken = self.host.is_overtaken();
        if self.is_overtaken {
            return Ok(());
        }
        self.check_lesson(&command)?;
        let played = self.hand_in(seat, &command).unwrap_or_else(|| self.play_for(seat, command));
        played.map_err(|refusal| G::explain(self.view(), &refusal))?;
        self.play_script();
        Ok(())
    }

    pub(super) fn play_for(&mut self, seat: Seat, command: G::Command) -> Result<(), G::Refusal> {
        self.host.play(seat, command)?;
        self.playback.queue_last_step(&self.host);
        self.follow_host();
        Ok(())
    }

    /// Tells the host the player's setting. A game that has just been opened may have such an answer due.
    pub(super) fn play_obvious_answers(&mut self, is_on: bool) {
        // A lesson's script counts on them.
        let is_on = is_on || self.lesson_progress.is_some();
        if self.is_live() && !self.is_reviewing && !self.is_puzzle() && self.host.set_autoplay(is_on) {
            self.playback.queue_last_step(&self.host);
            self.follow_host();
        }
    }

    /// The level at which the computer plays this seat. `None` for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.host.level(seat)
    }

    /// The seats that people play.
    pub fn people(&self) -> Seats {
        self.host.people()
    }

    /// Whether the coach's review has the screen, and with it the foot of the right column.
    pub fn is_reviewing(&self) -> bool {
        self.is_reviewing
    }

    pub fn is_lab(&self) -> bool {
        self.host.is_lab()
    }

    /// Whether the players judge by eye, so that nothing may be previewed or measured early. It ends with the game.
    pub fn is_real_table(&self) -> bool {
        self.host.is_real_table() && self.host.outcome().is_none()
    }

    /// Passes the mouse to another seat that is due, behind the curtain if it decides in secret.
    pub fn take_seat(&mut self, seat: Seat) {
        let viewer = self.host.viewer();
        self.host.take_seat(seat);
        self.follow_host();
        if self.host.viewer() != viewer {
            self.show_latest();
        }
    }

    /// Shows the table as it was this many events ago, until the next command. The record is left as it is.
    pub fn look_back(&mut self, events: usize) {
        self.playback = Playback::looking_back(&self.host, events);
    }

    pub fn looking_back(&self) -> usize {
        self.playback.behind
    }

    pub fn is_playing_back(&self) -> bool {
        self.playback.is_busy()
    }

    pub(super) fn is_still(&self) -> bool {
        !self.is_playing_back() && self.is_live() && !self.is_reviewing
    }

    /// Whether the view is the game's own, and not a replay's or an edited file's.
    fn is_live(&self) -> bool {
        self.replay.is_none() && !self.is_editing()
    }

    /// The seat that the screen must be passed to.
    pub(super) fn curtain(&self) -> Option<Seat> {
        self.host.curtain().filter(|_| self.is_still())
    }

    pub(super) fn open_curtain(&mut self) {
        self.host.open_curtain();
        self.follow_host();
        self.show_latest();
    }

    /// Shows some earlier moment, for the replay or the review.
    pub(super) fn show_earlier(&mut self, witnessed: Witnessed<G>) {
        self.playback = Playback::of(witnessed, self.host.viewer());
        self.revision += 1;
    }

    pub(super) fn show_latest(&mut self) {
        self.playback = Playback::of_latest(&self.host);
    }

    /// Takes up the decision that the host now has.
    pub(super) fn follow_host(&mut self) {
        self.decision = self.host.decision();
        self.open = self.host.outcome().filter(|_| !self.host.is_open_handed()).map(|_| Open::Result);
        let has_left_lab = std::mem::replace(&mut self.was_lab, self.host.is_lab()) && !self.host.is_lab();
        // Whoever placed both sides has yet to say which to play.
        if has_left_lab && self.host.solo_seat().is_none() {
            self.open = Some(Open::Players(self.host.players()));
        }
        if let Some((progress, record)) = self.lesson_progress.as_mut().zip(self.host.open_record()) {
            progress.follow(record);
        }
        self.draft = Draft::default();
        self.revision += 1;
    }
}
