//! The coach's review in words and whole figures, for the window and the command line alike.

use rangeband_coach::{Mistake, Review, Split};
use rangeband_core::{Duel, Plan, Record, Seat, Viewer};
use rangeband_text::{self as text, tr};

use crate::playable::Coached;

pub struct ExplainedMistake<G: Duel> {
    pub mistake: Mistake<G>,
    pub is_missed_chance: bool,
    /// Such as "Round 3".
    pub when: String,
    /// The parts in which the two plans differ, the costliest first. There is always one.
    pub played: Vec<String>,
    /// Each with its reason.
    pub better: Vec<(String, String)>,
}

impl<G: Coached + Duel> ExplainedMistake<G> {
    /// The mistakes and then the missed chances, of one seat or of both.
    pub fn all(record: &Record<G>, review: &Review<G>, seat: Option<Seat>) -> Vec<Self> {
        let all = review.mistakes.iter().map(|it| (it, false)).chain(review.missed_chances.iter().map(|it| (it, true)));
        let own = all.filter(|(mistake, _)| seat.is_none_or(|seat| seat == mistake.seat));
        own.map(|(mistake, is_missed_chance)| Self::new(record, mistake, is_missed_chance)).collect()
    }

    fn new(record: &Record<G>, mistake: &Mistake<G>, is_missed_chance: bool) -> Self {
        let (seat, known) = (mistake.seat, record.position(mistake.step).as_known_to(mistake.seat));
        let view = known.view(Viewer::Seat(seat));
        let words = |plan: &Plan<G>, other: &Plan<G>| {
            let mut plan = plan.clone();
            plan.sort_by_key(|part| mistake.piece.is_none() || G::piece_of(part) != mistake.piece);
            // A plan of several parts has a line of advice for each, in their order.
            let whys = G::advice(&view, seat, &plan, &known.motive(seat, &plan)).into_iter().map(|(_, why)| why);
            let parts = plan.iter().zip(whys.chain(std::iter::repeat(String::new())));
            let differing = parts.filter(|(part, _)| !other.contains(part));
            Vec::from_iter(differing.map(|(part, why)| (known.choice_by_name(seat, part), why)))
        };
        let (mut worse, mut mended) =
            (words(&mistake.played, &mistake.better), words(&mistake.better, &mistake.played));
        // It is empty if the better choice only adds to what was played.
        if worse.is_empty() {
            worse = words(&mistake.played, &Vec::new());
        }
        // Two moves may read alike and end in different places.
        for (says, _) in mended.iter_mut().filter(|(says, _)| worse.iter().any(|(also, _)| also == says)) {
            *says = tr!("review-elsewhere", says = says.clone());
        }
        let played = worse.iter().map(|(what, _)| text::plain(what)).collect();
        Self { mistake: mistake.clone(), is_missed_chance, when: G::progress(&view), played, better: mended }
    }

    /// The commands in which they differ: those that were played, and the better ones.
    #[cfg(feature = "window")]
    pub fn differences(&self) -> [Plan<G>; 2] {
        let Mistake { played, better, .. } = &self.mistake;
        [(played, better), (better, played)]
            .map(|(one, other)| one.iter().filter(|it| !other.contains(it)).cloned().collect())
    }

    /// "−12% ± 3" for a mistake, and "+20% ± 4" for a missed chance.
    pub fn size(&self) -> String {
        let ([from, to], id) =
            (self.ends().map(points), if self.is_missed_chance { "review-missed" } else { "review-cost" });
        tr!(id, points = (to - from).abs(), margin = text::margin(self.mistake.margin))
    }

    /// The two chances that its size lies between.
    pub fn ends(&self) -> [f64; 2] {
        let mistake = &self.mistake;
        if self.is_missed_chance { [mistake.after(), mistake.best()] } else { [mistake.before, mistake.after()] }
    }
}

/// A stretch of the game for one seat, in whole points of chance that add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Account {
    pub from: f64,
    pub own: i32,
    pub opponent: i32,
    pub dice: i32,
    pub to: f64,
}

impl Account {
    /// Of the swings that begin in these steps. Stretches that follow one another add up to the whole game's figures.
    pub fn of<G: Duel>(review: &Review<G>, seat: Seat, steps: std::ops::Range<usize>) -> Self {
        let [before, after] = [steps.start, steps.end].map(|steps| review.totals(seat, steps));
        let start = review.chance_of(seat, 0);
        let [from, to] = [before, after].map(|Split { own, opponent, dice }| start + own + opponent + dice);
        let (own, opponent) =
            (points(after.own) - points(before.own), points(after.opponent) - points(before.opponent));
        Self { from, own, opponent, dice: points(to) - points(from) - own - opponent, to }
    }

    /// Of one swing, in which rounding puts nothing down to dice that were not rolled.
    #[cfg(feature = "window")]
    pub fn of_swing(from: f64, Split { own, opponent, dice }: Split) -> Self {
        let (chosen, to) = (from + own + opponent, from + own + opponent + dice);
        let choice = |part: f64| if part == 0.0 { 0 } else { points(chosen) - points(from) };
        Self { from, own: choice(own), opponent: choice(opponent), dice: points(to) - points(chosen), to }
    }

    /// The start, the three parts and the end.
    pub fn figures(&self) -> [String; 5] {
        [text::percent(self.from), signed(self.own), signed(self.opponent), signed(self.dice), text::percent(self.to)]
    }
}

/// What goes over [`Account::figures`]. `player` is the seat of the person who reads it, if there is only one.
pub fn headings<G: Coached>(view: &G::View, seat: Seat, player: Option<Seat>) -> [String; 5] {
    let [own, opponent] = match player == Some(seat) {
        true => [tr!("review-yours"), tr!("review-opponents")],
        false => [seat, other(seat)].map(|seat| tr!("review-choices-of", seat = G::seat_name(view, seat))),
    };
    [tr!("review-start"), own, opponent, tr!("review-dice"), tr!("review-result")]
}

pub fn other(seat: Seat) -> Seat {
    Seat((seat == Seat(0)).into())
}

fn points(chance: f64) -> i32 {
    (chance * 100.0).round() as i32
}

pub fn signed(points: i32) -> String {
    let id = match points.signum() {
        1 => "review-gain",
        -1 => "review-loss",
        _ => return text::number(0),
    };
    tr!(id, points = points.abs())
}
