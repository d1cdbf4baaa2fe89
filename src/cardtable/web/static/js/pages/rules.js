import { find } from "../ui/dom.js";
import { readAloudButton } from "../ui/read-aloud.js";
import "./print-button.js";

find("#read-aloud").replaceWith(readAloudButton(find(".guide")) ?? "");
