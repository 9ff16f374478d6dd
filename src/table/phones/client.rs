//! What the table knows of phones, and how it follows what they do.

use rangeband_core::Seats;
use rangeband_host::Host;

use crate::phones::{OnPhone, Sitting};
use crate::table::editor::Mode;
use crate::table::{GameUi, Table};

impl<G: GameUi> Table<G> {
    /// The seats that keep their secrets on a phone.
    pub fn phones(&self) -> Seats {
        self.host.phones()
    }

    /// The seats that must now decide on their phones.
    pub fn awaited_phones(&self) -> Seats {
        self.host.awaited_phones()
    }

    /// Whether people are due, and all of them on phones, so that there is no [`Table::decision`].
    pub fn waits_for_phones(&self) -> bool {
        self.host.seat().is_none() && !self.awaited_phones().is_empty() && self.is_still()
    }

    /// Whether this is a game between people who have secrets, and not one that is being taught, tried out or edited.
    pub(super) fn suits_phones(&self) -> bool {
        let is_in_play = matches!(self.editor_mode, None | Some(Mode::Play)) && !self.host.is_open_handed();
        is_in_play && !self.is_lesson() && !self.is_lab() && G::has_secrets(self.view())
    }

    /// Whether the dialog can be opened. While the server listens it always can, since Stop is there.
    pub(in crate::table) fn offers_phones(&self) -> bool {
        let has_seats = !self.people().is_empty() && self.host.outcome().is_none() && self.replay.is_none();
        self.is_listening.is_some_and(|is_listening| is_listening || has_seats && self.suits_phones())
    }

    /// As [`Table::follow_host`], after a phone's doing. That closes no dialog, and leaves a duellist's half-made
    /// choice alone.
    fn follow_phones(&mut self, change: impl FnOnce(&mut Self) -> bool) {
        let asked = |table: &Self| (table.host.seat(), table.host.viewer());
        let (before, was_over) = (asked(self), self.host.outcome().is_some());
        if !change(self) {
            return;
        }
        let is_undisturbed = G::IS_DUEL && asked(self) == before && self.host.decision() == self.decision;
        if !(is_undisturbed && self.host.seat().is_some()) {
            let open = self.open.take();
            self.follow_host();
            self.open = open.or(self.open.take().filter(|_| !was_over));
        }
    }

    /// Moves seats between the desk and phones. The screen drops whatever it may no longer show.
    pub(super) fn reseat(&mut self, change: impl FnOnce(&mut Host<G>)) {
        self.follow_phones(|table| {
            let (phones, viewer) = (table.phones(), table.host.viewer());
            change(&mut table.host);
            if table.host.viewer() != viewer {
                // A replay may be showing the seat's secrets too.
                table.leave_replay_of_table();
                table.show_latest();
            }
            table.phones() != phones
        });
    }

    /// Seats the phones that have joined, and plays their taps. Says which have joined.
    pub(super) fn hear(&mut self, sitting: &mut Sitting<G>) -> Seats
    where
        G: OnPhone,
    {
        let mut joined = Seats::NONE;
        self.reseat(|host| joined = sitting.seat_phones(host));
        self.follow_phones(|table| {
            let (steps, is_live) = (table.host.steps(), table.replay.is_none());
            sitting.play_taps(&mut table.host, |host| {
                if is_live {
                    table.playback.queue_last_step(host);
                }
            });
            table.host.steps() != steps
        });
        self.is_overtaken |= sitting.owes_a_page(&self.host) && self.host.is_overtaken();
        joined
    }
}
