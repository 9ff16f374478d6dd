//! The answer to each request.

use std::sync::Arc;
use std::time::Instant;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Request, Response, StatusCode};
use rangeband_text::{Language, in_language};
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::connections::Caller;
use crate::seats::Drawn;
use crate::server::Shared;
use crate::{Asked, Presence, Refusal, Sent, Tap, request};

/// The page loads nothing from elsewhere and runs no script but its own files, and no other site may embed any of it.
const GUARDS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

type Answer = Response<Full<Bytes>>;

pub(crate) async fn answer(shared: &Shared, caller: &Caller, request: Request<Incoming>) -> Answer {
    let (head, body) = request.into_parts();
    let language = request::language(&head);
    let answer = route(shared, caller, &head, body, language).await;
    answer.unwrap_or_else(|refusal| json_answer(refusal.status(), refusal.to_json(language)))
}

async fn route(
    shared: &Shared,
    caller: &Caller,
    head: &Parts,
    body: Incoming,
    language: Language,
) -> Result<Answer, Refusal> {
    let visit = Visit::begin(shared, caller, request::key(head), language)?;
    let body = read_body(shared, body).await?;
    let json = match Asked::read(head, &body, shared.address)? {
        Asked::File(file) => {
            let cache = if file.may_be_cached { "max-age=3600" } else { "no-store" };
            return Ok(guarded(StatusCode::OK, file.kind, cache, Bytes::from_static(file.bytes)));
        }
        Asked::Words => in_language(language, shared.site.words).to_string(),
        Asked::Join(joining) => {
            let is_new = shared.places().join(&joining.code, joining.key)?;
            if is_new {
                (shared.site.wake)();
            }
            "{}".to_owned()
        }
        Asked::Seat { after } => visit.ok_or(Refusal::NoSeat)?.news(after).await?,
        Asked::Play(sent) => visit.ok_or(Refusal::NoSeat)?.play(sent).await?,
    };
    Ok(json_answer(StatusCode::OK, json))
}

async fn read_body(shared: &Shared, body: Incoming) -> Result<Bytes, Refusal> {
    let limits = &shared.site.limits;
    if body.size_hint().lower() > limits.body as u64 {
        return Err(Refusal::TooLarge);
    }
    match timeout(limits.patience, Limited::new(body, limits.body).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Refusal::TooLarge),
        Ok(Err(_)) => Err(Refusal::Malformed),
        Err(_) => Err(Refusal::TooSlow),
    }
}

fn json_answer(status: StatusCode, json: String) -> Answer {
    guarded(status, "application/json", "no-store", json.into())
}

fn guarded(status: StatusCode, kind: &'static str, cache: &'static str, body: Bytes) -> Answer {
    let mut answer = Response::new(Full::new(body));
    *answer.status_mut() = status;
    let guards = GUARDS.into_iter().map(|(name, value)| (HeaderName::from_static(name), value));
    let headers = guards.chain([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache)]);
    answer.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    answer
}

/// A request that has brought a seat's key. Each step looks the key up again, since the desk may take the seat back.
struct Visit<'a> {
    shared: &'a Shared,
    key: &'a str,
    language: Language,
}

impl<'a> Visit<'a> {
    /// Counts the request against its seat, or else against its address.
    fn begin(shared: &'a Shared, caller: &Caller, key: &'a str, language: Language) -> Result<Option<Self>, Refusal> {
        let mut places = shared.places();
        let place = match places.held_by(key) {
            Ok(place) if place.request_rate.try_acquire(1) => place,
            Err(Refusal::Ended) => return Err(Refusal::Ended),
            Err(_) if caller.may_ask_without_key() => return Ok(None),
            _ => return Err(Refusal::TooFast),
        };
        caller.holds(place.seat);
        place.open_requests += 1;
        let was_quiet = std::mem::replace(&mut place.presence, Presence::Joined) == Presence::Quiet;
        drop(places);
        if was_quiet {
            (shared.site.wake)();
        }
        Ok(Some(Self { shared, key, language }))
    }

    /// The seat's page, as soon as it is not the one that the phone has.
    async fn news(&self, after: Option<u64>) -> Result<String, Refusal> {
        let (mut changes, until) = (self.shared.changes.subscribe(), Instant::now() + self.shared.site.limits.poll);
        loop {
            let drawn = self.draw()?;
            let is_news = |drawn: &Drawn| after.is_none_or(|after| after < drawn.changed_at || after > drawn.revision);
            if drawn.as_deref().is_some_and(is_news) || Instant::now() >= until {
                return self.state(drawn.as_deref().ok_or(Refusal::Busy)?);
            }
            _ = tokio::time::timeout_at(until.into(), changes.changed()).await;
        }
    }

    async fn play(&self, sent: Sent) -> Result<String, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.hand_in(sent, reply)?;
        (self.shared.site.wake)();
        let answer = timeout(self.shared.site.limits.patience, answer).await;
        // If the seat has gone meanwhile, that is the better reason.
        let drawn = self.draw()?;
        answer.ok().and_then(Result::ok).ok_or(Refusal::Busy)??;
        self.state(drawn.as_deref().ok_or(Refusal::Busy)?)
    }

    fn hand_in(&self, sent: Sent, reply: oneshot::Sender<Result<(), Refusal>>) -> Result<(), Refusal> {
        let mut places = self.shared.places();
        let place = places.held_by(self.key)?;
        if !place.tap_rate.try_acquire(1) {
            return Err(Refusal::TooFast);
        }
        place.taps.retain(|tap| !tap.reply.is_closed());
        place.taps.push(Tap { seat: place.seat, language: self.language, sent, reply });
        Ok(())
    }

    /// `None` until the game has shown the seat a page. It is drawn outside the lock, so that the game need not wait.
    fn draw(&self) -> Result<Option<Arc<Drawn>>, Refusal> {
        let slot = self.language as usize;
        let found =
            self.shared.places().held_by(self.key).map(|place| (place.source.clone(), place.drawn[slot].clone()));
        let (Some(source), last) = found? else { return Ok(None) };
        if last.as_ref().is_some_and(|last| last.revision == source.revision) {
            return Ok(last);
        }
        let (revision, stamp, page) = (source.revision, source.stamp, in_language(self.language, || (source.draw)()));
        let same = last.filter(|last| last.stamp == stamp && last.page == page);
        let drawn =
            Arc::new(Drawn { revision, stamp, page, changed_at: same.map_or(revision, |last| last.changed_at) });
        self.shared.places().held_by(self.key)?.drawn[slot] = Some(drawn.clone());
        Ok(Some(drawn))
    }

    fn state(&self, Drawn { revision, stamp, page, .. }: &Drawn) -> Result<String, Refusal> {
        let seat = self.shared.places().held_by(self.key)?.seat;
        let (game, language) = (self.shared.site.game, self.language.code());
        let state = json!({ "revision": revision, "stamp": stamp, "game": game, "seat": seat, "language": language, "page": page });
        Ok(state.to_string())
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        if let Ok(place) = self.shared.places().held_by(self.key) {
            (place.open_requests, place.last_heard) = (place.open_requests.saturating_sub(1), Instant::now());
        }
    }
}
