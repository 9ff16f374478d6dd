//! The coach's work on the decision that is on the board. It starts again whenever that changes.

use bevy::prelude::*;
use rangeband_coach::{Analysis, Estimate, Question};
use rangeband_core::{Outcome, Seat, Viewer};
use rangeband_mat::{Canvas, Selected};

use super::AnalysisUi;
use crate::table::Table;
use crate::table::editor::Editor;
use crate::window::Job;

#[derive(Resource)]
pub struct Coach<G: AnalysisUi> {
    pub work: Option<Work<G>>,
    /// How the game on the board has ended, if it has.
    pub outcome: Option<Outcome>,
    /// In Edit, the seat to advise when both are due.
    pub side: Option<Seat>,
    piece: Option<G::Piece>,
    /// In Edit, the piece that was last selected. A new piece may take over the number of one of the other side.
    selected: Option<(G::Piece, Seat)>,
    /// While its panel is folded away, it does nothing.
    pub is_folded: bool,
}

pub struct Work<G: AnalysisUi> {
    pub question: Question<G>,
    pub view: G::View,
    pub decision: G::Decision,
    /// That of the editor or the table.
    revision: u64,
    job: Job<Analysis<G>>,
    shown: Option<Analysis<G>>,
    /// For each choice, what to do and why.
    pub words: Vec<(String, String)>,
    /// The choice that was clicked. It is not kept by its rank, which may change.
    pub clicked: Option<G::Command>,
    /// The place of the choice that is pointed at.
    pub pointed: Option<usize>,
}

impl<G: AnalysisUi> Default for Coach<G> {
    fn default() -> Self {
        Self { work: None, outcome: None, side: None, piece: None, selected: None, is_folded: false }
    }
}

impl<G: AnalysisUi> Coach<G> {
    /// The chosen one of its choices, for a game's gold button to offer.
    pub fn advised(&self) -> Option<&[G::Command]> {
        let work = self.work.as_ref()?;
        Some(std::slice::from_ref(&work.analysis()?.choices[work.chosen()].command))
    }

    pub fn is_pointed_at(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.pointed.is_some())
    }

    pub fn rest(&mut self) {
        (self.work, self.outcome) = (None, None);
    }

    pub fn reword(&mut self) {
        self.work.iter_mut().for_each(Work::reword);
    }

    /// The seat's chance on the board, once anything is known of it.
    pub fn estimate(&self, seat: Seat) -> Option<Estimate> {
        let certain = |outcome| match outcome {
            Outcome::Won(winner) => Estimate { chance: f64::from(u8::from(winner == seat)), margin: 0.0 },
            _ => Estimate { chance: 0.5, margin: 0.0 },
        };
        let analysis = self.work.as_ref().and_then(Work::analysis);
        self.outcome.map(certain).or(analysis.map(|it| it.estimate.turned(it.seat, seat)))
    }

    fn follow(&mut self, canvas: &Canvas, game: &G, seat: Option<Seat>, revision: u64) {
        self.outcome = game.outcome();
        let Some(seat) = seat.filter(|_| !self.is_folded) else { return self.work = None };
        if self.work.as_ref().is_none_or(|work| !work.serves(revision, seat, self.piece)) {
            self.work = Work::start(canvas, game, seat, self.piece, revision);
        }
        self.work.iter_mut().for_each(Work::listen);
    }
}

impl<G: AnalysisUi> Work<G> {
    fn start(canvas: &Canvas, game: &G, seat: Seat, piece: Option<G::Piece>, revision: u64) -> Option<Self> {
        let (decision, view, mut question) =
            (game.decision(seat)?, game.view(Viewer::Seat(seat)), Question::new(game, seat));
        question.piece = piece;
        let asked = question.clone();
        let job = Job::start(canvas, move |reporter| {
            asked.analyse(&reporter.workers(), |analysis| reporter.report(analysis.clone()));
        });
        Some(Self {
            question,
            view,
            decision,
            revision,
            job,
            shown: None,
            words: Vec::new(),
            clicked: None,
            pointed: None,
        })
    }

    /// The choices do not change places under the pointer, until the order is final.
    fn listen(&mut self) {
        self.job.listen();
        let Some(latest) = self.job.latest().filter(|&latest| Some(latest) != self.shown.as_ref()) else { return };
        let order = |analysis: &Analysis<G>| Vec::from_iter(analysis.choices.iter().map(|it| it.command.clone()));
        if self.pointed.is_none() || latest.is_done() || self.shown.as_ref().is_none_or(|it| order(it) == order(latest))
        {
            self.shown = Some(latest.clone());
            self.reword();
        }
    }

    fn serves(&self, revision: u64, seat: Seat, piece: Option<G::Piece>) -> bool {
        let is_about_piece = piece == self.question.piece || piece == self.subject();
        self.revision == revision && self.question.seat() == seat && is_about_piece
    }

    fn reword(&mut self) {
        let choices = self.analysis().into_iter().flat_map(|analysis| &analysis.choices);
        let words = choices.map(|choice| self.question.known().choice_in_words(self.question.seat(), &choice.command));
        self.words = words.collect();
    }

    pub fn analysis(&self) -> Option<&Analysis<G>> {
        self.shown.as_ref()
    }

    pub fn has_found_nothing(&self) -> bool {
        self.job.is_done() && self.analysis().is_none()
    }

    pub fn subject(&self) -> Option<G::Piece> {
        let asked = self.question.piece.filter(|&it| G::planner_of(&self.view, it) == Some(self.question.seat()));
        self.analysis().map_or(asked, |analysis| analysis.subject)
    }

    /// The place of the choice that "Try move" plays.
    pub fn chosen(&self) -> usize {
        let mut choices = self.analysis().into_iter().flat_map(|analysis| &analysis.choices);
        choices.position(|choice| Some(&choice.command) == self.clicked.as_ref()).unwrap_or(0)
    }
}

pub fn follow_table<G: AnalysisUi>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    editor: Res<Editor<G>>,
    preview: Res<G::Preview>,
    selected: Query<&G::Shown, With<Selected>>,
    mut coach: ResMut<Coach<G>>,
) {
    if table.is_analysing() {
        let Some(record) = table.host.open_record() else { return };
        coach.piece = G::piece_at_hand(&preview);
        // Until the dice have been seen, a new figure would give them away.
        if table.is_playing_back() {
            return coach.rest();
        }
        return coach.follow(&canvas, record.game(), table.host.seat(), table.revision());
    }
    let Some(game) = editor.record().map(|record| record.game()) else { return };
    let selected =
        selected.iter().find_map(G::piece).and_then(|piece| Some((piece, G::planner_of(table.view(), piece)?)));
    if std::mem::replace(&mut coach.selected, selected) != selected
        && let Some((piece, seat)) = selected.filter(|&(_, seat)| game.due().contains(seat))
    {
        (coach.side, coach.piece) = (Some(seat), Some(piece));
    }
    let seat = coach.side.filter(|&seat| game.due().contains(seat)).or(game.due().first());
    coach.follow(&canvas, game, seat, editor.revision());
}
