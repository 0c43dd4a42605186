//! What all requests to other servers share.

use std::time::Duration;

pub fn client(timeout: Duration) -> reqwest::ClientBuilder {
    // Firewalls in front of many hosts turn away a request that names no agent.
    reqwest::Client::builder().user_agent(concat!("talon/", env!("CARGO_PKG_VERSION"))).timeout(timeout)
}
