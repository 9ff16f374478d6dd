//! Taking a position out of a game to analyse it. That is help, so an unfinished game becomes practice, and what is
//! still face down stays so.

use rangeband_core::{Faults, Game, Record, Seat, Viewer};
use rangeband_storage::saves::{Autosave, SaveFile};

use crate::copies::is_real_and_unfinished;
use crate::secrets::FaceDown;
use crate::{Host, OnlyInPractice, originals};

/// The autosaves of the unfinished real games that advice on a record would help with.
pub struct RealGames(Vec<SaveFile>);

impl RealGames {
    pub fn behind<G: Game>(record: &Record<G>) -> Self {
        let mut games = originals::of(record);
        if games.is_empty() && record.is_practice() {
            games = originals::of_shown(record);
        }
        Self(games.into_iter().filter(|(_, game)| is_real_and_unfinished(game)).map(|(file, _)| file).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn mark_as_practice<G: Game>(&self) -> Result<(), Faults> {
        self.0.iter().try_for_each(|file| file.amend::<G>(Record::mark_as_practice))
    }
}

impl<G: Game> Host<G> {
    /// Whether the mark belongs in this host's own save. A replay of a game that has an autosave leaves it to that.
    fn keeps_a_real_game(&self) -> bool {
        let is_the_keeper = |autosave: &Autosave| autosave.is_written() || originals::of(&self.record).is_empty();
        is_real_and_unfinished(&self.record) && self.autosave.as_ref().is_some_and(is_the_keeper)
    }

    /// It reads the player's saves, so it is not for every frame.
    pub fn check_analysis(&self) -> Result<(), OnlyInPractice> {
        if self.keeps_a_real_game() || !RealGames::behind(&self.record).is_empty() {
            Err(OnlyInPractice)
        } else {
            Ok(())
        }
    }

    /// Marks the game as practice if it is unfinished, and likewise the game that it is a copy of.
    pub fn agree_to_analysis(&mut self) -> Result<(), Faults> {
        if self.keeps_a_real_game() {
            self.agree_to_practice();
            self.save_if_due();
        }
        RealGames::behind(&self.record).mark_as_practice::<G>()
    }

    /// Has `take` make the position after so many steps. It is told whose knowledge the position may hold, or `None`
    /// if the game is over.
    pub fn take_position<T>(
        &self,
        steps: usize,
        take: impl FnOnce(&Record<G>, usize, Option<Viewer>) -> T,
    ) -> Result<T, OnlyInPractice> {
        self.check_analysis()?;
        let own = self.solo_seat().map_or(Viewer::Public, Viewer::Seat);
        Ok(take(&self.record, steps.min(self.steps()), self.outcome().is_none().then_some(own)))
    }

    /// The seat to advise after so many steps, which is a person's if one is due. `None` if no seat is due, or if only
    /// the computer is and its choice could tell of something that is still face down.
    pub fn seat_to_advise(&self, steps: usize) -> Option<Seat> {
        let (due, people) = (self.record.position(steps).due(), self.people());
        let face_down = FaceDown::of(self.record.history(), &self.record, self.solo_seat());
        let is_open = people.is_empty() || face_down.since.is_none_or(|first| steps < first);
        due.iter().find(|&seat| people.contains(seat)).or(due.first().filter(|_| is_open))
    }
}
