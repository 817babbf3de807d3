//! Heat maps.

use std::io::Write;

use anyhow::Result;
use colorous::{Color, VIRIDIS};
use tensorwell::ndarray::{Array2, Axis};

use super::field::Field;

/// For NaN and infinities. Viridis has nothing like it.
const ALARM: Color = Color { r: 255, g: 0, b: 0 };
/// For output without colours, from low to high.
const SHADES: &[u8] = b".:-=+*#%@";
const ALARM_SHADE: char = '!';
/// The caption, the legend and the next prompt.
const OTHER_LINES: usize = 5;
const LEGEND_WIDTH: usize = 27;
/// A small field is enlarged to about this many pixels, and a long one shrunk to what viewers open.
const PNG_SIDES: std::ops::RangeInclusive<usize> = 512..=8192;

fn colour(level: f64) -> Color {
    if level.is_nan() { ALARM } else { VIRIDIS.eval_continuous(level) }
}

fn shade(level: f64) -> char {
    if level.is_nan() {
        ALARM_SHADE
    } else {
        SHADES[(level * (SHADES.len() - 1) as f64).round() as usize].into()
    }
}

/// To six significant digits.
pub fn number(value: f64) -> String {
    format!("{:?}", format!("{value:.5e}").parse().unwrap_or(value))
}

/// The field and a legend, as large as fits.
pub fn in_terminal(field: &Field, ends: (f64, f64)) -> String {
    let (lines, columns) = console::Term::stdout().size();
    let most_height = 2 * usize::from(lines).saturating_sub(OTHER_LINES).max(1);
    let fitting = (most_height as f64 / field.rows as f64).min(f64::from(columns) / field.columns as f64);
    // By a whole factor if it grows, so that all elements are equally large.
    let scale = if fitting > 1.0 { fitting.floor() } else { fitting };
    let [height, width] = [field.rows, field.columns].map(|extent| ((extent as f64 * scale) as usize).max(1));
    let legend = Array2::from_shape_fn((1, LEGEND_WIDTH), |(_, x)| x as f64 / (LEGEND_WIDTH - 1) as f64);
    // A character is about twice as high as it is wide.
    let (picture, legend) = if console::colors_enabled() {
        (in_colours(&field.levels(height.next_multiple_of(2), width, ends)), in_colours(&legend))
    } else {
        (in_shades(&field.levels(height.div_ceil(2), width, ends)), in_shades(&legend))
    };
    format!("{picture}{} {} {}\n", number(ends.0), legend.trim_end(), number(ends.1))
}

/// Two rows to a line, as the foreground and background of a half block.
fn in_colours(levels: &Array2<f64>) -> String {
    let mut text = String::new();
    for rows in levels.axis_chunks_iter(Axis(0), 2) {
        for pair in rows.columns() {
            let [upper, lower] = [pair[0], pair[pair.len() - 1]].map(colour);
            for (layer, Color { r, g, b }) in [(38, upper), (48, lower)] {
                text += &format!("\x1b[{layer};2;{r};{g};{b}m");
            }
            text.push('▀');
        }
        text += "\x1b[0m\n";
    }
    text
}

fn in_shades(levels: &Array2<f64>) -> String {
    levels.rows().into_iter().flat_map(|row| row.into_iter().copied().map(shade).chain(['\n'])).collect()
}

pub fn png(output: &mut impl Write, field: &Field, ends: (f64, f64), caption: &str) -> Result<()> {
    let factor = PNG_SIDES.start().div_ceil(field.rows.max(field.columns));
    let [height, width] = [field.rows, field.columns].map(|extent| (extent * factor).min(*PNG_SIDES.end()));
    let levels = field.levels(height, width, ends);
    let pixels: Vec<_> = levels.iter().flat_map(|&level| colour(level).into_array()).collect();
    let mut encoder = png::Encoder::new(output, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_itxt_chunk("Description".into(), caption.into())?;
    let mut image = encoder.write_header()?;
    image.write_image_data(&pixels)?;
    Ok(image.finish()?)
}
