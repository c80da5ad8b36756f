// Brings the teacher's panels to life.

import { script } from "../../widgets/js/parts.js";
import { hands } from "./hands.js";
import { report } from "./report.js";
import { tally } from "./tally.js";
import { upload } from "./upload.js";

const VIEWS = { hands, report, upload, sheet: tally, questions: tally };

export default script(() => (part) => VIEWS[part.dataset.view](part));
