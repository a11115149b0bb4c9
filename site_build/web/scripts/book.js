// The page's script. It knows no rule: it carries events to Python, and Python's HTML back.
import { watchCodeButtons } from "./qr_code.js";
import { keepTheBook } from "./offline_updates.js";
import { mendHeader, mendTables } from "./access.js";
import { watchLinks } from "./shared_links.js";
import { RuleMargin, watchOutsideButtons } from "./margin.js";
import { keepInstantNavigation, putOffTheSearch } from "./material.js";
import { watchTerms } from "./glossary_terms.js";
import { RuleWidget, replayEarlyEvents } from "./widget.js";

keepInstantNavigation();
putOffTheSearch();
customElements.define("rule-widget", RuleWidget);
customElements.define("rule-margin", RuleMargin);
watchOutsideButtons();
watchLinks();
replayEarlyEvents();
watchTerms();
watchCodeButtons();
mendHeader();
mendTables();
keepTheBook();
