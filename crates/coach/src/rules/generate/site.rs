//! Limits of other sites that have the same problem.

use std::time::Duration;

use runner::Language;

/// What a site was seen to refuse. A program that takes more gets a remark.
#[derive(Clone, Copy, Debug, Default)]
pub struct SiteLimits {
    /// The site's name.
    pub site: &'static str,
    /// For one case.
    pub time: Option<Duration>,
    /// Of memory.
    pub megabytes: Option<u64>,
}

impl SiteLimits {
    /// The times at which learners' programs were stopped on Codetree.
    pub fn codetree(language: Language) -> Self {
        let time = match language {
            Language::C | Language::Cpp => Some(Duration::from_millis(1_100)),
            Language::Python => Some(Duration::from_secs(5)),
            _ => None,
        };
        Self {
            site: "Codetree",
            time,
            megabytes: None,
        }
    }
}
