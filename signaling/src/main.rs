//! The `riposte-signaling` command.

use std::process::ExitCode;

use clap::Parser;
use riposte_signaling::{Config, Embedded, Error, find_site};
use tracing_subscriber::EnvFilter;

fn main() -> ExitCode {
    let config = Config::parse();
    if config.dry_run {
        return ExitCode::SUCCESS;
    }
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,riposte_signaling=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_ansi(false).with_writer(std::io::stderr);
    // By default the logger panics when its disk is full or its pipe is closed.
    let log = log.log_internal_errors(false);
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
    // Each connection is an open file, and a shell usually allows 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit of open files");
    }
    let server = Embedded::start(config)?;
    tracing::info!("listening on {}", server.url());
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
