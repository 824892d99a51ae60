//! Compares each lane rule with the i64 rule at its limits, on every SIMD back end.

use super::hooks::on_every_simd_backend;
use crate::lanes::{Bounded, HealthLanes, LaneRule, Rebased, WallFree, Walled};
use crate::recurrence::{Health, Need, Recurrence};
use crate::rule::{Capped, DEAD, UNREACHABLE, Uncapped, WALL};
use crate::vector::{Job, Vector};
use std::{prelude::v1::*, vec};

const WITH_WALLS: Uncapped = Uncapped { has_walls: true };
const WITHOUT_WALLS: Uncapped = Uncapped { has_walls: false };

/// A room's value, and whether each neighbour (below, right) counts as the better one.
type Outcome = (i64, [bool; 2]);

/// Visits one room with two given neighbours. The output is `None` if the lane rule rejects them or
/// overflows.
struct OneRoom<R>(R, i32, [i64; 2]);

impl<R: LaneRule> Job for OneRoom<R> {
    type Output = Option<Outcome>;

    fn run<V: Vector>(self, cpu: V::Cpu) -> Option<Outcome> {
        let (Self(rule, room, neighbours), mut overflow) = (self, V::splat(cpu, 0));
        if !rule.accepts_start(neighbours[0].min(neighbours[1])) || !rule.accepts(&neighbours) {
            return None;
        }
        let [below, right] = neighbours.map(|value| V::splat(cpu, rule.to_lane(value)));
        let visit = rule.visit(cpu, V::splat(cpu, room), below, right, &mut overflow);
        let lanes = visit.value.to_array();
        assert!(lanes[..V::LANES].iter().all(|&lane| lane == lanes[0]));
        let is_better = [below, right].map(|it| it.equals(visit.better).any_negative());
        (!overflow.any_negative()).then(|| (rule.to_value(lanes[0]), is_better))
    }
}

fn around(values: &[i64]) -> impl Iterator<Item = i64> {
    values.iter().flat_map(|value| value - 2..=value + 2)
}

/// Checks that the lanes agree with i64 when `fits(better neighbour, value)` is true, and that they
/// report an overflow otherwise.
fn check(
    lanes: impl LaneRule,
    recurrence: impl Recurrence,
    neighbours: impl Iterator<Item = [i64; 2]>,
    fits: impl Fn(i64, i64) -> bool,
) {
    let rooms = [-1 << 31, -1 << 30, -9, 0, 9, 1 << 30, 1 << 31];
    let rooms: Vec<i32> = around(&rooms).flat_map(i32::try_from).collect();
    check_rooms(lanes, recurrence, &rooms, neighbours, fits);
}

/// Like `check`, for the given rooms.
fn check_rooms(
    lanes: impl LaneRule,
    recurrence: impl Recurrence,
    rooms: &[i32],
    neighbours: impl Iterator<Item = [i64; 2]>,
    fits: impl Fn(i64, i64) -> bool,
) {
    let neighbours: Vec<_> = neighbours.collect();
    on_every_simd_backend(|backend| {
        for &[below, right] in &neighbours {
            for &room in rooms {
                let visit = recurrence.visit(room, below, right);
                let outcome = (visit.value, [below == visit.better, right == visit.better]);
                let expected = fits(visit.better, visit.value).then_some(outcome);
                let got = backend.run(OneRoom(lanes, room, [below, right])).unwrap();
                assert_eq!(got, expected, "room {room}, neighbours {below} and {right}");
            }
        }
    });
}

fn pairs(values: &[i64]) -> impl Iterator<Item = [i64; 2]> {
    values.iter().flat_map(move |&below| values.iter().map(move |&right| [below, right]))
}

fn uncapped_needs() -> Vec<i64> {
    around(&[3, 1 << 30, 1 << 31, 1 << 32, 1 << 62]).chain([UNREACHABLE]).collect()
}

/// A wall's need is `UNREACHABLE`, so this also checks that every wall overflows the lanes.
#[test]
fn wall_free() {
    check(WallFree, Need(WITH_WALLS), pairs(&uncapped_needs()), |better, need| {
        better <= 1 << 31 && need <= 1 << 31
    });
}

#[test]
fn walled() {
    check(Walled, Need(WITH_WALLS), pairs(&uncapped_needs()), |better, _| {
        better <= 1 << 31 || better == UNREACHABLE
    });
}

/// Calls `LaneRule::accepts_rooms`.
struct AcceptsRooms<'a>(Bounded, &'a [i32]);

impl Job for AcceptsRooms<'_> {
    type Output = bool;

    fn run<V: Vector>(self, cpu: V::Cpu) -> bool {
        self.0.accepts_rooms::<V>(cpu, self.1)
    }
}

#[test]
fn bounded_checks_every_room() {
    on_every_simd_backend(|backend| {
        for rule in [WITH_WALLS, WITHOUT_WALLS] {
            let lanes = Bounded::for_routes_of(100, rule);
            let most = i64::from(lanes.max_room);
            for room in around(&[-1 << 31, -most, 0, most, 1 << 31]).flat_map(i32::try_from) {
                let expected = i64::from(room).abs() <= most || (room == WALL && rule.has_walls);
                for (len, index) in (8..=80).flat_map(|len| (0..len).map(move |it| (len, it))) {
                    let mut rooms = vec![0; len];
                    rooms[index] = room;
                    let got = backend.run(AcceptsRooms(lanes, &rooms)).unwrap();
                    assert_eq!(got, expected, "room {index} of {len} is {room}, {rule:?}");
                }
            }
        }
    });
}

#[test]
fn bounded_visits_one_room() {
    let lanes = Bounded::for_routes_of(127, WITH_WALLS);
    let most = lanes.max_room;
    let rooms = [WALL, -most, -9, -1, 0, 1, 9, most];
    let needs = [1, 2, 10, most.into(), 126 * i64::from(most) + 1, UNREACHABLE];
    check_rooms(lanes, Need(WITH_WALLS), &rooms, pairs(&needs), |_, _| true);
}

/// Visits a row of `len` equal rooms, starting from a need. The output is the last room's need.
struct Corridor {
    rule: Bounded,
    len: usize,
    room: i32,
    start: i64,
}

impl Job for Corridor {
    type Output = i64;

    fn run<V: Vector>(self, cpu: V::Cpu) -> i64 {
        let Self { rule, len, room, start } = self;
        let [room, start, blocked] =
            [room, rule.to_lane(start), rule.to_lane(UNREACHABLE)].map(|it| V::splat(cpu, it));
        let visit = |need, _| rule.visit(cpu, room, blocked, need, &mut { room }).value;
        rule.to_value((0..len).fold(start, visit).to_array()[0])
    }
}

#[test]
fn bounded_tells_needs_from_walls_after_its_longest_route() {
    on_every_simd_backend(|backend| {
        for len in [1, 127, 128, (1 << 16) - 1] {
            let rule = Bounded::for_routes_of(len, WITH_WALLS);
            let need = |room, start| backend.run(Corridor { rule, len, room, start }).unwrap();
            assert_eq!(need(-rule.max_room, 1), len as i64 * i64::from(rule.max_room) + 1);
            assert_eq!(need(rule.max_room, UNREACHABLE), UNREACHABLE);
        }
    });
}

#[test]
fn rebased() {
    assert!(Rebased::around(1 << 30).is_none() && Rebased::around(UNREACHABLE).is_none());
    for start in [(1 << 30) + 2, 1 << 31, 1 << 62] {
        let lanes = Rebased::around(start).unwrap();
        let range = start - (1 << 30)..start + (1 << 30);
        let limits = [range.start, start, range.end, range.start + (1 << 32), UNREACHABLE - 2];
        let needs: Vec<i64> = around(&limits).filter(|&need| need >= 1).collect();
        check(lanes, Need(WITH_WALLS), pairs(&needs), |better, need| {
            range.contains(&better) && range.contains(&need)
        });
    }
}

/// Returns the values near both ends of `1..=cap`, and `blocked`.
fn values_under(cap: i32, blocked: i64) -> Vec<i64> {
    let is_within = |value: &i64| (1..=cap.into()).contains(value);
    around(&[3, cap.into()]).filter(is_within).chain([blocked]).collect()
}

#[test]
fn needs_and_health_under_a_cap() {
    for cap in [1, 2, 9, 1 << 30, i32::MAX].map(Capped) {
        check(cap, Need(cap), pairs(&values_under(cap.0, UNREACHABLE)), |_, _| true);
        let lanes = HealthLanes::new(Some(cap));
        check(lanes, Health(cap), pairs(&values_under(cap.0, DEAD)), |_, _| true);
    }
}

#[test]
fn health_with_no_cap() {
    let most = i64::from(i32::MAX);
    let values: Vec<i64> = around(&[3, most, 1 << 32]).chain([DEAD]).collect();
    check(HealthLanes::new(None), Health(WITH_WALLS), pairs(&values), |better, health| {
        better <= most && health < most
    });
}
