//! Orders, and what crewmates say.

use rangeband_core::Seat;
use rangeband_space_alert::{
    Answer, ChangeOfPlan, Job, MemberId, Need, Order, PlannedJob, Reason, Request, Speech, Store, View,
};
use rangeband_text::{Log, Tone, tr};

use super::advice::{job, when};
use super::{Names, action, station, store};

/// One thing that a crewmate says.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub topic: Topic,
    pub text: String,
    /// For where there is little room.
    pub brief: Option<String>,
}

/// The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Request,
    Refusal,
    Change,

    Assent,
    Promise,
}

fn name(view: &View, seat: Seat) -> String {
    Names::of(view).member(MemberId(seat.0))
}

fn sentences(parts: impl IntoIterator<Item = String>) -> Option<String> {
    parts.into_iter().reduce(|first, next| tr!("sa-sentences", first = first, next = next))
}

/// "Take the Fighter". To its leader, the order to follow is "Follow me in".
pub fn order(view: &View, order: Order, speaker: Option<Seat>) -> String {
    match order {
        Order::Threat(threat) => tr!("sa-order-threat", threat = Names::of(view).threat(threat)),
        Order::Computer => tr!("sa-order-computer"),
        Order::Reactor(zone) => tr!("sa-order-reactor", store = store(Store::Reactor, zone)),
        Order::Follow(leader) if Some(leader) == speaker => tr!("sa-order-follow-me"),
        Order::Follow(leader) => tr!("sa-order-follow", who = name(view, leader)),
    }
}

/// All that a crewmate is saying now, the most pressing first. Nothing is heard while communications are down.
pub fn lines(view: &View, seat: Seat) -> Vec<Line> {
    let planning = view.being_planned().filter(|it| !it.communications_down);
    let Some(mut speech) = planning.and_then(|it| it.talk.speech(seat)).cloned() else { return Vec::new() };
    // Plain obedience shows in the promises.
    speech.answer.take_if(|answer| *answer == Answer::Obeys);
    speech.jobs.sort_by_key(|planned| (planned.target.is_none(), planned.job != Job::Computer));
    let mut lines = news(view, seat, &speech, &Speech::default());
    lines.sort_by_key(|line| line.topic);
    lines
}

/// What a crewmate asks of this player, after the crewmate's name.
pub fn asked_of(view: &View, me: Seat) -> Option<String> {
    let planning = view.being_planned().filter(|it| !it.communications_down)?;
    let (asker, asked) = planning.talk.requests().find(|(_, request)| request.of == me)?;
    Some(tr!("sa-log-said", who = name(view, asker), words = request(view, asked)))
}

pub(super) fn log_order(log: &mut Log, before: &View, [by, to]: [Seat; 2], given: Option<Order>) {
    let [who, to] = [by, to].map(|seat| Tone::Strong.on(name(before, seat)));
    let words = match given {
        Some(given) => tr!("sa-log-order", who = who, to = to, order = order(before, given, Some(by))),
        None => tr!("sa-log-order-withdrawn", who = who, to = to),
    };
    log.line(Tone::Plain, words);
}

/// Only what the crewmate has not said before, with a request on a line of its own.
pub fn log_speech(log: &mut Log, before: &View, seat: Seat, speech: &Speech) {
    let said = before.planning.as_ref().and_then(|planning| planning.talk.speech(seat)).cloned().unwrap_or_default();
    let (requests, rest): (Vec<_>, _) =
        news(before, seat, speech, &said).into_iter().partition(|it| it.topic == Topic::Request);
    for (tone, lines) in [(Tone::Plain, rest), (Tone::Objective, requests)] {
        if let Some(words) = sentences(lines.into_iter().map(|line| line.text)) {
            log.line(tone, tr!("sa-log-said", who = Tone::Strong.on(name(before, seat)), words = words));
        }
    }
}

/// What a speech adds to the one before, in the order in which it is said.
fn news(view: &View, seat: Seat, speech: &Speech, said: &Speech) -> Vec<Line> {
    let line = |topic, text| Line { topic, text, brief: None };
    let thanks = speech.thanks.then(|| line(Topic::Assent, tr!("sa-say-thanks")));
    let answer = speech.answer.filter(|_| speech.answer != said.answer).map(answer);
    let change = speech.change.as_ref().map(|it| change(view, it, also_dropped(&it.dropped, speech, said)));
    let jobs = speech.jobs.iter().filter(|&planned| !said.jobs.contains(planned));
    let jobs = jobs.map(|planned| line(Topic::Promise, promise(view, seat, planned)));
    let asked =
        speech.request.filter(|_| speech.request != said.request).map(|it| line(Topic::Request, request(view, it)));
    thanks.into_iter().chain(answer).chain(change).chain(jobs).chain(asked).collect()
}

fn promise(view: &View, seat: Seat, planned: &PlannedJob) -> String {
    let names = Names::of(view);
    let (job, when) = (job(names, planned), when(planned));
    match planned.member.0 == seat.0 && view.android_number(planned.member).is_none() {
        true => tr!("sa-intent", job = job, when = when),
        false => tr!("sa-intent-android", android = names.member(planned.member), job = job, when = when),
    }
}

fn answer(answer: Answer) -> Line {
    let (topic, text) = match answer {
        Answer::Obeys => (Topic::Assent, tr!("sa-answer-obeys")),
        Answer::Done => (Topic::Assent, tr!("sa-answer-done")),
        Answer::Later(phase) => (Topic::Assent, tr!("sa-answer-later", phase = phase.number())),
        Answer::NoCard(lacked) => (Topic::Refusal, tr!("sa-answer-no-card", action = action(lacked))),
        Answer::TooLate => (Topic::Refusal, tr!("sa-answer-too-late")),
        Answer::Needless => (Topic::Refusal, tr!("sa-answer-needless")),
        Answer::NoEnergy => (Topic::Refusal, tr!("sa-answer-no-energy")),
    };
    Line { topic, text, brief: None }
}

/// The member's other jobs that it had announced, and now does in no turn.
fn also_dropped<'a>(named: &PlannedJob, speech: &Speech, said: &'a Speech) -> Vec<&'a PlannedJob> {
    let is_kept = |old: &PlannedJob| speech.jobs.iter().any(|new| (new.member, new.job) == (old.member, old.job));
    said.jobs.iter().filter(|&old| old.member == named.member && old != named && !is_kept(old)).collect()
}

fn change(view: &View, ChangeOfPlan { dropped, reason }: &ChangeOfPlan, others: Vec<&PlannedJob>) -> Line {
    let names = Names::of(view);
    let why = match *reason {
        Reason::Order => tr!("sa-change-order"),
        Reason::Threat(threat) => tr!("sa-change-threat", threat = names.threat(threat)),
        Reason::Cards(seat) => tr!("sa-change-cards", who = name(view, seat)),
        Reason::NewCard => tr!("sa-change-new-card"),
    };
    let text = tr!("sa-change", why = &why, job = job(names, dropped), when = when(dropped));
    let others = others.into_iter().map(|other| tr!("sa-change-also", job = job(names, other), when = when(other)));
    let text = sentences(std::iter::once(text).chain(others)).unwrap_or_default();
    Line { topic: Topic::Change, text, brief: Some(tr!("sa-change-brief", why = why)) }
}

fn request(view: &View, Request { of, need, deed }: Request) -> String {
    let (who, place, turn) = (name(view, of), station(deed.station), deed.slot);
    match need {
        Need::Computer => tr!("sa-ask-computer", who = who, turn = turn),
        Need::Energy(shot) => tr!("sa-ask-energy", who = who, station = place, turn = turn, shot = shot),
        Need::Card => tr!("sa-ask-card", who = who, action = action(deed.action), station = place, turn = turn),
    }
}
