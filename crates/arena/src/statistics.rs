//! Rates and spreads.

use std::fmt;

/// The normal deviate that leaves 2.5% on each side.
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub hits: usize,
    pub tries: usize,
}

impl Rate {
    pub fn of(trials: impl IntoIterator<Item = bool>) -> Self {
        trials
            .into_iter()
            .fold(Self { hits: 0, tries: 0 }, |rate, hit| Self {
                hits: rate.hits + usize::from(hit),
                tries: rate.tries + 1,
            })
    }

    /// Wilson's 95% interval, which stays sound near 0 and 1.
    fn interval(self) -> (f64, f64) {
        let (hits, tries) = (self.hits as f64, self.tries as f64);
        let centre = hits + Z * Z / 2.0;
        let reach = Z * (hits * (tries - hits) / tries + Z * Z / 4.0).sqrt();
        let scale = tries + Z * Z;
        (
            ((centre - reach) / scale).max(0.0),
            (centre + reach) / scale,
        )
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = 100.0 * self.hits as f64 / self.tries as f64;
        let (low, high) = self.interval();
        let (low, high) = (100.0 * low, 100.0 * high);
        write!(
            formatter,
            "{share:5.1}% ({low:.1}–{high:.1}) of {}",
            self.tries
        )
    }
}

/// Some counts, in order.
pub struct Spread(Vec<usize>);

impl Spread {
    pub fn of(counts: impl IntoIterator<Item = usize>) -> Self {
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable();
        Self(counts)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<usize>() as f64 / self.0.len() as f64
    }

    /// By nearest rank.
    fn percentile(&self, percent: usize) -> usize {
        let rank = (self.0.len() * percent).div_ceil(100);
        self.0.get(rank.saturating_sub(1)).copied().unwrap_or(0)
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.mean();
        let [low, median, high, most] = [10, 50, 90, 100].map(|percent| self.percentile(percent));
        write!(
            formatter,
            "median {median}, mean {mean:.1}, middle 80% {low}–{high}, most {most}"
        )
    }
}

/// The mean of two or more samples, and how far its 95% interval reaches.
pub struct Mean {
    mean: f64,
    reach: f64,
}

impl Mean {
    pub fn of(samples: impl IntoIterator<Item = i32>) -> Self {
        let samples = Vec::from_iter(samples.into_iter().map(f64::from));
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        let reach = Z * (squares / (count - 1.0) / count).sqrt();
        Self { mean, reach }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:5.1} ± {:.1}", self.mean, self.reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_has_wilsons_interval() {
        let shown = |hits, tries| Rate { hits, tries }.to_string();
        assert_eq!(shown(50, 100), " 50.0% (40.4–59.6) of 100");
        assert_eq!(shown(0, 10), "  0.0% (0.0–27.8) of 10");
        assert_eq!(shown(10, 10), "100.0% (72.2–100.0) of 10");
    }

    #[test]
    fn a_mean_has_the_interval_of_its_standard_error() {
        assert_eq!(Mean::of([-1, 1, 3, 5]).to_string(), "  2.0 ± 2.5");
    }

    #[test]
    fn a_spread_goes_by_nearest_rank() {
        let shown = Spread::of((1..=10).rev()).to_string();
        assert_eq!(shown, "median 5, mean 5.5, middle 80% 1–9, most 10");
    }
}
