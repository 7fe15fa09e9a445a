//! Orders certificates from an ACME authority, by the http-01 challenge.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Identifier, NewAccount, NewOrder, Order, OrderStatus,
    RetryPolicy,
};
use rustls::pki_types::ServerName;
use tokio::time::{sleep, timeout};

use super::Https;
use super::certificate::{AnyError, Certificate, CertificateFile};
use crate::{Config, Shared};

/// The wait after a failure starts at this and grows fourfold, since an authority allows few failures an hour.
const FIRST_RETRY: Duration = Duration::from_secs(15);
/// No wait is longer, so that a renewal is not missed when the machine was suspended or its clock was set.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const ORDER_TIMEOUT: Duration = Duration::from_secs(120);
/// Let's Encrypt certifies an IP address only under this profile.
const PROFILE_FOR_ADDRESSES: &str = "shortlived";

pub async fn keep_fresh(https: Arc<Https>, file: CertificateFile, shared: Arc<Shared>) {
    let (mut account, mut retry) = (None, FIRST_RETRY);
    loop {
        let current = https.secrets().certificate.clone();
        if let Some(wait) = current.as_ref().and_then(Certificate::time_until_renewal) {
            retry = FIRST_RETRY;
            sleep(wait.min(LONGEST_WAIT)).await;
            continue;
        }
        let ordered = timeout(ORDER_TIMEOUT, order(&https, &mut account, &shared.config)).await;
        https.secrets().challenges.clear();
        let pem = ordered.unwrap_or_else(|_| Err("the authority did not answer".into()));
        let wait = current.as_ref().map_or(retry, |current| retry.min(current.lifetime / 20));
        match pem.and_then(|pem| Ok((Certificate::parse(&pem)?, pem))) {
            Ok((certificate, pem)) => {
                if let Err(error) = file.save(&pem) {
                    tracing::error!(
                        "the new certificate cannot be saved, so a restart will order another: {error}"
                    );
                }
                https.secrets().certificate = Some(certificate);
                tracing::info!("got a certificate for {}", https.url);
            }
            Err(error) => {
                let left =
                    current.and_then(|current| current.expires_at.duration_since(SystemTime::now()).ok());
                let meanwhile = left.map_or("Nothing can be served without one".to_owned(), |left| {
                    format!("The present one is still served, and lasts {} more hours", left.as_secs() / 3600)
                });
                tracing::error!(
                    "cannot get a certificate for {}: {}. {meanwhile}. Trying again in {} s",
                    https.url,
                    causes(&*error),
                    wait.as_secs()
                );
            }
        }
        // This also follows a success, or a clock that is far ahead would have every new certificate renewed at once.
        sleep(wait).await;
        retry = (4 * retry).min(LONGEST_WAIT);
    }
}

fn causes(error: &(dyn Error + 'static)) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    Vec::from_iter(chain.map(ToString::to_string)).join(": ")
}

/// An account costs nothing and holds nothing, so it lasts only as long as the program.
async fn new_account(config: &Config) -> Result<Account, AnyError> {
    let builder = match &config.acme_root {
        Some(root) => Account::builder_with_root(root)
            .map_err(|error| format!("cannot read {}: {error}", root.display()))?,
        None => Account::builder()?,
    };
    let details = NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
    Ok(builder.create(&details, config.acme_directory.to_string(), None).await?.0)
}

/// Returns the private key and the chain, as PEM. `kept_account` is emptied if the authority no longer knows it.
async fn order(
    https: &Https,
    kept_account: &mut Option<Account>,
    config: &Config,
) -> Result<String, AnyError> {
    let account = match kept_account {
        Some(account) => account.clone(),
        None => kept_account.insert(new_account(config).await?).clone(),
    };
    let identifiers = [match &https.name {
        ServerName::IpAddress(address) => Identifier::Ip((*address).into()),
        name => Identifier::Dns(name.to_str().into_owned()),
    }];
    let mut request = NewOrder::new(&identifiers);
    if matches!(identifiers, [Identifier::Ip(_)])
        && account.profiles().any(|profile| profile.name == PROFILE_FOR_ADDRESSES)
    {
        request = request.profile(PROFILE_FOR_ADDRESSES);
    }
    let mut order = account.new_order(&request).await.inspect_err(|error| {
        kept_account.take_if(|_| error.to_string().contains("accountDoesNotExist"));
    })?;

    let mut authorizations = order.authorizations();
    while let Some(mut authorization) = authorizations.next().await.transpose()? {
        if authorization.status == AuthorizationStatus::Pending {
            let mut challenge = authorization
                .challenge(ChallengeType::Http01)
                .ok_or("the authority offers no http-01 challenge")?;
            let answer = challenge.key_authorization().as_str().to_owned();
            https.secrets().challenges.insert(challenge.token.clone(), answer);
            challenge.set_ready().await?;
        }
    }
    let patience = RetryPolicy::new().timeout(ORDER_TIMEOUT);
    let status = order.poll_ready(&patience).await;
    if !matches!(status, Ok(OrderStatus::Ready)) {
        let cause = failed_challenge(&mut order)
            .await
            .or(status.err().map(|error| error.to_string()))
            .unwrap_or_default();
        return Err(format!(
            "the authority could not reach this server under that name on TCP port 80 ({cause})"
        )
        .into());
    }
    Ok(order.finalize().await? + &order.poll_certificate(&patience).await?)
}

async fn failed_challenge(order: &mut Order) -> Option<String> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    authorization
        .refresh()
        .await
        .ok()?
        .challenges
        .iter()
        .find_map(|challenge| challenge.error.as_ref()?.detail.clone())
}
