import { loadingPage } from "../front/loading.js";
import { t } from "../text/catalogue.js";
import { acting } from "../ui/redraw.js";
import { remember } from "../ui/storage.js";
import { Course } from "./course.js";
import { PROGRESS } from "./offer.js";
import { guideScreen } from "./screen.js";

/** @returns {Page} */
export const open = () =>
  loadingPage({
    styles: ["guide"],
    path: "api/guide",
    waiting: "guide.loading",
    open(/** @type {Guide} */ guide) {
      let course = new Course(guide);
      const restart = acting(() => {
        course.close();
        remember(PROGRESS, null);
        course = new Course(guide);
      });
      return {
        view: () => guideScreen(course, restart),
        title: () => t("guide.title"),
        close: () => course.close(),
      };
    },
  });
