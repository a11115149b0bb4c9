// The page's script. It knows no rule: it carries events to Python, and Python's HTML back.
import { watchCodeButtons } from "./code.js";
import { keepTheBook } from "./editions.js";
import { mendHeader, mendTables } from "./access.js";
import { watchLinks } from "./links.js";
import { RuleMargin, watchOutsideButtons } from "./margin.js";
import { keepInstantNavigation, putOffTheSearch } from "./navigation.js";
import { watchTerms } from "./terms.js";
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
