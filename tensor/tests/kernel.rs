//! The kernel against `ndarray` and exact arithmetic. The Python tests hold it against NumPy too.

use half::{bf16, f16};
use ndarray::{ArrayD, IxDyn, ShapeBuilder, SliceInfoElem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tensorwell_tensor::*;

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn shapes() -> impl Strategy<Value = Vec<usize>> {
    prop_oneof![
        prop::collection::vec(0..6usize, 0..6),
        prop::collection::vec(2..7usize, 4..7),
        prop::collection::vec(1..40usize, 3),
        prop::collection::vec(1..200usize, 2),
    ]
}

fn counting(shape: &[usize], column_major: bool) -> ArrayD<i32> {
    let count = shape.iter().product::<usize>() as i32;
    ArrayD::from_shape_vec(IxDyn(shape).set_f(column_major), (0..count).collect()).unwrap()
}

fn every(steps: &[isize], rank: usize) -> Vec<SliceInfoElem> {
    steps[..rank].iter().map(|&step| SliceInfoElem::Slice { start: 0, end: None, step }).collect()
}

fn steps() -> impl Strategy<Value = Vec<isize>> {
    prop::collection::vec(prop::sample::select(vec![1, 1, 1, 1, 2, 3, -1, -2]), 6)
}

/// Copies a section of `source` to a section of a zeroed array, and compares all of that with `ndarray`'s.
fn check_copy<S: Element, T: Element + bytemuck::Pod + PartialEq + std::fmt::Debug>(
    source: &ArrayD<S>,
    (from_steps, to_steps, column_major): (&[isize], &[isize], bool),
    cast: impl Fn(S) -> T,
) {
    let source = source.slice(&every(from_steps, source.ndim())[..]);
    let padded: Vec<_> =
        source.shape().iter().zip(to_steps).map(|(extent, step)| extent * step.unsigned_abs()).collect();
    let section = every(to_steps, padded.len());
    let mut actual = ArrayD::from_elem(IxDyn(&padded).set_f(column_major), T::zeroed());
    let mut expected = actual.clone();
    expected.slice_mut(&section[..]).assign(&source.mapv(cast));
    ArrayMut::from(actual.slice_mut(&section[..])).assign(&source.into(), 1).unwrap();
    assert_eq!(actual, expected);
}

fn cast<S: Element, T: Element + bytemuck::Pod>(values: &[S]) -> Result<Vec<T>> {
    let (source, mut target) = (ArrayRef::from(values), vec![T::zeroed(); values.len()]);
    source.check_fits(T::DTYPE)?;
    ArrayMut::from(&mut target).assign(&source, 1)?;
    Ok(target)
}

#[test]
fn runs_of_any_length_leave_their_neighbours_alone() {
    // The longest go past the cache, as a part of something large.
    for len in (1..70).chain([40_001]) {
        let source = counting(&[3, len + 3], false).mapv(|value| (value % 251) as u8 + 1);
        let (mut actual, inner) = (ArrayD::<u8>::zeros(source.raw_dim()), ndarray::s![.., 1..=len]);
        let (mut expected, effort) = (actual.clone(), Effort { threads: 1, total_bytes: 1 << 30 });
        expected.slice_mut(inner).assign(&source.slice(inner));
        ArrayMut::from(actual.slice_mut(inner)).assign(&source.slice(inner).into(), effort).unwrap();
        assert!(actual == expected, "runs of {len} bytes");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn copies_and_casts_keep_indices(shape in shapes(), layouts: (bool, bool), from in steps(), to in steps()) {
        let (source, how) = (counting(&shape, layouts.0), (&from[..], &to[..], layouts.1));
        check_copy(&source, how, |value| value);
        check_copy(&source, how, f64::from);
        check_copy(&source.mapv(|value| value as u8), how, |value| value);
        check_copy(&source.mapv(|value| value as i16), how, |value| value);
        check_copy(&source.mapv(f64::from), how, |value| value);
        check_copy(&source.mapv(|value| value as f32), how, f16::from_f32);
    }

    #[test]
    fn pieces_are_the_packed_bytes_in_order(shape in shapes(), column_major: bool, max_bytes in 4..3000usize) {
        let array = counting(&shape, column_major);
        let whole = ArrayRef::from(&array);
        let layout = whole.descriptor().layout();
        let mut joined = Vec::new();
        for piece in pieces(whole.descriptor(), max_bytes) {
            let bytes = whole.select(&piece).unwrap().as_bytes(layout).unwrap();
            prop_assert!(!bytes.is_empty() && bytes.len() <= max_bytes);
            joined.extend_from_slice(bytes);
        }
        prop_assert_eq!(&joined[..], whole.as_bytes(layout).unwrap());
    }

    #[test]
    fn no_selection_leaves_the_array(start: Option<i64>, stop: Option<i64>, step: i64, small: bool) {
        let shrink = |at: i64| if small { at % 9 } else { at };
        let slice = Slice::Range { start: start.map(shrink), stop: stop.map(shrink), step: shrink(step) };
        let values = [1i32, 2, 3, 4, 5, 6];
        if let Ok(part) = ArrayRef::from(&values).select(&[slice]) {
            let mut copy = vec![0i32; part.descriptor().element_count()];
            ArrayMut::from(&mut copy).assign(&part, 1).unwrap();
            prop_assert!(copy.iter().all(|value| values.contains(value)));
        }
    }
}

#[test]
fn a_change_of_layout_keeps_indices_however_short_the_axes() {
    let shapes: [&[usize]; 7] = [
        &[3, 41, 43, 3],
        &[2, 1001, 3],
        &[7, 11, 5, 13, 9],
        &[2; 13],
        &[5, 300, 70],
        &[33, 1100],
        &[3001, 3, 3],
    ];
    let (whole, thinned) = (&[1; 13][..], &[1, -2, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1][..]);
    for (shape, column_major) in shapes.iter().flat_map(|shape| [(shape, false), (shape, true)]) {
        let source = counting(shape, column_major);
        for how in
            [(whole, whole, !column_major), (thinned, whole, !column_major), (whole, thinned, !column_major)]
        {
            check_copy(&source.mapv(|value| (value % 251) as u8), how, |value| value);
            check_copy(&source.mapv(|value| value as i16), how, |value| value);
            check_copy(&source, how, |value| value);
            check_copy(&source, how, f64::from);
            check_copy(&source.mapv(f64::from), how, |value| value);
            check_copy(&source.mapv(|value| num_complex::Complex64::new(value.into(), 1.0)), how, |value| {
                value
            });
        }
    }
}

#[test]
fn threads_share_a_copy() {
    let source = counting(&[101, 203, 107], true);
    let mut target = ArrayD::<i32>::zeros(source.shape());
    ArrayMut::from(&mut target).assign(&(&source).into(), 3).unwrap();
    assert_eq!(source, target);
}

#[test]
fn a_copy_past_the_cache_keeps_its_ends() {
    let source: Vec<_> = (0..200_003u32).map(|index| (index % 251) as u8).collect();
    for (start, end) in [(0, 200_003), (1, 200_001), (63, 40_000)] {
        let mut target = vec![255; source.len()];
        let effort = tensorwell_tensor::Effort { threads: 1, total_bytes: usize::MAX };
        ArrayMut::from(&mut target[start..end]).assign(&source[..end - start].into(), effort).unwrap();
        assert!(target[start..end] == source[..end - start]);
        assert!(target[..start].iter().chain(&target[end..]).all(|&byte| byte == 255));
    }
}

#[test]
fn a_copy_is_whole_wherever_in_their_pages_its_ends_lie() {
    let mut pages: Vec<_> = (0..8 * 4096u32).map(|index| (index % 251) as u8).collect();
    for (lead, len) in (0..40).flat_map(|lead| [2047, 2048, 4096, 9001].map(|len| (lead, len))) {
        let (source, rest) = pages.split_at_mut(4 * 4096 + lead);
        rest.fill(255);
        copy_bytes(&mut rest[..len], &source[..len], len);
        assert!(rest[..len] == source[..len] && rest[len] == 255, "{len} bytes, {lead} further");
    }
}

#[test]
fn a_change_of_layout_past_the_cache_leaves_its_neighbours_alone() {
    fn check<T: Element + bytemuck::Pod + PartialEq>(shape: &[usize], cast: fn(i32) -> T) {
        let source = counting(shape, false).mapv(cast);
        let padded: Vec<_> = shape.iter().map(|extent| extent + 1).collect();
        let inner = vec![SliceInfoElem::from(1..); shape.len()];
        let mut actual = ArrayD::from_elem(IxDyn(&padded).f(), T::zeroed());
        let (mut expected, effort) = (actual.clone(), Effort { threads: 1, total_bytes: 1 << 30 });
        expected.slice_mut(&inner[..]).assign(&source);
        ArrayMut::from(actual.slice_mut(&inner[..])).assign(&(&source).into(), effort).unwrap();
        assert!(actual == expected, "{shape:?} of {}", T::DTYPE);
    }
    check(&[131, 3, 259], f64::from);
    check(&[64, 17, 65], f64::from);
    check(&[3, 67, 71, 5], f64::from);
    check(&[515, 301], |value| value);
    check(&[1031, 521], |value| (value % 251) as u8);
    check(&[183, 181], |value| num_complex::Complex64::new(value.into(), 1.0));
}

#[test]
fn sixteen_bit_floats_round_once_at_every_tie() {
    fn check<T: Element + bytemuck::Pod>(infinity: u16, exact: impl Fn(u16) -> f64) {
        let ties: Vec<f64> = (0..infinity - 1).map(|bits| (exact(bits) + exact(bits + 1)) / 2.0).collect();
        let rounded = |nudge: fn(f64) -> f64| {
            bytemuck::cast_vec::<T, u16>(cast(&ties.iter().copied().map(nudge).collect::<Vec<_>>()).unwrap())
        };
        assert!(rounded(f64::next_down).into_iter().eq(0..infinity - 1));
        assert!(rounded(f64::next_up).into_iter().eq(1..infinity));
        assert!(rounded(|tie| tie).into_iter().eq((0..infinity - 1).map(|bits| bits + bits % 2)));
    }
    check::<f16>(0x7c00, |bits| f16::from_bits(bits).to_f64());
    check::<bf16>(0x7f80, |bits| bf16::from_bits(bits).to_f64());
    let just_over_a_tie = (1u64 << 62) + (1 << 54) + 1;
    assert_eq!(cast::<u64, bf16>(&[just_over_a_tie]).unwrap()[0].to_f64(), ((1u64 << 62) + (1 << 55)) as f64);
    assert_eq!(cast::<f64, f16>(&[1e300, f64::NEG_INFINITY]).unwrap(), [f16::INFINITY, f16::NEG_INFINITY]);
    assert!(cast::<f64, bf16>(&[f64::NAN]).unwrap()[0].is_nan());
}

#[test]
fn integers_round_to_even_and_must_fit() {
    assert_eq!(cast::<f64, i8>(&[0.5, 1.5, -2.5, 127.4, -128.5]).unwrap(), [0, 2, -2, 127, -128]);
    assert_eq!(cast::<u64, i64>(&[i64::MAX as u64]).unwrap(), [i64::MAX]);
    let misfits = [
        cast::<f64, i8>(&[127.5]).unwrap_err(),
        cast::<f32, u8>(&[f32::NAN]).unwrap_err(),
        cast::<f64, i64>(&[2f64.powi(63)]).unwrap_err(),
        cast::<u64, i64>(&[u64::MAX]).unwrap_err(),
        cast::<i8, u64>(&[-1]).unwrap_err(),
    ];
    assert!(misfits.iter().all(|error| error.kind() == ErrorKind::Mismatch));
    assert_eq!(misfits[4].to_string(), "the int8 value -1 does not fit in uint64");
}

#[test]
fn descriptors_refuse_what_cannot_exist() {
    let message =
        |dtype, shape: &[i64], layout| Descriptor::from_codes(dtype, shape, layout).unwrap_err().to_string();
    assert!(message(13, &[1 << 40, 1 << 40], 1).contains("overflows"));
    assert!(message(13, &[0, 1 << 40, 1 << 40], 1).contains("overflows"));
    assert!(message(13, &[2, -1], 1).contains("negative"));
    assert!(message(13, &[1; 33], 1).contains("limit of 32"));
    assert!(message(99, &[1], 1).contains("dtype 99"));
    assert!(message(13, &[1], 0).contains("layout 0"));
}
