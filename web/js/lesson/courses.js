// The lessons that come with Clew. Each course is its chapters, end to end.

import { fetchText } from "../shell/assets.js";
import { Refusal } from "../shell/module.js";

/** @import { Lesson, Slide } from "../shell/lesson-types.js" */

/** @typedef {{ id: string, title: string, slides: Slide[] }} Chapter */
/** @typedef {{ id: string, title: string, summary: string, chapters: Chapter[] }} Course */

/** @returns {Promise<Course[]>} */
export const courses = async () => JSON.parse(await fetchText("courses.json"));

/**
 * Throws a Refusal if there is none such.
 * @param {Course[]} all
 * @param {string} id A course's or a chapter's.
 * @returns {Lesson}
 */
export function lessonCalled(all, id) {
  const lessons = all.flatMap((course) => [
    { ...course, slides: course.chapters.flatMap(({ slides }) => slides) },
    ...course.chapters,
  ]);
  const found = lessons.find((lesson) => lesson.id === id);
  if (found) return { format: "clew-lesson", v: 1, title: found.title, slides: found.slides };
  const ids = lessons.map((lesson) => lesson.id).join(", ");
  throw new Refusal({ field: "", message: `There is no such tour. The tours are ${ids}.` });
}
