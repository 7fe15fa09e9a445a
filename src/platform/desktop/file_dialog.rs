//! The system's dialog for choosing a file.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use text::tr;

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";
const FILE_CHOOSER: &str = "org.freedesktop.portal.FileChooser";

/// Asks the player for a file. Returns `None` if they choose none.
pub async fn choose() -> Option<io::Result<PathBuf>> {
    match rfd::AsyncFileDialog::new().pick_file().await {
        Some(file) => Some(Ok(file.path().to_owned())),
        // rfd answers alike for a dialog that was cancelled and for one that never opened.
        None if cfg!(target_os = "linux") && !has_linux_dialog() => {
            Some(Err(io::Error::other(tr!("file-no-dialog"))))
        }
        None => None,
    }
}

/// Whether zenity or the desktop portal is there, which are the two that rfd tries. The portal is asked with both
/// `dbus-send` and `busctl`, since a system may have only one.
fn has_linux_dialog() -> bool {
    let succeeds = |program, arguments: &[&str]| {
        Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
    };
    let (destination, interface) = (format!("--dest={PORTAL}"), format!("string:{FILE_CHOOSER}"));
    let get = "org.freedesktop.DBus.Properties.Get";
    succeeds("zenity", &["--version"])
        || succeeds(
            "dbus-send",
            &["--print-reply", &destination, PORTAL_PATH, get, &interface, "string:version"],
        )
        || succeeds("busctl", &["--user", "get-property", PORTAL, PORTAL_PATH, FILE_CHOOSER, "version"])
}
