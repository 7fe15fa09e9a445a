//! A certificate with its private key, and the file that keeps the two between runs.

use std::error::Error;
use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::sign::CertifiedKey;

use crate::Config;

pub type AnyError = Box<dyn Error + Send + Sync>;

#[derive(Clone, Debug)]
pub struct Certificate {
    pub key: Arc<CertifiedKey>,
    pub lifetime: Duration,
    pub expires_at: SystemTime,
}

impl Certificate {
    /// `pem` holds the private key and the chain.
    pub fn parse(pem: &str) -> Result<Self, AnyError> {
        let chain = CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<Vec<_>, _>>()?;
        let (_, leaf) = x509_parser::parse_x509_certificate(chain.first().ok_or("there is no certificate")?)?;
        let validity = leaf.validity();
        let [begins, ends] = [validity.not_before, validity.not_after]
            .map(|time| Duration::from_secs(time.timestamp().unsigned_abs()));
        let provider = CryptoProvider::get_default().ok_or("TLS is not set up")?;
        let key = CertifiedKey::from_der(chain, PrivateKeyDer::from_pem_slice(pem.as_bytes())?, provider)?;
        Ok(Self { key: Arc::new(key), lifetime: ends.saturating_sub(begins), expires_at: UNIX_EPOCH + ends })
    }

    /// A certificate is renewed when a third of its life is left. Returns `None` once that time has come.
    pub fn time_until_renewal(&self) -> Option<Duration> {
        (self.expires_at - self.lifetime / 3).duration_since(SystemTime::now()).ok()
    }
}

pub struct CertificateFile(PathBuf);

impl CertificateFile {
    /// Fails unless the file can be written. Each authority has a folder of its own, so that a certificate from a test
    /// authority is never taken for a real one.
    pub fn open(config: &Config, name: &ServerName) -> io::Result<Self> {
        let plain = |text: &str| text.replace([':', '[', ']'], "_");
        let folder = config.state_dir.join(plain(config.acme_directory.host().unwrap_or_default()));
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder)?;
        let file = Self(folder.join(format!("{}.pem", plain(&name.to_str()))));
        fs::remove_file(file.write_beside("")?)?;
        Ok(file)
    }

    pub fn load(&self) -> Option<Certificate> {
        let parsed = Certificate::parse(&fs::read_to_string(&self.0).ok()?);
        parsed
            .inspect_err(|error| {
                tracing::warn!("{} is damaged, and will be replaced: {error}", self.0.display())
            })
            .ok()
    }

    pub fn save(&self, pem: &str) -> io::Result<()> {
        fs::rename(self.write_beside(pem)?, &self.0)
    }

    /// Writes a new file that only its owner can read, and returns its path.
    fn write_beside(&self, text: &str) -> io::Result<PathBuf> {
        let path = self.0.with_extension("new");
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        Ok(path)
    }
}
