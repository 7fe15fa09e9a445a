//! The `riposte-signaling` command.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use riposte_signaling::{Config, DEFAULT_PORT, Embedded};
use tracing_subscriber::EnvFilter;

/// Introduces Riposte's players to each other, and serves the web build.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The address and port to listen on. Port 0 picks a free one.
    #[arg(long, value_name = "ADDR", default_value_t = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())]
    listen: SocketAddr,
    /// The web build to serve. By default, a folder called `site` beside this program or one level up.
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { listen, web } = Arguments::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,riposte_signaling=info".into());
    tracing_subscriber::fmt().with_env_filter(filter).with_ansi(false).with_writer(std::io::stderr).init();
    match Embedded::start(Config { listen, web: web.or_else(riposte_signaling::find_site) }) {
        Ok(server) => {
            tracing::info!("listening on http://{}", server.address());
            loop {
                std::thread::park();
            }
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
