//! One or two instances of the real server, and the faults that are injected into them.

use std::cell::RefCell;
use std::future::pending;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use actix_web::dev::{Service as _, ServiceResponse};
use actix_web::test::init_service;
use actix_web::web::Data;
use futures_util::future::LocalBoxFuture;
use parking_lot::Mutex;
use talon_engine::table::Lifetimes;
use talon_engine::time::{DAY, Millis, SECOND};
use tokio::sync::Semaphore;

use super::database::{Database, postgres};
use super::{one_in, pause, pick};
use crate::auth::{NameFilter, Providers, Tokens};
use crate::common::clock::Clock;
use crate::common::random;
use crate::http::connection::{Capacity, ConnectionState};
use crate::http::{Site, Throttle};
use crate::management::retention::Retention;
use crate::server::{Http, Service, Settings};
use crate::services::outbox::{Outbox, Webhooks};
use crate::store::{Signal, SimulatedWork, Store, Topic};

pub const OPERATOR_TOKEN: &str = "the-operators-own-token";
/// Two minutes before 2027, so that each run sees a day and a month end.
pub const START: Millis = 1_798_761_480_000;
/// Short, so that tables and games expire within a run.
const LIFETIMES: Lifetimes = Lifetimes { waiting: 90 * SECOND, idle: 90 * SECOND, moves: 400 };

type Handler = Box<dyn Fn(actix_http::Request) -> LocalBoxFuture<'static, ServiceResponse>>;

pub struct Instance {
    pub handle: Handler,
    /// Closed when the instance is killed. A semaphore wakes its waiters in a fixed order, which a `watch` channel does
    /// not, so runs stay deterministic.
    life: Arc<Semaphore>,
}

impl Instance {
    pub async fn death(&self) {
        self.life.acquire().await.ok();
    }
}

/// The simulated network between the instances, the database and the webhook receiver. It delays and loses messages.
pub struct Network {
    pub database: Database,
    pub has_faults: AtomicBool,
    /// Each instance's store, by its index. `None` while it is dead.
    stores: Mutex<Vec<Option<Store>>>,
    /// Each delivery's id and body.
    pub webhooks: Mutex<Vec<(String, String)>>,
}

impl Network {
    pub fn fails_one_in(&self, chances: u64) -> bool {
        self.has_faults.load(Relaxed) && one_in(chances)
    }

    /// Waits for a network delay, which is usually short. Now and then it outlasts a job's lease, so that work is done
    /// late, and twice. It never returns on a dead instance.
    async fn delay(&self, life: &Semaphore) {
        pause(match () {
            () if self.fails_one_in(3000) => 1000..9000,
            () if self.fails_one_in(30) => 20..300,
            () => 1..4,
        })
        .await;
        if life.is_closed() {
            pending().await
        }
    }

    /// Takes `work` to the database, with delays and losses. Returns whether the answer reaches the instance.
    async fn carry(self: Arc<Self>, place: usize, life: Arc<Semaphore>, work: SimulatedWork) -> bool {
        self.delay(&life).await;
        if self.fails_one_in(1000) {
            return false;
        }
        let topics = self.database.run(work).await;
        if !topics.is_empty() {
            tokio::spawn(self.clone().signal(place, topics));
        }
        self.delay(&life).await;
        !self.fails_one_in(1000)
    }

    async fn signal(self: Arc<Self>, from: usize, topics: Vec<Topic>) {
        pause(1..50).await;
        let changes = topics.into_iter().map(Signal::Changed).collect();
        let signals = if self.fails_one_in(200) { vec![Signal::Missed] } else { changes };
        let stores = self.stores.lock().clone().into_iter().enumerate();
        for store in stores.filter_map(|(place, store)| store.filter(|_| place != from)) {
            signals.iter().for_each(|signal| store.tell_self(*signal));
        }
    }

    /// The receiver may fail before it has taken a message, or after.
    fn receive_webhook(&self, id: &str, body: &str) -> bool {
        if self.fails_one_in(40) {
            return false;
        }
        self.webhooks.lock().push((id.to_owned(), body.to_owned()));
        !self.fails_one_in(40)
    }
}

pub struct Cluster {
    pub network: Arc<Network>,
    pub clock: Clock,
    instances: RefCell<Vec<Option<Rc<Instance>>>>,
}

impl Cluster {
    pub async fn start() -> Cluster {
        let size = if postgres().is_some() { 2 } else { random::within(1..3) };
        let network = Network {
            database: Database::new(),
            has_faults: true.into(),
            stores: vec![None; size].into(),
            webhooks: Mutex::default(),
        };
        let cluster =
            Cluster { network: network.into(), clock: Clock::simulated(START), instances: vec![None; size].into() };
        cluster.revive_all().await;
        cluster
    }

    /// `None` during an outage.
    pub fn any_instance(&self) -> Option<Rc<Instance>> {
        pick(&Vec::from_iter(self.instances.borrow().iter().flatten().cloned()))
    }

    pub fn size(&self) -> usize {
        self.instances.borrow().len()
    }

    /// Kills an instance. Its clients are cut off, and its tasks hang for good at their next database call.
    pub fn kill(&self, place: usize) {
        self.network.stores.lock()[place] = None;
        self.instances.borrow_mut()[place].take().inspect(|instance| instance.life.close());
    }

    pub async fn revive_all(&self) {
        for place in 0..self.size() {
            if self.instances.borrow()[place].is_none() {
                let instance = self.boot(place).await;
                self.instances.borrow_mut()[place] = Some(instance.into());
            }
        }
    }

    async fn boot(&self, place: usize) -> Instance {
        let (life, settings) = (Arc::new(Semaphore::new(0)), self.settings(place));
        let (outbox, now) = (self.outbox(place), self.clock.now());
        self.network.database.query(move |conn| outbox.declare_channels(conn, now)).await;
        let (network, its_life) = (self.network.clone(), life.clone());
        let carry = move |work| Box::pin(network.clone().carry(place, its_life.clone(), work)) as _;
        let (store, signals) = Store::simulated(Box::new(carry), self.size() == 1);

        self.network.stores.lock()[place] = Some(store.clone());
        let (service, receivers) = Service::new(settings, store, signals).unwrap();
        service.start_loops(receivers);
        let site = Site {
            prefix: String::new(),
            cors_origins: Vec::new(),
            admin_token: Some(OPERATOR_TOKEN.into()),
            metrics_token: None,
        };
        let http = Http {
            service,
            throttle: Data::new(Throttle::new(false, 1, Vec::new())),
            site: Data::new(site),
            capacity: Capacity::of(1024).into(),
            workers: 1,
        };
        let app = init_service(http.app().app_data(ConnectionState::new(http.capacity.occupy()))).await;
        let handle = move |request| {
            let answering = app.call(request);
            Box::pin(async { answering.await.unwrap().map_into_boxed_body() }) as _
        };
        Instance { handle: Box::new(handle), life }
    }

    /// The second instance is often started without the flags for webhooks.
    fn outbox(&self, place: usize) -> Outbox {
        let network = self.network.clone();
        let webhooks = Webhooks::simulated(Box::new(move |id, body| network.receive_webhook(id, body)));
        Outbox::new((place == 0 || one_in(2)).then_some(webhooks), None, 16)
    }

    fn settings(&self, place: usize) -> Settings {
        Settings {
            tokens: Tokens::new(&[7; 32], &[], self.clock.clone()).unwrap(),
            clock: self.clock.clone(),
            providers: Providers::default(),
            apple: None,
            outbox: self.outbox(place),
            names: NameFilter::default(),
            lifetimes: LIFETIMES,
            retention: Retention::default(),
            key_lifetime: DAY,
            bot_threads: 1,
        }
    }

    pub fn shut_down(&self) {
        (0..self.size()).for_each(|place| self.kill(place));
    }
}
