import { loadingPage } from "../page/loading.js";
import { t } from "../text/catalogue.js";
import { Course } from "./course.js";
import { guideScreen } from "./screen.js";

/** @returns {import("../router.js").Page} */
export const open = () =>
  loadingPage({
    styles: ["guide"],
    path: "api/guide",
    waiting: "guide.loading",
    open(/** @type {Guide} */ guide) {
      const course = new Course(guide);
      return { view: () => guideScreen(course), title: () => t("guide.title"), close: () => course.close() };
    },
  });
