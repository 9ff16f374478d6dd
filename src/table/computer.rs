//! The computer's turns: thinking on another thread, and moving at a pace that a person can follow.

use bevy::prelude::{Res, ResMut};
use rangeband_coach::Players;
use rangeband_core::{Level, Plan, Seat, Viewer};

use super::{Staged, Table};
use crate::overlay::toast::Toast;
use crate::settings;
use crate::window::{Canvas, Job};
use crate::words::{Tone, say};

/// Seconds to take in one of the computer's moves before its next.
const PAUSE: f64 = 0.45;
/// When only a clock moves the game on, its news stays for as long as it takes to read, within a limit in seconds.
const LETTERS_A_SECOND: f64 = 60.0;
const LONGEST_PAUSE: f64 = 3.0;
/// A crewmate whose plan a person has just overtaken thinks again, this often at most.
const TRIES: u8 = 3;

struct Thinking<G: Staged> {
    seat: Seat,
    moment: Option<u32>,
    job: Job<(Plan<G>, G::Motive)>,
}

pub(super) struct Computers<G: Staged> {
    players: Players,
    thinking: Option<Thinking<G>>,
    motives: [Option<G::Motive>; 8],
    refusals: u8,
    /// How long the log was when it last grew or something moved, and when that was.
    news: (usize, f64),
    pub paused: bool,
    /// Whether to leave out every pause and animation until a person is due.
    pub hurried: bool,
}

impl<G: Staged> Computers<G> {
    pub fn new(levels: &[Option<Level>]) -> Self {
        let (players, motives) = (Players::new(levels.iter().copied()), Default::default());
        Self { players, thinking: None, motives, refusals: 0, news: (0, 0.0), paused: false, hurried: false }
    }

    pub fn mean(&mut self, seat: Seat, motive: G::Motive) {
        self.motives[seat.index()] = Some(motive);
    }

    pub fn interrupt(&mut self) {
        self.thinking = None;
    }
}

impl<G: Staged> Table<G> {
    /// The computer player that is thinking, or about to.
    pub fn thinker(&self) -> Option<Seat> {
        let thinking = self.computers.thinking.as_ref().map(|thinking| thinking.seat);
        thinking.or_else(|| self.next_thought().map(|thought| thought.seat)).filter(|_| self.review.is_none())
    }

    /// What a computer player meant by its last plan.
    pub fn motive(&self, seat: Seat) -> Option<&G::Motive> {
        self.computers.motives.get(seat.index())?.as_ref().filter(|_| self.review.is_none())
    }

    /// What a computer crewmate sees, so that it can call out its cards. An opponent tells nothing.
    pub fn crewmates_view(&self, seat: Seat) -> Option<G::View> {
        (!G::IS_DUEL && self.level(seat).is_some() && self.review.is_none())
            .then(|| self.host.record().game().view(Viewer::Seat(seat)))
    }

    /// When both are due, the computer lets the person finish first. A crewmate works beside them.
    fn next_thought(&self) -> Option<rangeband_coach::Thought<G>> {
        let (record, players) = (self.host.record(), &self.computers.players);
        let may_think = |moment: Option<u32>| moment.is_some() || self.host.seat().is_none();
        // This is asked in every frame, and a thought copies the game.
        if self.is_lesson() || !record.game().due().iter().any(|seat| may_think(record.game().moment(seat))) {
            return None;
        }
        let thought = players.next(record.game(), record.seed(), record.history().steps().len());
        thought.filter(|thought| may_think(thought.moment))
    }
}

pub fn take_turns<G: Staged>(canvas: Res<Canvas>, mut table: ResMut<Table<G>>, mut toast: ResMut<Toast>) {
    let table = &mut *table;
    if table.computers.hurried {
        table.skip();
        table.computers.hurried = table.host.seat().is_none() && table.record().game().outcome().is_none();
    }
    if table.computers.paused || table.review.is_some() {
        return table.computers.interrupt();
    }
    if table.is_playing_back() || table.log().entries.len() != table.computers.news.0 {
        table.computers.news = (table.log().entries.len(), canvas.now());
    }
    // It thinks while its last move is still being watched.
    if let Some(thought) = table.computers.thinking.is_none().then(|| table.next_thought()).flatten() {
        let (seat, moment) = (thought.seat, thought.moment);
        let job = Job::start(&canvas, move |reporter| {
            let plan = thought.plan(&reporter.search());
            let motive = thought.motive(&plan);
            reporter.report((plan, motive));
        });
        table.computers.thinking = Some(Thinking { seat, moment, job });
    }
    let is_ready = table.computers.thinking.as_mut().map(|thinking| {
        thinking.job.listen();
        thinking.job.is_done()
    });
    let waiting = (is_ready.is_none() && table.people().is_empty()).then(|| table.record().game().wait()).flatten();
    if is_ready != Some(true) && waiting.is_none()
        || table.is_playing_back()
        || table.open.is_some()
        || !canvas.has_keys()
    {
        return;
    }
    canvas.animate();
    let news = table.log().entries.last().filter(|_| waiting.is_some()).map_or(0, |entry| entry.text.len());
    let pause = (PAUSE + news as f64 / LETTERS_A_SECOND).min(LONGEST_PAUSE) / f64::from(settings::in_force().tempo());
    if table.host.seat().is_none()
        && !table.computers.hurried
        && !table.lab
        && canvas.now() < table.computers.news.1 + pause
    {
        return;
    }
    if let Some((seat, command)) = waiting {
        table.computers.paused = table.play_for(seat, command).is_err();
    } else if let Some(thinking) = table.computers.thinking.take()
        && !carry_out(table, thinking)
    {
        table.computers.paused = true;
        toast.say(&canvas, Tone::Danger, say!("computer-stuck"));
    }
}

/// Whether play can go on.
fn carry_out<G: Staged>(table: &mut Table<G>, Thinking { seat, moment, job }: Thinking<G>) -> bool {
    let Some((plan, motive)) = job.latest().cloned() else { return false };
    let is_whole = !plan.is_empty() || moment.is_some();
    let played = is_whole && plan.into_iter().all(|command| table.play_for(seat, command).is_ok());
    let computers = &mut table.computers;
    computers.refusals = if played { 0 } else { computers.refusals.saturating_add(1) };
    if played || computers.refusals >= TRIES {
        computers.players.note(seat, moment);
        computers.motives[seat.index()] = played.then_some(motive);
    }
    played || moment.is_some()
}
