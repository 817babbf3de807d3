use pyo3::prelude::*;
use tensorwell_smartredis::log::{self, Severity};
use tensorwell_smartredis::refuse;

use super::Outcome;

/// Settings from the environment's variables with a suffix, which a program may override.
#[pyclass(module = "tensorwell.smartredis")]
pub struct ConfigOptions(Option<tensorwell_smartredis::ConfigOptions>);

impl ConfigOptions {
    pub fn options(&mut self) -> Outcome<&mut tensorwell_smartredis::ConfigOptions> {
        match &mut self.0 {
            Some(options) => Ok(options),
            None => refuse!(Runtime, "make ConfigOptions with create_from_environment"),
        }
    }
}

#[pymethods]
impl ConfigOptions {
    #[new]
    fn new() -> Self {
        Self(None)
    }

    #[staticmethod]
    fn create_from_environment(db_suffix: &str) -> Self {
        Self(Some(tensorwell_smartredis::ConfigOptions::from_environment(db_suffix)))
    }

    fn get_integer_option(&mut self, option_name: &str) -> Outcome<i64> {
        Ok(self.options()?.integer(option_name)?)
    }

    fn get_string_option(&mut self, option_name: &str) -> Outcome<String> {
        Ok(self.options()?.string(option_name)?)
    }

    fn is_configured(&mut self, option_name: &str) -> Outcome<bool> {
        Ok(self.options()?.is_configured(option_name)?)
    }

    fn override_integer_option(&mut self, option_name: &str, value: i64) -> Outcome<()> {
        self.options().map(|options| options.set(option_name, value))
    }

    fn override_string_option(&mut self, option_name: &str, value: &str) -> Outcome<()> {
        self.options().map(|options| options.set(option_name, value))
    }
}

#[pyfunction]
pub fn write_log(context: &str, level: i32, severity: usize, data: &str) {
    log::write(context, level, [Severity::Data, Severity::Warning, Severity::Error][severity], data);
}
