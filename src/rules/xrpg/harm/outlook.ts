import { applyChanges, type Change } from "../../core/index.ts";
import type { Condition } from "../data/index.ts";
import type { TrackStatus } from "../health.ts";
import { TRACKS, type Track } from "../stats.ts";
import type { Course } from "./course.ts";
import { courseAfter, subjectOf, written, type Patient } from "./elapse.ts";

/** The course once changes have landed on it. */
export function courseWith(patient: Patient, changes: readonly Change[]): Course {
  return written(patient.course, applyChanges(subjectOf(patient), changes).writes);
}

/** What time will do once some changes have landed. */
export interface Outlook {
  tracks: { track: Track; from: number; to: TrackStatus }[];
  /** Of the conditions that it has now. */
  ended: Condition[];
  begun: Condition[];
  dies: boolean;
}

export function outlookOf(patient: Patient, changes: readonly Change[], now: number, seconds: number): Outlook {
  const start = courseWith(patient, changes);
  const end = courseAfter({ ...patient, course: start }, now, now + seconds);
  const [before, after] = [patient.derivedDataOn(start), patient.derivedDataOn(end)];
  const lacking = (has: Course, lacks: Course): [string, Condition][] =>
    Object.entries(has.conditions).filter(([key]) => !lacks.conditions[key]);
  return {
    tracks: TRACKS.filter((track) => start.health[track].value !== end.health[track].value).map((track) => ({
      track,
      from: before.tracks[track].value,
      to: after.tracks[track],
    })),
    ended: lacking(start, end).flatMap(([key, one]) => (patient.course.conditions[key] ? [one] : [])),
    begun: lacking(end, start).flatMap(([, one]) => (one.kind === "dead" ? [] : [one])),
    dies: after.statuses.has("dead") && !before.statuses.has("dead"),
  };
}
