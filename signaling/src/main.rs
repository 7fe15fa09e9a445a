//! The `riposte-signaling` command.

use std::process::ExitCode;

use clap::Parser;
use riposte_signaling::{Config, Embedded, Error, find_site};
use tracing_subscriber::EnvFilter;

fn main() -> ExitCode {
    let config = Config::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,riposte_signaling=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_ansi(false).with_writer(std::io::stderr);
    if config.log_json {
        log.json().flatten_event(true).init();
    } else {
        log.init();
    }
    match serve(Config { web: config.web.clone().or_else(find_site), ..config }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(config: Config) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    #[cfg(unix)]
    let mut ended = runtime
        .block_on(async { tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) })?;
    #[cfg(windows)]
    let mut ended = runtime.block_on(async { tokio::signal::windows::ctrl_close() })?;
    let server = Embedded::start(config)?;
    tracing::info!("listening on http://{}", server.address());
    runtime.block_on(async {
        tokio::select! {
            _ = ended.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    });
    drop(server);
    tracing::info!("stopped");
    Ok(())
}
