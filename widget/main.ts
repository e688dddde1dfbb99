import { NearbyBox } from "./nearby.ts";
import { RelatedBox } from "./related.ts";
import { UnexpectedBox } from "./unexpected.ts";

// A page may load the script twice.
if (!customElements.get("byway-related")) {
  customElements.define("byway-related", RelatedBox);
  customElements.define("byway-nearby", NearbyBox);
  customElements.define("byway-unexpected", UnexpectedBox);
}
