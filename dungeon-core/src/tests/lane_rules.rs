//! Each lane rule against the i64 rule, at its limits, on every back end.

use super::hooks::on_every_backend;
use crate::lanes::{Absolute, LaneRule, Rebased};
use crate::rule::{Capped, Rule, UNREACHABLE, Uncapped};
use crate::vector::{Backend, Job, Vector};
use std::prelude::v1::*;

/// One room. It gives the need, unless the lanes report an overflow.
struct Step<R>(R, i32, [i64; 2]);

impl<R: LaneRule> Job for Step<R> {
    type Output = Option<i64>;

    fn run<V: Vector>(self, cpu: V::Cpu) -> Option<i64> {
        let (Self(rule, room, neighbours), mut overflow) = (self, V::splat(cpu, 0));
        let [below, right] = neighbours.map(|need| V::splat(cpu, rule.to_lane(need)));
        let lanes = rule.step(cpu, V::splat(cpu, room), below, right, &mut overflow).to_array();
        assert!(lanes[..V::LANES].iter().all(|&lane| lane == lanes[0]));
        (!overflow.any_negative()).then(|| rule.to_need(lanes[0]))
    }
}

fn around(values: &[i64]) -> impl Iterator<Item = i64> {
    values.iter().flat_map(|value| value - 2..=value + 2)
}

/// The lanes must give the exact need where `fits` holds of the smaller neighbour and that need,
/// and elsewhere report an overflow.
fn check(lanes: impl LaneRule, rule: impl Rule, needs: &[i64], fits: impl Fn(i64, i64) -> bool) {
    let rooms = around(&[-1 << 31, -1 << 30, -9, 0, 9, 1 << 30, 1 << 31]).flat_map(i32::try_from);
    for room in rooms {
        for (&next, &other) in needs.iter().flat_map(|a| needs.iter().map(move |b| (a, b))) {
            if next > other {
                continue;
            }
            let need = rule.need(room, next).unwrap();
            on_every_backend(|| {
                for neighbours in [[next, other], [other, next]] {
                    let Some(got) = Backend::chosen().run(Step(lanes, room, neighbours)) else {
                        return;
                    };
                    assert_eq!(
                        got,
                        fits(next, need).then_some(need),
                        "room {room}, neighbours {neighbours:?}"
                    );
                }
            });
        }
    }
}

#[test]
fn low() {
    let needs: Vec<i64> = around(&[3, 1 << 30, 1 << 31, 1 << 32, 1 << 62]).collect();
    check(Absolute, Uncapped, &needs, |next, _| next <= 1 << 31);
}

#[test]
fn high() {
    assert!(Rebased::around(1 << 30).is_none());
    for corner in [(1 << 30) + 1, 1 << 31, 1 << 62] {
        let range = corner - (1 << 30)..corner + (1 << 30);
        // The smaller neighbour is never above the range: `Rebased` says why.
        let needs: Vec<i64> =
            around(&[range.start, corner, range.end - 3]).filter(|&need| need >= 1).collect();
        let exact = Rebased::around(corner).unwrap();
        check(exact, Unfloored, &needs, |next, need| {
            range.contains(&next) && range.contains(&need)
        });
    }
}

/// The i64 rule, but for the raising of a need to 1, which `Rebased` must report as an overflow.
#[derive(Clone, Copy)]
struct Unfloored;

impl Rule for Unfloored {
    fn need(self, room: i32, next: i64) -> crate::error::Result<i64> {
        if next > room.into() { Uncapped.need(room, next) } else { Ok(0) }
    }

    fn ceiling(self) -> i64 {
        Uncapped.ceiling()
    }
}

#[test]
fn capped() {
    for cap in [1, 2, 9, 1 << 30, i32::MAX] {
        let limits = [3, cap.into()];
        let within =
            around(&limits).filter(|need| (1..=cap.into()).contains(need)).collect::<Vec<_>>();
        check(Capped(cap), Capped(cap), &[&within[..], &[UNREACHABLE]].concat(), |_, _| true);
    }
}
