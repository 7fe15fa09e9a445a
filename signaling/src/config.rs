//! The server's settings and limits, which are also its command line.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use axum::http::Uri;
use axum::http::uri::Authority;
use clap::Parser;
use clap::builder::RangedU64ValueParser;
use instant_acme::LetsEncrypt;
use relay::DEFAULT_PORT;
use rustls::pki_types::ServerName;

/// The default rate is enough for the coordinator of a full room, spectators included, with every link on the
/// relay.
const RELAY_RATE: usize = 128 * 1024;
/// The default total is a budget for a small server's line, and far less than a core can relay.
const RELAY_TOTAL: usize = 5_000_000;

fn count() -> RangedU64ValueParser<usize> {
    (1..=1 << 30).into()
}

/// Introduces Riposte's players to each other, relays between them, answers STUN, and serves the web build.
#[derive(Parser)]
#[command(name = "riposte-signaling", version)]
pub struct Config {
    /// The address and TCP port to listen on. [::] is every address, IPv4 too. Port 0 picks a free one
    /// [default: [::] with port 443 for --https, or else the variable PORT, or else 3536].
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<SocketAddr>,
    /// The TCP port, on every address, if there is no --listen or --https.
    #[arg(long, env = "PORT")]
    pub port: Option<u16>,
    /// The web build to serve [default: a folder called `site` beside this program or one level up].
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// How many cores to use [default: all].
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=1024))]
    pub threads: Option<usize>,
    /// Only check the flags.
    #[arg(long)]
    pub dry_run: bool,
    /// Log JSON lines in place of key=value text.
    #[arg(long)]
    pub log_json: bool,
    /// A proxy whose X-Forwarded-For is believed. One on this machine always is. May be repeated.
    #[arg(long, value_name = "IP")]
    pub trusted_proxy: Vec<IpAddr>,
    /// Share the list of rooms with other servers, through this Redis or Valkey: redis://HOST[:PORT].
    #[arg(long, value_name = "URL", value_parser = redis_client)]
    pub redis: Option<redis::Client>,

    /// Serve HTTPS under this name or IP address, with a certificate that is got and renewed by ACME. Port 80 answers
    /// the authority's challenges, and redirects. Using this accepts the authority's terms of service.
    #[arg(long, value_name = "NAME|ADDRESS", value_parser = certificate_name, help_heading = "HTTPS")]
    pub https: Option<ServerName<'static>>,
    /// Where the certificate and its key are kept.
    #[arg(long, value_name = "DIR", default_value = "/var/lib/riposte", help_heading = "HTTPS")]
    pub state_dir: PathBuf,
    /// The certificate authority.
    #[arg(long, value_name = "URL", default_value = LetsEncrypt::Production.url(), help_heading = "HTTPS")]
    pub acme_directory: Uri,
    /// A root certificate to trust for the authority's own HTTPS.
    #[arg(long, value_name = "FILE", requires = "https", help_heading = "HTTPS")]
    pub acme_root: Option<PathBuf>,

    /// The address and UDP port to answer STUN on [default: the same as --listen, but port 3536 for --https].
    #[arg(long, value_name = "ADDR", help_heading = "Getting through")]
    pub stun_listen: Option<SocketAddr>,
    /// The name that players reach STUN by [default: the one that they reach the server by].
    #[arg(long, value_name = "HOST", value_parser = host, help_heading = "Getting through")]
    pub stun_host: Option<String>,
    /// Do not answer STUN.
    #[arg(long, conflicts_with_all = ["stun_listen", "stun_host"], help_heading = "Getting through")]
    pub no_stun: bool,
    /// A TURN server, such as turn:example.org:3478. May be repeated.
    #[arg(long, value_name = "URL", requires = "turn_secret", value_parser = turn_url, help_heading = "Getting through")]
    pub turn_url: Vec<String>,
    /// A file that holds coturn's static-auth-secret.
    #[arg(long = "turn-secret-file", value_name = "FILE", value_parser = secret, help_heading = "Getting through")]
    pub turn_secret: Option<String>,
    /// Do not relay. Players who cannot link directly then need TURN.
    #[arg(long, help_heading = "Getting through")]
    pub no_relay: bool,

    /// The largest message.
    #[arg(long, value_name = "N", default_value_t = 16 * 1024, value_parser = count(), help_heading = "Limits")]
    pub max_message_bytes: usize,
    /// Messages a second from one connection. Ten seconds' worth may come at once.
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = count(), help_heading = "Limits")]
    pub max_message_rate: usize,
    /// What may wait to be sent to one connection that is slow to read.
    #[arg(long, value_name = "N", default_value_t = 256 * 1024, value_parser = count(), help_heading = "Limits")]
    pub max_backlog_bytes: usize,
    /// Players and spectators in one room.
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = count(), help_heading = "Limits")]
    pub max_room_size: usize,
    /// Rooms in use at once.
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = count(), help_heading = "Limits")]
    pub max_rooms: usize,
    /// Room connections from one IPv4 address or IPv6 /64. It may have eight times as many plain HTTP ones.
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = count(), help_heading = "Limits")]
    pub max_per_address: usize,
    /// How long a connection may be silent. The game speaks every 3 s.
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = count(), help_heading = "Limits")]
    pub idle_seconds: usize,
    /// Bytes a second that one connection may send through the relay. Ten seconds' worth may come at once.
    #[arg(long, value_name = "N", default_value_t = RELAY_RATE, value_parser = count(), help_heading = "Limits")]
    pub max_relay_rate: usize,
    /// Bytes a second through the relay, from all connections together.
    #[arg(long, value_name = "N", default_value_t = RELAY_TOTAL, value_parser = count(), help_heading = "Limits")]
    pub max_relay_total: usize,
}

impl Config {
    /// Returns the default settings for `listen`, serving the site that is beside this program if there is
    /// one.
    pub fn on(listen: SocketAddr) -> Self {
        // The flag keeps whatever the variable PORT holds from being parsed.
        Self { listen: Some(listen), web: find_site(), ..Self::parse_from(["", "--port=0", "--threads=1"]) }
    }

    pub(crate) fn tcp_address(&self) -> SocketAddr {
        let port = if self.https.is_some() { 443 } else { self.port.unwrap_or(DEFAULT_PORT) };
        self.listen.unwrap_or((Ipv6Addr::UNSPECIFIED, port).into())
    }

    pub(crate) fn udp_address(&self) -> SocketAddr {
        let tcp = self.tcp_address();
        self.stun_listen.unwrap_or(if self.https.is_some() { (tcp.ip(), DEFAULT_PORT).into() } else { tcp })
    }

    pub(crate) fn idle(&self) -> Duration {
        Duration::from_secs(self.idle_seconds as u64)
    }
}

/// Finds the web build in a folder called `site`, beside this program or one level up.
pub fn find_site() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let folders = program.ancestors().skip(1).take(2);
    folders.map(|folder| folder.join("site")).find(|site| site.join("index.html").is_file())
}

fn certificate_name(text: &str) -> Result<ServerName<'static>, &'static str> {
    let bare = text.trim_start_matches("https://").trim_end_matches(['/', '.']).trim_matches(['[', ']']);
    ServerName::try_from(bare.to_ascii_lowercase())
        .map_err(|_| "it must be a name or an IP address alone, such as play.example.org")
}

pub(crate) fn host(text: &str) -> Result<String, &'static str> {
    let is_bare =
        !text.is_empty() && text.parse::<Authority>().is_ok_and(|authority| authority.host() == text);
    is_bare
        .then(|| text.to_owned())
        .ok_or("it must be a name or an address alone, such as example.org or [2001:db8::1]")
}

fn turn_url(url: &str) -> Result<String, &'static str> {
    let place = url.strip_prefix("turn:").or(url.strip_prefix("turns:"));
    let is_valid = place.is_some_and(|place| !place.is_empty() && !place.starts_with('/'));
    is_valid.then(|| url.to_owned()).ok_or("it must look like turn:example.org:3478")
}

fn redis_client(url: &str) -> Result<redis::Client, String> {
    redis::Client::open(url).map_err(|error| format!("it must look like redis://127.0.0.1:6379 ({error})"))
}

fn secret(path: &str) -> Result<String, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("cannot read it: {error}"))?;
    let secret = text.trim_start_matches('\u{feff}').trim();
    if secret.is_empty() { Err("the file is empty".to_owned()) } else { Ok(secret.to_owned()) }
}
