use clap::{Args, ValueEnum};
use tracing_subscriber::EnvFilter;

#[derive(Args)]
#[group(id = "logging")]
pub struct Arguments {
    /// The least level that is logged: error, warn, info or debug.
    #[arg(long, env = "TENSORWELL_LOG", value_name = "LEVEL")]
    log: Option<String>,
    /// How log lines are written.
    #[arg(
        long,
        env = "TENSORWELL_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Arguments {
    fn level<'a>(&'a self, default: &'a str) -> &'a str {
        self.log.as_deref().map(str::trim).filter(|level| !level.is_empty()).unwrap_or(default)
    }

    /// Those with which another command logs as this one does.
    pub fn flags<'a>(&'a self, default_level: &'a str) -> [&'a str; 4] {
        let format = if matches!(self.log_format, Format::Json) { "json" } else { "text" };
        ["--log", self.level(default_level), "--log-format", format]
    }

    pub fn start(&self, default_level: &str) -> anyhow::Result<()> {
        let level: tracing::Level = self.level(default_level).parse()?;
        // The libraries' own detailed lines show what travels, and so could show a token.
        let filter = EnvFilter::new(format!("{},tensorwell={level}", level.min(tracing::Level::WARN)));
        let logger =
            tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(std::io::stderr);
        match self.log_format {
            Format::Text => logger.init(),
            Format::Json => logger.json().flatten_event(true).init(),
        }
        Ok(())
    }
}
