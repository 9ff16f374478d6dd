//! The server's thread: taking connections, and ending those that are too many or too slow.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;
use std::net::IpAddr;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use leaky_bucket::RateLimiter;
use rangeband_core::Seat;
use rangeband_text::Language;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::server::Shared;
use crate::{Limits, Refusal, routes};

/// Enough for the requests that were waiting to be answered, or for the system to get over a failure to accept.
const MOMENT: Duration = Duration::from_millis(5);
/// A phone that was between two requests as the server stopped can still learn of it on its open connection.
const FAREWELL: Duration = Duration::from_secs(2);
/// More addresses than a home network has.
const MOST_ADDRESSES: usize = 256;

struct Callers {
    limits: Limits,
    /// The oldest first.
    open: RefCell<Vec<Rc<Caller>>>,
    rates: RefCell<HashMap<IpAddr, RateLimiter>>,
}

/// One connection.
pub(crate) struct Caller {
    all: Rc<Callers>,
    address: IpAddr,
    /// The seat whose key it has brought.
    seat: Cell<Option<Seat>>,
    asked: Notify,
    dismissed: Notify,
}

impl Callers {
    /// A newcomer always gets in. If there is no room, the oldest connection with no seat goes, of the address that has
    /// most of those. So idle connections keep no phone out.
    fn admit(self: &Rc<Self>, address: IpAddr) -> Rc<Caller> {
        let open = &mut *self.open.borrow_mut();
        if open.len() >= self.limits.connections {
            let seatless = |address| open.iter().filter(|it| it.address == address && it.seat.get().is_none()).count();
            let rank = |it: &Caller| (it.seat.get().is_some(), Reverse(seatless(it.address)));
            if let Some(index) = (0..open.len()).min_by_key(|&index| rank(&open[index])) {
                open.remove(index).dismissed.notify_one();
            }
        }
        let (asked, dismissed) = (Notify::new(), Notify::new());
        open.push_mut(Rc::new(Caller { all: self.clone(), address, seat: Cell::new(None), asked, dismissed })).clone()
    }
}

impl Caller {
    pub fn may_ask_without_key(&self) -> bool {
        let mut rates = self.all.rates.borrow_mut();
        if rates.len() > MOST_ADDRESSES {
            rates.clear();
        }
        rates.entry(self.address).or_insert_with(|| self.all.limits.without_key.limiter()).try_acquire(1)
    }

    /// A seat that has too many connections loses its oldest.
    pub fn holds(&self, seat: Seat) {
        if self.seat.get() == Some(seat) {
            return;
        }
        let open = &mut *self.all.open.borrow_mut();
        let own = Vec::from_iter((0..open.len()).filter(|&index| open[index].seat.get() == Some(seat)));
        if own.len() >= self.all.limits.connections_of_a_seat {
            open.remove(own[0]).dismissed.notify_one();
        }
        self.seat.set(Some(seat));
    }
}

/// `is_open` is dropped once the port is closed.
pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>, is_open: mpsc::Sender<()>) {
    let limits = shared.site.limits;
    let callers = Rc::new(Callers { limits, open: RefCell::default(), rates: RefCell::default() });
    let (mut changes, mut roll_call) = (shared.changes.subscribe(), tokio::time::interval(limits.quiet / 2));
    while !has_ended(&shared) {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => _ = tokio::task::spawn_local(talk(stream, callers.admit(from.ip()), shared.clone())),
                Err(_) => sleep(MOMENT).await,
            },
            _ = roll_call.tick() => {
                let has_gone_quiet = shared.places().note_silence(limits.quiet);
                if has_gone_quiet {
                    (shared.site.wake)();
                }
            }
            _ = changes.changed() => {}
        }
    }
    drop(listener);
    sleep(MOMENT).await;
    drop(is_open);
    sleep(FAREWELL).await;
    callers.open.take();
}

fn has_ended(shared: &Shared) -> bool {
    shared.places().has_ended
}

async fn talk(mut stream: TcpStream, caller: Rc<Caller>, shared: Arc<Shared>) {
    let (shared, caller, limits) = (&*shared, &*caller, shared.site.limits);
    _ = stream.set_nodelay(true);
    let service = service_fn(|request| async move {
        caller.asked.notify_one();
        Ok::<_, Infallible>(routes::answer(shared, caller, request).await)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits.patience)
        .max_buf_size(limits.head)
        .auto_date_header(false);
    // hyper would wait for ever for a caller that does not read its answer.
    let stalled = async { while timeout(limits.poll + 3 * limits.patience, caller.asked.notified()).await.is_ok() {} };
    let refusal = tokio::select! {
        ended = http.serve_connection(TokioIo::new(&mut stream), service) => {
            ended.is_err_and(|error| error.is_timeout()).then_some(Refusal::TooSlow)
        }
        () = caller.dismissed.notified() => Some(Refusal::Crowded),
        () = stalled => None,
    };
    caller.all.open.borrow_mut().retain(|other| !std::ptr::eq(&**other, caller));
    if let Some(refusal) = refusal {
        let (status, body) = (refusal.status(), refusal.to_json(Language::English));
        let head = format!("connection: close\r\ncontent-type: application/json\r\ncontent-length: {}", body.len());
        if let Ok(Ok(())) = timeout(MOMENT, stream.writable()).await {
            _ = stream.try_write(format!("HTTP/1.1 {status}\r\n{head}\r\n\r\n{body}").as_bytes());
        }
    }
}
